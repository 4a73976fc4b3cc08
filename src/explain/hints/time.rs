//! Hints for a program that runs out of time.

use std::time::Duration;

use super::{Findings, Hint, Sighting, Subject};
use crate::explain::growth::{Order, Pace, Slowness};
use crate::explain::runner::is_deadlock;
use crate::grade::Verdict;
use crate::language::hints::Diagnostics;
use crate::note::Note;
use crate::problem::Case;
use crate::source::Location;

/// How long a diagnostic build runs before it says where it is.
const ON_A_TINY_INPUT: Duration = Duration::from_millis(150);
const ON_A_TEST: Duration = Duration::from_secs(1);
const STUCK_MARK: &str = "Stuck at:";

pub fn hint(subject: &Subject, findings: &Findings, sightings: &[Sighting]) -> Option<Hint> {
    if let Some(example) = findings.example.as_ref().filter(|example| example.hangs) {
        let line = stuck_line(subject, &example.case, ON_A_TINY_INPUT.max(example.start_up * 3));
        return Some(Hint::new("never-ends", Note::new("explain-never-ends")).at(line));
    }
    // Nothing is quicker than reading the input, so linear growth in its length is no fault by itself.
    let is_telling =
        |it: &&Slowness| !it.in_length || it.order > Order::LINEAR || it.reference == Pace::Grows(it.order);
    if let Some(slowness) = findings.slowness.as_ref().filter(is_telling) {
        return Some(growth(slowness).at(stuck_line(subject, &slowness.slowest, slowness.slowest_time * 3 / 4)));
    }
    let seen =
        sightings.iter().find(|seen| seen.attempt.verdict == Verdict::TimeLimit && !is_deadlock(seen.attempt))?;
    let line = stuck_line(subject, &seen.case, ON_A_TEST)?;
    Some(Hint::new("stuck-line", Note::new("explain-stuck-line")).at(Some(line)))
}

fn growth(slowness: &Slowness) -> Hint {
    let measure = if slowness.in_length { "length" } else { "value" };
    let reference = match slowness.reference {
        Pace::Grows(order) if order < slowness.order => order.formula().unwrap_or("unknown"),
        Pace::Quick => "quick",
        Pace::Grows(_) | Pace::Unknown => "unknown",
    };
    let (id, note) = match slowness.order.formula() {
        None => ("exponential-time", Note::new("explain-exponential-time")),
        Some(growth) if slowness.reference == Pace::Grows(slowness.order) => {
            ("slow-steps", Note::new("explain-slow-steps").with("growth", growth))
        }
        Some(growth) => ("slow-growth", Note::new("explain-slow-growth").with("growth", growth)),
    };
    Hint::new(id, note.with("measure", measure).with("reference", reference))
}

fn stuck_line(subject: &Subject, case: &Case, time: Duration) -> Option<Location> {
    let cases = (subject.rules().diagnostics == Diagnostics::StuckLine).then(|| case.clone()).into_iter();
    let time = time.min(subject.judge.problem().limits.time);
    subject.diagnose(cases, time, |attempt| subject.line_in(attempt.evidence.stderr.rsplit_once(STUCK_MARK)?.1))
}
