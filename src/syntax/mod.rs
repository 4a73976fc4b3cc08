//! What takes a parser: the `forbid:` rule, and mutations of a program.

mod forbid;
mod grammar;
mod imports;
mod mutate;
mod parse;
mod scopes;
#[cfg(all(test, feature = "parsers"))]
mod tests;
#[cfg_attr(not(feature = "parsers"), allow(dead_code))]
mod tree;

pub use forbid::forbidden;
pub use mutate::{Mutation, mutations};
