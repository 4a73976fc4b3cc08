//! Splits a source into tokens and statements. It may misread, since every edit is tried before it is believed.

use std::ops::Range;

use crate::language::Language;
use crate::language::code::{Quoting, quoted_length, skipped_length};

/// The longest first.
const SIGNS: &str =
    "=== !== //= **= <<= >>= ..= <= >= == != && || ++ -- += -= *= /= %= ^= &= |= << >> -> => :: := // ** ..";
const HEADERS: [&str; 4] = ["if", "while", "for", "switch"];
const PYTHON_HEADERS: &str = "if elif else while for def class try except finally with";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Text,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    pub starts_line: bool,
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let spec = language.spec();
    let (mut tokens, mut start, mut starts_line) = (Vec::new(), 0, true);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let until = |is_part: fn(char) -> bool| rest.find(|letter| !is_part(letter)).unwrap_or(rest.len());
        let has_slashes = spec.line_comment == "//";
        let skipped = match first {
            // A comment, or C's preprocessor.
            _ if rest.starts_with(spec.line_comment) || first == '#' && starts_line => until(|it| it != '\n'),
            '\\' if rest.starts_with("\\\n") => 2,
            '/' if has_slashes => skipped_length(rest, "", spec.quoting),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => 0,
        };
        if skipped > 0 {
            (start, starts_line) = (start + skipped, starts_line || first == '\n');
            continue;
        }
        let quoted = match ["\"\"\"", "\'\'\'", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote)) {
            Some(quote) if !has_slashes => quoted_length(rest, quote, quote.len() > 1),
            None if !has_slashes || spec.quoting == Quoting::Plain => 0,
            _ => skipped_length(rest, &source[..start], spec.quoting),
        };
        let (kind, length) = match first {
            _ if quoted > 0 => (TokenKind::Text, quoted),
            '0'..='9' => (TokenKind::Number, number_length(rest)),
            _ if first.is_alphabetic() || first == '_' => {
                (TokenKind::Word, until(|it| it.is_alphanumeric() || it == '_'))
            }
            _ => (
                TokenKind::Sign,
                SIGNS.split(' ').find(|sign| rest.starts_with(sign)).map_or(first.len_utf8(), str::len),
            ),
        };
        tokens.push(Token { kind, text: &rest[..length], start, starts_line });
        (start, starts_line) = (start + length, false);
    }
    tokens
}

/// It ends before the dots of a range.
fn number_length(rest: &str) -> usize {
    let length = rest.find(|it: char| !it.is_ascii_alphanumeric() && !matches!(it, '.' | '_')).unwrap_or(rest.len());
    rest[..length].find("..").unwrap_or(length)
}

/// For each bracket, the place of the other one of its pair.
pub fn partners(tokens: &[Token]) -> Vec<Option<usize>> {
    let (mut partners, mut open) = (vec![None; tokens.len()], Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => {
                partners[at] = open.pop().inspect(|&opening| partners[opening] = Some(at));
            }
            _ => {}
        }
    }
    partners
}

pub fn nests_by_indentation(language: Language) -> bool {
    language == Language::PYTHON
}

/// The head of a block, such as `if (a)`, is a statement of its own, and so is each brace.
pub fn statements(tokens: &[Token], partners: &[Option<usize>], language: Language) -> Vec<Range<usize>> {
    let is_python = language == Language::PYTHON;
    let needs_semicolons = [Language::C, Language::CPP, Language::JAVA, Language::RUST].contains(&language);
    let (mut statements, mut first, mut at) = (Vec::new(), 0, 0);
    while at < tokens.len() {
        let opening = at;
        if matches!(tokens[at].text, "(" | "[") || is_python && tokens[at].text == "{" {
            at = partners[at].unwrap_or(at);
        }
        let (head, next) = (tokens[first].text, tokens.get(at + 1));
        let ends_here = match tokens[at].text {
            ";" => true,
            ":" if is_python => PYTHON_HEADERS.split(' ').any(|word| word == head),
            _ if is_python => false,
            "{" | "}" | "else" => true,
            ")" if opening == first + 1 && HEADERS.contains(&head) && language != Language::RUST => true,
            _ => next.is_some_and(|next| matches!(next.text, "{" | "}")),
        };
        at += 1;
        if ends_here || next.is_none_or(|next| next.starts_line && !needs_semicolons) {
            statements.push(std::mem::replace(&mut first, at)..at);
        }
    }
    statements
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(source: &str, language: Language) -> Vec<String> {
        let tokens = tokens(source, language);
        let words = |range: Range<usize>| Vec::from_iter(tokens[range].iter().map(|it| it.text)).join(" ");
        statements(&tokens, &partners(&tokens), language).into_iter().map(words).collect()
    }

    #[test]
    fn statements_follow_each_languages_layout() {
        let python = "if a//2: f('#', [1,\n 2]) # it's\nx = \"\"\"a\nb\"\"\"";
        assert_eq!(split(python, Language::PYTHON), ["if a // 2 :", "f ( '#' , [ 1 , 2 ] )", "x = \"\"\"a\nb\"\"\""]);
        let c = "#include <a.h>\nfor (;a<=1.5;) /* ; */ if (b) c(\";\"); else {d\n++;}";
        let expected = ["for ( ; a <= 1.5 ; )", "if ( b )", "c ( \";\" ) ;", "else", "{", "d ++ ;", "}"];
        assert_eq!(split(c, Language::C), expected);
        assert_eq!(split("for i in 0..=n { 'a' }", Language::RUST), ["for i in 0 ..= n", "{", "'a'", "}"]);
    }
}
