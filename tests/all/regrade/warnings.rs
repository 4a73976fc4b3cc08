//! What the instructor is told beside the grades.

use super::*;

#[test]
fn a_written_answer_that_the_reference_contradicts_is_named() {
    let class = Class::of(&[("ana.py", RIGHT), ("bo.py", UNSIGNED)]);
    class.0.write("double/right.py", RIGHT);
    let set_tests = |tests: &str| class.0.problem("double", "title: Twice\nreference: right.py", tests);
    set_tests(&TESTS.replace("80808", "80809"));
    for tests_run in [6, 0] {
        let ran = class.attempt(&[]);
        assert_eq!(ran.json()["tests_run"], tests_run);
        let is_named = ran.stderr.contains("answer of secret / big, so") && ran.stderr.contains("`grader verify`");
        assert!(is_named, "{}", ran.stderr);
    }
    set_tests(TESTS);
    assert!(!class.warnings(&[]).contains("reference"));
}

#[test]
fn students_who_may_be_one_person_or_mere_files_are_named() {
    let warnings = Class::of(&[("o.py", CONSTANT), ("o (1).py", RIGHT), ("p.py", RIGHT)]).warnings(&[]);
    assert!(warnings.contains("may be one: o, o (1);"), "{warnings}");
    let warnings = Class::zipped(&[("ana/main.py", RIGHT.as_bytes()), ("ana/helper.py", b"")]).warnings(&[]);
    assert!(warnings.contains("one student's files: helper, main;"), "{warnings}");
}

#[test]
fn people_read_scores_with_two_decimals() {
    let class = Class::of(&[
        ("Ana_1_assignsubmission_file/v1/a.py", CONSTANT),
        ("Ana_1_assignsubmission_file/v2/a.py", UNSIGNED),
    ]);
    class.regrade(&class.policy("attempt: best"));
    class.set_tests("tests: [{input: '1', output: '2'}, {input: '2', output: '4'}, {input: '-1', output: '-2'}]");
    class.0.write("book.csv", "Identifier,Name,Status,Grade,Maximum,Feedback\nParticipant 1,Ana,Submitted,,10,\n");
    class.regrade(&["--gradebook", "book.csv"]);
    for name in ["gradebook.csv", "report.html", "feedback/Ana (1).txt"] {
        let text = class.read(name);
        assert!(text.contains("66.67") && !text.contains("66.666") && !text.contains("33.333"), "{text}");
    }
    assert_eq!(class.scores(), "Ana (1):66.666667");
    assert_eq!(class.columns("changes.csv", &[4, 5]), ["60|66.666667"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_toolchain_is_bad_input_unless_the_grader_failed_too() {
    let class = Class::of(&[("bo.c", "int main(void) { return 0; }")]);
    let path = class.0.install_gcc("exit 1");
    let status =
        || run(class.command("./double", &[]).env("PATH", &path).env("GRADER_HOME", class.path("home"))).status;
    assert_eq!(status(), 2);
    assert_eq!(class.scores(), "bo:grader_error");
    class.0.write("class/ana.py", RIGHT);
    class.0.write("double/check.py", "raise SystemExit(1)");
    class.0.problem("double", "title: Twice\nchecker: {program: check.py}", TESTS);
    assert_eq!(status(), 3);
}
