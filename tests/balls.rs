//! balls against the short solution, on both kernels. Every `--explain` witness is checked too.

#[deny(unused_macros)]
#[macro_use]
#[path = "support/no_avx2.rs"]
mod no_avx2;

#[allow(dead_code)] // A whole program.
#[path = "../src/bin/balls.rs"]
mod portable;
mod support;
#[allow(dead_code)] // A whole program.
#[path = "../src/textbook/balls.rs"]
mod textbook;

use jury::balls::rows::{COLOURS, apply_edits, generate_runs};
use jury::random::Rng;
use jury::solutions::balls as native;
use support::testing::sequences::{ADVERSARIAL, SIMILAR};

fn check_rows(balls: &str, baskets: &str) {
    check_against(textbook::solve(balls.as_bytes(), baskets.as_bytes()), balls, baskets);
}

fn check_against(expected: usize, balls: &str, baskets: &str) {
    let input = format!("{balls} {baskets}");
    for output in [native::run(&input, false).unwrap(), portable::run(&input, false).unwrap()] {
        assert_eq!(output, format!("{expected}\n"), "{input}");
    }
    for output in [native::run(&input, true).unwrap(), portable::run(&input, true).unwrap()] {
        check_witness(&output, expected, balls, baskets);
    }
}

fn check_witness(output: &str, expected: usize, balls: &str, baskets: &str) {
    let mut lines = output.lines();
    assert_eq!(lines.next(), Some(expected.to_string().as_str()), "{balls} {baskets}");
    assert_eq!(lines.clone().count(), expected, "{balls} {baskets}");
    let mut previous = (0, 0);
    for line in lines {
        let [ball, basket] = support::extract_numbers(line)[..] else { panic!("{line}") };
        assert!(ball > previous.0 && basket > previous.1, "{line} crosses {previous:?}");
        let colour = &balls[ball - 1..ball];
        assert_eq!(colour, &baskets[basket - 1..basket]);
        assert_eq!(line, format!("ball {ball} -> basket {basket} ({colour})"));
        previous = (ball, basket);
    }
}

/// The rules, with no table: the first ball is skipped, or dropped into any basket that fits.
fn solve_by_brute_force(balls: &[u8], baskets: &[u8]) -> usize {
    let Some((ball, rest)) = balls.split_first() else { return 0 };
    let matching_indices = (0..baskets.len()).filter(|&index| baskets[index] == *ball);
    matching_indices
        .map(|index| 1 + solve_by_brute_force(rest, &baskets[index + 1..]))
        .fold(solve_by_brute_force(rest, baskets), usize::max)
}

#[test]
fn all_short_rows() {
    for (alphabet, max_length) in [("rb", 7), ("gwp", 4), (COLOURS, 2)] {
        let mut all = vec![String::new()];
        for shorter in 0.. {
            if all[shorter].len() == max_length {
                break;
            }
            let row = all[shorter].clone();
            all.extend(alphabet.chars().map(|letter| format!("{row}{letter}")));
        }
        for (balls, baskets) in all[1..].iter().flat_map(|a| all[1..].iter().map(move |b| (a, b))) {
            let expected = solve_by_brute_force(balls.as_bytes(), baskets.as_bytes());
            assert_eq!(textbook::solve(balls.as_bytes(), baskets.as_bytes()), expected);
            check_against(expected, balls, baskets);
        }
    }
}

/// Lanes and blocks are whole words, so this passes their boundaries too.
#[test]
fn lengths_around_every_word_boundary() {
    let mut rng = Rng::with_seed(1);
    for length in (63..2700).step_by(63).flat_map(|boundary| boundary - 1..=boundary + 1) {
        let other = [rng.usize(2..20), rng.usize(2..=length), length][rng.usize(..3)];
        let long = rng.generate_string(length, COLOURS);
        let short = rng.generate_string(other, COLOURS);
        if rng.bool() { check_rows(&long, &short) } else { check_rows(&short, &long) }
    }
}

#[test]
fn long_runs_carry_across_words_lanes_and_blocks() {
    let mut rng = Rng::with_seed(2);
    for max_length in [10, 100, 700, 3000].repeat(10) {
        let [balls, baskets] = [(); 2].map(|()| {
            let length = rng.usize(1..7000);
            generate_runs(&mut rng, length, max_length)
        });
        check_rows(&balls, &baskets);
    }
}

/// The only optimal alignment uses every indel that the band allows, and lies far from the diagonal.
#[test]
fn alignments_along_the_edge_of_the_band() {
    let mut rng = Rng::with_seed(3);
    for shift in [1, 2, 255, 256, 257, 1259, 1260, 1261, 5000] {
        for other_shift in [1, shift, 3000] {
            let common = rng.generate_string(7000, "gwpy");
            let with_prefix = "r".repeat(shift) + &common;
            let with_suffix = common.clone() + &"b".repeat(other_shift);
            check_against(common.len(), &with_prefix, &with_suffix);
            check_against(common.len(), &with_suffix, &with_prefix);
        }
    }
}

/// Too long for the short solution, so rapidfuzz is the oracle.
#[test]
fn long_similar_and_unrelated_rows() {
    let mut rng = Rng::with_seed(4);
    for round in 0..60 {
        let (length, alphabet) = (rng.usize(3000..25_000), [COLOURS, "rb", "rrrrrrrbg"][round % 3]);
        let balls = rng.generate_string(length, alphabet);
        let baskets = match round % 4 {
            0 => apply_edits(&mut rng, &balls, 50, 3),
            1 => apply_edits(&mut rng, &balls, 6, 3000),
            2 => rng.generate_string(length / (1 + round / 4), COLOURS),
            _ => generate_runs(&mut rng, length, 2000),
        };
        check_with_rapidfuzz(&balls, &baskets);
    }
}

fn check_with_rapidfuzz(balls: &str, baskets: &str) {
    let expected = rapidfuzz::distance::lcs_seq::similarity(balls.bytes(), baskets.bytes());
    check_against(expected, balls, baskets);
}

/// The wavefronts meet near the ends, past them, and with every difference in length.
#[test]
fn rows_that_myers_solves() {
    let mut rng = Rng::with_seed(5);
    for round in 0..4000 {
        let (length, alphabet) = (rng.usize(1..200), ["r", "rb", "rrrrrrb", COLOURS][round % 4]);
        let balls = rng.generate_string(length, alphabet);
        let max_length = rng.usize(1..30);
        check_rows(&balls, &apply_edits(&mut rng, &balls, round % 7, max_length));
    }
}

/// With no run of eight equal letters, a wavefront's `max_length` lags as far as it can.
#[test]
fn evenly_spaced_indels() {
    let mut rng = Rng::with_seed(8);
    for run in 1..=9 {
        for indel_count in [2, 3, 10, 41, 200] {
            let runs: Vec<String> =
                (0..=indel_count).map(|_| rng.generate_string(run, "rbgw")).collect();
            check_rows(&runs.join("p"), &runs.concat());
        }
    }
}

/// Long enough for a chain of anchors, with segments that Myers solves and that it does not.
#[test]
fn rows_as_people_compare_them() {
    let mut rng = Rng::with_seed(6);
    for (_, generate) in SIMILAR {
        let [balls, baskets] = generate(&mut rng, 40_000);
        check_with_rapidfuzz(&balls, &baskets);
        // Anchors out of order, and some of them twice.
        check_with_rapidfuzz(&[&balls[30_000..], &balls[..35_000]].concat(), &baskets);
    }
}

/// The table jumps over equal substrings, even far past its window, and rejoins it in mid-block.
#[test]
fn equal_substrings_between_unrelated_ones() {
    let mut rng = Rng::with_seed(7);
    for round in 0..250 {
        let (mut balls, mut baskets) = (String::new(), String::new());
        let period = [1, 7, 500, 4000][round % 4];
        let unit = rng.generate_string(period, COLOURS).repeat(4000 / period);
        for _ in 0..rng.usize(1..4) {
            let equal = &unit[rng.usize(..3000)..];
            for row in [&mut balls, &mut baskets] {
                let length = [2, 300, 2500].map(|max| rng.usize(..max))[rng.usize(..3)];
                let alphabet = ["r", "b", COLOURS][rng.usize(..3)];
                *row += &(rng.generate_string(length, alphabet) + equal);
            }
        }
        let tail = rng.usize(..3000);
        check_with_rapidfuzz(&balls, &(baskets + &rng.generate_string(tail, COLOURS)));
    }
}

/// Rows are checked 256 letters at a time until something else turns up.
#[test]
fn a_capital_or_an_invalid_letter_anywhere_in_a_long_row() {
    for index in [0, 255, 256, 257, 511, 512, 599] {
        let insert_letter =
            |letter| format!("{}{letter}{}", "r".repeat(index), "r".repeat(599 - index));
        let input = format!("{}\u{a0}{}", insert_letter('G'), insert_letter('g'));
        assert_eq!(native::run(&input, false).unwrap(), "600\n");
        for letter in ['q', '2', '\u{12}', 'ж'] {
            let message =
                native::run(&format!("r {}", insert_letter(letter)), false).unwrap_err().message;
            assert!(message.starts_with(&format!("baskets, position {}:", index + 1)), "{message}");
        }
    }
}

#[test]
fn rows_with_misleading_anchors() {
    let mut rng = Rng::with_seed(9);
    for (_, generate) in ADVERSARIAL {
        let [balls, baskets] = generate(&mut rng, 100_000);
        check_with_rapidfuzz(&balls, &baskets);
    }
}

/// The anchors and the diagonal both mislead, so band doubling runs. Block lengths sweep the
/// distance across its first bands: they fail early, fail late, or succeed exactly.
#[test]
fn distances_around_each_doubled_band() {
    let mut rng = Rng::with_seed(10);
    for block_length in [2519, 2520, 2521, 4000, 5040, 5041] {
        let repeat = rng.generate_string(1700, "rbgw").repeat(50);
        let block = rng.generate_string(block_length, "py");
        let expected = repeat.len();
        check_against(expected, &format!("{block}{repeat}"), &format!("{repeat}{block}"));
        check_against(expected, &format!("{repeat}{block}p"), &format!("{block}{repeat}"));
    }
}

#[test]
fn the_binary_explains_in_lower_case() {
    check_witness(
        &support::run_with_explain("balls", "RRBGWGBPP yppgwbpbp"),
        5,
        "rrbgwgbpp",
        "yppgwbpbp",
    );
}
