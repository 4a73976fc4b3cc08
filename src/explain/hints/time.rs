//! Hints for a program that runs out of time.

use std::time::Duration;

use super::context::Context;
use crate::explain::Hint;
use crate::explain::growth::{Complexity, Growth, Slowness};
use crate::explain::runner::is_deadlock;
use crate::grade::Verdict;
use crate::language::hints::Diagnostics;
use crate::message::Message;
use crate::problem::Case;
use crate::source::Location;

/// How long a diagnostic build runs before it says where it is.
const TIMEOUT_ON_TINY_INPUT: Duration = Duration::from_millis(150);
const TIMEOUT_ON_TEST: Duration = Duration::from_secs(1);
const STUCK_MARK: &str = "Stuck at:";

pub fn hint(context: &Context) -> Option<Hint> {
    let Context { findings, failures, .. } = context;
    if let Some(example) = findings.example.as_ref().filter(|example| example.hangs) {
        let line = stuck_line(context, &example.case, TIMEOUT_ON_TINY_INPUT.max(example.start_up * 3));
        return Some(Hint::new("never-ends", Message::new("explain-never-ends")).at(line));
    }
    // Nothing is quicker than reading the input, so linear growth in its length is no fault by itself.
    let is_significant = |it: &&Slowness| {
        !it.in_length || it.complexity > Complexity::LINEAR || it.reference == Growth::Grows(it.complexity)
    };
    if let Some(slowness) = findings.slowness.as_ref().filter(is_significant) {
        return Some(growth(slowness).at(stuck_line(context, &slowness.slowest, slowness.slowest_time * 3 / 4)));
    }
    let failure = failures
        .iter()
        .find(|failure| failure.attempt.verdict == Verdict::TimeLimit && !is_deadlock(failure.attempt))?;
    let line = stuck_line(context, &failure.case, TIMEOUT_ON_TEST)?;
    Some(Hint::new("stuck-line", Message::new("explain-stuck-line")).at(Some(line)))
}

fn growth(slowness: &Slowness) -> Hint {
    let measure = if slowness.in_length { "length" } else { "value" };
    let reference = match slowness.reference {
        Growth::Grows(complexity) if complexity < slowness.complexity => complexity.formula().unwrap_or("unknown"),
        Growth::Quick => "quick",
        Growth::Grows(_) | Growth::Unknown => "unknown",
    };
    let (id, text) = match slowness.complexity.formula() {
        None => ("exponential-time", Message::new("explain-exponential-time")),
        Some(growth) if slowness.reference == Growth::Grows(slowness.complexity) => {
            ("slow-steps", Message::new("explain-slow-steps").with("growth", growth))
        }
        Some(growth) => ("slow-growth", Message::new("explain-slow-growth").with("growth", growth)),
    };
    Hint::new(id, text.with("measure", measure).with("reference", reference))
}

fn stuck_line(context: &Context, case: &Case, time: Duration) -> Option<Location> {
    let cases = matches!(context.rules().diagnostics, Diagnostics::StuckLine).then(|| case.clone()).into_iter();
    let time = time.min(context.judge.problem().limits.time);
    context.diagnose(cases, time, |attempt| context.line_in(attempt.evidence.stderr.rsplit_once(STUCK_MARK)?.1))
}
