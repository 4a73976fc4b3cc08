//! A learner's several files, for `forbid:`: as one text, and as modules that may import each other.

use std::collections::HashSet;

use super::scopes::Scopes;
use super::tree::Tree;
use crate::source::{SourceFile, stem};

/// The files, one after the other.
pub struct Joined<'a> {
    pub text: String,
    /// Each file's name, first byte and first line.
    starts: Vec<(&'a str, usize, usize)>,
}

impl<'a> Joined<'a> {
    pub fn new(files: &'a [SourceFile], edit: impl Fn(&str) -> String) -> Self {
        let (mut joined, mut line) = (Self { text: String::new(), starts: Vec::new() }, 1);
        for file in files {
            joined.starts.push((&file.name, joined.text.len(), line));
            // The blank line ends a last line that would go on.
            let text = edit(&file.text) + "\n\n";
            line += text.matches('\n').count();
            joined.text += &text;
        }
        joined
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let ends = self.starts.iter().skip(1).map(|start| start.1).chain([self.text.len()]);
        self.starts.iter().zip(ends).map(|(start, end)| &self.text[start.1..end])
    }

    pub fn first_line(&self, file: usize) -> usize {
        self.starts[file].2
    }

    /// The index of the file that has a line of the whole.
    pub fn file_at(&self, line: usize) -> usize {
        self.starts.partition_point(|start| start.2 <= line).saturating_sub(1)
    }

    pub fn has_module(&self, module: &str) -> bool {
        self.starts.iter().any(|start| is_module(start.0, module))
    }

    pub fn is_in(&self, line: usize, module: &str) -> bool {
        is_module(self.place(line).0, module)
    }

    /// A line of the whole, as a file's name and a line in that.
    pub fn place(&self, line: usize) -> (&'a str, usize) {
        let (name, _, first) = self.starts[self.file_at(line)];
        (name, line + 1 - first)
    }
}

/// What the learner's own modules are called, and what they declare.
#[derive(Default)]
pub struct Modules<'a> {
    pub scopes: &'a [Scopes<'a>],
    names: HashSet<&'a str>,
    declared: HashSet<&'a str>,
}

impl<'a> Modules<'a> {
    pub fn new(files: &'a [SourceFile], trees: &[&'a Tree], scopes: &'a [Scopes<'a>]) -> Self {
        let declared = trees.iter().zip(scopes).flat_map(|(tree, scopes)| {
            tree.nodes().filter(|node| node.is_name() && !scopes.is_use(*node)).map(|node| node.text())
        });
        Self {
            scopes,
            names: files.iter().flat_map(|file| file.name.split(['/', '.'])).collect(),
            declared: declared.collect(),
        }
    }

    /// Whether a path such as `helper.sum` stays within them. An empty `math.py` does not make `math.gcd` the learner's.
    pub fn owns(&self, path: &[&str]) -> bool {
        path.first().is_some_and(|root| self.names.contains(root))
            && path.iter().all(|part| self.names.contains(part) || self.declared.contains(part))
    }
}

/// A package's own file is named after its folder.
fn is_module(path: &str, module: &str) -> bool {
    let is_index = ["__init__", "index", "mod"].contains(&stem(path));
    stem(path) == module || (is_index && path.rsplit('/').nth(1) == Some(module))
}
