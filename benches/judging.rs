//! What jury itself costs.

use crate::implementations::{SCRATCH_DIRECTORY, create_cargo_process};
use jury::phrope;
use jury::{TASKS, Task};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const CLASS_SIZE: usize = 30;

pub fn print_tables() {
    print_commands();
    println!("\n| phrope | ms for each input | Ratio |\n|---|--:|--:|");
    print_overhead();
    print_python();
}

fn print_commands() {
    println!("\n### jury\n\n| Command | s | MB |\n|---|--:|--:|");
    for task in TASKS {
        let textbook = format!("{SCRATCH_DIRECTORY}/{}_short", task.name);
        print_row(
            &format!("test {}, the short solution", task.name),
            0,
            &["test", task.name, &textbook],
        );
    }
    print_row("export", 0, &["export", &format!("{SCRATCH_DIRECTORY}/packages")]);
    if cfg!(unix) {
        print_row("test trip, endless stdout", 1, &["test", "trip", "yes"]);
        print_row(
            "test trip, endless stderr",
            1,
            &["test", "trip", "--", "sh", "-c", "exec yes >&2"],
        );
    }
    let seconds = time_command(create_jury_command(&["score"]).arg(write_class()), 0);
    println!("| score, a class of {CLASS_SIZE} | {seconds:.0} | |");
}

fn print_row(name: &str, expected_status: i32, arguments: &[&str]) {
    remove_packages();
    let seconds = time_command(&mut create_jury_command(arguments), expected_status);
    remove_packages();
    let stdin_path = Path::new(SCRATCH_DIRECTORY).join("floor.rs");
    let megabytes = create_cargo_process("jury", arguments, &stdin_path).measure_peak_megabytes();
    println!(
        "| {name} | {seconds:.2} | {} |",
        megabytes.map_or("?".into(), |value| format!("{value:.0}"))
    );
}

/// Every third pupil has the short solutions, and the others have the packages' wrong ones.
fn write_class() -> PathBuf {
    let class_directory = Path::new(SCRATCH_DIRECTORY).join("class");
    for Task { name, package, .. } in TASKS {
        let mutants: Vec<_> = package.list_mutants().collect();
        let mut sources =
            mutants.iter().cycle().map(|mutant| mutant.build_source(package.short_solution));
        for pupil in 0..CLASS_SIZE {
            let source = if pupil % 3 == 0 {
                package.short_solution.into()
            } else {
                sources.next().unwrap()
            };
            let directory = class_directory.join(pupil.to_string());
            fs::create_dir_all(&directory).unwrap();
            fs::write(directory.join(format!("{name}.rs")), source).unwrap();
        }
    }
    class_directory
}

/// A judge's own cost is its time for an input, less that of starting the program directly.
fn print_overhead() {
    let program = format!("{SCRATCH_DIRECTORY}/phrope_short");
    remove_packages();
    time_command(
        &mut create_jury_command(&["export", &format!("{SCRATCH_DIRECTORY}/packages")]),
        0,
    );
    let secret_directory = Path::new(SCRATCH_DIRECTORY).join("packages/phrope/data/secret");
    let tests = (0..phrope::TASK.subtasks.len()).flat_map(|index| phrope::TASK.list_tests(index));
    let inputs: Vec<PathBuf> = tests.map(|test| secret_directory.join(test.name + ".in")).collect();

    let run_directly =
        |input| time_command(Command::new(&program).stdin(File::open(input).unwrap()), 0);
    // They alternate, so that both see the same load.
    let [mut direct, mut judged] = [f64::INFINITY; 2];
    for _ in 0..10 {
        direct = direct.min(inputs.iter().map(run_directly).sum::<f64>() / inputs.len() as f64);
        judged = judged.min(measure_time_per_input(&[&program]));
    }
    let jury = judged - direct;
    println!(
        "| the program alone | {:.2} | |\n| jury's own cost | {:.2} | |",
        1e3 * direct,
        1e3 * jury
    );
    if which::which("oj").is_err() {
        return eprintln!("oj is not on PATH, so it is left out");
    }
    let run_oj = |inputs: &[PathBuf]| {
        let mut oj = Command::new("oj");
        oj.args(["test", "-c", &program, "-d"]).arg(&secret_directory);
        time_command(oj.args(inputs).stderr(Stdio::null()), 0)
    };
    // The difference excludes its start-up.
    let [all, one] = [inputs.len(), 1].map(|count| take_minimum(|| run_oj(&inputs[..count])));
    let oj = (all - one) / (inputs.len() - 1) as f64 - direct;
    println!("| oj's own cost | {:.2} | {:.3} |", 1e3 * oj, jury / oj);
}

/// A command runs on one input at a time, and a source file on one for each core.
fn print_python() {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let Ok(interpreter) = output.map(|output| String::from_utf8(output.stdout).unwrap()) else {
        return eprintln!("python3 is not on PATH, so it is left out");
    };
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src/testing/phrope.py");
    let [serial, parallel] =
        [&[interpreter.trim(), source][..], &[source]].map(measure_time_per_input);
    println!("| Python, as a command | {:.2} | |", 1e3 * serial);
    println!("| Python, as a source file | {:.2} | {:.2} |", 1e3 * parallel, parallel / serial);
}

/// In seconds, for `jury test phrope`.
fn measure_time_per_input(solution: &[&str]) -> f64 {
    let start = Instant::now();
    let output = create_jury_command(&["test", "phrope", "--"]).args(solution).output().unwrap();
    let verdict = String::from_utf8(output.stdout).unwrap();
    let input_count: f64 =
        verdict.strip_prefix("accepted: ").unwrap().split(' ').next().unwrap().parse().unwrap();
    start.elapsed().as_secs_f64() / input_count
}

/// In seconds.
fn time_command(command: &mut Command, expected_status: i32) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(expected_status), "{command:?}");
    start.elapsed().as_secs_f64()
}

fn take_minimum(measure: impl Fn() -> f64) -> f64 {
    (0..3).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

fn create_jury_command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jury"));
    command.args(arguments);
    command
}

fn remove_packages() {
    let _ = fs::remove_dir_all(Path::new(SCRATCH_DIRECTORY).join("packages"));
}
