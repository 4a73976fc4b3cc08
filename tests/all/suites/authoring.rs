//! Suites with `new`, `verify`, `export`, `regrade` and the other formats.

use serde_json::json;

use super::*;

const BELOW_ZERO: &str = "def left(biscuits, eaten):\n    return biscuits - eaten\n";

fn template() -> Work {
    let work = Work::new(&[("mine.py", BELOW_ZERO)]);
    work.says(0, "new p --kind unit");
    work
}

#[test]
fn a_learner_is_shown_the_visible_suite_and_the_failing_assertion() {
    let work = template();
    let shown = work.says(0, "show ./p");
    assert!(shown.contains("test_some_are_eaten") && !shown.contains("too_few"), "{shown}");
    work.says(0, "start ./p");
    insta::assert_snapshot!(work.run("check ./p tin.py").stdout);
    assert_has(&work.says(2, "run ./p tin.py"), &["take no input", "grader check"]);
}

#[test]
fn a_test_that_the_reference_fails_is_the_authors_fault() {
    let work = template();
    work.add(&[("p/test_edges.py", &work.read("p/test_edges.py").replace("left(1, 3), 0", "left(1, 3), -2"))]);
    assert_has(
        &work.says(1, "verify ./p"),
        &["the suite of `edges`", "test_there_are_too_few gets wrong_answer", "0 != -2"],
    );
    let result = work.grade("mine.py", BELOW_ZERO);
    assert!(result["verdict"] == "grader_error" && !result.to_string().contains("-2"), "{result:#}");
}

#[test]
fn a_wrong_key_gets_advice() {
    for (file, text, advice) in [
        ("tests.yaml", "tests: [{input: 1, output: 2}]", "tests come only from a `suite`"),
        ("tests.yaml", "suite: test_basic.py", "did you mean `test_basics.py`?"),
        ("tests.yaml", "suite: [test_basics.py, solutions]", "is what a learner writes"),
        ("tests.yaml", "suite: statement.md", "no file in Python"),
        ("tests.yaml", "groups: [{name: a, suite: test_basics.py, framework: nose}]", "unknown framework `nose`"),
        ("tests.yaml", "groups: [{name: a, suite: test_basics.py, framework: JUnit 5}]", "junit5 is not for Python"),
        ("problem.yaml", "title: Tin", "`suite` needs `kind: unit`"),
        ("problem.yaml", "title: Tin\nkind: pytest", "did you mean `unit`?"),
        ("problem.yaml", "title: Tin\nkind: unit\nchecker: lines", "does not go with `kind: unit`"),
        ("problem.yaml", "title: Tin\nkind: unit\nfiles: [test_edges.py]", "is hidden, but learners' programs get"),
        ("problem.yaml", "title: Tin\nkind: unit\npackages: [numpy==2]", "write the name alone"),
        ("problem.yaml", "title: Tin\npackages: {rust: [rand]}", "no packages for Rust"),
    ] {
        assert_has(&template().add(&[(&format!("p/{file}"), text)]).says(2, "verify ./p"), &[advice, ".yaml:"]);
    }
}

#[cfg(feature = "parsers")]
#[test]
fn strength_lists_the_mistakes_that_the_suites_accept() {
    let work = template();
    assert!(!work.says(0, "verify ./p --strength").contains("biscuits - eaten, 1)"));
    work.add(&[("p/tests.yaml", "suite: test_basics.py")]);
    std::fs::remove_dir_all(work.path().join("p/solutions/wrong_answer")).unwrap();
    assert_has(&work.says(0, "verify ./p --strength"), &["the suites accept tin.py", "biscuits - eaten, 1)"]);
}

#[test]
fn a_learners_copy_grades_with_the_visible_suite_and_holds_no_other() {
    let (work, elsewhere) = (template(), Work::new(&[]));
    work.says(0, &format!("--problems . export --learner {}/copy", elsewhere.path().display()));
    let search = std::process::Command::new("grep")
        .args(["-rE", "too_few|max\\(", "copy"])
        .current_dir(elsewhere.path())
        .output();
    assert_eq!(String::from_utf8(search.unwrap().stdout).unwrap(), "");
    let result = elsewhere.add(&[("tin.py", "def left(a, b): return a")]).run("check copy/p tin.py --json").json();
    assert_rows(&result, &["test_some_are_eaten=wrong_answer", "test_none_is_eaten=accepted"]);
    assert_eq!(result["tests_left_out"], 2);
}

#[test]
fn gradescope_gets_each_test_with_its_points() {
    let results = template().run("check ./p mine.py --format gradescope").json();
    let tests = results["tests"].as_array().unwrap();
    let points =
        Vec::from_iter(tests.iter().map(|test| (test["score"].as_f64().unwrap(), test["max_score"].as_f64().unwrap())));
    assert_eq!(
        (&results["score"], points),
        (&json!(70.0), vec![(20.0, 20.0), (20.0, 20.0), (30.0, 30.0), (0.0, 30.0)])
    );
    assert!(!results.to_string().contains("left(1, 3)"), "{results:#}");
}

#[test]
fn a_regrade_runs_only_the_suite_that_changed() {
    let work = template();
    work.add(&[("class/ana.py", BELOW_ZERO), ("class/ben.py", &work.read("p/solutions/accepted/tin.py"))]);
    let regrade = || work.run("regrade ./p class --out out --json").json()["tests_run"].take();
    assert_eq!([regrade(), regrade()], [8, 0]);
    assert_has(&work.read("out/grades.csv"), &["ana,p,wrong_answer,70", "ben,p,accepted,100"]);
    assert_has(&work.read("out/report.html"), &["test_there_are_too_few"]);
    assert!(!work.read("out/feedback/ana.txt").contains("left(1, 3)"));
    work.add(&[("p/test_edges.py", &work.read("p/test_edges.py").replace("left(1, 3)", "left(3, 3)"))]);
    assert_eq!(regrade(), 4);
    assert_has(&work.read("out/changes.csv"), &["ana,p,wrong_answer,accepted"]);
}
