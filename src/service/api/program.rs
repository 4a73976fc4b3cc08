//! What a submission and a run both hand in: a source, in a language that the problem and the server take.

use serde::Serialize;
use utoipa::ToSchema;

use crate::grade::{Submission, kind_of, starter};
use crate::language::Language;
use crate::problem::{Problem, shorten};
use crate::sandbox::ByteSize;
use crate::service::access::auth::Caller;
use crate::service::http::error::{ApiError, ApiResult, within};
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
    starter: String,
}

pub fn offers(app: &App, problem: &Problem) -> Vec<Offer> {
    if !kind_of(problem).takes_program() {
        return vec![Offer { id: TEXT, name: "Text", extensions: vec!["txt"], starter: String::new() }];
    }
    let offer = |language: Language| {
        Some(Offer {
            id: language.id(),
            name: language.name(),
            extensions: language.spec().extensions.to_vec(),
            starter: starter(problem, language).ok()?,
        })
    };
    app.workers.languages().into_keys().filter_map(offer).collect()
}

pub fn max_source_size(problem: &Problem) -> ByteSize {
    if kind_of(problem).takes_program() { MAX_SOURCE } else { Submission::MAX_SIZE }
}

pub struct Program<'a> {
    pub problem: &'a str,
    pub language: Option<&'a str>,
    pub source: &'a str,
    pub locale: Option<&'a str>,
}

impl Program<'_> {
    /// Its entry for the store, unless it could never be graded.
    pub fn admit(&self, app: &App, caller: &Caller, kind: store::Kind) -> ApiResult<Entry> {
        let course = app.catalog.current();
        let entry = course.require(self.problem)?;
        caller.may_open(&course, self.problem)?;
        within("`source`", self.source, max_source_size(&entry.problem))?;
        if crate::text::is_binary(self.source.as_bytes()) {
            return Err(ApiError::bad_request("`source` is not text"));
        }
        Ok(Entry {
            id: new_id(),
            kind,
            learner: caller.learner().map(str::to_owned),
            problem: entry.version.id.clone(),
            version: entry.version.hash.clone(),
            language: self.language(app, &entry.problem)?,
            locale: super::locale(self.locale).code().to_owned(),
            callback_url: None,
            created_at: Moment::now(),
        })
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
