//! Scores by the rules of a Kattis package.

use super::{Credit, TestResult, Verdict};
use crate::problem::kattis::Package;
use crate::problem::kattis::scoring::{Acceptance, Child, Node, Worth};

/// Leaves room for a validator that prints a maximum with fewer digits.
const TOLERANCE: f64 = 1e-6;

/// What a package's grader makes of a group.
#[derive(Clone, Copy, Debug)]
pub struct GroupResult {
    pub accepted: bool,
    pub score: f64,
}

/// The result of the whole submission. An error means that a validator gave an impossible score.
pub fn overall(package: &Package, tests: &[TestResult]) -> Result<GroupResult, String> {
    let result = group_result(&package.scoring, tests)?;
    if result.score > package.max_score + TOLERANCE {
        return Err(format!(
            "the validator's scores add up to {}, above the maximum of {}",
            result.score, package.max_score
        ));
    }
    Ok(result)
}

pub fn group_result(node: &Node, tests: &[TestResult]) -> Result<GroupResult, String> {
    let passed = |index: usize| tests.get(index).filter(|test| test.attempt.verdict == Verdict::Accepted);
    let rejected = GroupResult { accepted: false, score: node.rejected_score };
    if node.requires.iter().cloned().flatten().any(|index| passed(index).is_none()) {
        return Ok(rejected);
    }
    let (mut scores, mut accepted) = (Vec::new(), 0);
    for child in &node.children {
        let result = match *child {
            Child::Group(ref group) => group_result(group, tests)?,
            Child::Test(index, worth) => match passed(index) {
                Some(test) => GroupResult { accepted: true, score: test_score(test, worth)? },
                None => rejected,
            },
        };
        scores.push(result.score);
        accepted += usize::from(result.accepted);
        if node.stops_at_rejection && !result.accepted {
            break;
        }
    }
    let is_accepted = match node.acceptance {
        Acceptance::All => accepted == scores.len(),
        Acceptance::Any => accepted > 0,
        Acceptance::Always => true,
    };
    Ok(if is_accepted { GroupResult { accepted: true, score: node.combine.apply(&scores) } } else { rejected })
}

fn test_score(test: &TestResult, worth: Worth) -> Result<f64, String> {
    let (score, max) = match (worth, test.attempt.score) {
        (Worth::Fixed(score), _) | (Worth::ByDefault(score) | Worth::AtMost(score), None) => return Ok(score),
        (Worth::ByDefault(_), Some(Credit::Points(score))) => return Ok(score),
        (Worth::AtMost(max), Some(Credit::Points(score))) => (score, max),
        (Worth::ByDefault(max) | Worth::AtMost(max), Some(Credit::Share(share))) => (share * max, max),
    };
    if (0.0..=max + TOLERANCE).contains(&score) {
        return Ok(score.min(max));
    }
    Err(format!("the validator scored {}/{} as {score}, outside 0 to {max}", test.group, test.name))
}
