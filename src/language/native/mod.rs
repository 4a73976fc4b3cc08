//! The recipe for C and C++, with GCC or Clang. `probe` finds the flags that the compiler takes.

mod controls;
pub mod hints;
pub mod outline;
mod probe;
pub mod suite;
pub mod trace;

use std::collections::BTreeSet;
use std::path::Path;

use probe::Probe;

use super::{
    Crash, Flavor, Language, ONLINE_JUDGE, Plain, Plan, Preparation, Recipe, Request, Source, Toolchain, c, call, code,
    host, installed_name, program_file,
};
use crate::blob::NamedBlob;
use crate::sandbox::{ByteSize, Command, Outcome, PROGRAM_DIR, RETURN_PATH};
use crate::source::{file_name, folder};
use crate::value::Interface;

pub struct Native {
    pub is_cpp: bool,
    /// Writes a function's wrapper, which includes the source of this name.
    pub wrapper: fn(&Interface, &Source, source_name: &str) -> String,
}

/// Newest first. A compiler's own default changes with its version.
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu11"];
const CPP_STANDARDS: [&str; 2] = ["-std=gnu++20", "-std=gnu++17"];
/// GCC 12 lets these pass, and GCC 14 or Clang makes errors of them.
const C_WARNINGS: &str = "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types \
    incompatible-function-pointer-types return-mismatch return-type declaration-missing-parameter-type";
const CPP_WARNINGS: &str = "template-body c++11-narrowing register reserved-user-defined-literal";
/// With these, the warnings above are errors on GCC 12 too.
const STRICT_FLAGS: [&str; 2] = ["-Werror", "-pedantic-errors"];
/// Up to GCC 12 each of these also declared `uint64_t` and its kin.
const HEADERS_WITH_CSTDINT: [&str; 9] =
    ["bitset", "fstream", "iomanip", "iostream", "istream", "memory", "ostream", "sstream", "string"];
const CSTDINT: &str = "grader_cstdint.h";
/// The whole library included it until GCC 16.
const CASSERT: &str = "#include <cassert>\n";
/// A problem may ask for it. It is left out for a compiler that does not know it.
const CPP23_FLAG: &str = "-std=gnu++2b";
const WHOLE_LIBRARY: &str = "bits/stdc++.h";
const IO_OBJECT: &str = "grader_io.o";
const PRECOMPILED: &str = "grader_library.h";
/// The most that macOS gives a main thread.
const MAX_LINKED_STACK: ByteSize = ByteSize::mib(512);
const SANITIZERS: [&str; 5] =
    ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer", "-O1"];
/// They follow the problem's flags, whose `-Werror` would turn a new warning into a failed build.
const WARNINGS: [&str; 4] = ["-Wall", "-Wempty-body", "-Wno-error", "-fdiagnostics-parseable-fixits"];
/// With `handle_abort`, a failed check inside the standard library names the learner's line too.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:color=never:print_legend=0:quarantine_size_mb=16:handle_abort=1";
const CPP_EXCEPTIONS: [&str; 10] = [
    "std::out_of_range",
    "std::length_error",
    "std::invalid_argument",
    "std::domain_error",
    "std::logic_error",
    "std::overflow_error",
    "std::runtime_error",
    "std::system_error",
    "std::bad_optional_access",
    "std::bad_array_new_length",
];

impl Native {
    fn language(&self) -> Language {
        if self.is_cpp { Language::CPP } else { Language::C }
    }

    /// The compiler with the flags that a source and its precompiled header must share.
    pub(super) fn compiler(&self, toolchain: &Toolchain, request: &Request) -> Command {
        let compiler = &toolchain.programs["compiler"];
        let mut command = Command::new([compiler]).args(toolchain.flags("compile")).args(["-O2", "-pipe"]);
        command = command.args([format!("-D{ONLINE_JUDGE}")]);
        if !request.source.flags.iter().any(|flag| STRICT_FLAGS.contains(&flag.as_str())) {
            command = command.args(toolchain.flags("lenient"));
        }
        if request.flavor == Flavor::Diagnostic {
            command = command.args(SANITIZERS).args(["-D_GLIBCXX_ASSERTIONS"]);
        }
        let packages = request.packages.entries.values().filter(|path| path.is_dir()).filter_map(|path| path.parent());
        for folder in BTreeSet::from_iter(packages).into_iter().filter(|folder| *folder != Path::new("/usr/include")) {
            command = command.args(["-isystem", &host::text(folder)]);
        }
        let is_known = |flag: &&String| *flag != CPP23_FLAG || !toolchain.flags("cpp23").is_empty();
        command
            .args(request.source.flags.iter().filter(|flag| !is_for_linker(flag)).filter(is_known))
            .args(WARNINGS.into_iter().filter(|_| request.flavor == Flavor::Diagnostic))
            .env("PATH", host::search_path(compiler))
    }

    /// Adds a function's wrapper to the plan, and returns what to compile in place of the source.
    fn wrap(
        &self,
        plan: &mut Plan,
        toolchain: &Toolchain,
        request: &Request,
        interface: &Interface,
        compile: &Command,
    ) -> Vec<String> {
        // The wrapper follows the source, and would take the blame for a declaration that it leaves open.
        if !ends_with_a_function(&code::tokens(&request.source.tree.entry.text, self.language())) {
            plan.steps.push(compile.clone().args(["-fsyntax-only", "-w", &program_file(&plan.source_name)]));
        }
        let compiler = &toolchain.programs["compiler"];
        let io =
            Command::new([compiler, "-xc", "-pipe", "-w", "-c", &program_file(c::call::IO_SOURCE), "-o", IO_OBJECT]);
        plan.steps.push(io.env("PATH", host::search_path(compiler)));
        let name = format!("{}.{}", call::WRAPPER, self.language().spec().extensions[0]);
        plan.files.push(NamedBlob::new(&name, (self.wrapper)(interface, request.source, &plan.source_name)));
        plan.files.extend(c::call::io_files());
        plan.run.args.push(RETURN_PATH.into());
        // The compiler would otherwise put its own `sqrt` in place of the call to a learner's.
        let own = interface.functions.iter().filter(|_| !self.is_cpp).map(|it| format!("-fno-builtin-{}", it.name));
        own.chain([program_file(&name), program_file(IO_OBJECT)]).collect()
    }

    fn link_flags(toolchain: &Toolchain, request: &Request) -> Vec<String> {
        let mut flags: Vec<_> = request.source.flags.iter().filter(|flag| is_for_linker(flag)).cloned().collect();
        flags.push("-lm".into());
        flags.extend(toolchain.flags("threads"));
        if request.flavor == Flavor::Graded {
            flags.extend(toolchain.flags("link"));
        }
        flags.extend(stack_flag(request.memory));
        flags.extend(cfg!(windows).then(|| "-static".into()));
        if request.function.is_some() {
            flags.push(if cfg!(target_os = "macos") { "-Wl,-e,___wrap_main" } else { "-Wl,--wrap=main" }.into());
        }
        flags
    }
}

impl Recipe for Native {
    fn detect(&self) -> Result<Toolchain, String> {
        let compiler = host::real(&host::find(self.language().spec().commands)?);
        let version = host::first_line(&host::ask(&compiler, &["--version"])?);
        let mut probe = Probe::new(&compiler, format!("probe.{}", self.language().spec().extensions[0]))?;
        // `clang++` is a link to `clang`, which goes by the name that it is called by.
        let is_plain_driver = !compiler.file_name().is_some_and(|name| name.to_string_lossy().contains("++"));
        let mut compile = Vec::new();
        if self.is_cpp {
            compile.extend(is_plain_driver.then(|| probe.first_that_works(["--driver-mode=g++"])).flatten());
        }
        match probe.first_that_works(if self.is_cpp { CPP_STANDARDS } else { C_STANDARDS }) {
            Some(standard) => compile.push(standard),
            None => probe.try_with("")?,
        }
        let lenient = probe.known_warnings(if self.is_cpp { CPP_WARNINGS } else { C_WARNINGS });
        let (link, threads) =
            if cfg!(target_os = "linux") { probe.quick_linking(self.is_cpp) } else { Default::default() };
        let cpp23 = self.is_cpp.then(|| probe.first_that_works([CPP23_FLAG])).flatten().unwrap_or_default();
        let machine = host::ask(&compiler, &["-dumpmachine"]).unwrap_or_else(|_| "lib".into());
        Ok(Toolchain {
            programs: [("compiler".into(), host::text(&compiler))].into(),
            trees: match compiler.starts_with("/usr/bin") {
                true => Vec::new(),
                false => host::trees(host::beside(&compiler, &["bin", "lib", "lib64", "libexec", "include", &machine])),
            },
            notes: [
                ("compile".into(), compile.join(" ")),
                ("lenient".into(), lenient),
                ("link".into(), link),
                ("threads".into(), threads),
                ("cpp23".into(), cpp23),
            ]
            .into(),
            version,
        })
    }

    fn preparation(&self, toolchain: &Toolchain, request: &Request) -> Option<Preparation> {
        let is_gcc = !toolchain.version.contains("clang");
        let applies = self.is_cpp && is_gcc && request.suite.is_none() && request.flavor == Flavor::Graded;
        (applies && opens_with_whole_library(&request.source.tree.entry.text) && !shadows_a_header(request)).then(
            || Preparation {
                name: "the C++ standard library's headers".into(),
                files: vec![library_header()],
                steps: vec![self.compiler(toolchain, request).args([
                    "-xc++-header",
                    &program_file(PRECOMPILED),
                    "-o",
                    &format!("{PRECOMPILED}.gch"),
                ])],
            },
        )
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, prepared: Option<&Path>) -> Result<Plan, String> {
        let name = installed_name(request.source, self.language().spec().extensions[0]);
        let mut plan = Plan::with_source(request.source, &name, &request.source.tree.entry.text);
        let mut compile = self.compiler(toolchain, request);
        if let Some(prepared) = prepared {
            // GCC falls back to the plain header, later on the search path, if it cannot use the other.
            plan.files.push(library_header());
            compile = compile.args(["-I", &host::text(prepared), "-include", PRECOMPILED]);
        } else if self.is_cpp && request.source.tree.written_texts().iter().any(|file| relies_on_cstdint(&file.text)) {
            plan.files.push(NamedBlob::new(CSTDINT, "#if __cplusplus >= 201103L\n#include <cstdint>\n#endif\n"));
            compile = compile.args(["-include", &program_file(CSTDINT)]);
        }
        if prepared.is_none()
            && [WHOLE_LIBRARY, "assert"].iter().all(|word| request.source.tree.entry.text.contains(word))
        {
            // At the source's own `#include`, so that an `NDEBUG` before it keeps its effect.
            let header = format!("#include_next <{WHOLE_LIBRARY}>\n{CASSERT}");
            plan.files.push(NamedBlob::new(format!(".include/{WHOLE_LIBRARY}"), header));
            compile = compile.args(["-isystem", &program_file(".include")]);
        }
        if self.is_cpp && toolchain.version.contains("Apple") {
            plan.files.push(NamedBlob::new(WHOLE_LIBRARY, whole_library_substitute()));
        }
        let binary = host::executable("solution");
        let included = included_names(request);
        let is_included = |name: &str| included.contains(file_name(name));
        let further =
            request.source.tree.files.iter().filter(|file| Language::of_file(&file.name) == Some(self.language()));
        let further = further.filter(|file| file.name != plan.source_name && !is_included(&file.name));
        let further: Vec<_> = further.map(|file| program_file(&file.name)).collect();
        // A learner's own "string.h" must not replace the <string.h> that the library includes.
        let has_own_header = request.source.tree.files.iter().any(|file| is_included(&file.name));
        compile = compile.args([if has_own_header { "-idirafter" } else { "-I" }, PROGRAM_DIR]);
        // As a Makefile's `-Iinclude` would.
        let headers = request.source.tree.written_parts().filter(|name| is_included(name) && name.contains('/'));
        for folder in BTreeSet::from_iter(headers.map(folder)) {
            compile = compile.args(["-iquote", &program_file(folder)]);
        }
        plan.run = Command::new([program_file(&binary)]).env(ONLINE_JUDGE, "1");
        let inputs = match request.function {
            None => vec![program_file(&plan.source_name)],
            Some(interface) => self.wrap(&mut plan, toolchain, request, interface, &compile),
        };
        plan.steps
            .push(compile.args(inputs).args(further).args(["-o", &binary]).args(Self::link_flags(toolchain, request)));
        if request.flavor == Flavor::Diagnostic {
            plan.run = plan.run.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1");
        }
        Ok(plan)
    }

    fn plain(
        &self,
        toolchain: &Toolchain,
        request: &Request,
        plain: &Plain,
        _prepared: Option<&Path>,
    ) -> Option<(Vec<Command>, Command)> {
        let mut compile = Command::new([&toolchain.programs["compiler"]]).args(toolchain.flags("compile"));
        compile.args.retain(|flag| !flag.starts_with("-std="));
        let is_strict = plain.compile_flags.iter().any(|flag| STRICT_FLAGS.contains(&flag.as_str()));
        let (libraries, flags): (Vec<_>, Vec<_>) = plain.compile_flags.iter().partition(|flag| is_for_linker(flag));
        let compile = compile
            .args(toolchain.flags("lenient").into_iter().filter(|_| !is_strict))
            .args(flags)
            // The name may have any extension.
            .args(["-x", if self.is_cpp { "c++" } else { "c" }, &request.source.tree.entry.name, "-x", "none"])
            .args(["-o", "a.out"])
            .args(libraries)
            .args(&plain.link_flags);
        Some((vec![compile], Command::new(["./a.out"])))
    }

    fn add_controls(&self, toolchain: &Toolchain, plan: &mut Plan) {
        controls::add(toolchain, plan);
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let is_crash_line =
            |line: &&str| line.contains("terminate called after") || line.contains("uncaught exception");
        match outcome.stderr.lines().rfind(is_crash_line) {
            Some(line) if line.contains("std::bad_alloc") => Crash::OutOfMemory,
            Some(line) => Crash::first_in(line, &CPP_EXCEPTIONS),
            None => Crash::Unknown,
        }
    }
}

/// Linux takes the stack's size from the sandbox; the others take it from the program.
pub fn stack_flag(memory: ByteSize) -> Option<String> {
    let bytes = memory.min(MAX_LINKED_STACK).as_mib().max(1) << 20;
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        _ => None,
    }
}

fn is_for_linker(flag: &str) -> bool {
    ["-l", "-L", "-Wl,"].iter().any(|prefix| flag.starts_with(prefix))
}

/// The names, without their folders, in the `#include "..."` lines of the source and of the learner's other files.
fn included_names(request: &Request) -> BTreeSet<String> {
    let tree = &request.source.tree;
    let texts = tree.written_texts().into_iter().chain([tree.entry.clone()]);
    let names = |text: &str| Vec::from_iter(outline::included(text, '"', '"').map(|it| file_name(it).to_owned()));
    texts.flat_map(|file| names(&file.text)).collect()
}

/// Whether the last declaration is surely whole. A `struct` still needs its semicolon.
fn ends_with_a_function(tokens: &[code::Token]) -> bool {
    let last_body = tokens.windows(2).rfind(|pair| pair[1].depth == 0 && pair[1].text == "{");
    let has_semicolon = tokens.last().is_none_or(|last| last.text == ";");
    code::ends_cleanly(tokens) && (has_semicolon || last_body.is_some_and(|pair| pair[0].text == ")"))
}

fn relies_on_cstdint(source: &str) -> bool {
    let code = code::without_comments(source, Language::CPP);
    ["_t", "INT"].iter().any(|part| code.contains(part))
        && HEADERS_WITH_CSTDINT.iter().any(|header| code.contains(&format!("<{header}>")))
}

fn library_header() -> NamedBlob {
    NamedBlob::new(PRECOMPILED, format!("#include <{WHOLE_LIBRARY}>\n{CASSERT}"))
}

/// Apple's library lacks the header that many learners start with.
fn whole_library_substitute() -> String {
    const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio \
        cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric \
        optional queue random set sstream stack string tuple unordered_map unordered_set utility vector";
    HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

/// Whether only comments and standard headers come before the whole library, so that reading it
/// first changes nothing. A macro or a pragma before it could.
fn opens_with_whole_library(source: &str) -> bool {
    let code = code::without_comments(source, Language::CPP);
    let headers = code.lines().filter(|line| !line.trim().is_empty()).map_while(|line| {
        let rest = line.trim().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
        let header = rest.strip_prefix('<')?.split_once('>')?;
        (header.0 == WHOLE_LIBRARY || header.1.is_empty() && !header.0.contains(['.', '/'])).then_some(header.0)
    });
    headers.into_iter().any(|header| header == WHOLE_LIBRARY)
}

fn shadows_a_header(request: &Request) -> bool {
    request.source.tree.files.iter().any(|file| file.name == WHOLE_LIBRARY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_precompiled_header_is_used_only_where_it_changes_nothing() {
        for source in ["#include <bits/stdc++.h>\n", "// mine\n/* a\n b */\n#include <map>\n # include<bits/stdc++.h>"]
        {
            assert!(opens_with_whole_library(source), "{source}");
        }
        for before in ["#define NDEBUG", "#pragma GCC optimize(3)", "#if 0", "int count;", "#include \"mine.h\""] {
            assert!(!opens_with_whole_library(&format!("{before}\n#include <bits/stdc++.h>\n")), "{before}");
        }
        assert!(!opens_with_whole_library("// #include <bits/stdc++.h>\n#include <iostream>\n"));
    }
}
