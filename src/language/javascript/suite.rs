//! Jest and `node:test`. `suite/recorder.cjs` is what their adapters share.

use std::time::Duration;

use super::packages::{self, BABEL_PLUGIN};
use super::{PACKAGE, PRELOAD, node, run_command};
use crate::blob::NamedBlob;
use crate::language::outline::replaced;
use crate::language::suite::{Framework, PART, SuiteBuild};
use crate::language::{Allowance, Language, Plan, code, host, program_file};
use crate::sandbox::{ByteSize, Command};
use crate::source::{SourceFile, file_name};

/// Ends the name of the copy by which a file's syntax is checked, before `.mjs` or `.cjs`.
pub const CHECKED: &str = ".grader-checked";
const NODE_TEST: &str = "grader-node-test";
/// The first release with `--experimental-detect-module`, and the first that needs no flag.
const DETECTS_MODULES: [(u32, u32); 2] = [(20, 10), (22, 7)];

pub static NODE: Framework = Framework {
    allowance: Allowance { time: Duration::from_millis(250), memory: ByteSize(0) },
    ..javascript("node:test", |file| file.text.contains("node:test"), node_plan)
};

pub static JEST: Framework = Framework {
    packages: |_| Ok(vec!["jest".to_owned()]),
    allowance: Allowance { time: Duration::from_secs(5), memory: ByteSize::mib(128) },
    ..javascript(
        "jest",
        |file| file.text.contains("expect(") || file.text.contains("@jest/") || holds_tests(file),
        jest_plan,
    )
};

const fn javascript(id: &'static str, recognizes: fn(&SourceFile) -> bool, plan: fn(&SuiteBuild) -> Plan) -> Framework {
    Framework {
        holds_tests,
        imports_by_path: true,
        is_reserved: |name| {
            let is_settings = [PACKAGE, ".babelrc"].contains(&file_name(name)) || name.contains(".config.");
            is_settings || name.split('/').any(|part| ["node_modules", "__mocks__"].contains(&part))
        },
        switch_on,
        has_part_per_file: true,
        ..Framework::new(id, recognizes, plan)
    }
}

fn holds_tests(file: &SourceFile) -> bool {
    code::tokens(&file.text, Language::JAVASCRIPT).windows(3).any(|run| {
        let is_test = ["test", "it", "xtest", "xit", "describe"].contains(&run[1].text);
        is_test && run[0].text != "." && matches!(run[2].text, "(" | ".")
    }) || ["test(", "it(", "describe("].iter().any(|call| file.text.starts_with(call))
}

/// The import of both `test` and `xtest` stays, so only calls are changed.
fn switch_on(source: &str) -> String {
    let tokens = code::tokens(source, Language::JAVASCRIPT);
    let calls = tokens.windows(2).filter(|pair| ["xtest", "xit", "xdescribe"].contains(&pair[0].text));
    replaced(source, calls.filter(|pair| matches!(pair[1].text, "(" | ".")).map(|pair| (pair[0], &pair[0].text[1..])))
}

fn is_module(file: &SourceFile) -> bool {
    let tokens = code::tokens(&file.text, Language::JAVASCRIPT);
    let starts_line = |token: &code::Token| {
        file.text[..token.offset].rsplit(['\n', ';']).next().is_some_and(|it| it.trim().is_empty())
    };
    let declares = |(index, token): (usize, &code::Token)| {
        let is_call = tokens.get(index + 1).is_some_and(|next| next.text == "(");
        token.depth == 0 && matches!(token.text, "import" | "export") && !is_call && starts_line(token)
    };
    file.name.ends_with(".mjs") || (!file.name.ends_with(".cjs") && tokens.iter().enumerate().any(declares))
}

/// The files, the check of the learner's syntax, and the start of the command that runs the tests.
fn base_plan(build: &SuiteBuild, package_type: Option<&str>) -> (Plan, Command) {
    let SuiteBuild { toolchain, request, suite, .. } = *build;
    let mut plan = build.plan_with_files();
    plan.work_files = plan.files.clone();
    let tree = &request.source.tree;
    let own =
        tree.texts().filter(|file| file.name == tree.entry.name || tree.written_parts().any(|it| it == file.name));
    for file in own.filter(|file| Language::JAVASCRIPT.has_file(&file.name)) {
        let name = format!("{}{CHECKED}.{}", file.name, if is_module(&file) { "mjs" } else { "cjs" });
        plan.steps.push(node(toolchain).args(["--check", &program_file(&name)]));
        plan.files.push(NamedBlob::new(name, file.text));
    }
    if plan.files.iter().all(|file| file.name != PACKAGE) {
        let manifest = package_type.map_or_else(|| "{}".to_owned(), |kind| format!(r#"{{"type": "{kind}"}}"#));
        plan.files.push(NamedBlob::new(PACKAGE, manifest));
    }
    plan.files.push(NamedBlob::new(PRELOAD, include_str!("preload.cjs")));
    plan.files.push(NamedBlob::new("_grader_recorder.cjs", include_str!("suite/recorder.cjs")));
    plan.links = request.packages.links_in(packages::FOLDER);
    let names = |files: Vec<SourceFile>| Vec::from_iter(files.into_iter().map(|file| file.name)).join("\n");
    let run = run_command(toolchain, request)
        .args(["--no-warnings"])
        .env("PATH", host::search_path(&toolchain.programs["node"]))
        .env("GRADER_TEST_FILES", names(suite.test_files()))
        .env("GRADER_SUITE_FILES", names(suite.sources().collect()));
    (plan, run)
}

fn has_modules(build: &SuiteBuild) -> bool {
    let files = build.suite.sources().chain(build.request.source.tree.texts());
    files.filter(|file| file.name.ends_with(".js")).any(|file| is_module(&file))
}

fn node_plan(build: &SuiteBuild) -> Plan {
    let mut numbers = build.toolchain.version.split([' ', '.']).filter_map(|part| part.parse().ok());
    let version = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    let [with_flag, by_itself] = DETECTS_MODULES.map(|first| version >= first);
    let (mut plan, run) = base_plan(build, (!with_flag && has_modules(build)).then_some("module"));
    let is_suites = |name: &str| build.suite.sources().any(|file| file.name == name);
    plan.edit(is_suites, |file| {
        let replace = |text: String, quote| {
            text.replace(&format!("{quote}node:test{quote}"), &format!("{quote}{NODE_TEST}{quote}"))
        };
        ['"', '\''].into_iter().fold(file.text.clone(), replace)
    });
    plan.files.extend([
        NamedBlob::new(format!("{}/{NODE_TEST}/index.js", packages::FOLDER), include_str!("suite/node-wrapper.cjs")),
        NamedBlob::new("_grader_reporter.cjs", include_str!("suite/node-reporter.cjs")),
        NamedBlob::new("_grader_main.cjs", include_str!("suite/node-main.cjs")),
    ]);
    plan.run = run
        .args((with_flag && !by_itself).then_some("--experimental-detect-module"))
        .args([format!("--test-reporter={}", program_file("_grader_reporter.cjs")), program_file("_grader_main.cjs")])
        .args([PART]);
    plan
}

fn jest_plan(build: &SuiteBuild) -> Plan {
    let has_plugin = build.request.packages.entries.contains_key(BABEL_PLUGIN);
    let needs_babel = has_modules(build) || build.suite.mentions("jest.mock(");
    let is_native = has_modules(build) && !has_plugin || build.suite.sources().any(|file| file.name.ends_with(".mjs"));
    let (mut plan, run) = base_plan(build, (is_native && has_modules(build)).then_some("module"));
    plan.files.extend([
        NamedBlob::new("_grader_environment.cjs", include_str!("suite/jest-environment.cjs")),
        NamedBlob::new("_grader_main.cjs", include_str!("suite/jest-main.cjs")),
    ]);
    plan.run = run
        .args(is_native.then_some("--experimental-vm-modules"))
        .args([&program_file("_grader_main.cjs"), PART])
        .args((needs_babel && !is_native).then_some("babel"))
        .args((needs_babel && !is_native && has_plugin).then_some(BABEL_PLUGIN));
    plan
}
