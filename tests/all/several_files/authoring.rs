//! `submit:` and `main:` in the author's commands, and in a learner's copy.

use super::*;

#[test]
fn each_template_verifies_and_its_copy_can_be_started_and_solved() {
    for (template, names, solution) in [
        ("modules", "main.py prices.py", "p/solutions/accepted/split"),
        ("driver", "clock.py", "p/solutions/accepted/clock.py"),
    ] {
        let work = Work(Scratch::new());
        work.says(0, &format!("new p --kind {template}"));
        let report = work.run("verify ./p --json").json();
        let problem = &report["problems"][0];
        assert!(problem["ok"] == true && problem["warnings"].as_array().unwrap().is_empty(), "{report:#}");

        work.says(0, "export --learner copy --problems .");
        assert!(!work.0.path().join("copy/p/solutions").exists());
        assert_has(
            &work.says(0, "show copy/p"),
            &[&format!("Your files {}", names.replace(' ', ", ")), "hidden tests (9)"],
        );
        assert_has(&work.says(0, "start copy/p"), &[&format!("grader check copy/p {names}")]);
        for name in names.split(' ') {
            assert_eq!(work.read(name), work.read(&format!("p/starter/{name}")));
        }
        work.says(2, "start copy/p");
        assert_has(&work.says(1, &format!("check copy/p {names}")), &["Wrong answer"]);

        let passed = work.says(0, &format!("check copy/p {solution}"));
        assert!(passed.contains("hidden tests (9)") && !passed.contains("100/100"), "{passed}");
        assert_eq!(work.run(&format!("check copy/p {solution} --json")).json()["tests_left_out"], 9);
        assert!(!work.says(0, &format!("check ./p {solution}")).contains("This copy"));
    }
}

#[test]
fn start_writes_each_missing_file_and_keeps_the_others() {
    let work = Work::new("submit: [Main.java, shop/Cart.java]", &[("Main.java", "mine")]);
    assert_has(&work.says(0, "start ./p"), &["Wrote shop/Cart.java", "Main.java already exists"]);
    assert_eq!(work.read("Main.java"), "mine");
    assert_has(&work.read("shop/Cart.java"), &["public class Cart"]);
}

#[cfg(feature = "parsers")]
#[test]
fn strength_changes_each_of_the_solutions_files() {
    let capped = "def twice(n):\n    return 2 * n if n < 25 else 0\n";
    let keys = "reference: solutions/accepted/main.py\ninput: [{n: {min: 0, max: 30}}]";
    let work = Work::new(keys, &[("p/solutions/accepted/main.py", MAIN), ("p/solutions/accepted/calc.py", capped)]);
    work.says(0, "verify ./p");
    assert_has(&work.says(1, "verify ./p --strength"), &["calc.py line 2 as"]);
}

#[test]
fn a_key_that_is_used_wrongly_gets_advice() {
    let files = [("p/run.py", MAIN), ("p/solutions/accepted/calc.py", CALC)];
    for (keys, advice) in [
        ("files: [calc.py]", "under `submit:`"),
        ("main: calc.py", "name theirs under `submit:`"),
        ("main: run.py\nlanguages: [java]", "add `python` to `languages`"),
        ("main: run.py\nlanguages: [python, java]", "`main: {java: PATH}`"),
        ("main: {java: run.py}", "`run.py` is not Java"),
        ("main: run.py\nsubmit: [run.py]", "under both `submit` and `main`"),
        ("main: run.py\nreference: run.py", "your version of the learner's files"),
        ("driver: run.py", "did you mean `main`?"),
        ("submit: [../calc.py]", "not the name of a file in a learner's folder"),
        ("submit: [notes.txt]", "names no source file"),
        ("submit: [calc.py, more.py]\nreference: solutions/accepted/calc.py", "the reference has no `more.py`"),
    ] {
        assert_has(&Work::new(keys, &files).says(2, "show ./p"), &["problem.yaml:", advice]);
    }
    assert_has(&Work::new("files: [run.py]", &files).says(1, "verify ./p"), &["write `main: run.py`"]);
    let given = Work::new("files: [calc.py]", &[files[1], ("p/calc.py", "")]);
    assert_has(&given.says(1, "verify ./p"), &["list it under `submit:`"]);
}

#[test]
fn a_copy_whose_starters_are_the_solution_is_not_made() {
    let files = [("p/run.py", MAIN), ("p/calc.py", CALC), ("p/starter/calc.py", CALC)];
    let work = Work::new("main: run.py\nsubmit: calc.py\nreference: calc.py", &files);
    assert_has(&work.run("export --learner copy --problems .").stderr, &["its starters are a solution"]);
}
