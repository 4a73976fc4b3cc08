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
use crate::grade::{Attempt, Case, Grading, Judge, Submission, Trial, Verdict};
use crate::language::{Flavor, Language, call};
use crate::note::Note;
use crate::problem::Kind;

const MOST_HINTS: usize = 3;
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
struct Sighting<'a> {
    case: Case,
    attempt: &'a Attempt,
    /// The group whose checker judged it.
    group: Option<usize>,
}

/// Whose code it is, and for which problem.
#[derive(Clone, Copy)]
struct Subject<'a> {
    judge: &'a Judge,
    submission: &'a Submission,
    language: Language,
}

impl Hint {
    fn new(id: &str, text: Note) -> Self {
        Self { id: id.to_owned(), text }
    }

    /// For the messages that can name a line. They leave it out where it is 0.
    fn at(self, line: Option<u32>) -> Self {
        Self { text: self.text.with("line", line.unwrap_or(0)), ..self }
    }

    fn line(&self) -> Option<u32> {
        self.text.arg("line")?.parse().ok().filter(|&line| line > 0)
    }
}

fn had_tiny_input(attempt: &Attempt) -> bool {
    attempt.evidence.input.omitted == 0 && size::is_tiny(&attempt.evidence.input.text)
}

impl Subject<'_> {
    fn is_function(&self) -> bool {
        matches!(self.judge.problem().kind, Kind::Function(_))
    }

    /// The innermost of the learner's lines that a traceback or a sanitizer's report names.
    fn line_in(&self, report: &str) -> Option<u32> {
        let name = &self.submission.name;
        let lines_after = |marker: String| -> Vec<u32> {
            let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
            report.split(&marker).skip(1).filter_map(digits).collect()
        };
        let is_heading =
            |line| self.text_of(line).is_some_and(|it| it.trim().starts_with("def ") && it.trim().ends_with(':'));
        let line = match self.language {
            // A call that is stopped as it starts is at its `def`, and the caller's line says more.
            Language::Python => lines_after(format!("{name}\", line ")).into_iter().rfind(|&line| !is_heading(line)),
            _ => lines_after(format!("{name}:")).into_iter().next(),
        };
        line.filter(|&line| self.text_of(line).is_some())
    }

    fn text_of(&self, line: u32) -> Option<&str> {
        self.submission.text.lines().nth((line as usize).wrapping_sub(1))
    }

    /// An experiment: a changed source on the input of a failure. None where it does not build.
    fn rerun(&self, text: &str, seen: &Sighting, time: Option<Duration>) -> Option<Attempt> {
        let changed = Submission { text: text.to_owned(), ..self.submission.clone() };
        let mut session = self.judge.session(&changed, Flavor::Graded).ok()?;
        Some(session.attempt(&seen.case, &Trial { group: seen.group, time, ..Trial::default() }))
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
        let trial = Trial { time: Some(time), unchecked: true, ..Trial::default() };
        cases.find_map(|case| read(&session.attempt(&case, &trial)))
    }

    /// What the sanitizers of C and C++ find on the failing inputs, or without any on generated ones.
    fn sanitize(&self, sightings: &[Sighting], crashed: bool) -> Option<Hint> {
        let seeds = Seeds::new(self.judge.problem(), 0);
        let sizes = SANITIZED_SIZES.into_iter().filter(|_| sightings.is_empty() && crashed);
        let generated = sizes.filter_map(|size| seeds.generate(self.judge, 0, size).ok()?);
        let generated = generated.map(|input| Case { input: input.into(), answer: Default::default() });
        let seen =
            sightings.iter().filter(|seen| seen.attempt.verdict != Verdict::TimeLimit || had_tiny_input(seen.attempt));
        let cases = seen.map(|seen| seen.case.clone()).chain(generated);
        self.diagnose(cases, SANITIZED_TIME, |attempt| crash::in_sanitizer_report(self, attempt))
    }
}

/// Likeliest first.
pub fn find(judge: &Judge, submission: &Submission, grading: Option<&Grading>, findings: &Findings) -> Vec<Hint> {
    let language = grading.and_then(|it| it.language).or(submission.language).or(Language::of_file(&submission.name));
    let Some(language) = language else { return Vec::new() };
    let subject = Subject { judge, submission, language };
    let example = findings.example.as_ref();
    let smallest = example.map(|it| Sighting { case: it.case.clone(), attempt: &it.attempt, group: None });
    let sightings: Vec<_> =
        smallest.into_iter().chain(grading.and_then(|it| first_visible_failure(judge, it))).collect();
    if let Some(hint) = wrong_function_name(&subject, grading, &sightings) {
        return vec![hint];
    }
    if let Some(grading) = grading.filter(|it| it.verdict == Verdict::CompileError) {
        return compile::hint(&subject, &grading.compile.message).into_iter().collect();
    }
    let deciding = grading.and_then(Grading::first_failure).map(|test| &test.attempt);

    let mut hints: Vec<_> = sightings.iter().filter_map(|seen| output::hint(&subject, seen)).collect();
    hints.extend(dialogue::hint(&subject, &sightings, deciding));
    hints.extend(ending::exit_status(&subject, &sightings, deciding));
    hints.extend(untrimmed::hint(&subject, &sightings));
    hints.extend(sightings.iter().filter_map(|seen| crash::in_run(&subject, seen)));
    if !hints.iter().any(|hint| ["exit-status", "read-past-input"].contains(&hint.id.as_str())) {
        hints.splice(0..0, ending::after_game(&sightings));
    }
    // Where the output's form explains it all, the learner need not wait for a second build.
    let is_explained = hints.iter().any(|hint| output::IS_ABOUT_FORM.contains(&hint.id.as_str()));
    if matches!(language, Language::C | Language::Cpp) && !is_explained {
        let mut attempts = sightings.iter().map(|seen| seen.attempt).chain(deciding);
        let crashed = attempts.any(|attempt| attempt.verdict == Verdict::RuntimeError);
        let sanitized = subject.sanitize(&sightings, crashed);
        // What else was seen follows from this, and would point away from it.
        if let Some(hint) = conversion::hint(&subject, &sightings, crashed, sanitized.as_ref()) {
            return vec![hint];
        }
        // It knows the line, so it goes before a hint of the same id that does not.
        hints.splice(0..0, sanitized);
    }
    hints.extend(width::hint(&subject, example, &sightings));
    hints.extend(time::hint(&subject, findings, &sightings));
    hints.extend(deciding.and_then(|attempt| crash::in_cause(&subject, attempt.cause.as_ref()?)));

    let mut seen = std::collections::HashSet::new();
    hints.retain(|hint| seen.insert(hint.id.clone()));
    hints.truncate(MOST_HINTS);
    hints
}

fn first_visible_failure<'a>(judge: &Judge, grading: &'a Grading) -> Option<Sighting<'a>> {
    let places = judge.problem().places();
    let is_learners = |verdict: Verdict| verdict.is_failure() && verdict != Verdict::GraderError;
    let ((group, test), result) =
        places.zip(&grading.tests).find(|(_, result)| result.visible && is_learners(result.attempt.verdict))?;
    Some(Sighting { case: judge.case(group, test).ok()?, attempt: &result.attempt, group: Some(group) })
}

fn wrong_function_name(subject: &Subject, grading: Option<&Grading>, sightings: &[Sighting]) -> Option<Hint> {
    let Kind::Function(signature) = &subject.judge.problem().kind else { return None };
    let says_so = |attempt: &Attempt| call::is_missing_function(&attempt.evidence.stderr);
    // The function is looked for before any argument is read, so this tells nothing of a hidden test.
    let every_test_says_so = |grading: &Grading| {
        let mut ran = grading.tests.iter().filter(|test| test.attempt.verdict != Verdict::Skipped).peekable();
        ran.peek().is_some() && ran.all(|test| says_so(&test.attempt))
    };
    let is_missing = sightings.iter().any(|seen| says_so(seen.attempt))
        || grading.is_some_and(|it| call::is_missing_function(&it.compile.message) || every_test_says_so(it));
    is_missing.then(|| {
        let declaration = call::declaration(subject.language, signature);
        let text = Note::new("explain-wrong-function-name").with("name", &signature.name);
        Hint::new("wrong-function-name", text.with("declaration", declaration))
    })
}
