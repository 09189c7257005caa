//! Describes a rejection, in a screen or two.

mod excerpt;
mod hint;
mod mismatch;
mod sanitizer;

pub use mismatch::format_mismatch;

use crate::compile::{Build, CompilationError};
use crate::limits::{Limits, MEGABYTE};
use crate::process::Termination;
use crate::verdict::{Failure, TestResult};
use excerpt::{take_both_ends, take_head};
use jury::Task;

const MAX_INPUT_LINES: usize = 20;
const MAX_OUTPUT_LINES: usize = 10;
/// For each of the start and the end of stderr: Java names the cause first, and Python last.
const MAX_STDERR_LINES: usize = 6;
const MAX_COMPILER_LINES: usize = 20;

pub struct Rejection<'a> {
    pub task: &'a Task,
    /// `None` for a command.
    pub build: Option<&'a Build>,
    pub limits: Limits,
    pub sanitize: bool,
    pub test_name: String,
    /// The number of inputs before the failing one.
    pub accepted_count: usize,
    pub failure: Failure,
}

impl Rejection<'_> {
    pub fn is_input_shown_whole(&self) -> bool {
        let input = &self.failure.input;
        take_head(input, MAX_INPUT_LINES).into_iter().eq(input.lines())
    }

    pub fn format_failure_details(&self) -> String {
        let Failure { input, result } = &self.failure;
        let title = match self.is_input_shown_whole() {
            true => "Input".to_string(),
            false => format!("Input ({})", (self.task.format_size)(input)),
        };
        let mut text = format_section(&title, &take_head(input, MAX_INPUT_LINES));
        if result.verdict.is_logic_error() {
            let witness = (self.task.format_witness)(input);
            let stdout = String::from_utf8_lossy(&result.execution.stdout);
            text += &format_section("Right answer", &take_head(&witness, MAX_OUTPUT_LINES));
            text += &format_section("Your output", &take_head(&stdout, MAX_OUTPUT_LINES));
        }
        text += &self.format_stderr();
        let language = self.build.map(|build| build.language);
        let hint = hint::find_hint(&self.failure, language, self.accepted_count, self.sanitize);
        text + &hint.map_or(String::new(), |hint| format!("Hint: {hint}\n"))
    }

    fn format_stderr(&self) -> String {
        let stderr = String::from_utf8_lossy(&self.failure.result.execution.stderr);
        let finding = sanitizer::parse_report(&stderr, self.build.map(|build| &*build.file_name));
        let own_text = finding.as_ref().map_or(&*stderr, |finding| finding.preceding_text).trim();
        let mut text = String::new();
        if !own_text.is_empty() {
            text += &format_section("Your stderr", &take_both_ends(own_text, MAX_STDERR_LINES));
        }
        if let Some(finding) = finding {
            text += &format_section("Sanitizer", &take_head(&finding.excerpt, MAX_OUTPUT_LINES));
        }
        text
    }

    pub fn format_verdict(&self) -> String {
        let TestResult { verdict, execution, mismatch } = &self.failure.result;
        let seconds = self.limits.cpu_time.as_secs_f64();
        let cause = match (execution.termination, mismatch) {
            (Termination::TimeLimit, _) => format!("over {seconds} s of CPU time"),
            (Termination::Idle, _) => {
                format!(
                    "idle, sleeping or waiting, for {} s",
                    self.limits.get_idle_timeout().as_secs_f64()
                )
            }
            (Termination::MemoryLimit, _) => {
                format!("over {} MB", self.limits.memory_bytes / MEGABYTE)
            }
            (Termination::Exited(status), _) if !status.success() => {
                match self.find_source_line() {
                    Some(line_number) => format!("line {line_number}, {status}"),
                    None => status.to_string(),
                }
            }
            (_, mismatch) => mismatch.as_ref().map(format_mismatch).unwrap_or_default(),
        };
        format!("{} on {}: {cause}\n", verdict.get_name(), self.test_name)
    }

    fn find_source_line(&self) -> Option<u32> {
        let stderr = String::from_utf8_lossy(&self.failure.result.execution.stderr);
        sanitizer::find_source_line(&stderr, &self.build.filter(|_| self.sanitize)?.file_name)
    }
}

pub fn format_compilation_error(
    CompilationError { summary, diagnostics }: &CompilationError,
) -> String {
    let lines = take_head(diagnostics.trim(), MAX_COMPILER_LINES);
    format!("{}compilation error: {summary}\n", format_section("Compiler output", &lines))
}

fn format_section(title: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return format!("{title}: nothing\n");
    }
    format!("{title}:\n    {}\n", lines.join("\n    "))
}
