//! A function, which a wrapper calls. Its arguments and its result are held as JSON.

use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::checkers::{Comparer, Judgement};
use crate::grade::tool::Tool;
use crate::grade::{
    Attempt, AttemptOptions, BuildError, Cause, Excerpt, Fault, Judge, Options, Session, Submission, Verdict, schedule,
};
use crate::language::Language;
use crate::language::call::{self, Returned};
use crate::message::Message;
use crate::problem::{Case, Expected, Input, Problem};
use crate::sandbox::Job;
use crate::value::{Signature, Value};

#[derive(Debug)]
pub struct Function;

impl Kind for Function {
    fn id(&self) -> &'static str {
        "function"
    }

    fn takes_program(&self) -> bool {
        true
    }

    fn channel(&self) -> Channel {
        Channel::ReturnValue
    }

    fn starter(&self, problem: &Problem, language: Language) -> Result<String, String> {
        call::expressible(language, signature(problem)).map(|calls| (calls.starter)(signature(problem)))
    }

    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
        schedule::run_tests(judge, submission, options)
    }

    fn attempt(
        &self,
        session: &mut Session,
        job: Job,
        case: &Case,
        options: &AttemptOptions,
    ) -> Result<Attempt, Fault> {
        let judge = session.judge.clone();
        let signature = signature(judge.problem());
        let (mut attempt, outcome) =
            session.run(&Job { stdout_is_debug: true, ..job }, encode(signature, &case.input)?)?;
        attempt.evidence.printed = Excerpt::of(&outcome.stdout);
        if attempt.verdict != Verdict::Accepted {
            return Ok(attempt);
        }
        Ok(match call::decode_result(signature, &outcome.returned)? {
            Returned::Value(value) => {
                let answer = value.to_json().into();
                attempt.evidence.output = Excerpt::of(&answer);
                session.checked(attempt, case, &answer, options)
            }
            Returned::WrongType { shown, why, is_nothing } => {
                attempt.evidence.output = Excerpt::of(&shown.into());
                let cause = Some(if is_nothing { Cause::ReturnedNothing } else { Cause::WrongType });
                Attempt { verdict: Verdict::WrongAnswer, cause, detail: Some(why), ..attempt }
            }
            Returned::Nothing => Attempt { verdict: Verdict::RuntimeError, cause: Some(Cause::NoReturn), ..attempt },
        })
    }

    fn solve(&self, judge: &Judge, reference: &Tool, input: &Input) -> Result<Expected, Fault> {
        let signature = signature(judge.problem());
        let outcome = judge.run_reference(reference, input, &encode(signature, input)?)?;
        match call::decode_result(signature, &outcome.returned)? {
            Returned::Value(value) => judge.expected_after(input, outcome, value.to_json().into()),
            Returned::WrongType { shown, .. } => Err(reference.fault(&format!("returned {shown}, a wrong type"))),
            Returned::Nothing => Err(reference.fault("ended before its function returned")),
        }
    }

    fn compare(&self, problem: &Problem, comparer: &Comparer, case: &Case, answer: &Blob) -> Result<Judgement, Fault> {
        let returns = &signature(problem).returns;
        let expected = Value::from_json(&case.expected.stdout.text()?, returns).map_err(Fault)?;
        Ok(match Value::from_json(&answer.text()?, returns) {
            Ok(returned) => comparer.check_value(&expected, &returned),
            Err(why) => Judgement::Reject(Message::verbatim(why)),
        })
    }
}

fn signature(problem: &Problem) -> &Signature {
    problem.signature().expect("the loader gives this kind a signature")
}

/// The arguments as the wrapper reads them.
fn encode(signature: &Signature, input: &Input) -> Result<Blob, Fault> {
    Ok(call::encode_args(signature, &signature.args_from_json(&input.stdin.text()?).map_err(Fault)?))
}
