//! How one source is built and run, under which limits. Any number of `Runner`s share its one build.

use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::ending::{SIGKILL, SIGTERM};
use super::engine::FoundPackages;
use super::{BuildCause, BuildError, Compilation, Engine, Fault};
use crate::blob::{Blob, NamedBlob};
use crate::cache::{self, Key, Prepared};
use crate::language::outline::RENAMED_MAIN;
use crate::language::parts::is_header;
use crate::language::suite::{Suite, SuiteBuild};
use crate::language::{
    Allowance, BuildLimit, Flavor, Language, PACKAGE_MEMORY, Packages, Plain, Plan, Preparation, Request, Source,
    compiler_was_killed,
};
use crate::sandbox::{
    ByteSize, Collect, Command, Ending, Job, Limit, Limits, PROGRAM_DIR, Sandbox, Stop, Streams, View, WORK_DIR, clip,
};
use crate::source::{SourceFile, file_name};
use crate::value::Interface;
use crate::{notebook, problem};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    wall: Duration::from_secs(40),
    memory: ByteSize::mib(1536),
    stack: ByteSize::mib(64),
    output: ByteSize::mib(8),
    disk: ByteSize::mib(512),
    tasks: 256,
    fork_limit: None,
};
const PREPARATION_TIMEOUT: Duration = Duration::from_secs(300);
const RUN_DISK: ByteSize = ByteSize::mib(64);
const RUN_TASKS: u32 = 64;
/// A test of a class that must be safe for threads starts many.
const SUITE_TASKS: u32 = 256;
/// Sanitizers take several times the memory.
const DIAGNOSTIC_MEMORY: ByteSize = ByteSize::mib(512);

/// What to build, and for which limits.
#[derive(Clone, Copy)]
pub(super) struct BuildRequest<'a> {
    pub source: &'a Source,
    pub function: Option<&'a Interface>,
    pub suite: Option<&'a Suite>,
    pub packages: Option<&'a FoundPackages>,
    pub flavor: Flavor,
    pub limits: problem::Limits,
    pub guarantees: Option<problem::kattis::Guarantees>,
    /// The problem's folder, which must stay hidden wherever it lies.
    pub folder: Option<&'a Path>,
    /// Whether this build tests the toolchain, so that a cached one would not do.
    pub is_smoke_test: bool,
    /// Whether a run may come with a seed, or be asked not to buffer its output.
    pub is_controlled: bool,
    pub plain: Option<&'a Plain>,
}

impl<'a> BuildRequest<'a> {
    pub fn new(source: &'a Source) -> Self {
        let limits = problem::Limits::default();
        Self {
            source,
            function: None,
            suite: None,
            packages: None,
            flavor: Flavor::Graded,
            limits,
            guarantees: None,
            folder: None,
            is_smoke_test: false,
            is_controlled: false,
            plain: None,
        }
    }

    fn build_limits(&self) -> Limits {
        let Limits { cpu, wall, memory, .. } = BUILD_LIMITS;
        let more = self.guarantees.and_then(|least| least.compilation_time).unwrap_or_default().saturating_sub(cpu);
        let memory =
            self.guarantees.and_then(|least| least.compilation_memory).map_or(memory, |least| memory.max(least));
        Limits { cpu: cpu + more, wall: wall + more, memory, ..BUILD_LIMITS }
    }
}

#[derive(Debug)]
pub(super) struct Program {
    pub engine: Engine,
    pub source: Source,
    function: Option<Interface>,
    pub flavor: Flavor,
    limits: problem::Limits,
    allowance: Allowance,
    tasks: u32,
    build_limits: Limits,
    pub is_smoke_test: bool,
    is_plain: bool,
    pub plan: Plan,
    pub view: View,
    pub key: Key,
    pub built: OnceLock<Result<Built, BuildError>>,
    /// Equal for programs that one running fork server can serve.
    pub server_key: Option<blake3::Hash>,
    _prepared: [Option<Prepared>; 2],
}

#[derive(Debug)]
pub(super) struct Built {
    pub files: Vec<NamedBlob>,
    pub message: String,
}

impl Program {
    pub fn plan(engine: &Engine, request: &BuildRequest) -> Result<Self, BuildError> {
        let BuildRequest { source, function, suite, flavor, limits, .. } = *request;
        let installed = engine.installed(source.language)?;
        if !request.is_smoke_test && !source.language.is_built_in() {
            engine.require_working(source.language)?;
        }
        let recipe = source.language.recipe();
        let no_packages = Packages::default();
        let packages = request.packages.map_or(&no_packages, |packages| &packages.found);
        let to_build = Request { source, function, suite, packages, flavor, memory: limits.memory };

        let mut view = View { trees: installed.toolchain.trees.clone(), hidden: vec![cache::home()] };
        view.hidden.extend(request.folder.iter().flat_map(|folder| folder.ancestors().take(2)).map(Into::into));
        let key = Key::new("build").with(installed.fingerprint.as_bytes());
        let prepared = recipe.preparation(&installed.toolchain, &to_build);
        let prepared = prepared.and_then(|preparation| prepare(engine, &preparation, &view, key.clone()).ok());
        view.trees.extend(prepared.iter().map(|prepared| prepared.path().to_owned()));

        view.trees.extend(packages.paths().cloned());
        let key = key.with_value(&request.packages.map(|packages| packages.fingerprint));

        let (toolchain, path) = (&installed.toolchain, prepared.as_ref().map(Prepared::path));
        let (mut plan, of_framework) = match suite {
            Some(suite) => {
                let preparation = (suite.framework.preparation)(toolchain, &to_build, suite);
                let made =
                    preparation.as_ref().and_then(|preparation| prepare(engine, preparation, &view, key.clone()).ok());
                view.trees.extend(made.iter().map(|made| made.path().to_owned()));
                let folder = made.as_ref().map_or(PROGRAM_DIR.into(), |made| made.path().to_string_lossy());
                let build = SuiteBuild { toolchain, request: &to_build, suite, prepared: path, framework_dir: &folder };
                let mut plan = (suite.framework.plan)(&build);
                // Where it could not be kept, it is made each time.
                if let Some(Preparation { files, steps, .. }) = preparation.filter(|_| made.is_none()) {
                    plan.files.extend(files);
                    plan.steps.splice(0..0, steps);
                }
                (plan, made)
            }
            None => {
                let refuse = |message| BuildError::DoesNotCompile(Compilation { ok: false, message, reason: None });
                let plan = match request.plain {
                    Some(plain) => super::plain::plan(engine, toolchain, &to_build, plain, path, &mut view),
                    None => recipe.plan(toolchain, &to_build, path),
                };
                (plan.map_err(refuse)?, None)
            }
        };
        if request.is_controlled {
            recipe.add_controls(&installed.toolchain, &mut plan);
        }
        Ok(Self {
            engine: engine.clone(),
            source: source.clone(),
            function: function.cloned(),
            server_key: server_key(engine, key.clone(), &plan, &view)?,
            allowance: allowance(source.language, suite, !packages.entries.is_empty()),
            tasks: if suite.is_some() { SUITE_TASKS } else { RUN_TASKS },
            key: key.with_files(&plan.files)?.with_value(&plan.steps),
            built: OnceLock::new(),
            is_smoke_test: request.is_smoke_test,
            is_plain: request.plain.is_some(),
            build_limits: request.build_limits(),
            _prepared: [prepared, of_framework],
            flavor,
            limits,
            plan,
            view,
        })
    }

    /// Whether the build has finished, even with an error.
    pub fn is_build_finished(&self) -> bool {
        self.built.get().is_some()
    }

    /// One run under the limits that it was planned for.
    pub fn job(&self) -> Job {
        self.job_for(self.limits.time)
    }

    pub fn job_for(&self, time: Duration) -> Job {
        let allowance = self.allowance;
        let mut command = self.plan.run.clone();
        let mut files = self.plan.work_files.clone();
        if self.plan.has_relative_paths {
            let built = self.built.get().into_iter().flatten().flat_map(|built| &built.files);
            resolve_paths(&mut command, self.plan.files.iter().chain(built.clone()));
            // Such as `java Main` or Lua's `require`, which look in the work directory.
            if command.args == self.plan.run.args || self.source.tree.written_parts().next().is_some() {
                files.extend(self.plan.files.iter().chain(built).cloned());
            }
        }
        // Data that `submit:` asks for.
        let is_data = |name: &str| Language::of_file(name).is_none() && !is_header(name);
        for name in self.source.tree.written_parts().filter(|name| !self.plan.has_relative_paths && is_data(name)) {
            files.extend(self.plan.files.iter().find(|file| file.name == name).cloned());
        }
        let mut memory = self.limits.memory + allowance.memory;
        if self.flavor == Flavor::Diagnostic {
            command = command.env("GRADER_TIME", time.as_secs_f64().to_string());
            memory = memory + DIAGNOSTIC_MEMORY;
        }
        let limits = Limits {
            cpu: time + allowance.time,
            wall: wall_limit(time) + allowance.time,
            memory,
            stack: self.limits.memory,
            output: self.limits.output,
            disk: RUN_DISK,
            tasks: self.tasks,
            fork_limit: None,
        };
        Job { fork_server: self.plan.fork_server.clone(), files, ..Job::new(command, limits) }
    }

    /// A compiler's or a runtime's message, with the writer's own file names and without our wrapper.
    pub fn clean_message(&self, message: &str) -> String {
        if message.is_empty() {
            return String::new();
        }
        let message = self.source.language.recipe().clean_message(message);
        let (tree, message) = (&self.source.tree, crate::sandbox::without_own_paths(&message));
        if tree.written.is_empty() {
            let entry = SourceFile { name: file_name(&tree.entry.name).to_owned(), text: tree.entry.text.clone() };
            return notebook::with_cells(&message.replace(&self.plan.source_name, &entry.name), &entry);
        }
        let names = tree
            .written_parts()
            .map(|name| (notebook::script_name(name), name))
            .chain([(self.plan.source_name.clone(), tree.entry.name.as_str())]);
        let message = message.replace(RENAMED_MAIN, "main");
        let message = names
            .fold(message, |message, (installed, name)| with_file_renamed(&message, &installed, tree.own_name(name)));
        tree.written_texts().iter().fold(message, |message, file| notebook::with_cells(&message, file))
    }

    /// `made` holds the files of the earlier steps.
    pub fn step(&self, command: &Command, made: &[NamedBlob], stop: Option<&Stop>) -> Job {
        let mut limits = self.build_limits;
        if self.plan.fork_server.is_some() {
            // A fork server fixes these when it starts. Use the runs' values, so that it need not restart.
            let Limits { stack, disk, tasks, .. } = self.job().limits;
            limits = Limits { stack, disk, tasks, ..limits };
        }
        let mut job =
            Job { fork_server: self.plan.fork_server.clone(), stop: stop.cloned(), ..build_job(command, limits) };
        if self.plan.has_relative_paths {
            job.files = [&self.plan.files, made].concat();
            if let Some(made) = job.command.args[0].strip_prefix("./") {
                job.command.args[0] = format!("{WORK_DIR}/{made}");
            }
        }
        job
    }

    pub fn failure(&self, ending: Ending, message: &str) -> BuildError {
        let reason = match ending {
            Ending::Stopped => return Fault("the build was stopped".into()).into(),
            // A compiler never sleeps, so only a busy machine exceeds its wall time.
            Ending::Exceeded(Limit::Wall) => return Fault("the machine is too busy to compile".into()).into(),
            Ending::Signalled(SIGKILL | SIGTERM) => return Fault("the compiler was killed".into()).into(),
            _ if compiler_was_killed(message, &self.source.tree.entry.text) => {
                return Fault("the compiler was killed".into()).into();
            }
            _ => BuildLimit::of(ending, message, &self.source.tree.entry.text)
                .map(|limit| BuildCause::Limit(limit, self.build_limits)),
        };
        // A plain build's flags are its caller's own, as its source is.
        let flags = if self.is_plain { Vec::new() } else { self.source.flags.clone() };
        if !self.is_smoke_test
            && let Err(fault) = self.engine.rule_out_toolchain(&Source { flags, ..self.source.clone() })
        {
            return fault;
        }
        // A compiler that hits a limit prints what looks like an internal error, so drop its message.
        let mut message = if reason.is_some() { String::new() } else { self.clean_message(message) };
        let reason = reason.or_else(|| super::driver::blame(&self.source.tree, &message));
        if let Some(interface) = &self.function {
            message = crate::language::call::explain_build(&self.source, interface, &message);
        }
        BuildError::DoesNotCompile(Compilation { ok: false, message, reason })
    }
}

/// What a run may use on top of a problem's limits.
pub(super) fn allowance(language: Language, suite: Option<&Suite>, has_packages: bool) -> Allowance {
    let of_packages = Allowance { memory: if has_packages { PACKAGE_MEMORY } else { ByteSize(0) }, ..Allowance::NONE };
    language.spec().allowance + suite.map_or(Allowance::NONE, |suite| suite.framework.allowance) + of_packages
}

/// Covers all that a fork server has seen by the time that it forks: our own files, and none of the program's.
fn server_key(engine: &Engine, key: Key, plan: &Plan, view: &View) -> io::Result<Option<blake3::Hash>> {
    let Some(command) = &plan.fork_server else { return Ok(None) };
    let ours = Vec::from_iter(plan.files.iter().filter(|file| file.name.starts_with("_grader_")).cloned());
    Ok(Some(key.with_value(&(engine.requested_tier(), command, view, &plan.links)).with_files(&ours)?.finish()))
}

/// Leaves alone the names that only end in `old`.
fn with_file_renamed(message: &str, old: &str, new: &str) -> String {
    let mut pieces = message.split(old);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let name =
            if done.ends_with(|last: char| last.is_alphanumeric() || matches!(last, '_' | '-')) { old } else { new };
        done + name + piece
    })
}

pub(super) fn wall_limit(cpu: Duration) -> Duration {
    cpu * 3 + Duration::from_secs(1)
}

/// Gives each argument that names an installed file its whole path.
fn resolve_paths<'a>(command: &mut Command, files: impl Iterator<Item = &'a NamedBlob>) {
    for file in files {
        for arg in command.args.iter_mut().filter(|arg| arg.strip_prefix("./").unwrap_or(arg) == file.name) {
            *arg = format!("{PROGRAM_DIR}/{}", file.name);
        }
    }
}

fn build_job(command: &Command, limits: Limits) -> Job {
    Job { collect: Collect::Created, stdout_is_debug: true, ..Job::new(command.clone(), limits) }
}

/// Runs build steps until one fails. Returns the last one's ending, with all their files and messages.
pub(super) fn run_steps(
    sandbox: &mut Sandbox,
    steps: &[Command],
    job: impl Fn(&Command, &[NamedBlob]) -> Job,
) -> io::Result<(Ending, Built)> {
    let mut built = Built { files: Vec::new(), message: String::new() };
    for step in steps {
        let outcome = sandbox.run(&job(step, &built.files), Streams::Captured(Blob::default()))?;
        built.message = clip(&(built.message + &outcome.stdout.text()? + &outcome.stderr));
        if outcome.ending != Ending::Exited(0) {
            return Ok((outcome.ending, built));
        }
        sandbox.install(&outcome.files)?;
        built.files.extend(outcome.files);
    }
    Ok((Ending::Exited(0), built))
}

fn prepare(engine: &Engine, preparation: &Preparation, view: &View, key: Key) -> io::Result<Prepared> {
    let key = key.with(&preparation.name).with_files(&preparation.files)?.with_value(&preparation.steps);
    Prepared::find_or_make(&key.finish(), || {
        engine.preparing(&preparation.name);
        let mut sandbox = engine.open(view)?;
        sandbox.install(&preparation.files)?;
        let limits = Limits { cpu: PREPARATION_TIMEOUT, wall: PREPARATION_TIMEOUT, ..BUILD_LIMITS };
        match run_steps(&mut sandbox, &preparation.steps, |step, _| build_job(step, limits))? {
            (Ending::Exited(0), built) => Ok(built.files),
            (_, built) => Err(io::Error::other(built.message)),
        }
    })
}
