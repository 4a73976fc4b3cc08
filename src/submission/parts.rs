//! The other files of a student that a program is made of.

use std::collections::BTreeMap;

use super::candidate::{CandidateFile, listed};
use super::names::{self, FileType};
use super::unclear::{Remedy, Unclear};
use crate::language::Language;
use crate::language::outline::{Linking, Outline};
use crate::language::parts::{Program, TextUnit, Unit, is_header};
use crate::message::Message;
use crate::problem::Problem;
use crate::source::{SourceFile, SourceTree};

/// Which of a file's copies goes with a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Copies {
    Newest,
    NewestOnTime,
    /// The newest that is no newer than this copy of the program.
    SameUpload,
}

#[derive(Default)]
pub struct Parts<'r, 'a> {
    pub files: Vec<&'r CandidateFile<'a>>,
    /// Files that define the same thing, of which only one can belong.
    pub competitors: Vec<&'r CandidateFile<'a>>,
    /// Files that it seems to need, in a folder where its language would not look.
    misplaced: Vec<&'r CandidateFile<'a>>,
}

/// A student's file, as its language sees it.
struct Part<'r, 'a> {
    file: &'r CandidateFile<'a>,
    path: String,
    problem: &'r Problem,
}

impl Unit for Part<'_, '_> {
    fn path(&self) -> &str {
        &self.path
    }

    fn is_source(&self) -> bool {
        self.file.language().is_some()
    }

    fn outline(&self) -> &Outline {
        self.file.outline()
    }

    fn is_program(&self) -> bool {
        self.outline().starts || self.file.is_entry(self.problem)
    }
}

impl<'r, 'a> Part<'r, 'a> {
    fn all(files: &[&'r CandidateFile<'a>], problem: &'r Problem) -> Vec<Self> {
        files
            .iter()
            .map(|&file| Self { file, path: format!("{}{}", file.folder(), file.source_name()), problem })
            .collect()
    }
}

fn units<T: Unit>(all: &[T]) -> Vec<&dyn Unit> {
    all.iter().map(|unit| unit as &dyn Unit).collect()
}

impl<'r, 'a> Parts<'r, 'a> {
    /// What `entry` reaches, directly or through others.
    pub fn of(entry: &'r CandidateFile<'a>, all: &[&'r CandidateFile<'a>], problem: &Problem) -> Self {
        let near = available(entry, all, problem, Copies::Newest);
        entry.language().map_or_else(Self::default, |language| {
            Self::reach(language, entry.folder(), false, &[entry], near, problem)
        })
    }

    /// What `found` reach among `rest`, in a program that starts in `folder`: in the problem's driver, if `is_driven`.
    pub fn reach(
        language: Language,
        folder: &str,
        is_driven: bool,
        found: &[&'r CandidateFile<'a>],
        rest: Vec<&'r CandidateFile<'a>>,
        problem: &Problem,
    ) -> Self {
        if rest.is_empty() {
            return Self::default();
        }
        let authors = problem.main.get(&language).filter(|_| is_driven).map(|driver| {
            let given = problem.files.iter().filter(|file| language.has_file(&file.name) || is_header(&file.name));
            SourceTree { files: driver.files.iter().chain(given).cloned().collect(), ..driver.clone() }
        });
        let authors = authors.iter().flat_map(SourceTree::texts);
        let authors = authors.map(|file| SourceFile { name: format!("{folder}{}", file.name), ..file });
        let authors = Vec::from_iter(authors.map(|file| TextUnit::new(file, language)));

        let (own, others) = (Part::all(found, problem), Part::all(&rest, problem));
        let mut program =
            Program::new(language, [units(&authors), units(&own)].concat(), is_driven).starting_in(folder);
        let reached = program.reach(&units(&others));
        let files = |indexes: &[usize]| Vec::from_iter(indexes.iter().map(|&index| rest[index]));
        let is_misplaced = |&index: &usize| {
            let file = rest[index];
            !file.is_beside
                && file.folder() != folder
                && !reached.used.contains(&index)
                && program.misses(&others[index])
        };
        let misplaced = files(&Vec::from_iter((0..rest.len()).filter(is_misplaced)));
        Self { files: files(&reached.used), competitors: files(&reached.competitors), misplaced }
    }

    /// Whether the program would fail here through no fault of the student's.
    pub fn check(&self, entry: &CandidateFile) -> Result<(), Unclear> {
        let what = match (&self.competitors[..], &self.misplaced[..]) {
            ([], []) => return Ok(()),
            ([], misplaced) => Message::new("files-elsewhere").with("names", listed(misplaced)),
            (competitors, _) => Message::new("files-competing").with("names", listed(competitors)),
        };
        Err(Remedy::FixFiles.of(what.with("name", entry.path())))
    }
}

/// One copy of each other file that could be a part of the program that `entry` is in.
pub fn available<'r, 'a>(
    entry: &CandidateFile,
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
    copies: Copies,
) -> Vec<&'r CandidateFile<'a>> {
    let attempt = names::attempt_of(entry.folder());
    let is_current = |file: &CandidateFile| {
        file.folder() == entry.folder()
            || (names::attempt_of(file.folder()) == attempt
                && names::is_backup(file.folder(), &problem.id) == names::is_backup(entry.folder(), &problem.id))
    };
    let mut near = all.to_vec();
    near.retain(|file| file.plain != entry.plain && is_compatible(entry, file, problem) && is_current(file));
    near.sort_by_key(|file| (!file.is_beside, file.age()));
    let mut chosen = BTreeMap::new();
    for file in near {
        let fits = match copies {
            Copies::Newest => true,
            Copies::NewestOnTime => !file.file.late,
            Copies::SameUpload => file.copy <= entry.copy && file.file.late <= entry.file.late,
        };
        if fits || !chosen.contains_key(&file.plain) {
            chosen.insert(&file.plain, file);
        }
    }
    chosen.into_values().collect()
}

fn is_compatible(entry: &CandidateFile, file: &CandidateFile, problem: &Problem) -> bool {
    let Some(language) = entry.program_language(problem) else { return false };
    let is_native = language.spec().modules.is_some_and(|modules| modules.linking == Linking::Headers);
    let is_asked_for =
        || problem.submit_names(language).iter().any(|name| names::file_name(name).eq_ignore_ascii_case(file.name()));
    let is_alike = match file.language() {
        Some(own) => own == language || language.has_file(file.name()) || (is_native && file.is_language_unclear),
        None if file.file_type == FileType::Header => is_native,
        None => names::is_text_data(file.name()) || is_asked_for(),
    };
    is_alike && !file.is_supplied(problem)
}

/// Whether `program` imports or calls `file`, in whatever folder.
pub fn is_used_by(file: &CandidateFile, program: &[&CandidateFile], problem: &Problem) -> bool {
    let user = program.iter().find(|part| is_compatible(part, file, problem));
    user.and_then(|user| user.language()).is_some_and(|language| {
        let (parts, file) = (Part::all(program, problem), Part::all(&[file], problem));
        let program = Program::new(language, units(&parts), false);
        program.uses(&file[0]) || program.misses(&file[0])
    })
}
