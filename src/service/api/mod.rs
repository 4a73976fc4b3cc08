//! The routes under `/v1`, and those for monitoring.
//!
//! Each file has the routes that its name says. `program` validates the source of a submission or a run, and `events`
//! streams a submission's progress.

mod attachments;
mod classes;
mod course;
mod drafts;
mod events;
mod grades;
mod learners;
mod platforms;
mod program;
mod quick_checks;
mod regrades;
mod runs;
pub mod submissions;
mod tokens;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
pub use program::MAX_SOURCE;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::locale::Locale;
use crate::problem::Localized;
use crate::service::App;
use crate::service::access::auth::SiteKey;
use crate::service::http::error::{ApiError, ApiResult, Json};
use crate::service::monitoring::metrics;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(metrics))
        .routes(routes!(tokens::create_token))
        .routes(routes!(tokens::me))
        .routes(routes!(tokens::void_own_token))
        .routes(routes!(tokens::revoke_tokens))
        .routes(routes!(course::list_lessons))
        .routes(routes!(course::show_lesson))
        .routes(routes!(course::list_problems))
        .routes(routes!(course::show_problem))
        .routes(routes!(attachments::show_lesson_file))
        .routes(routes!(attachments::show_problem_file))
        .routes(routes!(submissions::create_submission, submissions::list_submissions))
        .routes(routes!(submissions::show_submission))
        .routes(routes!(events::follow_submission))
        .routes(routes!(runs::create_run))
        .routes(routes!(runs::create_trace))
        .routes(routes!(learners::show_progress))
        .routes(routes!(drafts::list_drafts))
        .routes(routes!(drafts::save_draft))
        .routes(routes!(drafts::show_draft_history, drafts::add_draft_version))
        .routes(routes!(quick_checks::answer_quick_check))
        .routes(routes!(learners::erase_learner))
        .routes(routes!(regrades::create_regrade))
        .routes(routes!(regrades::show_regrade))
        .routes(routes!(grades::export_grades))
        .routes(routes!(platforms::list_platforms))
        .routes(routes!(platforms::save_platform, platforms::remove_platform))
        .routes(routes!(platforms::create_invitation))
        .routes(routes!(platforms::create_signing_key))
        .merge(classes::routes())
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

/// Whether the server is up and reaches its database
#[utoipa::path(get, path = "/healthz", tag = "Monitoring", responses((status = 200, description = "It is", body = Health)))]
async fn health(State(app): State<App>) -> ApiResult<Json<Health>> {
    if app.draining.is_cancelled() {
        return Err(ApiError::unavailable("the server is stopping"));
    }
    app.store.ping().await?;
    Ok(Json(Health { status: "ok" }))
}

/// Metrics for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "Monitoring",
    responses((status = 200, description = "In the OpenMetrics format", body = String, content_type = "application/openmetrics-text")))]
async fn metrics(State(app): State<App>, _: SiteKey) -> ApiResult<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], metrics::text(&app).map_err(|_| ApiError::internal())?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LocaleQuery {
    /// en, de, es, pt, id or ar. Any other gives English.
    locale: Option<String>,
}

impl LocaleQuery {
    fn read(&self, text: &Localized<String>) -> String {
        self.pick(text).cloned().unwrap_or_default()
    }

    fn pick<'a, T>(&self, among: &'a Localized<T>) -> Option<&'a T> {
        among.get(locale(self.locale.as_deref()).code())
    }
}

fn locale(tag: Option<&str>) -> Locale {
    tag.and_then(Locale::from_tag).unwrap_or_default()
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WaitQuery {
    /// Answer when it is done, or after two minutes.
    #[serde(default)]
    wait: bool,
}
