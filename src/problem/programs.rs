//! The programs in a problem's folder: the author's tools, starters and solutions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::folder::{self, Entry, Folder, MAX_TEXT_SIZE};
use super::yaml::{Place, YamlError};
use super::{LoadError, Problem, Solution};
use crate::blob::NamedBlob;
use crate::language::parts::{MAX_FILES_READ, Program, TextUnit, Unit, is_header};
use crate::language::{Language, Source};
use crate::source::{SourceFile, SourceTree, file_name, folder as folder_of, stem};
use crate::{notebook, text};

const STARTER_FOLDERS: [&str; 2] = ["starter", "starters"];

#[derive(Clone, Copy)]
pub struct Programs<'a> {
    pub folder: &'a Folder,
    pub files: &'a [NamedBlob],
    pub languages: Option<&'a BTreeMap<Language, Vec<String>>>,
    pub submit: &'a BTreeMap<Language, Vec<String>>,
    pub main: &'a BTreeMap<Language, SourceTree>,
}

impl Programs<'_> {
    /// A checker, generator or validator.
    pub fn tool(&self, path: &str, place: Place) -> Result<Source, YamlError> {
        self.source(path).map_err(|error| place.blame(error))
    }

    /// A reference or a target, which is built as a submission is. It may be a folder.
    pub fn solver(&self, path: &str, place: Place) -> Result<Source, YamlError> {
        let in_folder = self.several_files(path).map_err(|error| place.blame(error))?;
        let mut source = match in_folder {
            Some((language, tree)) => Source { language, tree, flags: Vec::new() },
            None if is_header(path) && (self.main.len() == 1 || self.submit.len() == 1) => {
                let tree = SourceTree::single(file_name(path), self.folder.text(path).map_err(|it| place.blame(it))?);
                Source {
                    language: self.main.keys().chain(self.submit.keys()).next().copied().unwrap_or_default(),
                    tree,
                    flags: Vec::new(),
                }
            }
            None => self.tool(path, place)?,
        };
        if self.folder.entries(path).is_empty() {
            source.tree = self.with_parts(path, source.language, source.tree);
        }
        source.tree.files.retain(|companion| self.files.iter().all(|file| file.name != companion.name));
        source.tree.files.extend_from_slice(self.files);
        source.flags =
            self.languages.and_then(|languages| languages.get(&source.language)).cloned().unwrap_or_default();
        Ok(source)
    }

    /// With the files beside it that it uses. Without `submit:` a source there may be a learner's, so only headers count.
    pub fn driver(&self, path: &str, language: Language) -> Result<SourceTree, LoadError> {
        let mut tree = SourceTree::single(file_name(&folder::parts(path)?.join("/")), self.folder.text(path)?);
        let submit = self.submit.get(&language);
        let entry = TextUnit::new(tree.entry.clone(), language);
        let mut near = self.neighbours(path, language);
        near.retain(|unit| match submit {
            Some(names) => {
                // A source that defines what the driver calls may be a solution under another name.
                !names.iter().any(|name| name.eq_ignore_ascii_case(unit.path()))
                    && (!unit.is_source() || unit.outline().offers.is_empty() || names_file(&entry, unit))
            }
            None => is_header(unit.path()),
        });
        tree.files = reached(language, &[&entry], &near);
        Ok(tree)
    }

    /// Adds the files beside `path` that it uses, or that `submit:` names, or that the driver uses.
    fn with_parts(&self, path: &str, language: Language, mut tree: SourceTree) -> SourceTree {
        let names = self.submit.get(&language).map_or(&[][..], Vec::as_slice);
        let mut near = self.neighbours(path, language);
        let is_given = |name: &str| {
            self.files.iter().any(|file| file.name == name) || self.main.values().any(|driver| driver.has(name))
        };
        near.retain(|unit| !tree.has(unit.path()) && !is_given(unit.path()));
        for unit in near.extract_if(.., |unit| names.iter().any(|name| name == unit.path())) {
            // A lone file takes the place of the one that is named.
            tree.files.extend((names.len() > 1).then(|| NamedBlob::new(unit.file.name, unit.file.text)));
        }
        let driver = self.main.get(&language).filter(|_| names.is_empty());
        let given = SourceTree::new("", "", self.files.to_vec());
        let texts = driver.into_iter().flat_map(SourceTree::texts).chain(tree.texts()).chain(given.texts().skip(1));
        let units = Vec::from_iter(texts.map(|file| TextUnit::new(file, language)));
        tree.files.extend(reached(language, &Vec::from_iter(&units), &near));
        tree
    }

    /// The files in and below the folder of `path` that a program in this language could use.
    fn neighbours(&self, path: &str, language: Language) -> Vec<TextUnit> {
        let path = path.replace('\\', "/");
        let names = self.submit.get(&language).map_or(&[][..], Vec::as_slice);
        let (mut units, mut unlisted, mut listed) = (Vec::new(), vec![String::new()], 0);
        while let Some(below) = unlisted.pop().filter(|_| listed < MAX_FILES_READ) {
            listed += 1;
            for Entry { name, is_folder } in self.folder.entries(&format!("{}{below}", folder_of(&path))) {
                let name = format!("{below}{name}");
                let is_starter = has_stem(&name, "starter") || STARTER_FOLDERS.contains(&name.as_str());
                if is_starter || name == "solutions" || name == file_name(&path) {
                    continue;
                } else if is_folder {
                    unlisted.push(name + "/");
                } else if (language.has_file(&name) || is_header(&name) || names.contains(&name))
                    && let Ok(text) = self.folder.text(&format!("{}{name}", folder_of(&path)))
                {
                    units.push(TextUnit::new(SourceFile { name, text }, language));
                }
            }
        }
        units
    }

    /// All the files of a folder, starting at the one called `main`, or else at the one that no other uses.
    fn several_files(&self, path: &str) -> Result<Option<(Language, SourceTree)>, LoadError> {
        let mut files = Vec::new();
        let entries = self.folder.entries(path);
        let has_source = entries.iter().any(|entry| Language::of_file(&entry.name).is_some());
        if has_source || !self.submit.is_empty() {
            entries.iter().try_for_each(|entry| self.folder.tree(&format!("{path}/{}", entry.name), &mut files))?;
        }
        let is_asked_for = |name: &str| self.submit.values().flatten().any(|it| it == name);
        let mut sources: Vec<_> = (files.iter().filter(|file| !file.name.contains('/') || is_asked_for(&file.name)))
            .filter_map(|file| Some((file, self.language_of(&file.name)?)))
            .collect();
        // Beside a program, a file such as `build.sh` is not the solution.
        let lowest = sources.iter().map(|(_, language)| language.rank()).min();
        sources.retain(|(file, language)| Some(language.rank()) == lowest && !Language::is_helper_script(&file.name));
        let units = sources.iter().map(|(file, language)| {
            let text = notebook::code_of(&file.name, file.content.text().unwrap_or_default()).unwrap_or_default();
            (TextUnit::new(SourceFile { name: file.name.clone(), text }, *language), *language)
        });
        let units = Vec::from_iter(units);
        let is_used = |unit: &TextUnit| {
            let mut others = units.iter().filter(|(other, _)| other.path() != unit.path());
            others.any(|(other, language)| Program::new(*language, vec![other], false).uses(unit))
        };
        let unused = Vec::from_iter(units.iter().filter(|(unit, _)| !is_used(unit)));
        let is_driven = units.iter().any(|(_, language)| self.main.contains_key(language));
        let main = units.iter().find(|(unit, _)| has_stem(unit.path(), "main") && !is_driven).or(match unused[..] {
            [only] => Some(only),
            _ => units.iter().find(|(unit, _)| is_driven || is_asked_for(unit.path())),
        });
        let Some((main, language)) = main else {
            // With a higher rank it may be a folder of the author's scripts.
            let is_program = !units.is_empty() && lowest == Some(0);
            return if is_program {
                Err(LoadError::new("none of this solution's sources is named `main`"))
            } else {
                Ok(None)
            };
        };
        files.retain(|file| file.name != main.file.name);
        Ok(Some((*language, SourceTree::new(&main.file.name, &main.file.text, files))))
    }

    /// A header counts only where it is all that a learner writes.
    fn language_of(&self, name: &str) -> Option<Language> {
        let is_all = |names: &[String]| names.iter().all(|it| is_header(it));
        let of_header = || self.submit.iter().find(|(_, names)| is_header(name) && is_all(names)).map(|it| *it.0);
        Language::of_file(name).or_else(of_header)
    }

    /// The solutions in a verdict's folder. A file that is a part of another there is none by itself.
    fn solutions_in(&self, expected: &str) -> Result<Vec<Solution>, LoadError> {
        let mut solutions: Vec<Solution> = Vec::new();
        let entries = self.folder.entries(&format!("solutions/{expected}"));
        for entry in entries.into_iter().filter(|entry| !Language::is_helper_script(&entry.name)) {
            let mut path = format!("solutions/{expected}/{}", entry.name);
            let read = if entry.is_folder {
                self.several_files(&path).map(|it| it.map(|it| it.1))
            } else {
                self.one_file(&path)
            };
            if let Some(tree) = read.map_err(|error| error.at(self.folder.show(&path)))? {
                if entry.is_folder {
                    path = format!("{path}/{}", tree.entry.name);
                }
                solutions.push(Solution { expected: expected.to_lowercase(), path, tree });
            }
        }
        let uses = |user: &Solution, part: &Solution| {
            let name = part.path.strip_prefix(folder_of(&user.path));
            name.is_some_and(|name| user.tree.files.iter().any(|file| file.name == name))
        };
        let is_part = |(index, part): (usize, &Solution)| {
            solutions.iter().enumerate().any(|(other, user)| uses(user, part) && (other < index || !uses(part, user)))
        };
        let mut are_parts = Vec::from_iter(solutions.iter().enumerate().map(is_part)).into_iter();
        solutions.retain(|_| are_parts.next() == Some(false));
        Ok(solutions)
    }

    fn one_file(&self, path: &str) -> Result<Option<SourceTree>, LoadError> {
        match self.folder.bytes(path, MAX_TEXT_SIZE) {
            Ok(bytes) if !text::is_binary(&bytes) => {
                let tree = SourceTree::single(file_name(path), self.folder.text(path)?);
                Ok(Some(match self.language_of(path) {
                    Some(language) => self.with_parts(path, language, tree),
                    None => tree,
                }))
            }
            Err(error) if Language::of_file(path).is_some_and(Language::is_built_in) => Err(error),
            // Such as a compiled program that was left behind.
            _ => Ok(None),
        }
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

/// From `starter/NAME`, for each name under `submit:`.
pub fn starter_files(folder: &Folder, problem: &Problem) -> Result<Vec<SourceFile>, LoadError> {
    let mut starters = Vec::new();
    for name in BTreeSet::from_iter(problem.submit.values().flatten()) {
        let paths = STARTER_FOLDERS.map(|starters| format!("{starters}/{name}"));
        let exists = |path: &&String| folder.entries(folder_of(path)).iter().any(|it| it.name == file_name(name));
        if let Some(path) = paths.iter().find(exists) {
            let text = folder.text(path).map_err(|error| error.at(folder.show(path)))?;
            starters.push(SourceFile { name: name.clone(), text });
        }
    }
    Ok(starters)
}

/// The text files and the folders in the folders under `solutions/`.
pub fn solutions(folder: &Folder, problem: &Problem) -> Result<Vec<Solution>, LoadError> {
    let Problem { files, languages, submit, main, .. } = problem;
    let programs = Programs { folder, files, languages: languages.as_ref(), submit, main };
    let verdicts = folder.entries("solutions").into_iter().filter(|entry| entry.is_folder);
    Ok(verdicts.map(|entry| programs.solutions_in(&entry.name)).collect::<Result<Vec<_>, _>>()?.concat())
}

/// Those of `near` that a program uses. One that repeats a function of the program's is another solution.
fn reached(language: Language, program: &[&TextUnit], near: &[TextUnit]) -> Vec<NamedBlob> {
    let is_rival = |unit: &&TextUnit| {
        let repeats = |name: &String| program.iter().any(|part| part.outline().offers.contains(name));
        unit.is_source() && unit.outline().offers.iter().any(repeats) && !program.iter().any(|it| names_file(it, unit))
    };
    let near = Vec::from_iter(near.iter().filter(|unit| !is_rival(unit)));
    let mut program = Program::new(language, program.iter().map(|unit| *unit as &dyn Unit).collect(), false);
    let used = program.reach(&Vec::from_iter(near.iter().map(|unit| *unit as &dyn Unit))).used;
    used.into_iter().map(|index| NamedBlob::new(&near[index].file.name, near[index].file.text.as_str())).collect()
}

/// As a class, or by its header.
pub fn names_file(user: &TextUnit, file: &TextUnit) -> bool {
    let (outline, name) = (user.outline(), stem(file.path()));
    let is_class =
        file.outline().offers.contains(name) && outline.needs.contains(name) && !outline.offers.contains(name);
    (is_class && name.starts_with(char::is_uppercase)) || outline.imports.iter().any(|import| stem(import) == name)
}

fn has_stem(name: &str, stem: &str) -> bool {
    Path::new(name).file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
}
