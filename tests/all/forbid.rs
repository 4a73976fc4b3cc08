//! `forbid:` enforces every entry that it takes, after the compiler and under limits.

use serde_json::Value;

use crate::support::{Scratch, check, grader, have, run};

fn graded(entries: &str, name: &str, source: &str) -> Value {
    let scratch = Scratch::new();
    let problem = scratch.problem("p", &format!("title: P\nforbid: {entries}\n"), "tests: [{input: 3, output: 6}]");
    check(problem, scratch.write(name, source), &[])
}

fn refusal(entries: &str, name: &str, source: &str) -> String {
    let result = graded(entries, name, source);
    assert_eq!(result["verdict"], "compile_error", "{result}");
    result["compile"]["message"].as_str().unwrap().to_owned()
}

#[test]
fn keywords_operators_and_recursion_are_enforced() {
    let looping = "n = int(input())\nprint(sum(i for i in range(n + 1)))";
    let closed = "n = int(input())\nprint(n * (n + 1) // 2)";
    let mutual = "def a(n):\n    return n + b(n - 1)\ndef b(n):\n    return n and a(n)\nprint(a(int(input())))";
    for (entry, refused, allowed) in
        [("for", looping, closed), ("loops", looping, mutual), ("//", closed, looping), ("recursion", mutual, closed)]
    {
        let entries = format!("['{entry}']");
        assert!(refusal(&entries, "a.py", refused).starts_with(&format!("Line 2 uses `{entry}`")), "{entry}");
        assert_eq!(graded(&entries, "a.py", allowed)["verdict"], "accepted", "{entry}");
    }
}

#[test]
fn an_entry_that_cannot_be_enforced_is_refused_with_its_place() {
    let scratch = Scratch::new();
    for entry in ["for loops", "import os", "[]", "", "#include <math.h>"] {
        let problem =
            scratch.problem("p", &format!("title: P\nforbid: [min, '{entry}']\n"), "tests: [{input: 3, output: 6}]");
        let ran = run(grader().arg("show").arg(problem));
        assert!(ran.status == 2 && ran.stderr.contains("problem.yaml:2:15"), "{entry}: {}", ran.stderr);
    }
}

#[test]
fn a_syntax_error_is_reported_by_the_compiler_and_not_as_a_forbidden_name() {
    let message = refusal("[sum]", "a.py", "print(sum(3))\ndef sum(n:\n    return 6\n");
    assert!(message.contains("SyntaxError"), "{message}");
}

#[test]
fn a_source_that_would_exhaust_the_parser_is_refused_with_the_limit() {
    if have("g++") {
        let source = format!("int main() {{}}\n#if 0\nint x={}\n#endif\n", "a<".repeat(100_000));
        assert!(refusal("[sort]", "a.cpp", &source).contains("256 MiB"));
    }
}
