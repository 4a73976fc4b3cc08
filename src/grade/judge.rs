//! A problem's side of grading: its tests, its reference and its checkers.

use std::sync::Arc;

use super::program::{Order, Program, Runner};
use super::tool::{Ruling, Tool, source_key};
use super::try_once::TryOnce;
use super::{Case, Compilation, Engine, Fault, NoSession, Session, Submission, time_limit};
use crate::blob::Blob;
use crate::cache::Key;
use crate::checkers::{Checker, Judgement};
use crate::language::call::{self, Returned};
use crate::language::{Flavor, Source};
use crate::note::Note;
use crate::problem::{CheckerSpec, Problem, Reference, TestInput};
use crate::sandbox::Ending;
use crate::syntax;
use crate::value::Value;

/// One problem, ready to grade any number of submissions from any number of threads.
/// Authors' programs are built, and tests and answers made, once and only when first needed.
#[derive(Debug)]
pub struct Judge {
    pub(super) engine: Engine,
    problem: Arc<Problem>,
    /// Why a Kattis package's time limit could not be worked out.
    untimed: Option<Fault>,
    reference: Option<Tool>,
    generator: Option<Tool>,
    validator: Option<Tool>,
    /// Those that are programs, each once.
    checkers: Vec<(Source, Tool)>,
    made: Vec<Vec<Made>>,
}

/// What was worked out for one test. What is only read from a file is not held.
#[derive(Debug, Default)]
struct Made {
    input: TryOnce<Blob, Fault>,
    answer: TryOnce<Blob, Fault>,
    key: TryOnce<blake3::Hash, Fault>,
}

impl Judge {
    pub fn new(engine: &Engine, problem: Arc<Problem>) -> Self {
        let (problem, untimed) = match time_limit::settle(engine, &problem) {
            Ok(timed) => (timed, None),
            Err(fault) => (problem, Some(fault)),
        };
        let tool = |role, source| Tool::new(role, source, engine, &problem);
        let mut checkers: Vec<(Source, Tool)> = Vec::new();
        for spec in problem.groups.iter().filter_map(|group| group.checker.as_ref()).chain([&problem.checker]) {
            if let CheckerSpec::Program { source, .. } = spec
                && !checkers.iter().any(|(known, _)| is_same(known, source))
            {
                checkers.push((source.clone(), tool("checker", source)));
            }
        }
        Self {
            engine: engine.clone(),
            untimed,
            reference: match &problem.reference {
                Some(Reference::Program(source)) => Some(tool("reference", source).defining(problem.signature())),
                _ => None,
            },
            generator: problem.generator.as_ref().map(|source| tool("generator", source)),
            validator: problem.validator.as_ref().map(|source| tool("validator", source)),
            checkers,
            made: problem.groups.iter().map(|group| group.tests.iter().map(|_| Made::default()).collect()).collect(),
            problem: Arc::clone(&problem),
        }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The test at these positions in `problem().groups` and in the group's `tests`.
    pub fn case(&self, group: usize, test: usize) -> Result<Case, Fault> {
        let (made, test) = (&self.made[group][test], &self.problem.groups[group].tests[test]);
        let input = match &test.input {
            TestInput::Given(data) => data.load()?,
            TestInput::Generated { seed, size } => {
                let generate = || self.generate(*seed, *size)?.ok_or_else(|| Fault("there is no generator".into()));
                let make = || match &self.generator {
                    Some(generator) => generator.remembered(&format!("{seed} {size}").into(), generate),
                    None => generate(),
                };
                made.input.get_or_try(make)?.clone()
            }
        };
        let answer = match &test.answer {
            Some(data) => data.load()?,
            None => {
                let solve = || Ok(self.solve(&input)?.unwrap_or_default());
                let make = || match &self.reference {
                    Some(reference) => reference.remembered(&input, solve),
                    None => solve(),
                };
                made.answer.get_or_try(make)?.clone()
            }
        };
        Ok(Case { input, answer })
    }

    /// Covers all of a test that decides its result.
    pub(super) fn case_key(&self, group: usize, test: usize) -> Result<blake3::Hash, Fault> {
        let make = || {
            let case = self.case(group, test)?;
            Ok(self.checker_key(Some(group))?.with_blob(&case.input)?.with_blob(&case.answer)?.finish())
        };
        self.made[group][test].key.get_or_try(make).copied()
    }

    pub(super) fn checker_key(&self, group: Option<usize>) -> Result<Key, Fault> {
        let key = match self.checker(group) {
            CheckerSpec::Program { source, protocol, args } => {
                self.checker_tool(source).key()?.with_value(&(protocol, args))
            }
            built_in => Key::new("checker").with_value(built_in),
        };
        Ok(key.with_value(&std::mem::discriminant(&self.problem.kind)))
    }

    /// Covers all of a source, and of the problem, that decides how it builds and runs.
    pub(super) fn source_key(&self, source: &Source) -> Result<Key, NoSession> {
        let key = source_key(Key::new("submission"), source)?.with(self.engine.tier()?.name());
        let key = key.with(self.engine.installed(source.language)?.fingerprint.as_bytes());
        let problem = self.problem();
        let key = key.with_value(&problem.guarantees());
        Ok(key.with_value(&(problem.signature(), problem.limits, &problem.forbid, source.language.facts().allowance)))
    }

    /// From `generator:` or else `input:`. None where the problem has neither.
    pub fn generate(&self, seed: u64, size: u32) -> Result<Option<Blob>, Fault> {
        if let Some(generator) = &self.generator {
            let args = [seed.to_string(), size.to_string()];
            let outcome = generator.run(&Blob::default(), |job| job.command.args.extend(args))?;
            return match outcome.ending {
                Ending::Exited(0) => Ok(Some(outcome.stdout)),
                _ => Err(generator.failed(&outcome)),
            };
        }
        self.problem.input.as_ref().map(|format| format.generate(seed, size).map(Blob::from).map_err(Fault)).transpose()
    }

    /// Why `input:` or `validator:` rejects an input, if either does.
    pub fn objection(&self, input: &Blob) -> Result<Option<Note>, Fault> {
        if let Some(format) = &self.problem.input
            && let Err(objection) = format.validate(&input.text()?)
        {
            return Ok(Some(objection));
        }
        let Some(validator) = &self.validator else { return Ok(None) };
        let outcome = validator.run(input, |job| job.stdout_is_debug = true)?;
        let said = [outcome.stderr.clone(), outcome.stdout.text()?];
        let said = said.iter().find_map(|text| text.lines().rfind(|line| !line.trim().is_empty()));
        match outcome.ending {
            Ending::Exited(0 | 42) => Ok(None),
            // A failed assertion is a common way to object.
            Ending::Exited(_) | Ending::Signalled(super::verdict::SIGABRT) => {
                Ok(Some(said.map_or_else(|| Note::new("validator-rejected"), Note::verbatim)))
            }
            _ => Err(validator.failed(&outcome)),
        }
    }

    /// What the reference answers. None where there is no reference.
    pub fn solve(&self, input: &Blob) -> Result<Option<Blob>, Fault> {
        if let Some(Reference::Builtin(builtin)) = &self.problem.reference
            && let Some(solver) = builtin.solver
        {
            let answer =
                solver(&input.text()?).map_err(|error| Fault(format!("the reference {builtin:?}: {error}")))?;
            return Ok(Some(answer.into()));
        }
        let Some(reference) = &self.reference else { return Ok(None) };
        let signature = self.problem.signature();
        let outcome = reference.run(&self.stdin_for(input)?, |job| {
            job.files.clone_from(&self.problem.files);
            job.stdout_is_debug = signature.is_some();
        })?;
        match (outcome.ending, signature) {
            (Ending::Exited(0), None) => Ok(Some(outcome.stdout)),
            (Ending::Exited(0), Some(signature)) => match call::decode_result(signature, &outcome.returned)? {
                Returned::Value(value) => Ok(Some(value.to_json().into())),
                Returned::WrongType { shown, .. } => Err(reference.blame(&format!("returned {shown}, a wrong type"))),
                Returned::Nothing => Err(reference.blame("ended before its function returned")),
            },
            _ => Err(reference.failed(&outcome)),
        }
    }

    /// What a solution reads: the input, or a function's arguments as its wrapper takes them.
    pub(super) fn stdin_for(&self, input: &Blob) -> Result<Blob, Fault> {
        match self.problem.signature() {
            None => Ok(input.clone()),
            Some(signature) => {
                Ok(call::encode_args(signature, &signature.args_from_json(&input.text()?).map_err(Fault)?))
            }
        }
    }

    /// Asks the checker of a group, or with None the problem's. Not for interactive problems.
    pub fn check(&self, group: Option<usize>, case: &Case, output: &Blob) -> Result<Judgement, Fault> {
        Ok(self.rule(group, case, output)?.judgement)
    }

    pub(super) fn rule(&self, group: Option<usize>, case: &Case, output: &Blob) -> Result<Ruling, Fault> {
        let checker: &dyn Checker = match (self.checker(group), self.problem.signature()) {
            (CheckerSpec::Program { source, protocol, args }, _) => {
                return self.checker_tool(source).check(*protocol, args, case, output);
            }
            (CheckerSpec::Standard(comparer), Some(signature)) => {
                let answer = Value::from_json(&case.answer.text()?, &signature.returns).map_err(Fault)?;
                let judgement = match Value::from_json(&output.text()?, &signature.returns) {
                    Ok(returned) => comparer.check_value(&answer, &returned),
                    Err(why) => Judgement::Reject(Note::verbatim(why)),
                };
                return Ok(judgement.into());
            }
            (CheckerSpec::Standard(comparer), None) => comparer,
            (CheckerSpec::Builtin(builtin), _) => {
                builtin.checker.ok_or_else(|| Fault(format!("{builtin:?} is not a checker")))?
            }
        };
        let judgement = checker.check(&case.input, &case.answer, output);
        Ok(judgement.map_err(|error| Fault(format!("the checker: {error}")))?.into())
    }

    pub(super) fn checker(&self, group: Option<usize>) -> &CheckerSpec {
        group.and_then(|group| self.problem.groups[group].checker.as_ref()).unwrap_or(&self.problem.checker)
    }

    pub(super) fn checker_tool(&self, source: &Source) -> &Tool {
        let found = self.checkers.iter().find(|(known, _)| is_same(known, source));
        &found.expect("`new` lists every checker").1
    }

    /// Builds a submission, to run it on inputs of the caller's choice.
    pub fn session(&self, submission: &Submission, flavor: Flavor) -> Result<Session<'_>, NoSession> {
        let source = submission.source_for(&self.problem)?;
        let session = self.session_of(&source, flavor)?;
        self.check_forbidden(&source)?;
        Ok(session)
    }

    /// Like `session`, with a build that `stop` can end.
    #[cfg(feature = "service")]
    pub fn session_until(
        &self,
        submission: &Submission,
        stop: &crate::sandbox::Stop,
    ) -> Result<Session<'_>, NoSession> {
        let source = submission.source_for(&self.problem)?;
        let mut runner = Runner::new(self.plan(&source, Flavor::Graded)?);
        runner.build(Some(stop))?;
        self.check_forbidden(&source)?;
        Ok(Session { judge: self, runner })
    }

    pub(super) fn session_of(&self, source: &Source, flavor: Flavor) -> Result<Session<'_>, NoSession> {
        let mut runner = Runner::new(self.plan(source, flavor)?);
        runner.build(None)?;
        Ok(Session { judge: self, runner })
    }

    /// For a source that has compiled: in one with a syntax error, our parser could blame the wrong line.
    pub(super) fn check_forbidden(&self, source: &Source) -> Result<(), NoSession> {
        if self.problem.forbid.is_empty() {
            return Ok(());
        }
        match syntax::forbidden(source, &self.problem.forbid).map_err(Fault)? {
            None => Ok(()),
            reason => Err(NoSession::DoesNotCompile(Compilation { ok: false, message: String::new(), reason })),
        }
    }

    pub(super) fn plan(&self, source: &Source, flavor: Flavor) -> Result<Arc<Program>, NoSession> {
        if let Some(fault) = &self.untimed {
            return Err(fault.clone().into());
        }
        let problem = self.problem();
        let (function, limits, folder) = (problem.signature(), problem.limits, problem.folder.as_deref());
        Program::plan(
            &self.engine,
            &Order { function, flavor, limits, guarantees: problem.guarantees(), folder, ..Order::new(source) },
        )
        .map(Arc::new)
    }
}

fn is_same(one: &Source, other: &Source) -> bool {
    one.name == other.name && one.text == other.text
}
