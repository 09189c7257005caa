//! Chooses the families of tests, and their sizes, for each subtask of trip.

use super::graph::{Family, Graph};
use super::shapes::*;
use super::sparse::{build_half_known_layers, generate_chords, scatter_known};
use super::{decoys, dense, sparse};
use crate::random::Rng;
use crate::task::Generator;

const N: usize = 1001;
/// A clique of this size has over 5000 edges.
const TWIN_COUNT: usize = 101;

const TINY_FAMILIES: [Family; 8] = [
    ("five_in_a_path", |_, n| Graph::new(n, build_path(0..n), [1, 3])),
    ("five_in_a_cycle", |_, n| Graph::new(n, build_ring(n, 1), [0, 2])),
    ("five_in_a_star", |_, n| Graph::new(n, build_biclique(0..1, 1..n), [3, 1])),
    ("five_in_a_biclique", |_, n| Graph::new(n, build_biclique(0..2, 2..n), [0, 1])),
    ("five_in_a_clique", |_, n| Graph::new(n, build_clique(0..n), [4, 0])),
    ("five_with_nine_edges", |_, n| Graph::new(n, build_clique(0..n).split_off(1), [0, 2])),
    ("five_with_a_triangle", |_, n| {
        Graph::new(n, [build_path(0..n), vec![(1, 3)]].concat(), [0, 4])
    }),
    ("five_with_a_square", |_, n| Graph::new(n, [build_path(0..n), vec![(3, 0)]].concat(), [2, 3])),
];

const LARGE_SPARSE_FAMILIES: [Family; 10] = [
    ("path_of_101", |rng, _| scatter_known(rng, 101, build_path(0..101), 50)),
    ("cycle_of_1000", |rng, _| Graph::new(1000, build_ring(1000, 1), 0..499).shuffle(rng)),
    ("cycle_with_chords_and_two_known", |rng, n| generate_chords(rng, n, 60, 2)),
    ("random_5000_edges", |rng, n| generate_exact_edges(rng, n, 5000)),
    ("wide_diamond_256", |rng, n| build_wide_diamond(n, 256, 2).shuffle(rng)),
    ("wide_diamond_257", |_, n| build_wide_diamond(n, 257, 256)),
    ("wide_diamond_512", |rng, n| build_wide_diamond(n, 512, 500).shuffle(rng)),
    ("wide_diamond_of_256_new", |rng, n| build_wide_diamond(n, 300, 44).shuffle(rng)),
    ("path_with_256_known", |rng, n| Graph::new(n, build_path(0..n), 1..257).shuffle(rng)),
    ("path_with_256_new", |rng, _| scatter_known(rng, 512, build_path(0..512), 256)),
];

const MEDIUM_FAMILIES: [Family; 5] = [
    ("random_5001_edges", |rng, n| generate_exact_edges(rng, n, 5001)),
    ("layers_of_20", |_, n| build_half_known_layers(n, 20)),
    ("layers_of_100", |rng, n| build_half_known_layers(n, 100).relabel_randomly(rng)),
    ("ring_of_degree_40", |rng, n| {
        let known = (0..n).filter(|vertex| vertex / 45 % 2 == 1);
        Graph::new(n, build_ring(n, 20), known).shuffle(rng)
    }),
    // Each missing edge has a known end, so the answer is 2 although the diameter is 2.
    ("nearly_complete_300", |rng, _| {
        let mut edges = build_clique(0..300);
        edges.retain(|&(a, b)| a >= 100 || b != a + 150);
        Graph::new(300, edges, 0..100).relabel_randomly(rng)
    }),
];

pub fn list_for_subtask1() -> Vec<Generator> {
    let tiny = create_generators(&TINY_FAMILIES, 5);
    tiny.chain(create_generators(&sparse::FAMILIES, 10))
        .chain(create_generators(&dense::FAMILIES, 10))
        .collect()
}

pub fn list_for_subtask2() -> Vec<Generator> {
    let dense = create_generators(&dense::FAMILIES, 100).skip(1).step_by(2);
    let complete = create_generators(&dense::FAMILIES, 100).take(1);
    let sparse = [&sparse::FAMILIES[..], &decoys::FAMILIES].concat();
    create_generators(&sparse, 100).chain(dense).chain(complete).collect()
}

pub fn list_for_subtask3() -> Vec<Generator> {
    let families = [&sparse::FAMILIES[..], &decoys::FAMILIES, &LARGE_SPARSE_FAMILIES];
    families.into_iter().flat_map(|families| create_generators(families, N)).collect()
}

pub fn list_for_subtask4() -> Vec<Generator> {
    let with_twins =
        sparse::FAMILIES.into_iter().chain(decoys::FAMILIES).map(|(name, generate)| {
            Generator::new(format!("{name}_and_clique"), move |rng| {
                let graph = generate(rng, N - TWIN_COUNT);
                add_twins(rng, graph).format_input()
            })
        });
    let families = [&dense::FAMILIES[..], &MEDIUM_FAMILIES];
    families.into_iter().flat_map(|group| create_generators(group, N)).chain(with_twins).collect()
}

fn create_generators(families: &[Family], n: usize) -> impl Iterator<Item = Generator> {
    let create = move |&(name, generate): &Family| {
        Generator::new(name, move |rng| generate(rng, n).format_input())
    };
    families.iter().map(create)
}

/// Turns a vertex of low degree into a clique of true twins, which changes no distance.
fn add_twins(rng: &mut Rng, mut graph: Graph) -> Graph {
    let list_neighbours = |vertex: usize| -> Vec<usize> {
        let incident = graph.edges.iter().filter(|&&(a, b)| a == vertex || b == vertex);
        incident.map(|(a, b)| a + b - vertex).collect()
    };
    let mut vertices = rng.generate_permutation(graph.vertex_count).into_iter();
    let vertex =
        vertices.find(|&vertex| list_neighbours(vertex).len() <= 8).expect("the graph is sparse");
    let twins = graph.vertex_count..graph.vertex_count + TWIN_COUNT;
    for neighbour in list_neighbours(vertex).into_iter().chain([vertex]) {
        graph.edges.extend(twins.clone().map(|twin| (neighbour, twin)));
    }
    graph.edges.extend(build_clique(twins.clone()));
    Graph { vertex_count: twins.end, ..graph }
}

/// A path whose middle vertex is replaced by `width` parallel ones, the first `known_count` known.
fn build_wide_diamond(n: usize, width: usize, known_count: usize) -> Graph {
    let middle = (n - width) / 2..(n - width) / 2 + width;
    let edges = [
        build_path(0..middle.start),
        build_biclique(middle.start - 1..middle.start, middle.clone()),
        build_biclique(middle.clone(), middle.end..middle.end + 1),
        build_path(middle.end..n),
    ];
    Graph::new(n, edges.concat(), middle.take(known_count))
}

fn generate_exact_edges(rng: &mut Rng, n: usize, edge_count: usize) -> Graph {
    let edges = generate_connected(rng, n, 2 * edge_count);
    let mut graph = Graph::with_random_known(rng, n, edges, n / 2).simplify();
    graph.edges.truncate(edge_count);
    graph.shuffle(rng)
}

pub fn generate_small_inputs(rng: &mut Rng) -> Vec<String> {
    let mut inputs = Vec::new();
    for round in 0..500 {
        let n = if round < 400 { 5 + round / 45 } else { rng.usize(14..50) };
        let (extra_count, width) = (rng.usize(..n), rng.usize(2..5));
        let edges = match round % 6 {
            0 => [build_ring(n, 1), generate_edges(rng, n, extra_count / 4)].concat(),
            1 => build_necklace(n, || [rng.usize(1..3), rng.usize(1..3)]),
            2 => build_grid(n, width),
            3 => generate_connected(rng, n, n + extra_count * width),
            _ => generate_connected(rng, n, n - 1 + extra_count / 2),
        };
        let known_count = if rng.bool() { n / 2 } else { rng.usize(2..=n / 2) };
        inputs.push(scatter_known(rng, n, edges, known_count).format_input());
    }
    inputs
}
