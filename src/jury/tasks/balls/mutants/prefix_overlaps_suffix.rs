//! Not for full marks. Trims the common prefix and suffix, although they may share letters.

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let (balls, baskets) = (rows[0].as_bytes(), rows[1].as_bytes());
    let prefix = balls.iter().zip(baskets).take_while(|(a, b)| a == b).count();
    let suffix = balls.iter().rev().zip(baskets.iter().rev()).take_while(|(a, b)| a == b).count();
    let mut table = vec![vec![0; baskets.len() + 1]; balls.len() + 1];
    for i in prefix..balls.len() - suffix {
        for j in prefix..baskets.len() - suffix {
            let diagonal = table[i][j] + usize::from(balls[i] == baskets[j]);
            table[i + 1][j + 1] = diagonal.max(table[i][j + 1]).max(table[i + 1][j]);
        }
    }
    println!("{}", prefix + table[balls.len() - suffix][baskets.len() - suffix] + suffix);
}
