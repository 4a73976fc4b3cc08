//! A learner's code as the API takes it and the store keeps it: one text, or several named files.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::blob::NamedBlob;
use crate::grade::{Refusal, Submission};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::Problem;
use crate::sandbox::ByteSize;
use crate::service::http::error::{ApiError, ApiResult, within};
use crate::source::SourceTree;
use crate::submission::{check_names, from_files};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedFile {
    /// A relative path, with `/` between its parts.
    #[schema(min_length = 1, max_length = 255)]
    pub name: String,
    pub content: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Code {
    /// Of several files, the one in which the program starts.
    pub source: String,
    /// Left out where the code was given as `source`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<NamedFile>,
}

impl Code {
    /// From a request's two fields. Of several files, the first stands as `source` until `find_entry`.
    pub fn new(source: Option<String>, files: Option<Vec<NamedFile>>, limit: ByteSize) -> ApiResult<Self> {
        match (source, files) {
            (Some(source), None) => within("`source`", &source, limit).map(|()| Self { source, files: Vec::new() }),
            (None, Some(files)) => {
                check_files(&files, limit)?;
                Ok(Self { source: files[0].content.clone(), files })
            }
            _ => Err(ApiError::bad_request("send exactly one of `source` and `files`")),
        }
    }

    /// `source` alone, as a program. `name` is the one that a problem asks for.
    pub fn single(&self, name: Option<&String>, language: Option<Language>) -> Submission {
        let usual = || format!("solution.{}", language.map_or("txt", |language| language.extension()));
        let text = crate::text::decode(self.source.as_bytes());
        Submission { language, tree: SourceTree::single(name.cloned().unwrap_or_else(usual), text) }
    }

    /// What is graded of it.
    pub fn submission(&self, problem: &Problem, language: Option<Language>) -> Result<Submission, Refusal> {
        if self.files.is_empty() {
            let submission = self.single(language.and_then(|it| problem.submit_names(it).first()), language);
            return submission.language_for(problem).map(|_| submission);
        }
        let files = self.files.iter().map(|file| NamedBlob::new(&file.name, file.content.as_str()));
        from_files(problem, &Vec::from_iter(files), language)
    }

    /// Sets `source` to the file in which the program starts. It reads every file, so it blocks.
    pub fn find_entry(&mut self, problem: &Problem, language: Option<Language>) -> Result<(), Refusal> {
        let entry = self.submission(problem, language)?.tree.entry;
        if self.files.len() > 1 {
            self.source = entry.text;
        }
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let unnamed = self.files.is_empty().then_some(self.source.as_str());
        unnamed.into_iter().chain(self.files.iter().map(|file| file.content.as_str()))
    }
}

fn check_files(files: &[NamedFile], limit: ByteSize) -> ApiResult<()> {
    if files.is_empty() {
        return Err(ApiError::bad_request("`files` is empty"));
    }
    if files.iter().map(|file| file.content.len() as u64).sum::<u64>() > limit.0 {
        return Err(ApiError::too_large("the content of `files`", limit));
    }
    check_names(files.iter().map(|file| file.name.as_str()))
        .map_err(|refusal| ApiError::bad_request(format!("`files`: {}", refusal_text(&refusal, Locale::ENGLISH))))
}

pub fn refusal_text(refusal: &Refusal, locale: Locale) -> String {
    match refusal {
        Refusal::Files { what, help } => {
            Vec::from_iter([what].into_iter().chain(help).map(|message| locale.translate(message))).join("; ")
        }
        other => other.to_string(),
    }
}
