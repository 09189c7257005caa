//! Families of sparse tests whose best path looks poor to a search that prunes. `n` is 100 or more.

use super::graph::{Family, Graph};
use super::shapes::{build_biclique, build_path};

pub const FAMILIES: [Family; 4] = [
    ("two_arms_and_two_bridges", |rng, n| build_two_bridges(n).shuffle(rng)),
    ("h_shaped_tree", |rng, n| build_h_tree(n).shuffle(rng)),
    ("two_arms_and_many_triangles", |rng, n| build_triangles(n).shuffle(rng)),
    ("cycle_with_two_tails", |rng, n| build_cycle_with_tails(n).shuffle(rng)),
];

/// The best path joins two new arms by a known bridge. A new bridge is longer by one, and from
/// either side it is ahead for its whole length.
fn build_two_bridges(n: usize) -> Graph {
    let known_count = (n - 7) / 4;
    let arm_length = known_count + 3;
    let bridge = arm_length..arm_length + known_count;
    let decoy = bridge.end + arm_length..bridge.end + arm_length + known_count + 1;
    let junctions = vec![(bridge.start - 1, decoy.start), (bridge.end, decoy.end - 1)];
    let edges = [build_path(0..decoy.start), build_path(decoy.clone()), junctions];
    Graph::new(decoy.end, edges.concat(), bridge)
}

/// The same as a tree: each end of the known bridge has a shorter new arm too.
fn build_h_tree(n: usize) -> Graph {
    let length = (n - 4) / 5;
    let bridge = length + 2..2 * length + 2;
    let [first, second, end] = [3, 4, 5].map(|count| count * length + 4);
    let junctions = vec![(bridge.start - 1, first), (bridge.end, second)];
    let paths = [0..first, first..second, second..end].map(build_path).concat();
    Graph::new(end, [paths, junctions].concat(), bridge)
}

/// The best path joins two new arms by an edge between known vertices. All the other vertices are
/// new and adjacent to both, so each outweighs the path on its BFS level.
fn build_triangles(n: usize) -> Graph {
    let arm_length = n / 25;
    let (middle, path_end) = (arm_length..arm_length + 2, 2 * arm_length + 2);
    let edges = [build_path(0..path_end), build_biclique(middle.clone(), path_end..n)];
    Graph::new(n, edges.concat(), middle)
}

/// The best path is the new half of a cycle. A known tail leaves the middle of each half, so the
/// ends of that path are the only two centres of the graph.
fn build_cycle_with_tails(n: usize) -> Graph {
    let (quarter, tail_length) = (n / 10, n / 8);
    let [first, second, leaves] = [0, 1, 2].map(|count| 4 * quarter + count * tail_length);
    let mut edges = [0..first, first..second, second..leaves].map(build_path).concat();
    edges.extend([(first - 1, 0), (quarter, first), (3 * quarter, second)]);
    // At most half of the vertices may be known, so the tails end in many new leaves.
    edges.extend((leaves..n).map(|leaf| ([second - 1, leaves - 1][leaf % 2], leaf)));
    Graph::new(n, edges, 2 * quarter + 1..leaves)
}
