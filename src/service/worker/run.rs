//! A run on the samples or on the learner's own input, which earns no score.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{JobRunner, fault_in, time_limit, truncate};
use crate::blob::Blob;
use crate::grade::{AttemptOptions, BuildError, Fault, Judge, Options, Submission, TestResult, Verdict};
use crate::language::call::typed;
use crate::message::Message;
use crate::problem::Case;
use crate::report::{CompileView, Document, Record, TestView};
use crate::service::jobs::job::Finished;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RunOutcome {
    verdict: Verdict,
    /// False where there was no answer to compare with, so that `accepted` only means that it ran.
    #[serde(default)]
    checked: bool,
    compile: CompileView,
    tests: Vec<TestView>,
    /// Why a `grader_error` struck before any test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
}

/// One input to try, under the names that its result gets.
pub(super) struct Planned {
    group: String,
    name: String,
    pub case: Case,
    options: AttemptOptions,
}

impl JobRunner<'_> {
    /// The body is a `RunOutcome`, or `{"invalid": why}`.
    pub(super) fn run_unscored(
        &self,
        judge: &Judge,
        submission: &Submission,
        input: Option<&str>,
        argv: Option<Vec<String>>,
        unchecked: bool,
    ) -> Result<Finished, String> {
        let audience = self.audience();
        if judge.kind().has_suites() && input.is_none() {
            return self.run_visible_suites(judge, submission);
        }
        let plans = match input {
            None => samples(judge).map_err(|fault| fault.0)?,
            Some(typed) => match own_input(judge, typed, argv, unchecked).map_err(|fault| fault.0)? {
                Ok(plan) => vec![plan],
                Err(why) => {
                    return Ok(Finished::unscored(
                        Verdict::Skipped,
                        json!({"invalid": audience.locale.translate(&why)}),
                    ));
                }
            },
        };
        let checked = !plans.is_empty() && plans.iter().all(|plan| !plan.options.unchecked);
        let finished = |verdict, compile, tests| {
            let body = json!(RunOutcome { verdict, checked, compile, tests, fault: None });
            Finished { time_limit: time_limit(judge), ..Finished::unscored(verdict, body) }
        };
        let mut session = match judge.session(submission, crate::language::Flavor::Graded) {
            Ok(session) => session,
            Err(BuildError::Refused(refusal)) => return Err(refusal.to_string()),
            Err(BuildError::Fault(fault)) => return Err(fault.0),
            Err(BuildError::DoesNotCompile(mut compilation)) => {
                truncate::cut_compiler_message(&mut compilation.message);
                let message = compilation.text(audience.locale).trim_matches('\n').into();
                let mut compile = CompileView { ok: false, message, locations: Vec::new() };
                compile.locate(&compilation, submission);
                return Ok(finished(Verdict::CompileError, compile, Vec::new()));
            }
        };
        let mut results = Vec::new();
        for Planned { group, name, case, options } in plans {
            let attempt = session.attempt(&case, &options);
            let is_slow = attempt.verdict == Verdict::TimeLimit;
            results.push(TestResult { group, name, visible: true, attempt });
            if is_slow || self.stop.requested().is_some() {
                break;
            }
        }
        let fault = results.iter().find_map(|result| fault_in(&result.attempt));
        let failure = match fault {
            Some(_) => Some(Verdict::GraderError),
            None => results.iter().map(|result| result.attempt.verdict).find(|verdict| verdict.is_failure()),
        };
        self.fit_tests(&mut results);
        let mut tests = Vec::from_iter(results.iter().map(|it| TestView::record(judge.problem(), it).shown(audience)));
        tests.iter_mut().for_each(|test| test.locate(submission));
        let compile = CompileView { ok: true, message: String::new(), locations: Vec::new() };
        Ok(Finished { fault, ..finished(failure.unwrap_or(Verdict::Accepted), compile, tests) })
    }

    fn run_visible_suites(&self, judge: &Judge, submission: &Submission) -> Result<Finished, String> {
        let options = Options { all: true, visible_only: true, threads: Some(self.threads), ..Options::default() };
        let mut grading = judge.grade(submission, options).map_err(|refusal| refusal.to_string())?;
        if let Some(fault) = grading.fault {
            return Err(fault);
        }
        truncate::cut_compiler_message(&mut grading.compile.message);
        self.fit_tests(&mut grading.tests);
        let checked = judge.problem().groups.iter().any(|group| group.visible);
        let verdict = if checked { grading.verdict } else { Verdict::Accepted };
        let Document { mut compile, mut tests, .. } = Record::new(judge.problem(), &grading).shown(self.audience());
        compile.locate(&grading.compile, submission);
        for test in &mut tests {
            (test.score, test.max_score) = (None, None);
            test.locate(submission);
        }
        Ok(Finished::unscored(verdict, json!(RunOutcome { verdict, checked, compile, tests, fault: None })))
    }
}

fn samples(judge: &Judge) -> Result<Vec<Planned>, Fault> {
    let plan = |(group, test): (usize, usize)| {
        let of_group = &judge.problem().groups[group];
        let options = AttemptOptions { group: Some(group), ..AttemptOptions::default() };
        Ok(Planned {
            group: of_group.name.clone(),
            name: of_group.tests[test].name.clone(),
            case: judge.case(group, test)?,
            options,
        })
    };
    crate::service::course::catalog::sample_places(judge.problem()).map(plan).collect()
}

/// The inner error says which of the problem's rules the input breaks.
pub(super) fn own_input(
    judge: &Judge,
    typed: &str,
    argv: Option<Vec<String>>,
    unchecked: bool,
) -> Result<Result<Planned, Message>, Fault> {
    let problem = judge.problem();
    let text = if problem.package.is_some() { typed.to_owned() } else { crate::text::decode(typed.as_bytes()) };
    let input = Blob::from(match problem.interface().map(|interface| typed::read(interface, &text)) {
        Some(Ok(args)) => args,
        Some(Err(unfit)) => return Ok(Err(unfit)),
        None if text.is_empty() || text.ends_with('\n') => text,
        None => text + "\n",
    });
    let plan = |(case, options)| Planned { group: "input".into(), name: "1".into(), case, options };
    Ok(judge.own_case(judge.own_input(input, argv)?, !unchecked)?.map(plan))
}
