//! One test's verdict and evidence, from its framework's report or from how its process ended.

use super::excerpt::Place;
use super::runs::{Run, SuiteRunner};
use crate::grade::{Attempt, Cause, Excerpt, Verdict, ending};
use crate::language::suite::records::{Comparison, Report, Status};
use crate::language::suite::{Runs, operands};
use crate::message::Message;
use crate::problem::ListedTest;
use crate::sandbox::{Ending, Limits, Outcome, without_own_paths};

pub struct Judged<'a> {
    pub runner: &'a SuiteRunner<'a>,
    pub run: &'a Run,
    pub test: &'a ListedTest,
}

impl Judged<'_> {
    pub fn reported(&self, mut report: Report) -> Attempt {
        let (suite, outcome) = (self.runner.suite, &self.run.outcome);
        if let Runs::Together { complete } = suite.framework.runs {
            complete(&mut report, suite);
        }
        let clean = |text: &str| self.runner.runner.program().clean_message(text);
        let trace = clean(&report.trace);
        let mut attempt = match report.status {
            Status::Passed => Attempt::bare(Verdict::Accepted),
            Status::Failed => Attempt::bare(Verdict::WrongAnswer),
            Status::Skipped => Attempt { cause: Some(Cause::TestSkipped), ..Attempt::bare(Verdict::WrongAnswer) },
            Status::Error => {
                match self.ended(&Outcome { ending: Ending::Exited(1), stderr: trace.clone(), ..outcome.clone() }) {
                    Attempt { cause: Some(Cause::ExitStatus), .. } => {
                        Attempt { cause: Some(Cause::Raised), ..Attempt::bare(Verdict::RuntimeError) }
                    }
                    named => named,
                }
            }
        };
        (attempt.wall, attempt.memory) = (report.time.unwrap_or(outcome.wall), outcome.peak_memory);
        attempt.cpu = attempt.wall.min(outcome.cpu);
        if attempt.verdict == Verdict::Accepted {
            return attempt;
        }
        let message = clean(report.message.trim_end());
        attempt.detail = (!message.is_empty()).then(|| Message::verbatim(message));
        let place = Place::find(suite, &without_own_paths(&report.place));
        let values = match report.comparison {
            Some(Comparison::Known { expected, actual }) => Some((expected, actual)),
            Some(Comparison::Operands(left, right)) => {
                let is_left = place.as_ref().and_then(|place| operands::is_left_expected(&place.statement()));
                is_left.map(|is_left| if is_left { (left, right) } else { (right, left) })
            }
            None => None,
        };
        let (expected, actual) = values.unwrap_or_default();
        (attempt.evidence.expected, attempt.evidence.output) = (excerpt(expected), excerpt(actual));
        attempt.evidence.stderr = trace;
        self.with_source(attempt, place, report.printed)
    }

    /// For a test whose process ended before it did.
    pub fn unfinished(&self, printed: &str) -> Attempt {
        let outcome = &self.run.outcome;
        let mut attempt = match self.ended(outcome) {
            Attempt { verdict: Verdict::Accepted, .. } => {
                Attempt { cause: Some(Cause::EndedEarly), ..Attempt::bare(Verdict::RuntimeError) }
            }
            failed => failed,
        };
        (attempt.cpu, attempt.wall, attempt.memory) = (outcome.cpu, outcome.wall, outcome.peak_memory);
        attempt.evidence.stderr.clone_from(&outcome.stderr);
        self.with_source(attempt, None, printed.to_owned())
    }

    fn ended(&self, outcome: &Outcome) -> Attempt {
        // The limit to name is the one in the statement, without the allowance.
        let stated = Limits { memory: self.runner.judge.problem().limits.memory, ..self.run.limits };
        ending::attempt_for(outcome.ending, &stated, || self.runner.suite.language.recipe().crash(outcome))
    }

    fn with_source(&self, mut attempt: Attempt, place: Option<Place>, printed: String) -> Attempt {
        attempt.evidence.input = excerpt(super::excerpt::of_test(self.runner.suite, self.test, place.as_ref()));
        attempt.evidence.printed = excerpt(printed);
        attempt
    }
}

fn excerpt(text: String) -> Excerpt {
    Excerpt::of(&text.into())
}
