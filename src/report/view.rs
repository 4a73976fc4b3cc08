//! The result document. Its JSON Schema, the OpenAPI text and the page's types are derived from these types.
//!
//! A `Record` is a whole grading, untranslated and with its hidden data. `Record::shown` words it for one `Audience`
//! and withholds the rest. Every writer starts from what that gives, so none can leak a hidden test.
//!
//! The service stores records, so a field may be added, with a default, but never renamed or removed.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

use super::subject::Subject;
use crate::explain::{Fix, Timings};
use crate::grade::{CallRow, Evidence, Excerpt, FirstDifference, ProgramEvidence, Turn, Verdict};
use crate::language::Language;
use crate::locale::Locale;
use crate::message::Message;
use crate::sandbox::Tier;
use crate::source::Location;

/// The `format` of every JSON document that the commands print.
pub const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Audience {
    pub locale: Locale,
    /// Whether hidden tests and an author's faults are shown in full.
    pub reveal: bool,
    pub show_fix: bool,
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
    /// Null only from the service, for a learner whose class has an open exam on the problem.
    #[serde(serialize_with = "plain_number")]
    #[schemars(with = "Option<f64>")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    /// In a learner's copy of a problem, how many hidden tests were not run. The score is then not the grade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tests_left_out: Option<u32>,
    pub compile: CompileView<Text>,
    pub tests: Vec<TestView<Text>>,
    pub hints: Vec<HintView<Text>>,
    pub counterexample: Option<Counterexample<Text>>,
    /// The lines most likely at fault, at most two. The `id` of each is its evidence: `edit`, `printed` or `unset`.
    #[serde(default = "Vec::new")]
    #[schemars(!default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<HintView<Text>>,
    /// Present only where it was asked for, and null where none was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<Option<Fix>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Timings")]
    pub timings: Option<Timings>,
    /// Why there is no grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Text>,
}

/// A document for one reader, with what it takes to draw its evidence.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct View {
    pub(super) document: Document,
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
    /// The lines that the errors name, in their order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locations: Vec<Location>,
}

/// A hidden or a skipped test has no `input`, nor any field after it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Test")]
pub struct TestView<Text = String> {
    pub group: String,
    pub name: String,
    pub visible: bool,
    pub verdict: Verdict,
    /// For a suite's test, the points that it earned and its part of its group's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "f64")]
    pub max_score: Option<f64>,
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
    pub(super) called: Called,
    pub(super) difference: Option<FirstDifference>,
    pub(super) locations: Vec<Location>,
    /// Whether the run's message only names the expected value and the one found.
    pub(super) message_is_comparison: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct EvidenceFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    input: Option<String>,
    #[serde(flatten)]
    called: Called,
    /// Each call in the learner's language, for all but a lone function with a plain result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    calls: Vec<CallRow>,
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
    #[serde(flatten)]
    program: ProgramEvidence,
    /// The line of a crash, then those of the calls that led to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locations: Vec<Location>,
}

/// What a counterexample of functions or of a class has in place of `input`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Called {
    /// Which of several functions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub call: Option<String>,
    /// A function's arguments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<serde_json::Value>")]
    pub args: Option<Vec<serde_json::Value>>,
    /// A constructor's arguments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<serde_json::Value>")]
    pub new: Option<Vec<serde_json::Value>>,
    /// The calls that follow, each with `call`, `args` and perhaps `object`, as in `tests.yaml`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<serde_json::Value>")]
    pub steps: Option<Vec<serde_json::Value>>,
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
    #[serde(default = "Vec::new")]
    pub suspects: Vec<HintView<Text>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<Option<Fix>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timings: Option<Timings>,
}

impl From<EvidenceView> for EvidenceFields {
    fn from(EvidenceView { shown, called, difference, locations, .. }: EvidenceView) -> Self {
        let Evidence { input, expected, output, printed, stderr, transcript, has_won: _, program, calls } = shown;
        Self {
            omitted_bytes: OmittedBytes {
                input: input.omitted,
                expected: expected.omitted,
                output: output.omitted,
                printed: printed.omitted,
            },
            input: is_default(&called).then_some(input.text),
            called,
            calls,
            expected: expected.text,
            output: output.text,
            stderr,
            printed: printed.text,
            transcript,
            difference,
            program,
            locations,
        }
    }
}

impl From<EvidenceFields> for EvidenceView {
    fn from(fields: EvidenceFields) -> Self {
        let (omitted, excerpt) = (fields.omitted_bytes, |text, omitted| Excerpt { text, omitted });
        let input = fields.input.or_else(|| serde_json::to_string(fields.called.args.as_ref()?).ok());
        let shown = Evidence {
            input: excerpt(input.unwrap_or_default(), omitted.input),
            expected: excerpt(fields.expected, omitted.expected),
            output: excerpt(fields.output, omitted.output),
            printed: excerpt(fields.printed, omitted.printed),
            stderr: fields.stderr,
            transcript: fields.transcript,
            program: fields.program,
            calls: fields.calls,
            ..Evidence::default()
        };
        Self {
            shown,
            called: fields.called,
            difference: fields.difference,
            locations: fields.locations,
            message_is_comparison: false,
        }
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

/// Writes 40 for 40.0.
pub fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = *number as i64;
    if whole as f64 == *number { serializer.serialize_i64(whole) } else { serializer.serialize_f64(*number) }
}
