//! What a learner hands in, and the checks that come before grading it.

use super::assemble::assemble;
use super::{Refusal, kind_of};
use crate::language::parts::is_header;
use crate::language::{Language, Source};
use crate::message::Message;
use crate::problem::Problem;
use crate::sandbox::ByteSize;
use crate::source::{SourceFile, SourceTree, stem};
use crate::{notebook, text};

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
        let limit = if notebook::is_named(&name) { notebook::MAX_SIZE } else { Self::MAX_SIZE };
        if bytes.len() as u64 > limit.0 {
            return Err(Refusal::TooLarge { name, limit });
        }
        if text::is_binary(bytes) {
            return Err(Refusal::NotText { name });
        }
        let text = notebook::code_of(&name, text::decode(bytes)).map_err(|why| Refusal::Files {
            what: Message::new("files-bad-notebook").with("name", &name).with("why", why),
            help: None,
        })?;
        if text.len() as u64 > Self::MAX_SIZE.0 && notebook::is_named(&name) {
            return Err(Refusal::TooLarge { name, limit: Self::MAX_SIZE });
        }
        Ok(Self { language, tree: SourceTree::single(name, text) })
    }

    /// The language that this problem would take it in. None where it takes no program.
    pub fn language_for(&self, problem: &Problem) -> Result<Option<Language>, Refusal> {
        kind_of(problem).takes_program().then(|| Ok(self.source_for(problem)?.language)).transpose()
    }

    /// As a program for this problem, with its flags and files.
    pub(super) fn source_for(&self, problem: &Problem) -> Result<Source, Refusal> {
        let name = &self.tree.entry.name;
        let language = self.language.or_else(|| language_of(problem, name));
        let language = language.ok_or_else(|| Refusal::UnknownLanguage { name: name.clone() })?;
        starter(problem, language)?;
        let flags = match &problem.languages {
            None if problem.package.is_some() => crate::problem::kattis::flags(language),
            None => Vec::new(),
            Some(allowed) => allowed[&language].clone(),
        };
        Ok(Source { language, tree: assemble(problem, language, &self.tree)?, flags })
    }
}

/// Under `submit:` the entry may be a header.
fn language_of(problem: &Problem, name: &str) -> Option<Language> {
    let mut with_headers = problem.submit.iter().filter(|(_, names)| names.iter().any(|name| is_header(name)));
    problem.language_of_file(name).or_else(|| Some(*with_headers.next().filter(|_| is_header(name))?.0))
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

/// Each file that a learner begins with: those under `submit:`, or else one that is named after the problem.
pub fn starter_files(problem: &Problem, language: Language) -> Result<Vec<SourceFile>, Refusal> {
    let whole = starter(problem, language)?;
    let own_name = [format!("{}.{}", problem.id, language.extension())];
    let names = problem.submit.get(&language).map_or(&own_name[..], Vec::as_slice);
    let sources = || names.iter().filter(|name| language.has_file(name));
    let first = sources().find(|name| stem(name).eq_ignore_ascii_case("main")).or(sources().next());
    // Our own starter is a whole program, which a driver has no use for.
    let has_whole = problem.starters.contains_key(&language) || !problem.main.contains_key(&language);
    let text = |name: &String| match problem.starter_files.iter().find(|file| file.name == *name) {
        Some(file) => file.text.clone(),
        None if has_whole && Some(name) == first => whole.clone(),
        None => problem.suites().first().map_or_else(|| language.empty_file(name), |it| it.suite.empty_file(name)),
    };
    Ok(names.iter().map(|name| SourceFile { name: name.clone(), text: text(name) }).collect())
}
