//! One run of a built submission on one input.

use std::io;
use std::time::Duration;

use super::program::Runner;
use super::tool::Ruling;
use super::{Attempt, Case, Compilation, Evidence, Excerpt, Fault, Judge, Refusal, Verdict, game, verdict};
use crate::checkers::Judgement;
use crate::language::call::{self, Returned};
use crate::note::Note;
use crate::problem::Kind;
use crate::sandbox::{Job, Limits, Outcome, Stop, Streams};

#[derive(Clone, Debug)]
pub enum NoSession {
    Refused(Refusal),
    DoesNotCompile(Compilation),
    Fault(Fault),
}

impl NoSession {
    /// For a program that was expected to build.
    pub(super) fn into_fault(self) -> Fault {
        match self {
            Self::Refused(refusal) => Fault(refusal.to_string()),
            Self::DoesNotCompile(build) => Fault(build.message),
            Self::Fault(fault) => fault,
        }
    }
}

impl From<Refusal> for NoSession {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for NoSession {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for NoSession {
    fn from(error: io::Error) -> Self {
        Self::Fault(error.into())
    }
}

/// A built submission in its own sandbox.
#[derive(Debug)]
pub struct Session<'a> {
    pub(super) judge: &'a Judge,
    pub(super) runner: Runner,
}

/// How one attempt differs from a graded test.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// The group whose checker judges it, in place of the problem's.
    pub group: Option<usize>,
    /// In place of the problem's time limit.
    pub time: Option<Duration>,
    /// Do not ask the checker: a run that ends well is `accepted`.
    pub unchecked: bool,
    /// A stopped attempt is `skipped`.
    pub stop: Option<Stop>,
}

impl Session<'_> {
    /// The same build in another sandbox, for another thread.
    pub fn fork(&self) -> Self {
        Self { judge: self.judge, runner: Runner::new(self.runner.program().clone()) }
    }

    /// What the compiler said of the build.
    pub fn warnings(&mut self) -> Result<String, NoSession> {
        self.runner.build(None)
    }

    /// Runs and judges one case, of any kind. A fault becomes a `grader_error` attempt.
    pub fn attempt(&mut self, case: &Case, trial: &Trial) -> Attempt {
        let problem = self.judge.problem();
        let mut job = self.runner.program().job_for(trial.time.unwrap_or(problem.limits.time));
        job.files.clone_from(&problem.files);
        job.stdout_is_debug = problem.signature().is_some();
        job.stop.clone_from(&trial.stop);
        let attempt = match problem.kind {
            Kind::Interactive => game::play(self, job, case, trial),
            _ => self.answer(&job, case, trial),
        };
        let mut attempt = attempt.unwrap_or_else(Attempt::faulted);
        attempt.evidence.input = Excerpt::of(&case.input);
        attempt.evidence.expected = Excerpt::of(&case.answer);
        attempt
    }

    /// Runs it once, as `adjust` leaves the job, and forms no opinion.
    #[cfg(feature = "service")]
    pub fn run_unjudged(&mut self, input: crate::blob::Blob, adjust: impl FnOnce(&mut Job)) -> Result<Outcome, Fault> {
        let mut job = self.runner.program().job();
        job.files.clone_from(&self.judge.problem().files);
        adjust(&mut job);
        self.runner.run(&job, Streams::Captured(input)).map_err(NoSession::into_fault)
    }

    fn answer(&mut self, job: &Job, case: &Case, trial: &Trial) -> Result<Attempt, Fault> {
        let streams = Streams::Captured(self.judge.stdin_for(&case.input)?);
        let outcome = self.runner.run(job, streams).map_err(NoSession::into_fault)?;
        let mut attempt = self.observe(job, &outcome);
        let Some(signature) = self.judge.problem().signature() else {
            attempt.evidence.output = Excerpt::of(&outcome.stdout);
            return Ok(self.judged(attempt, trial, || self.judge.rule(trial.group, case, &outcome.stdout)));
        };
        attempt.evidence.printed = Excerpt::of(&outcome.stdout);
        if attempt.verdict != Verdict::Accepted {
            return Ok(attempt);
        }
        Ok(match call::decode_result(signature, &outcome.returned)? {
            Returned::Value(value) => {
                let output = value.to_json().into();
                attempt.evidence.output = Excerpt::of(&output);
                self.judged(attempt, trial, || self.judge.rule(trial.group, case, &output))
            }
            Returned::WrongType { shown, why } => {
                attempt.evidence.output = Excerpt::of(&shown.into());
                let cause = Some(Note::new("cause-wrong-type"));
                Attempt { verdict: Verdict::WrongAnswer, cause, detail: Some(why), ..attempt }
            }
            Returned::Nothing => {
                Attempt { verdict: Verdict::RuntimeError, cause: Some(Note::new("cause-no-return")), ..attempt }
            }
        })
    }

    /// What the run shows by itself. It is `accepted` if only a checker could object.
    pub(super) fn observe(&self, job: &Job, outcome: &Outcome) -> Attempt {
        let crash = || self.runner.program().source.language.recipe().crash(outcome);
        // The limit to name is the one in the statement, without the allowance.
        let stated = Limits { memory: self.judge.problem().limits.memory, ..job.limits };
        Attempt {
            cpu: outcome.cpu,
            wall: outcome.wall,
            memory: outcome.peak_memory,
            evidence: Evidence { stderr: outcome.stderr.clone(), ..Evidence::default() },
            ..verdict::of_ending(outcome.ending, &stated, crash)
        }
    }

    fn judged(&self, attempt: Attempt, trial: &Trial, rule: impl FnOnce() -> Result<Ruling, Fault>) -> Attempt {
        if attempt.verdict != Verdict::Accepted || trial.unchecked { attempt } else { attempt.ruled(rule()) }
    }
}

impl Attempt {
    /// With the checker's word in place of its verdict.
    pub(super) fn ruled(self, ruling: Result<Ruling, Fault>) -> Self {
        let (verdict, cause, detail, score) = match ruling {
            Ok(Ruling { judgement: Judgement::Accept, score }) => (Verdict::Accepted, None, None, score),
            Ok(Ruling { judgement: Judgement::Reject(why), score }) => (Verdict::WrongAnswer, None, Some(why), score),
            Err(fault) => return Self { evidence: self.evidence, ..Self::faulted(fault) },
        };
        Self { verdict, cause, detail, score, ..self }
    }
}
