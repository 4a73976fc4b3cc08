//! Looks for a small edit after which a submission agrees with the reference.
//!
//! `language::edits` proposes the edits, `search` tries them alone and together, and `cases` are what it tries them on.
//! Neither the reference's text nor a hidden test is read.

mod cases;
mod search;

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hints::Context;
use super::inputs;
use crate::grade::Verdict;
use crate::language::edits::Edit;
use crate::source::{Location, SourceFile};

const BUDGET: Duration = Duration::from_secs(3);
/// Replaces `BUDGET`. With 0 there is no search.
const BUDGET_VARIABLE: &str = "GRADER_FIX_SECONDS";

/// Whole lines of a file, and what to write in their place. Neither ends in a line break.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fix {
    pub file: String,
    /// The first line of `old`.
    pub line: u32,
    pub old: String,
    pub new: String,
}

pub struct Found {
    pub fix: Fix,
    pub places: Vec<Place>,
    /// On how many inputs it was checked.
    pub inputs: usize,
}

pub struct Place {
    pub location: Location,
    /// Whether lines were added after it.
    pub is_insertion: bool,
}

pub fn find(context: &Context, threads: Option<usize>) -> Option<Found> {
    let budget = std::env::var(BUDGET_VARIABLE).map_or(Some(BUDGET), |text| super::parse_budget(&text).ok())?;
    // A program that is only slow needs another idea, not a small edit.
    let hangs = context.findings.example.as_ref().is_some_and(|example| example.hangs);
    let failure = context.failures.iter().find(|failure| failure.attempt.verdict != Verdict::TimeLimit || hangs)?;
    if inputs::missing_requirement(context.judge.problem()).is_some() || super::runner::is_deadlock(failure.attempt) {
        return None;
    }
    search::run(context, budget, threads)
}

/// The edits must be in order, and apart.
fn applied(text: &str, edits: &[&Edit]) -> String {
    let mut result = text.to_owned();
    edits.iter().rev().for_each(|edit| result.replace_range(edit.bytes.clone(), &edit.text));
    result
}

impl Found {
    fn new(file: &SourceFile, edits: &[&Edit], inputs: usize) -> Self {
        let changed = applied(&file.text, edits);
        let (old, new) = (Vec::from_iter(file.text.split('\n')), Vec::from_iter(changed.split('\n')));
        let line_of = |edit: &Edit| file.text[..edit.bytes.start].matches('\n').count();
        let start = line_of(edits[0]);
        let same_ends = old[start + 1..]
            .iter()
            .rev()
            .zip(new[start..].iter().rev())
            .take_while(|(one, other)| one == other)
            .count();
        let [old, new] = [old, new].map(|lines| lines[start..lines.len() - same_ends].join("\n"));
        let place = |edit: &&Edit| Place {
            location: file.at(line_of(edit) as u32 + 1),
            is_insertion: edit.text.starts_with('\n'),
        };
        let mut places = Vec::from_iter(edits.iter().map(place));
        places.dedup_by(|later, earlier| later.location == earlier.location);
        Self { fix: Fix { file: file.name.clone(), line: start as u32 + 1, old, new }, places, inputs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_is_whole_lines() {
        let file = SourceFile { name: "a".into(), text: "a\nb c\nb c\nd\n".into() };
        let fix = |edits: &[(std::ops::Range<usize>, &str)]| {
            let edits = Vec::from_iter(edits.iter().map(|(bytes, text)| Edit {
                bytes: bytes.clone(),
                text: (*text).into(),
                cost: 1,
            }));
            let Fix { line, old, new, .. } = Found::new(&file, &Vec::from_iter(&edits), 0).fix;
            format!("{line}: {old} > {new}")
        };
        assert_eq!(fix(&[(4..5, "x")]), "2: b c > b x");
        assert_eq!(fix(&[(2..6, "")]), "2: b c > ");
        assert_eq!(fix(&[(1..1, "\nb c")]), "1: a > a\nb c");
        assert_eq!(fix(&[(0..1, "x"), (6..7, "y")]), "1: a\nb c\nb c > x\nb c\ny c");
    }
}
