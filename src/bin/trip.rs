//! trip: travel between two cities of your choice by a shortest route of your choice.
//! At most how many cities that you do not know yet can lie on it, its ends included?
//! The short solution, src/textbook/trip.rs, earns full marks. Read that first.
//!
//! Input:  N M K, then M two-way roads, then the K known cities.
//! Output: that number, or 0 if no two cities are connected.
//! Idea:   cities are vertices, of weight 1 if new and 0 if known; find the heaviest shortest path.
//!         Skip the sources that an upper bound rules out, and search from many others at once.
//! Cost:   O(N * (N + M)) time, O(N + M) memory.
//! Names:  eccentricity bounds and the double sweep; bit-parallel BFS; bitset BFS; multi-source
//!         Bellman-Ford in SIMD lanes, in Yen's order.
//! Tested: against a list of all paths on every tiny graph, and the short solution on large ones.
//! Proof:  docs/trip.md

use std::cmp::Reverse;
use std::convert::TryFrom;
use std::io::{self, Read, Write};
use std::ops::{Add, BitAnd, BitOr, BitXor, Index, IndexMut, Range};
use std::{env, iter, mem, process};

const MAX_VERTICES: usize = 20_000;
/// For M and for K.
const MAX_LIST_LENGTH: usize = 2_000_000;

const NAME: &str = "trip";
const HELP: &str = "\
trip: how many new cities can one shortest route show?

The traveller picks two connected cities and a shortest route between them.
Count the cities on it, ends included, that he does not know yet.

Input:   N M K, then M two-way roads as pairs of cities from 1 to N, then the
         K known cities. N is up to 20000; M and K are up to 2000000.
Output:  the largest count. --explain also shows one best route.
Example: echo 6 7 3  1 2 2 3 1 4 4 5 5 3 1 6 6 3  1 3 6 | trip    prints 2
";

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    let graph = parse(input)?;
    let best = solve(&graph);
    let answer = format!("{}\n", best.map_or(0, |best| best.weight));
    Ok(if explain { answer + &format_explanation(&graph, best) } else { answer })
}

// A root is a vertex that gets a BFS of its own. The last BFS gives each vertex of the root's
// component a depth, its distance from the root, and a rank, its index in the queue:
//
//     vertex   a  b  c  d  e            a           Both change with every new root.
//     depth    0  1  1  2  2           / \
//     rank     0  1  2  3  4      d - b   c - e
//
// The plan. Each vertex has an upper bound on the weight of the shortest paths from it, and is a
// candidate while that exceeds the best weight so far. In each component:
//
// 1. Prune the pendant trees: of all that hang off one vertex, only one leaf is a candidate.
// 2. Run double sweeps. A peripheral root finds a heavy path, and a central one gives low bounds.
// 3. Once the candidates are near each other, bound their eccentricities by bit-parallel BFS.
// 4. Search from the remaining candidates: by bitset BFS if the graph is dense, or else in batches.
//
// Invariant, from step 1 on: if a shortest path beats the best weight, a heaviest one joins two
// candidates. So a bound need hold only for paths that end at a candidate.

/// `None` if no two vertices are connected.
pub fn solve(graph: &Graph) -> Option<BestPath> {
    let vertices = (0..graph.is_new.len() as u16).map(Vertex);
    let mut roots: Vec<Vertex> = vertices.filter(|&vertex| graph.get_degree(vertex) > 0).collect();
    let best = BestPath { weight: 0, source: *roots.first()? };
    roots.retain(|&vertex| graph.is_new[vertex]);
    // The vertex of highest degree is likely to be central, and so a good first root.
    let hub = roots.iter().copied().min_by_key(|&vertex| Reverse(graph.get_degree(vertex)));
    let upper_bounds = vec![0; graph.is_new.len()];
    let last_bfs = Bfs::new(graph);
    let mut solver =
        Solver { last_bfs, upper_bounds, candidates: Vec::new(), best, depth_limit: 0 };
    for root in hub.into_iter().chain(roots) {
        if !solver.last_bfs.has_ever_reached(root) {
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                // SAFETY: the CPU has AVX2.
                unsafe { solver.solve_component_with_avx2(root) };
                continue;
            }
            solver.solve_component(root);
        }
    }
    Some(solver.best)
}

#[derive(Clone, Copy)]
pub struct BestPath {
    pub weight: u32,
    source: Vertex,
}

impl BestPath {
    fn update(&mut self, weight: u32, source: Vertex) {
        if weight > self.weight {
            *self = BestPath { weight, source };
        }
    }
}

const WORD_BITS: usize = 64;
/// The sources of one bit-parallel BFS, where they do not fit in one word.
const BIT_SOURCE_COUNT: usize = 512;
/// Bit-parallel BFS takes a pass for each unit of distance, so it pays only up to this depth.
const MAX_SHALLOW_DEPTH: u32 = 32;
/// The most sources that one batch of step 4 takes.
const MAX_LANES: usize = 256;

/// Double sweeps end after `max_rounds` in a row that each remove under `min_removed` candidates.
struct StallLimit {
    min_removed: usize,
    max_rounds: usize,
}

/// In the time of one round, step 3 would remove about this many.
const SHALLOW_STALL_LIMIT: StallLimit = StallLimit { min_removed: 256, max_rounds: 1 };
/// Step 4 is slower, so on a deep graph a round need remove fewer.
const DEEP_STALL_LIMIT: StallLimit = StallLimit { min_removed: 16, max_rounds: 3 };

struct Solver<'a> {
    last_bfs: Bfs<'a>,
    upper_bounds: Vec<u32>,
    candidates: Vec<Vertex>,
    best: BestPath,
    /// Step 3 runs only if every candidate is at a depth below this.
    depth_limit: u32,
}

impl Solver<'_> {
    /// The compiler vectorises all that is inlined here with AVX2.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn solve_component_with_avx2(&mut self, root: Vertex) {
        self.solve_component(root);
    }

    #[inline(always)]
    fn solve_component(&mut self, root: Vertex) {
        self.last_bfs.run(root);
        self.prune_pendant_trees();
        self.update_from_last_bfs();

        let depth = self.run_double_sweeps();
        self.depth_limit = MAX_SHALLOW_DEPTH + 1;
        // Step 3 bounds the length of a path, which is no use if that far exceeds the best weight.
        let max_useful_depth = self.best.weight + self.best.weight / 2;
        if depth <= max_useful_depth {
            self.bound_eccentricities_if_shallow(depth);
        }
        if !self.candidates.is_empty() && self.last_bfs.is_component_dense() {
            return self.search_dense_component();
        }
        let mut batches = Batches::default();
        while let Some(root) = self.choose_root() {
            self.search_from(root);
            self.search_near_last_root(&mut batches);
            // A few distant candidates may have held step 3 back. They are the first roots, so ask
            // again. The test is stricter, since the last candidates of any graph are few and near.
            let depth = self.get_max_candidate_depth();
            if depth <= self.best.weight && self.candidates.len() > MAX_LANES {
                self.bound_eccentricities_if_shallow(depth);
            }
        }
    }

    /// Step 1. Peels the pendant trees from their leaves up, and weighs the paths inside them.
    /// A path that leaves a tree may as well start at the leaf with the heaviest path up.
    fn prune_pendant_trees(&mut self) {
        let Solver { last_bfs, upper_bounds, candidates, best, .. } = self;
        let (graph, order) = (last_bfs.graph, last_bfs.get_order());
        let create_path = |&source: &Vertex| BestPath { weight: graph.get_weight(source), source };
        // By rank: the heaviest path up to a vertex from its peeled children, and their number.
        let mut upward_paths: Vec<BestPath> = order.iter().map(create_path).collect();
        let mut child_counts = vec![0; order.len()];
        let total_weight = upward_paths.iter().map(|path| path.weight).sum();
        for &vertex in order.iter().rev() {
            let rank = last_bfs.get_rank(vertex);
            let BestPath { weight, source } = upward_paths[rank];
            let unpeeled_degree = graph.get_degree(vertex) - child_counts[rank];
            if unpeeled_degree == 1 && rank != ROOT_RANK {
                // The BFS came by that last edge, so it leads to the neighbour of lowest rank.
                let parent = last_bfs.get_neighbour_ranks(vertex).min().expect("one edge is left");
                best.update(weight + upward_paths[parent].weight, source);
                let parent_weight = graph.get_weight(last_bfs.get_vertex(parent));
                upward_paths[parent].update(weight + parent_weight, source);
                child_counts[parent] += 1;
            } else if weight > 0 {
                upper_bounds[source] = total_weight;
                candidates.push(source);
            }
        }
    }

    /// Step 2. Returns the depth of the deepest candidate from the last peripheral root.
    fn run_double_sweeps(&mut self) -> u32 {
        let (mut stalled_rounds, mut depth) = (0, 0);
        while let Some(root) = self.choose_root() {
            let old_count = self.candidates.len();
            self.search_from(root);
            let deepest = self.find_deepest_candidate().unwrap_or(root);
            depth = self.last_bfs.get_depth(deepest);
            let is_shallow = depth <= MAX_SHALLOW_DEPTH;
            if is_shallow && self.candidates.len() <= WORD_BITS {
                break; // Step 3 takes them all in one word.
            }
            self.search_from(self.last_bfs.find_midpoint(deepest));
            let limit = if is_shallow { SHALLOW_STALL_LIMIT } else { DEEP_STALL_LIMIT };
            let is_stalled = old_count - self.candidates.len() < limit.min_removed;
            stalled_rounds = if is_stalled { stalled_rounds + 1 } else { 0 };
            if stalled_rounds >= limit.max_rounds {
                break;
            }
        }
        depth
    }

    /// Step 3. `depth` is that of the deepest candidate from a peripheral root.
    #[inline(always)]
    fn bound_eccentricities_if_shallow(&mut self, depth: u32) {
        if depth >= self.depth_limit {
            return;
        }
        // Depths differ by one from root to root, so only a fall of two is worth another run.
        self.depth_limit = depth.saturating_sub(1);
        for sources in self.candidates.clone().chunks(BIT_SOURCE_COUNT) {
            if sources.len() <= WORD_BITS {
                self.run_bit_parallel_bfs::<1>(sources);
            } else {
                self.run_bit_parallel_bfs::<{ BIT_SOURCE_COUNT / WORD_BITS }>(sources);
            }
            self.filter_candidates();
        }
    }

    /// Lowers each source's bound to its distance from the furthest candidate, plus one.
    #[inline(always)]
    fn run_bit_parallel_bfs<const WORDS: usize>(&mut self, sources: &[Vertex]) {
        let Solver { last_bfs, upper_bounds, candidates, .. } = self;
        // Invariant, by rank: a bit is set for each source that is within `distance`.
        let mut reached = vec![[0u64; WORDS]; last_bfs.get_order().len()];
        for (bit, &source) in sources.iter().enumerate() {
            for rank in last_bfs.get_neighbour_ranks(source).chain([last_bfs.get_rank(source)]) {
                set_bit(&mut reached[rank], bit);
            }
        }
        for distance in 1.. {
            let bitsets = candidates.iter().map(|&vertex| &reached[last_bfs.get_rank(vertex)]);
            let common = bitsets.fold([!0; WORDS], |x, y| map_lanes(x, y, |x, y| x & y));
            for (bit, &source) in sources.iter().enumerate() {
                if common[bit / WORD_BITS] >> (bit % WORD_BITS) & 1 == 1 {
                    upper_bounds[source] = upper_bounds[source].min(distance + 1);
                }
            }
            if sources.iter().all(|&source| upper_bounds[source] <= distance + 2) {
                break; // No later round could lower a bound.
            }
            let previous = reached.clone();
            for (bits, &vertex) in reached.iter_mut().zip(last_bfs.get_order()) {
                if *bits == [!0; WORDS] {
                    continue;
                }
                let mut union = *bits;
                for rank in last_bfs.get_neighbour_ranks(vertex) {
                    for (word, other_word) in union.iter_mut().zip(&previous[rank]) {
                        *word |= other_word;
                    }
                }
                *bits = union;
            }
        }
    }

    /// Step 4 on a dense component: one BFS for each candidate, over an adjacency matrix of bits.
    fn search_dense_component(&mut self) {
        let Solver { last_bfs, upper_bounds, candidates, best, .. } = self;
        let order = last_bfs.get_order();
        let mut matrix = vec![vec![0; order.len() / WORD_BITS + 1]; order.len()];
        for (row, &vertex) in matrix.iter_mut().zip(order) {
            for rank in last_bfs.get_neighbour_ranks(vertex) {
                set_bit(row, rank.0.into());
            }
        }
        for source in candidates.drain(..) {
            if upper_bounds[source] > best.weight {
                best.update(run_bitset_bfs(last_bfs, &matrix, source), source);
            }
        }
    }

    /// Step 4 on any other: one batch of the candidates that are nearest to the last root.
    #[inline(always)]
    fn search_near_last_root(&mut self, batches: &mut Batches) {
        let Solver { last_bfs, upper_bounds, best, .. } = self;
        let is_near = |&vertex: &Vertex| last_bfs.get_depth(vertex) <= MAX_BATCH_RADIUS;
        let is_candidate = |&vertex: &Vertex| upper_bounds[vertex] > best.weight;
        let near_vertices = last_bfs.get_order().iter().copied().take_while(is_near);
        let sources: Vec<Vertex> = near_vertices.filter(is_candidate).take(MAX_LANES).collect();
        if sources.is_empty() {
            return;
        }
        let weights = batches.run_with_most_lanes(last_bfs, &sources);
        for (source, weight) in sources.into_iter().zip(weights) {
            self.finish_source(source, weight);
        }
        self.filter_candidates();
    }

    fn search_from(&mut self, root: Vertex) {
        self.last_bfs.run(root);
        self.update_from_last_bfs();
    }

    /// Finishes the root, and bounds each candidate's paths by the detour through the root.
    fn update_from_last_bfs(&mut self) {
        let weight = self.last_bfs.get_path_weight(self.last_bfs.find_best_target());
        self.finish_source(self.last_bfs.get_vertex(ROOT_RANK), weight);
        self.filter_candidates();
        let max_depth = self.get_max_candidate_depth();
        for &vertex in &self.candidates {
            let detour_bound = self.last_bfs.get_depth(vertex) + max_depth + 1;
            self.upper_bounds[vertex] = self.upper_bounds[vertex].min(detour_bound);
        }
        self.filter_candidates();
    }

    fn finish_source(&mut self, source: Vertex, weight: u32) {
        self.best.update(weight, source);
        self.upper_bounds[source] = 0;
    }

    fn filter_candidates(&mut self) {
        let Solver { candidates, upper_bounds, best, .. } = self;
        candidates.retain(|&vertex| upper_bounds[vertex] > best.weight);
    }

    /// The candidate with the highest bound; of those, the furthest from the last root.
    fn choose_root(&self) -> Option<Vertex> {
        let get_priority =
            |&vertex: &Vertex| (self.upper_bounds[vertex], self.last_bfs.get_rank(vertex));
        self.candidates.iter().copied().max_by_key(get_priority)
    }

    fn get_max_candidate_depth(&self) -> u32 {
        self.find_deepest_candidate().map_or(0, |vertex| self.last_bfs.get_depth(vertex))
    }

    fn find_deepest_candidate(&self) -> Option<Vertex> {
        self.candidates.iter().copied().max_by_key(|&vertex| self.last_bfs.get_rank(vertex))
    }
}

fn set_bit(words: &mut [u64], bit: usize) {
    words[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
}

// A key packs a path into one integer, so that the least key is the heaviest shortest path:
//
//     high half     low half                 u32: 65,533 edges at most
//     +--------+-------------------+         u16:    253
//     | length | all ones - weight |         u8:      13
//     +--------+-------------------+
//
// An edge into a vertex adds `EDGE - its weight`. That must not overflow, even on `UNREACHED`.

trait Key
where
    Self: Copy + Ord + Into<u32> + TryFrom<u32> + Add<Output = Self>,
    Self: BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>,
{
    const EDGE: u32 = 1 << (4 * mem::size_of::<Self>());
    const EMPTY_PATH: u32 = Self::EDGE - 1;
    const UNREACHED: u32 = Self::EDGE * (Self::EDGE - 1) - 1;
    /// The most edges of a path whose key is sure to be below `UNREACHED`.
    const MAX_LENGTH: u32 = Self::EDGE - 3;

    fn from_u32(value: u32) -> Self {
        Self::try_from(value).ok().expect("the key is wide enough")
    }

    fn get_weight(self) -> u32 {
        Self::EMPTY_PATH - self.into() % Self::EDGE
    }
}

impl Key for u8 {}
impl Key for u16 {}
impl Key for u32 {}

/// A vertex's index in the queue of a BFS. A table by rank keeps near vertices together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u16);

const ROOT_RANK: Rank = Rank(0);
const NO_RANK: Rank = Rank(u16::MAX);

/// The short solution's BFS from one root, over its component.
struct Bfs<'a> {
    graph: &'a Graph,
    queue: Vec<Vertex>,
    queue_length: usize,
    /// From the last search that reached each vertex.
    ranks: Vec<Rank>,
    /// The least key of a path from the root to each vertex.
    keys: Vec<u32>,
}

impl<'a> Bfs<'a> {
    fn new(graph: &'a Graph) -> Self {
        let size = graph.is_new.len();
        let (ranks, keys) = (vec![NO_RANK; size], vec![u32::UNREACHED; size]);
        Bfs { graph, queue: vec![Vertex(0); size + 1], queue_length: 0, ranks, keys }
    }

    fn run(&mut self, root: Vertex) {
        let Bfs { graph, queue, queue_length, ranks, keys } = self;
        for &vertex in &queue[..*queue_length] {
            keys[vertex] = u32::UNREACHED;
        }
        queue[0] = root;
        keys[root] = u32::EMPTY_PATH;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let vertex = queue[head];
            ranks[vertex] = Rank(head as u16);
            head += 1;
            // All shortest paths to `vertex` have arrived, so its own weight can be counted.
            keys[vertex] -= graph.get_weight(vertex);
            let next_key = keys[vertex] + u32::EDGE;
            if tail == keys.len() && keys[queue[tail - 1]] / u32::EDGE < next_key / u32::EDGE {
                continue; // Every vertex is queued, and none is deeper than this one.
            }
            for &next in graph.get_neighbours(vertex) {
                // Always written, but kept only if unreached: a branch would be hard to predict.
                queue[tail] = next;
                tail += usize::from(keys[next] == u32::UNREACHED);
                keys[next] = keys[next].min(next_key);
            }
        }
        *queue_length = tail;
    }

    /// Where the root's heaviest path ends; of equals, the nearest.
    fn find_best_target(&self) -> Vertex {
        let targets = self.get_order()[1..].iter().copied().rev();
        targets.max_by_key(|&target| self.get_path_weight(target)).expect("the root has an edge")
    }

    /// The middle of a shortest path from the root to `vertex`, one through high degrees.
    fn find_midpoint(&self, mut vertex: Vertex) -> Vertex {
        for depth in (self.get_depth(vertex) / 2..self.get_depth(vertex)).rev() {
            let neighbours = self.graph.get_neighbours(vertex).iter().copied();
            let parents = neighbours.filter(|&other| self.get_depth(other) == depth);
            vertex = parents.max_by_key(|&other| self.graph.get_degree(other)).expect("a parent");
        }
        vertex
    }

    /// Where a third of all pairs are adjacent, a bit matrix beats the batches.
    fn is_component_dense(&self) -> bool {
        let degrees = self.get_order().iter().map(|&vertex| self.graph.get_degree(vertex));
        degrees.sum::<usize>() > self.queue_length.pow(2) / 3
    }

    fn has_ever_reached(&self, vertex: Vertex) -> bool {
        self.ranks[vertex] != NO_RANK
    }

    /// The root's component, by rank: nearest first.
    fn get_order(&self) -> &[Vertex] {
        &self.queue[..self.queue_length]
    }

    fn get_depth(&self, vertex: Vertex) -> u32 {
        self.keys[vertex] / u32::EDGE
    }

    fn get_path_weight(&self, vertex: Vertex) -> u32 {
        self.keys[vertex].get_weight()
    }

    fn get_rank(&self, vertex: Vertex) -> Rank {
        self.ranks[vertex]
    }

    fn get_vertex(&self, rank: Rank) -> Vertex {
        self.queue[rank]
    }

    #[inline(always)]
    fn get_neighbour_ranks(&self, vertex: Vertex) -> impl Iterator<Item = Rank> + '_ {
        self.graph.get_neighbours(vertex).iter().map(move |&next| self.get_rank(next))
    }
}

/// The weight of the heaviest shortest path from `source`. `matrix` is indexed by rank.
/// Invariant: a level is expanded heaviest first, so the first path to reach a vertex is its best.
fn run_bitset_bfs(bfs: &Bfs, matrix: &[Vec<u64>], source: Vertex) -> u32 {
    let (mut best_weight, rank) = (0, bfs.get_rank(source));
    let mut visited = vec![0u64; matrix[0].len()];
    set_bit(&mut visited, rank.0.into());
    let mut level = vec![(bfs.graph.get_weight(source), rank)];
    while !level.is_empty() {
        level.sort_unstable_by_key(|&(weight, _)| Reverse(weight));
        for (weight, rank) in mem::take(&mut level) {
            best_weight = best_weight.max(weight);
            for (index, (visited, row)) in
                visited.iter_mut().zip(&matrix[usize::from(rank.0)]).enumerate()
            {
                while row & !*visited != 0 {
                    let bit = (row & !*visited).trailing_zeros() as usize;
                    *visited |= 1 << bit;
                    let next = Rank((WORD_BITS * index + bit) as u16);
                    level.push((weight + bfs.graph.get_weight(bfs.get_vertex(next)), next));
                }
            }
        }
    }
    best_weight
}

// Step 4, the kernel: Bellman-Ford from many sources, one to a lane. Passes over the root's order,
// backwards and forwards in turn, relax the edges of each dirty vertex in all lanes at once:
//
//     key(neighbour) = min(key(neighbour), key(vertex) + EDGE - weight(vertex))
//
// Invariant: each key belongs to a real path, and only an edge from a dirty vertex can lower one.

/// Shortest paths from sources this near the root mostly follow its order, so few passes suffice.
const MAX_BATCH_RADIUS: u32 = 128;
/// A vertex of high degree is costly to relax, so it waits until the cheaper ones have settled. But
/// the first two of every this many passes take all dirty vertices.
const FULL_PASS_PERIOD: usize = 16;
/// A degree is high if it is this much over twice the lowest degree of a dirty vertex.
const HIGH_DEGREE_MARGIN: usize = 10;

/// One batch for each type of key: a narrower key gives more lanes in the same memory.
#[derive(Default)]
struct Batches {
    narrow: Batch<u8, MAX_LANES>,
    medium: Batch<u16, { MAX_LANES / 2 }>,
    wide: Batch<u32, { MAX_LANES / 4 }>,
}

impl Batches {
    /// `sources` are nearest first. Returns the weights for as many of them as one batch can take.
    #[inline(always)]
    fn run_with_most_lanes(&mut self, bfs: &Bfs, sources: &[Vertex]) -> Vec<u32> {
        if let Some(sources) = self.narrow.select_sources(bfs, sources) {
            self.narrow.run(bfs, sources)
        } else if let Some(sources) = self.medium.select_sources(bfs, sources) {
            self.medium.run(bfs, sources)
        } else {
            let sources = self.wide.select_sources(bfs, sources).expect("every path fits in u32");
            self.wide.run(bfs, sources)
        }
    }
}

#[derive(Default)]
struct Batch<K, const LANES: usize> {
    /// By rank.
    rows: Vec<Row<K, LANES>>,
}

/// One vertex's keys, without its own weight. Aligned so that no vector spans two cache lines.
#[derive(Clone)]
#[repr(align(64))]
struct Row<K, const LANES: usize> {
    keys: [K; LANES],
}

impl<K: Key, const LANES: usize> Batch<K, LANES> {
    /// The first of `sources` whose paths fit in `K`, unless the next wider key would take as many.
    fn select_sources<'a>(&self, bfs: &Bfs, sources: &'a [Vertex]) -> Option<&'a [Vertex]> {
        // No path from a source is longer than its depth plus the root's eccentricity.
        let eccentricity = bfs.get_depth(*bfs.get_order().last()?);
        let fits_in_key = |&source: &Vertex| bfs.get_depth(source) + eccentricity <= K::MAX_LENGTH;
        let count = sources.partition_point(fits_in_key);
        (count > LANES / 2 || count == sources.len()).then_some(&sources[..count.min(LANES)])
    }

    /// The weight of the heaviest shortest path from each source.
    #[inline(always)]
    fn run(&mut self, bfs: &Bfs, sources: &[Vertex]) -> Vec<u32> {
        let (graph, order, rows) = (bfs.graph, bfs.get_order(), &mut self.rows);
        rows.clear();
        rows.resize(order.len(), Row { keys: [K::from_u32(K::UNREACHED); LANES] });
        let mut is_dirty = vec![false; order.len()];
        for (lane, &source) in sources.iter().enumerate() {
            rows[bfs.get_rank(source)].keys[lane] = K::from_u32(K::EMPTY_PATH);
            is_dirty[bfs.get_rank(source)] = true;
        }
        for pass in 0.. {
            let dirty_vertices = order.iter().zip(&is_dirty).filter(|&(_, &is_dirty)| is_dirty);
            let dirty_degrees = dirty_vertices.map(|(&vertex, _)| graph.get_degree(vertex));
            let max_degree = match dirty_degrees.min() {
                None => break,
                Some(_) if pass % FULL_PASS_PERIOD < 2 => usize::MAX,
                Some(min_degree) => 2 * min_degree + HIGH_DEGREE_MARGIN,
            };
            for step in 0..order.len() {
                let rank = Rank(if pass % 2 == 0 { order.len() - 1 - step } else { step } as u16);
                if !is_dirty[rank] || graph.get_degree(bfs.get_vertex(rank)) > max_degree {
                    continue;
                }
                is_dirty[rank] = false;
                let vertex = bfs.get_vertex(rank);
                let increment = K::from_u32(K::EDGE - graph.get_weight(vertex));
                let next_keys = map_lanes(rows[rank].keys, &[increment; LANES], K::add);
                for next in bfs.get_neighbour_ranks(vertex) {
                    // On a dense graph most relaxations lower nothing, and so need no store.
                    let mut changed_bits = K::from_u32(0);
                    for (&key, &next_key) in rows[next].keys.iter().zip(&next_keys) {
                        changed_bits = changed_bits | (key.min(next_key) ^ key);
                    }
                    if changed_bits.into() != 0 {
                        for (key, &next_key) in rows[next].keys.iter_mut().zip(&next_keys) {
                            *key = next_key.min(*key);
                        }
                        is_dirty[next] = true;
                    }
                }
            }
        }
        // Without its length, the least key is the heaviest path.
        let mask = K::from_u32(K::EMPTY_PATH);
        let mut best_keys = [mask; LANES];
        for (Row { keys }, &vertex) in rows.iter().zip(order) {
            let increment = K::from_u32(K::EDGE - graph.get_weight(vertex));
            best_keys = map_lanes(best_keys, keys, |best, key| best.min((key + increment) & mask));
        }
        best_keys[..sources.len()].iter().map(|key| key.get_weight()).collect()
    }
}

/// A plain loop, which old compilers also vectorise.
#[inline(always)]
fn map_lanes<T: Copy, const N: usize>(mut a: [T; N], b: &[T; N], op: impl Fn(T, T) -> T) -> [T; N] {
    for (a, &b) in a.iter_mut().zip(b) {
        *a = op(*a, b);
    }
    a
}

// --explain

/// Repeats the BFS from the best source, and walks back from the end of its heaviest path.
fn format_explanation(graph: &Graph, best: Option<BestPath>) -> String {
    let mut bfs = Bfs::new(graph);
    match best {
        Some(best) => bfs.run(best.source),
        None => return "route: none\n".to_string(),
    }
    let find_parent = |&vertex: &Vertex| {
        let neighbours = graph.get_neighbours(vertex).iter().copied();
        neighbours.min_by_key(|&other| bfs.keys[other]).filter(|_| bfs.get_depth(vertex) > 0)
    };
    let mut labels = Vec::new();
    for vertex in iter::successors(Some(bfs.find_best_target()), find_parent) {
        let label = vertex.0 + 1;
        labels.push(if graph.is_new[vertex] { format!("{label}") } else { format!("({label})") });
    }
    labels.reverse();
    format!("route: {}\n", labels.join(" "))
}

// The graph, and parsing

/// Counted from 0.
#[derive(Clone, Copy)]
pub struct Vertex(pub u16);

/// Lets the type index any `Vec` that has an entry for each of its values.
macro_rules! implement_index {
    ($index_type:ty) => {
        impl<T> Index<$index_type> for Vec<T> {
            type Output = T;
            fn index(&self, index: $index_type) -> &T {
                &self[usize::from(index.0)]
            }
        }

        impl<T> IndexMut<$index_type> for Vec<T> {
            fn index_mut(&mut self, index: $index_type) -> &mut T {
                &mut self[usize::from(index.0)]
            }
        }
    };
}

implement_index!(Vertex);
implement_index!(Rank);

/// Adjacency lists in compressed sparse row form: each vertex has a range of `neighbours`.
pub struct Graph {
    is_new: Vec<bool>,
    neighbours: Vec<Vertex>,
    ranges: Vec<Range<u32>>,
}

#[clippy::msrv = "1.63"]
impl Graph {
    /// `endpoints` holds the two ends of each edge in turn.
    fn new(vertex_count: usize, endpoints: &[Vertex], known: &[Vertex]) -> Self {
        let mut is_new = vec![true; vertex_count];
        for &vertex in known {
            is_new[vertex] = false;
        }
        let mut degrees = vec![0; vertex_count];
        for &vertex in endpoints {
            degrees[vertex] += 1;
        }
        let (mut ranges, mut start) = (Vec::with_capacity(vertex_count), 0);
        for degree in degrees {
            ranges.push(start..start);
            start += degree;
        }
        let mut neighbours = vec![Vertex(0); endpoints.len()];
        for edge in endpoints.chunks_exact(2) {
            for (from, to) in [(edge[0], edge[1]), (edge[1], edge[0])] {
                neighbours[ranges[from].end as usize] = to;
                ranges[from].end += 1;
            }
        }
        let mut graph = Graph { is_new, neighbours, ranges };
        graph.remove_loops_and_parallel_edges();
        graph
    }

    /// Every search would pay for them again.
    fn remove_loops_and_parallel_edges(&mut self) {
        let mut last_seen_from = vec![usize::MAX; self.ranges.len()];
        for (vertex, range) in self.ranges.iter_mut().enumerate() {
            last_seen_from[vertex] = vertex;
            let mut end = range.start;
            for index in range.clone() {
                let next = self.neighbours[index as usize];
                self.neighbours[end as usize] = next;
                end += u32::from(last_seen_from[next] != vertex);
                last_seen_from[next] = vertex;
            }
            range.end = end;
        }
    }

    fn get_weight(&self, vertex: Vertex) -> u32 {
        u32::from(self.is_new[vertex])
    }

    fn get_degree(&self, vertex: Vertex) -> usize {
        self.ranges[vertex].len()
    }

    fn get_neighbours(&self, vertex: Vertex) -> &[Vertex] {
        &self.neighbours[self.ranges[vertex].start as usize..self.ranges[vertex].end as usize]
    }
}

pub fn parse(input: &str) -> Result<Graph, InputError> {
    let mut scanner = Scanner { input, offset: 0 };
    let size = scanner.read_number("N", 1, MAX_VERTICES)?;
    let edge_count = scanner.read_number("M", 0, MAX_LIST_LENGTH)?;
    let known_count = scanner.read_number("K", 0, MAX_LIST_LENGTH)?;
    let endpoints = scanner.read_list(2 * edge_count, size, |i| format!("road {}", i / 2 + 1))?;
    let known = scanner.read_list(known_count, size, |i| format!("known city {}", i + 1))?;
    match scanner.read_token() {
        None => Ok(Graph::new(size, &endpoints, &known)),
        extra => Err(InputError::mismatch("nothing after the M roads and K known cities", extra)),
    }
}

pub struct Scanner<'a> {
    pub input: &'a str,
    pub offset: usize,
}

impl<'a> Scanner<'a> {
    /// `describe_index` names an entry in an error message.
    pub fn read_list(
        &mut self,
        length: usize,
        max_label: usize,
        describe_index: fn(usize) -> String,
    ) -> Result<Vec<Vertex>, InputError> {
        let mut vertices = vec![Vertex(0); length];
        for (index, vertex) in vertices.iter_mut().enumerate() {
            let label = match self.read_plain_number(max_label) {
                Some(label) => label,
                None => self.read_number("city", 1, max_label).map_err(|error| InputError {
                    message: format!("{}: {}", describe_index(index), error.message),
                    ..error
                })?,
            };
            *vertex = Vertex(label as u16 - 1);
        }
        Ok(vertices)
    }

    /// The fast path: up to five digits in `1..=max`, in ASCII whitespace.
    /// Reading takes most of the time on dense graphs.
    fn read_plain_number(&mut self, max: usize) -> Option<usize> {
        loop {
            let bytes = self.input.as_bytes().get(self.offset..self.offset + 6)?;
            let (mut value, mut length) = (0, 0);
            while length < 5 && bytes[length].is_ascii_digit() {
                value = value * 10 + usize::from(bytes[length] - b'0');
                length += 1;
            }
            let is_in_range = length == 0 || (1..=max).contains(&value);
            if !is_in_range || !bytes[length].is_ascii_whitespace() {
                return None;
            }
            self.offset += length + 1;
            if length > 0 {
                return Some(value);
            }
        }
    }

    fn read_number(&mut self, name: &str, min: usize, max: usize) -> Result<usize, InputError> {
        let token = self.read_token();
        let digits = token.map_or("", |token| token.strip_prefix('+').unwrap_or(token));
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InputError::mismatch(&format!("a whole number for {name}"), token));
        }
        let digits = &digits[digits.find(|digit| digit != '0').unwrap_or(digits.len() - 1)..];
        let value = digits.parse().ok().filter(|value| (min..=max).contains(value));
        value.ok_or_else(|| {
            InputError::new(format!("{name} {} is outside {min}..{max}", format_token(digits)))
        })
    }

    pub fn read_token(&mut self) -> Option<&'a str> {
        let rest = self.input[self.offset..].trim_start();
        let token = rest.split_whitespace().next()?;
        self.offset = self.input.len() - rest.len() + token.len();
        Some(token)
    }
}

// Arguments, input and errors: the same in the three fast solutions, since each is pasted alone.

const SMALL_INPUT_BYTES: usize = 64 << 10;
pub const MAX_INPUT_BYTES: usize = 64 << 20;
const CTRL_Z: u8 = 0x1a;

pub fn main() {
    let output = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => read_and_run(false),
        [flag] if flag == "--explain" => read_and_run(true),
        [flag] if flag == "--help" || flag == "-h" => Ok(HELP.to_string()),
        _ => exit_with(2, &format!("usage: {NAME} < input (options: --explain, --help)")),
    };
    let output = output.unwrap_or_else(|error| exit_with(1, &format!("{NAME}: {}", error.message)));
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            exit_with(1, &format!("{NAME}: cannot write the output: {error}"))
        }
        _ => {}
    }
}

/// Typed input may never reach EOF, so a small input is tried after each read that ends a line.
/// For a file, the first read returns all of it or fills the buffer.
fn read_and_run(explain: bool) -> Result<String, InputError> {
    let read_error = |error| InputError::new(format!("cannot read the input: {error}"));
    let mut input = vec![0; SMALL_INPUT_BYTES];
    let mut length = 0;
    while length < SMALL_INPUT_BYTES {
        if input[..length].ends_with(b"\n") || input[..length].ends_with(b"\r") {
            match run(decode_input(&input[..length])?, explain) {
                Err(error) if error.is_unexpected_eof && !input[..length].contains(&CTRL_Z) => {}
                result => return result,
            }
        }
        match io::stdin().read(&mut input[length..]).map_err(read_error)? {
            0 => return run(decode_input(&input[..length])?, explain),
            count => length += count,
        }
    }
    let read_limit = MAX_INPUT_BYTES + 1 - length;
    io::stdin().take(read_limit as u64).read_to_end(&mut input).map_err(read_error)?;
    run(decode_input(&input)?, explain)
}

/// Strips the byte-order mark and the DOS end-of-file byte that editors add.
pub fn decode_input(input: &[u8]) -> Result<&str, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(InputError::new("expected at most 64 MiB of input, found more".to_string()));
    }
    let text = std::str::from_utf8(input).map_err(|error| {
        let found = format!("the byte {:#04x}", input[error.valid_up_to()]);
        InputError::new(format!("expected UTF-8 text, found {found}; save the file as UTF-8"))
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_end();
    Ok(text.strip_suffix(char::from(CTRL_Z)).unwrap_or(text))
}

#[derive(Debug, PartialEq)]
pub struct InputError {
    pub message: String,
    /// A token is missing, so more input could make it valid.
    is_unexpected_eof: bool,
}

impl InputError {
    fn new(message: String) -> Self {
        InputError { message, is_unexpected_eof: false }
    }

    fn mismatch(expected: &str, token: Option<&str>) -> Self {
        let found = token.map_or("nothing".into(), |token| format!("'{}'", format_token(token)));
        let message = format!("expected {expected}, found {found}");
        InputError { message, is_unexpected_eof: token.is_none() }
    }
}

fn format_token(token: &str) -> String {
    let prefix: String = token.chars().take(40).collect();
    format!("{}{}", prefix.escape_debug(), if prefix.len() < token.len() { "..." } else { "" })
}

fn exit_with(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{message}");
    process::exit(status)
}
