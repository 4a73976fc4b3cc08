//! A test's `dialogue`: a terminal session in which what is typed stands in `<<` and `>>`.

use std::ops::Range;

use super::{LoadError, Prompts, shorten};
use crate::checkers::dialogue::{ends_with_mark, prompt_spans};

const OPEN: &str = "<<";
const CLOSE: &str = ">>";
const ESCAPED_OPEN: &str = "\\<<";

#[derive(Debug, Default)]
pub struct Dialogue {
    pub stdin: String,
    /// Without what the terminal echoes: the typed text and the line break after it.
    pub stdout: String,
    pub prompts: Prompts,
}

pub fn parse(text: &str) -> Result<Dialogue, LoadError> {
    let (mut stdin, mut stdout, mut typed_at) = (String::new(), String::new(), Vec::new());
    for (mut rest, number) in text.split_inclusive('\n').zip(1..) {
        while let Some(open) = find_open(rest) {
            let after = &rest[open + OPEN.len()..];
            let Some(first_close) = after.find(CLOSE) else {
                let cause = format!("line {number} of this dialogue has `<<` and no `>>`: `{}`", shorten(rest));
                let help =
                    "close each typed line, as in `Name? <<Ana>>`; write `\\<<` for a `<<` that the program prints";
                return Err(LoadError::new(cause).help(help));
            };
            // What is typed may itself hold `>`.
            let next_open = find_open(&after[first_close..]).map_or(after.len(), |open| first_close + open);
            let close = after[..next_open].rfind(CLOSE).unwrap_or(first_close);
            stdout += &rest[..open].replace(ESCAPED_OPEN, OPEN);
            typed_at.push(stdout.len());
            stdin.extend([&after[..close], "\n"]);
            rest = after[close + CLOSE.len()..].trim_start();
        }
        stdout += &rest.replace(ESCAPED_OPEN, OPEN);
    }
    let mut spans = prompt_spans(&stdout, &typed_at);
    spans.extend(unanswered_prompt(&stdout, &spans));
    Ok(Dialogue { stdin, stdout, prompts: Prompts { spans, is_written: true } })
}

/// The text that `parse` reads back. None where a typed line cannot be written.
pub fn write(stdin: &str, stdout: &str, prompts: &Prompts) -> Option<String> {
    let (mut text, mut done) = (String::new(), 0);
    for (span, typed) in prompts.spans.iter().zip(stdin.lines()) {
        text.extend([&stdout.get(done..span.end)?.replace(OPEN, ESCAPED_OPEN), OPEN, typed, CLOSE, "\n"]);
        done = span.end;
    }
    text += &stdout[done..].replace(OPEN, ESCAPED_OPEN);
    parse(&text).is_ok_and(|read| read.stdin == stdin && read.stdout == stdout).then_some(text)
}

fn find_open(text: &str) -> Option<usize> {
    text.match_indices(OPEN).map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'))
}

/// A program that reads to the end of its input asks once more than anything is typed.
fn unanswered_prompt(stdout: &str, spans: &[Range<usize>]) -> Option<Range<usize>> {
    let mut start = spans.last()?.end;
    let is_prompt = |line: &str| spans.iter().any(|span| stdout[span.clone()].trim() == line.trim());
    for line in stdout[start..].split_inclusive('\n') {
        if ends_with_mark(line) && is_prompt(line) {
            return Some(start..start + line.len());
        }
        start += line.len();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_session_splits_into_input_output_and_prompts_and_is_written_back() {
        let rows: [(&str, &str, &str, &[&str]); 6] = [
            ("From? <<3>>\nTo?<<5>>\nTotal: 12\n", "3\n5\n", "From? To?Total: 12\n", &["From? ", "To?"]),
            ("Guess\n<<5>>\nToo low\n<<7>>\n", "5\n7\n", "Guess\nToo low\n", &["Guess\n", ""]),
            ("Hi\nA:\n<<1>>\nB:\n<<>>\n", "1\n\n", "Hi\nA:\nB:\n", &["A:\n", "B:\n"]),
            (">> <<<b>>>\n1 \\<< 2\n", "<b>\n", ">> 1 << 2\n", &[">> "]),
            ("<<8 >> 1>>\n4", "8 >> 1\n", "4", &[""]),
            ("Item: <<a>>\nItem:\n1 A\n", "a\n", "Item: Item:\n1 A\n", &["Item: ", "Item:\n"]),
        ];
        for (text, stdin, stdout, prompts) in rows {
            let read = parse(text).unwrap();
            let found: Vec<_> = read.prompts.spans.iter().map(|span| &read.stdout[span.clone()]).collect();
            assert_eq!((&read.stdin[..], &read.stdout[..], &found[..]), (stdin, stdout, prompts));
            assert_eq!(write(stdin, stdout, &read.prompts).as_deref(), Some(text));
        }
    }
}
