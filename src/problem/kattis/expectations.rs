//! The jury's solutions, and what their folders and `submissions.yaml` expect of them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value;

use super::folder::Folder;
use super::metadata::{Metadata, OneOrMore};
use super::programs::{self, Hints, Unsupported};
use super::{Result, glob};
use crate::language::Source;

const FILE: &str = "submissions/submissions.yaml";

/// A test's verdict, in the format's terms.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Outcome {
    Ac,
    Wa,
    Tle,
    Rte,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Ac, Self::Wa, Self::Tle, Self::Rte];
}

#[derive(Clone, Debug)]
pub struct JurySolution {
    /// Relative to the package.
    pub path: String,
    pub folder: String,
    pub source: Source,
    pub expectations: Vec<Expectation>,
    /// The time limit must leave it room on the tests that these rules cover.
    pub timed_on: Vec<Rule>,
}

impl JurySolution {
    pub fn must_pass_all(&self) -> bool {
        let mut rules = self.expectations.iter().filter_map(Expectation::rule);
        rules.any(|rule| rule.scope.is_none() && rule.permitted.as_deref() == Some(&[Outcome::Ac]))
    }
}

#[derive(Clone, Debug)]
pub enum Expectation {
    /// A legacy folder's rule, which ends at the first failure of the required kind.
    Legacy(Rule),
    /// Accepted by the package's grader, with less than the full score.
    Partial,
    Tests(Rule),
}

impl Expectation {
    pub fn rule(&self) -> Option<&Rule> {
        match self {
            Self::Legacy(rule) | Self::Tests(rule) => Some(rule),
            Self::Partial => None,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Rule {
    /// The pattern of the tests that it is about. None for all.
    #[serde(skip)]
    pub scope: Option<String>,
    pub permitted: Option<Vec<Outcome>>,
    pub required: Option<Vec<Outcome>>,
    pub score: Option<Score>,
    use_for_time_limit: Option<String>,
    message: Option<String>,
    language: Option<String>,
    entrypoint: Option<String>,
    /// Rules for some of the tests, and keys that say nothing about judging.
    #[serde(flatten)]
    rest: BTreeMap<String, Value>,
}

/// One score, or a range of them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "OneOrMore")]
pub struct Score {
    least: f64,
    most: f64,
}

impl TryFrom<OneOrMore> for Score {
    type Error = &'static str;

    fn try_from(written: OneOrMore) -> std::result::Result<Self, Self::Error> {
        match OneOrMore::words(Some(&written)).iter().map(|word| word.parse().ok()).collect::<Vec<_>>()[..] {
            [Some(score)] => Ok(Self { least: score, most: score }),
            [Some(least), Some(most)] => Ok(Self { least, most }),
            _ => Err("expected a number or a list of two"),
        }
    }
}

impl Score {
    pub fn allows(self, score: f64) -> bool {
        (self.least - 1e-6..=self.most + 1e-6).contains(&score)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(out, "{}", self.least)
        } else {
            write!(out, "{} to {}", self.least, self.most)
        }
    }
}

impl Rule {
    /// `test` is a path under `data/`.
    pub fn covers(&self, test: &str) -> bool {
        self.scope.as_ref().is_none_or(|pattern| glob::matches(pattern, test))
    }

    pub fn permits(&self, outcome: Outcome) -> bool {
        self.permitted.as_ref().is_none_or(|all| all.contains(&outcome))
    }

    fn of_folder(name: &str) -> Option<Self> {
        use Outcome::*;
        let (permitted, required): (&[Outcome], &[Outcome]) = match name {
            "accepted" => (&[Ac], &[Ac]),
            "rejected" => (&[Ac, Wa, Tle, Rte], &[Wa, Tle, Rte]),
            "wrong_answer" => (&[Ac, Wa], &[Wa]),
            "time_limit_exceeded" => (&[Ac, Tle], &[Tle]),
            "run_time_error" => (&[Ac, Rte], &[Rte]),
            "brute_force" => (&[Ac, Tle, Rte], &[Tle, Rte]),
            _ => return None,
        };
        Some(Self { permitted: Some(permitted.to_vec()), required: Some(required.to_vec()), ..Self::default() })
    }

    /// There, a worse kind of failure may come with the milder ones.
    fn of_legacy_folder(name: &str) -> Option<Self> {
        let mut rule = Self::of_folder(name)?;
        match name {
            "time_limit_exceeded" => rule.permitted = Some(vec![Outcome::Ac, Outcome::Wa, Outcome::Tle]),
            "run_time_error" => rule.permitted = None,
            _ => {}
        }
        Some(rule)
    }

    fn bounds_time_limit(&self) -> bool {
        match &self.use_for_time_limit {
            Some(choice) if choice != "true" => choice == "lower",
            _ => !self.permits(Outcome::Tle),
        }
    }
}

pub fn read(folder: &Folder, metadata: &Metadata, omissions: &mut Vec<String>) -> Result<Vec<JurySolution>> {
    let written: BTreeMap<String, Rule> = folder.yaml(FILE)?;
    let mut jury = Vec::new();
    for directory in folder.list("submissions")?.into_iter().filter(|entry| entry.is_directory) {
        for entry in folder.list(&directory.path)? {
            if !entry.is_directory && programs::is_no_program(&entry.name) {
                continue;
            }
            let rules = rules_for(folder, &written, &directory.name, &entry.name)?;
            let hints = Hints {
                language: rules.iter().rev().find_map(|rule| rule.language.clone()),
                entry_point: rules.iter().rev().find_map(|rule| rule.entrypoint.clone()),
            };
            if rules.iter().any(|rule| rule.message.is_some()) {
                omissions.push(format!("{}: its `message` in submissions.yaml is not checked", entry.path));
            }
            let timed_on = if metadata.is_legacy {
                (directory.name == "accepted").then(Rule::default).into_iter().collect()
            } else {
                rules.iter().filter(|rule| rule.bounds_time_limit()).cloned().collect()
            };
            let mut expectations: Vec<_> = match Rule::of_legacy_folder(&directory.name) {
                Some(rule) if metadata.is_legacy => vec![Expectation::Legacy(rule)],
                _ => rules.into_iter().map(Expectation::Tests).collect(),
            };
            expectations.extend((directory.name == "partially_accepted").then_some(Expectation::Partial));
            let why = match programs::read(folder, &entry, &hints)? {
                Err(Unsupported(lack)) => format!("this grader does not support {lack}"),
                Ok(_) if expectations.is_empty() => format!("the format has no folder `{}`", directory.name),
                Ok(source) => {
                    let (path, folder) = (entry.path, directory.name.clone());
                    jury.push(JurySolution { path, folder, source, expectations, timed_on });
                    continue;
                }
            };
            omissions.push(format!("{} is left out: {why}", entry.path));
        }
    }
    Ok(jury)
}

/// A key that is just the folder's name replaces parts of the folder's rule. Any other adds to it.
fn rules_for(folder: &Folder, written: &BTreeMap<String, Rule>, directory: &str, name: &str) -> Result<Vec<Rule>> {
    let mut usual = Rule::of_folder(directory);
    let mut rules = Vec::new();
    for (pattern, rule) in written.iter().filter(|(pattern, _)| glob::matches(pattern, &format!("{directory}/{name}")))
    {
        let mut rule = rule.clone();
        if let Some(usual) = usual.take_if(|_| pattern == directory) {
            rule.permitted = rule.permitted.or(usual.permitted);
            rule.required = rule.required.or(usual.required);
        }
        for (key, value) in &rule.rest {
            if ["sample", "secret", "*", "{"].iter().any(|start| key.starts_with(start)) {
                let inner = Rule::deserialize(value)
                    .map_err(|error| folder.error(FILE, format!("{pattern}: {key}: {error}")))?;
                let opt_out = rule.use_for_time_limit.clone().filter(|choice| choice == "false");
                let use_for_time_limit = inner.use_for_time_limit.clone().or(opt_out);
                rules.push(Rule { scope: Some(key.clone()), use_for_time_limit, ..inner });
            } else if !matches!(key.as_str(), "authors" | "model_solution") {
                return Err(folder.error(FILE, format!("{pattern}: unknown key `{key}`")));
            }
        }
        rules.push(rule);
    }
    rules.extend(usual);
    Ok(rules)
}
