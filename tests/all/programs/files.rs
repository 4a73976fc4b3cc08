//! Arguments, files and exit statuses through each command.

use super::*;

const FIRST_LINE: &str = "files/solutions/wrong_answer/first_line.py";
const QUIET: &str = "import sys\nif len(sys.argv) == 3:\n    open(sys.argv[2], 'w').write('GOOD evening\\n')\n";

#[test]
fn evidence_has_the_command_the_files_and_the_status_but_not_for_a_hidden_test() {
    let scratch = Scratch::new();
    let (problem, quiet) = (template(&scratch, "files"), scratch.write("quiet.py", QUIET));
    let result = check(&problem, &quiet, &["--all"]);
    let (copy, usage) = (&result["tests"][0], &result["tests"][1]);
    assert_eq!((&copy["argv"], &copy["command"]), (&json!(["in.txt", "out.txt"]), &json!("files in.txt out.txt")));
    assert_eq!(copy["files"], json!([{"name": "in.txt", "text": "good morning\n", "bytes": 13}]));
    assert_eq!(copy["writes"][0]["difference"], json!({"expected": [5, 12], "output": [5, 12]}));
    assert_eq!((&usage["verdict"], &usage["exit"]), (&json!("wrong_answer"), &json!({"expected": "1", "status": 0})));
    assert!(!result.to_string().contains("poem") && !result.to_string().contains("loud"), "{result}");

    let ran = command("check", &problem, &["quiet.py", "--all"]);
    assert_shows(
        &ran.stdout,
        &["Command files in.txt out.txt", "File in.txt good morning", "Your out.txt GOOD evening"],
    );
    let junit = command("check", &problem, &["quiet.py", "--all", "--format", "junit"]).stdout;
    assert_shows(&junit, &["files in.txt out.txt", "expected out.txt:", "GOOD evening", "0 (expected 1)"]);
    assert!(!junit.contains("poem") && !junit.contains("ROSES"), "{junit}");
    let shown = command("show", &problem, &[]).stdout;
    assert_shows(&shown, &["Command files in.txt out.txt", "Expected out.txt GOOD MORNING", "Exit status 1"]);
}

#[test]
fn a_run_has_a_samples_files_or_the_learners_own() {
    let scratch = Scratch::new();
    let problem = template(&scratch, "files");
    let sample = command("run", &problem, &[FIRST_LINE]);
    assert_eq!(sample.status, 0, "{}{}", sample.stdout, sample.stderr);
    assert_shows(&sample.stdout, &["Command files in.txt out.txt", "File in.txt good morning"]);
    scratch.write("my notes.txt", "one\ntwo\n");
    let own = command("run", &problem, &[FIRST_LINE, "--", "my notes.txt", "-o"]);
    assert_eq!(own.status, 1);
    assert_shows(&own.stdout, &["Command files 'my notes.txt' -o", "Expected -o ONE", "TWO"]);
    assert_shows(&command("run", &problem, &[FIRST_LINE, "--"]).stdout, &["Accepted", "Exit status 1 (expected: 1)"]);
    assert_shows(&command("run", &problem, &[FIRST_LINE, "--", "absent", "x"]).stdout, &["FileNotFoundError"]);
}

#[test]
fn a_file_that_is_not_text_keeps_its_bytes_and_survives_an_export() {
    let scratch = Scratch::new();
    let tests = "tests: [{files: {cat.png: {file: data/cat.png}}}, {argv: [stop], files: {cat.png: ''}}]";
    let problem = scratch.problem("course/flip", "title: Flip\nreference: flip.py\n", tests);
    scratch.write("course/flip/data/cat.png", b"\x89 \r\n\xff ");
    let right =
        "import sys\nopen('out.png', 'wb').write(open('cat.png', 'rb').read()[::-1])\nsys.exit(len(sys.argv) - 1)";
    scratch.write("course/flip/flip.py", right);
    let stripped = scratch.write("stripped.py", right.replace("[::-1]", "[::-1].strip()"));
    let no_status = scratch.write("no_status.py", right.replace("sys.exit", "str"));
    let export = ["--problems", "course", "export", "--learner", "copy"];
    assert_eq!(run(grader().current_dir(scratch.path()).args(export)).status, 0);
    for folder in [problem, scratch.path().join("copy/flip")] {
        assert_eq!(check(&folder, scratch.write("right.py", right), &[])["verdict"], "accepted");
        assert_eq!(verdicts(&check(&folder, &no_status, &[])), ["accepted", "wrong_answer"]);
        let test = &check(&folder, &stripped, &[])["tests"][0];
        assert!(test["message"].as_str().unwrap().ends_with("Byte 1: expected 0x20, found 0xff."), "{test}");
        assert_eq!(test["writes"][0]["expected"], json!({"text": null, "bytes": 6}));
    }
}

#[test]
fn a_function_may_read_and_write_files_and_draw_seeded_numbers() {
    let scratch = Scratch::new();
    let settings = "title: Log\nkind: function\nreference: log.py\nfunction: {name: log, returns: int}\n";
    let problem =
        scratch.problem("log", settings, "tests: [{args: [], seed: 1, files: {log.txt: a}, writes: [log.txt]}]");
    let right = "import random\ndef log():\n    open('log.txt', 'a').write('b')\n    return random.getrandbits(30)\n";
    assert_eq!(check(&problem, scratch.write("log/log.py", right), &[])["verdict"], "accepted");
    assert_eq!(
        check(&problem, scratch.write("wipes.py", right.replace("'a')", "'w')")), &[])["verdict"],
        "wrong_answer"
    );
}

#[test]
fn a_search_runs_the_program_with_its_arguments_or_not_at_all() {
    let scratch = Scratch::new();
    let settings = "title: Times\nreference: times.py\ninput: [{n: {min: 0, max: 99}}]\n";
    let tests = |visible| {
        format!(
            "groups: [{{name: a, visible: {visible}, tests: [{{argv: [3], input: 1}}]}}, {{name: b, tests: [{{argv: [4], input: 50}}]}}]"
        )
    };
    scratch.write("times/times.py", "import sys\nprint(int(sys.argv[1]) * int(input()))");
    scratch.write("capped.py", "import sys\nprint(int(sys.argv[1]) * min(9, int(input())))");
    let example = |visible| {
        let problem = scratch.problem("times", settings, &tests(visible));
        command("check", &problem, &["capped.py", "--json"]).json()["counterexample"].take()
    };
    let found = example(true);
    assert_eq!((&found["argv"], &found["input"], &found["expected"]), (&json!(["3"]), &json!("10\n"), &json!("30\n")));
    assert_eq!(example(false), Value::Null);
}

#[test]
fn verify_finds_a_file_or_a_status_that_the_reference_contradicts() {
    let scratch = Scratch::new();
    let problem = template(&scratch, "files");
    let tests = "tests: [{argv: [], output: 'usage: shout IN OUT'}, {argv: [a, b], files: {a: x}, writes: {b: x}}]";
    scratch.write("files/tests.yaml", tests);
    let ran = command("verify", &problem, &[]);
    assert_eq!(ran.status, 1);
    assert_shows(&ran.stdout, &["it expects `exit: 0`, and the reference exits with 1", "b: Line 1, character 1"]);
}

#[test]
fn a_regrade_runs_a_test_again_when_only_its_files_or_its_status_change() {
    let scratch = Scratch::new();
    scratch.write("class/ana.py", "open('out', 'w').write(open('in').read())");
    let regrade = |test: &str| {
        let problem = scratch.problem("copy", "title: Copy\n", &format!("tests: [{{{test}}}]"));
        let summary = command("regrade", &problem, &["class", "--out", "graded", "--json"]).json();
        (
            summary["tests_run"].as_u64().unwrap(),
            std::fs::read_to_string(scratch.path().join("graded/grades.csv")).unwrap(),
        )
    };
    for (test, runs, verdict) in [
        ("files: {in: a}, writes: {out: a}", 1, "accepted"),
        ("files: {in: a}, writes: {out: a}", 0, "accepted"),
        ("files: {in: a}, writes: {out: a}, exit: 1", 1, "wrong_answer"),
        ("files: {in: b}, writes: {out: b}", 1, "accepted"),
        ("files: {in: b}, writes: {out: <c>}", 1, "wrong_answer"),
    ] {
        let (ran, grades) = regrade(test);
        assert!(ran == runs && grades.contains(verdict), "{test}: {ran} {grades}");
    }
    let report = std::fs::read_to_string(scratch.path().join("graded/report.html")).unwrap();
    assert!(report.contains("expected out") && report.contains("&lt;c&gt;"));
}

#[test]
fn contains_looks_for_whole_tokens_and_a_pattern_covers_the_whole_output() {
    let scratch = Scratch::new();
    let echo = scratch.write("echo.py", "print(input().replace('/', '\\n'))");
    for (checker, answer, right, wrong) in [
        ("contains", "is 12", ["It is 12", "is/12 now"], ["is 112", "12 is"]),
        ("pattern", "a|b\\d+", ["a  /", "b12"], ["ab", "b1/b2"]),
    ] {
        let tests = right.iter().chain(&wrong).map(|input| json!({"input": input, "output": answer}));
        let tests = json!({"tests": tests.collect::<Vec<_>>()}).to_string();
        let problem = scratch.problem(checker, &format!("title: T\nchecker: {checker}\n"), &tests);
        assert_eq!(verdicts(&check(problem, &echo, &[])), ["accepted", "accepted", "wrong_answer", "wrong_answer"]);
    }
}

#[test]
fn a_hint_names_an_empty_file_and_an_answer_on_standard_error() {
    let scratch = Scratch::new();
    let settings = "title: Hints\n";
    for (test, source, hint) in [
        ("writes: {out: a}", "open('out', 'w')", json!("empty-file")),
        ("exit: 1, output: usage", "import sys\nsys.exit('usage')", json!("printed-to-stderr")),
        ("writes: {out: a}, output: done", "import sys\nprint('done')\nsys.exit(3)", Value::Null),
    ] {
        let problem = scratch.problem("hints", settings, &format!("tests: [{{{test}}}]"));
        scratch.write("mine.py", source);
        assert_eq!(command("check", &problem, &["mine.py", "--json"]).json()["hints"][0]["id"], hint, "{source}");
    }
}
