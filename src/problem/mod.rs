//! Folders, ours and Kattis's, read into one validated `Problem`.

mod case;
mod course;
mod error;
pub mod folder;
mod groups;
mod hints;
pub mod input;
pub mod kattis;
mod load;
mod model;
mod programs;
pub mod spec;
mod units;
pub mod yaml;

pub use case::{Case, Input};
pub use course::{Course, LESSONS_FOLDER};
pub use error::{LoadError, shorten};
pub use model::*;

/// The version of the files' format that this grader reads and writes.
pub const FORMAT: u32 = 1;

/// Such as `de` or `pt-BR`.
fn is_locale_tag(tag: &str) -> bool {
    let (language, region) = tag.split_once(['-', '_']).unwrap_or((tag, ""));
    language.len() == 2
        && language.chars().all(|c| c.is_ascii_alphabetic())
        && region.chars().all(|c| c.is_ascii_alphanumeric())
}
