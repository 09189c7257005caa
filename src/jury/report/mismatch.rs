//! Says how an output differs from the expected ones.

use crate::terminal::escape_text;
use jury::checker::Mismatch;

/// Of each output, around the first difference.
const MAX_QUOTE_CHARS: usize = 60;

pub fn format_mismatch(mismatch: &Mismatch) -> String {
    let (expected, found) = match mismatch {
        Mismatch::TooLong => return "the output is longer than 1 MB".into(),
        Mismatch::NotUtf8 => return "the output is not UTF-8 text".into(),
        Mismatch::ByteOrderMark => return "the output starts with a byte-order mark".into(),
        Mismatch::Tokens { expected, found } => (expected, found),
    };
    let count_common =
        |text: &String| text.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let common_length = expected.iter().map(count_common).max().unwrap_or(0);
    // A quote that starts here includes the first difference, with context on both sides.
    let start = common_length.saturating_sub(MAX_QUOTE_CHARS * 2 / 3);
    let quote = |text: &String| {
        let rest: String = text.chars().skip(start).take(MAX_QUOTE_CHARS + 1).collect();
        format!("'{}{}'", if start > 0 { "..." } else { "" }, truncate_text(&rest, MAX_QUOTE_CHARS))
    };
    let candidates =
        expected.iter().filter(|text| start == 0 || count_common(text) == common_length);
    let expected: Vec<String> = candidates.map(quote).collect();
    let found = if found.is_empty() { "nothing".into() } else { quote(found) };
    format!("expected {}, found {found}", expected.join(" or "))
}

fn truncate_text(text: &str, max_length: usize) -> String {
    let prefix: String = text.chars().take(max_length).collect();
    escape_text(&prefix) + if prefix.len() < text.len() { "..." } else { "" }
}
