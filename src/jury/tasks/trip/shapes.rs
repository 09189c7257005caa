//! The edges of standard graphs. Random ones may include self-loops and parallel edges.

use super::graph::Edges;
use crate::random::Rng;
use std::ops::Range;

pub fn build_path(vertices: Range<usize>) -> Edges {
    vertices.skip(1).map(|vertex| (vertex - 1, vertex)).collect()
}

/// A cycle in which each vertex is adjacent to the next `max_offset`.
pub fn build_ring(vertex_count: usize, max_offset: usize) -> Edges {
    let list_edges =
        |a: usize| (1..=max_offset).map(move |offset| (a, (a + offset) % vertex_count));
    (0..vertex_count).flat_map(list_edges).collect()
}

pub fn build_clique(vertices: Range<usize>) -> Edges {
    vertices.clone().flat_map(|b| (vertices.start..b).map(move |a| (a, b))).collect()
}

pub fn build_biclique(left: Range<usize>, right: Range<usize>) -> Edges {
    right.flat_map(|b| left.clone().map(move |a| (a, b))).collect()
}

/// Layers of `width` vertices, each adjacent to the whole next layer.
pub fn build_layers(vertex_count: usize, width: usize) -> Edges {
    let get_layer = |start: usize| start..vertex_count.min(start + width);
    let starts = (width..vertex_count).step_by(width);
    starts.flat_map(|start| build_biclique(get_layer(start - width), get_layer(start))).collect()
}

pub fn build_grid(vertex_count: usize, width: usize) -> Edges {
    let horizontal = build_path(0..vertex_count).into_iter().filter(|edge| edge.1 % width > 0);
    horizontal.chain((width..vertex_count).map(|vertex| (vertex - width, vertex))).collect()
}

/// A chain of cycles. `get_lengths` gives the number of inner vertices on the two sides of each.
pub fn build_necklace(vertex_count: usize, mut get_lengths: impl FnMut() -> [usize; 2]) -> Edges {
    let (mut edges, mut start) = (Vec::new(), 0);
    loop {
        let [left_length, right_length] = get_lengths();
        let right_start = start + left_length + 1;
        let end = right_start + right_length;
        if end >= vertex_count {
            return [edges, build_path(start..vertex_count)].concat();
        }
        edges.extend(build_path(start..right_start));
        edges.extend([(right_start - 1, end), (start, right_start)]);
        edges.extend(build_path(right_start..end + 1));
        start = end;
    }
}

/// A random tree, and random edges up to `edge_count`.
pub fn generate_connected(rng: &mut Rng, vertex_count: usize, edge_count: usize) -> Edges {
    let tree: Edges = (1..vertex_count).map(|vertex| (rng.usize(..vertex), vertex)).collect();
    [tree, generate_edges(rng, vertex_count, edge_count + 1 - vertex_count)].concat()
}

pub fn generate_edges(rng: &mut Rng, vertex_count: usize, edge_count: usize) -> Edges {
    (0..edge_count).map(|_| (rng.usize(..vertex_count), rng.usize(..vertex_count))).collect()
}
