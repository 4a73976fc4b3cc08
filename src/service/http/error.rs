//! Errors as `application/problem+json`, and extractors that fail with them.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use crate::sandbox::ByteSize;

pub const MAX_BODY: ByteSize = ByteSize::mib(8);
const BODY_TIMEOUT: Duration = Duration::from_secs(60);
/// A detail may quote the request.
const MAX_DETAIL: usize = 2000;

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Debug)]
pub struct ApiError {
    pub status: StatusCode,
    code: &'static str,
    pub detail: String,
    retry_after: Option<Duration>,
}

/// An error, as in RFC 9457.
#[derive(Serialize, ToSchema)]
pub struct ProblemDetails {
    title: String,
    status: u16,
    /// For programs to go by, such as `locked`.
    code: String,
    detail: String,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, detail: impl ToString) -> Self {
        Self { status, code, detail: detail.to_string().chars().take(MAX_DETAIL).collect(), retry_after: None }
    }

    /// Well formed, but not something that can be done.
    pub fn bad_request(detail: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_request", detail)
    }

    pub fn malformed(detail: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", detail)
    }

    pub fn unauthorized(detail: impl ToString) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", detail)
    }

    pub fn forbidden(detail: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", detail)
    }

    pub fn not_found(detail: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", detail)
    }

    pub fn too_large(what: &str, limit: ByteSize) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", format!("{what} is larger than {limit}"))
    }

    pub fn rate_limited(detail: impl ToString, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail) }
    }

    pub fn unavailable(detail: impl ToString) -> Self {
        let retry_after = Some(Duration::from_secs(5));
        Self { retry_after, ..Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail) }
    }

    pub fn internal() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "the server failed; its log says why")
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::unavailable(if error.to_string().contains("disk") {
            "nothing was stored: the server's disk is full or failing"
        } else {
            "the database is not available"
        })
    }
}

impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!("a request failed: {error:#}");
        Self::internal()
    }
}

impl From<tokio::task::JoinError> for ApiError {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a task failed");
        Self::internal()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let Self { status, code, detail, retry_after } = self;
        let title = status.canonical_reason().unwrap_or_default().to_owned();
        let body = ProblemDetails { title, status: status.as_u16(), code: code.to_owned(), detail };
        let mut response = (status, Json(body)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(wait) = retry_after {
            headers.insert(header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).max(1).into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub fn within(what: &str, text: &str, limit: ByteSize) -> ApiResult<()> {
    if text.len() as u64 > limit.0 { Err(ApiError::too_large(what, limit)) } else { Ok(()) }
}

/// A request's body, without a byte order mark.
pub async fn body(request: Request) -> ApiResult<Bytes> {
    let bytes = file_body(request).await?;
    Ok(if bytes.starts_with(b"\xef\xbb\xbf") { bytes.slice(3..) } else { bytes })
}

/// A request's body as it was sent.
pub async fn file_body(request: Request) -> ApiResult<Bytes> {
    match tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(ApiError::too_large("the request", MAX_BODY))
        }
        Ok(Err(refusal)) => Err(ApiError::malformed(refusal.body_text())),
        Err(_) => Err(ApiError::malformed("the request's body did not arrive")),
    }
}

/// Reads JSON whatever the `Content-Type` says. That is safe, as cookies are not used for authentication.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        let parsed = axum::Json::from_bytes(&body(request).await?);
        parsed.map(|json| Self(json.0)).map_err(|why| ApiError::new(why.status(), "bad_request", why.body_text()))
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        refuse_nul(parts.uri.query().unwrap_or_default())?;
        let parsed = axum::extract::Query::try_from_uri(&parts.uri);
        parsed.map(|query| Self(query.0)).map_err(|why| ApiError::malformed(why.body_text()))
    }
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        refuse_nul(parts.uri.path())?;
        let parsed = axum::extract::Path::from_request_parts(parts, state).await;
        parsed.map(|path| Self(path.0)).map_err(|why| ApiError::malformed(why.body_text()))
    }
}

/// PostgreSQL rejects a query that holds a NUL.
fn refuse_nul(address: &str) -> ApiResult<()> {
    if address.contains("%00") { Err(ApiError::malformed("the address holds a NUL character")) } else { Ok(()) }
}
