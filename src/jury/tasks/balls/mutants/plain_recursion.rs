//! Not for full marks. Follows the recurrence with no table, in exponential time.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    println!("{}", solve(rows[0].as_bytes(), rows[1].as_bytes()));
}

fn solve(balls: &[u8], baskets: &[u8]) -> usize {
    if balls.is_empty() || baskets.is_empty() {
        0
    } else if balls[0] == baskets[0] {
        1 + solve(&balls[1..], &baskets[1..])
    } else {
        solve(&balls[1..], baskets).max(solve(balls, &baskets[1..]))
    }
}
