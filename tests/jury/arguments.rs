//! How jury resolves its arguments, and what it refuses.

use crate::support::workspace::Workspace;
use crate::support::{extract_numbers, get_binary_path, run_with_stdin};
use jury::TASKS;
use std::fs;

#[test]
fn our_own_programs_are_accepted_by_path() {
    for task in TASKS {
        let workspace = Workspace::new();
        let (name, program) = (task.name.to_uppercase(), get_binary_path(task.name));
        let verdict = workspace.expect_acceptance(&[&name, "--", program.to_str().unwrap()]);
        let counts = task.subtasks.iter().enumerate();
        let test_count: usize = counts
            .map(|(index, subtask)| task.list_tests(index).len() + subtask.random_test_count)
            .sum();
        let expected = task.list_samples().len() + task.list_small_inputs(1).len() + test_count;
        assert_eq!((extract_numbers(&verdict)[0], verdict.lines().count()), (expected, 1));
        assert_eq!(workspace.count_temporary_files(), 0);
    }
}

#[test]
fn a_bare_name_means_the_file_in_the_current_directory() {
    let workspace = Workspace::new();
    for name in ["balls", "true"] {
        workspace.write_script(name, "echo mine");
        let verdict = workspace.expect_rejection(&["balls", "--", name]).verdict;
        assert!(verdict.ends_with("found 'mine'"), "{verdict}");
    }
}

#[test]
fn an_option_after_a_command_is_jurys() {
    let workspace = Workspace::new();
    workspace.write_script("mine", "echo $#");
    let verdict = workspace.expect_rejection(&["phrope", "./mine", "--save", "bad.in"]).verdict;
    assert!(verdict.ends_with("found '0'"), "{verdict}");
    assert_eq!(workspace.read_file("bad.in"), "20 17\n");
}

#[test]
fn save_never_overwrites_the_solution() {
    let workspace = Workspace::new();
    workspace.write_file("mine.py", "print(0)");
    workspace.write_file("mine.js", "print(0)");
    workspace.write_script("mine", "echo 0");
    fs::hard_link(workspace.get_path("mine"), workspace.get_path("link")).unwrap();
    for arguments in [
        &["--save", "mine.py", "--", "python3", "mine.py"][..],
        &["mine.py", "--save", "./mine.py"],
        &["--save", "mine.py", "--", "sh", "-c", "python3 mine.py"],
        &["--save", "./mine.js", "--", "sh", "mine.js"],
        &["--save", "link", "--", "mine"],
    ] {
        let outcome = workspace.run_jury(&[&["test", "phrope"], arguments].concat());
        assert!(outcome.status == Some(2) && outcome.stderr.contains("overwrite"), "{outcome:?}");
    }
    assert_eq!(["mine.py", "mine.js"].map(|name| workspace.read_file(name)), ["print(0)"; 2]);
    assert!(workspace.read_file("mine").contains("echo 0"));
}

#[test]
fn errors_get_status_2_and_one_line_with_the_cause() {
    let workspace = Workspace::new();
    workspace.write_file("good", "4 4");
    workspace.write_file("bad", "4 x");
    for (arguments, cause) in [
        ("", "expected test, score, check or export"),
        ("judge balls", "found \"judge\""),
        ("test balls", "expected jury test <task> <source file>"),
        ("test coins -- coins", "expected a task (balls, phrope, trip)"),
        ("test balls --fast -- true", "--fast"),
        ("test balls --time-limit 0 -- true", "seconds above 0"),
        ("test balls --time-limit inf -- true", "seconds above 0"),
        ("test balls --seed -1 -- true", "--seed takes a whole number"),
        ("test balls -- ./missing", "cannot run './missing'"),
        ("test balls -- balls", "cannot run 'balls'"),
        ("test balls -- trip.exe", "cannot run 'trip.exe'"),
        ("test balls good", "neither executable nor a source file"),
        ("test balls missing.rs", "cannot read missing.rs"),
        ("test balls \x1b[2J\n.rs", "cannot read \\u{1b}[2J\\n.rs"),
        ("test balls --sanitize -- true", "--sanitize needs a source file"),
        ("test balls --save no/such -- true", "cannot write no/such"),
        ("test balls --save -- echo 1", "expected a value for --save, found \"--\""),
        ("test balls --save --seed=2 true", "expected a value for --save"),
        ("test balls sh -c true", "put -- before a command"),
        ("score --reports --csv .", "expected a value for --reports"),
        ("score --reports out balls good", "--reports needs a class directory"),
        ("score balls", "found \"balls\""),
        ("score .", "has no subdirectory"),
        ("check phrope good", "expected jury check"),
        ("check phrope good missing", "cannot read missing"),
        ("check phrope bad good", "bad: expected a whole number for B, found 'x'"),
        ("check phrope /dev/zero good", "at most 64 MiB"),
        ("export --seed 2 out", "--seed"),
        ("export good", "cannot write to good"),
    ] {
        let outcome = workspace.run_jury(&Vec::from_iter(arguments.split_terminator(' ')));
        let is_one_line =
            outcome.stderr.starts_with("jury: ") && outcome.stderr.lines().count() == 1;
        assert!(
            outcome.status == Some(2) && is_one_line && outcome.stderr.contains(cause),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_missing_compiler_is_no_verdict() {
    let workspace = Workspace::new();
    workspace.write_file("mine.pas", "begin end.");
    let mut command = workspace.create_jury_command(&["test", "trip", "mine.pas"]);
    let outcome = run_with_stdin(command.env("PATH", get_binary_path("")), b"");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    assert_eq!(outcome.stderr, "jury: cannot build mine.pas: fpc is not on PATH\n");
}

#[test]
fn the_help_fits_a_terminal() {
    let help = Workspace::new().run_jury(&["--help"]).into_stdout();
    assert!(help.contains("no sandbox") && help.lines().all(|line| line.len() <= 80));
}
