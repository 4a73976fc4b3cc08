//! Which of an assignment's grades have reached its LTI platform.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClassPath, IdPath, TAG};
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::http::error::{ApiResult, Json};
use crate::service::store::WaitingScore;

#[derive(Serialize, ToSchema)]
pub struct Deliveries {
    /// Whether the assignment is a link in a platform's course. If not, no grade is sent.
    is_linked: bool,
    delivered: i64,
    waiting: Vec<WaitingScore>,
}

/// The grades that have not reached the platform, and why
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/deliveries", tag = TAG, params(ClassPath, IdPath),
    responses((status = 200, description = "The oldest first", body = Deliveries)))]
pub async fn list_deliveries(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
) -> ApiResult<Json<Deliveries>> {
    let is_linked = app.store.resource_link(&assignment.class, &assignment.id).await?.is_some();
    let (delivered, waiting) = app.store.score_deliveries(&assignment.class, &assignment.id).await?;
    Ok(Json(Deliveries { is_linked, delivered, waiting }))
}

/// Send every grade to the platform again, now
#[utoipa::path(post, path = "/v1/classes/{class}/assignments/{id}/deliveries", tag = TAG, params(ClassPath, IdPath),
    responses((status = 204, description = "They are in the outbox")))]
pub async fn send_grades_again(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
) -> ApiResult<StatusCode> {
    app.store.send_scores_again(&assignment.class, &assignment.id).await?;
    app.outbox.wake();
    Ok(StatusCode::NO_CONTENT)
}
