//! A problem across the class: its scores, its tests' pass rates, and the ways in which students fail.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::Failure;
use crate::grade::Verdict;
use crate::locale::Locale;
use crate::problem::Problem;
use crate::regrade::history::test_titles;
use crate::regrade::listed;
use crate::regrade::marking::{GradingJob, Mark, Marked, Marker};
use crate::regrade::rows::{Row, RowStatus, max_score};
use crate::report::{Counterexample, points};

/// Tenths of the full score, and full marks by themselves.
const BANDS: usize = 11;
const TESTS_NAMED: usize = 5;
/// A search takes up to about two seconds. A count, unlike a clock, makes every run choose the same groups.
const SEARCHES_PER_PROBLEM: usize = 8;
const SEARCHES_PER_RUN: usize = 30;

#[derive(Debug, Serialize)]
pub struct Overview<'a> {
    id: &'a str,
    title: &'a str,
    max_score: String,
    scored: usize,
    mean: String,
    median: String,
    bands: [usize; BANDS],
    verdicts: Vec<(&'static str, usize)>,
    /// How many students' programs ran, of whom each test's passes are a share.
    ran: usize,
    tests: Vec<PassRate>,
    groups: Vec<Group<'a>>,
}

#[derive(Debug, Serialize)]
struct PassRate {
    title: String,
    visible: bool,
    passed: usize,
}

/// Students who fail the same tests with the same verdicts.
#[derive(Debug, Serialize)]
struct Group<'a> {
    verdict: Verdict,
    failed: String,
    /// Each with the place of their row.
    members: Vec<(usize, &'a str)>,
    /// The member with the shortest source, who stands for the rest.
    speaker: (usize, &'a str),
    #[serde(skip)]
    job: usize,
    example: Option<Failure>,
    hints: Vec<String>,
}

impl<'a> Overview<'a> {
    pub fn new(problem: &'a Problem, rows: &'a [Row], jobs: &[GradingJob], marks: &[Marked]) -> Self {
        let rows: Vec<_> = rows.iter().enumerate().filter(|(_, row)| row.problem == problem.id).collect();
        let graded = rows.iter().filter(|(_, row)| row.standing != RowStatus::BROKEN);
        let graded = graded.filter_map(|&(index, row)| Some((index, row, row.job?, marks[row.job?].as_ref().ok()?)));
        let graded: Vec<(usize, &Row, usize, &Mark)> = graded.collect();

        let mut scores: Vec<_> = rows.iter().filter_map(|(_, row)| row.score).collect();
        scores.sort_by(f64::total_cmp);
        let (most, mut bands) = (max_score(problem), [0; BANDS]);
        for &score in &scores {
            bands[if score >= most { BANDS - 1 } else { (score * 10.0 / most) as usize }] += 1;
        }
        let middle = |place: usize| scores.get(place / 2).copied().unwrap_or(0.0);
        let mut verdicts = BTreeMap::new();
        rows.iter().for_each(|(_, row)| *verdicts.entry(row.standing.name()).or_insert(0) += 1);

        let titles = test_titles(problem);
        let visibility = problem.groups.iter().flat_map(|group| group.tests.iter().map(|_| group.visible));
        let tests = titles.iter().zip(visibility).enumerate().map(|(place, (title, visible))| {
            let passed = graded.iter().filter(|(.., mark)| mark.tests.get(place) == Some(&Verdict::Accepted)).count();
            PassRate { title: title.clone(), visible, passed }
        });
        let mut tests: Vec<_> = tests.collect();
        tests.sort_by_key(|test| test.passed);

        let mut groups = BTreeMap::new();
        for &(index, row, job, mark) in graded.iter().filter(|(.., mark)| mark.verdict.is_failure()) {
            let member = (index, row.student.as_str());
            let group =
                groups.entry((mark.verdict, &mark.tests)).or_insert_with(|| Group::new(mark, &titles, member, job));
            group.members.push(member);
            if jobs[job].len < jobs[group.job].len {
                (group.speaker, group.job) = (member, job);
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.members.len()));
        Self {
            id: &problem.id,
            title: problem.title.get(Locale::ENGLISH.code()).unwrap_or(&problem.id),
            max_score: points(most),
            scored: scores.len(),
            mean: points(scores.iter().sum::<f64>() / scores.len().max(1) as f64),
            median: points((middle(scores.len().saturating_sub(1)) + middle(scores.len())) / 2.0),
            bands,
            verdicts: verdicts.into_iter().collect(),
            ran: graded.iter().filter(|(.., mark)| !mark.tests.is_empty()).count(),
            tests,
            groups,
        }
    }
}

impl<'a> Group<'a> {
    fn new(mark: &Mark, titles: &[String], speaker: (usize, &'a str), job: usize) -> Self {
        let failed = titles.iter().zip(&mark.tests).filter(|(_, verdict)| verdict.is_failure());
        let failed: Vec<_> = failed.map(|(title, _)| title.as_str()).collect();
        let failed = if failed.len() > 1 && failed.len() == titles.len() {
            "every test".to_owned()
        } else {
            listed(&failed, TESTS_NAMED)
        };
        Self { verdict: mark.verdict, failed, members: Vec::new(), speaker, job, example: None, hints: Vec::new() }
    }
}

/// Gives each group an input that it fails: the shortest such test, or with `search` a smallest one for the largest groups.
pub fn find_examples(overviews: &mut [Overview], marker: &Marker, jobs: &[GradingJob], search: bool) -> Result<()> {
    let ranked = overviews.iter_mut().zip(marker.judges).flat_map(|(overview, judge)| {
        let groups = overview.groups.iter_mut().filter(|group| group.verdict != Verdict::CompileError);
        groups.enumerate().map(move |(rank, group)| (rank, group, crate::grade::kind_of(judge.problem())))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|(rank, group, _)| (*rank, Reverse(group.members.len())));
    let eligible = ranked.iter().filter(|(rank, ..)| search && *rank < SEARCHES_PER_PROBLEM).count();
    let searches = eligible.min(SEARCHES_PER_RUN);
    marker.progress.begin("Finding counterexamples", searches);
    for (place, (_, group, kind)) in ranked.into_iter().enumerate() {
        let job = &jobs[group.job];
        if place < searches {
            let explanation = marker.explain(job)?;
            group.hints = explanation.hints.iter().map(|hint| Locale::ENGLISH.say(&hint.text)).collect();
            group.example = explanation.counterexample.map(|attempt| {
                let Counterexample { evidence, verdict, message } =
                    Counterexample::new(kind, &attempt, Locale::ENGLISH);
                Failure::new(
                    "Counterexample".to_owned(),
                    verdict,
                    "found by search".to_owned(),
                    &message,
                    Some(&evidence),
                )
            });
            marker.progress.step();
        }
        if group.example.is_none() {
            group.example = marker.shortest_failure(job)?.map(|test| {
                Failure::new(
                    "Counterexample".to_owned(),
                    test.verdict,
                    test.title(),
                    &test.message,
                    test.evidence.as_ref(),
                )
            });
        }
    }
    Ok(())
}
