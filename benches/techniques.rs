//! What each technique gains: a fast solution against a copy that lacks that one technique.

use crate::cases::Table;
use crate::implementations::{compile_program, create_compiled_process};
use crate::measure::{Run, measure_interleaved};

struct Technique {
    name: &'static str,
    /// The name of the case to time, which starts with the task's.
    case: &'static str,
    /// A text that occurs once in the fast solution, and what replaces it in the copy.
    patch: [&'static str; 2],
}

#[rustfmt::skip]
const TECHNIQUES: [Technique; 16] = [
    Technique { name: "Myers' algorithm", case: "balls similar 0.1% edited",
        patch: ["compute_lcs_myers(long, short)", "None"] },
    Technique { name: "Anchors", case: "balls similar strains",
        patch: ["chain_anchors(&find_anchors(a, b))", "Vec::new()"] },
    Technique { name: "Ukkonen's band", case: "balls random 100000 x 100000",
        patch: ["compute_lower_bound(long, short)", "if is_exact { return align_in_band(long, short, 0) } else { 0 }"] },
    Technique { name: "A second bound, near the diagonal", case: "balls 180000 moved across a repeat",
        patch: ["lower_bound > COSTLY_BAND_WIDTH", "lower_bound > MAX_LENGTH"] },
    Technique { name: "Band doubling", case: "balls 22500 moved across a long period",
        patch: ["DOUBLING_MARGIN * distance", "MAX_LENGTH * distance"] },
    Technique { name: "Skipping equal letters", case: "balls similar bursts",
        patch: ["!deltas[start..column].contains(&0)", "false"] },
    Technique { name: "Pruning pendant trees", case: "trip tree N=10000 K=5000",
        patch: ["unpeeled_degree == 1", "false"] },
    Technique { name: "Central roots", case: "trip king N=3000 K=1500",
        patch: ["self.search_from(self.last_bfs.find_midpoint(deepest));", ""] },
    Technique { name: "Bit-parallel BFS", case: "trip random 30 N=10000 K=2",
        patch: ["depth >= self.depth_limit", "true"] },
    Technique { name: "One word of it for few sources", case: "trip social N=3000 K=2",
        patch: ["sources.len() <= WORD_BITS", "false"] },
    Technique { name: "Trying it again after each batch", case: "trip tails N=10000",
        patch: ["self.candidates.len() > MAX_LANES", "false"] },
    Technique { name: "Batches", case: "trip cycle N=10000 K=2",
        patch: ["self.search_near_last_root(&mut batches);", ""] },
    Technique { name: "Narrow keys", case: "trip layers N=6000",
        patch: ["Self::EDGE - 3", "if Self::EDGE > 256 { Self::EDGE - 3 } else { 0 }"] },
    Technique { name: "Deferring high degrees", case: "trip zigzag N=5000",
        patch: ["pass % FULL_PASS_PERIOD < 2", "true"] },
    Technique { name: "Bitset BFS", case: "trip hubs N=1001",
        patch: ["self.last_bfs.is_component_dense()", "false"] },
    Technique { name: "Its own number scanner", case: "trip complete N=1001 K=2",
        patch: ["self.read_plain_number(max_label)", "None"] },
];

impl Technique {
    fn get_task(&self) -> &'static jury::Task {
        jury::TASKS.into_iter().find(|task| self.case.starts_with(task.name)).unwrap()
    }

    fn patch_source(&self) -> String {
        let ([old, new], source) = (self.patch, self.get_task().package.fast_solution);
        assert_eq!(source.matches(old).count(), 1, "{old}");
        source.replace(old, new)
    }
}

pub fn check_patches() {
    for technique in TECHNIQUES {
        technique.patch_source();
    }
}

pub fn print_table(tables: &[Table]) {
    println!("\n### Techniques\n\n| Technique | Case | Times as fast |\n|---|---|--:|");
    for technique in TECHNIQUES {
        compile_program("patched", &technique.patch_source());
        let mut cases = tables.iter().flat_map(|table| &table.cases);
        let input = cases.find(|case| case.name == technique.case).unwrap().write_input();
        let runs =
            [&format!("{}_pasted", technique.get_task().name), "patched"].map(|name| -> Run {
                let process = create_compiled_process(name, &input);
                Box::new(move || process.run())
            });
        let [(full_time, expected), (patched_time, answer)] =
            &measure_interleaved(&runs.each_ref())[..]
        else {
            unreachable!("one result for each run")
        };
        assert_eq!(answer, expected, "{}", technique.name);
        println!("| {} | {} | {:.1} |", technique.name, technique.case, patched_time / full_time);
    }
}
