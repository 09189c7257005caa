//! How much work balls and trip do. A bound that stopped pruning would leave every answer right,
//! so these tests put counters into a copy of each file.

mod support;

use jury::Task;
use jury::balls::{self, rows::COLOURS};
use jury::random::Rng;
use jury::trip::{self, graph::Graph, shapes::generate_connected};
use std::path::PathBuf;
use support::testing::graphs::*;
use support::testing::pattern::insert_after;
use support::testing::sequences::{ADVERSARIAL, SIMILAR};
use support::{compile_rust, create_piped_command, extract_numbers, run_with_stdin, samples};

const COUNTERS: [&str; 10] = [
    "avx2", "steps", "cells", "bands", "searches", "rounds", "batches", "passes", "edges",
    "bitsets",
];
/// A pattern of the source, and the code to insert after it. Patterns name nothing that is private.
type Probe = (&'static str, &'static str);

const COUNT_AVX2: &str = r#"crate::count("avx2", 1);"#;
const BALLS_AVX2_PROBE: Probe = ("unsafe fn $call($function: impl FnOnce()) {", COUNT_AVX2);
const TRIP_AVX2_PROBE: Probe = ("unsafe fn $solve(&mut self, $root: $Vertex) {", COUNT_AVX2);

/// A copy of a fast solution that reports its counters on stderr.
struct InstrumentedProgram {
    program: (tempfile::TempDir, PathBuf),
}

#[derive(Debug)]
struct Work {
    answer: usize,
    counts: Vec<usize>,
}

impl Work {
    fn get_count(&self, counter: &str) -> usize {
        self.counts[COUNTERS.iter().position(|&name| name == counter).unwrap()]
    }

    #[track_caller]
    fn assert_at_most(&self, limits: &[(&str, usize)]) {
        for &(counter, limit) in limits {
            let count = self.get_count(counter);
            assert!(count <= limit, "{counter}: {count} is over {limit}");
        }
    }

    /// Without the no_avx2 prelude, that probe does fire.
    fn assert_avx2_is_used(&self) {
        #[cfg(target_arch = "x86_64")]
        assert_eq!(self.get_count("avx2") > 0, is_x86_feature_detected!("avx2"));
    }
}

impl InstrumentedProgram {
    fn new(task: &Task, prelude: &str, opt_level: u8, probes: &[Probe]) -> Self {
        let report = r#"eprintln!("{:?}", unsafe { COUNTS });"#;
        let mut source =
            task.package.fast_solution.replace("//!", "//").replace("pub fn main", "fn run_main");
        source += &format!("fn main() {{ run_main(); {report} }}");
        for (pattern, code) in probes {
            source = insert_after(&source, pattern, code);
        }
        let counters = format!(
            "static mut COUNTS: [usize; 10] = [0; 10];
            #[inline(always)]
            fn count(name: &str, amount: usize) {{
                unsafe {{ COUNTS[{COUNTERS:?}.iter().position(|&counter| counter == name).unwrap()] += amount }}
            }}"
        );
        InstrumentedProgram {
            program: compile_rust(&format!("{prelude}\n{source}\n{counters}"), opt_level),
        }
    }

    /// `fault` names a carry for the kernel to lose.
    fn run_with_fault(&self, fault: &str, input: &str) -> Work {
        let outcome = run_with_stdin(
            create_piped_command(&self.program.1).env("FAULT", fault),
            input.as_bytes(),
        );
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        Work {
            answer: extract_numbers(&outcome.stdout)[0],
            counts: extract_numbers(&outcome.stderr),
        }
    }

    fn run(&self, input: &str) -> Work {
        self.run_with_fault("", input)
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_portable_build_avoids_avx2() {
    for (task, probe, sample) in [
        (&balls::TASK, BALLS_AVX2_PROBE, "carry_across_lanes"),
        (&trip::TASK, TRIP_AVX2_PROBE, "several_batches"),
    ] {
        let program =
            InstrumentedProgram::new(task, include_str!("support/no_avx2.rs"), 0, &[probe]);
        program.run(&samples::read_case(task.name, sample)[0]).assert_at_most(&[("avx2", 0)]);
    }
}

#[test]
fn balls() {
    let probes = [
        BALLS_AVX2_PROBE,
        // A wavefront grows.
        ("self.$lengths.push(0);", r#"count("steps", self.$lengths.len());"#),
        // Ukkonen's band is created.
        ("$target: usize) -> Self {", r#"count("bands", 1);"#),
        // The kernel starts, takes the carries of the other lanes, and passes one between words.
        (
            "$block: &$Sequence, $window: &$Sequence, $deltas: &mut [u8], mut $observe: impl FnMut($Vector), ) {",
            r#"count("cells", $block.len() * $window.len());
            let fault = env::var("FAULT").unwrap();
            let [loses_words, loses_lanes] = [fault == "words", fault == "lanes"];
            if fault == "blocks" { $deltas.fill(0); }"#,
        ),
        (
            "let [$a, $b, $c, $carry_out] = $carries.$to_array();",
            "let [$a, $b, $c] = if loses_lanes { [0; 3] } else { [$a, $b, $c] };",
        ),
        (
            "for ($word, $bits) in $bits.iter_mut().enumerate() {",
            "let is_lost = loses_words && $word > 0;",
        ),
        (
            "let $sum = $bits.$add($matches).$add($carries);",
            "let $sum = if is_lost { $bits.$add($matches) } else { $sum };",
        ),
    ];
    let program = InstrumentedProgram::new(&balls::TASK, "", 1, &probes);
    for fault in ["words", "lanes", "blocks"] {
        let [input, answer] = samples::read_case("balls", &format!("carry_across_{fault}"));
        assert_ne!(
            program.run_with_fault(fault, &input).answer,
            extract_numbers(&answer)[0],
            "{fault}"
        );
    }

    const N: usize = 200_000;
    const BLOCK: usize = 1260;
    let run_rows = |[balls, baskets]: [String; 2]| {
        let work = program.run(&format!("{balls} {baskets}"));
        (balls.len() + baskets.len() - 2 * work.answer, work)
    };
    let run_family = |name: &str| {
        let (_, generate) =
            SIMILAR.iter().chain(&ADVERSARIAL).find(|family| family.0 == name).unwrap();
        run_rows(generate(&mut Rng::with_seed(1), N))
    };
    // Myers' algorithm works from both ends, and needs no table.
    let (distance, work) = run_family("0.3% edited");
    work.assert_at_most(&[("cells", 0), ("steps", distance * distance * 3 / 10)]);
    // It gives up early, and the band narrows as the indels are spent.
    let (distance, work) = run_family("3% edited");
    work.assert_at_most(&[
        ("steps", 2 * N),
        ("cells", N * (BLOCK + distance * 6 / 10)),
        ("bands", 1),
    ]);
    work.assert_avx2_is_used();
    // Anchors keep the lower bound close after long insertions, and repeats do not mislead it.
    let (distance, work) = run_family("strains");
    work.assert_at_most(&[("cells", N * (2 * BLOCK + distance))]);
    let (distance, work) = run_family("tandem repeats");
    work.assert_at_most(&[("cells", N * (2 * BLOCK + 512 + distance))]);
    // The table skips equal substrings.
    run_family("moved block").1.assert_at_most(&[("cells", N * BLOCK / 5)]);
    // A short segment gets a small budget, and a subsequence needs no band.
    run_family("many gaps").1.assert_at_most(&[("steps", 2 * N), ("bands", 0)]);
    // Where the anchors mislead, the diagonal or a doubled band takes over.
    let mut rng = Rng::with_seed(2);
    for (period, block_length, max_band_count) in [(3, 30_000, 3), (7000, 17_500, 5)] {
        let (block, unit) =
            (rng.generate_string(block_length, COLOURS), rng.generate_string(period, "rbg"));
        let repeat = unit.repeat(3 * N / period);
        let (distance, work) = run_rows([format!("{block}{repeat}"), format!("{repeat}{block}")]);
        work.assert_at_most(&[("cells", 3 * N * distance * 3 / 2), ("bands", max_band_count)]);
    }

    let mut run_random = |lengths: [usize; 2]| {
        run_rows(lengths.map(|length| rng.generate_string(length, COLOURS))).1
    };
    // Unrelated rows have no anchors. The diagonal excludes much of the table, or all of it.
    run_random([40_000; 2])
        .assert_at_most(&[("steps", 40_000), ("cells", 40_000 * 40_000 * 65 / 100)]);
    run_random([N, 5000]).assert_at_most(&[("cells", N * 600)]);
    // A band that is too narrow ends early.
    let work = run_random([100_000; 2]);
    assert!(work.get_count("bands") > 1);
    work.assert_at_most(&[("cells", 100_000 * 100_000 * 62 / 100)]);
}

#[test]
fn trip() {
    let probes = [
        TRIP_AVX2_PROBE,
        // A BFS queues its root.
        ("$queue[0] = $root;", r#"count("searches", 1);"#),
        // A bit-parallel BFS copies its bitsets.
        ("let $previous = $reached.clone();", r#"count("rounds", 1);"#),
        // A batch starts, starts a pass, and relaxes an edge.
        ("$rows.clear();", r#"count("batches", 1);"#),
        ("$min_degree + $MARGIN, };", r#"count("passes", 1);"#),
        ("let mut $changed_bits = $K::$from_u32(0);", r#"count("edges", 1);"#),
        // A bitset BFS starts.
        ("let mut $visited = vec![0u64; $matrix[0].len()];", r#"count("bitsets", 1);"#),
    ];
    let program = InstrumentedProgram::new(&trip::TASK, "", 1, &probes);
    assert!(
        program.run(&samples::read_case("trip", "several_batches")[0]).get_count("batches") >= 2
    );

    const N: usize = 4000;
    let run_graph =
        |graph: Graph| program.run(&graph.shuffle(&mut Rng::with_seed(2)).format_input());
    let run_shape = |name: &str, known_count: usize| {
        let (_, generate) = SPARSE.iter().chain(&IRREGULAR).find(|shape| shape.0 == name).unwrap();
        let mut rng = Rng::with_seed(1);
        let edges = generate(&mut rng, N);
        run_graph(Graph::with_random_known(&mut rng, N, edges, known_count))
    };
    // Pruning solves a tree.
    run_shape("tree", N / 2).assert_at_most(&[("searches", 2), ("rounds", 0), ("batches", 0)]);
    // Central roots solve a mesh.
    for name in ["grid", "king", "mesh"] {
        run_shape(name, 0).assert_at_most(&[("searches", 8), ("batches", 0)]);
    }
    // In a small world, a few roots leave so few candidates that one bit-parallel BFS is enough.
    run_shape("social", 0).assert_at_most(&[("searches", 8), ("rounds", 8), ("batches", 0)]);
    // Roots do little for a random graph, so they soon give way to bit-parallel BFS.
    let limits = [("searches", 8), ("rounds", N / 512 * 8), ("batches", 1), ("bitsets", 0)];
    run_shape("random 5", 2).assert_at_most(&limits);
    // Nothing prunes a cycle: the batches are full, and each relaxes an edge about once.
    let (work, batch_count) = (run_shape("cycle", 2), N / 64 + 1);
    work.assert_at_most(&[("rounds", 0), ("batches", batch_count), ("searches", batch_count + 10)]);
    work.assert_at_most(&[("passes", 4 * batch_count), ("edges", batch_count * 2 * N * 11 / 10)]);
    work.assert_avx2_is_used();
    // Shallower graphs get narrower keys, and so more lanes. Distances are no use as bounds here.
    for (layer_count, lane_count) in [(16, 256), (50, 128)] {
        let work = run_graph(generate_layered_cycle(
            &mut Rng::with_seed(3),
            layer_count,
            N / layer_count,
            20,
        ));
        work.assert_at_most(&[("rounds", 0), ("batches", N / 2 / lane_count + 2)]);
        assert!(work.get_count("batches") >= N / 2 / lane_count);
    }
    // Where degrees vary widely, the first two passes still take every vertex.
    let mut rng = Rng::with_seed(5);
    let sources: Vec<usize> =
        (0..N).flat_map(|vertex| vec![vertex; 24 / rng.usize(1..=24)]).collect();
    let edges: Vec<_> =
        sources.into_iter().map(|vertex| (vertex, (vertex + rng.usize(1..60)) % N)).collect();
    let edge_count = edges.len();
    let work = run_graph(Graph::with_random_known(&mut rng, N, edges, N / 2));
    work.assert_at_most(&[("edges", work.get_count("batches") * edge_count * 12)]);
    // Tails only delay bit-parallel BFS: each costs one batch, and the core none.
    for (tail_count, tail_length) in [(1, 11), (3, 2), (4, 260)] {
        let core = generate_new_core(&mut Rng::with_seed(6), 2 * N, 40 * N);
        let work = run_graph(add_tails(core, tail_count, tail_length));
        work.assert_at_most(&[("batches", tail_count + 1)]);
    }
    // A dense graph needs no batch.
    let work = run_graph(build_hubs(600, 200));
    work.assert_at_most(&[("batches", 0), ("bitsets", 400)]);
    assert!(work.get_count("bitsets") > 390);
    // A zigzag takes many passes, but its core skips most of them.
    let core = Graph::new(1000, generate_connected(&mut Rng::with_seed(4), 1000, 10_000), 0..1000);
    let work = run_graph(build_zigzag(N, 24, 64, core));
    assert!(work.get_count("passes") > 16 * work.get_count("batches"), "{work:?}");
    work.assert_at_most(&[("edges", work.get_count("batches") * 20_000 * 5)]);
}
