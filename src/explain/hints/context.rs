//! What the hint rules read, and the experiments that they can run.

use std::time::Duration;

use crate::explain::growth::Slowness;
use crate::explain::search::Example;
use crate::explain::size;
use crate::grade::{Attempt, AttemptOptions, Judge, Submission};
use crate::language::hints::HintRules;
use crate::language::{Flavor, Language};
use crate::notebook;
use crate::problem::Case;
use crate::source::{Location, SourceFile, SourceTree, file_name, find_name};

/// What the search and the timing found.
#[derive(Debug, Default)]
pub struct Findings {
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

/// The submission and its problem.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub judge: &'a Judge,
    pub submission: &'a Submission,
    pub language: Language,
}

pub fn had_tiny_input(attempt: &Attempt) -> bool {
    attempt.evidence.input.omitted == 0 && size::is_tiny(&attempt.evidence.input.text)
}

impl<'a> Context<'a> {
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

    /// The innermost of the learner's lines that a traceback or a sanitizer's report names.
    pub fn line_in(&self, report: &str) -> Option<Location> {
        let report = notebook::with_lines(report, self.submission.tree.texts());
        let (files, mut lines) = (Vec::from_iter(self.submission.tree.texts()), Vec::from_iter(report.lines()));
        if self.rules().is_error_last {
            lines.reverse();
        }
        // A Java stack trace leaves out the folders.
        let spellings =
            files.iter().map(|file| (file, &*file.name)).chain(files.iter().map(|file| (file, file_name(&file.name))));
        let spellings =
            Vec::from_iter(spellings.map(|(file, name)| (file, SourceFile { name: name.into(), ..file.clone() })));
        lines.into_iter().find_map(|text| {
            spellings.iter().find_map(|(file, spelt)| {
                let line = (self.rules().failing_line)(&text[find_name(text, &spelt.name)?..], spelt)?;
                file.line(line).map(|_| file.at(line))
            })
        })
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
        Some(
            session.attempt(&failure.case, &AttemptOptions { group: failure.group, time, ..AttemptOptions::default() }),
        )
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
