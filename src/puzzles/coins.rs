//! coins: a move takes 2, 3 or 4 coins from one of two piles and adds one coin to the other.
//! A player who cannot move loses. Who wins?
//!
//! Input:  A B, the sizes of the piles.
//! Output: `from_second`; or `from_first`, and a winning move as `pile count`.
//! Idea:   a move shifts A - B by 3, 4 or 5, so a position is losing exactly when A - B is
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

const RULES: &str = "\
coins: a game for two players, with two piles of coins.

A move takes 2, 3 or 4 coins from one pile, and adds one coin to the other.
The players move in turn, and one who cannot move loses.

";

const LEGEND: &str = "
The winner: the first player or the second. If it is the first, the next line
is a winning move: the pile, and how many coins to take from it.

";

const PROMPTS: &[&str] = &["Sizes of the two piles, such as 5 2: ", "Size of pile 2: "];

type Piles = [u64; 2];

struct Move {
    /// Counted from 1.
    pile: usize,
    count: u64,
    next_piles: Piles,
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
    list_moves(piles)
        .filter(|candidate| get_losing_residue(candidate.next_piles).is_some())
        .collect()
}

fn list_moves([a, b]: Piles) -> impl Iterator<Item = Move> {
    let from_first =
        (2..=a.min(4)).map(move |count| Move { pile: 1, count, next_piles: [a - count, b + 1] });
    let from_second =
        (2..=b.min(4)).map(move |count| Move { pile: 2, count, next_piles: [a + 1, b - count] });
    from_first.chain(from_second)
}

/// A - B modulo 8, as -1, 0 or 1, if the position is losing.
fn get_losing_residue([a, b]: Piles) -> Option<i64> {
    let residue = (a as i64 - b as i64 + 1).rem_euclid(8) - 1;
    (residue <= 1).then_some(residue)
}

// --explain

fn format_explanation(piles: Piles, moves: &[Move]) -> String {
    if moves.is_empty() {
        return format!("lost: {}\n", describe_losing_position(piles));
    }
    let format_move = |&Move { pile, count, next_piles: [a, b] }| {
        format!("take {count} from pile {pile} -> {a} {b}: {}\n", describe_losing_position([a, b]))
    };
    moves.iter().map(format_move).collect()
}

fn describe_losing_position(piles: Piles) -> String {
    match get_losing_residue(piles) {
        Some(residue) if list_moves(piles).next().is_some() => {
            format!("A - B is {residue} mod 8, so any move has a winning reply")
        }
        _ => "neither pile has 2 coins, so there is no move".to_string(),
    }
}

fn main() -> std::process::ExitCode {
    console::Puzzle {
        name: "coins",
        help: HELP,
        run,
        rules: RULES,
        legend: LEGEND,
        prompts: PROMPTS,
    }
    .main()
}
