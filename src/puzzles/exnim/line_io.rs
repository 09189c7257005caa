//! Buffered line input and output. It flushes before a read can block, to avoid a deadlock.

use super::super::console::{self, BYTE_ORDER_MARK, DOS_END_OF_FILE, EarlyExit, InputError};
use std::io::{self, BufRead, BufReader, BufWriter, Stdin, Stdout, Write};

pub enum Line {
    /// Never blank.
    Text(String),
    InvalidUtf8(InputError),
    Eof,
}

pub struct LineIo {
    input: BufReader<Stdin>,
    output: BufWriter<Stdout>,
    bytes_read: usize,
    /// A read from a terminal would block again after EOF.
    is_at_eof: bool,
    lookahead: Option<Line>,
}

impl LineIo {
    pub fn from_stdio() -> Self {
        LineIo {
            input: BufReader::new(io::stdin()),
            output: BufWriter::new(io::stdout()),
            bytes_read: 0,
            is_at_eof: false,
            lookahead: None,
        }
    }

    pub fn write_text(&mut self, text: &str) -> Result<(), EarlyExit> {
        self.output.write_all(text.as_bytes()).map_err(EarlyExit::from_write_error)
    }

    pub fn flush(&mut self) -> Result<(), EarlyExit> {
        self.output.flush().map_err(EarlyExit::from_write_error)
    }

    /// The next line that is not blank. A blank one gets `prompt` again.
    pub fn read_line(&mut self, prompt: &str) -> Result<Line, EarlyExit> {
        let line = match self.lookahead.take() {
            Some(line) => line,
            None => self.read_nonblank_line(prompt)?,
        };
        let Line::Text(mut text) = line else { return Ok(line) };
        if let Some(before) = text.trim_end().strip_suffix(DOS_END_OF_FILE) {
            // It is an end-of-file mark only if nothing follows.
            match self.read_nonblank_line(prompt)? {
                Line::Eof => text.truncate(before.trim_end().len()),
                next => self.lookahead = Some(next),
            }
        }
        Ok(if text.is_empty() { Line::Eof } else { Line::Text(text) })
    }

    fn read_nonblank_line(&mut self, prompt: &str) -> Result<Line, EarlyExit> {
        while !self.is_at_eof {
            self.write_text(prompt)?;
            let is_first = self.bytes_read == 0;
            let mut text = match String::from_utf8(self.read_raw_line()?) {
                Ok(text) => text,
                Err(error) => {
                    return Ok(Line::InvalidUtf8(InputError::from_utf8_error(
                        error.as_bytes(),
                        error.utf8_error(),
                    )));
                }
            };
            if is_first && text.starts_with(BYTE_ORDER_MARK) {
                text.remove(0);
            }
            if !text.trim().is_empty() {
                return Ok(Line::Text(text));
            }
        }
        Ok(Line::Eof)
    }

    /// The bytes up to the next CR, LF or CRLF.
    fn read_raw_line(&mut self) -> Result<Vec<u8>, EarlyExit> {
        let mut line = Vec::new();
        loop {
            if self.input.buffer().is_empty() {
                // The other side may be waiting for our move before it sends its own.
                self.flush()?;
            }
            let bytes = self.input.fill_buf().map_err(InputError::from_io_error)?;
            let end = bytes.iter().position(|byte| b"\r\n".contains(byte));
            let consumed_count = match end {
                Some(end) if bytes[end..].starts_with(b"\r\n") => end + 2,
                Some(end) => end + 1,
                None => bytes.len(),
            };
            self.bytes_read += consumed_count;
            console::check_size(self.bytes_read)?;
            line.extend(&bytes[..end.unwrap_or(consumed_count)]);
            self.input.consume(consumed_count);
            self.is_at_eof = consumed_count == 0;
            if self.is_at_eof || end.is_some() {
                return Ok(line);
            }
        }
    }
}
