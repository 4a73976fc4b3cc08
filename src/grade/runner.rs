//! Builds a `Program` and runs it, in one sandbox.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::idle_pool::IdlePool;
use super::program::{Built, Program, run_steps};
use super::{BuildError, Compilation};
use crate::blob::NamedBlob;
use crate::cache;
use crate::sandbox::{Ending, Job, Outcome, Sandbox, Stop, Streams};

/// A quicker build is not worth caching.
const MIN_CACHED_BUILD_TIME: Duration = Duration::from_millis(15);
const MESSAGE_FILE: &str = "/message";

/// A program in a sandbox of its own, which opens when it is first needed.
#[derive(Debug)]
pub(super) struct Runner {
    program: Arc<Program>,
    sandbox: Option<Sandbox>,
    has_build: bool,
    /// Whether its sandbox may come from another program, and go to one.
    recycles: bool,
    /// Whether the sandbox has run a job, so that its fork server has read all its files.
    has_run: bool,
}

/// Empty sandboxes whose fork servers are running, each with its `Program::server_key`.
static IDLE: IdlePool<(blake3::Hash, Sandbox)> = IdlePool::new();

/// Waits until they have been cleared away.
pub fn close_idle_sandboxes() {
    while IDLE.take(|_| true).is_some() {}
}

impl Drop for Runner {
    fn drop(&mut self) {
        let key = self.program.server_key.filter(|_| self.recycles && self.has_run);
        if let Some((key, mut sandbox)) = key.zip(self.sandbox.take())
            && sandbox.uninstall().is_ok()
        {
            IDLE.put((key, sandbox));
        }
    }
}

impl Runner {
    pub fn new(program: Arc<Program>) -> Self {
        Self { program, sandbox: None, has_build: false, recycles: false, has_run: false }
    }

    /// One that spares the start of a fork server. The server itself never runs a program's code.
    pub fn recycling(program: Arc<Program>) -> Self {
        let mut runner = Self::new(program);
        runner.recycles = runner.program.engine.reuses();
        runner
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Opens the sandbox and installs the sources. Another runner may be building meanwhile.
    pub fn warm_up(&mut self) -> Result<&mut Sandbox, BuildError> {
        let sandbox = match self.sandbox.take() {
            Some(sandbox) => sandbox,
            None => {
                let (engine, plan) = (&self.program.engine, &self.program.plan);
                let idle = IDLE.take(|(key, _)| self.recycles && Some(*key) == self.program.server_key);
                let idle = idle.and_then(|(_, mut sandbox)| sandbox.install(&plan.files).ok().map(|()| sandbox));
                self.has_run = idle.is_some();
                let mut sandbox = match idle.map_or_else(|| engine.open(&self.program.view), Ok) {
                    Ok(opened) => opened,
                    Err(error) => return Err(engine.tier().map_or_else(Into::into, |_| error.into())),
                };
                if !self.has_run {
                    sandbox.install(&plan.files)?;
                }
                plan.links.iter().try_for_each(|(name, target)| sandbox.link(name, target))?;
                sandbox.start_fork_server(&self.program.job())?;
                self.has_build = false;
                sandbox
            }
        };
        Ok(self.sandbox.insert(sandbox))
    }

    /// Builds, or waits for the runner that does, and returns the compiler's warnings.
    pub fn build(&mut self, stop: Option<&Stop>) -> Result<String, BuildError> {
        self.warm_up()?;
        let program = Arc::clone(&self.program);
        let built = program.built.get_or_init(|| self.compile(stop)).as_ref().map_err(Clone::clone)?;
        if !self.has_build {
            self.warm_up()?.install(&built.files).inspect_err(|_| self.sandbox = None)?;
            self.has_build = true;
        }
        Ok(program.clean_message(&built.message))
    }

    /// As `build`, at no cost where it is done.
    pub fn ensure_built(&mut self, stop: Option<&Stop>) -> Result<(), BuildError> {
        if self.sandbox.is_some() && self.has_build { Ok(()) } else { self.build(stop).map(drop) }
    }

    fn compile(&mut self, stop: Option<&Stop>) -> Result<Built, BuildError> {
        let program = Arc::clone(&self.program);
        let key = program.key.clone().with(program.engine.tier()?.name()).finish();
        if !program.is_smoke_test
            && let Some(mut files) = cache::get(&key)
            && let Some(message) = files.pop()
        {
            return Ok(Built { files, message: message.content.text()? });
        }
        let started = Instant::now();
        let ran = run_steps(self.warm_up()?, &program.plan.steps, |step, made| program.step(step, made, stop));
        let (ending, mut built) = ran.inspect_err(|_| self.sandbox = None)?;
        self.has_run = true;
        if ending != Ending::Exited(0) {
            return Err(program.failure(ending, &built.message));
        }
        if let Some(message) = program.plan.error_after_build.clone() {
            return Err(BuildError::DoesNotCompile(Compilation { ok: false, message, reason: None }));
        }
        self.has_build = true;
        if program.plan.fork_server.is_none() && started.elapsed() > MIN_CACHED_BUILD_TIME {
            built.files.push(NamedBlob::new(MESSAGE_FILE, built.message.as_str()));
            cache::put(&key, &built.files);
            built.files.pop();
        }
        Ok(built)
    }

    /// A sandbox that fails is closed, and the next run opens another.
    pub fn run(&mut self, job: &Job, streams: Streams) -> Result<Outcome, BuildError> {
        self.ensure_built(job.stop.as_ref())?;
        let outcome = self.warm_up()?.run(job, streams);
        let mut outcome = outcome.inspect_err(|_| self.sandbox = None)?;
        self.has_run = true;
        outcome.stderr = self.program.clean_message(&outcome.stderr);
        Ok(outcome)
    }
}
