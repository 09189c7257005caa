use super::Suite;
use jury::phrope::TASK;
use num_bigint::{BigInt, BigUint};

type Sizes = [BigUint; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
enum LimbBug {
    None,
    NoCarryAtExactlyTheBase,
    NoCarryThroughFullLimbs,
    NoBorrowThroughTwoZeros,
    NoBorrowThroughEqualLimbs,
    NoBorrowThroughFullLimbs,
    BorrowAtZero,
    NoPadding,
    ZeroLimbPaddedTooMuch,
    NinesNotPadded,
    TenthPaddedTooMuch,
    OneLeadingZeroLimbStripped,
}

/// Long arithmetic in limbs of `width` digits in `radix`, least significant first.
struct Limbs {
    radix: u8,
    width: usize,
    bug: LimbBug,
}

impl Limbs {
    fn split_number(&self, number: &BigUint) -> Vec<i128> {
        let digits = number.to_radix_be(self.radix.into());
        let append_digit = |limb, &digit: &u8| limb * i128::from(self.radix) + i128::from(digit);
        digits.rchunks(self.width).map(|chunk| chunk.iter().fold(0, append_digit)).collect()
    }

    fn get_base(&self) -> i128 {
        i128::from(self.radix).pow(self.width as u32)
    }

    fn double_number(&self, limbs: &[i128]) -> Vec<i128> {
        let threshold = self.get_base() + i128::from(self.bug == LimbBug::NoCarryAtExactlyTheBase);
        let (mut product, mut carry) = (Vec::new(), 0);
        for limb in limbs {
            let sum = 2 * limb + carry;
            // A test for overflow by `sum < limb` misses a limb of all ones.
            let is_missed =
                self.bug == LimbBug::NoCarryThroughFullLimbs && sum - self.get_base() == *limb;
            carry = i128::from(sum >= threshold && !is_missed);
            product.push(sum % self.get_base());
        }
        product.extend((carry > 0).then_some(carry));
        product
    }

    fn subtract_numbers(&self, a: &[i128], b: &[i128]) -> Vec<i128> {
        let (mut difference, mut borrow) = (Vec::new(), 0);
        for (&x, &y) in a.iter().zip(b.iter().chain(std::iter::repeat(&0))) {
            let limb = x - y - borrow;
            difference.push(limb.rem_euclid(self.get_base()));
            borrow = i128::from(match self.bug {
                LimbBug::NoBorrowThroughTwoZeros => limb < 0 && x + y > 0,
                LimbBug::NoBorrowThroughEqualLimbs => x < y,
                LimbBug::NoBorrowThroughFullLimbs => limb < 0 && y + borrow < self.get_base(),
                LimbBug::BorrowAtZero => limb <= 0,
                _ => limb < 0,
            });
        }
        while difference.len() > 1 && difference.pop_if(|limb| *limb == 0).is_some() {
            if self.bug == LimbBug::OneLeadingZeroLimbStripped {
                break;
            }
        }
        difference
    }

    fn format_number(&self, limbs: &[i128]) -> String {
        if self.radix == 2 {
            let number =
                limbs.iter().rev().fold(BigInt::ZERO, |number, limb| (number << self.width) + limb);
            return number.to_string();
        }
        let (top, rest) = limbs.split_last().unwrap();
        let tenth = self.get_base() / 10;
        let format_limb = |&limb: &i128| match self.bug {
            LimbBug::NoPadding => limb.to_string(),
            LimbBug::NinesNotPadded if limb == tenth - 1 => limb.to_string(),
            LimbBug::ZeroLimbPaddedTooMuch if limb == 0 => "0".repeat(self.width + 1),
            LimbBug::TenthPaddedTooMuch if limb == tenth => format!("0{limb}"),
            _ => format!("{limb:00$}", self.width),
        };
        top.to_string() + &String::from_iter(rest.iter().rev().map(format_limb))
    }

    fn solve(&self, [a, b]: &Sizes) -> String {
        let (small, large) = (a.min(b), a.max(b));
        let x = if small * 2u8 <= *large {
            self.split_number(small)
        } else if !large.bit(0) {
            self.split_number(&(large / 2u8))
        } else if a != b {
            self.subtract_numbers(&self.split_number(large), &self.split_number(small))
        } else {
            vec![0]
        };
        let [x, y] = [self.format_number(&x), self.format_number(&self.double_number(&x))];
        if a <= b { format!("{x} {y}") } else { format!("{y} {x}") }
    }
}

/// `round` is applied to each size, and to each doubled value.
fn solve_rounded(sizes: &Sizes, round: impl Fn(BigInt) -> BigInt) -> String {
    let [a, b] = sizes.clone().map(|size| round(size.into()));
    let (small, large) = (a.clone().min(b.clone()), a.clone().max(b.clone()));
    let x = if round(&small * 2) <= large {
        small
    } else if !large.bit(0) {
        large / 2
    } else {
        large - small
    };
    let y = round(&x * 2);
    if a <= b { format!("{x} {y}") } else { format!("{y} {x}") }
}

fn solve(sizes: &Sizes) -> String {
    solve_rounded(sizes, |number| number)
}

fn create_suite() -> Suite<Sizes> {
    let parse = |input: &str| {
        [0, 1].map(|index| input.split_whitespace().nth(index).unwrap().parse().unwrap())
    };
    let suite = Suite::new(&TASK, parse);
    assert!(suite.accepts(solve));
    suite
}

#[test]
fn long_arithmetic_in_limbs() {
    use LimbBug::*;
    let mut suite = create_suite();
    let arithmetic_bugs = [
        NoCarryAtExactlyTheBase,
        NoCarryThroughFullLimbs,
        NoBorrowThroughTwoZeros,
        NoBorrowThroughEqualLimbs,
        NoBorrowThroughFullLimbs,
        BorrowAtZero,
    ];
    let printing_bugs = [
        NoPadding,
        ZeroLimbPaddedTooMuch,
        NinesNotPadded,
        TenthPaddedTooMuch,
        OneLeadingZeroLimbStripped,
    ];
    let all_bugs = [&arithmetic_bugs[..], &printing_bugs].concat();
    for (radix, widths, bugs) in [
        (10, Vec::from_iter(2..=19), &all_bugs[..]),
        (10, vec![25], &printing_bugs[..4]),
        (2, vec![8, 15, 16, 20, 24, 28, 30, 31, 32, 56, 60, 62, 63, 64], &arithmetic_bugs),
    ] {
        for width in widths {
            assert!(suite.accepts(|sizes| Limbs { radix, width, bug: None }.solve(sizes)));
            for &bug in bugs {
                let limbs = Limbs { radix, width, bug };
                suite.try_mutant(format!("{bug:?}, {radix}^{width}"), |sizes| limbs.solve(sizes));
            }
        }
    }
    suite.assert_all_rejected();
}

#[test]
fn fast_paths_in_machine_types() {
    let mut suite = create_suite();
    for (bits, is_signed) in
        [8, 16, 32, 64, 128].into_iter().flat_map(|bits| [(bits, false), (bits, true)])
    {
        let modulus = BigInt::from(1) << bits;
        let offset: BigInt = if is_signed { &modulus / 2 } else { BigInt::ZERO };
        let wrap = |number: BigInt| (number + &offset) % &modulus - &offset;
        let limit = BigUint::try_from(&modulus - &offset).unwrap();
        let next_power = BigUint::from(10u8).pow(limit.to_string().len() as u32);
        for range in [&limit / 2u8..limit.clone(), limit..next_power] {
            suite.try_mutant(format!("{bits} bits, signed: {is_signed}, in {range:?}"), |sizes| {
                let is_fast = range.contains(sizes.iter().max().unwrap());
                if is_fast { solve_rounded(sizes, wrap) } else { solve(sizes) }
            });
        }
    }
    for (bits, digit_count) in [(24, 8), (53, 16), (64, 20)] {
        suite.try_mutant(format!("a mantissa of {bits} bits"), |sizes| {
            let truncate = |number: BigInt| {
                let shift = number.bits().saturating_sub(bits);
                number >> shift << shift
            };
            let is_fast = sizes.iter().all(|size| size.to_string().len() <= digit_count);
            if is_fast { solve_rounded(sizes, truncate) } else { solve(sizes) }
        });
    }
    suite.assert_all_rejected();
}

#[test]
fn equality_by_a_part_or_a_hash() {
    let mut suite = create_suite();
    let mut try_key = |name: &str, get_key: &dyn Fn(&BigUint) -> String| {
        suite.try_mutant(name, |sizes @ [a, b]| {
            let is_close = a.min(b) * 2u8 > *a.max(b) && a.bits() > 150;
            if is_close && a.bit(0) && b.bit(0) && get_key(a) == get_key(b) {
                "0 0".into()
            } else {
                solve(sizes)
            }
        });
    };
    for modulus in [
        1 << 32,
        1 << 64,
        (1 << 61) - 1,
        (1 << 31) - 1,
        1_000_000_007,
        1_000_000_009,
        998_244_353u128,
    ] {
        try_key(&format!("modulo {modulus}"), &|size| (size % modulus).to_string());
    }
    for index in [0, 24, 49] {
        try_key(&format!("without digit {index}"), &|size| {
            size.to_string()
                .char_indices()
                .filter(|entry| entry.0 != index)
                .map(|entry| entry.1)
                .collect()
        });
    }
    try_key("sorted digits", &|size| {
        let mut digits = size.to_radix_le(10);
        digits.sort_unstable();
        format!("{digits:?}")
    });
    suite.assert_all_rejected();
}

#[test]
fn every_last_digit_and_tiny_pair_matters() {
    let mut suite = create_suite();
    for digit in 0..10u8 {
        suite.try_mutant(format!("equal sizes that end in {digit}"), |sizes @ [a, b]| {
            if a == b && a % 10u8 == digit.into() { String::new() } else { solve(sizes) }
        });
    }
    for exponent in 1..=19 {
        let power = BigUint::from(10u8).pow(exponent);
        suite.try_mutant(format!("a table that ends just before {power}"), |sizes @ [a, b]| {
            if *a.max(b) == power { "0 0".into() } else { solve(sizes) }
        });
    }
    // The last of the nine pairs is a sample.
    for pair in (1..=3u8).flat_map(|a| (1..=3u8).map(move |b| [a, b])).take(8) {
        suite.try_mutant(format!("{pair:?}"), |sizes| {
            if *sizes == pair.map(BigUint::from) { String::new() } else { solve(sizes) }
        });
    }
    suite.assert_all_rejected();
}
