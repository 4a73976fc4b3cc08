//! A run, line by line.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::grade::{Attempt, BuildError, Judge, Submission, TracedRun, Verdict, kind_of};
use crate::language::Language;
use crate::language::trace::{self, MAX_STEPS, Record};
use crate::message::Message;
use crate::problem::{Case, Problem};
use crate::source::SourceFile;

const MAX_PRINTED_BYTES: usize = 2000;
const MAX_VALUE_CHARACTERS: usize = 120;
const MAX_CALLS: usize = 20;
/// Of all the steps, as JSON.
const MAX_BYTES: usize = 512 << 10;

/// The state of a program just before it runs a line.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TraceStep")]
pub struct Step {
    pub file: String,
    pub line: u32,
    pub function: String,
    /// The innermost 20 functions that have not returned, with `function` last.
    pub calls: Vec<String>,
    /// In the order of their declarations. When a Python function returns, `return` holds its result.
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    pub variables: Map<String, Value>,
    /// All the output so far.
    pub printed: String,
}

#[derive(Debug)]
pub struct Trace {
    pub files: Vec<SourceFile>,
    pub steps: Vec<Step>,
    /// Whether the program went on past the last step.
    pub truncated: bool,
    pub attempt: Attempt,
}

/// Why there can be no trace, if there cannot.
pub fn refusal(problem: &Problem, language: Option<Language>) -> Option<Message> {
    let kind = kind_of(problem);
    if !problem.explain {
        Some(Message::new("trace-not-allowed"))
    } else if !kind.takes_program() || kind.has_suites() || kind.has_opponent() {
        Some(Message::new("trace-other-kind"))
    } else {
        let names = Vec::from_iter(Language::all().filter(|it| it.spec().tracer.is_some()).map(Language::name));
        language
            .and_then(|it| it.spec().tracer)
            .is_none()
            .then(|| Message::new("trace-other-language").with("names", names.join(", ")))
    }
}

impl Trace {
    /// The inner error says why a program that compiles cannot be traced.
    pub fn of(judge: &Judge, submission: &Submission, case: &Case) -> Result<Result<Self, String>, BuildError> {
        Ok(judge.trace(submission, case)?.map(Self::read))
    }

    pub fn file(&self, name: &str) -> Option<&SourceFile> {
        self.files.iter().find(|file| file.name == name)
    }

    fn read(TracedRun { files, stdout, attempt }: TracedRun) -> Self {
        let (mut steps, mut printed, mut open, mut bytes) = (Vec::<Step>::new(), String::new(), Vec::new(), 0);
        let mut truncated = attempt.verdict == Verdict::OutputLimit;
        let line_counts = Vec::from_iter(files.iter().map(|file| file.text.lines().count()));
        for (text, record) in trace::read(&stdout) {
            printed += &text[..text.floor_char_boundary(MAX_PRINTED_BYTES + 4)];
            let is_real =
                |it: &Record| line_counts.get(it.file).is_some_and(|&count| (1..=count).contains(&(it.line as usize)));
            let record = record.filter(is_real);
            if printed.len() > MAX_PRINTED_BYTES || record.is_some() && (steps.len() == MAX_STEPS || bytes > MAX_BYTES)
            {
                truncated = true;
                break;
            }
            let Some(Record { file, line, depth, function, variables }) = record else { continue };
            open.retain(|&(outer, _)| outer < depth);
            open.push((depth, function));
            let step = Step {
                file: files[file].name.clone(),
                line,
                function: function.to_owned(),
                calls: open[open.len().saturating_sub(MAX_CALLS)..]
                    .iter()
                    .map(|(_, name)| (*name).to_owned())
                    .collect(),
                variables: variables.into_iter().map(|(name, value)| (name.to_owned(), cut(value).into())).collect(),
                printed: printed.clone(),
            };
            bytes += serde_json::to_vec(&step).map_or(0, |json| json.len());
            steps.push(step);
        }
        // What the last line printed.
        let end = steps.last().filter(|last| !truncated && last.printed != printed).cloned();
        steps.extend(end.map(|last| Step { printed, ..last }));
        Self { files, steps, truncated, attempt }
    }
}

fn cut(value: &str) -> String {
    value.char_indices().nth(MAX_VALUE_CHARACTERS).map_or(value.to_owned(), |(end, _)| format!("{}…", &value[..end]))
}
