//! A class's regrade: a preview of whose grade would change and why, and then its application.

use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::assignments::ReasonQuery;
use super::{ClassPath, IdPath, TAG};
use crate::grade::Verdict;
use crate::regrade::stored_class::changed_tests;
use crate::service::App;
use crate::service::access::instructor::Instructor;
use crate::service::api::WaitQuery;
use crate::service::api::regrades::{RegradeRequest, begin, keeps_waiting, latest_version};
use crate::service::classes::grades::{LearnerGrade, Work};
use crate::service::classes::history::Changes;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, ProblemDetails, Query};
use crate::service::store::Preview;

#[derive(Serialize, ToSchema)]
pub struct RegradePreview {
    id: String,
    problem: String,
    /// `running`, `ready` or `applied`.
    status: &'static str,
    submissions: i64,
    remaining: i64,
    /// How many ended as `grader_error`, and so keep their old result.
    failed: usize,
    /// Empty until it is `ready`. Once it is applied, they are in each assignment's history.
    changes: Vec<GradeChange>,
}

#[derive(Serialize, ToSchema)]
struct GradeChange {
    assignment: String,
    learner: String,
    name: Option<String>,
    old_verdict: &'static str,
    new_verdict: &'static str,
    old_score: Option<f64>,
    new_score: Option<f64>,
    /// In English.
    why: String,
}

/// Grade the class's submissions to a problem again, and change nothing yet
#[utoipa::path(post, path = "/v1/classes/{class}/regrades", tag = TAG, params(ClassPath, WaitQuery), request_body = RegradeRequest,
    responses((status = 200, description = "It replaces the class's earlier preview of the problem", body = RegradePreview)))]
pub async fn create_preview(
    State(app): State<App>,
    instructor: Instructor,
    Query(WaitQuery { wait }): Query<WaitQuery>,
    Json(RegradeRequest { problem }): Json<RegradeRequest>,
) -> ApiResult<Json<RegradePreview>> {
    instructor.may_review(&app, std::slice::from_ref(&problem)).await?;
    let id = begin(&app, &problem, Some(instructor.class.id.clone())).await?;
    describe(&app, &find(&app, &instructor, &id, wait).await?, &mut instructor.changes(None)?).await.map(Json)
}

/// How far a preview has got, and what it would change
#[utoipa::path(get, path = "/v1/classes/{class}/regrades/{id}", tag = TAG, params(ClassPath, IdPath, WaitQuery),
    responses((status = 200, description = "The preview", body = RegradePreview)))]
pub async fn show_preview(
    State(app): State<App>,
    instructor: Instructor,
    Path(IdPath { id }): Path<IdPath>,
    Query(WaitQuery { wait }): Query<WaitQuery>,
) -> ApiResult<Json<RegradePreview>> {
    describe(&app, &find(&app, &instructor, &id, wait).await?, &mut instructor.changes(None)?).await.map(Json)
}

/// Make a preview's results count
#[utoipa::path(post, path = "/v1/classes/{class}/regrades/{id}/apply", tag = TAG, params(ClassPath, IdPath, ReasonQuery),
    responses(
        (status = 200, description = "What it changed", body = RegradePreview),
        (status = 409, description = "It is still running or applied already, or the problem has changed since",
            body = ProblemDetails, content_type = "application/problem+json"),
    ))]
pub async fn apply_preview(
    State(app): State<App>,
    instructor: Instructor,
    Path(IdPath { id }): Path<IdPath>,
    Query(ReasonQuery { reason }): Query<ReasonQuery>,
) -> ApiResult<Json<RegradePreview>> {
    let conflict = |why| Err(ApiError::new(StatusCode::CONFLICT, "stale_preview", why));
    let (preview, mut changes) = (find(&app, &instructor, &id, false).await?, instructor.changes(reason)?);
    let latest = latest_version(&app, &preview.version.id).await?;
    if preview.remaining > 0 {
        return conflict("the preview is still running");
    }
    if latest != preview.version || preview.marks.values().any(|it| !it.never_started() && it.version != latest.hash) {
        return conflict("the problem has changed since this preview; make a new one");
    }
    let described = describe(&app, &preview, &mut changes).await?;
    if !app.store.apply_preview(&id, &changes).await? {
        return conflict("this preview has been applied or replaced");
    }
    Ok(Json(RegradePreview { status: "applied", ..described }))
}

async fn find(app: &App, instructor: &Instructor, id: &str, wait: bool) -> ApiResult<Preview> {
    let start = Instant::now();
    loop {
        let preview = app.store.preview(&instructor.class.id, id).await?;
        let preview = preview.ok_or_else(|| ApiError::not_found("the class has no such regrade"))?;
        if !wait || preview.remaining == 0 || !keeps_waiting(app, start).await {
            return instructor.may_review(app, std::slice::from_ref(&preview.version.id)).await.map(|()| preview);
        }
    }
}

/// Also adds each change to `record`.
async fn describe(app: &App, preview: &Preview, record: &mut Changes) -> ApiResult<RegradePreview> {
    let (problem, mut changes) = (&preview.version.id, Vec::new());
    let status = match preview {
        Preview { applied_at: Some(_), .. } => "applied",
        Preview { remaining: 0, .. } => "ready",
        _ => "running",
    };
    for assignment in app.store.assignments(&record.class).await? {
        if status != "ready" || !assignment.has(problem) {
            continue;
        }
        let work = Work::of_class(app, assignment).await?;
        let (before, mut after) = (work.problem(problem)?, work.problem(problem)?.clone());
        for attempt in after.attempts.values_mut().flatten() {
            let fresh = preview.marks.get(&attempt.id).filter(|mark| mark.verdict != Verdict::GraderError);
            attempt.mark = fresh.cloned().or(attempt.mark.take());
        }
        for member in &work.learners {
            let (old, new) = (work.grade(member, before), work.grade(member, &after));
            if (old.status(), old.grade.score) != (new.status(), new.grade.score) {
                let why = why(app, preview, &old, &new).await?;
                record.add_grade(&work.assignment.id, old.grade.score, &new, format!("Regraded: {why}"));
                changes.push(GradeChange {
                    assignment: work.assignment.id.clone(),
                    learner: member.learner.clone(),
                    name: member.name.clone(),
                    old_verdict: old.status().name(),
                    new_verdict: new.status().name(),
                    old_score: old.grade.score,
                    new_score: new.grade.score,
                    why,
                });
            }
        }
    }
    Ok(RegradePreview {
        id: preview.id.clone(),
        problem: problem.clone(),
        status,
        submissions: preview.remaining + preview.marks.len() as i64,
        remaining: preview.remaining,
        failed: preview.marks.values().filter(|mark| mark.verdict == Verdict::GraderError).count(),
        changes,
    })
}

/// How the attempts that count, before and after, are judged differently.
async fn why(app: &App, preview: &Preview, old: &LearnerGrade<'_>, new: &LearnerGrade<'_>) -> ApiResult<String> {
    let mut counted = Vec::from_iter([old.grade.counted, new.grade.counted].into_iter().flatten());
    counted.dedup();
    let mut causes = Vec::new();
    for &index in &counted {
        let Some((attempt, _)) = new.attempts.get(index) else { continue };
        let before = app.store.submission(&attempt.id).await?.and_then(|stored| stored.outcome);
        let after = app.store.previewed_result(&preview.id, &attempt.id).await?;
        let [before, after] = [before, after].map(|result| passes(&result.unwrap_or_default()));
        let [before, after] = [&before, &after]
            .map(|tests| Vec::from_iter(tests.iter().map(|(title, passes)| (title.as_str(), *passes))));
        causes.extend(changed_tests(&before, &after).iter().map(|how| format!("attempt {} {how}", index + 1)));
    }
    if let [_, now] = counted[..] {
        causes.push(format!("attempt {} now counts", now + 1));
    }
    Ok(match causes.join("; ") {
        causes if !causes.is_empty() => causes,
        _ if old.status() != new.status() => "it fails in another way".to_owned(),
        _ => "the points changed".to_owned(),
    })
}

/// Each test's title, and whether it passed.
fn passes(result: &Value) -> Vec<(String, bool)> {
    let title = |test: &Value| ["group", "name"].map(|field| test[field].as_str().unwrap_or_default()).join(" / ");
    result["tests"].as_array().into_iter().flatten().map(|test| (title(test), test["verdict"] == "accepted")).collect()
}
