//! Times a slow submission on growing inputs, beside the reference.
//!
//! An `InputSeries` makes the inputs, a `Curve` holds one program's times on them, and `fit` names the complexity.

mod curve;
mod fit;
mod series;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use curve::{Clock, Curve, RunTime};
pub use fit::Complexity;
use fit::Fit;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use series::InputSeries;

use super::runner::{self, Runner};
use super::size;
use crate::blob::Blob;
use crate::explain::shrink::{FAMILIES, Family};
use crate::grade::{AttemptOptions, Judge, Session, Submission, Verdict};
use crate::language::Flavor;
use crate::problem::input::InputFormat;
use crate::problem::{Case, Input, Reference};

/// Differences in a program's CPU time below this are noise.
const PROGRAM_NOISE: f64 = 2e-3;
const BUILTIN_NOISE: f64 = 1e-4;

/// Why a submission runs out of time.
#[derive(Clone, Debug)]
pub struct Slowness {
    pub complexity: Complexity,
    pub reference: Growth,
    /// Whether n is a length, and not the size of a number.
    pub in_length: bool,
    /// The generated input that took longest.
    pub slowest: Case,
    pub slowest_time: Duration,
    pub timings: Timings,
}

/// A slow program's measured times, beside the reference's.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Timings {
    /// `length` where n counts the input's items, and `value` where it is the size of its numbers.
    pub measure: String,
    pub limit_ms: f64,
    pub submission: Vec<Point>,
    pub reference: Vec<Point>,
    /// Not measured: where the submission's growth leads on the largest input.
    pub estimate: Option<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Timing")]
pub struct Point {
    pub n: f64,
    /// CPU time.
    pub ms: f64,
}

/// How the reference's time grows on the same inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Grows(Complexity),
    /// Too quick to measure, even on the largest.
    Quick,
    Unknown,
}

/// Finds a way of growing the input that accounts for running out of time.
pub fn measure(judge: &Judge, format: Option<&InputFormat>, runner: &mut Runner, budget: Duration) -> Option<Slowness> {
    let (problem, deadline) = (judge.problem(), Instant::now() + budget);
    if judge.kind().has_opponent() {
        return None;
    }
    let described = FAMILIES.into_iter().filter(|_| format.is_some()).map(Some);
    let mut tried = HashSet::new();
    for family in described.chain(problem.generator.is_some().then_some(None)) {
        let mut series = InputSeries::new(judge, format, family);
        // Families differ only in lists, so without lists they are all one.
        if !tried.insert(series.sized_input(7).and_then(|sized_input| sized_input.input.digest().ok())) {
            continue;
        }
        let mut clock = |input: &Blob, cap| time_program(runner.session(), judge.new_input(input.clone()).ok()?, cap);
        let Some(mut curve) = Curve::measure(&mut series, &mut clock, PROGRAM_NOISE, deadline) else { continue };
        if curve.fit().is_none() {
            continue;
        }
        let largest = series.sized_input(u64::MAX).map_or(f64::MAX, |sized_input| sized_input.n as f64);
        let explains_verdict = |fit: &Fit| {
            fit.complexity == Complexity::Exponential
                || fit.seconds_at(largest) >= problem.limits.time.as_secs_f64() / 2.0
        };
        // Only a growth that would be shown is worth more rounds.
        if curve.fit().as_ref().is_some_and(explains_verdict) {
            curve.confirm(&mut series, &mut clock, deadline);
        }
        if let Some(fit) = curve.fit().filter(explains_verdict) {
            let (position, slowest_time) = curve.slowest()?;
            let slowest = Case::new(judge.new_input(series.sized_input(position)?.input).ok()?, Blob::default());
            let in_length = family.map_or_else(
                || size::words(&slowest.input.stdin.text().unwrap_or_default()).count() > 3,
                Family::grows_in_length,
            );
            let of_reference = reference_curve(&mut series, deadline.max(Instant::now() + budget / 4));
            let estimate = Point { n: largest, ms: fit.seconds_at(largest) * 1e3 };
            let timings = Timings {
                measure: if in_length { "length" } else { "value" }.to_owned(),
                limit_ms: problem.limits.time.as_secs_f64() * 1e3,
                submission: curve.points(),
                reference: of_reference.as_ref().map(Curve::points).unwrap_or_default(),
                estimate: Some(estimate)
                    .filter(|it| fit.complexity != Complexity::Exponential && it.n < f64::MAX && it.ms.is_finite()),
            };
            let reference = of_reference.map_or(Growth::Unknown, |curve| curve.growth());
            return Some(Slowness { complexity: fit.complexity, reference, in_length, slowest, slowest_time, timings });
        }
    }
    None
}

fn reference_curve(series: &mut InputSeries, deadline: Instant) -> Option<Curve> {
    let judge = series.judge;
    let mut confirmed = |clock: &mut Clock, noise| {
        let mut curve = Curve::measure(series, clock, noise, deadline)?;
        curve.confirm(series, clock, deadline);
        Some(curve)
    };
    match &judge.problem().reference {
        Some(Reference::Builtin(_)) => confirmed(&mut |input, _| time_builtin(judge, input), BUILTIN_NOISE),
        Some(Reference::Program(source)) => {
            let reference = Submission::from(source);
            let mut session = judge.session(&reference, Flavor::Graded).ok()?;
            confirmed(
                &mut |input, cap| time_program(&mut session, judge.new_input(input.clone()).ok()?, cap),
                PROGRAM_NOISE,
            )
        }
        None => None,
    }
}

fn time_program(session: &mut Session, input: Input, cap: Duration) -> RunTime {
    let case = Case::new(input, Blob::default());
    let attempt =
        session.attempt(&case, &AttemptOptions { time: Some(cap), unchecked: true, ..AttemptOptions::default() });
    let has_ended = attempt.verdict == Verdict::Accepted;
    let was_stopped = attempt.verdict == Verdict::TimeLimit && attempt.cpu >= cap && !runner::is_deadlock(&attempt);
    (has_ended || was_stopped).then_some((attempt.cpu.as_secs_f64(), has_ended))
}

/// The best of three, since the first run also warms the caches.
fn time_builtin(judge: &Judge, input: &Blob) -> RunTime {
    let Some(Reference::Builtin(builtin)) = &judge.problem().reference else { return None };
    let (solve, input) = (builtin.solver?, input.text().ok()?);
    let mut best = f64::MAX;
    for _ in 0..3 {
        let start = thread_cpu_seconds();
        solve(&input).ok()?;
        best = best.min(thread_cpu_seconds() - start);
        if best > 0.02 {
            break;
        }
    }
    Some((best, true))
}

/// This thread's CPU time. By the clock, a busy machine would make long runs look longer still.
#[cfg(target_os = "linux")]
fn thread_cpu_seconds() -> f64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

#[cfg(not(target_os = "linux"))]
fn thread_cpu_seconds() -> f64 {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}
