//! YAML as a tree of scalars kept as typed, where every node can say where it stands.

mod forms;
mod parse;
mod read;

pub use forms::{At, Either, Entries, Lazy, Text};
pub use parse::to_text;
use serde::de::DeserializeOwned;

use super::LoadError;

pub const MAX_BYTES: usize = 16 << 20;

#[derive(Debug)]
pub struct Document {
    /// As shown in messages.
    file: String,
    text: String,
    nodes: Vec<Node>,
}

/// Names a node of a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(usize);

#[derive(Debug)]
pub enum Node {
    Scalar { kind: ScalarKind, text: String },
    List(Vec<Place>),
    Map(Vec<(Place, Place)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarKind {
    /// Nothing, `~` or `null`.
    Null,
    /// What YAML takes for a number or a boolean.
    Literal,
    Text,
}

/// An error about a node, which its document turns into a file, line and column.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Mistake {
    pub place: Option<Place>,
    pub error: LoadError,
}

impl Place {
    pub const ROOT: Self = Self(0);

    pub fn blame(self, error: LoadError) -> Mistake {
        Mistake { place: Some(self), error }
    }

    pub fn mistake(self, cause: impl std::fmt::Display) -> Mistake {
        self.blame(LoadError::new(cause))
    }
}

impl Mistake {
    pub fn help(self, help: impl std::fmt::Display) -> Self {
        Self { error: self.error.help(help), ..self }
    }
}

impl From<LoadError> for Mistake {
    fn from(error: LoadError) -> Self {
        Self { place: None, error }
    }
}

impl Document {
    pub fn parse(file: String, text: String) -> Result<Self, LoadError> {
        Ok(Self { nodes: parse::parse(&text, &file)?, file, text })
    }

    pub fn read<T: DeserializeOwned>(&self, place: Place) -> Result<T, Mistake> {
        T::deserialize(read::Reader { document: self, place })
    }

    pub fn report(&self, Mistake { place, error }: Mistake) -> LoadError {
        let Some(place) = place else { return error.at(&self.file) };
        let (line, column) = parse::locate(&self.text, &self.nodes, place);
        parse::mind_odd_spaces(error, &self.text, line).at(format_args!("{}:{line}:{column}", self.file))
    }

    pub fn node(&self, place: Place) -> &Node {
        &self.nodes[place.0]
    }

    /// The value under a key, if the node is a map that has it.
    pub fn get(&self, place: Place, key: &str) -> Option<Place> {
        self.entries(place).into_iter().find(|(other, _)| self.key(*other) == key).map(|(_, value)| value)
    }

    /// The same tree, to be edited and written out again. Comments are lost.
    pub fn to_json(&self, place: Place) -> serde_json::Value {
        match self.node(place) {
            Node::List(items) => items.iter().map(|item| self.to_json(*item)).collect(),
            Node::Map(_) => {
                self.entries(place).iter().map(|(key, value)| (self.key(*key), self.to_json(*value))).collect()
            }
            Node::Scalar { kind: ScalarKind::Text, text } => text.as_str().into(),
            Node::Scalar { kind: ScalarKind::Null, .. } => serde_json::Value::Null,
            Node::Scalar { kind: ScalarKind::Literal, text } => {
                let literal = text.parse::<serde_json::Value>().ok();
                literal.filter(|literal| literal.to_string().eq(text)).unwrap_or_else(|| text.as_str().into())
            }
        }
    }

    fn key(&self, place: Place) -> &str {
        match self.node(place) {
            Node::Scalar { text, .. } => text,
            _ => "",
        }
    }

    /// A map's keys and values, with those that `<<` merges into it.
    fn entries(&self, place: Place) -> Vec<(Place, Place)> {
        let Node::Map(written) = self.node(place) else { return Vec::new() };
        let (merges, mut entries): (Vec<_>, Vec<_>) = written.iter().partition(|(key, _)| self.key(*key) == "<<");
        if let Some((_, merged)) = merges.first() {
            let maps = if let Node::List(maps) = self.node(*merged) { maps } else { std::slice::from_ref(merged) };
            let mut keys: std::collections::HashSet<_> = entries.iter().map(|(key, _)| self.key(*key)).collect();
            entries
                .extend(maps.iter().flat_map(|map| self.entries(*map)).filter(|(key, _)| keys.insert(self.key(*key))));
        }
        entries
    }
}
