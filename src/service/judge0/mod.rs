//! The API of Judge0 CE 1.13.1, so that a site moves over by changing a URL.
//!
//! `submissions` and `info` are its routes. `request` reads a submission from the `parameters`, `execute` runs it on a
//! worker in one of the `languages`, and `fields` writes the answer.

mod execute;
mod fields;
mod info;
mod languages;
mod parameters;
mod request;
mod submissions;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
pub use execute::execute;
pub use fields::callback_body;
use serde_json::json;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::language::Language;
use crate::service::App;
use crate::service::access::auth;
use crate::service::http::error::{ApiError, Json};

const MAX_BATCH: usize = 20;

/// By their ids, from 1.
const STATUSES: [&str; 14] = [
    "In Queue",
    "Processing",
    "Accepted",
    "Wrong Answer",
    "Time Limit Exceeded",
    "Compilation Error",
    "Runtime Error (SIGSEGV)",
    "Runtime Error (SIGXFSZ)",
    "Runtime Error (SIGFPE)",
    "Runtime Error (SIGABRT)",
    "Runtime Error (NZEC)",
    "Runtime Error (Other)",
    "Internal Error",
    "Exec Format Error",
];

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(submissions::judge0_create, submissions::judge0_list))
        .routes(routes!(submissions::judge0_create_batch, submissions::judge0_show_batch))
        .routes(routes!(submissions::judge0_show, submissions::judge0_delete))
        .routes(routes!(info::judge0_languages))
        .routes(routes!(info::judge0_all_languages))
        .routes(routes!(info::judge0_language))
        .routes(routes!(info::judge0_statuses))
        .routes(routes!(info::judge0_config))
        .routes(routes!(info::judge0_about))
        .routes(routes!(info::judge0_version))
        .routes(routes!(info::judge0_workers))
        .routes(routes!(info::judge0_authenticate))
        .routes(routes!(info::judge0_authorize))
}

/// The language behind an id, if this server has it, and its name.
fn language(app: &App, id: i64) -> Option<(Language, String)> {
    let language = languages::Judge0Language::find(id)?.ours()?;
    let version = app.workers.languages().remove(&language)?;
    Some((
        language,
        if id == languages::MULTI_FILE {
            "Multi-file program".to_owned()
        } else {
            format!("{} ({version})", language.name())
        },
    ))
}

fn status(id: usize) -> serde_json::Value {
    json!({"id": id, "description": STATUSES[id - 1]})
}

/// An error in Judge0's form.
pub struct Refused(ApiError);

impl<E: Into<ApiError>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0.status, Json(json!({"error": self.0.detail}))).into_response()
    }
}

/// Admits only the site's key: these routes run any code under any limits, and show everyone's submissions.
pub struct Client;

impl FromRequestParts<App> for Client {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let in_header =
            ["x-auth-token", "x-rapidapi-key"].iter().find_map(|name| parts.headers.get(*name)?.to_str().ok());
        let mut query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let in_query = query.find(|(name, _)| name == "X-Auth-Token").map(|(_, key)| key);
        match in_header.or(in_query.as_deref()).or_else(|| auth::bearer(parts)) {
            Some(key) if app.keys.is_site_key(key) => {
                auth::mark_authenticated(parts);
                Ok(Self)
            }
            _ => Err(ApiError::unauthorized("send the site's key as X-Auth-Token").into()),
        }
    }
}
