//! The three tasks as `jury` knows them: statements, subtasks, tests, answers and wrong solutions.
//! The library is internal, and promises nothing to outside callers.
//!
//! The engine that builds and runs solutions is in the binary, so that building one of the six
//! programs does not compile it. It knows no particular task: each describes itself in a [`Task`].

pub mod balls;
pub mod checker;
pub mod mutant;
pub mod phrope;
pub mod points;
pub mod random;
pub mod statement;
pub mod task;
pub mod trip;

/// The fast solutions, from which every expected output comes.
#[clippy::msrv = "1.63"]
#[path = "../../bin"]
pub mod solutions {
    pub mod balls;
    pub mod phrope;
    pub mod trip;
}

/// Whole programs, declared here so that rustfmt and clippy see them.
#[allow(dead_code)]
#[cfg(clippy)]
#[clippy::msrv = "1.63"]
#[path = "../../textbook"]
mod textbook {
    mod balls;
    mod phrope;
    mod trip;
}

pub use task::Task;

pub const TASKS: [&Task; 3] = [&balls::TASK, &phrope::TASK, &trip::TASK];

/// `name` may be in either case.
pub fn find_task(name: &std::ffi::OsStr) -> Option<&'static Task> {
    TASKS.into_iter().find(|task| name.eq_ignore_ascii_case(task.name))
}
