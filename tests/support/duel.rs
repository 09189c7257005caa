//! An exact evaluation of a duel with given targets, shot by shot.

use num_traits::{One, ToPrimitive, Zero};

pub type Fraction = num_rational::Ratio<num_bigint::BigInt>;

pub fn convert_to_f64(fraction: &Fraction) -> f64 {
    fraction.numer().to_f64().unwrap() / fraction.denom().to_f64().unwrap()
}

/// The chance of `me` when the first of `queue` fires next. Shot by shot through one round, it is
/// `sum + missed * itself`.
pub fn survival(
    me: usize,
    accuracies: &[Fraction; 3],
    queue: &[usize],
    targets: [Option<usize>; 3],
) -> Fraction {
    if queue.len() == 1 || !queue.contains(&me) {
        return Fraction::from_integer(queue.contains(&me).into());
    }
    let (mut sum, mut missed, mut queue) = (Fraction::zero(), Fraction::one(), queue.to_vec());
    for _ in 0..queue.len() {
        let shooter = queue[0];
        let target = if queue.len() == 3 { targets[shooter] } else { Some(queue[1]) };
        queue.rotate_left(1);
        if let Some(target) = target {
            let left: Vec<_> = queue.iter().copied().filter(|&other| other != target).collect();
            sum += &missed * &accuracies[shooter] * survival(me, accuracies, &left, targets);
            missed *= Fraction::one() - &accuracies[shooter];
        }
    }
    sum / (Fraction::one() - missed)
}
