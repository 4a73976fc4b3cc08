//! A problem as the service describes it to a learner.

use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use super::Site;
use crate::checkers::Comparer;
use crate::cli::usage_error::UsageError;
use crate::grade::{CallRow, Evidence, Excerpt, Kind, ProgramEvidence, Refusal, kind_named};
use crate::language::Language;
use crate::locale::Locale;
use crate::message::Message;
use crate::problem::{Limits, Problem};
use crate::report::{FunctionTypes, Subject};
use crate::sandbox::ByteSize;
use crate::source::SourceFile;

#[derive(Deserialize)]
pub struct SiteProblem {
    pub id: String,
    title: String,
    kind: String,
    statement: String,
    pub hints: Vec<String>,
    #[serde(default)]
    pub in_exam: bool,
    limits: Value,
    prompts: Option<String>,
    pub signature: Option<String>,
    function_types: Option<FunctionTypes>,
    forbid: Vec<String>,
    pub packages: Vec<String>,
    pub suites: Option<Vec<File>>,
    comparer: Value,
    pub samples: Vec<Sample>,
    pub languages: Vec<Offer>,
    pub target: Option<Target>,
}

#[derive(Deserialize)]
pub struct File {
    name: String,
    content: String,
}

#[derive(Deserialize)]
pub struct Offer {
    pub id: String,
    pub name: String,
    pub files: Vec<File>,
}

#[derive(Deserialize)]
pub struct Target {
    pub language: Language,
    pub source: String,
}

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    expected: Option<String>,
    #[serde(default)]
    calls: Vec<CallRow>,
    #[serde(flatten)]
    program: ProgramEvidence,
}

impl From<&File> for SourceFile {
    fn from(file: &File) -> Self {
        Self { name: file.name.clone(), text: file.content.clone() }
    }
}

impl From<&Sample> for Evidence {
    fn from(Sample { input, expected, calls, program }: &Sample) -> Self {
        let [input, expected] =
            [input.clone(), expected.clone().unwrap_or_default()].map(|text| Excerpt { text, omitted: 0 });
        Self { input, expected, calls: calls.clone(), program: program.clone(), ..Self::default() }
    }
}

impl SiteProblem {
    pub fn fetch(site: &Site, id: &str) -> Result<Self> {
        site.get(&["problems", id])
    }

    pub fn kind(&self) -> Result<&'static dyn Kind> {
        Ok(kind_named(&self.kind).ok_or_else(|| UsageError::new(Message::new("site-newer")))?)
    }

    pub fn has_time_limit(&self) -> bool {
        self.limits["time_ms"].is_number()
    }

    pub fn prompts(&self) -> Option<&str> {
        self.prompts.as_deref()
    }

    /// The named language, or else the first.
    pub fn offer(&self, language: Option<Language>) -> Result<&Offer> {
        let found = self.languages.iter().find(|offer| language.is_none_or(|it| it.id() == offer.id));
        let allowed = || self.languages.iter().map(|offer| Language::from_stored_id(&offer.id)).collect();
        Ok(found.ok_or_else(|| Refusal::LanguageNotAllowed {
            language: language.unwrap_or_default(),
            allowed: allowed(),
        })?)
    }

    pub fn subject(&self, language: Option<Language>, locale: Locale) -> Result<Subject> {
        let comparer = match self.comparer["kind"].as_str().unwrap_or_default() {
            "tokens" => Some(Comparer::Tokens { ignore_case: self.comparer["ignore_case"] == true }),
            "float" => self.comparer["tolerance"].as_f64().map(|tolerance| Comparer::Float { tolerance }),
            "lines" => Some(Comparer::Lines),
            "exact" => Some(Comparer::Exact),
            "contains" => Some(Comparer::Contains),
            "pattern" => Some(Comparer::Pattern),
            "unordered" => Some(Comparer::Unordered),
            _ => None,
        };
        Ok(Subject::of_remote(self.kind()?, self.function_types.as_ref(), comparer, language, locale))
    }

    /// Enough of it for showing it, for picking a learner's files, and for counting their hints. It grades nothing.
    pub fn outline(&self, site: &Site) -> Problem {
        let number = |name: &str| self.limits[name].as_u64().unwrap_or_default();
        let (memory, output) = (ByteSize::kib(number("memory_kib")), ByteSize::kib(number("output_kib")));
        let mut problem =
            Problem::without_tests(&self.id, Limits { time: Duration::from_millis(number("time_ms")), memory, output });
        problem.title.add("en", self.title.clone());
        problem.statement.add("en", self.statement.clone());
        problem.hints.add("en", self.hints.clone());
        problem.forbid.clone_from(&self.forbid);
        // Progress is kept by folder.
        problem.folder = Some(format!("{}{}", site.login.url, self.id).into());
        for Offer { id, files, .. } in &self.languages {
            let names = Vec::from_iter(files.iter().map(|file| file.name.clone()));
            let is_asked_for = |language: &Language| names != [format!("{}.{}", self.id, language.extension())];
            problem.submit.extend(Language::from_id(id).filter(is_asked_for).map(|language| (language, names.clone())));
        }
        problem
    }
}
