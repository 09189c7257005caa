//! Picks the cause and the user's frames out of a sanitizer's report.

/// Each marks the first line of a report: AddressSanitizer's, and then UBSan's.
const CAUSE_MARKERS: [&str; 2] = ["ERROR: AddressSanitizer: ", ": runtime error: "];
const MAX_FRAME_COUNT: usize = 3;

pub struct Finding<'a> {
    /// What the solution wrote to stderr before the report.
    pub preceding_text: &'a str,
    pub excerpt: String,
}

/// `file_name` is that of the user's source, if jury built it.
pub fn parse_report<'a>(stderr: &'a str, file_name: Option<&str>) -> Option<Finding<'a>> {
    let marker_offset = CAUSE_MARKERS.iter().filter_map(|marker| stderr.find(marker)).min()?;
    let start = stderr[..marker_offset].rfind('\n').map_or(0, |offset| offset + 1);
    // Other programs say "runtime error" too, but print no numbered stack frames.
    stderr[start..].find("#0 ")?;
    let mut lines = stderr[start..].lines().map(str::trim);
    let cause = lines.next()?;
    // The rest of the line is addresses.
    let cause = cause.split_once(" on address ").map_or(cause, |(head, _)| head);

    // Later stack traces show where the memory was allocated.
    let is_frame = |line: &&str| line.starts_with('#');
    let frames = lines.skip_while(|line| !is_frame(line)).take_while(is_frame);
    let user_frames = frames.filter(|frame| match file_name {
        Some(file_name) => frame.contains(file_name),
        None => !frame.contains("/usr/") && !frame.contains("sanitizer"),
    });
    let excerpt: Vec<&str> = [cause].into_iter().chain(user_frames.take(MAX_FRAME_COUNT)).collect();
    // AddressSanitizer starts with a banner.
    let preceding_text = stderr[..start].trim_end_matches(['=', '\n']);
    let preceding_text = preceding_text.trim_end_matches("AddressSanitizer:DEADLYSIGNAL");
    Some(Finding { preceding_text, excerpt: excerpt.join("\n") })
}

/// The first line of `file_name` that a stack trace or a panic names.
pub fn find_source_line(stderr: &str, file_name: &str) -> Option<u32> {
    // Pascal writes `line 7 of solution.pas`, and the others `solution.cpp:7`.
    let is_separator = |character: char| !character.is_ascii_digit();
    let digits = match stderr.split_once(&format!(" of {file_name}")) {
        Some((before, _)) => before.rsplit(is_separator).next(),
        None => stderr.split_once(&format!("{file_name}:"))?.1.split(is_separator).next(),
    };
    digits?.parse().ok()
}
