//! Resolves a source file or a command to something that can be run.

use crate::Result;
use crate::compile::{self, Build, CompilationError, Language};
use crate::limits::Limits;
use crate::process::{self, Execution, IsCancelled};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub enum Submission {
    /// Each run gets a new, empty directory.
    Source(Build),
    /// It runs in the current directory, where it may keep files of its own.
    Command { program: PathBuf, arguments: Vec<OsString> },
}

impl Submission {
    /// `arguments` is one source file, or a command.
    pub fn from_arguments(
        arguments: &[OsString],
        sanitize: bool,
    ) -> Result<Result<Self, CompilationError>> {
        let path = Path::new(&arguments[0]);
        match Language::from_path(path).filter(|_| arguments.len() == 1) {
            Some(language) => {
                Ok(compile::compile_source(path, language, sanitize)?.map(Submission::Source))
            }
            None if sanitize => Err("--sanitize needs a source file, not a command".into()),
            None => {
                let program = find_program(path)?;
                Ok(Ok(Submission::Command { program, arguments: arguments[1..].to_vec() }))
            }
        }
    }

    /// `path` is a source file or a program, and is never looked for on PATH.
    pub fn from_file(path: &Path) -> Result<Result<Self, CompilationError>> {
        match Language::from_path(path) {
            Some(_) => Self::from_arguments(&[path.into()], false),
            None => Self::from_arguments(&[Path::new(".").join(path).into()], false),
        }
    }

    pub fn is_source(&self) -> bool {
        matches!(self, Submission::Source(_))
    }

    /// stdin is a file, as on most judges, so nothing blocks if the solution does not read it.
    pub fn run(
        &self,
        input_path: &Path,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Execution> {
        let (program, arguments) = match self {
            Submission::Source(build) => (Path::new(&build.command[0]), &build.command[1..]),
            Submission::Command { program, arguments } => (program.as_path(), &arguments[..]),
        };
        let run_command = || -> io::Result<Execution> {
            let mut command = Command::new(program);
            command.args(arguments).stdin(File::open(input_path)?);
            let Submission::Source(build) = self else {
                return process::run(command, limits, is_cancelled);
            };
            let working_directory = tempfile::tempdir_in(&build.directory)?;
            command.current_dir(&working_directory).env("ONLINE_JUDGE", "1");
            // A leak is no finding. An abort, as from a failed index check, gets a stack trace.
            command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
            command.env("UBSAN_OPTIONS", "print_stacktrace=1");
            process::run(command, limits, is_cancelled)
        };
        run_command().map_err(|error| format!("cannot run '{}': {error}", program.display()))
    }
}

/// Returns an absolute path, so that Windows does not search jury's own directory.
pub fn find_program(name: &Path) -> Result<PathBuf> {
    let is_bare = name.file_name() == Some(name.as_os_str());
    let is_executable_name = name.extension().is_none_or(|it| it.eq_ignore_ascii_case("exe"));
    let is_task_name =
        is_executable_name && jury::find_task(name.file_stem().unwrap_or(OsStr::new(""))).is_some();
    // On PATH, a task's name would find our own program, and accept it.
    let may_be_on_path = is_bare && !is_task_name;
    let program = match which::which(Path::new(".").join(name)) {
        Err(_) if may_be_on_path => which::which_global(name),
        result => result,
    };
    let program = program.or(Err(match (name.is_file(), may_be_on_path) {
        (true, _) => "it is neither executable nor a source file that jury builds",
        (false, true) => "no such program here or on PATH",
        (false, false) => "no such executable file",
    }));
    let format_error = |cause: &str| format!("cannot run '{}': {cause}", name.display());
    path::absolute(program.map_err(format_error)?).map_err(|error| format_error(&error.to_string()))
}
