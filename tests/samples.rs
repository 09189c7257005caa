//! One named test for each pair of files under samples/, against the binary of its directory's name.

mod support;

use libtest_mimic::{Arguments, Failed, Trial};
use std::path::{Path, PathBuf};
use std::{env, fs};
use support::{EXAMPLES, create_piped_command, get_binary_path, run_with_stdin, samples};

/// Replaces samples/, so that this harness can test itself.
const ROOT_VARIABLE: &str = "SAMPLES_ROOT";

fn main() {
    let root = env::var_os(ROOT_VARIABLE).map_or(samples::get_directory(""), PathBuf::from);
    let mut trials = vec![
        Trial::test("every_program_has_samples", every_program_has_samples),
        Trial::test("every_directory_is_tested", every_directory_is_tested),
        Trial::test("the_check_can_fail", the_check_can_fail),
    ];
    for directory in samples::list_entries(&root) {
        let task = directory.file_name().unwrap().to_string_lossy().into_owned();
        match find_binary(&task).and_then(|program| check_files(&directory).map(|()| program)) {
            Err(message) => trials.push(Trial::test(task, || Err(message.into()))),
            Ok(program) => {
                for case in samples::list_cases(&directory) {
                    let name = format!("{task}::{}", case.file_stem().unwrap().display());
                    let (task, program) = (task.clone(), program.clone());
                    trials.push(Trial::test(name, move || {
                        Ok(samples::check_case(&task, &program, &case)?)
                    }));
                }
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// Asks Cargo, since the target directory may hold the stale binary of a deleted source.
fn find_binary(task: &str) -> Result<PathBuf, String> {
    let path = env::var_os(format!("CARGO_BIN_EXE_{task}")).map(PathBuf::from);
    path.ok_or(format!("samples/{task} has no binary of its name; add src/bin/{task}.rs"))
}

fn check_files(directory: &Path) -> Result<(), String> {
    let files = samples::list_entries(directory);
    let is_sample = |file: &Path| {
        file.extension().is_some_and(|extension| extension == "in" || extension == "out")
    };
    match files.iter().find(|file| !is_sample(file)) {
        Some(file) => Err(format!("{} ends in neither .in nor .out", file.display())),
        None if files.is_empty() => Err(format!("{} has no samples", directory.display())),
        None => Ok(()),
    }
}

fn every_program_has_samples() -> Result<(), Failed> {
    Ok(EXAMPLES.iter().try_for_each(|(task, ..)| check_files(&samples::get_directory(task)))?)
}

/// coins stands in for a contestant's binary.
fn every_directory_is_tested() -> Result<(), Failed> {
    let root = tempfile::tempdir()?;
    fs::create_dir(root.path().join("own_task"))?;
    for (case, expected) in [("right", "second"), ("wrong", "first")] {
        fs::write(root.path().join(format!("own_task/{case}.in")), "0 0")?;
        fs::write(root.path().join(format!("own_task/{case}.out")), expected)?;
    }
    let mut harness = create_piped_command(env::current_exe()?);
    harness.arg("own_task").env(ROOT_VARIABLE, root.path());
    let report =
        run_with_stdin(harness.env("CARGO_BIN_EXE_own_task", get_binary_path("coins")), b"").stdout;
    assert!(report.contains("1 passed; 1 failed"), "{report}");
    let report = run_with_stdin(harness.env_remove("CARGO_BIN_EXE_own_task"), b"").stdout;
    assert!(report.contains("0 passed; 1 failed") && report.contains("has no binary"), "{report}");
    Ok(())
}

/// It also accepts any winning move of phrope.
fn the_check_can_fail() -> Result<(), Failed> {
    let directory = tempfile::tempdir()?;
    let case = directory.path().join("case.in");
    let is_accepted = |expected: &str| {
        fs::write(case.with_extension("out"), expected).unwrap();
        samples::check_case("phrope", &get_binary_path("phrope"), &case).is_ok()
    };
    assert!(!is_accepted("2 4\n"), "a stray .out");
    fs::write(&case, "4 4\n")?;
    assert!(is_accepted("2 4\n") && is_accepted("4 2\n") && is_accepted("\u{feff}2 4\r\n\u{1a}"));
    assert!(
        !is_accepted("1 2\n") && !is_accepted("0 0\n") && !is_accepted("4 4\n") && !is_accepted("")
    );
    fs::remove_file(case.with_extension("out"))?;
    assert!(
        samples::check_case("phrope", &get_binary_path("phrope"), &case).is_err(),
        "a stray .in"
    );
    Ok(())
}
