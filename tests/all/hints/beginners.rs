//! Beginners' usual mistakes get their cause and their line, and advice that would not help is not given.

use super::{expect, expect_none, nim};
use crate::support::{Scratch, have};

const C_START: &str = "#include <stdio.h>\nint main(void) { int n; long long pile; scanf(\"%d\", &n);\n";
const JAVA_START: &str = "import java.util.*; import java.io.*;
    public class Main { public static void main(String[] words) { Scanner in = new Scanner(System.in); long x = 0;\n";
const JAVA_END: &str = "System.out.println(x != 0 ? \"First\" : \"Second\"); } }";

#[test]
fn a_function_that_the_tests_cannot_call_is_explained() {
    for (source, id, words) in [
        ("def win(n):\n    return n % 3 != 0\nwin = win(3)\n", "function-overwritten", "Line 3: "),
        ("class Solution:\n    def win(self, n):\n        return n % 3 != 0\n", "function-nested", "Line 2: "),
        ("def win():\n    return True\n", "wrong-parameters", "def win(n):"),
        ("  def win(n):\n      return True\n", "indentation", "Line 1: "),
        ("def win(n):\n    x = n % 3\n\treturn x != 0\n", "indentation", "Line 3: "),
        ("def win(n):\n    return n % 3 != 0\n\nprint(win(int(input())))\n", "top-level-code", "4"),
        ("def win(n):\n    return n % 3 == 0\n\nprint(win(int(input())))\n", "top-level-code", "4"),
        ("import unittest\ndef win(n):\n    return n % 3 != 0\nunittest.main()\n", "top-level-code", "4"),
        ("def win(n):\n    return False\n    return n % 3 != 0\n", "code-after-return", "Line 2: "),
        ("def win(n):\n    if n % 3:\n        return 'True'\n    return 'False'\n", "quoted-value", "Line 3: "),
    ] {
        expect("take-one-or-two", "a.py", source, id, words);
    }
    expect_none("take-one-or-two", "a.py", "def win(n):\n    return n % 3 == 0\nprint(win(3))\n");
    expect(
        "take-one-or-two",
        "a.rs",
        "struct S;\nimpl S { fn win(n: i64) -> bool { n % 3 != 0 } }",
        "function-nested",
        "Line 2: ",
    );
}

#[test]
fn pythons_usual_exceptions_are_explained() {
    for (line, id) in [
        ("print(totl)", "unknown-name"),
        ("piles = piles.sort(); piles[0]", "no-value"),
        ("{}[total]", "missing-key"),
        ("'a' + total", "text-as-number"),
        ("int('1 2')", "not-a-number"),
        ("list(total)", "not-a-list"),
        ("piles.pop[0]", "method-not-called"),
        ("piles.push(1)", "no-such-member"),
        ("a, b = []", "unpacking"),
    ] {
        expect("nim-winner", "a.py", &nim(line), id, "Line 6: ");
    }
}

#[test]
fn output_that_is_missing_or_too_much_has_its_line() {
    let right = nim("print('First' if total else 'Second')");
    let defined = format!("def main():\n{}", String::from_iter(right.lines().map(|line| format!("    {line}\n"))));
    expect("nim-winner", "a.py", &defined, "never-called", "Line 1: ");
    expect(
        "nim-winner",
        "a.py",
        &right.replace("^= pile\n", "^= pile\n    print(total)\n"),
        "extra-output",
        "Line 6: ",
    );
}

#[test]
fn cs_traps_are_named_only_where_they_matter() {
    let program = |start: &str, end: &str| {
        format!("{C_START}{start}\nwhile (n--) {{ scanf(\"%lld\", &pile); x ^= pile; }}\n{end} }}")
    };
    let swapped = "puts(x ? \"Second\" : \"First\");";
    expect(
        "nim-winner",
        "a.c",
        &program("long long x = 0;", "if (x = 0) puts(\"Second\"); else puts(\"First\");"),
        "assignment-in-condition",
        "Line 5: ",
    );
    expect(
        "nim-winner",
        "a.c",
        &program("long long x = 0;", "if (x); { puts(\"First\"); return 0; } puts(\"Second\");"),
        "empty-body",
        "Line 5: ",
    );
    expect("nim-winner", "a.c", &program("long long x;", "printf(\"%lld\", x);"), "unset-variable", "Line 3: `x`");
    expect_none("nim-winner", "a.c", &program("long long x = 0, other; if (other > 5) n += 0;", swapped));
    expect(
        "mex",
        "a.c",
        "long long mex(const long long *values, int n) {\nif (n < 0) return 0;\n}",
        "missing-return",
        "Line 3: ",
    );
    expect_none("mex", "a.c", "int log1(void) {}\nlong long mex(const long long *values, int n) { log1(); return n; }");
    let local =
        "int *make(void) { int n = 0;\nreturn &n; }\nlong long mex(const long long *values, int n) { return *make(); }";
    expect("mex", "a.c", local, "returned-local", "Line 2: ");
}

#[test]
fn javas_and_gos_traps_are_named() {
    let reads = "for (int n = in.nextInt(); n > 0; n--) x ^= in.nextLong();\n";
    let java = [
        (
            format!("for (int n = in.nextInt(); n > 0; n--) x ^= new Scanner(System.in).nextLong();\n{JAVA_END}"),
            "several-readers",
            3,
        ),
        (
            format!(
                "in.nextInt();\nfor (String pile : in.nextLine().split(\" \")) x ^= Long.parseLong(pile);\n{JAVA_END}"
            ),
            "leftover-line-break",
            4,
        ),
        (
            format!("{reads}PrintWriter out = new PrintWriter(System.out);\n{}", JAVA_END.replace("System.", "")),
            "unflushed-writer",
            5,
        ),
        (
            format!("{reads}String sum = \"\" + x + \"!\";\nif (sum == \"0!\") x = 0; else x = 1;\n{JAVA_END}"),
            "string-comparison",
            5,
        ),
    ];
    for (rest, id, line) in java.iter().filter(|_| have("javac")) {
        expect("nim-winner", "Main.java", &format!("{JAVA_START}{rest}"), id, &format!("Line {line}: "));
    }
    if have("go") {
        let source = "package main\nimport (\"bufio\"; \"fmt\"; \"os\")\nfunc main() { out := bufio.NewWriter(os.Stdout); fmt.Fprintln(out, 7) }";
        let scratch = Scratch::new();
        expect(super::echo(&scratch, "7"), "a.go", source, "unflushed-writer", "Line 3: ");
    }
}

#[test]
fn a_checkers_own_rules_are_not_contradicted() {
    let scratch = Scratch::new();
    let tests = "tests: [{input: '3', output: '3'}]";
    scratch.write("never/check.py", "raise SystemExit(43)");
    expect_none(
        scratch.problem("never", "title: Never\nchecker: {program: check.py}", tests),
        "a.py",
        "print(input())",
    );
    scratch.write("last/check.py", "import sys\nsys.exit(42 if sys.stdin.read().split()[-1] == '3' else 43)");
    expect_none(
        scratch.problem("last", "title: Last\nchecker: {program: check.py}", tests),
        "a.py",
        "print(input('Number? ') * 2)",
    );
}

#[test]
fn a_line_is_not_called_extra_when_its_removal_passes_one_input_by_chance() {
    let scratch = Scratch::new();
    scratch.write("count/reference.py", "n = int(input())\nprint(sum(n % i == 0 for i in range(1, n + 1)))\n");
    let rules = "title: Count the divisors\nreference: reference.py\ninput: [{n: {min: 1, max: 20}}]";
    let problem = scratch.problem("count", rules, "tests: [{input: '8'}]");
    let lists_them = "n = int(input())\nfor i in range(1, n):\n    if n % i == 0:\n        print(i)\nprint(n)\n";
    expect_none(&problem, "a.py", lists_them);
}
