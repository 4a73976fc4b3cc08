//! The hint for Rust's `parse` on a text that still has its line break.

use super::{Hint, Sighting, Subject};
use crate::grade::{Attempt, Verdict};
use crate::language::Language;
use crate::note::Note;

const PARSE_ERRORS: [&str; 3] = ["kind: InvalidDigit", "ParseFloatError { kind: Invalid }", "kind: TooManyChars"];

/// The experiment: with `trim` before every `parse`, the program gets past the line that failed.
pub fn hint(subject: &Subject, sightings: &[Sighting]) -> Option<Hint> {
    let cannot_parse = |attempt: &Attempt| {
        attempt.verdict == Verdict::RuntimeError && PARSE_ERRORS.iter().any(|it| attempt.evidence.stderr.contains(it))
    };
    let seen = sightings.iter().find(|seen| subject.language == Language::Rust && cannot_parse(seen.attempt))?;
    let line = subject.line_in(&seen.attempt.evidence.stderr);
    let trimmed = subject.rerun(&subject.submission.text.replace(".parse", ".trim().parse"), seen, None)?;
    let gets_past = !cannot_parse(&trimmed) || subject.line_in(&trimmed.evidence.stderr) != line;
    gets_past.then(|| Hint::new("untrimmed-input", Note::new("explain-untrimmed-input")).at(line))
}
