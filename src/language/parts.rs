//! Which of some files a program is made of: those that it reaches by an import, or by a name that they define.

use std::cell::OnceCell;

use super::outline::{Linking, Outline};
use super::{HEADER_EXTENSIONS, Language, header_outline};
use crate::source::{SourceFile, file_name, folder, split_extension, stem};

/// Finding files by the names that they define means reading them all. No exercise has a folder this full.
pub const MAX_FILES_READ: usize = 100;

/// A file that may be a part of a program.
pub trait Unit {
    fn path(&self) -> &str;
    /// False for a header or data.
    fn is_source(&self) -> bool;
    fn outline(&self) -> &Outline;
    /// Whether it is an answer by itself, so that a shared name does not make it a part of another.
    fn is_program(&self) -> bool {
        self.outline().starts
    }
}

/// A unit whose text is at hand.
pub struct TextUnit {
    pub file: SourceFile,
    language: Language,
    outline: OnceCell<Outline>,
}

impl TextUnit {
    pub fn new(file: SourceFile, language: Language) -> Self {
        Self { file, language, outline: OnceCell::new() }
    }
}

impl Unit for TextUnit {
    fn path(&self) -> &str {
        &self.file.name
    }

    fn is_source(&self) -> bool {
        self.language.has_file(&self.file.name)
    }

    fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| match self.is_source() {
            true => Outline::of(&self.file.text, self.language),
            false if is_header(&self.file.name) => header_outline(&self.file.text),
            false => Outline::default(),
        })
    }
}

/// The files of a program that are known so far.
#[derive(Clone)]
pub struct Program<'a> {
    language: Language,
    /// The folder in which it starts.
    root: &'a str,
    units: Vec<&'a dyn Unit>,
    /// Whether it starts in an author's driver, so that a learner's file may have a `main` and still be a part.
    is_driven: bool,
}

/// Places in the list that `Program::reach` was given.
#[derive(Default)]
pub struct Reached {
    pub used: Vec<usize>,
    /// Files that define the same thing, of which only one can belong.
    pub competitors: Vec<usize>,
}

impl<'a> Program<'a> {
    /// It starts in the first of `units`.
    pub fn new(language: Language, units: Vec<&'a dyn Unit>, is_driven: bool) -> Self {
        Self { language, root: units.first().map_or("", |unit| folder(unit.path())), units, is_driven }
    }

    pub fn starting_in(self, root: &'a str) -> Self {
        Self { root, ..self }
    }

    /// Adds those of `files` that the program uses, directly or through others. Nearer and surer links come first.
    pub fn reach(&mut self, files: &[&'a dyn Unit]) -> Reached {
        let (mut rest, mut reached) = (Vec::from_iter(0..files.len()), Reached::default());
        let reads_all = files.iter().filter(|file| file.is_source() && self.is_near(**file)).count() <= MAX_FILES_READ;
        loop {
            let mut take = |is_used: &dyn Fn(&dyn Unit) -> bool| {
                Some(Vec::from_iter(rest.extract_if(.., |&mut index| is_used(files[index]))))
                    .filter(|it| !it.is_empty())
            };
            let found = if let Some(found) = take(&|file| self.imports(file)) {
                found
            } else if let Some(found) = take(&|file| reads_all && self.calls(file))
                .or_else(|| take(&|file| self.includes_from_elsewhere(file, files)))
                .or_else(|| take(&|file| reads_all && self.is_driver_supplied_by(file)))
            {
                if self.has_repeats(&Vec::from_iter(found.iter().map(|&index| files[index]))) {
                    reached.competitors.clone_from(&found);
                }
                found
            } else {
                return reached;
            };
            self.units.extend(found.iter().map(|&index| files[index]));
            reached.used.extend(found);
        }
    }

    /// Whether it imports or calls the file itself.
    pub fn uses(&self, file: &dyn Unit) -> bool {
        self.imports(file) || self.calls(file)
    }

    /// Whether it seems to need a file that lies where the language's tools would not look.
    pub fn misses(&self, file: &dyn Unit) -> bool {
        let name = file_name(file.path());
        let is_named = match self.linking() {
            Some(Linking::ClassNames) => self.lacks(stem(name)),
            Some(Linking::Mentions) | None => false,
            Some(Linking::Headers) => self.units.iter().any(|unit| unit.outline().imports_name(name)),
            Some(Linking::Imports) => (self.units.iter().flat_map(|unit| &unit.outline().imports))
                .any(|import| [name, stem(name)].contains(&import.trim_start_matches(['.', '/']))),
        };
        is_named && !self.has_name(name)
    }

    fn linking(&self) -> Option<Linking> {
        self.language.spec().modules.map(|modules| modules.linking)
    }

    fn imports(&self, file: &dyn Unit) -> bool {
        let path = file.path();
        let package = file_name(folder(path).trim_end_matches('/'));
        let is_mentioned = |word: &str| self.units.iter().any(|unit| unit.outline().imports.contains(word));
        match self.linking() {
            None => false,
            Some(Linking::Imports) => self.imports_path(file),
            Some(Linking::Mentions) => is_mentioned(stem(path)) && (self.is_near(file) || is_mentioned(package)),
            Some(Linking::ClassNames) => {
                let is_in_reach = || self.is_near(file) || (self.needs(package) && file.outline().package_depth > 0);
                file.is_source() && self.lacks(stem(path)) && is_in_reach()
            }
            Some(Linking::Headers) => {
                self.imports_path(file) || (self.is_near(file) && self.has_header_of(file) && !file.is_program())
            }
        }
    }

    fn imports_path(&self, file: &dyn Unit) -> bool {
        let path = file.path();
        let index = self.language.spec().modules.and_then(|modules| modules.index_file);
        let is_module = file.is_source() && self.linking() != Some(Linking::Headers);
        let module = is_module.then(|| match index == Some(stem(path)) {
            true => folder(path).trim_end_matches('/'),
            false => split_extension(path).0,
        });
        let is_it =
            |wanted: &str| wanted == path || Some(wanted) == module || (is_module && wanted == split_extension(path).0);
        self.units.iter().any(|unit| {
            unit.outline().imports.iter().filter_map(|import| self.resolve(import, unit.path())).any(|it| is_it(&it))
        })
    }

    /// None for a path that leaves the files.
    fn resolve(&self, import: &str, user: &str) -> Option<String> {
        let path = match import.strip_prefix('~') {
            Some(below) => format!("{}{below}", split_extension(user).0),
            None if import.starts_with('.') => format!("{}{import}", folder(user)),
            None => format!("{}{import}", self.root),
        };
        let mut parts = Vec::new();
        for part in path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
            match part {
                ".." => drop(parts.pop()?),
                _ => parts.push(part),
            }
        }
        Some(parts.join("/"))
    }

    /// Whether the first file defines most of what this one does, as `stack_v2.c` does beside `stack.c`.
    fn is_other_version(&self, file: &dyn Unit) -> bool {
        let offers = &file.outline().offers;
        2 * offers.intersection(&self.units[0].outline().offers).count() > offers.len() && self.supplied_by(file) == 0
    }

    /// A header brings the source of the same name with it.
    fn has_header_of(&self, file: &dyn Unit) -> bool {
        let is_included = |name: String| self.units.iter().any(|unit| unit.outline().imports_name(&name));
        file.is_source()
            && !self.has_name(file_name(file.path()))
            && HEADER_EXTENSIONS.iter().any(|end| is_included(format!("{}.{end}", stem(file.path()))))
            && !self.is_other_version(file)
    }

    /// As with `include/calc.h` and `lib/calc.c`. A folder with a program of its own is another project.
    fn includes_from_elsewhere(&self, file: &dyn Unit, all: &[&dyn Unit]) -> bool {
        let is_other_program =
            |other: &&dyn Unit| folder(other.path()) == folder(file.path()) && other.is_source() && other.is_program();
        self.linking() == Some(Linking::Headers)
            && (self.misses(file) || self.has_header_of(file))
            && (!all.iter().any(is_other_program) || (self.is_near(file) && !file.is_source()))
    }

    fn calls(&self, file: &dyn Unit) -> bool {
        self.may_call(file) && self.supplied_by(file) > 0 && !file.is_program()
    }

    fn is_driver_supplied_by(&self, file: &dyn Unit) -> bool {
        let is_wanted = |name: &String| self.units[0].outline().needs.contains(name) && self.lacks(name);
        self.is_driven
            && self.may_call(file)
            && (self.has_header_of(file) || file.outline().offers.iter().any(is_wanted))
    }

    fn may_call(&self, file: &dyn Unit) -> bool {
        file.is_source() && self.is_near(file) && self.units.iter().any(|unit| !unit.outline().needs.is_empty())
    }

    /// Whether one of `files` has the name of an earlier one, or defines what an earlier one does.
    fn has_repeats(&self, files: &[&'a dyn Unit]) -> bool {
        let mut grown = self.clone();
        files.iter().any(|&file| {
            let repeats = grown.has_name(file_name(file.path())) || grown.supplied_by(file) < self.supplied_by(file);
            grown.units.push(file);
            repeats
        })
    }

    /// How many names that the program lacks the file defines.
    fn supplied_by(&self, file: &dyn Unit) -> usize {
        file.outline().offers.iter().filter(|name| self.lacks(name)).count()
    }

    fn is_near(&self, file: &dyn Unit) -> bool {
        self.units.iter().any(|unit| folder(unit.path()) == folder(file.path()))
    }

    fn has_name(&self, name: &str) -> bool {
        self.units.iter().any(|unit| file_name(unit.path()) == name)
    }

    fn needs(&self, name: &str) -> bool {
        self.units.iter().any(|unit| unit.outline().needs.contains(name))
    }

    fn lacks(&self, name: &str) -> bool {
        self.needs(name) && !self.units.iter().any(|unit| unit.outline().offers.contains(name))
    }
}

pub fn is_header(path: &str) -> bool {
    HEADER_EXTENSIONS.iter().any(|extension| split_extension(path).1.eq_ignore_ascii_case(extension))
}
