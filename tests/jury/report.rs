//! What `jury test` prints about a rejected solution.

use crate::support::terminal::Terminal;
use crate::support::workspace::{Rejection, Workspace};
use jury::trip;

#[test]
fn spacing_stderr_children_and_the_other_winning_move_are_accepted() {
    let script = r#"echo debugging >&2; set -f; IFS='
'; for line in $(phrope --explain); do case $line in lost*) ;; *) last=${line#take };; esac; done
        sleep 300 & printf '\r\n\t %s  ' "${last% ->*}""#;
    Workspace::new().expect_acceptance(&["phrope", "--", "sh", "-c", script]);
}

#[test]
fn a_wrong_answer_is_shrunk_and_shown_with_stderr() {
    let workspace = Workspace::new();
    let script =
        r#"read a b; case $a in *7*) echo 1 1; echo oops >&2;; *) echo $a $b | phrope;; esac"#;
    let report = workspace.reject_script(&["phrope", "--save", "bad.in"], script).report;
    let expected = "Input:\n    7 1\nRight answer:\n    2 1\nYour output:\n    1 1\n\
                    Your stderr:\n    oops\nThe input is saved in bad.in\nwrong answer on ";
    assert!(report.starts_with(expected), "{report}");
    assert_eq!(workspace.read_file("bad.in"), "7 1\n");
}

#[test]
fn no_report_gives_away_the_method() {
    let workspace = Workspace::new();
    let wrong = workspace.reject_script(&["phrope"], "echo 20 10").report;
    assert!(wrong.starts_with("Input:\n    3 3\nRight answer:\n    0 0\nYour output:"), "{wrong}");
    let script = "read a b; [ $a = 20 ] && echo 20 10 && exit; while :; do :; done";
    let slow = workspace.reject_script(&["phrope", "--time-limit=0.2"], script).report;
    let expected = "Input:\n    3 3\nHint: 1 input was right before this one. --time-limit allows \
                    more time, and jury score shows the subtasks that pass.\n\
                    time limit exceeded on sample 2: over 0.2 s of CPU time\n";
    assert_eq!(slow, expected);
}

#[test]
fn a_runtime_error_keeps_its_status_while_it_is_shrunk() {
    let workspace = Workspace::new();
    let script = r#"read n m k; [ $n -lt 9 ] && echo $n $m $k $(cat) | trip && exit
        [ $m -lt 11 ] && echo $n $m $k $(cat) | trip && exit
        seq 99999 >&2; printf '\033[2Jend' >&2; exit 3"#;
    let Rejection { report, verdict } = workspace.reject_script(&["trip", "--save=bad.in"], script);
    assert!(verdict.starts_with("runtime error on small") && verdict.ends_with("exit status: 3"));
    assert!(report.contains("Your stderr:\n    1\n    2\n"), "{report}");
    assert!(report.contains("    ...\n") && report.contains("    99999\n    \\u{1b}[2Jend\n"));
    let saved = workspace.read_file("bad.in");
    assert!(saved.starts_with("9 11 2\n") && (trip::TASK.validate_input)(&saved), "{saved}");
}

#[test]
fn a_failure_at_full_size_names_its_test_and_is_shrunk_to_the_boundary() {
    let workspace = Workspace::new();
    let script = "read a; read b; [ ${#b} -le 100 ] && echo $a $b | balls || echo no";
    let verdict = workspace.reject_script(&["balls", "--save=bad.in"], script).verdict;
    assert!(verdict.starts_with("wrong answer on test subtask3/"), "{verdict}");
    assert_eq!(Vec::from_iter(workspace.read_file("bad.in").lines().map(str::len)), [1, 101]);
}

#[test]
fn an_input_too_long_to_show_goes_to_a_file() {
    let workspace = Workspace::new();
    let script = "read n m k; [ $m -ge 19 ] || echo $n $m $k $(cat) | trip";
    let Rejection { report, verdict } = workspace.reject_script(&["trip"], script);
    assert!(verdict.starts_with("wrong answer") && report.contains("    ...\nRight"), "{report}");
    assert!(report.starts_with("Input (N = ") && report.contains(", M = 19, K = 2):"), "{report}");
    let path = report.lines().find_map(|line| line.strip_prefix("The input is saved in ")).unwrap();
    let saved = workspace.read_file(path);
    assert!(saved.lines().count() >= 21 && (trip::TASK.validate_input)(&saved));
}

#[test]
fn a_beginner_gets_a_hint() {
    for (script, hint) in [
        ("balls > output.txt", "Read stdin and write stdout, not files"),
        ("balls; exit 1", "the output is right, but the exit status is not 0"),
        ("kill -SEGV $$", "a segmentation fault usually comes from an index out of bounds"),
        ("kill -SEGV $$", "a missing return"),
    ] {
        let report = Workspace::new().reject_script(&["balls"], script).report;
        assert!(report.contains(hint) && report.starts_with("Input:\n    rrbgwgbpp\n"), "{report}");
    }
}

#[test]
fn a_file_name_is_escaped() {
    let report = Workspace::new().reject_script(&["balls", "--save", "a\x1b[2J\nb"], "true").report;
    assert!(report.contains("The input is saved in a\\u{1b}[2J\\nb\n"), "{report}");
}

#[test]
fn a_terminal_gets_a_progress_bar() {
    let workspace = Workspace::new();
    workspace.write_script("mine", "sleep 0.2");
    for (subcommand, progress, status) in [("test", "sample 1", 1), ("score", "0/1 ", 0)] {
        let mut command = workspace.create_jury_command(&[subcommand, "balls", "mine"]);
        command.env("TERM", "xterm");
        let mut terminal = Terminal::start(command, |_| {});
        assert!(terminal.read_until(progress).contains('░'));
        assert_eq!(terminal.finish().status, Some(status));
    }
}
