//! The pictures and other files that a lesson or a problem links to.
//!
//! This is the one place that decides which files of a folder a learner may get. The service serves them, `export`
//! copies them, and `verify` reports the links that were refused.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::folder::{self, Folder};
use super::links::{self, Link, Target};
use super::yaml::Place;
use super::{CheckerSpec, Lesson, LoadError, Problem, Reference, shorten};
use crate::sandbox::ByteSize;

pub const MAX_FILE_SIZE: ByteSize = ByteSize::mib(16);
const MAX_TOTAL_SIZE: ByteSize = ByteSize::mib(64);
const MAX_FILES: usize = 200;
const PICTURE_TYPES: [(&str, &str); 8] = [
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
    ("webp", "image/webp"),
    ("avif", "image/avif"),
    ("bmp", "image/bmp"),
    ("svg", "image/svg+xml"),
];
/// Their values are a test's own text, or name what a learner gets anyway. Any other value may name a private file.
const PUBLIC_TEST_KEYS: [&str; 7] = ["name", "input", "output", "args", "returns", "argv", "dialogue"];
const PUBLIC_PROBLEM_KEYS: [&str; 6] = ["title", "files", "target", "submit", "input", "function"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    /// Each way in which the texts name it.
    pub links: Vec<String>,
    /// Its path in the folder, as it is spelt there.
    pub path: String,
}

#[derive(Debug, Default)]
pub struct Attachments {
    pub files: Vec<Attachment>,
    /// Links to files that are missing or private.
    pub faults: Vec<LoadError>,
    pub warnings: Vec<LoadError>,
}

/// None for a file that a browser does not show as a picture.
pub fn picture_type(path: &str) -> Option<&'static str> {
    let (_, ending) = path.rsplit_once('.')?;
    PICTURE_TYPES.iter().find(|(known, _)| ending.eq_ignore_ascii_case(known)).map(|(_, media_type)| *media_type)
}

impl Attachments {
    pub fn of_lesson(folder: &Folder, lesson: &Lesson) -> Self {
        let mut collector = Collector::new(folder, None);
        collector.read_pages("lesson");
        let settings = folder.yaml_name("lesson").unwrap_or_default();
        for check in &lesson.quick_checks {
            let options = check.options.iter().flat_map(|option| [&option.text, &option.reason]);
            for text in options.chain([&check.question]).flat_map(|texts| texts.0.values()) {
                collector.read_derived(text, std::slice::from_ref(&settings));
            }
        }
        collector.found
    }

    pub fn of_problem(folder: &Folder, problem: &Problem) -> Self {
        let mut collector = Collector::new(folder, Some(problem));
        if problem.package.is_none() {
            collector.read_pages("statement");
            collector.read_pages("hints");
            return collector.found;
        }
        let has_statement = !folder.entries("statement").is_empty();
        collector.base = if has_statement { "statement/" } else { "problem_statement/" };
        let names = folder.entries(collector.base).into_iter().map(|entry| entry.name);
        let sources: Vec<_> =
            names.filter(|name| name.starts_with("problem.")).map(|name| format!("{}{name}", collector.base)).collect();
        problem.statement.0.values().for_each(|text| collector.read_derived(text, &sources));
        collector.found
    }
}

struct Collector<'a> {
    folder: &'a Folder,
    problem: Option<&'a Problem>,
    /// The folder that links start from. Only a Kattis package has one.
    base: &'static str,
    /// The files and folders that the YAML files name, each with the file that does. Read at the first link.
    private: Option<Vec<(PathBuf, String)>>,
    /// Each link's refusal, so that a file is read once.
    seen: BTreeMap<String, Option<LoadError>>,
    total_size: u64,
    found: Attachments,
}

impl<'a> Collector<'a> {
    fn new(folder: &'a Folder, problem: Option<&'a Problem>) -> Self {
        let (seen, found) = Default::default();
        Self { folder, problem, base: "", private: None, seen, total_size: 0, found }
    }

    /// `STEM.md` and its translations.
    fn read_pages(&mut self, stem: &str) {
        for entry in self.folder.entries("").iter().filter(|entry| folder::page_locale(&entry.name, stem).is_some()) {
            for link in links::find(&self.folder.text(&entry.name).unwrap_or_default()) {
                self.add(&link, |folder| format!("{}:{}", folder.show(&entry.name), link.line));
            }
        }
    }

    /// A text made from YAML or LaTeX, whose lines are not those of its source.
    fn read_derived(&mut self, markdown: &str, sources: &[String]) {
        for link in links::find(markdown) {
            let written = match &link.target {
                Target::File(path) | Target::Remote(path) | Target::UnescapedSpace(path) => path,
                Target::Html => "<img ",
            };
            self.add(&link, |folder| {
                let place = sources.iter().find_map(|source| {
                    let text = folder.text(source).ok()?;
                    let line = text.lines().position(|line| line.replace("%20", " ").contains(written))?;
                    Some(format!("{}:{}", folder.show(source), line + 1))
                });
                place.unwrap_or_else(|| folder.show(sources.first().map_or("", String::as_str)))
            });
        }
    }

    fn add(&mut self, link: &Link, place: impl FnOnce(&Folder) -> String) {
        let (error, is_fault) = match &link.target {
            Target::File(path) => {
                if !self.seen.contains_key(path) {
                    let refusal = self.admit(path).err();
                    self.seen.insert(path.clone(), refusal);
                }
                match self.seen[path].clone() {
                    // `f[i](x)` is a link by accident.
                    Some(refusal) => (refusal, link.is_picture || path.contains(['.', '/'])),
                    None if link.is_picture && picture_type(path).is_none() => {
                        let cause = format!("`{}` cannot be shown as a picture, so it is a download", shorten(path));
                        (LoadError::new(cause).help("save it as PNG, JPEG or SVG"), false)
                    }
                    None => return,
                }
            }
            Target::Remote(address) if link.is_picture => {
                let cause = format!("the picture `{}` is on another host, so it is not shown", shorten(address));
                (LoadError::new(cause).help("copy it into the folder"), false)
            }
            Target::Remote(_) => return,
            Target::UnescapedSpace(path) => {
                let cause = format!("`({})` is no link, since it has a space", shorten(path));
                (LoadError::new(cause).help(format_args!("write `(<{path}>)`")), false)
            }
            Target::Html => {
                (LoadError::new("an `<img>` tag is shown as text").help("write `![description](file)`"), false)
            }
        };
        let list = if is_fault { &mut self.found.faults } else { &mut self.found.warnings };
        list.push(error.at(place(self.folder)));
    }

    fn admit(&mut self, link: &str) -> Result<(), LoadError> {
        let path = self.locate(link)?;
        if let Some(known) = self.found.files.iter_mut().find(|file| file.path == path) {
            known.links.push(link.to_owned());
            return Ok(());
        }
        let refuse = |why: &str| LoadError::new(format_args!("`{}` is not given to learners: {why}", shorten(link)));
        if let Some(why) = self.why_private(&path) {
            return Err(refuse(&why).help("remove the link, or link to a copy that learners may have"));
        }
        let bytes = self.folder.bytes(&path, MAX_FILE_SIZE)?;
        if self.problem.is_some_and(|problem| is_private_program(problem, &bytes)) {
            return Err(refuse("it holds a solution or another of the author's programs"));
        }
        if self.found.files.len() >= MAX_FILES || self.total_size + bytes.len() as u64 > MAX_TOTAL_SIZE.0 {
            return Err(refuse(&format!("the limit for one folder is {MAX_FILES} files and {MAX_TOTAL_SIZE}")));
        }
        self.total_size += bytes.len() as u64;
        self.found.files.push(Attachment { links: vec![link.to_owned()], path });
        Ok(())
    }

    /// The path as it is spelt on disk. Letter case and the form of accents may differ, as between systems.
    fn locate(&self, link: &str) -> Result<String, LoadError> {
        let leaves = |_| {
            LoadError::new(format_args!("`{}` is outside this folder", shorten(link))).help("copy it into the folder")
        };
        let wanted = if link.starts_with('/') { link.to_owned() } else { format!("{}{link}", self.base) };
        let fold = |name: &str| name.nfc().collect::<String>().to_lowercase();
        let mut path = String::new();
        for part in folder::parts(&wanted).map_err(leaves)? {
            let names: Vec<String> = self.folder.entries(&path).into_iter().map(|entry| entry.name).collect();
            let same = names.iter().find(|name| *name == part);
            let Some(name) = same.or_else(|| names.iter().find(|name| fold(name) == fold(part))) else {
                let missing = LoadError::new(format_args!("there is no file `{}`", shorten(link)));
                return Err(missing.suggest_near(part, names));
            };
            path = if path.is_empty() { name.clone() } else { format!("{path}/{name}") };
            if self.folder.on_disk().is_some_and(|root| root.join(&path).is_symlink()) {
                let cause = format!("`{}` is not given to learners: `{path}` is a symbolic link", shorten(link));
                return Err(LoadError::new(cause).help("put the file itself there"));
            }
        }
        Ok(path)
    }

    fn why_private(&mut self, path: &str) -> Option<String> {
        let lower = path.to_lowercase();
        let parts: Vec<&str> = lower.split('/').collect();
        let (name, folders) = parts.split_last()?;
        let (stem, ending) = (name.split('.').next()?, name.rsplit('.').next()?);
        let is_package = !self.base.is_empty();
        let why = match (stem, ending) {
            _ if is_package && folders.first() == Some(&"attachments") => return None,
            _ if is_package && !lower.starts_with(self.base) => {
                "it is neither beside the statement nor in `attachments`"
            }
            ("problem" | "tests" | "lesson", "yaml" | "yml") => "it holds settings, tests or answers",
            _ if folders.iter().any(|it| ["solutions", "submissions"].contains(it)) => "it is among the solutions",
            ("solution" | "solutions", _) if picture_type(path).is_none() => "it is named as a solution",
            (_, "in" | "ans" | "out") => "it is named as a test's data",
            _ if folders.iter().any(|it| ["tests", "secret"].contains(it)) => "it is among the tests",
            _ => {
                let real = self.real_path(path);
                if self.private.is_none() {
                    self.private = Some(self.named_in_settings());
                }
                let (_, source) = self.private.iter().flatten().find(|(private, _)| real.starts_with(private))?;
                return Some(format!("{source} uses it for grading"));
            }
        };
        Some(why.to_owned())
    }

    /// Goes by the text, so that it also covers keys that are added later.
    fn named_in_settings(&self) -> Vec<(PathBuf, String)> {
        let mut named = Vec::new();
        for (stem, public) in [("problem", &PUBLIC_PROBLEM_KEYS[..]), ("tests", &PUBLIC_TEST_KEYS[..])] {
            let (Some(source), Ok(document)) = (self.folder.yaml_name(stem), self.folder.document(stem)) else {
                continue;
            };
            let mut unread = vec![document.to_json(Place::ROOT)];
            while let Some(value) = unread.pop() {
                let path = match value {
                    Value::Object(map) => {
                        // A test's file may itself be named `input`.
                        let is_private = |(key, value): &(String, Value)| {
                            !public.contains(&key.as_str()) || value.get("file").is_some()
                        };
                        unread.extend(map.into_iter().filter(is_private).map(|(_, value)| value));
                        continue;
                    }
                    Value::Array(items) => {
                        unread.extend(items);
                        continue;
                    }
                    Value::String(text) => text,
                    other => other.to_string(),
                };
                if folder::parts(&path).is_ok_and(|parts| !parts.is_empty()) {
                    named.push((self.real_path(&path), source.clone()));
                }
            }
        }
        named
    }

    fn real_path(&self, path: &str) -> PathBuf {
        self.folder.real_path(path).unwrap_or_else(|| Path::new(path).to_owned())
    }
}

/// By content, which also covers copies and the modules that these programs import.
fn is_private_program(problem: &Problem, bytes: &[u8]) -> bool {
    if crate::text::is_binary(bytes) {
        return false;
    }
    let mut programs: Vec<_> = problem.generator.iter().chain(&problem.validator).map(|it| &it.tree).collect();
    if let Some(Reference::Program(source)) = &problem.reference {
        programs.push(&source.tree);
    }
    if let CheckerSpec::Program { source, .. } = &problem.checker {
        programs.push(&source.tree);
    }
    programs.extend(problem.solutions.iter().filter(|it| it.expected == "accepted").map(|it| &it.tree));
    let jury = problem.package.iter().flat_map(|package| &package.jury);
    programs.extend(jury.filter(|it| it.folder == "accepted").map(|it| &it.source.tree));

    let text = crate::text::decode(bytes);
    let is_same = |other: &str| other.trim() == text.trim();
    let holds =
        |files: &[crate::blob::NamedBlob]| files.iter().any(|it| it.content.text().is_ok_and(|it| is_same(&it)));
    let hidden = problem.suites().iter().zip(&problem.groups).filter(|(_, group)| !group.visible);
    if hidden.flat_map(|(it, _)| it.suite.test_files()).any(|file| is_same(&file.text)) {
        return true;
    }
    // What is placed beside every submission is no secret.
    programs.iter().any(|tree| is_same(&tree.entry.text) || holds(&tree.files) && !holds(&problem.files))
}
