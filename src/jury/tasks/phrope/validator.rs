//! The statement's limits and layout for phrope.

pub fn validate_input(input: &str) -> bool {
    let is_size = |size: &str| {
        let is_number = size.bytes().all(|byte| byte.is_ascii_digit()) && !size.starts_with('0');
        is_number && (1..=50).contains(&size.len())
    };
    let sizes = input.strip_suffix('\n').and_then(|line| line.split_once(' '));
    matches!(sizes, Some((a, b)) if is_size(a) && is_size(b))
}
