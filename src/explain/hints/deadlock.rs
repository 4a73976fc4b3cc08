//! Hints for a game in which both sides were waiting.

use std::time::Duration;

use super::context::{Context, VisibleFailure};
use super::whole_input;
use crate::explain::Hint;
use crate::explain::runner::is_deadlock;
use crate::grade::{Attempt, Speaker};
use crate::message::Message;

/// Long enough for a first move, and short in case the program still waits.
const EXPERIMENT_TIME: Duration = Duration::from_millis(200);

pub fn hint(context: &Context) -> Option<Hint> {
    let failure = context.failures.iter().find(|failure| is_deadlock(failure.attempt));
    if failure.is_none() && !context.deciding.is_some_and(is_deadlock) {
        return None;
    }
    let progresses = failure.and_then(|failure| progresses_unbuffered(context, failure));
    let has_moved = progresses == Some(true) || failure.is_some_and(|failure| turns(failure.attempt) > 0);
    if !has_moved && let Some(hint) = whole_input::hint(context) {
        return Some(hint);
    }
    let is_unflushed = progresses.unwrap_or_else(|| never_flushes(context));
    let flush = (context.rules().flush)(context.source())?;
    is_unflushed.then(|| Hint::new("unflushed-output", Message::new("explain-unflushed").with("flush", flush)))
}

/// The experiment: the same program with no buffer. None where it cannot be made.
fn progresses_unbuffered(context: &Context, failure: &VisibleFailure) -> Option<bool> {
    let text = context.rules().unbuffered?(context.source());
    let attempt = context.rerun(&text, failure, Some(EXPERIMENT_TIME))?;
    Some(!attempt.verdict.is_failure() || turns(&attempt) > turns(failure.attempt))
}

fn turns(attempt: &Attempt) -> usize {
    attempt.evidence.transcript.iter().filter(|turn| turn.speaker == Speaker::Submission).count()
}

/// Whether it writes through a buffer that nothing in it empties.
fn never_flushes(context: &Context) -> bool {
    let source = context.source();
    let has_any = |words: &[&str]| words.iter().any(|word| source.contains(word));
    let is_buffered = (context.rules().is_buffered)(source);
    // A deferred flush comes only after the game.
    let flushes = |line: &str| line.to_lowercase().contains("flush") && !line.trim_start().starts_with("defer ");
    is_buffered && !source.lines().any(flushes) && !has_any(&["setvbuf", "setbuf", "line_buffering", "unitbuf"])
}
