//! Loads a folder, in our format, Kattis's or Exercism's, into a validated `Problem`.
//!
//! `model` has the loaded types and `spec` the YAML files as written. `load` turns one into the other, with `groups` for
//! the tests, `suites` for unit tests, `programs` for the sources and `input` for the input's description. `course` finds problems and lessons.
//! `folder` confines paths, and `yaml` gives every error a line and a column. `attachments` has the files that texts
//! link to, which `links` finds.

pub mod attachments;
pub mod calls;
mod case;
mod course;
pub mod dialogue;
mod error;
pub mod exercism;
pub mod folder;
mod groups;
mod hints;
pub mod input;
pub mod kattis;
mod lesson;
mod limits;
mod links;
mod load;
mod localized;
mod model;
mod packages;
mod programs;
pub mod setup;
pub mod spec;
mod submit;
mod suites;
mod units;
pub mod yaml;

pub use case::{Case, Comparison, Exit, Expected, ExpectedFile, Input, Prompts};
pub use course::{Course, LESSONS_FOLDER};
pub use error::{LoadError, shorten};
pub use lesson::{Choice, Lesson, QuickCheck};
pub use limits::Limits;
pub use localized::Localized;
pub use model::*;
pub use setup::{Setup, Uses};
pub use spec::FORMAT;
pub use suites::{GroupSuite, ListedTest};
