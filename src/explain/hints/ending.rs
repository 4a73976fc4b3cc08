//! Hints for a program that gives the right answer and then does not exit with status 0.

use super::context::{Context, VisibleFailure, had_tiny_input};
use super::output;
use crate::checkers::Judgement;
use crate::explain::Hint;
use crate::grade::{Attempt, Cause, Channel, Verdict};
use crate::message::Message;
use crate::problem::Comparison;

pub fn exit_status(context: &Context) -> Option<Hint> {
    let failures = &context.failures;
    let mut attempts = failures.iter().map(|failure| failure.attempt).chain(context.deciding);
    if attempts.any(has_bad_status)
        && !context.is_function()
        && (context.rules().has_undefined_status)(context.source())
    {
        return Some(Hint::new("exit-status", Message::new("explain-void-main")));
    }
    // An exception that we do not know ends with a bad status too, but it names a line.
    let chose_status = |it: &Attempt| has_bad_status(it) && context.line_in(&it.evidence.stderr).is_none();
    failures.iter().find(|failure| {
        chose_status(failure.attempt) && is_right(context, failure, &failure.attempt.evidence.output.text)
    })?;
    // Some test may want just that status.
    let ending = context.rules().exit.filter(|_| !context.judge.uses().has_effects())?;
    Some(Hint::new("exit-status", Message::new("explain-exit-status").with("ending", ending)))
}

/// A read past a game's end fails in many ways: as a bad index, a bad number or an endless loop.
pub fn after_game(context: &Context) -> Option<Hint> {
    // On a large input the time may have gone into the game itself.
    let went_on = |it: &Attempt| match it.verdict {
        Verdict::TimeLimit => had_tiny_input(it),
        verdict => matches!(verdict, Verdict::RuntimeError | Verdict::OutputLimit),
    };
    let has_gone_on =
        context.failures.iter().any(|failure| failure.attempt.evidence.has_won && went_on(failure.attempt));
    has_gone_on.then(|| Hint::new("runs-after-game", Message::new("explain-runs-after-game")))
}

/// Whether the whole answer was out, perhaps with a prompt such as `Press Enter` after it.
pub fn has_answered(context: &Context, failure: &VisibleFailure) -> bool {
    let output = &failure.attempt.evidence.output.text;
    let is_prompt = |line: &str| output::is_prompt(line) && context.source().contains(line);
    let before_prompt = output.trim_end().rsplit_once('\n').filter(|(_, last)| is_prompt(last.trim()));
    is_right(context, failure, output)
        || before_prompt.is_some_and(|(answer, _)| is_right(context, failure, &format!("{answer}\n")))
}

fn is_right(context: &Context, failure: &VisibleFailure, output: &str) -> bool {
    let is_accepted =
        || matches!(context.judge.check(failure.group, &failure.case, &output.into()), Ok(Judgement::Accept));
    let expected = &failure.case.expected;
    match context.judge.kind().channel() {
        _ if !expected.files.is_empty() || expected.comparison == Comparison::Unchecked => false,
        // Silence may be the right answer by chance.
        Channel::Stdout => failure.attempt.evidence.output.omitted == 0 && !output.trim().is_empty() && is_accepted(),
        Channel::Transcript => failure.attempt.evidence.has_won,
        Channel::ReturnValue | Channel::Assertion => false,
    }
}

fn has_bad_status(attempt: &Attempt) -> bool {
    attempt.cause == Some(Cause::ExitStatus)
}
