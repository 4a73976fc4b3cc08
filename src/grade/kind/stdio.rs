//! A program that reads its input and prints its answer.

use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::checkers::{Checker, Comparer, Judgement};
use crate::grade::dialogue::Reruns;
use crate::grade::tool::Tool;
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Excerpt, Fault, Judge, Options, Session, Submission, Verdict, effects,
    schedule,
};
use crate::language::{Language, ProgramStyle};
use crate::problem::{Case, Exit, Expected, Input, Problem};
use crate::sandbox::Job;

#[derive(Debug)]
pub struct Stdio;

impl Kind for Stdio {
    fn id(&self) -> &'static str {
        "stdio"
    }

    fn takes_program(&self) -> bool {
        true
    }

    fn channel(&self) -> Channel {
        Channel::Stdout
    }

    fn starter(&self, problem: &Problem, language: Language) -> Result<String, String> {
        let uses = problem.uses();
        let style = match (problem.free_prompts, uses.dialogue) {
            _ if !problem.has_stdin() => ProgramStyle::Arguments,
            (true, _) => ProgramStyle::FreePrompts,
            (_, true) => ProgramStyle::ExactPrompts,
            _ => ProgramStyle::Plain,
        };
        Ok(language.program_starter(style))
    }

    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
        schedule::run_tests(judge, submission, options)
    }

    fn attempt(
        &self,
        session: &mut Session,
        mut job: Job,
        case: &Case,
        options: &AttemptOptions,
    ) -> Result<Attempt, Fault> {
        if case.expected.exit != Exit::SUCCESS {
            effects::watch_for_crash(&mut job);
        }
        let (attempt, outcome) = session.run(&job, case.input.stdin.clone())?;
        let mut attempt = session.judge_exit(attempt, case.expected.exit, &outcome);
        attempt.evidence.output = Excerpt::of(&outcome.stdout);
        let judge = session.judge_for(options);
        let has_free_prompts = judge.problem().free_prompts && case.expected.prompts.is_some();
        let mut attempt = if has_free_prompts && attempt.verdict == Verdict::Accepted && !options.unchecked {
            let mut reruns = Reruns::new(&mut session.runner, job, case, outcome.cpu, &outcome.stdout)?;
            let judgement = judge.check_dialogue(case, &outcome.stdout, &mut reruns);
            attempt.with_checker_result(judgement.map(|judgement| judgement.unwrap_or(Judgement::Accept).into()))
        } else {
            session.checked(attempt, case, &outcome.stdout, options)
        };
        let is_right = attempt.verdict == Verdict::Accepted;
        attempt.evidence.program.dialogue = judge.sessions(case, Some((&attempt.evidence.output, is_right)));
        Ok(effects::judge_stderr(attempt, case))
    }

    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault> {
        let outcome = judge.run_reference(reference, input, &input.stdin)?;
        let stdout = outcome.stdout.clone();
        judge.expected_after(input, outcome, stdout)
    }

    fn compare(&self, _problem: &Problem, comparer: &Comparer, case: &Case, answer: &Blob) -> Result<Judgement, Fault> {
        comparer.check(&case.input.stdin, &case.expected.stdout, answer).map_err(Fault::of_checker)
    }
}
