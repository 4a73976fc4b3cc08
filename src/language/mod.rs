//! Languages: how to find a toolchain, build with it, run the result and read what it says.
//!
//! A `Language` is a handle to a `Spec`, and `registry` lists them all. A built-in language has a
//! folder here. The others are YAML files, which `data` reads.
//!
//! A spec's `Recipe` builds and runs. Its other parts are optional: `call` for functions, `syntax`
//! for parsing, `outline` for programs of several files, `suite` for unit tests, `packages` for third-party
//! libraries, and `hints`, `edits` and `trace` for explaining failures.

mod build_limit;
pub mod call;
pub mod code;
mod data;
pub mod edits;
pub mod hints;
mod host;
pub mod outline;
mod packages;
pub mod parts;
mod program_starter;
mod recipe;
pub mod registry;
mod spec;
pub mod suite;
pub mod syntax;
mod toolchain;
pub mod trace;

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod native;
mod python;
mod rust;

use std::cmp::Ordering;
use std::fmt;

pub use build_limit::{BuildLimit, compiler_was_killed};
pub use native::outline::{HEADER_EXTENSIONS, header_outline, of_ambiguous_file};
pub use packages::{MEMORY_ALLOWANCE as PACKAGE_MEMORY, MissingPackage, Packages};
pub use program_starter::ProgramStyle;
pub use recipe::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use spec::{Allowance, Spec};

use crate::source::SourceTree;

/// Two are equal when their ids are. Built-in languages sort first, in the registry's order.
#[derive(Clone, Copy)]
pub struct Language(&'static Spec);

impl Language {
    pub fn spec(self) -> &'static Spec {
        self.0
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The usual one.
    pub fn extension(self) -> &'static str {
        self.0.extensions[0]
    }

    /// The least that a file of this name must hold to compile.
    pub fn empty_file(self, name: &str) -> String {
        match self {
            _ if !self.has_file(name) && !parts::is_header(name) => String::new(),
            _ if self == Self::JAVA => format!("public class {} {{\n}}\n", crate::source::stem(name)),
            _ if self == Self::GO => "package main\n".to_owned(),
            _ => format!("{} {name}\n", self.0.line_comment),
        }
    }

    pub fn recipe(self) -> &'static dyn Recipe {
        self.0.recipe
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Language {}

impl Ord for Language {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |language: &Self| (language.built_in_position().unwrap_or(usize::MAX), language.id());
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Language {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// For what the grader itself wrote. A request's language goes through `Language::from_id`.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|id| Self::from_stored_id(&id))
    }
}

/// A program that can be built: a submission, or an author's checker, reference or generator.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    pub tree: SourceTree,
    /// The problem's flags for its compiler or interpreter.
    pub flags: Vec<String>,
}
