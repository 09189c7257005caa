//! Writes to stdout and stderr, and makes untrusted text safe to show there.

use crate::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Write};

/// A closed pipe does not change the exit status.
pub fn print_output(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "jury: {}", escape_text(message));
}

/// Draws on stderr if that is a terminal, and clears itself when dropped.
pub fn create_progress_bar(length: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}").expect("a valid template");
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Escapes the characters that a terminal would hide or obey, and no others.
pub fn escape_text(text: &str) -> String {
    text.escape_debug().to_string().replace("\\'", "'").replace("\\\"", "\"").replace("\\\\", "\\")
}
