//! The statement's limits and layout for balls.

pub fn validate_input(input: &str) -> bool {
    let is_row =
        |row: &str| (1..=999).contains(&row.len()) && row.chars().all(|c| "rbgwpy".contains(c));
    let rows = input.strip_suffix('\n').and_then(|lines| lines.split_once('\n'));
    matches!(rows, Some((balls, baskets)) if is_row(balls) && is_row(baskets))
}
