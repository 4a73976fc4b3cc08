//! The comparers that look for the answer in an output: `contains`, `pattern` and `unordered`. They hold both in memory.

use std::collections::HashMap;
use std::io;

use regex::{Regex, RegexBuilder};

use super::cursor::is_space;
use super::describe::quote_difference;
use crate::checkers::Judgement;
use crate::message::Message;

const MAX_COMPILED_BYTES: usize = 4 << 20;

/// Looks for the answer's tokens, together and in order.
pub fn contains(answer: &[u8], output: &[u8]) -> Judgement {
    let spaced = |text: &[u8]| {
        let tokens = text.split(|&byte| is_space(byte)).filter(|token| !token.is_empty());
        tokens.flat_map(|token| token.iter().chain(b" ")).fold(vec![b' '], |mut all, &byte| {
            all.push(byte);
            all
        })
    };
    let wanted = spaced(answer);
    match memchr::memmem::find(&spaced(output), &wanted) {
        Some(_) => Judgement::Accept,
        None => Judgement::Reject(missing(wanted.trim_ascii())),
    }
}

pub fn missing(wanted: &[u8]) -> Message {
    Message::new("compare-contains").with("expected", quoted(wanted))
}

/// Reads the answer as a regular expression for the whole output. White space at the end of either is dropped.
pub fn matches(answer: &str, output: &str) -> io::Result<Judgement> {
    let whole = compile(answer, r"\A", r"\s*\z").map_err(io::Error::other)?;
    Ok(match whole.is_match(output.replace("\r\n", "\n").trim_end()) {
        true => Judgement::Accept,
        false => {
            Judgement::Reject(Message::new("compare-pattern").with("expected", quoted(answer.trim_end().as_bytes())))
        }
    })
}

/// Looks for the answer's lines in any order, each as often. Empty lines and white space at a line's end do not count.
pub fn unordered(answer: &str, output: &str) -> Judgement {
    let lines = |text| str::lines(text).map(str::trim_end).filter(|line| !line.is_empty());
    let mut surplus: HashMap<&str, isize> = HashMap::new();
    for (line, count) in lines(answer).map(|line| (line, -1)).chain(lines(output).map(|line| (line, 1))) {
        *surplus.entry(line).or_default() += count;
    }
    let reject = |id, line: &str| Judgement::Reject(Message::new(id).with("line", quoted(line.as_bytes())));
    let lacking = lines(answer).find(|line| surplus[line] < 0).map(|line| reject("compare-lacks-line", line));
    let extra = || lines(output).find(|line| surplus[line] > 0).map(|line| reject("compare-surplus-line", line));
    lacking.or_else(extra).unwrap_or(Judgement::Accept)
}

/// An answer as a regular expression, between two anchors. The error says what is wrong with it.
pub fn compile(answer: &str, before: &str, after: &str) -> Result<Regex, String> {
    let build = |pattern: &str| {
        RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build().map_err(|error| {
            let text = error.to_string();
            let cause = text.lines().last().unwrap_or_default().trim_start_matches("error: ");
            format!("this is not a regular expression: {cause}")
        })
    };
    // A block of YAML ends with a line break, and a pattern may end with an escaped one.
    let pattern = [r"\n", r"\r"].iter().fold(answer.trim_end(), |pattern, escape| {
        pattern.strip_suffix(escape).filter(|rest| !rest.ends_with('\\')).unwrap_or(pattern)
    });
    // Alone first, since a stray `)` could close our group.
    build(pattern)?;
    build(&format!("{before}(?:{pattern}){after}"))
}

pub fn quoted(text: &[u8]) -> String {
    quote_difference(text, b"").0
}
