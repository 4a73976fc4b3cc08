//! Learners' tokens.

use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::App;
use crate::service::access::auth::{Caller, SiteKey, check_learner_id};
use crate::service::access::keys::Claims;
use crate::service::classes::member::{Class, Role, check_name};
use crate::service::http::error::{ApiError, ApiResult, Json, Path};
use crate::service::moment::Moment;

const DEFAULT_SECONDS: u64 = 12 * 60 * 60;
const MAX_SECONDS: u64 = 366 * 24 * 60 * 60;
/// Proxies refuse longer headers.
const MAX_TOKEN: usize = 8000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TokenRequest {
    #[schema(min_length = 1, max_length = 200)]
    learner: String,
    /// The lessons that it opens. Without them it opens every problem.
    lessons: Option<Vec<String>>,
    /// A class that they are a member of. The token has their role in it, and its submissions belong to it.
    class: Option<String>,
    #[schema(minimum = 1, maximum = 31622400)]
    ttl_seconds: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct Token {
    token: String,
    expires_at: Moment,
}

/// Make a token for a learner
#[utoipa::path(post, path = "/v1/tokens", tag = "Tokens", request_body = TokenRequest,
    responses((status = 200, description = "The token", body = Token)))]
pub async fn create_token(
    State(app): State<App>,
    _: SiteKey,
    Json(request): Json<TokenRequest>,
) -> ApiResult<Json<Token>> {
    check_learner_id(&request.learner)?;
    let seconds = request.ttl_seconds.unwrap_or(DEFAULT_SECONDS);
    if !(1..=MAX_SECONDS).contains(&seconds) {
        return Err(ApiError::bad_request(format!("`ttl_seconds` must be from 1 to {MAX_SECONDS}")));
    }
    // A token may be for a lesson that is still to come, so this is no error.
    let course = app.catalog.current();
    if let Some(unknown) = request.lessons.iter().flatten().find_map(|lesson| course.lesson(lesson).err()) {
        tracing::warn!("a token was made, though {}", unknown.detail);
    }
    if let Some(class) = &request.class {
        check_name("class", class)?;
        let member = app.store.member(class, &request.learner).await?;
        member.ok_or_else(|| ApiError::bad_request("`learner` is no member of `class`"))?;
    }
    let lifetime = Duration::from_secs(seconds);
    let expires_at = Moment::now().after(lifetime);
    let token = app.keys.mint(Claims::of(&request.learner).limited_to(request.lessons, request.class), lifetime);
    if token.len() > MAX_TOKEN {
        return Err(ApiError::bad_request(format!("`lessons` would make the token longer than {MAX_TOKEN} bytes")));
    }
    Ok(Json(Token { token, expires_at }))
}

#[derive(Default, Serialize, ToSchema)]
pub struct Identity {
    /// `site`, `learner` or `instructor`.
    role: &'static str,
    learner: Option<String>,
    /// Null where every problem is open.
    lessons: Option<Vec<String>>,
    expires_at: Option<Moment>,
    /// On the class's roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The only one that the token reaches.
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<Class>,
    /// True for the token of a sign-in link, which its holder will want to use again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    is_link: bool,
}

/// Whom this key or token stands for
#[utoipa::path(get, path = "/v1/me", tag = "Tokens", responses((status = 200, description = "The caller", body = Identity)))]
pub async fn me(State(app): State<App>, caller: Caller) -> ApiResult<Json<Identity>> {
    let Caller::Learner(claims) = caller else { return Ok(Json(Identity { role: "site", ..Identity::default() })) };
    let (role, name) = claims.member.as_ref().map_or((Role::Learner, None), |it| (it.role, it.name.clone()));
    Ok(Json(Identity {
        role: if claims.is_account { Role::Instructor } else { role }.name(),
        expires_at: Some(claims.expires()),
        is_link: claims.is_account || claims.link.is_some(),
        class: match &claims.class {
            Some(class) => app.store.class(class).await?,
            None => None,
        },
        name,
        learner: Some(claims.learner),
        lessons: claims.lessons,
    }))
}

/// Void the caller's token, and no other
#[utoipa::path(delete, path = "/v1/me/token", tag = "Tokens", responses((status = 204, description = "It is void")))]
pub async fn void_own_token(State(app): State<App>, caller: Caller) -> ApiResult<StatusCode> {
    let Caller::Learner(claims) = caller else {
        return Err(ApiError::forbidden(
            "this needs a learner's token; `grader admin new-key` replaces the site's key",
        ));
    };
    app.store.void(&claims).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Void every token made so far for a learner
#[utoipa::path(delete, path = "/v1/learners/{learner}/tokens", tag = "Tokens", params(("learner" = String, Path)),
    responses((status = 204, description = "They are void")))]
pub async fn revoke_tokens(State(app): State<App>, _: SiteKey, Path(learner): Path<String>) -> ApiResult<StatusCode> {
    check_learner_id(&learner)?;
    app.store.revoke(&learner).await?;
    Ok(StatusCode::NO_CONTENT)
}
