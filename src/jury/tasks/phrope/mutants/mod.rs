//! Wrong and partial solutions to phrope.

use crate::mutant::ExpectedVerdict::{Partial, WrongAnswer};
use crate::mutant::{Mutant, include_programs};

const IS_EVEN: &str = "large[0] % 2 == 0";

include_programs! {
    always_lost: WrongAnswer,
    game_search: Partial(20),
}

pub const PATCHES: &[Mutant] = &[
    Mutant::from_patch(
        "past_u64",
        Partial(60),
        "Reads the sizes as u64, which ends at 20 digits.",
        &[("token.bytes()", "token.parse().unwrap_or(u64::MAX).to_string().bytes()")],
    ),
    Mutant::from_patch(
        "past_u128",
        Partial(60),
        "Reads the sizes as u128, which ends at 39 digits.",
        &[("token.bytes()", "token.parse().unwrap_or(u128::MAX).to_string().bytes()")],
    ),
    Mutant::from_patch(
        "equal_even_piles",
        WrongAnswer,
        "Calls all equal galaxies lost.",
        &[(IS_EVEN, "large[0] % 2 == 0 && small != large")],
    ),
    Mutant::from_patch(
        "level_two_odd_piles",
        WrongAnswer,
        "Tries only to empty a galaxy.",
        &[("small != large", "false")],
    ),
    Mutant::from_patch(
        "only_one_winning_move",
        WrongAnswer,
        "Makes the galaxies equal even at an even size.",
        &[(IS_EVEN, "large[0] % 2 == 0 && small == large")],
    ),
    Mutant::from_patch(
        "larger_first",
        WrongAnswer,
        "Sorts the galaxies, and does not swap the move back.",
        &[(".map(|[x, y]| [y, x])", "")],
    ),
    Mutant::from_patch(
        "long_borrow",
        Partial(20),
        "Does not pass a borrow on through a 0.",
        &[(
            "10 * borrow);",
            "10 * borrow);\n        borrow *= i32::from(*digit != 0 || index == 0);",
        )],
    ),
    Mutant::from_patch(
        "long_carry",
        WrongAnswer,
        "Drops the carry when it doubles.",
        &[("2 * digit + carry", "2 * digit")],
    ),
];
