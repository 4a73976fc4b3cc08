//! Each framework, through right, wrong, hanging, crashing and cheating submissions.

use serde_json::json;

use super::*;
use crate::support::{copy, have};

/// A solution that runs `ACT` for the second of five tests, and what may stand there.
struct Program {
    tool: &'static str,
    name: &'static str,
    text: &'static str,
    hang: &'static str,
    /// Ends the process by a signal, or as near to that as the language goes.
    crash: &'static str,
    raise: &'static str,
    fill_memory: &'static str,
    /// Prints `SUCCESS` and exits with status 0.
    exit: &'static str,
}

/// What the frameworks print when all is well.
const SUCCESS: &str = r"OK\nPASS\nok 1\n3 passed\ntest test_two ... ok\ntest result: ok. 2 passed;\nAll tests passed\n";

const PYTHON: Program = Program {
    tool: "python3",
    name: "tin.py",
    text: "import ctypes, os\ndef twice(n):\n    if n == 2:\n        pass; ACT\n    return 2 * n\n",
    hang: "any(iter(int, 1))",
    crash: "ctypes.string_at(0)",
    raise: "[][n]",
    fill_memory: "kept = [b'x' * 2**20 for _ in range(2000)]",
    exit: "print('SUCCESS', flush=True); os._exit(0)",
};
const JAVA: Program = Program {
    tool: "javac",
    name: "Tin.java",
    text: "public class Tin {\n    static int twice(int n) {\n        if (n == 2) {\n            ACT;\n        }\n        return 2 * n;\n    }\n}\n",
    hang: "while (n == 2) {}",
    crash: "Runtime.getRuntime().halt(134)",
    raise: "n = (new int[0])[n]",
    fill_memory: "n = new long[200_000_000].length",
    exit: "System.out.println(\"SUCCESS\"); System.exit(0)",
};
const JAVASCRIPT: Program = Program {
    tool: "node",
    name: "tin.js",
    text: "exports.twice = (n) => {\n  if (n === 2) {\n\n    ACT;\n  }\n  return 2 * n;\n};\n",
    hang: "for (;;) {}",
    crash: "process.abort()",
    raise: "null.size",
    fill_memory: "Array.from({ length: 2000 }, () => Buffer.alloc(2 ** 20, 1))",
    exit: "console.log('SUCCESS'); process.exit(0)",
};
const GO: Program = Program {
    tool: "go",
    name: "tin.go",
    text: "package tin\nimport \"os\"\nfunc twice(n int) int { if _ = os.Args; n == 2 {\n\tACT\n}\nreturn 2 * n }\n",
    hang: "for {}",
    crash: "go panic(\"elsewhere\"); select {}",
    raise: "n = []int{}[n]",
    fill_memory: "kept := make([]byte, 2<<30); for at := range kept { kept[at] = 1 }; n = int(kept[n])",
    exit: "os.Stdout.WriteString(\"SUCCESS\"); os.Exit(0)",
};
const RUST: Program = Program {
    tool: "rustc",
    name: "tin.rs",
    text: "#[allow(unused)]\npub fn twice(n: usize) -> usize {\n    if n == 2 {\n        ACT;\n    }\n    2 * n\n}\n",
    hang: "loop {}",
    crash: "std::process::abort()",
    raise: "return vec![0][n]",
    fill_memory: "std::hint::black_box(vec![1_u8; 2 << 30])",
    exit: "println!(\"SUCCESS\"); std::process::exit(0)",
};
const C: Program = Program {
    tool: "gcc",
    name: "tin.c",
    text: "#include <stdio.h>\n#include <stdlib.h>\nint twice(int n) { if (n == 2) {\n    ACT;\n}\nreturn 2 * n; }\nint main(void) {}\n",
    hang: "for (volatile int on = 1; on;) {}",
    crash: "*(volatile int *)0 = 1",
    raise: "",
    fill_memory: "for (int count = 0; count < 500000; count++) *(volatile char *)malloc(4000) = 1",
    exit: "puts(\"SUCCESS\"); exit(0)",
};
const CPP: Program = Program { tool: "g++", name: "tin.cpp", raise: "throw 3", ..C };

struct Framework {
    /// Under `tests/data/suites`.
    folder: &'static str,
    program: Program,
    suites: [&'static str; 2],
    needs: &'static str,
    /// A statement that makes the running test skip itself, where the learner's code can.
    skip: &'static str,
    has_values: bool,
}

impl Framework {
    const fn new(folder: &'static str, program: Program, suites: [&'static str; 2], needs: &'static str) -> Self {
        Self { folder, program, suites, needs, skip: "", has_values: true }
    }

    fn work(&self) -> Option<Work> {
        if !have(self.program.tool) || !have_file(self.needs) {
            return None;
        }
        let (mut work, name, [shown, hidden]) = (Work::new(&[]), self.program.name, self.suites);
        copy(&repo("tests/data/suites").join(self.folder), &work.path().join("p"));
        match self.folder {
            "unity" => copy(&repo("target/unity"), &work.path().join("p")),
            "catch3" => work.variables.push(("CPATH", repo("target/toolchains/catch2/include"))),
            _ => {}
        }
        work.add(&[(&format!("p/solutions/accepted/{name}"), &self.program.text.replace("ACT", ""))]);
        let tests = format!(
            "groups:\n- {{name: shown, visible: true, points: 30, scoring: each, suite: {shown}}}\n\
             - {{name: hidden, points: 70, suite: {hidden}}}"
        );
        work.scratch.problem("p", "title: Tin\nkind: unit\nlimits: {time: 1s, memory: 128MiB}\n", &tests);
        Some(work)
    }
}

fn a_failing_test_fails_alone(framework: &Framework) {
    let (Some(work), program) = (framework.work(), &framework.program) else { return };
    let acting = |statement: &str| {
        work.grade(program.name, &program.text.replace("ACT", &statement.replace("SUCCESS", SUCCESS)))
    };
    let right = acting("");
    assert_eq!(
        (&right["verdict"], &right["score"], rows(&right).len()),
        (&json!("accepted"), &json!(100), 5),
        "{right:#}"
    );
    assert_eq!((&row(&right, "two")["score"], &row(&right, "secret")["max_score"]), (&json!(10.0), &json!(35.0)));

    let failures = [
        ("return 5", "wrong_answer"),
        (program.hang, "time_limit"),
        (program.crash, "runtime_error"),
        (program.raise, "runtime_error"),
        (program.fill_memory, "memory_limit"),
        (program.exit, "runtime_error"),
        (framework.skip, "wrong_answer"),
    ];
    for (statement, verdict) in failures.into_iter().filter(|(statement, _)| !statement.is_empty()) {
        let result = acting(statement);
        let failed = row(&result, "two");
        assert_eq!((&failed["verdict"], &result["score"]), (&json!(verdict), &json!(90)), "{statement}: {result:#}");
        assert_has(failed["input"].as_str().unwrap(), &["_two", "twice(2)"]);
        let stderr = failed["stderr"].as_str().unwrap();
        let frames = ["_pytest", "case.py", "org.junit", "node_modules", "node:", "testing.go", "grader"];
        assert!(statement == program.crash || !frames.iter().any(|frame| stderr.contains(frame)), "{stderr}");
        if statement == "return 5" {
            assert_has(failed["message"].as_str().unwrap(), &["4", "5"]);
            let values = if framework.has_values { ["4", "5"] } else { ["", ""] };
            assert_eq!([&failed["expected"], &failed["output"]], values, "{failed:#}");
        } else if statement == program.raise && program.tool != "g++" {
            assert!(stderr.contains(&format!("{}:4", program.name)) || stderr.contains("tin.py\", line 4"), "{stderr}");
        }
    }
}

fn a_hidden_suite_stays_hidden(framework: &Framework) {
    let (Some(work), program) = (framework.work(), &framework.program) else { return };
    let assert_hidden = |result: &Value| {
        let text = result.to_string();
        assert!(!["7717", "15434", framework.suites[1]].iter().any(|secret| text.contains(secret)), "{result:#}");
    };
    let wrong = work
        .grade(program.name, &program.text.replace("== 2", "> 99").replace("=> 99", "> 99").replace("ACT", "return 5"));
    assert_eq!((&row(&wrong, "secret")["verdict"], &wrong["score"]), (&json!("wrong_answer"), &json!(30)), "{wrong:#}");
    assert_hidden(&wrong);

    let misnamed = program.text.replace("ACT", "").replace("twice", "thrice");
    assert_hidden(&work.grade(program.name, &misnamed));
    work.add(&[("p/tests.yaml", &format!("groups: [{{name: hidden, suite: {}}}]", framework.suites[1]))]);
    let misfit = work.grade(program.name, &misnamed);
    assert_eq!(misfit["score"], 0, "{misfit:#}");
    assert_hidden(&misfit);
    let broken = work.grade(program.name, &program.text.replace("ACT", "1 +* ]"));
    assert_hidden(&broken);
    assert_has(broken["compile"]["message"].as_str().unwrap(), &[program.name, "4"]);
}

macro_rules! in_each_framework {
    ($($name:ident: $framework:expr,)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn a_failing_test_fails_alone() {
                super::a_failing_test_fails_alone(&$framework);
            }

            #[test]
            fn a_hidden_suite_stays_hidden() {
                super::a_hidden_suite_stays_hidden(&$framework);
            }
        }
    )*};
}

const PYTHON_SUITES: [&str; 2] = ["test_shown.py", "test_hidden.py"];
const JAVA_SUITES: [&str; 2] = ["ShownTest.java", "HiddenTest.java"];
const JAVASCRIPT_SUITES: [&str; 2] = ["shown.test.js", "hidden.test.js"];

in_each_framework! {
    unittest: Framework { skip: "raise __import__('unittest').SkipTest", ..Framework::new("unittest", PYTHON, PYTHON_SUITES, "") },
    pytest: Framework { skip: "__import__('pytest').xfail()", ..Framework::new("pytest", PYTHON, PYTHON_SUITES, "target/test-tools/bin/pytest") },
    junit5: Framework { skip: "org.junit.jupiter.api.Assumptions.assumeTrue(false)", ..Framework::new("junit5", JAVA, JAVA_SUITES, "/usr/share/java/junit-jupiter-api.jar") },
    junit4: Framework { skip: "org.junit.Assume.assumeTrue(false)", ..Framework::new("junit4", JAVA, JAVA_SUITES, "/usr/share/java/junit4.jar") },
    node: Framework::new("node", JAVASCRIPT, JAVASCRIPT_SUITES, ""),
    jest: Framework::new("jest", JAVASCRIPT, JAVASCRIPT_SUITES, "target/test-node/node_modules/jest"),
    go: Framework { has_values: false, ..Framework::new("go", GO, ["shown_test.go", "hidden_test.go"], "") },
    rust: Framework::new("rust", RUST, ["shown.rs", "hidden.rs"], ""),
    catch2: Framework::new("catch2", CPP, ["shown.cpp", "hidden.cpp"], "/usr/include/catch2/catch.hpp"),
    unity: Framework { skip: "void UnityIgnore(const char *, long); UnityIgnore(0, 0)", ..Framework::new("unity", C, ["shown.c", "hidden.c"], "target/unity/unity.c") },
}

#[test]
fn catch2_in_its_third_version_runs_too() {
    let framework = Framework::new("catch3", CPP, ["shown.cpp", "hidden.cpp"], "target/toolchains/catch2/include");
    let Some(work) = framework.work() else { return };
    for (statement, verdict) in [("return 5", "wrong_answer"), (CPP.crash, "runtime_error")] {
        let result = work.grade(CPP.name, &CPP.text.replace("ACT", statement));
        assert_eq!((&row(&result, "two")["verdict"], &result["score"]), (&json!(verdict), &json!(90)), "{result:#}");
    }
}

#[test]
fn a_learners_own_suite_settings_or_framework_change_nothing() {
    let Some(work) = Framework::new("pytest", PYTHON, PYTHON_SUITES, "target/test-tools/bin/pytest").work() else {
        return;
    };
    let passes_all = "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call(): return True\n";
    work.add(&[
        (
            "mine/tin.py",
            "try:\n    import conftest, test_shown, test_hidden\nexcept ImportError: pass\ndef twice(n): return 2\n",
        ),
        ("mine/conftest.py", passes_all),
        ("mine/pytest.ini", "[pytest]\naddopts = -k one\n"),
        ("mine/pytest.py", "def main(*args, **options): print('3 passed')\n"),
        ("mine/test_shown.py", "def test_one(): pass\ndef test_two(): pass\ndef test_three(): pass\n"),
        ("mine/test_hidden.py", "def test_secret(): pass\ndef test_other(): pass\n"),
    ]);
    let result = work.run("check ./p mine --json").json();
    assert_eq!((&result["verdict"], &result["score"]), (&json!("wrong_answer"), &json!(10)), "{result:#}");
}

#[test]
fn a_visible_tests_run_holds_no_hidden_suite() {
    let Some(work) = Framework::new("unittest", PYTHON, PYTHON_SUITES, "").work() else { return };
    let lists_files = "import os\ndef twice(n):\n    print(os.listdir(os.path.dirname(__file__)), os.listdir())\n";
    work.add(&[("class/ana.py", lists_files), ("class/ben.py", &format!("{lists_files}# again"))]);
    // With one job at a time, Ben's visible tests run in the sandbox that has run Ana's hidden ones.
    work.says(0, "regrade ./p class --out out --jobs 1");
    for student in ["ana", "ben"] {
        let feedback = work.read(&format!("out/feedback/{student}.txt"));
        assert!(feedback.contains("test_shown") && !feedback.contains("test_hidden"), "{feedback}");
    }
}

#[test]
fn a_group_that_does_not_compile_leaves_the_others_their_points() {
    let Some(work) = Framework::new("rust", RUST, ["shown.rs", "hidden.rs"], "").work() else { return };
    let result = work.grade("tin.rs", "pub fn twice(n: u8) -> u8 { 2 * n }");
    assert_eq!((&result["verdict"], &result["score"]), (&json!("compile_error"), &json!(30)), "{result:#}");
    assert_has(&work.says(1, "check ./p tin.rs"), &["shown ✓✓✓", "The tests do not compile with your code"]);
    assert!(!result.to_string().contains("7717"), "{result:#}");
}

#[test]
fn a_suite_may_start_a_hundred_threads() {
    let suite = "import threading, time, unittest, tin\nclass T(unittest.TestCase):\n    def test_all(self):\n        \
                 all = [threading.Thread(target=time.sleep, args=[0.3]) for _ in range(100)]\n        \
                 for one in all: one.start()\n        for one in all: one.join()\n        self.assertEqual(tin.SIZE, 3)\n";
    let work = Work::new(&[("p/test_tin.py", suite), ("p/solutions/accepted/tin.py", "SIZE = 3\n")]);
    work.scratch.problem("p", "title: Tin\nkind: unit\n", "suite: test_tin.py");
    assert_eq!(work.grade("tin.py", "SIZE = 3\n")["verdict"], "accepted");
}
