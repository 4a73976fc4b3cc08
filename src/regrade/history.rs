//! Earlier runs' grades, and who changed since the last of them and why.

use std::collections::{BTreeMap, HashMap};
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::jobs::{GradingJob, JobOutcome};
use super::rows::{Row, RowStatus};
use super::sheet;
use crate::grade::Verdict;
use crate::list::listed;
use crate::problem::Problem;

const FORMAT: u32 = 1;
const FOLDER: &str = "history";
const RECORD_FILE: &str = "record.json";
const TESTS_NAMED: usize = 4;

/// A run's grades, with enough detail to explain a later change.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// The tests' titles, by problem.
    tests: BTreeMap<String, Vec<String>>,
    pub grades: Vec<Grade>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub student: String,
    problem: String,
    verdict: String,
    score: Option<f64>,
    /// The digest of what was graded.
    source: Option<String>,
    /// `+` or `-` for each test.
    passed: String,
    penalty: f64,
    #[serde(rename = "override")]
    reason: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Change {
    student: String,
    problem: String,
    old_verdict: String,
    new_verdict: String,
    old_score: Option<f64>,
    new_score: Option<f64>,
    /// Its index among this run's rows.
    row: Option<usize>,
    why: String,
}

#[derive(Debug)]
pub struct History {
    count: u32,
    pub last: Option<Record>,
}

pub fn test_titles(problem: &Problem) -> Vec<String> {
    let groups = problem.groups.iter();
    groups.flat_map(|group| group.tests.iter().map(move |test| format!("{} / {}", group.name, test.name))).collect()
}

/// Each test's title, and whether it is visible. A suite's are taken from any result that has them.
pub fn graded_tests(problem: &Problem, rows: &[Row], outcomes: &[JobOutcome]) -> Vec<(String, bool)> {
    let visibility = problem.groups.iter().flat_map(|group| group.tests.iter().map(|_| group.visible));
    let results =
        rows.iter().filter(|row| row.problem == problem.id).filter_map(|row| outcomes[row.job?].as_ref().ok());
    let listed = results.map(|result| &result.listed).find(|listed| !listed.is_empty());
    listed.cloned().unwrap_or_else(|| test_titles(problem).into_iter().zip(visibility).collect())
}

impl History {
    pub fn read(folder: &Folder) -> Result<Self> {
        let runs = fs::read_dir(folder.root.join(FOLDER)).into_iter().flatten().flatten();
        let last = runs.filter_map(|run| Some((run.file_name().to_str()?.parse().ok()?, run.path()))).max();
        let Some((count, path)) = last else { return Ok(Self { count: 0, last: None }) };
        let read = || {
            let record: Record = serde_json::from_slice(&fs::read(path.join(RECORD_FILE))?)?;
            ensure!(record.format == FORMAT, "it has format {}, and this grader reads {FORMAT}", record.format);
            Ok(record)
        };
        let last =
            read().with_context(|| format!("cannot read the last run in {}; move it away to go on", path.display()))?;
        Ok(Self { count, last: Some(last) })
    }

    /// Called last, so that a killed run adds nothing to the history.
    pub fn add(&self, folder: &Folder, record: &Record, files: &[(&str, &[u8])]) -> Result<()> {
        if self.last.as_ref() == Some(record) {
            return Ok(());
        }
        let json = serde_json::to_vec(record)?;
        folder.add_folder(&format!("{FOLDER}/{:04}", self.count + 1), &[files, &[(RECORD_FILE, &json)]].concat())
    }
}

impl Record {
    pub fn new(problems: &[&Problem], rows: &[Row], jobs: &[GradingJob], outcomes: &[JobOutcome]) -> Self {
        let grades = rows.iter().map(|row| {
            let tests =
                row.job.and_then(|job| outcomes[job].as_ref().ok()).into_iter().flat_map(|result| &result.tests);
            Grade {
                student: row.student.clone(),
                problem: row.problem.clone(),
                verdict: row.status.name().to_owned(),
                score: row.score,
                source: row.job.map(|job| jobs[job].digest.to_string()),
                passed: tests.map(|&verdict| if verdict == Verdict::Accepted { '+' } else { '-' }).collect(),
                penalty: row.penalty,
                reason: row.reason.clone(),
            }
        });
        let titles = |problem| graded_tests(problem, rows, outcomes).into_iter().map(|(title, _)| title).collect();
        let tests = problems.iter().map(|problem| (problem.id.clone(), titles(problem))).collect();
        Self { format: FORMAT, tests, grades: grades.collect() }
    }

    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let mut pairs: BTreeMap<_, (Option<&Grade>, Option<usize>)> = BTreeMap::new();
        for old in &earlier.grades {
            pairs.entry((&old.student, &old.problem)).or_default().0 = Some(old);
        }
        for (row, new) in self.grades.iter().enumerate() {
            pairs.entry((&new.student, &new.problem)).or_default().1 = Some(row);
        }
        let changes = pairs.into_iter().filter_map(|((student, problem), (old, row))| {
            let new = row.map(|row| &self.grades[row]);
            let verdict = |grade: Option<&Grade>| grade.map(|grade| grade.verdict.clone()).unwrap_or_default();
            let score = |grade: Option<&Grade>| grade.and_then(|grade| grade.score);
            (Grade::outcome(old) != Grade::outcome(new)).then(|| Change {
                student: student.clone(),
                problem: problem.clone(),
                old_verdict: verdict(old),
                new_verdict: verdict(new),
                old_score: score(old),
                new_score: score(new),
                row,
                why: match (old, new) {
                    (Some(old), Some(new)) => self.why(new, earlier, old),
                    (None, _) => "new in this run".to_owned(),
                    (_, None) => "not in this run".to_owned(),
                },
            })
        });
        changes.collect()
    }

    fn why(&self, new: &Grade, earlier: &Self, old: &Grade) -> String {
        let mut causes = Vec::new();
        if new.reason != old.reason {
            causes.push(
                new.reason.as_ref().map_or("an override was removed".to_owned(), |why| format!("override: {why}")),
            );
        }
        if new.penalty != old.penalty {
            causes.push(format!("the late penalty went from {}% to {}%", old.penalty, new.penalty));
        }
        if [old, new].iter().any(|grade| grade.verdict == RowStatus::GRADER_ERROR.name()) {
            causes.push("one of the two runs could not grade it".to_owned());
        } else if new.source != old.source {
            causes.push("different work was graded".to_owned());
        } else if new.passed.is_empty() != old.passed.is_empty() {
            causes.push(format!("it {} compiles", if new.passed.is_empty() { "no longer" } else { "now" }));
        } else {
            causes.extend(changed_tests(&earlier.results(old), &self.results(new)));
        }
        match &new.reason {
            _ if !causes.is_empty() => causes.join("; "),
            _ if new.verdict != old.verdict => "it fails in another way".to_owned(),
            Some(why) => format!("the points or the override changed: {why}"),
            None => "the points changed".to_owned(),
        }
    }

    fn results(&self, grade: &Grade) -> Vec<(&str, bool)> {
        let titles = self.tests.get(&grade.problem).into_iter().flatten();
        titles.zip(grade.passed.chars()).map(|(title, sign)| (title.as_str(), sign == '+')).collect()
    }
}

impl Grade {
    /// A missing row counts as `no_submission`, so adding or removing such a row is no change.
    fn outcome(grade: Option<&Self>) -> (&str, Option<f64>) {
        grade.map_or((RowStatus::NoSubmission.name(), None), |grade| (&grade.verdict, grade.score))
    }
}

/// The tests whose results differ, by the way in which they do.
pub fn changed_tests(old: &[(&str, bool)], new: &[(&str, bool)]) -> Vec<String> {
    let [before, after] = [old, new].map(|results| results.iter().copied().collect::<HashMap<_, _>>());
    let mut changed_tests: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(title, passes) in new.iter().filter(|(title, passes)| before.get(title) != Some(passes)) {
        let how = match (before.contains_key(title), passes) {
            (true, true) => "now passes",
            (true, false) => "now fails",
            (false, true) => "passes the new test",
            (false, false) => "fails the new test",
        };
        changed_tests.entry(how).or_default().push(title);
    }
    for &(title, _) in old.iter().filter(|(title, _)| !after.contains_key(title)) {
        changed_tests.entry("no longer has the test").or_default().push(title);
    }
    changed_tests.into_iter().map(|(how, titles)| format!("{how} {}", listed(&titles, TESTS_NAMED))).collect()
}

pub fn changes_csv(changes: &[Change]) -> Result<Vec<u8>> {
    let cells = changes.iter().map(|change| {
        let Change { student, problem, old_verdict, new_verdict, old_score, new_score, .. } = change;
        let [old_score, new_score] = &[*old_score, *new_score].map(sheet::score);
        [student, problem, old_verdict, new_verdict, old_score, new_score].map(String::clone)
    });
    sheet::table(["student", "problem", "old_verdict", "new_verdict", "old_score", "new_score"], cells)
}
