//! Runs files on the exported tests, subtask by subtask, up to the first failure.

use crate::compile::{CompilationError, Language};
use crate::files::format_error;
use crate::limits::Limits;
use crate::report::Rejection;
use crate::scheduler::TestGroup;
use crate::submission::Submission;
use crate::terminal::escape_name;
use crate::verdict::{Failure, Verdict};
use crate::{Result, parallel, process};
use indicatif::ProgressBar;
use jury::Task;
use jury::points::Points;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// The cell of a subtask that was skipped, or of a task with no file.
pub const EMPTY_CELL: &str = "-";

pub struct Score {
    /// The points of each subtask before the first failure.
    earned_points: Vec<Points>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Accepted,
    /// `report` is that of `jury test`, without shrinking.
    Rejected {
        verdict: Verdict,
        report: String,
    },
    CompilationError(CompilationError),
}

pub enum SubtaskResult {
    Passed(Points),
    Failed(Verdict),
    NotRun,
}

pub struct Scorer {
    pub time_limit: Option<Duration>,
    pub progress: ProgressBar,
}

impl Score {
    pub fn get_total(&self) -> Points {
        self.earned_points.iter().sum()
    }

    pub fn get_subtask_result(&self, index: usize) -> SubtaskResult {
        match (self.earned_points.get(index), &self.outcome) {
            (Some(&points), _) => SubtaskResult::Passed(points),
            (_, &Outcome::Rejected { verdict, .. }) if index == self.earned_points.len() => {
                SubtaskResult::Failed(verdict)
            }
            _ => SubtaskResult::NotRun,
        }
    }

    pub fn format_subtask(&self, index: usize) -> String {
        match (self.get_subtask_result(index), &self.outcome) {
            (SubtaskResult::Passed(points), _) => points.to_string(),
            (SubtaskResult::Failed(verdict), _) => verdict.get_abbreviation().into(),
            (SubtaskResult::NotRun, Outcome::CompilationError(_)) => "CE".into(),
            (SubtaskResult::NotRun, _) => EMPTY_CELL.into(),
        }
    }
}

impl Scorer {
    /// For each file, its score or why it cannot be judged. The outer error is an interrupt.
    pub fn score_files(&self, task: &Task, paths: &[&Path]) -> Result<Vec<Result<Score>>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        self.progress.set_message(format!("generating the tests of {}", task.name));
        let generate_group = |index| TestGroup::generate(task, &task.list_tests(index));
        let groups: Result<Vec<_>> = (0..task.subtasks.len()).map(generate_group).collect();
        // A worker for each file also overlaps the builds. Spare workers share a file's tests.
        let file_worker_count = parallel::count_workers().min(paths.len());
        let test_worker_count = parallel::count_workers() / file_worker_count;
        let current_directory_lock = Mutex::new(());
        let (scores, interrupt) =
            parallel::map_until_error(paths, file_worker_count, |_, path, _| {
                let _guard =
                    Language::from_path(path).is_none().then(|| current_directory_lock.lock());
                self.progress.set_message(escape_name(path));
                let score = match &groups {
                    Ok(groups) => self.score_file(task, groups, path, test_worker_count),
                    Err(cause) => Err(format_error("judge", path, cause)),
                };
                self.progress.inc(1);
                process::check_interrupt().map(|()| score)
            });
        interrupt.map_or(Ok(scores), |error| Err(error.to_string()))
    }

    fn score_file(
        &self,
        task: &Task,
        groups: &[TestGroup],
        path: &Path,
        worker_count: usize,
    ) -> Result<Score> {
        let mut earned_points = Vec::new();
        let submission = match Submission::from_file(path, worker_count)? {
            Ok(submission) => submission,
            Err(error) => {
                return Ok(Score { earned_points, outcome: Outcome::CompilationError(error) });
            }
        };
        let limits = Limits::new(self.time_limit.unwrap_or(task.time_limit), false);
        let mut accepted_count = 0;
        for (index, (subtask, group)) in task.subtasks.iter().zip(groups).enumerate() {
            let results = group.run(&submission, limits, worker_count, |_| self.progress.tick())?;
            accepted_count += results.usages.len();
            let Some(result) = results.failure else {
                earned_points.push(subtask.points);
                continue;
            };
            if accepted_count == 0 {
                submission.check_toolchain()?;
            }
            let case = task.list_tests(index).swap_remove(results.usages.len());
            let verdict = result.verdict;
            let rejection = Rejection {
                task,
                build: submission.get_build(),
                limits,
                sanitize: false,
                test_name: format!("test {}", case.name),
                accepted_count,
                failure: Failure { input: (case.generate_input)(), result },
            };
            let report = rejection.format_failure_details() + &rejection.format_verdict();
            return Ok(Score { earned_points, outcome: Outcome::Rejected { verdict, report } });
        }
        Ok(Score { earned_points, outcome: Outcome::Accepted })
    }
}
