//! Names with no ids in them: `ana.py`, `ana/`, GitHub Classroom's `week-3-ana/` and Google's `main - Ana Silva.py`.

use std::collections::{BTreeSet, HashMap};

use super::student::{Layout, Owner, ParsedName};
use crate::submission::names::{self, FileType};
use crate::submission::problem_ids::ProblemIds;

const SEPARATOR: &str = " - ";

/// The class's plain files and folders.
pub struct Plain<'a> {
    /// GitHub Classroom's name for the assignment.
    slug: Option<&'a str>,
    /// The person in a name such as `main - Ana Silva`, and how many such names they have.
    people: HashMap<&'a str, (&'a str, usize)>,
}

impl<'a> Plain<'a> {
    /// `items` are the names in the folder called `folder`, each with whether it is a file.
    pub fn new(folder: &'a str, items: &BTreeSet<(&'a str, bool)>, problem_ids: &ProblemIds) -> Self {
        let stems = items.iter().map(|&(name, is_file)| stem(name, is_file)).collect();
        let named = people(&stems, problem_ids);
        let mut counts: HashMap<_, usize> = HashMap::new();
        named.iter().for_each(|(_, person)| *counts.entry(*person).or_default() += 1);
        let people = named.into_iter().map(|(stem, person)| (stem, (person, counts[person]))).collect();
        Self { slug: slug(folder), people }
    }

    pub fn claim(&self, name: &'a str, is_file: bool) -> ParsedName<'a> {
        let whole = stem(name, is_file);
        let own = if is_file { name } else { "" };
        if let Some(&(person, count)) = self.people.get(whole) {
            let owner = Owner::new(Layout::Plain, if count > 1 { person } else { whole }, None);
            let without = |it: &str| own.replacen(it, "", 1);
            let file = if whole.starts_with(person) {
                without(&format!("{person}{SEPARATOR}"))
            } else {
                without(&format!("{SEPARATOR}{person}"))
            };
            let full_name = Some(names::split_copy(person).map_or(person, |(person, _)| person).to_owned());
            return ParsedName {
                owners: vec![Owner { full_name, ..owner }],
                file: Some(file),
                ..ParsedName::default()
            };
        }
        if let Some(login) = self.slug.filter(|_| !is_file).and_then(|slug| login(slug, whole)) {
            let owner = Owner { logins: vec![login.to_owned()], ..Owner::new(Layout::GitHub, whole, None) };
            return ParsedName { owners: vec![owner], file: Some(String::new()), ..ParsedName::default() };
        }
        // A login such as `ana_v2` may be somebody else, so only the whole word counts here.
        let (name, file) = match names::split_attempt(whole).filter(|_| whole.to_lowercase().contains("attempt")) {
            Some((name, number)) => (name, format!("attempt{number}/{own}").trim_end_matches('/').to_owned()),
            None => (whole, own.to_owned()),
        };
        ParsedName { owners: vec![Owner::new(Layout::Plain, name, None)], file: Some(file), ..ParsedName::default() }
    }
}

/// The student in `ana.py`, `ana.zip` or `ana/`.
pub fn stem(name: &str, is_file: bool) -> &str {
    let stem = if is_file || names::file_type(name) == FileType::Zip { names::stem(name) } else { name };
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// `gh classroom clone student-repos` writes `SLUG-submissions/SLUG-LOGIN`.
pub fn slug(folder: &str) -> Option<&str> {
    stem(folder, false).strip_suffix("-submissions")
}

pub fn login<'a>(slug: &str, repository: &'a str) -> Option<&'a str> {
    repository.strip_prefix(slug)?.strip_prefix('-')
}

/// Each of `stems` with its person, if most begin with a person's name, or most end with one.
pub fn people<'a>(stems: &BTreeSet<&'a str>, problem_ids: &ProblemIds) -> Vec<(&'a str, &'a str)> {
    let is_person = |name: &str| {
        let name = names::split_copy(name).map_or(name, |(name, _)| name);
        let is_full = name.trim().contains(' ') || !name.contains(|it: char| it.is_lowercase() || it.is_uppercase());
        is_full
            && name.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
            && !name.contains(char::is_numeric)
            && !problem_ids.is_named(name)
    };
    let side = |person: fn(&str) -> Option<&str>| {
        let named = stems.iter().filter_map(|&stem| Some((stem, person(stem).filter(|it| is_person(it))?)));
        let named: Vec<_> = named.collect();
        let distinct: BTreeSet<_> = named.iter().map(|(_, person)| person).collect();
        (distinct.len() > 1 && 2 * named.len() > stems.len()).then_some(named)
    };
    let first = side(|stem| Some(stem.split_once(SEPARATOR)?.0));
    first.xor(side(|stem| Some(stem.rsplit_once(SEPARATOR)?.1))).unwrap_or_default()
}
