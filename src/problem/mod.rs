//! Folders, ours and Kattis's, read into one validated `Problem`.

mod case;
mod course;
mod error;
pub mod folder;
mod groups;
mod hints;
pub mod input;
pub mod kattis;
mod lesson;
mod limits;
mod load;
mod localized;
mod model;
mod programs;
pub mod spec;
mod units;
pub mod yaml;

pub use case::{Case, Input};
pub use course::{Course, LESSONS_FOLDER};
pub use error::{LoadError, shorten};
pub use lesson::{Choice, Lesson, QuickCheck};
pub use limits::Limits;
pub use localized::Localized;
pub use model::*;
pub use spec::FORMAT;
