//! A parsed YAML file.

use super::node::{Node, Place, ScalarKind, YamlError};
use super::parse::{self, Position, Tree};
use crate::problem::LoadError;

#[derive(Debug)]
pub struct Document {
    /// As shown in messages.
    file: String,
    pub(super) text: String,
    pub(super) tree: Tree,
}

impl Document {
    pub fn parse(file: String, text: String) -> Result<Self, LoadError> {
        let tree = parse::parse(&text).map_err(|(error, position)| locate(error, &file, &text, position))?;
        Ok(Self { file, text, tree })
    }

    pub fn report(&self, YamlError { place, error }: YamlError) -> LoadError {
        let Some(place) = place else { return error.at(&self.file) };
        locate(error, &self.file, &self.text, self.tree.position(place))
    }

    pub fn node(&self, place: Place) -> Node<'_> {
        self.tree.node(place)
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
            Node::Scalar { kind: ScalarKind::Text, text } => text.into(),
            Node::Scalar { kind: ScalarKind::Null, .. } => serde_json::Value::Null,
            Node::Scalar { kind: ScalarKind::Plain, text } => {
                let literal = text.parse::<serde_json::Value>().ok();
                literal.filter(|literal| literal.to_string().as_str() == text).unwrap_or_else(|| text.into())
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
    pub(super) fn entries(&self, place: Place) -> Vec<(Place, Place)> {
        let Node::Map(written) = self.node(place) else { return Vec::new() };
        let (merges, mut entries): (Vec<_>, Vec<_>) =
            written.iter().map(|&[key, value]| (key, value)).partition(|(key, _)| self.key(*key) == "<<");
        if let Some((_, merged)) = merges.first() {
            let maps = if let Node::List(maps) = self.node(*merged) { maps } else { std::slice::from_ref(merged) };
            let mut keys: std::collections::HashSet<_> = entries.iter().map(|(key, _)| self.key(*key)).collect();
            entries
                .extend(maps.iter().flat_map(|map| self.entries(*map)).filter(|(key, _)| keys.insert(self.key(*key))));
        }
        entries
    }
}

pub fn to_text(document: &serde_json::Value) -> String {
    let text = serde_yaml::to_string(document).expect("all of JSON is YAML");
    // serde_yaml indents after these as after a line break, which in YAML 1.2 they are not.
    if text.contains(['\u{2028}', '\u{2029}']) { format!("{document:#}\n") } else { text }
}

fn locate(mut error: LoadError, file: &str, text: &str, Position { line, column }: Position) -> LoadError {
    // Text pasted from a web page brings spaces that look right and are not white space to YAML.
    let is_odd = |line: &str| line.trim_start_matches(' ').starts_with('\u{a0}') || line.contains(":\u{a0}");
    let mut nearby = text.lines().zip(1..=line).skip(line.saturating_sub(2) as usize);
    if let Some((_, number)) = nearby.find(|(text, _)| is_odd(text)) {
        error = error.help(format_args!("line {number} has a no-break space: type a plain one in its place"));
    }
    error.at(format_args!("{file}:{line}:{column}"))
}
