//! A class's submissions as they were downloaded, read into students and their files.

mod choice;
mod layout;
mod names;
mod tree;

pub use choice::{Choice, Pick, Wanted, choose};
pub use layout::{Student, students};
pub use names::{is_number, words};
pub use tree::Tree;
