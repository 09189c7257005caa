use super::Suite;
use crate::export::textbook::trip::{Graph, parse_graph, run_bfs, solve};
use jury::random::Rng;
use jury::trip::TASK;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn solve_from(graph: &Graph, sources: impl IntoIterator<Item = usize>) -> u32 {
    sources.into_iter().map(|source| run_bfs(graph, source)).max().unwrap_or(0)
}

fn count_edges(graph: &Graph) -> usize {
    graph.neighbours.iter().map(Vec::len).sum::<usize>() / 2
}

/// Dijkstra's algorithm, where an edge costs `edge_cost` and a new vertex takes 1 off.
fn solve_with_one_cost(graph: &Graph, edge_cost: i64) -> u32 {
    let mut best = 0;
    for source in 0..graph.weights.len() {
        let mut is_settled = vec![false; graph.weights.len()];
        let mut heap = BinaryHeap::from([(0, graph.weights[source], source)]);
        while let Some((negated_cost, weight, vertex)) = heap.pop() {
            if std::mem::replace(&mut is_settled[vertex], true) {
                continue;
            }
            best = best.max(weight);
            for next in graph.neighbours[vertex]
                .iter()
                .map(|&next| next as usize)
                .filter(|&next| !is_settled[next])
            {
                let gain = graph.weights[next];
                heap.push((negated_cost - edge_cost + i64::from(gain), weight + gain, next));
            }
        }
    }
    best
}

#[test]
fn few_sources() {
    type SortKey = fn(&Graph, usize) -> i64;
    let sort_keys: [(&str, SortKey); 6] = [
        ("first", |_, vertex| vertex as i64),
        ("last", |_, vertex| -(vertex as i64)),
        ("even", |_, vertex| vertex as i64 % 2),
        ("odd", |_, vertex| 1 - vertex as i64 % 2),
        ("low degree", |graph, vertex| graph.neighbours[vertex].len() as i64),
        ("random", |_, vertex| Rng::with_seed(vertex as u64).usize(..1 << 30) as i64),
    ];
    let mut suite = Suite::new(&TASK, parse_graph);
    for (name, get_key) in sort_keys {
        suite.try_mutant(format!("500 sources: {name}"), |graph| {
            let mut sources = Vec::from_iter(0..graph.weights.len());
            sources.sort_by_key(|&vertex| get_key(graph, vertex));
            solve_from(graph, sources.into_iter().take(500))
        });
    }
    suite.try_mutant("only leaves, if there are two", |graph| {
        let leaves = (0..graph.weights.len()).filter(|&vertex| graph.neighbours[vertex].len() == 1);
        if leaves.clone().count() < 2 { solve(graph) } else { solve_from(graph, leaves) }
    });
    suite.try_mutant("50 sources if there are over 5000 edges", |graph| {
        let mut sources = Vec::from_iter(0..graph.weights.len());
        sources.sort_by_key(|&vertex| Reverse(graph.weights[vertex]));
        solve_from(
            graph,
            sources.into_iter().take(if count_edges(graph) > 5000 { 50 } else { 1001 }),
        )
    });
    suite.assert_all_rejected();
}

#[test]
fn one_cost_for_two_aims() {
    let mut suite = Suite::new(&TASK, parse_graph);
    for edge_cost in [100, 256, 499] {
        suite.try_mutant(edge_cost, |graph| solve_with_one_cost(graph, edge_cost));
    }
    suite.assert_all_rejected();
}

#[test]
fn guesses_for_dense_graphs() {
    // These mutants need only the number of edges and the right answer.
    let mut suite = Suite::new(&TASK, |input| {
        let answer: u32 = (TASK.solve)(input.as_bytes()).unwrap().0[0].parse().unwrap();
        (count_edges(&parse_graph(input)), answer)
    });
    for (edge_counts, guesses) in [
        (500_499..500_500, 2..=2),
        (500_500..500_501, 3..=3),
        (499_000..500_501, 2..=3),
        (480_000..500_501, 2..=10),
        (250_000..500_501, 2..=250),
        (250_000..500_000, 3..=1001),
    ] {
        suite.try_mutant(
            format!("{guesses:?} for {edge_counts:?} edges"),
            |&(edge_count, answer)| {
                if edge_counts.contains(&edge_count) {
                    answer.clamp(*guesses.start(), *guesses.end())
                } else {
                    answer
                }
            },
        );
    }
    suite.assert_all_rejected();
}

/// A BFS by matrix multiplication in bytes misses a vertex that has exactly 256 predecessors.
#[test]
fn predecessor_counts_in_bytes() {
    let mut suite = Suite::new(&TASK, parse_graph);
    suite.try_mutant("bytes", |graph| {
        let n = graph.weights.len();
        let mut best = 0;
        for source in 0..n {
            let mut path_weights = vec![None; n];
            path_weights[source] = Some(graph.weights[source]);
            let (mut frontier, mut counts, mut maxima) = (vec![source], vec![0u8; n], vec![0; n]);
            while !frontier.is_empty() {
                let mut candidates = Vec::new();
                for vertex in frontier {
                    for next in graph.neighbours[vertex].iter().map(|&next| next as usize) {
                        counts[next] = counts[next].wrapping_add(1);
                        maxima[next] =
                            maxima[next].max(path_weights[vertex].unwrap() + graph.weights[next]);
                        candidates.push(next);
                    }
                }
                candidates.retain(|&next| {
                    counts[next] > 0
                        && path_weights[next].is_none()
                        && path_weights[next].replace(maxima[next]).is_none()
                });
                frontier = candidates;
            }
            best = best.max(path_weights.into_iter().flatten().max().unwrap());
        }
        best
    });
    suite.assert_all_rejected();
}

/// A BFS from every vertex. `count_kept` gets each level as (path weight, vertex) pairs, heaviest
/// first, and returns how many keep their weights. The others count only for distances.
fn solve_with_pruning(graph: &Graph, count_kept: impl Fn(&[(i32, usize)]) -> usize) -> i32 {
    const DROPPED: i32 = -9999;
    let mut best = 0;
    for source in 0..graph.weights.len() {
        let mut is_visited = vec![false; graph.weights.len()];
        is_visited[source] = true;
        let mut level = vec![(graph.weights[source] as i32, source)];
        while !level.is_empty() {
            level.sort_unstable_by_key(|&pair| Reverse(pair));
            best = best.max(level[0].0);
            let kept_count = count_kept(&level);
            for (index, (weight, vertex)) in std::mem::take(&mut level).into_iter().enumerate() {
                let weight = if index < kept_count { weight } else { DROPPED };
                for next in graph.neighbours[vertex].iter().map(|&next| next as usize) {
                    if !std::mem::replace(&mut is_visited[next], true) {
                        level.push((weight + graph.weights[next] as i32, next));
                    }
                }
            }
        }
    }
    best
}

#[test]
fn pruning_by_a_margin() {
    let mut suite = Suite::new(&TASK, parse_graph);
    // The dense tests would only cost time.
    suite.tests.retain(|(graph, _)| count_edges(graph) <= 5000);
    assert!(suite.accepts(|graph| solve_with_pruning(graph, <[_]>::len)));
    for margin in [1, 10, 60, 240] {
        suite.try_mutant(format!("{margin} below the level's best"), |graph| {
            solve_with_pruning(graph, |level| {
                level.partition_point(|&(weight, _)| weight + margin >= level[0].0)
            })
        });
    }
    for width in [10, 100, 900] {
        suite.try_mutant(format!("the level's best {width}"), |graph| {
            solve_with_pruning(graph, |_| width)
        });
    }
    suite.assert_all_rejected();
}

#[test]
fn no_central_sources() {
    let mut suite = Suite::new(&TASK, parse_graph);
    for skipped_count in [2, 10, 100, 500] {
        suite.try_mutant(skipped_count, |graph| {
            let n = graph.weights.len();
            // With every vertex new, a BFS gives the eccentricity.
            let all_new = Graph { neighbours: graph.neighbours.clone(), weights: vec![1; n] };
            let mut sources = Vec::from_iter(0..n);
            sources.sort_by_cached_key(|&vertex| run_bfs(&all_new, vertex));
            solve_from(graph, sources.into_iter().skip(if n > 900 { skipped_count } else { 0 }))
        });
    }
    suite.assert_all_rejected();
}
