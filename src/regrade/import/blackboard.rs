//! Blackboard: `Title_login_attempt_2026-03-01-14-05-33_main.py`, and a receipt `..._2026-03-01-14-05-33.txt`.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::export_names::{BlackboardName, blackboard};
use super::student::{Layout, Owner, ParsedName};
use crate::submission::names;
use crate::submission::tree::Tree;
use crate::text::decode;

const RECEIPT: &str = ".txt";

/// What the receipts say.
#[derive(Default)]
pub struct Receipts<'a> {
    /// The full name and the login, by owner.
    people: HashMap<&'a str, (String, String)>,
    pub titles: BTreeSet<&'a str>,
    /// The student's own name for a file, by the export's.
    originals: HashMap<String, String>,
    attempts_with_files: HashSet<(&'a str, &'a str)>,
}

impl<'a> Receipts<'a> {
    pub fn read(tree: &'a Tree) -> Self {
        let mut receipts = Self::default();
        for entry in &tree.entries {
            let Some(name) = entry.path.split('/').find_map(blackboard) else { continue };
            if name.rest != RECEIPT {
                receipts.attempts_with_files.insert((name.owner, name.attempt.name));
            } else if let Ok(bytes) = entry.bytes() {
                receipts.add(&name, &decode(&bytes).nfc().collect::<String>());
            }
        }
        receipts
    }

    fn add(&mut self, receipt: &BlackboardName<'a>, text: &str) {
        let value = |line: &str| Some(line.split_once([':', '：'])?.1.trim().to_owned());
        // `Name: Ada Voss (avoss)` is the first line in every language. Later lines hold the student's own text.
        let first = text.lines().next().and_then(value).unwrap_or_default();
        if let Some((name, login)) = first.strip_suffix(')').and_then(|it| it.rsplit_once('('))
            && let Some(title) = receipt.owner.strip_suffix(login).and_then(|it| it.strip_suffix('_'))
        {
            self.titles.insert(title);
            self.people.insert(receipt.owner, (name.trim().to_owned(), login.to_owned()));
        }
        // `Original filename: ...`, then `Filename: ...`, both indented.
        let files: Vec<_> = text.lines().filter(|line| line.starts_with(['\t', ' '])).filter_map(value).collect();
        for pair in files.windows(2) {
            let is_ours =
                blackboard(&pair[1]).is_some_and(|it| (it.owner, it.attempt) == (receipt.owner, receipt.attempt));
            let is_plain = !pair[0].contains(['/', '\\']) && blackboard(&pair[0]).is_none();
            if is_ours && is_plain && names::file_type(&pair[0]) == names::file_type(&pair[1]) {
                self.originals.insert(pair[1].clone(), pair[0].clone());
            }
        }
    }

    pub fn claim(&self, part: &'a str) -> Option<ParsedName<'a>> {
        let BlackboardName { owner, attempt, rest } = blackboard(part)?;
        let file = match self.originals.get(part) {
            Some(original) => Some(original.clone()),
            // With no file, the work may be typed into the receipt.
            None if rest == RECEIPT => {
                (!self.attempts_with_files.contains(&(owner, attempt.name))).then(|| part.to_owned())
            }
            None if rest.starts_with('.') => Some(format!("submission{rest}")),
            None => Some(rest.strip_prefix('_').unwrap_or(rest).to_owned()),
        };
        Some(ParsedName { owners: vec![self.owner(owner)], file, attempt: Some(attempt), ..ParsedName::default() })
    }

    fn owner(&self, owner: &str) -> Owner {
        if let Some((name, login)) = self.people.get(owner) {
            return Owner { logins: vec![login.clone()], ..Owner::new(Layout::Blackboard, name, Some(login)) };
        }
        let after_titles = self.titles.iter().filter_map(|title| owner.strip_prefix(title)?.strip_prefix('_'));
        let login = match Vec::from_iter(after_titles)[..] {
            [login] => Some(login),
            _ => owner.split_once('_').map(|(_, login)| login).filter(|login| !login.contains('_')),
        };
        // Where the title's end is unknown, a guess could name somebody else.
        let logins = Vec::from_iter(login.map(str::to_owned));
        Owner { logins, ..Owner::new(Layout::Blackboard, login.unwrap_or(owner), None) }
    }
}
