//! Not for full marks. Drops each ball into the first basket that fits.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let (mut free_baskets, mut count) = (rows[1].as_str(), 0);
    for ball in rows[0].chars() {
        if let Some((_, rest)) = free_baskets.split_once(ball) {
            free_baskets = rest;
            count += 1;
        }
    }
    println!("{count}");
}
