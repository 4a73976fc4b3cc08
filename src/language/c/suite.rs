//! Unity, whose three files come with the suite. Each file of tests is a program of its own.

use super::RECIPE;
use crate::blob::NamedBlob;
use crate::language::native::suite::{Objects, companions, is_framework_source};
use crate::language::suite::records::{Comparison, Report, Status};
use crate::language::suite::{Framework, PART, Runs, Suite, SuiteBuild, without_lines};
use crate::language::{Language, Plan, Preparation, Request, Toolchain, code, host, program_file};
use crate::source::{SourceFile, file_name, folder};

const ADAPTER: &str = "grader_unity.c";
const OBJECT: &str = "grader_unity.o";
/// Unity leaves these out unless it is asked.
const FEATURES: [&str; 2] = ["-DUNITY_SUPPORT_64", "-DUNITY_INCLUDE_DOUBLE"];

pub static UNITY: Framework = Framework {
    holds_tests: |file| !is_framework_source(&file.name) && (file.text.contains("RUN_TEST") || !tests(file).is_empty()),
    companions,
    packages: |suite| match suite.files.iter().any(|file| is_framework_source(&file.name)) {
        _ if suite.mentions("unity_fixture.h") => Err("Unity's fixture add-on is not supported".to_owned()),
        true => Ok(Vec::new()),
        false => Err("put unity.c, unity.h and unity_internals.h beside the suite, or list them in it".to_owned()),
    },
    switch_on: |source| without_lines(source, |line| line.starts_with("TEST_IGNORE();")),
    has_part_per_file: true,
    preparation,
    runs: Runs::Together { complete },
    ..Framework::new("unity", |file| file.text.contains("unity.h"), plan)
};

/// The functions that Unity's own generator would run, each with its line.
fn tests(file: &SourceFile) -> Vec<(&str, usize)> {
    let tokens = code::tokens(&file.text, Language::C);
    let heads = tokens.windows(3).filter(|run| run[0].depth == 0 && run[0].text == "void" && run[2].text == "(");
    let mut names = Vec::from_iter(heads.map(|run| run[1]).filter(|name| name.text.starts_with("test")));
    let mut seen = std::collections::HashSet::new();
    names.retain(|name| seen.insert(name.text));
    names.iter().map(|name| (name.text, file.text[..name.offset].lines().count())).collect()
}

fn preparation(toolchain: &Toolchain, request: &Request, suite: &Suite) -> Option<Preparation> {
    let source = suite.files.iter().find(|file| is_framework_source(&file.name))?;
    let is_unitys =
        |file: &&NamedBlob| folder(&file.name) == folder(&source.name) && file_name(&file.name).starts_with("unity");
    let mut files = Vec::from_iter(suite.files.iter().filter(is_unitys).cloned());
    files.push(NamedBlob::new(ADAPTER, include_str!("unity_adapter.c")));
    let compile = RECIPE.compiler(toolchain, request).args(FEATURES).args([
        "-O0",
        "-w",
        "-I",
        &program_file(folder(&source.name)),
    ]);
    let steps = vec![compile.args(["-c", &program_file(ADAPTER), "-o", OBJECT])];
    Some(Preparation { name: "Unity".into(), files, steps })
}

fn plan(build: &SuiteBuild) -> Plan {
    let Objects { mut plan, compiler, link } = Objects::of(build, &RECIPE);
    for (part, file) in build.suite.test_files().iter().enumerate() {
        plan.edit(|name| name == file.name, with_runner);
        let step =
            compiler.clone().args(FEATURES).args(["-DUnityDefaultTestRun=grader_run_test", &program_file(&file.name)]);
        let binary = host::executable(&format!("suite{part}"));
        plan.steps.push(step.args([&format!("{}/{OBJECT}", build.framework_dir), "-o", &binary]).args(&link));
    }
    plan.run.args = vec![program_file(&host::executable(&format!("suite{PART}")))];
    plan
}

/// Adds what Unity's generator would, where the file lacks it.
fn with_runner(file: &SourceFile) -> String {
    let defined = crate::language::outline::with_bodies(&code::tokens(&file.text, Language::C));
    let mut text = file.text.clone() + "\n";
    text.extend(
        ["setUp", "tearDown"]
            .iter()
            .filter(|name| !defined.contains(**name))
            .map(|name| format!("void {name}(void) {{}}\n")),
    );
    if !defined.contains("main") {
        let runs =
            tests(file).into_iter().map(|(name, line)| format!("UnityDefaultTestRun({name}, \"{name}\", {line});\n"));
        text += &format!("int main(void) {{\nUNITY_BEGIN();\n{}return UNITY_END();\n}}\n", String::from_iter(runs));
    }
    text
}

/// Unity prints `FILE:LINE:TEST:FAIL: MESSAGE`, which the adapter sends as the message.
fn complete(report: &mut Report, _suite: &Suite) {
    let account = std::mem::take(&mut report.message);
    let Some((head, message)) = account.split_once(":FAIL").filter(|_| report.status == Status::Failed) else { return };
    report.place = head.rsplit_once(':').map_or(head, |(place, _test)| place).to_owned();
    report.message = message.trim_start_matches(':').trim().to_owned();
    let values = report.message.strip_prefix("Expected ").and_then(|rest| rest.split_once(" Was "));
    // An author's own message follows a full stop.
    report.comparison = values
        .filter(|(_, actual)| !actual.contains(". "))
        .map(|(expected, actual)| Comparison::Known { expected: expected.to_owned(), actual: actual.to_owned() });
}
