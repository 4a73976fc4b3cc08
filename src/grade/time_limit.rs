//! The time limit of a Kattis package that states none: measured once, then kept by content.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::tool::source_key;
use super::{Engine, Fault, Judge, Options, Submission, Verdict};
use crate::cache::{self, Key};
use crate::problem::kattis::{JurySolution, Package};
use crate::problem::{Data, Problem, TestInput};

/// The time limit while the jury's solutions are measured.
const GENEROUS_LIMIT: Duration = Duration::from_secs(60);

/// The problem with its time limit known.
pub fn settle(engine: &Engine, problem: &Arc<Problem>) -> Result<Arc<Problem>, Fault> {
    let Some((package, Some(derivation))) = problem.package.as_ref().map(|package| (package, package.derivation))
    else {
        return Ok(problem.clone());
    };
    let judge = Judge::new(engine, Arc::new(trial(problem)));
    let key = key(&judge, package)?;
    let slowest = match cache::recall_json(&key) {
        Some(slowest) => slowest,
        None => {
            engine.preparing("the time limit, by running the jury's solutions");
            let slowest = measure(&judge, package)?;
            // Another grader may have measured it meanwhile, and all must use the same.
            cache::recall_json(&key).unwrap_or_else(|| {
                cache::keep_json(&key, &slowest);
                slowest
            })
        }
    };
    Ok(Arc::new(with_limit(problem, derivation.limit(slowest))))
}

fn with_limit(problem: &Problem, time: Duration) -> Problem {
    let mut problem = problem.clone();
    problem.limits.time = time;
    problem.package.iter_mut().for_each(|package| package.derivation = None);
    problem
}

fn yardsticks(package: &Package) -> impl Iterator<Item = &JurySolution> {
    package.jury.iter().filter(|solution| solution.bounds_time_limit)
}

/// The problem as the jury's solutions are timed on it.
fn trial(problem: &Problem) -> Problem {
    let mut trial = with_limit(problem, GENEROUS_LIMIT);
    // Packages link the same test into several groups.
    let mut seen = HashSet::new();
    for group in &mut trial.groups {
        group.tests.retain(|test| input_file(&test.input).is_none_or(|file| seen.insert(file.to_owned())));
    }
    trial.groups.retain(|group| !group.tests.is_empty());
    trial.package = None;
    trial
}

fn measure(judge: &Judge, package: &Package) -> Result<Duration, Fault> {
    let (mut slowest, mut failures) = (None, String::new());
    for solution in yardsticks(package) {
        let options = Options { fail_fast: true, ..Options::default() };
        let is_right = |verdict| verdict == Verdict::Accepted;
        let is_meant =
            |verdict| solution.folder != "accepted" && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let why = match judge.grade(&Submission::from(&solution.source), options) {
            Ok(grading) if is_right(grading.verdict) || is_meant(grading.verdict) => {
                slowest = slowest.max(grading.tests.iter().map(|test| test.attempt.cpu).max());
                continue;
            }
            // Leaving it out for what may be a passing trouble would keep too short a limit for good.
            Ok(grading) if grading.verdict == Verdict::GraderError || grading.compile.reason.is_some() => {
                let said = grading.first_failure().and_then(|test| test.attempt.detail.as_ref()?.arg("text"));
                let why = grading.fault.as_deref().or(said).unwrap_or("its build passed a limit");
                return Err(Fault(format!("{} could not be timed, to set the time limit: {why}", solution.path)));
            }
            Ok(grading) => grading.verdict.name().to_owned(),
            Err(refusal) => refusal.to_string(),
        };
        failures += &format!("\n  {}: {why}", solution.path);
    }
    slowest.ok_or_else(|| {
        let advice = "state `limits: {time_limit: SECONDS}` in problem.yaml";
        Fault(format!("the time limit comes from the accepted solutions, but none passes here; {advice}{failures}"))
    })
}

fn input_file(input: &TestInput) -> Option<&Path> {
    if let TestInput::Given(Data::Raw(file)) = input { Some(file) } else { None }
}

/// Covers all that decides which solutions count, and how long they run.
fn key(judge: &Judge, package: &Package) -> Result<blake3::Hash, Fault> {
    let problem = judge.problem();
    let mut key = Key::new("slowest accepted solution").with_value(&problem.limits).with_files(&problem.files)?;
    for solution in yardsticks(package) {
        let is_installed = judge.engine.installed(solution.source.language).is_ok();
        key = source_key(key, &solution.source)?.with(&solution.folder).with_value(&is_installed);
    }
    for (group, test) in problem.places() {
        key = key.with(judge.case_key(group, test)?.as_bytes());
    }
    Ok(key.finish())
}
