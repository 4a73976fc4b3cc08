//! How large an input is, judged from its text alone.

const TINY_BYTES: usize = 120;
const TINY_NUMBERS: usize = 24;
const TINY_VALUE: u128 = 100;

/// The whole numbers in lines of text or in JSON.
pub fn integers(text: &str) -> impl Iterator<Item = i128> {
    words(text).filter_map(|word| word.parse().ok())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "[],".contains(c)).filter(|word| !word.is_empty())
}

pub fn largest(text: &str) -> u128 {
    integers(text).map(i128::unsigned_abs).max().unwrap_or(0)
}

/// Whether a person could work it through on paper.
pub fn is_tiny(input: &str) -> bool {
    input.len() <= TINY_BYTES && words(input).count() <= TINY_NUMBERS && largest(input) <= TINY_VALUE
}
