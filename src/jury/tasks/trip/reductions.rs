//! The ways to shrink an input of trip.

use super::graph::Graph;
use crate::task::{Reduction, remove_range};
use std::ops::Range;

pub const REDUCTIONS: &[Reduction] = &[
    |input, range| remove_vertices(Graph::parse(input), range),
    |input, range| remove_vertices(contract_vertices(Graph::parse(input), &range), range),
    |input, range| {
        let graph = Graph::parse(input);
        Some(Graph { edges: remove_range(&graph.edges, range)?, ..graph }.format_input())
    },
    |input, range| {
        let graph = Graph::parse(input);
        Some(Graph { known: remove_range(&graph.known, range)?, ..graph }.format_input())
    },
];

/// Renumbers the other vertices, and brings the number of known ones back within its limits.
fn remove_vertices(mut graph: Graph, range: Range<usize>) -> Option<String> {
    graph.vertex_count = remove_range(&vec![(); graph.vertex_count], range.clone())?.len();
    graph.edges.retain(|(a, b)| !range.contains(a) && !range.contains(b));
    graph.known.retain(|vertex| !range.contains(vertex));
    let mut graph =
        graph.relabel(|vertex| if vertex < range.start { vertex } else { vertex - range.len() });
    graph.known.truncate(graph.vertex_count / 2);
    for vertex in 0..graph.vertex_count {
        if graph.known.len() < 2 && !graph.known.contains(&vertex) {
            graph.known.push(vertex);
        }
    }
    Some(graph.format_input())
}

/// Merges each vertex of `range` into a neighbour, so that the rest stays connected without it.
fn contract_vertices(graph: Graph, range: &Range<usize>) -> Graph {
    let mut parents = Vec::from_iter(0..graph.vertex_count);
    let find_root = |parents: &[usize], mut vertex: usize| {
        while parents[vertex] != vertex {
            vertex = parents[vertex];
        }
        vertex
    };
    for &(a, b) in &graph.edges {
        let (a, b) = (find_root(&parents, a), find_root(&parents, b));
        if range.contains(&a) {
            parents[a] = b;
        } else if range.contains(&b) {
            parents[b] = a;
        }
    }
    let known = graph.known.clone();
    Graph { known, ..graph.relabel(|vertex| find_root(&parents, vertex)) }.simplify()
}
