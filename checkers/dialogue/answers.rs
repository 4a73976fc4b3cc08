//! The lines that a problem's tests expect as answers. A prompt may not pass for one of them.

use std::collections::BTreeSet;

use super::prompt::MARKS;

/// What any number becomes in a line's shape.
const NUMBER: &str = "\0";
/// A longer line is not remembered, nor looked for.
const MAX_LINE_BYTES: usize = 256;

/// Each line by its shape, so that `Total: 11` is known from `total: 12`.
#[derive(Clone, Debug, Default)]
pub struct KnownAnswers(BTreeSet<String>);

impl KnownAnswers {
    pub fn extend<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        let shapes = lines.filter(|line| line.len() <= MAX_LINE_BYTES).map(shape);
        self.0.extend(shapes.filter(|shape| !shape.is_empty()));
    }

    pub(super) fn has(&self, text: &str) -> bool {
        text.len() <= MAX_LINE_BYTES && self.0.contains(&shape(text))
    }

    /// Where the answers start that a line ends with, longest first. None starts inside a word.
    pub(super) fn endings<'a>(&'a self, line: &'a str) -> impl Iterator<Item = usize> + 'a {
        let from = line.ceil_char_boundary(line.len().saturating_sub(MAX_LINE_BYTES));
        let starts = line[from..].char_indices().map(move |(at, letter)| (from + at, letter));
        let is_start = |&(at, letter): &(usize, char)| {
            !letter.is_whitespace() && !line[..at].ends_with(|before: char| before.is_alphanumeric())
        };
        starts.filter(is_start).map(|(at, _)| at).filter(|&at| self.has(&line[at..]))
    }

    /// Whether a line holds only answers, after any prompts that end with a mark.
    pub(super) fn fills(&self, line: &str) -> bool {
        let mut rest = line.trim_end();
        while let Some(start) = self.endings(rest).next() {
            if rest[..start].trim_end().ends_with(MARKS) {
                return true;
            }
            rest = rest[..start].trim_end_matches(|letter: char| letter.is_whitespace() || ",;/|".contains(letter));
            if rest.is_empty() {
                return true;
            }
        }
        false
    }

    /// Whether a line ends with an answer that is more than a number.
    pub(super) fn ends(&self, line: &str) -> bool {
        self.endings(line).any(|start| shape(&line[start..]) != NUMBER)
    }

    /// Whether such an answer stands anywhere near a text's end.
    pub(super) fn is_in(&self, text: &str) -> bool {
        let word_ends = text.rmatch_indices(|letter: char| !letter.is_alphanumeric()).map(|(at, _)| at);
        word_ends.chain([text.len()]).take(MAX_LINE_BYTES / 4).any(|end| self.ends(&text[..end]))
    }
}

/// In lower case, with single spaces, and with every number alike.
pub fn shape(text: &str) -> String {
    let mut shape = String::new();
    for word in text.split_whitespace() {
        shape.extend((!shape.is_empty()).then_some(' '));
        let mut letters = word.chars().peekable();
        while let Some(letter) = letters.next() {
            let is_before_digit = letters.peek().is_some_and(char::is_ascii_digit);
            match letter.is_ascii_digit() || is_before_digit && matches!(letter, '-' | '.') {
                true if shape.ends_with(NUMBER) => {}
                true => shape.push_str(NUMBER),
                false => shape.extend(letter.to_lowercase()),
            }
        }
    }
    shape
}
