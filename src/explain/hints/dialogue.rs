//! Why a game stood still.

use std::time::Duration;

use super::{Hint, Sighting, Subject, whole_input};
use crate::explain::runner::is_deadlock;
use crate::grade::{Attempt, Speaker};
use crate::language::Language;
use crate::note::Note;

/// Enough for a first move, and a program that still waits is soon given up.
const EXPERIMENT_TIME: Duration = Duration::from_millis(200);
const C_UNBUFFERED: &str = "
#include <stdio.h>
__attribute__((constructor)) static void grader_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
";
const CPP_UNBUFFERED: &str = "
#include <iostream>
static const bool grader_unbuffered = (std::cout << std::unitbuf, true);
";
const PYTHON_UNBUFFERED: &str = "__import__('sys').stdout.reconfigure(line_buffering=True)\n";

pub fn hint(subject: &Subject, sightings: &[Sighting], deciding: Option<&Attempt>) -> Option<Hint> {
    let seen = sightings.iter().find(|seen| is_deadlock(seen.attempt));
    if seen.is_none() && !deciding.is_some_and(is_deadlock) {
        return None;
    }
    let says_more = seen.and_then(|seen| says_more_unbuffered(subject, seen));
    let has_moved = says_more == Some(true) || seen.is_some_and(|seen| turns(seen.attempt) > 0);
    if !has_moved && let Some(hint) = whole_input::hint(subject) {
        return Some(hint);
    }
    let is_unflushed = says_more.unwrap_or_else(|| never_flushes(subject));
    let flush = match subject.language {
        Language::Python => "print(..., flush=True)",
        Language::C => "fflush(stdout);",
        Language::Cpp if subject.submission.text.contains("printf") => "fflush(stdout);",
        Language::Cpp => "std::cout << std::endl;",
        Language::Rust | Language::Java => "out.flush();",
        Language::Go => "writer.Flush()",
        Language::Javascript => return None,
    };
    is_unflushed.then(|| Hint::new("unflushed-output", Note::new("explain-unflushed").with("flush", flush)))
}

/// The experiment: the same program with no buffer. None where it cannot be made.
fn says_more_unbuffered(subject: &Subject, seen: &Sighting) -> Option<bool> {
    let source = &subject.submission.text;
    let text = match subject.language {
        Language::Python => format!("{PYTHON_UNBUFFERED}{source}"),
        Language::C => format!("{source}{C_UNBUFFERED}"),
        Language::Cpp => format!("{source}{C_UNBUFFERED}{CPP_UNBUFFERED}"),
        _ => return None,
    };
    let attempt = subject.rerun(&text, seen, Some(EXPERIMENT_TIME))?;
    Some(!attempt.verdict.is_failure() || turns(&attempt) > turns(seen.attempt))
}

fn turns(attempt: &Attempt) -> usize {
    attempt.evidence.transcript.iter().filter(|turn| turn.speaker == Speaker::Submission).count()
}

/// Whether it writes through a buffer that nothing in it empties.
fn never_flushes(subject: &Subject) -> bool {
    let source = &subject.submission.text;
    let has_any = |words: &[&str]| words.iter().any(|word| source.contains(word));
    let is_buffered = match subject.language {
        // `input()` flushes by itself, and so does reading from `cin` while it is tied.
        Language::Python => has_any(&["stdin"]) && !has_any(&["input("]),
        Language::C => has_any(&["printf", "puts"]),
        Language::Cpp => !has_any(&["endl"]) && has_any(&["printf", "puts", ".tie(", "->tie("]),
        Language::Rust => has_any(&["BufWriter"]),
        Language::Java => has_any(&["BufferedWriter", "PrintWriter(System.out)", "BufferedOutputStream"]),
        Language::Go => has_any(&["bufio.NewWriter"]),
        Language::Javascript => false,
    };
    // A deferred flush comes only after the game.
    let flushes = |line: &str| line.to_lowercase().contains("flush") && !line.trim_start().starts_with("defer ");
    is_buffered && !source.lines().any(flushes) && !has_any(&["setvbuf", "setbuf", "line_buffering", "unitbuf"])
}
