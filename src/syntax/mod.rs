//! What takes a parser: the `forbid:` rule, and mutations of a program.

mod forbid;
mod grammar;
mod imports;
mod mutate;
mod parse;
mod scopes;
#[cfg(all(test, feature = "parsers"))]
mod tests;
mod tree;

pub use forbid::forbidden;
pub use mutate::{Mutation, mutations};
