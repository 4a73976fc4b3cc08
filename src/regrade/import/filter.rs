//! Drops the files that are surely not the answer, whatever they are called.

use std::collections::{BTreeMap, HashSet};

use super::candidate::{CandidateFile, prefer};
use super::names;
use super::parts::{Copies, Parts};
use super::problem_ids::ProblemIds;
use crate::problem::Problem;

/// Tracing is cubic at worst, and no exercise has a folder this full.
const MAX_FILES_TRACED: usize = 100;

/// Those of `files` that remain. `all` also holds the files for other problems.
pub fn filter_files<'r, 'a>(
    mut files: Vec<&'r CandidateFile<'a>>,
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
    problem_ids: &ProblemIds,
) -> Vec<&'r CandidateFile<'a>> {
    if all.len() == 1 {
        return files;
    }
    prefer(&mut files, |file| !file.is_supplied(problem));
    prefer(&mut files, |file| !names::is_test_or_build_script(&file.plain));
    prefer(&mut files, |file| !file.is_untouched(problem));
    let has_current = files.iter().any(|file| file.is_candidate(problem) && !is_backup(file, problem));
    files.retain(|file| !has_current || !is_backup(file, problem));

    let for_others: Vec<_> =
        all.iter().copied().filter(|it| problem_ids.is_for_another(it.path(), &problem.id)).collect();
    let of_others: HashSet<_> = uses(&for_others, all, problem).into_iter().map(|(_, part)| &part.plain).collect();
    files
        .retain(|file| problem_ids.is_named(file.path()) || !of_others.contains(&file.plain) || file.is_entry(problem));

    let mut helpers = HashSet::new();
    for (user, part) in uses(&files, all, problem) {
        if !part.is_entry(problem) {
            helpers.insert(&part.plain);
        } else if problem.signature().is_some() && !user.is_entry(problem) {
            helpers.insert(&user.plain);
        }
    }
    prefer(&mut files, |file| !helpers.contains(&file.plain));

    let entries: Vec<_> = files.iter().copied().filter(|it| it.language().is_some() && it.is_entry(problem)).collect();
    // A script needs no `main`, and a file named after the problem may be an answer with a mistake.
    let is_unused = |file: &CandidateFile| {
        let is_outranked = |entry: &&CandidateFile| {
            (entry.file_type, entry.folder()) == (file.file_type, file.folder())
                && entry.file.late >= file.file.late
                && !entry.outline().has_unseen_needs
        };
        (problem.signature().is_some() || !is_script(file))
            && entries.iter().any(is_outranked)
            && !file.is_entry(problem)
            && file.text().is_some()
            && !problem_ids.is_named(file.name())
            && !names::has_main_file_name(file.name())
            && file.copy == 0
            && names::split_attempt(names::stem(file.name())).is_none()
    };
    prefer(&mut files, |file| !is_unused(file));
    files
}

pub fn is_script(file: &CandidateFile) -> bool {
    file.language().is_some_and(|language| language.spec().is_script)
}

pub fn is_backup(file: &CandidateFile, problem: &Problem) -> bool {
    names::is_backup(file.path(), &problem.id)
}

/// Each of `users` with each file that it is built with.
pub fn uses<'r, 'a>(
    users: &[&'r CandidateFile<'a>],
    all: &[&'r CandidateFile<'a>],
    problem: &Problem,
) -> Vec<(&'r CandidateFile<'a>, &'r CandidateFile<'a>)> {
    let mut folders: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &file in all.iter().filter(|file| file.language().is_some() || file.file_type == names::FileType::Header) {
        folders.entry(file.folder()).or_default().push(file);
    }
    folders.retain(|_, files| files.len() <= MAX_FILES_TRACED);
    let traced = users.iter().filter_map(|&user| Some((user, folders.get(user.folder())?)));
    let parts = traced.map(|(user, near)| (user, Parts::of(user, near, problem, Copies::Newest).files));
    parts.flat_map(|(user, parts)| parts.into_iter().map(move |part| (user, part))).collect()
}
