//! The compiler speaks first, and a limit that stops it is named.

use super::Exercise;
use crate::languages::{C, CPP, GO, JAVA, JAVASCRIPT, PYTHON};

#[test]
fn javac_speaks_before_our_search_for_main() {
    let Some(exercise) = Exercise::stdio(JAVA) else { return };
    let main = "public static void main(String[] args) { System.out.println(42); }";
    exercise
        .does_not_compile(&format!("public class A {{\nstatic int f() {{ return 1;\n{main}\n}}"), "mine.java:3: error");
    exercise.does_not_compile(&format!("public class A\n{main}\n}}"), "mine.java:1: error");
    exercise.does_not_compile("class A {\nint n = \"\"; }", "mine.java:2: error");
    exercise.does_not_compile("class A {}", "no class has the method");
    exercise.accepts(&[&format!("class Helper {{ static void main(int n) {{}} }}\nclass Program {{ {main} }}")]);
}

#[test]
fn gos_compiler_speaks_before_our_check_of_the_package() {
    let Some(exercise) = Exercise::function(GO) else { return };
    exercise.does_not_compile("package\nfunc twice(n int64) int64 { return 2 * n }", "syntax error");
    exercise.does_not_compile("package two\nfunc twice(n int64) int64 { return 2 * n }", "must be `main`, not `two`");
}

#[test]
fn a_missing_last_semicolon_is_not_blamed_on_the_function() {
    for exercise in [C, CPP].into_iter().filter_map(Exercise::function) {
        let message =
            exercise.does_not_compile("long long twice(long long n) { return 2 * n; }\nstruct A { int n; }", ":2:");
        assert!(!message.contains("Declare it as"), "{message}");
    }
}

#[test]
fn a_huge_initialised_array_names_the_limit_on_files() {
    let Some(exercise) = Exercise::stdio(C) else { return };
    let message =
        exercise.does_not_compile("int memo[150000000] = {-1};\nint main(void) { return memo[1]; }", "512 MiB");
    assert!(!message.contains("internal compiler error"), "{message}");
}

#[test]
fn nesting_that_overflows_a_compiler_names_the_limit() {
    let deep = format!("{}1{}", "(".repeat(400_000), ")".repeat(400_000));
    for (language, source) in [
        (JAVA, format!("class A {{ int n = {deep}; public static void main(String[] a) {{}} }}")),
        (C, format!("int n = {}1;", "~".repeat(2_000_000))),
        (JAVASCRIPT, format!("console.log({deep})")),
        (PYTHON, format!("print({}1)", "-".repeat(100_000))),
    ] {
        if let Some(exercise) = Exercise::stdio(language) {
            exercise.does_not_compile(&source, "nested more deeply than the compiler's limit");
        }
    }
}

#[test]
fn a_source_that_quotes_a_limits_words_gets_its_own_error() {
    let Some(exercise) = Exercise::stdio(C) else { return };
    exercise.does_not_compile("int main(void) { return \"virtual memory exhausted\" 1; }", "mine.c:1:");
}

#[test]
fn a_compilers_child_that_the_host_killed_is_not_charged_to_the_learner() {
    let Some(exercise) = Exercise::stdio(C) else { return };
    let path = exercise.scratch.install_gcc(
        "for word; do case $word in */solution.c) grep -q large $word && \
        echo 'gcc: fatal error: Killed signal terminated program cc1' && exit 1; esac; done; exec /usr/bin/gcc \"$@\"",
    );
    let exercise = Exercise { toolchain: Some(path), ..exercise };
    assert_eq!(exercise.check("int large; int main(void) { return 0; }")["verdict"], "grader_error");
}
