//! Assignments and extensions.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{ClassPath, IdPath, LearnerPath, TAG};
use crate::service::App;
use crate::service::access::instructor::{Instructor, OfAssignment};
use crate::service::classes::assignment::{Assignment, Extension, Terms};
use crate::service::classes::grades::Work;
use crate::service::classes::history::{Changes, describe_edit, describe_extension};
use crate::service::classes::member::check_name;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::moment::Moment;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReasonQuery {
    /// Why, for the record.
    pub reason: Option<String>,
}

/// Make an assignment, or replace it
#[utoipa::path(put, path = "/v1/classes/{class}/assignments/{id}", tag = TAG, params(ClassPath, IdPath, ReasonQuery),
    request_body = Terms, responses((status = 200, description = "The assignment", body = Assignment)))]
pub async fn save_assignment(
    State(app): State<App>,
    instructor: Instructor,
    Path(IdPath { id }): Path<IdPath>,
    Query(ReasonQuery { reason }): Query<ReasonQuery>,
    Json(terms): Json<Terms>,
) -> ApiResult<Json<Assignment>> {
    check_name("id", &id)?;
    let (terms, old) = (terms.checked()?, app.store.assignment(&instructor.class.id, &id).await?);
    let course = app.catalog.current();
    for problem in terms.problems.iter().filter(|problem| !old.as_ref().is_some_and(|old| old.has(problem))) {
        course.require(problem).map_err(|missing| ApiError::bad_request(format!("`problems`: {}", missing.detail)))?;
    }
    instructor.may_review(&app, &terms.problems).await?;
    let mut changes = instructor.changes(reason)?;
    let new = match old {
        None => Assignment::new(&instructor.class.id, &id, terms),
        Some(old) => {
            let new = Assignment { terms, ..old.clone() };
            if let Some(what) = describe_edit(&old.terms, &new.terms) {
                changes.add(&id, None, what);
                let (before, after) = (Work::of_class(&app, old).await?, Work::of_class(&app, new.clone()).await?);
                changes.add_differences(&before, &after, "The assignment was edited");
            }
            new
        }
    };
    app.store.save_assignment(&new, &changes).await?;
    Ok(Json(new))
}

/// Remove an assignment, keeping its submissions and marks
#[utoipa::path(delete, path = "/v1/classes/{class}/assignments/{id}", tag = TAG, params(ClassPath, IdPath, ReasonQuery),
    responses((status = 204, description = "An assignment with the same id would have them again")))]
pub async fn remove_assignment(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Query(ReasonQuery { reason }): Query<ReasonQuery>,
) -> ApiResult<StatusCode> {
    let mut changes = instructor.changes(reason)?;
    changes.add(&assignment.id, None, "Assignment removed".to_owned());
    app.store.remove_assignment(&assignment, &changes).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExtensionRequest {
    due_at: Moment,
    /// By default the assignment's, or `due_at` if that is later.
    closes_at: Option<Moment>,
    /// Why, for the record.
    reason: Option<String>,
}

/// Give a learner a deadline of their own
#[utoipa::path(put, path = "/v1/classes/{class}/assignments/{id}/extensions/{learner}", tag = TAG,
    params(ClassPath, IdPath, LearnerPath), request_body = ExtensionRequest,
    responses((status = 200, description = "The extension", body = Extension)))]
pub async fn save_extension(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Json(ExtensionRequest { due_at, closes_at, reason }): Json<ExtensionRequest>,
) -> ApiResult<Json<Extension>> {
    let extension = Extension { due_at: due_at.as_shown(), closes_at: closes_at.map(Moment::as_shown) };
    if extension.closes_at.is_some_and(|closes_at| closes_at < extension.due_at) {
        return Err(ApiError::bad_request("`closes_at` must not be before `due_at`"));
    }
    extend(&app, assignment, &learner, Some(extension), instructor.changes(reason)?).await?;
    Ok(Json(extension))
}

/// Take an extension back
#[utoipa::path(delete, path = "/v1/classes/{class}/assignments/{id}/extensions/{learner}", tag = TAG,
    params(ClassPath, IdPath, LearnerPath, ReasonQuery), responses((status = 204, description = "The class's deadline holds")))]
pub async fn remove_extension(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Query(ReasonQuery { reason }): Query<ReasonQuery>,
) -> ApiResult<StatusCode> {
    extend(&app, assignment, &learner, None, instructor.changes(reason)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn extend(
    app: &App,
    assignment: Assignment,
    learner: &str,
    extension: Option<Extension>,
    mut changes: Changes,
) -> ApiResult<()> {
    let before = Work::of_learner(app, assignment, learner).await?;
    if before.extensions.get(learner) == extension.as_ref() {
        return Ok(());
    }
    let after =
        Work { extensions: extension.map(|it| (learner.to_owned(), it)).into_iter().collect(), ..before.clone() };
    changes.add(&before.assignment.id, Some(learner), describe_extension(extension));
    changes.add_differences(&before, &after, "The deadline changed");
    Ok(app.store.save_extension(&before.assignment, learner, extension, &changes).await?)
}
