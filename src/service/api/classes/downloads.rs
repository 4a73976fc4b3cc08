//! An assignment's grades, gradebook, reports and sources, as files.

use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;
use utoipa::{IntoParams, ToSchema};

use super::{ClassPath, IdPath, LearnerPath, TAG};
use crate::problem::{Limits, Problem};
use crate::regrade::stored_class;
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::classes::audit::{self, AuditState};
use crate::service::classes::export;
use crate::service::classes::grades::Work;
use crate::service::classes::member::Member;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query, file_body};

const HTML: &str = "text/html; charset=utf-8";

fn file(name: &str, media_type: &str, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename={name}");
    ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)], bytes).into_response()
}

/// One that has left the course is there by its id alone.
fn problems(app: &App, work: &Work) -> Vec<Problem> {
    let course = app.catalog.current();
    let missing = |id: &str| Problem::without_tests(id, Limits::default());
    work.problems
        .iter()
        .map(|it| course.problem(&it.id).map_or_else(|| missing(&it.id), |it| (*it.problem).clone()))
        .collect()
}

/// The grades, as `regrade` writes them
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/grades.csv", tag = TAG, params(ClassPath, IdPath),
    responses((status = 200, description = "student,problem,verdict,score,max_score,file", body = String, content_type = "text/csv")))]
pub async fn download_grades(State(app): State<App>, OfAssignment(_, assignment): OfAssignment) -> ApiResult<Response> {
    let work = Work::of_class(&app, assignment).await?;
    let rows = Vec::from_iter(work.grades().map(|grade| export::row(&work, &grade, grade.member.learner.clone())));
    Ok(file("grades.csv", "text/csv; charset=utf-8", stored_class::grades_csv(&rows)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GradebookQuery {
    /// The Canvas assignment to fill, by its title or id. By default it is the one with this assignment's title.
    column: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct FilledGradebook {
    csv: String,
    /// A line on each grade that is not in it, and on a column that was not asked for by name.
    warnings: Vec<String>,
}

/// Fill in a Moodle grading worksheet or a Canvas gradebook
#[utoipa::path(post, path = "/v1/classes/{class}/assignments/{id}/gradebook", tag = TAG, params(ClassPath, IdPath, GradebookQuery),
    request_body(content = String, content_type = "text/csv"),
    responses((status = 200, description = "To upload there again", body = FilledGradebook)))]
pub async fn fill_gradebook(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Query(GradebookQuery { column }): Query<GradebookQuery>,
    request: Request,
) -> ApiResult<Json<FilledGradebook>> {
    let (bytes, work) = (file_body(request).await?, Work::of_class(&app, assignment).await?);
    let filling = spawn_blocking(move || {
        let problems = problems(&app, &work);
        let rows = work.grades().map(|grade| export::row(&work, &grade, grade.member.label())).collect();
        let (people, title) = (work.learners.iter().map(export::person).collect(), &work.assignment.terms.title);
        stored_class::fill_gradebook(&bytes, column.as_deref(), title, &Vec::from_iter(&problems), people, rows)
    });
    let unusable =
        |why| ApiError::bad_request(format!("cannot use this file: {why:#}").replace("--column", "`column`"));
    let (csv, warnings) = filling.await?.map_err(unusable)?;
    Ok(Json(FilledGradebook { csv: String::from_utf8_lossy(&csv).into_owned(), warnings }))
}

/// The class's report, with hidden tests in full
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/report.html", tag = TAG, params(ClassPath, IdPath),
    responses((status = 200, description = "As `regrade` writes it", body = String, content_type = "text/html")))]
pub async fn download_report(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
) -> ApiResult<Response> {
    let title = format!("{}: {}", instructor.class.title, assignment.terms.title);
    let work = Work::of_class(&app, assignment).await?;
    let mut audits = Vec::new();
    for problem in &work.problems {
        if let AuditState::Done { mut audit, .. } = audit::state(&app, &work.assignment, &problem.id).await? {
            audit.rename(|id| work.learners.iter().find(|member| member.learner == id).map(Member::label));
            audits.push(*audit);
        }
    }
    let writing = spawn_blocking(move || {
        let class = export::with_evidence(&app, &work, true)?;
        class.report(&title, app.tier.name(), &Vec::from_iter(&problems(&app, &work)), &audits)
    });
    Ok(file("report.html", HTML, writing.await??))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OwnReportQuery {
    /// Show the hidden tests that they fail in full.
    #[serde(default)]
    reveal: bool,
}

/// One learner's report, with nothing of the others', to hand to them
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/reports/{learner}", tag = TAG,
    params(ClassPath, IdPath, LearnerPath, OwnReportQuery),
    responses((status = 200, description = "Their grades, code, attempts and changes", body = String, content_type = "text/html")))]
pub async fn download_own_report(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Query(OwnReportQuery { reveal }): Query<OwnReportQuery>,
) -> ApiResult<Response> {
    let changes = app.store.grade_changes(&assignment, Some(&learner)).await?;
    let work = Work::of_learner(&app, assignment, &learner).await?;
    let writing = spawn_blocking(move || {
        export::with_evidence(&app, &work, reveal)?
            .own_report(&work.assignment.terms.title, &export::events(&work, changes))
    });
    Ok(file("own-report.html", HTML, writing.await??))
}

/// Every attempt's files, with a policy by which `regrade` gives the same grades
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/sources.zip", tag = TAG, params(ClassPath, IdPath),
    responses((status = 200, description = "LEARNER/PROBLEM/ATTEMPT/FILE", body = String, content_type = "application/zip")))]
pub async fn download_sources(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
) -> ApiResult<Response> {
    let work = Work::of_class(&app, assignment).await?;
    Ok(file("sources.zip", "application/zip", spawn_blocking(move || export::sources(&app, &work)).await??))
}
