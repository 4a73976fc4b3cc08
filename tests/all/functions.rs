//! `kind: function`: values, starters, and what a learner is told about a function that does not fit.

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;
use serde_yaml::Value as Yaml;

use crate::languages::{C, CPP, GO, JAVA, JAVASCRIPT, Language, PYTHON, RUST, in_each_language, text};
use crate::support::{Scratch, check, grader, have, run};

const CASES: usize = 6;
const EVERY_TYPE: &str = "list<tuple<int, float, bool, string, list<int>, list<list<string>>, list<bool>, \
    optional<int>, optional<list<float>>, list<optional<bool>>, tuple<int, int>, optional<tuple<string, float>>>>";
const EVERY_FURTHER_TYPE: &str = "list<tuple<int32, list<bigint>, set<string>, set<tuple<int32, bool>>, \
    map<string, list<float>>, map<int32, optional<bool>>, optional<map<bool, set<int32>>>, list<map<string, bigint>>>>";

/// Values of a type as `problem.yaml` spells it, with the awkward ones favoured.
fn values(ty: &str, allows_nul: bool) -> BoxedStrategy<Yaml> {
    let (outer, inner) = ty.trim().strip_suffix('>').and_then(|ty| ty.split_once('<')).unwrap_or((ty.trim(), ""));
    match outer {
        "int" => {
            let edges = vec![i64::MIN, i64::MAX, -1, 0, 1 << 32, (1 << 53) + 1];
            prop_oneof![prop::sample::select(edges), any::<i64>()].prop_map(Yaml::from).boxed()
        }
        "int32" => prop_oneof![Just(i32::MIN), Just(i32::MAX), any::<i32>()].prop_map(Yaml::from).boxed(),
        "bigint" => prop_oneof![
            Just("0".to_owned()),
            Just(format!("-{}", "9".repeat(5000))),
            any::<i128>().prop_map(|it| it.to_string())
        ]
        .prop_map(Yaml::String)
        .boxed(),
        "set" => prop::collection::vec(values(inner, allows_nul), 0..4)
            .prop_map(|items| {
                let keys: serde_yaml::Mapping = items.into_iter().map(|item| (item, Yaml::Null)).collect();
                Yaml::Sequence(keys.into_keys().collect())
            })
            .boxed(),
        "map" => {
            let (key, value) = inner.split_once(',').unwrap();
            let entries = prop::collection::vec((values(key, allows_nul), values(value, allows_nul)), 0..4);
            entries.prop_map(|entries| Yaml::Mapping(entries.into_iter().collect())).boxed()
        }
        "float" => {
            let edges = vec![0.1, 5e-324, f64::MAX, 3.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
            prop_oneof![prop::sample::select(edges), any::<f64>()].prop_map(Yaml::from).boxed()
        }
        "bool" => any::<bool>().prop_map(Yaml::from).boxed(),
        "string" => prop::collection::vec(any::<char>(), 0..6)
            .prop_map(move |letters| letters.into_iter().filter(|letter| allows_nul || *letter != '\0').collect())
            .prop_map(Yaml::String)
            .boxed(),
        "list" => prop::collection::vec(values(inner, allows_nul), 0..5).prop_map(Yaml::Sequence).boxed(),
        "optional" => prop_oneof![Just(Yaml::Null), values(inner, allows_nul)].boxed(),
        _ => {
            let mut depth = 0;
            let parts = inner.split(|letter| {
                depth += i32::from(letter == '<') - i32::from(letter == '>');
                letter == ',' && depth == 0
            });
            parts.map(|part| values(part, allows_nul)).collect::<Vec<_>>().prop_map(Yaml::Sequence).boxed()
        }
    }
}

fn sample(strategy: BoxedStrategy<Yaml>) -> impl Iterator<Item = Yaml> {
    let mut runner = TestRunner::deterministic();
    (0..CASES).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn function_problem(scratch: &Scratch, function: &str, tests: impl IntoIterator<Item = (Yaml, Yaml)>) -> PathBuf {
    let test =
        |(args, returns)| Yaml::Mapping([("args".into(), args), ("returns".into(), returns)].into_iter().collect());
    let tests = serde_yaml::to_string(&tests.into_iter().map(test).collect::<Vec<_>>()).unwrap();
    let settings = format!("title: F\nkind: function\nlimits: {{time: 20s}}\nfunction: {function}");
    scratch.problem("f", &settings, &format!("tests:\n{tests}"))
}

fn yaml(text: &str) -> Yaml {
    serde_yaml::from_str(text).unwrap()
}

/// Has `start` write the starter, and returns its path.
pub fn start(scratch: &Scratch, problem: &PathBuf, language: Language) -> PathBuf {
    let place = tempfile::tempdir_in(scratch.path()).unwrap().keep();
    let ran = run(grader().current_dir(&place).arg("start").arg(problem).args(["--language", language.id]));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    std::fs::read_dir(place).unwrap().next().unwrap().unwrap().path()
}

/// Grades the starter with `body` in place of its own.
fn check_with_body(scratch: &Scratch, problem: &PathBuf, language: Language, body: &str) -> Value {
    let file = start(scratch, problem, language);
    let starter = std::fs::read_to_string(&file).unwrap();
    let lines: Vec<_> = starter.lines().collect();
    let comment = lines.iter().position(|line| line.contains("Replace the next") || line.contains("malloc")).unwrap();
    let rest = lines[comment..].iter().skip_while(|line| line.trim() != "}");
    let lines: Vec<_> = lines[..comment].iter().chain([&body]).chain(rest).copied().collect();
    std::fs::write(&file, lines.join("\n")).unwrap();
    check(problem, file, &[])
}

fn every_type_comes_back_unchanged(language: Language) {
    let scratch = Scratch::new();
    // The known arguments would show a fault that reading and writing share.
    let body = match language.id {
        "python" => "    return value if (half, word, count) == (0.5, 'é✓', -3) else None",
        "cpp" => "if (half != 0.5 || word != \"é✓\" || count != -3) throw 0; return value;",
        "rust" => "assert!(half == 0.5 && word == \"é✓\" && count == -3); value",
        "java" => "return half == 0.5 && word.equals(\"é✓\") && count == -3 ? value : null;",
        "javascript" => "return half === 0.5 && word === 'é✓' && count === -3 ? value : null;",
        _ => "if half != 0.5 || word != \"é✓\" || count != -3 { panic(0) }; return value",
    };
    let wide = format!("{{type: '{EVERY_TYPE}', min: {}, max: {}}}", i64::MIN, i64::MAX);
    for (ty, rules) in [(EVERY_TYPE, wide), (EVERY_FURTHER_TYPE, format!("'{EVERY_FURTHER_TYPE}'"))] {
        let params = format!("{{value: {rules}, half: float, word: string, count: {{type: int, min: -3, max: 3}}}}");
        let tests = sample(values(ty, true)).chain([yaml("[]")]);
        let tests = tests.map(|value| (vec![value.clone(), 0.5.into(), "é✓".into(), (-3).into()].into(), value));
        let problem = function_problem(&scratch, &format!("{{name: echo, params: {params}, returns: {rules}}}"), tests);
        let result = check_with_body(&scratch, &problem, language, body);
        assert_eq!(result["verdict"], "accepted", "{:.3000}", result.to_string());
    }
}
in_each_language!(every_type_comes_back_unchanged: python PYTHON, cpp CPP, rust RUST, java JAVA, javascript JAVASCRIPT, go GO);

#[test]
fn every_type_that_c_has_comes_back_unchanged() {
    for (ty, c_type) in [
        ("int", "long long"),
        ("float", "double"),
        ("bool", "bool"),
        ("string", "char *"),
        ("int32", "int"),
        ("bigint", "char *"),
    ] {
        let scratch = Scratch::new();
        let tests = sample(values(ty, false)).map(|value| (vec![value.clone()].into(), value));
        let problem =
            function_problem(&scratch, &format!("{{name: echo, params: {{value: {ty}}}, returns: {ty}}}"), tests);
        let result = check_with_body(&scratch, &problem, C, &format!("return ({c_type})value;"));
        assert_eq!(result["verdict"], "accepted", "{result}");

        let tests = sample(values(&format!("tuple<list<list<{ty}>>, list<{ty}>>"), false)).map(|args| {
            let rows = args[0].as_sequence().unwrap().iter().chain([&args[1]]);
            let joined = rows.flat_map(|row| row.as_sequence().unwrap().clone()).collect();
            (args, joined)
        });
        let function =
            format!("{{name: join, params: {{rows: list<list<{ty}>>, last: list<{ty}>}}, returns: list<{ty}>}}");
        let body = format!(
            "{c_type} *all = malloc(99 * sizeof *all); int count = 0;
            for (int row = 0; row < rows_len; row++) for (int at = 0; at < rows_lens[row]; at++) all[count++] = rows[row][at];
            for (int at = 0; at < last_len; at++) all[count++] = last[at];
            *result_len = count; return all;"
        );
        let result = check_with_body(&scratch, &function_problem(&scratch, &function, tests), C, &body);
        assert_eq!(result["verdict"], "accepted", "{result}");
    }
}

#[test]
fn a_signature_that_c_cannot_express_is_refused_before_compiling() {
    let scratch = Scratch::new();
    let problem =
        function_problem(&scratch, "{name: f, params: {n: int}, returns: optional<int>}", [(yaml("[1]"), yaml("1"))]);
    let ran = run(grader().arg("check").arg(problem).arg(scratch.write("f.c", "not C at all")));
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("optional<int>"), "{}", ran.stderr);
}

fn each_starter_compiles_and_gives_a_wrong_answer(language: Language) {
    let scratch = Scratch::new();
    let (returns, answer) = match language.id {
        "c" => ("list<bool>", "[true]"),
        _ => (
            "'tuple<int, float, bool, string, list<int>, optional<int>, tuple<int, int>>'",
            "[1, 1, true, a, [], 1, [1, 1]]",
        ),
    };
    // Each of these names is a keyword somewhere.
    let function = format!("{{name: f, params: {{type: int, in: string, long: list<int>}}, returns: {returns}}}");
    let problems = [
        function_problem(&scratch, &function, [(yaml("[1, a, []]"), yaml(answer))]),
        "nim-winner".into(),
        "play-nim".into(),
    ];
    for problem in problems {
        let result = check(&problem, start(&scratch, &problem, language), &[]);
        assert_eq!(result["verdict"], "wrong_answer", "{result}");
    }
}
in_each_language!(each_starter_compiles_and_gives_a_wrong_answer);

/// The verdict on a solution to `twice(n) -> int`, and all that the learner is told.
fn twice(language: Language, source: &str) -> (String, String) {
    let scratch = Scratch::new();
    let function = "{name: twice, params: {n: {type: int, min: 0, max: 99}}, returns: int}";
    let problem = function_problem(&scratch, function, [(yaml("[1]"), yaml("2"))]);
    let result = check(problem, scratch.write(&format!("mine.{}", language.extension), source), &[]);
    let test = &result["tests"][0];
    let told =
        [&result["compile"]["message"], &test["message"], &test["stderr"]].map(|part| part.as_str().unwrap_or(""));
    assert!(!told.concat().to_lowercase().contains("grader"), "{told:?}");
    (text(&result["verdict"]).to_owned(), told.concat())
}

fn assert_twice(rows: &[(Language, &str, &str, &str)]) {
    for (language, source, verdict, words) in rows.iter().filter(|row| have(row.0.command)) {
        let (found, told) = twice(*language, source);
        assert!(found == *verdict && told.contains(words), "{source}\n{found}: {told}");
    }
}

#[test]
fn a_misnamed_function_is_reported_with_the_right_declaration() {
    let told = |declaration| format!("a function named `twice`, but there is none. Declare it as:\n    {declaration}");
    assert_twice(&[
        (PYTHON, "def Twice(n): return 2", "runtime_error", &told("def twice(n):")),
        (JAVASCRIPT, "function Twice(n) { return 2 }", "runtime_error", &told("function twice(n)")),
        (
            C,
            "int Twice(int n) { int twice = 2; return twice; }",
            "compile_error",
            &told("long long twice(long long n)"),
        ),
        (CPP, "int Twice(int n) { return 2; }", "compile_error", &told("long long twice(long long n)")),
        (RUST, "fn two(n: i64) -> i64 { n }", "compile_error", &told("fn twice(n: i64) -> i64")),
        (
            JAVA,
            "class A { static long Twice(long n) { return 2; } }",
            "compile_error",
            &told("static long twice(long n)"),
        ),
        (
            GO,
            "package main\nfunc Twice(n int64) int64 { return 2 }",
            "compile_error",
            &told("func twice(n int64) int64"),
        ),
    ]);
}

#[test]
fn a_function_with_other_types_is_reported_at_its_own_line() {
    let told = ":2: error: the tests cannot call `twice` as it is declared";
    assert_twice(&[
        (C, "\ndouble twice(long long n) { return 2.5; }", "compile_error", told),
        (C, "\nlong long twice(long long *n) { return 2; }", "compile_error", told),
        (CPP, "\ndouble twice(long long n) { return 2.5; }", "compile_error", told),
        (RUST, "\nfn twice(n: i32) -> i32 { n * 2 }", "compile_error", told),
        (JAVA, "class A {\nstatic int twice(short n) { return 2; } }", "compile_error", told),
        (GO, "package main\nfunc twice(n int) int { return 2 }", "compile_error", told),
    ]);
}

#[test]
fn a_brace_left_open_is_not_blamed_on_the_declaration() {
    assert_twice(&[
        (C, "long long twice(long long n) { if (n) { return 2; }", "compile_error", ": error: expected "),
        (CPP, "long long twice(long long n) { if (n) { return 2; }", "compile_error", ": error: expected "),
        (RUST, "fn twice(n: i64) -> i64 { if n > 0 { 2 }", "compile_error", "unclosed delimiter"),
        (JAVASCRIPT, "function twice(n) { if (n) { return 2 }", "compile_error", "Unexpected end of input"),
        (C, "int other(void);\nlong long twice(long long n) { return other(); }", "compile_error", "undefined"),
    ]);
}

#[test]
fn only_a_returned_value_of_the_right_type_passes() {
    let equal_to_all = "class Any:\n  def __eq__(self, other): return True\ndef twice(n): return Any()";
    assert_twice(&[
        (PYTHON, equal_to_all, "wrong_answer", "should return a whole number"),
        (PYTHON, "def twice(n): return n * 4 / 2", "wrong_answer", "2.0"),
        (PYTHON, "def twice(n): return '2'", "wrong_answer", "\"2\""),
        (PYTHON, "def twice(n): print(2)", "wrong_answer", "no value"),
        (PYTHON, "def twice(n): return 2 + 2**64", "wrong_answer", "64 bits"),
        (PYTHON, "def twice(n): return 10**9999", "wrong_answer", "64 bits"),
        (PYTHON, "def twice(n):\n  loop = []\n  loop += [loop, loop]\n  return loop", "wrong_answer", "[...]"),
        (JAVASCRIPT, "const twice = (n) => ({ valueOf: () => 2 })", "wrong_answer", "valueOf"),
        (JAVASCRIPT, "const twice = (n) => 2.5", "wrong_answer", "2.5"),
        (JAVA, "class A { static double twice(long n) { return 2; } }", "wrong_answer", "2.0"),
    ]);
}

#[test]
fn a_python_list_serves_as_a_tuple_but_a_tuple_is_no_list() {
    for (returns, value, verdict) in [("tuple<int, int>", "[1, 2]", "accepted"), ("list<int>", "1, 2", "wrong_answer")]
    {
        let scratch = Scratch::new();
        let function = format!("{{name: f, params: {{n: int}}, returns: '{returns}'}}");
        let problem = function_problem(&scratch, &function, [(yaml("[1]"), yaml("[1, 2]"))]);
        let result = check(problem, scratch.write("f.py", format!("def f(n): return {value}")), &[]);
        assert_eq!(result["verdict"], verdict, "{result}");
    }
}

#[test]
fn a_function_passes_however_it_is_offered_and_whatever_it_prints() {
    assert_twice(&[
        (PYTHON, "import sys\nsys.stdin.read()\ndef twice(n):\n  print('x' * 10**7)\n  return 2 * n", "accepted", ""),
        (JAVASCRIPT, "setInterval(() => {}, 9); const twice = (n) => 2n * BigInt(n) // the end", "accepted", ""),
        (JAVASCRIPT, "exports.twice = (n) => { console.log(7); return 2 * n }", "accepted", ""),
        (JAVASCRIPT, "export default (n) => 2 * n", "accepted", ""),
        (JAVASCRIPT, "import fs from 'fs'; function twice(n) { return 2 * n }", "accepted", ""),
        (
            JAVA,
            "public class Mine { public long twice(long n) { System.out.print(7); return 2 * n; } }",
            "accepted",
            "",
        ),
        (C, "int twice(int n) { return 2 * n; } // the end", "accepted", ""),
    ]);
}
