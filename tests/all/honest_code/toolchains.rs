//! Verdicts are the same on recent toolchains as on Debian 12's.

use super::Exercise;
use crate::languages::{C, CPP, JAVA};

const OWN_BOOL: &str = "#include <stdio.h>\ntypedef enum { false, true } bool;\nint twice();\n\
    int main(void) { bool yes = true; printf(\"%d\", twice(21 * yes)); }\nint twice(int n) { return 2 * n; }";
const OLD_STYLE: &str = "static factor = 2;\nvoid nothing(void) { return 1; }\nint other(n) { return; }\n\
    main() { long n = 21; int *wrong = &n; long address = wrong; int (*f)(void) = nothing; printf(\"%ld\", n * factor); return 0; }";
const LOOSE_CPP: &str = "#include <iostream>\n\
    int main() { register long long n = 21; int half{n}; uint64_t twice = 2 * half; std::cout << twice; }";

#[test]
fn c_that_gcc_12_accepts_is_accepted_by_gcc_15_and_clang() {
    Exercise::stdio(C).inspect(|exercise| exercise.accepts(&[OWN_BOOL, OLD_STYLE]));
    for toolchain in ["gcc", "clang"] {
        let Some(exercise) = Exercise::stdio(C).and_then(|exercise| exercise.on(toolchain)) else { continue };
        exercise.accepts(&[OWN_BOOL, OLD_STYLE]);
        let strict = Exercise::with_flags(C, "-Werror").unwrap().on(toolchain).unwrap();
        strict.does_not_compile("int main(void) { puts(\"42\"); }", "puts");
        let function = Exercise::function(C).unwrap().on(toolchain).unwrap();
        function.does_not_compile("long long twice(long long *n) { return 42; }", "cannot call `twice`");
    }
}

#[test]
fn cpp_that_gcc_12_accepts_is_accepted_by_gcc_15_and_clang() {
    let Some(exercise) = Exercise::stdio(CPP) else { return };
    exercise.accepts(&[LOOSE_CPP]);
    let Some(exercise) = exercise.on("gcc") else { return };
    exercise
        .accepts(&[&format!("{LOOSE_CPP}\ntemplate <class T> struct Unused {{ void f() {{ this->missing(); }} }};")]);
    let Some(exercise) = exercise.on("clang") else { return };
    exercise.accepts(&[LOOSE_CPP, "#include <bits/stdc++.h>\nint main() { assert(puts(\"42\") >= 0); }"]);
}

#[test]
fn our_own_flags_and_wrappers_pass_werror() {
    let flags = "-Wall, -Wextra, -pedantic, -Werror";
    for (language, toolchain) in [(C, "clang"), (CPP, "clang"), (C, "gcc")] {
        let Some(exercise) = Exercise::with_flags(language, flags).and_then(|it| it.on(toolchain)) else { continue };
        exercise.accepts(&["#include <stdio.h>\nint main(void) { puts(\"42\"); return 0; }\n"]);
        let settings = format!("languages: {{{}: {{flags: [{flags}]}}}}", language.id);
        let function = Exercise::function_with(language, &settings).unwrap().on(toolchain).unwrap();
        function.accepts(&["long long twice(long long n) { return 2 * n; }\n"]);
    }
}

#[test]
fn a_compact_java_source_may_declare_classes() {
    let Some(exercise) = Exercise::stdio(JAVA).and_then(|exercise| exercise.on("openjdk")) else { return };
    exercise.accepts(&[
        "public record Half(int n) {}\nvoid main() { IO.println(2 * new Half(Integer.parseInt(IO.readln())).n()); }",
        "class Solution { static void main(String[] a) {} }\nvoid main() { IO.println(42); }",
    ]);
}

#[test]
fn a_function_may_be_in_a_compact_java_source() {
    let Some(exercise) = Exercise::function(JAVA).and_then(|exercise| exercise.on("openjdk")) else { return };
    exercise.accepts(&[
        "static long twice(long n) { return List.of(2 * n).get(0); }\nvoid main() { IO.println(twice(1)); }",
        "int factor = 2;\nprivate long twice(long n) { return factor * n; }\nvoid main() {} // the end",
    ]);
    exercise.does_not_compile("void main() {}\nint twice(short n) { return 2; }", ":2: error: the tests cannot call");
    let result = exercise.check("void main() {}\nlong twice(long n) { return n / 0; }");
    let trace = result["tests"][0]["stderr"].as_str().unwrap();
    assert!(trace.contains("ArithmeticException") && trace.trim_end().ends_with("(mine.java:2)"), "{trace}");
}
