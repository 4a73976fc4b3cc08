//! Sets aside the files that are surely not the answer, whatever they are called.

use std::collections::{BTreeMap, HashSet};

use super::names;
use super::parts::{Copies, Parts};
use super::reading::{CandidateFile, narrow};
use super::wanted::Wanted;
use crate::problem::Problem;

/// Tracing is cubic at worst, and no exercise has a folder this full.
const MAX_FILES_TRACED: usize = 100;

/// Those of `files` that remain. `all` also holds the files for other problems.
pub fn filter_files<'r, 'a>(
    mut files: Vec<&'r CandidateFile<'a>>,
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
    wanted: &Wanted,
) -> Vec<&'r CandidateFile<'a>> {
    if all.len() == 1 {
        return files;
    }
    narrow(&mut files, |file| !file.is_given(problem));
    narrow(&mut files, |file| !names::is_scaffolding(&file.plain));
    narrow(&mut files, |file| !file.is_untouched(problem));
    let has_current = files.iter().any(|file| file.is_candidate(problem) && !is_shelved(file, problem));
    files.retain(|file| !has_current || !is_shelved(file, problem));

    let for_others: Vec<_> = all.iter().copied().filter(|it| wanted.is_for_another(it.path(), &problem.id)).collect();
    let of_others: HashSet<_> = uses(&for_others, all, problem).into_iter().map(|(_, part)| &part.plain).collect();
    files.retain(|file| wanted.is_named(file.path()) || !of_others.contains(&file.plain) || file.is_entry(problem));

    let mut lesser = HashSet::new();
    for (user, part) in uses(&files, all, problem) {
        if !part.is_entry(problem) {
            lesser.insert(&part.plain);
        } else if problem.signature().is_some() && !user.is_entry(problem) {
            lesser.insert(&user.plain);
        }
    }
    narrow(&mut files, |file| !lesser.contains(&file.plain));

    let entries: Vec<_> = files.iter().copied().filter(|it| it.language().is_some() && it.is_entry(problem)).collect();
    // A script needs no `main`, and a file named after the problem may be an answer with a mistake.
    let is_idle = |file: &CandidateFile| {
        let is_outdone = |entry: &&CandidateFile| {
            (entry.sort, entry.folder()) == (file.sort, file.folder())
                && entry.file.late >= file.file.late
                && !entry.outline().has_unseen_needs
        };
        (problem.signature().is_some() || !is_script(file))
            && entries.iter().any(is_outdone)
            && !file.is_entry(problem)
            && file.text().is_some()
            && !wanted.is_named(file.name())
            && !names::is_usual_for_an_answer(file.name())
            && file.copy == 0
            && names::split_attempt(names::stem(file.name())).is_none()
    };
    narrow(&mut files, |file| !is_idle(file));
    files
}

pub fn is_script(file: &CandidateFile) -> bool {
    file.language().is_some_and(|language| language.spec().is_script)
}

pub fn is_shelved(file: &CandidateFile, problem: &Problem) -> bool {
    names::is_shelved(file.path(), &problem.id)
}

/// Each of `users` with each file that it is built with.
pub fn uses<'r, 'a>(
    users: &[&'r CandidateFile<'a>],
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
) -> Vec<(&'r CandidateFile<'a>, &'r CandidateFile<'a>)> {
    let mut folders: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &file in all.iter().filter(|file| file.language().is_some() || file.sort == names::FileType::Header) {
        folders.entry(file.folder()).or_default().push(file);
    }
    folders.retain(|_, files| files.len() <= MAX_FILES_TRACED);
    let traced = users.iter().filter_map(|&user| Some((user, folders.get(user.folder())?)));
    let parts = traced.map(|(user, near)| (user, Parts::of(user, near, problem, Copies::Newest).files));
    parts.flat_map(|(user, parts)| parts.into_iter().map(move |part| (user, part))).collect()
}
