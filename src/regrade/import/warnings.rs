//! Signs that a class was not divided into students as its instructor meant.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::student::{Layout, Student, SubmittedFile};
use super::wrapper::{self, is_for_a_class};
use super::{export_names, gradescope};
use crate::language::outline::Outline;
use crate::list::listed;
use crate::submission::names::{self, FileType};
use crate::submission::problem_ids::ProblemIds;
use crate::submission::tree::Tree;
use crate::text::decode;

const NAMES_LISTED: usize = 5;
/// One student's work has no more sources than this, so those of a larger class are not read.
const MAX_FILES_READ: usize = 50;
/// With more students than this, the class is unlikely to be one student's folder.
const MAX_STUDENTS_IN_ONE_FOLDER: usize = 5;

/// A warning for each. `wrapper` is the innermost folder that was taken to be around the class.
pub fn warnings(tree: &Tree, students: &[Student], wrapper: Option<&str>, problem_ids: &ProblemIds) -> Vec<String> {
    let mut warnings = split_students(students, problem_ids);
    let plain: Vec<_> = students.iter().filter(|student| student.layout == Layout::Plain).collect();
    let mut warn = |what: &str, names: Vec<&str>, help: &str| {
        warnings.extend((!names.is_empty()).then(|| format!("{what}: {}; {help}", listed(&names, NAMES_LISTED))));
    };

    warn(
        "only one of several files with the same name is read in",
        tree.with_duplicates.iter().map(String::as_str).collect(),
        "they may be different students', so unpack the zip and give each a name of its own",
    );

    let parts = parts(&Vec::from_iter(plain.iter().flat_map(|it| &it.files).filter(|it| !it.own.contains('/'))));
    let is_part = |file: &SubmittedFile| parts.contains(file.entry.path.as_str());
    let is_a_file = |student: &&&Student| {
        let is_used =
            matches!(&student.files[..], [file] if is_part(file) && student.items.contains(file.own.as_str()));
        is_used || problem_ids.personal_words(&student.name).is_empty()
    };
    let files: Vec<_> = plain.iter().filter(is_a_file).map(|student| student.name.as_str()).collect();
    let is_unexplained = |folder: &str| !is_for_a_class(folder) && !problem_ids.personal_words(folder).is_empty();
    let is_known =
        |it: &Student| it.layout == students[0].layout && (it.layout != Layout::Plain || it.full_name.is_some());
    if let Some(folder) = wrapper.filter(|folder| files.is_empty() && is_unexplained(folder))
        && students.len() <= MAX_STUDENTS_IN_ONE_FOLDER
        && !students.iter().all(is_known)
    {
        let labels: Vec<_> = students.iter().map(Student::label).collect();
        warn(
            &format!("graded as students, but may be the files of one student called {folder}"),
            labels.iter().map(String::as_str).collect(),
            "if so, give a folder that holds that student's folder, unpacked",
        );
    }
    warn(
        "graded as students, but named like one student's files",
        files,
        "if so, give a folder that holds that student's folder; if each is a student's, name it after them",
    );

    for student in students.iter().filter(|student| matches!(student.layout, Layout::Plain | Layout::Canvas)) {
        let merged = merged_items(student, problem_ids).or_else(|| (students.len() == 1).then(|| programs(student))?);
        warn(
            &format!("graded as the one student {}, but may be several", student.label()),
            merged.unwrap_or_default(),
            "if so, give the folder that holds a file or a folder for each student",
        );
    }
    warnings
}

pub fn may_be_one(labels: &[&str]) -> String {
    let labels = listed(labels, NAMES_LISTED);
    format!("graded as different students, but may be one: {labels}; if so, put the files in one folder")
}

/// Students with one id, or with much the same name and no ids that tell them apart.
fn split_students(students: &[Student], problem_ids: &ProblemIds) -> Vec<String> {
    let names: HashSet<_> = students.iter().map(|student| student.name.as_str()).collect();
    let mut by_name: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut by_id: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (index, student) in students.iter().enumerate() {
        // `ana-1` is what GitHub calls a second repository, but `group-1` has no `group` beside it.
        let unnumbered = student.name.rsplit_once(['-', '_', ' ']).filter(|(_, number)| names::is_number(number));
        let name = unnumbered.map(|(name, _)| name).filter(|name| names.contains(name)).unwrap_or(&student.name);
        for name in student.logins.iter().chain(&student.full_name).map(String::as_str).chain([name]) {
            by_name.entry(problem_ids.personal_words(name)).or_default().insert(index);
        }
        if let Some(id) = &student.id {
            by_id.entry((student.layout, id)).or_default().insert(index);
        }
    }
    let is_ambiguous = |group: &BTreeSet<usize>| {
        let layouts: BTreeSet<_> = group.iter().map(|&index| students[index].layout).collect();
        layouts.len() > 1 || group.iter().any(|&index| students[index].id.is_none())
    };
    let same_names = by_name.into_iter().filter(|(words, group)| !words.is_empty() && is_ambiguous(group));
    let groups: BTreeSet<_> = same_names.map(|(_, group)| group).chain(by_id.into_values()).collect();
    let warnings = groups.into_iter().filter(|group| group.len() > 1).map(|group| {
        let labels: Vec<_> = group.into_iter().map(|index| students[index].label()).collect();
        may_be_one(&Vec::from_iter(labels.iter().map(String::as_str)))
    });
    warnings.collect()
}

/// The files or folders of one student that look like several students'.
fn merged_items<'s>(student: &'s Student, problem_ids: &ProblemIds) -> Option<Vec<&'s str>> {
    let sources = sources(student);
    let items = || Vec::from_iter(student.items.iter().copied());
    if student.layout == Layout::Canvas {
        // Canvas numbers a second upload of one name, so these names only look like its own.
        let distinct: HashSet<_> = sources.iter().map(|file| &file.own).collect();
        return (distinct.len() < sources.len()).then(items);
    }
    let has_source = |item: &&&str| sources.iter().any(|file| file.entry.path.split('/').any(|part| part == **item));
    let is_attempt = |item: &&&str| student.full_name.is_none() && item.to_lowercase().contains("attempt");
    if student.items.iter().filter(has_source).filter(|item| !is_attempt(item)).count() > 1 {
        return Some(items());
    }

    // The first depth at which the sources' paths differ.
    let at = |depth| BTreeSet::from_iter(sources.iter().filter_map(|file| file.own.split('/').nth(depth)));
    let (depth, inside) = (0..).map(|depth| (depth, at(depth))).find(|(_, names)| names.len() != 1)?;
    let folder = depth.checked_sub(1).and_then(|above| at(above).pop_first()).unwrap_or(&student.name);
    let is_personal_folder = |name: &&&str| {
        !matches!(names::file_type(name), FileType::Code(_))
            && !problem_ids.personal_words(names::stem(name)).is_empty()
    };
    let is_foreign = |name: &&&str| export_names::is_exported(name) || gradescope::number(name).is_some();
    let is_class = inside.iter().filter(is_personal_folder).count() > 1
        || inside.iter().filter(is_foreign).count() > 1
        || (inside.len() > 1 && is_for_a_class(folder) && !problem_ids.is_named(folder))
        || wrapper::is_class(folder, &inside, problem_ids);
    is_class.then(|| Vec::from_iter(inside))
}

/// A student's sources that no other uses, if there are several.
fn programs<'s>(student: &'s Student) -> Option<Vec<&'s str>> {
    let sources = sources(student);
    let parts = parts(&sources);
    let programs = sources.iter().filter(|file| !parts.contains(file.entry.path.as_str()));
    Some(Vec::from_iter(programs.map(|file| file.own.as_str()))).filter(|programs| programs.len() > 1)
}

/// The paths of those files that another of them imports or calls.
fn parts<'a>(files: &[&SubmittedFile<'a>]) -> HashSet<&'a str> {
    let outline = |file: &SubmittedFile| match names::file_type(&file.own) {
        FileType::Code(language) if files.len() <= MAX_FILES_READ => {
            Outline::of(&decode(&file.entry.bytes().unwrap_or_default()), language)
        }
        _ => Outline::default(),
    };
    let outlines: Vec<_> = files.iter().map(|file| outline(file)).collect();
    let imports: HashSet<_> = outlines.iter().flat_map(|it| &it.imports).map(|name| names::stem(name)).collect();
    let needs: HashSet<_> = outlines.iter().flat_map(|it| it.needs.difference(&it.offers)).collect();
    let used = files.iter().zip(&outlines).filter(|(file, outline)| {
        imports.contains(names::stem(&file.own))
            || (!outline.starts && outline.offers.iter().any(|it| needs.contains(it)))
    });
    used.map(|(file, _)| file.entry.path.as_str()).collect()
}

/// Without a `build.sh` that lies beside the others.
fn sources<'s, 'a>(student: &'s Student<'a>) -> Vec<&'s SubmittedFile<'a>> {
    let rank = |file: &SubmittedFile| match names::file_type(&file.own) {
        FileType::Code(language) if !names::is_test_or_build_script(&file.own) => Some(language.rank()),
        _ => None,
    };
    let lowest = student.files.iter().filter_map(rank).min();
    student.files.iter().filter(|file| lowest.is_some() && rank(file) == lowest).collect()
}
