//! Runs the real binaries.

#![allow(dead_code)] // Each test file uses a part.

pub mod duel;
pub mod paths;
pub mod samples;
#[cfg(unix)]
pub mod terminal;
#[path = "../../src/testing/mod.rs"]
pub mod testing;
#[cfg(unix)]
pub mod workspace;

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Far more than anything needs. It turns a hang into a failure.
pub const TIMEOUT: Duration = Duration::from_secs(240);
pub const CONTEST_TASKS: [&str; 3] = ["balls", "phrope", "trip"];

/// Every program, with a clean input and its output from the task's statement.
pub const EXAMPLES: [(&str, &str, &str); 6] = [
    ("balls", "rrbgwgbpp yppgwbpbp\n", "5\n"),
    ("phrope", "20 17\n", "20 10\n"),
    ("trip", "6 7 3\n1 2\n2 3\n1 4\n4 5\n5 3\n1 6\n6 3\n1 3 6\n", "2\n"),
    ("coins", "5 2\n", "first\n1 2\n"),
    ("exnim", "3 4\n", "A\n2 1\n"),
    ("duel", "1/3 2/3 1 fixed\n", "25/63 8/21 2/9\n1 2 3: air 3 2\n"),
];

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> Self {
        Outcome { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
    }

    /// Waits for `child` to end. Its stdin stays as it is.
    pub fn wait_for(mut child: Child) -> Self {
        let (stdout, stderr) =
            (spawn_reader(child.stdout.take()), spawn_reader(child.stderr.take()));
        let has_exited = wait_until(|| {
            child.try_wait().unwrap().is_some() && stdout.is_finished() && stderr.is_finished()
        });
        child.kill().unwrap();
        assert!(has_exited, "the program did not end");
        let status = child.wait().unwrap().code();
        Outcome { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() }
    }

    /// The output of a good run.
    #[track_caller]
    pub fn into_stdout(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        assert!(self.stdout.ends_with('\n'));
        self.stdout
    }
}

fn spawn_reader(stream: Option<impl Read + Send + 'static>) -> thread::JoinHandle<String> {
    thread::spawn(|| {
        stream.map_or(String::new(), |stream| std::io::read_to_string(stream).unwrap())
    })
}

/// Whether `condition` comes true within `TIMEOUT`.
pub fn wait_until(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > TIMEOUT {
            return false;
        }
        thread::sleep(Duration::from_micros(100) + start.elapsed() / 50);
    }
    true
}

pub fn get_binary_path(program: &str) -> PathBuf {
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_balls")).with_file_name(name)
}

pub fn create_piped_command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_with_stdin(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        Outcome::wait_for(child)
    })
}

pub fn run(program: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with_stdin(&mut create_piped_command(get_binary_path(program)), input.as_ref())
}

#[track_caller]
pub fn run_with_explain(program: &str, input: &str) -> String {
    run_with_stdin(
        create_piped_command(get_binary_path(program)).arg("--explain"),
        input.as_bytes(),
    )
    .into_stdout()
}

/// Compiles `source` with bare rustc, to a program that lasts as long as the directory.
pub fn compile_rust(source: &str, opt_level: u8) -> (tempfile::TempDir, PathBuf) {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("main.rs"), source).unwrap();
    let mut rustc = create_piped_command("rustc");
    rustc.args(["main.rs", "--edition=2021", "-Awarnings", &format!("-Copt-level={opt_level}")]);
    assert_eq!(run_with_stdin(rustc.current_dir(&directory), b""), Outcome::new(0, "", ""));
    let program = directory.path().join("main");
    (directory, program)
}

/// Every run of digits in `text`.
pub fn extract_numbers(text: &str) -> Vec<usize> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}
