//! exnim by brute force: search the whole game, and print the side that wins.
//! Exponential time, so only for small boards. Expects clean input.

use std::collections::HashMap;
use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let size: Vec<usize> = input.split_whitespace().map(|side| side.parse().unwrap()).collect();
    println!("{}", find_winner(size[0], size[1]));
}

pub fn find_winner(rows: usize, columns: usize) -> &'static str {
    if is_winning(vec![(rows, columns)], &mut HashMap::new()) { "A" } else { "B" }
}

/// The sizes of the regions, turned so that the player to move takes a row.
type Position = Vec<(usize, usize)>;

fn is_winning(position: Position, memo: &mut HashMap<Position, bool>) -> bool {
    if let Some(&wins) = memo.get(&position) {
        return wins;
    }
    let wins = position.iter().enumerate().any(|(index, &(rows, columns))| {
        (0..rows).any(|row_index| {
            let mut next = position.clone();
            next[index] = (row_index, columns);
            next.push((rows - 1 - row_index, columns));
            next = next.iter().filter(|size| size.0 > 0).map(|&(r, c)| (c, r)).collect();
            next.sort_unstable();
            !is_winning(next, memo)
        })
    });
    memo.insert(position, wins);
    wins
}
