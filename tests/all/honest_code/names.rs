//! No name or macro of a learner's can break a function's wrapper.

use super::Exercise;
use crate::languages::{C, CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST};

const MIXED: (&str, &str) =
    ("list<tuple<string, optional<int>, float, bool>>", "[[a, 1, 0.5, true], ['', null, 2, false]]");

#[test]
fn java_classes_may_have_the_names_of_the_librarys() {
    let Some(exercise) = Exercise::function(JAVA) else { return };
    let others = "Boolean Class Double Exception Float Integer Io List Long Main Math Number Object Runtime Short \
        String System Throwable java";
    let others: String = others.split_whitespace().map(|name| format!("class {name} {{}}\n")).collect();
    let holder = |name| format!("public class {name} {{ static long twice(long n) {{ return 2 * n; }} }}");
    exercise.accepts(&[&(others + &holder("Mine")), &holder("Math"), &holder("String"), &holder("Throwable")]);
    let echo = "package p; class Long {} class Object {} class String {\n\
        java.lang.Object[][] echo(java.lang.Object[][] value) { return value; } }";
    Exercise::echo(JAVA, MIXED.0, MIXED.1).unwrap().accepts(&[echo]);
}

#[test]
fn a_java_method_is_called_through_a_private_class_and_constructor() {
    let Some(exercise) = Exercise::function(JAVA) else { return };
    exercise.accepts(&["class A { private static class B { private B() {} long twice(long n) { return 2 * n; } } }"]);
}

#[test]
fn rusts_main_is_found_after_raw_strings_and_inside_macros() {
    let Some(exercise) = Exercise::function(RUST) else { return };
    exercise.accepts(&[
        r##"/* /* */ " */ fn twice(n: i64) -> i64 { let _ = r#"a"{"#; 2 * n } fn main() {}"##,
        "fn twice(n: i64) -> i64 { 2 * n }\nmacro_rules! entry { () => { fn main() {} } }\nentry!();",
    ]);
}

#[test]
fn cpp_macros_do_not_reach_the_wrapper() {
    let Some(exercise) = Exercise::echo(CPP, MIXED.0, MIXED.1) else { return };
    exercise.accepts(&["#include <bits/stdc++.h>\nusing namespace std;\n\
        using Rows = vector<tuple<string, optional<long long>, double, bool>>;\n\
        #define int long long\n#define double long double\n#define for(i, n) for (int i = 0; i < n; i++)\n\
        #define size(x) (int)(x).size()\n#define vector vector<int>\n#define get getchar()\n#define data first\n\
        Rows echo(Rows value) { return value; }\nsigned main() { return 1; }"]);
}

#[test]
fn c_may_define_what_the_wrapper_would_call() {
    let Some(exercise) = Exercise::echo(C, "list<string>", "[ab, '', c]") else { return };
    exercise.accepts(&["int read, write, open, close, stdin, stdout;\n\
        void free(void) {} void malloc(void) {} void calloc(void) {} void memcpy(void) {} void printf(void) {}\n\
        void putc(char c) {} int fread(void) { return 0; } void fopen(void) {} void fwrite(void) {}\n\
        char **echo(char **value, int length, int *result_len) { *result_len = length; return value; }\n\
        int main(void) { return 1; }\n#define void int\n#define return return 1 +\n#define const 3"]);
}

#[test]
fn a_c_function_named_like_a_builtin_is_the_one_called() {
    let settings = "kind: function\nfunction: {name: llabs, params: {n: int}, returns: int}";
    let Some(exercise) = Exercise::new(C, settings, "tests: [{args: [21], returns: 42}]") else { return };
    exercise.accepts(&["long long llabs(long long n) { return 2 * n; }"]);
}

#[test]
fn rust_items_may_have_the_names_of_the_librarys() {
    let Some(exercise) = Exercise::echo(RUST, MIXED.0, MIXED.1) else { return };
    exercise.accepts(&[
        "pub struct Vec; pub struct String; pub enum Option { Some, None } pub struct Result; mod std {}\n\
        macro_rules! include { () => {} }\n\
        trait Parse: Sized { fn int(self) {} fn list(self) {} } impl<T> Parse for T {}\n\
        type Rows = ::std::vec::Vec<(::std::string::String, ::std::option::Option<i64>, f64, bool)>;\n\
        fn echo(value: Rows) -> Rows { value }\n#[cfg(test)] fn main() {}",
    ]);
    let strict = "#![forbid(dead_code)]\n#![deny(warnings)]\nfn twice(n: i64) -> i64 { 2 * n }\nfn main() {}";
    Exercise::function(RUST).unwrap().accepts(&[strict]);
}

#[test]
fn go_may_redeclare_its_builtins() {
    let Some(exercise) = Exercise::echo(GO, MIXED.0, MIXED.1) else { return };
    exercise.accepts(&["package main\nvar len, make, nil, error, byte, os, io, bufio, math, debug int\n\
        type Rows = []struct{ A string; B *int64; C float64; D bool }\nfunc echo(value Rows) Rows { return value }"]);
    let own_types = "package main\ntype string []rune\ntype float64 int\nfunc twice(n int64) int64 { return 2 * n }";
    Exercise::function(GO).unwrap().accepts(&[own_types]);
}

#[test]
fn javascript_may_replace_its_globals() {
    let Some(exercise) = Exercise::echo(JAVASCRIPT, "list<list<string>>", "[[a], []]") else { return };
    let echo = "function echo(value) { return value }";
    let before = [
        "const module = 1000000007, require = 1, exports = 2;",
        "'use strict'; const globalThis = 1, process = 2, JSON = 3, undefined = 4;",
        "process = Buffer = BigInt = JSON = String = 0; Array.prototype.find = Array.prototype.includes = () => 1; Array = 0;",
    ];
    exercise.accepts(&before.map(|before| format!("{before}\n{echo}")).each_ref().map(String::as_str));
    let settings = "kind: function\nfunction: {name: escape, params: {text: string}, returns: string}";
    let exercise = Exercise::new(JAVASCRIPT, settings, "tests: [{args: ['<'], returns: '&lt;'}]").unwrap();
    exercise.accepts(&["exports.escape = (text) => text.replace('<', '&lt;')"]);
}

#[test]
fn python_may_replace_its_builtins() {
    let Some(exercise) = Exercise::echo(PYTHON, MIXED.0, MIXED.1) else { return };
    exercise.accepts(&[
        "import builtins\nlist = str = int = 0\nbuiltins.open = builtins.len = None\ndef echo(value): return value",
    ]);
}

#[test]
fn a_python_module_may_have_a_standard_modules_name() {
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    let module = "import os\nLOADED_BY = os.getpid()\ndef twice(n): return 2 * n";
    let exercise = exercise.with_files(&[("struct.py", module), ("types.py", module), ("random.py", module)]);
    exercise.accepts(&["import os, random, struct, types\n\
        assert random.LOADED_BY == struct.LOADED_BY == types.LOADED_BY == os.getpid()\nprint(struct.twice(int(input())))"]);
}

#[test]
fn a_header_may_have_a_standard_headers_name() {
    let Some(exercise) = Exercise::stdio(CPP) else { return };
    let exercise = exercise.with_files(&[("string.h", "const int FACTOR = 2;")]);
    exercise.accepts(&[
        "#include <cstring>\n#include <cstdio>\n#include \"string.h\"\nint main() { printf(\"%d\", 21 * FACTOR); }",
    ]);
}

#[test]
fn a_second_file_may_be_named_solution() {
    for (language, name, helper, main) in [
        (PYTHON, "solution.py", "ANSWER = 42", "import solution\nprint(solution.ANSWER)"),
        (JAVASCRIPT, "solution.js", "exports.answer = 42", "console.log(require('./solution').answer)"),
        (
            C,
            "solution.c",
            "int answer = 42;",
            "#include <stdio.h>\nextern int answer;\nint main(void) { printf(\"%d\", answer); }",
        ),
        (RUST, "solution.rs", "pub const N: i32 = 42;", "mod solution;\nfn main() { print!(\"{}\", solution::N); }"),
        (
            GO,
            "solution.go",
            "package main\nconst n = \"42\"",
            "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(n) }",
        ),
        (
            JAVA,
            "Solution.java",
            "class Solution { static int n = 42; }",
            "class Main { public static void main(String[] a) { System.out.print(Solution.n); } }",
        ),
    ] {
        if let Some(exercise) = Exercise::stdio(language) {
            exercise.with_files(&[(name, helper)]).accepts(&[main]);
        }
    }
}
