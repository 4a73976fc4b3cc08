//! Whether a class takes a submission, and for which of its assignments.

use std::collections::BTreeMap;

use axum::http::StatusCode;

use super::grades::attempts_left;
use super::member::Role;
use crate::locale::Locale;
use crate::policy::AttemptRule;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::store::{Entry, Store};

#[derive(Default)]
pub struct Admission {
    /// For each assignment that is open, whether it takes this attempt.
    pub assignments: BTreeMap<String, bool>,
    /// Where attempts are limited, the member's `submitted` before they were counted.
    pub submitted: Option<i64>,
}

/// A problem that no assignment has is practice, and so is all that an instructor hands in.
pub async fn admit(store: &Store, entry: &Entry) -> ApiResult<Admission> {
    let mut admission = Admission::default();
    let Some(class) = &entry.class else { return Ok(admission) };
    let (learner, now) = (entry.learner.as_deref().unwrap_or_default(), entry.created_at);
    let member = store.member(class, learner).await?;
    let member = member.ok_or_else(|| ApiError::bad_request("`learner` is no member of `class`"))?;
    let mut assignments = store.assignments(class).await?;
    assignments.retain(|assignment| assignment.has(&entry.problem));
    if assignments.is_empty() || member.role == Role::Instructor {
        return Ok(admission);
    }
    assignments.retain(|assignment| assignment.has_opened(now));
    let earlier = store.class_attempts(class, &entry.problem, Some(learner)).await?.remove(learner).unwrap_or_default();
    let (mut is_on_time, mut would_replace) = (false, Vec::new());
    for assignment in &assignments {
        let deadline = assignment.deadline(store.extensions(assignment, Some(learner)).await?.get(learner));
        if !deadline.is_closed(now) {
            let left = attempts_left(assignment, &earlier);
            admission.assignments.insert(assignment.id.clone(), left != Some(0));
            admission.submitted = admission.submitted.or(left.map(|_| member.submitted));
            if deadline.days_late(now) == 0 {
                is_on_time |= left != Some(0);
            } else if assignment.terms.attempt == Some(AttemptRule::Last)
                && earlier.iter().any(|attempt| attempt.is_for(assignment, deadline))
            {
                would_replace.push(&assignment.id);
            }
        }
    }
    // Work for this week must not become the last, and late, attempt at an earlier week.
    admission.assignments.extend(would_replace.into_iter().filter(|_| is_on_time).map(|id| (id.clone(), false)));
    let text = |id| Locale::from_tag(&entry.locale).unwrap_or_default().text(id);
    let (code, why) = if admission.assignments.values().any(|has_attempt| *has_attempt) {
        return Ok(admission);
    } else if assignments.is_empty() {
        ("not_open", "the assignment has not opened".to_owned())
    } else if admission.assignments.is_empty() {
        ("closed", text("service-closed"))
    } else {
        ("no_attempts_left", text("service-no-attempts"))
    };
    Err(ApiError::new(StatusCode::FORBIDDEN, code, why))
}
