//! `regrade --audit`.

use std::fs;

use serde_json::json;

use super::*;

const LARGEST: &str = "print(max(map(int, input().split()[:2] or [0])))";
const PROBLEM: &str =
    "title: Largest\nreference: right.py\nexplain: false\ninput:\n  - {a: {min: -9, max: 9}, b: {min: -9, max: 9}}\n";
const FROM_ZERO: &str = "print(max(0, *map(int, input().split())))";
const FIRST: &str = "print(input().split()[0])";

fn class(problem: &str, tests: &str, reference: &str, files: &[(&str, &str)]) -> Class {
    let class = Class::of(files);
    class.0.problem("double", problem, tests);
    class.0.write("double/right.py", reference);
    class
}

fn audit(class: &Class, flags: &[&str]) -> Ran {
    let ran = class.attempt(&[&["--audit", "--no-explain"], flags].concat());
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran
}

fn read(class: &Class, name: &str) -> String {
    fs::read_to_string(class.path(name)).unwrap()
}

/// Adds the proposed tests, and gives those who are then accepted.
fn accepted_after_pasting(class: &Class) -> Vec<String> {
    let proposed = read(class, "out/proposed-tests.yaml");
    class.0.write("double/tests.yaml", read(class, "double/tests.yaml") + proposed.strip_prefix("tests:\n").unwrap());
    assert_eq!(audit(class, &[]).json()["audit"]["accepted_but_wrong"], json!([]));
    let grades = read(class, "out/grades.csv");
    grades.lines().filter_map(|line| Some(line.split_once(",double,accepted")?.0.to_owned())).collect()
}

#[test]
fn wrong_programs_that_the_tests_accept_are_found_grouped_and_caught_by_the_proposed_tests() {
    let zero_again = "a, b = map(int, input().split())\nprint(max(a, b, 0))";
    let files = [
        ("ana.py", LARGEST),
        ("bo.py", FROM_ZERO),
        ("cy.py", zero_again),
        ("di.py", FIRST),
        ("ed.py", "print(0)"),
        ("fa.py", "print("),
        ("gil.py", "print(sorted(map(int, input().split()))[1])"),
    ];
    let class = class(PROBLEM, "tests:\n  - {input: 5 2}\n", LARGEST, &files);
    let hurried = audit(&class, &["--audit-seconds", "0.000001"]);
    assert!(hurried.stderr.contains("time ran out with 6 programs left"), "{}", hurried.stderr);
    let (grades, found) = (read(&class, "out/grades.csv"), audit(&class, &[]).json()["audit"].take());
    assert_eq!(found["accepted_but_wrong"], json!(["bo", "cy", "di"]));
    assert_eq!(
        (&found["problems"][0]["groups"][0]["students"], &found["problems"][0]["disagreement"]),
        (&json!(["bo", "cy"]), &Value::Null)
    );
    assert_eq!(read(&class, "out/grades.csv"), grades);
    assert!(read(&class, "out/report.html").contains("3 accepted programs are wrong"));
    for test in found["problems"][0]["tests"].as_array().unwrap() {
        let input = class.0.write("input", test["input"].as_str().unwrap());
        for student in test["students"].as_array().unwrap() {
            let file = class.path(&format!("class/{}.py", student.as_str().unwrap()));
            assert_eq!(
                run(grader().arg("run").args([&class.path("double"), &file]).arg("--input").arg(&input)).status,
                1
            );
        }
    }
    // With no time to run anything, all of it comes from the first audit.
    assert_eq!(audit(&class, &["--audit-seconds", "0.000001"]).json()["audit"], found);

    class.0.write("out/policy.yaml", "comments: [{students: [bo, cy], comment: Try two negative numbers.}]");
    assert_eq!(accepted_after_pasting(&class), ["ana", "gil"]);
    assert_eq!(
        ["ana", "cy"].map(|it| read(&class, &format!("out/feedback/{it}.txt")).contains("two negative")),
        [false, true]
    );
}

#[test]
fn tests_of_functions_and_of_classes_can_be_pasted_too() {
    let function = "title: Size\nkind: function\nreference: right.py\nfunction: {name: size, params: {text: string}, returns: string}\n";
    let [right, wrong] =
        ["return text.upper()", "return text.upper() or '\\x7f'"].map(|body| format!("def size(text): {body}"));
    let class_problem = "title: Tank\nkind: class\nreference: right.py\nclass:\n  name: Tank\n  methods:\n    \
        fill: {params: {litres: {type: int, min: 0, max: 9}}, returns: int}\n";
    let tank = |sign| {
        format!(
            "class Tank:\n    level = 0\n    def fill(self, litres):\n        self.level {sign} litres\n        return self.level\n"
        )
    };
    for (problem, test, right, wrong) in [
        (function, "{args: [a]}", right, wrong),
        (class_problem, "{new: [], steps: [{call: fill, args: [2]}]}", tank("+="), tank("=")),
    ] {
        let class = class(problem, &format!("tests:\n  - {test}\n"), &right, &[("ana.py", &right), ("bo.py", &wrong)]);
        assert_eq!(audit(&class, &[]).json()["audit"]["accepted_but_wrong"], json!(["bo"]), "{problem}");
        assert_eq!(accepted_after_pasting(&class), ["ana"]);
    }
}

#[test]
fn where_most_of_the_class_disagrees_with_the_reference_it_is_doubted() {
    let files = [("ana.py", LARGEST), ("bo.py", LARGEST), ("cy.py", LARGEST), ("di.py", FROM_ZERO)];
    let class = class(PROBLEM, "tests:\n  - {input: 5 2}\n", FROM_ZERO, &files);
    assert!(audit(&class, &[]).stderr.contains("3 students disagree with the reference in the same way"));
    assert!(read(&class, "out/proposed-tests.yaml").contains("most of the class disagrees"));
}

#[test]
fn a_problem_that_cannot_be_searched_says_why() {
    let class = Class::of(&[("ana.py", RIGHT), ("bo.py", RIGHT)]);
    audit(&class, &[]);
    assert!(
        read(&class, "out/proposed-tests.yaml").starts_with("tests: []\n  # double: No failing inputs were looked for")
    );
    assert_eq!(read(&class, "out/similar.csv"), "\u{feff}problem,student_a,student_b,similarity\r\n");
}
