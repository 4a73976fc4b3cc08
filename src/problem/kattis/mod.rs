//! Kattis problem packages, in the legacy and 2025-09 formats. `docs/kattis.md` says what is supported.

mod data;
mod expectations;
mod folder;
mod glob;
mod languages;
mod legacy;
mod load;
mod metadata;
mod modern;
mod package;
mod programs;
pub mod scoring;
mod statement;
mod submissions;
mod values;

pub use expectations::{Expectation, JurySolution, Outcome, Rule};
pub use languages::flags;
pub(super) use load::{load, recognize};
pub use package::{Guarantees, Package};
