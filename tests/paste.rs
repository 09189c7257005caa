//! Each fast solution, copied alone to main.rs, compiles with bare rustc and passes its samples.
//! Set PASTE_RUSTC to try another compiler.

mod support;

use std::io::Write;
use std::{env, fs};
use support::{
    EXAMPLES, Outcome, ROOT, create_piped_command, extract_numbers, run_with_stdin, samples,
};

fn check_pasted_file(task: &str) {
    let source = fs::read_to_string(format!("{ROOT}/src/bin/{task}.rs")).unwrap();
    assert!(source.is_ascii() && source.len() < 64_000 && !source.contains("thread"));
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("main.rs"), source).unwrap();

    let rustc = env::var_os("PASTE_RUSTC").unwrap_or("rustc".into());
    let version = run_with_stdin(create_piped_command(&rustc).arg("-V"), b"").into_stdout();
    let has_2024 = extract_numbers(&version)[1] >= 85;
    for edition in ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024")) {
        // Editions differ only before the optimiser, so it need run on just one.
        for optimise in [None].into_iter().chain((edition == "2021").then_some(Some("-O"))) {
            let mut command = create_piped_command(&rustc);
            command.current_dir(&directory).args(["main.rs", "--edition", edition]).args(optimise);
            let compiled = run_with_stdin(&mut command, b"");
            assert_eq!(compiled.status, Some(0), "{command:?}\n{}", compiled.stderr);
            for case in samples::list_cases(&samples::get_directory(task)) {
                if let Err(report) =
                    samples::check_case(task, &directory.path().join("main"), &case)
                {
                    panic!("{command:?}\n{report}");
                }
            }
            let (_, input, answer) = EXAMPLES.iter().find(|example| example.0 == task).unwrap();
            let child = create_piped_command(directory.path().join("main")).spawn().unwrap();
            child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
            assert_eq!(Outcome::wait_for(child).into_stdout(), *answer, "with stdin left open");
        }
    }
}

#[test]
fn balls() {
    check_pasted_file("balls");
}

#[test]
fn phrope() {
    check_pasted_file("phrope");
}

#[test]
fn trip() {
    check_pasted_file("trip");
}
