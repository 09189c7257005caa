//! Arguments, input, output and errors, for the three puzzles.

#![allow(dead_code)] // Each puzzle uses a part.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

const MAX_INPUT_BYTES: usize = 64 << 20;
pub const BYTE_ORDER_MARK: char = '\u{feff}';
pub const DOS_END_OF_FILE: char = '\u{1a}';

/// Why a program ends early.
pub enum EarlyExit {
    Error(String),
    BrokenPipe,
}

impl EarlyExit {
    pub fn from_write_error(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => EarlyExit::BrokenPipe,
            _ => EarlyExit::Error(format!("cannot write the output: {error}")),
        }
    }
}

impl From<InputError> for EarlyExit {
    fn from(error: InputError) -> Self {
        EarlyExit::Error(error.message)
    }
}

#[derive(Debug, PartialEq)]
pub struct InputError {
    pub message: String,
    /// A token is missing, so more input could make it valid.
    is_unexpected_eof: bool,
}

impl InputError {
    pub fn new(message: String) -> Self {
        InputError { message, is_unexpected_eof: false }
    }

    pub fn mismatch(expected: &str, token: Option<&str>) -> Self {
        let found = token.map_or("nothing".into(), |token| format!("'{}'", format_token(token)));
        let message = format!("expected {expected}, found {found}");
        InputError { message, is_unexpected_eof: token.is_none() }
    }

    pub fn from_utf8_error(bytes: &[u8], error: std::str::Utf8Error) -> Self {
        let found = format!("the byte {:#04x}", bytes[error.valid_up_to()]);
        InputError::new(format!("expected UTF-8 text, found {found}; save the file as UTF-8"))
    }

    pub fn from_io_error(error: io::Error) -> Self {
        InputError::new(format!("cannot read the input: {error}"))
    }

    pub fn add_context(self, context: &str) -> Self {
        InputError { message: format!("{context}: {}", self.message), ..self }
    }
}

/// A program that reads one input and prints one answer.
pub struct Puzzle {
    pub name: &'static str,
    pub help: &'static str,
    /// From the input's text, and whether to explain, to the output.
    pub run: fn(&str, bool) -> Result<String, InputError>,
    /// For an interactive run: shown before the first prompt.
    pub rules: &'static str,
    /// For an interactive run: shown before the output, to say what its lines mean.
    pub legend: &'static str,
    /// For a terminal: one prompt for each token, shown when that token is the next to be read.
    pub prompts: &'static [&'static str],
}

impl Puzzle {
    pub fn main(&self) -> ExitCode {
        run_program(self.name, self.help, |explain| {
            let mut stdin = io::stdin().lock().take(MAX_INPUT_BYTES as u64 + 1);
            let mut input = Vec::new();
            let is_interactive = is_interactive();
            let [rules, legend] = if is_interactive { [self.rules, self.legend] } else { [""; 2] };
            print_output(rules)?;
            if io::stdin().is_terminal() {
                self.read_interactively(&mut stdin, &mut input)?;
            } else {
                stdin.read_to_end(&mut input).map_err(InputError::from_io_error)?;
            }
            let output = (self.run)(decode_input(&input)?, explain || is_interactive)?;
            print_output(&format!("{legend}{output}"))?;
            Ok(ExitCode::SUCCESS)
        })
    }

    /// Prompts until the input is complete or invalid. An empty line declines an optional token.
    fn read_interactively(
        &self,
        stdin: &mut impl BufRead,
        input: &mut Vec<u8>,
    ) -> Result<(), InputError> {
        let mut previous_token_count = 0;
        loop {
            let text = decode_input(input)?;
            let token_count = text.split_whitespace().count();
            let accepts_more = match (self.run)(text, false) {
                Ok(_) => token_count > previous_token_count,
                Err(error) => error.is_unexpected_eof,
            };
            let Some(prompt) = self.prompts.get(token_count).filter(|_| accepts_more) else {
                return Ok(());
            };
            previous_token_count = token_count;
            let _ = io::stderr().write_all(prompt.as_bytes());
            let byte_count = stdin.read_until(b'\n', input).map_err(InputError::from_io_error)?;
            if byte_count == 0 || !input.ends_with(b"\n") {
                // The terminal has echoed no newline after the prompt.
                let _ = io::stderr().write_all(b"\n");
                return Ok(());
            }
        }
    }
}

/// Whether a person both types the input and reads the output.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Reads the arguments, runs `program`, and reports how it ended.
pub fn run_program(
    name: &str,
    help: &str,
    program: impl FnOnce(bool) -> Result<ExitCode, EarlyExit>,
) -> ExitCode {
    let result = match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => program(false),
        [flag] if flag == "--explain" => program(true),
        [flag] if flag == "--help" || flag == "-h" => {
            print_output(help).map(|()| ExitCode::SUCCESS)
        }
        _ => {
            print_error("usage", &format!("{name} < input (options: --explain, --help)"));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(status) => status,
        Err(EarlyExit::BrokenPipe) => ExitCode::SUCCESS,
        Err(EarlyExit::Error(message)) => {
            print_error(name, &message);
            ExitCode::FAILURE
        }
    }
}

fn decode_input(input: &[u8]) -> Result<&str, InputError> {
    check_size(input.len())?;
    let text = str::from_utf8(input).map_err(|error| InputError::from_utf8_error(input, error))?;
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).trim_end();
    Ok(text.strip_suffix(DOS_END_OF_FILE).unwrap_or(text))
}

fn print_output(text: &str) -> Result<(), EarlyExit> {
    io::stdout().write_all(text.as_bytes()).map_err(EarlyExit::from_write_error)
}

/// Unlike `eprintln!`, this does not panic when stderr is full or closed.
pub fn print_error(name: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{name}: {message}\n").as_bytes());
}

pub fn check_size(bytes_read: usize) -> Result<(), InputError> {
    if bytes_read > MAX_INPUT_BYTES {
        return Err(InputError::new("expected at most 64 MiB of input, found more".to_string()));
    }
    Ok(())
}

/// Exactly two whole numbers, each with its name and range.
pub fn parse_two_numbers(
    text: &str,
    [first, second]: [(&str, RangeInclusive<u64>); 2],
) -> Result<[u64; 2], InputError> {
    let mut tokens = text.split_whitespace();
    let numbers = [parse_number(tokens.next(), &first)?, parse_number(tokens.next(), &second)?];
    match tokens.next() {
        None => Ok(numbers),
        extra => Err(InputError::mismatch(&format!("nothing after {}", second.0), extra)),
    }
}

fn parse_number(
    token: Option<&str>,
    (name, range): &(&str, RangeInclusive<u64>),
) -> Result<u64, InputError> {
    let Some(digits) = token.and_then(get_digits) else {
        return Err(InputError::mismatch(&format!("a whole number for {name}"), token));
    };
    digits.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let value = format_token(strip_leading_zeros(digits));
        InputError::new(format!("{name} {value} is outside {}..{}", range.start(), range.end()))
    })
}

/// The digits of a whole number, which may start with `+`.
pub fn get_digits(token: &str) -> Option<&str> {
    let digits = token.strip_prefix('+').unwrap_or(token);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

/// Also strips a `+`. The zero of `0` or `0.5` stays.
pub fn strip_leading_zeros(number: &str) -> &str {
    let mut number = number.strip_prefix('+').unwrap_or(number);
    while let [b'0', b'0'..=b'9', ..] = number.as_bytes() {
        number = &number[1..];
    }
    number
}

fn format_token(token: &str) -> String {
    let prefix: String = token.chars().take(40).collect();
    format!("{}{}", prefix.escape_debug(), if prefix.len() < token.len() { "..." } else { "" })
}
