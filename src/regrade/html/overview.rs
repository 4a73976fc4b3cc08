//! A problem across the class: its scores, its tests' pass rates, and the ways in which students fail.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::failure::Failure;
use crate::grade::Verdict;
use crate::list::listed;
use crate::locale::Locale;
use crate::problem::Problem;
use crate::regrade::history::graded_tests;
use crate::regrade::jobs::{JobOutcome, JobResult};
use crate::regrade::rows::{Row, RowStatus, max_score};
use crate::report::points;

/// The score histogram has ten equal buckets, and one for full marks.
const BUCKETS: usize = 11;
const TESTS_NAMED: usize = 5;

#[derive(Debug, Serialize)]
pub struct Overview<'a> {
    id: &'a str,
    title: &'a str,
    max_score: String,
    scored: usize,
    mean: String,
    median: String,
    bands: [usize; BUCKETS],
    verdicts: Vec<(&'static str, usize)>,
    /// How many students' programs ran: the denominator of the pass rates.
    ran: usize,
    tests: Vec<PassRate>,
    pub(in crate::regrade) groups: Vec<Group<'a>>,
}

#[derive(Debug, Serialize)]
struct PassRate {
    title: String,
    visible: bool,
    passed: usize,
}

/// Students who fail the same tests with the same verdicts.
#[derive(Debug, Serialize)]
pub(in crate::regrade) struct Group<'a> {
    pub(in crate::regrade) verdict: Verdict,
    failed: String,
    /// Each student's row index and name.
    pub(in crate::regrade) members: Vec<(usize, &'a str)>,
    /// The member with the shortest source.
    #[serde(rename = "speaker")]
    representative: (usize, &'a str),
    #[serde(skip)]
    pub(in crate::regrade) job: usize,
    pub(in crate::regrade) example: Option<Failure>,
    pub(in crate::regrade) hints: Vec<String>,
}

impl<'a> Overview<'a> {
    pub fn new(problem: &'a Problem, rows: &'a [Row], outcomes: &[JobOutcome]) -> Self {
        let (titles, visibility): (Vec<_>, Vec<_>) = graded_tests(problem, rows, outcomes).into_iter().unzip();
        let rows: Vec<_> = rows.iter().enumerate().filter(|(_, row)| row.problem == problem.id).collect();
        let graded = rows.iter().filter(|(_, row)| row.status != RowStatus::GRADER_ERROR);
        let graded = graded.filter_map(|&(index, row)| Some((index, row, row.job?, outcomes[row.job?].as_ref().ok()?)));
        let graded: Vec<(usize, &Row, usize, &JobResult)> = graded.collect();

        let mut scores: Vec<_> = rows.iter().filter_map(|(_, row)| row.score).collect();
        scores.sort_by(f64::total_cmp);
        let (max, mut bands) = (max_score(problem), [0; BUCKETS]);
        for &score in &scores {
            bands[if score >= max { BUCKETS - 1 } else { (score * 10.0 / max) as usize }] += 1;
        }
        let middle = |index: usize| scores.get(index / 2).copied().unwrap_or(0.0);
        let mut verdicts = BTreeMap::new();
        rows.iter().for_each(|(_, row)| *verdicts.entry(row.status.name()).or_insert(0) += 1);

        let tests = titles.iter().zip(visibility).enumerate().map(|(index, (title, visible))| {
            let passed =
                graded.iter().filter(|(.., result)| result.tests.get(index) == Some(&Verdict::Accepted)).count();
            PassRate { title: title.clone(), visible, passed }
        });
        let mut tests: Vec<_> = tests.collect();
        tests.sort_by_key(|test| test.passed);

        let mut groups = BTreeMap::new();
        for &(index, row, job, result) in graded.iter().filter(|(.., result)| result.verdict.is_failure()) {
            let member = (index, row.student.as_str());
            let group = groups
                .entry((result.verdict, &result.tests))
                .or_insert_with(|| Group::new(result, &titles, member, job));
            group.members.push(member);
            if outcomes[group.job].as_ref().is_ok_and(|shortest| result.len < shortest.len) {
                (group.representative, group.job) = (member, job);
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.members.len()));
        Self {
            id: &problem.id,
            title: problem.title.get(Locale::ENGLISH.code()).unwrap_or(&problem.id),
            max_score: points(max),
            scored: scores.len(),
            mean: points(scores.iter().sum::<f64>() / scores.len().max(1) as f64),
            median: points((middle(scores.len().saturating_sub(1)) + middle(scores.len())) / 2.0),
            bands,
            verdicts: verdicts.into_iter().collect(),
            ran: graded.iter().filter(|(.., result)| !result.tests.is_empty()).count(),
            tests,
            groups,
        }
    }
}

impl<'a> Group<'a> {
    fn new(result: &JobResult, titles: &[String], representative: (usize, &'a str), job: usize) -> Self {
        let failed = titles.iter().zip(&result.tests).filter(|(_, verdict)| verdict.is_failure());
        let failed: Vec<_> = failed.map(|(title, _)| title.as_str()).collect();
        let failed = if failed.len() > 1 && failed.len() == titles.len() {
            "every test".to_owned()
        } else {
            listed(&failed, TESTS_NAMED)
        };
        Self {
            verdict: result.verdict,
            failed,
            members: Vec::new(),
            representative,
            job,
            example: None,
            hints: Vec::new(),
        }
    }
}
