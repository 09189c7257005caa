//! Runs a compiler once: on one text, in one dialect, alone in a temporary directory.

use super::build::Build;
use super::environment::create_command;
use super::java;
use super::language::Language;
use super::toolchain::{Dialect, JVM_FLAGS, get_toolchain, list_linker_flags};
use crate::Result;
use crate::files::{create_temporary_directory, format_error, write_file};
use crate::limits::Limits;
use crate::parallel::IsCancelled;
use crate::process::{self, Execution};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;

/// The name of the copy and of the executable. No standard module has it.
pub const FILE_STEM: &str = "solution";

pub struct Compiler {
    pub(super) language: Language,
    pub(super) program: PathBuf,
    pub(super) sanitize: bool,
}

impl Compiler {
    pub fn find(language: Language, sanitize: bool) -> Result<Self> {
        let names = get_toolchain(language).compilers;
        let program =
            names.iter().find_map(|name| path::absolute(which::which_global(name).ok()?).ok());
        let program = program.ok_or_else(|| format!("{} is not on PATH", names[0]))?;
        Ok(Compiler { language, program, sanitize })
    }

    /// The inner error is the compiler's run, if it built no program.
    pub(super) fn try_build(
        &self,
        source: &str,
        dialect: Dialect,
        is_cancelled: IsCancelled,
    ) -> Result<Result<Build, Execution>> {
        let (language, toolchain) = (self.language, get_toolchain(self.language));
        let java_names = (language == Language::Java).then(|| java::find_names(source));
        let file_stem = java_names.as_ref().map_or(FILE_STEM, |names| &names.file_stem);
        let file_name = format!("{file_stem}.{}", toolchain.extension);
        let directory = create_temporary_directory()?;
        for (name, text) in toolchain.support_files.iter().chain(&[(&*file_name, source)]) {
            let path = directory.path().join(name);
            let parent = path.parent().expect("inside the directory");
            fs::create_dir_all(parent).map_err(|error| format_error("create", parent, error))?;
            write_file(&path, text)?;
        }

        let mut command = create_command(&self.program, directory.path());
        // Libraries must follow the source.
        command.args(dialect).arg(&file_name).args(toolchain.flags);
        command.args(list_linker_flags(language)).stdin(Stdio::null());
        if self.sanitize {
            command.args(toolchain.sanitizer_flags);
        }
        let execution = process::run(command, Limits::COMPILER, is_cancelled)
            .map_err(|error| format_error("run", &self.program, error))?;
        if !execution.is_success() {
            return Ok(Err(execution));
        }

        let executable = directory.path().join(format!("{FILE_STEM}{EXE_SUFFIX}"));
        let command = if let Some(names) = java_names {
            // A relative class path works whatever characters the temporary directory's name has.
            let arguments = JVM_FLAGS.into_iter().chain(["-cp", "..", &names.main_class]);
            [self.find_java()?.into()].into_iter().chain(arguments.map(OsString::from)).collect()
        } else if language == Language::Python {
            let interpreter = str::from_utf8(&execution.stdout).map(Path::new).ok();
            let interpreter = interpreter.filter(|path| path.is_file()).unwrap_or(&self.program);
            vec![interpreter.into(), Path::new("..").join(&file_name).into()]
        } else if executable.is_file() {
            vec![executable.into()]
        } else {
            // A Pascal unit builds, but is no program.
            return Ok(Err(execution));
        };
        Ok(Ok(Build { language, file_name, command, directory }))
    }

    /// Prefers the runtime of the same JDK as `javac`: the one on PATH may be older.
    fn find_java(&self) -> Result<PathBuf> {
        let javac = fs::canonicalize(&self.program).unwrap_or(self.program.clone());
        let sibling = which::which(javac.with_file_name("java"));
        sibling.or_else(|_| which::which_global("java")).or(Err("java is not on PATH".into()))
    }
}
