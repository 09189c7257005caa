//! phrope: a move takes X >= 1 objects from one of two galaxies and 2X from the other.
//! A player who cannot move loses. Find a winning first move.
//! The short solution, src/textbook/phrope.rs, earns full marks. Read that first.
//!
//! Input:  A B, the sizes of the galaxies.
//! Output: what the move takes from A and from B, or 0 0 if there is none.
//! Idea:   galaxies are piles. A position is losing exactly when a pile is empty, or the two are
//!         equal and odd. Once the pile that gives 2X is chosen, at most one X leads there.
//! Cost:   O(1) operations on big numbers.
//! Names:  P-positions of an impartial game; arbitrary-precision arithmetic.
//! Tested: against a full game search on small piles, and the rules on huge ones.
//! Proof:  docs/phrope.md
//!
//! 50 digits exceed u128, so the game is written once, over `Natural`, for two types of number:
//! num-bigint's in a Cargo build, and `Decimal`, at the end, on a judge that has no crates.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::{env, process};

const MAX_DIGITS: usize = 10_000;

const NAME: &str = "phrope";
const HELP: &str = "\
phrope: which first move wins the game of two galaxies?

A move takes X >= 1 objects from either galaxy and 2X from the other. A player
who cannot move loses.

Input:   A B, the sizes of the galaxies: whole numbers of up to 10000 digits.
Output:  what a winning move takes from A and from B, or 0 0 if there is none.
         --explain also lists every winning move.
Example: echo 20 17 | phrope    prints 20 10
";

#[cfg(feature = "bigint")]
pub type DefaultNatural = num_bigint::BigUint;
#[cfg(not(feature = "bigint"))]
pub type DefaultNatural = decimal::Decimal;

/// The operations that the solution needs on a non-negative integer.
pub trait Natural: Clone + Ord + Display {
    /// `digits` are ASCII digits, with no leading zero unless the number is 0.
    fn from_digits(digits: &str) -> Self;
    fn is_zero(&self) -> bool;
    fn is_odd(&self) -> bool;
    fn double(&self) -> Self;
    fn halve(&self) -> Self;
    /// `other` is at most `self`.
    fn subtract(&self, other: &Self) -> Self;
}

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    run_with::<DefaultNatural>(input, explain)
}

pub fn run_with<N: Natural>(input: &str, explain: bool) -> Result<String, InputError> {
    let (a, b) = parse::<N>(input)?;
    let moves = solve(&a, &b);
    let answer = moves.first().map_or("0 0\n".to_string(), |(x, y)| format!("{x} {y}\n"));
    Ok(if explain { answer + &format_explanation(&a, &b, &moves) } else { answer })
}

/// Every winning move, as what it takes from `a` and from `b`, smallest first.
pub fn solve<N: Natural>(a: &N, b: &N) -> Vec<(N, N)> {
    let mut moves = Vec::new();
    moves.extend(find_winning_amount(a, b).map(|x| (x.clone(), x.double())));
    moves.extend(find_winning_amount(b, a).map(|x| (x.double(), x)));
    moves.sort();
    moves
}

/// The X, if there is one, that wins by taking X from `single_pile` and 2X from `double_pile`.
fn find_winning_amount<N: Natural>(single_pile: &N, double_pile: &N) -> Option<N> {
    if single_pile.is_zero() || double_pile.is_zero() {
        None
    } else if single_pile.double() <= *double_pile {
        Some(single_pile.clone()) // Empties `single_pile`.
    } else if !double_pile.is_odd() {
        Some(double_pile.halve()) // Empties `double_pile`.
    } else if double_pile > single_pile {
        Some(double_pile.subtract(single_pile)) // Leaves two equal, odd piles.
    } else {
        None
    }
}

// --explain

fn format_explanation<N: Natural>(a: &N, b: &N, moves: &[(N, N)]) -> String {
    if moves.is_empty() {
        return format!("lost: {}\n", describe_losing_position(a, b));
    }
    let format_move = |(x, y): &(N, N)| {
        let (a, b) = (a.subtract(x), b.subtract(y));
        format!("take {x} {y} -> {a} {b}: {}\n", describe_losing_position(&a, &b))
    };
    moves.iter().map(format_move).collect()
}

fn describe_losing_position<N: Natural>(a: &N, b: &N) -> &'static str {
    if a.is_zero() || b.is_zero() {
        "a galaxy is empty, so there is no move"
    } else {
        "equal and odd, so any move has a winning reply"
    }
}

// Parsing

pub fn parse<N: Natural>(input: &str) -> Result<(N, N), InputError> {
    let mut tokens = input.split_whitespace();
    let sizes = (parse_size("A", tokens.next())?, parse_size("B", tokens.next())?);
    match tokens.next() {
        None => Ok(sizes),
        extra => Err(InputError::mismatch("nothing after B", extra)),
    }
}

fn parse_size<N: Natural>(name: &str, token: Option<&str>) -> Result<N, InputError> {
    let digits = token.map_or("", |token| token.strip_prefix('+').unwrap_or(token));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(InputError::mismatch(&format!("a whole number for {name}"), token));
    }
    let digits = digits.trim_start_matches('0');
    match digits.len() {
        0 => Ok(N::from_digits("0")),
        1..=MAX_DIGITS => Ok(N::from_digits(digits)),
        digit_count => Err(InputError::new(format!(
            "{name}: expected at most {MAX_DIGITS} digits, found {digit_count}"
        ))),
    }
}

// Arguments, input and errors: the same in the three fast solutions, since each is pasted alone.

const SMALL_INPUT_BYTES: usize = 64 << 10;
pub const MAX_INPUT_BYTES: usize = 64 << 20;
const CTRL_Z: u8 = 0x1a;

pub fn main() {
    let output = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => read_and_run(false),
        [flag] if flag == "--explain" => read_and_run(true),
        [flag] if flag == "--help" || flag == "-h" => Ok(HELP.to_string()),
        _ => exit_with(2, &format!("usage: {NAME} < input (options: --explain, --help)")),
    };
    let output = output.unwrap_or_else(|error| exit_with(1, &format!("{NAME}: {}", error.message)));
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            exit_with(1, &format!("{NAME}: cannot write the output: {error}"))
        }
        _ => {}
    }
}

/// Typed input may never reach EOF, so a small input is tried after each read that ends a line.
/// For a file, the first read returns all of it or fills the buffer.
fn read_and_run(explain: bool) -> Result<String, InputError> {
    let read_error = |error| InputError::new(format!("cannot read the input: {error}"));
    let mut input = vec![0; SMALL_INPUT_BYTES];
    let mut length = 0;
    while length < SMALL_INPUT_BYTES {
        if input[..length].ends_with(b"\n") || input[..length].ends_with(b"\r") {
            match run(decode_input(&input[..length])?, explain) {
                Err(error) if error.is_unexpected_eof && !input[..length].contains(&CTRL_Z) => {}
                result => return result,
            }
        }
        match io::stdin().read(&mut input[length..]).map_err(read_error)? {
            0 => return run(decode_input(&input[..length])?, explain),
            count => length += count,
        }
    }
    let read_limit = MAX_INPUT_BYTES + 1 - length;
    io::stdin().take(read_limit as u64).read_to_end(&mut input).map_err(read_error)?;
    run(decode_input(&input)?, explain)
}

/// Strips the byte-order mark and the DOS end-of-file byte that editors add.
pub fn decode_input(input: &[u8]) -> Result<&str, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(InputError::new("expected at most 64 MiB of input, found more".to_string()));
    }
    let text = std::str::from_utf8(input).map_err(|error| {
        let found = format!("the byte {:#04x}", input[error.valid_up_to()]);
        InputError::new(format!("expected UTF-8 text, found {found}; save the file as UTF-8"))
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_end();
    Ok(text.strip_suffix(char::from(CTRL_Z)).unwrap_or(text))
}

#[derive(Debug, PartialEq)]
pub struct InputError {
    pub message: String,
    /// A token is missing, so more input could make it valid.
    is_unexpected_eof: bool,
}

impl InputError {
    fn new(message: String) -> Self {
        InputError { message, is_unexpected_eof: false }
    }

    fn mismatch(expected: &str, token: Option<&str>) -> Self {
        let found = token.map_or("nothing".into(), |token| format!("'{}'", format_token(token)));
        let message = format!("expected {expected}, found {found}");
        InputError { message, is_unexpected_eof: token.is_none() }
    }
}

fn format_token(token: &str) -> String {
    let prefix: String = token.chars().take(40).collect();
    format!("{}{}", prefix.escape_debug(), if prefix.len() < token.len() { "..." } else { "" })
}

fn exit_with(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{message}");
    process::exit(status)
}

// The two types of number

#[cfg(any(test, feature = "bigint"))]
#[rustfmt::skip]
impl Natural for num_bigint::BigUint {
    fn from_digits(digits: &str) -> Self { digits.parse().expect("only digits") }
    fn is_zero(&self) -> bool { num_traits::Zero::is_zero(self) }
    fn is_odd(&self) -> bool { self.bit(0) }
    fn double(&self) -> Self { self << 1 }
    fn halve(&self) -> Self { self >> 1 }
    fn subtract(&self, other: &Self) -> Self { self - other }
}

#[cfg(any(test, not(feature = "bigint")))]
pub mod decimal {
    use std::fmt;

    /// Digits from the most significant, with no leading zero, so 0 has none. With the length
    /// first, the derived order is the order of the numbers.
    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Decimal {
        length: usize,
        digits: Vec<i8>,
    }

    impl Decimal {
        /// `columns` are most significant first, and may lie outside 0..=9.
        fn propagate_carries(columns: impl Iterator<Item = i8>) -> Self {
            let mut digits = vec![0];
            digits.extend(columns);
            let mut carry = 0;
            for digit in digits.iter_mut().rev() {
                let column = *digit + carry;
                carry = i8::from(column > 9) - i8::from(column < 0);
                *digit = column - 10 * carry;
            }
            digits.drain(..digits.iter().take_while(|&&digit| digit == 0).count());
            Decimal { length: digits.len(), digits }
        }
    }

    impl super::Natural for Decimal {
        fn from_digits(digits: &str) -> Self {
            Self::propagate_carries(digits.bytes().map(|byte| (byte - b'0') as i8))
        }

        fn is_zero(&self) -> bool {
            self.length == 0
        }

        fn is_odd(&self) -> bool {
            self.digits.last().unwrap_or(&0) % 2 == 1
        }

        fn double(&self) -> Self {
            Self::propagate_carries(self.digits.iter().map(|digit| 2 * digit))
        }

        fn halve(&self) -> Self {
            // An odd digit passes half of ten to the next one.
            let pairs = [0].iter().chain(&self.digits).zip(&self.digits);
            Self::propagate_carries(pairs.map(|(previous, digit)| previous % 2 * 5 + digit / 2))
        }

        fn subtract(&self, other: &Self) -> Self {
            let padded = (other.length..self.length).map(|_| &0).chain(&other.digits);
            Self::propagate_carries(
                self.digits.iter().zip(padded).map(|(digit, subtrahend)| digit - subtrahend),
            )
        }
    }

    impl fmt::Display for Decimal {
        fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            let text: String =
                self.digits.iter().map(|&digit| char::from(b'0' + digit as u8)).collect();
            formatter.write_str(if text.is_empty() { "0" } else { &text })
        }
    }
}
