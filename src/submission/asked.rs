//! The files that a problem asks for: those that `submit:` names, or else those that its driver uses.

use super::candidate::CandidateFile;
use super::names;
use super::parts::{Copies, Parts, available};
use crate::language::Language;
use crate::notebook::script_name;
use crate::problem::Problem;

/// What one student has of them, around one of their files.
pub struct Asked<'r, 'a> {
    /// The folder in which the names start.
    pub root: String,
    /// Each with the name that the problem gives it. The entry is among them, unless it is not asked for.
    pub files: Vec<(String, &'r CandidateFile<'a>)>,
    pub missing: Vec<String>,
}

impl<'r, 'a> Asked<'r, 'a> {
    /// `others` holds one copy of each file that could go with `file`.
    pub fn around(
        file: &'r CandidateFile<'a>,
        others: &[&'r CandidateFile<'a>],
        language: Language,
        problem: &Problem,
    ) -> Self {
        let (all, names) = ([&[file], others].concat(), problem.submit_names(language));
        if names.is_empty() {
            return Self::by_driver(file, &all, language, problem);
        }
        let root = names.iter().find_map(|name| without_ending(&file.plain, name)).unwrap_or(file.folder());
        let mut asked = Self { root: root.to_owned(), files: Vec::new(), missing: Vec::new() };
        for name in names {
            let path = format!("{root}{name}");
            let exact =
                all.iter().find(|it| it.plain == path).or(all.iter().find(|it| it.plain.eq_ignore_ascii_case(&path)));
            // An upload may lose its folders, and an editor may add some.
            let is_alike = |it: &&&CandidateFile| is_named_alike(it, name);
            let is_only = all.iter().filter(is_alike).count() == 1
                && names.iter().filter(|it| names::file_name(it) == names::file_name(name)).count() == 1;
            match exact.or_else(|| all.iter().find(is_alike).filter(|_| is_only)) {
                Some(found) => asked.files.push((name.clone(), found)),
                None => asked.missing.push(name.clone()),
            }
        }
        asked
    }

    /// The driver is put in the nearest folder from which it reaches `file`.
    fn by_driver(
        file: &'r CandidateFile<'a>,
        all: &[&'r CandidateFile<'a>],
        language: Language,
        problem: &Problem,
    ) -> Self {
        let roots = file.folder().rmatch_indices('/').map(|(at, _)| &file.folder()[..=at]).chain([""]);
        let reach = |root| {
            let mut rest = all.to_vec();
            // Of several versions, this file is the one that is meant.
            let rivals = Parts::reach(language, root, true, &[], rest.clone(), problem).competitors;
            let is_rival = |it: &CandidateFile| rivals.iter().any(|rival| rival.plain == it.plain);
            rest.retain(|it| !is_rival(it) || !is_rival(file) || it.plain == file.plain);
            (root, Parts::reach(language, root, true, &[], rest, problem).files)
        };
        let mut reached = roots.filter(|_| problem.main.contains_key(&language)).map(reach);
        let nearest = reached.next().unwrap_or((file.folder(), Vec::new()));
        let has_it = |(_, files): &(&str, Vec<&CandidateFile>)| files.iter().any(|it| it.plain == file.plain);
        let (root, files) = if has_it(&nearest) { nearest } else { reached.find(has_it).unwrap_or(nearest) };
        let name = |file: &CandidateFile| file.plain.strip_prefix(root).unwrap_or(file.name()).to_owned();
        Self { root: root.to_owned(), files: files.into_iter().map(|it| (name(it), it)).collect(), missing: Vec::new() }
    }

    pub fn name_of(&self, file: &CandidateFile) -> Option<&str> {
        self.files.iter().find(|(_, it)| it.plain == file.plain).map(|(name, _)| name.as_str())
    }

    /// Where grading starts if somebody points at `file`: at the entry of these files, if it belongs with them.
    pub fn start_for(
        &self,
        file: &'r CandidateFile<'a>,
        all: &[&'r CandidateFile<'a>],
        problem: &Problem,
        are_several: bool,
    ) -> &'r CandidateFile<'a> {
        let uses =
            |user, part: &CandidateFile| Parts::of(user, all, problem).files.iter().any(|it| it.plain == part.plain);
        let is_linked = || self.files.iter().any(|(_, it)| uses(file, it) || uses(it, file));
        self.entry(problem).filter(|_| are_several || (self.name_of(file).is_none() && is_linked())).unwrap_or(file)
    }

    /// The one in which the program starts, or which stands for the others under a driver.
    fn entry(&self, problem: &Problem) -> Option<&'r CandidateFile<'a>> {
        let files = Vec::from_iter(self.files.iter().map(|(_, file)| *file));
        let is_used = |file: &CandidateFile| {
            files.iter().any(|user| Parts::of(user, &files, problem).files.iter().any(|it| it.plain == file.plain))
        };
        let sources = files.iter().copied().filter(|file| file.is_gradable(problem));
        sources.min_by_key(|file| match problem.interface() {
            _ if !problem.main.is_empty() => (false, false, false),
            Some(_) => (!file.is_entry(problem), is_used(file), false),
            None => (is_used(file), !file.is_entry(problem), !names::has_main_file_name(file.name())),
        })
    }
}

/// Whether `file` is the entry of what the problem asks for, and the student has worked on that.
pub fn is_asked_entry(file: &CandidateFile, all: &[&CandidateFile], problem: &Problem) -> bool {
    let Some(language) = file.program_language(problem).filter(|_| !file.is_supplied(problem)) else { return false };
    let names = problem.submit_names(language);
    let may_be = match names {
        [] => problem.main.contains_key(&language) && all.len() <= crate::language::parts::MAX_FILES_READ,
        _ => names.iter().any(|name| is_named_alike(file, name)),
    };
    may_be && {
        let asked = Asked::around(file, &available(file, all, problem, Copies::Newest), language, problem);
        asked.entry(problem).is_some_and(|entry| entry.plain == file.plain)
            && !asked.files.iter().all(|(_, file)| file.is_untouched(problem))
    }
}

/// A notebook may stand for the script of its name.
fn is_named_alike(file: &CandidateFile, name: &str) -> bool {
    script_name(file.name()).eq_ignore_ascii_case(&script_name(names::file_name(name)))
}

/// The folder before `name`, if the path ends in it in any letter case.
fn without_ending<'p>(path: &'p str, name: &str) -> Option<&'p str> {
    let (folder, ending) = path.split_at_checked(path.len().checked_sub(name.len())?)?;
    (ending.eq_ignore_ascii_case(name) && (folder.is_empty() || folder.ends_with('/'))).then_some(folder)
}
