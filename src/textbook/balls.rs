//! balls: drop balls, left to right, into baskets of their colour, also left to right.
//! The most that can go in is the length of the longest common subsequence (LCS) of the two rows.
//!
//! Input:  the balls and the baskets, two words over r b g w p y. It must be valid.
//! Output: that length.
//! Idea:   the LCS of two prefixes leaves out the last letter of one, or pairs their last letters.
//! Cost:   O(n * m) time, O(m) memory.
//! Names:  dynamic programming over prefixes, with a rolling array.
//! Tested: against a brute force on all short rows, and on all of jury's tests.
//! Proof:  docs/balls.md

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let rows: Vec<&str> = input.split_ascii_whitespace().collect();
    println!("{}", solve(rows[0].as_bytes(), rows[1].as_bytes()));
}

pub fn solve(balls: &[u8], baskets: &[u8]) -> usize {
    // Entry j is the LCS length of the balls so far and the first j baskets.
    let mut previous = vec![0u32; baskets.len() + 1];
    let mut current = previous.clone();
    for ball in balls {
        for (j, basket) in baskets.iter().enumerate() {
            let diagonal = previous[j] + u32::from(ball == basket);
            current[j + 1] = diagonal.max(previous[j + 1]).max(current[j]);
        }
        std::mem::swap(&mut previous, &mut current);
    }
    previous[baskets.len()] as usize
}
