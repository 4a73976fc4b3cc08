//! Reads a downloaded class into students, and chooses the file to grade for each.
//!
//! `tree` lists the files. `layout` assigns each to a student, using `export_names` and a module for each system, and
//! `warnings` reports where that may be wrong. `attempts` and `choice` then choose among a student's `candidate` files,
//! after `filter`. The result is a `pick`: one file, and the `parts` that are built with it.

mod attempts;
mod blackboard;
mod brightspace;
mod candidate;
mod choice;
mod export_names;
mod filter;
mod gradescope;
mod layout;
mod names;
mod parts;
mod pick;
mod plain;
mod problem_ids;
#[cfg(test)]
mod properties;
mod student;
mod time;
mod tree;
mod warnings;
mod wrapper;

pub use attempts::choose;
pub use choice::Choice;
pub use layout::students;
pub use names::{is_number, words};
pub use pick::Pick;
pub use problem_ids::ProblemIds;
pub use student::{Layout, Student};
pub use time::Time;
pub use tree::Tree;
