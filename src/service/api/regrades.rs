//! Grading a problem's submissions again.

use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::WaitQuery;
use crate::service::access::auth::SiteKey;
use crate::service::course::problem_store::Version;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::jobs::intake;
use crate::service::store::Regrade;
use crate::service::{App, new_id};

const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RegradeRequest {
    #[schema(example = "mex")]
    pub(super) problem: String,
}

/// Grade a problem's submissions again, keeping their old results
#[utoipa::path(post, path = "/v1/regrades", tag = "Grades", request_body = RegradeRequest, params(WaitQuery),
    responses(
        (status = 200, description = "With `wait`: it is done", body = Regrade),
        (status = 202, description = "It has begun", body = Regrade),
    ))]
pub async fn create_regrade(
    State(app): State<App>,
    _: SiteKey,
    Query(WaitQuery { wait }): Query<WaitQuery>,
    Json(RegradeRequest { problem }): Json<RegradeRequest>,
) -> ApiResult<(StatusCode, Json<Regrade>)> {
    let regrade = find(&app, &begin(&app, &problem, None).await?, wait).await?;
    Ok((if wait && regrade.remaining == 0 { StatusCode::OK } else { StatusCode::ACCEPTED }, Json(regrade)))
}

/// How far a regrade has got, and what it has changed
#[utoipa::path(get, path = "/v1/regrades/{id}", tag = "Grades", params(("id" = String, Path), WaitQuery),
    responses((status = 200, description = "The regrade", body = Regrade)))]
pub async fn show_regrade(
    State(app): State<App>,
    _: SiteKey,
    Path(id): Path<String>,
    Query(WaitQuery { wait }): Query<WaitQuery>,
) -> ApiResult<Json<Regrade>> {
    find(&app, &id, wait).await.map(Json)
}

/// The problem's latest version. The fix that a regrade is for may be only a moment old.
pub(super) async fn latest_version(app: &App, problem: &str) -> ApiResult<Version> {
    let shared = app.clone();
    let refreshed = tokio::task::spawn_blocking(move || shared.catalog.refresh()).await?;
    refreshed.map_err(|error| ApiError::unavailable(format!("{error:#}")))?;
    let course = app.catalog.current();
    if let Some(why) = course.broken.get(problem) {
        return Err(ApiError::bad_request(format!("the latest edit of `{problem}` is broken: {why}")));
    }
    Ok(course.require(problem)?.version.clone())
}

/// Gives its id. A class's is only a preview.
pub(super) async fn begin(app: &App, problem: &str, class: Option<String>) -> ApiResult<String> {
    intake::check_room(app, 0)?;
    let (version, app, id) = (latest_version(app, problem).await?, app.clone(), new_id());
    let beginning = tokio::spawn(async move {
        let queued_jobs = app.store.begin_regrade(&id, &version, class.as_deref()).await?;
        queued_jobs.into_iter().for_each(|queued| app.dispatcher.push(queued));
        Ok(id)
    });
    beginning.await?
}

/// Pauses and gives true, unless a request that began at `start` has waited long enough.
pub(super) async fn keeps_waiting(app: &App, start: Instant) -> bool {
    let is_in_time = start.elapsed() <= intake::MAX_WAIT && !app.drained.is_cancelled();
    if is_in_time {
        tokio::time::sleep(POLL_INTERVAL).await;
    }
    is_in_time
}

async fn find(app: &App, id: &str, wait: bool) -> ApiResult<Regrade> {
    let start = Instant::now();
    loop {
        let regrade = app.store.regrade(id).await?.ok_or_else(|| ApiError::not_found("there is no such regrade"))?;
        if !wait || regrade.remaining == 0 || !keeps_waiting(app, start).await {
            return Ok(regrade);
        }
    }
}
