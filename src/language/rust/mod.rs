//! Rust, with `rustc` alone.

mod call;
mod hints;
mod outline;
mod suite;
mod syntax;

use std::path::Path;

use super::call::WRAPPER;
use super::code::Quoting;
use super::{
    Allowance, Crash, Flavor, Language, ONLINE_JUDGE, Plain, Plan, Recipe, Request, Spec, Toolchain, host,
    installed_name, native, program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{Command, Ending, Outcome, RETURN_PATH};

struct Rust;

pub static SPEC: Spec = Spec {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    commands: &["rustc"],
    install: "install Rust from https://rustup.rs, and a C compiler for it to link with",
    hello: Some("fn main() { println!(\"ok\"); }\n"),
    allowance: Allowance::NONE,
    is_script: false,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::Lifetimes,
    program_starter: include_str!("starters/program.rs"),
    game_starter: Some(include_str!("starters/game.rs")),
    recipe: &Rust,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::MODULES),
    frameworks: &[&suite::RUST_TEST],
    packages: None,
    hints: &hints::RULES,
    tracer: None,
};

const PANIC_STATUS: i32 = 101;
const PANICS: [&str; 10] = [
    "stack overflow",
    "index out of bounds",
    "attempt to divide by zero",
    "attempt to calculate the remainder with a divisor of zero",
    "attempt to add with overflow",
    "attempt to subtract with overflow",
    "attempt to multiply with overflow",
    "capacity overflow",
    "called `Option::unwrap()` on a `None` value",
    "called `Result::unwrap()` on an `Err` value",
];

impl Recipe for Rust {
    fn detect(&self) -> Result<Toolchain, String> {
        let shim = host::find(SPEC.commands)?;
        let sysroot = host::first_line(&host::ask(&shim, &["--print", "sysroot"])?);
        let rustc = host::real(&Path::new(&sysroot).join("bin").join(host::executable("rustc")));
        let mut toolchain = Toolchain {
            version: host::first_line(&host::ask(&rustc, &["--version"])?),
            programs: [("rustc".into(), host::text(&rustc))].into(),
            trees: host::trees(host::beside(&rustc, &["bin", "lib"])),
            ..Toolchain::default()
        };
        // On Windows rustc finds its own linker.
        if cfg!(unix) {
            let linker =
                Language::C.recipe().detect().map_err(|why| format!("rustc needs a C compiler to link: {why}"))?;
            toolchain.programs.insert("linker".into(), linker.programs["compiler"].clone());
            toolchain.notes.extend(own_linker(&rustc, &linker.programs["compiler"]).map(|it| ("lld".into(), it)));
            toolchain.trees.extend(linker.trees);
        }
        Ok(toolchain)
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let binary = host::executable("solution");
        let name = installed_name(request.source, "rs");
        let mut plan = Plan::with_source(request.source, &name, &request.source.tree.entry.text);
        plan.run = Command::new([program_file(&binary)]).env(ONLINE_JUDGE, "1");
        if let Some(interface) = request.function {
            let (source, wrapper) = call::wrap(interface, request.source);
            plan = Plan { run: plan.run.args([RETURN_PATH]), ..Plan::with_source(request.source, &name, &source) };
            plan.files.push(NamedBlob::new(format!("{}.rs", WRAPPER), wrapper));
        }
        // One unit spares a second pass of optimisation, which costs more than it gains on a lesson's program.
        let mut compile = compiler(toolchain, request, None).args([&program_file(&name), "-o", &binary]);
        let checks = (request.flavor == Flavor::Diagnostic).then_some("-Cdebug-assertions=on");
        // The problem's own flags come later, and so win.
        compile.args.splice(1..1, ["-Copt-level=3", "-Ccodegen-units=1"].into_iter().chain(checks).map(String::from));
        plan.steps.push(compile);
        Ok(plan)
    }

    fn plain(
        &self,
        toolchain: &Toolchain,
        request: &Request,
        _plain: &Plain,
        _prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        let compile = compiler(toolchain, request, None).args([&request.source.tree.entry.name, "-o", "main"]);
        Some((vec![compile], Command::new(["./main"])))
    }

    fn has_crashed(&self, outcome: &Outcome) -> bool {
        outcome.ending == Ending::Exited(PANIC_STATUS) && outcome.stderr.contains("panicked at")
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let words = &outcome.stderr;
        if words.lines().any(|line| line.contains("memory allocation of ") && line.ends_with(" bytes failed")) {
            return Crash::OutOfMemory;
        }
        let crash_start = words.rfind("panicked at").or_else(|| words.rfind("fatal runtime error"));
        crash_start.map_or(Crash::Unknown, |start| Crash::first_in(&words[start..], &PANICS))
    }

    fn clean_message(&self, message: &str) -> String {
        let is_noise = |line: &str| line.starts_with("note: run with `RUST_BACKTRACE=1`");
        suite::without_suite_roots(message)
            .split_inclusive('\n')
            .filter(|line| !is_noise(line))
            .collect::<String>()
            .replace(call::RENAMED_MAIN, "main")
    }
}

/// The folder of rustup's LLD, where it works. It takes a third of GNU ld's time, and rustc leaves it out once a
/// linker is named.
fn own_linker(rustc: &Path, compiler: &str) -> Option<String> {
    let libraries = host::first_line(&host::ask(rustc, &["--print", "target-libdir"]).ok()?);
    let folder = host::real(&Path::new(&libraries).with_file_name("bin").join("gcc-ld"));
    let flags = [&format!("-B{}", host::text(&folder)), "-fuse-ld=lld", "-Wl,--version"];
    let works = cfg!(target_os = "linux") && folder.is_dir() && host::ask(Path::new(compiler), &flags).is_ok();
    works.then(|| host::text(&folder))
}

/// `edition` counts unless the problem's flags name one.
fn compiler(toolchain: &Toolchain, request: &Request, edition: Option<&str>) -> Command {
    let flags = &request.source.flags;
    let names_edition = flags.iter().any(|flag| flag.starts_with("--edition"));
    let mut compile = Command::new([&toolchain.programs["rustc"]])
        .args(["-Cstrip=symbols", "--color=never", "--cfg", ONLINE_JUDGE])
        .env(ONLINE_JUDGE, "1")
        .args((!names_edition).then(|| format!("--edition={}", edition.unwrap_or("2021"))))
        .args(flags);
    if let Some(linker) = toolchain.programs.get("linker") {
        compile = compile.args([format!("-Clinker={linker}")]).env("PATH", host::search_path(linker));
    }
    if let Some(folder) = toolchain.notes.get("lld") {
        compile = compile.args([format!("-Clink-arg=-B{folder}"), "-Clink-arg=-fuse-ld=lld".to_owned()]);
    }
    let stack = match cfg!(target_env = "msvc") {
        true => Some(format!("/STACK:{}", request.memory.0)),
        false => native::stack_flag(request.memory),
    };
    compile.args(stack.map(|flag| format!("-Clink-arg={flag}")))
}
