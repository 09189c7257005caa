//! The statement's limits and layout for trip.

use std::convert::TryFrom;

pub fn validate_input(input: &str) -> bool {
    check_input(input).is_some()
}

fn check_input(input: &str) -> Option<()> {
    let mut lines = input.strip_suffix('\n')?.split('\n').map(parse_line);
    let [vertex_count, edge_count, known_count] = <[usize; 3]>::try_from(lines.next()??).ok()?;
    check_condition((5..=1001).contains(&vertex_count))?;
    check_condition((2..=vertex_count / 2).contains(&known_count))?;

    let mut is_adjacent = vec![vec![false; vertex_count + 1]; vertex_count + 1];
    let mut components: Vec<usize> = (0..=vertex_count).collect();
    for _ in 0..edge_count {
        let [a, b] = <[usize; 2]>::try_from(lines.next()??).ok()?;
        let (low, high) = (a.min(b), a.max(b));
        check_condition(low < high && high <= vertex_count && !is_adjacent[low][high])?;
        is_adjacent[low][high] = true;
        let (old, new) = (components[a], components[b]);
        if old != new {
            components =
                components.iter().map(|&label| if label == old { new } else { label }).collect();
        }
    }
    check_condition(components[1..].iter().all(|&label| label == components[1]))?;

    let mut known = lines.next()??;
    known.sort_unstable();
    check_condition(known.len() == known_count && known[known_count - 1] <= vertex_count)?;
    check_condition(known.windows(2).all(|pair| pair[0] < pair[1]) && lines.next().is_none())
}

/// Positive integers with no sign or leading zero, separated by single spaces.
fn parse_line(line: &str) -> Option<Vec<usize>> {
    let parse_token = |token: &str| token.parse().ok().filter(|_| !token.starts_with(['0', '+']));
    line.split(' ').map(parse_token).collect()
}

fn check_condition(condition: bool) -> Option<()> {
    condition.then_some(())
}
