//! Chooses the sizes to time a program on, and repeats the runs until they agree.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use super::fit::{Fit, Timing};
use super::series::InputSeries;
use super::{Growth, PROGRAM_NOISE, Point};
use crate::blob::Blob;

/// Inputs stop growing once a run takes this many times the noise.
const SLOW_FACTOR: f64 = 24.0;
const ENOUGH_TIMINGS: usize = 6;
const MAX_RUNS: usize = 40;
const MAX_ROUNDS: usize = 8;
/// Repeats stop once the rounds that agree outnumber the rest by this many.
const CLEAR_MAJORITY: usize = 3;

/// A run's CPU time in seconds, and whether it came to its end. None where it crashed.
pub type RunTime = Option<(f64, bool)>;
/// Runs a program on an input, for at most the given time.
pub type Clock<'a> = dyn FnMut(&Blob, Duration) -> RunTime + 'a;

#[derive(Clone, Copy)]
struct Run {
    n: u64,
    seconds: f64,
    has_ended: bool,
}

/// One program's runs on one series of inputs, by position.
pub struct Curve {
    /// The quickest of each, since noise only ever adds.
    runs: BTreeMap<u64, Run>,
    /// What each round of repeats showed by itself.
    rounds: Vec<Option<Fit>>,
    least_noise: f64,
    reached_largest: bool,
}

impl Curve {
    fn new(runs: BTreeMap<u64, Run>, least_noise: f64) -> Self {
        Self { runs, rounds: Vec::new(), least_noise, reached_largest: false }
    }

    /// Goes up in long steps until runs get slow, then fills in between.
    pub fn measure(series: &mut InputSeries, clock: &mut Clock, least_noise: f64, deadline: Instant) -> Option<Self> {
        let mut curve = Self::new(BTreeMap::new(), least_noise);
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
        curve.repeat(1, deadline, |position, cap| clock(&series.sized_input(position)?.input, cap));
        (!curve.runs.is_empty()).then_some(curve)
    }

    /// Repeats the runs until one complexity has a clear majority.
    pub fn confirm(&mut self, series: &mut InputSeries, clock: &mut Clock, deadline: Instant) {
        self.repeat(MAX_ROUNDS, deadline, |position, cap| clock(&series.sized_input(position)?.input, cap));
    }

    /// A busy machine's speed varies, which distorts a slope fitted to runs made at different moments.
    /// So each round times the start-up and the measurable runs back to back, and gets its own fit.
    fn repeat(&mut self, max_rounds: usize, deadline: Instant, mut time: impl FnMut(u64, Duration) -> RunTime) {
        let is_slow = self.runs.values().any(|run| self.net(run) >= SLOW_FACTOR * self.noise() / 2.0);
        while is_slow && self.rounds.len() < max_rounds && self.majority().1 < CLEAR_MAJORITY {
            let (start_up, noise) = (self.start_up(), self.noise());
            let is_used = |run: &Run| run.seconds == start_up || run.seconds >= start_up + noise;
            let mut round = BTreeMap::new();
            for (&position, run) in self.runs.iter_mut().filter(|(_, run)| is_used(run)) {
                if !run.has_ended {
                    round.insert(position, *run);
                } else if Instant::now() >= deadline {
                    return;
                } else if let Some((seconds, true)) =
                    time(position, Duration::from_secs_f64(3.0 * (run.seconds + noise)))
                {
                    run.seconds = run.seconds.min(seconds);
                    round.insert(position, Run { seconds, ..*run });
                }
            }
            self.rounds.push(Self::new(round, self.least_noise).fit());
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

    pub fn fit(&self) -> Option<Fit> {
        self.majority().0
    }

    /// The fit that most rounds agree with, and how many more they are than the rest. The quickest runs count as
    /// a round, and win a tie.
    fn majority(&self) -> (Option<Fit>, usize) {
        let timed_out = self.runs.values().find(|run| !run.has_ended).map(|run| self.timing(run));
        let fits = [&[Fit::new(&self.timings(), timed_out)][..], &self.rounds].concat();
        let complexity = |fit: &Option<Fit>| fit.map(|fit| fit.complexity);
        let votes = |fit: &Option<Fit>| fits.iter().filter(|other| complexity(other) == complexity(fit)).count();
        let best = fits.iter().copied().min_by_key(|fit| Reverse(votes(fit))).flatten();
        (best, (2 * votes(&best)).saturating_sub(fits.len()))
    }

    pub fn growth(&self) -> Growth {
        match self.fit() {
            Some(fit) => Growth::Grows(fit.complexity),
            None if self.reached_largest && self.runs.values().all(|run| self.net(run) < PROGRAM_NOISE * 4.0) => {
                Growth::Quick
            }
            None => Growth::Unknown,
        }
    }

    pub fn points(&self) -> Vec<Point> {
        let by_size =
            BTreeMap::from_iter(self.runs.values().filter(|run| run.has_ended).map(|run| (run.n, run.seconds)));
        by_size.into_iter().map(|(n, seconds)| Point { n: n as f64, ms: (seconds * 1e5).round() / 100.0 }).collect()
    }

    pub fn slowest(&self) -> Option<(u64, Duration)> {
        let runs = self.runs.iter().max_by(|(_, first), (_, second)| first.seconds.total_cmp(&second.seconds));
        runs.map(|(&position, run)| (position, Duration::from_secs_f64(run.seconds)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [u64; 8] = [2, 128, 215, 362, 470, 609, 790, 1024];

    /// The name for a quadratic program on a core that runs at a little over half its speed in the given runs.
    fn formula(is_slowed: impl Fn(usize) -> bool) -> Option<&'static str> {
        let mut count = 0;
        let mut seconds = |n: u64| {
            count += 1;
            (2.2e-3 + 3e-8 * (n * n) as f64) * if is_slowed(count) { 1.8 } else { 1.0 }
        };
        let runs = SIZES.map(|n| (n, Run { n, seconds: seconds(n), has_ended: true }));
        let mut curve = Curve::new(runs.into(), PROGRAM_NOISE);
        curve.repeat(MAX_ROUNDS, Instant::now() + Duration::from_secs(600), |n, _| Some((seconds(n), true)));
        curve.fit()?.complexity.formula()
    }

    #[test]
    fn a_core_that_changes_its_speed_does_not_change_the_name() {
        for start in 0..40 {
            for end in start..80 {
                let is_within = |run| (start..end).contains(&run);
                assert_eq!(formula(is_within), Some("n²"), "slow in runs {start} to {end}");
                assert_eq!(formula(|run| !is_within(run)), Some("n²"), "quick in runs {start} to {end}");
            }
        }
    }
}
