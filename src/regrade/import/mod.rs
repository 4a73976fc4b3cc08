//! Reads a downloaded class into students, and chooses the file to grade for each.
//!
//! `layout` assigns each file to a student, using `export_names` and a module for each system, and `warnings` reports
//! where that may be wrong. `attempts` then has `crate::submission` choose among the files of each attempt.

mod attempts;
mod blackboard;
mod brightspace;
mod export_names;
mod gradescope;
mod layout;
mod plain;
#[cfg(test)]
mod properties;
mod service;
mod student;
mod time;
mod warnings;
mod wrapper;

pub use attempts::{advice, by_name, choose};
pub use export_names::is_junk;
#[cfg(test)]
pub use layout::students;
pub use service::Manifest;
#[cfg(feature = "service")]
pub use service::Person;
pub use student::{Layout, Student};
pub use time::Time;

pub use crate::submission::names::{is_number, words};
pub use crate::submission::problem_ids::ProblemIds;
pub use crate::submission::tree::Tree;
pub use crate::submission::{Choice, Pick};

/// With a line on each doubt about whose work a file is.
pub fn read_students<'a>(tree: &'a Tree, problem_ids: &ProblemIds) -> anyhow::Result<(Vec<Student<'a>>, Vec<String>)> {
    Ok(match Manifest::read(tree)? {
        Some((folder, manifest)) => (manifest.students(tree, folder), Vec::new()),
        None => layout::students(tree, problem_ids),
    })
}
