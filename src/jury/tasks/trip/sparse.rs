//! Families of tests with at most 5 edges for each of their `n` vertices.

use super::graph::{Edges, Family, Graph};
use super::shapes::*;
use crate::random::Rng;

pub const FAMILIES: [Family; 25] = [
    ("path", |rng, n| Graph::new(n, build_path(0..n), [1, rng.usize(2..n - 1)])),
    // The first and the last entry of a longest list of known vertices both matter.
    ("path_with_known_ends", |rng, n| {
        let inner = (1..n / 2 - 1).map(|pair| 2 * pair + rng.usize(..2));
        let edges = build_path(0..n).into_iter().rev().map(|(a, b)| (b, a));
        Graph::new(n, edges.collect(), [0].into_iter().chain(inner).chain([n - 1]))
    }),
    ("path_with_known_middle", |rng, n| {
        Graph::new(n, build_path(0..n), n / 4..n / 4 + n / 2).shuffle(rng)
    }),
    // The path through all the new vertices is longer than the shortest by just one edge.
    ("cycle_with_known_arc", |rng, n| {
        let n = (n - 1) | 1;
        Graph::new(n, build_ring(n, 1), 0..n / 2 - 1).shuffle(rng)
    }),
    ("alternating_cycle_1", |rng, n| build_alternating_cycle(rng, n, |_| [0, 1])),
    ("alternating_cycle_2", |rng, n| build_alternating_cycle(rng, n, |n| [n - 2, n - 1])),
    ("alternating_cycle_3", |rng, n| build_alternating_cycle(rng, n, |n| [n / 2 - 1, n / 2 + 1])),
    // The ends of the best path are neither leaves nor peripheral.
    ("cycle_with_leaves", |rng, n| {
        let length = n - n / 4;
        let leaves = (length..n).map(|leaf| (rng.usize(length / 2 + 1..length), leaf));
        let edges = build_ring(length, 1).into_iter().chain(leaves).collect();
        Graph::new(n, edges, n - n / 2..n).shuffle(rng)
    }),
    ("cycle_with_few_chords", |rng, n| generate_chords(rng, n, 1 + n / 25, 3 * n / 10)),
    ("cycle_with_many_chords", |rng, n| generate_chords(rng, n, n / 2, n / 2)),
    ("diamonds_1", |_, n| build_diamonds(n, || 1)),
    ("diamonds_2", |_, n| build_diamonds(n, || 2)),
    ("diamonds_3", |rng, n| build_diamonds(n, || rng.usize(1..=2)).shuffle(rng)),
    // The number of shortest paths is a large power of two.
    ("diamonds_4", |rng, n| {
        Graph::new(n, build_necklace(n, || [1, 1]), (0..n).step_by(6)).shuffle(rng)
    }),
    // Which side of a cycle is better shows only at its end.
    ("necklace", |rng, n| {
        let edges = build_necklace(n, || {
            let length = rng.usize(2..12.min(n / 3 + 1));
            [length, length + rng.usize(..3) / 2]
        });
        scatter_known(rng, n, edges, n / 2)
    }),
    ("layers", |_, n| build_half_known_layers(n, 2 + n.ilog10() as usize / 3 * 2)),
    ("grid", |rng, n| scatter_known(rng, n, build_grid(n, n.isqrt()), n / 2)),
    ("grid_with_new_centre", |rng, n| {
        let width = n.isqrt();
        let mut vertices = Vec::from_iter(0..n);
        vertices.sort_by_cached_key(|vertex| {
            let distance =
                (vertex / width).abs_diff(width / 2) + (vertex % width).abs_diff(width / 2);
            distance + rng.usize(..=width / 3)
        });
        Graph::new(n, build_grid(n, width), vertices.split_off(n - n / 2)).shuffle(rng)
    }),
    ("star", |rng, n| {
        Graph::new(n, build_biclique(n - 1..n, 0..n - 1), [rng.usize(..n - 1), n - 1])
    }),
    // The long path of new vertices is never a shortest one.
    ("fan", |rng, n| {
        Graph::new(n, [build_biclique(0..1, 1..n), build_path(1..n)].concat(), [0, n / 2])
            .shuffle(rng)
    }),
    // The diameter is all known, and the best path lies in a subtree at its middle.
    ("known_path_with_subtree", |rng, n| {
        let half = n / 2;
        let get_parent =
            |vertex| if vertex < half + 3 { half / 2 } else { rng.usize(half..vertex) };
        let subtree = (half..n).map(get_parent).zip(half..n);
        Graph::new(n, build_path(0..half).into_iter().chain(subtree).collect(), 0..half)
            .shuffle(rng)
    }),
    ("ring_with_known_ranges", |rng, n| {
        let range_length = 1 + rng.usize(n / 50..=n / 16);
        let known = (0..n).filter(|vertex| vertex / range_length % 3 == 1 || rng.usize(..8) == 0);
        Graph::new(n, build_ring(n, 2 + n / 500), known.take(n / 2)).shuffle(rng)
    }),
    ("random_tree", |rng, n| {
        let edges = generate_connected(rng, n, n - 1);
        scatter_known(rng, n, edges, n / 2)
    }),
    ("deep_tree_with_cycles", |rng, n| {
        let tree: Edges =
            (1..n).map(|vertex| (rng.usize(vertex.saturating_sub(9)..vertex), vertex)).collect();
        let edges = [tree, generate_edges(rng, n, 1 + n / 40)].concat();
        scatter_known(rng, n, edges, 2)
    }),
    ("random_band", |rng, n| {
        let chords: Edges = (0..n - 4).map(|vertex| (vertex, vertex + rng.usize(1..5))).collect();
        scatter_known(rng, n, [build_path(0..n), chords].concat(), n / 2)
    }),
];

pub fn scatter_known(rng: &mut Rng, n: usize, edges: Edges, known_count: usize) -> Graph {
    Graph::with_random_known(rng, n, edges, known_count).simplify().shuffle(rng)
}

/// In every other layer only the last vertex is new, so each relaxation improves on the one before.
pub fn build_half_known_layers(n: usize, width: usize) -> Graph {
    let known = (0..n).filter(|vertex| vertex / width % 2 == 1 && vertex % width < width - 1);
    Graph::new(n, build_layers(n, width), known)
}

/// Nearly every other vertex is known, so all halves of the cycle score alike but for one. Only a
/// search from one of its two ends finds it, and `get_ends` gives their labels.
fn build_alternating_cycle(rng: &mut Rng, n: usize, get_ends: fn(usize) -> [usize; 2]) -> Graph {
    let n = (n - 1) / 4 * 4 + 1;
    let half = n / 2;
    let mut labels = rng.generate_permutation(n);
    for (end, label) in [0, half].into_iter().zip(get_ends(n)) {
        let index = labels.iter().position(|&other| other == label).expect("a permutation");
        labels.swap(index, end);
    }
    let known = (3..n).step_by(2).filter(|&vertex| vertex != half - 1).chain([half + 2, n - 1]);
    let mut graph = Graph::new(n, build_ring(n, 1), known).relabel(|vertex| labels[vertex]);
    rng.shuffle(&mut graph.edges);
    graph
}

/// `get_known_side` returns 1 for the side of a diamond that is listed first, or 2 for the other.
fn build_diamonds(n: usize, mut get_known_side: impl FnMut() -> usize) -> Graph {
    let known = (0..(n - 1) / 3).map(|diamond| 3 * diamond + get_known_side());
    Graph::new(n, build_necklace(n, || [1, 1]), known)
}

pub fn generate_chords(rng: &mut Rng, n: usize, chord_count: usize, known_count: usize) -> Graph {
    let edges = [build_ring(n, 1), generate_edges(rng, n, chord_count)].concat();
    scatter_known(rng, n, edges, known_count)
}
