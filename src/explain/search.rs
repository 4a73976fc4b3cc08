//! Finds an input that fails, shrinks it and runs it once more.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use super::inputs::{Candidate, Inputs};
use super::runner::{Probe, ProbeResult, Runner, is_deadlock};
use super::shrink::{Described, Oracle, Plain, Shrinkable, Shrinker};
use super::size;
use crate::checkers::Judgement;
use crate::grade::{Attempt, Judge, Session, Verdict};
use crate::problem::Case;
use crate::problem::input::InputFormat;

/// The CPU time that a small input gets at first.
const SHORT_RUN: Duration = Duration::from_millis(60);
/// A tiny input that takes this much more than twice the quickest shows a slow program, not a stuck one.
const NOTICEABLE: Duration = Duration::from_millis(12);
const TINY_ROUND: usize = 400;
/// One timed-out input in this many is run again with the long timeout.
const TIMEOUTS_PER_RETRY: u64 = 8;
const SEARCH_WINDOW: usize = 512;
const SHRINK_WINDOW: usize = 16;
/// How many other seeds and sizes are tried where only the generator can make a smaller input.
const REGENERATIONS: u64 = 400;
/// The generator's steps for that, far from the search's own.
const REGENERATION_STEP: u64 = 1 << 40;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub seed: u64,
    pub deadline: Instant,
    /// The most CPU time that one input of the search may take.
    pub longest_run: Duration,
    /// A generator's size that is known to be worth trying.
    pub size: Option<u32>,
    /// How many cores it may use; by default all.
    pub threads: Option<usize>,
    /// How many inputs it may make; by default as many as time allows.
    pub max_inputs: Option<u64>,
}

impl Plan {
    pub fn within(budget: Duration, seed: u64) -> Self {
        let deadline = Instant::now() + budget;
        Self { seed, deadline, longest_run: budget / 3, size: None, threads: None, max_inputs: None }
    }
}

/// A failure that has been seen twice.
#[derive(Clone, Debug)]
pub struct Example {
    pub case: Case,
    pub attempt: Attempt,
    /// It ran out of time on a tiny input, though all that it finished took no time.
    pub hangs: bool,
    /// The CPU time of the quickest run that passed.
    pub start_up: Duration,
    /// The largest number of any short input that passed, among those below this one's largest.
    pub passed_up_to: u128,
}

pub struct Search<'a> {
    judge: &'a Judge,
    pub runner: Runner<'a>,
    inputs: Inputs<'a>,
    /// Taken from `inputs`, but perhaps not run yet.
    pending: Vec<Candidate>,
    deadline: Instant,
    short_run: Duration,
    long_run: Duration,
    passes: Passes,
}

/// What the runs that passed have shown.
#[derive(Debug, Default)]
struct Passes {
    quickest: Option<Duration>,
    slowest_tiny: Duration,
    largest_numbers: BTreeSet<u128>,
}

impl Passes {
    fn record(&mut self, probe: &Probe, result: ProbeResult) {
        let ProbeResult::Passed(cpu) = result else { return };
        self.quickest = Some(self.quickest.map_or(cpu, |quickest| quickest.min(cpu)));
        if size::is_tiny(&probe.input) {
            self.slowest_tiny = self.slowest_tiny.max(cpu);
        } else if probe.input.len() < 1000 {
            self.largest_numbers.insert(size::largest(&probe.input));
        }
    }

    fn may_hang_on(&self, timed_out: &Probe) -> bool {
        size::is_tiny(&timed_out.input) && !self.show_slowness()
    }

    fn show_slowness(&self) -> bool {
        self.quickest.is_some_and(|quickest| self.slowest_tiny > quickest * 2 + NOTICEABLE)
    }
}

impl<'a> Search<'a> {
    /// `format` is the problem's, or that of the one function to try.
    pub fn new(judge: &'a Judge, format: Option<&'a InputFormat>, session: Session, plan: Plan) -> Self {
        // Past the limit, so that an input shrunk to the very edge still fails under the limit itself.
        let long_run = plan.longest_run.max(SHORT_RUN).min(judge.problem().limits.time * 5 / 4);
        Self {
            judge,
            runner: Runner::new(judge, session, plan.threads),
            inputs: Inputs::new(judge, format, plan.seed, plan.size, plan.max_inputs),
            pending: Vec::new(),
            deadline: plan.deadline,
            short_run: SHORT_RUN.min(long_run),
            long_run,
            passes: Passes::default(),
        }
    }

    /// A quick look, for a program that is known to be slow. It ends at the first sign of slowness.
    pub fn among_tiny_inputs(&mut self, time: Duration) -> Option<Example> {
        let deadline = self.deadline.min(Instant::now() + time);
        let (pending, timeout, passes) = (&mut self.pending, self.short_run, &mut self.passes);
        let mut probes = self.inputs.by_ref().take(TINY_ROUND).map(|candidate| {
            pending.extend(candidate.clone());
            candidate.filter(|it| size::is_tiny(&it.text)).map(|it| Probe { input: it.text, timeout })
        });
        let (_, probe, result) = self.runner.find(&mut probes, SEARCH_WINDOW, deadline, &mut |probe, result| {
            passes.record(probe, result);
            matches!(result, ProbeResult::Failed(_) | ProbeResult::TimedOut(_)) || passes.show_slowness()
        })?;
        self.shrink_and_confirm(probe, result)
    }

    pub fn among_all_inputs(&mut self) -> Option<Example> {
        let mut timeouts = 0;
        let example = loop {
            let Some((probe, result)) = self.next_suspect(&mut timeouts) else { break None };
            if matches!(result, ProbeResult::TimedOut(_)) && !self.passes.may_hang_on(&probe) {
                self.pending.insert(0, Candidate { text: probe.input, is_large: true });
            } else if let Some(example) = self.shrink_and_confirm(probe, result) {
                break Some(example);
            }
        };
        self.runner.counts.fault = self.runner.counts.fault.take().or(self.inputs.fault.take());
        example
    }

    /// The next input that fails, or whose timeout should be looked into.
    fn next_suspect(&mut self, timeouts: &mut u64) -> Option<(Probe, ProbeResult)> {
        let (short_run, long_run, passes) = (self.short_run, self.long_run, &mut self.passes);
        let mut earlier = std::mem::take(&mut self.pending).into_iter();
        let taken = RefCell::new(VecDeque::new());
        let mut probes = earlier.by_ref().map(Some).chain(self.inputs.by_ref()).map(|candidate| {
            let candidate = candidate?;
            taken.borrow_mut().push_back(candidate.clone());
            Some(Probe { input: candidate.text, timeout: if candidate.is_large { long_run } else { short_run } })
        });
        let found = self.runner.find(&mut probes, SEARCH_WINDOW, self.deadline, &mut |probe, result| {
            taken.borrow_mut().pop_front();
            passes.record(probe, result);
            match result {
                ProbeResult::Failed(_) => true,
                ProbeResult::TimedOut(_) => {
                    *timeouts += 1;
                    timeouts.is_multiple_of(TIMEOUTS_PER_RETRY) || passes.may_hang_on(probe)
                }
                ProbeResult::Passed(_) | ProbeResult::Unusable => false,
            }
        });
        self.pending = taken.into_inner().into_iter().chain(earlier).collect();
        found.map(|(_, probe, result)| (probe, result))
    }

    /// Shrinks an input that failed or may hang, and runs the result again.
    fn shrink_and_confirm(&mut self, probe: Probe, result: ProbeResult) -> Option<Example> {
        let (timeout, timeout_fails) = match result {
            ProbeResult::Failed(cpu) => ((cpu * 3).clamp(self.short_run, self.long_run.max(self.short_run)), false),
            ProbeResult::TimedOut(timeout) if self.passes.may_hang_on(&probe) => (timeout, true),
            _ => return None,
        };
        let smallest = self.shrink(&probe.input, timeout, timeout_fails);
        if timeout_fails && self.passes.show_slowness() {
            return None;
        }
        // A program that reads stray memory or draws at random may not fail twice on the same input.
        let fallback = (!timeout_fails && smallest != probe.input).then_some(probe.input);
        std::iter::once(smallest).chain(fallback).find_map(|input| self.confirm(&input, timeout_fails))
    }

    fn confirm(&mut self, input: &str, timed_out: bool) -> Option<Example> {
        let (case, attempt) = self.runner.confirm(input)?;
        if attempt.verdict == Verdict::Accepted && timed_out {
            // It was only slow to start, as when it fills a table first.
            self.short_run = self.short_run.max(attempt.cpu * 2);
            self.long_run = self.long_run.max(self.short_run);
        }
        if !attempt.verdict.is_failure() || attempt.verdict == Verdict::GraderError || !self.accepts_reference(&case) {
            return None;
        }
        let hangs =
            timed_out && attempt.verdict == Verdict::TimeLimit && !is_deadlock(&attempt) && size::is_tiny(input);
        let passed_up_to = self.passes.largest_numbers.range(..size::largest(input)).next_back().copied().unwrap_or(0);
        Some(Example { case, attempt, hangs, start_up: self.passes.quickest.unwrap_or_default(), passed_up_to })
    }

    /// If the checker rejects the reference's own answer, the input shows the author's fault and not the learner's.
    fn accepts_reference(&self, case: &Case) -> bool {
        let problem = self.judge.problem();
        problem.reference.is_none()
            || self.judge.kind().has_opponent()
            || matches!(self.judge.check(None, case, &case.expected.stdout), Ok(Judgement::Accept))
    }

    fn shrink(&mut self, input: &str, timeout: Duration, timeout_fails: bool) -> String {
        let (judge, problem) = (self.judge, self.judge.problem());
        let mut oracle = Failures {
            runner: &mut self.runner,
            passes: &mut self.passes,
            deadline: self.deadline,
            timeout,
            timeout_fails,
        };
        if let Some(format) = self.inputs.format {
            return oracle.shrink(input, Described::read(format, input));
        }
        let regenerate = |step| {
            let size = (step * step * 100 / (REGENERATIONS * REGENERATIONS)) as u32;
            self.inputs.seeds.generate(judge, REGENERATION_STEP + step, size).ok().flatten()
        };
        if problem.validator.is_none() {
            return oracle.shrink_by_size(input, &regenerate);
        }
        // Text shrinks quickly but can get stuck, and a fresh small input may get further.
        let smaller = oracle.shrink(input, Some(Plain::new(input)));
        let regenerated = oracle.shrink_by_size(&smaller, &regenerate);
        oracle.shrink(&regenerated, Some(Plain::new(&regenerated)))
    }
}

/// Answers the shrinker's questions by running the submission.
struct Failures<'a, 'b> {
    runner: &'b mut Runner<'a>,
    passes: &'b mut Passes,
    deadline: Instant,
    timeout: Duration,
    /// Whether the input seems to hang, so that a timeout counts as failing.
    timeout_fails: bool,
}

impl Failures<'_, '_> {
    fn shrink<S: Shrinkable>(&mut self, input: &str, shrinkable: Option<S>) -> String {
        // Reading may have changed it, and then it has to fail anew.
        let shrinkable =
            shrinkable.filter(|it| it.text() == input || self.first_failing(&mut [it.text()].into_iter()).is_some());
        shrinkable.map_or_else(|| input.to_owned(), |shrinkable| Shrinker::shrink(shrinkable, self).text())
    }

    /// Tries the generator's inputs from size 0 up, until they are no longer smaller.
    fn shrink_by_size(&mut self, input: &str, generate: &dyn Fn(u64) -> Option<String>) -> String {
        const BATCH: u64 = 25;
        let mut best = (Plain::new(input).rank(), input.to_owned());
        for first in (0..REGENERATIONS).step_by(BATCH as usize) {
            let steps = (first..first + BATCH).take_while(|_| !self.is_exhausted());
            let mut smaller: Vec<_> = steps.filter_map(generate).map(|it| (Plain::new(&it).rank(), it)).collect();
            smaller.retain(|(rank, _)| *rank < best.0);
            smaller.sort();
            if smaller.is_empty() && first >= 4 * BATCH {
                break;
            }
            if let Some(position) = self.first_failing(&mut smaller.iter().map(|(_, text)| text.clone())) {
                best = smaller.swap_remove(position);
            }
        }
        best.1
    }
}

impl Oracle for Failures<'_, '_> {
    fn first_failing(&mut self, inputs: &mut dyn Iterator<Item = String>) -> Option<usize> {
        let Self { timeout, timeout_fails, .. } = *self;
        let mut probes = inputs.map(|input| Some(Probe { input, timeout }));
        let found = self.runner.find(&mut probes, SHRINK_WINDOW, self.deadline, &mut |probe, result| {
            self.passes.record(probe, result);
            match result {
                ProbeResult::Failed(_) => true,
                ProbeResult::TimedOut(_) => timeout_fails,
                ProbeResult::Passed(_) | ProbeResult::Unusable => false,
            }
        });
        found.map(|(position, ..)| position)
    }

    fn is_exhausted(&self) -> bool {
        Instant::now() >= self.deadline || self.runner.is_stopped() || self.timeout_fails && self.passes.show_slowness()
    }
}
