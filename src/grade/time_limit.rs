//! The time limit of a Kattis package that states none: measured once, then kept by content.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::tool::source_key;
use super::{Engine, Fault, Grading, Judge, MemoryCache, Options, Refusal, Submission, TestResult, Verdict};
use crate::cache::{self, Key};
use crate::problem::Problem;
use crate::problem::kattis::{JurySolution, Package};

/// The time limit while the jury's solutions are measured.
const MEASURING_LIMIT: Duration = Duration::from_secs(60);

/// The gradings that timed the jury's solutions, by path. Each is what grading under the final limit would give.
pub type JuryGradings = HashMap<String, Grading>;

/// The problem with its time limit known.
pub fn resolve(engine: &Engine, problem: &Arc<Problem>) -> Result<Arc<Problem>, Fault> {
    Ok(resolve_with_gradings(engine, problem)?.0)
}

pub fn resolve_with_gradings(engine: &Engine, problem: &Arc<Problem>) -> Result<(Arc<Problem>, JuryGradings), Fault> {
    let mut gradings = JuryGradings::new();
    let Some((package, Some(derivation))) = problem.package.as_ref().map(|package| (package, package.derivation))
    else {
        return Ok((problem.clone(), gradings));
    };
    let judge = timing_judge(engine, Problem::clone(problem));
    let key = key(&judge, package)?;
    let slowest = match cache::get_json(&key) {
        Some(slowest) => slowest,
        None => {
            engine.preparing("the time limit, by running the jury's solutions");
            let slowest = measure(&judge, package, &mut gradings)?;
            // Another grader may have measured it meanwhile, and all must use the same.
            cache::get_json(&key).unwrap_or_else(|| {
                cache::put_json(&key, &slowest);
                slowest
            })
        }
    };
    let limit = derivation.limit(slowest);
    let fits = |TestResult { attempt, .. }: &TestResult| {
        attempt.verdict != Verdict::TimeLimit
            && attempt.cpu <= limit
            && attempt.wall <= super::program::wall_limit(limit)
    };
    gradings.retain(|_, grading| grading.tests.iter().all(fits));
    Ok((with_limit(Problem::clone(problem), limit), gradings))
}

fn with_limit(mut problem: Problem, time: Duration) -> Arc<Problem> {
    problem.limits.time = time;
    problem.package.iter_mut().for_each(|package| package.derivation = None);
    Arc::new(problem)
}

fn timing_judge(engine: &Engine, problem: Problem) -> Judge {
    Judge::new(&engine.clone().with_reuse(false), with_limit(problem, MEASURING_LIMIT))
}

fn timed_solutions(package: &Package) -> impl Iterator<Item = &JurySolution> {
    package.jury.iter().filter(|solution| !solution.timed_on.is_empty())
}

fn measure(judge: &Judge, package: &Package, gradings: &mut JuryGradings) -> Result<Duration, Fault> {
    let (mut slowest, mut failures) = (None, String::new());
    for solution in timed_solutions(package) {
        let grading = match time(judge, package, solution, gradings) {
            Ok(grading) => grading,
            Err(refusal) => {
                failures += &format!("\n  {}: {refusal}", solution.path);
                continue;
            }
        };
        let attempts = || grading.tests.iter().map(|test| &test.attempt);
        let fault = attempts().find(|attempt| attempt.verdict == Verdict::GraderError);
        let could_not_start = grading.tests.is_empty() && grading.fault.is_some();
        // The fault may be transient, and skipping this solution would cache too short a limit.
        if fault.is_some() || could_not_start || grading.compile.reason.is_some() {
            let printed = fault.and_then(|attempt| attempt.fault());
            let why = printed.or(grading.fault.as_deref()).unwrap_or("its build exceeded a limit");
            return Err(Fault(format!("{} could not be timed, to set the time limit: {why}", solution.path)));
        }
        let failure = attempts().map(|attempt| attempt.verdict).find(|&verdict| invalidates_timing(solution, verdict));
        match failure.or((!grading.compile.ok).then_some(Verdict::CompileError)) {
            Some(verdict) => failures += &format!("\n  {}: {}", solution.path, verdict.name()),
            None => slowest = slowest.max(attempts().map(|attempt| attempt.cpu).max()),
        }
    }
    slowest.ok_or_else(|| {
        let advice = "state `limits: {time_limit: SECONDS}` in problem.yaml";
        Fault(format!("the time limit comes from the accepted solutions, but none passes here; {advice}{failures}"))
    })
}

fn invalidates_timing(solution: &JurySolution, verdict: Verdict) -> bool {
    let may_fail = solution.folder != "accepted" && !matches!(verdict, Verdict::TimeLimit | Verdict::GraderError);
    verdict.is_failure() && !may_fail
}

/// Runs a solution on the tests that it is timed on. A grading with none left out is also added to `gradings`.
fn time(
    judge: &Judge,
    package: &Package,
    solution: &JurySolution,
    gradings: &mut JuryGradings,
) -> Result<Grading, Refusal> {
    let (submission, cache) = (Submission::from(&solution.source), MemoryCache::default());
    let is_last = |_, verdict| invalidates_timing(solution, verdict);
    let options = Options { all: true, is_last: Some(&is_last), cache: Some(&cache), ..Options::default() };
    let mut is_timed = package.test_names.iter().map(|name| solution.timed_on.iter().any(|rule| rule.covers(name)));
    if !is_timed.clone().all(|is_timed| is_timed) {
        let mut part = judge.problem().clone();
        part.groups.iter_mut().for_each(|group| group.tests.retain(|_| is_timed.next() == Some(true)));
        part.groups.retain(|group| !group.tests.is_empty());
        return timing_judge(&judge.engine, part).grade(&submission, options);
    }
    let grading = judge.grade(&submission, options)?;
    if solution.must_pass_all() || grading.tests.iter().all(|test| test.attempt.verdict != Verdict::Skipped) {
        gradings.insert(solution.path.clone(), grading.clone());
    }
    Ok(grading)
}

/// Covers all that decides which solutions count, and how long they run.
fn key(judge: &Judge, package: &Package) -> Result<blake3::Hash, Fault> {
    let problem = judge.problem();
    let mut key = Key::new("slowest accepted solution").with_value(&problem.limits).with_files(&problem.files)?;
    // The `none` tier measures no CPU time, so its limit would be far too short for the others.
    key = key.with_value(&(judge.engine.tier().ok() == Some(crate::sandbox::Tier::None)));
    for solution in timed_solutions(package) {
        let is_installed = judge.engine.installed(solution.source.language).is_ok();
        key = source_key(key, &solution.source)?.with(&solution.folder).with_value(&(is_installed, &solution.timed_on));
    }
    for ((group, test), name) in problem.places().zip(&package.test_names) {
        key = key.with(judge.case_key(group, test)?.as_bytes()).with(name);
    }
    Ok(key.finish())
}
