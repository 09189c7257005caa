//! Builds one source file, alone in a temporary directory.

mod java;
mod language;

pub use language::Language;

use crate::Result;
use crate::limits::Limits;
use crate::process::{self, Execution, Termination};
use crate::test_file::{create_temporary_directory, read_prefix};
use language::Toolchain;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};
use tempfile::TempDir;

const MAX_SOURCE_BYTES: usize = 16 << 20;
/// The name of the copy and of the executable. No standard module has it.
const FILE_STEM: &str = "solution";
/// The default collector passes the memory limit on a few megabytes of live data.
const JVM_FLAGS: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-Xmx1536m", "-DONLINE_JUDGE=true"];

pub struct Build {
    /// The program and its arguments, valid in any subdirectory of `directory`.
    pub command: Vec<OsString>,
    pub directory: TempDir,
    /// The name of the source in diagnostics.
    pub file_name: String,
}

pub struct CompilationError {
    pub summary: String,
    /// What the compiler printed.
    pub diagnostics: String,
}

struct Compiler {
    program: PathBuf,
    language: Language,
    toolchain: Toolchain,
    directory: TempDir,
    file_name: String,
}

pub fn compile_source(
    path: &Path,
    language: Language,
    sanitize: bool,
) -> Result<Result<Build, CompilationError>> {
    let source = read_source(path)?;
    let toolchain = language.get_toolchain();
    let program = toolchain.compilers.iter().find_map(|name| which::which_global(name).ok());
    let program = program.and_then(|it| std::path::absolute(it).ok()).ok_or_else(|| {
        format!("cannot build {}: {} is not on PATH", path.display(), toolchain.compilers[0])
    })?;
    let java_names = (language == Language::Java).then(|| java::find_names(&source));
    let file_stem = java_names.as_ref().map_or(FILE_STEM, |names| &names.file_stem);
    let file_name = format!("{file_stem}.{}", toolchain.extension);
    let compiler = Compiler {
        program,
        language,
        toolchain,
        directory: create_temporary_directory()?,
        file_name,
    };
    let format_error = |error| format!("cannot build {}: {error}", path.display());
    compiler.write_files(&source).map_err(format_error)?;

    let execution = compiler.try_dialects(sanitize).map_err(format_error)?;
    if !is_success(&execution) {
        compiler.check_installation(sanitize).map_err(format_error)?;
        return Ok(Err(describe_failure(&execution, &source)));
    }
    let Compiler { program, directory, file_name, .. } = compiler;
    let command = if let Some(names) = java_names {
        // A relative class path works whatever characters the temporary directory's name has.
        let arguments = JVM_FLAGS.into_iter().chain(["-cp", "..", &names.main_class]);
        [find_java(&program)?.into()].into_iter().chain(arguments.map(OsString::from)).collect()
    } else if language == Language::Python {
        let interpreter = str::from_utf8(&execution.stdout).map(PathBuf::from).ok();
        let interpreter = interpreter.filter(|it| it.is_file()).unwrap_or(program);
        vec![interpreter.into(), Path::new("..").join(&file_name).into()]
    } else {
        vec![directory.path().join(format!("{FILE_STEM}{EXE_SUFFIX}")).into()]
    };
    Ok(Ok(Build { command, directory, file_name }))
}

fn read_source(path: &Path) -> Result<String> {
    // Opening a named pipe could block for ever.
    if path.exists() && !path.is_file() {
        return Err(format!("cannot read {}: it is not a regular file", path.display()));
    }
    let bytes = read_prefix(path, MAX_SOURCE_BYTES + 1)?;
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(format!("cannot build {}: it is larger than 16 MiB", path.display()));
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    Ok(text.trim_end().strip_suffix('\u{1a}').unwrap_or(text).to_string())
}

impl Compiler {
    fn write_files(&self, source: &str) -> io::Result<()> {
        if self.language == Language::Cpp {
            let header_directory = self.directory.path().join("include/bits");
            fs::create_dir_all(&header_directory)?;
            fs::write(header_directory.join("stdc++.h"), include_str!("stdc++.h"))?;
        }
        fs::write(self.directory.path().join(&self.file_name), source)
    }

    /// The first build that succeeds or passes a limit, or else the first that failed.
    fn try_dialects(&self, sanitize: bool) -> io::Result<Execution> {
        let mut failures = Vec::new();
        for dialect in self.toolchain.dialects {
            let mut command = self.create_command();
            // Libraries must follow the source.
            command.args(*dialect).arg(&self.file_name).args(self.toolchain.flags);
            command.args(self.language.list_linker_flags());
            if sanitize {
                command.args(self.toolchain.sanitizer_flags);
            }
            let execution = process::run(command, Limits::COMPILER, &|| false)?;
            if is_success(&execution) || !matches!(execution.termination, Termination::Exited(_)) {
                return Ok(execution);
            }
            failures.push(execution);
        }
        // An old compiler rejects a new standard's flag without looking at the source.
        let names_source = |it: &Execution| read_diagnostics(it).contains(&self.file_name);
        Ok(failures.swap_remove(failures.iter().position(names_source).unwrap_or(0)))
    }

    /// Distinguishes a compiler that cannot do the job from an error in the source.
    fn check_installation(&self, sanitize: bool) -> io::Result<()> {
        let mut command = self.create_command();
        command.arg(self.toolchain.version_flag);
        let probe = process::run(command, Limits::COMPILER, &|| false)?;
        let name = self.program.display();
        if !is_success(&probe) {
            let diagnostics = read_diagnostics(&probe);
            let cause = diagnostics.lines().next().unwrap_or("it printed nothing");
            return Err(io::Error::other(format!("{name} does not work: {cause}")));
        } else if sanitize && is_success(&self.try_dialects(false)?) {
            return Err(io::Error::other(format!("{name} does not support --sanitize")));
        }
        Ok(())
    }

    fn create_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.directory).stdin(Stdio::null()).env("ONLINE_JUDGE", "1");
        // A compiler that is killed then leaves nothing behind.
        command.env("TMPDIR", self.directory.path());
        command
    }
}

/// Prefers the runtime beside `javac`: an older one may come first on PATH.
fn find_java(javac: &Path) -> Result<PathBuf> {
    let sibling = which::which(javac.with_file_name("java"));
    sibling.or_else(|_| which::which_global("java")).or(Err("java is not on PATH".into()))
}

fn is_success(execution: &Execution) -> bool {
    matches!(execution.termination, Termination::Exited(status) if status.success())
}

fn read_diagnostics(Execution { stdout, stderr, .. }: &Execution) -> String {
    (String::from_utf8_lossy(stdout) + String::from_utf8_lossy(stderr)).into_owned()
}

fn describe_failure(execution: &Execution, source: &str) -> CompilationError {
    let summary = match execution.termination {
        Termination::TimeLimit | Termination::Idle => "the build took over a minute",
        Termination::MemoryLimit => "the compiler used over 4096 MB",
        _ if source.contains('\0') => "the source has NUL bytes, as UTF-16 does; save it as UTF-8",
        _ => "the source does not build",
    };
    CompilationError { summary: summary.to_string(), diagnostics: read_diagnostics(execution) }
}
