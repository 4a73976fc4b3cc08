//! From the tests' results to the submission's score and verdict.

use super::{TestResult, Verdict, package_score};
use crate::problem::{Problem, Scoring};

/// What a breaker's one test is worth.
const BREAKER_POINTS: f64 = 100.0;

/// The score, and the most that can be scored. `tests` are in file order, or empty when nothing ran.
pub fn score(problem: &Problem, tests: &[TestResult]) -> (f64, f64) {
    if let Some(package) = &problem.package {
        let standing = package_score::overall(package, tests).ok().filter(|_| !tests.is_empty());
        return (rounded(standing.map_or(0.0, |standing| standing.score)), rounded(package.max_score));
    }
    let mut passes = tests.iter().map(|test| test.attempt.verdict == Verdict::Accepted);
    if problem.groups.is_empty() {
        return (if passes.next() == Some(true) { BREAKER_POINTS } else { 0.0 }, BREAKER_POINTS);
    }
    let (mut earned, mut most) = (0.0, 0.0);
    for group in &problem.groups {
        let passed = passes.by_ref().take(group.tests.len()).filter(|&passed| passed).count();
        most += group.points;
        earned += match group.scoring {
            _ if passed == 0 => 0.0,
            _ if passed == group.tests.len() => group.points,
            Scoring::All => 0.0,
            Scoring::Each => group.points * passed as f64 / group.tests.len() as f64,
        };
    }
    (rounded(earned), rounded(most))
}

/// That of the first failing test in file order. What has not passed every test is never accepted.
pub fn verdict(problem: &Problem, tests: &[TestResult]) -> Verdict {
    if fault(problem, tests).is_some() {
        return Verdict::GraderError;
    }
    let verdicts = || tests.iter().map(|test| test.attempt.verdict);
    match verdicts().find(|verdict| verdict.is_failure()) {
        Some(failure) => failure,
        None if !tests.is_empty() && verdicts().all(|verdict| verdict == Verdict::Accepted) => Verdict::Accepted,
        None => Verdict::GraderError,
    }
}

/// What is wrong with the scores that a package's validator gave.
pub fn fault(problem: &Problem, tests: &[TestResult]) -> Option<String> {
    package_score::overall(problem.package.as_ref()?, tests).err()
}

/// To six decimals, which hides the error of adding binary fractions.
pub fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}
