//! Creating, reading and listing submissions.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::WaitQuery;
use super::program::Program;
use crate::grade::Verdict;
use crate::language::Language;
use crate::report::{Document, plain_number, withhold_for_exam, withhold_until_closed};
use crate::service::access::auth::Caller;
use crate::service::classes::admission;
use crate::service::classes::member::check_name;
use crate::service::code::{Code, NamedFile};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::jobs::intake;
use crate::service::moment::Moment;
use crate::service::store::{Content, Filter, Kind, Mark, NewSubmission, ReadOptions, Stored, Summary};
use crate::service::{App, callback};

const MAX_IDEMPOTENCY_KEY: usize = 255;
const DEFAULT_PAGE: i64 = 50;
const MAX_PAGE: i64 = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"problem": "take-one-or-two", "language": Language::default().id(), "source": "def win(n): return n % 3 != 0"})))]
pub struct SubmissionRequest {
    problem: String,
    /// Needed where the problem `takes_program`.
    language: Option<String>,
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
    /// With a learner's token, it is that learner.
    learner: Option<String>,
    /// The class that it is for. With a learner's token, it is the token's.
    class: Option<String>,
    locale: Option<String>,
    /// With the site's key only.
    callback_url: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Running,
    Done,
}

impl From<&Summary> for Status {
    fn from(summary: &Summary) -> Self {
        match summary {
            Summary { mark: Some(_), .. } => Self::Done,
            Summary { is_running: true, .. } => Self::Running,
            _ => Self::Queued,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Submission {
    pub id: String,
    pub status: Status,
    pub problem: String,
    pub language: &'static str,
    pub learner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    pub locale: String,
    pub created_at: Moment,
    #[serde(flatten)]
    pub code: Code,
    /// Of the problem that judged it.
    pub version: Option<String>,
    /// Whether the result's hints and counterexample are still to come.
    pub explaining: bool,
    /// True during an exam. The result then has only the first visible tests, and no score.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub withheld: bool,
    #[schema(value_type = Option<Document>)]
    pub result: Option<Value>,
    /// Those that regrades have replaced, oldest first.
    pub earlier_results: Vec<EarlierResult>,
}

#[derive(Serialize, ToSchema)]
pub struct EarlierResult {
    #[serde(flatten)]
    mark: Mark,
    #[schema(value_type = Document)]
    result: Value,
}

impl From<Stored> for Submission {
    fn from(Stored { summary, content, outcome, is_explaining, .. }: Stored) -> Self {
        let status = Status::from(&summary);
        let Summary { entry, mark, .. } = summary;
        Self {
            language: entry.language_id(),
            id: entry.id,
            status,
            problem: entry.problem,
            learner: entry.learner,
            class: entry.class,
            withheld: false,
            locale: entry.locale,
            created_at: entry.created_at,
            code: Code { source: content.source, files: content.files },
            version: mark.filter(|mark| !mark.never_started()).map(|mark| mark.version),
            explaining: is_explaining,
            result: outcome,
            earlier_results: Vec::new(),
        }
    }
}

/// A submission that the caller may see. Another learner's is as if it did not exist.
pub async fn visible(app: &App, caller: &Caller, id: &str) -> ApiResult<Submission> {
    read(app, caller, id, ReadOptions::default()).await
}

async fn read(app: &App, caller: &Caller, id: &str, options: ReadOptions) -> ApiResult<Submission> {
    let needs_key = || ApiError::forbidden("`reveal` needs the site's key, or the token of the class's instructor");
    let missing =
        || if options.reveal && caller.learner().is_some() { needs_key() } else { intake::no_such_submission() };
    let stored = app.store.submission_with(id, options).await?.ok_or_else(missing)?;
    let entry = &stored.summary.entry;
    let teaches = caller.teaches(app, entry.class.as_deref().unwrap_or_default()).await?;
    let is_own = caller.learner() == entry.learner.as_deref()
        && caller.class().is_none_or(|class| Some(class) == entry.class.as_deref());
    if entry.kind != Kind::Graded || !(teaches || is_own && !options.reveal) {
        return Err(missing());
    }
    if options.reveal || options.show_fix || !is_own {
        caller.restrictions(app).await?.allow_help(&entry.problem)?;
    }
    let allows_fix = app.catalog.current().problem(&entry.problem).is_some_and(|it| it.problem.show_fix);
    if options.show_fix && !teaches && !allows_fix {
        return Err(ApiError::forbidden("this problem shows no fix: its problem.yaml lacks `show_fix: true`"));
    }
    as_seen_by(app, caller, stored, options).await
}

/// With its earlier results, and without what the caller may not see.
async fn as_seen_by(app: &App, caller: &Caller, stored: Stored, options: ReadOptions) -> ApiResult<Submission> {
    let earlier = if stored.was_regraded {
        app.store.earlier_results(&stored.summary.entry.id, options).await?
    } else {
        Vec::new()
    };
    let earlier_results = earlier.into_iter().map(|(mark, result)| EarlierResult { mark, result }).collect();
    let mut submission = Submission { earlier_results, ..stored.into() };
    if caller.restrictions(app).await?.withholds(&submission.problem) {
        // Only a failure is explained.
        (submission.withheld, submission.explaining, submission.earlier_results) = (true, false, Vec::new());
        submission.result.iter_mut().for_each(withhold_until_closed);
    } else if caller.is_in_exam(&app.catalog.current(), &submission.problem) && !options.reveal {
        let earlier = submission.earlier_results.iter_mut().map(|earlier| &mut earlier.result);
        earlier.chain(&mut submission.result).for_each(withhold_for_exam);
    }
    Ok(submission)
}

/// Hand in a solution
#[utoipa::path(post, path = "/v1/submissions", tag = "Submissions", request_body = SubmissionRequest,
    params(WaitQuery, ("Idempotency-Key" = Option<String>, Header, description = "Makes a retry safe")),
    responses(
        (status = 200, description = "With `wait`: it is graded", body = Submission),
        (status = 202, description = "It is stored, and will be graded", body = Submission),
    ))]
pub async fn create_submission(
    State(app): State<App>,
    caller: Caller,
    Query(WaitQuery { wait }): Query<WaitQuery>,
    headers: HeaderMap,
    Json(mut request): Json<SubmissionRequest>,
) -> ApiResult<Response> {
    request.learner = caller.acting_for(request.learner.take())?;
    if caller.learner().is_some() && request.class.is_some() && request.class.as_deref() != caller.class() {
        return Err(ApiError::forbidden("this token is not of that class"));
    }
    request.class = request.class.or(caller.class().map(str::to_owned));
    request.class.as_deref().map(|class| check_name("class", class)).transpose()?;
    request.callback_url = request.callback_url.as_deref().map(|url| callback_url(&app, &caller, url)).transpose()?;
    let key = idempotency_key(&headers)?;
    let _permit = app.quotas.waits.acquire(caller.learner(), wait.into())?;
    let mut stored = match replay(&app, &request, key).await? {
        Some(stored) => stored,
        None => store(&app, &caller, &request, key).await?,
    };
    if wait {
        stored = caller.while_signed_in(&app, intake::wait(&app, &stored.summary.entry.id)).await?;
    }
    let submission = as_seen_by(&app, &caller, stored, ReadOptions::default()).await?;
    let status = if wait && submission.status == Status::Done { StatusCode::OK } else { StatusCode::ACCEPTED };
    Ok((status, [(header::LOCATION, format!("/v1/submissions/{}", submission.id))], Json(submission)).into_response())
}

/// A learner could otherwise have the server call any path of a listed host.
fn callback_url(app: &App, caller: &Caller, url: &str) -> ApiResult<String> {
    if caller.learner().is_some() {
        return Err(ApiError::forbidden("`callback_url` needs the site's key"));
    }
    let url = callback::permitted(&app.settings.callback_hosts, url);
    url.map(String::from).map_err(|why| ApiError::bad_request(format!("`callback_url` {why}")))
}

fn idempotency_key(headers: &HeaderMap) -> ApiResult<Option<&str>> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    match value.to_str() {
        Ok(key) if (1..=MAX_IDEMPOTENCY_KEY).contains(&key.len()) => Ok(Some(key)),
        _ => Err(ApiError::malformed(format!("`Idempotency-Key` must be 1 to {MAX_IDEMPOTENCY_KEY} ASCII characters"))),
    }
}

/// What an earlier request with this key stored.
async fn replay(app: &App, request: &SubmissionRequest, key: Option<&str>) -> ApiResult<Option<Stored>> {
    let Some(key) = key else { return Ok(None) };
    let Some(id) = app.store.id_under_key(request.learner.as_deref(), key).await? else { return Ok(None) };
    let stored = intake::find(app, &id).await?;
    let entry = &stored.summary.entry;
    let Content { source, files, .. } = &stored.content;
    let sent = if files.is_empty() { (Some(source), None) } else { (None, Some(files)) };
    let is_same = entry.problem == request.problem
        && sent == (request.source.as_ref(), request.files.as_ref())
        && entry.class == request.class
        && entry.callback_url == request.callback_url
        && (entry.language.is_none() || entry.language == request.language.as_deref().and_then(Language::from_id));
    if !is_same {
        let detail = "this `Idempotency-Key` was used for another submission";
        return Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "idempotency_conflict", detail));
    }
    Ok(Some(stored))
}

async fn store(app: &App, caller: &Caller, request: &SubmissionRequest, key: Option<&str>) -> ApiResult<Stored> {
    let SubmissionRequest { problem, language, source, files, learner, class, locale, callback_url } = request;
    let program = Program {
        problem,
        language: language.as_deref(),
        source: source.as_deref(),
        files: files.as_deref(),
        locale: locale.as_deref(),
    };
    let (mut entry, Code { source, files }) = program.admit(app, caller, Kind::Graded).await?;
    (entry.learner, entry.class, entry.callback_url) = (learner.clone(), class.clone(), callback_url.clone());
    let content = Content { source, files, ..Content::default() };
    // It goes round again only when another of the learner's submissions has been taken meanwhile.
    loop {
        let (admission, idempotency_key) = (admission::admit(&app.store, &entry).await, key.map(str::to_owned));
        let new = admission.map(|admission| NewSubmission {
            admission,
            idempotency_key,
            ..NewSubmission::new(entry.clone(), content.clone())
        });
        let refusal = match new {
            Ok(new) => match intake::accept(app, caller, vec![new]).await? {
                true => break,
                false => None,
            },
            Err(refusal) => Some(refusal),
        };
        match (replay(app, request, key).await?, refusal) {
            (Some(stored), _) => return Ok(stored),
            (None, Some(refusal)) => return Err(refusal),
            (None, None) => {}
        }
    }
    let summary = Summary { entry, is_running: false, mark: None };
    Ok(Stored { summary, content, outcome: None, is_explaining: false, was_regraded: false })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ResultQuery {
    /// For the site and the class's instructors only: show hidden tests and faults in full.
    #[serde(default)]
    reveal: bool,
    /// Add `fix` to the result. A learner may ask only where the problem has `show_fix: true`.
    #[serde(default)]
    show_fix: bool,
    /// In place of the submission's own.
    locale: Option<String>,
}

/// A submission, with its source and result
#[utoipa::path(get, path = "/v1/submissions/{id}", tag = "Submissions", params(("id" = String, Path), WaitQuery, ResultQuery),
    responses((status = 200, description = "The submission", body = Submission)))]
pub async fn show_submission(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(WaitQuery { wait }): Query<WaitQuery>,
    Query(ResultQuery { reveal, show_fix, locale }): Query<ResultQuery>,
) -> ApiResult<Json<Submission>> {
    let options = ReadOptions { reveal, show_fix, locale: locale.map(|tag| super::locale(Some(&tag))) };
    let submission = read(&app, &caller, &id, options).await?;
    if wait && submission.status != Status::Done {
        let _permit = app.quotas.waits.acquire(caller.learner(), 1)?;
        caller.while_signed_in(&app, intake::wait(&app, &id)).await?;
        return read(&app, &caller, &id, options).await.map(Json);
    }
    Ok(Json(submission))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Listing {
    learner: Option<String>,
    problem: Option<String>,
    /// The `next` of the page before.
    before: Option<String>,
    #[param(minimum = 1, maximum = 500)]
    limit: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct SubmissionList {
    submissions: Vec<Attempt>,
    /// Null on the last page.
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Attempt {
    id: String,
    problem: String,
    language: &'static str,
    learner: Option<String>,
    status: Status,
    created_at: Moment,
    #[schema(required)]
    verdict: Option<Verdict>,
    #[schema(required, value_type = Option<f64>)]
    score: Option<Points>,
    #[schema(required, value_type = Option<f64>)]
    max_score: Option<Points>,
}

#[derive(Serialize)]
pub(in crate::service) struct Points(#[serde(serialize_with = "plain_number")] pub f64);

/// Submissions, newest first
#[utoipa::path(get, path = "/v1/submissions", tag = "Submissions", params(Listing),
    responses((status = 200, description = "One page of them", body = SubmissionList)))]
pub async fn list_submissions(
    State(app): State<App>,
    caller: Caller,
    Query(listing): Query<Listing>,
) -> ApiResult<Json<SubmissionList>> {
    let limit = listing.limit.unwrap_or(DEFAULT_PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(ApiError::bad_request(format!("`limit` must be from 1 to {MAX_PAGE}")));
    }
    let learner = caller.acting_for(listing.learner)?.unwrap_or_default();
    let (problem, before) = (listing.problem.unwrap_or_default(), listing.before.unwrap_or_default());
    // An empty page would look like the end of the list.
    if !before.is_empty() {
        visible(&app, &caller, &before).await.map_err(|error| match error.status {
            StatusCode::NOT_FOUND => ApiError::bad_request("`before` names no submission; start from the first page"),
            _ => error,
        })?;
    }
    let class = caller.class().unwrap_or_default();
    let filter = Filter { learner: &learner, problem: &problem, class, before: &before, skip: 0 };
    let mut page = app.store.list(Kind::Graded, &filter, limit + 1).await?;
    let has_more = page.len() > limit as usize;
    page.truncate(limit as usize);
    let next = page.last().filter(|_| has_more).map(|last| last.entry.id.clone());
    let (mut submissions, restrictions) =
        (Vec::from_iter(page.into_iter().map(Attempt::from)), caller.restrictions(&app).await?);
    for attempt in submissions.iter_mut().filter(|attempt| restrictions.withholds(&attempt.problem)) {
        attempt.verdict.take_if(|verdict| !matches!(verdict, Verdict::CompileError | Verdict::GraderError));
        attempt.score = None;
    }
    Ok(Json(SubmissionList { submissions, next }))
}

impl From<Summary> for Attempt {
    fn from(summary: Summary) -> Self {
        let status = Status::from(&summary);
        let Summary { entry, mark, .. } = summary;
        Self {
            language: entry.language_id(),
            id: entry.id,
            problem: entry.problem,
            learner: entry.learner,
            status,
            created_at: entry.created_at,
            verdict: mark.as_ref().map(|mark| mark.verdict),
            score: mark.as_ref().map(|mark| Points(mark.score)),
            max_score: mark.map(|mark| Points(mark.max_score)),
        }
    }
}
