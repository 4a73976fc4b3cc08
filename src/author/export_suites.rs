//! The suites of a learner's copy: the visible ones, each with the list of its tests.

use anyhow::Result;
use serde_json::{Map, Value as Json, json};

use crate::blob::NamedBlob;
use crate::grade::{BuildError, Judge};

/// The keys of a group in `tests.yaml`. Its files keep their paths.
pub fn suite_keys(judge: &Judge, group: usize, files: &mut Vec<NamedBlob>) -> Result<Map<String, Json>> {
    let (problem, given) = (judge.problem(), &judge.problem().suites()[group]);
    let mut paths = Vec::new();
    for file in given.suite.files.iter().filter(|file| problem.files.iter().all(|it| it.name != file.name)) {
        let path = format!("{}{}", given.folder, file.name);
        if files.iter().all(|known| known.name != path) {
            files.push(NamedBlob::new(&path, file.content.clone()));
        }
        paths.push(path);
    }
    let tests = judge.listed_tests(group).map_err(BuildError::into_fault)?;
    let keys = [("suite", json!(paths)), ("framework", given.suite.framework.id.into()), ("listed", json!(tests))];
    Ok(keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

pub fn count_hidden(judge: &Judge) -> Result<usize> {
    let hidden = (0..judge.problem().suites().len()).filter(|&group| !judge.problem().groups[group].visible);
    hidden.map(|group| Ok(judge.listed_tests(group).map_err(BuildError::into_fault)?.len())).sum()
}
