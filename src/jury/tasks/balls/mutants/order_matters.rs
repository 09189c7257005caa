//! Not for full marks. Counts the letters of each colour, and ignores their order.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let count_pairs = |colour| rows[0].matches(colour).count().min(rows[1].matches(colour).count());
    println!("{}", "rbgwpy".chars().map(count_pairs).sum::<usize>());
}
