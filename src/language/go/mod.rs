//! Go, with its compiler and linker called directly: `go build` would first hash every dependency.

mod call;
mod hints;
mod outline;
mod seed;
mod suite;
mod syntax;

use std::path::Path;
use std::time::Duration;

use super::call::WRAPPER;
use super::code::Quoting;
use super::suite::Suite;
use super::{
    Allowance, Crash, Language, ONLINE_JUDGE, Plan, Preparation, Recipe, Request, Source, Spec, Toolchain, code, host,
    installed_name, program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{ByteSize, Command, Ending, Outcome, PROGRAM_DIR, RETURN_PATH, WORK_DIR};
use crate::source::SourceFile;

struct Go;

pub static SPEC: Spec = Spec {
    id: "go",
    name: "Go",
    extensions: &["go"],
    commands: &["go"],
    install: "install Go, version 1.18 or later: `apt install golang-go`, or https://go.dev/dl",
    hello: Some("package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"ok\") }\n"),
    allowance: Allowance { time: Duration::ZERO, memory: ByteSize::mib(32) },
    is_script: false,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::RawStrings,
    program_starter: include_str!("starters/program.go"),
    game_starter: Some(include_str!("starters/game.go")),
    recipe: &Go,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::MODULES),
    frameworks: &[&suite::GO_TEST],
    packages: None,
    hints: &hints::RULES,
    tracer: None,
};

const OLDEST_MINOR: u32 = 18;
/// A later compiler is held to this version of the language.
const NEWEST_MINOR: u32 = 26;
const LIBRARY_BUILDER: &str = "grader_library.go";
/// The key in `Toolchain::notes` that says where a release before 1.20 keeps its compiled packages.
const SHIPPED: &str = "packages";
/// They cover nearly every submission, and build in a fraction of the whole library's time.
const USUAL_PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt index/suffixarray \
    io io/ioutil iter log maps math math/big math/bits math/cmplx math/rand math/rand/v2 os reflect regexp runtime \
    runtime/debug slices sort strconv strings sync sync/atomic text/scanner time unicode unicode/utf8 unsafe";
const FOREIGN_FRAMES: [&str; 4] = ["runtime.", "testing.", "created by testing.", "panic({"];
const PANIC_STATUS: i32 = 2;
const PANICS: [&str; 7] = [
    "stack overflow",
    "index out of range",
    "slice bounds out of range",
    "nil pointer dereference",
    "integer divide by zero",
    "assignment to entry in nil map",
    "all goroutines are asleep",
];

impl Recipe for Go {
    fn detect(&self) -> Result<Toolchain, String> {
        let names = ["env", "GOROOT", "GOTOOLDIR", "GOVERSION", "GOHOSTOS", "GOHOSTARCH"];
        let output = host::ask(&host::find(SPEC.commands)?, &names)?;
        let [root, tools, version, system, machine, ..] = output.lines().collect::<Vec<_>>()[..] else {
            return Err(format!("`go env` said `{output}`"));
        };
        let minor = version.split("go1.").nth(1).and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
        let Some(minor) = minor.and_then(|minor| minor.parse::<u32>().ok()).filter(|minor| *minor >= OLDEST_MINOR)
        else {
            return Err(format!("{version} is older than go1.{OLDEST_MINOR}"));
        };
        let standard = format!("-lang=go1.{}", minor.min(NEWEST_MINOR));
        let root = host::real(Path::new(root));
        let program = |directory: &Path, name: &str| {
            (name.to_owned(), host::text(&host::real(&directory.join(host::executable(name)))))
        };
        let mut toolchain = Toolchain {
            version: version.to_owned(),
            programs: [
                program(&root.join("bin"), "go"),
                program(tools.as_ref(), "compile"),
                program(tools.as_ref(), "link"),
            ]
            .into(),
            // Debian links some of these to /usr/share.
            trees: host::trees(["", "bin/go", "src", "pkg/include"].map(|part| root.join(part))),
            notes: [("root".into(), host::text(&root)), ("standard".into(), standard)].into(),
        };
        let shipped = root.join("pkg").join(format!("{system}_{machine}"));
        if shipped.join("fmt.a").is_file() {
            toolchain.notes.insert(SHIPPED.into(), host::text(&shipped));
        }
        Ok(toolchain)
    }

    fn preparation(&self, toolchain: &Toolchain, request: &Request) -> Option<Preparation> {
        if toolchain.notes.contains_key(SHIPPED) {
            return None;
        }
        let sources = request.source.tree.texts().chain(request.suite.into_iter().flat_map(Suite::sources));
        let usual = [USUAL_PACKAGES, request.suite.map_or("", |_| suite::PACKAGES)].join(" ");
        let is_source = |file: &SourceFile| file.name == request.source.tree.entry.name || file.name.ends_with(".go");
        let is_usual = sources.filter(is_source).all(|file| imports_only(&file.text, &usual));
        let go = &toolchain.programs["go"];
        let build = Command::new([go, "run", &program_file(LIBRARY_BUILDER), go])
            .args(if is_usual { &usual } else { "std" }.split_whitespace())
            .env("GOROOT", &toolchain.notes["root"])
            .env("GOCACHE", format!("{WORK_DIR}/cache"))
            .env("GOFLAGS", "-buildvcs=false")
            .env("GO111MODULE", "off")
            .env("GOTOOLCHAIN", "local")
            .env("GOENV", "off")
            // With no place for its counters, the go command starts no process to upload them.
            .env("HOME", "")
            .env("CGO_ENABLED", "0")
            .env("GOMAXPROCS", "4");
        Some(Preparation {
            name: if is_usual { "Go's usual packages" } else { "Go's whole standard library" }.into(),
            files: vec![NamedBlob::new(LIBRARY_BUILDER, include_str!("library.go"))],
            steps: vec![build],
        })
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, prepared: Option<&Path>) -> Result<Plan, String> {
        let source = request.source;
        let binary = host::executable("solution");
        let mut plan = Plan::with_source(source, &installed_name(source, "go"), &source.tree.entry.text);
        plan.error_after_build = wrong_package(source);
        // Our files are in `main`, and the compiler would blame them for the difference.
        let is_main = plan.error_after_build.is_none();
        let function = request.function.filter(|_| is_main);
        if is_main {
            // The compiler runs the files' `init` functions in this order.
            plan.files.insert(0, NamedBlob::new("grader_stack.go", stack_setter(request.stack())));
        }
        if let Some(interface) = function {
            plan.files.push(NamedBlob::new(format!("{}.go", WRAPPER), call::wrapper(interface, source)));
        }
        let sources = plan.files.iter().filter(|file| call::is_compiled(&file.name));
        let sources: Vec<_> = sources.map(|file| program_file(&file.name)).collect();
        let builder = Builder::new(toolchain, request, prepared, &mut plan);
        plan.run = builder.run(&binary).args(function.map(|_| RETURN_PATH));
        if let Some(io) = function.map(call::io_files) {
            let names = io.iter().map(|file| program_file(&file.name));
            plan.steps.push(builder.compile(WRAPPER, &format!("{}.a", WRAPPER)).args(names));
            plan.files.extend(io);
        }
        plan.steps.push(builder.compile("main", "solution.a").args(&source.flags).args(sources));
        if is_main {
            plan.steps.push(builder.link().args(["-o", &binary, &program_file("solution.a")]));
        }
        Ok(plan)
    }

    fn add_controls(&self, _toolchain: &Toolchain, plan: &mut Plan) {
        seed::add(plan);
    }

    fn has_crashed(&self, outcome: &Outcome) -> bool {
        outcome.ending == Ending::Exited(PANIC_STATUS) && outcome.stderr.contains("\ngoroutine ")
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        match outcome.stderr.lines().rfind(|line| line.starts_with("fatal error: ") || line.contains("panic: ")) {
            Some(line) if line.starts_with("fatal") && line.contains(" memory") => Crash::OutOfMemory,
            Some(line) => Crash::first_in(line, &PANICS),
            None => Crash::Unknown,
        }
    }

    /// A frame is two lines: its function, and after a tab its place.
    fn clean_message(&self, message: &str) -> String {
        let mut kept: Vec<&str> = Vec::new();
        for line in message.split_inclusive('\n') {
            let is_place = line.starts_with('\t') && (line.contains(".go:") || line.contains(".s:"));
            let is_foreign = |function: &&str| FOREIGN_FRAMES.iter().any(|start| function.starts_with(start));
            let is_runtime = kept.last().is_some_and(is_foreign) || line.contains("grader_main.go");
            match line.split_once(" +0x") {
                _ if is_place && (is_runtime || line.contains(WRAPPER)) => drop(kept.pop()),
                Some((place, _addresses)) if is_place => kept.extend([place, "\n"]),
                _ => kept.push(line),
            }
        }
        kept.concat()
    }
}

/// The commands that compile, link and run.
struct Builder<'a> {
    toolchain: &'a Toolchain,
    memory: ByteSize,
    /// The folder of the standard library's archives.
    packages: String,
}

impl<'a> Builder<'a> {
    /// Where the standard library could not be prepared, the plan builds it first.
    fn new(toolchain: &'a Toolchain, request: &Request, prepared: Option<&Path>, plan: &mut Plan) -> Self {
        let packages = match (prepared, Go.preparation(toolchain, request)) {
            (_, None) => toolchain.notes[SHIPPED].clone(),
            (Some(prepared), _) => host::text(&prepared.join("pkg")),
            (None, Some(preparation)) => {
                plan.files.extend(preparation.files);
                plan.steps = preparation.steps;
                program_file("pkg")
            }
        };
        Self { toolchain, memory: request.memory, packages }
    }

    /// They end too soon to need their garbage collected, unless the source is huge.
    fn tool(&self, name: &str) -> Command {
        let command = Command::new([&self.toolchain.programs[name]]).env("GOROOT", &self.toolchain.notes["root"]);
        command.env("GOGC", "800").env("GOMEMLIMIT", "512MiB").env("GOMAXPROCS", "2")
    }

    fn compile(&self, package: &str, archive: &str) -> Command {
        self.tool("compile")
            .args(["-p", package, "-complete", "-pack", "-dwarf=false", "-trimpath", PROGRAM_DIR])
            .args(["-I", &self.packages, "-I", PROGRAM_DIR, "-o", archive])
            .args(self.toolchain.flags("standard"))
    }

    fn link(&self) -> Command {
        self.tool("link").args(["-s", "-w", "-linkmode=internal", "-L", &self.packages, "-L", PROGRAM_DIR])
    }

    fn run(&self, binary: &str) -> Command {
        Command::new([program_file(binary)])
            // Near the limit the collector works harder, so that garbage is not counted.
            .env("GOMEMLIMIT", self.memory.0.to_string())
            .env("GOMAXPROCS", "2")
            .env(ONLINE_JUDGE, "1")
    }
}

fn wrong_package(source: &Source) -> Option<String> {
    let [keyword, name, ..] = code::tokens(&source.tree.entry.text, Language::GO)[..] else { return None };
    (keyword.text == "package" && name.text != "main").then(|| {
        let line = code::line_of(&source.tree.entry.text, &name);
        format!("{}:{line}: the package must be `main`, not `{}`", source.tree.entry.name, name.text)
    })
}

/// Go's own limit is 1 GB, so endless recursion would look like a shortage of memory.
fn stack_setter(stack: ByteSize) -> String {
    format!(
        "package main\n\nimport grader_debug \"runtime/debug\"\n\nfunc init() {{ grader_debug.SetMaxStack({}) }}\n",
        stack.0.min(i32::MAX as u64)
    )
}

fn imports_only(source: &str, packages: &str) -> bool {
    let tokens = code::tokens(source, Language::GO);
    let first_declaration = tokens.iter().find(|token| matches!(token.text, "func" | "type" | "var" | "const"));
    let head = &source[..first_declaration.map_or(source.len(), |token| token.offset)];
    let imports = tokens.iter().find(|token| token.text == "import").and_then(|token| head.get(token.offset..));
    let lines = imports.unwrap_or_default().lines().map(|line| line.split("//").next().unwrap_or_default());
    // A path with a dot is from outside the library, so building more of that would not help.
    lines
        .flat_map(|line| line.split(['"', '`']).skip(1).step_by(2))
        .all(|path| path.contains('.') || packages.split_whitespace().any(|known| known == path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unusual_import_asks_for_the_whole_library() {
        let imports_are_usual = |source| imports_only(source, USUAL_PACKAGES);
        assert!(imports_are_usual("package main\nimport (\n\"fmt\" // \"net\"\n. \"math\"\n)\nvar s = \"net\""));
        assert!(!imports_are_usual("package main\nimport \"fmt\"\nimport \"encoding/json\"\nfunc main() {}"));
    }
}
