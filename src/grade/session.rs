//! One run of a built submission on one input.

use std::time::Duration;

use super::protocol::CheckerResult;
use super::runner::Runner;
use super::warm::{Reuse, Warm};
use super::{Attempt, BuildError, Cause, Evidence, Excerpt, Fault, Judge, Verdict, effects, ending, traced};
use crate::blob::{Blob, NamedBlob};
use crate::checkers::Judgement;
use crate::message::Message;
use crate::problem::{Case, Comparison};
use crate::sandbox::{Collect, Job, Limits, Outcome, Stop, Streams};

/// A built submission in its own sandbox.
#[derive(Debug)]
pub struct Session {
    pub(super) judge: Judge,
    pub(super) runner: Runner,
    /// The files that the last run brought back, until they are judged.
    pub(super) written: Vec<NamedBlob>,
    /// Set for a program that reports its steps: the last run's output, with the reports.
    pub(super) traced_output: Option<String>,
    warm: Warm,
    process: Process,
}

/// Where the current attempt's run may happen, and then where it did.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Process {
    Fresh,
    Warm { is_hidden: bool },
}

/// How one attempt differs from a graded test.
#[derive(Clone, Debug, Default)]
pub struct AttemptOptions {
    /// The group whose checker judges it, in place of the problem's.
    pub group: Option<usize>,
    /// In place of the problem's time limit.
    pub time: Option<Duration>,
    /// Do not ask the checker: a run that ends well is `accepted`.
    pub unchecked: bool,
    /// In place of the judge's. A stopped attempt is `skipped`.
    pub stop: Option<Stop>,
    /// Files to show if the program writes them, besides the expected ones.
    pub shown_files: Vec<String>,
    pub reuse: Reuse,
}

impl Session {
    pub(super) fn new(judge: &Judge, runner: Runner) -> Self {
        Self {
            judge: judge.clone(),
            runner,
            written: Vec::new(),
            traced_output: None,
            warm: Warm::default(),
            process: Process::Fresh,
        }
    }

    /// The same build in another sandbox, for another thread.
    pub fn fork(&self) -> Self {
        Self::new(&self.judge, Runner::recycling(self.runner.program().clone()))
    }

    /// What the compiler said of the build.
    pub fn warnings(&mut self) -> Result<String, BuildError> {
        self.runner.build(Some(self.judge.stop()))
    }

    /// Runs and judges one case, of any kind. A fault becomes a `grader_error` attempt.
    pub fn attempt(&mut self, case: &Case, options: &AttemptOptions) -> Attempt {
        if options.reuse != Reuse::Never && !self.judge.kind().has_opponent() {
            let is_hidden = options.group.is_some_and(|group| !self.judge.problem().groups[group].visible);
            self.process = Process::Warm { is_hidden };
        }
        let attempt = self.attempt_once(case, options);
        let was_fresh = std::mem::replace(&mut self.process, Process::Fresh) == Process::Fresh;
        let stands = was_fresh || !attempt.verdict.is_failure() || options.reuse == Reuse::All;
        if stands { attempt } else { self.attempt_once(case, options) }
    }

    fn attempt_once(&mut self, case: &Case, options: &AttemptOptions) -> Attempt {
        let stop = options.stop.as_ref().unwrap_or(self.judge.stop()).clone();
        let attempt = self.runner.ensure_built(Some(&stop)).map_err(BuildError::into_fault).and_then(|()| {
            let mut job = self.runner.program().job_for(options.time.unwrap_or(self.judge.problem().limits.time));
            self.judge.add_input(&mut job, &case.input);
            job.stop = Some(stop.clone());
            let expected_files = case.expected.files.iter().map(|file| &file.name);
            let wanted: std::collections::BTreeSet<_> = expected_files.chain(&options.shown_files).cloned().collect();
            if wanted.is_empty() {
                return self.judge.kind().attempt(self, job, case, options);
            }
            effects::collect_files(&mut job, Collect::Named(wanted.into_iter().collect()));
            let attempt = self.judge.kind().attempt(self, job, case, options)?;
            self.judge_files(attempt, case, options)
        });
        if stop.is_requested() {
            return Attempt::bare(Verdict::Skipped);
        }
        let mut attempt = attempt.unwrap_or_else(Attempt::faulted);
        attempt.evidence.input = Excerpt::of(&case.input.stdin);
        attempt.evidence.expected = Excerpt::of(&case.expected.stdout);
        self.judge.describe_input(case, &mut attempt.evidence.program);
        attempt
    }

    /// A run with its output captured, and what it shows before any checker is asked.
    pub(super) fn run(&mut self, job: &Job, stdin: Blob) -> Result<(Attempt, Outcome), Fault> {
        if let Some(traced_output) = &mut self.traced_output {
            let limits = Limits { output: traced::MAX_OUTPUT, ..job.limits };
            let job = Job { limits, stdout_is_debug: false, ..job.clone() };
            let mut outcome = self.runner.run(&job, Streams::Captured(stdin)).map_err(BuildError::into_fault)?;
            *traced_output = outcome.stdout.text()?;
            outcome.stdout = traced::without_reports(traced_output).into();
            return Ok((self.unchecked_attempt(&job, &outcome), outcome));
        }
        let warm = match self.process {
            Process::Warm { is_hidden } => self.warm.run(self.runner.program(), job, &stdin, is_hidden),
            Process::Fresh => None,
        };
        let fresh = || {
            self.process = Process::Fresh;
            self.runner.run(job, Streams::Captured(stdin)).map_err(BuildError::into_fault)
        };
        let mut outcome = warm.map_or_else(fresh, Ok)?;
        self.written = std::mem::take(&mut outcome.files);
        Ok((self.unchecked_attempt(job, &outcome), outcome))
    }

    /// The attempt before any checker is asked: `accepted` if the run exited with status 0.
    pub(super) fn unchecked_attempt(&self, job: &Job, outcome: &Outcome) -> Attempt {
        let crash = || self.runner.program().source.language.recipe().crash(outcome);
        // The limit to name is the one in the statement, without the allowance.
        let stated = Limits { memory: self.judge.problem().limits.memory, ..job.limits };
        Attempt {
            cpu: outcome.cpu,
            wall: outcome.wall,
            memory: outcome.peak_memory,
            evidence: Evidence { stderr: outcome.stderr.clone(), ..Evidence::default() },
            ..ending::attempt_for(outcome.ending, &stated, crash)
        }
    }

    /// Asks the checker about the answer, if the run succeeded.
    pub(super) fn checked(&self, attempt: Attempt, case: &Case, answer: &Blob, options: &AttemptOptions) -> Attempt {
        if attempt.verdict != Verdict::Accepted
            || options.unchecked
            || case.expected.comparison == Comparison::Unchecked
        {
            return attempt;
        }
        attempt.with_checker_result(self.judge_for(options).run_checker(options.group, case, answer))
    }

    /// The judge whose programs are stopped with this attempt.
    pub(super) fn judge_for(&self, options: &AttemptOptions) -> Judge {
        self.judge.until(options.stop.as_ref().unwrap_or(self.judge.stop()))
    }
}

impl Attempt {
    pub(super) fn faulted(fault: Fault) -> Self {
        let (cause, detail) = (Some(Cause::Fault), Some(Message::verbatim(fault)));
        Self { cause, detail, ..Self::bare(Verdict::GraderError) }
    }

    /// With the checker's verdict in place of its own.
    pub(super) fn with_checker_result(self, result: Result<CheckerResult, Fault>) -> Self {
        let (verdict, cause, detail, score) = match result {
            Ok(CheckerResult { judgement: Judgement::Accept, score }) => (Verdict::Accepted, None, None, score),
            Ok(CheckerResult { judgement: Judgement::Reject(why), score }) => {
                (Verdict::WrongAnswer, None, Some(why), score)
            }
            Err(fault) => return Self { evidence: self.evidence, ..Self::faulted(fault) },
        };
        Self { verdict, cause, detail, score, ..self }
    }
}
