//! Finds the files under samples/, and judges a program on them.

use super::{ROOT, create_piped_command, run_with_stdin};
use num_bigint::BigUint;
use std::fs;
use std::path::{Path, PathBuf};

pub fn get_directory(task: &str) -> PathBuf {
    Path::new(ROOT).join("samples").join(task)
}

/// What `directory` holds, but for hidden files.
pub fn list_entries(directory: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(directory).into_iter().flatten().map(|entry| entry.unwrap());
    let visible = all.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The `.in` file of each case in `directory`, whether or not both of its files exist.
pub fn list_cases(directory: &Path) -> Vec<PathBuf> {
    let mut cases: Vec<_> =
        list_entries(directory).iter().map(|file| file.with_extension("in")).collect();
    cases.sort();
    cases.dedup();
    cases
}

/// The input of a sample, and its answer.
pub fn read_case(task: &str, case: &str) -> [String; 2] {
    ["in", "out"].map(|extension| {
        fs::read_to_string(get_directory(task).join(case).with_extension(extension)).unwrap()
    })
}

/// The samples that a task's editorial names in its tables of mistakes.
pub fn list_editorial_samples(task: &str) -> Vec<String> {
    let page = fs::read_to_string(format!("{ROOT}/docs/{task}.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with('|'));
    let links = rows.flat_map(|row| row.split("](../samples/").skip(1));
    let names: Vec<_> = links.map(|link| link.split(['/', '.']).nth(1).unwrap().into()).collect();
    assert!(names.len() >= 5, "{task}");
    names
}

pub fn check_case(task: &str, program: &Path, case: &Path) -> Result<(), String> {
    let read_file = |file: &Path| {
        fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))
    };
    let (input, expected) = (read_file(case)?, read_file(&case.with_extension("out"))?);
    let outcome = run_with_stdin(&mut create_piped_command(program), input.as_bytes());
    let is_right = tokenize_lines(&outcome.stdout) == tokenize_lines(&expected)
        || task == "phrope"
            && is_winning_phrope_move(&input, &outcome.stdout)
            && is_winning_phrope_move(&input, &expected);
    if is_right && outcome.status == Some(0) && outcome.stderr.is_empty() {
        return Ok(());
    }
    Err(format!(
        "{}\n--- input\n{input}\n--- expected\n{expected}\n--- actual (status {:?})\n{}{}",
        case.display(),
        outcome.status,
        outcome.stdout,
        outcome.stderr
    ))
}

/// The tokens of each line, so that it does not matter which editor saved the file.
fn tokenize_lines(text: &str) -> Vec<Vec<&str>> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n', '\u{1a}']);
    lines
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .filter(|tokens| !tokens.is_empty())
        .collect()
}

/// Whether `answer` is a legal move to a lost position. tests/phrope.rs checks the rule by search.
pub fn is_winning_phrope_move(input: &str, answer: &str) -> bool {
    let parse_pair = |text| {
        let numbers: Option<Vec<_>> =
            tokenize_lines(text).concat().iter().map(|token| token.parse().ok()).collect();
        <[BigUint; 2]>::try_from(numbers?).ok()
    };
    let (Some([a, b]), Some([x, y])) = (parse_pair(input), parse_pair(answer)) else {
        return false;
    };
    let is_legal = x > BigUint::ZERO && (x == &y + &y || y == &x + &x) && x <= a && y <= b;
    is_legal && (x == a || y == b || &a - &x == b - y && (a - x).bit(0))
}
