//! The hint for a right answer among other output, such as what was printed for debugging.

use std::ops::Range;

use super::context::Context;
use crate::explain::Hint;
use crate::grade::{Channel, Evidence, Verdict};
use crate::message::Message;

/// Each takes a build.
const MAX_TRIES: usize = 3;

pub fn hint(context: &Context) -> Option<Hint> {
    let is_surrounded = |Evidence { expected, output, .. }: &Evidence| {
        let mut printed = output.text.split_whitespace();
        printed.clone().count() > expected.text.split_whitespace().count()
            && expected.text.split_whitespace().all(|word| printed.any(|it| it == word))
    };
    let failure = context.failures.first().filter(|_| context.judge.kind().channel() == Channel::Stdout)?;
    if failure.attempt.verdict != Verdict::WrongAnswer || !is_surrounded(&failure.attempt.evidence) {
        return None;
    }
    let code = context.code();
    let prints = |it: &&Range<usize>| context.rules().printing.iter().any(|start| code.matches(it.start, start));
    let statements = Vec::from_iter(code.statements.iter().filter(prints));
    let (_, all_but_last) = statements.split_last()?;
    let several = Some(all_but_last).filter(|it| it.len() > 1);
    let mut tries = statements.chunks(1).filter(|_| statements.len() > 1).take(MAX_TRIES).chain(several);
    let nothing = if code.has_braces() { "{}" } else { "pass" };
    let removed = tries.find(|removed| {
        context.fixes_every_failure(&code.with_each(removed.iter().map(|&statement| (statement.clone(), nothing))))
    })?;
    Some(context.hint_at("extra-output", Message::new("explain-extra-output"), code.line(removed[0].start)))
}
