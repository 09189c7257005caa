//! phrope: a move takes X >= 1 objects from one of two galaxies and 2X from the other.
//! A player who cannot move loses. Find a winning first move.
//!
//! Input:  A B, the sizes of the galaxies, each at least 1. It must be valid.
//! Output: what the move takes from A and from B, or 0 0 if there is none.
//! Idea:   a position is lost exactly when a galaxy is empty, or the two are equal and odd.
//!         So empty a galaxy if possible, and otherwise make the two equal.
//! Cost:   O(digits) time and memory.
//! Names:  P-positions of an impartial game; arbitrary-precision arithmetic in base 10.
//! Tested: against the rules and the P-positions, on all of jury's tests.
//! Proof:  docs/phrope.md

use std::io::Read;

/// Decimal digits, least significant first, with no leading zero. 50 digits exceed `u128`.
type Number = Vec<i32>;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let sizes: Vec<Number> = input.split_whitespace().map(parse_number).collect();
    let [x, y] = solve(&sizes[0], &sizes[1]).unwrap_or([vec![0], vec![0]]);
    println!("{} {}", format_number(&x), format_number(&y));
}

/// What a winning move takes from each argument.
fn solve(small: &Number, large: &Number) -> Option<[Number; 2]> {
    if is_less(large, small) {
        return solve(large, small).map(|[x, y]| [y, x]);
    }
    let x = if !is_less(large, &double_number(small)) {
        small.clone() // Empties `small`.
    } else if large[0] % 2 == 0 {
        halve_number(large) // Empties `large`.
    } else if small != large {
        subtract_numbers(large, small) // Leaves two equal, odd sizes.
    } else {
        return None;
    };
    Some([x.clone(), double_number(&x)])
}

fn is_less(a: &Number, b: &Number) -> bool {
    a.len().cmp(&b.len()).then(a.iter().rev().cmp(b.iter().rev())).is_lt()
}

fn double_number(number: &Number) -> Number {
    let (mut product, mut carry) = (Vec::new(), 0);
    for digit in number {
        let column = 2 * digit + carry;
        product.push(column % 10);
        carry = column / 10;
    }
    product.push(carry);
    strip_leading_zeros(product)
}

fn halve_number(number: &Number) -> Number {
    let (mut quotient, mut remainder) = (number.clone(), 0);
    for digit in quotient.iter_mut().rev() {
        let column = 10 * remainder + *digit;
        *digit = column / 2;
        remainder = column % 2;
    }
    strip_leading_zeros(quotient)
}

/// `b` is at most `a`.
fn subtract_numbers(a: &Number, b: &Number) -> Number {
    let (mut difference, mut borrow) = (Vec::new(), 0);
    for (index, digit) in a.iter().enumerate() {
        let column = digit - b.get(index).unwrap_or(&0) - borrow;
        borrow = i32::from(column < 0);
        difference.push(column + 10 * borrow);
    }
    strip_leading_zeros(difference)
}

fn strip_leading_zeros(mut number: Number) -> Number {
    while number.len() > 1 && number.last() == Some(&0) {
        number.pop();
    }
    number
}

fn parse_number(token: &str) -> Number {
    token.bytes().rev().map(|byte| i32::from(byte - b'0')).collect()
}

fn format_number(number: &Number) -> String {
    number.iter().rev().map(i32::to_string).collect()
}
