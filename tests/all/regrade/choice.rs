//! Which file is graded, and when the grader will not say.

use super::*;

const MEX: &str = "def mex(values):\n    return min(set(range(len(values) + 1)) - set(values))\n";
const DOUBLE_C: &str = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";

#[test]
fn an_unnumbered_file_is_not_taken_for_the_oldest_version() {
    let class = Class::of(&[
        ("ana/double.py", RIGHT),
        ("ana/double_v1.py", CONSTANT),
        ("bo/double.py", RIGHT),
        ("bo/v1/double.py", CONSTANT),
        ("cy/double.py", RIGHT),
        ("cy/2026-03-01/double.py", CONSTANT),
        ("di/v2/main.py", RIGHT),
        ("di/2026-03-01/main.py", CONSTANT),
        ("ed/main_v1.py", CONSTANT),
        ("ed/main_v2.py", RIGHT),
        ("fay/report.pdf", "%PDF"),
        ("fay/v1/main.py", CONSTANT),
        ("fay/v2/main.py", RIGHT),
    ]);
    let warnings = class.warnings(&[]);
    assert_eq!(class.scores(), "ana:needs_review bo:needs_review cy:needs_review di:needs_review ed:100 fay:100");
    assert!(warnings.contains("the last: double.py, v1/double.py; name the file in a policy"), "{warnings}");
    class.regrade(&class.policy("attempt: best"));
    assert_eq!(class.scores(), "ana:100 bo:100 cy:100 di:100 ed:100 fay:100");
}

#[test]
fn a_name_does_not_make_an_answer_of_a_backup_a_blank_or_a_helper() {
    let class = Class::of(&[
        ("ana/old/double.py", CONSTANT),
        ("ana/main.py", RIGHT),
        ("bo/double_backup.py", CONSTANT),
        ("bo/work.py", RIGHT),
        ("cy/double.py", "\n# to do\n"),
        ("cy/main.py", RIGHT),
        ("di/double.py", "def twice(n): return 2 * n\n"),
        ("di/run.py", "from double import twice\nprint(twice(int(input())))\n"),
        ("ed/double.py", CONSTANT),
        ("ed/solution.py", RIGHT),
        ("fay/double.py", RIGHT),
        ("fay/try_it.py", "import double\nprint('done')\n"),
        ("gus/double.py", ""),
        ("gus/old/double.py", CONSTANT),
        ("hal/double.py", ""),
        ("ivy/final_draft.py", RIGHT),
        ("ivy/scratch.py", CONSTANT),
    ]);
    class.regrade(&[]);
    let expected =
        "ana:100 bo:100 cy:100 di:100 ed:needs_review fay:needs_review gus:needs_review hal:0 ivy:needs_review";
    assert_eq!(class.scores(), expected);
    assert!(class.read("report.html").contains("Passed over: <code dir=\"ltr\">double_backup.py"));
}

#[test]
fn a_function_is_graded_in_the_file_that_defines_it_and_not_in_the_starter() {
    let class = Class::of(&[
        ("ana/solution.py", MEX),
        ("bo/mex.py", MEX),
        ("bo/main.py", "from mex import mex\nprint(mex([0]))\n"),
        ("cy/work.py", MEX),
        ("cy/main.py", "import work\nprint(work.mex([0]))\n"),
    ]);
    assert_eq!(run(grader().current_dir(class.path("class/ana")).args(["start", "mex"])).status, 0);
    assert_eq!(run(&mut class.command("mex", &[])).status, 0);
    let expected = ["accepted|ana/solution.py", "accepted|bo/mex.py", "accepted|cy/work.py"];
    assert_eq!(class.columns("grades.csv", &[2, 5]), expected);
}

#[test]
fn a_capital_c_is_told_by_its_content() {
    if !have("gcc") || !have("g++") {
        return;
    }
    let class = Class::of(&[
        ("ana/main.C", "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\", 2 * n); }"),
        ("bo/MAIN.C", &format!("int new, class;\n{DOUBLE_C}")),
        ("cy/main.C", DOUBLE_C),
    ]);
    assert!(class.warnings(&[]).contains("main.C could be C or C++"));
    assert_eq!(class.scores(), "ana:100 bo:100 cy:needs_review");
}

#[test]
fn what_could_be_the_work_is_never_taken_for_nothing() {
    let work = ["double.txt", "solution", "main.pyw", "code.docx", "target/main.py", "venv/main.py", ".double.py"];
    let litter =
        ["README.md", "LICENSE", "Makefile", "Main.class", "target/debug/x.rs", "venv/pyvenv.cfg", ".gitignore"];
    let mut files: Vec<_> = (1..).zip(work).map(|(number, name)| (format!("s{number}/{name}"), RIGHT)).collect();
    files.extend(litter.map(|name| (format!("repo/{name}"), "x")));
    files.extend([("repo/main".to_owned(), "\x7fELF\0\0\0\0\x01"), ("zoe_16_text.html".to_owned(), RIGHT)]);
    let on_disk: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), *text)).collect();
    let packed: Vec<_> = on_disk.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    for class in [Class::of(&on_disk), Class::zipped(&packed)] {
        let warnings = class.warnings(&[]);
        assert_eq!(class.columns("grades.csv", &[2]), [&["no_submission"][..], &["needs_review"; 8]].concat());
        assert!(work.iter().all(|name| warnings.contains(name)), "{warnings}");
    }
}

#[test]
fn a_sum_is_not_written_while_one_problem_may_be_in_a_text_file() {
    let class = Class::of(&[
        ("ana/double.py", RIGHT),
        ("ana/twice.txt", RIGHT),
        ("bo/double.py", "from maths import f\nprint(f(int(input())))\n"),
        ("bo/maths.py", "def f(n): return 2 * n\n"),
        ("bo/double.pdf", "%PDF"),
    ]);
    class.0.problem("course/double", "title: Twice", TESTS);
    class.0.problem("course/twice", "title: Twice more", TESTS);
    class.0.write("book.csv", "Student,ID,SIS Login ID,Section,HW (9)\nPoints Possible,,,,10\nA,1,ana,A,\nB,2,bo,A,\n");
    assert_eq!(run(&mut class.command("course", &["--gradebook", "book.csv"])).status, 0);
    assert_eq!(class.scores(), "ana:100 ana:needs_review bo:100 bo:no_submission");
    assert_eq!(class.columns("gradebook.csv", &[4]), ["10", "", "5.00"]);
}

#[test]
fn an_override_grades_a_misnamed_file_whose_language_is_clear() {
    let class = Class::zipped(&[("ana/main.py.txt", RIGHT.as_bytes()), ("bo/work.txt", RIGHT.as_bytes())]);
    let flags = class
        .policy("overrides: [{student: ana, file: main.py.txt, reason: r}, {student: bo, file: work.txt, reason: r}]");
    assert!(class.warnings(&flags).contains("work.txt tells no language; save the program as a source file"));
    assert_eq!(class.scores(), "ana:100 bo:needs_review");
    class.0.problem("double", "title: Twice\nlanguages: [python]", TESTS);
    class.regrade(&flags);
    assert_eq!(class.scores(), "ana:100 bo:100");
}
