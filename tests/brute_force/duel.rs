//! duel by brute force: play the rules many times and count the survivors.
//! Reads three decimal accuracies and three targets (0 for the air), and prints estimates.

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<f64> = input.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let accuracies = [0, 1, 2].map(|i| numbers[i]);
    let targets = [3, 4, 5].map(|i| (numbers[i] as usize).checked_sub(1));
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let [a, b, c] = estimate_survival(accuracies, &orders.map(|order| (order, targets)), 600_000);
    println!("{a:.3} {b:.3} {c:.3}");
}

/// A firing order, and each duellist's target while all three stand. Duellists count from 0.
pub type Strategy = ([usize; 3], [Option<usize>; 3]);

/// The share of `duel_count` that each duellist survives, cycling through `strategies`.
pub fn estimate_survival(
    accuracies: [f64; 3],
    strategies: &[Strategy],
    duel_count: usize,
) -> [f64; 3] {
    let mut state = 1u64;
    let mut generate_uniform = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state as f64 / u64::MAX as f64
    };
    let mut survival_counts = [0.0; 3];
    for (order, targets) in strategies.iter().cycle().take(duel_count) {
        let mut queue = order.to_vec();
        while queue.len() > 1 {
            let shooter = queue[0];
            let target = if queue.len() == 3 { targets[shooter] } else { Some(queue[1]) };
            queue.rotate_left(1);
            if generate_uniform() < accuracies[shooter] {
                queue.retain(|&duellist| Some(duellist) != target);
            }
        }
        survival_counts[queue[0]] += 1.0;
    }
    survival_counts.map(|count| count / duel_count as f64)
}
