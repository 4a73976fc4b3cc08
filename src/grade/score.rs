//! From the tests' results to the submission's score and verdict.

use super::{Credit, TestResult, Verdict, package_score};
use crate::problem::{Group, Problem, Scoring};

/// What a breaker's one test is worth.
const BREAKER_POINTS: f64 = 100.0;
/// Hides the error of adding binary fractions.
const DECIMALS: i32 = 6;

/// The score, and the most that can be scored. `tests` are in file order, or empty when nothing ran.
pub fn score(problem: &Problem, tests: &[TestResult]) -> (f64, f64) {
    if let Some(package) = &problem.package {
        let result = package_score::overall(package, tests).ok().filter(|_| !tests.is_empty());
        return (rounded(result.map_or(0.0, |result| result.score)), rounded(package.max_score));
    }
    if problem.groups.is_empty() {
        return (if tests.first().map(credit) == Some(1.0) { BREAKER_POINTS } else { 0.0 }, BREAKER_POINTS);
    }
    let (mut earned, mut max) = (0.0, 0.0);
    for (group, credits) in credits_by_group(problem, tests) {
        let (passed, count) = (credits.iter().sum::<f64>(), credits.len().max(1) as f64);
        max += group.points;
        earned += if passed == count { group.points } else { group.points * passed / count };
    }
    (rounded_below(earned, max, DECIMALS), rounded(max))
}

/// The share of its points, from 0 to 1, that each test earns under its group's scoring.
fn credits_by_group<'a>(problem: &'a Problem, tests: &'a [TestResult]) -> impl Iterator<Item = (&'a Group, Vec<f64>)> {
    by_group(&problem.groups, tests).map(|(group, tests)| {
        let mut credits: Vec<f64> = tests.iter().map(credit).collect();
        if group.scoring == Scoring::All && credits.iter().sum::<f64>() != tests.len() as f64 {
            credits.fill(0.0);
        }
        (group, credits)
    })
}

/// Each test's points, and its part of its group's.
pub fn shares(problem: &Problem, tests: &[TestResult]) -> Vec<(f64, f64)> {
    let shares = credits_by_group(problem, tests).flat_map(|(group, credits)| {
        let max_score = group.points / credits.len() as f64;
        credits.into_iter().map(move |credit| (credit * max_score, max_score))
    });
    shares.collect()
}

/// A suite's group does not list its tests, so they are known by its name.
fn by_group<'a, 't>(
    groups: &'a [Group],
    mut tests: &'t [TestResult],
) -> impl Iterator<Item = (&'a Group, &'t [TestResult])> {
    groups.iter().map(move |group| {
        let count = match group.tests.len() {
            0 => tests.iter().take_while(|test| test.group == group.name).count(),
            count => count.min(tests.len()),
        };
        (group, tests.split_off(..count).unwrap_or_default())
    })
}

fn credit(test: &TestResult) -> f64 {
    match (test.attempt.verdict, test.attempt.score) {
        (Verdict::Accepted, _) => 1.0,
        (Verdict::WrongAnswer, Some(Credit::Share(share))) => share,
        _ => 0.0,
    }
}

/// The one rule for whether a result is a grade: a fault on any test that counts makes it `grader_error`.
/// Otherwise it is that of the first failing test in file order. What has not passed every test is never accepted.
pub fn verdict(problem: &Problem, tests: &[TestResult]) -> Verdict {
    if fault(problem, tests).is_some() || has_counted_fault(&problem.groups, tests) {
        return Verdict::GraderError;
    }
    let verdicts = || tests.iter().map(|test| test.attempt.verdict);
    match verdicts().find(|verdict| verdict.is_failure()) {
        Some(failure) => failure,
        None if !tests.is_empty() && verdicts().all(|verdict| verdict == Verdict::Accepted) => Verdict::Accepted,
        None => Verdict::GraderError,
    }
}

/// Tests after a failure in a `scoring: all` group do not count, so `--all` changes no verdict.
pub(super) fn has_counted_fault(groups: &[Group], tests: &[TestResult]) -> bool {
    by_group(groups, tests).any(|(group, tests)| {
        let failures: Vec<_> =
            tests.iter().map(|test| test.attempt.verdict).filter(|verdict| verdict.is_failure()).collect();
        match group.scoring {
            Scoring::All => failures.first() == Some(&Verdict::GraderError),
            Scoring::Each => failures.contains(&Verdict::GraderError),
        }
    })
}

/// What is wrong with the scores that a package's validator gave.
pub fn fault(problem: &Problem, tests: &[TestResult]) -> Option<String> {
    package_score::overall(problem.package.as_ref()?, tests).err()
}

pub fn rounded(points: f64) -> f64 {
    to_decimals(points, DECIMALS)
}

/// Rounded, but never up to full marks.
pub fn rounded_below(score: f64, max_score: f64, decimals: i32) -> f64 {
    // Sums of the same points in another order differ by less than this share.
    const SUM_ERROR: f64 = 1e-12;
    let is_full = score >= max_score * (1.0 - SUM_ERROR);
    let highest = if is_full { score } else { to_decimals(max_score, decimals) - 0.1_f64.powi(decimals) };
    to_decimals(score.min(highest.max(0.0)), decimals)
}

fn to_decimals(points: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (points * scale).round() / scale
}
