//! The tutor's chat, relayed from an OpenAI-compatible model. It reads what a learner may read, and stores nothing.
//!
//! `prompt` builds the messages, `model` streams the reply, and `reasoning` takes the model's reasoning out of it.

mod model;
mod prompt;
mod reasoning;

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::State;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::Semaphore;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::model::Model;
use self::reasoning::Piece;
use crate::language::call::notation;
use crate::locale::Locale;
use crate::service::access::auth::Caller;
use crate::service::access::rate::Limiter;
use crate::service::code::NamedFile;
use crate::service::http::error::{ApiError, ApiResult, Json};
use crate::service::store::{Filter, Kind};
use crate::service::worker::RunOutcome;
use crate::service::{App, api};

const QUESTIONS_A_MINUTE: u32 = 6;
const MAX_REPLIES_AT_ONCE: usize = 32;
const MAX_QUESTION: usize = 2000;

pub struct Tutor {
    model: Option<Model>,
    rate: Limiter,
    slots: Arc<Semaphore>,
}

impl Tutor {
    pub fn from_environment() -> Result<Self> {
        let setting = |name| std::env::var(name).ok().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty());
        let model = setting("GRADER_TUTOR_URL").map(|url| Model::new(&url, setting));
        let rate = setting("GRADER_TUTOR_RATE").map_or(Ok(QUESTIONS_A_MINUTE), |rate| rate.parse());
        Ok(Self {
            model: model.transpose()?,
            rate: Limiter::per_minute(rate.context("GRADER_TUTOR_RATE must be a whole number of questions a minute")?),
            slots: Arc::new(Semaphore::new(MAX_REPLIES_AT_ONCE)),
        })
    }
}

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(tutor_offer, ask_tutor))
}

#[derive(Serialize, ToSchema)]
struct TutorOffer {
    /// Whether a model is configured.
    chat: bool,
}

#[derive(Deserialize, ToSchema)]
struct TutorQuestion {
    problem: String,
    question: String,
    /// Of `source`.
    language: Option<String>,
    /// The learner's code as it is now.
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
    /// The id of the submission whose result the model is shown. By default it is the learner's latest.
    submission: Option<String>,
    /// A run that came after that submission.
    run: Option<TutorRun>,
    locale: Option<String>,
    /// The chat so far, oldest first.
    #[serde(default)]
    history: Vec<TutorExchange>,
}

/// Runs are not stored, so the client hands one back.
#[derive(Deserialize, ToSchema)]
struct TutorRun {
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
    /// As `POST /v1/runs` gave it.
    result: RunOutcome,
}

#[derive(Deserialize, ToSchema)]
struct TutorExchange {
    question: String,
    reply: String,
}

/// Whether the tutor can chat
#[utoipa::path(get, path = "/v1/tutor", tag = "Tutor", responses((status = 200, description = "What it offers", body = TutorOffer)))]
async fn tutor_offer(State(app): State<App>, _: Caller) -> Json<TutorOffer> {
    Json(TutorOffer { chat: app.tutor.model.is_some() })
}

/// Ask the tutor's model
#[utoipa::path(post, path = "/v1/tutor", tag = "Tutor", request_body = TutorQuestion, responses(
    (status = 200, description = "`text` events, then `done` or `failed`. `reset` withdraws the text so far", content_type = "text/event-stream", body = String),
))]
async fn ask_tutor(State(app): State<App>, caller: Caller, Json(asked): Json<TutorQuestion>) -> ApiResult<Response> {
    let (course, restrictions) = (app.catalog.current(), caller.restrictions(&app).await?);
    let problem = &restrictions.require(&course, &asked.problem)?.problem;
    restrictions.allow_help(&asked.problem)?;
    let model = app.tutor.model.as_ref().ok_or_else(|| ApiError::not_found("this server's tutor has no model"))?;
    caller.may_open(&course, &asked.problem)?;
    if asked.question.trim().is_empty() || asked.question.chars().count() > MAX_QUESTION {
        return Err(ApiError::bad_request(format!("`question` must be 1 to {MAX_QUESTION} characters")));
    }
    let id = match (&asked.submission, caller.learner()) {
        (None, Some(learner)) => {
            let filter = Filter {
                learner,
                problem: &asked.problem,
                class: caller.class().unwrap_or_default(),
                ..Filter::default()
            };
            app.store.list(Kind::Graded, &filter, 1).await?.pop().map(|latest| latest.entry.id)
        }
        (named, _) => named.clone(),
    };
    let submission = match &id {
        Some(id) => Some(json!(api::submissions::visible(&app, &caller, id).await?)),
        None => None,
    };
    if submission.as_ref().is_some_and(|submission| submission["problem"] != asked.problem) {
        return Err(ApiError::bad_request("`submission` is of another problem"));
    }
    let permit = app.quotas.tutor_replies.acquire(caller.learner(), 1)?;
    caller.learner().map(|learner| app.tutor.rate.admit(learner)).transpose()?;
    let slot = app.tutor.slots.clone().try_acquire_owned().map_err(|_| ApiError::unavailable("the tutor is busy"))?;

    let locale = asked.locale.as_deref().and_then(Locale::from_tag).unwrap_or_default();
    let statement = problem.statement.get(locale.code()).map_or("", String::as_str);
    let signature = problem.interface().map(notation::outline);
    let messages = prompt::messages(statement, signature.as_deref(), submission.as_ref(), &asked, locale);
    drop((asked, submission));
    let reply = model.ask(messages).await.map_err(|why| {
        log_failure(&why);
        ApiError::unavailable("the tutor's model did not answer")
    })?;

    // A learner who leaves drops this stream, and with it the slot and the model's connection.
    let events = stream::unfold(Some((reply, (slot, permit))), async |state| {
        let (mut reply, slot) = state?;
        let (name, data, rest) = match reply.next().await {
            Ok(Some(Piece::Text(text))) => ("text", json!({ "text": text }), Some((reply, slot))),
            Ok(Some(Piece::Reset)) => ("reset", json!({}), Some((reply, slot))),
            Ok(None) => ("done", json!({}), None),
            Err(why) => {
                log_failure(&why);
                ("failed", json!({}), None)
            }
        };
        Some((Ok::<_, Infallible>(Event::default().event(name).data(data.to_string())), rest))
    });
    let events = events.take_until(async move { caller.signed_out(&app).await });
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())).into_response())
}

fn log_failure(why: &anyhow::Error) {
    tracing::warn!(error = format!("{why:#}"), "the tutor's model failed");
}
