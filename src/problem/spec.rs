//! The YAML files as they are written. Editors show these comments, through the JSON Schemas.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Localized;
use super::calls::spec::{Arguments, ClassSpec, FunctionSpec, RaisesSpec, StepSpec};
use super::input::{LineSpec, Rules};
use super::localized::is_locale_tag;
use super::yaml::{At, Either, Entries, Lazy, OneOrMore, Text};

/// The version of the files' format that this grader reads and writes.
pub const FORMAT: u32 = 1;

/// One text, or a map from locale to text.
pub type LocalizedText = Either<Text, Entries<Text>>;

type Languages = Either<Vec<At<String>>, Entries<LanguageSpec>>;

/// What a problem asks for, and how it is judged.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "problem.yaml")]
pub struct ProblemFile {
    /// The version of this format: 1.
    #[serde(rename = "format")]
    pub _format: Option<u32>,
    /// A text, or a map from locale to text.
    pub title: At<LocalizedText>,
    /// What the learner hands in. The default is stdio.
    pub kind: Option<At<KindName>>,
    /// What each test may use.
    pub limits: Option<LimitsSpec>,
    /// A right solution: a program's path, or {builtin: NAME}.
    pub reference: Option<At<Either<String, BuiltinName>>>,
    /// What judges an output. The default is tokens.
    pub checker: Option<At<Either<ComparerName, CheckerChoice>>>,
    /// The only languages allowed: a list, or a map from language to its flags.
    pub languages: Option<At<Languages>>,
    /// The lines of an input. Each maps its fields, from left to right, to their rules.
    pub input: Option<At<Vec<Lazy<LineSpec>>>>,
    /// A program that is called with SEED and SIZE and prints an input.
    pub generator: Option<At<String>>,
    /// A program that reads an input and exits with 0 or 42 if it is valid.
    pub validator: Option<At<String>>,
    /// For kind: function, the function that the learner writes.
    pub function: Option<At<FunctionSpec>>,
    /// In place of function, several. Each test then names its call.
    pub functions: Option<At<Vec<FunctionSpec>>>,
    /// For kind: class, the class that the learner writes.
    pub class: Option<At<ClassSpec>>,
    /// For kind: breaker, the program that the learner's input must break.
    pub target: Option<At<String>>,
    /// Files or folders to place beside the submission.
    pub files: Option<Vec<At<String>>>,
    /// The files that a learner writes: a list, or a map from language to a list.
    pub submit: Option<At<Either<OneOrMore, Entries<OneOrMore>>>>,
    /// Your program that starts and uses the learner's files: a path, or a map from language to a path.
    pub main: Option<At<Either<OneOrMore, Entries<At<String>>>>>,
    /// Third-party packages that programs may use: a list, or a map from language to a list.
    pub packages: Option<At<Either<OneOrMore, Entries<OneOrMore>>>>,
    /// For kind: unit, where it cannot be told from the suites.
    pub framework: Option<At<String>>,
    /// Calls, imports, loops or recursion that a submission may not use.
    pub forbid: Option<Vec<At<String>>>,
    /// Whether a failure gets a counterexample and hints. The default is true.
    pub explain: Option<bool>,
    /// Whether the service shows a checked fix to a learner who asks. The default is false.
    pub show_fix: Option<bool>,
    /// Written by `export`: how many hidden tests this learner's copy leaves out.
    pub tests_left_out: Option<u32>,
    /// Whether the wording of a program's prompts counts. The default is exact.
    pub prompts: Option<At<PromptsName>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum PromptsName {
    /// Prompts are part of the output.
    Exact,
    /// Any wording passes, or no prompt at all. The answers must be right and in order.
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum KindName {
    /// A program that reads standard input and prints an answer
    Stdio,
    /// One function, or several
    Function,
    /// A class
    Class,
    /// Code that your own unit tests judge
    Unit,
    /// A program that talks to an opponent
    Interactive,
    /// An input on which a given program fails
    Breaker,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LimitsSpec {
    /// CPU time, such as 2s or 500ms.
    pub time: Option<At<Text>>,
    /// Such as 256MiB.
    pub memory: Option<At<String>>,
    /// Such as 8MiB.
    pub output: Option<At<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuiltinName {
    /// The name of something that is compiled into the grader.
    pub builtin: At<String>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ComparerName {
    /// The same tokens, whatever the white space.
    Tokens,
    /// The same lines, but for white space at their ends.
    Lines,
    /// The same text.
    Exact,
    /// The answer's tokens, together and in order, anywhere in the output.
    Contains,
    /// The answer is a regular expression for the whole output.
    Pattern,
    /// The same lines, in any order.
    Unordered,
}

/// Exactly one of tokens, float, builtin and program.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckerChoice {
    /// Compare tokens.
    pub tokens: Option<TokensSpec>,
    /// Compare tokens, and numbers within this absolute or relative error.
    pub float: Option<At<f64>>,
    /// A checker or opponent that is compiled into the grader.
    pub builtin: Option<At<String>>,
    /// The path of a checker or opponent.
    pub program: Option<At<String>>,
    /// How the program is called. The default is kattis.
    pub protocol: Option<At<ProtocolName>>,
    /// What a testlib checker gives `quitp` for a right output. The default is 1.
    pub max_points: Option<At<f64>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TokensSpec {
    /// Whether any letter case is accepted.
    pub ignore_case: Option<bool>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ProtocolName {
    /// INPUT ANSWER FEEDBACK_DIR, with the output on standard input. Exit status 42 accepts and 43 rejects.
    Kattis,
    /// INPUT OUTPUT ANSWER, with testlib's exit statuses.
    Testlib,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("type" = ["object", "null"]))]
pub struct LanguageSpec {
    /// For the compiler or interpreter.
    pub flags: Option<Vec<String>>,
}

/// A problem's tests: either groups, or one visible list.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "tests.yaml")]
pub struct TestsFile {
    /// The version of this format: 1.
    #[serde(rename = "format")]
    pub _format: Option<u32>,
    /// Tests that are scored, shown or hidden together.
    pub groups: Option<Vec<At<GroupSpec>>>,
    /// In place of groups: one visible group whose tests share 100 points.
    pub tests: Option<At<Vec<At<TestSpec>>>>,
    /// For kind: unit, in place of groups: one visible suite whose tests share 100 points.
    pub suite: Option<At<OneOrMore>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GroupSpec {
    /// Unique in the problem.
    pub name: At<Text>,
    /// Whether a learner sees these tests' data. The default is false.
    pub visible: Option<bool>,
    /// Where no group states any, the hidden groups share 100.
    pub points: Option<At<f64>>,
    /// The default is all.
    pub scoring: Option<ScoringName>,
    #[serde(default)]
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<At<TestSpec>>,
    /// For kind: unit, in place of tests: the files or folders of a suite, with its helpers and data.
    pub suite: Option<At<OneOrMore>>,
    /// The suite's, where it cannot be told from its files.
    pub framework: Option<At<String>>,
    /// Written by `export`: the suite's tests, for a copy with no reference.
    pub listed: Option<Vec<super::ListedTest>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ScoringName {
    /// The points need every test to pass.
    All,
    /// The tests share the points.
    Each,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TestSpec {
    /// Shown in results. The default is the test's number in its group.
    pub name: Option<Text>,
    /// The input, as typed.
    pub input: Option<At<Text>>,
    /// The path of the input.
    pub input_file: Option<At<String>>,
    /// The answer, as typed. Optional where there is a reference.
    pub output: Option<At<Text>>,
    /// The path of the answer.
    pub output_file: Option<At<String>>,
    /// Of several functions, the one to call.
    pub call: Option<At<String>>,
    /// For a function, its arguments in order.
    pub args: Option<Arguments>,
    /// For a function, its result. Optional where there is a reference.
    pub returns: Option<Lazy<serde_json::Value>>,
    /// For a function or a constructor: the exception's name, a map from language to name, or true for any.
    pub raises: Option<RaisesSpec>,
    /// What a function or a constructor prints.
    pub prints: Option<At<Text>>,
    /// All of a function's arguments, as it leaves them.
    pub args_after: Option<Arguments>,
    /// For a class, its constructor's arguments in order.
    pub new: Option<Arguments>,
    /// For a class, the calls of its methods.
    pub steps: Option<At<Vec<At<StepSpec>>>>,
    /// Tests that the generator makes and the reference answers.
    pub generate: Option<At<GenerateSpec>>,
    /// In place of input and output, a terminal session. What is typed stands in << >>.
    pub dialogue: Option<At<Text>>,
    /// A program's command-line arguments.
    pub argv: Option<Lazy<Vec<Text>>>,
    /// Files to put in the work directory, by name.
    pub files: Option<Lazy<Entries<FileContent>>>,
    /// The files that must be there afterwards, by name. With a reference, a list of names is enough.
    pub writes: Option<Lazy<Either<Vec<Text>, Entries<FileContent>>>>,
    /// The exit status, nonzero, or crash for an error that nothing catches. The default is 0.
    pub exit: Option<Lazy<Text>>,
    /// Text that standard error must contain.
    pub stderr: Option<At<Text>>,
    /// Seeds the language's default random generator.
    pub seed: Option<u32>,
}

pub type FileContent = Either<Text, StoredFile>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StoredFile {
    /// A path in the problem's folder.
    pub file: At<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GenerateSpec {
    /// The same seed always gives the same tests.
    pub seed: u64,
    /// How many tests, at most 1000. The default is 1.
    pub count: Option<At<u32>>,
    /// From 0, the smallest inputs, to 100, the largest. By default the tests rise to 100.
    pub size: Option<At<u32>>,
    /// Narrower rules for named fields, for these tests only.
    #[serde(rename = "where")]
    pub narrowed: Option<At<Entries<Rules>>>,
}

/// A lesson's problems and quick checks.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "lesson.yaml")]
pub struct LessonFile {
    /// The version of this format: 1.
    #[serde(rename = "format")]
    pub _format: Option<u32>,
    /// A text, or a map from locale to text.
    pub title: At<LocalizedText>,
    /// Lessons are taught in rising order.
    pub order: Option<i64>,
    /// The ids of its problems, in order.
    pub problems: Option<Vec<At<String>>>,
    /// Multiple-choice questions.
    pub quick_checks: Option<Vec<At<QuickCheckSpec>>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuickCheckSpec {
    pub question: At<LocalizedText>,
    /// At least two, of which exactly one is correct.
    pub options: Vec<ChoiceSpec>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChoiceSpec {
    pub text: At<LocalizedText>,
    /// The default is false.
    pub correct: Option<bool>,
    /// Why this option is right or wrong.
    pub reason: At<LocalizedText>,
}

impl At<LocalizedText> {
    pub fn localized(&self) -> Result<Localized<String>, super::yaml::YamlError> {
        let mut localized = Localized::default();
        match &self.value {
            Either::Short(text) => localized.add("en", text.0.trim().to_owned()),
            Either::Long(texts) => {
                for (tag, text) in &texts.0 {
                    if !is_locale_tag(tag) {
                        let help = "write a locale such as `en`, or quote a text that holds `, ` or `: `";
                        return Err(tag.place.error(format_args!("`{}` is not a locale", tag.value)).help(help));
                    }
                    localized.add(tag, text.0.trim().to_owned());
                }
            }
        }
        if localized.0.is_empty() || localized.0.values().any(String::is_empty) {
            return Err(self.place.error("this text is empty").help("inside `{...}`, quote a text that has a comma"));
        }
        Ok(localized)
    }
}

/// The files that have a JSON Schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum SchemaName {
    Problem,
    Tests,
    Lesson,
}

impl SchemaName {
    pub fn schema(self) -> String {
        // Draft 7 is the newest that the usual YAML language server reads in full.
        let generator = schemars::generate::SchemaSettings::draft07().into_generator();
        let schema = match self {
            Self::Problem => generator.into_root_schema_for::<ProblemFile>(),
            Self::Tests => generator.into_root_schema_for::<TestsFile>(),
            Self::Lesson => generator.into_root_schema_for::<LessonFile>(),
        };
        format!("{:#}\n", schema.as_value())
    }
}
