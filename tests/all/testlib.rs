//! Checkers that end as testlib.h makes them end.

use serde_json::Value;

use crate::support::{Scratch, check, grader, run};

/// The submission prints the exit status that it wants, and then the message.
const CHECKER: &str = "\
import sys
given, output, answer = (open(name).read().strip() for name in sys.argv[1:])
assert (given, answer) == ('in', 'ans')
status, message = output.split(' ', 1)
print(message, file=sys.stderr)
sys.exit(int(status))
";
const ONE_TEST: &str = "tests: [{input: in, output: ans}]";

fn grade(keys: &str, tests: &str, ending: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("lib/check.py", CHECKER);
    let yaml = format!("title: Lib\nchecker: {{program: check.py, protocol: testlib, {keys}}}\n");
    check(scratch.problem("lib", &yaml, tests), scratch.write("try.py", format!("print({ending:?})")), &[])
}

fn assert_results(keys: &str, tests: &str, cases: &[(&str, &str, f64)]) {
    for &(ending, verdict, score) in cases {
        let result = grade(keys, tests, ending);
        assert_eq!((result["verdict"].as_str(), result["score"].as_f64()), (Some(verdict), Some(score)), "{ending}");
    }
}

#[test]
fn each_plain_testlib_outcome_gets_its_verdict() {
    let cases = [
        ("0 ok 3 numbers", "accepted", 100.0),
        ("1 wrong answer expected 3", "wrong_answer", 0.0),
        ("2 wrong output format Expected integer", "wrong_answer", 0.0),
        ("3 FAIL the jury is wrong", "grader_error", 0.0),
        ("4 wrong output format Extra information in the output file", "wrong_answer", 0.0),
        ("8 unexpected eof Unexpected end of file", "wrong_answer", 0.0),
    ];
    assert_results("", ONE_TEST, &cases);
    let message = grade("", ONE_TEST, "1 wrong answer expected 3")["tests"][0]["message"].to_string();
    assert!(message.contains("expected 3"), "{message}");
}

#[test]
fn testlib_points_earn_their_share_of_a_test() {
    let cases = [
        ("7 points 1.0 right", "accepted", 100.0),
        ("7 ok so far\npoints 0.25", "wrong_answer", 25.0),
        ("7 points 0", "wrong_answer", 0.0),
        ("7 points 5", "grader_error", 0.0),
        ("7 points points_info=x", "grader_error", 0.0),
    ];
    assert_results("", ONE_TEST, &cases);
    assert_results(
        "max_points: 20",
        ONE_TEST,
        &[("7 points 5", "wrong_answer", 25.0), ("7 points 20", "accepted", 100.0)],
    );
    let all = format!("groups: [{{name: a, scoring: all, {ONE_TEST}}}]");
    assert_results("", &all, &[("7 points 0.5", "wrong_answer", 0.0), ("7 points 1", "accepted", 100.0)]);
}

#[test]
fn gradescope_shows_each_tests_partial_credit() {
    let scratch = Scratch::new();
    scratch.write("lib/check.py", CHECKER);
    let groups = format!(
        "groups: [{{name: a, points: 60, scoring: each, {ONE_TEST}}}, {{name: b, points: 40, scoring: all, {ONE_TEST}}}]"
    );
    let problem = scratch.problem("lib", "title: Lib\nchecker: {program: check.py, protocol: testlib}\n", &groups);
    let file = scratch.write("try.py", "print('7 points 0.25')");
    let results = run(grader().arg("check").args([problem, file]).args(["--all", "--format", "gradescope"])).json();
    let points = |part: &Value| (part["score"].as_f64(), part["max_score"].as_f64());
    assert_eq!(results["score"], 15.0);
    assert_eq!(points(&results["tests"][0]), (Some(15.0), Some(60.0)));
    assert_eq!(points(&results["tests"][1]), (Some(0.0), Some(40.0)));
}

#[test]
fn partially_correct_is_read_from_the_message_and_cannot_be_forged() {
    let cases = [
        ("0 partially correct (0) nothing", "wrong_answer", 0.0),
        ("3 partially correct (3) ", "wrong_answer", 3.0),
        ("100 partially correct (100) all", "accepted", 100.0),
        ("1 wrong answer found '\npartially correct (100) '", "wrong_answer", 0.0),
    ];
    assert_results("", ONE_TEST, &cases);
}

#[test]
fn max_points_is_refused_where_it_would_do_nothing() {
    let scratch = Scratch::new();
    scratch.write("p/check.py", CHECKER);
    let problem = scratch.problem("p", "title: P\nchecker: {program: check.py, max_points: 5}", ONE_TEST);
    let ran = run(grader().arg("verify").arg(problem));
    assert!(ran.status == 2 && ran.stderr.contains("only with `protocol: testlib`"), "{}", ran.stderr);
}
