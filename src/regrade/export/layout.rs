//! Whose file is whose.

use std::collections::{BTreeMap, BTreeSet};

use super::names::{self, Exported, Sort};
use super::tree::{Content, Entry, Tree};
use super::wanted::Wanted;

#[derive(Debug)]
pub struct Student<'a> {
    pub name: String,
    /// The export's id: Moodle's for this assignment, or Canvas's for the user.
    pub id: Option<String>,
    pub files: Vec<Handed<'a>>,
}

/// A file that a student handed in.
#[derive(Debug)]
pub struct Handed<'a> {
    pub entry: &'a Entry,
    /// Its path within the student's work.
    pub own: String,
    pub late: bool,
    pub upload: Option<u64>,
}

impl Student<'_> {
    /// Unique in the class.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

/// The students, and the files that are nobody's.
pub fn students<'a>(tree: &'a Tree, wanted: &Wanted) -> (Vec<Student<'a>>, Vec<&'a str>) {
    let mut depth = 0;
    while is_wrapped(tree, depth, wanted) {
        depth += 1;
    }
    let (mut students, mut strays) = (BTreeMap::new(), Vec::new());
    let mut add = |name: &str, id: Option<&str>, file: Option<Handed<'a>>| {
        let student = Student { name: name.trim().to_owned(), id: id.map(str::to_owned), files: Vec::new() };
        students.entry(student.label()).or_insert(student).files.extend(file);
    };
    let around_moodle: BTreeSet<_> = tree.entries.iter().flat_map(|entry| folders_above_moodle(&entry.path)).collect();
    for entry in &tree.entries {
        let parts: Vec<_> = entry.path.split('/').skip(depth).collect();
        let is_folder = matches!(entry.content, Content::Folder);
        let moodle = parts.iter().enumerate().find_map(|(index, part)| Some((index, names::moodle(part)?)));
        let canvas = || Some((0, names::canvas(parts.first()?)?));
        let handed = |own, late, upload| (!is_folder).then_some(Handed { entry, own, late, upload });
        if let Some((index, Exported { name, id, late, upload, file })) = moodle.or_else(canvas) {
            let own: Vec<_> = [&parts[..index], &[file], &parts[index + 1..]].concat();
            let own: Vec<_> = own.into_iter().filter(|part| !part.is_empty()).collect();
            add(name, id, handed(own.join("/"), late, upload));
        } else if parts.is_empty() || is_stray(entry, depth) || around_moodle.contains(ancestor(&entry.path, depth)) {
            strays.extend((!is_folder).then_some(entry.path.as_str()));
        } else {
            let is_file = parts.len() == 1 && !is_folder;
            let (name, attempt) = plain_name(parts[0], is_file);
            let own = parts[usize::from(!is_file)..].join("/");
            add(
                name,
                None,
                handed(attempt.map_or(String::new(), |number| format!("attempt{number}/")) + &own, false, None),
            );
        }
    }
    (students.into_values().collect(), strays)
}

/// The student in `ana.py`, `ana.zip`, `ana/` or `ana-attempt2.py`, and the attempt.
fn plain_name(name: &str, is_file: bool) -> (&str, Option<u64>) {
    let stem = if is_file || names::sort(name) == Sort::Zip { names::stem(name) } else { name };
    let stem = stem.strip_suffix(".tar").unwrap_or(stem);
    // A login such as `ana_v2` may be somebody else, so only the whole word counts here.
    let attempt = names::split_attempt(stem).filter(|_| stem.to_lowercase().contains("attempt"));
    attempt.map_or((stem, None), |(name, number)| (name, Some(number)))
}

fn is_stray(entry: &Entry, depth: usize) -> bool {
    let name = names::file_name(&entry.path);
    entry.path.matches('/').count() == depth
        && !matches!(entry.content, Content::Folder)
        && (names::is_paperwork(name) || names::is_tucked_away(name))
        && names::moodle(name).or(names::canvas(name)).is_none()
}

/// A path down to its part at `depth`.
fn ancestor(path: &str, depth: usize) -> &str {
    path.match_indices('/').nth(depth).map_or(path, |(end, _)| &path[..end])
}

fn folders_above_moodle(path: &str) -> impl Iterator<Item = &str> {
    let depth = path.split('/').position(|part| names::moodle(part).is_some());
    (0..depth.unwrap_or(0)).map(|depth| ancestor(path, depth))
}

fn names_at(tree: &Tree, depth: usize) -> BTreeSet<&str> {
    let entries = tree.entries.iter().filter(|entry| !is_stray(entry, depth));
    entries.filter_map(|entry| entry.path.split('/').nth(depth)).collect()
}

/// Whether all there is at this depth is one folder or zip around the class, rather than a class of one.
fn is_wrapped(tree: &Tree, depth: usize, wanted: &Wanted) -> bool {
    let is_exported = |name: &str| names::moodle(name).or(names::canvas(name)).is_some();
    let [only] = Vec::from_iter(names_at(tree, depth))[..] else { return false };
    let inside = names_at(tree, depth + 1);
    if is_exported(only) || inside.is_empty() {
        return false;
    }
    if 2 * inside.iter().filter(|name| is_exported(name)).count() > inside.len() {
        return true;
    }
    let is_own_work = |name: &&str| *name == "src" || names::attempt_order(name).is_some() || wanted.is_named(name);
    let is_packed = tree.is_zip || tree.entries.iter().any(|entry| names::sort(ancestor(&entry.path, 0)) == Sort::Zip);
    let holds_several = inside.len() > 1 || !names_at(tree, depth + 2).is_empty();
    is_packed && holds_several && !inside.iter().all(is_own_work)
}
