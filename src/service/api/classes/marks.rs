//! Instructors' marks, and the record of every change to a grade.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::grades::GradeRow;
use super::{ClassPath, IdPath, LearnerPath, ProblemPath, TAG};
use crate::policy::InstructorMark;
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::classes::grades::{StoredMark, Work};
use crate::service::classes::history::{Changes, RecordedChange, describe_mark};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MarkRequest {
    /// Points on top of the score, whatever that comes to be. The sum stays from 0 to `max_score`.
    adjust: Option<f64>,
    /// In place of the tests' score and its late penalty.
    score: Option<f64>,
    /// The learner sees it.
    comment: Option<String>,
    /// Why, for the record.
    reason: Option<String>,
}

/// Replace the mark on a learner's work; an empty one removes it
#[utoipa::path(put, path = "/v1/classes/{class}/assignments/{id}/marks/{learner}/{problem}", tag = TAG,
    params(ClassPath, IdPath, LearnerPath, ProblemPath), request_body = MarkRequest,
    responses((status = 200, description = "The grade now", body = GradeRow)))]
pub async fn save_mark(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Path(ProblemPath { problem }): Path<ProblemPath>,
    Json(MarkRequest { adjust, score, comment, reason }): Json<MarkRequest>,
) -> ApiResult<Json<GradeRow>> {
    let mark = InstructorMark { adjust, score, comment: comment.filter(|comment| !comment.trim().is_empty()) };
    let mut work = Work::of_learner(&app, assignment, &learner).await?;
    save(&app, &mut work, &problem, |_| mark.clone(), instructor.changes(reason)?).await?;
    Ok(Json(GradeRow::new(&work.grade(&work.learners[0], work.problem(&problem)?))))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GroupComment {
    learners: Vec<String>,
    comment: String,
}

/// Add one comment to several learners' marks, keeping their points and earlier comments
#[utoipa::path(post, path = "/v1/classes/{class}/assignments/{id}/comments/{problem}", tag = TAG,
    params(ClassPath, IdPath, ProblemPath), request_body = GroupComment, responses((status = 204, description = "Each has it")))]
pub async fn comment_on_group(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Path(ProblemPath { problem }): Path<ProblemPath>,
    Json(GroupComment { mut learners, comment }): Json<GroupComment>,
) -> ApiResult<StatusCode> {
    let mut work = Work::of_class(&app, assignment).await?;
    learners.sort();
    learners.dedup();
    work.learners.retain(|member| learners.binary_search(&member.learner).is_ok());
    if work.learners.len() < learners.len() || comment.trim().is_empty() {
        return Err(ApiError::bad_request("`learners` must be learners of the class, and `comment` must not be empty"));
    }
    let add = |mut mark: InstructorMark| {
        mark.add_comment(&comment);
        mark
    };
    save(&app, &mut work, &problem, add, instructor.changes(None)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Changes the mark of each of `work`'s learners, there and in the store.
async fn save(
    app: &App,
    work: &mut Work,
    problem: &str,
    change: impl Fn(InstructorMark) -> InstructorMark,
    mut changes: Changes,
) -> ApiResult<()> {
    let (problem, mut marks) = (work.problem(problem)?.clone(), Vec::new());
    for member in &work.learners.clone() {
        let old = work.grade(member, &problem);
        let mark = change(old.mark.clone());
        mark.check(problem.max_score).map_err(ApiError::bad_request)?;
        if mark != old.mark {
            work.marks.insert((member.learner.clone(), problem.id.clone()), mark.clone());
            changes.add_grade(
                &work.assignment.id,
                old.grade.score,
                &work.grade(member, &problem),
                describe_mark(&mark),
            );
            marks.push((member.learner.clone(), StoredMark { mark, max_score: problem.max_score }));
        }
    }
    Ok(app.store.save_marks(&work.assignment, &problem.id, &marks, &changes).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HistoryQuery {
    /// Only theirs, and the whole class's.
    learner: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct GradeHistory {
    changes: Vec<RecordedChange>,
}

/// Each change to a grade or a deadline, with who made it, when and why
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/history", tag = TAG, params(ClassPath, IdPath, HistoryQuery),
    responses((status = 200, description = "Newest first", body = GradeHistory)))]
pub async fn show_grade_history(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Query(HistoryQuery { learner }): Query<HistoryQuery>,
) -> ApiResult<Json<GradeHistory>> {
    Ok(Json(GradeHistory { changes: app.store.grade_changes(&assignment, learner.as_deref()).await? }))
}
