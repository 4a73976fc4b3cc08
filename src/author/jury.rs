//! Whether a Kattis package's solutions get the results that the package expects.

use std::sync::{Arc, Mutex};

use super::early_stop::{self, outcome};
use super::report::{Graded, VerifyReport};
use super::verify;
use crate::blob::Blob;
use crate::grade::{
    Engine, Event, Grading, Judge, MemoryCache, Options, Refusal, Submission, TestResult, Verdict, lock, package_score,
    time_limit,
};
use crate::problem::Problem;
use crate::problem::kattis::{Expectation, JurySolution, Outcome, Package, Rule};

const HEAD_BYTES: usize = 4096;

pub fn verify(engine: &Engine, problem: &Arc<Problem>, package: &Package) -> Result<VerifyReport, Refusal> {
    let mut report = VerifyReport { id: problem.id.clone(), ..VerifyReport::default() };
    let graded = |solution: &JurySolution, verdict| Graded {
        path: solution.path.clone(),
        expected: solution.folder.clone(),
        verdict,
    };
    let (judge, mut timed) = match time_limit::resolve_with_gradings(engine, problem) {
        Ok((problem, gradings)) => (Judge::new(engine, problem), gradings),
        Err(fault) => {
            engine.tier()?;
            report.faults.push(fault.0);
            report.solutions.extend(package.jury.iter().map(|solution| graded(solution, Verdict::GraderError)));
            return Ok(VerifyReport { warnings: package.omissions.clone(), ..report });
        }
    };
    for solution in &package.jury {
        let path = &solution.path;
        let grading = timed.remove(path).map_or_else(|| grade(&judge, package, solution), Ok);
        let verdict = match grading.map(|grading| (first_unmet_expectation(package, solution, &grading), grading)) {
            Ok((None, grading)) => {
                let near = verify::near_limit(judge.problem(), &grading).filter(|_| solution.folder == "accepted");
                report.warnings.extend(near.map(|warning| format!("{path} {warning}")));
                grading.verdict
            }
            Ok((Some(unmet_expectation), grading)) => {
                report.faults.push(format!("{path} {unmet_expectation}; it {}", verify::outcome(&grading)));
                grading.verdict
            }
            Err(refusal @ Refusal::NoIsolation { .. }) => return Err(refusal),
            Err(refusal) => {
                report.warnings.push(format!("{path} was not run: {refusal}"));
                Verdict::Skipped
            }
        };
        report.solutions.push(graded(solution, verdict));
    }
    if report.solutions.iter().all(|solution| solution.verdict != Verdict::Accepted) {
        report.warnings.push(verify::NO_ACCEPTED_SOLUTION.to_owned());
    }
    report.warnings.extend(saved_on_windows(&judge, package));
    report.warnings.extend_from_slice(&package.omissions);
    report.ok = report.faults.is_empty();
    Ok(report)
}

/// Programs get a test's bytes, which Git on Windows may have changed.
fn saved_on_windows(judge: &Judge, package: &Package) -> Option<String> {
    let is_marked = |blob: &Blob| {
        blob.head(HEAD_BYTES)
            .is_ok_and(|head| head.starts_with(b"\xef\xbb\xbf") || head.windows(2).any(|pair| pair == b"\r\n"))
    };
    let mut tests = judge.problem().places().zip(&package.test_names);
    let (_, name) = tests.find(|((group, test), _)| {
        judge.case(*group, *test).is_ok_and(|case| is_marked(&case.input.stdin) || is_marked(&case.expected.stdout))
    })?;
    Some(format!(
        "{name} has CRLF line endings or a byte order mark, which are used as they are; the format asks for neither"
    ))
}

/// Runs only as many tests as its expectations need.
fn grade(judge: &Judge, package: &Package, solution: &JurySolution) -> Result<Grading, Refusal> {
    let is_partial = matches!(solution.expectations[..], [Expectation::Partial]);
    let passed = Mutex::new(vec![false; package.test_names.len()]);
    let record = |event: Event| {
        if let Event::Tested { index, result } = event {
            lock(&passed)[index] = result.attempt.verdict == Verdict::Accepted;
        }
    };
    let is_last = |index: usize, verdict| {
        early_stop::settles_rules(solution, &package.test_names[index], verdict)
            || (is_partial && early_stop::settles_partial(package, &lock(&passed), index))
    };
    let options = Options {
        all: !is_partial,
        is_last: Some(&is_last),
        cache: Some(&MemoryCache::default()),
        events: Some(&record),
        ..Options::default()
    };
    judge.grade(&Submission::from(&solution.source), options)
}

fn first_unmet_expectation(package: &Package, solution: &JurySolution, grading: &Grading) -> Option<String> {
    let is_judged = outcome(grading.verdict).is_some()
        && grading.tests.iter().all(|test| test.attempt.verdict != Verdict::GraderError);
    if !is_judged {
        return Some("could not be judged".to_owned());
    }
    // A forbidden verdict ends the grading, which may then seem to miss other expectations too.
    let forbidden =
        solution.expectations.iter().find_map(|expectation| forbidden(package, expectation.rule()?, grading));
    forbidden.or_else(|| {
        solution.expectations.iter().find_map(|expectation| unmet_expectation(package, expectation, grading))
    })
}

fn unmet_expectation(package: &Package, expectation: &Expectation, grading: &Grading) -> Option<String> {
    match expectation {
        Expectation::Legacy(rule) | Expectation::Tests(rule) => unmet(package, rule, grading),
        Expectation::Partial => {
            let is_accepted = package_score::overall(package, &grading.tests).is_ok_and(|standing| standing.accepted);
            (!is_accepted || grading.score >= grading.max_score)
                .then(|| format!("should earn part of the score, not {} of {}", grading.score, grading.max_score))
        }
    }
}

/// The tests that a rule covers and that ran.
fn covered<'a>(
    package: &'a Package,
    rule: &Rule,
    grading: &'a Grading,
) -> impl Iterator<Item = (&'a String, &'a TestResult, Outcome)> {
    let tests = package.test_names.iter().zip(&grading.tests).filter(|(name, _)| rule.covers(name));
    tests.filter_map(|(name, test)| Some((name, test, outcome(test.attempt.verdict)?)))
}

fn forbidden(package: &Package, rule: &Rule, grading: &Grading) -> Option<String> {
    let (name, test, _) = covered(package, rule, grading).find(|(.., outcome)| !rule.permits(*outcome))?;
    Some(format!("may only get {}, not {} on {name}", listed(rule.permitted.as_ref()?), test.attempt.verdict.name()))
}

fn unmet(package: &Package, rule: &Rule, grading: &Grading) -> Option<String> {
    let scope = rule.scope.as_ref().map(|scope| format!(" of {scope}")).unwrap_or_default();
    if let Some(required) = &rule.required
        && !covered(package, rule, grading).any(|(.., outcome)| required.contains(&outcome))
    {
        return Some(format!("must get {} on some test{scope}", listed(required)));
    }
    let expected = rule.score?;
    let score = match &rule.scope {
        None => grading.score,
        Some(name) => match package.scoring.find(name) {
            Some(group) => package_score::group_result(group, &grading.tests).ok()?.score,
            None => return Some(format!("has a score expected for {name}, which is no scored group")),
        },
    };
    (!expected.allows(score)).then(|| format!("should get a score{scope} of {expected}, not {score}"))
}

fn listed(outcomes: &[Outcome]) -> String {
    outcomes.iter().map(|outcome| format!("{outcome:?}").to_uppercase()).collect::<Vec<_>>().join(" or ")
}
