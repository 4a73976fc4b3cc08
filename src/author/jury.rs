//! Whether a Kattis package's solutions get the results that the package expects.

use super::verify::{self, Graded, Proof};
use crate::grade::{Grading, Judge, Options, Refusal, Submission, TestResult, Verdict, package_score};
use crate::problem::kattis::{Expectation, JurySolution, Outcome, Package, Rule};

pub fn verify(judge: &Judge, package: &Package, mut proof: Proof) -> Result<Proof, Refusal> {
    for solution in &package.jury {
        let path = &solution.path;
        let verdict = match examine(judge, package, solution) {
            Ok((grading, None)) => {
                let near = verify::near_limit(judge.problem(), &grading).filter(|_| solution.folder == "accepted");
                proof.warnings.extend(near.map(|warning| format!("{path} {warning}")));
                grading.verdict
            }
            Ok((grading, Some(shortfall))) => {
                proof.faults.push(format!("{path} {shortfall}; it {}", verify::outcome(&grading)));
                grading.verdict
            }
            Err(refusal @ Refusal::NoIsolation { .. }) => return Err(refusal),
            Err(refusal) => {
                proof.warnings.push(format!("{path} was not run: {refusal}"));
                Verdict::Skipped
            }
        };
        proof.solutions.push(Graded { path: path.clone(), expected: solution.folder.clone(), verdict });
    }
    if proof.solutions.iter().all(|solution| solution.verdict != Verdict::Accepted) {
        proof.warnings.push(verify::UNSOLVED.to_owned());
    }
    proof.warnings.extend_from_slice(&package.omissions);
    proof.ok = proof.faults.is_empty();
    Ok(proof)
}

/// The grading, and how it falls short if it does.
fn examine(judge: &Judge, package: &Package, solution: &JurySolution) -> Result<(Grading, Option<String>), Refusal> {
    let grade = |options| judge.grade(&Submission::from(&solution.source), options);
    let every_test = Options { all: true, ..Options::default() };
    let grading = match &solution.expectations[..] {
        // Contest systems stop at the first failure, so that is the one that juries go by.
        [Expectation::Legacy(rule)] => {
            let quick = grade(Options { fail_fast: true, ..Options::default() })?;
            if outcome(quick.verdict).is_some_and(|first| rule.required.iter().flatten().any(|&due| due == first)) {
                return Ok((quick, None));
            }
            let may_yet_fit = outcome(quick.verdict).is_some_and(|first| {
                first != Outcome::Ac && rule.permitted.as_ref().is_none_or(|all| all.contains(&first))
            });
            if may_yet_fit { grade(every_test)? } else { quick }
        }
        [Expectation::Partial] => grade(Options::default())?,
        _ => grade(every_test)?,
    };
    let is_judged = outcome(grading.verdict).is_some()
        && grading.tests.iter().all(|test| test.attempt.verdict != Verdict::GraderError);
    let shortfall = match is_judged {
        true => solution.expectations.iter().find_map(|expectation| shortfall(package, expectation, &grading)),
        false => Some("could not be judged".to_owned()),
    };
    Ok((grading, shortfall))
}

fn outcome(verdict: Verdict) -> Option<Outcome> {
    match verdict {
        Verdict::Accepted => Some(Outcome::Ac),
        Verdict::WrongAnswer | Verdict::OutputLimit => Some(Outcome::Wa),
        Verdict::TimeLimit => Some(Outcome::Tle),
        Verdict::RuntimeError | Verdict::MemoryLimit => Some(Outcome::Rte),
        Verdict::CompileError | Verdict::GraderError | Verdict::Skipped => None,
    }
}

fn shortfall(package: &Package, expectation: &Expectation, grading: &Grading) -> Option<String> {
    match expectation {
        Expectation::Legacy(rule) | Expectation::Tests(rule) => broken(package, rule, grading),
        Expectation::Partial => {
            let is_accepted = package_score::overall(package, &grading.tests).is_ok_and(|standing| standing.accepted);
            (!is_accepted || grading.score >= grading.max_score)
                .then(|| format!("should earn part of the score, not {} of {}", grading.score, grading.max_score))
        }
    }
}

fn broken(package: &Package, rule: &Rule, grading: &Grading) -> Option<String> {
    let tests: Vec<(&String, &TestResult, Outcome)> = (package.test_names.iter().zip(&grading.tests))
        .filter(|(name, _)| rule.covers(name))
        .filter_map(|(name, test)| Some((name, test, outcome(test.attempt.verdict)?)))
        .collect();
    let scope = rule.scope.as_ref().map(|scope| format!(" of {scope}")).unwrap_or_default();
    if let Some(permitted) = &rule.permitted
        && let Some((name, test, _)) = tests.iter().find(|(.., outcome)| !permitted.contains(outcome))
    {
        return Some(format!("may only get {}, not {} on {name}", listed(permitted), test.attempt.verdict.name()));
    }
    if let Some(required) = &rule.required
        && !tests.iter().any(|(.., outcome)| required.contains(outcome))
    {
        return Some(format!("must get {} on some test{scope}", listed(required)));
    }
    let expected = rule.score?;
    let score = match &rule.scope {
        None => grading.score,
        Some(name) => match package.scoring.find(name) {
            Some(group) => package_score::standing(group, &grading.tests).ok()?.score,
            None => return Some(format!("has a score expected for {name}, which is no scored group")),
        },
    };
    (!expected.allows(score)).then(|| format!("should get a score{scope} of {expected}, not {score}"))
}

fn listed(outcomes: &[Outcome]) -> String {
    outcomes.iter().map(|outcome| format!("{outcome:?}").to_uppercase()).collect::<Vec<_>>().join(" or ")
}
