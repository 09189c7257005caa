//! `jury export`.

#[allow(dead_code)] // Whole programs.
#[path = "../../src/textbook"]
pub mod textbook {
    pub mod balls;
    pub mod trip;
}

use crate::inputs::is_lost;
use crate::support::samples::is_winning_phrope_move;
use crate::support::workspace::Workspace;
use crate::support::{Outcome, run_with_stdin};
use jury::TASKS;
use jury::random::compute_digest;
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

/// Every file under `directory`, by its path from there.
fn read_tree(directory: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(
                read_tree(&path).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)),
            );
        } else {
            files.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    files
}

fn export_packages() -> (Workspace, BTreeMap<String, String>) {
    let workspace = Workspace::new();
    workspace.run_jury(&["export", "new/packages"]).into_stdout();
    let files = read_tree(&workspace.get_path("new/packages"));
    (workspace, files)
}

#[test]
fn the_answers_agree_with_the_short_solutions() {
    let (_, files) = export_packages();
    for (task, time_limit) in TASKS.into_iter().zip(["3\n", "3\n", "20\n"]) {
        assert_eq!(files[&format!("{}/.timelimit", task.name)], time_limit);
        let package = files.iter().filter(|(name, _)| name.starts_with(task.name));
        assert!(package.clone().map(|(_, text)| text.len()).sum::<usize>() <= 40_000_000);
        let inputs = package.filter(|(name, _)| name.ends_with(".in"));
        assert!((100..=200).contains(&inputs.clone().count()));
        for (name, input) in inputs {
            let answer = &files[&name.replace(".in", ".ans")];
            let rows: Vec<_> = input.lines().map(str::as_bytes).collect();
            let is_right = match task.name {
                "balls" => *answer == format!("{}\n", textbook::balls::solve(rows[0], rows[1])),
                "trip" => {
                    *answer
                        == format!(
                            "{}\n",
                            textbook::trip::solve(&textbook::trip::parse_graph(input))
                        )
                }
                _ if is_lost(input) => answer == "0 0\n",
                _ => is_winning_phrope_move(input, answer),
            };
            assert!(is_right, "{name}");
        }
    }
}

/// A snapshot, not an oracle: it fails if a dependency changes the tests. Update it after a
/// deliberate change to a generator.
#[test]
fn the_test_data_is_pinned() {
    let (_, files) = export_packages();
    let data = files.iter().filter(|(name, _)| name.contains("/data/"));
    let text: String = data.flat_map(|(name, text)| [name.as_str(), text]).collect();
    assert_eq!(format!("{:016x}", compute_digest(text.as_bytes())), "833e6416ea06d338");
    assert!(files == export_packages().1);
}

#[test]
fn the_statement_is_converted_whole() {
    let (_, files) = export_packages();
    for task in TASKS {
        let latex = &files[&format!("{}/problem_statement/problem.en.tex", task.name)];
        assert!(latex.starts_with("\\problemname{") && latex.contains("\\section*{Scoring}"));
        assert!(latex.is_ascii() && !latex.contains(['#', '`', '<']), "{latex}");
    }
}

#[test]
fn nothing_is_written_beside_an_existing_package() {
    let workspace = Workspace::new();
    fs::create_dir(workspace.get_path("trip")).unwrap();
    let outcome = workspace.run_jury(&["export", "."]);
    assert!(outcome.status == Some(2) && outcome.stderr.contains("trip exists already"));
    assert_eq!(fs::read_dir(&workspace.directory).unwrap().count(), 1);
}

/// Set PASTE_RUSTC to try another compiler.
#[test]
#[ignore = "meant for rustc 1.63"]
fn every_rust_file_compiles_alone() {
    let (workspace, files) = export_packages();
    let rustc = env::var_os("PASTE_RUSTC").unwrap_or("rustc".into());
    let sources: Vec<_> = files.keys().filter(|name| name.ends_with(".rs")).collect();
    assert!(sources.len() > 30);
    for (name, edition) in sources.into_iter().flat_map(|name| [(name, "2015"), (name, "2021")]) {
        let mut command = workspace.create_command(&rustc);
        command.args(["--emit=metadata", "-Awarnings", "--edition", edition]);
        command.arg(Path::new("new/packages").join(name));
        assert_eq!(run_with_stdin(&mut command, b""), Outcome::new(0, "", ""), "{name}");
    }
}
