//! Drops the files that are surely not the answer, whatever they are called.

use std::collections::HashSet;

use super::candidate::{CandidateFile, prefer};
use super::names;
use super::parts::Parts;
use super::problem_ids::ProblemIds;
use crate::language::parts::MAX_FILES_READ;
use crate::problem::Problem;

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
        // A helper may have a `main` left over from trying it out.
        let is_chief = |file: &CandidateFile| {
            ["app", "program"].contains(&names::stem(file.name()).to_lowercase().as_str())
                || names::has_main_file_name(file.name())
                || problem_ids.is_named(file.name())
        };
        let is_above = (is_chief(user) || user.folder().len() < part.folder().len()) && !is_chief(part);
        if !part.is_entry(problem) || (is_above && (problem.interface().is_none() || user.is_entry(problem))) {
            helpers.insert(&part.plain);
        } else if problem.interface().is_some() && !user.is_entry(problem) {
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
        (problem.interface().is_some() || !is_script(file))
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
    let mut code = all.to_vec();
    code.retain(|file| file.language().is_some() || file.file_type == names::FileType::Header);
    // Tracing is cubic at worst, so among many files it keeps to one folder.
    let parts = |user: &'r CandidateFile<'a>| {
        let mut near = code.clone();
        near.retain(|file| code.len() <= MAX_FILES_READ || file.folder() == user.folder());
        if near.len() <= MAX_FILES_READ { Parts::of(user, &near, problem).files } else { Vec::new() }
    };
    users.iter().flat_map(|&user| parts(user).into_iter().map(move |part| (user, part))).collect()
}
