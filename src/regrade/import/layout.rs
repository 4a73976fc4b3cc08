//! Assigns files to students, by the outermost part of a path that an export named. Other files are in the plain layout.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::blackboard::Receipts;
use super::brightspace::{INDEX_FILE, Owners};
use super::export_names::{self, Exported};
use super::gradescope::Metadata;
use super::plain::Plain;
use super::student::{Layout, Owner, ParsedName, Student, SubmittedFile};
use super::{warnings, wrapper};
use crate::list::listed;
use crate::submission::names;
use crate::submission::problem_ids::ProblemIds;
use crate::submission::tree::{Content, Entry, METADATA_FILE, Tree};

const NAMES_LISTED: usize = 5;
/// The layouts that a file name alone identifies. Canvas's pattern is the loosest, so it loses a tie.
const NAMED_LAYOUTS: [Layout; 4] = [Layout::Moodle, Layout::Brightspace, Layout::Blackboard, Layout::Canvas];

/// The students in the order of their labels, and warnings of what may have been misread.
pub fn students<'a>(tree: &'a Tree, problem_ids: &ProblemIds) -> (Vec<Student<'a>>, Vec<String>) {
    let wrappers = wrapper::wrappers(tree, problem_ids);
    let depth = wrappers.len();
    let exports = Exports::read(tree, depth);
    let mut class = Class { depth, students: BTreeMap::new() };
    let (mut unclaimed, mut export_folders) = (Vec::new(), BTreeSet::new());
    for entry in &tree.entries {
        if let Some((index, claim)) = exports.claim(&entry.path) {
            export_folders.extend((0..index).map(|above| ancestor(&entry.path, above)));
            class.add(entry, index, claim);
        } else {
            unclaimed.push(entry);
        }
    }

    let has = |layout| class.students.keys().any(|key| key.0 == layout);
    let records = [(Layout::Brightspace, INDEX_FILE), (Layout::Gradescope, METADATA_FILE)];
    let records: Vec<_> = records.into_iter().filter(|(layout, _)| has(*layout)).map(|(_, name)| name).collect();
    unclaimed.retain(|entry| {
        !records.contains(&names::file_name(&entry.path)) || is_in_student(entry, depth, &export_folders)
    });
    let item = |entry: &'a Entry| {
        let name = entry.path.split('/').nth(depth)?;
        let is_class_file =
            wrapper::is_class_file(entry, depth) || export_folders.contains(ancestor(&entry.path, depth));
        (!is_class_file).then(|| (name, !is_folder(entry) && entry.path.matches('/').count() == depth))
    };
    let items = unclaimed.iter().copied().filter_map(item).collect();
    let plain = Plain::new(wrappers.last().copied().unwrap_or(&tree.name), &items, problem_ids);
    let mut strays = Vec::new();
    for entry in unclaimed {
        match item(entry) {
            Some((name, is_file)) => class.add(entry, depth, plain.claim(name, is_file)),
            None => strays.extend((!is_folder(entry)).then_some(entry.path.as_str())),
        }
    }

    let mut warnings = exports.warnings(&mut class);
    if let Some(folder) = export_folders.iter().find(|it| !items.is_empty() && it.matches('/').count() == depth) {
        warnings.push(format!("{folder} is read as an export, and not as one student like the names beside it"));
    }
    let students = class.into_students(&mut warnings);
    warnings.extend(warnings::warnings(tree, &students, wrappers.last().copied(), problem_ids));
    if !strays.is_empty() {
        warnings.push(format!("not taken for any student's work: {}", listed(&strays, NAMES_LISTED)));
    }
    (students, warnings)
}

/// The students found so far.
struct Class<'a> {
    /// How many folders are around them.
    depth: usize,
    students: BTreeMap<(Layout, String, Option<String>), Student<'a>>,
}

impl<'a> Class<'a> {
    fn student(&mut self, owner: Owner) -> &mut Student<'a> {
        self.students.entry((owner.layout, owner.name.clone(), owner.id.clone())).or_insert_with(|| owner.into())
    }

    /// `claim` is what the path's part at `index` says.
    fn add(
        &mut self,
        entry: &'a Entry,
        index: usize,
        ParsedName { owners, file, late, upload, attempt }: ParsedName<'a>,
    ) {
        let parts: Vec<_> = entry.path.split('/').collect();
        let own = file.filter(|_| !is_folder(entry)).map(|file| {
            let own = [&parts[self.depth.min(index)..index], &[file.as_str()], &parts[index + 1..]].concat();
            own.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/")
        });
        for owner in owners {
            let student = self.student(owner);
            student.items.insert(parts[index]);
            // A group may list a member twice.
            if student.files.last().is_none_or(|last| !std::ptr::eq(last.entry, entry)) {
                student.files.extend(own.clone().map(|own| SubmittedFile { entry, own, late, upload }));
                student.attempts.extend(attempt.map(|attempt| (entry.path.as_str(), attempt)));
            }
        }
    }

    fn into_students(self, warnings: &mut Vec<String>) -> Vec<Student<'a>> {
        let mut labelled = BTreeMap::new();
        for mut student in self.students.into_values() {
            let (name, label) = (student.name.clone(), student.label());
            let mut number = 1;
            while labelled.contains_key(&student.label()) {
                number += 1;
                student.name = format!("{name} #{number}");
            }
            if student.name != name {
                warnings.push(warnings::may_be_one(&[&label, &student.label()]));
            }
            labelled.insert(student.label(), student);
        }
        labelled.into_values().collect()
    }
}

/// What is known of the exports in a tree.
struct Exports<'a> {
    depth: usize,
    /// A name may fit two patterns, as the student chose its end. The one that more names fit is tried first.
    layouts: [Layout; 4],
    /// Folders beside the students that hold several owners' work, and so are no student's own.
    shared_folders: BTreeSet<&'a str>,
    blackboard: Receipts<'a>,
    brightspace: Owners<'a>,
    gradescope: Metadata<'a>,
}

impl<'a> Exports<'a> {
    fn read(tree: &'a Tree, depth: usize) -> Self {
        let mut exported = BTreeSet::new();
        let mut owners: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for entry in &tree.entries {
            let Some(name) = entry.path.split('/').skip(depth).find(|part| export_names::is_exported(part)) else {
                continue;
            };
            exported.insert(name);
            let owner =
                export_names::blackboard(name).map(|it| it.owner).or(export_names::brightspace(name).map(|it| it.id));
            owners.entry(ancestor(&entry.path, depth)).or_default().extend(owner);
        }
        let mut exports = Self {
            depth,
            layouts: NAMED_LAYOUTS,
            shared_folders: owners.into_iter().filter(|(_, owners)| owners.len() > 1).map(|(path, _)| path).collect(),
            blackboard: Receipts::read(tree),
            brightspace: Owners::read(tree),
            gradescope: Metadata::read(tree),
        };
        let mut layouts = NAMED_LAYOUTS;
        layouts.sort_by_cached_key(|&it| Reverse(exported.iter().filter_map(|name| exports.read_as(it, name)).count()));
        exports.layouts = layouts;
        exports
    }

    /// The outermost part of a path that an export named, by its index.
    fn claim(&self, path: &'a str) -> Option<(usize, ParsedName<'a>)> {
        path.split('/').enumerate().find_map(|(index, part)| {
            let may_be_here = |layout: &&Layout| match layout {
                Layout::Moodle => true,
                Layout::Canvas => {
                    index == self.depth
                        && (export_names::is_upload(part)
                            || !path.split('/').skip(index + 1).any(|it| export_names::moodle(it).is_some()))
                }
                _ => index == self.depth || self.shared_folders.contains(ancestor(path, self.depth)),
            };
            let named = self.layouts.iter().filter(may_be_here).find_map(|&layout| self.read_as(layout, part));
            Some((index, named.or_else(|| self.gradescope.claim(ancestor(path, index)))?))
        })
    }

    fn read_as(&self, layout: Layout, part: &'a str) -> Option<ParsedName<'a>> {
        let Exported { name, id, late, upload, file } = match layout {
            Layout::Blackboard => return self.blackboard.claim(part),
            Layout::Brightspace => return self.brightspace.claim(part),
            Layout::Moodle => export_names::moodle(part)?,
            _ => export_names::canvas(part)?,
        };
        let owners = vec![Owner::new(layout, name, id)];
        Some(ParsedName { owners, file: Some(file.to_owned()), late, upload, attempt: None })
    }

    /// Also adds the students whom Gradescope lists, and whose folders are missing.
    fn warnings(self, class: &mut Class<'a>) -> Vec<String> {
        let mut warnings = self.gradescope.warnings;
        let mut warn = |what: &str, names: Vec<&str>| {
            warnings.extend((!names.is_empty()).then(|| format!("{what}: {}", listed(&names, NAMES_LISTED))));
        };
        for assignments in [self.blackboard.titles, self.brightspace.assignments].into_iter().filter(|it| it.len() > 1)
        {
            warn("the attempts at several assignments are read as attempts at one", Vec::from_iter(assignments));
        }
        let is_unnamed =
            |it: &&Student| it.layout == Layout::Gradescope && it.items.iter().any(|item| names::stem(item) == it.name);
        let unnamed = class.students.values().filter(is_unnamed).map(|student| student.name.as_str());
        warn(&format!("no {METADATA_FILE} names the students of"), unnamed.collect());
        let mut missing = Vec::new();
        for owner in self.gradescope.submissions.into_values().flat_map(|(owners, _)| owners) {
            let student = class.student(owner);
            missing.extend(student.items.is_empty().then(|| student.label()));
        }
        warn(
            &format!("in {METADATA_FILE}, but with no files in the export"),
            missing.iter().map(String::as_str).collect(),
        );
        warnings
    }
}

fn is_folder(entry: &Entry) -> bool {
    matches!(entry.content, Content::Folder)
}

/// Whether it is in a folder beside the students that is no export.
fn is_in_student(entry: &Entry, depth: usize, export_folders: &BTreeSet<&str>) -> bool {
    entry.path.matches('/').count() > depth && !export_folders.contains(ancestor(&entry.path, depth))
}

/// A path down to its part at `depth`.
fn ancestor(path: &str, depth: usize) -> &str {
    path.match_indices('/').nth(depth).map_or(path, |(end, _)| &path[..end])
}
