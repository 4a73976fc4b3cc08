//! Finds the shortest sequence of calls that breaks a class.
//!
//! Starting a program costs more than thousands of calls, so many sequences run in one process, each on objects of its
//! own. The first call that fails tells which sequence to run alone. If that passes alone, the class shares state
//! between its objects, and from then on every sequence gets a process of its own.
//!
//! `candidates` lists and draws sequences, with the arguments from `pools`. `smaller` has the ways to shorten one.

mod candidates;
mod pools;
mod smaller;

use std::time::{Duration, Instant};

use self::candidates::Candidates;
use super::inputs::Seeds;
use super::runner::{Probe, ProbeResult, Runner};
use super::search::{Example, Plan};
use crate::grade::{AttemptOptions, Judge, Reuse, Session, Submission, Verdict};
use crate::problem::Reference;
use crate::problem::calls::CallFormat;
use crate::value::Step;

/// Every sequence up to this many calls is tried first, with the smallest arguments.
const LISTED_LENGTH: usize = 4;
const MAX_BATCH_STEPS: usize = 3000;
/// The CPU time after which a run is taken to hang.
const TIMEOUT: Duration = Duration::from_millis(300);
const SINGLE_RUNS_AHEAD: usize = 4;
/// How many sequences are drawn at a time, and in the last look for a shorter one.
const DRAWN: usize = 120;
const DRAWN_SHORTER: usize = 1000;

type Sequence = Vec<Step>;

pub struct SequenceSearch<'a> {
    judge: &'a Judge,
    calls: &'a CallFormat,
    pub runner: Runner<'a>,
    candidates: Candidates<'a>,
    seeds: Seeds,
    deadline: Instant,
    batch_steps: usize,
    shares_state: bool,
}

enum RunResult {
    Passed,
    /// At this step.
    Failed(usize, Verdict),
    /// The reference could not answer.
    Unusable,
}

impl<'a> SequenceSearch<'a> {
    pub fn new(judge: &'a Judge, calls: &'a CallFormat, submission: &Submission, session: Session, plan: Plan) -> Self {
        let reference = match &judge.problem().reference {
            Some(Reference::Program(source)) => source.tree.entry.text.as_str(),
            _ => "",
        };
        Self {
            judge,
            calls,
            runner: Runner::new(judge, session, plan.threads),
            candidates: Candidates::new(calls, plan.seed, [reference, &submission.tree.entry.text]),
            seeds: Seeds::new(judge.problem(), plan.seed),
            deadline: plan.deadline,
            batch_steps: MAX_BATCH_STEPS,
            shares_state: false,
        }
    }

    pub fn find(&mut self) -> Option<Example> {
        // The reference's build must not use up the search's time.
        let started = Instant::now();
        self.judge.build_tools();
        self.deadline += started.elapsed();
        for round in 0.. {
            let candidates = match round {
                _ if self.is_exhausted() => break,
                0 => (0..=2).flat_map(|length| self.candidates.listed(length)).collect(),
                2 | 4 => self.candidates.listed(round / 2 + LISTED_LENGTH - 2),
                _ if round % 2 == 1 => self.generated(round as u64),
                _ => self.candidates.drawn(DRAWN * 4, 12),
            };
            let Some(first) = self.first_failing(&candidates) else { continue };
            let shortest = self.shrink(first.clone());
            // A class that reads stray memory or draws at random may not fail twice.
            if let Some(example) = self.confirm(&shortest).or_else(|| self.confirm(&first)) {
                return Some(example);
            }
            self.shares_state = false;
        }
        None
    }

    /// As the tests are generated, but from other seeds.
    fn generated(&self, round: u64) -> Vec<Sequence> {
        let steps = (0..DRAWN as u64).take_while(|_| !self.is_exhausted());
        let seeded =
            steps.map(|step| (self.seeds.at(round * DRAWN as u64 + step), (step * 100 / DRAWN as u64) as u32 + 1));
        seeded.filter_map(|(seed, size)| self.calls.sequence(seed, size).ok()).collect()
    }

    fn shrink(&mut self, mut best: Sequence) -> Sequence {
        let mut has_drawn = false;
        while !self.is_exhausted() {
            let mut found = self.first_smaller(&best, smaller::near(self.calls, &best));
            if found.is_none() && !std::mem::replace(&mut has_drawn, true) && !self.shares_state && best.len() > 1 {
                self.candidates.favour(&best);
                let drawn = self.candidates.drawn(DRAWN_SHORTER, best.len() - 2);
                found = self.first_smaller(&best, drawn);
            }
            let Some(smaller) = found else { break };
            best = smaller;
        }
        best
    }

    fn first_smaller(&mut self, best: &Sequence, candidates: Vec<Sequence>) -> Option<Sequence> {
        let limit = smaller::rank(best);
        let ranked = candidates.into_iter().map(|it| (smaller::rank(&it), it));
        let mut ranked: Vec<_> = ranked.filter(|(rank, it)| *rank < limit && self.calls.check(it).is_ok()).collect();
        ranked.sort_by_key(|it| it.0);
        ranked.dedup();
        let candidates: Vec<_> = ranked.into_iter().map(|(_, it)| it).collect();
        match self.first_failing(&candidates)? {
            found if smaller::rank(&found) < limit => Some(found),
            // The batch showed that state is shared.
            _ => self.first_failing(&candidates),
        }
    }

    /// A sequence that fails in a process of its own.
    fn first_failing(&mut self, mut candidates: &[Sequence]) -> Option<Sequence> {
        if self.shares_state {
            return self.first_failing_alone(candidates);
        }
        while !candidates.is_empty() && !self.is_exhausted() {
            let (joined, starts) = smaller::joined(candidates, self.batch_steps);
            let done = match self.run(&joined) {
                RunResult::Passed => {
                    self.batch_steps = (2 * self.batch_steps).min(MAX_BATCH_STEPS);
                    self.runner.counts.judged += starts.len() as u64;
                    starts.len()
                }
                RunResult::Unusable => {
                    self.batch_steps = (joined.len() / 4).max(1);
                    usize::from(starts.len() == 1)
                }
                RunResult::Failed(step, verdict) => {
                    let position = starts.partition_point(|&start| start <= step) - 1;
                    self.runner.counts.judged += position as u64 + 1;
                    let alone = &candidates[position][..=step - starts[position]];
                    match if position == 0 { RunResult::Failed(step, verdict) } else { self.run(alone) } {
                        RunResult::Failed(step, _) => return Some(alone[..=step].to_vec()),
                        RunResult::Passed if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) => {
                            self.shares_state = true;
                            return Some(joined[..=step].to_vec());
                        }
                        // Only the whole batch was too much for a limit.
                        _ => position + 1,
                    }
                }
            };
            candidates = &candidates[done..];
        }
        None
    }

    fn first_failing_alone(&mut self, candidates: &[Sequence]) -> Option<Sequence> {
        let shared: Vec<_> = candidates.iter().filter(|steps| steps.iter().any(|step| step.object > 0)).collect();
        let probe =
            |steps: &&Sequence| Some(Probe { input: self.calls.interface.script_to_json(steps), timeout: TIMEOUT });
        let is_failure = &mut |_: &Probe, result| matches!(result, ProbeResult::Failed(_));
        let found = self.runner.find(&mut shared.iter().map(probe), SINGLE_RUNS_AHEAD, self.deadline, is_failure);
        found.map(|(position, ..)| shared[position].clone())
    }

    fn run(&mut self, steps: &[Step]) -> RunResult {
        let input = self.judge.new_input(self.calls.interface.script_to_json(steps));
        let case = match input.and_then(|input| self.judge.new_case(input)) {
            Ok(case) => case,
            Err(fault) => {
                self.runner.counts.fault = Some(fault);
                return RunResult::Unusable;
            }
        };
        let time = Some(TIMEOUT.min(self.judge.problem().limits.time));
        let attempt = self
            .runner
            .session()
            .attempt(&case, &AttemptOptions { time, reuse: Reuse::All, ..AttemptOptions::default() });
        match (attempt.verdict, attempt.evidence.calls.last()) {
            (Verdict::Accepted, _) => RunResult::Passed,
            (Verdict::GraderError | Verdict::Skipped, _) | (_, None) => RunResult::Unusable,
            (verdict, Some(last)) => RunResult::Failed(last.number - 1, verdict),
        }
    }

    fn confirm(&mut self, steps: &[Step]) -> Option<Example> {
        let (case, attempt) = self.runner.confirm(&self.calls.interface.script_to_json(steps))?;
        let is_failure = attempt.verdict.is_submission_failure();
        let hangs = attempt.verdict == Verdict::TimeLimit && super::size::is_tiny(&attempt.evidence.input.text);
        is_failure.then_some(Example { case, attempt, hangs, start_up: Duration::ZERO, passed_up_to: 0 })
    }

    fn is_exhausted(&self) -> bool {
        Instant::now() >= self.deadline || self.runner.is_stopped()
    }
}
