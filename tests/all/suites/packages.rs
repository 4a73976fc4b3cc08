//! `packages:`.

use serde_json::json;

use super::*;
use crate::support::have;

fn sum_problem(keys: &str) -> Work {
    Work::new(&[
        ("p/problem.yaml", &format!("title: Sum\n{keys}")),
        ("p/tests.yaml", "tests: [{input: 1 2, output: 3}, {input: 4 5, output: 9}]"),
    ])
}

#[test]
fn numpy_is_loaded_before_a_test_starts_and_only_where_it_is_allowed() {
    if !have_file("target/test-tools/bin/numpy-config") {
        return;
    }
    let source = "import sys\nassert 'numpy' in sys.modules\nimport numpy\nprint(numpy.array(input().split(), int).sum())\n\
        print(numpy.random.randint(2**60), file=sys.stderr)\n";
    let work = sum_problem("packages: [numpy]");
    let result = work.grade("mine.py", source);
    assert_eq!(result["verdict"], "accepted", "{result:#}");
    assert_ne!(result["tests"][0]["stderr"], result["tests"][1]["stderr"]);
    let writes = work.grade("mine.py", "import numpy\nopen(numpy.__file__, 'a')");
    assert_eq!(writes["verdict"], "runtime_error", "{writes:#}");
    assert_has(
        work.grade("mine.py", "import pytest")["hints"][0]["text"].as_str().unwrap(),
        &["these packages: numpy"],
    );
    assert_eq!(sum_problem("").grade("mine.py", "import numpy")["hints"][0]["id"], "missing-package");
}

#[test]
fn a_missing_package_is_named_with_its_command_and_is_never_a_grade() {
    for (tool, language, name, command) in [
        ("python3", "python", "mine.py", "-m pip install no-such-thing"),
        ("javac", "java", "Main.java", "add no-such-thing.jar to CLASSPATH"),
        ("node", "javascript", "mine.js", "npm install --global no-such-thing"),
    ] {
        if !have(tool) {
            continue;
        }
        let work = sum_problem(&format!("packages: {{{language}: [no-such-thing]}}"));
        work.add(&[(&format!("class/ana/{name}"), "1")]);
        assert_has(
            &work.says(2, &format!("check ./p class/ana/{name}")),
            &["no-such-thing, which is not installed", command],
        );
        assert_eq!(work.run(&format!("check ./p class/ana/{name} --format gradescope")).json().get("score"), None);
        assert_has(&work.says(2, "regrade ./p class --out out"), &[command]);
        assert_has(&work.read("out/grades.csv"), &["ana,p,grader_error,,"]);
    }
}

#[test]
fn a_new_version_of_a_package_is_graded_anew() {
    let mut work = sum_problem("packages: [adding]");
    work.variables.push(("PYTHONPATH", work.path().join("site")));
    work.add(&[("class/ana.py", "from adding import add\nprint(add(*map(int, input().split())))")]);
    for (version, body, verdict) in [("1.0", "a - b", "wrong_answer"), ("1.1", "a + b + 0", "accepted")] {
        std::fs::remove_dir_all(work.path().join("site")).ok();
        work.add(&[
            ("site/adding/__init__.py", &format!("def add(a, b): return {body}")),
            (&format!("site/adding-{version}.dist-info/METADATA"), &format!("Name: adding\nVersion: {version}\n")),
        ]);
        work.says(0, "regrade ./p class --out out");
        assert_has(&work.read("out/grades.csv"), &[&format!("ana,p,{verdict}")]);
    }
}

#[test]
fn a_jar_and_a_module_are_found_in_their_toolchains_environments() {
    if have("node") {
        let mut work = sum_problem("languages: [javascript]\npackages: [adding]");
        work.variables.push(("NODE_PATH", work.path().join("modules")));
        work.add(&[
            ("modules/adding/package.json", r#"{"version": "1.0.0"}"#),
            ("modules/adding/index.js", "exports.add = (a, b) => a + b;"),
        ]);
        for import in ["const { add } = require('adding');", "import { add } from 'adding';"] {
            let source =
                format!("{import}\nconsole.log(add(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)));");
            assert_eq!(work.grade("mine.js", &source)["score"], json!(100), "{import}");
        }
    }
    if have("javac") && have_file("/usr/share/java/opentest4j.jar") {
        let source =
            "public class Main { public static void main(String[] args) { var in = new java.util.Scanner(System.in);
            System.out.println(org.opentest4j.ValueWrapper.create(in.nextInt() + in.nextInt()).getValue()); } }";
        assert_eq!(sum_problem("packages: {java: [opentest4j]}").grade("Main.java", source)["verdict"], "accepted");
        assert_eq!(sum_problem("").grade("Main.java", source)["verdict"], "compile_error");
    }
}
