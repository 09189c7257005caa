//! Seeded rows of colours.

use crate::random::Rng;
use std::fmt::Display;

pub const COLOURS: &str = "rbgwpy";

pub fn format_input(balls: impl Display, baskets: impl Display) -> String {
    format!("{balls}\n{baskets}\n")
}

pub fn swap_rows(input: &str) -> String {
    input.lines().rev().flat_map(|row| [row, "\n"]).collect()
}

pub fn reverse_rows(input: &str) -> String {
    input.lines().flat_map(|row| row.chars().rev().chain(['\n'])).collect()
}

pub fn generate_runs(rng: &mut Rng, length: usize, max_run_length: usize) -> String {
    let mut row = String::new();
    while row.len() < length {
        row += &rng.generate_string(1, COLOURS).repeat(rng.usize(1..=max_run_length));
    }
    row.truncate(length);
    row
}

/// Each edit deletes or inserts a substring of up to `max_edit_length` letters.
pub fn apply_edits(rng: &mut Rng, row: &str, edit_count: usize, max_edit_length: usize) -> String {
    let mut row = row.to_string();
    for _ in 0..edit_count {
        let (index, length) = (rng.usize(..row.len()), rng.usize(1..=max_edit_length));
        if rng.bool() && index + length < row.len() {
            row.drain(index..index + length);
        } else {
            row.insert_str(index, &rng.generate_string(length, COLOURS));
        }
    }
    row
}
