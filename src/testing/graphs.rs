//! Seeded graphs for trip, of any size.

use jury::random::Rng;
use jury::trip::graph::{Edges, Graph};
use jury::trip::shapes::*;

/// A name, and the edges for a number of vertices.
pub type Shape = (&'static str, fn(&mut Rng, usize) -> Edges);

pub const SPARSE: [Shape; 9] = [
    ("path", |_, n| build_path(0..n)),
    ("cycle", |_, n| build_ring(n, 1)),
    ("tree", |rng, n| generate_connected(rng, n, n - 1)),
    ("grid", |_, n| build_grid(n, n.isqrt())),
    ("ring 3", |_, n| build_ring(n, 3)),
    ("ring 20", |_, n| build_ring(n, 20)),
    ("random 2", |rng, n| generate_connected(rng, n, 2 * n)),
    ("random 5", |rng, n| generate_connected(rng, n, 5 * n)),
    ("random 30", |rng, n| generate_connected(rng, n, 30 * n)),
];

pub const DENSE: [Shape; 3] = [
    ("barbell", |_, n| {
        let [left, right] = [0..n / 3, n - n / 3..n];
        [build_path(left.end - 1..right.start + 1), build_clique(left), build_clique(right)]
            .concat()
    }),
    ("half", |rng, n| sample_edges(rng, build_clique(0..n), 50)),
    ("complete", |_, n| build_clique(0..n)),
];

/// Shapes that work against the bounds, the batches or the order of the passes.
pub const IRREGULAR: [Shape; 12] = [
    ("islands", |_, n| (0..n / 5).flat_map(|i| build_clique(5 * i..5 * i + 5)).collect()),
    ("star", |_, n| build_biclique(0..1, 1..n)),
    ("ladder", |_, n| build_grid(n, 2)),
    ("maze", |rng, n| sample_edges(rng, build_grid(n, n.isqrt()), 60)),
    ("king", |_, n| build_lattice(n, &[-1, 1])),
    ("torus", |_, n| {
        (0..n).flat_map(|a| [1, n.isqrt()].map(|offset| (a, (a + offset) % n))).collect()
    }),
    ("hypercube", |_, n| {
        let list_edges = |a: usize| (0..16).map(move |bit| (a, a ^ 1 << bit));
        (0..n).flat_map(list_edges).filter(|&(a, b)| b < a).collect()
    }),
    ("shortcuts", |rng, n| [build_ring(n, 2), generate_edges(rng, n, n / 50)].concat()),
    ("scale-free", |rng, n| generate_scale_free(rng, n, |_| 2)),
    ("social", |rng, n| generate_scale_free(rng, n, |rng| 24 / rng.usize(1..=24))),
    ("mesh", |rng, n| sample_edges(rng, build_lattice(n, &[1]), 80)),
    ("comet", |rng, n| {
        [generate_connected(rng, n * 9 / 10, 5 * n), build_path(n * 9 / 10 - 1..n)].concat()
    }),
];

/// An input with random known vertices, and nothing left of the order of `edges` or their labels.
pub fn generate_input(rng: &mut Rng, n: usize, edges: Edges, known_count: usize) -> String {
    Graph::with_random_known(rng, n, edges, known_count).shuffle(rng).format_input()
}

/// Preferential attachment: each vertex adds `get_edge_count` edges.
fn generate_scale_free(rng: &mut Rng, n: usize, get_edge_count: fn(&mut Rng) -> usize) -> Edges {
    let mut edges = vec![(0, 1)];
    for vertex in 2..n {
        for _ in 0..get_edge_count(rng) {
            let (a, b) = rng.choose(&edges);
            edges.push((vertex, rng.choose(&[a, b])));
        }
    }
    edges
}

/// A square grid, with diagonals down to the columns at these offsets.
fn build_lattice(n: usize, column_offsets: &[isize]) -> Edges {
    let width = n.isqrt();
    let mut edges = build_grid(n, width);
    for vertex in 0..n {
        let columns =
            column_offsets.iter().filter_map(|&offset| (vertex % width).checked_add_signed(offset));
        let below = columns
            .filter(|&column| column < width)
            .map(|column| (vertex / width + 1) * width + column);
        edges.extend(below.filter(|&other| other < n).map(|other| (vertex, other)));
    }
    edges
}

pub fn sample_edges(rng: &mut Rng, mut edges: Edges, percentage: usize) -> Edges {
    edges.retain(|_| rng.usize(..100) < percentage);
    edges
}

/// Known hubs, adjacent to all vertices, join two cliques of new ones. No bound excludes a source.
pub fn build_hubs(n: usize, hub_count: usize) -> Graph {
    let middle = (hub_count + n) / 2;
    let cliques = [0..hub_count, hub_count..middle, middle..n].map(build_clique).concat();
    Graph::new(n, [cliques, build_biclique(0..hub_count, hub_count..n)].concat(), 0..hub_count)
}

/// A cycle of layers, every other one known. Each vertex has `degree` edges to the next layer.
pub fn generate_layered_cycle(
    rng: &mut Rng,
    layer_count: usize,
    width: usize,
    degree: usize,
) -> Graph {
    let n = layer_count * width;
    let sources = (0..n).flat_map(|vertex| std::iter::repeat_n(vertex, degree));
    let edges =
        sources.map(|vertex| (vertex, ((vertex / width + 1) * width + rng.usize(..width)) % n));
    Graph::new(n, edges.collect(), (0..n).filter(|vertex| vertex / width % 2 == 1))
}

/// A graph on which a batch needs many passes. Parallel paths of `path_length` new vertices join two
/// hubs. Beyond the second, a chain of `step_count` steps alternates in depth from the first. Each
/// step has a path into `core`, and each of those paths is better than the one before.
pub fn build_zigzag(n: usize, step_count: usize, path_length: usize, core: Graph) -> Graph {
    let [first_hub, second_hub, cut_vertex] = [0, 1, 2].map(|offset| core.vertex_count + offset);
    let chain = cut_vertex + 1..cut_vertex + 1 + step_count;
    let mut graph = Graph { vertex_count: chain.end, ..core };
    graph.known.extend([first_hub, second_hub, cut_vertex]);
    graph.edges.push((cut_vertex, 0));
    add_path(&mut graph, [second_hub, chain.start], step_count, true);
    for step in chain.clone() {
        add_path(&mut graph, [first_hub, step], step_count, true);
        add_path(&mut graph, [step, cut_vertex], 2 * (chain.end - 1 - step), true);
        if step > chain.start {
            add_path(&mut graph, [step - 1, step], 1, true);
        }
    }
    while graph.vertex_count + path_length <= n {
        add_path(&mut graph, [first_hub, second_hub], path_length, false);
    }
    graph
}

/// Adds `tail_count` pendant paths to the first vertices. Each is known but for its last vertex.
pub fn add_tails(mut graph: Graph, tail_count: usize, tail_length: usize) -> Graph {
    for head in 0..tail_count {
        let leaf = graph.vertex_count;
        graph.vertex_count += 1;
        add_path(&mut graph, [head, leaf], tail_length - 1, true);
    }
    graph
}

pub fn generate_new_core(rng: &mut Rng, n: usize, edge_count: usize) -> Graph {
    Graph::new(n, generate_connected(rng, n, edge_count), [])
}

pub fn build_new_clique(n: usize) -> Graph {
    Graph::new(n, build_clique(0..n), [])
}

fn add_path(graph: &mut Graph, [from, to]: [usize; 2], inner_count: usize, is_known: bool) {
    let inner = graph.vertex_count..graph.vertex_count + inner_count;
    let vertices: Vec<usize> = [from].into_iter().chain(inner.clone()).chain([to]).collect();
    graph.edges.extend(vertices.array_windows().map(|&[a, b]| (a, b)));
    graph.known.extend(inner.filter(|_| is_known));
    graph.vertex_count += inner_count;
}
