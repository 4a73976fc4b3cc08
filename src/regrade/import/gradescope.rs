//! Gradescope: `assignment_1_export/submission_2/main.py`, with the names in `submission_metadata.yml`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Result, ensure};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::export_names;
use super::student::{Layout, Owner, ParsedName};
use super::time::{Attempt, Time};
use crate::sandbox::ByteSize;
use crate::submission::names::{self, is_number};
use crate::submission::tree::{METADATA_FILE, Tree};
use crate::text::decode;

/// Nearly all of the file. Earlier attempts have no files in the export.
const UNUSED_KEYS: [&str; 2] = [":results:", ":history:"];
const MAX_PARSED: ByteSize = ByteSize::mib(8);

#[derive(Deserialize)]
struct Submission {
    #[serde(rename = ":submitters", alias = "submitters")]
    submitters: Option<Vec<Submitter>>,
    #[serde(rename = ":created_at", alias = "created_at")]
    created_at: Option<String>,
}

#[derive(Deserialize)]
struct Submitter {
    #[serde(rename = ":name", alias = "name")]
    name: Option<String>,
    #[serde(rename = ":sid", alias = "sid")]
    sid: Option<String>,
    #[serde(rename = ":email", alias = "email")]
    email: Option<String>,
}

#[derive(Default)]
pub struct Metadata<'a> {
    /// The folders that are exports, each with its last `/`.
    exports: BTreeSet<&'a str>,
    /// By path.
    pub submissions: BTreeMap<String, (Vec<Owner>, Option<Time>)>,
    pub warnings: Vec<String>,
}

/// The number in `submission_9001`.
pub fn number(name: &str) -> Option<&str> {
    name.strip_suffix(".zip").unwrap_or(name).strip_prefix("submission_").filter(|number| is_number(number))
}

fn is_export(folder: &str) -> bool {
    matches!(&names::words(names::stem(folder))[..], [a, n, b, ..] if a == "assignment" && is_number(n) && b == "export")
}

impl<'a> Metadata<'a> {
    pub fn read(tree: &'a Tree) -> Self {
        let mut metadata = Self::default();
        // What lies in a submission is a student's, whatever it is called.
        let is_outside =
            |path: &str| !path.split('/').any(|part| number(part).is_some() || export_names::is_upload(part));
        for entry in tree.entries.iter().filter(|entry| names::file_name(&entry.path) == METADATA_FILE) {
            let folder = names::folder(&entry.path);
            if !is_outside(folder) {
                continue;
            }
            metadata.exports.insert(folder);
            match entry.bytes().and_then(|bytes| parse(&decode(&bytes))) {
                Ok(submissions) => metadata.add(folder, submissions),
                Err(error) => metadata.warnings.push(format!("cannot read the names in {}: {error:#}", entry.path)),
            }
        }
        metadata.disambiguate_names();
        metadata
    }

    fn add(&mut self, folder: &str, submissions: BTreeMap<String, Submission>) {
        let filled = |text: Option<String>| Some(text?.trim().nfc().collect::<String>()).filter(|it| !it.is_empty());
        for (key, Submission { submitters, created_at }) in submissions {
            let owners = submitters.into_iter().flatten().filter_map(|Submitter { name, sid, email }| {
                let logins: Vec<_> = [sid, email].into_iter().filter_map(filled).collect();
                let name = filled(name).or(logins.last().cloned())?;
                let owner = Owner::new(Layout::Gradescope, &name, logins.first().map(String::as_str));
                Some(Owner { logins, ..owner })
            });
            let time = created_at.as_deref().and_then(Time::iso);
            self.submissions.insert(format!("{folder}{key}"), (owners.collect(), time));
        }
    }

    /// Students type their own ids, so two may have the same one, or none.
    fn disambiguate_names(&mut self) {
        let mut people: HashMap<_, BTreeSet<_>> = HashMap::new();
        let mark = |owner: &Owner, path: &str, index: usize| {
            let name = names::file_name(path);
            let member = if index == 0 { String::new() } else { format!("-{}", index + 1) };
            owner.logins.last().cloned().unwrap_or_else(|| format!("{}{member}", number(name).unwrap_or(name)))
        };
        for (path, (owners, _)) in &self.submissions {
            for (index, owner) in owners.iter().enumerate() {
                people.entry((owner.name.clone(), owner.id.clone())).or_default().insert(mark(owner, path, index));
            }
        }
        for (path, (owners, _)) in &mut self.submissions {
            for (index, owner) in owners.iter_mut().enumerate() {
                if people[&(owner.name.clone(), owner.id.clone())].len() > 1 {
                    owner.id = Some(mark(owner, path, index));
                }
            }
        }
    }

    /// `path` ends with the name that may be a submission's.
    pub fn claim(&self, path: &'a str) -> Option<ParsedName<'a>> {
        let (folder, name) = (names::folder(path), names::file_name(path));
        let listed = self.submissions.get(path).or_else(|| self.submissions.get(path.strip_suffix(".zip")?));
        let is_in_export = || self.exports.contains(folder) || is_export(folder.trim_end_matches('/'));
        if listed.is_none() && !(number(name).is_some() && is_in_export()) {
            return None;
        }
        let (mut owners, time) = listed.cloned().unwrap_or_default();
        if owners.is_empty() {
            owners.push(Owner::new(Layout::Gradescope, names::stem(name), None));
        }
        let file = if number(name).is_some() { String::new() } else { name.to_owned() };
        Some(ParsedName {
            owners,
            file: Some(file),
            attempt: Some(Attempt { name: path, time }),
            ..ParsedName::default()
        })
    }
}

fn parse(text: &str) -> Result<BTreeMap<String, Submission>> {
    let text = without_results(text);
    ensure!(text.len() as u64 <= MAX_PARSED.0, "without its results, it is larger than {MAX_PARSED}");
    Ok(serde_yaml::from_str(&text)?)
}

/// Blanks what students' programs printed, which can be huge, and the stray document marks that follow it.
fn without_results(text: &str) -> String {
    let mut kept = String::new();
    let mut unused_indent = None;
    for line in text.lines() {
        let content = line.trim_start_matches(' ');
        let (indent, content) = (line.len() - content.len(), content.trim_end());
        let is_within =
            |key: &usize| indent > *key || matches!(content, "" | "'") || (indent == *key && content.starts_with('-'));
        let is_unused = UNUSED_KEYS.iter().any(|key| content.starts_with(key));
        unused_indent = unused_indent.filter(is_within).or(is_unused.then_some(indent));
        if unused_indent.is_none() && !matches!(line.trim_end(), "..." | "---") {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}
