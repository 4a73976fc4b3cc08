//! Reads the jury's solutions and `submissions.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::expectations::{Expectation, JurySolution, Rule};
use super::folder::{Folder, Result};
use super::glob;
use super::metadata::Metadata;
use super::programs::{self, Overrides, Unsupported};

const FILE: &str = "submissions/submissions.yaml";

pub fn read(folder: &Folder, metadata: &Metadata, omissions: &mut Vec<String>) -> Result<Vec<JurySolution>> {
    let written: BTreeMap<String, Rule> = folder.yaml(FILE)?;
    let mut jury = Vec::new();
    for directory in folder.list("submissions")?.into_iter().filter(|entry| entry.is_directory) {
        for entry in folder.list(&directory.path)? {
            if !entry.is_directory && programs::is_not_program(&entry.name) {
                continue;
            }
            let rules = rules_for(folder, &written, &directory.name, &entry.name)?;
            let overrides = Overrides {
                language: rules.iter().rev().find_map(|rule| rule.language.clone()),
                entry_point: rules.iter().rev().find_map(|rule| rule.entrypoint.clone()),
            };
            if rules.iter().any(|rule| rule.message.is_some()) {
                omissions.push(format!("{}: its `message` in submissions.yaml is not checked", entry.path));
            }
            let timed_on = if metadata.is_legacy {
                (directory.name == "accepted").then(Rule::default).into_iter().collect()
            } else {
                rules.iter().filter(|rule| rule.bounds_time_limit()).cloned().collect()
            };
            let mut expectations: Vec<_> = match Rule::of_legacy_folder(&directory.name) {
                Some(rule) if metadata.is_legacy => vec![Expectation::Legacy(rule)],
                _ => rules.into_iter().map(Expectation::Tests).collect(),
            };
            expectations.extend((directory.name == "partially_accepted").then_some(Expectation::Partial));
            let why = match programs::read(folder, &entry, &overrides)? {
                Err(Unsupported(feature)) => format!("this grader does not support {feature}"),
                Ok(_) if expectations.is_empty() => format!("the format has no folder `{}`", directory.name),
                Ok(source) => {
                    let (path, folder) = (entry.path, directory.name.clone());
                    jury.push(JurySolution { path, folder, source, expectations, timed_on });
                    continue;
                }
            };
            omissions.push(format!("{} is left out: {why}", entry.path));
        }
    }
    Ok(jury)
}

/// A key that is just the folder's name replaces parts of the folder's rule. Any other adds to it.
fn rules_for(folder: &Folder, written: &BTreeMap<String, Rule>, directory: &str, name: &str) -> Result<Vec<Rule>> {
    let mut usual = Rule::of_folder(directory);
    let mut rules = Vec::new();
    for (pattern, rule) in written.iter().filter(|(pattern, _)| glob::matches(pattern, &format!("{directory}/{name}")))
    {
        let mut rule = rule.clone();
        if let Some(usual) = usual.take_if(|_| pattern == directory) {
            rule.permitted = rule.permitted.or(usual.permitted);
            rule.required = rule.required.or(usual.required);
        }
        for (key, value) in &rule.rest {
            if ["sample", "secret", "*", "{"].iter().any(|start| key.starts_with(start)) {
                let inner = Rule::deserialize(value)
                    .map_err(|error| folder.error(FILE, format!("{pattern}: {key}: {error}")))?;
                let opt_out = rule.use_for_time_limit.clone().filter(|choice| choice == "false");
                let use_for_time_limit = inner.use_for_time_limit.clone().or(opt_out);
                rules.push(Rule { scope: Some(key.clone()), use_for_time_limit, ..inner });
            } else if !matches!(key.as_str(), "authors" | "model_solution") {
                return Err(folder.error(FILE, format!("{pattern}: unknown key `{key}`")));
            }
        }
        rules.push(rule);
    }
    rules.extend(usual);
    Ok(rules)
}
