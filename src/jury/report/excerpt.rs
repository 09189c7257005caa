//! Cuts long text to a few lines of the screen.

use crate::terminal::format_line;

/// A line uses up one of its excerpt's lines for each this many characters.
const SCREEN_WIDTH: usize = 76;
const CUT_MARK: &str = "...";

/// The first lines of `text`.
pub fn take_head(text: &str, max_line_count: usize) -> Vec<String> {
    let mut lines = text.lines();
    let mut head = take_lines(&mut lines, max_line_count);
    head.extend(lines.next().map(|_| CUT_MARK.to_string()));
    head
}

/// The first and the last lines of `text`, with `max_line_count` for each end.
pub fn take_both_ends(text: &str, max_line_count: usize) -> Vec<String> {
    let mut lines = text.lines();
    let mut head = take_lines(&mut lines, max_line_count);
    let tail = take_lines(&mut lines.by_ref().rev(), max_line_count);
    head.extend(lines.next().map(|_| CUT_MARK.to_string()));
    head.into_iter().chain(tail.into_iter().rev()).collect()
}

fn take_lines<'a>(lines: &mut impl Iterator<Item = &'a str>, max_line_count: usize) -> Vec<String> {
    let (mut taken, mut screen_line_count) = (Vec::new(), 0);
    while screen_line_count < max_line_count
        && let Some(line) = lines.next()
    {
        let line = format_line(line);
        screen_line_count += line.chars().count().div_ceil(SCREEN_WIDTH).max(1);
        taken.push(line);
    }
    taken
}
