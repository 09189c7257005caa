//! phrope against a full game search, and its two number types against each other.

#![allow(dead_code)] // Whole programs are included.

#[path = "brute_force/phrope.rs"]
mod brute_force;
#[path = "../src/bin/phrope.rs"]
mod phrope;
mod support;

use jury::random::Rng;
use num_bigint::BigUint;
use phrope::{Natural, decimal::Decimal};
use support::samples::is_winning_phrope_move;

/// What both number types print.
fn run_both(input: &str, explain: bool) -> String {
    let output = phrope::run_with::<BigUint>(input, explain);
    assert_eq!(phrope::run_with::<Decimal>(input, explain), output, "{input}");
    output.unwrap()
}

#[test]
fn all_piles_up_to_150() {
    let describe_position =
        |a, b| if a == 0 || b == 0 { "a galaxy is empty" } else { "equal and odd" };
    for (a, row) in brute_force::list_winning_moves(150, 150).iter().enumerate() {
        for (b, moves) in row.iter().enumerate() {
            let (input, (x, y)) = (format!("{a} {b}"), moves.first().unwrap_or(&(0, 0)));
            assert_eq!(run_both(&input, false), format!("{x} {y}\n"), "{input}");

            let mut expected = vec![format!("{x} {y}")];
            expected.extend(moves.is_empty().then(|| format!("lost: {}", describe_position(a, b))));
            expected.extend(moves.iter().map(|(x, y)| {
                format!("take {x} {y} -> {} {}: {}", a - x, b - y, describe_position(a - x, b - y))
            }));
            let output = run_both(&input, true);
            let lines: Vec<_> =
                output.lines().map(|line| line.split(',').next().unwrap()).collect();
            assert_eq!(lines, expected, "{input}");
        }
    }
}

#[test]
fn the_sample_judge_accepts_just_the_winning_moves() {
    let table = brute_force::list_winning_moves(12, 12);
    let list_pairs = || (0..=12).flat_map(|a| (0..=12).map(move |b| (a, b)));
    for (a, b) in list_pairs() {
        let is_winning =
            |(x, y): &_| is_winning_phrope_move(&format!("{a} {b}"), &format!("{x} {y}"));
        assert_eq!(list_pairs().filter(is_winning).collect::<Vec<_>>(), table[a][b]);
    }
}

/// Runs of 0 and 9 make long carries and borrows.
fn generate_number(rng: &mut Rng) -> BigUint {
    let length = if rng.usize(..100) == 0 { rng.usize(1..9999) } else { rng.usize(1..80) };
    let alphabet = ["0123456789", "0000000001", "9999999990", "45"][rng.usize(..4)];
    rng.generate_string(length, alphabet).parse().unwrap()
}

#[test]
fn large_piles_around_each_change_of_strategy() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let a = generate_number(&mut rng);
        for near in [generate_number(&mut rng), a.clone(), &a * 2u8, &a / 2u8, &a * 3u8 / 2u8] {
            let b = near + rng.usize(..2);
            let input = format!("{a} {b}");
            let output = run_both(&input, true);
            let answer = output.lines().next().unwrap();
            let is_losing = a == BigUint::ZERO || b == BigUint::ZERO || a == b && a.bit(0);
            assert!(
                if is_losing { answer == "0 0" } else { is_winning_phrope_move(&input, answer) },
                "{input}"
            );
        }
    }
}

#[test]
fn decimal_arithmetic_agrees_with_num_bigint() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let (a, b) = (generate_number(&mut rng), generate_number(&mut rng));
        let [x, y] = [&a, &b].map(|number| Decimal::from_digits(&number.to_string()));
        assert_eq!(x.cmp(&y), a.cmp(&b));
        assert_eq!((x.is_zero(), x.is_odd()), (a == BigUint::ZERO, a.bit(0)));
        assert_eq!(x.double().to_string(), (&a * 2u8).to_string());
        assert_eq!(x.halve().to_string(), (&a / 2u8).to_string());
        if a >= b {
            assert_eq!(x.subtract(&y).to_string(), (a - b).to_string());
        }
    }
}

#[test]
fn the_binary_explains() {
    assert!(support::run_with_explain("phrope", "20 17").starts_with("20 10\ntake 20 10 -> 0 7: "));
}
