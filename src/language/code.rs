//! A light reading of sources in the languages with braces, enough to find names in them.
//!
//! The grammars in `syntax` are optional and slow to start, and a recipe needs far less.

use super::Language;

/// The source with its comments and the insides of its literals blanked. Every byte keeps its place.
pub fn without_comments(source: &str, language: Language) -> String {
    let mut code = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let skipped = skipped_length(rest, &code, language);
        if skipped == 0 {
            code.push(first);
        }
        code.extend(rest[..skipped].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = &rest[skipped.max(first.len_utf8())..];
    }
    code
}

/// The length of the comment or literal that starts here, if one does.
fn skipped_length(rest: &str, before: &str, language: Language) -> usize {
    let through = |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
    match rest.as_bytes() {
        [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
        [b'/', b'*', ..] => through(2, "*/"),
        [b'"', b'"', b'"', ..] if language == Language::Java => quoted_length(rest, "\"\"\"", true),
        [b'"', ..] => quoted_length(rest, "\"", language == Language::Rust && !before.ends_with(['r', '#'])),
        [b'`', ..] if language == Language::Go => through(1, "`"),
        [b'`', ..] if language == Language::Javascript => quoted_length(rest, "`", true),
        // A lifetime has no closing quote.
        [b'\'', next, ..] if language == Language::Rust && *next != b'\\' && rest.chars().nth(2) != Some('\'') => 0,
        // A digit separator.
        [b'\'', ..] if before.ends_with(|last: char| last.is_ascii_digit()) => 0,
        [b'\'', ..] => quoted_length(rest, "'", false),
        _ => 0,
    }
}

/// A literal that is left open ends with its line, so that one misreading does not spread.
fn quoted_length(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let bytes = rest.as_bytes();
    let mut at = quote.len();
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' if !spans_lines => return at,
            _ if bytes[at..].starts_with(quote.as_bytes()) => return at + quote.len(),
            _ => at += 1,
        }
    }
    rest.len()
}
