//! The engine: a problem and a submission in, events and a result out.

mod result;
mod score;

use std::sync::Arc;
use std::time::Duration;

pub use result::*;

use crate::blob::{Blob, NamedBlob};
use crate::checkers::Judgement;
use crate::language::{Flavor, Language, Toolchain};
use crate::note::Note;
use crate::problem::Problem;
use crate::sandbox::{Stop, Tier};

#[derive(Clone, Debug)]
pub struct Submission {
    /// Its file's name, for messages and to tell its language.
    pub name: String,
    /// None means by its name.
    pub language: Option<Language>,
    pub text: String,
    pub companions: Vec<NamedBlob>,
}

impl Submission {
    /// Decodes a file as people save it, and refuses one that is too large or not text.
    pub fn new(_name: &str, _language: Option<Language>, _bytes: &[u8]) -> Result<Self, Refusal> {
        todo!()
    }
}

/// Why a submission cannot be graded here at all. It is bad input, not a verdict.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("cannot tell the language of {name}")]
    UnknownLanguage { name: String },
    #[error("this problem does not take {}", language.facts().name)]
    LanguageNotAllowed { language: Language, allowed: Vec<Language> },
    #[error("{why}")]
    Inexpressible { language: Language, why: String },
    #[error("{} is not usable here: {why}", language.facts().name)]
    MissingToolchain { language: Language, why: String },
    #[error("{name} is larger than {limit}")]
    TooLarge { name: String, limit: crate::sandbox::ByteSize },
    #[error("{name} is not a text file")]
    NotText { name: String },
    #[error("the {} sandbox does not work here: {why}", tier.name())]
    NoIsolation { tier: Tier, why: String },
}

/// A fault of ours or of a problem's author. It becomes `grader_error`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

/// What all gradings in a process share: the tier, the toolchains and the caches. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Engine;

impl Engine {
    /// With no tier named, the strongest that works is used.
    pub fn new(_isolation: Option<Tier>) -> Self {
        todo!()
    }

    /// Tells `listener` the name of each slow one-time preparation as it starts.
    pub fn on_preparing(self, _listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        todo!()
    }

    pub fn tier(&self) -> Result<Tier, Refusal> {
        todo!()
    }

    /// Looks for a toolchain afresh, prepares its caches and proves it with a real run.
    pub fn prove(&self, _language: Language) -> Result<Toolchain, Refusal> {
        todo!()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Compiling,
    Testing {
        total: usize,
    },
    /// Tests finish in any order. `index` counts from 0 in file order.
    Tested {
        index: usize,
        result: &'a TestResult,
    },
}

/// Results kept by content. A key covers the source, test, checker, limits, toolchain and tier.
/// A `grader_error` is never offered to it.
pub trait Memo: Sync {
    fn recall_attempt(&self, key: &blake3::Hash) -> Option<Attempt>;
    fn keep_attempt(&self, key: &blake3::Hash, attempt: &Attempt);
    fn recall_compilation(&self, key: &blake3::Hash) -> Option<Compilation>;
    fn keep_compilation(&self, key: &blake3::Hash, compilation: &Compilation);
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Run the rest of a `scoring: all` group after a failure.
    pub all: bool,
    /// End at the first failure in file order, skipping all later tests.
    pub fail_fast: bool,
    /// How many tests run at once. None means one per core.
    pub lanes: Option<usize>,
    pub memo: Option<&'a dyn Memo>,
    pub events: Option<&'a (dyn Fn(Event) + Sync)>,
}

/// One test with its input made and its answer known.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Blob,
    /// Empty where the test has no answer and the problem no reference.
    pub answer: Blob,
}

/// One problem, ready to grade any number of submissions from any number of threads.
/// Authors' programs are built, and tests and answers made, once and only when first needed.
#[derive(Debug)]
pub struct Judge;

impl Judge {
    pub fn new(_engine: &Engine, _problem: Arc<Problem>) -> Self {
        todo!()
    }

    pub fn problem(&self) -> &Problem {
        todo!()
    }

    pub fn grade(&self, _submission: &Submission, _options: Options) -> Result<Grading, Refusal> {
        todo!()
    }

    /// The test at these positions in `problem().groups` and in the group's `tests`.
    pub fn case(&self, _group: usize, _test: usize) -> Result<Case, Fault> {
        todo!()
    }

    /// From `generator:` or else `input:`. None where the problem has neither.
    pub fn generate(&self, _seed: u64, _size: u32) -> Result<Option<Blob>, Fault> {
        todo!()
    }

    /// Why `input:` or `validator:` rejects an input, if either does.
    pub fn objection(&self, _input: &Blob) -> Result<Option<Note>, Fault> {
        todo!()
    }

    /// What the reference answers. None where there is no reference.
    pub fn solve(&self, _input: &Blob) -> Result<Option<Blob>, Fault> {
        todo!()
    }

    /// Asks the checker of a group, or with None the problem's. Not for interactive problems.
    pub fn check(&self, _group: Option<usize>, _case: &Case, _output: &Blob) -> Result<Judgement, Fault> {
        todo!()
    }

    /// Builds a submission, to run it on inputs of the caller's choice.
    pub fn session(&self, _submission: &Submission, _flavor: Flavor) -> Result<Session<'_>, NoSession> {
        todo!()
    }
}

#[derive(Clone, Debug)]
pub enum NoSession {
    Refused(Refusal),
    DoesNotCompile(Compilation),
    Fault(Fault),
}

/// A built submission in its own sandbox.
#[derive(Debug)]
pub struct Session<'a>(&'a Judge);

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
        todo!()
    }

    /// Runs and judges one case, of any kind. A fault becomes a `grader_error` attempt.
    pub fn attempt(&mut self, _case: &Case, _trial: &Trial) -> Attempt {
        todo!()
    }
}
