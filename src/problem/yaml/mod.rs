//! YAML with scalars kept as typed, and a line and column for every node.
//!
//! `parse` builds a `document` of `node`s, `read` deserializes it, and `forms` has wrappers such as `At` for those types.

mod document;
mod forms;
mod node;
mod parse;
mod read;
#[cfg(test)]
mod tests;

pub use document::{Document, to_text};
pub use forms::{At, Either, Entries, Lazy, OneOrMore, Text};
pub use node::{MAX_BYTES, Node, Place, ScalarKind, YamlError};
