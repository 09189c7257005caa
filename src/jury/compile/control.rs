//! Tells a fault of the machine from a fault of the source, by a program that is known to be right.

use super::compiler::Compiler;
use super::toolchain::{CONTROL_OUTPUT, Dialect, get_toolchain};
use crate::Result;
use crate::files::{create_temporary_directory, write_file};
use crate::limits::Limits;
use crate::process::{Execution, Termination};
use crate::terminal::{escape_name, format_line};
use std::process::Stdio;

/// Of a failed control program's output, for the error message.
const MAX_CAUSE_LINES: usize = 6;
/// A source needs more room than the control program, but far less than this.
const MIN_FREE_BYTES: usize = 16 << 20;

/// Succeeds if the control program works in any dialect.
pub fn check_toolchain(compiler: &Compiler) -> Result<()> {
    // The last standard of C++ is the oldest, and builds in half the time of the first.
    let dialects = get_toolchain(compiler.language).dialects.iter().rev().copied();
    find_working_dialect(compiler, dialects).map(|_| ())
}

/// The index of the first dialect in which the control program works.
pub fn find_working_dialect(
    compiler: &Compiler,
    dialects: impl Iterator<Item = Dialect>,
) -> Result<usize> {
    let mut causes = Vec::new();
    for (index, dialect) in dialects.enumerate() {
        match run_control_program(compiler, dialect)? {
            Ok(()) => return Ok(index),
            Err(cause) => causes.push((dialect, cause)),
        }
    }
    // An old compiler rejects a new dialect's flag, and that hides the real cause.
    let names_flag =
        |(dialect, cause): &(Dialect, String)| dialect.iter().any(|flag| cause.contains(flag));
    let (_, cause) = causes.iter().min_by_key(|failure| names_flag(failure)).expect("a dialect");
    let option = if compiler.sanitize { " with --sanitize" } else { "" };
    Err(format!(
        "{} does not work{option}: a correct program {cause}",
        escape_name(&compiler.program)
    ))
}

/// Compilers report a full disk in many ways, and some do not name it.
pub fn check_free_space() -> Result<()> {
    let directory = create_temporary_directory()?;
    write_file(&directory.path().join("free-space-check"), vec![0; MIN_FREE_BYTES])
}

/// The inner error says how the control program failed.
fn run_control_program(compiler: &Compiler, dialect: Dialect) -> Result<Result<(), String>> {
    let source = get_toolchain(compiler.language).control_source;
    let build = match compiler.try_build(source, dialect, &|| false)? {
        Ok(build) => build,
        Err(execution) => return Ok(Err(format!("does not build: {}", describe_run(&execution)))),
    };
    let execution = build.run(Stdio::null(), Limits::CONTROL_PROGRAM, &|| false);
    let execution =
        execution.map_err(|error| format!("a correct program does not start: {error}"))?;
    if execution.is_success() && execution.stdout.trim_ascii() == CONTROL_OUTPUT.as_bytes() {
        return Ok(Ok(()));
    }
    Ok(Err(format!("does not run as expected: {}", describe_run(&execution))))
}

/// The start of its output, and how it ended, on one line.
fn describe_run(execution: &Execution) -> String {
    let output = execution.format_output();
    let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut parts: Vec<String> = lines.take(MAX_CAUSE_LINES).map(format_line).collect();
    parts.push(match execution.termination {
        Termination::Exited(status) => status.to_string(),
        Termination::MemoryLimit => "stopped at the memory limit".into(),
        Termination::OutputLimit => "stopped at the output limit".into(),
        _ => "stopped at the time limit".into(),
    });
    parts.join("; ")
}
