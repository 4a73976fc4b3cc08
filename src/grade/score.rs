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
        let (passed, count) = (credits.iter().sum::<f64>(), group.tests.len() as f64);
        max += group.points;
        earned += if passed == count { group.points } else { group.points * passed / count };
    }
    (rounded_below(earned, max, DECIMALS), rounded(max))
}

/// The share of its points, from 0 to 1, that each test earns under its group's scoring.
pub fn credits_by_group<'a>(problem: &'a Problem, tests: &[TestResult]) -> impl Iterator<Item = (&'a Group, Vec<f64>)> {
    let mut all = tests.iter().map(credit);
    problem.groups.iter().map(move |group| {
        let mut credits: Vec<f64> = all.by_ref().take(group.tests.len()).collect();
        if group.scoring == Scoring::All && credits.iter().sum::<f64>() != group.tests.len() as f64 {
            credits.fill(0.0);
        }
        (group, credits)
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
    let mut verdicts = tests.iter().map(|test| test.attempt.verdict);
    groups.iter().any(|group| {
        let failures: Vec<_> =
            verdicts.by_ref().take(group.tests.len()).filter(|verdict| verdict.is_failure()).collect();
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
