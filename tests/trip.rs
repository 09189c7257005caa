//! trip against the short solution, on both kernels. Every `--explain` witness is checked too.

#[deny(unused_macros)]
#[macro_use]
#[path = "support/no_avx2.rs"]
mod no_avx2;

#[allow(dead_code)] // A whole program.
#[path = "../src/bin/trip.rs"]
mod portable;
mod support;
#[allow(dead_code)] // A whole program.
#[path = "../src/textbook/trip.rs"]
mod textbook;

use jury::random::Rng;
use jury::solutions::trip as native;
use jury::trip::graph::{Edges, Graph};
use jury::trip::shapes::*;
use std::collections::VecDeque;
use support::paths::LabelledGraph;
use support::testing::graphs::*;

fn check_input(input: &str) {
    check_against(textbook::solve(&textbook::parse_graph(input)) as usize, input);
}

fn check_against(expected: usize, input: &str) {
    for output in [native::run(input, true).unwrap(), portable::run(input, true).unwrap()] {
        check_route(&output, expected, input);
    }
}

fn check_route(output: &str, expected: usize, input: &str) {
    let graph = LabelledGraph::parse(input);
    let (answer, line) = output.split_once('\n').unwrap();
    assert_eq!(answer, expected.to_string(), "{input}");
    if graph.neighbours.iter().all(Vec::is_empty) {
        return assert_eq!(line, "route: none\n");
    }
    let route = support::extract_numbers(line);
    let format_label = |&vertex: &usize| {
        if graph.is_new[vertex] { format!(" {vertex}") } else { format!(" ({vertex})") }
    };
    assert_eq!(line, format!("route:{}\n", route.iter().map(format_label).collect::<String>()));
    assert!(route.len() >= 2, "{input}");
    assert!(route.windows(2).all(|edge| graph.neighbours[edge[0]].contains(&edge[1])), "{input}");
    assert_eq!(
        compute_distances(&graph, route[0])[route[route.len() - 1]],
        Some(route.len() - 1),
        "{input}"
    );
    assert_eq!(graph.compute_weight(&route), expected, "{input}");
}

fn compute_distances(graph: &LabelledGraph, from: usize) -> Vec<Option<usize>> {
    let mut distances = vec![None; graph.neighbours.len()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((vertex, distance)) = queue.pop_front() {
        if distances[vertex].is_none() {
            distances[vertex] = Some(distance);
            queue.extend(graph.neighbours[vertex].iter().map(|&next| (next, distance + 1)));
        }
    }
    distances
}

/// Every set of edges with every set of known vertices, against a list of all paths.
#[test]
fn all_graphs_of_up_to_five_vertices() {
    fn list_subsets<T: Copy>(all: &[T]) -> Vec<Vec<T>> {
        let select_subset = |bits: usize| {
            (0..all.len()).filter(|index| bits >> index & 1 == 1).map(|index| all[index]).collect()
        };
        (0..1 << all.len()).map(select_subset).collect()
    }
    for size in 1..=5 {
        for edges in list_subsets(&build_clique(1..size + 1)) {
            let pairs: String = edges.iter().map(|(a, b)| format!("{a} {b} ")).collect();
            for known in list_subsets(&(1..=size).collect::<Vec<_>>()) {
                let list: String = known.iter().map(|vertex| format!("{vertex} ")).collect();
                let input = format!("{size} {} {} {pairs}{list}", edges.len(), known.len());
                let expected = LabelledGraph::parse(&input).solve_by_brute_force();
                assert_eq!(
                    textbook::solve(&textbook::parse_graph(&input)) as usize,
                    expected,
                    "{input}"
                );
                check_against(expected, &input);
            }
        }
    }
}

/// Sparse ones have pendant trees, several components, loops and parallel edges. A bound that is
/// too low by one shows best here, where few paths are as good as the best.
#[test]
fn small_random_graphs() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let size = rng.usize(2..50);
        let (count, known) = (rng.usize(size / 2..=2 * size), rng.usize(..=size));
        let edges = generate_edges(&mut rng, size, count);
        check_input(&generate_input(&mut rng, size, edges, known));
    }
}

fn check_known_counts(rng: &mut Rng, size: usize, edges: &Edges) {
    for known in [0, 2, size / 10, size / 2, size - size / 10, size - 2, size] {
        check_input(&generate_input(rng, size, edges.clone(), known));
    }
}

#[test]
fn every_shape_over_several_batches() {
    let mut rng = Rng::with_seed(2);
    for (_, shape) in [&SPARSE[..], &DENSE, &IRREGULAR].concat() {
        for size in [63, 65, 66, 130, 200] {
            let edges = shape(&mut rng, size);
            check_known_counts(&mut rng, size, &edges);
        }
    }
}

/// Past the radius of a batch, and past the sources of one bit-parallel BFS.
#[test]
fn large_sparse_shapes() {
    let mut rng = Rng::with_seed(3);
    for (_, shape) in SPARSE[..8].iter().chain(&IRREGULAR) {
        let size = rng.usize(600..1200);
        let edges = shape(&mut rng, size);
        check_known_counts(&mut rng, size, &edges);
    }
}

/// Often too deep for bit-parallel BFS, and full of paths that run against the order of the passes.
#[test]
fn long_rings_with_chords() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..600 {
        let size = rng.usize(100..400);
        let mut edges = build_ring(size, 1);
        for _ in 0..rng.usize(..size / 2) {
            let vertex = rng.usize(..size);
            let max_offset = if rng.usize(..10) == 0 { size } else { 6 };
            edges.push((vertex, (vertex + rng.usize(..max_offset)) % size));
        }
        let known = rng.usize(..size);
        check_input(&generate_input(&mut rng, size, edges, known));
    }
}

/// High-degree vertices skip passes, while a zigzag keeps lowering their keys.
#[test]
fn zigzags_into_a_dense_core() {
    let mut rng = Rng::with_seed(6);
    for round in 0..24 {
        let mut graph = build_zigzag(
            900,
            3 + round / 2,
            rng.usize(20..70),
            build_new_clique(rng.usize(25..60)),
        );
        check_input(&graph.format_input());
        graph.known.retain(|_| rng.bool());
        check_input(&graph.shuffle(&mut rng).format_input());
    }
}

/// Every vertex has a high degree, and the graph is too deep for bit-parallel BFS.
#[test]
fn deep_rings_of_high_degree() {
    let mut rng = Rng::with_seed(7);
    for known in [0, 300, 900] {
        check_input(&generate_input(&mut rng, 1200, build_ring(1200, 17), known));
    }
}

/// Cycles, so that no bound removes a source, whose depths cross the limit of each key type. With
/// few known vertices the weight field is nearly full too.
#[test]
fn depths_around_each_key_width() {
    let mut rng = Rng::with_seed(8);
    for size in (10..40).chain(250..270).chain(370..385).chain(500..515) {
        for known_count in [1, 2, size / 2] {
            check_input(&generate_input(&mut rng, size, build_ring(size, 1), known_count));
        }
    }
    for layer_count in (4..32).chain(490..512) {
        let width = 600 / layer_count + 1;
        let mut graph = generate_layered_cycle(&mut rng, layer_count, width, 3);
        graph.known.retain(|_| rng.usize(..8) > 0);
        check_input(&graph.shuffle(&mut rng).format_input());
    }
}

/// Bit-parallel BFS runs between batches, once the tails are no longer candidates.
#[test]
fn random_cores_with_tails() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..60 {
        let (size, degree) = (rng.usize(300..800), rng.usize(2..12));
        let mut core = generate_new_core(&mut rng, size, degree * size);
        let known_percentage = rng.choose(&[0, 2, 30]);
        core.known.extend((0..size).filter(|_| rng.usize(..100) < known_percentage));
        let graph = add_tails(core, rng.usize(1..6), rng.choose(&[2, 3, 11, 40, 140]));
        check_input(&graph.shuffle(&mut rng).format_input());
    }
}

/// Dense enough for bitset BFS, with ties on several levels, and beside other components.
#[test]
fn dense_components() {
    let mut rng = Rng::with_seed(9);
    for round in 0..150 {
        let size = [127, 128, 129, rng.usize(130..300)][round % 4];
        let percentage = rng.usize(85..=100);
        let edges = sample_edges(&mut rng, build_layers(size, size / (3 + round % 3)), percentage);
        let mut graph = match round % 3 {
            0 => build_hubs(size, rng.usize(1..size / 2)),
            _ => Graph::new(size, edges, []),
        };
        // Nearly all known, so that few paths are the heaviest.
        let new_share = rng.usize(2..40);
        graph.known.extend((0..size).filter(|_| rng.usize(..new_share) > 0));
        graph.edges.extend(build_path(size..size + round % 4));
        graph.vertex_count += round % 4;
        check_input(&graph.shuffle(&mut rng).format_input());
    }
}

#[test]
fn the_scanner_agrees_with_split_whitespace_and_parse() {
    let mut pieces =
        ["0", "1", "2", "7", "9", "00", "20000", " ", " ", "\n", "\r\n", "\t"].repeat(6);
    pieces.extend([
        "+", "-", ".", "/", ":", "x", "\0", "\u{b}", "\u{c}", "\u{1c}", "\u{a0}", "\u{663}",
    ]);
    let mut rng = Rng::with_seed(5);
    let mut accepted_count = 0;
    for _ in 0..200_000 {
        let text: String =
            (0..rng.usize(..20)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let (count, size) = (rng.usize(1..4), [9, 1001, 20_000][rng.usize(..3)]);
        let mut tokens = text.split_whitespace();
        let vertex = |_| tokens.next()?.parse().ok().filter(|vertex| (1..=size).contains(vertex));
        let expected: Option<Vec<usize>> = (0..count).map(vertex).collect();
        let mut scanner = native::Scanner { input: &text, offset: 0 };
        let vertices = scanner.read_list(count, size, |_| String::new()).ok();
        let found =
            vertices.map(|list| list.iter().map(|vertex| usize::from(vertex.0) + 1).collect());
        assert_eq!(found, expected, "{text:?}");
        if found.is_some() {
            assert!(std::iter::from_fn(|| scanner.read_token()).eq(tokens), "{text:?}");
            accepted_count += 1;
        }
    }
    assert!(
        (20_000..180_000).contains(&accepted_count),
        "the texts are too unbalanced: {accepted_count}"
    );
}

#[test]
fn the_binary_explains() {
    let (_, input, _) = support::EXAMPLES[2];
    check_route(&support::run_with_explain("trip", input), 2, input);
}
