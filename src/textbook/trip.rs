//! trip: travel between two cities of your choice by a shortest route of your choice.
//! At most how many cities that you do not know yet can lie on it, its ends included?
//!
//! Input:  N M K, then M two-way roads, then the K known cities. It must be valid.
//! Output: that number.
//! Idea:   cities are vertices, of weight 1 if new and 0 if known. Run a BFS from every vertex,
//!         and where shortest paths tie, keep the largest weight.
//! Cost:   O(N * (N + M)) time, O(N + M) memory.
//! Names:  breadth-first search; dynamic programming on the shortest-path DAG.
//! Tested: against a list of all paths on every tiny graph, and on all of jury's tests.
//! Proof:  docs/trip.md

use std::collections::VecDeque;
use std::io::Read;

const UNREACHED: u32 = u32::MAX;

pub struct Graph {
    pub neighbours: Vec<Vec<u32>>,
    pub weights: Vec<u32>,
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    println!("{}", solve(&parse_graph(&input)));
}

pub fn solve(graph: &Graph) -> u32 {
    (0..graph.weights.len()).map(|source| run_bfs(graph, source)).max().unwrap()
}

/// The largest weight of a shortest path from `source` to another vertex.
pub fn run_bfs(Graph { neighbours, weights }: &Graph, source: usize) -> u32 {
    let mut distances = vec![UNREACHED; weights.len()];
    let mut path_weights = vec![0; weights.len()];
    distances[source] = 0;
    path_weights[source] = weights[source];
    let mut queue = VecDeque::from([source]);
    let mut best = 0;
    while let Some(vertex) = queue.pop_front() {
        // The whole previous level has been processed, so this path weight is final.
        let (next_distance, path_weight) = (distances[vertex] + 1, path_weights[vertex]);
        if vertex != source {
            best = best.max(path_weight);
        }
        for next in neighbours[vertex].iter().map(|&next| next as usize) {
            if distances[next] == UNREACHED {
                distances[next] = next_distance;
                path_weights[next] = path_weight + weights[next];
                queue.push_back(next);
            } else if distances[next] == next_distance {
                path_weights[next] = path_weights[next].max(path_weight + weights[next]);
            }
        }
    }
    best
}

pub fn parse_graph(input: &str) -> Graph {
    let mut tokens = input.split_ascii_whitespace();
    let mut read_number = || tokens.next().unwrap().parse::<usize>().unwrap();
    let (vertex_count, edge_count, known_count) = (read_number(), read_number(), read_number());
    let mut neighbours = vec![Vec::new(); vertex_count];
    for _ in 0..edge_count {
        let (a, b) = (read_number() - 1, read_number() - 1);
        neighbours[a].push(b as u32);
        neighbours[b].push(a as u32);
    }
    let mut weights = vec![1; vertex_count];
    for _ in 0..known_count {
        weights[read_number() - 1] = 0;
    }
    Graph { neighbours, weights }
}
