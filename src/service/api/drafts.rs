//! A learner's drafts, shared between their devices, and the history of each.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::program;
use crate::language::Language;
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::code::{Code, NamedFile};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, ProblemDetails, Query};
use crate::service::moment::Moment;
use crate::service::monitoring::disk;
use crate::service::store::{Draft, DraftKey, DraftVersion};

#[derive(Serialize, ToSchema)]
pub struct DraftList {
    drafts: Vec<Draft>,
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct KnownDrafts {
    /// Revisions to leave out, such as `python:3,c:1`.
    known: Option<String>,
}

/// A learner's drafts for a problem, newest first
#[utoipa::path(get, path = "/v1/learners/{learner}/drafts/{problem}", tag = "Learners",
    params(("learner" = String, Path), ("problem" = String, Path, example = "mex"), KnownDrafts),
    responses((status = 200, description = "One for each language begun", body = DraftList)))]
pub async fn list_drafts(
    State(app): State<App>,
    caller: Caller,
    Path((learner, problem)): Path<(String, String)>,
    Query(KnownDrafts { known }): Query<KnownDrafts>,
) -> ApiResult<Json<DraftList>> {
    let (mut drafts, known) = (app.store.drafts(&caller.owner(&learner)?, &problem).await?, known.unwrap_or_default());
    drafts.retain(|draft| !known.split(',').any(|it| it == format!("{}:{}", draft.language, draft.revision)));
    Ok(Json(DraftList { drafts }))
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Path)]
pub struct DraftPath {
    learner: String,
    #[param(example = "mex")]
    problem: String,
    #[param(example = json!(Language::default().id()))]
    language: String,
}

impl DraftPath {
    fn key(&mut self, caller: &Caller) -> ApiResult<DraftKey<'_>> {
        self.learner = caller.owner(&self.learner)?;
        let language = match Language::from_id(&self.language) {
            Some(language) => language.id(),
            None if self.language == program::TEXT => program::TEXT,
            None => return Err(ApiError::not_found("there is no such language")),
        };
        Ok(DraftKey { learner: &self.learner, problem: &self.problem, language })
    }
}

/// The code of a request, if it can be stored.
async fn admit(
    app: &App,
    caller: &Caller,
    key: DraftKey<'_>,
    source: Option<String>,
    files: Option<Vec<NamedFile>>,
) -> ApiResult<Code> {
    let problem = caller.restrictions(app).await?.require(&app.catalog.current(), key.problem)?.problem.clone();
    let largest = program::max_source_size(&problem);
    let mut code = Code::new(source, files, if key.language == program::TEXT { largest } else { program::MAX_SOURCE })?;
    if disk::is_full(&app.settings.data) {
        return Err(ApiError::unavailable("the server's disk is full"));
    }
    if code.files.len() < 2 {
        return Ok(code);
    }
    let language = Language::from_id(key.language);
    let finding = tokio::task::spawn_blocking(move || {
        // Unfinished code may make no program yet. Its first file then stands as `source`.
        let _ = code.find_entry(&problem, language);
        code
    });
    Ok(finding.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"source": "def mex(values):"})))]
pub struct DraftRequest {
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
    /// The `revision` that was edited, or 0 where there was no draft.
    base_revision: Option<i64>,
    /// When it was typed. Without `base_revision`, the later of two drafts wins.
    edited_at: Option<Moment>,
}

/// Save a draft
#[utoipa::path(put, path = "/v1/learners/{learner}/drafts/{problem}/{language}", tag = "Learners", params(DraftPath),
    request_body = DraftRequest, responses(
        (status = 200, description = "The draft now stored", body = Draft),
        (status = 409, description = "`base_revision` is stale, and nothing was stored", body = ProblemDetails,
            content_type = "application/problem+json"),
    ))]
pub async fn save_draft(
    State(app): State<App>,
    caller: Caller,
    Path(mut path): Path<DraftPath>,
    Json(DraftRequest { source, files, base_revision, edited_at }): Json<DraftRequest>,
) -> ApiResult<Json<Draft>> {
    let key = path.key(&caller)?;
    let code = admit(&app, &caller, key, source, files).await?;
    let mut new = Draft { language: key.language.to_owned(), code, edited_at: Moment::now(), revision: 0 };
    // It goes round again only when another save has succeeded meanwhile.
    loop {
        let old = app.store.draft(key).await?;
        let (revision, last_edit) = old.as_ref().map_or((0, Moment::default()), |old| (old.revision, old.edited_at));
        // A clock that runs ahead would otherwise block saves from every other device.
        let now = Moment::now().max(last_edit);
        let edited_at = edited_at.map_or(now, |at| at.min(now));
        match (base_revision, old) {
            (Some(base), _) if base != revision => {
                let detail = format!("`base_revision` is {base}, but the draft is at revision {revision}");
                return Err(ApiError::new(StatusCode::CONFLICT, "stale_revision", detail));
            }
            (None, Some(later)) if edited_at < last_edit => {
                app.store.add_draft_version(key, &new.code).await?;
                return Ok(Json(later));
            }
            (_, old) => {
                (new.revision, new.edited_at) = (revision + 1, edited_at.max(last_edit));
                if app.store.replace_draft(key, old.as_ref(), &new).await? {
                    return Ok(Json(new));
                }
            }
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct DraftHistory {
    versions: Vec<DraftVersion>,
}

/// The texts that a draft has replaced, newest first
#[utoipa::path(get, path = "/v1/learners/{learner}/drafts/{problem}/{language}/history", tag = "Learners",
    params(DraftPath), responses((status = 200, description = "Those that are still kept", body = DraftHistory)))]
pub async fn show_draft_history(
    State(app): State<App>,
    caller: Caller,
    Path(mut path): Path<DraftPath>,
) -> ApiResult<Json<DraftHistory>> {
    Ok(Json(DraftHistory { versions: app.store.draft_history(path.key(&caller)?).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"source": "def mex(values):"})))]
pub struct DraftVersionRequest {
    source: Option<String>,
    /// In place of `source`.
    files: Option<Vec<NamedFile>>,
}

/// Keep a text in a draft's history, and leave the draft as it is
#[utoipa::path(post, path = "/v1/learners/{learner}/drafts/{problem}/{language}/history", tag = "Learners",
    params(DraftPath), request_body = DraftVersionRequest, responses((status = 204, description = "It is kept")))]
pub async fn add_draft_version(
    State(app): State<App>,
    caller: Caller,
    Path(mut path): Path<DraftPath>,
    Json(DraftVersionRequest { source, files }): Json<DraftVersionRequest>,
) -> ApiResult<StatusCode> {
    let key = path.key(&caller)?;
    app.store.add_draft_version(key, &admit(&app, &caller, key, source, files).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}
