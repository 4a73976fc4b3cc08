//! The audit of one of an assignment's problems: weak tests, shared mistakes and similar programs.

use std::time::{Duration, Instant};

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{ClassPath, IdPath, ProblemPath, TAG};
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::api::WaitQuery;
use crate::service::api::regrades::keeps_waiting;
use crate::service::classes::assignment::Assignment;
use crate::service::classes::audit::{self, AuditState, Subject};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};

const DEFAULT_SECONDS: u64 = 120;
const MAX_SECONDS: u64 = 3600;
const MAX_EARLIER: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AuditRequest {
    /// How long it may run programs; by default 120. A later audit goes on where this one stopped.
    #[schema(minimum = 1, maximum = 3600)]
    seconds: Option<u64>,
    /// Other classes of the caller's, whose work is only compared with.
    #[serde(default)]
    earlier: Vec<String>,
}

/// Look over the class's work on a problem; it changes no grade
#[utoipa::path(post, path = "/v1/classes/{class}/assignments/{id}/audits/{problem}", tag = TAG,
    params(ClassPath, IdPath, ProblemPath), request_body = AuditRequest,
    responses((status = 200, description = "It has begun, and replaces the last", body = AuditState)))]
pub async fn create_audit(
    State(app): State<App>,
    OfAssignment(instructor, assignment): OfAssignment,
    Path(ProblemPath { problem }): Path<ProblemPath>,
    Json(AuditRequest { seconds, earlier: ids }): Json<AuditRequest>,
) -> ApiResult<Json<AuditState>> {
    require(&assignment, &problem)?;
    let (seconds, mut earlier) = (seconds.unwrap_or(DEFAULT_SECONDS), Vec::new());
    if !(1..=MAX_SECONDS).contains(&seconds) || ids.len() > MAX_EARLIER {
        let rule = format!("`seconds` must be from 1 to {MAX_SECONDS}, and `earlier` may name {MAX_EARLIER} classes");
        return Err(ApiError::bad_request(rule));
    }
    for id in std::collections::BTreeSet::from_iter(&ids).into_iter().filter(|id| **id != assignment.class) {
        let may_read = !id.contains('\0') && instructor.caller.teaches(&app, id).await?;
        let class = if may_read { app.store.class(id).await? } else { None };
        earlier.push(class.ok_or_else(|| ApiError::forbidden("`earlier` may name only classes that you teach"))?);
    }
    audit::begin(&app, Subject { assignment, problem, earlier, budget: Duration::from_secs(seconds) }).await.map(Json)
}

/// How far the latest audit has got, or what it found
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/audits/{problem}", tag = TAG,
    params(ClassPath, IdPath, ProblemPath, WaitQuery), responses((status = 200, description = "By its `status`", body = AuditState)))]
pub async fn show_audit(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Path(ProblemPath { problem }): Path<ProblemPath>,
    Query(WaitQuery { wait }): Query<WaitQuery>,
) -> ApiResult<Json<AuditState>> {
    require(&assignment, &problem)?;
    let start = Instant::now();
    loop {
        let state = audit::state(&app, &assignment, &problem).await?;
        if !wait || !matches!(state, AuditState::Running { .. }) || !keeps_waiting(&app, start).await {
            return Ok(Json(state));
        }
    }
}

fn require(assignment: &Assignment, problem: &str) -> ApiResult<()> {
    if assignment.has(problem) { Ok(()) } else { Err(ApiError::not_found("the assignment has no such problem")) }
}
