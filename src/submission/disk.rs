//! What a command line names: one file or several, with those beside them, or a folder or a zip.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::from_entries;
use super::names::{self, FileType};
use super::pick::unreadable;
use super::tree::{Content, Entry, Tree, is_own_junk};
use crate::blob::Blob;
use crate::grade::{Refusal, Submission};
use crate::language::Language;
use crate::language::outline::Outline;
use crate::problem::Problem;
use crate::source::{SourceTree, folder};
use crate::text;

/// How many names are listed beside the files that were given.
const MAX_NAMES_BESIDE: usize = 10_000;
const MAX_LEVELS_UP: usize = 8;

/// `files` are already read, since one may be a pipe. `folders` may also be zips.
/// A file that was named is read wherever a link leads, but no link in a folder or beside a file is followed.
pub fn from_paths(
    problem: &Problem,
    files: &[(&Path, Vec<u8>)],
    folders: &[&Path],
    language: Option<Language>,
) -> Result<Submission, Refusal> {
    Listing::search(problem, files, folders, language).0
}

/// The files whose change, and the folders whose new files, could change what `from_paths` gives.
pub fn watched_paths(
    problem: &Problem,
    files: &[(&Path, Vec<u8>)],
    folders: &[&Path],
    language: Option<Language>,
) -> Vec<PathBuf> {
    let listing = Listing::search(problem, files, folders, language).1;
    let on_disk = listing.entries.iter().map(|entry| listing.root.join(&entry.path));
    let mut paths = Vec::from_iter(on_disk.chain(listing.listed.iter().map(|folder| listing.root.join(folder))));
    paths.extend(listing.folders);
    paths
}

#[derive(Default)]
struct Listing {
    /// The folder in which the entries' paths start.
    root: PathBuf,
    entries: Vec<Entry>,
    /// The folders in which files beside the given ones were looked for.
    listed: BTreeSet<String>,
    /// The folders in those, which are listed only if the program names them.
    unlisted: BTreeSet<String>,
    /// Those that were given, with all in them.
    folders: Vec<PathBuf>,
}

impl Listing {
    fn search(
        problem: &Problem,
        files: &[(&Path, Vec<u8>)],
        folders: &[&Path],
        language: Option<Language>,
    ) -> (Result<Submission, Refusal>, Self) {
        let mut listing = Self::default();
        if let Err(refusal) = listing.add_given(problem, files, folders) {
            return (Err(refusal), listing);
        }
        let (given, is_named) = (listing.entries.len(), files.len() == 1 && folders.is_empty());
        let mut next =
            Vec::from_iter(listing.entries.iter().take(files.len()).flat_map(|entry| folders_of(&entry.path)));
        let mut texts = Vec::from_iter(problem.submit.values().flatten().cloned());
        texts.extend(problem.main.values().flat_map(SourceTree::texts).map(|file| file.text));
        texts.extend(files.iter().map(|(_, bytes)| text::decode(bytes)));
        loop {
            next.iter().for_each(|folder| listing.add_beside(folder, problem));
            let found = from_entries(problem, &listing.entries, given, is_named, language);
            texts.extend(found.iter().flat_map(|it| it.tree.texts()).flat_map(|file| [file.name, file.text]));
            let is_named = |folder: &String| {
                let name = names::file_name(folder.trim_end_matches('/'));
                texts
                    .iter()
                    .flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)))
                    .any(|word| word == name)
            };
            next = listing.unlisted.extract_if(.., is_named).collect();
            if next.is_empty() {
                return (found, listing);
            }
        }
    }

    fn add_given(&mut self, problem: &Problem, files: &[(&Path, Vec<u8>)], folders: &[&Path]) -> Result<(), Refusal> {
        let places = Vec::from_iter(files.iter().map(|(path, _)| whole_path(path)));
        let starts = places.iter().zip(files).map(|(place, (_, bytes))| {
            place.ancestors().take(levels_up(place, bytes) + 2).last().unwrap_or(place).to_owned()
        });
        let starts = starts.chain(folders.iter().map(|path| whole_path(path)));
        self.root = starts
            .reduce(|a, b| a.ancestors().find(|above| b.starts_with(above)).unwrap_or(Path::new("")).to_owned())
            .unwrap_or_default();
        for (place, (_, bytes)) in places.iter().zip(files) {
            let path = self.path_of(place);
            if self.entries.iter().all(|entry| entry.path != path) {
                self.entries.push(Entry { path, content: Content::InMemory(Blob::from(bytes.clone())) });
            }
        }
        for given in folders {
            let whole = whole_path(given);
            self.folders.push(whole.clone());
            // The problem's own solutions are not the learner's.
            let ours = Vec::from_iter(problem.folder.as_deref());
            let tree = Tree::read_own(given, &ours)
                .map_err(|error| unreadable(&given.to_string_lossy(), &format!("{error:#}")))?;
            let prefix = if whole == self.root { String::new() } else { self.path_of(&whole) + "/" };
            for Entry { path, content } in tree.entries {
                let path = format!("{prefix}{path}");
                if matches!(content, Content::Folder) {
                    self.folders.push(self.root.join(path));
                } else if self.entries.iter().take(files.len()).all(|entry| entry.path != path) {
                    self.entries.push(Entry { path, content });
                }
            }
        }
        Ok(())
    }

    fn add_beside(&mut self, folder: &str, problem: &Problem) {
        if !self.listed.insert(folder.to_owned()) {
            return;
        }
        let known = BTreeSet::from_iter(self.entries.iter().map(|entry| entry.path.clone()));
        let room = MAX_NAMES_BESIDE.saturating_sub(known.len() + self.listed.len() + self.unlisted.len());
        let is_asked_for = |name: &str| problem.submit.values().flatten().any(|it| names::file_name(it) == name);
        let mut items = Vec::from_iter(fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten().take(room));
        items.sort_by_key(fs::DirEntry::file_name);
        for item in items {
            let (name, Ok(kind)) = (names::from_os_str(&item.file_name()), item.file_type()) else { continue };
            let path = format!("{folder}{name}");
            let is_code = matches!(names::file_type(&name), FileType::Code(_) | FileType::Header);
            if is_own_junk(folder, &name) || known.contains(&path) || problem.folder == Some(item.path()) {
                continue;
            } else if kind.is_dir() {
                self.unlisted.insert(path + "/");
            } else if is_code || names::is_text_data(&name) || is_asked_for(&name) {
                let content = match kind.is_file() {
                    true => Content::OnDisk(item.path()),
                    false => Content::Unreadable("it is a link or a special file".into()),
                };
                self.entries.push(Entry { path, content });
            }
        }
    }

    fn path_of(&self, place: &Path) -> String {
        let parts = place.strip_prefix(&self.root).unwrap_or(place).iter().map(names::from_os_str);
        parts.collect::<Vec<_>>().join("/")
    }
}

/// Its folder's links are resolved, but not its own.
fn whole_path(path: &Path) -> PathBuf {
    let resolved = match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Path::new(".").join(folder).canonicalize().map(|folder| folder.join(name)),
        _ => path.canonicalize(),
    };
    resolved.unwrap_or_else(|_| path.to_owned())
}

/// How far above its folder a source looks for others.
fn levels_up(path: &Path, bytes: &[u8]) -> usize {
    let Some(language) = Language::of_file(path) else { return 0 };
    let outline = Outline::of(&text::decode(bytes), language);
    let by_import = outline.imports.iter().map(|import| import.matches("../").count()).max();
    by_import.unwrap_or(0).max(outline.package_depth).min(MAX_LEVELS_UP)
}

/// The folder of a path, and each one above it.
fn folders_of(path: &str) -> Vec<String> {
    let ends = folder(path).match_indices('/').map(|(at, _)| at + 1).chain([0]);
    ends.map(|end| path[..end].to_owned()).collect()
}
