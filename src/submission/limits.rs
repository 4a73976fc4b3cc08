//! How many files a submission may have, how large they may be, and what they may be called.

use crate::grade::{Refusal, Submission};
use crate::message::Message;
use crate::problem::shorten;
use crate::source::{MAX_PATH_BYTES, file_name, is_valid_path};

pub const MAX_FILES: usize = 100;

pub fn check_names<'a>(names: impl Iterator<Item = &'a str>) -> Result<(), Refusal> {
    let refuse = |what, help| Err(Refusal::Files { what, help });
    let names: Vec<_> = names.take(MAX_FILES + 1).collect();
    if names.len() > MAX_FILES {
        return refuse(Message::new("files-too-many").with("limit", MAX_FILES), None);
    }
    for (index, name) in names.iter().enumerate() {
        // A compiler reads `-` and `@` as options, and the grader's own files lie beside the learner's.
        if !is_valid_path(name) || name.starts_with(['-', '@']) || file_name(name).starts_with("_grader_") {
            let help = Message::new("files-bad-name-help").with("limit", MAX_PATH_BYTES);
            return refuse(Message::new("files-bad-name").with("name", shorten(name)), Some(help));
        }
        let is_inside = |inner: &str, outer: &str| inner.strip_prefix(outer).is_some_and(|it| it.starts_with('/'));
        if names[..index].iter().any(|other| other == name || is_inside(other, name) || is_inside(name, other)) {
            return refuse(Message::new("files-same-name").with("name", name), None);
        }
    }
    Ok(())
}

/// For all the files together.
pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    let what = || Message::new("files-too-large").with("limit", Submission::MAX_SIZE);
    if bytes > Submission::MAX_SIZE.0 { Err(Refusal::Files { what: what(), help: None }) } else { Ok(()) }
}
