//! An exact evaluation of a duel with given targets, shot by shot.

use num_traits::{One, ToPrimitive, Zero};

pub type Fraction = num_rational::Ratio<num_bigint::BigInt>;

pub fn convert_to_f64(fraction: &Fraction) -> f64 {
    fraction.numer().to_f64().unwrap() / fraction.denom().to_f64().unwrap()
}

/// The probability that `duellist` survives when the first of `queue` fires next.
/// Shot by shot through one round, it is `sum + miss_probability * itself`.
pub fn compute_survival_probability(
    duellist: usize,
    accuracies: &[Fraction; 3],
    queue: &[usize],
    targets: [Option<usize>; 3],
) -> Fraction {
    if queue.len() == 1 || !queue.contains(&duellist) {
        return Fraction::from_integer(queue.contains(&duellist).into());
    }
    let (mut sum, mut miss_probability, mut queue) =
        (Fraction::zero(), Fraction::one(), queue.to_vec());
    for _ in 0..queue.len() {
        let shooter = queue[0];
        let target = if queue.len() == 3 { targets[shooter] } else { Some(queue[1]) };
        queue.rotate_left(1);
        if let Some(target) = target {
            let survivors: Vec<_> =
                queue.iter().copied().filter(|&other| other != target).collect();
            sum += &miss_probability
                * &accuracies[shooter]
                * compute_survival_probability(duellist, accuracies, &survivors, targets);
            miss_probability *= Fraction::one() - &accuracies[shooter];
        }
    }
    sum / (Fraction::one() - miss_probability)
}
