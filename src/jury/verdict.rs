//! Classifies one run.

use crate::process::{Execution, Termination};
use jury::checker::{Answer, Mismatch};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
}

pub struct TestResult {
    pub verdict: Verdict,
    pub execution: Execution,
    /// `None` if the output is right, whatever the verdict.
    pub mismatch: Option<Mismatch>,
}

/// A result that is not `Accepted`, with its input.
pub struct Failure {
    pub input: String,
    pub result: TestResult,
}

impl TestResult {
    pub fn classify(execution: Execution, answer: &Answer) -> Self {
        let mismatch = answer.check_output(&execution.stdout).err();
        let verdict = match execution.termination {
            Termination::TimeLimit | Termination::Idle | Termination::Cancelled => {
                Verdict::TimeLimitExceeded
            }
            Termination::MemoryLimit => Verdict::MemoryLimitExceeded,
            Termination::OutputLimit => Verdict::WrongAnswer,
            Termination::Exited(status) if !status.success() => Verdict::RuntimeError,
            Termination::Exited(_) if mismatch.is_some() => Verdict::WrongAnswer,
            Termination::Exited(_) => Verdict::Accepted,
        };
        TestResult { verdict, execution, mismatch }
    }
}

impl Verdict {
    pub fn get_name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimitExceeded => "time limit exceeded",
            Verdict::MemoryLimitExceeded => "memory limit exceeded",
            Verdict::RuntimeError => "runtime error",
        }
    }

    pub fn get_abbreviation(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::MemoryLimitExceeded => "MLE",
            Verdict::RuntimeError => "RTE",
        }
    }

    /// Whether the solution's own behaviour ended the run, and not a limit of time or memory.
    pub fn is_logic_error(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::RuntimeError)
    }
}
