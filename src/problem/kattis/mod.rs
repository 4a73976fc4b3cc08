//! Kattis problem packages, in the legacy and 2025-09 formats. `docs/kattis.md` says what is supported.
//!
//! `load` builds the problem from `metadata`, `statement`, `programs` and the tests in `data`. `legacy` and `modern` read
//! each format's groups into one `scoring` tree. `submissions` reads the jury's solutions with their `expectations`.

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
