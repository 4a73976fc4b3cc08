//! A short search on one of many programs, and runs on the inputs that the others failed.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::hints::Findings;
use super::search::{Example, Plan};
use super::{Explanation, MissingRequirement, conclude, inputs, runner, search_with, size};
use crate::grade::{Attempt, AttemptOptions, Judge, Reuse, Session, Submission, Verdict};
use crate::language::Flavor;
use crate::problem::{Case, Problem};

/// Few, since each program has a seed of its own and what any of them fails is run on all. In a large class, fewer.
const INPUTS: RangeInclusive<u64> = 25..=100;
const INPUTS_OF_A_CLASS: u64 = 20_000;
const BUDGET: Duration = Duration::from_secs(2);
/// A search for sequences of calls has no count of inputs, and tries thousands in this time.
const CLASS_BUDGET: Duration = Duration::from_millis(500);
/// A program that takes longer than this on a tiny input is taken to hang.
const SHORT_RUN: Duration = Duration::from_millis(150);

/// `explain: false` keeps counterexamples from learners, and not from an instructor.
pub fn missing_requirement(problem: &Problem) -> Option<MissingRequirement> {
    inputs::missing_requirement(&Problem { explain: true, ..problem.clone() })
}

/// None where the problem's own programs refuse the input.
pub fn case(judge: &Judge, input: &str) -> Option<Case> {
    judge.with_prompts(runner::case(judge, input.to_owned()).ok()??).ok()
}

pub struct BuiltProgram<'a> {
    judge: &'a Judge,
    submission: &'a Submission,
    session: Session,
}

impl<'a> BuiltProgram<'a> {
    pub fn new(judge: &'a Judge, submission: &'a Submission) -> Option<Self> {
        Some(Self { judge, submission, session: judge.session(submission, Flavor::Graded).ok()? })
    }

    /// The smallest input found on which it fails.
    pub fn search(&self, seed: u64, class_size: usize) -> Option<String> {
        let inputs = (INPUTS_OF_A_CLASS / class_size.max(1) as u64).clamp(*INPUTS.start(), *INPUTS.end());
        let is_class = self.judge.problem().interface().is_some_and(|interface| interface.is_class());
        let plan = |budget| Plan { threads: Some(1), max_inputs: Some(inputs), ..Plan::within(budget, seed) };
        let budget = if is_class { CLASS_BUDGET } else { BUDGET };
        let (findings, _) = search_with(self.judge, self.submission, &self.session, budget, plan).ok()?;
        findings.example?.case.input.stdin.text().ok()
    }

    /// A failure here may not be one under the problem's own limits.
    pub fn run_quickly(&mut self, case: &Case) -> Attempt {
        let is_tiny = case.input.stdin.text().is_ok_and(|input| size::is_tiny(&input));
        let time = is_tiny.then(|| SHORT_RUN.min(self.judge.problem().limits.time));
        self.session.attempt(case, &AttemptOptions { time, reuse: Reuse::All, ..AttemptOptions::default() })
    }

    /// In a fresh process, as `grader run` does it. It gets more than its time, so that a busy machine accuses nobody.
    pub fn run(&mut self, case: &Case) -> Attempt {
        let time = Some(self.judge.problem().limits.time * 3 / 2);
        self.session.attempt(case, &AttemptOptions { time, ..AttemptOptions::default() })
    }

    /// The hints and suspect lines for its failure on this case.
    pub fn explain(&mut self, case: &Case) -> Explanation {
        let attempt = self.session.attempt(case, &AttemptOptions::default());
        let hangs = attempt.verdict == Verdict::TimeLimit && size::is_tiny(&attempt.evidence.input.text);
        let example = Example { case: case.clone(), attempt, hangs, start_up: Duration::ZERO, passed_up_to: 0 };
        let findings =
            Findings { example: Some(example), format: self.judge.problem().input.as_ref(), ..Findings::default() };
        conclude(self.judge, self.submission, None, findings, Some(1))
    }
}
