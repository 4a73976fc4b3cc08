//! Signs that a class was not divided into students as its instructor meant.

use std::collections::BTreeMap;

use super::layout::Student;
use super::names;
use super::wanted::Wanted;
use crate::regrade::listed;

const NAMES_LISTED: usize = 5;
const NAMES_OF_PARTS: [&str; 9] = ["src", "lib", "helper", "helpers", "util", "utils", "test", "tests", "__init__"];

/// A warning for each. An export's ids leave no doubt.
pub fn doubts(students: &[Student], wanted: &Wanted) -> Vec<String> {
    let names = || students.iter().filter(|student| student.id.is_none()).map(|student| student.name.as_str());
    let mut namesakes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for name in names() {
        let original = names::split_copy(name).or(names::split_attempt(name)).map_or(name, |(original, _)| original);
        namesakes.entry(original.trim_end_matches(" - Copy").to_lowercase()).or_default().push(name);
    }
    let namesakes = namesakes.into_values().filter(|names| names.len() > 1).map(|names| {
        let names = listed(&names, NAMES_LISTED);
        format!("graded as different students, but may be one: {names}; if so, put the files in one folder")
    });
    let is_for_a_file = |name: &&str| {
        let lowered = name.to_lowercase();
        names::USUAL_FOR_AN_ANSWER.iter().chain(&NAMES_OF_PARTS).any(|usual| *usual == lowered) || wanted.is_id(name)
    };
    let files: Vec<_> = names().filter(is_for_a_file).collect();
    let files = (!files.is_empty()).then(|| {
        format!(
            "graded as students, but named like one student's files: {}; if so, give a folder that holds that student's folder",
            listed(&files, NAMES_LISTED)
        )
    });
    namesakes.chain(files).collect()
}
