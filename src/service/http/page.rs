//! The learner's and the instructor's pages: the files that `web/` builds, served under a strict content security policy.

use std::collections::BTreeSet;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

use crate::service::http::error::{ApiError, ApiResult, Path};
use crate::service::{App, random_bytes};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/dist/assets");
const INDEX: &str = include_str!("../../../web/dist/index.html");
const TEACH: &str = include_str!("../../../web/dist/teach.html");

/// Trusted Types with no policy make the browser refuse any string as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; img-src 'self' data:; font-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

/// The page also opens while the database is down.
const STORE_TIMEOUT: Duration = Duration::from_secs(3);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(async |State(app)| page(&app, INDEX).await))
        .route("/teach", get(async |State(app)| page(&app, TEACH).await))
        .route("/teach/", get(async || Redirect::permanent("../teach")))
        .route("/assets/{name}", get(asset))
}

async fn page(app: &App, html: &str) -> Response {
    // The editor writes a style sheet of its own, which this nonce admits.
    let nonce = format!("{:032x}", u128::from_be_bytes(random_bytes()));
    let platforms = tokio::time::timeout(STORE_TIMEOUT, app.store.platforms()).await.into_iter().flatten().flatten();
    let origins = BTreeSet::from_iter(platforms.flat_map(|it| it.origins()).chain(app.settings.origins.clone()));
    let embedders: String = origins.iter().flat_map(|origin| [" ", origin]).collect();
    let policy = format!("{POLICY}; style-src 'self' 'nonce-{nonce}'; frame-ancestors 'self'{embedders}");
    let headers = [
        (CONTENT_TYPE, "text/html; charset=utf-8"),
        (CONTENT_SECURITY_POLICY, &policy),
        (CACHE_CONTROL, "no-store"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    (headers, html.replace("STYLE_NONCE", &nonce)).into_response()
}

async fn asset(Path(name): Path<String>) -> ApiResult<Response> {
    let file = ASSETS.get_file(&name).ok_or_else(|| ApiError::not_found("the page has no such file"))?;
    // A name holds a hash of the content, but for the licences'.
    let for_ever = "public, max-age=31536000, immutable";
    let (kind, caching) = match name.rsplit('.').next() {
        Some("js") => ("text/javascript; charset=utf-8", for_ever),
        Some("css") => ("text/css; charset=utf-8", for_ever),
        Some("svg") => ("image/svg+xml", for_ever),
        Some("woff2") => ("font/woff2", for_ever),
        _ => ("text/plain; charset=utf-8", "no-cache"),
    };
    let headers = [(CONTENT_TYPE, kind), (CACHE_CONTROL, caching)];
    Ok((headers, file.contents()).into_response())
}
