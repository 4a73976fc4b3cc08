//! An author's programs: references, checkers, generators and validators.

use std::sync::Arc;
use std::time::Duration;

use super::engine::FoundPackages;
use super::idle_pool::IdlePool;
use super::program::{BuildRequest, Program};
use super::protocol::{self, CheckerError, CheckerResult};
use super::runner::Runner;
use super::try_once::TryOnce;
use super::{BuildError, Engine, Fault, Refusal};
use crate::blob::{Blob, NamedBlob};
use crate::cache::{self, Key};
use crate::language::Source;
use crate::problem::{self, Case, Input, Problem, Protocol};
use crate::sandbox::{ByteSize, Ending, Job, Outcome, Stop, Streams, clip};
use crate::value::Interface;

const MIN_TIME: Duration = Duration::from_secs(10);
const TIME_FACTOR: u32 = 5;
const MIN_MEMORY: ByteSize = ByteSize::mib(1024);
const MIN_OUTPUT: ByteSize = ByteSize::mib(256);

static IDLE: IdlePool<Runner> = IdlePool::new();

fn take_idle(program: &Arc<Program>) -> Option<Runner> {
    IDLE.take(|runner| Arc::ptr_eq(runner.program(), program))
}

/// Built when first needed. Each concurrent caller gets a sandbox from the pool.
#[derive(Debug)]
pub(super) struct Tool {
    role: &'static str,
    source: Source,
    function: Option<Interface>,
    engine: Engine,
    problem: Arc<Problem>,
    program: TryOnce<Arc<Program>, BuildError>,
}

impl Drop for Tool {
    fn drop(&mut self) {
        while self.program.get().and_then(take_idle).is_some() {}
    }
}

impl Tool {
    pub fn new(role: &'static str, source: &Source, engine: &Engine, problem: &Arc<Problem>) -> Self {
        let (source, engine, problem) = (source.clone(), engine.clone(), Arc::clone(problem));
        Self { role, source, function: None, engine, problem, program: TryOnce::default() }
    }

    pub fn with_function(mut self, function: Option<&Interface>) -> Self {
        self.function = function.cloned();
        self
    }

    pub fn language(&self) -> crate::language::Language {
        self.source.language
    }

    /// Changes whenever what the program does might.
    pub fn key(&self) -> Result<Key, Fault> {
        let installed =
            self.engine.installed(self.source.language).map_err(|refusal| self.build_fault(refusal.into()))?;
        let key = source_key(Key::new(self.role), &self.source)?.with(installed.fingerprint.as_bytes());
        let packages = self.packages().map_err(|refusal| self.build_fault(refusal.into()))?;
        Ok(key.with_value(&self.function).with(packages.fingerprint.as_bytes()))
    }

    fn packages(&self) -> Result<Arc<FoundPackages>, Refusal> {
        self.engine.packages(self.source.language, &self.problem.needed_packages(self.source.language))
    }

    /// Builds the program, unless that is done.
    pub fn build(&self, stop: &Stop) -> Result<&Arc<Program>, BuildError> {
        let build = || {
            let given = self.problem.limits;
            let limits = problem::Limits {
                time: (given.time * TIME_FACTOR).max(MIN_TIME),
                memory: given.memory.max(MIN_MEMORY),
                output: given.output.max(MIN_OUTPUT),
            };
            let guarantees = self.problem.guarantees();
            let limits = guarantees.map_or(limits, |least| limits.max(least.validator));
            let (function, folder) = (self.function.as_ref(), self.problem.folder.as_deref());
            let is_controlled = self.role == "reference" && (self.problem.uses().seed || self.problem.free_prompts);
            let packages = self.packages()?;
            let request = BuildRequest {
                packages: Some(&packages),
                function,
                limits,
                guarantees,
                folder,
                is_controlled,
                ..BuildRequest::new(&self.source)
            };
            let program = Arc::new(Program::plan(&self.engine, &request)?);
            let mut runner = Runner::new(Arc::clone(&program));
            runner.build(Some(stop))?;
            IDLE.put(runner);
            Ok(program)
        };
        self.program.get_or_try(Some(stop), build)
    }

    /// Calls `work` with a runner whose program is built.
    pub fn with_runner<T>(
        &self,
        stop: &Stop,
        work: impl FnOnce(&mut Runner) -> Result<T, BuildError>,
    ) -> Result<T, Fault> {
        let run = || {
            let program = self.build(stop)?;
            let mut runner = take_idle(program).unwrap_or_else(|| Runner::new(Arc::clone(program)));
            runner.build(Some(stop))?;
            let result = work(&mut runner);
            IDLE.put(runner);
            result
        };
        run().map_err(|error| self.build_fault(error))
    }

    pub fn run(&self, input: &Blob, stop: &Stop, adjust: impl FnOnce(&mut Job)) -> Result<Outcome, Fault> {
        self.with_runner(stop, |runner| {
            let mut job = runner.program().job();
            job.limits.wall = job.limits.cpu + Duration::from_secs(1);
            job.stop = Some(stop.clone());
            adjust(&mut job);
            runner.run(&job, Streams::Captured(input.clone()))
        })
    }

    /// The result of `make`, cached on disk by this program and `about`.
    pub fn cached(&self, about: &Input, make: impl FnOnce() -> Result<Blob, Fault>) -> Result<Blob, Fault> {
        let key = about.add_to(self.key()?)?.finish();
        if let Some(kept) = cache::get(&key).and_then(|mut files| files.pop()) {
            return Ok(kept.content);
        }
        let made = make()?;
        cache::put(&key, &[NamedBlob::new(self.role, made.clone())]);
        Ok(made)
    }

    /// Asks a checker about an output.
    pub fn check(
        &self,
        protocol: Protocol,
        args: &[String],
        case: &Case,
        output: &Blob,
        stop: &Stop,
    ) -> Result<CheckerResult, Fault> {
        let outcome = self.run(output, stop, |job| protocol::prepare(job, protocol, args, case, output))?;
        self.checker_result(protocol, &outcome)
    }

    pub fn checker_result(&self, protocol: Protocol, outcome: &Outcome) -> Result<CheckerResult, Fault> {
        protocol::checker_result(protocol, outcome).map_err(|error| match error {
            CheckerError::Failed => self.failed(outcome),
            CheckerError::Invalid(what) => self.fault(&what),
        })
    }

    pub fn failed(&self, outcome: &Outcome) -> Fault {
        let how = match outcome.ending {
            Ending::Exited(status) => format!("ended with status {status}"),
            Ending::Signalled(signal) => format!("was ended by {}", super::ending::signal_name(signal)),
            Ending::Exceeded(limit) => format!("exceeded its {} limit", format!("{limit:?}").to_lowercase()),
            Ending::Stopped => "was stopped".into(),
        };
        self.fault(format!("{how}\n{}", clip(&outcome.stderr)).trim_end())
    }

    pub fn fault(&self, what: &str) -> Fault {
        Fault(format!("the {} {} {what}", self.role, self.source.tree.entry.name))
    }

    fn build_fault(&self, error: BuildError) -> Fault {
        match error {
            BuildError::DoesNotCompile(build) => self.fault(&format!("does not compile\n{}", build.message)),
            other => self.fault(&format!("could not be run: {}", other.into_fault())),
        }
    }
}

pub(super) fn source_key(key: Key, source: &Source) -> std::io::Result<Key> {
    source.tree.add_to(key.with_value(&source.language).with_value(&source.flags))
}
