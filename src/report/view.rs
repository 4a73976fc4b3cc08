//! A result as one reader may see it. Every writer starts from a `View`, so none can leak a hidden test.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::subject::Subject;
use crate::explain::{Explanation, Hint};
use crate::grade::{Attempt, Channel, Evidence, Excerpt, Grading, Kind, TestResult, Turn, Verdict};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::Problem;
use crate::sandbox::Tier;
use crate::source::Location;

/// The `format` of every JSON document that the commands print.
pub const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Audience {
    pub locale: Locale,
    /// Whether hidden tests and an author's faults are shown in full.
    pub reveal: bool,
}

/// Serialized, this is the result of `check --json`. Its texts are worded but not escaped.
#[derive(Clone, Debug, Serialize)]
pub struct View {
    format: u32,
    pub problem: String,
    pub language: Option<Language>,
    pub isolation: Tier,
    pub allowance: AllowanceView,
    pub verdict: Verdict,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    pub compile: CompileView,
    pub tests: Vec<TestView>,
    pub hints: Vec<HintView>,
    pub counterexample: Option<Counterexample>,
    /// Why a `grader_error` struck before any test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    #[serde(skip)]
    pub audience: Audience,
    #[serde(skip)]
    pub subject: Subject,
}

/// What the language's runtime was given on top of the problem's limits.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct AllowanceView {
    pub time_ms: u128,
    pub memory_kib: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct CompileView {
    pub ok: bool,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct TestView {
    pub group: String,
    pub name: String,
    pub visible: bool,
    pub verdict: Verdict,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    pub message: String,
    /// None for a hidden or a skipped test.
    #[serde(flatten)]
    pub evidence: Option<EvidenceView>,
}

#[derive(Clone, Debug)]
pub struct EvidenceView {
    pub shown: Evidence,
    /// A function's arguments, written in place of `input`.
    args: Option<serde_json::Value>,
    /// Whether the run's message only names the expected value and the one found.
    pub(super) message_is_comparison: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct HintView {
    pub id: String,
    pub text: String,
    /// `file` and `line`, where known.
    #[serde(flatten)]
    pub location: Option<Location>,
}

/// Also the `counterexample` of `stress --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Counterexample {
    #[serde(flatten)]
    pub evidence: EvidenceView,
    pub verdict: Verdict,
    pub message: String,
}

impl View {
    pub fn new(problem: &Problem, grading: &Grading, audience: Audience) -> Self {
        let Audience { locale, reveal } = audience;
        let failed_group = grading.first_failure().map(|test| test.group.as_str());
        Self {
            format: FORMAT,
            problem: grading.problem.clone(),
            language: grading.language,
            isolation: grading.isolation,
            allowance: AllowanceView {
                time_ms: grading.allowance.time.as_millis(),
                memory_kib: grading.allowance.memory.as_kib(),
            },
            verdict: grading.verdict,
            score: grading.score,
            max_score: grading.max_score,
            compile: CompileView { ok: grading.compile.ok, message: grading.compile.text(locale) },
            tests: grading.tests.iter().map(|test| TestView::new(test, audience)).collect(),
            hints: Vec::new(),
            counterexample: None,
            fault: grading.fault.clone().map(|why| if reveal { why } else { locale.word("report-fault-withheld") }),
            audience,
            subject: Subject::new(problem, failed_group, grading.language, locale),
        }
    }

    pub fn explained(mut self, explanation: &Explanation) -> Self {
        let locale = self.audience.locale;
        self.hints = explanation.hints.iter().map(|hint| HintView::new(hint, locale)).collect();
        self.counterexample =
            explanation.counterexample.as_ref().map(|attempt| Counterexample::new(self.subject.kind, attempt, locale));
        self
    }

    /// The test that decided the verdict.
    pub fn first_failure(&self) -> Option<&TestView> {
        self.tests.iter().find(|test| test.verdict == self.verdict && self.verdict.is_failure())
    }
}

impl TestView {
    pub fn new(test: &TestResult, audience: Audience) -> Self {
        let attempt = &test.attempt;
        let open = (test.visible || audience.reveal) && attempt.verdict != Verdict::Skipped;
        Self {
            group: test.group.clone(),
            name: test.name.clone(),
            visible: test.visible,
            verdict: attempt.verdict,
            cpu_ms: milliseconds(attempt.cpu),
            wall_ms: milliseconds(attempt.wall),
            memory_kib: attempt.memory.as_kib(),
            message: message(attempt, open, audience.locale),
            evidence: open.then(|| EvidenceView::new(attempt, None)),
        }
    }
}

impl HintView {
    pub fn new(hint: &Hint, locale: Locale) -> Self {
        Self { id: hint.id.clone(), text: locale.say(&hint.text), location: hint.location.clone() }
    }
}

impl Counterexample {
    /// From a run on an input that is no test's, so nothing is withheld.
    pub fn new(kind: &dyn Kind, attempt: &Attempt, locale: Locale) -> Self {
        let args = match kind.channel() {
            Channel::ReturnValue => serde_json::from_str(&attempt.evidence.input.text).ok(),
            Channel::Stdout | Channel::Transcript => None,
        };
        Self {
            evidence: EvidenceView::new(attempt, args),
            verdict: attempt.verdict,
            message: message(attempt, true, locale),
        }
    }
}

impl EvidenceView {
    fn new(attempt: &Attempt, args: Option<serde_json::Value>) -> Self {
        let compares = attempt.detail.as_ref().is_some_and(crate::checkers::only_names_both_values);
        Self { shown: attempt.evidence.clone(), args, message_is_comparison: compares && attempt.cause.is_none() }
    }
}

impl Serialize for EvidenceView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            input: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            args: Option<&'a serde_json::Value>,
            expected: &'a str,
            output: &'a str,
            stderr: &'a str,
            #[serde(skip_serializing_if = "str::is_empty")]
            printed: &'a str,
            #[serde(skip_serializing_if = "<[Turn]>::is_empty")]
            transcript: &'a [Turn],
            #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
            omitted_bytes: serde_json::Map<String, serde_json::Value>,
        }
        let Evidence { input, expected, output, printed, stderr, transcript, has_won: _ } = &self.shown;
        let excerpts: [(&str, &Excerpt); 4] =
            [("input", input), ("expected", expected), ("output", output), ("printed", printed)];
        let cut = excerpts.into_iter().filter(|(_, excerpt)| excerpt.omitted > 0);
        Fields {
            input: self.args.is_none().then_some(&input.text),
            args: self.args.as_ref(),
            expected: &expected.text,
            output: &output.text,
            stderr,
            printed: &printed.text,
            transcript,
            omitted_bytes: cut.map(|(name, excerpt)| (name.to_owned(), excerpt.omitted.into())).collect(),
        }
        .serialize(serializer)
    }
}

fn message(attempt: &Attempt, with_detail: bool, locale: Locale) -> String {
    lines(attempt.messages(with_detail).map(|note| locale.say(&note)))
}

fn lines(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn milliseconds(duration: Duration) -> f64 {
    (duration.as_secs_f64() * 1e4).round() / 10.0
}

/// Writes 40 for 40.0.
pub fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = *number as i64;
    if whole as f64 == *number { serializer.serialize_i64(whole) } else { serializer.serialize_f64(*number) }
}
