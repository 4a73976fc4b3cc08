//! Pure judging code: the standard comparers, and the course's references, checkers and opponents.

mod builtin;
mod checker;
pub mod course;
mod standard;

pub use builtin::{Builtin, Opponent};
pub use checker::{Checked, Checker, Judgement};
pub use course::builtins;
pub use standard::{Comparer, KattisFlags, only_names_both_values};
