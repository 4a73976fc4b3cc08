//! A file that is to be graded, with all that is built with it.

use super::candidate::{CandidateFile, listed, prefer};
use super::names::{self, FileType};
use super::parts::{Copies, Parts};
use super::student::{Student, SubmittedFile};
use super::time::Attempt;
use super::tree::{Content, Tree};
use crate::language::{AMBIGUOUS_FILE_HELP, Language, of_ambiguous_file};
use crate::problem::Problem;

pub const HELP_SAVE_AS_SOURCE: &str =
    "save the program as a source file in the student's folder, or give a `score:` in a policy's override";
pub const HELP_FIX_FILES: &str = "fix the student's files, or give a `score:` in a policy's override";

#[derive(Clone, Debug)]
pub struct Pick<'a> {
    pub file: &'a SubmittedFile<'a>,
    /// Tells the engine the language.
    pub extension: String,
    /// Each with the name under which the program expects it.
    pub parts: Vec<(String, &'a SubmittedFile<'a>)>,
    /// Whether any of its files is.
    pub late: bool,
    /// The student's other files that could have been the answer.
    pub passed_over: Option<String>,
}

impl<'a> Pick<'a> {
    /// The one file that an override names. It is graded wherever its language is clear.
    pub fn by_name(tree: &'a Tree, student: &'a Student, problem: &Problem, name: &str) -> Result<Self, String> {
        let mut all = CandidateFile::all(tree, student, problem);
        all.iter_mut().filter(|file| file.matches_name(name)).for_each(|file| assume_language(file, problem));
        // The last attempt that has the file, unless the dates leave that open.
        let attempts: Vec<_> =
            all.iter().filter(|file| file.matches_name(name)).map(|file| file.file.attempt).collect();
        let last = attempts.iter().flatten().copied().max_by_key(Attempt::order);
        let is_last =
            |it: &Attempt| Some(*it) == last || (it.time.is_some() && it.time != last.and_then(|last| last.time));
        let is_known = attempts.iter().flatten().all(is_last);
        let all = Vec::from_iter(all.iter().filter(|file| !is_known || file.file.attempt == last));
        let mut files: Vec<_> = all.iter().copied().filter(|file| file.matches_name(name)).collect();
        prefer(&mut files, |file| file.path() == name);
        match files[..] {
            [file] => {
                let is_outdated = all.iter().any(|other| other.plain == file.plain && other.age() > file.age());
                Self::new(file, &all, problem, if is_outdated { Copies::SameUpload } else { Copies::Newest }, true)
            }
            [] => Err(format!("the policy names {name}, and there is no such file")),
            _ => Err(format!("the policy names {name}, which could be {}", listed(&files))),
        }
    }

    /// `is_named` says that the policy asks for this very file.
    pub(super) fn new<'r>(
        entry: &'r CandidateFile<'a>,
        all: &[&'r CandidateFile<'a>],
        problem: &Problem,
        copies: Copies,
        is_named: bool,
    ) -> Result<Self, String> {
        check(entry, problem, is_named)?;
        let parts = Parts::of(entry, all, problem, copies);
        if let Some(unbuildable_reason) = parts.unbuildable_reason(entry, all, problem) {
            return Err(format!("{unbuildable_reason}; {HELP_FIX_FILES}"));
        }
        let is_ambiguous = |file: &CandidateFile| of_ambiguous_file(file.path(), || None, |_| true).is_some();
        let name = |file: &CandidateFile| match entry.language().filter(|_| is_ambiguous(file)) {
            Some(language) => format!("{}.{}", names::stem(file.name()), language.extension()),
            None => file.source_name(),
        };
        Ok(Self {
            file: entry.file,
            extension: names::split_extension(&name(entry)).1.to_lowercase(),
            late: parts.files.iter().chain([&entry]).any(|file| file.file.late),
            parts: parts.files.iter().map(|file| (name(file), file.file)).collect(),
            passed_over: None,
        })
    }

    pub(super) fn contains(&self, file: &SubmittedFile) -> bool {
        self.parts.iter().map(|(_, part)| *part).chain([self.file]).any(|part| std::ptr::eq(part, file))
    }
}

/// A text whose name tells no language is in the problem's, if that takes only one.
fn assume_language(file: &mut CandidateFile, problem: &Problem) {
    let allowed = Vec::from_iter(problem.languages.iter().flat_map(|allowed| allowed.keys()));
    if let ([only], FileType::Text | FileType::NoExtension) = (&allowed[..], file.file_type) {
        file.file_type = FileType::Misnamed(**only);
    }
}

fn check(file: &CandidateFile, problem: &Problem, is_named: bool) -> Result<(), String> {
    let path = file.path();
    let is_refused = |language: Language| !crate::grade::kind_of(problem).takes_program() || !problem.takes(language);
    Err(match (&file.file.entry.content, file.file_type) {
        (Content::Unreadable(why), _) => format!("cannot read {}: {why}", names::file_name(&file.file.entry.path)),
        (_, FileType::Code(language) | FileType::Misnamed(language)) if is_refused(language) => {
            format!("{path} is {}, which this problem does not take", language.name())
        }
        _ if file.is_language_unclear => format!("{path} {AMBIGUOUS_FILE_HELP}"),
        _ if file.text().is_some_and(|text| text.starts_with("{\\rtf")) => {
            format!("{path} is saved as rich text; {HELP_SAVE_AS_SOURCE}")
        }
        (_, FileType::Misnamed(_)) if is_named => return Ok(()),
        (_, FileType::Misnamed(language)) => format!(
            "{path} is not named as a source file; to grade it as {}, name it with `file:` in a policy's override",
            language.name()
        ),
        _ if file.is_gradable(problem) => return Ok(()),
        (_, FileType::Text | FileType::NoExtension) => {
            format!("the name of {path} tells no language; {HELP_SAVE_AS_SOURCE}")
        }
        _ => format!("{path} is not a plain source file or a zip; {HELP_SAVE_AS_SOURCE}"),
    })
}
