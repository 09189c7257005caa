//! Families of tests in which a constant share of all pairs of the `n` vertices is adjacent.

use super::graph::{Edges, Family, Graph};
use super::shapes::{build_biclique, build_clique, build_path};
use crate::random::Rng;

pub const FAMILIES: [Family; 10] = [
    ("complete", |rng, n| build_graph(n, build_clique(0..n), [1, n - 2]).relabel_randomly(rng)),
    // Only the last two vertices are not adjacent.
    ("complete_but_one_edge", |_, n| {
        let mut edges = build_clique(0..n);
        edges.pop();
        build_graph(n, edges, 0..n / 2)
    }),
    // Two vertices share no neighbour: no graph of diameter 3 has more edges.
    ("clique_and_two_vertices", |rng, n| {
        let parts = [build_biclique(0..1, 2..n / 2), build_biclique(1..2, n / 2..n)];
        let edges = [build_clique(2..n), parts.concat()].concat();
        build_graph(n, edges, (2..n).step_by(3)).relabel_randomly(rng)
    }),
    ("clique_with_short_tail", |rng, n| {
        build_clique_with_tail(n, 2 + n / 70, [0, 1]).relabel_randomly(rng)
    }),
    ("clique_with_long_tail", |_, n| build_clique_with_tail(n, 2 * n / 7, [2, n - 2])),
    ("two_cliques_and_known_hubs", |rng, n| build_hubs(rng, n, 0)),
    ("two_cliques_and_one_new_hub", |rng, n| build_hubs(rng, n, 1)),
    ("clique_and_known_outskirts", generate_hidden_pair),
    ("dense_random", |rng, n| {
        let mut edges = build_clique(0..n);
        edges.retain(|&(a, b)| a + 1 == b || rng.usize(..3) == 0);
        build_graph(n, edges, (0..n / 2).map(|pair| 2 * pair)).relabel_randomly(rng)
    }),
    ("three_cliques_in_a_row", |rng, n| {
        let [first, second] = [n / 3, 2 * n / 3];
        let cliques = [0..first, first..second, second..n].map(build_clique).concat();
        let bridges = vec![(0, first), (1, first + 1), (second - 1, second)];
        build_graph(n, [cliques, bridges].concat(), [first, second + 1]).relabel_randomly(rng)
    }),
];

/// Lists the edges eight vertices at a time. A right solution with linked adjacency lists is then
/// cache-friendly; with the edges shuffled or sorted, it takes over twice as long.
fn build_graph(n: usize, mut edges: Edges, known: impl IntoIterator<Item = usize>) -> Graph {
    edges.sort_by_key(|&(a, _)| a / 8);
    Graph::new(n, edges, known)
}

fn build_clique_with_tail(n: usize, tail_length: usize, known: [usize; 2]) -> Graph {
    let clique_size = n - tail_length;
    build_graph(n, [build_clique(0..clique_size), build_path(clique_size - 1..n)].concat(), known)
}

/// Every path between the two cliques passes a hub. With 1001 vertices there are 256 hubs.
fn build_hubs(rng: &mut Rng, n: usize, new_hub_count: usize) -> Graph {
    let hub_count = (n * 256 / 1001).max(3);
    let middle = (hub_count + n) / 2;
    let cliques = [hub_count..middle, middle..n].map(build_clique).concat();
    let edges = [build_biclique(0..hub_count, hub_count..n), cliques].concat();
    build_graph(n, edges, 0..hub_count - new_hub_count).relabel_randomly(rng)
}

/// The new vertices are all adjacent but for 0 and 1, so only a search from those finds three.
/// Nothing marks them out: known vertices even out the degrees, and hold the diameter.
fn generate_hidden_pair(rng: &mut Rng, n: usize) -> Graph {
    let (new_count, tail_start) = (n - n / 2, n - 1 - n / 20);
    let mut edges = build_clique(0..new_count).split_off(1);
    let shared_end = new_count + 1 + n / 300;
    edges.extend(build_biclique(0..2, new_count..shared_end));
    for vertex in shared_end..=tail_start {
        let neighbours = rng.generate_permutation(new_count - 2).into_iter().take(1 + n / 300);
        edges.extend(neighbours.map(|neighbour| (2 + neighbour, vertex)));
    }
    edges.extend(build_path(tail_start..n));
    build_graph(n, edges, new_count..n).relabel_randomly(rng)
}
