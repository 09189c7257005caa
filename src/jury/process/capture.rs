//! Keeps the start and the end of a stream, in bounded memory.

use jury::checker::MAX_OUTPUT_BYTES;

/// Holds a sanitizer's whole report.
const EXCERPT_BYTES: usize = 32 << 10;
/// One read empties a pipe of the default size.
pub const READ_BUFFER_BYTES: usize = 64 << 10;

pub struct Capture {
    bytes: Vec<u8>,
    head_length: usize,
}

impl Capture {
    /// For stdout, which is kept whole up to its limit, and for stderr.
    pub fn create_pair() -> [Capture; 2] {
        [MAX_OUTPUT_BYTES, EXCERPT_BYTES]
            .map(|head_length| Capture { bytes: Vec::new(), head_length })
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > self.head_length + 2 * EXCERPT_BYTES {
            self.bytes.splice(self.head_length..self.bytes.len() - EXCERPT_BYTES, *b"\n...\n");
        }
    }

    pub fn get_length(&self) -> usize {
        self.bytes.len()
    }

    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }
}
