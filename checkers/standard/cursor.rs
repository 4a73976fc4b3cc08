//! Reading two blobs side by side through windows of bounded size.

use std::io::{self, BufRead, Read};

use crate::blob::Blob;

/// How far a cursor always sees. A longer token is compared piece by piece, and is never a number.
pub const LOOKAHEAD_BYTES: usize = 1 << 16;
const BUFFER_BYTES: usize = 4 * LOOKAHEAD_BYTES;

/// C's `isspace`. Rust's `is_ascii_whitespace` leaves out the vertical tab.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The length of the token that `bytes` starts with.
pub fn token_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|&byte| is_space(byte)).unwrap_or(bytes.len())
}

/// How many leading bytes are the same in both.
pub fn common_length(left: &[u8], right: &[u8]) -> usize {
    let mut length = 0;
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        let different = u128::from_le_bytes(*left) ^ u128::from_le_bytes(*right);
        if different != 0 {
            return length + different.trailing_zeros() as usize / 8;
        }
        length += 16;
    }
    length + left[length..].iter().zip(&right[length..]).take_while(|(left, right)| left == right).count()
}

pub struct Cursor<'a> {
    reader: Box<dyn BufRead + Send + 'a>,
    buffer: Vec<u8>,
    start: usize,
    /// The bytes that came before the buffer.
    dropped: u64,
    exhausted: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(blob: &'a Blob) -> Self {
        let buffer = Vec::with_capacity(blob.len().min(BUFFER_BYTES as u64) as usize);
        Self { reader: blob.reader(), buffer, start: 0, dropped: 0, exhausted: false }
    }

    pub fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    pub fn previous(&self) -> Option<u8> {
        self.buffer[..self.start].last().copied()
    }

    /// At least the next `LOOKAHEAD_BYTES`, or all that is left.
    #[inline]
    pub fn window(&mut self) -> io::Result<&[u8]> {
        if self.buffer.len() - self.start < LOOKAHEAD_BYTES && !self.exhausted {
            self.refill()?;
        }
        Ok(&self.buffer[self.start..])
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        // One byte stays behind, for `previous`.
        let done = self.start.saturating_sub(1);
        self.buffer.drain(..done);
        self.dropped += done as u64;
        self.start -= done;
        let room = BUFFER_BYTES - self.buffer.len();
        self.exhausted = self.reader.by_ref().take(room as u64).read_to_end(&mut self.buffer)? < room;
        Ok(())
    }

    /// Moves past bytes of the last window.
    pub fn advance(&mut self, count: usize) {
        self.start += count;
    }

    /// Moves past all bytes of a kind, and returns the byte after them.
    #[inline]
    pub fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let window = self.window()?;
            let count = window.iter().position(|&byte| !is_skipped(byte)).unwrap_or(window.len());
            let next = window.get(count).copied();
            self.advance(count);
            if next.is_some() || count == 0 {
                return Ok(next);
            }
        }
    }
}

/// A byte offset into the answer, and one into the output.
#[derive(Clone, Copy)]
pub struct Offsets {
    pub answer: u64,
    pub output: u64,
}

pub struct Pair<'a> {
    pub answer: Cursor<'a>,
    pub output: Cursor<'a>,
}

impl<'a> Pair<'a> {
    pub fn new(answer: &'a Blob, output: &'a Blob) -> Self {
        Self { answer: Cursor::new(answer), output: Cursor::new(output) }
    }

    pub fn offsets(&self) -> Offsets {
        Offsets { answer: self.answer.offset(), output: self.output.offset() }
    }

    #[inline]
    pub fn windows(&mut self) -> io::Result<(&[u8], &[u8])> {
        Ok((self.answer.window()?, self.output.window()?))
    }

    pub fn advance(&mut self, in_answer: usize, in_output: usize) {
        self.answer.advance(in_answer);
        self.output.advance(in_output);
    }

    /// Moves both for as long as `measure` finds a stretch to pass over.
    pub fn skip_together(&mut self, measure: impl Fn(&[u8], &[u8]) -> usize) -> io::Result<()> {
        loop {
            let (answer, output) = self.windows()?;
            let count = measure(answer, output);
            let stopped = count == 0 || count < answer.len().min(output.len());
            self.advance(count, count);
            if stopped {
                return Ok(());
            }
        }
    }
}
