//! Results as people and programs read them. Hidden data is withheld here and nowhere else.

mod escape;
mod terminal;
mod view;

pub use escape::{escape, escape_line};
pub use view::*;
