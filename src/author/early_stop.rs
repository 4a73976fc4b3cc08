//! When a jury solution's failure settles what `verify` will say of it, so that later tests need not run.

use crate::grade::{Attempt, TestResult, Verdict, package_score};
use crate::problem::kattis::{Expectation, JurySolution, Outcome, Package, Rule};

pub fn outcome(verdict: Verdict) -> Option<Outcome> {
    match verdict {
        Verdict::Accepted => Some(Outcome::Ac),
        Verdict::WrongAnswer | Verdict::OutputLimit => Some(Outcome::Wa),
        Verdict::TimeLimit => Some(Outcome::Tle),
        Verdict::RuntimeError | Verdict::MemoryLimit => Some(Outcome::Rte),
        Verdict::CompileError | Verdict::GraderError | Verdict::Skipped => None,
    }
}

/// Whether this failure on this test breaks a rule, or meets all rules whatever follows.
pub fn settles_rules(solution: &JurySolution, test: &str, verdict: Verdict) -> bool {
    let Some(outcome) = outcome(verdict) else { return true };
    let is_required =
        |rule: &Rule| rule.required.as_ref().is_none_or(|all| rule.covers(test) && all.contains(&outcome));
    let mut rules = solution.expectations.iter().filter_map(Expectation::rule);
    let is_met = |expectation: &Expectation| match expectation {
        // Contest systems stop at a failure, so later results do not matter.
        Expectation::Legacy(rule) => is_required(rule),
        Expectation::Tests(rule) => {
            is_required(rule) && rule.score.is_none() && Outcome::ALL.into_iter().all(|later| rule.permits(later))
        }
        Expectation::Partial => false,
    };
    rules.any(|rule| rule.covers(test) && !rule.permits(outcome)) || solution.expectations.iter().all(is_met)
}

/// Whether a solution that fails this test earns a part of the score, whatever follows. `passed` is by test.
pub fn settles_partial(package: &Package, passed: &[bool], failed: usize) -> bool {
    let standing = |passes: &dyn Fn(usize) -> bool| {
        let tests: Vec<_> = (0..passed.len()).map(|index| assumed(passes(index))).collect();
        package_score::overall(package, &tests)
    };
    package.scoring.is_monotonic()
        && standing(&|index| index < failed && passed[index]).is_ok_and(|worst| worst.accepted)
        && standing(&|index| index != failed).is_ok_and(|best| best.score < package.max_score - 1e-6)
}

fn assumed(passes: bool) -> TestResult {
    let attempt = Attempt::bare(if passes { Verdict::Accepted } else { Verdict::WrongAnswer });
    TestResult { group: String::new(), name: String::new(), visible: false, attempt }
}
