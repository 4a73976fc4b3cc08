//! The author's commands: `new`, `verify`, `export` and `schema`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Scratch, check, grader, repo, run};

const DOUBLE: &str = "title: Double\nreference: ref.py\ninput: [{n: {min: 0, max: 9}}]\n";
const RIGHT: &str = "print(2 * int(input()))  # the secret method\n";
const ONE_TEST: &str = "tests: [{input: 2, output: 4}]";
const CHECKED: &str = "title: Double\nreference: ref.py\nchecker: {program: check.py}\n";

fn verify(path: &Path) -> (i32, Value) {
    let ran = run(grader().arg("verify").arg(path).arg("--json"));
    (ran.status, ran.json())
}

/// The exit status and the report of a problem with these further files.
fn proof(problem: &str, tests: &str, files: &[(&str, &str)]) -> (i32, Value) {
    let scratch = Scratch::new();
    for (name, text) in [("ref.py", RIGHT)].iter().chain(files) {
        scratch.write(&format!("p/{name}"), text);
    }
    let (status, report) = verify(&scratch.problem("p", problem, tests));
    (status, report["problems"][0].clone())
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn a_new_problem_of_each_kind_verifies_and_is_never_overwritten() {
    let scratch = Scratch::new();
    let new = |kind| run(grader().current_dir(scratch.path()).args(["new", kind, "--kind", kind])).status;
    for kind in ["stdio", "dialogue", "files", "function", "interactive", "breaker"] {
        assert_eq!(new(kind), 0);
        let settings = std::fs::read_to_string(scratch.path().join(kind).join("problem.yaml")).unwrap();
        let schema = settings.lines().next().unwrap().split_once("$schema=").unwrap().1;
        assert!(scratch.path().join(kind).join(schema).is_file());
    }
    let (status, report) = verify(scratch.path());
    assert_eq!((status, report["problems"].as_array().unwrap().len()), (0, 6), "{report}");
    for problem in report["problems"].as_array().unwrap() {
        assert_eq!(
            (&problem["warnings"], problem["solutions"].as_array().unwrap().len()),
            (&json!([]), 2),
            "{problem}"
        );
    }
    let mine = scratch.write("stdio/statement.md", "mine");
    assert_eq!((new("stdio"), std::fs::read_to_string(mine).unwrap().as_str()), (2, "mine"));
}

#[test]
fn verify_finds_each_kind_of_fault() {
    let compares = "import sys\nsys.exit(42 if sys.stdin.read().split() == open(sys.argv[2]).read().split() else 43)";
    let lenient = compares
        .replace("sys.stdin.read().split() == open(sys.argv[2]).read().split()", "sys.stdin.read().strip() in '4'");
    let with_validator = format!("{DOUBLE}validator: odd.py");
    let with_generator = format!("{DOUBLE}generator: make.py");
    for (problem, tests, file, fault) in [
        (DOUBLE, "tests: [{input: 10}]", ("", ""), "tests/1: the input is not valid: Line 1: n must be at most 9"),
        (DOUBLE, "tests: [{input: two}]", ("", ""), "the input is not valid"),
        (DOUBLE, "tests: [{generate: {seed: 1, where: {n: {min: 50, max: 60}}}}]", ("", ""), "at most 9"),
        (&with_validator, ONE_TEST, ("odd.py", "assert int(input()) % 2, 'even'"), "even"),
        (
            &with_generator,
            "tests: [{generate: {seed: 1}}]",
            ("make.py", "import sys\nprint(sys.argv[1])"),
            "but is 1000",
        ),
        (DOUBLE, "tests: [{input: 2, output: 5}]", ("", ""), "`5` disagrees with the reference's `4`"),
        (CHECKED, "tests: [{input: 2, output: 5}]", ("check.py", compares), "disagrees"),
        (DOUBLE, ONE_TEST, ("ref.py", "1 / 0"), "ZeroDivisionError"),
        (CHECKED, "tests: [{input: 2}]", ("check.py", "raise SystemExit(43)"), "rejects the reference"),
        (CHECKED, ONE_TEST, ("check.py", &lenient), "accepts empty output"),
        (
            "title: T\nchecker: {program: c.py}",
            "tests: [{input: 2}]",
            ("c.py", "raise SystemExit(42)"),
            "accepts empty output",
        ),
        ("title: T\nchecker: {program: c.py}", "tests: [{input: 2}]", ("c.py", "1 / 0"), "ZeroDivisionError"),
        (
            DOUBLE,
            ONE_TEST,
            ("solutions/accepted/a.py", "print(5)"),
            "should get accepted, but gets wrong_answer on tests/1",
        ),
        (DOUBLE, ONE_TEST, ("solutions/wrong_answer/a.py", "print(int(input()) ** 2)"), "but gets accepted"),
        (DOUBLE, ONE_TEST, ("solutions/time_limit/a.py", "1 / 0"), "but gets runtime_error"),
        (DOUBLE, ONE_TEST, ("solutions/acepted/a.py", RIGHT), "did you mean `accepted`?"),
        (DOUBLE, ONE_TEST, ("starter.py", "print(4)"), "starter.py already passes"),
    ] {
        let files = if file.0.is_empty() { vec![] } else { vec![file] };
        let (status, report) = proof(problem, tests, &files);
        let found = report["faults"].as_array().unwrap().iter().any(|found| found.as_str().unwrap().contains(fault));
        assert!(status == 1 && report["ok"] == false && found, "wanted {fault}, got {report}");
    }
}

#[test]
fn verify_warns_without_failing() {
    let burns = "import time\nwhile time.process_time() < 0.105: pass\nprint(4)";
    let wide = "title: F\nkind: function\nfunction: {name: f, params: {n: int}, returns: int}";
    let list = "title: L\ninput: [{n: {min: 0}}, {a: {length: n}}]";
    let fragile = "import sys\nsys.exit(42 if int(input()) == 4 else 43)";
    for (problem, tests, file, warning) in [
        ("title: S\nlimits: {time: 200ms}", ONE_TEST, ("solutions/accepted/slow.py", burns), "near the time limit"),
        (CHECKED, ONE_TEST, ("check.py", fragile), "fails on empty output"),
        (wide, "tests: [{args: [1], returns: 10^18}]", ("notes.txt", ""), "BigInt"),
        (list, "tests: [{input: 0, output: none}]", ("notes.txt", ""), "empty last line"),
    ] {
        let (status, report) = proof(problem, tests, &[file]);
        assert!(status == 0 && report["warnings"].to_string().contains(warning), "wanted {warning}, got {report}");
    }
}

#[test]
fn one_unreadable_problem_does_not_hide_the_others() {
    let scratch = Scratch::new();
    scratch.problem("a", "titel: A", ONE_TEST);
    scratch.problem("b", "title: B", ONE_TEST);
    scratch.write("b/solutions/accepted/right.py", RIGHT);
    let (status, report) = verify(scratch.path());
    assert_eq!((status, &report["problems"][0]["ok"], &report["problems"][1]["ok"]), (2, &json!(false), &json!(true)));
    let solution = json!({"path": "solutions/accepted/right.py", "expected": "accepted", "verdict": "accepted"});
    assert_eq!(report["problems"][1]["solutions"], json!([solution]));
}

#[test]
fn a_learners_copy_grades_on_the_visible_tests_and_holds_nothing_secret() {
    let scratch = Scratch::new();
    let tests = "groups:
  - {name: samples, visible: true, points: 0, tests: [{input: 007}, {generate: {seed: 1}}, {input_file: open.in}]}
  - {name: secret, points: 100, tests: [{input: 4}, {input_file: secret.in}]}";
    let settings = "# the secret idea\ntitle: 1.50\nreference: ref.py\ngenerator: secret.py\nchecker: {program: tools/check.py}\nfiles: [lib/two.py]";
    scratch.problem("course/double", settings, tests);
    for (name, text) in [
        ("double/ref.py", RIGHT),
        ("double/solutions/accepted/right.py", RIGHT),
        ("double/secret.py", "print(3)  # secret"),
        ("double/secret.in", "5 secret"),
        ("double/open.in", "6"),
        ("double/notes.md", "secret"),
        ("double/statement.de.md", "Verdopple."),
        ("double/lib/two.py", "TWO = 2"),
        ("double/tools/same.py", "def same(a, b): return a.split() == b.split()"),
        (
            "double/tools/check.py",
            "import sys\nfrom same import same\nsys.exit(42 if same(sys.stdin.read(), open(sys.argv[2]).read()) else 43)",
        ),
        ("leaky/ref.py", RIGHT),
        ("leaky/check.py", "import ref"),
        ("f/ref.py", "def f(s): return [s, None]  # secret"),
        ("lessons/one/lesson.yaml", "title: One\nproblems: [double, leaky, f]"),
    ] {
        scratch.write(&format!("course/{name}"), text);
    }
    scratch.problem("course/leaky", CHECKED, ONE_TEST);
    let function = "title: F\nkind: function\nreference: ref.py\nfunction: {name: f, params: {s: string}, returns: list<optional<string>>}";
    scratch.problem("course/f", function, "tests: [{args: [007]}, {args: ['null']}]");

    let out = scratch.path().join("out");
    let export =
        || run(grader().args(["export", "--learner"]).arg(&out).arg("--problems").arg(scratch.path().join("course")));
    let ran = export();
    assert!(ran.status == 0 && ran.stderr.contains("leaky is left out"), "{}", ran.stderr);
    for file in files_under(&out) {
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(!format!("{} {text}", file.display()).contains("secret"), "{}", file.display());
    }
    assert!(out.join("double/statement.de.md").is_file());

    let right = check(out.join("double"), scratch.write("a.py", "from two import TWO\nprint(TWO * int(input()))"), &[]);
    assert_eq!((&right["verdict"], right["score"].as_f64()), (&json!("accepted"), Some(100.0)), "{right}");
    let inputs: Vec<_> = right["tests"].as_array().unwrap().iter().map(|test| &test["input"]).collect();
    assert_eq!(inputs, ["007\n", "3\n", "6"]);
    assert_eq!(check(out.join("double"), scratch.write("b.py", "print(14)"), &[])["verdict"], "wrong_answer");
    assert_eq!(check(out.join("f"), scratch.write("f.py", "def f(s): return [s, None]"), &[])["verdict"], "accepted");
    assert_eq!(verify(&out).0, 0);
    assert_eq!(export().status, 2);
}

#[test]
fn the_committed_schemas_are_current() {
    for name in ["problem", "tests", "lesson", "result"] {
        let path = format!("docs/schemas/{name}.json");
        let committed = std::fs::read_to_string(repo(&path)).unwrap().replace("\r\n", "\n");
        assert!(run(grader().args(["schema", name])).stdout == committed, "run `grader schema {name} > {path}`");
    }
}
