//! Results as people and programs read them. Hidden data is withheld here and nowhere else.

mod account;
mod escape;
mod gradescope;
mod junit;
mod terminal;
mod view;

pub use escape::{escape, escape_line};
pub use gradescope::{gradescope, gradescope_failure};
pub use junit::{junit, junit_failure};
pub use view::*;
