//! The one description of an input, from which its validator and generator come.
//!
//! An input's structure is a `Vec<Value>`, one value per field. A `Shape::Repeat` is a list of
//! rows, and each row a list with one value per field of the block.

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
