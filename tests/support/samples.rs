//! Finds the files under samples/, and judges a program on them.

use super::{ROOT, feed, piped};
use num_bigint::BigUint;
use std::fs;
use std::path::{Path, PathBuf};

pub fn get_directory(task: &str) -> PathBuf {
    Path::new(ROOT).join("samples").join(task)
}

/// What `directory` holds, but for hidden files.
pub fn entries(directory: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(directory).into_iter().flatten().map(|entry| entry.unwrap());
    let shown = all.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The `.in` file of each case in `directory`, whether or not both of its files exist.
pub fn cases(directory: &Path) -> Vec<PathBuf> {
    let mut cases: Vec<_> =
        entries(directory).iter().map(|file| file.with_extension("in")).collect();
    cases.sort();
    cases.dedup();
    cases
}

/// The input of a sample, and its answer.
pub fn read(task: &str, case: &str) -> [String; 2] {
    ["in", "out"].map(|ending| {
        fs::read_to_string(get_directory(task).join(case).with_extension(ending)).unwrap()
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

pub fn judge(task: &str, program: &Path, case: &Path) -> Result<(), String> {
    let read =
        |file: &Path| fs::read_to_string(file).map_err(|e| format!("{}: {e}", file.display()));
    let (input, expected) = (read(case)?, read(&case.with_extension("out"))?);
    let run = feed(&mut piped(program), input.as_bytes());
    let right = lines(&run.stdout) == lines(&expected)
        || task == "phrope" && wins_phrope(&input, &run.stdout) && wins_phrope(&input, &expected);
    if right && run.status == Some(0) && run.stderr.is_empty() {
        return Ok(());
    }
    Err(format!(
        "{}\n--- input\n{input}\n--- expected\n{expected}\n--- actual (status {:?})\n{}{}",
        case.display(),
        run.status,
        run.stdout,
        run.stderr
    ))
}

/// The tokens of each line, so that it does not matter which editor saved the file.
fn lines(text: &str) -> Vec<Vec<&str>> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n', '\u{1a}']);
    lines
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .filter(|l| !l.is_empty())
        .collect()
}

/// Whether `answer` is a legal move to a lost position. tests/phrope.rs checks the rule by search.
pub fn wins_phrope(input: &str, answer: &str) -> bool {
    let pair = |text| {
        let numbers: Option<Vec<_>> = lines(text).concat().iter().map(|n| n.parse().ok()).collect();
        <[BigUint; 2]>::try_from(numbers?).ok()
    };
    let (Some([a, b]), Some([x, y])) = (pair(input), pair(answer)) else { return false };
    let legal = x > BigUint::ZERO && (x == &y + &y || y == &x + &x) && x <= a && y <= b;
    legal && (x == a || y == b || &a - &x == b - y && (a - x).bit(0))
}
