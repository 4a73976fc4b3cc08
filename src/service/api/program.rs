//! What a submission and a run both hand in: code, in a language that the problem and the server take.

use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use crate::explain::trace;
use crate::grade::{Submission, kind_of, starter, starter_files};
use crate::language::Language;
use crate::problem::{Problem, shorten};
use crate::sandbox::ByteSize;
use crate::service::access::auth::Caller;
use crate::service::code::{Code, NamedFile, refusal_text};
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;
use crate::service::store::{self, Entry};
use crate::service::{App, new_id};

pub const MAX_SOURCE: ByteSize = ByteSize::kib(256);
/// Stands for the language of a submission that is no program.
pub const TEXT: &str = "text";

/// A language that a problem can be solved in.
#[derive(Serialize, ToSchema)]
pub struct Offer {
    id: &'static str,
    name: &'static str,
    /// Of its files' names, with the usual one first.
    extensions: Vec<&'static str>,
    /// Of several files, that of the one in which the program starts.
    starter: String,
    /// Each file that a learner begins with.
    files: Vec<NamedFile>,
    /// Whether a run can be stepped through.
    pub can_trace: bool,
}

pub fn offers(app: &App, problem: &Problem) -> Vec<Offer> {
    if !kind_of(problem).takes_program() {
        let files = vec![NamedFile { name: format!("{}.txt", problem.id), content: String::new() }];
        return vec![Offer {
            id: TEXT,
            name: "Text",
            extensions: vec!["txt"],
            starter: String::new(),
            files,
            can_trace: false,
        }];
    }
    let offer = |language: Language| {
        let (whole, files) = (starter(problem, language).ok()?, starter_files(problem, language).ok()?);
        let files = Vec::from_iter(files.into_iter().map(|file| NamedFile { name: file.name, content: file.text }));
        let starter = files.iter().find(|file| file.content == whole).or(files.first())?.content.clone();
        let extensions = language.spec().extensions.to_vec();
        let can_trace = trace::refusal(problem, Some(language)).is_none();
        Some(Offer { id: language.id(), name: language.name(), extensions, starter, files, can_trace })
    };
    app.workers.languages().into_keys().filter_map(offer).collect()
}

pub fn max_source_size(problem: &Problem) -> ByteSize {
    if kind_of(problem).takes_program() { MAX_SOURCE } else { Submission::MAX_SIZE }
}

/// For what a learner can mend. `why` is in their locale.
pub fn invalid_input(why: &str) -> ApiError {
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid_input", why)
}

pub struct Program<'a> {
    pub problem: &'a str,
    pub language: Option<&'a str>,
    pub source: Option<&'a str>,
    pub files: Option<&'a [NamedFile]>,
    pub locale: Option<&'a str>,
}

impl Program<'_> {
    /// Its entry and its code for the store, unless it could never be graded.
    pub async fn admit(&self, app: &App, caller: &Caller, kind: store::Kind) -> ApiResult<(Entry, Code)> {
        let course = app.catalog.current();
        let listed = caller.restrictions(app).await?.require(&course, self.problem)?;
        caller.may_open(&course, self.problem)?;
        let (source, files) = (self.source.map(str::to_owned), self.files.map(<[_]>::to_vec));
        let mut code = Code::new(source, files, max_source_size(&listed.problem))?;
        if self.source.is_some_and(|source| crate::text::is_binary(source.as_bytes())) {
            return Err(ApiError::bad_request("`source` is not text"));
        }
        let (language, locale) = (self.language(app, &listed.problem)?, super::locale(self.locale));
        let problem = listed.problem.clone();
        let found = tokio::task::spawn_blocking(move || code.find_entry(&problem, language).map(|()| code)).await?;
        let code = found.map_err(|refusal| invalid_input(&refusal_text(&refusal, locale)))?;
        let entry = Entry {
            id: new_id(),
            kind,
            learner: caller.learner().map(str::to_owned),
            class: None,
            problem: listed.version.id.clone(),
            version: listed.version.hash.clone(),
            language,
            locale: locale.code().to_owned(),
            callback_url: None,
            created_at: Moment::now(),
        };
        Ok((entry, code))
    }

    fn language(&self, app: &App, problem: &Problem) -> ApiResult<Option<Language>> {
        if !kind_of(problem).takes_program() {
            return Ok(None);
        }
        let offered: Vec<&str> = offers(app, problem).iter().map(|offer| offer.id).collect();
        let named = self.language.unwrap_or_default();
        match Language::from_id(named) {
            Some(language) if offered.contains(&language.id()) => Ok(Some(language)),
            _ => Err(ApiError::bad_request(format!(
                "`language` is `{}`, but on this server `{}` takes: {}",
                shorten(named),
                problem.id,
                if offered.is_empty() { "none, as its toolchains are missing".to_owned() } else { offered.join(", ") }
            ))),
        }
    }
}
