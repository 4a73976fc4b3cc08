//! Times a slow submission on growing inputs, beside the reference.
//!
//! An `InputSeries` makes the inputs, a `Curve` holds one program's times on them, and `fit` names the complexity.

mod fit;

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

pub use fit::Complexity;
use fit::{Fit, Timing};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::inputs::Seeds;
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
/// Inputs stop growing once a run takes this many times the noise.
const SLOW_FACTOR: f64 = 24.0;
const ENOUGH_TIMINGS: usize = 6;
const MAX_RUNS: usize = 40;
/// A generator's sizes 0 to 100 are spread over positions up to 2 to this power.
const GENERATOR_DOUBLINGS: f64 = 20.0;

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
        let mut series = InputSeries { judge, format, family, inputs: BTreeMap::new() };
        // Families differ only in lists, so without lists they are all one.
        if !tried.insert(series.sized_input(7).and_then(|sized_input| sized_input.input.digest().ok())) {
            continue;
        }
        let mut clock = |input: &Blob, cap| time_program(runner.session(), judge.new_input(input.clone()).ok()?, cap);
        let Some(curve) = Curve::measure(&mut series, &mut clock, PROGRAM_NOISE, deadline) else { continue };
        let Some(fit) = curve.fit() else { continue };
        let largest = series.sized_input(u64::MAX).map_or(f64::MAX, |sized_input| sized_input.n as f64);
        if fit.complexity == Complexity::Exponential
            || fit.seconds_at(largest) >= problem.limits.time.as_secs_f64() / 2.0
        {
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
    match &judge.problem().reference {
        Some(Reference::Builtin(_)) => {
            Curve::measure(series, &mut |input, _| time_builtin(judge, input), BUILTIN_NOISE, deadline)
        }
        Some(Reference::Program(source)) => {
            let reference = Submission::from(source);
            judge.session(&reference, Flavor::Graded).ok().and_then(|mut session| {
                Curve::measure(
                    series,
                    &mut |input, cap| time_program(&mut session, judge.new_input(input.clone()).ok()?, cap),
                    PROGRAM_NOISE,
                    deadline,
                )
            })
        }
        None => None,
    }
}

/// A run's CPU time in seconds, and whether it came to its end. None where it crashed.
type RunTime = Option<(f64, bool)>;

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

#[derive(Clone)]
struct SizedInput {
    n: u64,
    input: Blob,
}

/// Inputs that grow with a position, from a family or else from the problem's generator.
struct InputSeries<'a> {
    judge: &'a Judge,
    format: Option<&'a InputFormat>,
    family: Option<Family>,
    inputs: BTreeMap<u64, Option<SizedInput>>,
}

impl InputSeries<'_> {
    fn sized_input(&mut self, position: u64) -> Option<SizedInput> {
        let Self { judge, format, family, inputs } = self;
        let make = || {
            let (n, text) = match (family, format) {
                (Some(family), Some(format)) => family.input(format, position)?,
                _ => {
                    let size = ((position as f64).log2() * 100.0 / GENERATOR_DOUBLINGS).min(100.0) as u32;
                    let text = Seeds::new(judge.problem(), 0).generate(judge, 0, size).ok()??;
                    let words = size::words(&text).count() as u64;
                    (
                        if words > 3 { words } else { size::largest(&text).max(text.len() as u128).try_into().ok()? },
                        text,
                    )
                }
            };
            let input = Blob::from(text);
            // A family keeps to the description by itself, and reading a long input again takes time.
            let needs_validation = judge.problem().validator.is_some();
            (!needs_validation || judge.validate_input(&input.clone().into()).ok()?.is_none())
                .then_some(SizedInput { n, input })
        };
        inputs.entry(position).or_insert_with(make).clone()
    }

    fn is_largest(&mut self, position: u64) -> bool {
        match self.family {
            Some(_) => {
                position == u64::MAX || self.sized_input(position).is_some_and(|sized_input| sized_input.n < position)
            }
            None => position as f64 >= GENERATOR_DOUBLINGS.exp2(),
        }
    }
}

#[derive(Clone, Copy)]
struct Run {
    n: u64,
    seconds: f64,
    has_ended: bool,
}

/// One program's runs on one series of inputs, by position.
struct Curve {
    runs: BTreeMap<u64, Run>,
    least_noise: f64,
    reached_largest: bool,
}

impl Curve {
    /// Goes up in long steps until runs get slow, then fills in between.
    fn measure(
        series: &mut InputSeries,
        clock: &mut dyn FnMut(&Blob, Duration) -> RunTime,
        least_noise: f64,
        deadline: Instant,
    ) -> Option<Self> {
        let mut curve = Self { runs: BTreeMap::new(), least_noise, reached_largest: false };
        let (mut next, mut is_growing, mut misses) = (Some(2), true, 0);
        let mut visited = HashSet::new();
        while let Some(position) = next.filter(|_| visited.len() < MAX_RUNS && Instant::now() < deadline) {
            visited.insert(position);
            let cap = if curve.runs.is_empty() { 1.0 } else { curve.start_up() + 3.0 * SLOW_FACTOR * curve.noise() };
            let run = series.sized_input(position).and_then(|sized_input| {
                let (seconds, has_ended) = clock(&sized_input.input, Duration::from_secs_f64(cap))?;
                Some(Run { n: sized_input.n, seconds, has_ended })
            });
            curve.runs.extend(run.map(|run| (position, run)));
            misses += usize::from(run.is_none());
            if is_growing {
                curve.reached_largest = run.is_some() && series.is_largest(position);
                let is_slow = run.is_some_and(|run| !run.has_ended || curve.net(&run) >= SLOW_FACTOR * curve.noise());
                is_growing = !is_slow && !curve.reached_largest && misses < 3;
            }
            next = if is_growing {
                let is_measurable = run.is_some_and(|run| curve.net(&run) >= curve.noise());
                Some(position.saturating_mul(if is_measurable { 3 } else { 8 }))
            } else {
                curve.widest_gap(&visited)
            };
        }
        curve.repeat(series, clock, deadline);
        (!curve.runs.is_empty()).then_some(curve)
    }

    /// Times the runs that a fit would use once more. Noise only ever adds, so the quicker one counts.
    fn repeat(
        &mut self,
        series: &mut InputSeries,
        clock: &mut dyn FnMut(&Blob, Duration) -> RunTime,
        deadline: Instant,
    ) {
        let least = self.start_up() + self.noise();
        let is_slow = self.runs.values().any(|run| self.net(run) >= SLOW_FACTOR * self.noise() / 2.0);
        for (&position, run) in self.runs.iter_mut().filter(|(_, run)| is_slow && run.has_ended && run.seconds >= least)
        {
            if Instant::now() < deadline
                && let Some(sized_input) = series.sized_input(position)
                && let Some((seconds, true)) = clock(&sized_input.input, Duration::from_secs_f64(run.seconds))
            {
                run.seconds = run.seconds.min(seconds);
            }
        }
    }

    fn start_up(&self) -> f64 {
        self.runs.values().map(|run| run.seconds).fold(f64::MAX, f64::min)
    }

    fn noise(&self) -> f64 {
        self.least_noise.max(self.start_up() / 8.0)
    }

    fn net(&self, run: &Run) -> f64 {
        run.seconds - self.start_up()
    }

    /// A new position between the two neighbours whose times differ most, while more timings would help.
    fn widest_gap(&self, visited: &HashSet<u64>) -> Option<u64> {
        let weight =
            |run: &Run| if run.has_ended { self.net(run).max(self.noise() * 0.7) } else { self.net(run) * 2.0 };
        let gaps = self.runs.iter().zip(self.runs.iter().skip(1)).filter_map(|((&low, lower), (&high, higher))| {
            // Past the largest input, positions grow but n does not.
            let middle = (low as f64 * high as f64).sqrt().round() as u64;
            let ratio = weight(higher) / weight(lower);
            (ratio > 1.8 && lower.n + 1 < higher.n && !visited.contains(&middle)).then_some((ratio, middle))
        });
        let (ratio, middle) = gaps.max_by(|first, second| first.0.total_cmp(&second.0))?;
        (self.timings().len() < ENOUGH_TIMINGS || ratio > 8.0).then_some(middle)
    }

    fn timing(&self, run: &Run) -> Timing {
        Timing { n: run.n as f64, seconds: self.net(run) }
    }

    /// The runs after the last one that was lost in the noise.
    fn timings(&self) -> Vec<Timing> {
        let ended = self.runs.values().filter(|run| run.has_ended).map(|run| self.timing(run));
        let mut timings: Vec<_> = ended.rev().take_while(|timing| timing.seconds >= self.noise()).collect();
        timings.sort_by(|first, second| first.n.total_cmp(&second.n));
        timings
    }

    fn fit(&self) -> Option<Fit> {
        Fit::new(&self.timings(), self.runs.values().find(|run| !run.has_ended).map(|run| self.timing(run)))
    }

    fn growth(&self) -> Growth {
        match self.fit() {
            Some(fit) => Growth::Grows(fit.complexity),
            None if self.reached_largest && self.runs.values().all(|run| self.net(run) < PROGRAM_NOISE * 4.0) => {
                Growth::Quick
            }
            None => Growth::Unknown,
        }
    }

    fn points(&self) -> Vec<Point> {
        let by_size =
            BTreeMap::from_iter(self.runs.values().filter(|run| run.has_ended).map(|run| (run.n, run.seconds)));
        by_size.into_iter().map(|(n, seconds)| Point { n: n as f64, ms: (seconds * 1e5).round() / 100.0 }).collect()
    }

    fn slowest(&self) -> Option<(u64, Duration)> {
        let runs = self.runs.iter().max_by(|(_, first), (_, second)| first.seconds.total_cmp(&second.seconds));
        runs.map(|(&position, run)| (position, Duration::from_secs_f64(run.seconds)))
    }
}
