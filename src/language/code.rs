//! A light reading of sources in the languages with braces, enough to find names in them.
//!
//! The grammars in `syntax` are optional and slow to start, and a recipe needs far less.

use super::Language;

/// The literals that a language has beside `"text"` and `'c'`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    Plain,
    /// Between three quotes.
    TextBlocks,
    /// `R"x(text)x"`.
    Delimited,
    /// `'a` with no closing quote. Also strings that span lines, `r#"text"#`, and comments that nest.
    Lifetimes,
    /// Between backticks, with no escapes.
    RawStrings,
    /// Between backticks, with escapes.
    Templates,
}

/// The source with its comments and the insides of its literals blanked. Every byte keeps its place.
pub fn without_comments(source: &str, language: Language) -> String {
    let mut code = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let skipped = skipped_length(rest, &code, language.spec().quoting);
        if skipped == 0 {
            code.push(first);
        }
        code.extend(rest[..skipped].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = &rest[skipped.max(first.len_utf8())..];
    }
    code
}

/// The length of the comment or literal that starts here, if one does.
pub(super) fn skipped_length(rest: &str, before: &str, quoting: Quoting) -> usize {
    let through = |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
    match rest.as_bytes() {
        [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
        [b'/', b'*', ..] if quoting == Quoting::Lifetimes => nested_comment_length(rest),
        [b'/', b'*', ..] => through(2, "*/"),
        [b'"', b'"', b'"', ..] if quoting == Quoting::TextBlocks => quoted_length(rest, "\"\"\"", true),
        [b'"', ..] => match raw_string_end(rest, before, quoting) {
            Some(end) => through(1, &end),
            None => quoted_length(rest, "\"", quoting == Quoting::Lifetimes),
        },
        [b'`', ..] if quoting == Quoting::RawStrings => through(1, "`"),
        [b'`', ..] if quoting == Quoting::Templates => quoted_length(rest, "`", true),
        // A lifetime has no closing quote.
        [b'\'', next, ..] if quoting == Quoting::Lifetimes && *next != b'\\' && rest.chars().nth(2) != Some('\'') => 0,
        // A digit separator.
        [b'\'', ..] if before.ends_with(|last: char| last.is_ascii_digit()) => 0,
        [b'\'', ..] => quoted_length(rest, "'", false),
        _ => 0,
    }
}

fn nested_comment_length(rest: &str) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        match rest.as_bytes()[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}

/// What closes the string that starts here, if it is a raw one.
fn raw_string_end(rest: &str, before: &str, quoting: Quoting) -> Option<String> {
    const MAX_DELIMITER: usize = 16;
    match quoting {
        Quoting::Lifetimes => {
            let prefix = before.trim_end_matches('#');
            prefix.ends_with('r').then(|| format!("\"{}", &before[prefix.len()..]))
        }
        Quoting::Delimited if before.ends_with('R') => {
            let open = rest.bytes().take(MAX_DELIMITER + 2).position(|byte| byte == b'(')?;
            Some(format!("){}\"", &rest[1..open]))
        }
        _ => None,
    }
}

/// A literal that is left open ends with its line, so that one misreading does not spread.
pub(super) fn quoted_length(rest: &str, quote: &str, spans_lines: bool) -> usize {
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

/// A word or a sign, outside comments and literals.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start.
    pub offset: usize,
    /// How many braces are open around it. A brace itself lies outside its pair.
    pub depth: isize,
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let code = without_comments(source, language);
    let (mut tokens, mut offset, mut depth) = (Vec::new(), 0, 0);
    while let Some(first) = code[offset..].chars().next() {
        let rest = &code[offset..];
        let length = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()).max(first.len_utf8());
        depth -= isize::from(first == '}');
        if !first.is_whitespace() {
            tokens.push(Token { text: &source[offset..offset + length], offset, depth });
        }
        depth += isize::from(first == '{');
        offset += length;
    }
    tokens
}

/// Replaces the start of each call, given as tokens with spaces between them. Every line keeps its number.
pub fn with_calls_replaced(source: &str, language: Language, calls: &[(&str, &str)]) -> String {
    let tokens = tokens(source, language);
    let (mut replaced, mut done) = (String::new(), 0);
    for (index, first) in tokens.iter().enumerate() {
        let is_here =
            |call: &str| call.split(' ').eq(tokens[index..].iter().map(|it| it.text).take(call.split(' ').count()));
        let is_member = index > 0 && tokens[index - 1].text == ".";
        let Some((call, new)) = calls.iter().find(|(call, _)| first.offset >= done && !is_member && is_here(call))
        else {
            continue;
        };
        let last = tokens[index + call.split(' ').count() - 1];
        replaced.extend([&source[done..first.offset], new]);
        done = last.offset + last.text.len();
        replaced.extend(source[first.offset..done].matches('\n'));
    }
    replaced + &source[done..]
}

/// Whether the source seems to end between two declarations, so that more can follow it.
pub fn ends_cleanly(tokens: &[Token]) -> bool {
    tokens.last().is_none_or(|last| last.depth == 0 && matches!(last.text, "}" | ";"))
}

/// Counts from 1.
pub fn line_of(source: &str, token: &Token) -> usize {
    source[..token.offset].matches('\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(source: &str, language: Language) -> String {
        tokens(source, language).iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_literals_hold_no_tokens() {
        assert_eq!(words("a /* é { */ b // c\n\"d\\\"}\" '}' 1'000 é", Language::CPP), "a b 1 ' 000 é");
        assert_eq!(words("a \"\"\"\n class \" B \n\"\"\" c '1' d", Language::JAVA), "a c d");
        assert_eq!(words("f<'a>('{', '\\'', \"x\ny\")", Language::RUST), "f < ' a > ( , , )");
        assert_eq!(words(r##"/* /* */ " */ a r#"x"{"# r"\" b"##, Language::RUST), "a r # r b");
        assert_eq!(words("a R\"x(\n)\" { )x\" b", Language::CPP), "a R b");
        assert_eq!(words("a `\\` b", Language::GO), "a b");
    }

    #[test]
    fn an_open_literal_or_comment_ends_with_the_source() {
        for source in ["a \"\\", "a \"\\é", "a /*", "a /*/", "a '"] {
            assert_eq!(words(source, Language::C), "a", "{source}");
        }
    }
}
