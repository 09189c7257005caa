//! What a run used, and how it ended.

use crate::limits::Limits;
use std::process::ExitStatus;
use std::time::Duration;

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
pub struct Sample {
    pub usage: Usage,
    /// A thread is running, or waiting for a core.
    pub is_runnable: bool,
}

impl Execution {
    pub fn is_success(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status.success())
    }

    /// stdout, and then stderr.
    pub fn format_output(&self) -> String {
        (String::from_utf8_lossy(&self.stdout) + String::from_utf8_lossy(&self.stderr)).into_owned()
    }
}

impl Usage {
    /// The maximum of each field.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
        }
    }

    pub(super) fn find_violation(self, limits: Limits) -> Option<Termination> {
        if self.memory_bytes > limits.memory_bytes {
            Some(Termination::MemoryLimit)
        } else {
            (self.cpu_time > limits.cpu_time).then_some(Termination::TimeLimit)
        }
    }
}
