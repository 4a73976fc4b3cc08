//! Judge0's routes for submissions, single and in batches.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::fields::{Options, show};
use super::{Client, MAX_BATCH, Refused, parameters, request};
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::http::openapi::JUDGE0_TAG;
use crate::service::jobs::intake;
use crate::service::store::{Filter, Kind, Stored};

const MAX_PAGE: u32 = 100;

type Answer = Result<Json<Value>, Refused>;
type Creation = Result<(StatusCode, Json<Value>), Refused>;

/// Also takes Judge0's other options. Those that are not supported are refused by name.
#[derive(ToSchema)]
#[schema(examples(json!({"language_id": 71, "source_code": "print(input())", "stdin": "hello"})))]
#[expect(dead_code, reason = "it describes what `request` reads")]
struct Judge0Submission {
    source_code: String,
    language_id: i64,
    stdin: Option<String>,
    expected_output: Option<String>,
    cpu_time_limit: Option<f64>,
    memory_limit: Option<u32>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes what `judge0_create_batch` reads")]
struct Judge0Batch {
    #[schema(min_items = 1, max_items = 20)]
    submissions: Vec<Judge0Submission>,
}

async fn find(app: &App, token: &str) -> ApiResult<Option<Stored>> {
    Ok(app.store.submission(token).await?.filter(|stored| stored.summary.entry.kind == Kind::Judge0))
}

async fn require(app: &App, token: &str) -> ApiResult<Stored> {
    find(app, token).await?.ok_or_else(|| ApiError::not_found("Not Found"))
}

fn check_batch_size(count: usize) -> ApiResult<()> {
    match count {
        0 => Err(ApiError::malformed("there should be at least one submission in a batch")),
        1..=MAX_BATCH => Ok(()),
        _ => Err(ApiError::malformed(format!(
            "number of submissions in a batch should be less than or equal to {MAX_BATCH}"
        ))),
    }
}

/// Run a program
#[utoipa::path(post, path = "/submissions", tag = JUDGE0_TAG, params(Options), request_body = Judge0Submission,
    responses((status = 201, description = "Its token, or with `wait` its result", body = Object)))]
pub async fn judge0_create(State(app): State<App>, _: Client, body: Request) -> Creation {
    let parameters = parameters::read(body).await?;
    let options = Options::among(&parameters);
    let fields = options.fields()?;
    let new = match request::read(&app, &parameters, options.is_base64()) {
        Ok(new) => new,
        Err(errors) => return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(errors))),
    };
    let token = new.entry.id.clone();
    intake::accept(&app, &Caller::Site, vec![new]).await?;
    let mut answer = json!({"token": token});
    if options.waits() {
        let shown = show(&intake::wait(&app, &token).await?, &fields, options.is_base64());
        answer = shown.unwrap_or_else(|error| json!({"token": token, "error": error.detail}));
    }
    Ok((StatusCode::CREATED, Json(answer)))
}

/// Run several programs
#[utoipa::path(post, path = "/submissions/batch", tag = JUDGE0_TAG, params(Options), request_body = Judge0Batch,
    responses((status = 201, description = "For each, its token or what is wrong with it", body = Vec<Object>)))]
pub async fn judge0_create_batch(State(app): State<App>, _: Client, body: Request) -> Creation {
    let parameters = parameters::read(body).await?;
    let is_base64 = Options::among(&parameters).is_base64();
    let given = parameters["submissions"].as_array().map_or(&[][..], Vec::as_slice);
    check_batch_size(given.len())?;
    let (mut valid, mut answers) = (Vec::new(), Vec::new());
    for one in given {
        match request::read(&app, one, is_base64) {
            Ok(new) => {
                answers.push(json!({"token": new.entry.id}));
                valid.push(new);
            }
            Err(errors) => answers.push(errors),
        }
    }
    if valid.is_empty() {
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, Json(answers.into())));
    }
    intake::accept(&app, &Caller::Site, valid).await?;
    Ok((StatusCode::CREATED, Json(answers.into())))
}

/// One submission
#[utoipa::path(get, path = "/submissions/{token}", tag = JUDGE0_TAG, params(("token" = String, Path), Options),
    responses((status = 200, description = "Its fields", body = Object)))]
pub async fn judge0_show(
    State(app): State<App>,
    _: Client,
    token: ApiResult<Path<String>>,
    options: ApiResult<Query<Options>>,
) -> Answer {
    let (token, options) = (token?.0, options?.0);
    let stored = require(&app, &token).await?;
    Ok(Json(show(&stored, &options.fields()?, options.is_base64())?))
}

/// Delete a finished submission
#[utoipa::path(delete, path = "/submissions/{token}", tag = JUDGE0_TAG, params(("token" = String, Path), Options),
    responses((status = 200, description = "Its fields, in base64", body = Object)))]
pub async fn judge0_delete(
    State(app): State<App>,
    _: Client,
    token: ApiResult<Path<String>>,
    options: ApiResult<Query<Options>>,
) -> Answer {
    let (token, fields) = (token?.0, options?.0.fields()?);
    let stored = require(&app, &token).await?;
    if stored.outcome.is_none() {
        return Err(ApiError::malformed("submission cannot be deleted because it has not finished").into());
    }
    app.store.delete(&token).await?;
    Ok(Json(show(&stored, &fields, true)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Tokens {
    /// With commas between them. A header of this name does as well.
    tokens: Option<String>,
}

/// Several submissions
#[utoipa::path(get, path = "/submissions/batch", tag = JUDGE0_TAG, params(Tokens, Options),
    responses((status = 200, description = "`submissions`, with null for each that is unknown", body = Object)))]
pub async fn judge0_show_batch(
    State(app): State<App>,
    _: Client,
    headers: HeaderMap,
    tokens: ApiResult<Query<Tokens>>,
    options: ApiResult<Query<Options>>,
) -> Answer {
    let (in_query, options) = (tokens?.0.tokens, options?.0);
    let list = headers.get("tokens").and_then(|value| value.to_str().ok()).or(in_query.as_deref()).unwrap_or_default();
    let tokens: Vec<&str> = list.trim().split_terminator(',').collect();
    check_batch_size(tokens.len())?;
    Ok(Json(json!({"submissions": show_each(&app, tokens, &options).await?})))
}

async fn show_each(app: &App, tokens: Vec<&str>, options: &Options) -> ApiResult<Vec<Option<Value>>> {
    let (fields, mut shown) = (options.fields()?, Vec::new());
    for token in tokens {
        shown.push(find(app, token).await?.map(|stored| show(&stored, &fields, options.is_base64())).transpose()?);
    }
    Ok(shown)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    #[param(minimum = 1)]
    page: Option<u32>,
    #[param(minimum = 1, maximum = 100)]
    per_page: Option<u32>,
}

/// Submissions, newest first
#[utoipa::path(get, path = "/submissions", tag = JUDGE0_TAG, params(Paging, Options),
    responses((status = 200, description = "`submissions` and `meta`", body = Object)))]
pub async fn judge0_list(
    State(app): State<App>,
    _: Client,
    paging: ApiResult<Query<Paging>>,
    options: ApiResult<Query<Options>>,
) -> Answer {
    let (paging, options) = (paging?.0, options?.0);
    let (page, size) = (i64::from(paging.page.unwrap_or(1)), paging.per_page.unwrap_or(20));
    if page == 0 || !(1..=MAX_PAGE).contains(&size) {
        return Err(ApiError::malformed(format!("page counts from 1, and per_page is from 1 to {MAX_PAGE}")).into());
    }
    let filter = Filter { skip: (page - 1) * i64::from(size), ..Filter::default() };
    let listed = app.store.list(Kind::Judge0, &filter, size.into()).await?;
    let tokens = listed.iter().map(|summary| summary.entry.id.as_str()).collect();
    let submissions = show_each(&app, tokens, &options).await?;
    let count = app.store.count(Kind::Judge0).await?;
    let pages = (count as u64).div_ceil(size.into()).max(1) as i64;
    let meta = json!({
        "current_page": page, "next_page": (page < pages).then_some(page + 1), "prev_page": (page > 1).then_some(page - 1),
        "total_pages": pages, "total_count": count,
    });
    Ok(Json(json!({"submissions": submissions, "meta": meta})))
}
