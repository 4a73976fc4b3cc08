//! Which files make the program, in `check` and in `regrade` alike.

use super::*;
use crate::regrade::zip;

const C_MAIN: &str = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
const C_CALC: &str = "int twice(int n) { return 2 * n; }";
const JAVA_MAIN: &str = "public class Main { public static void main(String[] args) {
    System.out.println(Calc.twice(new java.util.Scanner(System.in).nextInt())); } }";
const JAVA_CALC: &str = "public class Calc { public static int twice(int n) { return 2 * n; } }";

/// The first file is the entry. Each folder also holds a source that would not compile.
fn passes_as_a_file_as_a_folder_and_in_a_class(programs: &[(&str, Files)]) {
    let work = Work::new("", &[]);
    let programs = Vec::from_iter(programs.iter().filter(|(tool, _)| have(tool)));
    for (index, (_, files)) in programs.iter().enumerate() {
        let (folder, entry) = (format!("class/s{index}/"), files[0].0);
        work.add(&folder, files).0.write(&format!("{folder}test_junk.{}", entry.rsplit('.').next().unwrap()), "} ?");
        work.assert_verdict(&format!("{folder}{entry}"), "accepted");
        work.assert_verdict(&folder, "accepted");
    }
    work.add("class/", &[("z/main.py", "print(0)")]);
    let accepted = (0..programs.len()).map(|index| format!("s{index}:accepted"));
    assert_eq!(work.regraded(), Vec::from_iter(accepted.chain(["z:wrong_answer".to_owned()])));
}

#[test]
fn scripts_bring_their_modules_and_packages() {
    let js = "console.log(require('./lib')(+require('fs').readFileSync(0, 'utf8')))";
    let esm =
        "import { twice } from './calc.mjs'\nimport fs from 'fs'\nconsole.log(twice(+fs.readFileSync(0, 'utf8')))";
    passes_as_a_file_as_a_folder_and_in_a_class(&[
        (
            "python3",
            &[
                ("app.py", "from shop import (\n    calc,\n)\nprint(calc.twice(int(input())))"),
                ("shop/__init__.py", ""),
                ("shop/calc.py", "from .two import TWO\ndef twice(n): return TWO * n"),
                ("shop/two.py", "TWO = 2"),
            ],
        ),
        (
            "python3",
            &[("main.py", MAIN), ("calc.py", &format!("{CALC}if __name__ == '__main__':\n    print(twice(input()))"))],
        ),
        (
            "node",
            &[("app.js", js), ("lib/index.js", "module.exports = n => require('../two.json') * n"), ("two.json", "2")],
        ),
        ("node", &[("app.mjs", esm), ("calc.mjs", "export const twice = n => 2 * n")]),
    ]);
}

#[test]
fn compiled_programs_bring_their_headers_units_classes_and_modules() {
    let rust = "mod calc;\nfn main() { let n = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", calc::twice(n.trim().parse().unwrap())); }";
    let go = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(twice(n)) }";
    passes_as_a_file_as_a_folder_and_in_a_class(&[
        (
            "gcc",
            &[
                ("src/main.c", &format!("#include \"../include/calc.h\"\n{C_MAIN}")),
                ("include/calc.h", "int twice(int n);"),
                ("src/calc.c", &format!("#include \"calc.h\"\n{C_CALC}")),
            ],
        ),
        ("g++", &[("1.my.cpp", &format!("#include \"calc.cpp\"\n{C_MAIN}")), ("calc.cpp", C_CALC)]),
        (
            "javac",
            &[
                ("src/app/Main.java", &format!("package app; import util.*; {JAVA_MAIN}")),
                ("src/util/Calc.java", &format!("package util; {JAVA_CALC}")),
            ],
        ),
        (
            "rustc",
            &[
                ("src/main.rs", rust),
                ("src/calc.rs", "mod two;\npub fn twice(n: i64) -> i64 { two::TWO * n }"),
                ("src/calc/two.rs", "pub const TWO: i64 = 2;"),
            ],
        ),
        ("go", &[("main.go", go), ("calc.go", "package main\nfunc twice(n int) int { return 2 * n }")]),
    ]);
}

#[test]
fn languages_from_files_bring_what_they_load() {
    passes_as_a_file_as_a_folder_and_in_a_class(&[
        (
            "ruby",
            &[("app.rb", "require_relative 'calc'\nputs twice(gets.to_i)"), ("calc.rb", "def twice(n) 2 * n end")],
        ),
        (
            "lua",
            &[("app.lua", "print(require('calc')(io.read('n')))"), ("calc.lua", "return function(n) return 2 * n end")],
        ),
        ("bash", &[("main.sh", ". ./calc.sh\nread n\ntwice $n"), ("calc.sh", "twice() { echo $((2 * $1)); }")]),
    ]);
}

#[test]
fn several_files_and_a_zip_work_in_every_command() {
    let wrong = CALC.replace("2 * n", "n * n");
    let work = Work::new(
        "reference: solutions/accepted/main.py\ninput: [{n: {min: 0, max: 30}}]",
        &[("main.py", MAIN), ("calc.py", &wrong), ("in.txt", "3")],
    );
    work.add("p/solutions/accepted/", &[("main.py", MAIN), ("calc.py", CALC)]);
    work.add("mine/", &[("main.py", MAIN), ("calc.py", &wrong)]);
    work.0.write("work.zip", zip(&[("a/main.py", MAIN.as_bytes()), ("a/calc.py", wrong.as_bytes())]));
    for paths in ["calc.py main.py", "work.zip", "mine"] {
        assert_has(
            &work.says(1, &format!("check ./p {paths}")),
            &["Wrong answer", &format!("grader trace ./p {paths}")],
        );
        assert_has(&work.says(1, &format!("run ./p {paths} --input in.txt")), &["6", "9"]);
        assert_eq!(work.run(&format!("stress ./p {paths} --json")).json()["counterexample"]["input"], "1\n");
    }
}

#[test]
fn a_function_may_use_other_files() {
    let work = Work::new("kind: function\nfunction: {name: quad, params: {n: int}, returns: int}", &[]);
    work.0.write("p/tests.yaml", "tests: [{args: [2], returns: 8}]");
    let programs: [(&str, Files); 4] = [
        ("python3", &[("my.py", "from calc import twice\ndef quad(n): return twice(twice(n))"), ("calc.py", CALC)]),
        (
            "node",
            &[
                ("my.js", "const t = require('./calc')\nfunction quad(n) { return t(t(n)) }"),
                ("calc.js", "module.exports = n => 2 * n"),
            ],
        ),
        (
            "gcc",
            &[("my.c", "int twice(int);\nlong long quad(long long n) { return twice(twice(n)); }"), ("calc.c", C_CALC)],
        ),
        (
            "javac",
            &[
                ("My.java", "class My { static long quad(long n) { return Calc.twice(2 * (int) n); } }"),
                ("Calc.java", JAVA_CALC),
            ],
        ),
    ];
    for (tool, files) in programs.into_iter().filter(|(tool, _)| have(tool)) {
        work.add(&format!("{tool}/"), files).assert_verdict(tool, "accepted");
    }
}

#[test]
fn messages_and_hints_name_the_file_that_has_the_fault() {
    let work = Work::new("", &[("main.py", MAIN), ("calc.py", "\ndef twice(n:\n")]);
    assert_has(&work.compile_error("main.py"), &["\"calc.py\", line 2"]);
    work.add("", &[("calc.py", "\n\ndef twice(n):\n    return [][n]\n")]);
    let hint = &work.result("main.py")["hints"][0];
    assert_eq!((hint["file"].as_str(), hint["line"].as_u64()), (Some("calc.py"), Some(4)), "{hint}");
    assert_has(hint["text"].as_str().unwrap(), &["Line 4 (calc.py)"]);
}

#[test]
fn feedback_uses_each_students_own_name_for_a_shared_result() {
    let work = Work::new("", &[("class/ana/first.py", "print(1 // 0)"), ("class/bo/other.py", "print(1 // 0)")]);
    work.regraded();
    assert_has(&work.read("out/feedback/ana.txt"), &["\"first.py\", line 1"]);
    assert_has(&work.read("out/feedback/bo.txt"), &["\"other.py\", line 1"]);
}

#[test]
fn a_change_in_any_file_is_graded_again() {
    let work = Work::new("", &[("class/ana/main.py", MAIN), ("class/ana/calc.py", CALC), ("class/bo/a.py", "")]);
    assert_eq!(work.regraded()[0], "ana:accepted");
    work.add("class/ana/", &[("calc.py", "def twice(n): return 4")]);
    assert_eq!(work.regraded()[0], "ana:wrong_answer");
}

#[test]
fn a_missing_file_is_named_and_a_lone_one_takes_the_place_of_the_only_one() {
    let work = Work::new("submit: [calc.py, main.py]", &[("class/ana/main.py", MAIN), ("class/bo/Main.py", MAIN)]);
    work.add("class/bo/", &[("calc.py", CALC), ("scratch.py", "print(input())")]);
    assert_has(&work.says(2, "check ./p class/ana/main.py"), &["missing from the submission: calc.py"]);
    work.assert_verdict("class/bo/calc.py", "accepted");
    assert_eq!(work.regraded(), ["ana:needs_review", "bo:accepted"]);
    assert_has(&work.read("out/feedback/ana.txt"), &["missing from the submission: calc.py"]);

    let work = Work::new("submit: calc.py\nmain: run.py", &[("p/run.py", MAIN), ("calc.py", CALC)]);
    work.add("", &[("second try.py", "def twice(n):\n    return 1 // 0"), ("third.py", CALC)]);
    work.assert_verdict("third.py", "accepted");
    let result = crate::support::check(work.0.path().join("p"), work.0.path().join("second try.py"), &[]);
    assert_has(result["tests"][0]["stderr"].as_str().unwrap(), &["\"second try.py\", line 2"]);
}

#[test]
fn files_that_make_no_one_program_are_refused_with_the_cause() {
    let work =
        Work::new("", &[("two/a.py", "print(input())"), ("two/b.py", "print(input() * 2)"), ("none/README.md", "")]);
    assert_has(&work.says(2, "check ./p two"), &["several files could be the answer: a.py, b.py", "help:"]);
    assert_has(&work.says(2, "check ./p none"), &["nothing for this problem in README.md"]);
    work.add("", &[("broken.zip", "PK")]);
    assert_has(&work.says(2, "check ./p broken.zip"), &["cannot read broken.zip"]);
}

#[test]
fn links_are_not_followed_and_limits_hold() {
    let work = Work::new("", &[("linked/main.py", MAIN), ("elsewhere.py", CALC)]);
    std::os::unix::fs::symlink("../elsewhere.py", work.0.path().join("linked/calc.py")).unwrap();
    for paths in ["linked", "linked/main.py"] {
        assert_has(&work.says(2, &format!("check ./p {paths}")), &["calc.py", "it is a link"]);
    }
    work.0.write("large.zip", zip(&[("main.py", &vec![b'#'; 5 << 20])]));
    assert_has(&work.says(2, "check ./p large.zip"), &["larger than 4 MiB"]);
    work.0.write("leaves.zip", zip(&[("../main.py", b"print(4)")]));
    assert_has(&work.says(2, "check ./p leaves.zip"), &["leaves its folder"]);

    (0..100).for_each(|number| drop(work.0.write(&format!("many/m{number}.py"), "")));
    work.0.write("many/main.py", String::from_iter((0..100).map(|number| format!("import m{number}\n"))));
    assert_has(&work.says(2, "check ./p many/main.py"), &["at most 100 files"]);
    let half = "#".repeat(3 << 20);
    work.add("heavy/", &[("main.py", &format!("import calc\n{half}")), ("calc.py", &half)]);
    assert_has(&work.says(2, "check ./p heavy/main.py"), &["larger than 4 MiB together"]);
}
