//! Arguments, exit statuses, and streams that fail.

mod support;

use std::io::Write;
use std::process::Command;
use support::{
    EXAMPLES, Outcome, create_piped_command, get_binary_path, run, run_with_explain, run_with_stdin,
};

/// Stdin stays open and empty, so a program that reads it fails to end.
fn run_without_input(command: &mut Command) -> Outcome {
    Outcome::wait_for(command.spawn().unwrap())
}

#[test]
fn help_fits_a_terminal_and_its_example_is_true() {
    for (program, ..) in EXAMPLES {
        let help = run_without_input(create_piped_command(get_binary_path(program)).arg("--help"))
            .into_stdout();
        assert_eq!(
            run_without_input(create_piped_command(get_binary_path(program)).arg("-h"))
                .into_stdout(),
            help
        );
        assert!(
            help.starts_with(&format!("{program}: "))
                && help.contains("Input:")
                && !help.contains("Ctrl-D")
        );
        assert!(help.lines().all(|line| line.len() <= 80));

        let example = help.lines().find_map(|line| line.strip_prefix("Example: echo ")).unwrap();
        let (input, expected) = example.split_once(&format!(" | {program}    prints ")).unwrap();
        let expected = expected.trim_end_matches(", then the targets").replace(", then ", "\n");
        assert!(run(program, input).into_stdout().starts_with(&(expected + "\n")));
    }
}

#[test]
fn explain_starts_with_the_usual_answer() {
    for (program, input, answer) in EXAMPLES.into_iter().filter(|example| example.0 != "exnim") {
        assert!(
            run_with_explain(program, input)
                .strip_prefix(answer)
                .is_some_and(|explanation| !explanation.is_empty())
        );
    }
}

#[test]
fn any_other_argument_gets_the_usage() {
    for (program, ..) in EXAMPLES {
        let usage = format!("usage: {program} < input (options: --explain, --help)\n");
        for arguments in [
            &["input.txt"][..],
            &["--Help"],
            &["-"],
            &[""],
            &["--explain", "--help"],
            &["-h", "-h"],
        ] {
            assert_eq!(
                run_without_input(create_piped_command(get_binary_path(program)).args(arguments)),
                Outcome::new(2, "", &usage)
            );
        }
        #[cfg(unix)]
        {
            let not_utf8: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"\xff");
            assert_eq!(
                run_without_input(create_piped_command(get_binary_path(program)).arg(not_utf8)),
                Outcome::new(2, "", &usage)
            );
        }
    }
}

#[test]
fn a_reader_that_has_gone_ends_the_program_quietly() {
    for (program, input, _) in EXAMPLES {
        let mut child = create_piped_command(get_binary_path(program)).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(Outcome::wait_for(child), Outcome::new(0, "", ""), "{program}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn other_stream_errors_get_a_message_and_status_1() {
    use std::fs::File;
    let open_full_device = || File::options().write(true).open("/dev/full").unwrap();
    for (program, input, _) in EXAMPLES {
        let create_failure = |message| Outcome::new(1, "", &format!("{program}: {message}\n"));
        let writing = run_with_stdin(
            create_piped_command(get_binary_path(program)).stdout(open_full_device()),
            input.as_bytes(),
        );
        assert_eq!(
            writing,
            create_failure("cannot write the output: No space left on device (os error 28)")
        );
        let reading = run_without_input(
            create_piped_command(get_binary_path(program)).stdin(File::open("/").unwrap()),
        );
        assert_eq!(reading, create_failure("cannot read the input: Is a directory (os error 21)"));
        assert_eq!(
            run_with_stdin(
                create_piped_command(get_binary_path(program)).stderr(open_full_device()),
                b"?"
            ),
            Outcome::new(1, "", "")
        );
    }
}
