//! The LTI platforms that may launch the grader.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::App;
use crate::service::access::auth::SiteKey;
use crate::service::http::error::{ApiError, ApiResult, Json, Path};
use crate::service::lti::admin::{INVITATION_LIFETIME, add_key, invite};
use crate::service::lti::platform::{Platform, Registration};
use crate::service::moment::Moment;

const TAG: &str = "LTI";

#[derive(Serialize, ToSchema)]
pub struct PlatformList {
    platforms: Vec<Platform>,
}

/// The registered platforms
#[utoipa::path(get, path = "/v1/lti/platforms", tag = TAG, responses((status = 200, description = "By name", body = PlatformList)))]
pub async fn list_platforms(State(app): State<App>, _: SiteKey) -> ApiResult<Json<PlatformList>> {
    Ok(Json(PlatformList { platforms: app.store.platforms().await? }))
}

/// Register a platform by hand, or change its registration
#[utoipa::path(put, path = "/v1/lti/platforms/{name}", tag = TAG, params(("name" = String, Path)), request_body = Registration,
    responses((status = 200, description = "The platform", body = Platform)))]
pub async fn save_platform(
    State(app): State<App>,
    _: SiteKey,
    Path(name): Path<String>,
    Json(registration): Json<Registration>,
) -> ApiResult<Json<Platform>> {
    if registration.deployment_ids.is_empty() {
        return Err(ApiError::bad_request("`deployment_ids` is empty"));
    }
    Ok(Json(Platform { name, registration }.save(&app.store).await?))
}

/// Remove a platform, keeping its classes
#[utoipa::path(delete, path = "/v1/lti/platforms/{name}", tag = TAG, params(("name" = String, Path)),
    responses((status = 204, description = "It can no longer launch, and is no longer called")))]
pub async fn remove_platform(State(app): State<App>, _: SiteKey, Path(name): Path<String>) -> ApiResult<StatusCode> {
    app.store
        .remove_platform(&name)
        .await?
        .then_some(StatusCode::NO_CONTENT)
        .ok_or_else(|| ApiError::not_found("there is no such platform"))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InvitationRequest {
    /// The one that the platform will have.
    name: String,
    /// As in a platform's registration.
    #[serde(default)]
    origins: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Invitation {
    /// The platform's administrator pastes this as the tool's registration URL.
    url: String,
    expires_at: Moment,
}

/// Invite one platform to register itself
#[utoipa::path(post, path = "/v1/lti/invitations", tag = TAG, request_body = InvitationRequest,
    responses((status = 200, description = "It works once", body = Invitation)))]
pub async fn create_invitation(
    State(app): State<App>,
    _: SiteKey,
    Json(request): Json<InvitationRequest>,
) -> ApiResult<Json<Invitation>> {
    let url = app.root.clone() + &invite(&app.keys, &request.name, &request.origins)?;
    Ok(Json(Invitation { url, expires_at: Moment::now().after(INVITATION_LIFETIME) }))
}

#[derive(Serialize, ToSchema)]
pub struct SigningKey {
    kid: String,
}

/// Sign for platforms with a new key
#[utoipa::path(post, path = "/v1/lti/keys", tag = TAG,
    responses((status = 200, description = "The key before it stays published, and any older one goes", body = SigningKey)))]
pub async fn create_signing_key(State(app): State<App>, _: SiteKey) -> ApiResult<Json<SigningKey>> {
    Ok(Json(SigningKey { kid: add_key(&app.store).await? }))
}
