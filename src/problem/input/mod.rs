//! The one description of an input, from which its validator and generator come.
//!
//! `describe` reads an author's `rules`, and `shaping` checks them and builds the `format`. With a format, `text` parses
//! and prints inputs, `check` validates them and `generate` makes them.
//!
//! A parsed input is a `Vec<Value>`, one value per field. A `Shape::Repeat` is a list of rows, and each row a list with
//! one value per field of the block.

mod check;
mod describe;
mod format;
mod formula;
mod generate;
mod numbers;
pub mod random;
mod rules;
mod scalar;
mod shaping;
#[cfg(test)]
mod tests;
mod text;

pub use describe::Description;
pub use format::*;
pub use formula::Formula;
pub use rules::{LineSpec, Rules, Typed};
pub use scalar::scalar;
pub use shaping::WIDE;
