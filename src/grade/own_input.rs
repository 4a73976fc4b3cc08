//! A run on an input that the learner chose, as `grader run` and the service make it.

use super::{AttemptOptions, Channel, Fault, Judge};
use crate::blob::Blob;
use crate::message::Message;
use crate::problem::{Case, CheckerSpec, Exit, Expected, Input, Setup, setup};

/// Why a learner's own arguments cannot be passed, if they cannot.
pub fn refuse_arguments(argv: &[String]) -> Option<Message> {
    let limits = Message::new("run-too-many-arguments").with("count", setup::MAX_ARGUMENTS);
    setup::refuse_arguments(argv).map(|_| limits.with("size", setup::MAX_ARGUMENT_BYTES))
}

impl Judge {
    /// Adds the files and the seed of the visible tests, so that the program has something to open. Those of a test
    /// with the same arguments come first. Without `argv`, the arguments are a visible test's too.
    pub fn own_input(&self, stdin: Blob, argv: Option<Vec<String>>) -> Result<Input, Fault> {
        let mut setups = self.visible_setups();
        setups.sort_by_key(|setup| (argv.is_some() && setup.argv != argv, setup.expects_failure()));
        let mut chosen = setups.first().map_or_else(Setup::default, |&first| first.clone());
        for (name, data) in setups.iter().flat_map(|setup| &setup.files) {
            let is_free = chosen.files.iter().all(|(taken, _)| taken != name && !setup::is_nested(taken, name));
            if is_free && chosen.files.len() < setup::MAX_FILES && argv.iter().flatten().any(|word| word == name) {
                chosen.files.push((name.clone(), data.clone()));
            }
        }
        if chosen.files.is_empty() && chosen.argv != argv {
            chosen.files =
                setups.iter().map(|setup| &setup.files).find(|files| !files.is_empty()).cloned().unwrap_or_default();
        }
        chosen.argv = argv.or(chosen.argv);
        Ok(chosen.input(stdin)?)
    }

    /// The inner error says why the input is not valid. Without `may_solve`, nothing tells the right answer.
    pub fn own_case(&self, input: Input, may_solve: bool) -> Result<Result<(Case, AttemptOptions), Message>, Fault> {
        if self.kind().has_suites() {
            return Ok(Err(Message::new("run-takes-no-input")));
        }
        if let Some(why) = refuse_arguments(&input.argv) {
            return Ok(Err(why));
        }
        if !input.argv.is_empty() && self.kind().channel() == Channel::ReturnValue {
            return Ok(Err(Message::new("run-takes-no-arguments")));
        }
        // Such a program is meant to cope with bad input, and its reference may still fail on some.
        let takes_anything = self.uses().dialogue || self.uses().has_effects();
        let is_described = !(self.uses().dialogue || takes_anything && input.stdin.is_empty());
        if is_described && let Some(why) = self.validate_input(&input)? {
            return Ok(Err(why));
        }
        let case = match (may_solve && self.problem().can_compare_new_inputs()).then(|| self.new_case(input.clone())) {
            Some(Err(_)) if takes_anything => None,
            case => case.transpose()?.filter(|_| self.problem().reference.is_some()),
        };
        // An author's checker may need the answer too, so only an opponent or a built-in one can do without it.
        let needs_no_answer = self.kind().has_opponent() || matches!(self.problem().checker, CheckerSpec::Builtin(_));
        let unchecked = !may_solve || (case.is_none() && !needs_no_answer);
        let options =
            AttemptOptions { unchecked, shown_files: self.likely_outputs(&input), ..AttemptOptions::default() };
        let exit = if self.uses().has_effects() { Exit::Any } else { Exit::SUCCESS };
        let case = match case {
            Some(case) => self.with_prompts(case)?,
            None => Case { input, expected: Expected { exit, ..Expected::default() } },
        };
        Ok(Ok((case, options)))
    }

    fn visible_setups(&self) -> Vec<&Setup> {
        let problem = self.problem();
        problem.visible_places().map(|(group, test)| &*problem.groups[group].tests[test].setup).collect()
    }

    /// The files that a run may write: those that its arguments or the visible tests name.
    fn likely_outputs(&self, input: &Input) -> Vec<String> {
        if !self.uses().has_effects() {
            return Vec::new();
        }
        let of_tests = self.visible_setups().into_iter().flat_map(|setup| setup.writes.iter().flatten());
        let names =
            input.argv.iter().chain(input.files.iter().map(|file| &file.name)).chain(of_tests.map(|(name, _)| name));
        names.filter_map(|name| setup::work_path(name)).take(setup::MAX_FILES).collect()
    }
}
