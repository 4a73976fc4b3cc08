//! A class's submissions as they were downloaded, read into students and their files.

mod choice;
mod doubts;
mod layout;
mod names;
mod outline;
mod parts;
mod pick;
mod reading;
mod sifting;
mod tree;
mod wanted;

pub use choice::{Choice, choose};
pub use doubts::doubts;
pub use layout::{Student, students};
pub use names::{is_number, words};
pub use pick::Pick;
pub use tree::Tree;
pub use wanted::Wanted;
