//! Each contest file, copied alone to main.rs, compiles with bare rustc and passes its samples.
//! Set PASTE_RUSTC to try another compiler.

mod support;

use std::io::Write;
use std::{env, fs};
use support::{EXAMPLES, Outcome, ROOT, feed, numbers, piped, samples};

fn paste(task: &str) {
    let source = fs::read_to_string(format!("{ROOT}/src/bin/{task}.rs")).unwrap();
    assert!(source.is_ascii() && source.len() < 64_000 && !source.contains("thread"));
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("main.rs"), source).unwrap();

    let rustc = env::var_os("PASTE_RUSTC").unwrap_or("rustc".into());
    let version = feed(piped(&rustc).arg("-V"), b"").answer();
    let has_2024 = numbers(&version)[1] >= 85;
    for edition in ["2015", "2018", "2021"].into_iter().chain(has_2024.then_some("2024")) {
        // Editions differ only before the optimiser, so it need run on just one.
        for optimise in [None].into_iter().chain((edition == "2021").then_some(Some("-O"))) {
            let mut command = piped(&rustc);
            command.current_dir(&directory).args(["main.rs", "--edition", edition]).args(optimise);
            let compiled = feed(&mut command, b"");
            assert_eq!(compiled.status, Some(0), "{command:?}\n{}", compiled.stderr);
            for case in samples::cases(&samples::get_directory(task)) {
                if let Err(report) = samples::judge(task, &directory.path().join("main"), &case) {
                    panic!("{command:?}\n{report}");
                }
            }
            let (_, input, answer) = EXAMPLES.iter().find(|example| example.0 == task).unwrap();
            let child = piped(directory.path().join("main")).spawn().unwrap();
            child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
            assert_eq!(Outcome::of(child).answer(), *answer, "with stdin left open");
        }
    }
}

#[test]
fn balls() {
    paste("balls");
}

#[test]
fn phrope() {
    paste("phrope");
}

#[test]
fn trip() {
    paste("trip");
}
