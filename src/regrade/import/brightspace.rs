//! Brightspace: a folder `4101-777 - Ada Voss - Mar 1, 2026 205 PM` for each attempt, or flat as `... PM - main.py`.

use std::collections::{BTreeSet, HashMap};

use super::export_names::{BrightspaceName, SEPARATOR, brightspace};
use super::student::{Layout, Owner, ParsedName};
use crate::submission::tree::Tree;

pub const INDEX_FILE: &str = "index.html";

#[derive(Default)]
pub struct Owners<'a> {
    /// What all the attempts' names have in common, by id and first part.
    names: HashMap<(&'a str, &'a str), Vec<&'a str>>,
    pub assignments: BTreeSet<&'a str>,
}

impl<'a> Owners<'a> {
    pub fn read(tree: &'a Tree) -> Self {
        let mut owners = Self::default();
        for name in tree.entries.iter().filter_map(|entry| entry.path.split('/').find_map(brightspace)) {
            let common = owners.names.entry((name.id, name.owner[0])).or_insert_with(|| name.owner.clone());
            common.truncate(common.iter().zip(&name.owner).take_while(|(a, b)| a == b).count());
            owners.assignments.insert(name.assignment);
        }
        owners
    }

    pub fn claim(&self, part: &'a str) -> Option<ParsedName<'a>> {
        let BrightspaceName { id, owner, attempt, file, .. } = brightspace(part)?;
        let name = self.names.get(&(id, owner[0])).unwrap_or(&owner).join(SEPARATOR);
        let owners = vec![Owner::new(Layout::Brightspace, &name, Some(id))];
        Some(ParsedName { owners, file: Some(file), attempt: Some(attempt), ..ParsedName::default() })
    }
}
