//! A program's files as their writer named them, and places in them.

use std::io;

use serde::{Deserialize, Serialize};

use crate::blob::NamedBlob;
use crate::cache::Key;

#[derive(Clone, Debug)]
pub struct SourceTree {
    pub entry: SourceFile,
    /// Placed beside the entry: headers, modules, further sources and data.
    pub files: Vec<NamedBlob>,
}

/// The file in which a program starts.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Location {
    pub file: String,
    /// Counts from 1.
    pub line: u32,
}

impl SourceTree {
    pub fn new(name: impl Into<String>, text: impl Into<String>, files: Vec<NamedBlob>) -> Self {
        Self { entry: SourceFile { name: name.into(), text: text.into() }, files }
    }

    pub fn single(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(name, text, Vec::new())
    }

    /// The same files, with another text in the entry.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self::new(&self.entry.name, text, self.files.clone())
    }

    /// Leaves out the entry's name, which changes nothing of how the program runs.
    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        key.with(&self.entry.text).with_files(&self.files)
    }
}

impl SourceFile {
    /// Counts from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth((number as usize).wrapping_sub(1))
    }

    pub fn at(&self, line: u32) -> Location {
        Location { file: self.name.clone(), line }
    }
}
