//! The hint for parsing a number from a text that still has its line break.

use super::context::Context;
use crate::explain::Hint;
use crate::grade::{Attempt, Verdict};
use crate::message::Message;

/// The experiment: with `trim` before every `parse`, the program gets past the line that failed.
pub fn hint(context: &Context) -> Option<Hint> {
    let rule = context.rules().untrimmed.as_ref()?;
    let cannot_parse = |attempt: &Attempt| {
        attempt.verdict == Verdict::RuntimeError && rule.errors.iter().any(|it| attempt.evidence.stderr.contains(it))
    };
    let failure = context.failures.iter().find(|failure| cannot_parse(failure.attempt))?;
    let line = context.line_in(&failure.attempt.evidence.stderr);
    let trimmed = context.rerun(&(rule.trimming)(context.source()), failure, None)?;
    let gets_past = !cannot_parse(&trimmed) || context.line_in(&trimmed.evidence.stderr) != line;
    gets_past.then(|| Hint::new("untrimmed-input", Message::new("explain-untrimmed-input")).at(line))
}
