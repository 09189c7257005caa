//! A temporary directory in which jury runs.

use super::{Outcome, create_piped_command, get_binary_path, run_with_stdin};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Both directories have a space and Cyrillic letters in their names.
pub struct Workspace {
    pub directory: TempDir,
    /// Where jury keeps its temporary files.
    pub temporary_directory: TempDir,
}

/// The report on a rejected solution.
pub struct Rejection {
    pub report: String,
    /// The last line of `report`.
    pub verdict: String,
}

impl Workspace {
    pub fn new() -> Self {
        let [directory, temporary_directory] =
            [(); 2].map(|()| TempDir::with_prefix("моя папка ").unwrap());
        Workspace { directory, temporary_directory }
    }

    /// Our programs are on PATH, as after `cargo install`.
    pub fn create_command(&self, program: impl AsRef<Path>) -> Command {
        let path = format!("{}:{}", get_binary_path("").display(), std::env::var("PATH").unwrap());
        let mut command = create_piped_command(program);
        command.current_dir(&self.directory).env("PATH", path);
        command.env("TMPDIR", self.temporary_directory.path());
        command
    }

    pub fn create_jury_command(&self, arguments: &[&str]) -> Command {
        let mut command = self.create_command(get_binary_path("jury"));
        command.args(arguments);
        command
    }

    pub fn run_jury(&self, arguments: &[&str]) -> Outcome {
        run_with_stdin(&mut self.create_jury_command(arguments), b"")
    }

    /// `arguments` follow `jury test`. Returns the verdict.
    #[track_caller]
    pub fn expect_acceptance(&self, arguments: &[&str]) -> String {
        let outcome = self.run_jury(&[&["test"], arguments].concat());
        assert!(outcome.stdout.starts_with("accepted: "), "{arguments:?}: {outcome:#?}");
        outcome.into_stdout()
    }

    /// `arguments` follow `jury test`.
    #[track_caller]
    pub fn expect_rejection(&self, arguments: &[&str]) -> Rejection {
        let Outcome { status, stdout, stderr } = self.run_jury(&[&["test"], arguments].concat());
        assert_eq!((status, stderr.as_str()), (Some(1), ""), "{stdout}");
        assert!(stdout.lines().count() <= 64 && stdout.len() < 5000, "{stdout}");
        assert!(!stdout.chars().any(|character| character.is_control() && character != '\n'));
        Rejection { verdict: stdout.lines().last().unwrap().to_string(), report: stdout }
    }

    #[track_caller]
    pub fn reject_script(&self, task_and_options: &[&str], script: &str) -> Rejection {
        self.expect_rejection(&[task_and_options, &["--", "sh", "-c", script]].concat())
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// Empty if the file does not exist.
    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.get_path(name)).unwrap_or_default()
    }

    pub fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.get_path(name).parent().unwrap()).unwrap();
        fs::write(self.get_path(name), bytes).unwrap();
    }

    /// A shell writes it: another test's fork would inherit our handle, and make the file busy.
    pub fn write_script(&self, name: &str, script: &str) {
        let mut shell = self.create_command("sh");
        shell.args(["-c", r#"cat > "./$0" && chmod +x "./$0""#, name]);
        assert_eq!(
            run_with_stdin(&mut shell, format!("#!/bin/sh\n{script}\n").as_bytes()).status,
            Some(0)
        );
    }

    pub fn count_temporary_files(&self) -> usize {
        fs::read_dir(&self.temporary_directory).unwrap().count()
    }
}
