//! The task balls.

mod generators;
mod mutants;
pub mod rows;
#[clippy::msrv = "1.63"]
mod validator;

use crate::checker::Answer;
use crate::solutions::balls as solution;
use crate::statement::Statement;
use crate::task::{Package, Reduction, Subtask, Task, remove_range};
use rows::{format_input, swap_rows};
use std::ops::Range;
use std::time::Duration;

pub const TASK: Task = Task {
    name: "balls",
    statement: Statement(include_str!("statement.md")),
    time_limit: Duration::from_secs(3),
    max_input_bytes: solution::MAX_INPUT_BYTES,
    solve: |input| {
        let rows = solution::decode_input(input).and_then(solution::parse);
        let (balls, baskets) = rows.map_err(|error| error.message)?;
        Ok(Answer::from_number(solution::solve(&balls, &baskets)))
    },
    format_witness: |input| solution::run(input, true).expect("the input is valid"),
    format_size: |input| {
        let lengths: Vec<usize> = input.lines().map(str::len).collect();
        format!("rows of {} and {} letters", lengths[0], lengths[1])
    },
    validate_input: validator::validate_input,
    generate_small_inputs: generators::generate_small_inputs,
    subtasks: &[
        Subtask {
            points: 20,
            list_generators: generators::list_for_subtask1,
            random_test_count: 10,
        },
        Subtask {
            points: 30,
            list_generators: generators::list_for_subtask2,
            random_test_count: 30,
        },
        Subtask {
            points: 50,
            list_generators: generators::list_for_subtask3,
            random_test_count: 30,
        },
    ],
    transform_input: |rng, input| if rng.bool() { swap_rows(input) } else { input.to_string() },
    reductions: REDUCTIONS,
    package: Package {
        uuid: "6f0c1f0e-5b0a-4d53-9c1e-2006b1a11501",
        input_validator: include_str!("validator.rs"),
        output_validator: None,
        fast_solution: include_str!("../../../bin/balls.rs"),
        short_solution: include_str!("../../../textbook/balls.rs"),
        mutants: [mutants::PROGRAMS, mutants::PATCHES],
    },
};

/// Removing from both rows at once comes first, since it keeps them aligned.
const REDUCTIONS: &[Reduction] = &[
    |input, range| remove_baskets(&remove_balls(input, range.clone())?, range),
    remove_balls,
    remove_baskets,
];

fn remove_balls(input: &str, range: Range<usize>) -> Option<String> {
    let (balls, baskets) = input.trim_end_matches('\n').split_once('\n')?;
    Some(format_input(String::from_utf8(remove_range(balls.as_bytes(), range)?).ok()?, baskets))
}

fn remove_baskets(input: &str, range: Range<usize>) -> Option<String> {
    remove_balls(&swap_rows(input), range).map(|input| swap_rows(&input))
}
