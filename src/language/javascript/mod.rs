//! JavaScript, with Node.js.

mod call;
mod hints;
mod outline;
mod packages;
mod suite;
mod syntax;

use std::path::Path;
use std::time::Duration;

use super::call::WRAPPER;
use super::code::Quoting;
use super::{
    Allowance, Crash, Language, ONLINE_JUDGE, Plain, Plan, Recipe, Request, Spec, Toolchain, code, host,
    installed_name, program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{ByteSize, Command, Outcome, RETURN_PATH};

struct Javascript;

pub static SPEC: Spec = Spec {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    commands: &["node", "nodejs"],
    install: "install Node.js, version 16 or later: `apt install nodejs`, or https://nodejs.org",
    hello: Some("console.log(\"ok\");\n"),
    allowance: Allowance { time: Duration::from_millis(250), memory: ByteSize::mib(96) },
    is_script: true,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::Templates,
    program_starter: include_str!("starters/program.js"),
    game_starter: Some(include_str!("starters/game.js")),
    recipe: &Javascript,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::MODULES),
    frameworks: &[&suite::NODE, &suite::JEST],
    packages: Some(packages::find),
    hints: &hints::RULES,
    tracer: None,
};

const OLDEST: u32 = 16;
/// The source with our footer. Syntax is checked without it, so that errors keep their lines.
const CALLED_EXTENSION: &str = ".called.js";
const CHECK: &str = "grader_check.cjs";
const PRELOAD: &str = "grader_preload.cjs";
const STEPS: &str = "grader_call_steps.cjs";
/// Named as the wrapper is, so that their frames are left out too.
const WARM_HOST: &str = "grader_call_host.cjs";
const WARM_CONTEXT: &str = "grader_call_context.cjs";
const PACKAGE: &str = "package.json";
/// A source with none of these is a script, whether or not it has errors.
const MODULE_WORDS: [&str; 3] = ["import", "export", "await"];
/// A script is given these, so only a module may declare them with `const`, `let` or `class`.
const SCRIPT_PARAMETERS: [&str; 5] = ["exports", "require", "module", "__filename", "__dirname"];
/// Less than the 8 MiB that macOS gives a main thread.
const MACOS_STACK: ByteSize = ByteSize::mib(7);
const ERRORS: [&str; 4] = ["RangeError", "ReferenceError", "TypeError", "SyntaxError"];

impl Recipe for Javascript {
    fn detect(&self) -> Result<Toolchain, String> {
        let output =
            host::ask(&host::find(SPEC.commands)?, &["-p", "process.versions.node + '\\n' + process.execPath"])?;
        let mut lines = output.lines();
        let (version, node) = lines.next().zip(lines.next()).ok_or_else(|| format!("node said `{output}`"))?;
        if version.split('.').next().and_then(|major| major.parse::<u32>().ok()).is_none_or(|major| major < OLDEST) {
            return Err(format!("Node.js {version} is older than {OLDEST}"));
        }
        let node = host::real(Path::new(node));
        // Distributions keep some of Node's own modules, and its Unicode data, outside the program.
        let libraries = host::beside(&node, &["lib", "share/nodejs", "share/icu"]);
        Ok(Toolchain {
            version: format!("Node.js {version}"),
            programs: [("node".into(), host::text(&node))].into(),
            trees: host::trees(libraries.into_iter().chain([node])),
            ..Toolchain::default()
        })
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let text = &request.source.tree.entry.text;
        let node = || node(toolchain);
        let name = installed_name(request.source, "js");
        let mut plan = Plan::with_source(request.source, &name, text);
        plan.files.retain(|file| file.name != PACKAGE);
        if MODULE_WORDS.iter().any(|word| text.contains(word)) || may_declare_script_parameter(text) {
            plan.files.push(NamedBlob::new(CHECK, include_str!("check.cjs")));
            plan.steps.push(node().args([program_file(CHECK), program_file(&name)]));
        } else {
            plan.files.push(NamedBlob::new(PACKAGE, r#"{"type": "commonjs"}"#));
        }
        plan.steps.push(node().args(["--check", &program_file(&name)]));
        let modules = request.source.tree.written_parts().filter(|name| Language::JAVASCRIPT.has_file(name));
        plan.steps.extend(modules.map(|name| node().args(["--check", &program_file(name)])));

        plan.run = run_command(toolchain, request);
        plan.links = request.packages.links_in(packages::FOLDER);
        plan.files.push(NamedBlob::new(PRELOAD, include_str!("preload.cjs")));
        let warm = plan.run.clone().args([program_file(WARM_HOST)]);
        let (run, warm) = match request.function {
            None => (plan.run.args([program_file(&name)]), warm.args([program_file(&name)])),
            Some(interface) => {
                let wrapper = format!("{}.cjs", WRAPPER);
                let called = name.replace(".js", CALLED_EXTENSION);
                plan.files.extend([
                    NamedBlob::new(&called, text.clone() + &call::footer(interface)),
                    NamedBlob::new(&wrapper, include_str!("call-main.cjs")),
                    NamedBlob::new(STEPS, include_str!("call.cjs")),
                    NamedBlob::new(format!("{}.json", WRAPPER), call::description(interface)),
                ]);
                let warm = warm.args([program_file(&called), program_file(STEPS)]);
                (plan.run.args([&program_file(&wrapper), &called, RETURN_PATH]), warm)
            }
        };
        plan.run = run;
        plan.warm = request.source.flags.is_empty().then_some(warm);
        plan.files.push(NamedBlob::new(WARM_HOST, include_str!("warm/host.cjs")));
        plan.files.push(NamedBlob::new(WARM_CONTEXT, include_str!("warm/context.cjs")));
        Ok(plan)
    }

    fn plain(
        &self,
        toolchain: &Toolchain,
        request: &Request,
        plain: &Plain,
        _prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        let heap = format!("--max-old-space-size={}", request.memory.as_mib().max(16));
        Some((
            Vec::new(),
            node(toolchain).args([heap]).args(&plain.interpreter_flags).args([&request.source.tree.entry.name]),
        ))
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let is_out_of_memory = |line: &str| {
            line.starts_with("FATAL ERROR:") && line.contains("out of memory")
                || line.starts_with("# Fatal JavaScript invalid size error")
                || line.starts_with("RangeError: Array buffer allocation failed")
        };
        if outcome.stderr.lines().any(is_out_of_memory) {
            return Crash::OutOfMemory;
        }
        let name = outcome.stderr.lines().rev().find_map(|line| ERRORS.into_iter().find(|name| line.starts_with(name)));
        name.map_or(Crash::Unknown, Crash::Named)
    }

    fn clean_message(&self, message: &str) -> String {
        // Around its one useful line, this report is all about V8's own state.
        if let Some((printed, report)) = message.split_once("\n<--- Last few GCs --->")
            && let Some(reason) = report.lines().find(|line| line.starts_with("FATAL ERROR:"))
        {
            return format!("{printed}{reason}\n");
        }
        let is_foreign_frame =
            |line: &str| line.starts_with("    at ") && (line.contains("node:internal") || line.contains(WRAPPER));
        let lines =
            message.split_inclusive('\n').filter(|line| !is_foreign_frame(line) && !line.starts_with("Node.js v"));
        let message = lines.collect::<String>().replace(CALLED_EXTENSION, ".js").replace("file://", "");
        ["mjs", "cjs"].iter().fold(message, |message, kind| message.replace(&format!("{}.{kind}", suite::CHECKED), ""))
    }
}

/// The host's OpenSSL settings are out of the sandbox's reach, which would stop Node at its start.
fn node(toolchain: &Toolchain) -> Command {
    Command::new([&toolchain.programs["node"], "--v8-pool-size=1"]).env("OPENSSL_CONF", "")
}

/// All but the file to start.
fn run_command(toolchain: &Toolchain, request: &Request) -> Command {
    let stack = if cfg!(target_os = "macos") { request.stack().min(MACOS_STACK) } else { request.stack() };
    node(toolchain)
        .args([format!("--max-old-space-size={}", request.memory.as_mib().max(16)), "--max-semi-space-size=16".into()])
        .args((!cfg!(windows)).then(|| format!("--stack-size={}", stack.as_kib())))
        .args(&request.source.flags)
        .args(["--require", &program_file(PRELOAD)])
        .env(ONLINE_JUDGE, "1")
}

fn may_declare_script_parameter(source: &str) -> bool {
    code::tokens(source, Language::JAVASCRIPT).windows(3).any(|three| {
        let [before, name, after] = [0, 1, 2].map(|at| three[at].text);
        SCRIPT_PARAMETERS.contains(&name)
            && (matches!(before, "const" | "let" | "class") || before == "," && after == "=")
    })
}
