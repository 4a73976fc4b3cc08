//! What takes a parser: the `forbid:` rule, and mutations of a program.

mod constructs;
mod forbid;
mod grammar;
mod imports;
mod mutate;
mod parse;
mod recursion;
mod scopes;
mod subprocess;
#[cfg(all(test, feature = "parsers"))]
mod tests;
#[cfg_attr(not(feature = "parsers"), allow(dead_code))]
mod tree;

pub use constructs::validate_entry;
pub use mutate::{Mutation, mutations};
pub use subprocess::{forbidden, parse_if_asked};
