//! The hint for parsing a number from a text that still has its line break.

use super::{Hint, Sighting, Subject};
use crate::grade::{Attempt, Verdict};
use crate::note::Note;

/// The experiment: with `trim` before every `parse`, the program gets past the line that failed.
pub fn hint(subject: &Subject, sightings: &[Sighting]) -> Option<Hint> {
    let rule = subject.rules().untrimmed.as_ref()?;
    let cannot_parse = |attempt: &Attempt| {
        attempt.verdict == Verdict::RuntimeError && rule.errors.iter().any(|it| attempt.evidence.stderr.contains(it))
    };
    let seen = sightings.iter().find(|seen| cannot_parse(seen.attempt))?;
    let line = subject.line_in(&seen.attempt.evidence.stderr);
    let trimmed = subject.rerun(&(rule.trimming)(subject.source()), seen, None)?;
    let gets_past = !cannot_parse(&trimmed) || subject.line_in(&trimmed.evidence.stderr) != line;
    gets_past.then(|| Hint::new("untrimmed-input", Note::new("explain-untrimmed-input")).at(line))
}
