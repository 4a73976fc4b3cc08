//! What a learner hands in, and the checks that come before grading it.

use super::{Refusal, kind_of};
use crate::language::{Language, Source};
use crate::problem::Problem;
use crate::sandbox::ByteSize;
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
