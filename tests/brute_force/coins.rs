//! coins by brute force: mark every position with fewer coins as won or lost.
//! O((A + B)^2) time, so only for small piles. Expects clean input.

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let piles: Vec<usize> = input.split_whitespace().map(|pile| pile.parse().unwrap()).collect();
    match list_winning_moves(piles[0] + piles[1])[piles[0]][piles[1]].first() {
        Some((pile, count)) => println!("first\n{pile} {count}"),
        None => println!("second"),
    }
}

/// Entry `[a][b]` lists the winning moves as (pile, count), for `a + b` up to `max_coin_count`.
pub fn list_winning_moves(max_coin_count: usize) -> Vec<Vec<Vec<(usize, usize)>>> {
    let mut table = vec![vec![Vec::new(); max_coin_count + 1]; max_coin_count + 1];
    for (a, b) in (0..=max_coin_count).flat_map(|coins| (0..=coins).map(move |a| (a, coins - a))) {
        for count in 2..=a.min(4) {
            if table[a - count][b + 1].is_empty() {
                table[a][b].push((1, count));
            }
        }
        for count in 2..=b.min(4) {
            if table[a + 1][b - count].is_empty() {
                table[a][b].push((2, count));
            }
        }
    }
    table
}
