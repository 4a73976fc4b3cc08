//! A run that reports its steps.

use serde_json::json;

use super::JobRunner;
use super::run::own_input;
use crate::explain::case_to_trace;
use crate::explain::trace::Trace;
use crate::grade::{BuildError, Judge, Submission, Verdict};
use crate::message::Message;
use crate::report::{Subject, TraceDocument};
use crate::service::jobs::job::Finished;

impl JobRunner<'_> {
    /// The body is a `TraceDocument`, or `{"invalid": why}`.
    pub(super) fn trace(
        &self,
        judge: &Judge,
        submission: &Submission,
        input: Option<&str>,
        argv: Option<Vec<String>>,
    ) -> Result<Finished, String> {
        let locale = self.audience().locale;
        let traced =
            || -> Result<Result<Trace, Message>, BuildError> {
                let case = match input {
                    Some(typed) => own_input(judge, typed, argv, true)?.map(|plan| plan.case),
                    None => case_to_trace(judge, submission)?.ok_or_else(|| Message::new("trace-no-input")),
                };
                match case {
                    Ok(case) => Ok(Trace::of(judge, submission, &case)?
                        .map_err(|why| Message::new("trace-failed").with("why", why))),
                    Err(why) => Ok(Err(why)),
                }
            };
        let why = match traced() {
            Ok(Ok(trace)) => {
                let subject = Subject::new(judge.problem(), None, submission.language, locale);
                return Ok(Finished::unscored(Verdict::Accepted, json!(TraceDocument::new(&trace, &subject))));
            }
            Ok(Err(why)) => why,
            Err(BuildError::DoesNotCompile(_)) => Message::new("trace-does-not-compile"),
            Err(BuildError::Refused(refusal)) => return Err(refusal.to_string()),
            Err(BuildError::Fault(fault)) => return Err(fault.0),
        };
        Ok(Finished::unscored(Verdict::Skipped, json!({"invalid": locale.translate(&why)})))
    }
}
