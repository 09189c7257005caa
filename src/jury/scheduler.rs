//! Runs jobs in parallel, with the same results as if they ran in order.

use crate::Result;
use crate::limits::Limits;
use crate::process::{IsCancelled, Usage};
use crate::submission::Submission;
use crate::test_file::TestFile;
use crate::verdict::{TestResult, Verdict};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Each run may hold a gigabyte.
const MAX_WORKERS: usize = 4;

pub struct GroupResult {
    /// Of each test before the first failure.
    pub usages: Vec<Usage>,
    pub failure: Option<TestResult>,
}

pub fn count_workers() -> usize {
    thread::available_parallelism().map_or(1, |count| count.get().min(MAX_WORKERS))
}

/// Runs `submission` on `tests` up to the first failure. `on_start` is called before each run.
pub fn run_tests(
    submission: &Submission,
    tests: &[TestFile],
    limits: Limits,
    worker_count: usize,
    on_start: impl Fn(&TestFile) + Sync,
) -> Result<GroupResult> {
    let worker_count = if submission.is_source() { worker_count } else { 1 };
    let (usages, failure) = map_until_error(tests, worker_count, |_, test, is_cancelled| {
        on_start(test);
        match TestResult::judge(submission, test, limits, is_cancelled) {
            Ok(result) if result.verdict == Verdict::Accepted => Ok(result.execution.usage),
            failure_or_error => Err(Box::new(failure_or_error)),
        }
    });
    Ok(GroupResult { usages, failure: failure.map(|boxed| *boxed).transpose()? })
}

/// Returns the values before the first error, in the order of `items`, and that error.
/// A job is cancelled once an earlier one has failed.
pub fn map_until_error<I: Sync, T: Send, E: Send>(
    items: &[I],
    worker_count: usize,
    job: impl Fn(usize, &I, IsCancelled) -> Result<T, E> + Sync,
) -> (Vec<T>, Option<E>) {
    let (next_index, first_error_index) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let run_worker = || {
        let mut results = Vec::new();
        while let index = next_index.fetch_add(1, Relaxed)
            && index < first_error_index.load(Relaxed)
        {
            let result = job(index, &items[index], &|| first_error_index.load(Relaxed) < index);
            if result.is_err() {
                first_error_index.fetch_min(index, Relaxed);
            }
            results.push((index, result));
        }
        results
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..worker_count).map(|_| scope.spawn(run_worker)).collect();
        let mut results = run_worker();
        results.extend(helpers.into_iter().flat_map(|it| it.join().expect("no job panics")));
        results
    });
    results.sort_by_key(|&(index, _)| index);
    let mut values = Vec::new();
    for (_, result) in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) => return (values, Some(error)),
        }
    }
    (values, None)
}
