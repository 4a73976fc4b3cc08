//! The programs in a problem's folder: the author's tools, starters and solutions.

use std::collections::BTreeMap;
use std::path::Path;

use super::folder::{self, Entry, Folder, MAX_TEXT_SIZE};
use super::yaml::{Place, YamlError};
use super::{LoadError, Problem, Solution};
use crate::blob::NamedBlob;
use crate::language::{Language, Source};
use crate::source::SourceTree;
use crate::text;

pub struct Programs<'a> {
    pub folder: &'a Folder,
    pub files: &'a [NamedBlob],
    pub languages: Option<&'a BTreeMap<Language, Vec<String>>>,
}

impl Programs<'_> {
    /// A checker, generator or validator.
    pub fn tool(&self, path: &str, place: Place) -> Result<Source, YamlError> {
        self.source(path).map_err(|error| place.blame(error))
    }

    /// A reference or a target, which is built as a submission is.
    pub fn solver(&self, path: &str, place: Place) -> Result<Source, YamlError> {
        let mut source = self.tool(path, place)?;
        source.tree.files.retain(|companion| self.files.iter().all(|file| file.name != companion.name));
        source.tree.files.extend_from_slice(self.files);
        source.flags =
            self.languages.and_then(|languages| languages.get(&source.language)).cloned().unwrap_or_default();
        Ok(source)
    }

    fn source(&self, path: &str) -> Result<Source, LoadError> {
        let text = self.folder.text(path)?;
        let parts = folder::parts(path)?;
        let (name, directory) = parts.split_last().expect("a file has a name");
        let language = Language::of_file(name).ok_or_else(|| {
            let extensions = Language::usual_extensions().join(", .");
            LoadError::new(format_args!("cannot tell the language of `{path}`"))
                .help(format_args!("the endings are .{extensions}"))
        })?;
        let mut other_files = Vec::new();
        let mut neighbours = self.folder.entries(&directory.join("/"));
        neighbours.retain(|entry| !entry.is_folder && entry.name != *name);
        let uses = |user: &str, file: &str| language.spec().modules.is_some_and(|it| (it.names_file)(user, file));
        let mut unread = vec![text.clone()];
        while let Some(user) = unread.pop() {
            for used in neighbours.extract_if(.., |entry| uses(&user, &entry.name)) {
                let text = self.folder.text(&[directory, &[&used.name]].concat().join("/"))?;
                other_files.push(NamedBlob::new(used.name, text.as_str()));
                unread.push(text);
            }
        }
        Ok(Source { language, tree: SourceTree::new(*name, text, other_files), flags: Vec::new() })
    }
}

pub fn starters(
    folder: &Folder,
    entries: &[Entry],
    problem: &Problem,
) -> Result<BTreeMap<Language, String>, LoadError> {
    let mut starters = BTreeMap::new();
    for Entry { name, .. } in entries.iter().filter(|entry| !entry.is_folder && has_stem(&entry.name, "starter")) {
        if let Some(language) = problem.language_of_file(name) {
            starters.insert(language, folder.text(name).map_err(|error| error.at(folder.show(name)))?);
        }
    }
    Ok(starters)
}

/// The text files in the folders under `solutions/`. A solution that is a folder starts at its `main` file.
pub fn solutions(folder: &Folder) -> Result<Vec<Solution>, LoadError> {
    let mut solutions = Vec::new();
    for expected in folder.entries("solutions").into_iter().filter(|entry| entry.is_folder).map(|entry| entry.name) {
        let entries = folder.entries(&format!("solutions/{expected}"));
        for entry in entries.into_iter().filter(|entry| !Language::is_helper_script(&entry.name)) {
            let path = format!("solutions/{expected}/{}", entry.name);
            let read = if entry.is_folder { several_files(folder, &path) } else { one_file(folder, &path) };
            if let Some(tree) = read.map_err(|error| error.at(folder.show(&path)))? {
                solutions.push(Solution { expected: expected.to_lowercase(), tree });
            }
        }
    }
    Ok(solutions)
}

fn one_file(folder: &Folder, path: &str) -> Result<Option<SourceTree>, LoadError> {
    match folder.bytes(path, MAX_TEXT_SIZE) {
        Ok(bytes) if !text::is_binary(&bytes) => Ok(Some(SourceTree::single(path, text::decode(&bytes)))),
        Err(error) if Language::of_file(path).is_some_and(Language::is_built_in) => Err(error),
        // Such as a compiled program that was left behind.
        _ => Ok(None),
    }
}

fn several_files(folder: &Folder, path: &str) -> Result<Option<SourceTree>, LoadError> {
    let entries = folder.entries(path);
    let mut sources: Vec<_> =
        entries.iter().map(|entry| &entry.name).filter(|name| Language::of_file(name).is_some()).collect();
    // Beside a program, a file such as `build.sh` is not the solution.
    let rank = |name: &&String| Language::of_file(name).map(Language::rank);
    let lowest = sources.iter().filter_map(rank).min();
    sources.retain(|name| rank(name) == lowest && !Language::is_helper_script(name));
    let main = match sources[..] {
        [] => return Ok(None),
        [only] => only,
        _ => match sources.iter().find(|name| has_stem(name, "main")) {
            Some(main) => main,
            None if lowest == Some(0) => return Err(LoadError::new("none of this solution's sources is named `main`")),
            // Such as a folder of the author's scripts.
            None => return Ok(None),
        },
    };
    let mut other_files = Vec::new();
    for other in entries.iter().filter(|entry| entry.name != *main) {
        folder.tree(&format!("{path}/{}", other.name), &mut other_files)?;
    }
    let path = format!("{path}/{main}");
    Ok(Some(SourceTree::new(&path, folder.text(&path)?, other_files)))
}

fn has_stem(name: &str, stem: &str) -> bool {
    Path::new(name).file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
}
