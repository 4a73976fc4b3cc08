//! Hints. Each rests on something that was seen, and where nothing was, there is none.
//!
//! Of a hidden test they use only its `cause`, which is in our own words.

mod compile;
mod conversion;
mod crash;
mod dialogue;
mod ending;
mod output;
mod time;
mod untrimmed;
mod whole_input;
mod width;

use std::time::Duration;

use super::growth::Slowness;
use super::inputs::Seeds;
use super::search::Example;
use super::{Hint, size};
use crate::grade::{Attempt, AttemptOptions, Grading, Judge, Submission, Verdict};
use crate::language::hints::{Diagnostics, HintRules};
use crate::language::{Flavor, Language, call};
use crate::message::Message;
use crate::problem::Case;
use crate::source::Location;

const MAX_HINTS: usize = 3;
/// Where only hidden tests crash, the sanitizers get generated inputs of these sizes.
const SANITIZED_SIZES: [u32; 3] = [40, 70, 100];
const SANITIZED_TIME: Duration = Duration::from_secs(1);

/// What the search and the timing brought.
#[derive(Debug, Default)]
pub struct Findings {
    pub example: Option<Example>,
    pub slowness: Option<Slowness>,
}

/// A failed run whose data the learner may see.
struct VisibleFailure<'a> {
    case: Case,
    attempt: &'a Attempt,
    /// The group whose checker judged it.
    group: Option<usize>,
}

/// Whose code it is, and for which problem.
#[derive(Clone, Copy)]
struct Context<'a> {
    judge: &'a Judge,
    submission: &'a Submission,
    language: Language,
}

impl Hint {
    fn new(id: &str, text: Message) -> Self {
        Self { id: id.to_owned(), text, location: None }
    }

    /// For the messages that can name a line. They leave it out where it is 0.
    fn at(self, location: Option<Location>) -> Self {
        Self { text: self.text.with("line", location.as_ref().map_or(0, |it| it.line)), location, ..self }
    }
}

fn had_tiny_input(attempt: &Attempt) -> bool {
    attempt.evidence.input.omitted == 0 && size::is_tiny(&attempt.evidence.input.text)
}

impl<'a> Context<'a> {
    fn rules(&self) -> &'static HintRules {
        self.language.spec().hints
    }

    fn source(&self) -> &'a str {
        &self.submission.tree.entry.text
    }

    fn is_function(&self) -> bool {
        self.judge.problem().signature().is_some()
    }

    /// The innermost of the learner's lines that a traceback or a sanitizer's report names.
    fn line_in(&self, report: &str) -> Option<Location> {
        let entry = &self.submission.tree.entry;
        (self.rules().failing_line)(report, entry).filter(|&line| entry.line(line).is_some()).map(|line| entry.at(line))
    }

    /// An experiment: a changed source on the input of a failure. None where it does not build.
    fn rerun(&self, text: &str, seen: &VisibleFailure, time: Option<Duration>) -> Option<Attempt> {
        let changed = Submission { language: Some(self.language), tree: self.submission.tree.with_text(text) };
        let mut session = self.judge.session(&changed, Flavor::Graded).ok()?;
        Some(session.attempt(&seen.case, &AttemptOptions { group: seen.group, time, ..AttemptOptions::default() }))
    }

    /// Runs the diagnostic build on each case until `read` makes something of a run.
    fn diagnose<T>(
        &self,
        cases: impl Iterator<Item = Case>,
        time: Duration,
        read: impl Fn(&Attempt) -> Option<T>,
    ) -> Option<T> {
        let mut cases = cases.peekable();
        cases.peek()?;
        let mut session = self.judge.session(self.submission, Flavor::Diagnostic).ok()?;
        let trial = AttemptOptions { time: Some(time), unchecked: true, ..AttemptOptions::default() };
        cases.find_map(|case| read(&session.attempt(&case, &trial)))
    }

    /// What the sanitizers find on the failing inputs, or without any on generated ones.
    fn sanitize(&self, failures: &[VisibleFailure], crashed: bool) -> Option<Hint> {
        let seeds = Seeds::new(self.judge.problem(), 0);
        let sizes = SANITIZED_SIZES.into_iter().filter(|_| failures.is_empty() && crashed);
        let generated = sizes.filter_map(|size| seeds.generate(self.judge, 0, size).ok()?);
        let generated = generated.map(|input| Case::new(input, Default::default()));
        let seen =
            failures.iter().filter(|seen| seen.attempt.verdict != Verdict::TimeLimit || had_tiny_input(seen.attempt));
        let cases = seen.map(|seen| seen.case.clone()).chain(generated);
        self.diagnose(cases, SANITIZED_TIME, |attempt| crash::in_sanitizer_report(self, attempt))
    }
}

/// Likeliest first.
pub fn find(judge: &Judge, submission: &Submission, grading: Option<&Grading>, findings: &Findings) -> Vec<Hint> {
    let Ok(Some(language)) = submission.language_for(judge.problem()) else { return Vec::new() };
    let context = Context { judge, submission, language };
    let example = findings.example.as_ref();
    let smallest = example.map(|it| VisibleFailure { case: it.case.clone(), attempt: &it.attempt, group: None });
    let failures: Vec<_> =
        smallest.into_iter().chain(grading.and_then(|it| first_visible_failure(judge, it))).collect();
    if let Some(hint) = wrong_function_name(&context, grading, &failures) {
        return vec![hint];
    }
    if let Some(grading) = grading.filter(|it| it.verdict == Verdict::CompileError) {
        return compile::hint(&context, &grading.compile.message).into_iter().collect();
    }
    let deciding = grading.and_then(Grading::first_failure).map(|test| &test.attempt);

    let mut hints: Vec<_> = failures.iter().filter_map(|seen| output::hint(&context, seen)).collect();
    hints.extend(dialogue::hint(&context, &failures, deciding));
    hints.extend(ending::exit_status(&context, &failures, deciding));
    hints.extend(untrimmed::hint(&context, &failures));
    hints.extend(failures.iter().filter_map(|seen| crash::in_run(&context, seen)));
    if !hints.iter().any(|hint| ["exit-status", "read-past-input"].contains(&hint.id.as_str())) {
        hints.splice(0..0, ending::after_game(&failures));
    }
    // Where the output's form explains it all, the learner need not wait for a second build.
    let is_explained = hints.iter().any(|hint| output::IS_ABOUT_FORM.contains(&hint.id.as_str()));
    if context.rules().diagnostics == Diagnostics::Sanitizers && !is_explained {
        let mut attempts = failures.iter().map(|seen| seen.attempt).chain(deciding);
        let crashed = attempts.any(|attempt| attempt.verdict == Verdict::RuntimeError);
        let sanitized = context.sanitize(&failures, crashed);
        // What else was seen follows from this, and would point away from it.
        if let Some(hint) = conversion::hint(&context, &failures, crashed, sanitized.as_ref()) {
            return vec![hint];
        }
        // It knows the line, so it goes before a hint of the same id that does not.
        hints.splice(0..0, sanitized);
    }
    hints.extend(width::hint(&context, example, &failures));
    hints.extend(time::hint(&context, findings, &failures));
    hints.extend(deciding.and_then(|attempt| crash::in_cause(&context, attempt.cause.as_ref()?)));

    let mut seen = std::collections::HashSet::new();
    hints.retain(|hint| seen.insert(hint.id.clone()));
    hints.truncate(MAX_HINTS);
    hints
}

fn first_visible_failure<'a>(judge: &Judge, grading: &'a Grading) -> Option<VisibleFailure<'a>> {
    let places = judge.problem().places();
    let is_learners = |verdict: Verdict| verdict.is_failure() && verdict != Verdict::GraderError;
    let ((group, test), result) =
        places.zip(&grading.tests).find(|(_, result)| result.visible && is_learners(result.attempt.verdict))?;
    Some(VisibleFailure { case: judge.case(group, test).ok()?, attempt: &result.attempt, group: Some(group) })
}

fn wrong_function_name(context: &Context, grading: Option<&Grading>, failures: &[VisibleFailure]) -> Option<Hint> {
    let signature = context.judge.problem().signature()?;
    let says_so = |attempt: &Attempt| call::is_missing_function(&attempt.evidence.stderr);
    // The function is looked for before any argument is read, so this tells nothing of a hidden test.
    let every_test_says_so = |grading: &Grading| {
        let mut ran = grading.tests.iter().filter(|test| test.attempt.verdict != Verdict::Skipped).peekable();
        ran.peek().is_some() && ran.all(|test| says_so(&test.attempt))
    };
    let is_missing = failures.iter().any(|seen| says_so(seen.attempt))
        || grading.is_some_and(|it| call::is_missing_function(&it.compile.message) || every_test_says_so(it));
    is_missing.then(|| {
        let declaration = call::declaration(context.language, signature);
        let text = Message::new("explain-wrong-function-name").with("name", &signature.name);
        Hint::new("wrong-function-name", text.with("declaration", declaration))
    })
}
