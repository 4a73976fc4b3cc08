//! What the hint rules read, and the experiments that they can run.

use std::cell::OnceCell;
use std::time::Duration;

use crate::explain::growth::Slowness;
use crate::explain::search::Example;
use crate::explain::{Hint, size};
use crate::grade::{Attempt, AttemptOptions, Grading, Judge, Submission, Verdict};
use crate::language::edits::Code;
use crate::language::hints::{Diagnostics, HintRules};
use crate::language::{Flavor, Language};
use crate::message::Message;
use crate::notebook;
use crate::problem::Case;
use crate::problem::input::InputFormat;
use crate::source::{Location, SourceFile, SourceTree, file_name, find_name};

/// How many visible tests that pass must still pass after an experiment.
const MAX_RECHECKED: usize = 8;

/// What the search and the timing found.
#[derive(Debug, Default)]
pub struct Findings<'a> {
    /// Of the inputs that were searched.
    pub format: Option<&'a InputFormat>,
    pub example: Option<Example>,
    pub slowness: Option<Slowness>,
}

/// A failed run whose data the learner may see.
pub struct VisibleFailure<'a> {
    pub case: Case,
    pub attempt: &'a Attempt,
    /// The group whose checker judged it.
    pub group: Option<usize>,
}

/// A failed submission, and all that is known of it.
pub struct Context<'a> {
    pub judge: &'a Judge,
    pub submission: &'a Submission,
    pub language: Language,
    /// None under `stress`.
    pub grading: Option<&'a Grading>,
    pub findings: &'a Findings<'a>,
    /// The counterexample, and the first visible test that fails.
    pub failures: Vec<VisibleFailure<'a>>,
    /// The test that decided the verdict. It may be hidden, so only its cause may be used.
    pub deciding: Option<&'a Attempt>,
    /// The sanitizers' hint, once they have run.
    pub(super) sanitized: OnceCell<Option<Hint>>,
    warnings: OnceCell<String>,
}

fn first_visible_failure<'a>(judge: &Judge, grading: &'a Grading) -> Option<VisibleFailure<'a>> {
    let mut results = judge.problem().places().zip(&grading.tests);
    let ((group, test), result) =
        results.find(|(_, result)| result.visible && result.attempt.verdict.is_submission_failure())?;
    Some(VisibleFailure { case: judge.case(group, test).ok()?, attempt: &result.attempt, group: Some(group) })
}

impl VisibleFailure<'_> {
    fn options(&self) -> AttemptOptions {
        AttemptOptions { group: self.group, ..AttemptOptions::default() }
    }
}

pub fn had_tiny_input(attempt: &Attempt) -> bool {
    attempt.evidence.input.omitted == 0 && size::is_tiny(&attempt.evidence.input.text)
}

impl<'a> Context<'a> {
    pub fn new(
        judge: &'a Judge,
        submission: &'a Submission,
        grading: Option<&'a Grading>,
        findings: &'a Findings<'a>,
    ) -> Option<Self> {
        let language = submission.language_for(judge.problem()).ok()??;
        let smallest = findings.example.iter().map(|it| VisibleFailure {
            case: it.case.clone(),
            attempt: &it.attempt,
            group: None,
        });
        let failures = smallest.chain(grading.and_then(|it| first_visible_failure(judge, it))).collect();
        let deciding = grading.and_then(Grading::first_failure).map(|test| &test.attempt);
        Some(Self {
            judge,
            submission,
            language,
            grading,
            findings,
            failures,
            deciding,
            sanitized: OnceCell::new(),
            warnings: OnceCell::new(),
        })
    }

    pub fn code(&self) -> Code<'a> {
        Code::new(self.source(), self.language)
    }

    /// Those of the build with sanitizers. Empty where there is none, or no run to check them on.
    pub fn warnings(&self) -> &str {
        let has_runs = !self.failures.is_empty() || self.has_crashed();
        let applies = has_runs && matches!(self.rules().diagnostics, Diagnostics::Sanitizers(_));
        let build = || self.judge.session(self.submission, Flavor::Diagnostic).ok()?.warnings().ok();
        self.warnings.get_or_init(|| applies.then(build).flatten().unwrap_or_default())
    }

    pub fn has_crashed(&self) -> bool {
        let mut attempts = self.failures.iter().map(|failure| failure.attempt).chain(self.deciding);
        attempts.any(|attempt| attempt.verdict == Verdict::RuntimeError)
    }

    /// A hint about a line of the entry.
    pub fn hint_at(&self, id: &str, text: Message, line: u32) -> Hint {
        Hint::new(id, text).at(Some(self.submission.tree.entry.at(line)))
    }

    /// Whether this text in place of the entry's ends a failure, and spoils no visible test that passed.
    pub fn helps(&self, text: &str) -> bool {
        self.ends_failures(text, 1)
    }

    /// Like `helps`, but it must end every known failure. A removed line can end one by chance.
    pub fn fixes_every_failure(&self, text: &str) -> bool {
        self.ends_failures(text, self.failures.len())
    }

    fn ends_failures(&self, text: &str, count: usize) -> bool {
        let changed = Submission { language: Some(self.language), tree: self.submission.tree.with_text(text) };
        let session = (!self.failures.is_empty()).then(|| self.judge.session(&changed, Flavor::Graded).ok());
        let Some(mut session) = session.flatten() else { return false };
        let mut passes = |case: &Case, options| session.attempt(case, &options).verdict == Verdict::Accepted;
        let results = self.grading.into_iter().flat_map(|it| self.judge.problem().places().zip(&it.tests));
        let passed = results.filter(|(_, result)| result.visible && result.attempt.verdict == Verdict::Accepted);
        self.failures.iter().filter(|failure| passes(&failure.case, failure.options())).take(count).count() == count
            && passed.take(MAX_RECHECKED).all(|((group, test), _)| {
                let options = AttemptOptions { group: Some(group), ..AttemptOptions::default() };
                self.judge.case(group, test).is_ok_and(|case| passes(&case, options))
            })
    }

    pub fn rules(&self) -> &'static HintRules {
        self.language.spec().hints
    }

    pub fn source(&self) -> &'a str {
        &self.submission.tree.entry.text
    }

    pub fn has_prompts(&self) -> bool {
        self.judge.problem().free_prompts || self.judge.uses().dialogue
    }

    pub fn is_function(&self) -> bool {
        self.judge.problem().interface().is_some()
    }

    pub fn line_in(&self, report: &str) -> Option<Location> {
        line_in(self.submission, self.language, report)
    }

    pub fn file(&self, location: &Location) -> Option<SourceFile> {
        self.submission.tree.texts().find(|file| file.name == location.file)
    }

    /// An experiment: a changed source on the input of a failure. None where it does not build.
    pub fn rerun(&self, text: &str, failure: &VisibleFailure, time: Option<Duration>) -> Option<Attempt> {
        self.rerun_files(self.submission.tree.with_text(text), failure, time)
    }

    pub fn rerun_files(&self, tree: SourceTree, failure: &VisibleFailure, time: Option<Duration>) -> Option<Attempt> {
        let changed = Submission { language: Some(self.language), tree };
        let mut session = self.judge.session(&changed, Flavor::Graded).ok()?;
        Some(session.attempt(&failure.case, &AttemptOptions { time, ..failure.options() }))
    }

    /// Runs the diagnostic build on each case until `read` returns something.
    pub fn diagnose<T>(
        &self,
        cases: impl Iterator<Item = Case>,
        time: Duration,
        read: impl Fn(&Attempt) -> Option<T>,
    ) -> Option<T> {
        let mut cases = cases.peekable();
        cases.peek()?;
        let mut session = self.judge.session(self.submission, Flavor::Diagnostic).ok()?;
        let options = AttemptOptions { time: Some(time), unchecked: true, ..AttemptOptions::default() };
        cases.find_map(|case| read(&session.attempt(&case, &options)))
    }
}

/// The innermost of the learner's lines that a traceback or a sanitizer's report names.
pub fn line_in(submission: &Submission, language: Language, report: &str) -> Option<Location> {
    let report = notebook::with_lines(report, submission.tree.texts());
    let (files, mut lines) = (Vec::from_iter(submission.tree.texts()), Vec::from_iter(report.lines()));
    if language.spec().hints.is_error_last {
        lines.reverse();
    }
    // A Java stack trace leaves out the folders.
    let spellings =
        files.iter().map(|file| (file, &*file.name)).chain(files.iter().map(|file| (file, file_name(&file.name))));
    let spellings =
        Vec::from_iter(spellings.map(|(file, name)| (file, SourceFile { name: name.into(), ..file.clone() })));
    lines.into_iter().find_map(|text| {
        spellings.iter().find_map(|(file, spelt)| {
            let line = (language.spec().hints.failing_line)(&text[find_name(text, &spelt.name)?..], spelt)?;
            file.line(line).map(|_| file.at(line))
        })
    })
}
