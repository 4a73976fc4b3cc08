//! `forbid:` covers each of the learner's files, and none of the author's.

use super::*;

#[test]
fn a_use_in_any_file_is_refused_with_its_file_and_line() {
    let looping = "def twice(n):\n    for _ in 'a':\n        return 2 * n\n";
    let work = Work::new("forbid: [for]", &[("main.py", MAIN), ("calc.py", looping)]);
    assert_has(&work.compile_error("main.py"), &["Line 2 of calc.py uses `for`"]);

    let driver = "from calc import twice\nfor line in [input()]:\n    print(twice(int(line)))";
    let files =
        [("p/run.py", driver), ("p/given.py", looping), ("mine.py", looping), ("right.py", "from given import twice")];
    let work = Work::new("forbid: [for]\nmain: run.py\nsubmit: calc.py\nfiles: [given.py]", &files);
    assert_has(&work.compile_error("mine.py"), &["Line 2 of mine.py uses `for`"]);
    work.assert_verdict("right.py", "accepted");
}

#[test]
fn a_learners_own_function_in_another_file_may_have_a_forbidden_name() {
    let own = "def sum(a, b): return a + b";
    let work = Work::new("forbid: [sum, gcd]", &[("calc.py", own), ("math.py", "")]);
    for (import, call, verdict) in [
        ("from calc import sum", "sum(n, n)", "accepted"),
        ("import calc", "calc.sum(n, n)", "accepted"),
        ("from calc import *", "sum(n, n)", "accepted"),
        ("import calc", "sum([n, n])", "compile_error"),
        ("import math", "math.gcd(2 * n, 0)", "compile_error"),
    ] {
        work.add("", &[("main.py", &format!("{import}\nn = int(input())\nprint({call})"))])
            .assert_verdict("main.py", verdict);
    }
}

#[test]
fn recursion_through_other_files_is_found() {
    let c = "#include <stdio.h>\nint two(int);\nint twice(int n) { return n ? two(n - 1) : 0; }
        int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
    let programs: [(&str, Files); 3] = [
        (
            "python3",
            &[
                ("main.py", MAIN),
                ("calc.py", "import more as m\ndef twice(n):\n    return n and m.two(n - 1)"),
                ("more.py", "def two(n):\n    from calc import twice as again\n    return 2 + again(n)"),
            ],
        ),
        (
            "node",
            &[
                ("main.js", "console.log(require('./calc').twice(+require('fs').readFileSync(0, 'utf8')))"),
                (
                    "calc.js",
                    "const more = require('./more')\nfunction twice(n) {\nreturn n && more.two(n - 1) }\nexports.twice = twice",
                ),
                (
                    "more.js",
                    "const calc = require('./calc')\nfunction two(n) { return 2 + calc.twice(n) }\nexports.two = two",
                ),
            ],
        ),
        ("gcc", &[("main.c", c), ("calc.c", "int twice(int);\nint two(int n) { return 2 + twice(n); }")]),
    ];
    let work = Work::new("forbid: [recursion]", &[]);
    for (tool, files) in programs.into_iter().filter(|(tool, _)| have(tool)) {
        assert_has(&work.add(&format!("{tool}/"), files).compile_error(tool), &["Line 3 of", "uses `recursion`"]);
    }
    let wrapper = "import calc\ndef twice(n):\n    return calc.twice(n)\nprint(twice(int(input())))";
    work.add("plain/", &[("main.py", wrapper), ("calc.py", CALC)]).assert_verdict("plain", "accepted");
}
