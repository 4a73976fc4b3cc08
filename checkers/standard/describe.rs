//! Saying where and how an output differs. Lines are counted here, so that a right output is not slowed.

use std::io;

use super::cursor::{Cursor, Offsets, is_space, token_length};
use crate::blob::Blob;
use crate::message::Message;

/// How many characters are shown before a difference, and how many in all.
const LEAD_CHARS: usize = 20;
const SHOWN_CHARS: usize = 50;
/// Enough for more than `SHOWN_CHARS` characters of UTF-8.
const CONTEXT_BYTES: usize = 256;

pub enum Difference {
    /// The tokens that start here differ.
    Token(Offsets),
    /// The bytes here differ, or one side has ended.
    Character(Offsets),
    /// The output has ended, and the answer has a token here.
    Missing(Offsets),
    /// The answer has ended, and the output has a token here.
    Extra(Offsets),
}

impl Difference {
    pub fn describe(&self, answer: &Blob, output: &Blob) -> io::Result<Message> {
        let (Self::Token(at) | Self::Character(at) | Self::Missing(at) | Self::Extra(at)) = self;
        let (expected, found) = (Place::find(answer, at.answer)?, Place::find(output, at.output)?);
        if !matches!(self, Self::Character(_)) || output.is_empty() {
            return Ok(self.describe_tokens(&expected, &found));
        }
        let message = match (expected.rest.as_slice(), found.rest.as_slice()) {
            (b"\n" | b"\r\n", []) if found.column > 1 => Message::new("compare-no-final-newline"),
            (_, []) if found.column == 1 => {
                Message::new("compare-missing-line").with("expected", expected.line_shown())
            }
            ([], _) if found.column == 1 => Message::new("compare-extra-line").with("found", found.line_shown()),
            _ => {
                let (left, right) = quote_difference(&expected.line_text(), &found.line_text());
                Message::new("compare-line").with("column", found.column).with("expected", left).with("found", right)
            }
        };
        Ok(message.with("line", found.line))
    }

    fn describe_tokens(&self, expected: &Place, found: &Place) -> Message {
        let (left, right) = quote_difference(expected.token(), found.token());
        match self {
            Self::Token(_) => Message::new("compare-token")
                .with("line", found.line)
                .with("token", found.tokens_on_line + 1)
                .with("expected", left)
                .with("found", right),
            Self::Extra(_) => Message::new("compare-extra").with("line", found.line).with("found", right),
            _ if !found.after_a_token => Message::new("compare-empty").with("expected", left),
            _ => Message::new("compare-missing").with("line", expected.line).with("expected", left),
        }
    }
}

struct Place {
    line: u64,
    column: u64,
    tokens_on_line: u64,
    after_a_token: bool,
    /// The end of what precedes it on its line.
    lead: Vec<u8>,
    /// The start of all that follows.
    rest: Vec<u8>,
}

impl Place {
    fn find(blob: &Blob, offset: u64) -> io::Result<Self> {
        let mut place =
            Self { line: 1, column: 1, tokens_on_line: 0, after_a_token: false, lead: vec![], rest: vec![] };
        let mut cursor = Cursor::new(blob);
        loop {
            let remaining = offset - cursor.offset();
            let window = cursor.window()?;
            let count = remaining.min(window.len() as u64) as usize;
            if count == 0 {
                place.rest = window.to_vec();
                return Ok(place);
            }
            place.pass(&window[..count]);
            cursor.advance(count);
        }
    }

    fn pass(&mut self, mut bytes: &[u8]) {
        self.after_a_token = self.after_a_token || bytes.iter().any(|&byte| !is_space(byte));
        if let Some(last) = memchr::memrchr(b'\n', bytes) {
            self.line += memchr::memchr_iter(b'\n', bytes).count() as u64;
            (self.column, self.tokens_on_line) = (1, 0);
            self.lead.clear();
            bytes = &bytes[last + 1..];
        }
        let mut after_space = self.lead.last().is_none_or(|&byte| is_space(byte));
        for &byte in bytes {
            self.column += u64::from(!is_continuation(byte));
            self.tokens_on_line += u64::from(after_space && !is_space(byte));
            after_space = is_space(byte);
        }
        self.lead.extend(&bytes[bytes.len().saturating_sub(CONTEXT_BYTES)..]);
        self.lead.drain(..self.lead.len().saturating_sub(CONTEXT_BYTES));
    }

    fn token(&self) -> &[u8] {
        &self.rest[..token_length(&self.rest)]
    }

    fn line_text(&self) -> Vec<u8> {
        let rest = match memchr::memchr(b'\n', &self.rest) {
            Some(end) => self.rest[..end].strip_suffix(b"\r").unwrap_or(&self.rest[..end]),
            None => &self.rest,
        };
        [&self.lead, rest].concat()
    }

    fn line_shown(&self) -> String {
        quote_difference(&self.line_text(), b"").0
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// Two texts, quoted and cut down to where they differ. Where that is in white space, spaces show as `·`.
pub fn quote_difference(left: &[u8], right: &[u8]) -> (String, String) {
    let (left, right) = (characters(left), characters(right));
    let common = left.iter().zip(&right).take_while(|(left, right)| left == right).count();
    let start = if left.len().max(right.len()) > SHOWN_CHARS { common.saturating_sub(LEAD_CHARS) } else { 0 };
    let mark_spaces = [&left, &right].iter().any(|text| text.get(common) == Some(&Ok(' ')));
    let show = |text: &[Result<char, u8>]| {
        let mut shown = String::from(if start > 0 { "\"…" } else { "\"" });
        for character in text.iter().skip(start).take(SHOWN_CHARS) {
            match *character {
                Ok(' ') if mark_spaces => shown.push('·'),
                Ok(plain @ ('"' | '\'' | '\\')) => shown.push(plain),
                Ok(other) => shown.extend(other.escape_debug()),
                Err(byte) => shown.push_str(&format!("\\x{byte:02x}")),
            }
        }
        shown + if text.len() > start + SHOWN_CHARS { "…\"" } else { "\"" }
    };
    (show(&left), show(&right))
}

/// Characters, with the bytes that are not UTF-8 among them.
fn characters(bytes: &[u8]) -> Vec<Result<char, u8>> {
    let chunks = bytes.utf8_chunks();
    chunks.flat_map(|chunk| chunk.valid().chars().map(Ok).chain(chunk.invalid().iter().copied().map(Err))).collect()
}

/// Whether a rejection says nothing but the expected value and the one found.
pub fn only_names_both_values(rejection: &Message) -> bool {
    COMPARISONS.contains(&rejection.id.as_str())
}

pub const COMPARISONS: [&str; 2] = ["compare-token", "compare-value"];
