//! A program's files as their writer named them, and places in them.

use std::io;

use serde::{Deserialize, Serialize};

use crate::blob::NamedBlob;
use crate::cache::Key;

pub const MAX_PATH_BYTES: usize = 255;
const MAX_PATH_PARTS: usize = 16;

#[derive(Clone, Debug)]
pub struct SourceTree {
    pub entry: SourceFile,
    /// Placed beside the entry: headers, modules, further sources and data.
    pub files: Vec<NamedBlob>,
    /// Which files are the learner's, in a program that is ready to build. Each file then keeps its name.
    /// Empty where only the entry is, and its name changes nothing of how the program runs.
    pub written: Vec<WrittenFile>,
}

#[derive(Clone, Debug)]
pub struct WrittenFile {
    /// In the tree.
    pub name: String,
    /// What the learner calls it.
    pub own_name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
        Self { entry: SourceFile { name: name.into(), text: text.into() }, files, written: Vec::new() }
    }

    pub fn single(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(name, text, Vec::new())
    }

    /// The same files, with another text in the entry.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { written: self.written.clone(), ..Self::new(&self.entry.name, text, self.files.clone()) }
    }

    /// The same files, with another text in one of them.
    pub fn with_file(&self, name: &str, text: String) -> Self {
        let mut tree = self.clone();
        match tree.files.iter_mut().find(|file| file.name == name) {
            Some(file) => file.content = text.into(),
            None => tree.entry.text = text,
        }
        tree
    }

    pub fn has(&self, name: &str) -> bool {
        self.entry.name == name || self.files.iter().any(|file| file.name == name)
    }

    /// The entry and then the other text files.
    pub fn texts(&self) -> impl Iterator<Item = SourceFile> {
        let read = |file: &NamedBlob| Some(SourceFile { name: file.name.clone(), text: file.content.text().ok()? });
        std::iter::once(self.entry.clone()).chain(self.files.iter().filter_map(read))
    }

    /// The learner's files, under the learner's names for them.
    pub fn written_texts(&self) -> Vec<SourceFile> {
        if self.written.is_empty() {
            return vec![self.entry.clone()];
        }
        let own = self.texts().filter(|file| self.written.iter().any(|it| it.name == file.name));
        own.map(|file| SourceFile { name: self.own_name(&file.name).to_owned(), ..file }).collect()
    }

    /// The names of the learner's files other than the entry.
    pub fn written_parts(&self) -> impl Iterator<Item = &str> {
        self.written.iter().map(|file| file.name.as_str()).filter(|name| *name != self.entry.name)
    }

    /// Whether the entry is the author's.
    pub fn has_driver(&self) -> bool {
        !self.written.is_empty() && self.written.iter().all(|file| file.name != self.entry.name)
    }

    /// What the learner calls one of the files.
    pub fn own_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.written.iter().find(|file| file.name == name).map_or(name, |file| &file.own_name)
    }

    pub fn add_to(&self, key: Key) -> io::Result<Key> {
        let key = key.with(&self.entry.text).with_files(&self.files)?;
        Ok(if self.written.is_empty() { key } else { key.with(&self.entry.name).with_value(&self.written) })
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

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder with its last `/`, or nothing.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

pub fn split_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).unwrap_or((name, ""))
}

pub fn stem(path: &str) -> &str {
    split_extension(file_name(path)).0
}

/// Whether a path can be a file's inside a work directory, on any system.
pub fn is_valid_path(path: &str) -> bool {
    let is_valid_part = |part: &str| {
        !matches!(part, "" | "." | "..") && !part.contains(|it: char| it.is_control() || matches!(it, '\\' | ':'))
    };
    path.len() <= MAX_PATH_BYTES && path.split('/').count() <= MAX_PATH_PARTS && path.split('/').all(is_valid_part)
}

/// Where a message names a place in a file, as in `name:3`. A longer name that ends in this one does not count.
pub fn find_name(message: &str, name: &str) -> Option<usize> {
    let is_whole = |&at: &usize| {
        !message[..at].ends_with(|last: char| last.is_alphanumeric() || matches!(last, '_' | '-'))
            && message[at + name.len()..].starts_with([':', '"', '(', ' '])
    };
    message.match_indices(name).map(|(at, _)| at).find(is_whole)
}
