//! phrope by brute force: mark every smaller position as won or lost.
//! O(A * B * (A + B)) time, so only for small galaxies. Expects clean input.

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let sizes: Vec<usize> = input.split_whitespace().map(|size| size.parse().unwrap()).collect();
    let table = list_winning_moves(sizes[0], sizes[1]);
    let (x, y) = table[sizes[0]][sizes[1]].first().unwrap_or(&(0, 0));
    println!("{x} {y}");
}

/// Entry `[a][b]` lists the winning moves of that position in order; a lost one has none.
pub fn list_winning_moves(max_a: usize, max_b: usize) -> Vec<Vec<Vec<(usize, usize)>>> {
    let mut table = vec![vec![Vec::new(); max_b + 1]; max_a + 1];
    for a in 0..=max_a {
        for b in 0..=max_b {
            for (x, y) in (1..=a).flat_map(|x| [(x, 2 * x), (2 * x, x)]) {
                if x <= a && y <= b && table[a - x][b - y].is_empty() {
                    table[a][b].push((x, y));
                }
            }
            table[a][b].sort_unstable();
        }
    }
    table
}
