//! A parallel map, with the same results as a sequential one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Each job may hold a gigabyte.
const MAX_WORKERS: usize = 4;

/// Polled during a job. It returns true once the result is no longer needed.
pub type IsCancelled<'a> = &'a dyn Fn() -> bool;

pub fn count_workers() -> usize {
    thread::available_parallelism().map_or(1, |count| count.get().min(MAX_WORKERS))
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
        results
            .extend(helpers.into_iter().flat_map(|helper| helper.join().expect("no job panics")));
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
