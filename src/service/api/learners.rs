//! A learner's progress, and the erasure of their records.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::LocaleQuery;
use super::quick_checks::{Answer, answers};
use crate::service::App;
use crate::service::access::auth::{Caller, SiteKey, check_learner_id};
use crate::service::http::error::{ApiResult, Json, Path, Query};
use crate::service::store::Standing;

#[derive(Serialize, ToSchema)]
pub struct LearnerProgress {
    learner: String,
    /// Those that were tried.
    problems: Vec<Standing>,
    quick_checks: Vec<Answer>,
}

/// A learner's progress in the course
#[utoipa::path(get, path = "/v1/learners/{learner}/progress", tag = "Learners", params(("learner" = String, Path), LocaleQuery),
    responses((status = 200, description = "Their progress", body = LearnerProgress)))]
pub async fn show_progress(
    State(app): State<App>,
    caller: Caller,
    Path(learner): Path<String>,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<LearnerProgress>> {
    let quick_checks = answers(&app, &caller.owner(&learner)?, &reader).await?;
    let (mut problems, restrictions) =
        (app.store.standings(&learner, caller.class()).await?, caller.restrictions(&app).await?);
    problems.retain(|standing| !restrictions.hides(&standing.id));
    problems.iter_mut().filter(|standing| restrictions.withholds(&standing.id)).for_each(Standing::withhold);
    Ok(Json(LearnerProgress { learner, problems, quick_checks }))
}

/// Erase a learner's submissions, drafts, answers and places in classes, and void their tokens
#[utoipa::path(delete, path = "/v1/learners/{learner}", tag = "Learners", params(("learner" = String, Path)),
    responses((status = 204, description = "They are erased")))]
pub async fn erase_learner(State(app): State<App>, _: SiteKey, Path(learner): Path<String>) -> ApiResult<StatusCode> {
    check_learner_id(&learner)?;
    app.store.erase(&learner).await?;
    Ok(StatusCode::NO_CONTENT)
}
