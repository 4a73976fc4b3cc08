//! What a learner hands in, and why it may be turned away ungraded.

use super::kind_of;
use crate::language::{Language, Source};
use crate::problem::Problem;
use crate::sandbox::{ByteSize, Tier};
use crate::source::SourceTree;
use crate::text;

#[derive(Clone, Debug)]
pub struct Submission {
    /// None means by the name of its entry.
    pub language: Option<Language>,
    pub tree: SourceTree,
}

impl Submission {
    /// Room for a breaker's largest input, and far more than any program needs.
    pub const MAX_SIZE: ByteSize = ByteSize::mib(4);

    /// Decodes a file as people save it, and refuses one that is too large or not text.
    pub fn new(name: &str, language: Option<Language>, bytes: &[u8]) -> Result<Self, Refusal> {
        let name = name.to_owned();
        if bytes.len() as u64 > Self::MAX_SIZE.0 {
            return Err(Refusal::TooLarge { name, limit: Self::MAX_SIZE });
        }
        if text::is_binary(bytes) {
            return Err(Refusal::NotText { name });
        }
        Ok(Self { language, tree: SourceTree::single(name, text::decode(bytes)) })
    }

    /// The language that this problem would take it in. None where it takes no program.
    pub fn language_for(&self, problem: &Problem) -> Result<Option<Language>, Refusal> {
        kind_of(problem).takes_program().then(|| Ok(self.source_for(problem)?.language)).transpose()
    }

    /// As a program for this problem, with its flags and files.
    pub(super) fn source_for(&self, problem: &Problem) -> Result<Source, Refusal> {
        let SourceTree { entry, files } = &self.tree;
        let language = self.language.or_else(|| problem.language_of_file(&entry.name));
        let language = language.ok_or_else(|| Refusal::UnknownLanguage { name: entry.name.clone() })?;
        starter(problem, language)?;
        let flags = match &problem.languages {
            None if problem.package.is_some() => crate::problem::kattis::flags(language),
            None => Vec::new(),
            Some(allowed) => allowed[&language].clone(),
        };
        let own = files.iter().filter(|own| problem.files.iter().all(|given| given.name != own.name));
        let tree = SourceTree { entry: entry.clone(), files: own.chain(&problem.files).cloned().collect() };
        Ok(Source { language, tree, flags })
    }
}

impl From<&Source> for Submission {
    fn from(source: &Source) -> Self {
        Self { language: Some(source.language), tree: source.tree.clone() }
    }
}

/// The file that a learner begins with: the author's, or else ours.
/// It refuses exactly the languages in which the problem cannot be graded.
pub fn starter(problem: &Problem, language: Language) -> Result<String, Refusal> {
    if let Some(allowed) = problem.languages.as_ref().filter(|_| !problem.takes(language)) {
        return Err(Refusal::LanguageNotAllowed { language, allowed: allowed.keys().copied().collect() });
    }
    let refuse = |why| Refusal::Inexpressible { language, why };
    let ours = kind_of(problem).starter(problem, language).map_err(refuse)?;
    if !problem.forbid.is_empty() && language.spec().grammar.is_none() {
        return Err(refuse(format!("the grader cannot check `forbid:` in {}", language.name())));
    }
    Ok(problem.starters.get(&language).cloned().unwrap_or(ours))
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
