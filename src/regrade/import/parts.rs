//! The other files of a student that a program is made of.

use std::collections::BTreeMap;

use super::candidate::{CandidateFile, listed};
use super::names::{self, FileType};
use crate::language::HEADER_EXTENSIONS;
use crate::language::outline::Linking;
use crate::problem::Problem;

/// Which of a file's copies goes with a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Copies {
    Newest,
    NewestOnTime,
    /// The newest that is no newer than this copy of the program.
    SameUpload,
}

pub struct Parts<'r, 'a> {
    pub files: Vec<&'r CandidateFile<'a>>,
    /// Files that define the same thing, of which only one can belong.
    competitors: Vec<&'r CandidateFile<'a>>,
}

impl<'r, 'a> Parts<'r, 'a> {
    /// What `entry` reaches in its own folder, directly or through others.
    pub fn of(entry: &'r CandidateFile<'a>, all: &[&'r CandidateFile<'a>], problem: &Problem, copies: Copies) -> Self {
        let mut rest = beside(entry, all, problem, copies);
        let (mut found, mut competitors) = (vec![entry], Vec::new());
        loop {
            let mut reached: Vec<_> = rest.extract_if(.., |file| imports(&found, file)).collect();
            if reached.is_empty() {
                reached = rest.extract_if(.., |file| !file.outline().starts && supplied(&found, file) > 0).collect();
                let repeats = |&(index, file): &(usize, &&CandidateFile)| {
                    let earlier = [&found[..], &reached[..index]].concat();
                    supplied(&earlier, file) < supplied(&found, file)
                };
                if reached.iter().enumerate().any(|file| repeats(&file)) {
                    competitors.clone_from(&reached);
                }
            }
            if reached.is_empty() {
                return Self { files: found.split_off(1), competitors };
            }
            found.extend(reached);
        }
    }

    /// Why the program would fail here through no fault of the student's.
    pub fn unbuildable_reason(
        &self,
        entry: &CandidateFile,
        all: &[&CandidateFile],
        problem: &Problem,
    ) -> Option<String> {
        let program = [&[entry], &self.files[..]].concat();
        let is_source = |file: &CandidateFile| file.file_type != FileType::Header;
        let is_included = |file: &CandidateFile| is_source(file) && names_import(&program, file.name());
        let is_elsewhere = |file: &&CandidateFile| {
            let below = file.folder().strip_prefix(entry.folder()).and_then(|below| below.split('/').next());
            let is_in_package = entry.modules().is_some_and(|modules| modules.has_package_folders)
                && below.is_some_and(|package| !package.is_empty() && names_import(&program, package));
            file.folder() != entry.folder()
                && is_compatible(entry, file, problem)
                && names::attempt_of(file.folder()) == names::attempt_of(entry.folder())
                && program.iter().all(|part| part.name() != file.name())
                && (is_in_package || imports(&program, file))
        };
        let elsewhere: Vec<_> = all.iter().copied().filter(is_elsewhere).collect();
        let why = if !self.competitors.is_empty() {
            format!("could be built with any of {}", listed(&self.competitors))
        } else if !self.files.is_empty() && !problem.forbid.is_empty() {
            format!("uses {}, and `forbid:` is checked in one file only", listed(&self.files))
        } else if let Some(file) = self.files.iter().find(|file| is_included(file)) {
            format!("includes the source {}, which would be built twice", file.path())
        } else if !elsewhere.is_empty() {
            format!("uses {}, outside its folder", listed(&elsewhere))
        } else {
            return None;
        };
        Some(format!("{} {why}", entry.path()))
    }
}

/// One copy of each file in the entry's folder that could be a part.
fn beside<'r, 'a>(
    entry: &CandidateFile,
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
    copies: Copies,
) -> Vec<&'r CandidateFile<'a>> {
    let is_near = |file: &&CandidateFile| file.folder() == entry.folder() && file.plain != entry.plain;
    let mut near: Vec<_> =
        all.iter().copied().filter(is_near).filter(|file| is_compatible(entry, file, problem)).collect();
    near.sort_by_key(|file| file.age());
    let mut chosen = BTreeMap::new();
    for file in near {
        let fits = match copies {
            Copies::Newest => true,
            Copies::NewestOnTime => !file.file.late,
            Copies::SameUpload => file.copy <= entry.copy && file.file.late <= entry.file.late,
        };
        if fits || !chosen.contains_key(file.name()) {
            chosen.insert(file.name(), file);
        }
    }
    chosen.into_values().collect()
}

fn is_compatible(entry: &CandidateFile, file: &CandidateFile, problem: &Problem) -> bool {
    let is_native = entry.modules().is_some_and(|modules| modules.linking == Linking::Headers);
    let is_alike = match file.language() {
        Some(language) => entry.language() == Some(language) || (is_native && file.is_language_unclear),
        None => is_native && file.file_type == FileType::Header,
    };
    is_alike && !file.is_supplied(problem)
}

/// Whether `program` imports or calls `file`.
pub fn is_used_by(file: &CandidateFile, program: &[&CandidateFile], problem: &Problem) -> bool {
    program.iter().any(|part| is_compatible(part, file, problem))
        && (imports(program, file) || (!file.outline().starts && supplied(program, file) > 0))
}

fn names_import(program: &[&CandidateFile], name: &str) -> bool {
    program.iter().any(|part| part.outline().imports.contains(name))
}

fn imports(program: &[&CandidateFile], file: &CandidateFile) -> bool {
    let name = file.source_name();
    let stem = names::stem(&name);
    match file.modules().map(|modules| modules.linking) {
        None => names_import(program, &name),
        Some(Linking::ClassNames) => is_missing(program, stem),
        // A header brings the source of the same name with it.
        Some(Linking::Headers) => {
            let has_header = HEADER_EXTENSIONS.iter().any(|end| names_import(program, &format!("{stem}.{end}")));
            names_import(program, file.name()) || (has_header && !file.outline().starts)
        }
        Some(Linking::Imports) => names_import(program, stem),
    }
}

/// How many names that the program lacks the file defines.
fn supplied(program: &[&CandidateFile], file: &CandidateFile) -> usize {
    file.outline().offers.iter().filter(|name| is_missing(program, name)).count()
}

fn is_missing(program: &[&CandidateFile], name: &str) -> bool {
    program.iter().any(|part| part.outline().needs.contains(name))
        && !program.iter().any(|part| part.outline().offers.contains(name))
}
