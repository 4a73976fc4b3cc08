//! The search for the smallest failing input, through `check` and `stress`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Ran, Scratch, grader, have, repo, run};

/// Far more than any of these searches takes, so that a busy machine changes nothing.
const AMPLE_SECONDS: &str = "120";

const SUM: &str = "title: Sum
reference: sum.py
input:
  - n: {min: 1, max: 200}
  - values: {length: n, min: 0, max: 10^9}
";
const SUM_REFERENCE: &str = "input()\nprint(sum(map(int, input().split())))\n";
const SUM_TESTS: &str = "groups:
  - {name: samples, visible: true, points: 0, tests: [{input: \"2\\n1 2\\n\"}]}
  - {name: secret, points: 100, tests: [{input: \"4\\n31337 27182 16180 14142\\n\"}]}
";
const DROPS_THE_FOURTH: &str = "input()\nprint(sum(list(map(int, input().split()))[:3]))\n";

/// The result of `check --json`, with its explanation.
pub fn explained(problem: impl AsRef<OsStr>, file: &Path, flags: &[&str]) -> Value {
    let mut command = grader();
    command.env("GRADER_EXPLAIN_SECONDS", AMPLE_SECONDS).arg("check").arg(problem).arg(file).arg("--json");
    run(command.args(flags)).json()
}

fn stress(problem: impl AsRef<OsStr>, file: &Path, flags: &[&str]) -> Ran {
    let seconds = if flags.contains(&"--seconds") { &[][..] } else { &["--seconds", AMPLE_SECONDS] };
    run(grader().arg("stress").arg(problem).arg(file).args(seconds).args(flags))
}

fn smallest(problem: impl AsRef<OsStr>, file: &Path) -> Value {
    let ran = stress(problem, file, &["--json"]);
    assert_eq!(ran.status, 1, "{}: {}{}", file.display(), ran.stdout, ran.stderr);
    ran.json()["counterexample"].clone()
}

fn sum_problem(scratch: &Scratch, problem_yaml: &str) -> PathBuf {
    scratch.write("sum/sum.py", SUM_REFERENCE);
    scratch.problem("sum", problem_yaml, SUM_TESTS)
}

#[test]
fn an_authors_problem_needs_only_an_input_description_and_a_reference() {
    let scratch = Scratch::new();
    let (problem, file) = (sum_problem(&scratch, SUM), scratch.write("mine.py", DROPS_THE_FOURTH));
    let result = explained(&problem, &file, &[]);
    let example = &result["counterexample"];
    assert_eq!([&example["input"], &example["expected"], &example["output"]], ["4\n0 0 0 1\n", "1\n", "0\n"]);
    assert_eq!(example["verdict"], "wrong_answer");
    assert_eq!(result["hints"], json!([]));
    assert!(!result.to_string().contains("31337"));

    let plain = explained(&problem, &file, &["--no-explain"]);
    assert_eq!(plain["counterexample"], Value::Null);
    assert_eq!([&plain["verdict"], &plain["score"]], [&result["verdict"], &result["score"]]);
}

#[test]
fn stress_is_the_next_step_only_where_the_search_could_go_on() {
    let scratch = Scratch::new();
    let file = scratch.write("mine.py", "print(int(input() == '3'))");
    scratch.write("zero/zero.py", "print(0)");
    let suggests_stress = |range: &str, seconds: &str| {
        let rules = format!("title: Zero\nreference: zero.py\ninput: [{{n: {range}}}]");
        let tests = "groups: [{name: secret, points: 100, tests: [{input: '1', output: '9'}]}]";
        let problem = scratch.problem("zero", &rules, tests);
        let ran = run(grader().env("GRADER_EXPLAIN_SECONDS", seconds).arg("check").arg(problem).arg(&file));
        assert_eq!(ran.status, 1, "{}", ran.stderr);
        ran.stdout.contains("Next: grader stress ")
    };
    // The written answer is wrong, so that the test fails and no input of the search below 3 does.
    assert!(suggests_stress("{min: -1000000000, max: 2}", "0.3"));
    assert!(!suggests_stress("{min: 0, max: 2}", AMPLE_SECONDS));
    assert!(!suggests_stress("{min: 0, max: 1000}", AMPLE_SECONDS));
}

#[test]
fn an_exam_gets_no_example_no_hint_and_no_stress() {
    let scratch = Scratch::new();
    let (problem, file) = (sum_problem(&scratch, &format!("{SUM}explain: false")), scratch.write("mine.py", "pass"));
    let result = explained(&problem, &file, &[]);
    assert_eq!([&result["counterexample"], &result["hints"]], [&Value::Null, &json!([])]);
    let ran = stress(&problem, &file, &[]);
    assert_eq!((ran.status, ran.stderr.contains("explain: false")), (2, true), "{}", ran.stderr);
}

#[test]
fn stress_says_what_a_problem_lacks() {
    let scratch = Scratch::new();
    let file = scratch.write("mine.py", "print(1)");
    for (rules, lacking) in [("", "`input:`"), ("input: [{n: {min: 0, max: 9}}]", "`reference:`")] {
        let problem = scratch.problem("bare", &format!("title: Bare\n{rules}"), "tests: [{input: '1', output: '1'}]");
        let ran = stress(&problem, &file, &["--json"]);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(lacking), "{}", ran.stderr);
    }
    for seconds in ["0", "nan", "1e99", "soon"] {
        assert_eq!(stress("mex", &file, &["--seconds", seconds]).status, 2);
    }
}

#[test]
fn a_broken_reference_is_not_charged_to_the_learner() {
    let scratch = Scratch::new();
    let problem = scratch.problem(
        "echo",
        "title: Echo\nreference: echo.py\ninput: [{n: {min: 0, max: 9}}]",
        "tests: [{input: '1', output: '1'}]",
    );
    let file = scratch.write("mine.py", "print(input())");
    scratch.write("echo/echo.py", "n = int(input())\nprint(n * n // n)");
    let found = stress(&problem, &file, &["--json"]).json();
    assert_eq!([&found["tried"], &found["counterexample"]], [&json!(9), &Value::Null]);
    scratch.write("echo/echo.py", "raise SystemExit(1)");
    assert_eq!(stress(&problem, &file, &[]).status, 3);
}

#[test]
fn a_right_solution_is_tried_on_all_of_a_small_range_and_then_left_alone() {
    let scratch = Scratch::new();
    let ran = stress("take-one-or-two", &scratch.write("win.py", "def win(n):\n    return n % 3 != 0\n"), &["--json"]);
    assert_eq!(ran.status, 0);
    assert_eq!(
        ran.json(),
        json!({"format": 1, "tried": 201, "unfinished": 0, "counterexample": null, "hints": [], "suspects": []})
    );
}

#[test]
fn the_first_of_scattered_failures_is_found_with_any_seed_and_the_same_way_each_time() {
    let scratch = Scratch::new();
    let file = scratch.write("win.py", "def win(n):\n    return (n % 3 != 0) != (n in (83, 140, 199, 200))\n");
    let search = |seed| stress("take-one-or-two", &file, &["--json", "--seed", seed]).json();
    let found = search("5");
    assert_eq!(found["counterexample"]["args"], json!([83]));
    assert_eq!(search("5"), found);
    assert_eq!(search("18446744073709551615")["counterexample"], found["counterexample"]);
}

#[test]
fn a_run_that_is_merely_slow_is_not_a_failure() {
    let scratch = Scratch::new();
    let problem = scratch.problem(
        "echo",
        "title: Echo\nreference: echo.py\nlimits: {time: 20s}\ninput: [{n: {min: 0, max: 1}}]",
        "tests: [{input: '1', output: '1'}]",
    );
    scratch.write("echo/echo.py", "print(input())");
    // It is slower than the search's first patience, but far within the limit.
    let slow =
        "import time\nstart = time.process_time()\nwhile time.process_time() < start + 0.2: pass\nprint(input())";
    let found = stress(&problem, &scratch.write("slow.py", slow), &["--json"]).json();
    assert_eq!([&found["counterexample"], &found["hints"]], [&Value::Null, &json!([])]);
}

#[test]
fn an_authors_generator_is_shrunk_by_size_and_with_a_validator_by_text() {
    let generator = "import random, sys
seed, size = map(int, sys.argv[1:])
random.seed(seed)
values = [random.randint(10, 99) for _ in range(1 + size // 4)]
print(len(values))
print(*values)
";
    let validator = "import sys
lines = sys.stdin.read().splitlines()
try:
    count, values = int(lines[0]), [int(word) for word in lines[1].split()]
except (IndexError, ValueError):
    sys.exit(43)
sys.exit(42 if len(lines) == 2 and count == len(values) > 0 and min(values) >= 10 else 43)
";
    let scratch = Scratch::new();
    let file = scratch.write("mine.py", DROPS_THE_FOURTH);
    scratch.write("sum/make.py", generator);
    scratch.write("sum/valid.py", validator);
    let rules = "title: Sum\nreference: sum.py\ngenerator: make.py\n";
    assert!(smallest(sum_problem(&scratch, rules), &file)["input"].as_str().unwrap().starts_with("4\n"));
    let guarded = sum_problem(&scratch, &format!("{rules}validator: valid.py"));
    assert_eq!(smallest(guarded, &file)["input"], "4\n10 10 10 10\n");
}

#[test]
fn a_function_in_any_language_gets_the_same_smallest_call() {
    let sources = [
        (
            "python3",
            "mex.py",
            "def mex(values):\n    return len(values) if max(values + [0]) == 0 else min(set(range(len(values) + 1)) - set(values))",
        ),
        ("gcc", "mex.c", "long long mex(const long long *v, int n) { return n > 1 ? n : n == 1 && v[0] == 0; }"),
        (
            "g++",
            "mex.cpp",
            "#include <vector>\nlong long mex(std::vector<long long> v) { return v.size() > 1 ? v.size() : v.size() == 1 && v[0] == 0; }",
        ),
        (
            "rustc",
            "mex.rs",
            "fn mex(v: Vec<i64>) -> i64 { if v.len() > 1 { v.len() as i64 } else { (v == [0]) as i64 } }",
        ),
        (
            "go",
            "mex.go",
            "package main\nfunc mex(v []int64) int64 { if len(v) == 1 && v[0] != 0 { return 0 }; return int64(len(v)) }",
        ),
    ];
    let scratch = Scratch::new();
    for (_, name, source) in sources.into_iter().filter(|(program, ..)| have(program)) {
        let example = smallest("mex", &scratch.write(name, source));
        assert_eq!([&example["args"], &example["verdict"]], [&json!([[0, 0]]), &json!("wrong_answer")], "{name}");
    }
}

#[test]
fn numbers_sorted_as_text_get_a_counterexample() {
    let source = "def mex(values):\n    m = 0\n    for x in sorted(values, key=str): m += x == m\n    return m";
    let example = smallest("mex", &Scratch::new().write("mine.py", source));
    assert_eq!(example["args"], json!([[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]));
}

#[test]
fn the_terminal_shows_the_smallest_call() {
    let scratch = Scratch::new();
    let ran = stress("mex", &scratch.write("mex.py", "def mex(values):\n    return max(values) + 1\n"), &[]);
    assert_eq!(ran.status, 1);
    assert!(["mex([])", "ValueError", "Inputs tried: 1\n"].iter().all(|it| ran.stdout.contains(it)), "{}", ran.stdout);
}

#[test]
fn a_wrong_solution_of_each_course_problem_gets_a_counterexample() {
    let entries = |folder: PathBuf| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for problem in entries(repo("problems")) {
        let rules = std::fs::read_to_string(problem.join("problem.yaml")).unwrap_or_default();
        if ["kind: interactive", "kind: breaker", "prompts: ignore"].iter().any(|it| rules.contains(it)) {
            continue;
        }
        if let Some(file) = entries(problem.join("solutions/wrong_answer")).min() {
            assert!(smallest(&problem, &file).is_object());
            count += 1;
        }
    }
    assert!(count >= 20, "{count}");
}
