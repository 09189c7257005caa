//! The task phrope.

mod generators;
mod mutants;
#[clippy::msrv = "1.63"]
mod validator;

use crate::checker::Answer;
use crate::solutions::phrope as solution;
use crate::statement::Statement;
use crate::task::{Package, Reduction, Subtask, Task, remove_range};
use std::ops::Range;
use std::time::Duration;

pub const TASK: Task = Task {
    name: "phrope",
    statement: Statement(include_str!("statement.md")),
    time_limit: Duration::from_secs(3),
    max_input_bytes: solution::MAX_INPUT_BYTES,
    solve,
    // `--explain` would say why a position is lost, which is the method.
    format_witness: |input| solve(input.as_bytes()).expect("the input is valid").0.join("\nor "),
    format_size: |input| {
        let lengths: Vec<usize> = input.split_whitespace().map(str::len).collect();
        format!("numbers of {} and {} digits", lengths[0], lengths[1])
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
            points: 40,
            list_generators: generators::list_for_subtask2,
            random_test_count: 30,
        },
        Subtask {
            points: 40,
            list_generators: generators::list_for_subtask3,
            random_test_count: 70,
        },
    ],
    transform_input: |rng, input| {
        let mut sizes: Vec<&str> = input.split_whitespace().collect();
        rng.shuffle(&mut sizes);
        sizes.join(" ") + "\n"
    },
    reductions: REDUCTIONS,
    package: Package {
        uuid: "0d7b7a52-38c4-4f6e-8a75-2006b2f40902",
        input_validator: include_str!("validator.rs"),
        output_validator: Some(include_str!("checker.cpp")),
        fast_solution: include_str!("../../../bin/phrope.rs"),
        short_solution: include_str!("../../../textbook/phrope.rs"),
        mutants: [mutants::PROGRAMS, mutants::PATCHES],
    },
};

fn solve(input: &[u8]) -> Result<Answer, String> {
    let sizes = solution::decode_input(input).and_then(solution::parse::<solution::DefaultNatural>);
    let (a, b) = sizes.map_err(|error| error.message)?;
    let moves: Vec<_> = solution::solve(&a, &b).iter().map(|(x, y)| format!("{x} {y}")).collect();
    Ok(Answer(if moves.is_empty() { vec!["0 0".to_string()] } else { moves }))
}

/// Maps digits, least significant first, to new ones.
type DigitEdit = fn(&[char], Range<usize>) -> Option<Vec<char>>;

/// Editing both numbers at once comes first, since it keeps their relation.
const REDUCTIONS: &[Reduction] = &[
    |input, range| edit_digits(input, range, [remove_range, remove_range]),
    |input, range| edit_digits(input, range, [remove_range, keep_range]),
    |input, range| edit_digits(input, range, [keep_range, remove_range]),
    |input, range| edit_digits(input, range, [zero_range, zero_range]),
    |input, range| edit_digits(input, range, [zero_range, keep_range]),
    |input, range| edit_digits(input, range, [keep_range, zero_range]),
];

fn edit_digits(input: &str, range: Range<usize>, edits: [DigitEdit; 2]) -> Option<String> {
    let mut sizes = Vec::new();
    for (size, edit) in input.split_whitespace().zip(edits) {
        let digits = edit(&Vec::from_iter(size.chars().rev()), range.clone())?;
        sizes.push(String::from_iter(digits.iter().rev().skip_while(|&&digit| digit == '0')));
    }
    Some(sizes.join(" ") + "\n")
}

fn keep_range(digits: &[char], _: Range<usize>) -> Option<Vec<char>> {
    Some(digits.to_vec())
}

fn zero_range(digits: &[char], range: Range<usize>) -> Option<Vec<char>> {
    let mut digits = digits.to_vec();
    digits.get_mut(range)?.fill('0');
    Some(digits)
}
