//! Runs test cases, for `jury test` and `jury score`.

use crate::Result;
use crate::files::{create_temporary_directory, write_file};
use crate::limits::Limits;
use crate::parallel::{self, IsCancelled};
use crate::process::{self, Usage};
use crate::submission::Submission;
use crate::verdict::{TestResult, Verdict};
use jury::Task;
use jury::checker::Answer;
use jury::task::TestCase;
use std::path::PathBuf;
use tempfile::TempDir;

/// Keeping inputs on disk keeps jury small while it forks.
pub struct TestFile {
    pub name: String,
    pub input_path: PathBuf,
    answer: Answer,
}

/// The files last as long as this value.
pub struct TestGroup {
    tests: Vec<TestFile>,
    _directory: TempDir,
}

pub struct GroupResult {
    /// Of each test before the first failure.
    pub usages: Vec<Usage>,
    pub failure: Option<TestResult>,
}

impl TestFile {
    pub fn create(task: &Task, name: &str, input: &str, input_path: PathBuf) -> Result<Self> {
        process::check_interrupt().map_err(|error| error.to_string())?;
        write_file(&input_path, input)?;
        Ok(TestFile { name: name.to_string(), input_path, answer: (task.solve)(input.as_bytes())? })
    }

    pub fn run(
        &self,
        submission: &Submission,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> Result<TestResult> {
        let execution = submission.run(&self.input_path, limits, is_cancelled)?;
        Ok(TestResult::classify(execution, &self.answer))
    }
}

impl TestGroup {
    pub fn generate(task: &Task, cases: &[TestCase]) -> Result<Self> {
        let directory = create_temporary_directory()?;
        let (tests, error) =
            parallel::map_until_error(cases, parallel::count_workers(), |index, case, _| {
                let input_path = directory.path().join(format!("{index}.in"));
                TestFile::create(task, &case.name, &(case.generate_input)(), input_path)
            });
        error.map_or(Ok(TestGroup { tests, _directory: directory }), Err)
    }

    /// Runs `submission` up to its first failure. `on_start` is called before each run.
    pub fn run(
        &self,
        submission: &Submission,
        limits: Limits,
        worker_count: usize,
        on_start: impl Fn(&TestFile) + Sync,
    ) -> Result<GroupResult> {
        // A command may keep files of its own in the current directory.
        let worker_count = if submission.get_build().is_some() { worker_count } else { 1 };
        let (usages, failure) =
            parallel::map_until_error(&self.tests, worker_count, |_, test, is_cancelled| {
                on_start(test);
                match test.run(submission, limits, is_cancelled) {
                    Ok(result) if result.verdict == Verdict::Accepted => Ok(result.execution.usage),
                    failure_or_error => Err(Box::new(failure_or_error)),
                }
            });
        Ok(GroupResult { usages, failure: failure.map(|boxed| *boxed).transpose()? })
    }
}
