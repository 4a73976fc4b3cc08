//! Finding the tests under `data/`, and laying them out as our flat groups.

use std::ops::Range;

use super::folder::{Folder, NAME_RULE, Result};
use super::scoring::Node;
use crate::checkers::{Comparer, KattisFlags};
use crate::language::Source;
use crate::problem::{CheckerSpec, Group, Protocol, Scoring, Test, TestInput};

const MAX_TESTS: usize = 100_000;
/// Where a sample has one of these, its own input and answer are not meant to be seen.
const SAMPLE_OVERRIDES: [&str; 4] = ["interaction", "in.statement", "ans.statement", "out"];

pub struct Directory {
    pub path: String,
    /// In the order in which they are judged.
    pub items: Vec<Item>,
}

pub enum Item {
    /// Its path, without `.in`.
    Test(String),
    Directory(Directory),
}

impl Directory {
    /// Its path under `data/`.
    pub fn name(&self) -> &str {
        self.path.strip_prefix("data/").unwrap_or_default()
    }

    pub fn directories(&self) -> impl Iterator<Item = &Self> {
        self.items.iter().filter_map(|item| if let Item::Directory(inner) = item { Some(inner) } else { None })
    }

    /// Whether something holds for it or for a folder inside it.
    pub fn any(&self, holds: &dyn Fn(&Self) -> bool) -> bool {
        holds(self) || self.directories().any(|inner| inner.any(holds))
    }
}

/// `data/`, with only the folders that hold tests.
pub fn walk(folder: &Folder) -> Result<Directory> {
    let (sample, secret) = (walk_from(folder, "data/sample")?, walk_from(folder, "data/secret")?);
    if secret.items.is_empty() {
        let error = folder.error("data/secret", "there are no tests (`.in` files) here");
        return Err(match folder.ignored.borrow().last() {
            Some(path) => error.help(format_args!("{path} is ignored: {NAME_RULE}")),
            None => error,
        });
    }
    let items = [sample, secret].into_iter().filter(|top| !top.items.is_empty()).map(Item::Directory).collect();
    Ok(Directory { path: "data".to_owned(), items })
}

fn walk_from(folder: &Folder, path: &str) -> Result<Directory> {
    let mut items = Vec::new();
    for entry in folder.list(path)? {
        if entry.is_directory && entry.name.ends_with(".files") {
            return Err(folder.unsupported(&entry.path, "tests with files of their own"));
        } else if entry.is_directory {
            let inner = walk_from(folder, &entry.path)?;
            if !inner.items.is_empty() {
                items.push((entry.path, Item::Directory(inner)));
            }
        } else if let Some(base) = entry.path.strip_suffix(".in") {
            items.push((base.to_owned(), Item::Test(base.to_owned())));
        } else if let Some(base) = entry.path.strip_suffix(".ans")
            && !folder.has(&format!("{base}.in"))
        {
            return Err(folder.error(&entry.path, "this answer has no `.in` file beside it"));
        }
    }
    items.sort_by(|left, right| left.0.cmp(&right.0));
    Ok(Directory { path: path.to_owned(), items: items.into_iter().map(|(_, item)| item).collect() })
}

/// How a test is run. Neighbours that agree in this form one group.
#[derive(Clone, PartialEq)]
pub struct TestSettings {
    /// The folder of its group.
    pub group: String,
    pub validator_args: Vec<String>,
    /// `All` where nothing is left to gain in the group once a test has failed.
    pub scoring: Scoring,
}

pub(super) struct Tests<'a> {
    folder: &'a Folder,
    validator: &'a Validator,
    is_interactive: bool,
    groups: Vec<(TestSettings, Range<usize>, Group)>,
}

impl<'a> Tests<'a> {
    pub fn new(folder: &'a Folder, validator: &'a Validator, is_interactive: bool) -> Self {
        Self { folder, validator, is_interactive, groups: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.groups.last().map_or(0, |(_, range, _)| range.end)
    }

    /// Returns the test's position in file order.
    pub fn add(&mut self, base: &str, setting: &TestSettings) -> Result<usize> {
        let (folder, index) = (self.folder, self.count());
        if index == MAX_TESTS {
            return Err(folder.error("data", format!("there are more than {MAX_TESTS} tests")));
        }
        let test = Test {
            name: base[setting.group.len() + 1..].to_owned(),
            input: TestInput::Given(folder.data(&format!("{base}.in"))?),
            answer: Some(folder.data(&format!("{base}.ans"))?),
            setup: Default::default(),
        };
        let visible = base.starts_with("data/sample/")
            && !self.is_interactive
            && !SAMPLE_OVERRIDES.iter().any(|extension| folder.has(&format!("{base}.{extension}")));
        match self.groups.last_mut() {
            Some((last, range, group)) if last == setting && group.visible == visible => {
                range.end += 1;
                group.tests.push(test);
            }
            _ => {
                let checker = self.validator.with(&setting.validator_args).map_err(|why| folder.error(base, why))?;
                let name = setting.group.trim_start_matches("data/");
                let name = match self.groups.iter().filter(|(earlier, ..)| earlier.group == setting.group).count() {
                    0 => name.to_owned(),
                    earlier => format!("{name} ({})", earlier + 1),
                };
                let (scoring, checker) = (setting.scoring, Some(checker));
                let group = Group { name, visible, points: 0.0, scoring, checker, tests: vec![test] };
                self.groups.push((setting.clone(), index..index + 1, group));
            }
        }
        Ok(index)
    }

    pub fn names(&self) -> Vec<String> {
        let names = self.groups.iter().flat_map(|(setting, _, group)| {
            group.tests.iter().map(|test| format!("{}/{}", setting.group.trim_start_matches("data/"), test.name))
        });
        names.collect()
    }

    /// A group's points are only shown: the score comes from the tree.
    pub fn into_groups(self, scoring: &Node, max_score: f64, is_scoring: bool) -> Vec<Group> {
        let groups = self.groups.into_iter().map(|(setting, range, group)| {
            let is_extra = setting.group.starts_with("data/sample") && !is_scoring;
            Group { points: if is_extra { 0.0 } else { scoring.worth_of(&range) }, ..group }
        });
        let mut groups: Vec<_> = groups.collect();
        let total: f64 = groups.iter().map(|group| group.points).sum();
        if total > 0.0 {
            groups.iter_mut().for_each(|group| group.points = group.points * max_score / total);
        }
        groups
    }
}

/// The package's own output validator, or else the default one.
pub struct Validator {
    pub program: Option<Source>,
}

impl Validator {
    pub fn with(&self, args: &[String]) -> std::result::Result<CheckerSpec, String> {
        Ok(match self.program.clone() {
            Some(source) => CheckerSpec::Program { source, protocol: Protocol::Kattis, args: args.to_vec() },
            None => CheckerSpec::Standard(Comparer::Kattis(KattisFlags::parse(args)?)),
        })
    }
}
