//! Finds the first place where an output differs from the answer in a way that counts.

use std::ops::Range;

use crate::blob::Blob;
use crate::checkers::{Checker, Comparer, Judgement};
use crate::grade::{Excerpt, FirstDifference};

/// Byte ranges in the two texts.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub expected: Range<usize>,
    pub output: Range<usize>,
    pub only_white_space: bool,
}

impl Difference {
    pub fn in_characters(&self, expected: &str, output: &str) -> FirstDifference {
        let count = |text: &str, bytes: &Range<usize>| [bytes.start, bytes.end].map(|end| text[..end].chars().count());
        FirstDifference { expected: count(expected, &self.expected), output: count(output, &self.output) }
    }
}

/// Each pair of tokens goes to the problem's comparer, so a difference that it allows is never marked.
/// With `values`, the texts are a function's results, whose punctuation also separates tokens.
pub fn find(comparer: &Comparer, expected: &Excerpt, output: &Excerpt, values: bool) -> Option<Difference> {
    if comparer.is_search() {
        return None;
    }
    let differ = |left: &str, right: &str| {
        left != right && !matches!(comparer.check(&Blob::default(), &left.into(), &right.into()), Ok(Judgement::Accept))
    };
    let (mut wanted, mut given) = (tokens(&expected.text, values), tokens(&output.text, values));
    loop {
        let (left, right) = (wanted.next(), given.next());
        // A token at the end of an excerpt may be incomplete.
        let cut = |token: &Option<Range<usize>>, excerpt: &Excerpt| {
            excerpt.omitted > 0 && token.as_ref().is_none_or(|token| token.end == excerpt.text.len())
        };
        if cut(&left, expected) || cut(&right, output) {
            return None;
        }
        if left.is_none() && right.is_none() {
            return white_space(&expected.text, &output.text, differ);
        }
        let or_end =
            |token: Option<Range<usize>>, text: &str| token.unwrap_or(text.trim_end().len()..text.trim_end().len());
        let (left, right) = (or_end(left, &expected.text), or_end(right, &output.text));
        if differ(&expected.text[left.clone()], &output.text[right.clone()]) {
            return Some(Difference { expected: left, output: right, only_white_space: false });
        }
    }
}

fn tokens(text: &str, values: bool) -> impl Iterator<Item = Range<usize>> {
    let punctuation = move |byte: &u8| values && b"[](),".contains(byte);
    let bytes = text.as_bytes();
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let length = bytes[start..].iter().position(|byte| byte.is_ascii_whitespace() || punctuation(byte));
        at = length.map_or(bytes.len(), |length| start + length.max(1));
        Some(start..at)
    })
}

/// The first differing character of the first line that the comparer rejects.
fn white_space(expected: &str, output: &str, differ: impl Fn(&str, &str) -> bool) -> Option<Difference> {
    if !differ(expected, output) {
        return None;
    }
    let (mut left, mut right) = (0, 0);
    for (wanted, given) in expected.split_inclusive('\n').zip(output.split_inclusive('\n')) {
        if differ(wanted, given) {
            break;
        }
        left += wanted.len();
        right += given.len();
    }
    let pairs = expected[left..].chars().zip(output[right..].chars());
    let shared: usize = pairs.take_while(|(wanted, given)| wanted == given).map(|(same, _)| same.len_utf8()).sum();
    let character_at = |text: &str, at: usize| at..at + text[at..].chars().next().map_or(0, char::len_utf8);
    Some(Difference {
        expected: character_at(expected, left + shared),
        output: character_at(output, right + shared),
        only_white_space: true,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKENS: Comparer = Comparer::Tokens { ignore_case: false };

    fn whole(text: &str) -> Excerpt {
        Excerpt { text: text.to_owned(), omitted: 0 }
    }

    fn marked<'a>(comparer: &Comparer, expected: &'a str, output: &'a str) -> Option<(&'a str, &'a str)> {
        let found = find(comparer, &whole(expected), &whole(output), false)?;
        Some((&expected[found.expected], &output[found.output]))
    }

    #[test]
    fn what_the_comparer_forgives_is_not_marked() {
        assert_eq!(marked(&TOKENS, "1 2\n3\n", "1   2 4"), Some(("3", "4")));
        assert_eq!(marked(&Comparer::Tokens { ignore_case: true }, "YES 1", "yes 2"), Some(("1", "2")));
        assert_eq!(marked(&Comparer::Float { tolerance: 1e-3 }, "0.5 0.25", "0.5001 0.3"), Some(("0.25", "0.3")));
        assert_eq!(marked(&Comparer::Lines, "a\nb c\n", "a  \nb\tc\n"), Some((" ", "\t")));
    }

    #[test]
    fn missing_output_and_stray_white_space_are_marked() {
        assert_eq!(marked(&TOKENS, "1 2\n", "1\n"), Some(("2", "")));
        assert_eq!(marked(&Comparer::Exact, "é\n", "é \n"), Some(("\n", " ")));
    }

    #[test]
    fn the_end_of_an_excerpt_is_no_difference() {
        let cut = Excerpt { text: "10 2".to_owned(), omitted: 5 };
        assert_eq!(find(&TOKENS, &whole("10 20 30"), &cut, false), None);
    }
}
