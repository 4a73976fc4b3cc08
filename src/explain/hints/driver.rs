//! The hint for a script that does not fit the author's driver.

use super::context::Context;
use crate::explain::Hint;
use crate::grade::Verdict;
use crate::message::Message;

pub fn hint(context: &Context) -> Option<Hint> {
    let driver = context.judge.problem().main.get(&context.language)?;
    let (loading, failure) = (context.rules().loading.as_ref()?, context.failures.first()?);
    let stderr = &failure.attempt.evidence.stderr;
    let is_misfit = failure.attempt.verdict == Verdict::RuntimeError
        && loading.misfit_errors.iter().any(|error| stderr.contains(error))
        && context.line_in(stderr).is_none();
    is_misfit.then(|| Hint::new("driver-misfit", Message::new("build-driver").with("name", &driver.entry.name)))
}
