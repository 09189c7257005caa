//! Compares a solution's output with the expected ones, token by token.

pub const MAX_OUTPUT_BYTES: usize = 1_000_000;

/// Every right output for one input, ours first, with single spaces between tokens.
#[derive(Clone)]
pub struct Answer(pub Vec<String>);

#[derive(Debug, PartialEq)]
pub enum Mismatch {
    TooLong,
    NotUtf8,
    ByteOrderMark,
    /// `found` has single spaces between its tokens.
    Tokens {
        expected: Vec<String>,
        found: String,
    },
}

impl Answer {
    pub fn from_number(number: impl ToString) -> Self {
        Answer(vec![number.to_string()])
    }

    pub fn check_output(&self, output: &[u8]) -> Result<(), Mismatch> {
        if output.len() > MAX_OUTPUT_BYTES {
            return Err(Mismatch::TooLong);
        }
        let text = str::from_utf8(output).or(Err(Mismatch::NotUtf8))?;
        if text.starts_with('\u{feff}') {
            return Err(Mismatch::ByteOrderMark);
        }
        // The whitespace of C, as on judges.
        let tokens = text.split([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
        let found = tokens.filter(|token| !token.is_empty()).collect::<Vec<_>>().join(" ");
        if self.0.contains(&found) {
            return Ok(());
        }
        Err(Mismatch::Tokens { expected: self.0.clone(), found })
    }
}
