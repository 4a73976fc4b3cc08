//! What grading finds. It holds hidden data too: only `report` decides what is shown.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BuildCause, CallRow, Cause, ProgramEvidence, Verdict};
use crate::language::{Allowance, Language};
use crate::message::Message;
use crate::sandbox::{ByteSize, Tier};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grading {
    pub problem: String,
    /// None for a breaker, whose submission is text.
    pub language: Option<Language>,
    pub isolation: Tier,
    pub allowance: Allowance,
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    pub compile: Compilation,
    /// In file order. Empty where nothing could be run.
    pub tests: Vec<TestResult>,
    /// The cause of a `grader_error` before any test. It is for the author, and may quote their files.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compilation {
    pub ok: bool,
    /// The compiler's errors or warnings.
    pub message: String,
    /// Our own reason for refusing the source, such as a forbidden call.
    pub reason: Option<BuildCause>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestResult {
    pub group: String,
    pub name: String,
    pub visible: bool,
    pub attempt: Attempt,
}

/// One run of a submission on one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: ByteSize,
    pub cause: Option<Cause>,
    /// What the checker said, or an exit status. It can carry the test's data.
    pub detail: Option<Message>,
    /// The score that a checker gave, where it gives one.
    pub score: Option<Credit>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    Points(f64),
    /// From 0 to 1, of what the test is worth.
    Share(f64),
}

/// For a function, `input`, `expected` and `output` are JSON, and `printed` is its debug text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    pub input: Excerpt,
    pub expected: Excerpt,
    pub output: Excerpt,
    pub printed: Excerpt,
    pub stderr: String,
    /// An interactive test's lines, cut short where there are many.
    pub transcript: Vec<Turn>,
    /// Whether a game's opponent accepted the moves, whatever became of the program afterwards.
    #[serde(default)]
    pub has_won: bool,
    #[serde(default, skip_serializing_if = "ProgramEvidence::is_empty")]
    pub program: ProgramEvidence,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<CallRow>,
}

/// The start of a text that may be huge.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    /// How many bytes follow `text`.
    pub omitted: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Turn {
    pub speaker: Speaker,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    Submission,
    Opponent,
}

impl Grading {
    /// The test that decided the verdict.
    pub fn first_failure(&self) -> Option<&TestResult> {
        self.tests.iter().find(|test| test.attempt.verdict == self.verdict && self.verdict.is_failure())
    }
}

impl Compilation {
    /// With no warnings.
    pub fn clean() -> Self {
        Self { ok: true, message: String::new(), reason: None }
    }

    /// Our reason, if there is one, and then the compiler's message.
    pub fn text(&self, locale: crate::locale::Locale) -> String {
        let reason = self.reason.as_ref().map(|cause| locale.translate(&cause.message()));
        let parts = reason.iter().chain([&self.message]).filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join("\n")
    }
}

impl Attempt {
    /// An attempt with only a verdict, and no measurements or evidence.
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            cpu: Duration::ZERO,
            wall: Duration::ZERO,
            memory: ByteSize(0),
            cause: None,
            detail: None,
            score: None,
            evidence: Evidence::default(),
        }
    }

    /// Its cause and, for a reader who may see the test's data, the detail.
    pub fn messages(&self, with_detail: bool) -> impl Iterator<Item = Message> {
        self.cause.as_ref().map(Cause::message).into_iter().chain(self.detail.clone().filter(|_| with_detail))
    }

    /// What went wrong, where it is a `grader_error`. It may quote the author's files.
    pub fn fault(&self) -> Option<&str> {
        self.detail.as_ref().filter(|_| self.cause == Some(Cause::Fault))?.arg("text")
    }

    /// A fault may be transient, and the second try gets a new sandbox.
    pub(super) fn retrying_once(mut attempt: impl FnMut() -> Self) -> Self {
        Some(attempt()).filter(|first| first.verdict != Verdict::GraderError).unwrap_or_else(attempt)
    }
}

impl Excerpt {
    const MAX_LENGTH: usize = 8 << 10;

    pub fn of(blob: &crate::blob::Blob) -> Self {
        let mut head = blob.head(Self::MAX_LENGTH).unwrap_or_default();
        if (head.len() as u64) < blob.len()
            && let Err(cut) = str::from_utf8(&head)
            && cut.error_len().is_none()
        {
            head.truncate(cut.valid_up_to());
        }
        Self { omitted: blob.len() - head.len() as u64, text: String::from_utf8_lossy(&head).into_owned() }
    }
}
