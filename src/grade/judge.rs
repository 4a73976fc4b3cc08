//! A problem's side of grading: its tests, its reference and its checkers.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::assemble::assemble;
use super::dialogue::Vocabulary;
use super::engine::FoundPackages;
use super::program::{BuildRequest, Program, allowance};
use super::protocol::CheckerResult;
use super::runner::Runner;
use super::tool::{Tool, source_key};
use super::try_once::TryOnce;
use super::{
    BuildCause, BuildError, Compilation, Engine, Fault, Grading, Kind, Options, Refusal, Session, Submission, Verdict,
    kind_of, score, time_limit,
};
use crate::blob::Blob;
use crate::cache::Key;
use crate::checkers::{Comparer, Judgement};
use crate::language::suite::Suite;
use crate::language::{Allowance, Flavor, Language, PROMPTS_VARIABLE, SEED_VARIABLE, Source, syntax};
use crate::message::Message;
use crate::problem::{
    Case, CheckerSpec, Comparison, Expected, Input, ListedTest, Problem, Reference, Setup, TestInput, Uses,
};
use crate::sandbox::{Ending, Job, Stop};

/// One problem, ready to grade any number of submissions from any number of threads. It is cheap to clone.
/// Authors' programs are built, and tests and answers made, once and only when first needed.
#[derive(Clone, Debug)]
pub struct Judge {
    pub(super) engine: Engine,
    problem: Arc<Problem>,
    shared: Arc<Shared>,
    stop: Stop,
}

#[derive(Debug)]
struct Shared {
    /// Why a Kattis package's time limit could not be worked out.
    time_limit_fault: Option<Fault>,
    reference: Option<Tool>,
    generator: Option<Tool>,
    validator: Option<Tool>,
    /// Those that are programs, each once.
    checkers: Vec<(Source, Tool)>,
    test_data: Vec<Vec<TestData>>,
    /// The tests of each group's suite.
    listings: Vec<Listing>,
    driver_faults: Mutex<BTreeMap<Language, Option<Fault>>>,
    uses: Uses,
    vocabulary: TryOnce<Vocabulary, Fault>,
    setup_for_new_inputs: Setup,
}

type Listing = TryOnce<Vec<ListedTest>, BuildError>;

/// One test's generated input, computed answer and cache key. Data from files is not held.
#[derive(Debug, Default)]
struct TestData {
    input: TryOnce<Blob, Fault>,
    answer: TryOnce<Option<Expected>, Fault>,
    key: TryOnce<blake3::Hash, Fault>,
}

impl Judge {
    pub fn new(engine: &Engine, problem: Arc<Problem>) -> Self {
        let (problem, time_limit_fault) = match time_limit::resolve(engine, &problem) {
            Ok(timed) => (timed, None),
            Err(fault) => (problem, Some(fault)),
        };
        let tool = |role, source: &Source| Tool::new(role, source, engine, &problem);
        let mut checkers: Vec<(Source, Tool)> = Vec::new();
        for spec in problem.groups.iter().filter_map(|group| group.checker.as_ref()).chain([&problem.checker]) {
            if let CheckerSpec::Program { source, .. } = spec
                && !checkers.iter().any(|(known, _)| is_same(known, source))
            {
                checkers.push((source.clone(), tool("checker", source)));
            }
        }
        let shared = Shared {
            time_limit_fault,
            reference: match &problem.reference {
                Some(Reference::Program(source)) => {
                    let tree =
                        assemble(&problem, source.language, &source.tree).unwrap_or_else(|_| source.tree.clone());
                    Some(tool("reference", &Source { tree, ..source.clone() }).with_function(problem.interface()))
                }
                _ => None,
            },
            generator: problem.generator.as_ref().map(|source| tool("generator", source)),
            validator: problem.validator.as_ref().map(|source| tool("validator", source)),
            checkers,
            listings: problem.suites().iter().map(|_| TryOnce::default()).collect(),
            driver_faults: Mutex::default(),
            uses: problem.uses(),
            vocabulary: TryOnce::default(),
            setup_for_new_inputs: problem.setup_for_new_inputs().cloned().unwrap_or_default(),
            test_data: problem
                .groups
                .iter()
                .map(|group| group.tests.iter().map(|_| TestData::default()).collect())
                .collect(),
        };
        Self { engine: engine.clone(), problem, shared: Arc::new(shared), stop: Stop::default() }
    }

    /// The same judge, with all its builds and runs cancelled by `stop`. After a stop, discard its results.
    pub fn until(&self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self.clone() }
    }

    pub(super) fn driver_faults(&self) -> &Mutex<BTreeMap<Language, Option<Fault>>> {
        &self.shared.driver_faults
    }

    pub(super) fn listings(&self) -> &[Listing] {
        &self.shared.listings
    }

    pub fn packages(&self, language: Language) -> Result<Arc<FoundPackages>, Refusal> {
        self.engine.packages(language, &self.problem.needed_packages(language))
    }

    /// Of several suites, that of the first is named.
    fn allowance(&self, language: Language) -> Allowance {
        allowance(
            language,
            self.problem.suites().first().map(|it| &it.suite),
            !self.problem.needed_packages(language).is_empty(),
        )
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    pub fn kind(&self) -> &'static dyn Kind {
        kind_of(&self.problem)
    }

    pub fn grade(&self, submission: &Submission, options: Options) -> Result<Grading, Refusal> {
        let problem = self.problem();
        let language = submission.language_for(problem)?;
        let grade = || self.kind().grade(self, submission, &options);
        let graded = match grade() {
            Err(BuildError::Fault(_)) if !self.stop.is_requested() => grade(),
            graded => graded.map_err(|error| self.unless_driver_is_broken(language, error)),
        };
        let graded = graded.and_then(|(compile, tests)| {
            let crashed = tests.first().is_some_and(|test| test.attempt.verdict == Verdict::RuntimeError);
            let fault = language.filter(|_| crashed).and_then(|language| self.driver_fault(language));
            fault.map_or(Ok((compile, tests)), |fault| Err(fault.into()))
        });
        let (verdict, compile, tests, fault) = match graded {
            Ok((compile, tests)) => {
                let fault = score::fault(problem, &tests);
                (score::verdict(problem, &tests), compile, tests, fault)
            }
            Err(BuildError::Refused(refusal)) => return Err(refusal),
            Err(BuildError::DoesNotCompile(compile)) => (Verdict::CompileError, compile, Vec::new(), None),
            Err(BuildError::Fault(fault)) => (Verdict::GraderError, Compilation::clean(), Vec::new(), Some(fault.0)),
        };
        let (score, max_score) = score::score(problem, &tests);
        let allowance = language.map_or(Allowance::NONE, |language| self.allowance(language));
        let (problem, isolation) = (problem.id.clone(), self.engine.tier()?);
        Ok(Grading { problem, language, isolation, allowance, verdict, score, max_score, compile, tests, fault })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn uses(&self) -> Uses {
        self.shared.uses
    }

    pub(super) fn setup_for_new_inputs(&self) -> &Setup {
        &self.shared.setup_for_new_inputs
    }

    pub(super) fn vocabulary(&self) -> Result<&Vocabulary, Fault> {
        self.shared.vocabulary.get_or_try(Some(&self.stop), || self.read_vocabulary())
    }

    /// None where it is built in, or there is none.
    pub(super) fn reference(&self) -> Option<&Tool> {
        self.shared.reference.as_ref()
    }

    /// The test at these positions in `problem().groups` and in the group's `tests`.
    pub fn case(&self, group: usize, test: usize) -> Result<Case, Fault> {
        let (test_data, test) = (&self.shared.test_data[group][test], &self.problem.groups[group].tests[test]);
        let stdin = match &test.input {
            TestInput::Given(data) => data.load()?,
            TestInput::Generated { seed, size } => {
                let generate = || self.generate(*seed, *size)?.ok_or_else(|| Fault("there is no generator".into()));
                let make = || match &self.shared.generator {
                    Some(generator) => generator.cached(&format!("{seed} {size}").into(), generate),
                    None => generate(),
                };
                test_data.input.get_or_try(Some(&self.stop), make)?.clone()
            }
        };
        let input = test.setup.input(stdin)?;
        let solved = || test_data.answer.get_or_try(Some(&self.stop), || self.cached_answer(&input)).cloned();
        let written = test.answer.as_ref().map(|data| data.load()).transpose()?;
        let written = match (written, self.problem.interface()) {
            (Some(written), Some(interface)) if interface.is_class() => {
                Some(super::kind::calls::completed(interface, &input, written, solved)?)
            }
            (written, _) => written,
        };
        let expected = self.expectation(&test.setup, written, &input, solved)?;
        let case = Case { input, expected };
        if self.problem.free_prompts { self.with_prompts(case) } else { Ok(case) }
    }

    /// Covers all of a test that decides its result.
    pub(super) fn case_key(&self, group: usize, test: usize) -> Result<blake3::Hash, Fault> {
        let make = || Ok(self.case(group, test)?.add_to(self.checker_key(Some(group))?)?.finish());
        self.shared.test_data[group][test].key.get_or_try(Some(&self.stop), make).copied()
    }

    pub(super) fn checker_key(&self, group: Option<usize>) -> Result<Key, Fault> {
        let key = match self.checker(group) {
            CheckerSpec::Program { source, protocol, args } => {
                self.checker_tool(source).key()?.with_value(&(protocol, args))
            }
            built_in => Key::new("checker").with_value(built_in),
        };
        let key = if self.problem.free_prompts { key.with_value(self.vocabulary()?) } else { key };
        Ok(key.with(self.kind().id()))
    }

    /// Covers all of a source, and of the problem, that decides how it builds and runs.
    pub(super) fn source_key(&self, source: &Source) -> Result<Key, BuildError> {
        let key = source_key(Key::new("submission"), source)?.with(self.engine.tier()?.name());
        let key = key.with(self.engine.installed(source.language)?.fingerprint.as_bytes());
        let problem = self.problem();
        let key = key.with_value(&problem.guarantees()).with(self.packages(source.language)?.fingerprint.as_bytes());
        Ok(key.with_value(&(problem.interface(), problem.limits, &problem.forbid, source.language.spec().allowance)))
    }

    /// From `generator:` or else `input:`. None where the problem has neither.
    pub fn generate(&self, seed: u64, size: u32) -> Result<Option<Blob>, Fault> {
        if let Some(generator) = &self.shared.generator {
            let args = [seed.to_string(), size.to_string()];
            let outcome = generator.run(&Blob::default(), &self.stop, |job| job.command.args.extend(args))?;
            return match outcome.ending {
                Ending::Exited(0) => Ok(Some(outcome.stdout)),
                _ => Err(generator.failed(&outcome)),
            };
        }
        let of_calls = || self.problem.calls().map(|calls| calls.generate(seed, size));
        let text = self.problem.input.as_ref().map(|format| format.generate(seed, size)).or_else(of_calls);
        text.map(|text| text.map(Blob::from).map_err(Fault)).transpose()
    }

    /// Why `input:` or `validator:` rejects an input, if either does.
    pub fn validate_input(&self, input: &Input) -> Result<Option<Message>, Fault> {
        let checked = match (&self.problem.input, self.problem.calls()) {
            (Some(format), _) => format.validate(&input.stdin.text()?),
            (None, Some(calls)) => calls.validate(&input.stdin.text()?),
            (None, None) => Ok(()),
        };
        if let Err(why) = checked {
            return Ok(Some(why));
        }
        let Some(validator) = &self.shared.validator else { return Ok(None) };
        let outcome = validator.run(&input.stdin, &self.stop, |job| job.stdout_is_debug = true)?;
        let printed = [outcome.stderr.clone(), outcome.stdout.text()?];
        let printed = printed.iter().find_map(|text| text.lines().rfind(|line| !line.trim().is_empty()));
        match outcome.ending {
            Ending::Exited(0 | 42) => Ok(None),
            // Validators often reject an input with a failed assertion.
            Ending::Exited(_) | Ending::Signalled(super::ending::SIGABRT) => {
                Ok(Some(printed.map_or_else(|| Message::new("validator-rejected"), Message::verbatim)))
            }
            _ => Err(validator.failed(&outcome)),
        }
    }

    /// What the reference answers. None where there is no reference.
    pub fn solve(&self, input: &Input) -> Result<Option<Blob>, Fault> {
        Ok(self.answer(input)?.map(|expected| expected.stdout))
    }

    /// As `solve`, with the reference's exit status and the files that it writes.
    pub fn answer(&self, input: &Input) -> Result<Option<Expected>, Fault> {
        if let Some(Reference::Builtin(builtin)) = &self.problem.reference
            && let Some(solver) = builtin.solver
        {
            let answer =
                solver(&input.stdin.text()?).map_err(|error| Fault(format!("the reference {builtin:?}: {error}")))?;
            return Ok(Some(Blob::from(answer).into()));
        }
        self.shared.reference.as_ref().map(|reference| self.kind().solve(self, reference, input)).transpose()
    }

    /// Adds the problem's files, and the input's files, arguments and seed, to a solution's job.
    pub(super) fn add_input(&self, job: &mut Job, input: &Input) {
        job.files.extend(self.problem.files.iter().chain(&input.files).cloned());
        job.argv.clone_from(&input.argv);
        job.command.env.extend(self.uses().dialogue.then(|| (PROMPTS_VARIABLE.to_owned(), "1".to_owned())));
        job.command.env.extend(input.seed.map(|seed| (SEED_VARIABLE.to_owned(), seed.to_string())));
    }

    /// Asks the checker of a group, or with None the problem's. Not for interactive problems.
    pub fn check(&self, group: Option<usize>, case: &Case, output: &Blob) -> Result<Judgement, Fault> {
        Ok(self.run_checker(group, case, output)?.judgement)
    }

    pub(super) fn run_checker(&self, group: Option<usize>, case: &Case, output: &Blob) -> Result<CheckerResult, Fault> {
        if let Some(judgement) = self.check_dialogue(case, output, &mut ())? {
            return Ok(judgement.into());
        }
        match self.checker(group) {
            _ if case.expected.comparison == Comparison::Unchecked => Ok(Judgement::Accept.into()),
            _ if case.expected.comparison == Comparison::Lines => {
                Ok(self.kind().compare(&self.problem, &Comparer::Lines, case, output)?.into())
            }
            CheckerSpec::Program { source, protocol, args } => {
                self.checker_tool(source).check(*protocol, args, case, output, &self.stop)
            }
            CheckerSpec::Standard(comparer) => Ok(self.kind().compare(&self.problem, comparer, case, output)?.into()),
            CheckerSpec::Builtin(builtin) => {
                let checker = builtin.checker.ok_or_else(|| Fault(format!("{builtin:?} is not a checker")))?;
                Ok(checker.check(&case.input.stdin, &case.expected.stdout, output).map_err(Fault::of_checker)?.into())
            }
        }
    }

    pub(super) fn checker(&self, group: Option<usize>) -> &CheckerSpec {
        group.and_then(|group| self.problem.groups[group].checker.as_ref()).unwrap_or(&self.problem.checker)
    }

    pub(super) fn checker_tool(&self, source: &Source) -> &Tool {
        let found = self.shared.checkers.iter().find(|(known, _)| is_same(known, source));
        &found.expect("`new` lists every checker").1
    }

    /// Builds the programs that judge a new input. One that fails reports its error when it is run.
    pub fn build_tools(&self) {
        let checker = match self.checker(None) {
            CheckerSpec::Program { source, .. } => Some(self.checker_tool(source)),
            _ => None,
        };
        for tool in [self.shared.validator.as_ref(), self.shared.reference.as_ref(), checker].into_iter().flatten() {
            tool.build(&self.stop).ok();
        }
    }

    /// Builds a submission, to run it on inputs of the caller's choice.
    pub fn session(&self, submission: &Submission, flavor: Flavor) -> Result<Session, BuildError> {
        let source = submission.source_for(&self.problem)?;
        let session =
            self.session_of(&source, flavor).map_err(|it| self.unless_driver_is_broken(Some(source.language), it))?;
        self.check_forbidden(&source)?;
        Ok(session)
    }

    pub(super) fn session_of(&self, source: &Source, flavor: Flavor) -> Result<Session, BuildError> {
        let mut runner = Runner::recycling(self.plan(source, flavor)?);
        runner.build(Some(&self.stop))?;
        Ok(Session::new(self, runner))
    }

    /// For a source that has compiled: in one with a syntax error, our parser could blame the wrong line.
    pub(super) fn check_forbidden(&self, source: &Source) -> Result<(), BuildError> {
        if self.problem.forbid.is_empty() {
            return Ok(());
        }
        match syntax::forbidden(source, &self.problem.forbid).map_err(Fault)? {
            None => Ok(()),
            Some(mut violation) => {
                violation.name_cell(&source.tree);
                let reason = Some(BuildCause::Forbid(violation));
                Err(BuildError::DoesNotCompile(Compilation { ok: false, message: String::new(), reason }))
            }
        }
    }

    pub(super) fn plan(&self, source: &Source, flavor: Flavor) -> Result<Arc<Program>, BuildError> {
        self.plan_with(source, flavor, self.problem.suites().first().map(|it| it.suite.without_files()).as_ref())
    }

    pub(super) fn plan_suite(&self, source: &Source, suite: &Suite) -> Result<Arc<Program>, BuildError> {
        self.plan_with(source, Flavor::Graded, Some(suite))
    }

    fn plan_with(&self, source: &Source, flavor: Flavor, suite: Option<&Suite>) -> Result<Arc<Program>, BuildError> {
        if let Some(fault) = &self.shared.time_limit_fault {
            return Err(fault.clone().into());
        }
        let problem = self.problem();
        let (function, limits, folder) = (problem.interface(), problem.limits, problem.folder.as_deref());
        Program::plan(
            &self.engine,
            &BuildRequest {
                function,
                suite,
                packages: Some(&*self.packages(source.language)?),
                flavor,
                limits,
                guarantees: problem.guarantees(),
                is_controlled: self.uses().seed,
                folder,
                ..BuildRequest::new(source)
            },
        )
        .map(Arc::new)
    }
}

fn is_same(one: &Source, other: &Source) -> bool {
    one.tree.entry.name == other.tree.entry.name && one.tree.entry.text == other.tree.entry.text
}
