//! Every route, and what is done around each request.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, CorsLayer};
use utoipa_axum::router::OpenApiRouter;

use crate::service::http::error::{ApiError, MAX_BODY};
use crate::service::http::{openapi, page};
use crate::service::{App, api, jobe, judge0, lti, tutor};

const METHODS: [Method; 4] = [Method::GET, Method::POST, Method::PUT, Method::DELETE];

fn described_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().merge(api::routes()).merge(tutor::routes()).merge(judge0::routes()).merge(jobe::routes())
}

pub fn openapi() -> serde_json::Value {
    openapi::complete(described_routes().into_openapi())
}

pub fn router(app: &App) -> Router {
    let (routes, description) = described_routes().split_for_parts();
    let description = axum::body::Bytes::from(openapi::complete(description).to_string());
    let routes = routes
        .merge(page::routes())
        .merge(lti::routes())
        .route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], description)))
        .fallback(async || ApiError::not_found("there is no such route; /openapi.json lists them"))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "bad_request", "this route does not take that method")
        })
        .layer(DefaultBodyLimit::max(MAX_BODY.0 as usize))
        .layer(CatchPanicLayer::custom(|_| ApiError::internal().into_response()))
        .layer(middleware::from_fn_with_state(app.clone(), observe))
        .layer(cross_origin(&app.settings.origins))
        .with_state(app.clone());
    // A layer runs after the route is chosen, so this one needs a router of its own.
    Router::new().fallback_service(routes).layer(middleware::map_request(without_extra_slashes))
}

/// Judge0 and Jobe ignore them, and their clients rely on that.
async fn without_extra_slashes(mut request: Request) -> Request {
    let (uri, parts) = (request.uri(), Vec::from_iter(request.uri().path().split('/').filter(|part| !part.is_empty())));
    if (uri.path().ends_with('/') || uri.path().contains("//"))
        && parts.first().is_some_and(|first| !["v1", "teach"].contains(first))
    {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(plain) = format!("/{}{query}", parts.join("/")).parse() {
            *request.uri_mut() = plain;
        }
    }
    request
}

fn cross_origin(origins: &[String]) -> CorsLayer {
    let origins: Vec<HeaderValue> = origins.iter().filter_map(|origin| origin.parse().ok()).collect();
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods(METHODS)
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER, header::LOCATION])
        .max_age(Duration::from_secs(3600))
}

/// Logs the route's pattern and never its address, which can name a learner.
async fn observe(State(app): State<App>, request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str).to_owned();
    let method = METHODS.iter().find(|method| *method == request.method()).map_or("other", Method::as_str).to_owned();
    let start = Instant::now();
    let mut response = next.run(request).await;
    let status = response.status().as_u16();
    if status >= 400 || !["/healthz", "/metrics"].contains(&route.as_str()) {
        tracing::info!(method, route, status, ms = start.elapsed().as_millis() as u64, "request");
    }
    app.metrics.requests.get_or_create(&[("method", method), ("route", route), ("status", status.to_string())]).inc();
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
