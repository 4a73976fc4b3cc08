//! What the frameworks of C and C++ share.

use super::outline::{fit_to_driver, included};
use super::{Native, included_names};
use crate::language::parts::is_header;
use crate::language::suite::SuiteBuild;
use crate::language::{Language, ONLINE_JUDGE, Plan, program_file};
use crate::sandbox::{Command, PROGRAM_DIR};
use crate::source::{SourceFile, file_name, folder, split_extension};

/// A framework that is copied into a course has these sources beside its headers.
const FRAMEWORK_SOURCES: [&str; 2] = ["unity.c", "catch_amalgamated.cpp"];

/// The headers that a file includes, and a framework's own source.
pub fn companions(file: &SourceFile) -> Vec<String> {
    let headers = included(&file.text, '"', '"').filter(|name| is_header(name)).map(String::from);
    let stem = split_extension(file_name(&file.name)).0;
    let sources = FRAMEWORK_SOURCES.iter().filter(|source| split_extension(source).0 == stem);
    headers.chain(sources.map(|source| (*source).to_owned())).collect()
}

pub fn is_framework_source(name: &str) -> bool {
    FRAMEWORK_SOURCES.contains(&file_name(name))
}

/// The start of a plan, up to the step that compiles the tests and links them.
pub struct Objects {
    pub plan: Plan,
    /// With the folders of all headers, and without optimisation, which would only slow the tests' build.
    pub compiler: Command,
    /// The learner's objects, the suite's helpers and the linker's flags.
    pub link: Vec<String>,
}

impl Objects {
    pub fn of(build: &SuiteBuild, native: &Native) -> Self {
        let SuiteBuild { toolchain, request, suite, .. } = *build;
        let (mut plan, language) = (build.plan_with_files(), native.language());
        let is_suites = |name: &str| suite.files.iter().any(|file| file.name == name);
        // A `main` that the learner tried their code with would clash with the suite's.
        plan.edit(|name| language.has_file(name) && !is_suites(name), |file| fit_to_driver(file, "", ""));
        let mut compiler =
            native.compiler(toolchain, request).args(["-iquote", PROGRAM_DIR, "-idirafter", PROGRAM_DIR]);
        let headers = plan.files.iter().filter(|file| is_header(&file.name) && file.name.contains('/'));
        for folder in std::collections::BTreeSet::from_iter(headers.map(|file| folder(&file.name))) {
            compiler = compiler.args(["-idirafter", &program_file(folder)]);
        }
        let mut inlined = included_names(request);
        for file in suite.sources() {
            inlined.extend(included(&file.text, '"', '"').map(|name| file_name(name).to_owned()));
        }
        let tests = suite.test_files();
        let is_compiled = |name: &&str| {
            Language::of_file(name) == Some(language)
                && !inlined.contains(file_name(name))
                && !is_framework_source(name)
                && tests.iter().all(|file| file.name != *name)
        };
        let names = plan.files.iter().map(|file| file.name.as_str());
        let (mut link, mut steps) = (Vec::new(), Vec::new());
        for (index, name) in names.filter(is_compiled).enumerate() {
            let object = format!("grader_{index}.o");
            steps.push(compiler.clone().args(["-c", &program_file(name), "-o", &object]));
            link.push(program_file(&object));
        }
        if suite.files.is_empty() && is_header(&plan.source_name) {
            let kind = if native.is_cpp { "-xc++" } else { "-xc" };
            steps.push(compiler.clone().args(["-fsyntax-only", "-w", kind, &program_file(&plan.source_name)]));
        }
        plan.steps = steps;
        plan.run = Command::default().env(ONLINE_JUDGE, "1");
        link.extend(Native::link_flags(toolchain, request));
        Self { plan, compiler: compiler.args(["-O0", "-w"]), link }
    }
}
