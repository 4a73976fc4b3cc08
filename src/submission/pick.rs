//! A file that is to be graded, with all that is built with it.

use super::asked::Asked;
use super::candidate::{CandidateFile, SubmittedFile};
use super::limits;
use super::names::{self, FileType};
use super::parts::{Copies, Parts, available};
use super::tree::Content;
use super::unclear::{Remedy, Unclear};
use crate::blob::NamedBlob;
use crate::grade::{Refusal, Submission, kind_of};
use crate::language::{Language, of_ambiguous_file};
use crate::message::Message;
use crate::notebook;
use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Pick<'a> {
    pub file: &'a SubmittedFile<'a>,
    /// The file's name in the program. Its extension tells the engine the language.
    pub name: String,
    /// Each with the name under which the program expects it.
    pub parts: Vec<(String, &'a SubmittedFile<'a>)>,
    /// Whether any of its files is.
    pub late: bool,
    /// The student's other files that could have been the answer.
    pub passed_over: Option<String>,
}

impl<'a> Pick<'a> {
    /// `is_named` says that somebody asks for this very file.
    pub fn new<'r>(
        entry: &'r CandidateFile<'a>,
        all: &[&'r CandidateFile<'a>],
        problem: &Problem,
        copies: Copies,
        is_named: bool,
    ) -> Result<Self, Unclear> {
        check(entry, problem, is_named)?;
        let Some(language) = entry.program_language(problem) else {
            return Ok(Self::of(vec![(entry.source_name(), entry)]));
        };
        let wanted = problem.submit_names(language);
        let around = |entry| {
            let rest = available(entry, all, problem, copies);
            (Asked::around(entry, &rest, language, problem), rest)
        };
        let entry = around(entry).0.start_for(entry, all, problem, wanted.len() > 1);
        let (mut asked, mut rest) = around(entry);
        if wanted.len() > 1 && !asked.missing.is_empty() {
            let what = Message::new("files-missing").with("names", asked.missing.join(", "));
            return Err(Remedy::AddFiles(wanted.join(", ")).of(what));
        }
        let mut files = vec![entry];
        files.extend(rest.extract_if(.., |file| asked.name_of(file).is_some()));
        if asked.name_of(entry).is_none() {
            // It is another version of what is asked for, and takes its place.
            files.truncate(1);
            asked.files.clear();
        }
        let is_driven = problem.main.contains_key(&language);
        let parts = Parts::reach(language, &asked.root, false, &files, rest, problem);
        parts.check(entry)?;
        files.extend(parts.files);

        let mut root = asked.root.as_str();
        while wanted.is_empty() && !is_driven && !files.iter().all(|file| file.folder().starts_with(root)) {
            root = names::folder(root.trim_end_matches('/'));
        }
        let name = |file: &CandidateFile| {
            let folder = file.folder().strip_prefix(root).unwrap_or_default();
            match asked.name_of(file).filter(|_| !wanted.is_empty()) {
                Some(_) if notebook::is_named(file.name()) && wanted.len() == 1 => file.source_name(),
                Some(name) => name.to_owned(),
                None if of_ambiguous_file(file.path(), || None, |_| true).is_some() => {
                    format!("{folder}{}.{}", names::stem(file.name()), language.extension())
                }
                None => format!("{folder}{}", file.source_name()),
            }
        };
        Ok(Self::of(files.into_iter().map(|file| (name(file), file)).collect()))
    }

    /// The first is the entry.
    fn of(mut files: Vec<(String, &CandidateFile<'a>)>) -> Self {
        let late = files.iter().any(|(_, file)| file.file.late);
        let (name, entry) = files.remove(0);
        files.sort_by(|a, b| a.0.cmp(&b.0));
        let parts = files.into_iter().map(|(name, file)| (name, file.file)).collect();
        Self { file: entry.file, name, parts, late, passed_over: None }
    }

    pub fn contains(&self, file: &SubmittedFile) -> bool {
        self.parts.iter().map(|(_, part)| *part).chain([self.file]).any(|part| std::ptr::eq(part, file))
    }

    /// Reads the files. A language of None means by the entry's name.
    pub fn submission(&self, language: Option<Language>) -> Result<Submission, Refusal> {
        let read = |name: &str, file: &SubmittedFile| {
            let bytes = file.entry.bytes().map_err(|error| unreadable(&file.own, &format!("{error:#}")))?;
            // A notebook may have a script's name here.
            let mut submission =
                Submission::new(if notebook::is_named(&file.own) { &file.own } else { name }, language, &bytes)?;
            name.clone_into(&mut submission.tree.entry.name);
            Ok::<_, Refusal>(submission)
        };
        let mut submission = read(&self.name, self.file)?;
        if !self.parts.is_empty() {
            limits::check_names(self.parts.iter().map(|(name, _)| name.as_str()).chain([self.name.as_str()]))?;
        }
        let mut size = submission.tree.entry.text.len() as u64;
        for (name, part) in &self.parts {
            let text = read(name, part)?.tree.entry.text;
            size += text.len() as u64;
            limits::check_size(size)?;
            submission.tree.files.push(NamedBlob::new(name, text));
        }
        Ok(submission)
    }
}

pub fn unreadable(name: &str, why: &str) -> Unclear {
    Message::new("cli-unreadable").with("name", name).with("why", why).into()
}

fn check(file: &CandidateFile, problem: &Problem, is_named: bool) -> Result<(), Unclear> {
    let about = |what: Message| what.with("name", file.path());
    let is_refused = |language: Language| !kind_of(problem).takes_program() || !problem.takes(language);
    Err(match (&file.file.entry.content, file.file_type) {
        (Content::Unreadable(why), _) => unreadable(names::file_name(&file.file.entry.path), why),
        (_, FileType::Code(language) | FileType::Misnamed(language)) if is_refused(language) => {
            about(Message::new("files-wrong-language")).with("language", language.name()).into()
        }
        _ if file.is_language_unclear => about(Message::new("files-c-or-cpp")).into(),
        _ if file.text().is_some_and(|text| text.starts_with("{\\rtf")) => {
            Remedy::SaveAsSource.of(about(Message::new("files-rich-text")))
        }
        (_, FileType::Misnamed(_)) if is_named => return Ok(()),
        (_, FileType::Misnamed(language)) => {
            Remedy::Rename.of(about(Message::new("files-misnamed")).with("language", language.name()))
        }
        _ if file.is_gradable(problem) => return Ok(()),
        (_, FileType::Text | FileType::NoExtension) => {
            Remedy::SaveAsSource.of(about(Message::new("files-no-language")))
        }
        _ => Remedy::SaveAsSource.of(about(Message::new("files-not-source"))),
    })
}
