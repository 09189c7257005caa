//! The tests of phrope.
//!
//! Where the smaller size is odd there is just one winning move, so every solution has to do the
//! same arithmetic. Most tests choose the digits of that move's operands or of its result.

use crate::random::Rng;
use crate::task::Generator;
use num_bigint::BigUint;

const MAX_DIGITS: usize = 50;
const ANY: &str = "0123456789";
const NONZERO: &str = "123456789";
const ODD: &str = "13579";
const EVEN: &str = "02468";

/// The smaller size, then the larger.
type Pair = [BigUint; 2];
type Family = (&'static str, fn(&mut Rng) -> Pair);
/// Parts of a number, most significant first: an alphabet, and how many digits are drawn from it.
type Pattern<'a> = &'a [(&'a str, usize)];

pub fn list_for_subtask1() -> Vec<Generator> {
    let tiny = [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (3, 5), (5, 3)];
    let others = [(5, 5), (7, 77), (9, 10), (100, 100), (99, 99), (99, 100), (100, 1)];
    let mut generators = list_relations(2, true);
    for (a, b) in tiny.into_iter().chain(others) {
        generators.push(Generator::new(format!("sizes_{a}_{b}"), move |_| format!("{a} {b}\n")));
    }
    generators
}

pub fn list_for_subtask2() -> Vec<Generator> {
    let mut generators = list_relations(18, false);
    generators.extend(
        [7, 8, 14, 15, 16, 24, 30, 31, 32, 53]
            .map(|exponent| create_near_power(2, exponent, [1, 3])),
    );
    generators.extend([31, 32].map(|exponent| create_near_power(2, exponent, [-1, 1])));
    generators.extend((3..=18).map(|exponent| create_near_power(10, exponent, [-1, 0])));
    generators.extend([
        create_near_power(2, 31, [-1, 0]),
        create_near_power(2, 53, [1, 1]),
        create_near_power(10, 2, [1, 1]),
        create_near_power(10, 9, [-3, -1]),
        create_near_power(10, 9, [-1, 1]),
        create_near_power(10, 18, [0, 0]),
        create_generator("smallest_and_largest", |_| [1u8.into(), compute_power(10, 18)]),
    ]);
    generators
}

pub fn list_for_subtask3() -> Vec<Generator> {
    let mut generators = list_relations(MAX_DIGITS, true);
    generators
        .extend([62, 63, 64, 126, 127, 128].map(|exponent| create_near_power(2, exponent, [1, 3])));
    generators.extend([63, 64, 127, 128].map(|exponent| create_near_power(2, exponent, [-1, 1])));
    generators.extend([63, 64].map(|exponent| create_near_power(2, exponent, [-1, 0])));
    generators.extend([18, 19, 36].map(|exponent| create_near_power(10, exponent, [-1, 1])));
    generators.extend(
        [19, 25, 36, 38, 40, 48, 49].map(|exponent| create_near_power(10, exponent, [-1, 0])),
    );
    generators.extend([
        create_near_power(2, 64, [1, 1]),
        create_near_power(10, 49, [7, 7]),
        create_near_power(10, 50, [-1, -1]),
        create_near_power(10, 50, [-3, -1]),
    ]);
    generators.extend(create_both_orders("short_and_long", |rng| {
        [generate_odd(rng, "789", 9), generate_odd(rng, "1", MAX_DIGITS)]
    }));
    for width in (4..=19).chain([25]) {
        generators.extend(list_limb_tests(width));
    }
    generators.extend(list_binary_limb_tests());
    generators.extend(LONG_FAMILIES.map(|(name, generate)| create_generator(name, generate)));
    generators
}

const LONG_FAMILIES: [Family; 21] = [
    ("smallest_and_largest", |_| [1u8.into(), compute_power(10, MAX_DIGITS) - 1u8]),
    ("one_more_digit", |rng| [49, 50].map(|length| generate_number(rng, &[("7", length)]))),
    ("lengths_differ_by_one", |rng| [generate_odd(rng, "9", 45), generate_odd(rng, "1", 46) - 1u8]),
    ("nines_36", |rng| [compute_power(10, 36) - 1u8, generate_odd(rng, NONZERO, 38)]),
    ("nines_40", |rng| [compute_power(10, 40) - 1u8, generate_odd(rng, "3", 41)]),
    ("five_and_zeros_36", |rng| generate_far(rng, &[(NONZERO, 9), ("5", 1), ("0", 34), (ODD, 1)])),
    ("five_and_zeros_40", |rng| generate_far(rng, &[(NONZERO, 5), ("5", 1), ("0", 38), (ODD, 1)])),
    ("zero_and_nines_25", |rng| generate_far(rng, &[(NONZERO, 20), ("0", 1), ("9", 24)])),
    ("four_and_nines", |rng| generate_far(rng, &[(NONZERO, 4), ("04", 2), ("9", 42), ("579", 1)])),
    ("zeros_in_both", |rng| generate_common_middle(rng, "0")),
    ("nines_in_both", |rng| generate_common_middle(rng, "9")),
    ("common_middle", |rng| generate_common_middle(rng, ANY)),
    ("nines_and_zeros", |rng| {
        let small = generate_number(rng, &[("5", 1), (ANY, 4), ("9", 45)]);
        [small, generate_number(rng, &[("78", 1), (ANY, 4), ("0", 44), ("1", 1)])]
    }),
    ("even_with_zeros", |rng| {
        let large = generate_number(rng, &[("1", 1), (ODD, 3), ("0", 40), (ANY, 5), (EVEN, 1)]);
        [&large / 4u8 * 2u8 + 3u8, large]
    }),
    ("first_digits_differ", |rng| add_difference(rng, compute_power(10, MAX_DIGITS - 1))),
    ("middle_digits_differ", |rng| add_difference(rng, compute_power(10, MAX_DIGITS / 2))),
    ("two_digits_swapped", |rng| {
        let [head, tail] = [(); 2].map(|()| rng.generate_string(23, ANY));
        ["27", "72"].map(|middle| format!("6{head}{middle}{tail}3").parse().expect("digits"))
    }),
    ("gap_of_2_pow_128", |rng| add_difference(rng, compute_power(2, 128))),
    ("gap_of_primes_1", |rng| {
        let primes = [1_000_000_007u64, 1_000_000_009, 998_244_353, (1 << 31) - 1, 1_000_003];
        add_difference(rng, primes.map(BigUint::from).iter().product::<BigUint>() * 18u8)
    }),
    ("gap_of_primes_2", |rng| {
        let primes = [(1u64 << 61) - 1, 1_000_000_000_000_000_003, 999_999_937];
        add_difference(rng, primes.map(BigUint::from).iter().product::<BigUint>() * 2u8)
    }),
    // Their base-2^32 limbs need a borrow through zeros, and a carry that is exactly the base.
    ("sparse_bits", |_| {
        let small = compute_power(2, 164) + 3u8;
        [small.clone(), small + compute_power(2, 161) + compute_power(2, 127) - 2u8]
    }),
];

/// Each parity of each size, at each ratio that changes the move. `length` is in digits.
fn list_relations(length: usize, has_both_orders: bool) -> Vec<Generator> {
    let mut generators = Vec::new();
    for (ratio, first_digits) in [("close", ["56", "89"]), ("far", ["123", "89"])] {
        for (name, parities) in [
            ("odd_odd", [1u8, 1]),
            ("odd_even", [1, 0]),
            ("even_odd", [0, 1]),
            ("even_even", [0, 0]),
        ] {
            let generate = move |rng: &mut Rng| {
                [0, 1].map(|index| {
                    generate_odd(rng, first_digits[index], length) - 1u8 + parities[index]
                })
            };
            if has_both_orders && parities[0] == 1 {
                generators.extend(create_both_orders(&format!("{ratio}_{name}"), generate));
            } else {
                generators.push(create_generator(&format!("{ratio}_{name}"), generate));
            }
        }
    }
    for (name, offset) in [("under_double", 0u8), ("double", 1), ("over_double", 2)] {
        generators.push(create_generator(name, move |rng| {
            let small = generate_odd(rng, "234", length);
            [small.clone(), small * 2u8 - 1u8 + offset]
        }));
    }
    // The first digit has the other parity.
    for (number, digits) in [(1, ["2468", "35"]), (2, ["3579", "26"]), (3, ["3579", "048"])] {
        generators.push(create_generator(&format!("equal_{number}"), move |rng| {
            let size = generate_number(rng, &[(digits[0], 1), (ANY, length - 2), (digits[1], 1)]);
            [size.clone(), size]
        }));
    }
    generators
}

/// The difference of the sizes, which the move doubles, has these limbs of `width` digits:
/// a zero and then nines, half of the base, a tenth of the base, and zero.
fn list_limb_tests(width: usize) -> Vec<Generator> {
    let limbs = [("0", "9"), ("5", "0"), ("1", "0"), ("0", "0")];
    let limbs_per_test = limbs.len().min((MAX_DIGITS - 2) / width / 2 * 2).max(1);
    let create = |(limbs, number): (&[(&'static str, &'static str)], usize)| {
        let mut pattern = vec![("123", 1)];
        pattern.extend(limbs.iter().flat_map(|&(first, rest)| [(first, 1), (rest, width - 1)]));
        create_generator(&format!("digit_groups_of_{width}_{number}"), move |rng| {
            let difference = generate_number(rng, &pattern);
            add_difference(rng, difference)
        })
    };
    limbs.chunks(limbs_per_test).zip(1..).map(create).collect()
}

/// For limbs of any number of bits.
fn list_binary_limb_tests() -> Vec<Generator> {
    // Subtracting the sizes passes a borrow through the equal bits 2 to 161. The difference has only
    // ones there, so doubling it passes a carry through them.
    let common_bits: [(&str, &str); 3] = [("zero", "0"), ("one", "1"), ("random", "01")];
    let borrows = common_bits.map(|(name, alphabet)| {
        create_generator(&format!("common_{name}_bits"), move |rng| {
            let middle = rng.generate_string(160, alphabet);
            [format!("100{middle}11"), format!("101{middle}01")]
                .map(|bits| BigUint::parse_bytes(bits.as_bytes(), 2).expect("bits"))
        })
    });
    // Where the width divides `exponent`, a limb of the difference is exactly half of the base.
    let carries = [112, 120, 124, 126, 128].map(|exponent| {
        create_generator(&format!("gap_of_two_bits_{exponent}"), move |rng| {
            add_difference(rng, compute_power(2, 161) + compute_power(2, exponent - 1))
        })
    });
    borrows.into_iter().chain(carries).collect()
}

/// The sizes are `base` to the power `exponent`, plus each of `offsets`.
fn create_near_power(base: u8, exponent: usize, offsets: [i8; 2]) -> Generator {
    let suffix = offsets
        .map(|offset| format!("{}{}", if offset < 0 { "minus" } else { "plus" }, offset.abs()));
    create_generator(&format!("near_{base}_pow_{exponent}_{}", suffix.join("_")), move |_| {
        offsets.map(|offset| {
            let (power, distance) = (compute_power(base, exponent), offset.unsigned_abs());
            if offset < 0 { power - distance } else { power + distance }
        })
    })
}

fn create_both_orders(
    name: &str,
    generate: impl Fn(&mut Rng) -> Pair + Copy + Send + Sync + 'static,
) -> [Generator; 2] {
    [("ascending", false), ("descending", true)].map(|(order, is_swapped)| {
        Generator::new(format!("{name}_{order}"), move |rng| {
            format_input(generate(rng), is_swapped)
        })
    })
}

/// The sizes come in a random order.
fn create_generator(
    name: &str,
    generate: impl Fn(&mut Rng) -> Pair + Send + Sync + 'static,
) -> Generator {
    Generator::new(name, move |rng| format_input(generate(rng), rng.bool()))
}

fn format_input([a, b]: Pair, is_swapped: bool) -> String {
    if is_swapped { format!("{b} {a}\n") } else { format!("{a} {b}\n") }
}

/// Two long, odd sizes. `difference` is even, and at most 10^49.
fn add_difference(rng: &mut Rng, difference: BigUint) -> Pair {
    let small = generate_odd(rng, "567", MAX_DIGITS);
    [small.clone(), small + difference]
}

/// The larger size is over twice the smaller, which follows `pattern`.
fn generate_far(rng: &mut Rng, pattern: Pattern) -> Pair {
    [generate_number(rng, pattern), generate_odd(rng, "3456789", MAX_DIGITS)]
}

/// Subtracting them passes a borrow through 46 equal digits.
fn generate_common_middle(rng: &mut Rng, alphabet: &str) -> Pair {
    let middle = rng.generate_string(46, alphabet);
    [("56", "579"), ("89", "13")].map(|(first, last)| {
        let [first, second, last] = [first, ANY, last].map(|digits| rng.generate_string(1, digits));
        format!("{first}{second}{middle}0{last}").parse().expect("digits")
    })
}

fn generate_odd(rng: &mut Rng, first_digits: &str, length: usize) -> BigUint {
    generate_number(rng, &[(first_digits, 1), (ANY, length - 2), (ODD, 1)])
}

fn generate_number(rng: &mut Rng, pattern: Pattern) -> BigUint {
    let parts = pattern.iter().map(|&(alphabet, count)| rng.generate_string(count, alphabet));
    String::from_iter(parts).parse().expect("digits")
}

fn compute_power(base: u8, exponent: usize) -> BigUint {
    BigUint::from(base).pow(exponent as u32)
}

/// Every pair up to 12, every power of ten, and pairs of every length near each change of strategy.
pub fn generate_small_inputs(rng: &mut Rng) -> Vec<String> {
    let mut inputs: Vec<_> = (0..144).map(|n| format!("{} {}\n", n / 12 + 1, n % 12 + 1)).collect();
    inputs.extend(
        (2..MAX_DIGITS).map(|length| format!("{} 1{}\n", "9".repeat(length), "0".repeat(length))),
    );
    for round in 0..272 {
        let length = if round % 3 == 0 { rng.usize(..4) } else { round % 48 };
        let alphabet = rng.choose(&[ANY, ANY, "0000000001", "9999999990", "0459"]);
        let [a, other] = [(); 2].map(|()| {
            let last_digits = rng.choose(&[EVEN, ODD, ODD, ODD]);
            generate_number(rng, &[(NONZERO, 1), (alphabet, length), (last_digits, 1)])
        });
        let b = match rng.usize(..6) {
            0 => &a + rng.usize(..3),
            1 => &a * 2u8 + rng.usize(..5) - 2u8,
            2 => &a + compute_power(10, rng.usize(..length + 2)),
            3 => &a + other / rng.usize(1..1000),
            4 => other / rng.usize(1..1000) + 1u8,
            _ => other,
        };
        inputs.push(format_input([a, b], rng.bool()));
    }
    inputs
}
