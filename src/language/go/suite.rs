//! `go test`, with a main package of our own. A panic ends the process, so each test gets one.

use super::{Builder, stack_setter};
use crate::blob::NamedBlob;
use crate::language::code::{self, Token};
use crate::language::suite::records::{Report, Status};
use crate::language::suite::{Framework, Runs, SingleRuns, Suite, SuiteBuild};
use crate::language::{Language, Plan, host, program_file};
use crate::sandbox::{Ending, Outcome};
use crate::source::SourceFile;

/// They are built with the usual ones, for a suite.
pub const PACKAGES: &str = "testing testing/internal/testdeps testing/iotest testing/quick";
const TESTED: &str = "solution";
const EXTERNAL: &str = "solution_test";
const MAX_MESSAGE_LINES: usize = 20;

pub static GO_TEST: Framework = Framework {
    holds_tests: |file| is_built(file) && functions(file).iter().any(|(name, _)| name != "TestMain"),
    is_reserved: |name| name.ends_with("_test.go"),
    runs: Runs::Singly(&SingleRuns {
        list: &["-test.list=."],
        listed: |line| ["Test", "Example"].iter().any(|start| line.starts_with(start)).then_some(line),
        select: |id| vec![format!("-test.run=^{id}$")],
        read,
    }),
    ..Framework::new("go", |file| file.name.ends_with("_test.go") || file.text.contains("\"testing\""), plan)
};

/// The tests, and the examples that state their output, each example with the start of its `InternalExample`.
fn functions(file: &SourceFile) -> Vec<(String, Option<String>)> {
    let tokens = code::tokens(&file.text, Language::GO);
    let read = |(index, run): (usize, &[Token])| {
        let name = Some(run[1].text).filter(|_| run[0].depth == 0 && run[0].text == "func" && run[2].text == "(")?;
        let rest = name.strip_prefix("Test").or(name.strip_prefix("Example"))?;
        let end = tokens[index..].iter().find(|token| token.depth == 0 && token.text == "}")?;
        let output = if name.starts_with("Test") { None } else { Some(output(&file.text[run[0].offset..end.offset])?) };
        (!rest.starts_with(char::is_lowercase)).then(|| (name.to_owned(), output))
    };
    tokens.windows(3).enumerate().filter_map(read).collect()
}

fn output(example: &str) -> Option<String> {
    let (at, heading) = ["// Output:", "// Unordered output:"].iter().find_map(|it| Some((example.rfind(it)?, *it)))?;
    let lines = example[at + heading.len()..].lines().map(|line| line.trim_start().trim_start_matches("//"));
    let text = Vec::from_iter(lines.map(|line| line.strip_prefix(' ').unwrap_or(line))).join("\n");
    // A JSON string is also one in Go.
    Some(format!("Output: {}, Unordered: {}", serde_json::Value::from(text), heading.contains("Unordered")))
}

/// Whether its `//go:build` line holds when no tag is given.
fn is_built(file: &SourceFile) -> bool {
    fn holds(words: &mut std::str::SplitWhitespace) -> bool {
        let (mut any, mut all, mut is_negated) = (false, true, false);
        while let Some(word) = words.next().filter(|word| *word != ")") {
            match word {
                "!" => is_negated = !is_negated,
                "&&" => {}
                "||" => (any, all) = (any || all, true),
                "(" => all &= holds(words) != std::mem::take(&mut is_negated),
                tag => {
                    all &= (tag.starts_with("go1.") || ["gc", "unix", std::env::consts::OS].contains(&tag))
                        != std::mem::take(&mut is_negated)
                }
            }
        }
        any || all
    }
    const MAX_LENGTH: usize = 500;
    let head = file.text.lines().take_while(|line| !line.starts_with("package "));
    head.filter_map(|line| line.strip_prefix("//go:build ")).filter(|line| line.len() < MAX_LENGTH).all(|line| {
        let spaced =
            ["(", ")", "!"].iter().fold(line.to_owned(), |line, sign| line.replace(sign, &format!(" {sign} ")));
        holds(&mut spaced.split_whitespace())
    })
}

fn package_of(file: &SourceFile) -> &str {
    code::tokens(&file.text, Language::GO).get(1).map_or("", |token| token.text)
}

fn plan(build: &SuiteBuild) -> Plan {
    let SuiteBuild { toolchain, request, suite, prepared, .. } = *build;
    let mut plan = build.plan_with_files();
    let builder = Builder::new(toolchain, request, prepared, &mut plan);
    let sources = request.source.tree.texts().filter(|file| file.name.ends_with(".go"));
    let sources = sources.filter(|file| suite.files.iter().all(|ours| ours.name != file.name)).chain(suite.sources());
    let (external, internal): (Vec<_>, Vec<_>) =
        sources.filter(is_built).partition(|file| package_of(file).ends_with("_test"));
    let paths = |files: &[SourceFile]| Vec::from_iter(files.iter().map(|file| program_file(&file.name)));
    let compile = |package: &str, files| builder.compile(package, &format!("{package}.a")).args(paths(files));
    plan.steps.push(builder.compile(TESTED, &format!("{TESTED}.a")).args(&request.source.flags).args(paths(&internal)));
    if suite.files.is_empty() {
        return plan;
    }
    if let Some(first) = external.first() {
        // Whatever its module calls the learner's package, it is imported under ours.
        let name = package_of(first).trim_end_matches("_test");
        plan.edit(|name| external.iter().any(|file| file.name == name), |file| with_import_renamed(&file.text, name));
        plan.steps.push(compile(EXTERNAL, &external));
    }
    let is_suites = |file: &&SourceFile| suite.files.iter().any(|ours| ours.name == file.name);
    let packages = [(TESTED, &internal), (EXTERNAL, &external)].into_iter();
    let found = packages
        .flat_map(|(package, files)| files.iter().filter(is_suites).flat_map(functions).map(move |it| (package, it)));
    let generated = [
        SourceFile { name: "grader_main.go".into(), text: include_str!("suite.go").into() },
        SourceFile { name: "grader_tests.go".into(), text: test_list(found) },
        SourceFile { name: "grader_stack.go".into(), text: stack_setter(request.stack()) },
    ];
    let binary = host::executable("solution");
    plan.steps.push(compile("main", &generated));
    plan.steps.push(builder.link().args(["-X", "testing.testBinary=1", "-o", &binary, &program_file("main.a")]));
    plan.files.extend(generated.iter().map(|file| NamedBlob::new(&file.name, file.text.as_str())));
    plan.run = builder.run(&binary);
    plan
}

fn with_import_renamed(source: &str, package: &str) -> String {
    let end = source.find("\nfunc ").unwrap_or(source.len());
    let is_own =
        |path: &str| path.contains('.') || path.rsplit('/').next().is_some_and(|last| last.replace('-', "") == package);
    let pieces = source[..end]
        .split('"')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 1 && is_own(piece) { TESTED } else { piece });
    Vec::from_iter(pieces).join("\"") + &source[end..]
}

fn test_list(found: impl Iterator<Item = (&'static str, (String, Option<String>))>) -> String {
    let (mut imports, mut body) = (std::collections::BTreeSet::new(), String::new());
    for (package, (name, output)) in found {
        imports.insert(format!("import {package} \"{package}\"\n"));
        body += &match output {
            None if name == "TestMain" => format!("\trun = {package}.{name}\n"),
            None => format!("\taddTest(\"{name}\", {package}.{name})\n"),
            Some(output) => format!("\taddExample(example{{{output}, Name: \"{name}\", F: {package}.{name}}})\n"),
        };
    }
    format!("package main\n\n{}\nfunc init() {{\n{body}}}\n", String::from_iter(imports))
}

fn read(outcome: &Outcome, mark: &str, _suite: &Suite) -> Option<Report> {
    let stdout = outcome.stdout.text().ok()?;
    let [printed, word, account] = Vec::from_iter(stdout.splitn(3, mark))[..] else { return None };
    let status = match (outcome.ending, word) {
        (Ending::Exited(0), "returned") => Status::Passed,
        (Ending::Exited(0), "skipped") => Status::Skipped,
        (Ending::Exited(1), _) => Status::Failed,
        _ => return None,
    };
    let lines = account.lines().skip(1).filter(|line| !matches!(*line, "FAIL" | "PASS"));
    let lines = lines.map(|line| match line.trim_start().strip_prefix("--- FAIL: ") {
        Some(subtest) => subtest.rsplit_once(" (").map_or(subtest, |(name, _time)| name),
        None => line.strip_prefix("    ").unwrap_or(line),
    });
    let lines = Vec::from_iter(lines.take(MAX_MESSAGE_LINES));
    let place =
        lines.iter().find_map(|line| Some(line.trim_start().split_once(": ")?.0).filter(|it| it.contains(".go:")));
    let (place, printed) = (place.unwrap_or_default().to_owned(), printed.to_owned());
    Some(Report {
        status,
        message: lines.join("\n"),
        place,
        printed,
        trace: outcome.stderr.clone(),
        ..Report::default()
    })
}
