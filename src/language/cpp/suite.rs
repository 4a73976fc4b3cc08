//! Catch2, versions 2 and 3, from the suite's own copy or from the system. Its `main` is compiled once.

use super::RECIPE;
use super::packages::{CATCH2, CATCH3, CATCH3_ARCHIVE, CATCH3_SHARED};
use crate::blob::NamedBlob;
use crate::language::native::outline::fit_to_driver;
use crate::language::native::suite::{Objects, companions, is_framework_source};
use crate::language::suite::{Framework, Suite, SuiteBuild, without_lines};
use crate::language::{Plan, Preparation, Request, Toolchain, host, program_file};
use crate::sandbox::{Command, PROGRAM_DIR};
use crate::source::{SourceFile, file_name};

const ADAPTER: &str = "grader_catch.cpp";
const OBJECT: &str = "grader_catch.o";
const HEADER: &str = "grader_catch.h";
const OWN_HEADERS: [&str; 2] = ["catch.hpp", "catch_amalgamated.hpp"];
const TEST_MACROS: [&str; 2] = ["TEST_CASE", "SCENARIO"];

pub static CATCH: Framework = Framework {
    holds_tests,
    companions,
    packages: |suite| {
        let header = if suite.mentions("catch2/catch_") { CATCH3 } else { CATCH2 };
        Ok(Vec::from_iter(own_header(suite).is_none().then(|| header.to_owned())))
    },
    switch_on: |source| {
        source.replace("defined(EXERCISM_RUN_ALL_TESTS)", "1").replace("#ifdef EXERCISM_RUN_ALL_TESTS", "#if 1")
    },
    preparation,
    ..Framework::new("catch2", holds_tests, plan)
};

fn holds_tests(file: &SourceFile) -> bool {
    !is_framework_source(&file.name) && TEST_MACROS.iter().any(|name| file.text.contains(name))
}

fn own_header(suite: &Suite) -> Option<&NamedBlob> {
    suite.files.iter().find(|file| OWN_HEADERS.contains(&file_name(&file.name)))
}

fn is_main_switch(line: &str) -> bool {
    line.starts_with("#define") && ["CATCH_CONFIG_MAIN", "CATCH_CONFIG_RUNNER"].iter().any(|name| line.contains(name))
}

/// Includes Catch2 with the settings that the suite makes before any condition.
fn header(suite: &Suite) -> NamedBlob {
    let mut text = String::new();
    for file in suite.test_files() {
        let lines = file.text.lines().take_while(|line| !line.starts_with("#if"));
        text.extend(
            lines
                .filter(|line| line.starts_with("#define CATCH_CONFIG_") && !is_main_switch(line))
                .map(|line| format!("{line}\n")),
        );
    }
    text += &match own_header(suite) {
        Some(file) => format!("#include \"{}\"\n", file.name),
        None if suite.mentions("catch2/catch_") => format!("#include <{CATCH3}>\n"),
        None => format!("#include <{CATCH2}>\n"),
    };
    NamedBlob::new(HEADER, text)
}

/// A suite may also write `#include "catch.hpp"` for the system's.
fn with_headers(compiler: Command, request: &Request) -> Command {
    let folders = request.packages.entries.get("catch2").map(|folder| ["-idirafter".to_owned(), host::text(folder)]);
    compiler.args(folders.into_iter().flatten())
}

fn preparation(toolchain: &Toolchain, request: &Request, suite: &Suite) -> Option<Preparation> {
    suite.files.first()?;
    let is_catchs = |file: &&NamedBlob| OWN_HEADERS.contains(&file_name(&file.name)) || is_framework_source(&file.name);
    let mut files = Vec::from_iter(suite.files.iter().filter(is_catchs).cloned());
    let source =
        files.iter().find(|file| is_framework_source(&file.name)).map(|file| format!("#include \"{}\"\n", file.name));
    files.extend([
        header(suite),
        NamedBlob::new(ADAPTER, include_str!("catch_adapter.cpp").to_owned() + &source.unwrap_or_default()),
    ]);
    let compiler = RECIPE.compiler(toolchain, request).args(["-O0", "-w", "-iquote", PROGRAM_DIR]);
    let mut steps = vec![compiler.clone().args(["-c", &program_file(ADAPTER), "-o", OBJECT])];
    if !toolchain.version.contains("clang") {
        steps.push(compiler.args(["-xc++-header", &program_file(HEADER), "-o", &format!("{HEADER}.gch")]));
    }
    Some(Preparation { name: "Catch2".into(), files, steps })
}

fn plan(build: &SuiteBuild) -> Plan {
    let SuiteBuild { request, suite, framework_dir, .. } = *build;
    let Objects { mut plan, compiler, mut link } = Objects::of(build, &RECIPE);
    if suite.files.is_empty() {
        return plan;
    }
    let is_suites = |name: &str| !is_framework_source(name) && suite.sources().any(|file| file.name == name);
    plan.edit(is_suites, |file| without_lines(&fit_to_driver(file, "", ""), is_main_switch));
    // GCC looks for the precompiled header first, and for this one where it cannot use that.
    plan.files.push(header(suite));
    let binary = host::executable("suite");
    let mut compiler = with_headers(compiler, request);
    let first_folder = compiler.args.iter().position(|arg| arg == "-iquote").unwrap_or(1);
    compiler.args.splice(first_folder..first_folder, ["-iquote".to_owned(), framework_dir.to_owned()]);
    let step = compiler
        .args(["-include", HEADER])
        .args(suite.test_files().iter().map(|file| program_file(&file.name)))
        .args([&format!("{framework_dir}/{OBJECT}"), "-o", &binary])
        .args(request.packages.entries.get(CATCH3_ARCHIVE).map(|library| host::text(library)));
    if let Some(folder) =
        request.packages.entries.get(CATCH3_SHARED).and_then(|library| library.parent()).map(host::text)
    {
        // Both must use one C++ library, and one beside Catch2 may be newer than the compiler's.
        link.retain(|flag| !flag.starts_with("-static-lib"));
        link.extend([format!("-L{folder}"), "-Xlinker".into(), format!("-rpath={folder}"), "-lCatch2".into()]);
    }
    plan.steps.push(step.args(link));
    plan.run.args = vec![program_file(&binary)];
    plan
}
