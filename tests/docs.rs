//! The examples, pictures and links in the README and the docs are true.

#![cfg(unix)]

mod support;

use jury::{Task, balls, phrope, trip};
use std::fs;
use std::path::{Path, PathBuf};
use support::workspace::Workspace;
use support::{ROOT, extract_numbers, run, run_with_explain, run_with_stdin, samples};

fn list_pages() -> impl Iterator<Item = (PathBuf, String)> {
    let mut paths = samples::list_entries(&Path::new(ROOT).join("docs"));
    paths.push(Path::new(ROOT).join("README.md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn list_console_blocks() -> Vec<String> {
    let mut blocks = Vec::new();
    for (_, text) in list_pages() {
        let fenced = text.split("```").skip(1).step_by(2);
        blocks.extend(fenced.filter_map(|block| block.strip_prefix("console\n")).map(String::from));
    }
    assert!(!blocks.is_empty());
    blocks
}

/// A stand-in for the project's directory, with the solutions that the examples judge.
fn create_scratch_project() -> Workspace {
    let workspace = Workspace::new();
    let get_mutant = |task: &Task, name| {
        let mutant = task.package.list_mutants().find(|mutant| mutant.name == name).unwrap();
        mutant.build_source(task.package.short_solution)
    };
    for (path, source) in [
        ("mine.rs", get_mutant(&trip::TASK, "first_route_ties")),
        ("class/Ana/balls.rs", balls::TASK.package.short_solution.into()),
        ("class/Ana/phrope/main.rs", get_mutant(&phrope::TASK, "past_u128")),
        ("class/Boris/Balls (1).rs", get_mutant(&balls::TASK, "greedy_match")),
        ("class/Boris/trip.rs", get_mutant(&trip::TASK, "one_way_roads")),
        ("class/Boris/trip_final.rs", get_mutant(&trip::TASK, "arrays_for_100_cities")),
    ] {
        workspace.write_file(path, source);
    }
    for name in ["src", "samples", "tests"] {
        std::os::unix::fs::symlink(Path::new(ROOT).join(name), workspace.get_path(name)).unwrap();
    }
    workspace
}

/// All that `script` prints, with the programs installed.
fn run_shell(script: &str, workspace: &Workspace) -> String {
    let script = format!("exec 2>&1\n{}", script.replace("cargo run -q --release --bin ", ""));
    run_with_stdin(workspace.create_command("sh").args(["-c", &script]), b"").stdout
}

#[test]
fn commands_print_what_the_docs_show() {
    for block in list_console_blocks() {
        let workspace = create_scratch_project();
        for example in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
            let (command, output) = example.split_once('\n').unwrap();
            assert_eq!(run_shell(command, &workspace), format!("{output}\n"), "{command}");
        }
    }
}

/// The anchors that GitHub gives to the headings of a page.
fn list_anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |character: char| !character.is_alphanumeric() && !" -_".contains(character);
    headings.map(|(_, heading)| heading.replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn links_and_their_anchors_exist() {
    for (page, text) in list_pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has_anchor = || anchor.is_empty() || list_anchors(&target).contains(&anchor.into());
            assert!(target.exists() && has_anchor(), "{}: {link}", page.display());
        }
    }
}

#[track_caller]
fn assert_page_shows(task: &str, rows: &[String]) {
    let page = fs::read_to_string(format!("{ROOT}/docs/{task}.md")).unwrap();
    let picture: String = rows.iter().map(|row| format!("{}\n", row.trim_end())).collect();
    assert!(page.contains(&format!("```text\n{picture}```")), "{task} should show\n{picture}");
}

#[test]
fn the_table_of_balls_is_the_programs_own() {
    let (balls, baskets) = ("rrbgwgbpp", "yppgwbpbp");
    let play = run_with_explain("balls", &format!("{balls} {baskets}"));
    let header: String = baskets.chars().flat_map(|basket| [' ', basket, ' ']).collect();
    let mut rows = vec![format!("   {header}")];
    for (ball, i) in balls.chars().zip(1..) {
        let cell = |j: usize| {
            let best = extract_numbers(
                &run("balls", format!("{} {}", &balls[..i], &baskets[..j])).into_stdout(),
            )[0];
            let is_played = play.contains(&format!("ball {i} -> basket {j} "));
            if is_played { format!("[{best}]") } else { format!(" {best} ") }
        };
        rows.push(format!("{ball}  {}", (1..=baskets.len()).map(cell).collect::<String>()));
    }
    assert_page_shows("balls", &rows);
}

#[test]
fn the_grids_of_lost_positions_are_the_programs_own() {
    for (task, losing_output, columns) in [("phrope", "0 0\n", 13), ("coins", "second\n", 18)] {
        let row = |label: String, cell: &dyn Fn(usize) -> String| {
            (0..columns).fold(label, |row, b| format!("{row} {:>2}", cell(b)))
        };
        let mut rows = vec![row("  B ".to_string(), &|b| b.to_string())];
        for a in 0..13 {
            let mark = |b| {
                if run(task, format!("{a} {b}")).into_stdout() == losing_output { "L" } else { "." }
            };
            rows.push(row(format!("{} {a:2}", if a == 0 { 'A' } else { ' ' }), &|b| {
                mark(b).into()
            }));
        }
        assert_page_shows(task, &rows);
    }
}
