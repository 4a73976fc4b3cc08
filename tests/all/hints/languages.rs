//! Slips that belong to a language or its libraries.

use super::{echo, expect, expect_none};
use crate::support::{Scratch, have};

/// Each statement is on a line of its own, from line 3.
fn c_program(statements: &[&str]) -> String {
    format!("#include <stdio.h>\nint main(void) {{\n{}\n}}\n", statements.join("\n"))
}

#[test]
fn a_format_that_does_not_fit_is_named_only_where_it_is_the_cause() {
    let scratch = Scratch::new();
    let problem = echo(&scratch, "5000000000");
    let (read, narrow) = (r#"scanf("%lld", &n);"#, r#"printf("%d\n", n);"#);
    let no_address = c_program(&["long long n = 0;", r#"scanf("%lld", n);"#]);
    expect(&problem, "a.c", &no_address, "scanf-address", "Line 4: ");
    let printing = c_program(&["long long n;", read, narrow]);
    expect(&problem, "a.c", &printing, "format-mismatch", "Line 5: The format `%d` ");
    let both = c_program(&["long long n = 0;", r#"scanf("%d", &n);"#, narrow]);
    expect(&problem, "a.c", &both, "format-mismatch", "write `%lld`");
    expect_none(&problem, "a.c", &c_program(&["long long n;", read, "n %= 7;", narrow]));
    let other_crash = c_program(&["long long n = 0, *volatile p = 0;", "*p = 1;", r#"scanf("%lld", n);"#]);
    expect(&problem, "a.c", &other_crash, "bad-memory-access", "Line 4: ");
}

#[test]
fn a_library_that_is_not_there_is_named_in_every_language() {
    let scratch = Scratch::new();
    let problem = echo(&scratch, "7");
    for (tool, name, source) in [
        ("python3", "a.py", "\nimport numpy"),
        ("gcc", "a.c", "\n#include <conio.h>\nint main(void) {}"),
        ("node", "a.js", "\nrequire('prompt-sync');"),
        ("rustc", "a.rs", "\nuse rand::Rng;\nfn main() {}"),
        ("javac", "A.java", "\nimport org.acme.Lists;\nclass A { public static void main(String[] a) {} }"),
        ("go", "a.go", "package main\nimport \"acme/lists\"\nfunc main() { lists.New() }"),
    ] {
        if have(tool) {
            expect(&problem, name, source, "missing-package", "Line 2: ");
        }
    }
    expect_none(&problem, "a.py", "from math import nothing");
    expect_none(&problem, "a.rs", "use std::colections::HashMap;\nfn main() {}");
    if have("javac") {
        expect_none(&problem, "A.java", "class A { public static void main(String[] a) { system.out.println(7); } }");
    }
}

#[test]
fn a_browsers_functions_are_told_from_a_misspelt_name() {
    if have("node") {
        let scratch = Scratch::new();
        expect(echo(&scratch, "7"), "a.js", "console.log(prompt('n'));", "browser-only", "Line 1: ");
        expect(echo(&scratch, "7"), "a.js", "console.log(promt);", "unknown-name", "Line 1: ");
    }
}

#[test]
fn a_parse_is_told_to_trim_only_where_that_helps() {
    let scratch = Scratch::new();
    let source = "fn main() {\n  let mut s = String::new();\n  std::io::stdin().read_line(&mut s).unwrap();\n  \
                  println!(\"{}\", s.parse::<i64>().unwrap());\n}";
    expect(echo(&scratch, "7"), "a.rs", source, "untrimmed-input", "Line 4: ");
    expect_none(echo(&scratch, "7 8"), "a.rs", source);
}

#[test]
fn a_java_method_outside_a_class_is_shown_its_class() {
    if have("javac") {
        let (method, id) = ("static boolean win(long n) { return n % 3 != 0; }", "method-outside-class");
        expect("take-one-or-two", "A.java", method, id, "class Solution { static boolean win(long n) {");
        expect("nim-winner", "A.java", "static void solve() {}", id, "class Main {");
        expect_none("take-one-or-two", "A.java", &format!("class Solution {{ {method} }}\n}}"));
    }
}
