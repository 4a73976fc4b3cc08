//! The kinds of problem, one file each, behind the `Kind` trait.
//!
//! The rest of the grader asks a kind what it does, never which it is.

mod breaker;
pub(super) mod calls;
mod interactive;
mod stdio;
mod unit;

use super::tool::Tool;
use super::{Attempt, AttemptOptions, BuildError, Compilation, Fault, Judge, Options, Session, Submission, TestResult};
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement};
use crate::language::Language;
use crate::problem::{Case, Expected, Input, KindSpec, Problem};
use crate::sandbox::Job;

/// Where a program's answer appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Stdout,
    /// Standard output is then debug text, unless a test says what a call prints.
    ReturnValue,
    /// Its moves against an opponent, which judges them. There is no answer to compare with.
    Transcript,
    /// The assertions of a suite, which runs the program itself. There is no input.
    Assertion,
}

/// No method has a default, so a new kind must decide each of them.
#[allow(private_interfaces, reason = "only the engine calls the methods that run programs")]
pub trait Kind: std::fmt::Debug + Sync {
    /// As in `problem.yaml`.
    fn id(&self) -> &'static str;

    /// Whether the learner hands in a program. Otherwise it is an input for the problem's own.
    fn takes_program(&self) -> bool;

    fn channel(&self) -> Channel;

    /// The file that a learner begins with. An error says why the language cannot be used for the problem.
    fn starter(&self, problem: &Problem, language: Language) -> Result<String, String>;

    /// Gives any number of results, in file order.
    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError>;

    /// Runs a built program on one case, and judges it.
    fn attempt(&self, session: &mut Session, job: Job, case: &Case, options: &AttemptOptions)
    -> Result<Attempt, Fault>;

    /// What a reference program answers.
    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault>;

    /// Judges an answer with a standard comparer.
    fn compare(&self, problem: &Problem, comparer: &Comparer, case: &Case, answer: &Blob) -> Result<Judgement, Fault>;
}

pub(super) type Graded = (Compilation, Vec<TestResult>);

pub fn kind_of(problem: &Problem) -> &'static dyn Kind {
    match &problem.kind {
        KindSpec::Stdio => &stdio::Stdio,
        KindSpec::Calls(calls) if calls.interface.is_class() => &calls::Calls("class"),
        KindSpec::Calls(_) => &calls::Calls("function"),
        KindSpec::Interactive => &interactive::Interactive,
        KindSpec::Unit(_) => &unit::Unit,
        KindSpec::Breaker { .. } => &breaker::Breaker,
    }
}

#[cfg(feature = "client")]
pub fn kind_named(id: &str) -> Option<&'static dyn Kind> {
    let all: [&'static dyn Kind; 6] = [
        &stdio::Stdio,
        &calls::Calls("class"),
        &calls::Calls("function"),
        &interactive::Interactive,
        &unit::Unit,
        &breaker::Breaker,
    ];
    all.into_iter().find(|kind| kind.id() == id)
}

impl dyn Kind {
    pub fn has_opponent(&self) -> bool {
        self.channel() == Channel::Transcript
    }

    pub fn has_suites(&self) -> bool {
        self.channel() == Channel::Assertion
    }

    /// Whether the reference is itself a right submission, whose answers a learner's are compared with.
    pub fn compares_with_reference(&self) -> bool {
        self.takes_program() && !self.has_opponent()
    }
}
