//! Wrong and partial solutions to balls.

use crate::mutant::ExpectedVerdict::{Partial, WrongAnswer};
use crate::mutant::{Mutant, include_programs};

const ROW: &str = "vec![0u32; baskets.len() + 1]";
const DIAGONAL: &str = "previous[j] + u32::from(ball == basket)";

include_programs! {
    greedy_match: WrongAnswer,
    subsequence_not_substring: WrongAnswer,
    order_matters: WrongAnswer,
    prefix_overlaps_suffix: WrongAnswer,
    plain_recursion: Partial(20),
    carry_across_words: Partial(20),
}

pub const PATCHES: &[Mutant] = &[
    Mutant::from_patch(
        "basket_filled_twice",
        WrongAnswer,
        "Lets the next ball go into the same basket.",
        &[(DIAGONAL, "previous[j + 1] + u32::from(ball == basket)")],
    ),
    Mutant::from_patch(
        "table_for_100",
        Partial(50),
        "Has room for 100 baskets.",
        &[(ROW, "vec![0u32; 101]")],
    ),
    Mutant::from_patch(
        "table_one_short",
        Partial(50),
        "Has 999 columns, and so none for the empty prefix.",
        &[(ROW, "vec![0u32; 999]")],
    ),
    Mutant::from_patch(
        "counts_in_bytes",
        Partial(50),
        "Keeps the table in bytes.",
        &[(DIAGONAL, "(previous[j] + u32::from(ball == basket)) % 256")],
    ),
];
