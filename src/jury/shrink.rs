//! Shrinks a failing input by delta debugging: remove large ranges, then ever smaller ones.

use crate::Result;
use crate::files::create_temporary_directory;
use crate::limits::Limits;
use crate::scheduler::TestFile;
use crate::submission::Submission;
use crate::verdict::{Failure, TestResult};
use jury::Task;
use jury::task::{Reduction, get_size};
use std::collections::HashSet;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(10);

struct Shrinker<'a> {
    task: &'a Task,
    submission: &'a Submission,
    limits: Limits,
    directory: TempDir,
    deadline: Instant,
    /// Different reductions often give the same input, and a run may be slow to start.
    tried_digests: HashSet<u64>,
    failure: Failure,
}

/// The smallest valid input found that fails with the same verdict and exit status.
pub fn shrink_failure(
    task: &Task,
    submission: &Submission,
    mut limits: Limits,
    failure: Failure,
) -> Result<Failure> {
    // A candidate that loops for ever must not use up the timeout.
    let expected_time = 4 * failure.result.execution.usage.cpu_time + Duration::from_millis(250);
    limits.cpu_time = limits.cpu_time.min(expected_time);
    let (directory, deadline) = (create_temporary_directory()?, Instant::now() + TIMEOUT);
    let tried_digests = HashSet::new();
    let mut shrinker =
        Shrinker { task, submission, limits, directory, deadline, tried_digests, failure };
    loop {
        let previous_input = shrinker.failure.input.clone();
        for &reduction in task.reductions {
            for exponent in (0..=shrinker.failure.input.len().ilog2()).rev() {
                shrinker.apply_reduction(reduction, 1 << exponent)?;
            }
        }
        if shrinker.failure.input == previous_input {
            return Ok(shrinker.failure);
        }
    }
}

impl Shrinker<'_> {
    fn apply_reduction(&mut self, reduction: Reduction, length: usize) -> Result<()> {
        let mut start = 0;
        while Instant::now() < self.deadline
            && let Some(input) = reduction(&self.failure.input, start..start + length)
        {
            if !self.try_candidate(input)? {
                start += length;
            }
        }
        Ok(())
    }

    /// Returns whether `input` has replaced the current failure.
    fn try_candidate(&mut self, input: String) -> Result<bool> {
        if get_size(&input) >= get_size(&self.failure.input)
            || !(self.task.validate_input)(&input)
            || !self.tried_digests.insert(jury::random::compute_digest(input.as_bytes()))
        {
            return Ok(false);
        }
        // Truncating one file again and again would make some file systems flush it.
        let input_path = self.directory.path().join(self.tried_digests.len().to_string());
        let test = TestFile::create(self.task, "", &input, input_path)?;
        let is_cancelled = || Instant::now() >= self.deadline;
        let result = test.run(self.submission, self.limits, &is_cancelled)?;
        let _ = std::fs::remove_file(test.input_path);
        let classify = |result: &TestResult| (result.verdict, result.execution.termination);
        let is_same_failure = classify(&result) == classify(&self.failure.result);
        if is_same_failure {
            self.failure = Failure { input, result };
        }
        Ok(is_same_failure)
    }
}
