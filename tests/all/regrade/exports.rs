use super::*;

const GOOD: &[u8] = RIGHT.as_bytes();
const POOR: &[u8] = CONSTANT.as_bytes();

#[test]
fn every_student_of_a_folder_gets_a_row_and_no_file_is_guessed() {
    let class = Class::of(&[
        ("README.md", "the class"),
        ("ana.PY", RIGHT),
        ("bo/any name.py", UNSIGNED),
        ("cy/a.py", RIGHT),
        ("cy/main.py", CONSTANT),
        ("di/essay.pdf", "%PDF"),
        ("ed/main.py.txt", RIGHT),
        ("fay/scratch.py", CONSTANT),
        ("fay/Double.py", RIGHT),
        ("gus.py", "\0\u{1}\u{2}\0\0\0binary"),
        ("repo-hal/.git/hooks/hook.py", CONSTANT),
        ("repo-hal/src/main.py", RIGHT),
        ("repo-hal/tests/check.py", CONSTANT),
        ("repo-ivy/.git/HEAD", ""),
    ]);
    assert_eq!(class.regrade(&[])["submissions"], 4);
    let expected = [
        "ana|accepted|100",
        "bo|wrong_answer|60",
        "cy|needs_review|",
        "di|needs_review|",
        "ed|needs_review|",
        "fay|accepted|100",
        "gus|needs_review|",
        "repo-hal|accepted|100",
        "repo-ivy|no_submission|",
    ];
    assert_eq!(class.grades(), expected);
    assert!(class.read("report.html").contains("several files could be the answer: a.py, main.py"));
}

#[test]
fn a_moodle_zip_is_read_as_it_is_downloaded() {
    let inner = zip(&[("work/main.py", GOOD), ("__MACOSX/work/._main.py", b"\0\x05")]);
    let class = Class::zipped(&[
        ("Ana Silva_11_assignsubmission_file/main.py", GOOD),
        ("Ana Silva_12_assignsubmission_file_/main.py", POOR),
        ("Jose\u{301} Núñez_13_assignsubmission_file/work.zip", &inner),
        ("ليلى حسن_14_assignsubmission_file_main.py", GOOD),
        (". Sari_10_assignsubmission_file/main.py", GOOD),
        ("Bo_15_assignsubmission_onlinetext/onlinetext.html", b"<p>sorry</p>"),
        ("Cy_16_assignsubmission_file/work.zip", &inner[..40]),
        ("__MACOSX/Ana Silva_11_assignsubmission_file/._main.py", b"\0\x05"),
    ]);
    class.regrade(&[]);
    let expected = [
        ". Sari (10)|accepted|100",
        "Ana Silva (11)|accepted|100",
        "Ana Silva (12)|wrong_answer|20",
        "Bo (15)|needs_review|",
        "Cy (16)|needs_review|",
        "José Núñez (13)|accepted|100",
        "ليلى حسن (14)|accepted|100",
    ];
    assert_eq!(class.grades(), expected);
    assert!(class.read("feedback/ليلى حسن (14).txt").contains("100 of 100"));
}

#[test]
fn a_class_packed_in_a_folder_and_two_zips_is_still_the_class() {
    let inner = zip(&[("week 1/ana.py", GOOD), ("week 1\\bo\\main.py", POOR)]);
    let class = Class::zipped(&[("download.zip", &inner)]);
    class.regrade(&[]);
    assert_eq!(class.grades(), ["ana|accepted|100", "bo|wrong_answer|20"]);

    let alone = Class::zipped(&[("ana/main.py", GOOD)]);
    alone.regrade(&[]);
    assert_eq!(alone.grades(), ["ana|accepted|100"]);
}

#[test]
fn an_archive_cannot_leave_its_folder_or_pass_its_limits() {
    let deep = (0..4).fold(zip(&[("main.py", GOOD)]), |inner, _| zip(&[("again.zip", &inner)]));
    let class = Class::zipped(&[
        ("ana/main.py", GOOD),
        ("bo.zip", &zip(&[("../ana/main.py", POOR)])),
        ("cy.zip", &deep),
        ("di/main.py", &vec![b'#'; 5 << 20]),
        ("../escaped.py", GOOD),
    ]);
    class.regrade(&[]);
    let expected =
        ["ana|accepted|100", "bo|needs_review|", "cy|needs_review|", "di|needs_review|", "escaped|needs_review|"];
    assert_eq!(class.grades(), expected);
    let report = class.read("report.html");
    for why in ["leaves its folder", "larger than 4 MiB"] {
        assert!(report.contains(why), "{why}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_another_students_work_is_not_followed() {
    let class = Class::of(&[("ana/main.py", RIGHT), ("bo/notes.md", "")]);
    std::os::unix::fs::symlink("../ana/main.py", class.path("class/bo/main.py")).unwrap();
    class.regrade(&[]);
    assert_eq!(class.grades(), ["ana|accepted|100", "bo|needs_review|"]);
}

#[test]
fn a_file_is_graded_with_the_modules_that_it_imports() {
    let main = "from maths import twice\nprint(twice(int(input())))\n";
    let class = Class::of(&[
        ("ana/double.py", main),
        ("ana/maths.py", "def twice(n): return 2 * n\n"),
        ("bo/double.py", main),
        ("bo/maths.py", "def twice(n): return 2\n"),
        (
            "cy/double.c",
            "#include <stdio.h>\n#include \"maths.h\"\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }",
        ),
        ("cy/maths.h", "int twice(int n);"),
        ("cy/maths.c", "int twice(int n) { return 2 * n; }"),
        ("cy/draft.c", "int main(void) { return 1; }"),
    ]);
    class.regrade(&[]);
    assert_eq!(class.grades(), ["ana|accepted|100", "bo|wrong_answer|20", "cy|accepted|100"]);
}

#[test]
fn a_lesson_or_a_folder_of_problems_gives_a_row_for_each_problem() {
    let class = Class::of(&[
        ("ana/double.py", RIGHT),
        ("ana/double_again/main.py", CONSTANT),
        ("bo/bo-DoubleAgain.py", RIGHT),
        ("cy/homework.py", RIGHT),
    ]);
    class.0.problem("course/double", "title: Twice", TESTS);
    class.0.problem("course/double-again", "title: Twice more", TESTS);
    class.0.write("course/lessons/first/lesson.yaml", "title: First\norder: 1\nproblems: [double, double-again]");
    class.0.write("course/lessons/first/lesson.md", "Doubling.");
    for (problem, flags) in [("course", &[][..]), ("first", &["--problems", "course"])] {
        let ran = run(&mut class.command(problem, flags));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        let expected = [
            "ana|double|accepted",
            "ana|double-again|wrong_answer",
            "bo|double|no_submission",
            "bo|double-again|accepted",
            "cy|double|needs_review",
            "cy|double-again|needs_review",
        ];
        assert_eq!(class.columns("grades.csv", &[0, 1, 2]), expected);
    }
}

#[test]
fn submissions_that_cannot_be_read_are_named_and_nothing_is_written() {
    let class = Class::of(&[]);
    assert!(class.refusal(&[]).contains("cannot read class"));
    class.0.write("class", &zip(&[("ana.py", GOOD)])[..30]);
    assert!(class.refusal(&[]).contains("neither a folder nor a whole zip"));
    class.0.write("class", zip(&[]));
    assert!(class.refusal(&[]).contains("no student's work in class"));
    assert!(!class.path("out").exists());
}
