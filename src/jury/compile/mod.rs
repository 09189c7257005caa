//! Builds one source file, in the first dialect that accepts it.

mod build;
mod compiler;
mod control;
mod environment;
mod java;
mod language;
mod source;
mod toolchain;

pub use build::Build;
pub use compiler::Compiler;
pub use control::check_toolchain;
pub use language::Language;
pub use source::read_source;

use crate::process::{Execution, Termination};
use crate::{Result, parallel};
use toolchain::Dialect;

pub struct CompilationError {
    pub summary: &'static str,
    /// What the compiler printed.
    pub diagnostics: String,
}

/// The outer error is a fault of the machine, and the inner one a fault of the source.
pub fn compile_source(
    compiler: &Compiler,
    source: &str,
    worker_count: usize,
) -> Result<Result<Build, CompilationError>> {
    let dialects = toolchain::list_dialects(compiler.language, source);
    let mut failures = Vec::new();
    // The first dialect nearly always succeeds, so it runs alone.
    for stage in [&dialects[..1], &dialects[1..]] {
        let (stage_failures, final_result) = parallel::map_until_error(
            stage,
            worker_count,
            |_, dialect, is_cancelled| match compiler.try_build(source, dialect, is_cancelled) {
                Ok(Err(run)) if matches!(run.termination, Termination::Exited(_)) => Ok(run),
                final_result => Err(Box::new(final_result)),
            },
        );
        failures.extend(stage_failures);
        match final_result.map(|boxed| *boxed).transpose()? {
            Some(Ok(build)) => return Ok(Ok(build)),
            Some(Err(stopped_run)) => {
                check_toolchain(compiler)?;
                return Ok(Err(describe_failure(&stopped_run, source)));
            }
            None => {}
        }
    }
    control::check_free_space()?;
    let failure = choose_failure(compiler, &dialects, &failures)?;
    Ok(Err(describe_failure(failure, source)))
}

/// The failure in the first dialect that works on this machine.
fn choose_failure<'a>(
    compiler: &Compiler,
    dialects: &[Dialect],
    failures: &'a [Execution],
) -> Result<&'a Execution> {
    // If the first message is about the source, the compiler took the flags and the headers. So a
    // quicker dialect will do for the control program.
    if failures[0].format_output().starts_with(compiler::FILE_STEM) {
        return check_toolchain(compiler).map(|()| &failures[0]);
    }
    Ok(&failures[control::find_working_dialect(compiler, dialects.iter().copied())?])
}

fn describe_failure(execution: &Execution, source: &str) -> CompilationError {
    let summary = match execution.termination {
        Termination::TimeLimit | Termination::Idle => "the build took over a minute",
        Termination::MemoryLimit => "the compiler used over 4096 MB",
        _ if source.contains('\0') => "the source has NUL bytes, as UTF-16 does; save it as UTF-8",
        _ if execution.is_success() => "the source has no main program",
        _ => "the source does not build",
    };
    CompilationError { summary, diagnostics: execution.format_output() }
}
