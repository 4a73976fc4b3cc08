//! What Judge0's clients ask before they submit.

use axum::extract::State;
use serde_json::{Value, json};

use super::execute::MAX_ARCHIVE;
use super::languages::{Judge0Language, LANGUAGES};
use super::request::LIMITS;
use super::{Client, MAX_BATCH, Refused, STATUSES, language, status};
use crate::service::http::error::{ApiError, ApiResult, Json, Path};
use crate::service::http::openapi::JUDGE0_TAG;
use crate::service::jobs::queue::Priority;
use crate::service::{App, outbox, webhooks};

/// Clients choose their table of language ids by it.
const VERSION: &str = "1.13.1";

fn each_language(app: &App, show: impl Fn(i64, String) -> Value) -> Json<Vec<Value>> {
    Json(LANGUAGES.iter().flat_map(|it| it.ids).filter_map(|&id| Some(show(id, language(app, id)?.1))).collect())
}

/// The languages that this server has
#[utoipa::path(get, path = "/languages", tag = JUDGE0_TAG, responses((status = 200, description = "Each id and name", body = Vec<Object>)))]
pub async fn judge0_languages(State(app): State<App>, _: Client) -> Json<Vec<Value>> {
    each_language(&app, |id, name| json!({"id": id, "name": name}))
}

/// The same languages, none of them archived
#[utoipa::path(get, path = "/languages/all", tag = JUDGE0_TAG, responses((status = 200, description = "Each id and name", body = Vec<Object>)))]
pub async fn judge0_all_languages(State(app): State<App>, _: Client) -> Json<Vec<Value>> {
    each_language(&app, |id, name| json!({"id": id, "name": name, "is_archived": false}))
}

/// One language
#[utoipa::path(get, path = "/languages/{id}", tag = JUDGE0_TAG, params(("id" = i64, Path, example = 71)),
    responses((status = 200, description = "The language", body = Object)))]
pub async fn judge0_language(
    State(app): State<App>,
    _: Client,
    id: ApiResult<Path<i64>>,
) -> Result<Json<Value>, Refused> {
    let id = id?.0;
    let (_, name) = language(&app, id).ok_or_else(|| ApiError::not_found("Not Found"))?;
    let file = Judge0Language::find(id).map(|it| it.source_file);
    Ok(Json(
        json!({"id": id, "name": name, "is_archived": false, "source_file": file, "compile_cmd": null, "run_cmd": null}),
    ))
}

/// The statuses
#[utoipa::path(get, path = "/statuses", tag = JUDGE0_TAG, responses((status = 200, description = "Each id and description", body = Vec<Object>)))]
pub async fn judge0_statuses(_: Client) -> Json<Vec<Value>> {
    Json((1..=STATUSES.len()).map(status).collect())
}

/// The options, with their defaults and bounds
#[utoipa::path(get, path = "/config_info", tag = JUDGE0_TAG, responses((status = 200, description = "The options", body = Object)))]
pub async fn judge0_config(State(app): State<App>, _: Client) -> Json<Value> {
    let mut config = json!({
        "allowed_languages_for_compile_options": [],
        "enable_callbacks": !app.settings.callback_hosts.is_empty(),
        "callbacks_max_tries": webhooks::MAX_TRIES,
        "callbacks_timeout": outbox::TIMEOUT.as_secs(),
        "max_queue_size": app.settings.max_queue,
        "max_extract_size": MAX_ARCHIVE.as_kib(),
        "max_submission_batch_size": MAX_BATCH,
        "number_of_runs": 1,
        "max_number_of_runs": 1,
        "submission_cache_duration": 0,
    });
    for option in [
        "wait_result",
        "compiler_options",
        "command_line_arguments",
        "submission_delete",
        "additional_files",
        "batched_submissions",
    ] {
        config[format!("enable_{option}")] = true.into();
    }
    for option in ["network", "per_process_and_thread_time_limit", "per_process_and_thread_memory_limit"] {
        config[format!("enable_{option}")] = false.into();
        config[format!("allow_enable_{option}")] = false.into();
    }
    for option in ["maintenance_mode", "redirect_stderr_to_stdout", "use_docs_as_homepage"] {
        config[option] = false.into();
    }
    for limit in LIMITS {
        config[limit.name] = limit.default.into();
        config[format!("max_{}", limit.name)] = limit.max.into();
    }
    Json(config)
}

/// The version of Judge0 whose API this is
#[utoipa::path(get, path = "/about", tag = JUDGE0_TAG, responses((status = 200, description = "The version", body = Object)))]
pub async fn judge0_about(_: Client) -> Json<Value> {
    let maintainer = concat!("lesson-grader ", env!("CARGO_PKG_VERSION"), ", which is not Judge0");
    Json(json!({"version": VERSION, "homepage": "", "source_code": "", "maintainer": maintainer}))
}

/// The same version, as text
#[utoipa::path(get, path = "/version", tag = JUDGE0_TAG, responses((status = 200, description = "The version", body = String, content_type = "text/plain")))]
pub async fn judge0_version(_: Client) -> &'static str {
    VERSION
}

/// The queue and its workers
#[utoipa::path(get, path = "/workers", tag = JUDGE0_TAG, responses((status = 200, description = "The one queue", body = Vec<Object>)))]
pub async fn judge0_workers(State(app): State<App>, _: Client) -> Json<Value> {
    let (slots, queue) = (app.workers.slots(), app.dispatcher.queue());
    Json(json!([{
        "queue": VERSION, "size": queue.waiting(Priority::Live), "available": slots,
        "idle": slots.saturating_sub(queue.running()), "working": queue.running(), "paused": 0, "failed": 0,
    }]))
}

/// Whether the key is right
#[utoipa::path(post, path = "/authenticate", tag = JUDGE0_TAG, responses((status = 200, description = "It is")))]
pub async fn judge0_authenticate(_: Client) {}

/// Whether the key may list and delete, which it always may
#[utoipa::path(post, path = "/authorize", tag = JUDGE0_TAG, responses((status = 200, description = "It may")))]
pub async fn judge0_authorize(_: Client) {}
