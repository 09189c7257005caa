//! coins: a move takes 2, 3 or 4 coins from one of two piles and adds one coin to the other.
//! A player who cannot move loses. Who wins?
//!
//! Input:  A B, the sizes of the piles.
//! Output: `second`; or `first`, and a winning move as `pile count`.
//! Idea:   a move shifts A - B by 3, 4 or 5, so a position is lost exactly when A - B is
//!         -1, 0 or 1 modulo 8.
//! Cost:   O(1) time and memory.
//! Names:  P-positions of an impartial game; a subtraction game on the difference.
//! Tested: against a full game search on small piles.
//! Proof:  docs/coins.md

mod console;

use console::InputError;

const MAX_COINS: u64 = 1_000_000_000_000_000_000;

const HELP: &str = "\
coins: who wins the game of two piles?

A move takes 2, 3 or 4 coins from either pile and adds one coin to the other.
A player who cannot move loses.

Input:   A B, the sizes of the piles, from 0 to 10^18.
Output:  second; or first, and then a winning move: the pile and the count.
         --explain also lists every winning move.
Example: echo 5 2 | coins    prints first, then 1 2
";

const PROMPTS: &[&str] = &["Sizes of the two piles, such as 5 2: ", "Size of pile 2: "];

type Piles = [u64; 2];

struct Move {
    /// Counted from 1.
    pile: usize,
    count: u64,
    leaves: Piles,
}

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    let piles = console::parse_two_numbers(input, [("A", 0..=MAX_COINS), ("B", 0..=MAX_COINS)])?;
    let moves = solve(piles);
    let answer = match moves.first() {
        Some(Move { pile, count, .. }) => format!("first\n{pile} {count}\n"),
        None => "second\n".to_string(),
    };
    Ok(if explain { answer + &format_explanation(piles, &moves) } else { answer })
}

/// Every winning move, by pile and then by count.
fn solve(piles: Piles) -> Vec<Move> {
    moves(piles).filter(|next| losing_gap(next.leaves).is_some()).collect()
}

fn moves([a, b]: Piles) -> impl Iterator<Item = Move> {
    let first =
        (2..=a.min(4)).map(move |count| Move { pile: 1, count, leaves: [a - count, b + 1] });
    let second =
        (2..=b.min(4)).map(move |count| Move { pile: 2, count, leaves: [a + 1, b - count] });
    first.chain(second)
}

/// A - B modulo 8, as -1, 0 or 1, if the position is lost.
fn losing_gap([a, b]: Piles) -> Option<i64> {
    let gap = (a as i64 - b as i64 + 1).rem_euclid(8) - 1;
    (gap <= 1).then_some(gap)
}

// --explain

fn format_explanation(piles: Piles, moves: &[Move]) -> String {
    if moves.is_empty() {
        return format!("lost: {}\n", why_lost(piles));
    }
    let line = |&Move { pile, count, leaves: [a, b] }| {
        format!("take {count} from pile {pile} -> {a} {b}: {}\n", why_lost([a, b]))
    };
    moves.iter().map(line).collect()
}

fn why_lost(piles: Piles) -> String {
    match losing_gap(piles) {
        Some(gap) if moves(piles).next().is_some() => {
            format!("A - B is {gap} mod 8, so any move has a winning reply")
        }
        _ => "neither pile has 2 coins, so there is no move".to_string(),
    }
}

fn main() -> std::process::ExitCode {
    console::Puzzle { name: "coins", help: HELP, run, prompts: PROMPTS }.main()
}
