//! Not for full marks. Finds the longest common substring.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let mut length = 0;
    for end in 1..=rows[0].len() {
        if rows[1].contains(&rows[0][end - length - 1..end]) {
            length += 1;
        }
    }
    println!("{length}");
}
