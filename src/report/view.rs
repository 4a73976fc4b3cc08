//! The result document. Its JSON Schema, the OpenAPI text and the page's types are derived from these types.
//!
//! A `Record` is a whole grading, untranslated and with its hidden data. `Record::shown` words it for one `Audience`
//! and withholds the rest. Every writer starts from what that gives, so none can leak a hidden test.
//!
//! The service stores records, so a field may be added, with a default, but never renamed or removed.

use std::time::Duration;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

use super::difference::{self, FirstDifference};
use super::subject::Subject;
use crate::explain::{Explanation, Hint};
use crate::grade::{Attempt, Channel, Evidence, Excerpt, Grading, Kind, TestResult, Turn, Verdict};
use crate::language::Language;
use crate::locale::Locale;
use crate::message::Message;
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

pub type Record = Document<Untranslated>;

/// A text of a `Record`, with one line for each message.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Untranslated {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub public: Vec<Message>,
    /// It may quote a test's data or the author's files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub private: Option<Message>,
}

/// A result, as `grader check --json` prints it. No text in it is escaped.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "GradingResult")]
pub struct Document<Text = String> {
    pub format: u32,
    pub problem: String,
    /// Null where the submission is no program.
    #[schemars(with = "Option<String>")]
    pub language: Option<Language>,
    #[schemars(with = "String")]
    pub isolation: Tier,
    pub allowance: AllowanceView,
    pub verdict: Verdict,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    pub compile: CompileView<Text>,
    pub tests: Vec<TestView<Text>>,
    pub hints: Vec<HintView<Text>>,
    pub counterexample: Option<Counterexample<Text>>,
    /// Why there is no grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Text>,
}

/// A document for one reader, with what it takes to draw its evidence.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct View {
    document: Document,
    #[serde(skip)]
    pub audience: Audience,
    #[serde(skip)]
    pub subject: Subject,
}

/// What the language's runtime was given on top of the problem's limits.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Allowance")]
pub struct AllowanceView {
    pub time_ms: u64,
    pub memory_kib: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Compilation")]
pub struct CompileView<Text = String> {
    pub ok: bool,
    pub message: Text,
}

/// A hidden or a skipped test has no `input`, nor any field after it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Test")]
pub struct TestView<Text = String> {
    pub group: String,
    pub name: String,
    pub visible: bool,
    pub verdict: Verdict,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    pub message: Text,
    #[serde(flatten)]
    #[schemars(with = "AllOptional<EvidenceFields>")]
    pub evidence: Option<EvidenceView>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "EvidenceFields", into = "EvidenceFields")]
pub struct EvidenceView {
    pub shown: Evidence,
    args: Option<Vec<serde_json::Value>>,
    difference: Option<FirstDifference>,
    /// Whether the run's message only names the expected value and the one found.
    pub(super) message_is_comparison: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct EvidenceFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    input: Option<String>,
    /// A function's arguments, which a counterexample has in place of `input`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<serde_json::Value>")]
    args: Option<Vec<serde_json::Value>>,
    expected: String,
    output: String,
    stderr: String,
    /// What a function printed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    printed: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    transcript: Vec<Turn>,
    #[serde(default, skip_serializing_if = "is_default")]
    omitted_bytes: OmittedBytes,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "FirstDifference")]
    difference: Option<FirstDifference>,
}

/// How many bytes follow each text that was cut short.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct OmittedBytes {
    #[serde(skip_serializing_if = "is_default")]
    input: u64,
    #[serde(skip_serializing_if = "is_default")]
    expected: u64,
    #[serde(skip_serializing_if = "is_default")]
    output: u64,
    #[serde(skip_serializing_if = "is_default")]
    printed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Hint")]
pub struct HintView<Text = String> {
    pub id: String,
    pub text: Text,
    #[serde(flatten)]
    #[schemars(with = "AllOptional<Location>")]
    pub location: Option<Location>,
}

/// The smallest failing input that was found.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Counterexample")]
pub struct Counterexample<Text = String> {
    #[serde(flatten)]
    #[schemars(with = "EvidenceFields")]
    pub evidence: EvidenceView,
    pub verdict: Verdict,
    pub message: Text,
}

/// The fields of a document that are found after its verdict.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ExplanationView<Text = String> {
    pub hints: Vec<HintView<Text>>,
    pub counterexample: Option<Counterexample<Text>>,
}

impl Untranslated {
    pub fn public(message: Message) -> Self {
        Self { public: vec![message], private: None }
    }

    fn of(attempt: &Attempt) -> Self {
        Self { public: attempt.messages(false).collect(), private: attempt.detail.clone() }
    }

    fn translate(&self, locale: Locale, with_private: bool) -> String {
        let messages = self.public.iter().chain(self.private.iter().filter(|_| with_private));
        messages.map(|message| locale.translate(message)).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Record {
    pub fn new(problem: &Problem, grading: &Grading) -> Self {
        let compile = &grading.compile;
        let reason = compile.reason.iter().map(|cause| cause.message());
        let public = reason.chain((!compile.message.is_empty()).then(|| Message::verbatim(&compile.message))).collect();
        Self {
            format: FORMAT,
            problem: grading.problem.clone(),
            language: grading.language,
            isolation: grading.isolation,
            allowance: AllowanceView {
                time_ms: grading.allowance.time.as_millis() as u64,
                memory_kib: grading.allowance.memory.as_kib(),
            },
            verdict: grading.verdict,
            score: grading.score,
            max_score: grading.max_score,
            compile: CompileView { ok: compile.ok, message: Untranslated { public, private: None } },
            tests: grading.tests.iter().map(|test| TestView::record(problem, test)).collect(),
            hints: Vec::new(),
            counterexample: None,
            fault: grading.fault.as_ref().map(|why| Untranslated {
                private: Some(Message::verbatim(why)),
                ..Untranslated::public(Message::new("report-fault-withheld"))
            }),
        }
    }

    pub fn shown(self, audience: Audience) -> Document {
        let Audience { locale, reveal } = audience;
        let ExplanationView { hints, counterexample } =
            ExplanationView { hints: self.hints, counterexample: self.counterexample }.shown(locale);
        Document {
            format: self.format,
            problem: self.problem,
            language: self.language,
            isolation: self.isolation,
            allowance: self.allowance,
            verdict: self.verdict,
            score: self.score,
            max_score: self.max_score,
            compile: CompileView { ok: self.compile.ok, message: self.compile.message.translate(locale, false) },
            tests: self.tests.into_iter().map(|test| test.shown(audience)).collect(),
            hints,
            counterexample,
            fault: self.fault.map(|fault| match &fault.private {
                Some(why) if reveal => locale.translate(why),
                _ => fault.translate(locale, false),
            }),
        }
    }
}

impl Document {
    /// The test that decided the verdict.
    pub fn first_failure(&self) -> Option<&TestView> {
        self.tests.iter().find(|test| test.verdict == self.verdict && self.verdict.is_failure())
    }
}

impl View {
    pub fn new(problem: &Problem, grading: &Grading, audience: Audience) -> Self {
        let subject = Subject::new(problem, failed_group(grading), grading.language, audience.locale);
        Self { document: Record::new(problem, grading).shown(audience), audience, subject }
    }

    pub fn explained(mut self, explanation: &Explanation) -> Self {
        let found = ExplanationView::record(&self.subject, explanation).shown(self.audience.locale);
        (self.document.hints, self.document.counterexample) = (found.hints, found.counterexample);
        self
    }
}

impl std::ops::Deref for View {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.document
    }
}

/// The group whose checker also judges a counterexample.
pub fn failed_group(grading: &Grading) -> Option<&str> {
    grading.first_failure().map(|test| test.group.as_str())
}

impl TestView {
    /// Without `difference`, which needs the problem.
    pub fn new(test: &TestResult, audience: Audience) -> Self {
        TestView::with_difference(test, None).shown(audience)
    }
}

impl TestView<Untranslated> {
    pub fn record(problem: &Problem, test: &TestResult) -> Self {
        let subject = Subject::new(problem, Some(&test.group), None, Locale::ENGLISH);
        Self::with_difference(test, first_difference(&subject, &test.attempt))
    }

    fn with_difference(test: &TestResult, difference: Option<FirstDifference>) -> Self {
        let attempt = &test.attempt;
        Self {
            group: test.group.clone(),
            name: test.name.clone(),
            visible: test.visible,
            verdict: attempt.verdict,
            cpu_ms: milliseconds(attempt.cpu),
            wall_ms: milliseconds(attempt.wall),
            memory_kib: attempt.memory.as_kib(),
            message: Untranslated::of(attempt),
            evidence: (attempt.verdict != Verdict::Skipped).then(|| EvidenceView::new(attempt, None, difference)),
        }
    }

    pub fn shown(self, audience: Audience) -> TestView {
        let Self { group, name, visible, verdict, cpu_ms, wall_ms, memory_kib, message, evidence } = self;
        let evidence = evidence.filter(|_| visible || audience.reveal);
        let message = message.translate(audience.locale, evidence.is_some());
        TestView { group, name, visible, verdict, cpu_ms, wall_ms, memory_kib, message, evidence }
    }
}

impl ExplanationView<Untranslated> {
    pub fn record(subject: &Subject, explanation: &Explanation) -> Self {
        let hint = |Hint { id, text, location }| HintView { id, text: Untranslated::public(text), location };
        let counterexample = |attempt| Counterexample {
            evidence: EvidenceView::new(attempt, arguments(subject.kind, attempt), first_difference(subject, attempt)),
            verdict: attempt.verdict,
            message: Untranslated::of(attempt),
        };
        Self {
            hints: explanation.hints.iter().cloned().map(hint).collect(),
            counterexample: explanation.counterexample.as_ref().map(counterexample),
        }
    }

    /// A counterexample's input is no test's, so nothing is withheld.
    pub fn shown(self, locale: Locale) -> ExplanationView {
        let say = |text: Untranslated| text.translate(locale, true);
        let hint = |HintView { id, text, location }| HintView { id, text: say(text), location };
        let counterexample =
            |Counterexample { evidence, verdict, message }| Counterexample { evidence, verdict, message: say(message) };
        ExplanationView {
            hints: self.hints.into_iter().map(hint).collect(),
            counterexample: self.counterexample.map(counterexample),
        }
    }
}

impl HintView {
    pub fn new(hint: &Hint, locale: Locale) -> Self {
        Self { id: hint.id.clone(), text: locale.translate(&hint.text), location: hint.location.clone() }
    }
}

impl Counterexample {
    /// From a run on an input that is no test's, so nothing is withheld.
    pub fn new(kind: &dyn Kind, attempt: &Attempt, locale: Locale) -> Self {
        Self {
            evidence: EvidenceView::new(attempt, arguments(kind, attempt), None),
            verdict: attempt.verdict,
            message: Untranslated::of(attempt).translate(locale, true),
        }
    }
}

fn arguments(kind: &dyn Kind, attempt: &Attempt) -> Option<Vec<serde_json::Value>> {
    match kind.channel() {
        Channel::ReturnValue => serde_json::from_str(&attempt.evidence.input.text).ok(),
        Channel::Stdout | Channel::Transcript => None,
    }
}

fn first_difference(subject: &Subject, attempt: &Attempt) -> Option<FirstDifference> {
    let Evidence { expected, output, .. } = &attempt.evidence;
    let is_compared =
        attempt.verdict == Verdict::WrongAnswer && !output.text.is_empty() && !subject.kind.has_opponent();
    let comparer = subject.comparer.as_ref().filter(|_| is_compared)?;
    let found = difference::find(comparer, expected, output, subject.kind.channel() == Channel::ReturnValue)?;
    Some(found.in_characters(&expected.text, &output.text))
}

impl EvidenceView {
    fn new(attempt: &Attempt, args: Option<Vec<serde_json::Value>>, difference: Option<FirstDifference>) -> Self {
        let compares = attempt.detail.as_ref().is_some_and(crate::checkers::only_names_both_values);
        let message_is_comparison = compares && attempt.cause.is_none();
        Self { shown: attempt.evidence.clone(), args, difference, message_is_comparison }
    }
}

impl From<EvidenceView> for EvidenceFields {
    fn from(EvidenceView { shown, args, difference, .. }: EvidenceView) -> Self {
        let Evidence { input, expected, output, printed, stderr, transcript, has_won: _ } = shown;
        Self {
            omitted_bytes: OmittedBytes {
                input: input.omitted,
                expected: expected.omitted,
                output: output.omitted,
                printed: printed.omitted,
            },
            input: args.is_none().then_some(input.text),
            args,
            expected: expected.text,
            output: output.text,
            stderr,
            printed: printed.text,
            transcript,
            difference,
        }
    }
}

impl From<EvidenceFields> for EvidenceView {
    fn from(fields: EvidenceFields) -> Self {
        let (omitted, excerpt) = (fields.omitted_bytes, |text, omitted| Excerpt { text, omitted });
        let shown = Evidence {
            input: excerpt(fields.input.unwrap_or_default(), omitted.input),
            expected: excerpt(fields.expected, omitted.expected),
            output: excerpt(fields.output, omitted.output),
            printed: excerpt(fields.printed, omitted.printed),
            stderr: fields.stderr,
            transcript: fields.transcript,
            ..Evidence::default()
        };
        Self { shown, args: fields.args, difference: fields.difference, message_is_comparison: false }
    }
}

/// Describes a flattened `Option<T>` as optional fields. `schemars` would give a union, which clients handle badly.
struct AllOptional<T>(std::marker::PhantomData<T>);

impl<T: JsonSchema> JsonSchema for AllOptional<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = T::json_schema(generator);
        schema.remove("required");
        schema
    }
}

/// What `grader schema result` prints.
pub fn result_schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft2020_12().for_serialize().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<Document>().as_value())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn milliseconds(duration: Duration) -> f64 {
    (duration.as_secs_f64() * 1e4).round() / 10.0
}

/// Writes 40 for 40.0.
pub fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = *number as i64;
    if whole as f64 == *number { serializer.serialize_i64(whole) } else { serializer.serialize_f64(*number) }
}
