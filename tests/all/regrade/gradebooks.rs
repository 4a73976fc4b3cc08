use super::*;

const FLAGS: [&str; 2] = ["--gradebook", "book.csv"];

const WORKSHEET: &str = "\u{feff}\
ID;Vollständiger Name;E-Mail-Adresse;Status;Gruppe;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet;Feedback als Kommentar\r
Teilnehmer/in11;Ana Silva;as@example.org;Abgegeben;;;10,00;Ja;-;-;\r
Teilnehmer/in12;Ana Silva;silva@example.org;Abgegeben - 2 Stunden später;;1,00;10,00;Ja;-;-;Gut gemacht\r
Teilnehmer/in13;Bo Li;bo@example.org;Keine Abgabe;;;10,00;Ja;-;-;\r
Teilnehmer/in14;Cy Ng;cy@example.org;Abgegeben;Team Rot;;10,00;Ja;-;-;\r
Teilnehmer/in15;Di Wu;di@example.org;Abgegeben;Team Rot;;10,00;Ja;-;-;grader: old\r
";

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Essay (7),Homework (8),Current Score (2026)\r
,,,,Manual Posting,,\r
    Points Possible,,,,5.00,50.00,(read only)\r
\"Silva, Ana\",1,asilva,A,4.00,,80\r
\"Li, Bo\",2,bli,A,3.00,EX,60\r
\"Ng, Cy\",3,cng,A,,12.00,0\r
\"Wu, Di\",4,dwu,A,,,0\r
";

#[test]
fn a_translated_moodle_worksheet_is_filled_on_its_own_scale() {
    let class = Class::of(&[
        ("Ana Silva_11_assignsubmission_file/a.py", UNSIGNED),
        ("Ana Silva_12_assignsubmission_file/a.py", RIGHT),
        // The team's id is also Bo's.
        ("Team Rot_13_assignsubmission_file/a.py", CONSTANT),
        ("Ed Roe_99_assignsubmission_file/a.py", RIGHT),
    ]);
    class.0.write("out/policy.yaml", "late_penalty: 25%");
    let expected = WORKSHEET
        .replace(
            ";;;10,00;Ja;-;-;\r\nTeilnehmer/in12",
            ";;6,00;10,00;Ja;-;-;grader: double wrong_answer 60/100\r\nTeilnehmer/in12",
        )
        .replace(";1,00;", ";7,50;")
        .replace("grader: old", "")
        .replace("Rot;;10,00;Ja;-;-;", "Rot;2,00;10,00;Ja;-;-;grader: double wrong_answer 20/100");
    let utf16: Vec<_> = WORKSHEET.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let titled = WORKSHEET.replacen("ID;", "Woche 1\n\nID;", 1).replace('\r', "");
    for saved in [WORKSHEET.as_bytes(), &utf16, titled.as_bytes()] {
        class.0.write("book.csv", saved);
        let ran = class.attempt(&FLAGS);
        assert_eq!(class.read("gradebook.csv"), expected);
        assert!(
            ran.stderr.contains("Ed Roe (99) matches no row") && ran.stderr.contains("Bo Li (13)"),
            "{}",
            ran.stderr
        );
        assert!(class.grades().contains(&"Bo Li (13)|no_submission|".to_owned()));
    }
}

#[test]
fn a_canvas_gradebook_gets_only_the_named_column_and_only_settled_grades() {
    let class = Class::of(&[
        ("silvaana_1_10_a.py", UNSIGNED),
        ("libo_2_20_a.py", RIGHT),
        ("ngcy_3_30_a.py", RIGHT),
        ("ngcy_3_31_b.py", CONSTANT),
        ("dwu.py", RIGHT),
    ]);
    class.0.write("book.csv", CANVAS);
    assert!(class.refusal(&FLAGS).ends_with("--column which assignment to fill: `Essay (7)`, `Homework (8)`\n"));
    let expected = "Student,ID,SIS Login ID,Section,Homework (8)\r\n    Points Possible,,,,50.00\r\n\
        \"Silva, Ana\",1,asilva,A,30.00\r\n\"Li, Bo\",2,bli,A,EX\r\n\"Ng, Cy\",3,cng,A,12.00\r\n\"Wu, Di\",4,dwu,A,50.00\r\n";
    class.regrade(&[&FLAGS[..], &["--column", "homework"]].concat());
    assert_eq!(class.read("gradebook.csv"), expected);

    class.0.write("book.csv", CANVAS.replace("Homework", "Twice"));
    class.regrade(&FLAGS);
    assert_eq!(class.read("gradebook.csv"), expected.replace("Homework", "Twice"));
}

#[test]
fn a_name_that_two_people_share_matches_neither() {
    let class = Class::of(&[("silva_ana.py", RIGHT), ("Li Bo.py", RIGHT)]);
    class.0.write("book.csv", WORKSHEET.replace(';', "\t"));
    assert!(class.attempt(&FLAGS).stderr.contains("silva_ana matches no row"));
    let filled = class.read("gradebook.csv");
    let grades: Vec<_> = filled.lines().skip(1).map(|line| line.split('\t').nth(5).unwrap()).collect();
    assert_eq!(grades, ["", "1,00", "10,00", "", ""]);
}

#[test]
fn a_file_that_is_no_gradebook_is_refused_with_the_cause() {
    let class = Class::of(&[("ana.py", RIGHT)]);
    for (text, cause) in [
        ("name,grade\nana,1\n".to_owned(), "neither a Moodle"),
        ("PK\u{3}\u{4}".to_owned(), "save it as CSV"),
        (WORKSHEET.replace("10,00", "gut"), "on a scale"),
        (format!("{WORKSHEET}Summe;;;;;1,00"), "`Summe`"),
        (WORKSHEET.replace("in15", "in14"), "14 is in two rows"),
    ] {
        class.0.write("book.csv", text);
        let message = class.refusal(&FLAGS);
        assert!(message.contains("book.csv") && message.contains(cause), "{message}");
    }
}
