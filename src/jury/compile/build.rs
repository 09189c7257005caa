//! A program that jury has built.

use super::environment::create_command;
use super::language::Language;
use crate::limits::Limits;
use crate::parallel::IsCancelled;
use crate::process::{self, Execution};
use std::ffi::OsString;
use std::io;
use std::process::Stdio;
use tempfile::TempDir;

pub struct Build {
    pub language: Language,
    /// The name of the source in diagnostics and stack traces.
    pub file_name: String,
    /// The program and its arguments, valid in any subdirectory of `directory`.
    pub(super) command: Vec<OsString>,
    pub(super) directory: TempDir,
}

impl Build {
    /// Runs it in a new, empty directory.
    pub fn run(
        &self,
        stdin: Stdio,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> io::Result<Execution> {
        let working_directory = tempfile::tempdir_in(&self.directory)?;
        let mut command = create_command(&self.command[0], working_directory.path());
        command.args(&self.command[1..]).stdin(stdin);
        if cfg!(windows) && self.language == Language::Python {
            // For sitecustomize.py.
            command.env("PYTHONPATH", self.directory.path());
        }
        process::run(command, limits, is_cancelled)
    }
}
