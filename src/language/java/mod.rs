//! Java, with JDK 11 or later.

mod call;
mod classes;
mod hints;
mod outline;
mod packages;
mod rewrites;
mod seed;
mod suite;
mod syntax;
mod trace;
mod types;

use std::path::{Path, PathBuf};
use std::time::Duration;

use classes::Classes;

use super::call::WRAPPER;
use super::code::Quoting;
use super::{
    Allowance, Crash, Language, ONLINE_JUDGE, Plain, Plan, Preparation, Recipe, Request, Source, Spec, Toolchain, host,
    program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{ByteSize, Command, Outcome, PROGRAM_DIR, RETURN_PATH, WORK_DIR};

struct Java;

pub static SPEC: Spec = Spec {
    id: "java",
    name: "Java",
    extensions: &["java"],
    commands: &["javac", "java"],
    install: "install a JDK, version 11 or later: `apt install default-jdk-headless`, or https://adoptium.net",
    hello: Some("class Main { public static void main(String[] args) { System.out.println(\"ok\"); } }\n"),
    allowance: Allowance { time: Duration::from_millis(500), memory: ByteSize::mib(128) },
    is_script: false,
    takes_flags: true,
    line_comment: "//",
    quoting: Quoting::TextBlocks,
    program_starter: include_str!("starters/program.java"),
    game_starter: Some(include_str!("starters/game.java")),
    recipe: &Java,
    calls: Some(&call::CALLS),
    grammar: Some(&syntax::GRAMMAR),
    modules: Some(&outline::MODULES),
    frameworks: &[&suite::JUNIT5, &suite::JUNIT4],
    packages: Some(packages::find),
    hints: &hints::RULES,
    tracer: Some(trace::traced),
};

const OLDEST: u32 = 11;
/// Where new objects start. It is added to the heap, so that one array can fill the problem's limit.
const YOUNG_HEAP: ByteSize = ByteSize::mib(32);
/// What the libraries' own objects need.
const HEAP_MARGIN: ByteSize = ByteSize::mib(8);
const MAX_STACK: ByteSize = ByteSize::mib(1024);
/// Of one frame in a stack trace.
const REPEATS_SHOWN: usize = 3;
const NO_MAIN: &str = "no class has the method `public static void main(String[] args)`";
const WARM_UP: &str = "WarmUp";
const WARM_RUNTIME: [(&str, &str); 3] = [
    ("Host.java", include_str!("warm/Host.java")),
    ("Program.java", include_str!("warm/Program.java")),
    ("ClassFile.java", include_str!("warm/ClassFile.java")),
];
const JVM_FLAGS: [&str; 12] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // The same threads on every host, and within the limit on tasks.
    "-XX:ActiveProcessorCount=2",
    // The JVM's own warnings would go to standard output, and so into the answer.
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Djava.awt.headless=true",
];
const EXCEPTIONS: [&str; 15] = [
    "StackOverflowError",
    "ArrayIndexOutOfBoundsException",
    "StringIndexOutOfBoundsException",
    "IndexOutOfBoundsException",
    "NullPointerException",
    "ArithmeticException",
    "NumberFormatException",
    "InputMismatchException",
    "NoSuchElementException",
    "NegativeArraySizeException",
    "ClassCastException",
    "ConcurrentModificationException",
    "UnsupportedOperationException",
    "IllegalArgumentException",
    "IllegalStateException",
];

impl Recipe for Java {
    fn detect(&self) -> Result<Toolchain, String> {
        // Asked through `javac`, since the `java` on the PATH may belong to a runtime with no compiler.
        let settings = host::ask(&host::find(&["javac"])?, &["-J-XshowSettings:properties", "-version"])?;
        let setting = |name: &str| {
            let value = settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
            value.ok_or_else(|| format!("javac does not tell its {name}"))
        };
        let version = setting("java.version")?;
        if setting("java.specification.version")?.parse::<u32>().map_or(true, |major| major < OLDEST) {
            return Err(format!("Java {version} is older than {OLDEST}"));
        }
        let home = host::real(Path::new(setting("java.home")?));
        let java = home.join("bin").join(host::executable("java"));
        // Some distributions keep the configuration and the time zones elsewhere, behind links.
        let linked = ["conf", "lib"].iter().flat_map(|part| linked_files(&home.join(part)));
        let linked = linked.filter(|file| !file.ends_with("src.zip"));
        // Conda keeps the JDK in `lib/jvm`, and the libraries that it loads in `lib`.
        let libraries = home.ends_with("lib/jvm").then(|| home.join(".."));
        Ok(Toolchain {
            version: format!("{} {version}", setting("java.vm.name")?),
            programs: [("java".into(), host::text(&java)), ("modules".into(), host::text(&home.join("lib/modules")))]
                .into(),
            trees: host::trees(linked.chain(libraries).chain([home.clone()])),
            ..Toolchain::default()
        })
    }

    /// Archives of the classes that the compiler and a usual program load, parsed and verified, and the
    /// warm runtime's classes.
    fn preparation(&self, toolchain: &Toolchain, _request: &Request) -> Option<Preparation> {
        let source = format!("{WARM_UP}.java");
        let listing = |name: &str| jvm(toolchain).args([format!("-XX:DumpLoadedClassList={name}.list")]);
        let archiving = |name: &str| {
            let list = format!("-XX:SharedClassListFile={}", program_file(&format!("{name}.list")));
            jvm(toolchain).args(["-Xshare:dump", "-Xmx256m", &list, &format!("-XX:SharedArchiveFile={name}.jsa")])
        };
        let mut files = vec![NamedBlob::new(&source, include_str!("WarmUp.java"))];
        files.extend(WARM_RUNTIME.map(|(name, text)| NamedBlob::new(name, text)));
        Some(Preparation {
            name: "Java's class archives".into(),
            steps: vec![
                compiler(listing("compiler")).args(files.iter().map(|file| program_file(&file.name))),
                listing("runtime").args(["-cp", PROGRAM_DIR, WARM_UP]),
                archiving("compiler"),
                archiving("runtime"),
            ],
            files,
        })
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, prepared: Option<&Path>) -> Result<Plan, String> {
        let source = request.source;
        let classes = Classes::of(&source.tree.entry.text);
        let mut name = format!("{}.java", classes.file_class);
        if classes.has_any_file_name()
            && !source.tree.entry.name.ends_with(&name)
            && source.tree.files.iter().any(|file| file.name == name)
        {
            name.insert_str(0, "Main");
        }
        // It must not replace the author's file of that name.
        if source.tree.files.iter().any(|file| file.name == name) {
            name.insert_str(0, "submitted/");
        }
        let (mut plan, start) = match request.function {
            None => {
                let mut plan = Plan::with_source(source, &name, &source.tree.entry.text);
                let main = main_class(source, &classes);
                plan.error_after_build =
                    main.is_none().then(|| format!("{}: error: {NO_MAIN}", source.tree.entry.name));
                (plan, Vec::from_iter(main))
            }
            Some(interface) => {
                let (text, wrapper) = call::wrap(interface, source, &classes);
                let mut plan = Plan::with_source(source, &name, &text);
                plan.files.extend(wrapper);
                (plan, vec![classes.qualified(call::MAIN_CLASS), RETURN_PATH.into()])
            }
        };
        plan.steps = vec![compile_step(toolchain, request, prepared, &plan)];
        let jvm = with_archive(toolchain, prepared, "runtime.jsa");
        plan.warm = prepared.filter(|_| all_jars(request, &plan).is_empty()).map(|prepared| {
            // The second compiler costs more than short runs gain, and drops the messages of frequent exceptions.
            let jvm = jvm.clone().args(["-XX:TieredStopAtLevel=1"]);
            let host =
                run_command(jvm, request, &plan, &[&host::text(prepared)]).args(["grader_warm.Host", PROGRAM_DIR]);
            // The wrapper's path is never opened.
            host.args(start.iter().map(|word| word.replace(RETURN_PATH, "returned")))
        });
        plan.run = run_command(jvm, request, &plan, &[PROGRAM_DIR]).args(start);
        Ok(plan)
    }

    fn plain(
        &self,
        toolchain: &Toolchain,
        request: &Request,
        plain: &Plain,
        prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        let entry = &request.source.tree.entry;
        let compile =
            compiler(with_archive(toolchain, prepared, "compiler.jsa")).args(&plain.compile_flags).args([&entry.name]);
        let main = plain.main_class.clone().or_else(|| Classes::of(&entry.text).main_class());
        let run = with_archive(toolchain, prepared, "runtime.jsa")
            .args([format!("-Xmx{}m", (request.memory + HEAP_MARGIN).as_mib()), "-Xss8m".to_owned()])
            .args(&plain.interpreter_flags)
            .args([main.as_deref().unwrap_or(crate::source::stem(&entry.name))]);
        Some((vec![compile], run))
    }

    #[cfg(feature = "service")]
    fn required_name(&self, text: &str) -> Option<String> {
        Some(format!("{}.java", Classes::of(text).file_class))
    }

    fn add_controls(&self, _toolchain: &Toolchain, plan: &mut Plan) {
        seed::add(plan);
    }

    fn has_crashed(&self, outcome: &Outcome) -> bool {
        outcome.stderr.contains("Exception in thread \"main\"")
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let is_crash_line = |line: &&str| line.contains("Exception in thread ") || line.contains("Terminating due to ");
        let cause = outcome.stderr.lines().rfind(|line| is_crash_line(line) || line.starts_with("Caused by: "));
        match cause {
            Some(line) if line.contains("OutOfMemoryError") && !line.contains("native thread") => Crash::OutOfMemory,
            Some(line) => Crash::first_in(line, &EXCEPTIONS),
            None => Crash::Unknown,
        }
    }

    fn clean_message(&self, message: &str) -> String {
        let is_our_frame = |line: &str| {
            line.starts_with("\tat ")
                && [WRAPPER, "grader_warm.", "jdk.internal.reflect.", "Method.invoke("]
                    .iter()
                    .any(|name| line.contains(name))
        };
        let message = seed::restore(message);
        let lines: Vec<_> = message.split_inclusive('\n').filter(|line| !is_our_frame(line)).collect();
        let runs = lines.chunk_by(|first, second| first == second && first.starts_with("\tat "));
        runs.map(|run| match run.len().checked_sub(REPEATS_SHOWN) {
            None | Some(0) => run.concat(),
            Some(_) => run[..REPEATS_SHOWN].concat() + "\t...\n",
        })
        .collect()
    }
}

fn jvm(toolchain: &Toolchain) -> Command {
    Command::new([&toolchain.programs["java"]]).args(JVM_FLAGS).args([format!("-Djava.io.tmpdir={WORK_DIR}")])
}

fn compiler(jvm: Command) -> Command {
    jvm.args(["-XX:TieredStopAtLevel=1", "-Xmn64m", "-Xmx1280m", "-Xss64m", "com.sun.tools.javac.Main"])
        // Joining strings the modern way generates classes at each start of the program.
        .args(["-XDstringConcat=inline", "-proc:none", "-g", "-encoding", "UTF-8", "-d", "."])
}

fn with_archive(toolchain: &Toolchain, prepared: Option<&Path>, archive: &str) -> Command {
    let archive = prepared.map(|prepared| host::text(&prepared.join(archive)));
    jvm(toolchain).args(archive.map(|archive| format!("-XX:SharedArchiveFile={archive}")))
}

/// Those of the packages. They come first on the class path, so that no class of the learner's replaces theirs.
fn jars(request: &Request) -> Vec<String> {
    request.packages.entries.values().map(|jar| host::text(jar)).collect()
}

/// Also those that the problem has among its files.
fn all_jars(request: &Request, plan: &Plan) -> Vec<String> {
    let own = plan.files.iter().filter(|file| file.name.ends_with(".jar")).map(|file| program_file(&file.name));
    jars(request).into_iter().chain(own).collect()
}

fn class_path(mut jars: Vec<String>, folders: &[&str]) -> String {
    jars.extend(folders.iter().map(|folder| (*folder).to_owned()));
    jars.join(if cfg!(windows) { ";" } else { ":" })
}

fn compile_step(toolchain: &Toolchain, request: &Request, prepared: Option<&Path>, plan: &Plan) -> Command {
    let jars = class_path(all_jars(request, plan), &[]);
    let sources = plan.files.iter().filter(|file| file.name.ends_with(".java")).map(|file| program_file(&file.name));
    compiler(with_archive(toolchain, prepared, "compiler.jsa"))
        .args(["-cp", &jars].into_iter().filter(|_| !jars.is_empty()))
        .args(&request.source.flags)
        .args(sources)
}

/// All but the class to start.
fn run_command(jvm: Command, request: &Request, plan: &Plan, folders: &[&str]) -> Command {
    jvm.args([
        format!("-Xmn{}m", YOUNG_HEAP.as_mib()),
        format!("-Xms{}m", (YOUNG_HEAP + HEAP_MARGIN).as_mib()),
        format!("-Xmx{}m", (request.memory + YOUNG_HEAP + HEAP_MARGIN).as_mib()),
        format!("-Xss{}k", request.stack().min(MAX_STACK).as_kib()),
    ])
    // Searching a deep stack for methods that may use these pages takes more memory than the stack.
    .args(["-XX:StackReservedPages=0"])
    // An error that ends only one thread would otherwise pass for a wrong answer.
    .args(["-XX:+ExitOnOutOfMemoryError", "-XX:MaxJavaStackTraceDepth=64"])
    .args(["-cp", &class_path(all_jars(request, plan), folders)])
    .args([format!("-D{ONLINE_JUDGE}=true")])
    .env(ONLINE_JUDGE, "1")
}

/// The class to start: one in the source, or else one in a companion.
fn main_class(source: &Source, classes: &Classes) -> Option<String> {
    let companions = source.tree.files.iter().filter(|file| Language::of_file(&file.name) == Some(Language::JAVA));
    let mut companions = companions.filter_map(|file| file.content.text().ok());
    classes.main_class().or_else(|| companions.find_map(|text| Classes::of(&text).main_class()))
}

/// The links under a directory that lead to files.
fn linked_files(directory: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(directory).into_iter().flatten().flatten();
    entries
        .flat_map(|entry| match entry.file_type() {
            Ok(kind) if kind.is_dir() => linked_files(&entry.path()),
            Ok(kind) if kind.is_symlink() && entry.path().is_file() => vec![entry.path()],
            _ => Vec::new(),
        })
        .collect()
}
