//! Warns where a test's written answer disagrees with the reference, since right programs then fail.

use std::cmp::Reverse;

use super::history::test_titles;
use super::jobs::{GradingJob, JobOutcome};
use super::store::{Store, hash_all, reference_text};
use crate::cache::Key;
use crate::checkers::Judgement;
use crate::grade::{Fault, Judge, Verdict};
use crate::list::listed;

const TESTS_TRIED: usize = 20;
const TESTS_NAMED: usize = 5;

/// A warning for the problem at `problem_index`. The reference runs only on the tests that most sources got wrong.
pub fn check_written_answers(
    judge: &Judge,
    problem_index: usize,
    jobs: &[GradingJob],
    outcomes: &[JobOutcome],
    store: &Store,
) -> Option<String> {
    let problem = judge.problem();
    if problem.reference.is_none() || !judge.kind().compares_with_reference() {
        return None;
    }
    let outcomes =
        jobs.iter().zip(outcomes).filter(|(job, _)| job.problem == problem_index).flat_map(|(_, result)| result);
    let failures =
        |index| outcomes.clone().filter(|result| result.tests.get(index) == Some(&Verdict::WrongAnswer)).count();
    let tests = problem.places();
    let written = tests.enumerate().filter(|&(_, (group, test))| problem.groups[group].tests[test].answer.is_some());
    let mut failed: Vec<_> = written.filter(|&(index, _)| failures(index) > 0).collect();
    failed.sort_by_cached_key(|&(index, _)| Reverse(failures(index)));

    let titles = test_titles(problem);
    // A reference that cannot run here is tried only once; `verify` reports why.
    let tried = failed.into_iter().take(TESTS_TRIED).map_while(|(index, (group, test))| {
        Some(is_contradicted(judge, group, test, store).ok()?.then_some(titles[index].as_str()))
    });
    let contradicted: Vec<_> = tried.flatten().collect();
    (!contradicted.is_empty()).then(|| {
        format!(
            "{}: the reference disagrees with the written answer of {}, so right programs may fail; run `grader verify`",
            problem.id,
            listed(&contradicted, TESTS_NAMED)
        )
    })
}

fn is_contradicted(judge: &Judge, group: usize, test: usize, store: &Store) -> Result<bool, Fault> {
    let (problem, case) = (judge.problem(), judge.case(group, test)?);
    let checker = problem.groups[group].checker.as_ref().unwrap_or(&problem.checker);
    let rules =
        case.add_to(Key::new("contradicted").with_value(&(checker, problem.free_prompts)))?.finish().to_string();
    let key = hash_all([rules, reference_text(problem)]);
    if let Some(known) = store.get(&key) {
        return Ok(known);
    }
    let Some(output) = judge.solve(&case.input)? else { return Ok(false) };
    let is_rejected = matches!(judge.check(Some(group), &case, &output)?, Judgement::Reject(_));
    store.put(&key, &is_rejected);
    Ok(is_rejected)
}
