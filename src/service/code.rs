//! A learner's code as the API takes it and the store keeps it: one text, or several named files.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::problem::shorten;
use crate::sandbox::ByteSize;
use crate::service::http::error::{ApiError, ApiResult, within};

pub const MAX_FILES: usize = 50;
const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedFile {
    /// A relative path, with `/` between its parts.
    #[schema(min_length = 1, max_length = 200)]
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
    /// From a request's two fields. Of several files, the first stands as `source`.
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

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let unnamed = self.files.is_empty().then_some(self.source.as_str());
        unnamed.into_iter().chain(self.files.iter().map(|file| file.content.as_str()))
    }
}

fn check_files(files: &[NamedFile], limit: ByteSize) -> ApiResult<()> {
    if !(1..=MAX_FILES).contains(&files.len()) {
        return Err(ApiError::bad_request(format!("`files` must hold 1 to {MAX_FILES} files")));
    }
    if files.iter().map(|file| file.content.len() as u64).sum::<u64>() > limit.0 {
        return Err(ApiError::too_large("the content of `files`", limit));
    }
    let mut names = BTreeSet::new();
    for (index, NamedFile { name, .. }) in files.iter().enumerate() {
        let is_folder = || files.iter().any(|it| it.name.strip_prefix(name).is_some_and(|rest| rest.starts_with('/')));
        let fault = if name.is_empty() || name.len() > MAX_NAME_BYTES {
            &format!("must be 1 to {MAX_NAME_BYTES} bytes long")
        } else if name.contains(|character: char| character.is_control() || character == '\\') {
            "holds a backslash or a control character"
        } else if name.split('/').any(|part| ["", ".", ".."].contains(&part)) {
            "must be a relative path such as `bank/rates.py`, with no `.` or `..` as a part"
        } else if name.starts_with(['-', '@']) {
            "starts with `-` or `@`, which a compiler would read as an option"
        } else if !names.insert(name) {
            "is given twice"
        } else if is_folder() {
            "is also the folder of another file"
        } else {
            continue;
        };
        return Err(ApiError::bad_request(format!("`files[{index}].name`, {:?}, {fault}", shorten(name))));
    }
    Ok(())
}
