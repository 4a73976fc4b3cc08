//! What a test expects: what its author wrote, and for the rest what the reference does.

use super::effects::{collect_files, deliberate_status, is_among, watch_for_crash};
use super::tool::Tool;
use super::{Channel, Fault, Judge};
use crate::blob::{Blob, NamedBlob};
use crate::checkers::Comparer;
use crate::problem::{Case, CheckerSpec, Comparison, Exit, Expected, ExpectedFile, Input, Setup, setup};
use crate::sandbox::{Collect, Ending, Outcome};

/// In the cache, beside the files that a reference wrote. No such file has a whole path.
const EXIT_ENTRY: &str = "/exit";
const STDOUT_ENTRY: &str = "/stdout";

impl Judge {
    /// `written` is the test's own answer, and `solved` gives the reference's.
    pub(super) fn expectation(
        &self,
        setup: &Setup,
        written: Option<Blob>,
        input: &Input,
        solved: impl FnOnce() -> Result<Option<Expected>, Fault>,
    ) -> Result<Expected, Fault> {
        let lacks_content = setup.writes.iter().flatten().any(|(_, data)| data.is_none());
        // A reference that crashes gives no answer.
        let has_answer = setup.exit != Some(Exit::Crash);
        let solved = if has_answer && (written.is_none() || lacks_content) { solved()? } else { None };
        let files = setup.writes.as_ref().map(|writes| {
            let expected = writes.iter().map(|(name, data)| match data {
                Some(data) => Ok(ExpectedFile::new(name, data.load()?, Comparison::Checker)?),
                None => self.file_of_reference(name, solved.as_ref(), input),
            });
            expected.collect::<Result<Vec<_>, Fault>>()
        });
        let checks_other_things = setup.writes.is_some() || setup.exit.is_some() || setup.stderr.is_some();
        let mut expected = match (written, solved) {
            (Some(stdout), _) => Expected { prompts: setup.prompts.clone(), ..stdout.into() },
            (None, Some(solved)) => solved,
            (None, None) if checks_other_things => {
                Expected { comparison: Comparison::Unchecked, ..Expected::default() }
            }
            (None, None) => Expected::default(),
        };
        expected.exit = setup.exit.unwrap_or(expected.exit);
        expected.stderr.clone_from(&setup.stderr);
        expected.files = files.transpose()?.unwrap_or(expected.files);
        Ok(expected)
    }

    fn file_of_reference(&self, name: &str, solved: Option<&Expected>, input: &Input) -> Result<ExpectedFile, Fault> {
        if let Some(file) = solved.iter().flat_map(|solved| &solved.files).find(|file| file.name == name) {
            return Ok(file.clone());
        }
        let given = input.files.iter().chain(&self.problem().files).find(|file| file.name == name);
        let given =
            given.ok_or_else(|| Fault(format!("the reference does not write `{name}`, which `writes` names")))?;
        Ok(ExpectedFile::new(name, given.content.clone(), self.comparison_with_reference())?)
    }

    /// A new standard input, with whatever else the problem's programs need to run on it.
    pub fn new_input(&self, stdin: impl Into<Blob>) -> Result<Input, Fault> {
        Ok(self.setup_for_new_inputs().input(stdin.into())?)
    }

    /// The case of an input that is no test's. It expects nothing where there is no reference.
    pub fn new_case(&self, input: Input) -> Result<Case, Fault> {
        let mut expected = self.answer(&input)?.unwrap_or_default();
        // The tests may leave out a file on purpose, such as a log.
        let setup = self.setup_for_new_inputs();
        if let Some(writes) = setup.writes.as_ref().filter(|_| setup.argv.iter().flatten().eq(&input.argv)) {
            expected.files.retain(|file| writes.iter().any(|(name, _)| *name == file.name));
        }
        Ok(Case { input, expected })
    }

    /// Runs the reference on `stdin`, which is the input as this kind passes it. It must end well.
    pub(super) fn run_reference(&self, reference: &Tool, input: &Input, stdin: &Blob) -> Result<Outcome, Fault> {
        let (has_effects, is_program) = (self.uses().has_effects(), self.kind().channel() == Channel::Stdout);
        let outcome = reference.run(stdin, self.stop(), |job| {
            self.add_input(job, input);
            job.stdout_is_debug = self.problem().interface().is_some_and(|interface| !interface.marks_output());
            if has_effects {
                collect_files(job, Collect::All);
            }
            if has_effects && is_program {
                watch_for_crash(job);
            }
        })?;
        match deliberate_status(reference.language(), &outcome) {
            Some(0) => Ok(outcome),
            Some(1..=255) if has_effects && is_program => Ok(outcome),
            _ => Err(reference.failed(&outcome)),
        }
    }

    /// What a run of the reference makes a test expect, given its answer.
    pub(super) fn expected_after(&self, input: &Input, outcome: Outcome, stdout: Blob) -> Result<Expected, Fault> {
        let is_result = |file: &NamedBlob| !is_among(file, &input.files) && !is_among(file, &self.problem().files);
        let mut files: Vec<_> = outcome.files.into_iter().filter(is_result).collect();
        if files.len() > setup::MAX_FILES {
            return Err(Fault(format!("the reference writes more than {} files", setup::MAX_FILES)));
        }
        files.sort_by(|one, other| one.name.cmp(&other.name));
        let status = if let Ending::Exited(status) = outcome.ending { status as u8 } else { 0 };
        self.expected_of_reference(stdout, status, files)
    }

    fn expected_of_reference(&self, stdout: Blob, status: u8, files: Vec<NamedBlob>) -> Result<Expected, Fault> {
        let comparison = self.comparison_with_reference();
        let files = files.into_iter().map(|file| ExpectedFile::new(&file.name, file.content, comparison));
        let files = files.collect::<Result<_, _>>()?;
        Ok(Expected { stdout, comparison, exit: Exit::Status(status), files, ..Expected::default() })
    }

    fn comparison_with_reference(&self) -> Comparison {
        match self.problem().checker {
            CheckerSpec::Standard(Comparer::Pattern) => Comparison::Lines,
            _ => Comparison::Checker,
        }
    }

    /// As `answer`, and kept on disk where a program gives it.
    pub(super) fn cached_answer(&self, input: &Input) -> Result<Option<Expected>, Fault> {
        let Some(reference) = self.reference() else { return self.answer(input) };
        let key = input.add_to(reference.key()?.with_value(&("answer", self.uses().has_effects())))?;
        let key = key.with_files(if self.uses().has_effects() { &self.problem().files } else { &[] })?.finish();
        if let Some(mut files) = crate::cache::get(&key)
            && let (Some(stdout), Some(exit)) = (files.pop(), files.pop())
            && let Ok(status) = exit.content.text()?.parse()
        {
            return self.expected_of_reference(stdout.content, status, files).map(Some);
        }
        let expected = self.kind().solve(self, reference, input)?;
        let files = expected.files.iter().map(|file| NamedBlob::new(&file.name, file.content.clone()));
        let own = [
            NamedBlob::new(EXIT_ENTRY, expected.exit.to_string()),
            NamedBlob::new(STDOUT_ENTRY, expected.stdout.clone()),
        ];
        crate::cache::put(&key, &files.chain(own).collect::<Vec<_>>());
        Ok(Some(expected))
    }
}
