//! Not for full marks. Keeps 64 balls to a word of bits, and loses the carry between words.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let mut count = 0;
    for balls in rows[0].as_bytes().chunks(64) {
        let mut bits = u64::MAX;
        for basket in rows[1].bytes() {
            let mask = balls.iter().rfold(0, |mask, &ball| mask << 1 | u64::from(ball == basket));
            bits = bits.wrapping_add(bits & mask) | bits & !mask;
        }
        count += bits.count_zeros();
    }
    println!("{count}");
}
