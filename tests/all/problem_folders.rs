//! Reading problem folders: broken ones, and sound ones as people save them.

use std::path::Path;

use crate::support::{Scratch, check, grader, run};

const TITLE: &str = "title: Echo\n";
const TESTS: &str = "tests:\n  - {input: 1, output: 1}\n";
const ECHO: &str = "import sys\nsys.stdout.write(sys.stdin.read())\n";
const FUNCTION: &str = "title: F\nkind: function\nfunction: {name: f, params: {a: list<int>}, returns: int}\n";

fn refusal(folder: &Path) -> String {
    let ran = run(grader().arg("verify").arg(folder).arg("--json"));
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
    ran.stderr
}

fn assert_refused(problem: &str, tests: &str, words: &[&str]) {
    let scratch = Scratch::new();
    scratch.write("outside.txt", "1");
    scratch.write("p/data/big.in", "1");
    scratch.write("p/ref.py", ECHO);
    let message = refusal(&scratch.problem("p", problem, tests));
    assert!(words.iter().all(|word| message.contains(word)) && message.len() < 600, "wanted {words:?}, got {message}");
}

#[test]
fn a_broken_problem_yaml_is_refused_with_its_place_and_cause() {
    for (rest, place, cause) in [
        ("limts: {}", "2:1", "did you mean `limits`?"),
        ("title: Again", "2:1", "repeated key `title`"),
        ("format: 2\nfuture: 1", "2:9", "newer than this grader"),
        ("kind: funtion", "2:7", "did you mean `function`?"),
        ("kind: function", "2:7", "missing key `function`"),
        ("kind: interactive", "2:7", "needs an opponent"),
        ("kind: breaker\ntarget: ref.py", "2:7", "needs `input` or `validator`"),
        ("target: ref.py", "2:9", "needs `kind: breaker`"),
        ("limits: {time: 2000}", "2:16", "not a time"),
        ("limits: {time: -1s}", "2:16", "not a time"),
        ("limits: {memory: 256}", "2:18", "with its unit"),
        ("limits:\n\ttime: 1s", "3:1", "not tabs"),
        ("limits:\n\u{a0}\u{a0}time: 1s", "3:1", "no-break space"),
        ("reference: rev.py", "2:12", "did you mean `ref.py`?"),
        ("reference: ../outside.txt", "2:12", "leaves the problem's folder"),
        ("reference: data/big.in", "2:12", "cannot tell the language"),
        ("reference: {builtin: nim-mvoe}", "2:22", "did you mean `nim-move`?"),
        ("checker: token", "2:10", "did you mean `tokens`?"),
        ("checker: {float: -1}", "2:18", "tolerance"),
        ("checker: {float: 1e-6, program: ref.py}", "2:10", "exactly one of"),
        ("languages: [c, pyhton]", "2:16", "did you mean `python`?"),
        ("languages: {c: {flag: []}}", "2:17", "did you mean `flags`?"),
        ("files: [data, data]", "2:15", "two files would be named"),
        ("forbid: sorted", "2:9", "expected a list"),
        ("explain: maybe", "2:10", "expected `true` or `false`"),
        ("input:\n  - a: {length: n}", "3:17", "no earlier field is named `n`"),
        ("input:\n  - a: {min: 5, max: 1}", "3:14", "more than `max`"),
        ("input:\n  - a: {max: 10^19}", "3:14", "64 bits"),
        ("input:\n  - a: {max: 0.5}", "3:14", "type: float"),
        ("input:\n  - a: {mx: 1}", "3:9", "did you mean `max`?"),
        ("input:\n  - a: {sorted: true}", "3:17", "does not apply"),
        ("input:\n  - a: {type: lst<int>}", "3:15", "unknown type `lst`"),
        ("input:\n  - a: list<int>\n    b: int", "3:5", "must be the last field"),
        ("kind: function\nfunction: {name: 'f(', returns: int}", "3:18", "cannot be a name"),
    ] {
        assert_refused(&format!("{TITLE}{rest}\n"), TESTS, &[&format!("problem.yaml:{place}\n"), cause]);
    }
    assert_refused("", TESTS, &["problem.yaml", "missing key `title`"]);
}

#[test]
fn a_broken_tests_yaml_is_refused_with_its_place_and_cause() {
    for (problem, tests, place, cause) in [
        (TITLE, "", "1:1", "there are no tests"),
        (TITLE, "tests: []", "1:1", "there are no tests"),
        (TITLE, "groups:\n  - {name: a, tests: []}", "2:5", "has no tests"),
        (TITLE, "tests:\n  - input: 1\n    ouptut: 1", "3:5", "did you mean `output`?"),
        (TITLE, "tests:\n  - input: 1\n    output: 1\n    input: 2", "4:5", "repeated key `input`"),
        (TITLE, "tests:\n  - input: 1", "2:5", "no answer to compare with"),
        (TITLE, "tests:\n  - input: 1\n    output: [1, 2]", "3:13", "quote a text"),
        (TITLE, "tests:\n  - {input_file: data/bag.in, output: 1}", "2:18", "did you mean `big.in`?"),
        (TITLE, "tests:\n  - {input_file: data, output: 1}", "2:18", "is not a file"),
        (TITLE, "tests:\n  - {input_file: data/../../outside.txt, output: 1}", "2:18", "leaves"),
        (TITLE, "tests:\n  - {input_file: /outside.txt, output: 1}", "2:18", "leaves"),
        (TITLE, "tests:\n  - {input: 1, input_file: data/big.in}", "2:5", "both `input` and `input_file`"),
        (TITLE, "tests:\n  - generate: {seed: 1}", "2:15", "nothing to generate from"),
        (TITLE, "tests:\n  - {args: [1], returns: 1}", "2:12", "kind: function"),
        (TITLE, "groups:\n  - {name: a, points: -1, tests: [{output: 1}]}", "2:23", "points"),
        (TITLE, "groups:\n  - &g {name: a, tests: [{output: 1}]}\n  - *g", "2:15", "two groups are named `a`"),
        (FUNCTION, "tests:\n  - {args: [1, 2], returns: 1}", "2:12", "takes 1 argument"),
        (FUNCTION, "tests:\n  - {args: [[1, 1.5]], returns: 1}", "2:17", "type int, found `1.5`"),
        (FUNCTION, "tests:\n  - {args: [[]], returns: 9223372036854775808}", "2:27", "type int"),
        (FUNCTION, "tests:\n  - generate: {seed: 1, count: 10000000}", "2:32", "from 1 to 1000"),
        (FUNCTION, "tests:\n  - generate: {seed: 1, where: {b: {max: 1}}}", "2:33", "unknown field `b`"),
    ] {
        assert_refused(problem, tests, &[&format!("tests.yaml:{place}\n"), cause]);
    }
}

#[test]
fn yaml_that_only_libyaml_allows_still_loads() {
    let scratch = Scratch::new();
    let tests = "tests: [# loose\n\t{input: -, output: -},\n\t{\n\t\tinput: 'a',\n\t\toutput: 'a'# note\n\t}\n\t]";
    let result = check(scratch.problem("p", TITLE, tests), scratch.write("echo.py", ECHO), &[]);
    assert_eq!((&result["verdict"], &result["tests"][0]["input"]), (&"accepted".into(), &"-\n".into()), "{result}");
    let tests = "tests:\n  - input:\n    |\n      1\n    output:\n    >\n      1\n";
    assert_eq!(check(scratch.problem("p", TITLE, tests), scratch.path().join("echo.py"), &[])["verdict"], "accepted");
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_yaml_list_takes_memory_in_proportion_and_is_refused_for_its_true_cause() {
    let scratch = Scratch::new();
    let problem = scratch.problem("p", TITLE, &format!("tests: [[{}]]", "1,".repeat(3 << 19)));
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -d 150000 && exec \"$@\"", "sh", crate::support::BINARY, "verify"]).arg(problem);
    let ran = run(limited.env("GRADER_HOME", scratch.path().join("home")));
    assert!(ran.stderr.contains("tests.yaml:1:9") && ran.stderr.contains("found a list"), "{}", ran.stderr);
}

#[test]
fn yaml_past_a_stated_limit_is_refused() {
    let flat = format!(
        "tests:\n  - {{input: &a {}, output: 1}}\n{}",
        "x".repeat(50_000),
        "  - {input: *a, output: 1}\n".repeat(2000)
    );
    assert_refused(TITLE, &flat, &["tests.yaml:", "aliases", "16 MiB"]);
    let doubling: String = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    assert_refused(TITLE, &format!("a0: &a0 x\n{doubling}"), &["tests.yaml", "aliases"]);
    assert_refused(TITLE, &format!("tests: {}", "[".repeat(300_000)), &["tests.yaml:1:", "64 levels"]);
    assert_refused(TITLE, "tests: &a [*a]", &["tests.yaml:1:", "64 levels"]);
    assert_refused(TITLE, &"#".repeat(17 << 20), &["tests.yaml", "larger than 16 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_link_may_point_within_the_folder_but_not_out_of_it() {
    let scratch = Scratch::new();
    let folder = scratch.problem("p", TITLE, "tests: [{input_file: data/a.in, output: 1}]");
    let inside = scratch.write("p/real/a.in", "1\n");
    std::os::unix::fs::symlink(inside.parent().unwrap(), folder.join("data")).unwrap();
    assert_eq!(check(&folder, scratch.write("echo.py", ECHO), &[])["verdict"], "accepted");

    std::fs::remove_file(&inside).unwrap();
    std::os::unix::fs::symlink(scratch.write("outside.txt", "1\n"), &inside).unwrap();
    assert!(refusal(&folder).contains("link that leaves"));
}

#[test]
fn inputs_and_outputs_are_the_text_as_typed() {
    let typed =
        ["007", "1.50", "no", "1e3", "0x1F", "null", "~", "True", "1_000", "+5", ".inf", "12345678901234567890123"];
    let brackets = "[".repeat(3000);
    let mut tests: String = typed.iter().map(|text| format!("  - {{input: {text}, output: {text}}}\n")).collect();
    tests += &format!("  - input: |\n      {brackets}\n    output: '{brackets}'\n");
    let scratch = Scratch::new();
    let folder = scratch.problem("p", "title: 2048\nchecker: exact", &format!("tests:\n{tests}"));
    let result = check(folder, scratch.write("echo.py", ECHO), &[]);
    assert_eq!(result["verdict"], "accepted", "{result}");
    for (index, text) in typed.iter().enumerate() {
        assert_eq!(result["tests"][index]["input"], format!("{text}\n"));
    }
}

#[test]
fn a_function_test_is_read_by_its_types() {
    let scratch = Scratch::new();
    let folder = scratch.problem(
        "p",
        "title: F\nkind: function\nfunction:\n  name: f\n  params:\n    a: list<optional<string>>\n    b: tuple<float, int>\n  returns: optional<string>",
        "tests:\n  - {args: [[007, null, 'null', no], [-.inf, 1e3]], returns: \"['007', None, 'null', 'no'] -inf 1000\"}\n  - {args: [[], [1, 2]], returns: null}",
    );
    let solution = scratch.write("f.py", "def f(a, b):\n    return f'{a} {b[0]} {b[1]}' if a else None\n");
    assert_eq!(check(folder, solution, &[])["verdict"], "accepted");
}

#[test]
fn files_grade_the_same_however_they_were_saved() {
    let files = [
        ("Problem.YAML", "title: Größe\nkind: Stdio\nchecker: Exact\nreference: .\\Ref.py\n"),
        (
            "tests.yml",
            "tests:\n  - input: |\n      é\n      2\n  - {input_file: data\\a.in, output_file: data/A.ans}\n",
        ),
        ("ref.py", "import sys\nsys.stdout.write(sys.stdin.read())  # é\n"),
        ("data/a.in", "é 1\n\n2\n"),
        ("data/a.ans", "é 1\n\n2\n"),
    ];
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| text.replace('\n', "\r\r\n").into_bytes(),
        |text| text.replace('\n', "\r").chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in ways {
        let scratch = Scratch::new();
        for (name, text) in files {
            scratch.write(&format!("p/{name}"), save(text));
        }
        let result = check(scratch.path().join("p"), scratch.write("echo.py", ECHO), &[]);
        assert_eq!(result["verdict"], "accepted", "{result}");
        assert_eq!([&result["tests"][0]["input"], &result["tests"][1]["input"]], ["é\n2\n", "é 1\n\n2\n"]);
    }
}

#[test]
fn hidden_groups_share_the_points_where_none_are_stated() {
    let scratch = Scratch::new();
    let groups = "groups:
  - &sample {name: a, visible: true, tests: [{input: 1, output: 1}]}
  - {<<: *sample, name: b, visible: false}
  - {name: c, tests: [{input: 1, output: 2}]}";
    let result = check(scratch.problem("p", TITLE, groups), scratch.write("echo.py", ECHO), &[]);
    assert_eq!((result["score"].as_f64(), result["max_score"].as_f64()), (Some(50.0), Some(100.0)));
}

#[test]
fn a_folder_in_the_current_directory_cannot_stand_in_for_a_bundled_problem() {
    let scratch = Scratch::new();
    scratch.problem("nim-winner", TITLE, TESTS);
    scratch.write("echo.py", ECHO);
    let status =
        |name| run(grader().current_dir(scratch.path()).args(["check", name, "echo.py", "--no-explain"])).status;
    assert_eq!((status("nim-winner"), status("./nim-winner")), (1, 0));
    assert!(run(grader().args(["verify", "nim-winer"])).stderr.contains("did you mean `nim-winner`?"));
}

#[test]
fn a_broken_lesson_is_refused() {
    for (lesson, cause) in [
        ("problems: [ecko]", "did you mean `echo`?"),
        ("quick_checks: [{question: q, options: [{text: a, reason: r}, {text: b, reason: r}]}]", "exactly one"),
        ("quick_checks: [{question: {en: Well, really}, options: []}]", "at least two"),
    ] {
        let scratch = Scratch::new();
        scratch.problem("echo", TITLE, TESTS);
        scratch.write("lessons/one/lesson.yaml", format!("title: One\n{lesson}"));
        let ran = run(grader().arg("verify").arg(scratch.path()));
        assert!(
            ran.status == 2 && ran.stderr.contains("lesson.yaml:2:") && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}
