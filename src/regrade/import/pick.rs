//! A file that is to be graded, with all that is built with it.

use super::names::{self, FileType};
use super::parts::{Copies, Parts};
use super::reading::{CandidateFile, listed, narrow};
use super::student::{Attempt, Student, SubmittedFile};
use super::tree::{Content, Tree};
use crate::language::Language;
use crate::problem::Problem;

pub const SAVE_OR_SCORE: &str =
    "save the program as a source file in the student's folder, or give a `score:` in a policy's override";
pub const MEND_OR_SCORE: &str = "mend the student's files, or give a `score:` in a policy's override";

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
    pub fn called(tree: &'a Tree, student: &'a Student, problem: &Problem, name: &str) -> Result<Self, String> {
        let mut all = CandidateFile::all(tree, student, problem);
        all.iter_mut().filter(|file| file.is_called(name)).for_each(|file| assume_language(file, problem));
        // The last attempt that has the file, unless the dates leave that open.
        let attempts: Vec<_> = all.iter().filter(|file| file.is_called(name)).map(|file| file.file.attempt).collect();
        let last = attempts.iter().flatten().copied().max_by_key(Attempt::order);
        let is_last =
            |it: &Attempt| Some(*it) == last || (it.time.is_some() && it.time != last.and_then(|last| last.time));
        let is_known = attempts.iter().flatten().all(is_last);
        let all = Vec::from_iter(all.iter().filter(|file| !is_known || file.file.attempt == last));
        let mut files: Vec<_> = all.iter().copied().filter(|file| file.is_called(name)).collect();
        narrow(&mut files, |file| file.path() == name);
        match files[..] {
            [file] => {
                let is_outdated = all.iter().any(|other| other.plain == file.plain && other.age() > file.age());
                Self::new(file, &all, problem, if is_outdated { Copies::OfItsTime } else { Copies::Newest }, true)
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
        if let Some(obstacle) = parts.obstacle(entry, all, problem) {
            return Err(format!("{obstacle}; {MEND_OR_SCORE}"));
        }
        let name = |file: &CandidateFile| match entry.language().filter(|_| file.path().ends_with(".C")) {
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

    pub(super) fn holds(&self, file: &SubmittedFile) -> bool {
        self.parts.iter().map(|(_, part)| *part).chain([self.file]).any(|part| std::ptr::eq(part, file))
    }
}

/// A text whose name tells no language is in the problem's, if that takes only one.
fn assume_language(file: &mut CandidateFile, problem: &Problem) {
    let allowed = Vec::from_iter(problem.languages.iter().flat_map(|allowed| allowed.keys()));
    if let ([only], FileType::Text | FileType::Bare) = (&allowed[..], file.sort) {
        file.sort = FileType::Misnamed(**only);
    }
}

fn check(file: &CandidateFile, problem: &Problem, is_named: bool) -> Result<(), String> {
    let path = file.path();
    let is_refused = |language: Language| !crate::grade::kind_of(problem).takes_program() || !problem.takes(language);
    Err(match (&file.file.entry.content, file.sort) {
        (Content::Closed(why), _) => format!("cannot read {}: {why}", names::file_name(&file.file.entry.path)),
        (_, FileType::Code(language) | FileType::Misnamed(language)) if is_refused(language) => {
            format!("{path} is {}, which this problem does not take", language.name())
        }
        _ if file.is_language_unclear => format!("{path} could be C or C++; rename it to end in .c or .cpp"),
        _ if file.text().is_some_and(|text| text.starts_with("{\\rtf")) => {
            format!("{path} is saved as rich text; {SAVE_OR_SCORE}")
        }
        (_, FileType::Misnamed(_)) if is_named => return Ok(()),
        (_, FileType::Misnamed(language)) => format!(
            "{path} is not named as a source file; to grade it as {}, name it with `file:` in a policy's override",
            language.name()
        ),
        _ if file.is_taken(problem) => return Ok(()),
        (_, FileType::Text | FileType::Bare) => format!("the name of {path} tells no language; {SAVE_OR_SCORE}"),
        _ => format!("{path} is not a plain source file or a zip; {SAVE_OR_SCORE}"),
    })
}
