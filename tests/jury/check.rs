//! `jury check`, and the package's output validator that must agree with it.

use crate::support::workspace::Workspace;
use crate::support::{Outcome, run, run_with_stdin};
use jury::phrope;
use num_bigint::BigUint;

#[test]
fn tokens_are_compared_and_every_winning_move_is_right() {
    let workspace = Workspace::new();
    let pad = |space_count| format!("5{}", " ".repeat(space_count));
    for (task, input, right_outputs, wrong_outputs) in [
        (
            "balls",
            "\u{feff}RRBGWGBPP yppgwbpbp",
            &["5", &pad(999_999)][..],
            &["05", "+5", "5 5", "", &pad(1_000_000)][..],
        ),
        ("phrope", "4 4", &["2 4\n", "\r\n4\t2 \r\n"], &["1 2", "0 0", "2", "2 4 2", "02 4", "24"]),
        ("phrope", "0 +007", &["0 0"], &["0", "00 0"]),
        ("trip", "3 0 0", &["0"], &["1", "-0"]),
    ] {
        workspace.write_file("in", input);
        let check_output = |output: &str| {
            workspace.write_file("out", output);
            workspace.run_jury(&["check", task, "in", "out", "never read"])
        };
        for output in right_outputs {
            assert_eq!(check_output(output).into_stdout(), "accepted\n");
        }
        for outcome in wrong_outputs.iter().map(|output| check_output(output)) {
            assert!(outcome.status == Some(1) && outcome.stdout.starts_with("wrong answer: "));
        }
    }
    for (bytes, cause) in [(&b"\xef\xbb\xbf0"[..], "byte-order mark"), (b"\xff\xfe0\0", "UTF-8")] {
        workspace.write_file("out", bytes);
        assert!(workspace.run_jury(&["check", "trip", "in", "out"]).stdout.contains(cause));
    }
}

#[test]
fn a_late_difference_is_visible() {
    let workspace = Workspace::new();
    let [ones, twos] = ["1", "2"].map(|digit| digit.repeat(49));
    workspace.write_file("in", format!("{ones}1 {}", "9".repeat(50)));
    workspace.write_file("out", format!("{ones}1 {twos}7"));
    let verdict = workspace.run_jury(&["check", "phrope", "in", "out"]).stdout;
    assert!(verdict.contains("222', found '...") && verdict.ends_with("227'\n"), "{verdict}");
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_validator_agrees_with_jury_check() {
    let workspace = Workspace::new();
    let run_program = |program: &str, arguments: &str, stdin: &str| {
        run_with_stdin(
            workspace.create_command(program).args(arguments.split(' ')),
            stdin.as_bytes(),
        )
    };
    workspace.write_file("checker.cpp", phrope::TASK.package.output_validator.unwrap());
    let flags =
        "-std=c++11 -O2 -Wall -Wextra -Wconversion -pedantic -Werror checker.cpp -o checker";
    assert_eq!(run_program("g++", flags, ""), Outcome::new(0, "", ""));

    let mut verdict_counts = [0, 0];
    for input in crate::inputs::list_exported_inputs(&phrope::TASK) {
        let sizes: Vec<BigUint> = input.split_whitespace().flat_map(str::parse).collect();
        let [a, b] = [&sizes[0], &sizes[1]];
        let mut outputs = vec!["0 0".to_string(), String::new(), "-1 -2".into(), "0 0\0".into()];
        for x in [a.clone(), b.clone(), a / 2u8, b / 2u8, a.max(b) - a.min(b), 1u8.into()] {
            outputs.extend([format!("{x} {}", &x * 2u8), format!("\x0b{}\r\n{x} ", &x * 2u8)]);
        }
        let answer = run("phrope", &input).into_stdout();
        outputs.extend([
            format!("0{answer}"),
            format!("{answer}0"),
            answer + &" ".repeat(1_000_000),
        ]);
        workspace.write_file("in", &input);
        for output in outputs {
            workspace.write_file("out", &output);
            let status = run_program("jury", "check phrope in out", "").status.unwrap();
            let validator_status = run_program("./checker", "in in .", &output).status;
            assert_eq!(validator_status, Some(42 + status), "{input} {output:.200}");
            verdict_counts[status as usize] += 1;
        }
    }
    assert!(verdict_counts.iter().all(|&count| count > 140), "{verdict_counts:?}");
}
