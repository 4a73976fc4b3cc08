//! YAML as a tree of scalars kept as typed, where every node can say where it stands.

mod document;
mod forms;
mod node;
mod parse;
mod read;
#[cfg(test)]
mod tests;

pub use document::{Document, to_text};
pub use forms::{At, Either, Entries, Lazy, Text};
pub use node::{MAX_BYTES, Node, Place, ScalarKind, YamlError};
