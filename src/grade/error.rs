//! Why a submission gets no ordinary verdict: a fault, a refusal or a failed build.

use std::io;

use super::Compilation;
use crate::language::{Language, MissingPackage};
use crate::locale::Locale;
use crate::message::Message;
use crate::sandbox::{ByteSize, Tier};

/// A fault of ours or of a problem's author. It becomes `grader_error`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

impl Fault {
    pub(super) fn of_checker(error: impl std::fmt::Display) -> Self {
        Self(format!("the checker: {error}"))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

/// Why a submission cannot be graded here at all. It is bad input, not a verdict.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("cannot tell the language of {name}")]
    UnknownLanguage { name: String },
    #[error("this problem does not take {}", language.name())]
    LanguageNotAllowed { language: Language, allowed: Vec<Language> },
    #[error("{why}")]
    Inexpressible { language: Language, why: String },
    #[error("{} is not usable here: {why}", language.name())]
    MissingToolchain { language: Language, why: String },
    #[error("the {} package {} is not installed here; to install it: {}", language.name(), package.name, package.install)]
    MissingPackage { language: Language, package: MissingPackage },
    #[error("{name} is larger than {limit}")]
    TooLarge { name: String, limit: ByteSize },
    #[error("{name} is not a text file")]
    NotText { name: String },
    /// The files make no one program, or one is missing, or they pass a limit.
    #[error("{}", Locale::ENGLISH.translate(what))]
    Files { what: Message, help: Option<Message> },
    #[error("the {} sandbox does not work here: {why}", tier.name())]
    NoIsolation { tier: Tier, why: String },
}

impl Refusal {
    /// `missing` are among the `names` under `submit:`.
    pub fn missing_files(missing: &[&str], names: &[String]) -> Self {
        Self::Files {
            what: Message::new("files-missing").with("names", missing.join(", ")),
            help: Some(Message::new("files-missing-help").with("names", names.join(", "))),
        }
    }

    /// Whether the same submission could be graded on another machine.
    pub fn is_host_fault(&self) -> bool {
        matches!(self, Self::MissingToolchain { .. } | Self::MissingPackage { .. } | Self::NoIsolation { .. })
    }
}

#[derive(Clone, Debug)]
pub enum BuildError {
    Refused(Refusal),
    DoesNotCompile(Compilation),
    Fault(Fault),
}

impl BuildError {
    /// For a program that was expected to build.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Refused(refusal) => Fault(refusal.to_string()),
            Self::DoesNotCompile(build) => Fault(build.message),
            Self::Fault(fault) => fault,
        }
    }
}

impl From<Refusal> for BuildError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for BuildError {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Fault(error.into())
    }
}
