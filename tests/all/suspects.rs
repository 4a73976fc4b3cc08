//! Suspect lines and checked fixes, in `check` and `regrade`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::languages::{Language, in_each_language, text};
use crate::support::{Scratch, check, grader, have, run};

pub const AMPLE: [(&str, &str); 2] = [("GRADER_EXPLAIN_SECONDS", "120"), ("GRADER_FIX_SECONDS", "240")];
pub const STOPS_SHORT: &str = "n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i\nprint(total)\n";

pub fn total_problem(scratch: &Scratch, more: &str) -> PathBuf {
    scratch.write("total/reference.py", "n = int(input())\nprint(n * (n + 1) // 2)\n");
    let tests = "groups:
  - {name: samples, visible: true, points: 0, tests: [{input: \"3\\n\"}]}
  - {name: secret, points: 100, tests: [{input: \"37\\n\"}]}";
    scratch.problem(
        "total",
        &format!("title: Total\nreference: reference.py\ninput: [{{n: {{min: 1, max: 40}}}}]\n{more}"),
        tests,
    )
}

fn checking(problem: impl AsRef<OsStr>, file: &Path) -> Command {
    let mut command = grader();
    command.envs(AMPLE).arg("check").arg(problem).arg(file);
    command
}

fn with_fix(problem: impl AsRef<OsStr>, file: &Path) -> Value {
    run(checking(problem, file).args(["--json", "--show-fix"])).json()
}

fn suspects(result: &Value) -> Vec<(&str, u64)> {
    result["suspects"].as_array().unwrap().iter().map(|it| (text(&it["id"]), it["line"].as_u64().unwrap())).collect()
}

fn applied(source: &str, fix: &Value) -> String {
    let mut lines = Vec::from_iter(source.split('\n'));
    let first = fix["line"].as_u64().unwrap() as usize - 1;
    let span = first..first + text(&fix["old"]).split('\n').count();
    assert_eq!(lines[span.clone()].join("\n"), text(&fix["old"]));
    lines.splice(span, [text(&fix["new"])]);
    lines.join("\n")
}

fn a_loop_that_stops_short_is_named_and_mended(language: Language) {
    let source = match language.id {
        "python" => "n = int(input())\ntotal = i = 0\nwhile i < n:\n    total += i\n    i += 1\nprint(total)\n",
        "c" | "cpp" => {
            "#include <stdio.h>\nint main() { int n, total = 0; scanf(\"%d\", &n);\nfor (int i = 0; i < n; i++)\ntotal += i;\nprintf(\"%d\", total); }"
        }
        "java" => {
            "class Main { public static void main(String[] words) {\nint n = new java.util.Scanner(System.in).nextInt(), total = 0;
            for (int i = 0; i < n; i++)\ntotal += i;\nSystem.out.println(total); } }"
        }
        "javascript" => {
            "const n = Number(require('fs').readFileSync(0, 'utf8'));\nlet total = 0;\nfor (let i = 0; i < n; i++)\ntotal += i;\nconsole.log(total);"
        }
        "go" => {
            "package main; import \"fmt\"\nfunc main() { var n, total int; fmt.Scan(&n)\nfor i := 0; i < n; i++ {\ntotal += i }\nfmt.Println(total) }"
        }
        _ => {
            "fn main() { let mut total = 0;\nlet n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            for i in 0..n {\ntotal += i; }\nprintln!(\"{total}\"); }"
        }
    };
    let scratch = Scratch::new();
    let (problem, name) = (total_problem(&scratch, ""), format!("Main.{}", language.extension));
    let result = with_fix(&problem, &scratch.write(&name, source));
    assert_eq!(suspects(&result), [("edit", 3)], "{result:#}");
    assert_eq!([&result["suspects"][0]["file"], &result["fix"]["file"]], [&name, &name]);
    assert_eq!(check(&problem, scratch.write(&name, applied(source, &result["fix"])), &[])["verdict"], "accepted");
}
in_each_language!(a_loop_that_stops_short_is_named_and_mended);

#[test]
fn a_fix_is_shown_only_when_asked_for_and_never_in_an_exam() {
    let scratch = Scratch::new();
    let (problem, file) = (total_problem(&scratch, ""), scratch.write("mine.py", STOPS_SHORT));
    for flags in [&[][..], &["--json"]] {
        let shown = run(checking(&problem, &file).args(flags)).stdout;
        assert!(
            shown.contains("Line 3: A small change") && !shown.contains("n + 1") && !shown.contains("\"fix\""),
            "{shown}"
        );
    }
    let shown = run(checking(&problem, &file).arg("--show-fix")).stdout;
    assert!(shown.contains("  - for i in range(n):\n  + for i in range(n + 1):\n"), "{shown}");

    let exam = with_fix(total_problem(&scratch, "explain: false"), &file);
    assert_eq!([exam.get("fix"), exam.get("suspects")], [Some(&Value::Null), Some(&json!([]))]);
}

#[test]
fn beginners_faults_in_a_function_are_mended_alone_or_together() {
    let scratch = Scratch::new();
    scratch.write("place/reference.py", "def place(x, values):\n    return sum(value < x for value in values)\n");
    let rules = "title: Place\nkind: function\nreference: reference.py\nfunction:\n  name: place\n  returns: int\n  params:
    x: {type: int, min: 0, max: 9}\n    values: {type: list<int>, length: {min: 0, max: 6}, min: 0, max: 9, sorted: true}";
    let problem = scratch.problem(
        "place",
        rules,
        "tests: [{args: [2, [1, 2, 3]]}, {args: [9, []]}, {args: [5, [1, 2]]}, {generate: {seed: 1, count: 20}}]",
    );
    let head = "def place(x, values):\n    for i in range(len(values)):\n";
    for (rest, lines) in [
        ("        if x <= values[i]:\n            return i\n", &[4][..]),
        ("        if x <= values[i]:\n            return i\n        return len(values)\n", &[5]),
        ("        if x < values[i]:\n            return i\n    return len(values) - 1\n", &[3, 5]),
        ("        if x <= value[i]:\n            return i\n    return len(values)\n", &[3]),
    ] {
        let source = format!("{head}{rest}");
        let result = with_fix(&problem, &scratch.write("mine.py", &source));
        assert_eq!(Vec::from_iter(suspects(&result).iter().map(|it| it.1)), lines, "{source}{:#}", result["fix"]);
        assert_eq!(
            check(&problem, scratch.write("mine.py", applied(&source, &result["fix"])), &[])["verdict"],
            "accepted"
        );
    }
}

#[test]
fn no_line_is_named_without_evidence() {
    let scratch = Scratch::new();
    let problem = total_problem(&scratch, "");
    // An edit could make each pass the visible test.
    for source in ["print(5)\n", "print(int(input()) * 2)\n", "print(sum(range(int(input()) + 1)))\n"] {
        let result = with_fix(&problem, &scratch.write("mine.py", source));
        assert_eq!(
            (suspects(&result), &result["fix"], &result["hints"]),
            (vec![], &Value::Null, &json!([])),
            "{source}"
        );
    }
}

#[test]
fn a_fix_keeps_to_forbid_and_finds_the_file() {
    let scratch = Scratch::new();
    scratch.write("work/sums.py", "def upto(n):\n    return sum(range(n))\n");
    let main = scratch.write("work/main.py", "import sums\nprint(sums.upto(int(input())))\n");
    let result = with_fix(total_problem(&scratch, ""), &main);
    assert_eq!([&result["fix"]["file"], &result["fix"]["line"]], [&json!("sums.py"), &json!(2)], "{result:#}");

    let file = scratch.write("mine.py", "n = int(input())\nprint(min(n, sum(range(1 + n))))\n");
    assert!(text(&with_fix(total_problem(&scratch, ""), &file)["fix"]["new"]).contains("max("));
    let fix = &with_fix(total_problem(&scratch, "forbid: [max]"), &file)["fix"];
    assert!(!fix.to_string().contains("max("), "{fix}");
}

#[test]
fn the_line_that_prints_in_a_wrong_form_is_named_and_one_that_prints_a_wrong_value_is_not() {
    let scratch = Scratch::new();
    let problem =
        scratch.problem("half", "title: Half\nchecker: exact", "tests: [{input: \"5\\n\", output: \"5\\n2.50\\n\"}]");
    for (first, last, line) in [
        (r#"puts("Type a number");"#, r#"printf("%.2f\n", n / 2.0);"#, Some(3)),
        ("", r#"printf("%.2f", n / 2.0);"#, Some(5)),
        ("", r#"printf("%f\n", n / 2.0);"#, Some(5)),
        ("", r#"printf("Half: %.2f\n", n / 2.0);"#, Some(5)),
        ("", r#"printf("%.2f\n", n / 2 * 1.0);"#, None),
    ] {
        let source = format!(
            "#include <stdio.h>\nint main(void) {{ int n;\n{first}\nscanf(\"%d\", &n); printf(\"%d\\n\", n);\n{last}\nreturn 0; }}\n"
        );
        let result = with_fix(&problem, &scratch.write("mine.c", &source));
        assert_eq!(suspects(&result), Vec::from_iter(line.map(|line| ("printed", line))), "{source}");
    }
    if have("javac") {
        let source = "class Main { public static void main(String[] words) {\nSystem.out.print(5);\nSystem.out.println(\"2.50\"); } }";
        assert_eq!(suspects(&with_fix(&problem, &scratch.write("Main.java", source))), [("printed", 2)]);
    }
}

#[test]
fn regrade_gives_students_the_evidence_and_only_the_instructor_the_fix() {
    let scratch = Scratch::new();
    let problem = total_problem(&scratch, "");
    scratch.write("class/ada.py", STOPS_SHORT);
    scratch.write("class/bo.py", "print(1 // (int(input()) - 3))\n");
    let out = scratch.path().join("out");
    let ran =
        run(grader().envs(AMPLE).arg("regrade").arg(problem).arg(scratch.path().join("class")).arg("--out").arg(&out));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let [ada, bo, report] = ["feedback/ada.txt", "feedback/bo.txt", "report.html"]
        .map(|name| std::fs::read_to_string(out.join(name)).unwrap());
    assert!(
        ada.contains("Smallest input that fails") && ada.contains("Line 3: A small change") && !ada.contains("n + 1"),
        "{ada}"
    );
    assert!(bo.contains("Hint: Line 1: A number is divided by zero"), "{bo}");
    assert!(report.contains("Suspect: Line 3") && report.contains("range(n + 1)"));
}

#[test]
fn check_finds_the_exercise_of_a_file_that_start_made() {
    let scratch = Scratch::new();
    let grade = |words: &[&str]| run(grader().current_dir(scratch.path()).args(words));
    grade(&["start", "mex", "--language", "python"]);
    let result = grade(&["check", "mex.py", "--json", "--no-explain"]).json();
    assert_eq!([&result["problem"], &result["verdict"]], ["mex", "wrong_answer"]);

    scratch.problem("total", "title: Total\nsubmit: [main.py, sums.py]", "tests: [{input: '3', output: '6'}]");
    grade(&["start", "total", "--problems", "."]);
    scratch.write("main.py", "import sums\n");
    assert_eq!(
        grade(&["check", "main.py", "sums.py", "--problems", ".", "--json", "--no-explain"]).json()["problem"],
        "total"
    );

    scratch.write("other.py", "");
    for (words, advice) in [
        (&["check", "other.py"][..], "name the problem first"),
        (&["check", "mex.py", "mex"], "name the problem first"),
        (&["check", "mex"], "grader check mex FILE"),
    ] {
        let ran = grade(words);
        assert!(ran.status == 2 && ran.stderr.contains(advice), "{}", ran.stderr);
    }
}
