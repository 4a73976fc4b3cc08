//! LTI 1.3 Advantage, as a tool.
//!
//! A `platform` is added by hand or through `registration`. `login` begins a launch, `id_token` checks it, and `launch`
//! turns it into a class, a member and an assignment, or into `deep_linking`. `roster` and `scores` use the platform's
//! `services`, signed with our `keys`. `pages` has what a browser sees on the way, and `admin` an operator's jobs.

pub mod admin;
mod deep_linking;
mod id_token;
mod keys;
mod launch;
mod login;
mod pages;
pub mod platform;
mod registration;
mod roster;
pub mod scores;
mod services;

use axum::Router;
use axum::extract::{FromRequest, Request, State};
use axum::routing::{get, post};
pub use launch::Target;
use serde_json::Value;

use crate::service::App;
use crate::service::http::error::{self, ApiResult, Json};

const SPEC: &str = "https://purl.imsglobal.org/spec";

/// What is kept in memory of each platform.
#[derive(Default)]
pub struct Lti {
    key_sets: id_token::KeySets,
    access_tokens: services::AccessTokens,
    /// Held while our first key is made.
    first_key: tokio::sync::Mutex<()>,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/lti/login", get(login::login).post(login::login))
        .route(
            "/lti/launch",
            post(launch::launch).get(async || {
                pages::message("Open this from your course", "This address works only from a link in a course.")
            }),
        )
        .route("/lti/pick", post(deep_linking::pick))
        .route("/lti/register", get(registration::register))
        .route("/lti/jwks", get(key_set))
}

async fn key_set(State(app): State<App>) -> ApiResult<Json<Value>> {
    Ok(Json(keys::public_set(&app).await?))
}

/// A request's query and form together.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(own, value)| own == name && !value.is_empty()).map(|(_, value)| value.as_str())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    fn require(&self, name: &str) -> pages::PageResult<&str> {
        self.get(name).ok_or_else(|| pages::malformed(format!("the request has no `{name}`")))
    }
}

impl<S: Sync> FromRequest<S> for Fields {
    type Rejection = pages::Failure;

    async fn from_request(request: Request, _: &S) -> pages::PageResult<Self> {
        let query = request.uri().query().unwrap_or_default().to_owned();
        let body = error::body(request).await?;
        Ok(Self(
            [&body, query.as_bytes()].into_iter().flat_map(|text| form_urlencoded::parse(text).into_owned()).collect(),
        ))
    }
}

/// Stands for a platform's own ids, which may be long and hold anything.
fn digest(parts: &[&str]) -> String {
    blake3::hash(serde_json::json!(parts).to_string().as_bytes()).to_hex()[..20].to_owned()
}
