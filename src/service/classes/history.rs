//! The record of changes to grades: who made each, when and why.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::assignment::{Extension, Terms};
use super::grades::{LearnerGrade, Work};
use crate::policy::{AttemptRule, InstructorMark};
use crate::report::points;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;
use crate::service::store::Entry;

const MAX_REASON: usize = 2000;

/// Those that one request makes.
pub struct Changes {
    pub class: String,
    /// Empty for the site.
    pub actor: String,
    reason: Option<String>,
    pub list: Vec<Change>,
}

pub struct Change {
    /// Empty for every assignment that has the problem.
    pub assignment: String,
    /// Empty for the whole class.
    pub learner: String,
    pub details: ChangeDetails,
}

/// The store keeps it as JSON.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct ChangeDetails {
    /// In English.
    pub what: String,
    pub reason: Option<String>,
    /// Null where it is about the whole assignment.
    pub problem: Option<String>,
    pub old_score: Option<f64>,
    pub new_score: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct RecordedChange {
    pub at: Moment,
    /// Null for the site's key.
    pub by: Option<String>,
    /// Null for the whole class.
    pub learner: Option<String>,
    #[serde(flatten)]
    pub details: ChangeDetails,
}

impl Changes {
    pub fn new(class: &str, actor: Option<&str>, reason: Option<String>) -> ApiResult<Self> {
        if reason.as_ref().is_some_and(|reason| reason.chars().count() > MAX_REASON) {
            return Err(ApiError::bad_request(format!("`reason` must have at most {MAX_REASON} characters")));
        }
        let (actor, reason) = (actor.unwrap_or_default().to_owned(), reason.filter(|it| !it.trim().is_empty()));
        Ok(Self { class: class.to_owned(), actor, reason, list: Vec::new() })
    }

    /// None outside a class.
    pub fn of_site_regrade(entry: &Entry, old_score: f64, new_score: f64) -> Option<Self> {
        let (time, [old, new]) = (entry.created_at, [old_score, new_score].map(points));
        let what = format!("A regrade of the whole site took the attempt of {time} from {old} to {new}");
        let details = ChangeDetails { what, problem: Some(entry.problem.clone()), ..ChangeDetails::default() };
        let list = vec![Change { assignment: String::new(), learner: entry.learner.clone()?, details }];
        Some(Self { class: entry.class.clone()?, actor: String::new(), reason: None, list })
    }

    /// Records a decision, whether or not it changes a score.
    pub fn add(&mut self, assignment: &str, learner: Option<&str>, what: String) {
        self.push(assignment, learner.unwrap_or_default(), ChangeDetails { what, ..ChangeDetails::default() });
    }

    pub fn add_grade(&mut self, assignment: &str, old_score: Option<f64>, new: &LearnerGrade, what: String) {
        let (problem, new_score) = (Some(new.problem.id.clone()), new.grade.score);
        self.push(assignment, &new.member.learner, ChangeDetails { what, reason: None, problem, old_score, new_score });
    }

    /// Records each score that differs.
    pub fn add_differences(&mut self, old: &Work, new: &Work, what: &str) {
        let old: HashMap<_, _> =
            old.grades().map(|it| ((&it.member.learner, &it.problem.id), it.grade.score)).collect();
        for grade in new.grades() {
            let old_score = old.get(&(&grade.member.learner, &grade.problem.id)).copied().flatten();
            if old_score != grade.grade.score {
                self.add_grade(&new.assignment.id, old_score, &grade, what.to_owned());
            }
        }
    }

    fn push(&mut self, assignment: &str, learner: &str, details: ChangeDetails) {
        let details = ChangeDetails { reason: self.reason.clone(), ..details };
        self.list.push(Change { assignment: assignment.to_owned(), learner: learner.to_owned(), details });
    }
}

pub fn describe_mark(InstructorMark { adjust, score, comment }: &InstructorMark) -> String {
    let parts = [
        score.map(|score| format!("score set to {score}")),
        adjust.map(|by| format!("adjusted by {by:+}")),
        comment.as_ref().map(|comment| format!("comment “{comment}”")),
    ];
    match Vec::from_iter(parts.into_iter().flatten()).join(", ") {
        parts if parts.is_empty() => "Mark removed".to_owned(),
        parts => format!("Mark: {parts}"),
    }
}

pub fn describe_extension(extension: Option<Extension>) -> String {
    match extension {
        None => "Extension removed".to_owned(),
        Some(Extension { due_at, closes_at: None }) => format!("Extension: due {due_at}"),
        Some(Extension { due_at, closes_at: Some(closes_at) }) => {
            format!("Extension: due {due_at}, closes {closes_at}")
        }
    }
}

/// None where they are the same.
pub fn describe_edit(old: &Terms, new: &Terms) -> Option<String> {
    let [old, new] = [old, new].map(|terms| {
        let or_none = |value: Option<String>| value.unwrap_or("none".to_owned());
        let time = |time: Option<Moment>| or_none(time.map(|time| time.to_string()));
        [
            ("title", terms.title.clone()),
            ("problems", terms.problems.join(", ")),
            ("opening", time(terms.opens_at)),
            ("deadline", time(terms.due_at)),
            ("closing", time(terms.closes_at)),
            ("cost of a late day", format!("{}%", terms.late_percent_per_day)),
            ("limit on attempts", or_none(terms.max_attempts.map(|max| max.to_string()))),
            ("kind", if terms.exam { "exam" } else { "ordinary" }.to_owned()),
            (
                "attempt that counts",
                if terms.rules().attempt == AttemptRule::Best { "best" } else { "last" }.to_owned(),
            ),
        ]
    });
    let changed = old.into_iter().zip(new).filter(|(old, new)| old != new);
    let parts = Vec::from_iter(changed.map(|((name, old), (_, new))| format!("{name} from {old} to {new}")));
    (!parts.is_empty()).then(|| format!("Assignment edited: {}", parts.join("; ")))
}
