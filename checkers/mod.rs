//! Judging code that runs inside the grader.
//!
//! `standard` has the comparers that any problem can use, and `dialogue` applies them with free prompts. `course` has the bundled course's references, checkers and
//! opponents, which a problem names as a `builtin`.

mod builtin;
mod checker;
pub mod course;
pub mod dialogue;
mod standard;

pub use builtin::{Builtin, Opponent};
pub use checker::{Checked, Checker, Judgement};
pub use course::builtins;
#[cfg(feature = "client")]
pub use standard::describe::COMPARISONS;
pub use standard::{Comparer, KattisFlags, only_names_both_values, why_not_a_pattern};
