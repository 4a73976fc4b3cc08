//! The 2025-09 format's groups: `test_group.yaml`, and a YAML file for a single test.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

use super::data::{Directory, Item, TestSettings, Tests};
use super::folder::{Folder, Result};
use super::metadata::Metadata;
use super::scoring::{Child, Combine, Node, Worth};
use super::values::{Flags, OneOrMore, Unused};
use crate::problem::Scoring;

const NAME: &str = "test_group.yaml";
const OLD_NAME: &str = "testdata.yaml";
const DEFAULT_MAX_SCORE: &str = "100";

/// The keys of a group's file and of a test's.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "keys are listed so that a misspelt one is refused")]
struct RawSettings {
    max_score: Option<String>,
    score_aggregation: Option<Aggregation>,
    require_pass: Option<OneOrMore>,
    /// The drafts' place for the three keys above.
    scoring: Option<DraftScoring>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Flags>,
    args: Option<Vec<String>>,
    static_validation_score: Unused,
    description: Unused,
    full_feedback: Unused,
    hint: Unused,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Unused,
    input_visualizer_args: Unused,
    output_visualizer_args: Unused,
    static_validator_args: Unused,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftScoring {
    score: Option<String>,
    aggregation: Option<Aggregation>,
    #[serde(alias = "require-pass")]
    require_pass: Option<OneOrMore>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Aggregation {
    PassFail,
    Sum,
    Min,
}

/// What the groups' files are called, or None where they follow the legacy format.
pub(super) fn settings_name(folder: &Folder, metadata: &Metadata, data: &Directory) -> Result<Option<&'static str>> {
    let old_file = |directory: &Directory| format!("{}/{OLD_NAME}", directory.path);
    let has_new_keys = |directory: &Directory| {
        let keys: BTreeMap<String, Unused> = folder.yaml(&old_file(directory)).unwrap_or_default();
        keys.keys()
            .any(|key| key.ends_with("args") || ["scoring", "full_feedback", "hint", "description"].contains(&&**key))
    };
    if metadata.is_legacy {
        Ok(None)
    } else if !data.any(&|directory| folder.has(&old_file(directory))) {
        Ok(Some(NAME))
    } else if metadata.is_draft {
        // The drafts changed the keys first, and the file's name later.
        Ok(data.any(&has_new_keys).then_some(OLD_NAME))
    } else {
        Err(folder.error("data", format!("`{OLD_NAME}` belongs to the legacy format; 2025-09 has `{NAME}`")))
    }
}

/// The scoring tree, and the most that can be scored.
pub(super) fn read(
    folder: &Folder,
    metadata: &Metadata,
    settings_name: &str,
    data: &Directory,
    tests: &mut Tests,
) -> Result<(Node, f64)> {
    let mut reader = Reader { folder, settings_name, is_scoring: metadata.is_scoring, tests, earlier: Vec::new() };
    let inherited = reader.written(&reader.settings_file(data))?.output_validator_args;
    let inherited = inherited.map_or_else(|| metadata.validator_args.clone(), |flags| flags.0);
    let mut last = None;
    for directory in data.directories() {
        last = Some(reader.group(directory, &inherited)?);
    }
    Ok(last.filter(|_| metadata.is_scoring).unwrap_or_else(|| Node::pass_fail(tests.count())))
}

struct Reader<'a, 'b> {
    folder: &'a Folder,
    settings_name: &'a str,
    is_scoring: bool,
    tests: &'a mut Tests<'b>,
    /// Each finished group, with all the tests that passing it takes.
    earlier: Vec<(String, Vec<Range<usize>>)>,
}

impl Reader<'_, '_> {
    fn settings_file(&self, directory: &Directory) -> String {
        format!("{}/{}", directory.path, self.settings_name)
    }

    fn written(&self, file: &str) -> Result<RawSettings> {
        let mut written: RawSettings = self.folder.yaml(file)?;
        if let Some(draft) = written.scoring.take() {
            written.max_score = written.max_score.or(draft.score);
            written.score_aggregation = written.score_aggregation.or(draft.aggregation);
            written.require_pass = written.require_pass.or(draft.require_pass);
        }
        if written.args.as_ref().is_some_and(|args| !args.is_empty()) {
            return Err(self.folder.unsupported(file, "command-line arguments for a submission (`args`)"));
        }
        if written.static_validation_score.is_some() {
            return Err(self.folder.unsupported(file, "static validators"));
        }
        Ok(written)
    }

    fn group(&mut self, directory: &Directory, inherited: &[String]) -> Result<(Node, f64)> {
        let (folder, name, file) = (self.folder, directory.name(), self.settings_file(directory));
        let written = self.written(&file)?;
        let usual = if name == "secret" && self.is_scoring { Aggregation::Sum } else { Aggregation::PassFail };
        let aggregation = written.score_aggregation.unwrap_or(usual);
        let max_score = match written.max_score.as_deref().or((name == "secret").then_some(DEFAULT_MAX_SCORE)) {
            _ if !self.is_scoring || name == "sample" => 0.0,
            None | Some("unbounded") => {
                return Err(folder.unsupported(&file, "scores with no maximum; give it a `max_score`"));
            }
            Some(text) => {
                text.parse::<u32>().map_err(|_| folder.error(&file, "`max_score` must be a whole number"))?.into()
            }
        };
        let requires = self.requirements(&file, &written)?;
        let validator_args = written.output_validator_args.map_or_else(|| inherited.to_vec(), |flags| flags.0);

        let start = self.tests.count();
        let mut groups = Vec::new();
        if name == "secret" && directory.directories().any(|inner| folder.has(&self.settings_file(inner))) {
            let is_group =
                |item: &Item| matches!(item, Item::Directory(inner) if folder.has(&self.settings_file(inner)));
            if !directory.items.iter().all(is_group) {
                return Err(folder.error(&directory.path, "it may hold groups or tests, but not both"));
            }
            for inner in directory.directories() {
                groups.push(Child::Group(self.group(inner, &validator_args)?.0));
            }
        } else {
            let scoring = if aggregation == Aggregation::Sum { Scoring::Each } else { Scoring::All };
            self.add_tests(directory, &TestSettings { group: directory.path.clone(), validator_args, scoring })?;
        }

        let tests = start..self.tests.count();
        self.earlier.push((name.to_owned(), [&requires[..], std::slice::from_ref(&tests)].concat()));
        let (combine, worth) = match aggregation {
            Aggregation::PassFail => (Combine::Min, Worth::Fixed(max_score)),
            Aggregation::Min => (Combine::Min, Worth::AtMost(max_score)),
            Aggregation::Sum => (Combine::Sum, Worth::AtMost(max_score / tests.len() as f64)),
        };
        let mut node = Node { requires, ..Node::flat(name, tests, combine, worth) };
        if !groups.is_empty() && aggregation != Aggregation::PassFail {
            node.children = groups;
        }
        if node.worth_of(&node.tests) > max_score + 1e-6 {
            return Err(folder.error(&file, format!("its groups are worth more than its `max_score` of {max_score}")));
        }
        Ok((node, max_score))
    }

    fn requirements(&self, file: &str, written: &RawSettings) -> Result<Vec<Range<usize>>> {
        let mut required = Vec::new();
        for name in OneOrMore::words(written.require_pass.as_ref()) {
            match self.earlier.iter().find(|(earlier, _)| earlier == name) {
                Some((_, tests)) => required.extend(tests.iter().cloned()),
                None if name == "sample" => {}
                None => {
                    return Err(self
                        .folder
                        .error(file, format!("`require_pass` names `{name}`, which is no earlier group")));
                }
            }
        }
        required.sort_by_key(|tests| (tests.start, tests.end));
        required.dedup();
        Ok(required)
    }

    fn add_tests(&mut self, directory: &Directory, setting: &TestSettings) -> Result<()> {
        for item in &directory.items {
            match item {
                Item::Directory(inner) if self.folder.has(&self.settings_file(inner)) => {
                    return Err(self
                        .folder
                        .error(&self.settings_file(inner), "groups may only be directly in data/secret"));
                }
                Item::Directory(inner) => self.add_tests(inner, setting)?,
                Item::Test(base) => {
                    let own_args = self.written(&format!("{base}.yaml"))?.output_validator_args;
                    let own = own_args.map(|Flags(validator_args)| TestSettings { validator_args, ..setting.clone() });
                    self.tests.add(base, own.as_ref().unwrap_or(setting))?;
                }
            }
        }
        Ok(())
    }
}
