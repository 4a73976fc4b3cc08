//! `main:`: the author's program starts, and uses the learner's files.

use super::*;

const C_DRIVER: &str =
    "#include <stdio.h>\n#include \"calc.h\"\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
const JAVA_DRIVER: &str = "public class Main { public static void main(String[] args) {
    System.out.println(Calc.twice(new java.util.Scanner(System.in).nextInt())); } }";
const JAVA_CALC: &str = "public class Calc { static int twice(int n) { return 2 * n; }
    public static void main(String[] args) { System.out.println(\"my own test\"); } }";

#[test]
fn the_driver_starts_in_every_language_though_the_learner_left_a_main() {
    let rust = "mod calc;\nfn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", calc::twice(n.trim().parse().unwrap())); }";
    let c = "#include <stdio.h>\nint twice(int n) { return 2 * n; }\nint main(void) { puts(\"mine\"); }";
    let languages = [
        (
            "python",
            "python3",
            "main.py",
            MAIN,
            "calc.py",
            "def twice(n): return 2 * n\nif __name__ == '__main__': print(0)",
        ),
        ("c", "gcc", "main.c", C_DRIVER, "calc.c", c),
        ("cpp", "g++", "main.cpp", C_DRIVER, "calc.cpp", c),
        ("java", "javac", "Main.java", JAVA_DRIVER, "Calc.java", JAVA_CALC),
        ("rust", "rustc", "main.rs", rust, "calc.rs", "pub fn twice(n: i64) -> i64 { 2 * n }\nfn main() {}"),
        (
            "javascript",
            "node",
            "main.js",
            "console.log(require('./calc').twice(+require('fs').readFileSync(0, 'utf8')))",
            "calc.js",
            "exports.twice = n => 2 * n",
        ),
        (
            "go",
            "go",
            "main.go",
            "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(twice(n)) }",
            "calc.go",
            "package calc\nimport \"fmt\"\nfunc twice(n int) int { return 2 * n }\nfunc main() { fmt.Println(0) }",
        ),
        (
            "ruby",
            "ruby",
            "main.rb",
            "require_relative 'calc'\nputs twice(gets.to_i)",
            "calc.rb",
            "def twice(n) 2 * n end",
        ),
    ];
    let languages = Vec::from_iter(languages.into_iter().filter(|it| have(it.1)));
    let main = Vec::from_iter(languages.iter().map(|it| format!("{}: {}", it.0, it.2))).join(", ");
    let work = Work::new(&format!("main: {{{main}}}"), &[("p/calc.h", "int twice(int n);")]);
    work.add("p/", &Vec::from_iter(languages.iter().map(|it| (it.2, it.3))));
    for (id, _, driver_name, _, name, source) in &languages {
        // The learner's own program has the driver's name, and must not replace it.
        work.add(&format!("class/{id}/"), &[(name, source), (driver_name, "} ?")]);
        work.assert_verdict(&format!("class/{id}/{name}"), "accepted");
    }
    let verdicts = work.regraded();
    assert!(verdicts.len() == languages.len() && verdicts.iter().all(|it| it.ends_with(":accepted")), "{verdicts:?}");
}

#[test]
fn a_java_class_fits_whatever_its_package_and_whatever_lies_beside_it() {
    if !have("javac") {
        return;
    }
    let trial = "public class Trial { public static void main(String[] args) { Calc.twice(0); } }";
    let work = Work::new("main: Main.java\nsubmit: [Calc.java]", &[("p/Main.java", JAVA_DRIVER)]);
    work.add(
        "",
        &[("ide/src/app/Calc.java", &format!("package app;\n{JAVA_CALC}")), ("ide/src/app/Trial.java", trial)],
    );
    work.assert_verdict("ide", "accepted");
    let all_in_one = JAVA_CALC.replace("public class", "class") + &trial.replace("Trial", "Main");
    work.add("", &[("Main.java", &all_in_one)]).assert_verdict("Main.java", "accepted");

    let work = Work::new("files: [Main.java]", &[("p/Main.java", JAVA_DRIVER), ("Calc.java", JAVA_CALC)]);
    work.assert_verdict("Calc.java", "accepted");
    assert_has(&work.says(0, "verify ./p"), &["write `main: Main.java`"]);
}

#[test]
fn the_version_that_is_named_is_graded_and_not_one_beside_it() {
    let version = |factor| format!("#include \"calc.h\"\nint twice(int n) {{ return {factor} * n; }}");
    for keys in ["main: main.c", "main: main.c\nsubmit: calc.c"].into_iter().filter(|_| have("gcc")) {
        let work = Work::new(keys, &[("p/main.c", C_DRIVER), ("p/calc.h", "int twice(int n);")]);
        work.add("", &[("first.c", &version(3)), ("second.c", &version(2))]).assert_verdict("second.c", "accepted");
        work.add("", &[("calc.c", &version(2))]).assert_verdict("first.c", "wrong_answer");
    }
}

#[test]
fn a_header_may_be_all_that_a_learner_writes() {
    if have("g++") {
        let header = "template <class T> T twice(T n) { return 2 * n; }";
        let keys = "main: main.cpp\nsubmit: [calc.h]\nreference: calc.h";
        let work = Work::new(keys, &[("p/main.cpp", C_DRIVER), ("p/calc.h", header), ("work/calc.h", header)]);
        work.assert_verdict("work", "accepted");
        work.add("work/", &[("calc.h", &header.replace('2', "3"))]).assert_verdict("work/calc.h", "wrong_answer");
    }
}

#[test]
fn a_build_that_fails_in_the_driver_is_the_learners_unless_the_driver_is_broken() {
    if !have("gcc") {
        return;
    }
    let right = "int twice(int n) { return 2 * n; }";
    let files = [("p/main.c", C_DRIVER), ("p/calc.h", "int twice(int n);"), ("right.c", right)];
    let work = Work::new("main: main.c\nsubmit: [calc.c]", &files);
    work.add(
        "",
        &[("misnamed.c", "int twise(int n) { return 2 * n; }"), ("typo.c", "\nint twice(int n) { return 2 n; }")],
    );
    assert_has(&work.compile_error("misnamed.c"), &["Your code does not fit main.c", "twice"]);
    let own = work.compile_error("typo.c");
    assert!(own.contains("typo.c:2") && !own.contains("does not fit"), "{own}");

    work.add("p/", &[("main.c", &C_DRIVER.replace("int n;", "int n"))]).assert_verdict("right.c", "grader_error");
    assert_has(&work.says(1, "verify ./p"), &["the driver main.c does not compile"]);
    work.add("p/", &[("main.c", &C_DRIVER.replace("int n;", "")), ("solutions/accepted/a.c", right)]);
    work.assert_verdict("right.c", "grader_error");
    assert_has(&work.says(1, "verify ./p"), &["the driver main.c fails even with your solution a.c"]);
}

#[test]
fn a_crash_of_the_driver_is_the_learners_only_if_the_reference_has_none() {
    let files = [("p/run.py", MAIN), ("p/calc.py", CALC), ("right.py", CALC), ("misnamed.py", "def double(n): pass")];
    let work = Work::new("main: run.py\nreference: calc.py", &files);
    let result = work.result("misnamed.py");
    assert_eq!((&result["verdict"], &result["hints"][0]["id"]), (&"runtime_error".into(), &"driver-misfit".into()));
    work.add("p/", &[("run.py", &MAIN.replace("input", "inptu"))]).assert_verdict("right.py", "grader_error");
}

#[test]
fn code_that_runs_on_import_is_pointed_out() {
    let work = Work::new("main: run.py\nsubmit: calc.py", &[("p/run.py", MAIN)]);
    for trial in ["print(twice(5))", "n = int(input())\nprint(twice(n))"] {
        let result = work.add("", &[("mine.py", &format!("{CALC}\n{trial}\n"))]).result("mine.py");
        assert_has(result["hints"][0]["text"].as_str().unwrap(), &["Line 4 (mine.py)", "__main__"]);
    }
    let result = work.add("", &[("mine.py", "def twice(n): return n\nprint(twice(5))")]).result("mine.py");
    assert!(result["hints"].as_array().unwrap().iter().all(|hint| hint["id"] != "top-level-code"), "{result}");
}
