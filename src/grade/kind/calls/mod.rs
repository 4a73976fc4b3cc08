//! Functions or a class, which a wrapper calls. `value::script` has the JSON of a test's input and answer.
//!
//! `compare` judges what one call did, and `rows` words the calls as evidence.

mod compare;
mod rows;

pub use rows::{CallOutcome, CallRow, sample_rows};

use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement};
use crate::grade::tool::Tool;
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Cause, Excerpt, Fault, Judge, Options, Session, Submission, Verdict, schedule,
};
use crate::language::call::notation::Notation;
use crate::language::call::{self, Reply};
use crate::language::{Crash, Language};
use crate::message::Message;
use crate::problem::{Case, CheckerSpec, Expected, Input, Problem};
use crate::sandbox::{self, ByteSize, Job};
use crate::value::{Checked, Interface, Outcome, Raises, Signature, Step};

/// Room for a step's report of an exception, on top of the problem's output limit.
const REPORT_BYTES: u64 = 4096;
/// A reference that raises one of these has a bug, unless a test says otherwise.
const ACCIDENTS: [&str; 3] = ["AttributeError", "NullPointerException", "TypeError"];

/// With its name in `problem.yaml`.
#[derive(Debug)]
pub struct Calls(pub &'static str);

/// One run of a wrapper.
struct Run<'a> {
    interface: &'a Interface,
    steps: Vec<Step>,
    replies: Vec<Reply>,
    /// What each step printed, where the wrapper marks that.
    printed: Vec<String>,
}

impl Kind for Calls {
    fn id(&self) -> &'static str {
        self.0
    }

    fn takes_program(&self) -> bool {
        true
    }

    fn channel(&self) -> Channel {
        Channel::ReturnValue
    }

    fn starter(&self, problem: &Problem, language: Language) -> Result<String, String> {
        call::expressible(language, interface(problem)).map(|calls| (calls.starter)(interface(problem)))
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
        let (judge, language) = (session.judge.clone(), session.runner.program().source.language);
        let interface = interface(judge.problem());
        let steps = interface.script_from_json(&case.input.stdin.text()?).map_err(Fault)?;
        job.stdout_is_debug = !interface.marks_output();
        if interface.catches() {
            job.limits.output = job.limits.output + ByteSize(REPORT_BYTES * steps.len() as u64);
        }
        let (mut attempt, outcome) = session.run(&job, call::encode_steps(interface, &steps))?;
        let run = Run::new(interface, steps, &outcome)?;
        attempt.evidence.printed = match interface.marks_output() {
            true => Excerpt::of(&call::without_marks(&outcome.stdout.text()?).into()),
            false => Excerpt::of(&outcome.stdout),
        };
        let comparer = match judge.checker(options.group) {
            CheckerSpec::Standard(comparer) => Some(comparer),
            _ => None,
        };
        // Another checker's answers may have any form.
        let expected = match interface.outcomes_from_json(&run.steps, &case.expected.stdout.text()?) {
            Err(_) if comparer.is_none() || options.unchecked => vec![Outcome::default(); run.steps.len()],
            expected => expected.map_err(Fault)?,
        };
        let comparer = comparer.filter(|_| !options.unchecked);
        let failure = (0..run.replies.len())
            .find_map(|index| Some((index, run.failure(index, &expected[index], comparer, language)?)));
        // A limit that was passed counts even if a wrong reply came first, unless there were more calls to blame.
        let failure = failure.filter(|_| attempt.verdict == Verdict::Accepted || run.replies.len() < run.steps.len());
        let last = failure.as_ref().map_or(run.replies.len().min(run.steps.len() - 1), |(index, _)| *index);
        let answer = run.answer(last)?;
        attempt.evidence.output = Excerpt::of(&answer);
        if interface.simple().is_none() {
            attempt.evidence.calls =
                rows::up_to(&run, Notation { interface, language: Some(language) }, &expected, last);
        }
        attempt = match failure {
            Some((_, failure)) => failure.charge(attempt, session, outcome),
            None if attempt.verdict != Verdict::Accepted => attempt,
            None if run.replies.len() < run.steps.len() => {
                Attempt { verdict: Verdict::RuntimeError, cause: Some(Cause::NoReturn), ..attempt }
            }
            None if comparer.is_some() => attempt,
            None => session.checked(attempt, case, &answer, options),
        };
        if attempt.verdict.is_failure() {
            run.refuse_wide_arguments()?;
        }
        Ok(attempt)
    }

    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault> {
        let interface = interface(judge.problem());
        let steps = interface.script_from_json(&input.stdin.text()?).map_err(Fault)?;
        let outcome = judge.run_reference(reference, input, &call::encode_steps(interface, &steps))?;
        let run = Run::new(interface, steps, &outcome)?;
        let outcomes = (0..run.steps.len()).map(|index| run.expected(index).map_err(|what| reference.fault(&what)));
        let answer = interface.outcomes_to_json(&run.steps, &outcomes.collect::<Result<Vec<_>, _>>()?);
        judge.expected_after(input, outcome, answer.into())
    }

    fn compare(&self, problem: &Problem, comparer: &Comparer, case: &Case, answer: &Blob) -> Result<Judgement, Fault> {
        let interface = interface(problem);
        let steps = interface.script_from_json(&case.input.stdin.text()?).map_err(Fault)?;
        let expected = interface.outcomes_from_json(&steps, &case.expected.stdout.text()?).map_err(Fault)?;
        let found = match interface.outcomes_from_json(&steps, &answer.text()?) {
            Ok(found) => found,
            Err(why) => return Ok(Judgement::Reject(Message::verbatim(why))),
        };
        let difference = steps.iter().zip(expected.iter().zip(&found)).find_map(|(step, (expected, found))| {
            compare::difference(&interface.functions[step.function], step, expected, found, comparer)
        });
        Ok(difference.map_or(Judgement::Accept, Judgement::Reject))
    }
}

fn interface(problem: &Problem) -> &Interface {
    problem.interface().expect("the loader gives this kind an interface")
}

/// A class's written answer, with the reference's outcome for each call of which it says nothing.
pub(in crate::grade) fn completed(
    interface: &Interface,
    input: &Input,
    written: Blob,
    solved: impl FnOnce() -> Result<Option<Expected>, Fault>,
) -> Result<Blob, Fault> {
    let steps = interface.script_from_json(&input.stdin.text()?).map_err(Fault)?;
    let mut outcomes = interface.outcomes_from_json(&steps, &written.text()?).map_err(Fault)?;
    let is_open = |outcome: &Outcome| *outcome == Outcome::default();
    let Some(solved) = outcomes[1..].iter().any(is_open).then(solved).transpose()?.flatten() else {
        return Ok(written);
    };
    let solved = interface.outcomes_from_json(&steps, &solved.stdout.text()?).map_err(Fault)?;
    outcomes.iter_mut().zip(solved).filter(|(own, _)| is_open(own)).for_each(|(own, solved)| *own = solved);
    Ok(interface.outcomes_to_json(&steps, &outcomes).into())
}

/// Why a call that was answered fails.
enum Failure {
    Wrong(Option<Cause>, Message),
    /// With the exception's report.
    Raised(String),
    /// With the declaration to write.
    Missing(String),
}

impl Failure {
    fn charge(self, attempt: Attempt, session: &Session, outcome: sandbox::Outcome) -> Attempt {
        let program = session.runner.program();
        let (cause, report) = match self {
            Self::Wrong(cause, why) => {
                // Whatever a later call wrote there would mislead.
                let mut evidence = attempt.evidence;
                evidence.stderr.retain(|_| attempt.verdict == Verdict::Accepted);
                return Attempt { verdict: Verdict::WrongAnswer, cause, detail: Some(why), evidence, ..attempt };
            }
            Self::Missing(advice) => (Cause::MissingFunction, format!("error: {advice}\n")),
            Self::Raised(report) => {
                let outcome = sandbox::Outcome { stderr: program.clean_message(&report), ..outcome };
                match program.source.language.recipe().crash(&outcome) {
                    Crash::Named(name) => (Cause::Exception(name.into()), outcome.stderr),
                    _ => (Cause::Raised, outcome.stderr),
                }
            }
        };
        let mut evidence = attempt.evidence;
        evidence.stderr.retain(|_| attempt.verdict == Verdict::Accepted);
        evidence.stderr += &report;
        Attempt { verdict: Verdict::RuntimeError, cause: Some(cause), detail: None, evidence, ..attempt }
    }
}

impl<'a> Run<'a> {
    fn new(interface: &'a Interface, steps: Vec<Step>, outcome: &sandbox::Outcome) -> Result<Self, Fault> {
        let replies = call::decode_replies(interface, &steps, &outcome.returned.bytes()?);
        let stdout = if interface.marks_output() { outcome.stdout.text()? } else { String::new() };
        let printed = call::printed_by_steps(&stdout).take(steps.len()).map(|it| it.replace("\r\n", "\n")).collect();
        Ok(Self { interface, steps, replies, printed })
    }

    fn function(&self, index: usize) -> &'a Signature {
        &self.interface.functions[self.steps[index].function]
    }

    /// All that a call did. None where it gave no proper reply.
    fn found(&self, index: usize) -> Option<Outcome> {
        let is_checked = self.function(index).prints != Checked::Never;
        let prints = is_checked.then(|| self.printed.get(index).cloned().unwrap_or_default());
        Some(match self.replies.get(index)? {
            Reply::Returned { value, args_after } => {
                Outcome { returns: value.clone(), args_after: args_after.clone(), prints, raises: None }
            }
            Reply::Raised { names, .. } => {
                let raises = Some(names.first().cloned().map_or(Raises::Any(true), Raises::Named));
                Outcome { raises, prints, ..Outcome::default() }
            }
            Reply::Skipped => Outcome::default(),
            Reply::WrongType { .. } | Reply::Missing => return None,
        })
    }

    /// What the calls did, in the form of an answer. A value of the wrong type is only shown.
    fn answer(&self, last: usize) -> Result<Blob, Fault> {
        if let Some(Reply::WrongType { shown, .. }) = self.replies.get(last) {
            return Ok(shown.as_str().into());
        }
        let found: Vec<_> = (0..=last).map_while(|index| self.found(index)).collect();
        Ok(if found.is_empty() { Blob::default() } else { self.interface.outcomes_to_json(&self.steps, &found).into() })
    }

    /// With no comparer, only what is wrong whatever the test expects.
    fn failure(
        &self,
        index: usize,
        expected: &Outcome,
        comparer: Option<&Comparer>,
        language: Language,
    ) -> Option<Failure> {
        let (step, function) = (&self.steps[index], self.function(index));
        let wrong = |why| Some(Failure::Wrong(None, why));
        match (&self.replies[index], &expected.raises, comparer) {
            (Reply::Missing, ..) => Some(Failure::Missing(call::missing(language, self.interface, step.function))),
            (Reply::WrongType { .. }, Some(_), Some(_)) => wrong(Message::new("call-should-raise")),
            (Reply::WrongType { why, is_nothing, .. }, ..) => Some(Failure::Wrong(
                Some(if *is_nothing { Cause::ReturnedNothing } else { Cause::WrongType }),
                call::in_words(why, language),
            )),
            (Reply::Raised { report, .. }, None, _) if comparer.is_some() || !function.may_raise => {
                Some(Failure::Raised(report.clone()))
            }
            (_, _, None) => None,
            (reply, _, Some(comparer)) => {
                if let Reply::Raised { names, .. } = reply
                    && let Some(wanted) = expected.raises.as_ref().and_then(|it| compare::wanted(it, language))
                    && !call::is_named(language, wanted, names)
                {
                    let found = names.first().map_or("?", String::as_str);
                    return wrong(Message::new("call-other-exception").with("expected", wanted).with("found", found));
                }
                wrong(compare::difference(function, step, expected, &self.found(index)?, comparer)?)
            }
        }
    }

    /// What a reference's call makes a test expect. The error follows the reference's name.
    fn expected(&self, index: usize) -> Result<Outcome, String> {
        let (step, function) = (&self.steps[index], self.function(index));
        let call = || Notation { interface: self.interface, language: None }.step(step);
        match self.replies.get(index) {
            None => return Err("ended before its function returned".to_owned()),
            Some(Reply::Missing) => return Err(format!("has no `{}`", function.name)),
            Some(Reply::WrongType { shown, .. }) => return Err(format!("returned {shown}, a wrong type")),
            Some(Reply::Raised { names, report }) if !function.may_raise => {
                if !self.interface.is_class() || names.first().is_some_and(|name| ACCIDENTS.contains(&name.as_str())) {
                    let report = sandbox::without_own_paths(report);
                    return Err(format!("raised on {}; if it should, give one test `raises`\n{report}", call()));
                }
            }
            Some(_) => {}
        }
        let Outcome { returns, raises, prints, args_after } = self.found(index).unwrap_or_default();
        Ok(Outcome {
            returns,
            // Its name would not carry over to other languages.
            raises: raises.map(|_| Raises::Any(true)),
            prints: prints.filter(|text| function.prints == Checked::Always || !text.trim().is_empty()),
            args_after: args_after.filter(|args| function.args_after == Checked::Always || *args != step.args),
        })
    }

    /// A function may take a 32-bit integer where the stated range allows it, so a test outside that range is at fault.
    fn refuse_wide_arguments(&self) -> Result<(), Fault> {
        let mut args =
            self.steps.iter().flat_map(|it| self.interface.functions[it.function].params.iter().zip(&it.args));
        let is_wide = |number| i32::try_from(number).is_err();
        match args.find(|(param, arg)| {
            param.narrow && !param.ty.holds(&|ty| *ty == crate::value::Type::BigInt) && arg.has_int(&is_wide)
        }) {
            Some((param, _)) => Err(Fault(format!("the test's `{}` is outside its stated range", param.name))),
            None => Ok(()),
        }
    }
}
