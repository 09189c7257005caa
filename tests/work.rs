//! How much work balls and trip do. A bound that stopped pruning would leave every answer right,
//! so these tests put counters into a copy of each file.

mod support;

use jury::Task;
use jury::balls::{self, rows::COLOURS};
use jury::random::Rng;
use jury::trip::{self, graph::Graph, shapes::generate_connected};
use std::path::PathBuf;
use support::testing::graphs::*;
use support::testing::sequences::{ADVERSARIAL, SIMILAR};
use support::{compile, feed, numbers, piped, samples};

const COUNTERS: [&str; 10] = [
    "avx2", "steps", "cells", "bands", "searches", "rounds", "batches", "passes", "edges",
    "bitsets",
];
const COUNT_AVX2: &str = r#"crate::count("avx2", 1);"#;
const BALLS_AVX2_CALL: &str = "function()\n";
const TRIP_AVX2_CALL: &str = "self.solve_component(root);";

/// A copy of a contest file that reports its counters on stderr.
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
    /// Each probe is a text of the file, and the code to insert before it.
    fn new(task: &Task, prelude: &str, opt_level: u8, probes: &[(&str, &str)]) -> Self {
        let mut source = task.package.contest_file.replace("//!", "//");
        let report = ("match io::stdout()", r#"eprintln!("{:?}", unsafe { COUNTS });"#);
        for (text, code) in probes.iter().chain([&report]) {
            assert_eq!(source.matches(text).count(), 1, "{text}");
            source = source.replace(text, &format!("{code} {text}"));
        }
        let counters = format!(
            "static mut COUNTS: [usize; 10] = [0; 10];
            #[inline(always)]
            fn count(name: &str, amount: usize) {{
                unsafe {{ COUNTS[{COUNTERS:?}.iter().position(|&it| it == name).unwrap()] += amount }}
            }}"
        );
        InstrumentedProgram {
            program: compile(&format!("{prelude}\n{source}\n{counters}"), opt_level),
        }
    }

    /// `fault` names a carry for the kernel to lose.
    fn run_with_fault(&self, fault: &str, input: &str) -> Work {
        let outcome = feed(piped(&self.program.1).env("FAULT", fault), input.as_bytes());
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        Work { answer: numbers(&outcome.stdout)[0], counts: numbers(&outcome.stderr) }
    }

    fn run(&self, input: &str) -> Work {
        self.run_with_fault("", input)
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_portable_build_avoids_avx2() {
    for (task, call, sample) in [
        (&balls::TASK, BALLS_AVX2_CALL, "carry_across_lanes"),
        (&trip::TASK, TRIP_AVX2_CALL, "several_batches"),
    ] {
        let program = InstrumentedProgram::new(
            task,
            include_str!("support/no_avx2.rs"),
            0,
            &[(call, COUNT_AVX2)],
        );
        program.run(&samples::read(task.name, sample)[0]).assert_at_most(&[("avx2", 0)]);
    }
}

#[test]
fn balls() {
    let probes = [
        (BALLS_AVX2_CALL, COUNT_AVX2),
        ("self.step_count += self.lengths", r#"count("steps", self.lengths.len());"#),
        ("let (long_indels, short_indels)", r#"count("bands", 1);"#),
        (
            "let masks = build_match_masks",
            r#"count("cells", block.len() * window.len());
            let fault = env::var("FAULT").unwrap();
            let [words, lanes] = [fault == "words", fault == "lanes"];
            if fault == "blocks" { deltas.fill(0); }"#,
        ),
        ("let mut carries =", "let [a, b, c] = if lanes { [0; 3] } else { [a, b, c] };"),
        ("let mask = V::new", "if words && word > 0 { carries = V::new([0; LANES]); }"),
    ];
    let program = InstrumentedProgram::new(&balls::TASK, "", 1, &probes);
    for fault in ["words", "lanes", "blocks"] {
        let [input, answer] = samples::read("balls", &format!("carry_across_{fault}"));
        assert_ne!(program.run_with_fault(fault, &input).answer, numbers(&answer)[0], "{fault}");
    }

    const N: usize = 200_000;
    const BLOCK: usize = 1260;
    let run_rows = |[balls, baskets]: [String; 2]| {
        let work = program.run(&format!("{balls} {baskets}"));
        (balls.len() + baskets.len() - 2 * work.answer, work)
    };
    let run_family = |name: &str| {
        let (_, generate) = SIMILAR.iter().chain(&ADVERSARIAL).find(|it| it.0 == name).unwrap();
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

    let mut run_random =
        |lengths: [usize; 2]| run_rows(lengths.map(|it| rng.generate_string(it, COLOURS))).1;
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
        (TRIP_AVX2_CALL, COUNT_AVX2),
        ("queue[0] = root;", r#"count("searches", 1);"#),
        ("let previous = reached.clone();", r#"count("rounds", 1);"#),
        ("rows.clear();", r#"count("batches", 1);"#),
        ("for step in 0..order.len()", r#"count("passes", 1);"#),
        ("is_dirty[rank] = false;", r#"count("edges", graph.get_degree(order[rank]));"#),
        ("let mut visited", r#"count("bitsets", 1);"#),
    ];
    let program = InstrumentedProgram::new(&trip::TASK, "", 1, &probes);
    assert!(program.run(&samples::read("trip", "several_batches")[0]).get_count("batches") >= 2);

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
    let sources: Vec<usize> = (0..N).flat_map(|it| vec![it; 24 / rng.usize(1..=24)]).collect();
    let edges: Vec<_> = sources.into_iter().map(|it| (it, (it + rng.usize(1..60)) % N)).collect();
    let edge_count = edges.len();
    let work = run_graph(Graph::with_random_known(&mut rng, N, edges, N / 2));
    work.assert_at_most(&[("edges", work.get_count("batches") * edge_count * 12)]);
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
