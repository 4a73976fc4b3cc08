//! A test's calls as evidence, written in the learner's language.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Run, compare};
use crate::blob::Blob;
use crate::language::Language;
use crate::language::call::notation::Notation;
use crate::language::call::{self, Reply};
use crate::problem::Problem;
use crate::value::{Outcome, Raises, Step};

/// Of a longer sequence, the constructors and the last calls are kept.
const MAX_ROWS: usize = 40;
const MAX_PRINTED: usize = 2000;

/// One call. Those of a result end with the one that failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[schemars(rename = "Call")]
#[cfg_attr(feature = "service", schema(as = Call))]
pub struct CallRow {
    /// Its place in the test, from 1. A gap means that calls are left out.
    pub number: usize,
    /// Such as `tank.fill(2)`.
    pub text: String,
    pub expected: CallOutcome,
    /// What the last call did, if it ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found: Option<CallOutcome>,
}

/// The parts of what a call does that the test checks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct CallOutcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returns: Option<String>,
    /// The exception's name. Empty for any, or where it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raises: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prints: Option<String>,
    /// Such as `values = [2, 4]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args_after: Option<String>,
}

impl CallRow {
    #[cfg(feature = "service")]
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let outcomes = [&mut self.expected].into_iter().chain(&mut self.found);
        outcomes.flat_map(|it| [&mut it.returns, &mut it.prints, &mut it.args_after]).flatten().chain([&mut self.text])
    }
}

/// A test's calls with what they should do. Empty where its `input` and `expected` show it well enough.
pub fn sample_rows(problem: &Problem, input: &Blob, answer: &Blob, language: Option<Language>) -> Vec<CallRow> {
    let rows = || {
        let interface = problem.interface().filter(|interface| interface.simple().is_none())?;
        let steps = interface.script_from_json(&input.text().ok()?).ok()?;
        let expected = interface.outcomes_from_json(&steps, &answer.text().ok()?);
        let expected = expected.unwrap_or_else(|_| vec![Outcome::default(); steps.len()]);
        let notation = Notation { interface, language };
        Some(made(notation, &steps, &expected).take(MAX_ROWS).map(|it| row(notation, &steps, &expected, it)).collect())
    };
    rows().unwrap_or_default()
}

pub(super) fn up_to(run: &Run, notation: Notation, expected: &[Outcome], last: usize) -> Vec<CallRow> {
    let steps = &run.steps[..=last];
    let indexes: Vec<_> = made(notation, steps, expected).collect();
    let (earlier, latest) = indexes.split_at(indexes.len().saturating_sub(MAX_ROWS));
    let is_used = |step: &Step| latest.iter().any(|&index| steps[index].object == step.object);
    let constructors =
        earlier.iter().filter(|&&it| notation.interface.is_constructor(steps[it].function) && is_used(&steps[it]));
    let mut rows: Vec<_> = constructors.chain(latest).map(|&index| row(notation, steps, expected, index)).collect();
    let Some(row) = rows.last_mut() else { return rows };
    let last = row.number - 1;
    row.found = match run.replies.get(last) {
        Some(Reply::WrongType { shown, .. }) if !shown.is_empty() => {
            Some(CallOutcome { returns: Some(shown.clone()), ..CallOutcome::default() })
        }
        _ => run.found(last).map(|Outcome { returns, raises, prints, args_after }| {
            let wanted = &expected[last];
            let prints = prints.filter(|text| wanted.prints.is_some() || !text.is_empty());
            let args_after = args_after.filter(|args| wanted.args_after.is_some() || *args != steps[last].args);
            written(notation, &steps[last], &Outcome { returns, raises, prints, args_after })
        }),
    };
    rows
}

/// The steps that are performed: not those on an object that its constructor refuses to make.
fn made<'a>(notation: Notation<'a>, steps: &'a [Step], expected: &'a [Outcome]) -> impl Iterator<Item = usize> + 'a {
    let mut is_refused = Vec::new();
    (0..steps.len()).filter(move |&index| {
        let is_constructor = notation.interface.is_constructor(steps[index].function);
        is_refused.extend(is_constructor.then(|| expected[index].raises.is_some()));
        is_constructor || is_refused.get(steps[index].object) != Some(&true)
    })
}

fn row(notation: Notation, steps: &[Step], expected: &[Outcome], index: usize) -> CallRow {
    let mut shown = written(notation, &steps[index], &expected[index]);
    // A name that any exception serves for is no help to this learner.
    if let Some(name) = &mut shown.raises
        && notation.language.is_some_and(|language| call::is_named(language, name, &[]))
    {
        name.clear();
    }
    CallRow { number: index + 1, text: notation.step(&steps[index]), expected: shown, found: None }
}

fn written(notation: Notation, step: &Step, outcome: &Outcome) -> CallOutcome {
    let function = &notation.interface.functions[step.function];
    let name = |raises: &Raises| match (raises, notation.language) {
        (Raises::Named(name), _) => name.clone(),
        (_, language) => language.and_then(|it| compare::wanted(raises, it)).unwrap_or_default().to_owned(),
    };
    let start = |text: &String| match text.floor_char_boundary(MAX_PRINTED) {
        end if end < text.len() => format!("{}…", &text[..end]),
        _ => text.clone(),
    };
    CallOutcome {
        returns: outcome.returns.as_ref().zip(function.returns.as_ref()).map(|(value, ty)| notation.value(value, ty)),
        raises: outcome.raises.as_ref().map(name),
        prints: outcome.prints.as_ref().map(start),
        args_after: outcome.args_after.as_ref().map(|args| notation.args_after(function, args)),
    }
}
