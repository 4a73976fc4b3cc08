//! A learner's own assignments.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::TAG;
use super::grades::GradeRow;
use crate::policy::AttemptRule;
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::classes::grades::{Work, attempts_left};
use crate::service::classes::restrictions::Restrictions;
use crate::service::http::error::{ApiResult, Json};
use crate::service::moment::Moment;

#[derive(Serialize, ToSchema)]
pub struct OwnAssignments {
    /// By the server's clock, which decides what is late.
    now: Moment,
    assignments: Vec<OwnAssignment>,
}

#[derive(Serialize, ToSchema)]
struct OwnAssignment {
    id: String,
    title: String,
    /// With any extension, as is `closes_at`.
    due_at: Option<Moment>,
    closes_at: Option<Moment>,
    is_extended: bool,
    is_closed: bool,
    exam: bool,
    attempt: AttemptRule,
    late_percent_per_day: f64,
    /// What a submission would lose now, in percent.
    penalty_now: f64,
    problems: Vec<OwnProblem>,
}

#[derive(Serialize, ToSchema)]
struct OwnProblem {
    /// During an exam its verdict is `withheld`, and it has no score and no mark.
    #[serde(flatten)]
    grade: GradeRow,
    /// Null where there is no limit.
    attempts_left: Option<u32>,
}

fn own_assignment(work: &Work, restrictions: &Restrictions, now: Moment) -> OwnAssignment {
    let (assignment, learner) = (&work.assignment, &work.learners[0].learner);
    let (deadline, rules) = (work.deadline(learner), assignment.terms.rules());
    let problems = work.grades().map(|grade| {
        let (row, attempts) = (GradeRow::new(&grade), grade.problem.attempts.get(learner));
        OwnProblem {
            attempts_left: attempts_left(assignment, attempts.map_or(&[], Vec::as_slice)),
            grade: if restrictions.withholds(&row.problem) { row.withheld() } else { row },
        }
    });
    OwnAssignment {
        id: assignment.id.clone(),
        title: assignment.terms.title.clone(),
        due_at: deadline.due_at,
        closes_at: deadline.closes_at,
        is_extended: work.extensions.contains_key(learner),
        is_closed: deadline.is_closed(now),
        exam: assignment.terms.exam,
        attempt: rules.attempt,
        late_percent_per_day: rules.late_percent_per_day,
        penalty_now: rules.penalty(deadline.days_late(now)),
        problems: problems.collect(),
    }
}

/// The caller's assignments that have opened, with their deadlines, attempts left, grades and comments
#[utoipa::path(get, path = "/v1/me/assignments", tag = TAG,
    responses((status = 200, description = "Those of the token's class, oldest first", body = OwnAssignments)))]
pub async fn list_own_assignments(State(app): State<App>, caller: Caller) -> ApiResult<Json<OwnAssignments>> {
    let (now, mut assignments) = (Moment::now(), Vec::new());
    if let Some((class, learner)) = caller.class().zip(caller.learner()) {
        let restrictions = caller.restrictions(&app).await?;
        for assignment in app.store.assignments(class).await?.into_iter().filter(|it| it.has_opened(now)) {
            assignments.push(own_assignment(&Work::of_learner(&app, assignment, learner).await?, &restrictions, now));
        }
    }
    Ok(Json(OwnAssignments { now, assignments }))
}
