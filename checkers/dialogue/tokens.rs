//! A text's tokens, and which of them end a line.

use std::ops::Range;

pub struct Tokens<'a> {
    pub text: &'a str,
    pub spans: Vec<Range<usize>>,
}

/// As the standard comparers see it.
pub fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r')
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut start = 0;
        let pieces = text.split(is_space).map(|piece| {
            let span = start..start + piece.len();
            start = span.end + 1;
            span
        });
        Self { text, spans: pieces.filter(|span| !span.is_empty()).collect() }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, index: usize) -> &'a str {
        &self.text[self.spans[index].clone()]
    }

    /// False where there is no such token.
    pub fn ends_line(&self, index: usize) -> bool {
        let Some(span) = self.spans.get(index) else { return false };
        self.spans.get(index + 1).is_none_or(|next| self.text[span.end..next.start].contains('\n'))
    }
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |found| found + 1)
}

/// After the line break, if the line has one.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |found| at + found + 1)
}

/// The lines within a span that are not blank, each with its line break.
pub fn filled_lines(text: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = span.start;
    let lines = text[span].split_inclusive('\n').map(move |line| {
        start += line.len();
        start - line.len()..start
    });
    lines.filter(|line| !text[line.clone()].trim_matches(is_space).is_empty())
}
