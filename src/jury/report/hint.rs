//! One line on what to look at, where a beginner would be lost.

use crate::compile::Language;
use crate::process::{Execution, Termination};
use crate::verdict::{Failure, TestResult, Verdict};

/// The longest `string` in the default mode of Free Pascal.
const MAX_PASCAL_STRING_LENGTH: usize = 255;
const WINDOWS_ACCESS_VIOLATION: i32 = 0xC000_0005_u32.cast_signed();
const WINDOWS_ILLEGAL_INSTRUCTION: i32 = 0xC000_001D_u32.cast_signed();
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
/// What a shell returns for a child's SIGSEGV.
const SHELL_SEGMENTATION_FAULT: i32 = 139;

/// `accepted_count` is the number of inputs before the failing one.
pub fn find_hint(
    Failure { input, result }: &Failure,
    language: Option<Language>,
    accepted_count: usize,
    sanitize: bool,
) -> Option<String> {
    let TestResult { verdict, execution, mismatch } = result;
    let is_silent = execution.stdout.trim_ascii().is_empty();
    let is_trap = matches!(execution.termination,
        Termination::Exited(status) if status.code() == Some(WINDOWS_ILLEGAL_INSTRUCTION));
    let has_long_token =
        input.split_whitespace().any(|token| token.len() > MAX_PASCAL_STRING_LENGTH);
    match (verdict, find_memory_fault(execution)) {
        (Verdict::WrongAnswer, _) if is_silent && accepted_count == 0 => {
            Some("nothing was printed. Read stdin and write stdout, not files.".into())
        }
        _ if verdict.is_logic_error() && language == Some(Language::Pascal) && has_long_token => {
            Some(
                "a row has over 255 letters. A string may end there, and an ansistring does not."
                    .into(),
            )
        }
        (Verdict::RuntimeError, Some(fault)) => Some(format!(
            "a {fault} usually comes from an index out of bounds, a bad pointer, a missing return \
             or endless recursion. --sanitize may name the line."
        )),
        (Verdict::RuntimeError, _) if sanitize && is_trap => Some(
            "--sanitize found an index out of bounds, an overflow or a missing return. MinGW \
             cannot name the line."
                .into(),
        ),
        (Verdict::RuntimeError, _) if mismatch.is_none() => {
            Some("the output is right, but the exit status is not 0.".into())
        }
        (Verdict::TimeLimitExceeded, _) => Some(format!(
            "{} before this one. --time-limit allows more time, and jury score shows the \
             subtasks that pass.",
            match accepted_count {
                1 => "1 input was right".to_string(),
                count => format!("{count} inputs were right"),
            }
        )),
        _ => None,
    }
}

fn find_memory_fault(Execution { termination, stderr, .. }: &Execution) -> Option<&'static str> {
    let Termination::Exited(status) = termination else { return None };
    let stderr = String::from_utf8_lossy(stderr);
    // Rust, Java and Pascal catch these faults, and report them in their own way.
    let has_message = |messages: &[&str]| messages.iter().any(|message| stderr.contains(message));
    let is_segmentation_fault = cfg_select! {
        unix => matches!(std::os::unix::process::ExitStatusExt::signal(status), Some(libc::SIGSEGV | libc::SIGBUS)),
        _ => false,
    };
    match status.code() {
        Some(WINDOWS_STACK_OVERFLOW) => Some("stack overflow"),
        _ if has_message(&["overflowed its stack", "StackOverflowError", "Runtime error 202"]) => {
            Some("stack overflow")
        }
        Some(WINDOWS_ACCESS_VIOLATION) => Some("segmentation fault (access violation)"),
        Some(SHELL_SEGMENTATION_FAULT) => Some("segmentation fault"),
        _ => (is_segmentation_fault || has_message(&["Runtime error 216"]))
            .then_some("segmentation fault"),
    }
}
