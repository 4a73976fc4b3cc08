//! Which of a student's files answers a problem. Where that is not clear, it says so and does not guess.

use std::collections::BTreeMap;

use super::layout::{Handed, Student};
use super::names::{self, Sort, words};
use super::tree::{Content, Tree};
use crate::language::Language;
use crate::problem::{Kind, Problem};
use crate::text::decode;

const NAMES_LISTED: usize = 6;

/// The problems of a run, to tell which of them a file's name speaks of.
#[derive(Debug)]
pub struct Wanted(Vec<String>);

#[derive(Debug)]
pub enum Choice<'a> {
    /// With what there is instead.
    Nothing(String),
    /// Oldest first, and at least one. An error says why an attempt's file is not clear.
    Attempts(Vec<Result<Pick<'a>, String>>),
}

#[derive(Clone, Debug)]
pub struct Pick<'a> {
    pub file: &'a Handed<'a>,
    /// Sources and headers in its folder, which it may import.
    beside: Vec<&'a Handed<'a>>,
}

impl Wanted {
    pub fn new<'a>(ids: impl Iterator<Item = &'a str>) -> Self {
        Self(ids.map(|id| words(id).concat()).collect())
    }

    pub(super) fn is_named(&self, path: &str) -> bool {
        self.named(path).is_some()
    }

    /// The longest id that a run of words spells, in the file's name or else in the nearest folder's.
    fn named(&self, path: &str) -> Option<&str> {
        [names::stem(path)].into_iter().chain(names::folder(path).rsplit('/')).find_map(|part| {
            let words = words(part);
            let spelt = |id: &&String| (1..=words.len()).any(|len| words.windows(len).any(|run| run.concat() == **id));
            self.0.iter().filter(spelt).max_by_key(|id| id.len()).map(String::as_str)
        })
    }
}

/// `preferred` is the policy's name for the problem's file.
pub fn choose<'a>(student: &'a Student, problem: &Problem, wanted: &Wanted, preferred: Option<&str>) -> Choice<'a> {
    let id = words(&problem.id).concat();
    let mut rounds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in &student.files {
        let order: Vec<_> = names::folder(&file.own).split('/').filter_map(names::attempt_order).flatten().collect();
        rounds.entry((file.late, order)).or_default().push(file);
    }
    let mut attempts = Vec::new();
    for mut files in rounds.into_values() {
        files.retain(|file| wanted.0.len() == 1 || wanted.named(&file.own).is_none_or(|named| named == id));
        let takes = |file: &Handed| is_taken(problem, file);
        narrow(&mut files, |file| preferred.is_some_and(|name| is_called(file, name)));
        files.retain(|file| may_hold_an_answer(problem, file));
        narrow(&mut files, |file| !problem.files.iter().any(|given| given.name == names::file_name(&file.own)));
        narrow(&mut files, |file| !names::is_scaffolding(&file.own));
        narrow(&mut files, |file| takes(file) || names::sort(&file.own) == Sort::Wrapped || is_closed(file));
        if files.len() > 1 {
            narrow(&mut files, |file| wanted.is_named(&file.own));
        }
        let is_for_it = |file: &&Handed| {
            wanted.0.len() == 1 || wanted.is_named(&file.own) || preferred.is_some_and(|name| is_called(file, name))
        };
        if !files.iter().all(is_for_it) && files.iter().all(|file| takes(file)) {
            files.retain(|file| !names::is_scaffolding(&file.own));
            if !files.is_empty() {
                attempts.push(Err(format!("no file is named after this problem: {}", listed(&files))));
            }
        } else if let Some(versions) = versions(&files) {
            attempts.extend(versions.into_iter().map(|file| Pick::new(student, problem, file)));
        } else {
            attempts.push(Err(format!("several files could be the answer: {}", listed(&files))));
        }
    }
    match &student.files[..] {
        _ if !attempts.is_empty() => Choice::Attempts(attempts),
        [] => Choice::Nothing("no files".to_owned()),
        files => Choice::Nothing(format!("nothing for this problem in {}", listed(&Vec::from_iter(files)))),
    }
}

/// Keeps the files that pass, if any does.
fn narrow(files: &mut Vec<&Handed>, passes: impl Fn(&Handed) -> bool) {
    if files.iter().any(|file| passes(file)) {
        files.retain(|file| passes(file));
    }
}

fn is_closed(file: &Handed) -> bool {
    let is_data = matches!(names::sort(&file.own), Sort::Text | Sort::Header);
    matches!(file.entry.content, Content::Closed(_)) && !is_data
}

fn is_called(file: &Handed, name: &str) -> bool {
    let ending = format!("/{}", name.replace('\\', "/").to_lowercase());
    [&file.own, &file.entry.path].iter().any(|path| format!("/{}", path.to_lowercase()).ends_with(&ending))
}

fn is_taken(problem: &Problem, file: &Handed) -> bool {
    match (&problem.kind, names::sort(&file.own)) {
        (Kind::Breaker { .. }, sort) => sort == Sort::Text && !names::is_paperwork(&file.own),
        (_, Sort::Code(language)) => problem.languages.as_ref().is_none_or(|allowed| allowed.contains_key(&language)),
        _ => false,
    }
}

fn may_hold_an_answer(problem: &Problem, file: &Handed) -> bool {
    is_taken(problem, file) || is_closed(file) || matches!(names::sort(&file.own), Sort::Code(_) | Sort::Wrapped)
}

/// The files in order, if they are all copies of one, such as `main.py`, `main (1).py` and `main_v2.py`.
fn versions<'a>(files: &[&'a Handed<'a>]) -> Option<Vec<&'a Handed<'a>>> {
    let mut ordered = BTreeMap::new();
    let mut family = None;
    for &file in files {
        let (stem, extension) = names::split_extension(names::file_name(&file.own));
        // Canvas turns a second `main.py` into `main-1.py`, but `part-1.py` may be the student's own name.
        let renamed = || {
            let (name, number) = stem.rsplit_once('-').filter(|_| file.upload.is_some())?;
            files.iter().any(|other| names::stem(&other.own) == name).then_some((name, number.parse().ok()?))
        };
        let (name, number) =
            names::split_copy(stem).or(names::split_attempt(stem)).or_else(renamed).unwrap_or((stem, 0));
        let kin = (names::folder(&file.own), name, extension);
        if *family.get_or_insert(kin) != kin || ordered.insert((file.upload, number), file).is_some() {
            return None;
        }
    }
    Some(ordered.into_values().collect())
}

fn listed(files: &[&Handed]) -> String {
    crate::regrade::listed(&Vec::from_iter(files.iter().map(|file| file.own.as_str())), NAMES_LISTED)
}

impl<'a> Pick<'a> {
    /// The one file that the instructor named.
    pub fn called(student: &'a Student, problem: &Problem, name: &str) -> Result<Self, String> {
        let mut files: Vec<_> = student.files.iter().filter(|file| is_called(file, name)).collect();
        narrow(&mut files, |file| file.own == name);
        match files[..] {
            [file] => Self::new(student, problem, file),
            [] => Err(format!("the policy names {name}, and there is no such file")),
            _ => Err(format!("the policy names {name}, which could be {}", listed(&files))),
        }
    }

    fn new(student: &'a Student, problem: &Problem, file: &'a Handed<'a>) -> Result<Self, String> {
        let sort = names::sort(&file.own);
        match (&file.entry.content, sort) {
            (Content::Closed(why), _) => {
                return Err(format!("cannot read {}: {why}", names::file_name(&file.entry.path)));
            }
            _ if is_taken(problem, file) => {}
            (_, Sort::Code(language)) => {
                return Err(format!("{} is {}, which this problem does not take", file.own, language.facts().name));
            }
            _ => return Err(format!("{} is not a plain source file or a zip", file.own)),
        }
        let is_beside = |other: &&Handed| {
            let name = names::file_name(&other.own);
            matches!(sort, Sort::Code(_))
                && [sort, Sort::Header].contains(&names::sort(name))
                && names::folder(&other.own) == names::folder(&file.own)
                && other.own != file.own
                && !problem.files.iter().any(|given| given.name == name)
        };
        // Only the chosen file is searched for what a problem forbids.
        let beside = student.files.iter().filter(is_beside).filter(|_| problem.forbid.is_empty());
        Ok(Self { file, beside: beside.collect() })
    }

    pub fn extension(&self) -> String {
        names::split_extension(names::file_name(&self.file.own)).1.to_lowercase()
    }

    /// The names and texts of the student's other files that `source` imports, directly or through them.
    pub fn imports(&self, tree: &Tree, source: &str) -> anyhow::Result<Vec<(String, String)>> {
        let mut found: Vec<(String, String)> = Vec::new();
        let mut rest = self.beside.clone();
        while let Some(place) = rest.iter().position(|file| {
            found.iter().map(|(_, text)| text.as_str()).chain([source]).any(|text| imports(text, &file.own))
        }) {
            let file = rest.remove(place);
            found.push((names::file_name(&file.own).to_owned(), decode(&tree.bytes(file.entry)?)));
        }
        Ok(found)
    }
}

fn imports(source: &str, path: &str) -> bool {
    let (name, stem) = (names::file_name(path), names::stem(path));
    if names::sort(path) == Sort::Code(Language::Java) {
        let is_used = [format!("new {stem}"), format!("{stem}.")].iter().any(|usage| source.contains(usage));
        return is_used && !source.contains(&format!("class {stem}"));
    }
    source.lines().map(str::trim_start).any(|line| {
        let mut words = line.split(|character: char| !character.is_alphanumeric() && character != '_');
        match words.next() {
            Some("from" | "mod") => words.find(|word| !word.is_empty()) == Some(stem),
            Some("import") => words.any(|word| word == stem),
            // A header brings the source of the same name with it.
            _ if line.starts_with('#') => line.contains(&format!("\"{stem}.h")),
            _ => line.contains("require(") && line.contains(&format!("./{}", name.trim_end_matches(".js"))),
        }
    })
}
