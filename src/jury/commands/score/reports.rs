//! `--reports`: the class's table, and a text file to hand back to each pupil.

use super::class::Pupil;
use super::scorer::{Outcome, Score, SubtaskResult};
use crate::files::format_error;
use crate::terminal::escape_name;
use crate::{Result, report};
use jury::TASKS;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// For one pupil and task: `None` if nothing was handed in.
pub type TaskResult = Option<Result<Score>>;

/// Creates `directory`, unless it exists and is empty.
pub fn prepare_directory(directory: &Path) -> Result<()> {
    let entries = fs::create_dir_all(directory).and_then(|()| fs::read_dir(directory));
    match entries.map_err(|error| format_error("write to", directory, error))?.next() {
        None => Ok(()),
        Some(_) => Err(format_error("write the reports to", directory, "it is not empty")),
    }
}

/// Never overwrites: on some file systems, two pupils' names may be one file's.
pub fn write_new_file(directory: &Path, name: &OsStr, extension: &str, text: &str) -> Result<()> {
    let path = directory.join(name).with_added_extension(extension);
    let result = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
    result.map_err(|error| format_error("write", &path, error))
}

pub fn format_report(pupil: &Pupil, results: &[TaskResult]) -> String {
    let mut text = format!("{}\n", escape_name(&pupil.name));
    for ((task, source), result) in TASKS.iter().zip(&pupil.sources).zip(results) {
        let heading = match result {
            None => "no file".to_string(),
            Some(Err(_)) => "not judged".to_string(),
            Some(Ok(score)) => format!("{} of 100 points", score.get_total()),
        };
        text += &format!("\n== {}: {heading}\n", task.name);
        if let Ok(Some(path)) = source {
            let relative_path = path.strip_prefix(&pupil.directory).unwrap_or(path);
            text += &format!("File: {}\n", escape_name(relative_path));
        }
        match result {
            None => {}
            Some(Err(message)) => text += &format!("{message}\n"),
            Some(Ok(score)) => {
                for (index, subtask) in task.subtasks.iter().enumerate() {
                    let status = describe_subtask(score.get_subtask_result(index));
                    text +=
                        &format!("Subtask {} ({} points): {status}\n", index + 1, subtask.points);
                }
                match &score.outcome {
                    Outcome::Accepted => {}
                    Outcome::Rejected { report, .. } => text += &format!("\n{report}"),
                    Outcome::CompilationError(error) => {
                        text += &format!("\n{}", report::format_compilation_error(error));
                    }
                }
            }
        }
    }
    text
}

fn describe_subtask(result: SubtaskResult) -> &'static str {
    match result {
        SubtaskResult::Passed(_) => "passed",
        SubtaskResult::Failed(verdict) => verdict.get_name(),
        SubtaskResult::NotRun => "not run",
    }
}
