//! A student's file, as a candidate answer to one problem. Its text is read only when a choice needs it.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::names::{self, FileType};
use super::tree::{Content, Entry};
use crate::grade::{kind_of, starter_files};
use crate::language::outline::Outline;
use crate::language::parts::is_header;
use crate::language::{self, Language};
use crate::problem::Problem;
use crate::text::{decode, is_binary};
use crate::{list, notebook};

const NAMES_LISTED: usize = 6;

/// A file that a student handed in.
#[derive(Debug)]
pub struct SubmittedFile<'a> {
    pub entry: &'a Entry,
    /// Its path within the student's work.
    pub own: String,
    pub late: bool,
    pub upload: Option<u64>,
}

pub struct CandidateFile<'a> {
    pub file: &'a SubmittedFile<'a>,
    /// Its path without the suffix that a browser or Canvas gives to a later copy.
    pub plain: String,
    /// The number in that suffix, or 0.
    pub copy: u64,
    pub file_type: FileType,
    /// Whether two languages share its extension, and nothing tells which it is in.
    pub is_language_unclear: bool,
    /// Whether it only lies beside the files that were handed in, so that it can be no more than a part.
    pub is_beside: bool,
    text: OnceCell<Option<String>>,
    outline: OnceCell<Outline>,
}

impl<'a> CandidateFile<'a> {
    pub fn all(files: &'a [SubmittedFile<'a>], problem: &Problem) -> Vec<Self> {
        // Beside `ex-1-1.py`, the number of `ex-1.py` is the student's own.
        let originals: HashSet<_> = files.iter().filter_map(without_suffix).map(|(plain, _)| plain).collect();
        let read = |file: &'a SubmittedFile<'a>| {
            let copy = without_suffix(file).filter(|_| !originals.contains(&file.own));
            let (plain, copy) = copy.unwrap_or_else(|| (file.own.clone(), 0));
            let (file_type, text, outline) = (names::file_type(&plain), OnceCell::new(), OnceCell::new());
            let mut candidate =
                Self { file, plain, copy, file_type, is_language_unclear: false, is_beside: false, text, outline };
            let ambiguous = language::of_ambiguous_file(candidate.name(), || candidate.text(), |it| problem.takes(it));
            match (ambiguous, candidate.file_type) {
                (Some((language, is_unclear)), _) => {
                    (candidate.file_type, candidate.is_language_unclear) = (FileType::Code(language), is_unclear);
                }
                (None, FileType::Code(usual)) => {
                    candidate.file_type = FileType::Code(problem.language_of_file(&candidate.plain).unwrap_or(usual));
                }
                (None, _) => {}
            }
            candidate
        };
        let mut candidates: Vec<_> = files.iter().map(read).collect();
        let extras = Vec::from_iter(candidates.iter().map(|file| file.is_extra(&candidates, problem)));
        for (file, _) in candidates.iter_mut().zip(extras).filter(|(_, is_extra)| *is_extra) {
            file.file_type = FileType::Other;
        }
        candidates
    }

    /// Whether it only comes with other work, as `build.sh` or `plot.r` does, in a language that was not asked for.
    fn is_extra(&self, all: &[Self], problem: &Problem) -> bool {
        let is_asked_for = |language| problem.languages.as_ref().is_some_and(|only| only.contains_key(&language));
        let rank = |file: &Self| file.language().filter(|it| !is_asked_for(*it)).map_or(0, Language::rank);
        let is_named = |file: &Self| {
            names::has_main_file_name(file.name())
                || names::words(names::stem(file.name())) == names::words(&problem.id)
        };
        let Some(language) = self.language().filter(|_| rank(self) > 0) else { return false };
        let is_self_named = is_named(self);
        if !is_self_named && Language::is_helper_script(self.name()) {
            return true;
        }
        all.iter().filter(|other| rank(other) < rank(self)).any(|other| match language.recipe().is_auxiliary() {
            true if is_self_named => other.is_candidate(problem),
            true => other.may_be_work(problem) && (other.file_type != FileType::Text || other.is_gradable(problem)),
            false => other.is_candidate(problem) && (is_named(other) || !is_self_named) && !other.is_untouched(problem),
        })
    }

    pub fn path(&self) -> &'a str {
        &self.file.own
    }

    /// What its writer called it.
    pub fn name(&self) -> &str {
        names::file_name(&self.plain)
    }

    /// Its name with the extension that its language's tools expect.
    pub fn source_name(&self) -> String {
        let stem = names::stem(self.name());
        match self.file_type {
            FileType::Misnamed(_) if Language::of_file(stem).is_some() => stem.to_owned(),
            FileType::Misnamed(language) => format!("{stem}.{}", language.extension()),
            _ => self.name().to_owned(),
        }
    }

    pub fn folder(&self) -> &'a str {
        names::folder(&self.file.own)
    }

    /// Orders the copies of one file, the newest last.
    pub fn age(&self) -> (bool, Option<u64>, u64) {
        (self.file.late, self.file.upload, self.copy)
    }

    pub fn language(&self) -> Option<Language> {
        match self.file_type {
            FileType::Code(language) | FileType::Misnamed(language) => Some(language),
            _ => None,
        }
    }

    /// Also that of a header, where headers are all that a learner writes.
    pub fn program_language(&self, problem: &Problem) -> Option<Language> {
        let mut of_headers = problem.submit.iter().filter(|(_, names)| names.iter().all(|name| is_header(name)));
        self.language().or_else(|| Some(*of_headers.next().filter(|_| self.file_type == FileType::Header)?.0))
    }

    /// None for what is unreadable or binary.
    pub fn text(&self) -> Option<&str> {
        let read = || self.file.entry.bytes().ok().filter(|bytes| !is_binary(bytes));
        self.text.get_or_init(|| notebook::code_of(&self.plain, decode(&read()?)).ok()).as_deref()
    }

    pub fn outline(&self) -> &Outline {
        let text = || self.text().unwrap_or_default();
        self.outline.get_or_init(|| match self.language() {
            Some(language) => Outline::of(text(), language),
            None if self.file_type == FileType::Header => language::header_outline(text()),
            None => Outline::default(),
        })
    }

    /// Whether a policy's name is the end of its path, with or without a copy's suffix.
    pub fn matches_name(&self, name: &str) -> bool {
        let ending = format!("/{}", name.replace('\\', "/").to_lowercase());
        let paths = [&self.file.own, &self.plain, &self.file.entry.path];
        paths.iter().any(|path| format!("/{}", path.to_lowercase()).ends_with(&ending))
    }

    pub fn is_gradable(&self, problem: &Problem) -> bool {
        match (kind_of(problem).takes_program(), self.file_type) {
            (false, file_type) => file_type == FileType::Text && !names::is_document_or_data(&self.plain),
            (_, FileType::Code(language)) => problem.takes(language),
            (_, FileType::Header) => self.program_language(problem).is_some(),
            _ => false,
        }
    }

    pub fn is_supplied(&self, problem: &Problem) -> bool {
        let endings = self.plain.match_indices('/').map(|(at, _)| &self.plain[at + 1..]);
        endings.chain([self.plain.as_str()]).any(|name| problem.supplies(name))
    }

    /// Whether a program may be inside, though we cannot grade it as it is.
    pub fn is_unreadable_work(&self) -> bool {
        let is_unreadable = matches!(self.file.entry.content, Content::Unreadable(_));
        matches!(self.file_type, FileType::Unsupported | FileType::Misnamed(_))
            || (is_unreadable && !matches!(self.file_type, FileType::Text | FileType::Header))
    }

    /// Whether it could be the file to grade.
    pub fn is_candidate(&self, problem: &Problem) -> bool {
        (self.is_gradable(problem) || self.is_unreadable_work() || self.language().is_some())
            && !names::is_hidden_or_generated(self.path())
    }

    /// Whether a person might find the student's work in it, such as in `code.docx`.
    pub fn may_be_work(&self, problem: &Problem) -> bool {
        let is_junk = || {
            names::is_document_or_data(&self.plain)
                || names::is_build_file(&self.plain)
                || names::is_test_or_build_script(&self.plain)
                || self.is_supplied(problem)
                || (self.file_type == FileType::NoExtension && self.text().is_none())
        };
        self.is_candidate(problem) || !is_junk()
    }

    /// Whether it is empty, or a starter to which nothing was added.
    pub fn is_untouched(&self, problem: &Problem) -> bool {
        let comment = self.language().map_or("//", |language| language.spec().line_comment);
        let code_of = |text: &str| -> String {
            text.lines()
                .filter(|line| !line.trim_start().starts_with(comment))
                .flat_map(str::split_whitespace)
                .collect()
        };
        let Some(written) = self.text().map(code_of) else { return false };
        let starters = self.language().into_iter().flat_map(|language| {
            let made = kind_of(problem).starter(problem, language);
            problem.starters.get(&language).cloned().into_iter().chain(made)
        });
        let for_files = self.language().and_then(|language| starter_files(problem, language).ok());
        starters
            .chain(for_files.into_iter().flatten().map(|file| file.text))
            .chain([String::new()])
            .any(|starter| code_of(&starter) == written)
    }

    /// Whether grading could begin here: it defines a function or the class of the problem, or else is a program by itself.
    pub fn is_entry(&self, problem: &Problem) -> bool {
        let Some(interface) = problem.interface() else { return self.outline().starts };
        let plain = |name: &str| names::words(name).concat();
        if interface.is_class() {
            let (class, text) = (plain(&interface.functions[0].name), self.text().unwrap_or_default());
            let words: Vec<_> =
                text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty()).collect();
            let declares = |word| ["class", "struct", "record", "type"].contains(word);
            return words.windows(2).any(|pair| declares(&pair[0]) && plain(pair[1]) == class);
        }
        let is_asked = |name: &String| interface.functions.iter().any(|function| plain(&function.name) == plain(name));
        self.outline().functions.iter().any(is_asked)
    }
}

pub fn listed(files: &[&CandidateFile]) -> String {
    list::listed(&Vec::from_iter(files.iter().map(|file| file.path())), NAMES_LISTED)
}

/// Keeps the files that pass, if any does.
pub fn prefer(files: &mut Vec<&CandidateFile>, passes: impl Fn(&CandidateFile) -> bool) {
    if files.len() > 1 && files.iter().any(|file| passes(file)) {
        files.retain(|file| passes(file));
    }
}

/// Splits `main (1).py`, or Canvas's `main-1.py`, into `main.py` and the number.
fn without_suffix(file: &SubmittedFile) -> Option<(String, u64)> {
    let (name, folder) = (names::file_name(&file.own), names::folder(&file.own));
    let stem = names::stem(name);
    let resubmitted = || {
        let (name, number) = stem.rsplit_once('-').filter(|_| file.upload.is_some() && folder.is_empty())?;
        Some((name, number.parse().ok()?))
    };
    let (original, number) = names::split_copy(stem).or_else(resubmitted)?;
    Some((format!("{folder}{original}{}", &name[stem.len()..]), number))
}
