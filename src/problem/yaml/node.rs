//! The nodes of a document, and errors that point at one.

use crate::problem::LoadError;

pub const MAX_BYTES: usize = 16 << 20;

/// Names a node of a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub(super) u32);

#[derive(Clone, Copy, Debug)]
pub enum Node<'a> {
    Scalar {
        kind: ScalarKind,
        text: &'a str,
    },
    List(&'a [Place]),
    /// Each key with its value.
    Map(&'a [[Place; 2]]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarKind {
    /// Nothing, `~` or `null`.
    Null,
    /// Not quoted, so it may be a number or a boolean.
    Plain,
    Text,
}

/// An error about a node, which its document turns into a file, line and column.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct YamlError {
    pub place: Option<Place>,
    pub error: LoadError,
}

impl Place {
    pub const ROOT: Self = Self(0);

    pub fn blame(self, error: LoadError) -> YamlError {
        YamlError { place: Some(self), error }
    }

    pub fn error(self, cause: impl std::fmt::Display) -> YamlError {
        self.blame(LoadError::new(cause))
    }
}

impl YamlError {
    pub fn help(self, help: impl std::fmt::Display) -> Self {
        Self { error: self.error.help(help), ..self }
    }
}

impl From<LoadError> for YamlError {
    fn from(error: LoadError) -> Self {
        Self { place: None, error }
    }
}
