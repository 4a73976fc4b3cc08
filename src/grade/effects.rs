//! What a test gives and checks besides the standard streams: arguments, files, a seed and the exit status.

use super::{
    Attempt, AttemptOptions, Cause, Evidence, Excerpt, ExitEvidence, Fault, FileExcerpt, Judge, ProgramEvidence,
    Session, Verdict, WrittenFile,
};
use crate::blob::{Blob, NamedBlob};
use crate::checkers::{Checker, Comparer, Judgement};
use crate::language::{CRASH_FILE_VARIABLE, Language, WRITES_VARIABLE};
use crate::message::Message;
use crate::problem::{Case, CheckerSpec, Comparison, Exit, ExpectedFile, TestInput};
use crate::sandbox::{Collect, Ending, Job, Outcome, RETURN_PATH};
use crate::value::Interface;

/// Lets `deliberate_status` tell an uncaught exception from a call to `exit`.
pub(super) fn watch_for_crash(job: &mut Job) {
    job.command.env.push((CRASH_FILE_VARIABLE.to_owned(), RETURN_PATH.to_owned()));
}

pub(super) fn collect_files(job: &mut Job, files: Collect) {
    job.collect = files;
    job.command.env.push((WRITES_VARIABLE.to_owned(), "1".to_owned()));
}

/// The status that the program chose to end with. None where it crashed or was stopped.
pub(super) fn deliberate_status(language: Language, outcome: &Outcome) -> Option<i32> {
    match outcome.ending {
        Ending::Exited(0) => Some(0),
        Ending::Exited(status) => (!language.recipe().has_crashed(outcome)).then_some(status),
        _ => None,
    }
}

impl Session {
    /// Corrects the verdict of a run that was expected to end with another status than 0.
    pub(super) fn judge_exit(&self, mut attempt: Attempt, expected: Exit, outcome: &Outcome) -> Attempt {
        if self.judge.uses().has_effects() {
            let status = if let Ending::Exited(status) = outcome.ending { Some(status) } else { None };
            attempt.evidence.program.exit = ExitEvidence::new(expected, status);
        }
        let language = self.runner.program().source.language;
        let is_open = expected != Exit::SUCCESS && matches!(attempt.verdict, Verdict::Accepted | Verdict::RuntimeError);
        match is_open.then(|| deliberate_status(language, outcome)).flatten() {
            None if is_open && expected == Exit::Crash && !matches!(outcome.ending, Ending::Exceeded(_)) => {
                Attempt { verdict: Verdict::Accepted, cause: None, detail: None, ..attempt }
            }
            None => attempt,
            Some(status) if expected.allows(status) => {
                Attempt { verdict: Verdict::Accepted, cause: None, detail: None, ..attempt }
            }
            Some(status) => {
                let id = if expected == Exit::Crash { "exit-expected-crash" } else { "exit-expected" };
                let detail = Message::new(id).with("expected", expected).with("status", status);
                Attempt {
                    verdict: Verdict::WrongAnswer,
                    cause: Some(Cause::WrongExit),
                    detail: Some(detail),
                    ..attempt
                }
            }
        }
    }

    /// Compares the files that the last run left. The first that is wrong fails an attempt that has passed so far.
    pub(super) fn judge_files(
        &mut self,
        mut attempt: Attempt,
        case: &Case,
        options: &AttemptOptions,
    ) -> Result<Attempt, Fault> {
        let written = std::mem::take(&mut self.written);
        if !matches!(attempt.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            return Ok(attempt);
        }
        let judge = self.judge_for(options);
        for expected in case.expected.files.iter().filter(|_| !options.unchecked) {
            let found = written.iter().find(|file| file.name == expected.name).map(|file| &file.content);
            let judgement = judge.check_file(options.group, case, expected, found)?;
            attempt.evidence.program.writes.push(WrittenFile {
                output: found.map(FileExcerpt::of),
                matches: Some(judgement == Judgement::Accept),
                ..WrittenFile::expected(expected)
            });
            if let (Judgement::Reject(why), Verdict::Accepted) = (judgement, attempt.verdict) {
                let cause = Some(if found.is_some() { Cause::WrongFile } else { Cause::MissingFile });
                attempt = Attempt { verdict: Verdict::WrongAnswer, cause, detail: Some(why), score: None, ..attempt };
            }
        }
        let is_news = |file: &&NamedBlob| {
            options.shown_files.contains(&file.name)
                && case.expected.files.iter().all(|expected| expected.name != file.name)
                && !is_among(file, &case.input.files)
        };
        attempt.evidence.program.writes.extend(written.iter().filter(is_news).map(|file| WrittenFile {
            name: file.name.clone(),
            output: Some(FileExcerpt::of(&file.content)),
            ..WrittenFile::default()
        }));
        Ok(attempt)
    }
}

/// Fails an attempt that has passed so far, if its standard error lacks what the test asks for.
pub(super) fn judge_stderr(attempt: Attempt, case: &Case) -> Attempt {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    match case.expected.stderr.as_deref().map(words) {
        Some(wanted) if attempt.verdict == Verdict::Accepted && !words(&attempt.evidence.stderr).contains(&wanted) => {
            let detail = Some(Message::new("stderr-lacks").with("expected", wanted));
            Attempt { verdict: Verdict::WrongAnswer, detail, score: None, ..attempt }
        }
        _ => attempt,
    }
}

impl Judge {
    /// Judges a file that a program wrote, or failed to write.
    pub fn check_file(
        &self,
        group: Option<usize>,
        case: &Case,
        expected: &ExpectedFile,
        found: Option<&Blob>,
    ) -> Result<Judgement, Fault> {
        let Some(found) = found else {
            return Ok(Judgement::Reject(Message::new("file-missing").with("name", &expected.name)));
        };
        let compare = |comparer: &Comparer| {
            comparer.check(&case.input.stdin, &expected.content, found).map_err(Fault::of_checker)
        };
        let returns_values = |interface: &Interface| interface.functions.iter().any(|it| it.returns.is_some());
        match (expected.comparison, self.checker(group)) {
            (Comparison::Unchecked, _) => Ok(Judgement::Accept),
            (Comparison::Bytes, _) => compare_bytes(&expected.content, found),
            (_, CheckerSpec::Standard(comparer)) if found.is_empty() && compare(comparer)? != Judgement::Accept => {
                Ok(Judgement::Reject(Message::new("file-empty").with("name", &expected.name)))
            }
            (Comparison::Checker, CheckerSpec::Standard(comparer)) => compare(comparer),
            // Where functions return values, an author's checker is for those.
            (Comparison::Checker, _) if !self.problem().interface().is_some_and(returns_values) => {
                self.check(group, &Case::new(case.input.clone(), expected.content.clone()), found)
            }
            (Comparison::Checker | Comparison::Lines, _) => compare(&Comparer::Lines),
        }
    }

    /// Fills in what the program was given.
    pub(super) fn describe_input(&self, case: &Case, evidence: &mut ProgramEvidence) {
        let input = &case.input;
        if self.uses().argv || !input.argv.is_empty() {
            let words = std::iter::once(&self.problem().id).chain(&input.argv);
            evidence.command = Some(shell_words::join(words));
            evidence.argv = Some(input.argv.clone());
        }
        evidence.files = input.files.iter().map(Into::into).collect();
        evidence.seed = input.seed;
        evidence.expected_stderr.clone_from(&case.expected.stderr);
        evidence.free_prompts = self.problem().free_prompts;
        evidence.output_unchecked = case.expected.comparison == Comparison::Unchecked;
    }

    /// All that a test gives and expects, for showing it as a sample. Without the reference's toolchain there is no
    /// answer, but the input can still be read. None where even that cannot be made.
    pub fn sample(&self, group: usize, test: usize, language: Option<Language>) -> Option<Evidence> {
        let spec = &self.problem().groups[group].tests[test];
        let case = match (self.case(group, test), &spec.input) {
            (Ok(case), _) => self.with_prompts(case.clone()).unwrap_or(case),
            (Err(_), TestInput::Given(data)) => Case::new(spec.setup.input(data.load().ok()?).ok()?, Blob::default()),
            (Err(_), TestInput::Generated { .. }) => return None,
        };
        let case = &case;
        let mut program = ProgramEvidence {
            writes: case.expected.files.iter().map(WrittenFile::expected).collect(),
            exit: ExitEvidence::new(case.expected.exit, None),
            dialogue: self.sessions(case, None),
            ..ProgramEvidence::default()
        };
        self.describe_input(case, &mut program);
        let (input, expected) = (Excerpt::of(&case.input.stdin), Excerpt::of(&case.expected.stdout));
        let calls = super::sample_rows(self.problem(), &case.input.stdin, &case.expected.stdout, language);
        Some(Evidence { input, expected, calls, program, ..Evidence::default() })
    }
}

/// Whether one of the files has this one's name and content.
pub(super) fn is_among(file: &NamedBlob, files: &[NamedBlob]) -> bool {
    files.iter().any(|other| other.name == file.name && other.content.digest().ok() == file.content.digest().ok())
}

fn compare_bytes(expected: &Blob, found: &Blob) -> Result<Judgement, Fault> {
    let (wanted, start) = (expected.bytes()?, found.head(expected.len() as usize)?);
    let byte = |value: u8| format!("0x{value:02x}");
    Ok(Judgement::Reject(match wanted.iter().zip(&start).position(|(wanted, found)| wanted != found) {
        Some(at) => Message::new("file-byte")
            .with("position", at + 1)
            .with("expected", byte(wanted[at]))
            .with("found", byte(start[at])),
        None if expected.len() == found.len() => return Ok(Judgement::Accept),
        None => Message::new("file-size").with("expected", expected.len()).with("found", found.len()),
    }))
}
