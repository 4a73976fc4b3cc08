use std::path::PathBuf;

use serde_json::json;

use super::{source, verdicts};
use crate::functions::start;
use crate::languages::{C, JAVA, Language, PYTHON, in_each_language, text};
use crate::support::{Scratch, check, grader, have, run};

const FUNCTIONS: &str = "title: Several
kind: function
limits: {time: 20s}
functions:
  - {name: tally, params: {words: list<string>}, returns: 'map<string, int>'}
  - {name: twice, params: {values: {type: list<int>, min: -99, max: 99}}}
  - {name: push, params: {values: list<int32>, value: int32}}
  - {name: greet, params: {name: string}}
  - {name: root, params: {n: {min: -9, max: 99}}, returns: int}
  - {name: tenfold, params: {n: bigint}, returns: bigint}
  - {name: shifted, params: {values: set<int32>}, returns: set<int32>}
  - {name: unwritten, returns: int}
";

/// Each test with its verdict for the programs in `tests/data/calls`.
const TABLE: [(&str, &str); 17] = [
    ("{call: tally, args: [[a, b, a]], returns: {b: 1, a: 2}}", "accepted"),
    ("{call: twice, args: [[1, 2]], args_after: [[2, 4]]}", "accepted"),
    ("{call: push, args: [[1], 2], args_after: [[1, 2], 2]}", "accepted"),
    ("{call: greet, args: [Ana], prints: Hello Ana}", "accepted"),
    ("{call: root, args: [-1], raises: ValueError}", "accepted"),
    (
        "{call: root, args: [-1], raises: {java: IllegalArgumentException, cpp: 'std::logic_error', javascript: Error}}",
        "accepted",
    ),
    ("{call: root, args: [9], returns: 3}", "accepted"),
    ("{call: tenfold, args: [-123456789012345678901234567890], returns: -1234567890123456789012345678900}", "accepted"),
    ("{call: shifted, args: [[3, 1]], returns: {4, 2}}", "accepted"),
    ("{call: root, args: [-1], returns: 0}", "runtime_error"),
    ("{call: unwritten, raises: true}", "runtime_error"),
    ("{call: tally, args: [[a]], returns: {a: 1, b: 0}}", "wrong_answer"),
    ("{call: twice, args: [[1]], args_after: [[1]]}", "wrong_answer"),
    ("{call: greet, args: [Ana], prints: loading Hello Ana}", "wrong_answer"),
    ("{call: root, args: [4], raises: true}", "wrong_answer"),
    ("{call: tenfold, args: [99999999999999999999], returns: 999999999999999999991}", "wrong_answer"),
    ("{call: shifted, args: [[1]], returns: []}", "wrong_answer"),
];

fn several(scratch: &Scratch) -> PathBuf {
    scratch.problem("several", FUNCTIONS, &format!("tests: [{}]", TABLE.map(|row| row.0).join(", ")))
}

fn each_function_earns_its_own_points(language: Language) {
    let scratch = Scratch::new();
    let problem = several(&scratch);
    let result =
        check(&problem, scratch.write(&format!("mine.{}", language.extension), source("several", language)), &[]);
    assert_eq!(verdicts(&result), TABLE.map(|row| row.1), "{result}");
    let [raised, missing] = [9, 10].map(|test| text(&result["tests"][test]["stderr"]));
    assert!(raised.contains("negative") && !raised.contains("grader"), "{raised}");
    assert!(missing.contains("a function named `unwritten`, but there is none"), "{missing}");

    let result = check(&problem, start(&scratch, &problem, language), &[]);
    assert_eq!(verdicts(&result)[..9], ["wrong_answer"; 9], "{result}");
}
in_each_language!(each_function_earns_its_own_points: python PYTHON, cpp CPP, rust RUST, java JAVA, javascript JAVASCRIPT, go GO);

#[test]
fn c_changes_its_arguments_through_pointers() {
    let scratch = Scratch::new();
    let functions =
        "title: C\nkind: function\nlanguages: {c: {flags: [-std=c99, -Wall, -Wextra, -Werror, -pedantic]}}\nfunctions:
      - {name: swap, params: {a: int32, b: int32}}
      - {name: shout, params: {word: string}}
      - {name: negate, params: {rows: list<list<int32>>}}
      - {name: show, params: {values: list<int32>}}
      - {name: unwritten, returns: bigint}";
    let tests = "tests:
      - {call: swap, args: [1, 2], args_after: [2, 1]}
      - {call: shout, args: [hi], args_after: [hi!]}
      - {call: negate, args: [[[], [1]]], args_after: [[[], [-1]]]}
      - {call: show, args: [[1, 2]], prints: 1 2}
      - {call: unwritten, returns: 1}";
    let source = "#include <stdio.h>\n#include <string.h>
        void swap(int *a, int *b) { int old = *a; *a = *b; *b = old; }
        void shout(char *word) { strcat(word, \"!\"); }
        void negate(int **rows, int count, const int *lengths) { while (count--) if (lengths[count]) rows[count][0] *= -1; }
        void show(const int *values, int count) { while (count--) printf(\"%d \", *values++); }";
    let problem = scratch.problem("c", functions, tests);
    let result = check(&problem, scratch.write("mine.c", source), &[]);
    assert_eq!(verdicts(&result), ["accepted", "accepted", "accepted", "accepted", "runtime_error"], "{result}");

    let lenient = scratch.problem("any", &functions.replace("languages:", "#"), tests);
    assert_eq!(verdicts(&check(&lenient, start(&scratch, &lenient, C), &[])), ["wrong_answer"; 5]);
    let refused = run(grader().arg("check").arg(lenient).arg(scratch.write("mine.py", "def swap(a, b): pass")));
    assert!(
        refused.status == 2 && refused.stderr.contains("cannot change an argument of type int32"),
        "{}",
        refused.stderr
    );
}

#[test]
fn only_a_deliberate_exception_of_the_right_name_counts_as_raised() {
    let scratch = Scratch::new();
    let settings = "title: R\nkind: function\nfunction: {name: root, params: {n: int}, returns: int}";
    let problem =
        scratch.problem("r", settings, "tests: [{args: [-1], raises: ValueError}, {args: [-1], raises: true}]");
    for (source, expected) in [
        ("class Negative(ValueError): pass\ndef root(n): raise Negative", ["accepted", "accepted"]),
        ("def root(n): raise KeyError", ["wrong_answer", "accepted"]),
        ("def root(n): return ValueError()", ["wrong_answer", "wrong_answer"]),
        ("def root(n): raise ValueErorr", ["runtime_error", "runtime_error"]),
        ("def root(n): return root(n)", ["runtime_error", "runtime_error"]),
        ("def root(): raise ValueError", ["runtime_error", "runtime_error"]),
        ("raise ValueError", ["runtime_error", "runtime_error"]),
    ] {
        assert_eq!(verdicts(&check(&problem, scratch.write("r.py", source), &[])), expected, "{source}");
    }
}

#[test]
fn java_takes_int_only_where_the_range_allows_it() {
    if !have(JAVA.command) {
        return;
    }
    let scratch = Scratch::new();
    let source = scratch
        .write("A.java", "class A { static long first(java.util.List<Integer> values) { return values.get(0); } }");
    for (range, verdict) in [("min: -2^31, max: 2^31 - 1", "accepted"), ("min: 0", "compile_error")] {
        let function = format!("{{name: first, params: {{values: {{type: list<int>, {range}}}}}, returns: int}}");
        let problem = scratch.problem(
            "f",
            &format!("title: F\nkind: function\nfunction: {function}"),
            "tests: [{args: [[7]], returns: 7}]",
        );
        assert_eq!(check(problem, &source, &[])["verdict"], verdict, "{range}");
    }
}

#[test]
fn the_reference_answers_for_what_is_printed_changed_and_raised() {
    let scratch = Scratch::new();
    let right = source("several", PYTHON);
    scratch.write("several/reference.py", right.clone() + "def unwritten(): return 1\n");
    let tests = "tests: [{call: root, args: [-1], raises: true}, {generate: {seed: 1, count: 32}}]";
    let problem = scratch.problem("several", &format!("{FUNCTIONS}reference: reference.py"), tests);
    for (old, new, call, args) in [
        ("2 * value for", "2 * abs(value) for", "twice", json!([[-1]])),
        ("\"Hello\"", "\"Hi\"", "greet", json!([""])),
        ("if n < 0", "if n < 1 or n > 50", "root", json!([0])),
        ("Counter(words)", "dict.fromkeys(words, 1) if len(words) > 1 else {}", "tally", json!([[""]])),
    ] {
        let file = scratch.write("mine.py", right.replace(old, new) + "def unwritten(): return 1\n");
        let result =
            run(grader().env("GRADER_EXPLAIN_SECONDS", "60").args(["check", "--json"]).arg(&problem).arg(file)).json();
        let example = &result["counterexample"];
        assert_eq!((text(&example["call"]), &example["args"]), (call, &args), "{result}");
    }
}
