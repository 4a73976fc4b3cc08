//! A class's submissions as they were downloaded, read into students and their files.
//!
//! `tree` lists the files. `layout` gives each to a student, with a module for each system that exports, and `warnings`
//! warns where that may be wrong. `attempts` and `choice` then find the file to grade.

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
