//! What a learner hands in, and why it may be turned away ungraded.

use crate::blob::NamedBlob;
use crate::language::{Language, Source, call};
use crate::problem::{Kind, Problem};
use crate::sandbox::{ByteSize, Tier};
use crate::text;

#[derive(Clone, Debug)]
pub struct Submission {
    /// Its file's name, for messages and to tell its language.
    pub name: String,
    /// None means by its name.
    pub language: Option<Language>,
    pub text: String,
    pub companions: Vec<NamedBlob>,
}

impl Submission {
    /// Room for a breaker's largest input, and far more than any program needs.
    pub const LARGEST: ByteSize = ByteSize::mib(4);

    /// Decodes a file as people save it, and refuses one that is too large or not text.
    pub fn new(name: &str, language: Option<Language>, bytes: &[u8]) -> Result<Self, Refusal> {
        let name = name.to_owned();
        if bytes.len() as u64 > Self::LARGEST.0 {
            return Err(Refusal::TooLarge { name, limit: Self::LARGEST });
        }
        if text::is_binary(bytes) {
            return Err(Refusal::NotText { name });
        }
        Ok(Self { name, language, text: text::decode(bytes), companions: Vec::new() })
    }

    /// The language that this problem would take it in. A breaker takes text.
    pub fn language_for(&self, problem: &Problem) -> Result<Option<Language>, Refusal> {
        match problem.kind {
            Kind::Breaker { .. } => Ok(None),
            _ => Ok(Some(self.source_for(problem)?.language)),
        }
    }

    /// As a program for this problem, with its flags and files.
    pub(super) fn source_for(&self, problem: &Problem) -> Result<Source, Refusal> {
        let language = self.language.or_else(|| Language::of_file(&self.name));
        let language = language.ok_or_else(|| Refusal::UnknownLanguage { name: self.name.clone() })?;
        let flags = match &problem.languages {
            None if problem.package.is_some() => crate::problem::kattis::flags(language),
            None => Vec::new(),
            Some(allowed) => allowed
                .get(&language)
                .ok_or_else(|| Refusal::LanguageNotAllowed { language, allowed: allowed.keys().copied().collect() })?
                .clone(),
        };
        if let Some(signature) = problem.signature() {
            call::expressible(language, signature).map_err(|why| Refusal::Inexpressible { language, why })?;
        }
        let own = self.companions.iter().filter(|own| problem.files.iter().all(|given| given.name != own.name));
        let companions = own.chain(&problem.files).cloned().collect();
        Ok(Source { language, name: self.name.clone(), text: self.text.clone(), companions, flags })
    }
}

impl From<&Source> for Submission {
    fn from(source: &Source) -> Self {
        let Source { name, language, text, companions, .. } = source.clone();
        Self { name, language: Some(language), text, companions }
    }
}

/// Why a submission cannot be graded here at all. It is bad input, not a verdict.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("cannot tell the language of {name}")]
    UnknownLanguage { name: String },
    #[error("this problem does not take {}", language.facts().name)]
    LanguageNotAllowed { language: Language, allowed: Vec<Language> },
    #[error("{why}")]
    Inexpressible { language: Language, why: String },
    #[error("{} is not usable here: {why}", language.facts().name)]
    MissingToolchain { language: Language, why: String },
    #[error("{name} is larger than {limit}")]
    TooLarge { name: String, limit: ByteSize },
    #[error("{name} is not a text file")]
    NotText { name: String },
    #[error("the {} sandbox does not work here: {why}", tier.name())]
    NoIsolation { tier: Tier, why: String },
}

impl Refusal {
    /// Whether the same submission could be graded on another machine.
    pub fn is_host_fault(&self) -> bool {
        matches!(self, Self::MissingToolchain { .. } | Self::NoIsolation { .. })
    }
}
