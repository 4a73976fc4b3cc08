//! Grading a problem's submissions again.

use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use super::WaitQuery;
use crate::service::access::auth::SiteKey;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::jobs::intake;
use crate::service::store::Regrade;
use crate::service::{App, new_id};

const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RegradeRequest {
    #[schema(example = "mex")]
    problem: String,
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
    intake::check_room(&app, 0)?;
    // The fix that this regrade is for may be only a moment old.
    let shared = app.clone();
    let refreshed = tokio::task::spawn_blocking(move || shared.catalog.refresh()).await?;
    refreshed.map_err(|error| ApiError::unavailable(format!("{error:#}")))?;
    let course = app.catalog.current();
    if let Some(why) = course.broken.get(&problem) {
        return Err(ApiError::bad_request(format!("the latest edit of `{problem}` is broken: {why}")));
    }
    let (shared, id, version) = (app.clone(), new_id(), course.require(&problem)?.version.clone());
    let beginning = tokio::spawn(async move {
        let queued_jobs = shared.store.begin_regrade(&id, &version).await?;
        queued_jobs.into_iter().for_each(|queued| shared.dispatcher.push(queued));
        Ok::<_, ApiError>(id)
    });
    let regrade = find(&app, &beginning.await??, wait).await?;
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

async fn find(app: &App, id: &str, wait: bool) -> ApiResult<Regrade> {
    let start = Instant::now();
    loop {
        let regrade = app.store.regrade(id).await?.ok_or_else(|| ApiError::not_found("there is no such regrade"))?;
        if !wait || regrade.remaining == 0 || start.elapsed() > intake::MAX_WAIT || app.drained.is_cancelled() {
            return Ok(regrade);
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}
