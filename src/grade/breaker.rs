//! A breaker's submission is an input, and it passes when the target fails on it.

use super::tool::source_key;
use super::{Attempt, Case, Excerpt, Fault, Judge, NoSession, Options, Submission, Trial, Verdict};
use crate::blob::Blob;
use crate::language::{Flavor, Source};
use crate::note::Note;

pub(super) fn attempt(judge: &Judge, target: &Source, submission: &Submission, options: &Options) -> Attempt {
    let input = Blob::from(tidied(judge, &submission.text));
    let mut attempt = try_input(judge, target, &input, options).unwrap_or_else(Attempt::faulted);
    attempt.evidence.input = Excerpt::of(&input);
    attempt
}

/// Odd spacing or a missing last line must not be what breaks the target.
fn tidied(judge: &Judge, text: &str) -> String {
    let described = judge.problem().input.as_ref().and_then(|format| Some(format.render(&format.parse(text).ok()?)));
    described.unwrap_or_else(|| format!("{}\n", text.trim_end_matches('\n')))
}

fn try_input(judge: &Judge, target: &Source, input: &Blob, options: &Options) -> Result<Attempt, Fault> {
    if let Some(objection) = judge.objection(input)? {
        let cause = Some(Note::new("breaker-invalid"));
        return Ok(Attempt { cause, detail: Some(objection), ..Attempt::bare(Verdict::WrongAnswer) });
    }
    let case = Case { input: input.clone(), answer: judge.solve(input)?.unwrap_or_default() };
    let key = source_key(judge.checker_key(None)?, target)?.with_value(&judge.problem().limits);
    let key = key.with_blob(&case.input)?.with_blob(&case.answer)?.finish();
    if let Some(known) = options.memo.and_then(|memo| memo.recall_attempt(&key)) {
        return Ok(known);
    }
    let blame = |trouble: NoSession| Fault(format!("the target {} cannot run: {}", target.name, trouble.into_fault()));
    let mut session = judge.session_of(target, Flavor::Graded).map_err(blame)?;
    let run = session.attempt(&case, &Trial { stop: options.stop.cloned(), ..Trial::default() });
    let (verdict, cause) = match run.verdict {
        Verdict::GraderError | Verdict::Skipped => return Ok(run),
        Verdict::Accepted => (Verdict::WrongAnswer, Note::new("breaker-survived")),
        failure => (Verdict::Accepted, Note::new("breaker-broken").with("verdict", failure.name())),
    };
    let attempt = Attempt { verdict, cause: Some(cause), detail: None, score: None, ..run };
    if let Some(memo) = options.memo {
        memo.keep_attempt(&key, &attempt);
    }
    Ok(attempt)
}
