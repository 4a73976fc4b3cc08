//! A fault of ours, of the host or of an author is never a grade, and one that passes is tried again.

use std::time::SystemTime;

use crate::support::{Scratch, grader, repo, run};

#[test]
fn a_checker_crash_after_a_wrong_answer_is_no_grade_in_any_format() {
    let problem = repo("tests/data/verdicts/late-checker-crash");
    let check =
        |file: &str, flags: &[&str]| run(grader().arg("check").args([&problem, &problem.join(file)]).args(flags));
    let file = "grader_error/crashes_it_in_a_later_group.py";
    let ran = check(file, &["--json"]);
    assert_eq!((ran.status, ran.json()["verdict"].as_str()), (3, Some("grader_error")));
    assert!(!check(file, &[]).stdout.contains("/100"));
    assert!(check(file, &["--format", "junit"]).stdout.contains("errors=\"1\""));
    assert!(!check(file, &["--format", "gradescope"]).stdout.contains("score\""));

    let uncounted = check("wrong_answer/crashes_it_in_a_lost_group.py", &["--all", "--format", "gradescope"]);
    assert_eq!((uncounted.status, uncounted.json()["score"].as_f64()), (1, Some(70.0)));
}

#[test]
fn gradescope_gets_no_score_for_a_broken_problem_or_a_missing_toolchain() {
    let scratch = Scratch::new();
    let file = scratch.write("Main.java", "class Main {}");
    let broken = scratch.problem("broken", "title: Broken\nlimit: 1\n", "tests: [{input: 1, output: 1}]");
    let sound = scratch.problem("sound", "title: Sound\n", "tests: [{input: 1, output: 1}]");
    for problem in [broken, sound] {
        let mut command = grader();
        command.env("PATH", "").env_remove("JAVA_HOME").env("GRADER_HOME", scratch.path().join("home"));
        let ran = run(command.arg("check").args([&problem, &file]).args(["--format", "gradescope"]));
        assert_eq!((ran.status, ran.json().get("score")), (2, None), "{}", ran.stdout);
    }
}

#[test]
fn a_reference_that_fails_for_a_few_seconds_costs_nobody_a_grade() {
    let scratch = Scratch::new();
    let problem = scratch.problem("echo", "title: Echo\nreference: echo.py\n", "tests: [{input: 1}, {input: 2}]");
    let recovery = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 5;
    scratch.write("echo/echo.py", format!("import time\nassert time.time() > {recovery}\nprint(input())\n"));
    for (student, source) in [("ana", "print(input())"), ("bo", "print(int(input()))"), ("cy", "print(0)")] {
        scratch.write(&format!("class/{student}.py"), source);
    }
    let ran =
        run(grader().current_dir(scratch.path()).arg("regrade").arg(problem).args(["class", "--out", "out", "--json"]));
    let grades = std::fs::read_to_string(scratch.path().join("out/grades.csv")).unwrap();
    let verdicts: Vec<_> = grades.lines().skip(1).map(|row| row.split(',').nth(2).unwrap()).collect();
    assert_eq!((ran.status, verdicts), (0, vec!["accepted", "accepted", "wrong_answer"]), "{}", ran.stderr);
}

#[test]
fn a_score_just_below_full_marks_is_never_shown_as_full() {
    let scratch = Scratch::new();
    let file = scratch.write("class/ana.py", "print(1)");
    for (most, rest) in [("99.996", "0.004"), ("99.9999999", "0.0000001")] {
        let group = |name, points, output| {
            format!("{{name: {name}, points: {points}, tests: [{{input: 1, output: {output}}}]}}")
        };
        let tests = format!("groups: [{}, {}]", group("most", most, 1), group("rest", rest, 2));
        let problem = scratch.problem("almost", "title: Almost\n", &tests);
        let check = |flags: &[&str]| run(grader().arg("check").args([&problem, &file]).args(flags));
        assert!(check(&[]).stdout.contains(" 99.99/100 "));
        assert!(check(&["--json"]).json()["score"].as_f64().unwrap() < 100.0);

        run(grader().current_dir(scratch.path()).args(["regrade", "./almost", "class", "--out", "out"]));
        let read = |name: &str| std::fs::read_to_string(scratch.path().join("out").join(name)).unwrap();
        assert!(read("report.html").contains("99.99 / 100"));
        let feedback = read("feedback/ana.txt");
        assert!(feedback.contains("99.99") && !feedback.contains("100 of") && !feedback.contains("100/"), "{feedback}");
    }
}
