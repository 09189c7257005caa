//! The task trip. Cities are vertices, and roads are edges.

mod decoys;
mod dense;
mod generators;
pub mod graph;
mod mutants;
mod reductions;
pub mod shapes;
mod sparse;
#[clippy::msrv = "1.63"]
mod validator;

use crate::checker::Answer;
use crate::solutions::trip as solution;
use crate::statement::Statement;
use crate::task::{Package, Subtask, Task};
use graph::Graph;
use std::time::Duration;

pub const TASK: Task = Task {
    name: "trip",
    statement: Statement(include_str!("statement.md")),
    time_limit: Duration::from_secs(20),
    max_input_bytes: solution::MAX_INPUT_BYTES,
    solve: |input| {
        let graph = solution::decode_input(input).and_then(solution::parse);
        let best = solution::solve(&graph.map_err(|error| error.message)?);
        Ok(Answer::from_number(best.map_or(0, |best| best.weight)))
    },
    format_witness: |input| solution::run(input, true).expect("the input is valid"),
    format_size: |input| {
        let counts: Vec<&str> = input.split_whitespace().take(3).collect();
        format!("N = {}, M = {}, K = {}", counts[0], counts[1], counts[2])
    },
    validate_input: validator::validate_input,
    generate_small_inputs: generators::generate_small_inputs,
    subtasks: &[
        Subtask {
            points: 20,
            list_generators: generators::list_for_subtask1,
            random_test_count: 20,
        },
        Subtask {
            points: 20,
            list_generators: generators::list_for_subtask2,
            random_test_count: 25,
        },
        Subtask {
            points: 40,
            list_generators: generators::list_for_subtask3,
            random_test_count: 10,
        },
        Subtask {
            points: 20,
            list_generators: generators::list_for_subtask4,
            random_test_count: 2,
        },
    ],
    transform_input: |rng, input| Graph::parse(input).relabel_randomly(rng).format_input(),
    reductions: reductions::REDUCTIONS,
    package: Package {
        uuid: "c3a9e6d4-71f2-4b08-b5d9-2006b3712103",
        input_validator: include_str!("validator.rs"),
        output_validator: None,
        fast_solution: include_str!("../../../bin/trip.rs"),
        short_solution: include_str!("../../../textbook/trip.rs"),
        mutants: [mutants::PROGRAMS, mutants::PATCHES],
    },
};
