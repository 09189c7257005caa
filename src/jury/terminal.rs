//! Writes to stdout and stderr, and makes untrusted text safe to show there.

use crate::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::ffi::OsStr;
use std::io::{self, Write};

const MAX_LINE_CHARS: usize = 200;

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
    let mut escaped = String::new();
    for character in text.chars() {
        // The soft hyphen, zero-width characters, and those that set the direction of text.
        let is_invisible = matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{feff}'
                | '\u{200b}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
        );
        if is_invisible || character.is_control() || character.is_whitespace() {
            escaped.extend(character.escape_debug());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// As `escape_text`, for a file name or a path. Two that differ give different results.
pub fn escape_name(name: impl AsRef<OsStr>) -> String {
    // On Windows a backslash is the separator, and no name can hold one.
    let backslash = if cfg!(windows) { "\\" } else { "\\\\" };
    let mut escaped = String::new();
    for chunk in name.as_ref().as_encoded_bytes().utf8_chunks() {
        escaped += &escape_text(&chunk.valid().replace('\\', backslash));
        escaped += &chunk.invalid().escape_ascii().to_string();
    }
    escaped
}

/// Escapes a line of a program's output. A long one keeps both ends, since a stack frame or a
/// linker's message ends with what matters.
pub fn format_line(line: &str) -> String {
    let characters: Vec<char> = escape_text(&line.replace('\t', "    ")).chars().collect();
    if characters.len() <= MAX_LINE_CHARS {
        return String::from_iter(characters);
    }
    let head = &characters[..MAX_LINE_CHARS * 2 / 3];
    let tail = &characters[characters.len() - MAX_LINE_CHARS / 3..];
    format!("{} ... {}", String::from_iter(head), String::from_iter(tail))
}
