//! Resolves a source file or a command to something that can be run.

use crate::Result;
use crate::compile::{self, Build, CompilationError, Compiler, Language};
use crate::files::format_error;
use crate::limits::Limits;
use crate::parallel::IsCancelled;
use crate::process::{self, Execution};
use crate::terminal::escape_name;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub enum Submission {
    /// Each run gets a new, empty directory.
    Source { path: PathBuf, compiler: Compiler, build: Build },
    /// It runs in the current directory, where it may keep files of its own.
    Command { program: PathBuf, arguments: Vec<OsString> },
}

impl Submission {
    /// `arguments` is one source file, or a command.
    pub fn from_arguments(
        arguments: &[OsString],
        sanitize: bool,
        worker_count: usize,
    ) -> Result<Result<Self, CompilationError>> {
        let path = Path::new(&arguments[0]);
        match Language::from_path(path).filter(|_| arguments.len() == 1) {
            Some(language) => {
                let source = compile::read_source(path, language)?;
                let add_context = |cause| format_error("build", path, cause);
                let compiler = Compiler::find(language, sanitize).map_err(add_context)?;
                let build = compile::compile_source(&compiler, &source, worker_count)
                    .map_err(add_context)?;
                Ok(build.map(|build| Submission::Source { path: path.into(), compiler, build }))
            }
            None if sanitize => Err("--sanitize needs a source file, not a command".into()),
            None => {
                let program = find_program(path)?;
                Ok(Ok(Submission::Command { program, arguments: arguments[1..].to_vec() }))
            }
        }
    }

    /// `path` is a source file or a program, and is never looked for on PATH.
    pub fn from_file(path: &Path, worker_count: usize) -> Result<Result<Self, CompilationError>> {
        let is_source = Language::from_path(path).is_some();
        let path = if is_source { path.into() } else { Path::new(".").join(path) };
        Self::from_arguments(&[path.into()], false, worker_count)
    }

    pub fn get_build(&self) -> Option<&Build> {
        match self {
            Submission::Source { build, .. } => Some(build),
            Submission::Command { .. } => None,
        }
    }

    /// Call this before reporting a failure on the first input, which may be the machine's fault.
    pub fn check_toolchain(&self) -> Result<()> {
        match self {
            Submission::Source { path, compiler, .. } => {
                compile::check_toolchain(compiler).map_err(|cause| format_error("run", path, cause))
            }
            Submission::Command { .. } => Ok(()),
        }
    }

    /// stdin is a file, as on most judges, so nothing blocks if the solution does not read it.
    pub fn run(
        &self,
        input_path: &Path,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<Execution> {
        let stdin =
            File::open(input_path).map_err(|error| format_error("read", input_path, error))?;
        match self {
            Submission::Source { path, build, .. } => build
                .run(stdin.into(), limits, is_cancelled)
                .map_err(|cause| format_error("run", path, cause)),
            Submission::Command { program, arguments } => {
                let mut command = Command::new(program);
                command.args(arguments).stdin(stdin);
                process::run(command, limits, is_cancelled)
                    .map_err(|error| format!("cannot run '{}': {error}", escape_name(program)))
            }
        }
    }
}

/// Returns an absolute path, so that Windows does not search jury's own directory.
pub fn find_program(name: &Path) -> Result<PathBuf> {
    let is_bare = name.file_name() == Some(name.as_os_str());
    let is_executable_name =
        name.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("exe"));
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
    let add_context = |cause: &str| format!("cannot run '{}': {cause}", escape_name(name));
    path::absolute(program.map_err(add_context)?).map_err(|error| add_context(&error.to_string()))
}
