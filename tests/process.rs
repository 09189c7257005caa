//! Arguments, exit statuses, and streams that fail.

mod support;

use std::io::Write;
use std::process::Command;
use support::{EXAMPLES, Outcome, binary, explain, feed, piped, run};

/// Stdin stays open and empty, so a program that reads it fails to end.
fn without_input(command: &mut Command) -> Outcome {
    Outcome::of(command.spawn().unwrap())
}

#[test]
fn help_fits_a_terminal_and_its_example_is_true() {
    for (program, ..) in EXAMPLES {
        let help = without_input(piped(binary(program)).arg("--help")).answer();
        assert_eq!(without_input(piped(binary(program)).arg("-h")).answer(), help);
        assert!(
            help.starts_with(&format!("{program}: "))
                && help.contains("Input:")
                && !help.contains("Ctrl-D")
        );
        assert!(help.lines().all(|line| line.len() <= 80));

        let example = help.lines().find_map(|line| line.strip_prefix("Example: echo ")).unwrap();
        let (input, printed) = example.split_once(&format!(" | {program}    prints ")).unwrap();
        let printed = printed.trim_end_matches(", then the targets").replace(", then ", "\n");
        assert!(run(program, input).answer().starts_with(&(printed + "\n")));
    }
}

#[test]
fn explain_starts_with_the_usual_answer() {
    for (program, input, answer) in EXAMPLES.into_iter().filter(|example| example.0 != "exnim") {
        assert!(explain(program, input).strip_prefix(answer).is_some_and(|why| !why.is_empty()));
    }
}

#[test]
fn any_other_argument_gets_the_usage() {
    for (program, ..) in EXAMPLES {
        let usage = format!("usage: {program} < input (options: --explain, --help)\n");
        for args in [
            &["input.txt"][..],
            &["--Help"],
            &["-"],
            &[""],
            &["--explain", "--help"],
            &["-h", "-h"],
        ] {
            assert_eq!(
                without_input(piped(binary(program)).args(args)),
                Outcome::new(2, "", &usage)
            );
        }
        #[cfg(unix)]
        {
            let not_utf8: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"\xff");
            assert_eq!(
                without_input(piped(binary(program)).arg(not_utf8)),
                Outcome::new(2, "", &usage)
            );
        }
    }
}

#[test]
fn a_reader_that_has_gone_ends_the_program_quietly() {
    for (program, input, _) in EXAMPLES {
        let mut child = piped(binary(program)).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(Outcome::of(child), Outcome::new(0, "", ""), "{program}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn other_stream_errors_get_a_message_and_status_1() {
    use std::fs::File;
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for (program, input, _) in EXAMPLES {
        let failed = |problem| Outcome::new(1, "", &format!("{program}: {problem}\n"));
        let writing = feed(piped(binary(program)).stdout(full()), input.as_bytes());
        assert_eq!(
            writing,
            failed("cannot write the output: No space left on device (os error 28)")
        );
        let reading = without_input(piped(binary(program)).stdin(File::open("/").unwrap()));
        assert_eq!(reading, failed("cannot read the input: Is a directory (os error 21)"));
        assert_eq!(feed(piped(binary(program)).stderr(full()), b"?"), Outcome::new(1, "", ""));
    }
}
