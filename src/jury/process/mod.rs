//! Runs a command and its descendants within limits, and measures them.

mod capture;
mod execution;
mod interrupt;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

cfg_select! {
    target_os = "linux" => {
        mod linux;
        use linux as session;
        use unix as system;
    }
    unix => {
        mod bsd;
        use bsd as session;
        use unix as system;
    }
    windows => {
        mod job;
        use windows as system;
    }
}

pub use execution::{Execution, Termination, Usage};
pub use interrupt::check_interrupt;

use crate::limits::Limits;
use crate::parallel::IsCancelled;
use interrupt::PENDING_SIGNAL;
use jury::checker::MAX_OUTPUT_BYTES;
use std::io;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use system::{ProcessTree, SAMPLING_INTERVAL};

/// Call this before the first run, while jury has one thread.
pub fn initialize() {
    system::initialize();
}

pub fn exit_if_interrupted() {
    if let signal @ 1.. = PENDING_SIGNAL.load(Ordering::Relaxed) {
        system::exit_with_signal(signal);
    }
}

/// Captures stdout and stderr. Afterwards it kills the command's session on Linux, its job on
/// Windows, and its process group elsewhere.
pub fn run(
    mut command: Command,
    limits: Limits,
    is_cancelled: IsCancelled,
) -> io::Result<Execution> {
    check_interrupt()?;
    let mut tree = ProcessTree::spawn(&mut command)?;
    let mut peak = Usage::default();
    let kill_reason = monitor_tree(&mut tree, &mut peak, limits, is_cancelled);
    let mut execution = tree.kill_and_collect()?;
    execution.usage = execution.usage.max(peak);
    let output_violation =
        (execution.stdout.len() > MAX_OUTPUT_BYTES).then_some(Termination::OutputLimit);
    let violation = kill_reason?.or(output_violation).or(execution.usage.find_violation(limits));
    execution.termination = violation.unwrap_or(execution.termination);
    Ok(execution)
}

/// Returns the reason to kill `tree`, or `None` once its root has exited.
fn monitor_tree(
    tree: &mut ProcessTree,
    peak: &mut Usage,
    limits: Limits,
    is_cancelled: IsCancelled,
) -> io::Result<Option<Termination>> {
    let (mut idle_time, mut cpu_time_before_idle) = (Duration::ZERO, Duration::ZERO);
    loop {
        let interval_start = Instant::now();
        let has_exited = tree.wait_for_exit(SAMPLING_INTERVAL)?;
        check_interrupt()?;
        if has_exited {
            return Ok(None);
        } else if tree.get_stdout_length() > MAX_OUTPUT_BYTES {
            return Ok(Some(Termination::OutputLimit));
        } else if is_cancelled() {
            return Ok(Some(Termination::Cancelled));
        }
        let sample = tree.take_sample()?;
        *peak = peak.max(sample.usage);
        if let violation @ Some(_) = peak.find_violation(limits) {
            return Ok(violation);
        }
        if peak.cpu_time - cpu_time_before_idle >= limits.get_idle_cpu_time() {
            (idle_time, cpu_time_before_idle) = (Duration::ZERO, peak.cpu_time);
        } else if !sample.is_runnable {
            // A far longer interval means that jury itself was suspended.
            idle_time += interval_start.elapsed().min(4 * SAMPLING_INTERVAL);
        }
        if idle_time >= limits.get_idle_timeout() {
            return Ok(Some(Termination::Idle));
        }
    }
}
