//! The exports of Gradescope, GitHub Classroom, Blackboard, Brightspace and Google, and layouts that nobody knows.

use super::*;

const MAIN: &str = "from helper import twice\nprint(twice(int(input())))\n";
const HELPER: &str = "def twice(n): return 2 * n\n";
const ROSTER: &str = "Student,ID,SIS User ID,SIS Login ID,Section,HW (9)\nPoints Possible,,,,,100\n\
    \"Silva, Ana\",1,007,asilva,A,\n\"Silva, Ana\",2,008,a_silva,A,\n\"Li, Bo\",7,009,bli,A,\n";

/// The class as a zip and as a folder, bare and in wrapping folders.
fn packings(files: &[(&str, &str)]) -> impl Iterator<Item = Class> {
    [("", true), ("", false), ("Week 3/", true), ("Downloads/x/", false)].into_iter().map(|(around, is_zip)| {
        let files: Vec<_> = files.iter().map(|(name, text)| (format!("{around}{name}"), *text)).collect();
        if is_zip {
            Class::zipped(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_bytes()))))
        } else {
            Class::of(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), *text))))
        }
    })
}

/// The scores and the warnings, which must not depend on the packing.
fn read(files: &[(&str, &str)]) -> (String, String) {
    let results = packings(files).map(|class| {
        let warnings = class.warnings(&["--no-explain"]);
        (class.scores(), warnings)
    });
    let results: Vec<_> = results.collect();
    assert!(results.iter().all(|result| *result == results[0]), "{results:#?}");
    results[0].clone()
}

fn filled(class: &Class) -> Vec<String> {
    class.0.write("book.csv", ROSTER);
    class.regrade(&["--gradebook", "book.csv", "--no-explain"]);
    class.columns("gradebook.csv", &[5]).split_off(1)
}

const METADATA: &str = "---
submission_101:
  :submitters:
  - :name: Ana Silva
    :sid: 007
    :email: as@example.org
  :created_at: 2026-03-01 20:59:59.500000000 -08:00
  :results:
    output: 'a bell \u{7}

'
  :history:
  - :submitters:
    - :name: Somebody Else
    :created_at: 2026-03-09 10:00:00.000000000 Z
...
submission_102:
  :submitters:
  - :name: Ana Silva
    :sid: '008'
  - :name: Bo Li
    :sid:
    :email: bli@example.org
  :created_at: 2026-03-02 05:00:00.000000000 Z
";
const GRADESCOPE: [(&str, &str); 4] = [
    ("assignment_5_export/submission_metadata.yml", METADATA),
    ("assignment_5_export/submission_101/main.py", MAIN),
    ("assignment_5_export/submission_101/helper.py", HELPER),
    ("assignment_5_export/submission_102/main.py", UNSIGNED),
];

#[test]
fn gradescope_gives_a_named_row_to_every_submitter() {
    let expected = "Ana Silva (007):100 Ana Silva (008):60 Bo Li (bli@example.org):60";
    assert_eq!(read(&GRADESCOPE), (expected.to_owned(), String::new()));
    let class = Class::of(&GRADESCOPE.map(|(name, text)| (&name["assignment_5_export/".len()..], text)));
    class.regrade(&class.policy("overrides: [{student: submission_102, score: 70, reason: written before}]"));
    assert_eq!(class.scores(), expected.replace("60", "70"));
}

#[test]
fn gradescope_submissions_stay_apart_when_names_are_missing_or_alike() {
    let files = |metadata| {
        [
            ("assignment_5_export/submission_metadata.yml", metadata),
            ("assignment_5_export/submission_1/main.py", RIGHT),
            ("assignment_5_export/submission_2/main.py", UNSIGNED),
            ("assignment_5_export/submission_3/main.py", CONSTANT),
        ]
    };
    let listed = |(number, name)| format!("submission_{number}:\n  :submitters:\n  - :name: {name}\n");
    let metadata = [(1, "Ana"), (2, "Ana"), (4, "Di")].map(listed).concat();
    let class = Class::of(&files(&metadata));
    let warnings = class.warnings(&[]);
    assert_eq!(class.scores(), "Ana (1):100 Ana (2):60 Di:no_submission submission_3:20");
    assert!(warnings.contains("the students of: submission_3") && warnings.contains("the export: Di"), "{warnings}");
    for (class, cause) in [(Class::of(&files("a: [")), "cannot read the names"), (Class::of(&files("")[1..]), "names")]
    {
        assert!(class.warnings(&[]).contains(cause));
        assert_eq!(class.scores(), "submission_1:100 submission_2:60 submission_3:20");
    }
}

#[test]
fn github_classroom_gives_a_row_to_every_repository() {
    let files = [
        ("double-submissions/double-asilva/main.py", RIGHT),
        ("double-submissions/double-asilva/README.md", ""),
        ("double-submissions/double-bli/src/main.py", UNSIGNED),
    ];
    assert_eq!(read(&files), ("double-asilva:100 double-bli:60".to_owned(), String::new()));
    assert_eq!(filled(&Class::of(&files)), ["100.00", "", "60.00"]);
    let again = Class::of(&[files[0], ("double-submissions/double-asilva-1/main.py", RIGHT)]);
    assert!(again.warnings(&[]).contains("may be one: double-asilva, double-asilva-1"));
}

#[test]
fn blackboard_files_and_attempts_go_to_the_student_on_the_receipt() {
    let renamed = "Name: Ana Silva (asilva)\r\nFiles:\r\n\tOriginal filename: helper.py\r\n\
        \tFilename: hw_3_asilva_attempt_2026-03-01-14-05-33_9f2c.py\r\n";
    let files = [
        ("hw_3_asilva_attempt_2026-03-01-14-05-33.txt", renamed),
        ("hw_3_asilva_attempt_2026-03-01-14-05-33_main.py", MAIN),
        ("hw_3_asilva_attempt_2026-03-01-14-05-33_9f2c.py", HELPER),
        ("hw_3_a_silva_attempt_2026-03-01-09-00-00.txt", "Name: Ana Silva (a_silva)\n"),
        ("hw_3_a_silva_attempt_2026-03-01-09-00-00_double.py", RIGHT),
        ("hw_3_a_silva_attempt_2026-03-02-08-00-00.txt", "Name: Ana Silva (a_silva)\n"),
        ("hw_3_a_silva_attempt_2026-03-02-08-00-00_draft.py", UNSIGNED),
        ("hw_3_bli_attempt_2026-03-01-14-05-33_main.py", CONSTANT),
        // This one fits Canvas's pattern too.
        ("hw_3_12345_attempt_2026-03-01-14-05-33_main.py", RIGHT),
    ];
    let expected = "12345:100 Ana Silva (a_silva):60 Ana Silva (asilva):100 bli:20";
    assert_eq!(read(&files), (expected.to_owned(), String::new()));
    assert_eq!(filled(&Class::of(&files)), ["100.00", "60.00", "20.00"]);
}

#[test]
fn a_blackboard_attempt_may_be_a_zip_or_only_typed_text() {
    let class = Class::zipped(&[
        ("HW_ana_attempt_2026-03-01-10-00-00_main.py", CONSTANT.as_bytes()),
        ("HW_ana_attempt_2026-03-02-10-00-00_work.zip", &zip(&[("work/main.py", RIGHT.as_bytes())])),
        ("HW_bo_attempt_2026-03-01-10-00-00_main.py", CONSTANT.as_bytes()),
        ("HW_bo_attempt_2026-03-02-10-00-00.txt", b"Name: Bo Li (bo)\nSubmission Field:\nprint(2 * int(input()))"),
    ]);
    class.regrade(&[]);
    assert_eq!(class.scores(), "Bo Li (bo):needs_review ana:100");
}

#[test]
fn the_latest_brightspace_attempt_counts_in_every_form_of_date() {
    let dates = [
        ("Mar 9, 2026 1130 AM", "Mar 9, 2026 105 PM"),
        ("Mar 9, 2026 1205 AM", "Mar 9, 2026 911 AM"),
        ("Sep 30, 2026 1159 PM", "October 1, 2026 12_01 a.m."),
        ("9 maart 2026 905", "10 maart 2026 1405"),
        ("31 déc. 2025 23 h 59", "1 févr. 2026 08 h 00"),
        ("28-02-2026 1405", "2026-03-01 0900"),
    ];
    let mut files = vec![("index.html".to_owned(), "<html>")];
    for (id, (first, last)) in (1..).zip(dates) {
        files.push((format!("{id}-77 - Ana Silva - {first}/main.py"), CONSTANT));
        files.push((format!("{id}-77 - Ana Silva - {last}{}other.py", if id == 1 { " - " } else { "/" }), RIGHT));
    }
    let expected = Vec::from_iter((1..=dates.len()).map(|id| format!("Ana Silva ({id}):100"))).join(" ");
    assert_eq!(
        read(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), *text)))),
        (expected, String::new())
    );
}

#[test]
fn attempts_whose_order_or_whose_parts_are_unclear_are_not_guessed() {
    let class = Class::of(&[
        ("1-77 - Ana - 01-03-2026 1405/main.py", RIGHT),
        ("1-77 - Ana - 02-01-2026 1405/main.py", CONSTANT),
        ("2-77 - Bo - Mar 1, 2026 205 PM/main.py", MAIN),
        ("2-77 - Bo - Mar 1, 2026 206 PM/helper.py", HELPER),
        ("3-77 - Cy - Mar 1, 2026 205 PM/helper.py", HELPER),
        ("3-77 - Cy - Mar 1, 2026 206 PM/main.py", MAIN),
        ("4-77 - Team - Di - Mar 1, 2026 205 PM/main.py", RIGHT),
        ("4-77 - Team - Ed - Mar 1, 2026 206 PM/main.py", UNSIGNED),
    ]);
    let warnings = class.warnings(&[]);
    assert_eq!(class.scores(), "Ana (1):needs_review Bo (2):needs_review Cy (3):needs_review Team (4):60");
    assert!(warnings.contains("which attempt is the last") && warnings.contains("only in an earlier"), "{warnings}");
    class.regrade(&class.policy(
        "overrides:
  - {student: 1, file: '1-77 - Ana - 01-03-2026 1405/main.py', reason: r}
  - {student: 4, file: main.py, reason: r}",
    ));
    assert_eq!(class.scores(), "Ana (1):100 Bo (2):needs_review Cy (3):needs_review Team (4):60");
}

#[test]
fn work_after_the_due_time_pays_the_late_penalty() {
    let class = Class::of(&[
        ("1-77 - Ana - Mar 1, 2026 1159 PM/main.py", UNSIGNED),
        ("1-77 - Ana - Mar 2, 2026 1200 AM/main.py", RIGHT),
        ("HW_bo_attempt_2026-03-01-23-59-59_main.py", RIGHT),
        ("HW_cy_attempt_2026-03-02-00-00-00_main.py", RIGHT),
        ("di.py", RIGHT),
    ]);
    let policy = "late_penalty: 50%\ndue: 2026-03-01 23:59";
    assert!(class.warnings(&class.policy(policy)).contains("no clear time: di"));
    assert_eq!(class.scores(), "Ana (1):50 bo:100 cy:50 di:100");
    class.regrade(&class.policy(&format!("{policy}\nattempt: best")));
    assert_eq!(class.scores(), "Ana (1):60 bo:100 cy:50 di:100");
    assert!(class.refusal(&class.policy("due: 01/03/2026")).contains("such as `2026-03-01 23:59`"));

    let class = Class::of(&GRADESCOPE);
    assert!(class.refusal(&class.policy(policy)).contains("needs its offset"));
    class.regrade(&class.policy(&format!("{policy} -05:00")));
    assert_eq!(class.columns("grades.csv", &[3]), ["100", "30", "30"]);
}

#[test]
fn google_files_get_a_row_each_and_are_named_where_they_can_be() {
    let (scores, warnings) = read(&[("double.py", RIGHT), ("double(1).py", UNSIGNED), ("double(2).py", CONSTANT)]);
    assert_eq!(scores, "double:100 double(1):60 double(2):20");
    assert!(warnings.contains("double, double(1), double(2); if so"), "{warnings}");

    let files = [("main - Cy Ng.py", MAIN), ("helper - Cy Ng.py", HELPER), ("double - Bo Li.py", UNSIGNED)];
    let (scores, warnings) = read(&files);
    assert_eq!(scores, "Cy Ng:100 double - Bo Li:60");
    assert!(warnings.contains("the one student Cy Ng, but may be several"), "{warnings}");
    assert_eq!(filled(&Class::of(&files)), ["", "", "60.00"]);
    let class = Class::of(&[("Week 3/ana_double.py", RIGHT), ("Week 3/bo_double.py", UNSIGNED)]);
    assert_eq!((class.warnings(&[]).as_str(), class.scores().as_str()), ("", "ana_double:100 bo_double:60"));
}

#[test]
fn students_who_may_be_merged_are_named() {
    for (files, student) in [
        (["export/submission_1/main.py", "export/submission_2/main.py", "export/submission_3/main.py"], "export"),
        (["monday/ana/double.py", "monday/bo/work.py", "tuesday/cy/work.py"], "monday"),
        (["section A/double.py", "section A/bo.py", "cy.py"], "section A"),
        (["lab_1_1001_main.py", "lab_1_1002_main.py", "lab_2_1003_main.py"], "lab (1)"),
        (["a/silva_1_10_double.py", "a/li_2_20_work.py", "b/ng_3_30_work.py"], "a"),
        (["ana.py", "ana/double.py", "bo.py"], "ana"),
    ] {
        let warnings = Class::of(&files.map(|name| (name, RIGHT))).warnings(&[]);
        assert!(warnings.contains(&format!("the one student {student}, but may be several")), "{warnings}");
    }
    let class = Class::of(&[("Ana_1_assignsubmission_file/a.py", RIGHT), ("Ana (1)/a (2).py", CONSTANT)]);
    assert!(class.warnings(&[]).contains("may be one"));
    assert_eq!(class.scores(), "Ana (1):100 Ana (1) #2:20");
}

#[test]
fn one_student_who_may_be_read_as_two_is_named() {
    for files in [
        [("ana/foo.py", RIGHT), ("ana/bar.py", CONSTANT)],
        [("game.py", "import board"), ("board.py", HELPER)],
        [("ana_main.py", RIGHT), ("ana_helper.py", HELPER)],
        [("ana 2026-03-01 10.00.py", RIGHT), ("ana 2026-03-02 11.00.py", RIGHT)],
        [("ana_1_10_a.py", RIGHT), ("silva_1_11_a.py", RIGHT)],
        [("Ana Silva_1_assignsubmission_file/a.py", RIGHT), ("silva_ana.py", RIGHT)],
    ] {
        let warnings = Class::zipped(&files.map(|(name, text)| (name, text.as_bytes()))).warnings(&[]);
        assert!(warnings.contains("may be one") || warnings.contains("one student"), "{files:?}: {warnings}");
    }
}

#[test]
fn a_zip_with_two_files_of_one_name_is_not_silently_one_student() {
    let mut bytes = zip(&[("one.py", RIGHT.as_bytes()), ("two.py", CONSTANT.as_bytes())]);
    while let Some(place) = bytes.windows(6).position(|window| window == b"two.py") {
        bytes[place..place + 3].copy_from_slice(b"one");
    }
    let class = Class::of(&[]);
    class.0.write("class", bytes);
    assert!(class.warnings(&[]).contains("files with the same name is read in: class"));
}

#[test]
fn a_plain_class_keeps_its_keys_and_gets_no_warning() {
    let class = Class::of(&[
        ("ana/HW_ana_attempt_2026-03-01-10-00-00_main.py", RIGHT),
        ("group-1/src/main.py", MAIN),
        ("group-1/src/helper.py", HELPER),
        ("group-2/v1/main.py", CONSTANT),
        ("group-2/v2/main.py", RIGHT),
        ("student1.py", RIGHT),
        ("student2.py", RIGHT),
    ]);
    assert_eq!(class.warnings(&[]), "");
    assert_eq!(class.scores(), "ana:100 group-1:100 group-2:100 student1:100 student2:100");
}
