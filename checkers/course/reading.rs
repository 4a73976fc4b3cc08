//! Reads the whole numbers of a test's input.

use std::io;
use std::ops::RangeInclusive;

/// The numbers of an input in order, be it lines of text or the JSON array of a function's arguments.
pub struct Numbers<'a> {
    rest: &'a str,
}

impl<'a> Numbers<'a> {
    pub fn new(input: &'a str) -> Self {
        Self { rest: input }
    }

    /// The next number. The range keeps a solver from building a huge table for an input that nobody validated.
    pub fn one(&mut self, range: RangeInclusive<u64>) -> io::Result<u64> {
        let word = self.word().ok_or_else(|| invalid("the input ends too soon"))?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            invalid(format!("expected a number from {} to {}, found `{word:.40}`", range.start(), range.end()))
        })
    }

    /// The next number, as a count or an index.
    pub fn size(&mut self, range: RangeInclusive<u64>) -> io::Result<usize> {
        usize::try_from(self.one(range)?).map_err(|_| invalid("a number is too large for this machine"))
    }

    pub fn list(&mut self, count: usize, range: RangeInclusive<u64>) -> io::Result<Vec<u64>> {
        (0..count).map(|_| self.one(range.clone())).collect()
    }

    pub fn sizes(&mut self, count: usize, range: RangeInclusive<u64>) -> io::Result<Vec<usize>> {
        (0..count).map(|_| self.size(range.clone())).collect()
    }

    /// All the numbers that are left.
    pub fn remaining(mut self, range: RangeInclusive<u64>) -> io::Result<Vec<u64>> {
        let mut numbers = Vec::new();
        while self.skip_separators() {
            numbers.push(self.one(range.clone())?);
        }
        Ok(numbers)
    }

    /// Returns whether a word follows.
    fn skip_separators(&mut self) -> bool {
        let start = self.rest.bytes().position(|byte| !is_separator(byte)).unwrap_or(self.rest.len());
        self.rest = &self.rest[start..];
        !self.rest.is_empty()
    }

    fn word(&mut self) -> Option<&'a str> {
        self.skip_separators().then(|| {
            let (word, rest) = self.rest.split_at(self.rest.bytes().position(is_separator).unwrap_or(self.rest.len()));
            self.rest = rest;
            word
        })
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b'[' | b']' | b',')
}

/// A fault of the test, never of the submission.
pub fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_json_arguments_read_alike() {
        for input in ["2\r\n7 8\n", "[2, [7,8]]"] {
            assert_eq!(Numbers::new(input).remaining(0..=9).unwrap(), [2, 7, 8]);
        }
        assert!(Numbers::new("[[]]").remaining(0..=9).unwrap().is_empty());
    }

    #[test]
    fn a_missing_or_unfit_number_is_an_error() {
        for input in ["", "1", "1 10", "1 -1", "1 é", "1 2.0"] {
            assert!(Numbers::new(input).list(2, 0..=9).is_err(), "{input}");
        }
    }
}
