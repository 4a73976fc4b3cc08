//! Python 3, run through `runner.py`.

mod call;
mod edits;
mod hints;
mod outline;
mod packages;
mod rewrites;
mod suite;
mod syntax;
mod trace;

use std::path::Path;

use super::code::Quoting;
use super::outline::is_word_letter;
use super::suite::Suite;
use super::{
    Allowance, Crash, Flavor, ONLINE_JUDGE, Plain, Plan, Recipe, Request, Source, Spec, Toolchain, host,
    installed_name, program_file,
};
use crate::blob::NamedBlob;
use crate::notebook;
use crate::sandbox::{Command, Outcome, RETURN_PATH};

struct Python;

pub static SPEC: Spec = Spec {
    id: "python",
    name: "Python",
    extensions: &["py", "py3", notebook::EXTENSION],
    commands: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    install: "install Python 3.8 or later: `apt install python3`, or from python.org",
    hello: Some("print(\"ok\")\n"),
    allowance: Allowance::NONE,
    is_script: true,
    takes_flags: true,
    line_comment: "#",
    quoting: Quoting::Plain,
    program_starter: include_str!("starters/program.py"),
    game_starter: Some(include_str!("starters/game.py")),
    recipe: &Python,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::MODULES),
    frameworks: &[&suite::PYTEST, &suite::UNITTEST],
    packages: Some(packages::find),
    hints: &hints::RULES,
    tracer: Some(trace::traced),
};

const RUNNER: &str = "_grader_runner.py";
const FORK_SERVER: &str = "_grader_forks.py";
const MULTIPROCESSING: &str = "_grader_processes.py";
const WRAPPER: &str = "_grader_call.py";
const DESCRIBE: &str = "import sys; assert sys.version_info >= (3, 8), 'Python 3.8 or later is needed'; \
    print(sys.version.split()[0], getattr(sys, '_base_executable', sys.executable), sys.base_prefix, sep='\\n')";
/// No site packages, no bytecode files, and UTF-8 in any locale.
const SWITCHES: [&str; 4] = ["-s", "-S", "-B", "-Xutf8"];
/// Importing these before the fork shares nothing between tests: `random` seeds each child anew.
const PRELOADABLE: &str = "abc array bisect cmath collections copy dataclasses datetime decimal enum fractions \
    functools heapq itertools json math operator queue random re statistics string threading typing";
/// Threads do not survive a fork, and there is no screen to draw on.
const PACKAGE_SETTINGS: [(&str, &str); 4] =
    [("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1"), ("MKL_NUM_THREADS", "1"), ("MPLBACKEND", "agg")];
const EXCEPTIONS: &str = "AssertionError AttributeError BrokenPipeError EOFError FileNotFoundError ImportError \
    IndexError KeyError ModuleNotFoundError NameError NotImplementedError OSError OverflowError PermissionError \
    RecursionError RuntimeError StopIteration TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError \
    ValueError ZeroDivisionError MemoryError";

impl Recipe for Python {
    fn detect(&self) -> Result<Toolchain, String> {
        // Windows has a `python` that only opens its store.
        let describe = |command| host::ask(&host::find(&[command])?, &["-I", "-Xutf8", "-c", DESCRIBE]);
        let others = |first| SPEC.commands[1..].iter().find_map(|command| describe(command).ok()).ok_or(first);
        let output = describe(SPEC.commands[0]).or_else(others)?;
        let [version, program, prefix, ..] = output.lines().collect::<Vec<_>>()[..] else {
            return Err(format!("Python did not describe itself: {output}"));
        };
        let (program, prefix) = (host::real(Path::new(program)), Path::new(prefix));
        Ok(Toolchain {
            version: format!("Python {version}"),
            programs: [("interpreter".into(), host::text(&program))].into(),
            trees: host::trees([program, prefix.join("lib"), prefix.join("lib64")]),
            notes: Default::default(),
        })
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let name = installed_name(request.source, "py");
        let (mut plan, runner) =
            base_plan(toolchain, request, Plan::with_source(request.source, &name, &request.source.tree.entry.text));
        plan.run = match request.function {
            None => runner.clone().args(["run"]),
            Some(interface) => {
                plan.files.push(NamedBlob::new(WRAPPER, call::wrapper(interface)));
                runner.clone().args(["call", RETURN_PATH])
            }
        };
        if request.flavor == Flavor::Diagnostic {
            plan.run = plan.run.env("GRADER_DIAGNOSE", "1");
        }
        plan.fork_server = Some(runner.args(["serve"]).args(preloads(request)));
        Ok(plan)
    }

    fn plain(
        &self,
        toolchain: &Toolchain,
        request: &Request,
        plain: &Plain,
        _prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        let (python, name) =
            (Command::new([&toolchain.programs["interpreter"], "-Xutf8"]), request.source.tree.entry.name.as_str());
        let check = plain.checks_syntax.then(|| python.clone().args(["-I", "-S", "-m", "py_compile", name]));
        Some((Vec::from_iter(check), python.args(&plain.interpreter_flags).args([name])))
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let exception = |line: &str| EXCEPTIONS.split_whitespace().find(|name| line.split(':').next() == Some(name));
        match outcome.stderr.lines().rev().find_map(exception) {
            Some("MemoryError") => Crash::OutOfMemory,
            Some("PermissionError") => {
                refused(&outcome.stderr).map_or(Crash::Named("PermissionError"), Crash::NotAllowed)
            }
            Some(name) => Crash::Named(name),
            None => Crash::Unknown,
        }
    }

    fn clean_message(&self, message: &str) -> String {
        message.replace(&format!("{}/", packages::FOLDER), "")
    }
}

/// Adds our runner and the check of the syntax to a plan's files, and gives the start of each command.
fn base_plan(toolchain: &Toolchain, request: &Request, mut plan: Plan) -> (Plan, Command) {
    let tree = &request.source.tree;
    plan.files.iter_mut().for_each(|file| file.name = notebook::script_name(&file.name));
    if cfg!(target_os = "linux") && may_start_processes(request.source) {
        plan.files.push(NamedBlob::new(MULTIPROCESSING, include_str!("processes.py")));
    }
    plan.files.push(NamedBlob::new(RUNNER, include_str!("runner.py")));
    plan.files.push(NamedBlob::new(FORK_SERVER, include_str!("forks.py")));
    plan.links = request.packages.links_in(packages::FOLDER);
    let mut runner = Command::new([&toolchain.programs["interpreter"]])
        .args(SWITCHES)
        .args(&request.source.flags)
        .args([program_file(RUNNER), plan.source_name.clone()])
        .env(ONLINE_JUDGE, "1")
        // The order of a set of strings must not differ from one grading to the next.
        .env("PYTHONHASHSEED", "0");
    if !plan.links.is_empty() {
        runner = PACKAGE_SETTINGS.iter().fold(runner, |runner, (name, value)| runner.env(name, *value));
    }
    if tree.written_texts().iter().any(|file| notebook::is_script(&file.text)) {
        runner = runner.env("GRADER_NOTEBOOK", "1");
    }
    let modules = tree.written_parts().map(notebook::script_name).filter(|name| name.ends_with(".py"));
    plan.steps.push(runner.clone().args(["compile"]).args(modules));
    (plan, runner)
}

fn may_start_processes(source: &Source) -> bool {
    let mentions = |text: &str| text.contains("multiprocessing") || text.contains("ProcessPoolExecutor");
    let modules = source.tree.files.iter().filter(|file| file.name.ends_with(".py"));
    mentions(&source.tree.entry.text) || modules.filter_map(|file| file.content.text().ok()).any(|text| mentions(&text))
}

/// What the sandbox refused, going by the innermost frame of the last traceback.
fn refused(stderr: &str) -> Option<&'static str> {
    const FRAMES: [(&str, &str); 4] = [
        ("/socket.py", "socket"),
        ("/shared_memory.py", "multiprocessing.shared_memory"),
        ("/popen_fork.py", "Process.terminate"),
        ("os.kill(", "os.kill"),
    ];
    let (_, frame) = stderr.rsplit_once("  File \"")?;
    FRAMES.iter().find(|(words, _)| frame.contains(words)).map(|row| row.1)
}

/// The modules worth importing once for all tests.
fn preloads<'a>(request: &Request<'a>) -> Vec<&'a str> {
    let tree = &request.source.tree;
    let texts = Vec::from_iter(tree.texts().chain(request.suite.into_iter().flat_map(Suite::sources)));
    let imports = texts.iter().flat_map(|file| file.text.lines()).filter(|line| line.contains("import"));
    let words = Vec::from_iter(imports.flat_map(|line| line.split(|letter| !is_word_letter(letter))));
    // A module of the learner's own might stand in for one that these import.
    let is_alone = request.suite.is_none() && !tree.files.iter().any(|file| file.name.ends_with(".py"));
    let standard = PRELOADABLE.split_whitespace().filter(|_| is_alone);
    standard
        .chain(request.packages.modules.iter().map(String::as_str))
        .filter(|module| words.contains(module))
        .collect()
}
