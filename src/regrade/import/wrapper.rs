//! Tells a folder around a class from the folder of one student.

use std::collections::{BTreeMap, BTreeSet};

use super::{brightspace, export_names, gradescope, plain};
use crate::submission::names::{self, FileType};
use crate::submission::problem_ids::ProblemIds;
use crate::submission::tree::{Content, Entry, METADATA_FILE, Tree};

/// Nobody makes this many attempts, so such a number is a submission's id.
const MIN_ID_DIGITS: usize = 3;
/// Words in the name of a folder that holds a class.
const CLASS_WORDS: [&str; 10] =
    ["class", "section", "period", "students", "submissions", "export", "download", "downloads", "week", "assignment"];

/// The folders and zips around the class, the outermost first.
pub fn wrappers<'a>(tree: &'a Tree, problem_ids: &ProblemIds) -> Vec<&'a str> {
    let mut wrappers = Vec::new();
    while let [only] = Vec::from_iter(names_at(tree, wrappers.len()))[..]
        && wrappers.last().copied().and_then(plain::slug).and_then(|slug| plain::login(slug, only)).is_none()
        && (is_surely_wrapped(tree, wrappers.len(), problem_ids)
            || is_likely_wrapped(tree, only, wrappers.len(), problem_ids))
    {
        wrappers.push(only);
    }
    wrappers
}

/// A file beside the students that is about the class.
pub fn is_class_file(entry: &Entry, depth: usize) -> bool {
    let name = names::file_name(&entry.path);
    entry.path.matches('/').count() == depth
        && !matches!(entry.content, Content::Folder)
        && (names::is_document_or_data(name) || names::is_hidden_or_generated(name))
        && !export_names::is_exported(name)
}

/// Whether the names in a folder are those of several students' work.
pub fn is_class(folder: &str, inside: &BTreeSet<&str>, problem_ids: &ProblemIds) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| inside.iter().filter(|name| test(name)).count();
    let is_repository = |name: &str| plain::slug(folder).is_some_and(|slug| plain::login(slug, name).is_some());
    let has_id =
        |name: &str| gradescope::number(name).is_some_and(|id| id.trim_start_matches('0').len() >= MIN_ID_DIGITS);
    // Google Drive numbers files of one name with no space, where most browsers put one.
    let is_drive_copy = |name: &str| {
        matches!(names::file_type(name), FileType::Code(_) | FileType::Zip)
            && names::split_copy(names::stem(name)).is_some_and(|(original, _)| name[original.len()..].starts_with('('))
    };
    // As in `ana_nim-move.py` and `bo_nim-move.py`.
    let mut people_by_problem: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for name in inside.iter().filter(|name| !names::is_test_or_build_script(name)) {
        let person = problem_ids.personal_words(names::stem(name));
        if let Some(problem) = problem_ids.named(name).filter(|_| !person.is_empty()) {
            people_by_problem.entry(problem).or_default().insert(person);
        }
    }
    // Two may be one student's, as in `nim-move-fast.py` and `nim-move-slow.py`.
    let min_people = if is_for_a_class(folder) || problem_ids.is_named(folder) { 2 } else { 3 };
    2 * count(&is_repository) > inside.len()
        || count(&has_id) > 1
        || count(&is_drive_copy) > 1
        || people_by_problem.values().any(|people| people.len() >= min_people && 2 * people.len() > inside.len())
        || !plain::people(&inside.iter().map(|name| names::stem(name)).collect(), problem_ids).is_empty()
}

pub fn is_for_a_class(folder: &str) -> bool {
    names::words(folder).iter().any(|word| CLASS_WORDS.contains(&word.as_str()) || names::is_task_word(word))
}

fn names_at(tree: &Tree, depth: usize) -> BTreeSet<&str> {
    let entries = tree.entries.iter().filter(|entry| !is_class_file(entry, depth));
    entries.filter_map(|entry| entry.path.split('/').nth(depth)).collect()
}

/// Whether the one name at this depth leads, through folders with nothing else, to a known layout.
fn is_surely_wrapped(tree: &Tree, mut depth: usize, problem_ids: &ProblemIds) -> bool {
    let mut names = names_at(tree, depth);
    while let [only] = Vec::from_iter(names)[..] {
        depth += 1;
        names = names_at(tree, depth);
        if export_names::is_upload(only) {
            return false;
        }
        let exported = names.iter().filter(|name| export_names::is_exported(name)).count();
        let others = names.iter().filter(|name| **name != brightspace::INDEX_FILE).count();
        let is_metadata = |entry: &Entry| entry.path.split('/').nth(depth) == Some(METADATA_FILE);
        if 2 * exported > others || tree.entries.iter().any(is_metadata) || is_class(only, &names, problem_ids) {
            return true;
        }
    }
    false
}

/// Packing a folder puts it in the zip, so there the one folder is the class unless it looks like one student's work.
fn is_likely_wrapped(tree: &Tree, only: &str, depth: usize, problem_ids: &ProblemIds) -> bool {
    let inside = names_at(tree, depth + 1);
    let is_own_work =
        |name: &&str| *name == "src" || names::attempt_order(name).is_some() || problem_ids.is_named(name);
    let is_in_zip =
        |entry: &Entry| entry.path.split('/').next().is_some_and(|top| names::file_type(top) == FileType::Zip);
    let is_packed = tree.is_zip || tree.entries.iter().any(is_in_zip);
    let holds_several = inside.len() > 1 || !names_at(tree, depth + 2).is_empty();
    is_packed && holds_several && !export_names::is_exported(only) && !inside.iter().all(is_own_work)
}
