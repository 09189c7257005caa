//! Input that arrives in chunks, or never ends: open pipes and terminals.

mod support;

use std::io::{Seek, Write};
use std::time::Duration;
use support::{EXAMPLES, Outcome, create_piped_command, get_binary_path, run};

const SMALL_INPUT_BYTES: usize = 64 << 10;

fn list_contest_examples() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    EXAMPLES.into_iter().take(3)
}

/// Writes each chunk after a delay, so that the program mostly reads it alone.
fn run_with_chunks<'a>(
    program: &str,
    chunks: impl Iterator<Item = &'a [u8]>,
    should_close: bool,
) -> Outcome {
    let mut child = create_piped_command(get_binary_path(program)).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let chunks: Vec<_> = chunks.collect();
    std::thread::scope(|scope| {
        // An open pipe lives on in the writer's result.
        let _writer = scope.spawn(move || {
            for chunk in chunks {
                std::thread::sleep(Duration::from_millis(2));
                stdin.write_all(chunk).ok();
            }
            (!should_close).then_some(stdin)
        });
        Outcome::wait_for(child)
    })
}

fn run_with_open_stdin(program: &str, input: &str) -> Outcome {
    run_with_chunks(program, [input.as_bytes()].into_iter(), false)
}

fn run_with_file(program: &str, input: &str) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    Outcome::wait_for(create_piped_command(get_binary_path(program)).stdin(file).spawn().unwrap())
}

/// `input`, after as many line ends as make it `length` bytes.
fn pad_input(input: &str, length: usize) -> String {
    "\n".repeat(length - input.len()) + input
}

#[test]
fn a_complete_input_is_answered_while_the_pipe_is_open() {
    for (program, input, answer) in list_contest_examples() {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(
                run_with_open_stdin(program, &input.replace('\n', line_end)).into_stdout(),
                answer
            );
        }
        assert_eq!(
            run_with_open_stdin(program, &pad_input(input, SMALL_INPUT_BYTES - 1)).into_stdout(),
            answer
        );
    }
}

#[test]
fn a_bad_input_is_refused_while_the_pipe_is_open() {
    for (program, input) in [
        ("balls", "rbx\n"),
        ("balls", "r b g\n"),
        ("phrope", "nothing\n"),
        ("phrope", "1 2 3\n"),
        ("phrope", "1\n\u{1a}\n"),
        ("trip", "20001\n"),
        ("trip", "6 7 3\n1 9\n"),
    ] {
        let outcome = run_with_open_stdin(program, input);
        assert_eq!((outcome.status, &outcome), (Some(1), &run(program, input)));
    }
}

#[test]
fn a_byte_at_a_time_gives_the_same_answer() {
    for (program, input, answer) in EXAMPLES {
        let space = if program == "exnim" { "\u{a0}" } else { "\r\n\u{a0}" };
        let input = format!("\u{feff}\n{}", input.replace(' ', space));
        assert_eq!(
            run_with_chunks(program, input.as_bytes().chunks(1), true).into_stdout(),
            answer
        );
    }
}

#[test]
fn a_file_is_checked_to_its_last_byte() {
    for (program, input, answer) in list_contest_examples() {
        for buffer in [4096, 8192, SMALL_INPUT_BYTES, 2 * SMALL_INPUT_BYTES] {
            for length in buffer - 1..=buffer + 1 {
                let input = pad_input(input, length);
                assert_eq!(run_with_file(program, &input).into_stdout(), answer);
                let outcome = run_with_file(program, &(input + "7\n"));
                assert!(outcome.stderr.ends_with(", found '7'\n"), "{program}, {length}");
            }
        }
    }
}

#[test]
fn a_long_input_and_a_puzzle_are_read_to_the_end_of_a_pipe() {
    for (program, input, _) in EXAMPLES.into_iter().filter(|example| example.0 != "exnim") {
        let is_contest = support::CONTEST_TASKS.contains(&program);
        let input = pad_input(input, if is_contest { SMALL_INPUT_BYTES } else { 100 });
        let outcome = run_with_chunks(program, [input.as_bytes(), b"", b"7\n"].into_iter(), true);
        assert!(outcome.stderr.ends_with(", found '7'\n"), "{program}");
    }
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use std::process::{Command, Stdio};
    use support::terminal::Terminal;

    const CTRL_D: &str = "\u{4}";

    /// stdout is a pipe, and the prompts and errors stay on the terminal.
    fn start_at_terminal(program: &str) -> Terminal {
        Terminal::start(Command::new(get_binary_path(program)), |command| {
            command.stdout(Stdio::piped());
        })
    }

    fn run_at_terminal(program: &str, text: &str) -> Outcome {
        let mut terminal = start_at_terminal(program);
        terminal.write_input(text);
        terminal.finish()
    }

    #[test]
    fn enter_is_enough() {
        for (program, input, answer) in EXAMPLES.into_iter().filter(|example| example.0 != "exnim")
        {
            assert_eq!(run_at_terminal(program, input).into_stdout(), answer);
            assert_eq!(
                run_at_terminal(program, &input.replacen(' ', "\n\n", 1)).into_stdout(),
                answer
            );
            let unfinished = &input[..input.find(' ').unwrap()];
            for (text, piped_input) in
                [("?\n", "?"), (&format!("{unfinished}\n{CTRL_D}"), unfinished)]
            {
                let mut terminal = start_at_terminal(program);
                terminal.write_input(text);
                terminal.read_until(&run(program, piped_input).stderr);
                assert_eq!(terminal.finish(), Outcome::new(1, "", ""));
            }
        }
    }

    #[test]
    fn coins_prompts_for_each_missing_pile() {
        let mut terminal = start_at_terminal("coins");
        for (prompt, text) in [("such as 5 2: ", "5\n"), ("pile 2: ", "2\n")] {
            terminal.read_until(prompt);
            terminal.write_input(text);
        }
        assert_eq!(terminal.finish().into_stdout(), "first\n1 2\n");
    }

    #[test]
    fn duel_asks_for_the_order() {
        for (accuracies, text, expected) in [
            ("1/3 2/3 1\n", "fixed\n", "25/63 "),
            ("1\n0.8\n0.5\n", "\n", "3/10 8/45 47/90\n"),
            ("1 0.8 0.5\n", CTRL_D, "3/10 8/45 47/90\n"),
        ] {
            let mut terminal = start_at_terminal("duel");
            terminal.read_until("such as 1 0.8 0.5: ");
            terminal.write_input(accuracies);
            terminal.read_until("draw lots: ");
            terminal.write_input(text);
            assert!(terminal.finish().into_stdout().starts_with(expected), "{text:?}");
        }
        assert_eq!(run_at_terminal("duel", "1 1 1\nfix\n").status, Some(1));
    }

    #[test]
    fn exnim_treats_a_user_whose_output_is_piped_as_a_script() {
        assert_eq!(
            run_at_terminal("exnim", "3 2\n1 1\n3 2\n").into_stdout(),
            "A\n2 1\n1 2\n3 1\nwin\n"
        );
    }

    #[test]
    fn coins_and_duel_give_the_rules_and_explain() {
        for (program, input, rule, label) in [
            ("coins", "5 2\n", "cannot move loses", "The winner"),
            (
                "duel",
                "1 0.8 0.5 fixed\n",
                "a hit kills",
                "chances that duellists 1, 2 and 3 survive",
            ),
        ] {
            let mut terminal = Terminal::start(Command::new(get_binary_path(program)), |_| {});
            let rules = terminal.read_until("such as");
            terminal.write_input(input);
            let output = terminal.read_until(&support::run_with_explain(program, input));
            assert!(rules.contains(rule) && output.contains(label), "{rules}{output}");
            assert!((rules + &output).lines().all(|line| line.len() <= 80));
            assert_eq!(terminal.finish().status, Some(0));
        }
    }

    fn start_exnim() -> Terminal {
        Terminal::start(Command::new(get_binary_path("exnim")), |_| {})
    }

    #[test]
    fn an_interactive_game_of_exnim_with_invalid_input_and_help() {
        let mut terminal = start_exnim();
        let rules = terminal.read_until("such as 3 4: ");
        assert!(rules.contains("last cell") && rules.contains("help") && rules.contains("quit"));
        let mut transcript = rules.clone() + "\n";
        for (text, expected, prompt) in [
            ("3 x\n", "exnim: expected a whole number for columns, found 'x'", "3 4: "),
            ("\n", "Rows and columns", "3 4: "),
            (" Help\n", &rules, "3 4: "),
            ("3 2\n", "You are B and take columns.", "in it: "),
            ("2 1\n", "which A took\nTake a column as B.", "in it: "),
            ("help\n", "one whole row", "in it: "),
            ("1 1\n", "A took row 1, column 2, to make the odd x odd count even: 0.", "in it: "),
            ("3 2\n", " 3 | A B\n", "The program took the last cell, and wins.\n"),
        ] {
            terminal.write_input(text);
            let output = terminal.read_until(prompt);
            assert!(output.contains(expected), "{output}");
            transcript += &(output + "\n");
        }
        assert!(transcript.lines().all(|line| line.len() <= 80 && line != "win"));
        assert_eq!(transcript.matches("   | 1 2\n").count(), 3, "one board a turn, and the last");
        assert_eq!(terminal.finish().status, Some(0));
    }

    #[test]
    fn the_user_may_quit_exnim_at_any_prompt() {
        for text in ["quit\n", CTRL_D, "4 3\n9 9\nQUIT\n", &format!("50 50\n{CTRL_D}")] {
            let mut terminal = start_exnim();
            terminal.write_input(text);
            terminal.read_until("Nobody won");
            assert_eq!(terminal.finish().status, Some(0));
        }
    }
}
