//! The lines that `jury score` prints on stderr.

use super::scorer::{Outcome, Score};
use crate::Result;
use crate::terminal::escape_name;
use std::path::Path;

/// Only an error changes the exit status.
#[derive(Default)]
pub struct Messages {
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
}

impl Messages {
    pub fn add_result(&mut self, path: &Path, result: &Result<Score>) {
        match result {
            Ok(Score { outcome: Outcome::CompilationError(error), .. }) => {
                let name = escape_name(path);
                self.warnings.push(format!("{name}: compilation error: {}", error.summary));
            }
            Ok(_) => {}
            Err(message) => self.errors.push(message.clone()),
        }
    }
}
