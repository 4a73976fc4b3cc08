//! Brightspace: a folder `4101-777 - Ada Voss - Mar 1, 2026 205 PM` for each attempt, or flat as `... PM - main.py`.

use std::collections::{BTreeSet, HashMap};

use super::names::{self, FileType, is_number, words};
use super::student::{Attempt, Claim, Layout, Owner};
use super::time::Time;
use super::tree::Tree;

pub const INDEX_FILE: &str = "index.html";
const SEPARATOR: &str = " - ";

pub struct Name<'a> {
    /// The student's or the group's.
    pub id: &'a str,
    assignment: &'a str,
    /// In several parts where a group's name is followed by that of the member who uploaded.
    owner: Vec<&'a str>,
    attempt: Attempt<'a>,
    file: String,
}

pub fn parse(name: &str) -> Option<Name<'_>> {
    let (ids, rest) = name.split_once(SEPARATOR)?;
    let (id, assignment) = ids.split_once('-').filter(|(id, assignment)| is_number(id) && is_number(assignment))?;
    let parts: Vec<_> = rest.split(SEPARATOR).collect();
    let place = (1..parts.len()).find(|&place| is_date(parts[place]))?;
    let (date, file) = match (names::split_extension(parts[place]), names::sort(parts[place])) {
        ((date, extension), FileType::Zip | FileType::Code(_)) => (date, format!("submission.{extension}")),
        _ => (parts[place], parts[place + 1..].join(SEPARATOR)),
    };
    let attempt = Attempt { name: date, time: Time::written(date) };
    Some(Name { id, assignment, owner: parts[..place].to_vec(), attempt, file })
}

/// A year, a day and a time, in any language.
fn is_date(text: &str) -> bool {
    let numbers: Vec<_> = words(text).into_iter().filter(|word| is_number(word)).collect();
    numbers.len() >= 3 && numbers.iter().any(|number| number.len() == 4 && number.starts_with("20"))
}

#[derive(Default)]
pub struct Owners<'a> {
    /// What all the attempts' names have in common, by id and first part.
    names: HashMap<(&'a str, &'a str), Vec<&'a str>>,
    pub assignments: BTreeSet<&'a str>,
}

impl<'a> Owners<'a> {
    pub fn read(tree: &'a Tree) -> Self {
        let mut owners = Self::default();
        for name in tree.entries.iter().filter_map(|entry| entry.path.split('/').find_map(parse)) {
            let common = owners.names.entry((name.id, name.owner[0])).or_insert_with(|| name.owner.clone());
            common.truncate(common.iter().zip(&name.owner).take_while(|(a, b)| a == b).count());
            owners.assignments.insert(name.assignment);
        }
        owners
    }

    pub fn claim(&self, part: &'a str) -> Option<Claim<'a>> {
        let Name { id, owner, attempt, file, .. } = parse(part)?;
        let name = self.names.get(&(id, owner[0])).unwrap_or(&owner).join(SEPARATOR);
        let owners = vec![Owner::new(Layout::Brightspace, &name, Some(id))];
        Some(Claim { owners, file: Some(file), attempt: Some(attempt), ..Claim::default() })
    }
}
