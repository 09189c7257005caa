//! The examples, pictures and links in the README and the docs are true.

#![cfg(unix)]

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use support::workspace::Workspace;
use support::{ROOT, explain, feed, numbers, run, samples};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let mut paths = samples::entries(&Path::new(ROOT).join("docs"));
    paths.push(Path::new(ROOT).join("README.md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn console_blocks() -> Vec<String> {
    let mut blocks = Vec::new();
    for (_, text) in pages() {
        let fenced = text.split("```").skip(1).step_by(2);
        blocks.extend(fenced.filter_map(|block| block.strip_prefix("console\n")).map(String::from));
    }
    assert!(!blocks.is_empty());
    blocks
}

/// A stand-in for the project's directory, in which commands may write.
fn create_scratch_project(mine: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_file("mine.rs", mine);
    for name in ["src", "samples", "tests"] {
        std::os::unix::fs::symlink(Path::new(ROOT).join(name), workspace.get_path(name)).unwrap();
    }
    workspace
}

/// All that `script` prints, with the programs installed.
fn shell(script: &str, workspace: &Workspace) -> String {
    let script = format!("exec 2>&1\n{}", script.replace("cargo run -q --release --bin ", ""));
    feed(workspace.create_command("sh").args(["-c", &script]), b"").stdout
}

#[test]
fn commands_print_what_the_docs_show() {
    // The README's `mine.rs`.
    let trip = jury::trip::TASK.package;
    let mutant = trip.list_mutants().find(|mutant| mutant.name == "first_route_ties").unwrap();
    let mine = mutant.build_source(trip.textbook);
    for block in console_blocks() {
        let workspace = create_scratch_project(&mine);
        for example in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
            let (command, output) = example.split_once('\n').unwrap();
            assert_eq!(shell(command, &workspace), format!("{output}\n"), "{command}");
        }
    }
}

/// The anchors that GitHub gives to the headings of a page.
fn list_anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
    headings.map(|(_, heading)| heading.replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn links_and_their_anchors_exist() {
    for (page, text) in pages() {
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
fn assert_pictured(task: &str, rows: &[String]) {
    let page = fs::read_to_string(format!("{ROOT}/docs/{task}.md")).unwrap();
    let picture: String = rows.iter().map(|row| format!("{}\n", row.trim_end())).collect();
    assert!(page.contains(&format!("```text\n{picture}```")), "{task} should show\n{picture}");
}

#[test]
fn the_table_of_balls_is_the_programs_own() {
    let (balls, baskets) = ("rrbgwgbpp", "yppgwbpbp");
    let play = explain("balls", &format!("{balls} {baskets}"));
    let spaced: String = baskets.chars().flat_map(|basket| [' ', basket, ' ']).collect();
    let mut rows = vec![format!("   {spaced}")];
    for (ball, i) in balls.chars().zip(1..) {
        let cell = |j: usize| {
            let best =
                numbers(&run("balls", format!("{} {}", &balls[..i], &baskets[..j])).answer())[0];
            let is_played = play.contains(&format!("ball {i} -> basket {j} "));
            if is_played { format!("[{best}]") } else { format!(" {best} ") }
        };
        rows.push(format!("{ball}  {}", (1..=baskets.len()).map(cell).collect::<String>()));
    }
    assert_pictured("balls", &rows);
}

#[test]
fn the_grids_of_lost_positions_are_the_programs_own() {
    for (task, lost, columns) in [("phrope", "0 0\n", 13), ("coins", "second\n", 18)] {
        let row = |label: String, cell: &dyn Fn(usize) -> String| {
            (0..columns).fold(label, |row, b| format!("{row} {:>2}", cell(b)))
        };
        let mut rows = vec![row("  B ".to_string(), &|b| b.to_string())];
        for a in 0..13 {
            let mark = |b| if run(task, format!("{a} {b}")).answer() == lost { "L" } else { "." };
            rows.push(row(format!("{} {a:2}", if a == 0 { 'A' } else { ' ' }), &|b| {
                mark(b).into()
            }));
        }
        assert_pictured(task, &rows);
    }
}
