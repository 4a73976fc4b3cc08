//! Each hint comes where its evidence is, and not where it only seems to be.

mod beginners;
mod endings;
mod languages;

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::explain::explained;
use crate::support::{Scratch, have, repo};

const READ_PILES: &str = "input()\npiles = list(map(int, input().split()))\n";
const NIM_SUM: &str = "total = 0\nfor pile in piles:\n    total ^= pile\n";

/// Each hint's id and text.
fn hints_with(problem: impl AsRef<OsStr>, name: &str, source: &str, flags: &[&str]) -> Vec<(String, String)> {
    let scratch = Scratch::new();
    let result = explained(problem, &scratch.write(name, source), flags);
    assert_ne!(result["verdict"], "accepted", "{source}");
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    result["hints"].as_array().unwrap().iter().map(|hint| (text(&hint["id"]), text(&hint["text"]))).collect()
}

#[track_caller]
fn expect(problem: impl AsRef<OsStr>, name: &str, source: &str, id: &str, words: &str) {
    let hints = hints_with(problem, name, source, &[]);
    assert!(matches!(&hints[..], [(only, text)] if only == id && text.contains(words)), "{source}\n{hints:?}");
}

#[track_caller]
fn expect_none(problem: impl AsRef<OsStr>, name: &str, source: &str) {
    assert_eq!(hints_with(problem, name, source, &[]), [], "{source}");
}

fn nim(ending: &str) -> String {
    format!("{READ_PILES}{NIM_SUM}{ending}\n")
}

/// A problem with a short time limit, whose only test is hidden.
fn timed(scratch: &Scratch, rules: &str, reference: &str, size: u32) -> PathBuf {
    scratch.write("timed/reference.py", reference);
    let problem = format!("title: Timed\nlimits: {{time: 400ms}}\nreference: reference.py\ninput: {rules}");
    let tests = format!("groups: [{{name: secret, points: 100, tests: [{{generate: {{seed: 1, size: {size}}}}}]}}]");
    scratch.problem("timed", &problem, &tests)
}

/// Nim with piles of 1 and 2, whose deadlock is soon over. The moves `2 1` and then the last stone win.
fn quick_game(scratch: &Scratch) -> PathBuf {
    let rules = "title: Nim\nkind: interactive\nchecker: {builtin: play-nim}\nlimits: {time: 300ms}";
    scratch.problem("game", rules, "tests: [{input: \"2\\n1 2\\n\"}]")
}

/// Print the number that is read. With no search, a hint has only the one visible test to go by.
fn echo(scratch: &Scratch, number: &str) -> PathBuf {
    scratch.problem("echo", "title: Echo", &format!("tests: [{{input: \"{number}\\n\", output: \"{number}\\n\"}}]"))
}

#[test]
fn a_right_answer_in_the_wrong_form_is_named() {
    expect("nim-winner", "a.py", &nim("print('first' if total else 'second')"), "letter-case", "capital");
    expect("nim-winner", "a.py", &nim("'First' if total else 'Second'"), "no-output", "nothing");
    expect(
        "nim-winner",
        "a.py",
        &nim("print('The winner is', 'First' if total else 'Second')"),
        "prompt-in-output",
        "",
    );
    let prompting = nim("print('First' if total else 'Second')").replacen("input()", "input(f'Side {1 + 1}: ')", 1);
    expect("nim-winner", "a.py", &prompting, "prompt-in-output", "prompt");
}

#[test]
fn a_hint_s_json_has_the_file_and_the_line_where_they_are_known() {
    let scratch = Scratch::new();
    let problem = echo(&scratch, "0");
    let hint = |source| explained(&problem, &scratch.write("mine.py", source), &[])["hints"][0].clone();

    let crash = hint("n = int(input())\n\nprint(1 // n)\n");
    assert_eq!(crash["id"], "division-by-zero");
    assert_eq!(crash["file"], "mine.py");
    assert_eq!(crash["line"], 3);

    let silent = hint("input()\n");
    assert_eq!(silent["id"], "no-output");
    assert!(silent.get("file").is_none() && silent.get("line").is_none(), "{silent}");
}

#[test]
fn a_plainly_wrong_answer_gets_no_hint() {
    expect_none("nim-winner", "a.py", &nim("print('Second' if total else 'First')"));
    expect_none("nim-winner", "a.py", &nim("print('First')\nif not total: print('Second')"));
    expect_none("mex", "a.py", "def mex(values):\n    print('looking at', values)\n    return len(values)");
    expect_none("take-one-or-two", "a.py", "def win(n):\n    raise ValueError('IndexError: EOFError')");
}

#[test]
fn a_functions_usual_slips_are_named() {
    expect("take-one-or-two", "a.py", "def win(n):\n    print(n % 3 != 0)", "printed-not-returned", "`return`");
    expect("take-one-or-two", "a.py", "def win(n):\n    if n % 3:\n        return True", "missing-return", "");
    expect("take-one-or-two", "a.py", "def Win(n):\n    return n % 3 != 0", "wrong-function-name", "def win(n");
    expect(
        "take-one-or-two",
        "a.c",
        "int wins(long long n) { return n % 3; }",
        "wrong-function-name",
        "win(long long n)",
    );
    expect("take-one-or-two", "a.py", "def win(n):\n    return int(input()) > 0", "read-past-input", "parameters");
}

#[test]
fn a_crash_is_named_with_its_line() {
    expect(
        "nim-winner",
        "a.py",
        "n = int(input())\nfor _ in range(n):\n    input()\ninput()",
        "read-past-input",
        "Line ",
    );
    expect("nim-winner", "a.py", &nim("piles[len(piles)]"), "index-out-of-range", "Line 6: ");
    expect("take-one-or-two", "a.py", "def win(n):\n    return not win(n - 1)", "recursion-depth", "base case");
}

#[test]
fn a_hidden_crash_gives_a_hint_without_a_line() {
    let scratch = Scratch::new();
    let tests = "groups: [{name: secret, points: 100, tests: [{input: '2', output: '2'}]}]";
    let problem = scratch.problem("secret", "title: Secret", tests);
    let hints = hints_with(problem, "a.py", "n = int(input())\nprint([1][n])", &[]);
    assert!(
        matches!(&hints[..], [(id, text)] if id == "index-out-of-range" && text.starts_with("An index")),
        "{hints:?}"
    );
}

#[test]
fn a_hint_comes_in_the_learners_language() {
    let hints = hints_with("nim-winner", "a.py", &nim("piles[len(piles)]"), &["--locale", "de"]);
    assert!(hints[0].1.starts_with("Zeile 6: Ein Index"), "{hints:?}");
}

#[test]
fn a_value_too_wide_for_its_type_is_an_overflow_at_the_exact_edge() {
    let result = explained("nim-winner", &repo("problems/nim-winner/solutions/wrong_answer/int_overflow.c"), &[]);
    assert_eq!(result["counterexample"]["input"], "1\n4294967296\n");
    assert_eq!(result["hints"][0]["id"], "integer-overflow");
    let rounding = nim("print('First' if total else 'Second')").replace("^= pile", "^= int(float(pile))");
    expect("nim-winner", "a.py", &rounding, "float-precision", "2^53");
}

#[test]
fn the_sanitizers_name_the_line() {
    let scratch = Scratch::new();
    let problem = timed(&scratch, "[{n: {min: 0, max: 100000}}]", "print(int(input()) ** 2)", 100);
    let reading = "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n";
    let squaring = format!("{reading}  printf(\"%d\\n\", n * n);\n}}\n");
    expect(&problem, "a.c", &squaring, "integer-overflow", "Line 5: ");
    if have("g++") {
        let indexing =
            format!("#include <vector>\n{reading}  std::vector<int> v(3);\n  printf(\"%d\", v.at(n) + n * n);\n}}\n");
        expect(&problem, "a.cpp", &indexing, "index-out-of-range", "Line 7: ");
    }
}

#[test]
fn an_unflushed_move_is_told_from_a_move_never_made() {
    let scratch = Scratch::new();
    let game = quick_game(&scratch);
    let reading = "#include <stdio.h>\nint main(void) {\n  int n, pile;\n  scanf(\"%d\", &n);\n  \
                   while (n--) scanf(\"%d\", &pile);\n";
    expect(&game, "a.c", &format!("{reading}  puts(\"1 1\");\n  scanf(\"%d\", &n);\n}}"), "unflushed-output", "fflush");
    expect_none(&game, "a.c", &format!("{reading}  scanf(\"%d\", &n);\n  puts(\"1 1\");\n}}"));
}

#[test]
fn an_endless_loop_is_shown_with_its_input_and_line() {
    let scratch = Scratch::new();
    let problem = timed(&scratch, "[{n: {min: 0, max: 1000}}]", "print(0)", 100);
    let file = scratch.write("a.py", "n = int(input())\nwhile n > 2: n += 0\nprint(0)\n");
    let result = explained(problem, &file, &[]);
    assert_eq!([&result["counterexample"]["input"], &result["counterexample"]["verdict"]], ["3\n", "time_limit"]);
    assert_eq!(result["hints"][0]["id"], "never-ends");
    assert!(result["hints"][0]["text"].as_str().unwrap().contains("line 2 "), "{result}");
}

#[test]
fn a_slow_program_is_told_how_it_grows() {
    let scratch = Scratch::new();
    let problem = timed(&scratch, "[{n: {min: 0, max: 200}}]", "print(0)", 100);
    let doubling = "def f(n):\n    return n and f(n - 1) + f(n - 1)\nprint(f(int(input())))";
    expect(problem, "a.py", doubling, "exponential-time", "line 2 ");

    let problem = timed(&scratch, "[{n: {min: 0, max: 1000000}}]", "for _ in range(int(input())): pass\nprint(0)", 100);
    let nested = "n = int(input())\nfor _ in range(n):\n    for _ in range(n): pass\nprint(0)";
    expect(problem, "a.py", nested, "slow-growth", "about n² ");
}
