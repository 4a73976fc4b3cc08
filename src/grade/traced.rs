//! One run of a submission that reports its steps.

use super::{Attempt, AttemptOptions, BuildError, Fault, Judge, Submission};
use crate::language::trace::{self, traced_files};
use crate::language::{Flavor, Source};
use crate::problem::Case;
use crate::sandbox::ByteSize;
use crate::source::SourceFile;

/// Room for every report, and for far more output than a trace keeps.
pub(super) const MAX_OUTPUT: ByteSize = ByteSize::mib(10);

#[derive(Debug)]
pub struct TracedRun {
    /// Under the learner's names, in the order in which the reports count them.
    pub files: Vec<SourceFile>,
    /// With the reports in it.
    pub stdout: String,
    /// No checker was asked.
    pub attempt: Attempt,
}

impl Judge {
    /// The inner error says why a program that compiles cannot be traced.
    pub fn trace(&self, submission: &Submission, case: &Case) -> Result<Result<TracedRun, String>, BuildError> {
        let source = submission.source_for(self.problem())?;
        let tracer = source.language.spec().tracer.ok_or_else(|| Fault("this language has no tracer".into()))?;
        let built = tracer(&source).map(|traced| self.session_of(&traced, Flavor::Graded));
        let mut session = match built {
            Ok(Ok(session)) => session,
            Ok(Err(BuildError::DoesNotCompile(_))) => {
                self.session(submission, Flavor::Graded)?;
                return Ok(Err("it does not compile with the reports that a trace adds".to_owned()));
            }
            Ok(Err(error)) => return Err(error),
            Err(why) => return Ok(Err(why)),
        };
        session.traced_output = Some(String::new());
        let attempt = session.attempt(case, &AttemptOptions { unchecked: true, ..AttemptOptions::default() });
        if let Some(why) = attempt.fault() {
            return Err(Fault(why.to_owned()).into());
        }
        Ok(Ok(TracedRun {
            files: own_files(&source),
            stdout: session.traced_output.take().unwrap_or_default(),
            attempt,
        }))
    }
}

fn own_files(source: &Source) -> Vec<SourceFile> {
    let files = traced_files(source).into_iter();
    files.map(|file| SourceFile { name: source.tree.own_name(&file.name).to_owned(), ..file }).collect()
}

pub(super) fn without_reports(stdout: &str) -> String {
    trace::read(stdout).map(|(printed, _)| printed).collect()
}
