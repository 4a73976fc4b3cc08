//! Rust, with `rustc` alone.

use std::path::Path;

use super::{
    Allowance, Crash, Facts, Flavor, Language, ONLINE_JUDGE, Plan, Recipe, Request, Toolchain, call, host,
    installed_name, native, program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{Command, Outcome, RETURN_PATH};

pub struct Rust;

static FACTS: Facts = Facts {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    commands: &["rustc"],
    install: "install Rust from https://rustup.rs, and a C compiler for it to link with",
    hello: "fn main() { println!(\"ok\"); }\n",
    allowance: Allowance::NONE,
};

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
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn detect(&self) -> Result<Toolchain, String> {
        let shim = host::find(FACTS.commands)?;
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
            toolchain.trees.extend(linker.trees);
        }
        Ok(toolchain)
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let binary = host::executable("solution");
        let name = installed_name(request.source, "rs");
        let mut plan = Plan::with_source(request.source, &name, &request.source.text);
        plan.run = Command::new([program_file(&binary)]).env(ONLINE_JUDGE, "1");
        if let Some(signature) = request.function {
            let (source, wrapper) = call::rust::wrap(signature, &request.source.text);
            plan = Plan { run: plan.run.args([RETURN_PATH]), ..Plan::with_source(request.source, &name, &source) };
            plan.files.push(NamedBlob::new(format!("{}.rs", call::WRAPPER), wrapper));
        }
        let flags = &request.source.flags;
        let names_edition = flags.iter().any(|flag| flag.starts_with("--edition"));
        // One unit spares a second pass of optimisation, which costs more than it gains on a lesson's program.
        let mut compile = Command::new([&toolchain.programs["rustc"]])
            .args(["-Copt-level=3", "-Ccodegen-units=1", "-Cstrip=symbols", "--color=never"])
            .args(["--cfg", ONLINE_JUDGE])
            .env(ONLINE_JUDGE, "1")
            .args((!names_edition).then_some("--edition=2021"))
            .args((request.flavor == Flavor::Diagnostic).then_some("-Cdebug-assertions=on"))
            .args(flags)
            .args([&program_file(&name), "-o", &binary]);
        if let Some(linker) = toolchain.programs.get("linker") {
            compile = compile.args([format!("-Clinker={linker}")]).env("PATH", host::search_path(linker));
        }
        let stack = match cfg!(target_env = "msvc") {
            true => Some(format!("/STACK:{}", request.memory.0)),
            false => native::stack_flag(request.memory),
        };
        plan.steps.push(compile.args(stack.map(|flag| format!("-Clink-arg={flag}"))));
        Ok(plan)
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let words = &outcome.stderr;
        if words.lines().any(|line| line.contains("memory allocation of ") && line.ends_with(" bytes failed")) {
            return Crash::OutOfMemory;
        }
        let last_words = words.rfind("panicked at").or_else(|| words.rfind("fatal runtime error"));
        last_words.map_or(Crash::Unknown, |start| Crash::first_in(&words[start..], &PANICS))
    }

    fn tidy(&self, message: &str) -> String {
        let is_noise = |line: &str| line.starts_with("note: run with `RUST_BACKTRACE=1`");
        message
            .split_inclusive('\n')
            .filter(|line| !is_noise(line))
            .collect::<String>()
            .replace(call::rust::MAIN_ASIDE, "main")
    }
}
