//! Finds a statement in Rust source by its tokens, whatever its names and its layout.
//!
//! In a pattern, `$name` matches any identifier, and the same one each time.

use std::collections::HashMap;
use std::ops::Range;

type Captures<'a> = HashMap<&'a str, &'a str>;

/// Inserts `code` after the only match of `pattern`. Each `$name` in `code` is what it matched.
pub fn insert_after(source: &str, pattern: &str, code: &str) -> String {
    let (source_tokens, pattern_tokens) = (split_tokens(source), split_tokens(pattern));
    let mut matches = source_tokens.windows(pattern_tokens.len()).filter_map(|window| {
        let texts = window.iter().map(|token| &source[token.clone()]);
        let captures =
            match_tokens(pattern_tokens.iter().map(|token| &pattern[token.clone()]), texts)?;
        Some((window.last()?.end, captures))
    });
    let (end, captures) = matches.next().unwrap_or_else(|| panic!("no match of {pattern}"));
    assert!(matches.next().is_none(), "several matches of {pattern}");
    let mut code = code.to_string();
    for token in split_tokens(&code).into_iter().rev() {
        if let Some(identifier) = captures.get(&code[token.clone()]) {
            code.replace_range(token, identifier);
        }
    }
    format!("{} {code} {}", &source[..end], &source[end..])
}

fn match_tokens<'a>(
    pattern: impl Iterator<Item = &'a str>,
    tokens: impl Iterator<Item = &'a str>,
) -> Option<Captures<'a>> {
    let mut captures = Captures::new();
    for (mut expected, token) in pattern.zip(tokens) {
        if expected.starts_with('$') && token.starts_with(char::is_alphabetic) {
            expected = captures.entry(expected).or_insert(token);
        }
        if expected != token {
            return None;
        }
    }
    Some(captures)
}

/// The byte ranges of the words and the single punctuation characters of ASCII `text`.
fn split_tokens(text: &str) -> Vec<Range<usize>> {
    let is_word_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte);
    let (mut tokens, mut start) = (Vec::new(), 0);
    for chunk in text.as_bytes().chunk_by(|a, b| is_word_byte(a) && is_word_byte(b)) {
        if !chunk[0].is_ascii_whitespace() {
            tokens.push(start..start + chunk.len());
        }
        start += chunk.len();
    }
    tokens
}
