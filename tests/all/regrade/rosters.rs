//! Which row of a gradebook a grade reaches, and what is written back.

use super::*;

const FLAGS: [&str; 3] = ["--gradebook", "book.csv", "--no-explain"];

/// Each row is an id, a name, a status, a team, and whether the grade can be changed.
fn worksheet(rows: &[[&str; 5]]) -> String {
    let rows = rows.iter().map(|[id, name, status, team, is_open]| {
        format!("Participant {id},{name},p{id}@example.org,{status},{team},,100.00,{is_open},-,-,\n")
    });
    let headings = "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,\
        Last modified (submission),Last modified (grade),Feedback comments\n";
    headings.to_owned() + &rows.collect::<String>()
}

fn moodle(files: &[(&str, &str)], people: &[[&str; 3]]) -> (Vec<String>, String) {
    let class = Class::of(&[]);
    files
        .iter()
        .for_each(|(owner, text)| _ = class.0.write(&format!("class/{owner}_assignsubmission_file/a.py"), text));
    let rows: Vec<_> = people.iter().map(|&[id, name, team]| [id, name, "Submitted", team, "Yes"]).collect();
    class.0.write("book.csv", worksheet(&rows));
    let warnings = class.warnings(&FLAGS);
    (class.columns("gradebook.csv", &[5]), warnings)
}

#[test]
fn a_moodle_teams_grade_goes_to_its_members_and_to_no_stranger() {
    let (grades, warnings) = moodle(
        &[("red 1_7", CONSTANT), ("Team Lime_2", RIGHT), ("Ana Silva_9", UNSIGNED), ("Default group", RIGHT)],
        &[
            ["1", "Ana Silva", "red_1"],
            ["2", "Bo Li", "red_1"],
            ["3", "Cy Ng", "Team_Lime"],
            ["4", "Di Wu", "Ana Silva"],
            ["5", "Ed Roe", "Default group"],
            ["6", "Fay Oz", "Default group"],
        ],
    );
    assert_eq!(grades, ["20.00", "20.00", "100.00", "60.00", "100.00", "100.00"], "{warnings}");
    let (grades, warnings) = moodle(&[("a b_7", RIGHT)], &[["1", "Ana", "a_b"], ["2", "Bo", "a b"]]);
    assert!(grades == ["", ""] && warnings.contains("a b (7) matches no row"), "{grades:?} {warnings}");
}

#[test]
fn a_moodle_id_needs_the_whole_name() {
    let (grades, warnings) = moodle(
        &[("Olivia Ng_1", RIGHT), ("Ana Costa_2", RIGHT), ("Sean ONeil_3", UNSIGNED), ("Núñez José_4", CONSTANT)],
        &[["1", "Bo Li", ""], ["2", "Ana Silva", ""], ["3", "Sean O'Neil", ""], ["4", "Jose Nunez", ""]],
    );
    assert_eq!(grades, ["", "", "60.00", "20.00"]);
    assert!(warnings.contains("Ana Costa (2) matches no row"), "{warnings}");
}

#[test]
fn anonymous_moodle_work_matches_by_its_id() {
    let people = [["1", "Participant 1 (Ana Silva)", ""], ["12", "Participant 12 (Bo Li)", ""]];
    assert_eq!(moodle(&[("Participant_12", RIGHT)], &people).0, ["", "100.00"]);
}

#[test]
fn one_systems_id_is_not_taken_for_anothers() {
    let metadata = "submission_1:\n  :submitters:\n  - {':name': Ed Roe, ':sid': '4'}\n";
    let class = Class::of(&[
        ("Ana Silva_2_assignsubmission_file/a.py", RIGHT),
        ("3-77 - Bo Li - Mar 1, 2026 205 PM/a.py", UNSIGNED),
        ("submission_1/a.py", RIGHT),
        ("submission_metadata.yml", metadata),
        ("कमल.py", RIGHT),
    ]);
    let people = "\"Silva, Ana\",1,A,\n\"Li, Bo\",2,A,\n\"Ng, Cy\",3,A,\n\"Wu, Di\",4,A,\nकोमल,5,A,\n";
    class.0.write("book.csv", format!("Student,ID,Section,HW (9)\nPoints Possible,,,10\n{people}"));
    class.regrade(&FLAGS);
    assert_eq!(class.columns("gradebook.csv", &[3]), ["10", "10.00", "6.00", "", "", ""]);
}

#[test]
fn a_draft_and_a_locked_row_get_a_remark() {
    let class = Class::of(&[("Ana_1_assignsubmission_file/a.py", RIGHT), ("Bo_2_assignsubmission_file/a.py", RIGHT)]);
    for (draft, no) in [("Draft (not submitted) -  - ", "No"), ("مسودة (غير مسلمة)", "لا")] {
        class.0.write("book.csv", worksheet(&[["1", "Ana", draft, "", "Yes"], ["2", "Bo", "Submitted", "", no]]));
        let warnings = class.warnings(&FLAGS);
        assert!(warnings.contains("Ana (1) is graded on a draft"), "{warnings}");
        assert!(warnings.contains("Bo (2) is left as it was: the grade is locked"), "{warnings}");
        assert_eq!(class.columns("gradebook.csv", &[5]), ["100.00", ""]);
    }
}

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (7),HW (8),Final Score,Override Score\n\
    ,,,,,,Manual Posting,,,\n    Points Possible,,,,,,20.00,10.00,(read only),\n\"Li, Bo\",2,s2,bli,A,ill,12.00,,60,70\n";

#[test]
fn canvas_gets_back_only_the_students_and_the_filled_columns() {
    let class = Class::of(&[("libo_2_20_a.py", UNSIGNED)]);
    class.0.write("book.csv", CANVAS);
    class.regrade(&[&FLAGS[..], &["--column", "HW"]].concat());
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,HW (8)\r\n    Points Possible,,,,,10.00\r\n\
        \"Li, Bo\",2,s2,bli,A,6.00\r\n";
    assert_eq!(class.read("gradebook.csv"), expected);
}

#[test]
fn a_column_without_points_possible_is_refused_and_not_filled_unscaled() {
    let class = Class::of(&[("libo_2_20_a.py", UNSIGNED)]);
    for points in ["", "0.00"] {
        class.0.write("book.csv", CANVAS.replace("10.00", points));
        let message = class.refusal(&[&FLAGS[..], &["--column", "HW"]].concat());
        assert!(message.contains("book.csv") && message.contains("`HW (8)` has no points"), "{message}");
    }
}

#[test]
fn a_gradebook_in_windows_1256_is_matched_and_written_back_in_utf8() {
    let class = Class::of(&[("ليلى حسن_1_assignsubmission_file/a.py", RIGHT), ("عمر خالد.py", UNSIGNED)]);
    let text = worksheet(&[["1", "ليلى حسن", "Submitted", "", "Yes"], ["2", "عمر خالد", "Submitted", "", "Yes"]]);
    class.0.write("book.csv", encoding_rs::WINDOWS_1256.encode(&text).0);
    assert_eq!(class.warnings(&FLAGS), "");
    assert_eq!(class.columns("gradebook.csv", &[1, 5]), ["ليلى حسن|100.00", "عمر خالد|60.00"]);
    assert!(class.read("gradebook.csv").starts_with('\u{feff}'));
}
