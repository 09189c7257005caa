//! Runs a command and its descendants within limits, and measures them.

mod capture;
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

use crate::limits::Limits;
use jury::checker::MAX_OUTPUT_BYTES;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};
use system::{ProcessTree, SAMPLING_INTERVAL};

/// The signal that has asked jury to end, or 0. It takes effect after the cleanup.
static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);

/// Polled during a run. It returns true once the result is no longer needed.
pub type IsCancelled<'a> = &'a dyn Fn() -> bool;

pub struct Execution {
    pub termination: Termination,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long.
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    Exited(ExitStatus),
    TimeLimit,
    Idle,
    MemoryLimit,
    OutputLimit,
    Cancelled,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    pub memory_bytes: u64,
}

/// The state of a process tree at one moment.
#[derive(Default)]
struct Sample {
    usage: Usage,
    /// A thread is running, or waiting for a core.
    is_runnable: bool,
}

impl Usage {
    /// The maximum of each field.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
        }
    }

    fn find_violation(self, limits: Limits) -> Option<Termination> {
        if self.memory_bytes > limits.memory_bytes {
            Some(Termination::MemoryLimit)
        } else {
            (self.cpu_time > limits.cpu_time).then_some(Termination::TimeLimit)
        }
    }
}

/// Call this before the first run, while jury has one thread.
pub fn initialize() {
    system::initialize();
}

pub fn check_interrupt() -> io::Result<()> {
    match PENDING_SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}

pub fn exit_if_interrupted() {
    if let signal @ 1.. = PENDING_SIGNAL.load(Ordering::Relaxed) {
        system::exit_with_signal(signal);
    }
}

/// Captures stdout and stderr. No descendant of `command` survives the call.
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
