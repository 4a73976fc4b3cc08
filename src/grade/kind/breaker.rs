//! The submission is an input, and it passes when the problem's target program fails on it.

use super::stdio::Stdio;
use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement};
use crate::grade::tool::{Tool, source_key};
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Cause, Compilation, Event, Excerpt, Fault, Judge, Options, Session,
    Submission, TestResult, Verdict,
};
use crate::language::{Flavor, Language};
use crate::problem::{Case, Expected, Input, Problem};
use crate::sandbox::Job;

#[derive(Debug)]
pub struct Breaker;

impl Kind for Breaker {
    fn id(&self) -> &'static str {
        "breaker"
    }

    fn takes_program(&self) -> bool {
        false
    }

    fn channel(&self) -> Channel {
        Channel::Stdout
    }

    fn starter(&self, _problem: &Problem, _language: Language) -> Result<String, String> {
        Err("this problem takes an input, not a program".into())
    }

    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
        judge.engine.tier()?;
        options.emit(Event::Testing { total: 1 });
        let input = Input::from(normalized(judge.problem(), &submission.tree.entry.text));
        let mut attempt =
            Attempt::retrying_once(|| run_target(judge, &input, options).unwrap_or_else(Attempt::faulted));
        attempt.evidence.input = Excerpt::of(&input.stdin);
        let result = TestResult { group: "input".into(), name: "1".into(), visible: true, attempt };
        options.emit(Event::Tested { index: 0, result: &result });
        Ok((Compilation::clean(), vec![result]))
    }

    // The target and the reference are programs that read and print.

    fn attempt(
        &self,
        session: &mut Session,
        job: Job,
        case: &Case,
        options: &AttemptOptions,
    ) -> Result<Attempt, Fault> {
        Stdio.attempt(session, job, case, options)
    }

    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault> {
        Stdio.solve(judge, reference, input)
    }

    fn compare(&self, problem: &Problem, comparer: &Comparer, case: &Case, answer: &Blob) -> Result<Judgement, Fault> {
        Stdio.compare(problem, comparer, case, answer)
    }
}

/// Odd spacing or a missing last line break must not be what breaks the target.
fn normalized(problem: &Problem, text: &str) -> String {
    let described = problem.input.as_ref().and_then(|format| Some(format.render(&format.parse(text).ok()?)));
    described.unwrap_or_else(|| format!("{}\n", text.trim_end_matches('\n')))
}

fn run_target(judge: &Judge, input: &Input, options: &Options) -> Result<Attempt, Fault> {
    let target = judge.problem().target().expect("the loader gives this kind a target");
    if let Some(why) = judge.validate_input(input)? {
        return Ok(Attempt {
            cause: Some(Cause::InvalidInput),
            detail: Some(why),
            ..Attempt::bare(Verdict::WrongAnswer)
        });
    }
    let case = Case::new(input.clone(), judge.solve(input)?.unwrap_or_default());
    let key = case.add_to(source_key(judge.checker_key(None)?, target)?.with_value(&judge.problem().limits))?.finish();
    if let Some(known) = options.cache.and_then(|cache| cache.get_attempt(&key)) {
        return Ok(known);
    }
    let name = &target.tree.entry.name;
    let to_fault = |error: BuildError| Fault(format!("the target {name} cannot run: {}", error.into_fault()));
    let run = judge.session_of(target, Flavor::Graded).map_err(to_fault)?.attempt(&case, &AttemptOptions::default());
    let (verdict, cause) = match run.verdict {
        Verdict::GraderError | Verdict::Skipped => return Ok(run),
        Verdict::Accepted => (Verdict::WrongAnswer, Cause::TargetPassed),
        failure => (Verdict::Accepted, Cause::TargetFailed(failure)),
    };
    let attempt = Attempt { verdict, cause: Some(cause), detail: None, score: None, ..run };
    if let Some(cache) = options.cache {
        cache.put_attempt(&key, &attempt);
    }
    Ok(attempt)
}
