//! Trying a program out, or stepping through it, with no score.

use axum::extract::State;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::program::{Program, invalid_input};
use crate::explain::trace;
use crate::language::Language;
use crate::report::TraceDocument;
use crate::sandbox::ByteSize;
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::code::{Code, NamedFile};
use crate::service::http::error::{ApiError, ApiResult, Json, within};
use crate::service::jobs::intake;
use crate::service::store::{Content, Kind, NewSubmission};
use crate::service::worker::RunOutcome;

const MAX_INPUT: ByteSize = ByteSize::mib(1);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"problem": "take-one-or-two", "language": Language::default().id(), "source": "def win(n): return True"})))]
pub struct RunRequest {
    problem: String,
    language: String,
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
    /// Without it, a run takes the samples. For a function, the JSON list of its arguments, or a call.
    input: Option<String>,
    /// A program's command-line arguments. With only `input`, they are a sample's.
    argv: Option<Vec<String>>,
    /// In place of `argv`, the same as one text, quoted as for a shell.
    arguments: Option<String>,
    locale: Option<String>,
}

/// Run a program on the samples, or on an input of one's own
#[utoipa::path(post, path = "/v1/runs", tag = "Submissions", request_body = RunRequest,
    responses((status = 200, description = "How it went", body = RunOutcome)))]
pub async fn create_run(
    State(app): State<App>,
    caller: Caller,
    Json(request): Json<RunRequest>,
) -> ApiResult<Json<RunOutcome>> {
    run(app, caller, request, false).await
}

/// Step through a program, on an input of one's own or else on the smallest that fails
#[utoipa::path(post, path = "/v1/traces", tag = "Submissions", request_body = RunRequest,
    responses((status = 200, description = "Each line that ran", body = TraceDocument)))]
pub async fn create_trace(
    State(app): State<App>,
    caller: Caller,
    Json(request): Json<RunRequest>,
) -> ApiResult<Json<TraceDocument>> {
    run(app, caller, request, true).await
}

async fn run<Outcome: DeserializeOwned>(
    app: App,
    caller: Caller,
    request: RunRequest,
    is_trace: bool,
) -> ApiResult<Json<Outcome>> {
    let RunRequest { problem, language, source, files, input, argv, arguments, locale } = request;
    let unclosed = |_| invalid_input(&super::locale(locale.as_deref()).text("run-unclosed-quote"));
    let argv = argv.or(arguments.as_deref().map(shell_words::split).transpose().map_err(unclosed)?);
    let input = input.or(argv.is_some().then(String::new));
    let program = Program {
        problem: &problem,
        language: Some(&language),
        source: source.as_deref(),
        files: files.as_deref(),
        locale: locale.as_deref(),
    };
    let (entry, Code { source, files }) = program.admit(&app, &caller, Kind::Run).await?;
    if entry.language.is_none() {
        return Err(ApiError::bad_request(super::locale(program.locale).text("run-needs-program")));
    }
    within("`input`", input.as_deref().unwrap_or_default(), MAX_INPUT)?;
    if let Some(why) = crate::grade::refuse_arguments(argv.as_deref().unwrap_or_default()) {
        return Err(invalid_input(&super::locale(program.locale).translate(&why)));
    }
    let (course, restrictions) = (app.catalog.current(), caller.restrictions(&app).await?);
    if is_trace {
        restrictions.allow_help(&problem)?;
    }
    if is_trace && let Some(why) = trace::refusal(&course.require(&problem)?.problem, entry.language) {
        return Err(invalid_input(&super::locale(program.locale).translate(&why)));
    }
    let unchecked = input.is_some() && (caller.is_in_exam(&course, &problem) || restrictions.withholds(&problem));
    // An opponent's moves are the answers.
    if unchecked && crate::grade::kind_of(&course.require(&problem)?.problem).has_opponent() {
        return Err(invalid_input(&super::locale(program.locale).text("service-no-own-game")));
    }
    let _permit = app.quotas.waits.acquire(caller.learner(), 1)?;
    let content = Content { source, files, input, argv, unchecked, is_trace, ..Content::default() };
    let running = intake::run_and_delete(&app, &caller, NewSubmission::new(entry, content));
    let outcome = caller.while_signed_in(&app, running).await?;
    let outcome = outcome.ok_or_else(|| ApiError::unavailable("the server is too busy for a run"))?;
    if let Some(why) = outcome["invalid"].as_str() {
        return Err(invalid_input(why));
    }
    serde_json::from_value(outcome).map(Json).map_err(|_| ApiError::internal())
}
