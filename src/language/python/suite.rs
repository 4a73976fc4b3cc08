//! pytest and unittest. `suite.py` is what their adapters share.

use std::time::Duration;

use super::{base_plan, preloads};
use crate::blob::NamedBlob;
use crate::language::suite::{Framework, SuiteBuild, without_lines};
use crate::language::{Allowance, Plan, host};
use crate::notebook::script_name;
use crate::sandbox::ByteSize;
use crate::source::{SourceFile, file_name, stem};

const SETTINGS: [&str; 6] = ["pytest.ini", ".pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"];
const RESERVED_MODULES: [&str; 7] = ["conftest", "pytest", "_pytest", "pluggy", "unittest", "sitecustomize", "py"];

pub static PYTEST: Framework = Framework {
    companions: |_| vec!["conftest.py".to_owned()],
    packages: |_| Ok(vec!["pytest".to_owned()]),
    allowance: Allowance { time: Duration::from_millis(500), memory: ByteSize(0) },
    ..python("pytest", is_for_pytest, |build| plan(build, include_str!("suite_pytest.py")))
};

pub static UNITTEST: Framework = Framework {
    allowance: Allowance { time: Duration::from_millis(100), memory: ByteSize::mib(16) },
    ..python("unittest", |file| file.text.contains("TestCase"), |build| plan(build, include_str!("suite_unittest.py")))
};

const fn python(id: &'static str, recognizes: fn(&SourceFile) -> bool, plan: fn(&SuiteBuild) -> Plan) -> Framework {
    Framework {
        holds_tests,
        is_reserved,
        switch_on: |source| without_lines(source, |line| line.starts_with("@unittest.skip(") && line.ends_with(')')),
        ..Framework::new(id, recognizes, plan)
    }
}

fn is_for_pytest(file: &SourceFile) -> bool {
    const STARTS: [&str; 4] = ["import pytest", "from pytest ", "def test", "async def test"];
    let is_plain_class = |line: &str| line.starts_with("class Test") && !line.contains('(');
    file.text.lines().any(|line| STARTS.iter().any(|start| line.starts_with(start)))
        || (file.text.lines().any(is_plain_class) && !file.text.contains("TestCase"))
}

fn holds_tests(file: &SourceFile) -> bool {
    let name = stem(&file.name);
    let is_named = name.starts_with("test") || name.ends_with("_test");
    name != "conftest" && (file.text.contains("def test") || (is_named && file.text.contains("TestCase")))
}

fn is_reserved(name: &str) -> bool {
    let top = stem(name.split('/').next().unwrap_or_default());
    SETTINGS.contains(&file_name(name)) || stem(name) == "conftest" || RESERVED_MODULES.contains(&top)
}

fn plan(build: &SuiteBuild, adapter: &'static str) -> Plan {
    let SuiteBuild { toolchain, request, suite, .. } = *build;
    let mut files = build.plan_with_files();
    files.source_name = script_name(&files.source_name);
    files.files.iter_mut().for_each(|file| file.name = script_name(&file.name));
    // A suite may start the learner's program, or read it, from where a test runner would be started.
    files.work_files = files.files.clone();
    if !files.files.iter().any(|file| SETTINGS.contains(&file.name.as_str())) {
        files.files.push(NamedBlob::new(SETTINGS[0], "[pytest]\n"));
    }
    let (mut plan, runner) = base_plan(toolchain, request, files);
    plan.files.push(NamedBlob::new("_grader_suite.py", include_str!("suite.py")));
    plan.files.push(NamedBlob::new("_grader_adapter.py", adapter));
    let tests = suite.test_files().into_iter().map(|file| file.name);
    let sources = Vec::from_iter(suite.sources().map(|file| file.name)).join("\n");
    plan.run = runner.clone().args(["suite"]).args(tests).env("GRADER_SUITE_FILES", sources);
    plan.run = plan.run.env("PATH", host::search_path(&toolchain.programs["interpreter"]));
    plan.fork_server = Some(runner.args(["serve"]).args(preloads(request)));
    plan
}
