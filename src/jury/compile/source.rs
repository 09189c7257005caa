//! Reads a source file, and prepares the text of jury's copy.

use super::language::Language;
use crate::Result;
use crate::files::{format_error, read_prefix};
use std::path::Path;

const MAX_SOURCE_BYTES: usize = 16 << 20;

pub fn read_source(path: &Path, language: Language) -> Result<String> {
    // Opening a named pipe could block for ever.
    if path.exists() && !path.is_file() {
        return Err(format_error("read", path, "it is not a regular file"));
    }
    let bytes = read_prefix(path, MAX_SOURCE_BYTES + 1)?;
    if bytes.len() > MAX_SOURCE_BYTES {
        return Err(format_error("build", path, "it is larger than 16 MiB"));
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let text = text.trim_end().strip_suffix('\u{1a}').unwrap_or(text);
    Ok(if language == Language::Python { disable_coding_line(text) } else { text.to_string() })
}

/// The copy is UTF-8, so a comment in its first two lines must name no other encoding (PEP 263).
/// A line after code is left alone: Python ignores it, and it may be inside a string.
fn disable_coding_line(source: &str) -> String {
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    let is_comment_or_blank =
        |line: &&str| line.split('#').next().is_some_and(|code| code.trim().is_empty());
    let lines = source.split_inclusive('\n');
    let header_count = lines.clone().take(2).take_while(is_comment_or_blank).count();
    "\n".repeat(header_count) + &String::from_iter(lines.skip(header_count))
}
