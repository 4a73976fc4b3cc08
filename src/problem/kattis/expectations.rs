//! The jury's solutions, and what their folders and `submissions.yaml` expect of them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value;

use super::glob;
use super::values::OneOrMore;
use crate::language::Source;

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
    pub(super) use_for_time_limit: Option<String>,
    pub(super) message: Option<String>,
    pub(super) language: Option<String>,
    pub(super) entrypoint: Option<String>,
    /// Rules for some of the tests, and keys that say nothing about judging.
    #[serde(flatten)]
    pub(super) rest: BTreeMap<String, Value>,
}

/// One score, or a range of them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "OneOrMore")]
pub struct Score {
    min: f64,
    max: f64,
}

impl TryFrom<OneOrMore> for Score {
    type Error = &'static str;

    fn try_from(written: OneOrMore) -> std::result::Result<Self, Self::Error> {
        match OneOrMore::words(Some(&written)).iter().map(|word| word.parse().ok()).collect::<Vec<_>>()[..] {
            [Some(score)] => Ok(Self { min: score, max: score }),
            [Some(min), Some(max)] => Ok(Self { min, max }),
            _ => Err("expected a number or a list of two"),
        }
    }
}

impl Score {
    pub fn allows(self, score: f64) -> bool {
        (self.min - 1e-6..=self.max + 1e-6).contains(&score)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(out, "{}", self.min) } else { write!(out, "{} to {}", self.min, self.max) }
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

    pub(super) fn of_folder(name: &str) -> Option<Self> {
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
    pub(super) fn of_legacy_folder(name: &str) -> Option<Self> {
        let mut rule = Self::of_folder(name)?;
        match name {
            "time_limit_exceeded" => rule.permitted = Some(vec![Outcome::Ac, Outcome::Wa, Outcome::Tle]),
            "run_time_error" => rule.permitted = None,
            _ => {}
        }
        Some(rule)
    }

    pub(super) fn bounds_time_limit(&self) -> bool {
        match &self.use_for_time_limit {
            Some(choice) if choice != "true" => choice == "lower",
            _ => !self.permits(Outcome::Tle),
        }
    }
}
