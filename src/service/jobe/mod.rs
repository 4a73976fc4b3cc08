//! Jobe's API, so that Moodle's CodeRunner moves over by changing a host name.
//!
//! This file has its routes. `request` reads a run, and `execute` carries it out on a worker.

mod execute;
mod request;

use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
pub use execute::execute;
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::sandbox::ByteSize;
use crate::service::App;
use crate::service::access::auth::{self, Caller};
use crate::service::http::error::{ApiError, ApiResult, Json, Path};
use crate::service::http::openapi::JOBE_TAG;
use crate::service::jobs::intake;

/// Beyond it the files that were used longest ago go. A client sends a missing file again.
const CACHE_SIZE: ByteSize = ByteSize::mib(256);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(jobe_languages))
        .routes(routes!(jobe_run))
        .routes(routes!(jobe_put_file, jobe_has_file))
}

/// An error in Jobe's form: a text.
pub struct Refused(ApiError);

impl<E: Into<ApiError>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status =
            if self.0.status == StatusCode::UNPROCESSABLE_ENTITY { StatusCode::BAD_REQUEST } else { self.0.status };
        (status, Json(self.0.detail)).into_response()
    }
}

/// Admits only the site's key. Others get 403, since CodeRunner reads 401 as a limit on submissions.
pub struct Client;

impl FromRequestParts<App> for Client {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let key = parts.headers.get("x-api-key").and_then(|value| value.to_str().ok()).or_else(|| auth::bearer(parts));
        if !key.is_some_and(|key| app.keys.is_site_key(key)) {
            return Err(ApiError::forbidden("send the site's key as X-API-KEY").into());
        }
        auth::mark_authenticated(parts);
        Ok(Self)
    }
}

/// The languages that this server has
#[utoipa::path(get, path = "/jobe/index.php/restapi/languages", tag = JOBE_TAG,
    responses((status = 200, description = "Each as its id and its version", body = Vec<Vec<String>>)))]
async fn jobe_languages(State(app): State<App>, _: Client) -> Json<Vec<[String; 2]>> {
    Json(
        app.workers
            .languages()
            .into_iter()
            .map(|(language, version)| [request::id_of(language).to_owned(), version])
            .collect(),
    )
}

#[derive(Deserialize, ToSchema)]
#[schema(examples(json!({"run_spec": {"language_id": "python3", "sourcecode": "print(input())", "input": "hello"}})))]
struct JobeRequest {
    #[schema(value_type = Object)]
    run_spec: Value,
}

/// Run a program
#[utoipa::path(post, path = "/jobe/index.php/restapi/runs", tag = JOBE_TAG, request_body = JobeRequest,
    responses((status = 200, description = "Its `outcome`, `cmpinfo`, `stdout` and `stderr`", body = Object)))]
async fn jobe_run(
    State(app): State<App>,
    _: Client,
    body: ApiResult<Json<JobeRequest>>,
) -> Result<Json<Value>, Refused> {
    let job = request::read(&app, &body?.0.run_spec).await?;
    Ok(Json(match intake::run_and_delete(&app, &Caller::Site, job).await {
        Ok(Some(result)) if result.get("outcome").is_some() => result,
        Ok(Some(_)) => {
            execute::result(execute::INTERNAL_ERROR, "", b"", "It could not be run. The server's log says why.")
        }
        Err(error) if error.status != StatusCode::SERVICE_UNAVAILABLE => return Err(error.into()),
        Ok(None) | Err(_) => execute::result(execute::OVERLOAD, "", b"", ""),
    }))
}

#[derive(Deserialize, ToSchema)]
struct JobeFile {
    /// In base64.
    file_contents: String,
}

/// Put a file in the cache
#[utoipa::path(put, path = "/jobe/index.php/restapi/files/{id}", tag = JOBE_TAG, params(("id" = String, Path, example = "0123abcd")),
    request_body = JobeFile, responses((status = 204, description = "It is there")))]
async fn jobe_put_file(
    State(app): State<App>,
    _: Client,
    id: ApiResult<Path<String>>,
    body: ApiResult<Json<JobeFile>>,
) -> Result<StatusCode, Refused> {
    let (id, content) = (id?.0, String::from_iter(body?.0.file_contents.split_ascii_whitespace()));
    request::check_file_id(&id)?;
    BASE64.decode(&content).map_err(|_| ApiError::malformed("file_contents is not base64"))?;
    intake::check_room(&app, 0)?;
    app.store.cache_file(&id, &content, CACHE_SIZE).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Whether a file is in the cache
#[utoipa::path(head, path = "/jobe/index.php/restapi/files/{id}", tag = JOBE_TAG, params(("id" = String, Path, example = "0123abcd")),
    responses((status = 204, description = "It is")))]
async fn jobe_has_file(State(app): State<App>, _: Client, id: ApiResult<Path<String>>) -> Result<StatusCode, Refused> {
    app.store.cached_file(&id?.0).await?.ok_or_else(|| ApiError::not_found("there is no such file"))?;
    Ok(StatusCode::NO_CONTENT)
}
