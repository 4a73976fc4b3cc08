//! The routes of classes. Each file has those that its name says, and `own` has a learner's view of their assignments.

mod assignments;
mod audits;
mod deliveries;
mod downloads;
mod grades;
mod marks;
mod members;
mod mistakes;
mod own;
mod regrades;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::service::App;
use crate::service::access::auth::{Caller, SiteKey};
use crate::service::access::instructor::Instructor;
use crate::service::classes::assignment::Assignment;
use crate::service::classes::member::{Class, Member, Role, check_name, short_id};
use crate::service::http::error::{ApiError, ApiResult, Json, Path};

const TAG: &str = "Classes";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_classes, create_class))
        .routes(routes!(show_class, save_class))
        .routes(routes!(members::list_members))
        .routes(routes!(members::save_member, members::remove_member))
        .routes(routes!(members::add_roster))
        .routes(routes!(members::list_links))
        .routes(routes!(members::replace_link))
        .routes(routes!(assignments::save_assignment, assignments::remove_assignment))
        .routes(routes!(assignments::save_extension, assignments::remove_extension))
        .routes(routes!(marks::save_mark))
        .routes(routes!(marks::comment_on_group))
        .routes(routes!(marks::show_grade_history))
        .routes(routes!(grades::list_grades))
        .routes(routes!(grades::list_attempts))
        .routes(routes!(deliveries::list_deliveries, deliveries::send_grades_again))
        .routes(routes!(mistakes::list_mistakes))
        .routes(routes!(audits::create_audit, audits::show_audit))
        .routes(routes!(regrades::create_preview))
        .routes(routes!(regrades::show_preview))
        .routes(routes!(regrades::apply_preview))
        .routes(routes!(downloads::download_grades))
        .routes(routes!(downloads::fill_gradebook))
        .routes(routes!(downloads::download_report))
        .routes(routes!(downloads::download_own_report))
        .routes(routes!(downloads::download_sources))
        .routes(routes!(own::list_own_assignments))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ClassPath {
    class: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct LearnerPath {
    learner: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ProblemPath {
    #[param(example = "mex")]
    problem: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct IdPath {
    id: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClassRequest {
    title: String,
}

#[derive(Serialize, ToSchema)]
struct ClassList {
    classes: Vec<Class>,
}

#[derive(Serialize, ToSchema)]
struct ClassPage {
    #[serde(flatten)]
    class: Class,
    assignments: Vec<Assignment>,
}

/// The classes that the caller teaches, newest first
#[utoipa::path(get, path = "/v1/classes", tag = TAG, responses((status = 200, description = "For the site, all", body = ClassList)))]
async fn list_classes(State(app): State<App>, caller: Caller) -> ApiResult<Json<ClassList>> {
    let mut classes = app.store.classes(caller.learner()).await?;
    if caller.claims().is_some_and(|claims| !claims.is_account) {
        classes.retain(|class| Some(class.id.as_str()) == caller.class());
    }
    Ok(Json(ClassList { classes }))
}

/// Make a class with a new id, taught by the caller
#[utoipa::path(post, path = "/v1/classes", tag = TAG, request_body = ClassRequest,
    responses((status = 200, description = "The class", body = Class)))]
async fn create_class(
    State(app): State<App>,
    caller: Caller,
    Json(request): Json<ClassRequest>,
) -> ApiResult<Json<Class>> {
    if caller.claims().is_some_and(|claims| !claims.is_account) {
        return Err(ApiError::forbidden("this needs the site's key, or a link from `grader admin instructor-link`"));
    }
    check_name("title", &request.title)?;
    let class = Class { id: short_id(), title: request.title };
    let instructor = caller.learner().map(|id| Member::new(id.to_owned(), None, Role::Instructor));
    app.store.save_class(&class, instructor.as_slice()).await?;
    Ok(Json(class))
}

/// Make a class, or rename it
#[utoipa::path(put, path = "/v1/classes/{class}", tag = TAG, params(ClassPath), request_body = ClassRequest,
    responses((status = 200, description = "The class", body = Class)))]
async fn save_class(
    State(app): State<App>,
    _: SiteKey,
    Path(ClassPath { class: id }): Path<ClassPath>,
    Json(ClassRequest { title }): Json<ClassRequest>,
) -> ApiResult<Json<Class>> {
    check_name("class", &id).and(check_name("title", &title))?;
    let class = Class { id, title };
    app.store.save_class(&class, &[]).await?;
    Ok(Json(class))
}

/// A class and its assignments
#[utoipa::path(get, path = "/v1/classes/{class}", tag = TAG, params(ClassPath),
    responses((status = 200, description = "The class", body = ClassPage)))]
async fn show_class(State(app): State<App>, Instructor { class, .. }: Instructor) -> ApiResult<Json<ClassPage>> {
    Ok(Json(ClassPage { assignments: app.store.assignments(&class.id).await?, class }))
}
