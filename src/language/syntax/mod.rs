//! The features that need a parser: the `forbid:` rule, mutations of a program, and the reports of a trace.
//!
//! `parse` gives a `tree`, which is read by a language's `grammar`. `forbid` looks for names with
//! `scopes` and `imports`, and for the rest with `constructs` and `recursion`, in a `subprocess`.
//! `modules` lets it see several files as one program. `instrument` adds reports of what is `declared`.

mod constructs;
mod declared;
mod forbid;
mod grammar;
pub(super) mod imports;
mod instrument;
mod modules;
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
pub use forbid::Violation;
pub use grammar::Grammar;
pub use mutate::{Mutation, mutations};
pub use parse::has_syntax_error;
pub use subprocess::{MAX_CPU_SECONDS, MAX_MEMORY, forbidden, instrumented, parse_if_asked};
pub(super) use tree::Node;
