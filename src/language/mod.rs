//! Toolchains as data: how to find one, build with it, run the result and call a function.

mod build_limit;
pub mod call;
pub mod code;
mod go;
mod host;
mod java;
mod javascript;
mod native;
mod python;
mod recipe;
mod rust;
mod starter;
mod toolchain;

use std::path::Path;

pub use build_limit::{BuildLimit, compiler_was_killed};
pub use java::outline::Outline as JavaOutline;
pub use native::CPP23_FLAG;
pub use recipe::*;
use serde::{Deserialize, Serialize};
pub use starter::starter;

use crate::blob::NamedBlob;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    C,
    Cpp,
    Rust,
    Java,
    Javascript,
    Go,
}

impl Language {
    pub const ALL: [Self; 7] = [Self::Python, Self::C, Self::Cpp, Self::Rust, Self::Java, Self::Javascript, Self::Go];

    pub fn recipe(self) -> &'static dyn Recipe {
        match self {
            Self::Python => &python::Python,
            Self::C => &native::C,
            Self::Cpp => &native::CPP,
            Self::Rust => &rust::Rust,
            Self::Java => &java::Java,
            Self::Javascript => &javascript::Javascript,
            Self::Go => &go::Go,
        }
    }

    pub fn facts(self) -> &'static Facts {
        self.recipe().facts()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.facts().id.eq_ignore_ascii_case(id))
    }

    /// By the file's extension, in any letter case.
    pub fn of_file(name: impl AsRef<Path>) -> Option<Self> {
        let extension = name.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.facts().extensions.contains(&extension.as_str()))
    }
}

/// A program's text: a submission, or an author's checker, reference or generator.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: Language,
    /// What its writer calls it, for messages.
    pub name: String,
    pub text: String,
    /// Placed beside it: headers, modules, further sources and data.
    pub companions: Vec<NamedBlob>,
    /// The problem's flags for its compiler or interpreter.
    pub flags: Vec<String>,
}
