use super::*;

const MARKUP: &str = "print('<script>&]]>\\x1b[2J')\n";

#[test]
fn hidden_data_is_in_the_report_and_in_no_students_feedback() {
    let class =
        Class::of(&[("ana.py", "n = input()\nraise SystemExit(n)\n"), ("bo.py", "n = input()\nraise SystemExit(n)\n")]);
    class.regrade(&["--locale", "de"]);
    let feedback = class.read("feedback/bo.txt");
    assert!(feedback.contains("Deine Bewertung: 0 von 100"), "{feedback}");
    for secret in ["40404", "80808", "31313"] {
        assert!(class.read("report.html").contains(secret) && !feedback.contains(secret), "{feedback}");
    }
    assert!(!feedback.contains("ana"));

    std::fs::remove_file(class.path("class/bo.py")).unwrap();
    class.regrade(&[]);
    assert_eq!(class.columns("changes.csv", &[0, 2, 3]), ["bo|runtime_error|"]);
    assert!(!class.path("out/feedback/bo.txt").exists());
}

#[test]
fn students_text_is_never_markup_or_a_formula() {
    let class = Class::zipped(&[("=1+1.py", MARKUP.as_bytes()), ("<img src=x>.py", RIGHT.as_bytes())]);
    class.regrade(&[]);
    let expected = "\u{feff}student,problem,verdict,score,max_score,file\r\n\
        <img src=x>,double,accepted,100,100,<img src=x>.py\r\n\
        '=1+1,double,wrong_answer,0,100,'=1+1.py\r\n";
    assert_eq!(class.read("grades.csv"), expected);
    let report = class.read("report.html");
    assert!(report.contains("&lt;script&gt;") && report.contains("&lt;img"));
    assert!(!["<script", "<img", "\x1b", "http:", "https:"].iter().any(|unwanted| report.contains(unwanted)));
}

#[test]
fn students_who_fail_alike_are_one_group_with_one_kept_counterexample() {
    let class =
        Class::of(&[("ana.py", UNSIGNED), ("bo.py", "print(abs(2 * int(input())))  # too\n"), ("cy.py", RIGHT)]);
    class.0.write("double/problem.yaml", "title: Twice\nreference: right.py\ninput: [{n: {min: -50000, max: 50000}}]");
    class.0.write("double/right.py", RIGHT);
    class.regrade(&[]);
    let (report, store) = (class.read("report.html"), class.read(".regrade/results-1.log"));
    assert!(report.contains("<b>2 students</b>") && report.contains("33%"));
    assert_eq!(report.matches("<b>Counterexample</b>").count(), 1);
    assert!(store.contains("counterexample"));
    class.regrade(&[]);
    assert_eq!(class.read(".regrade/results-1.log"), store);
}

fn formatted(source: &str, flags: &[&str]) -> Ran {
    let class = Class::of(&[("ana.py", source)]);
    run(grader().current_dir(class.0.path()).args(["check", "./double", "class/ana.py", "--format"]).args(flags))
}

#[test]
fn gradescope_gets_scores_that_add_up_and_no_hidden_data() {
    let ran = formatted(UNSIGNED, &["gradescope"]);
    let results = ran.json();
    assert_eq!((results["score"].as_f64(), &results["output_format"]), (Some(60.0), &"text".into()));
    let tests = |results: &Value, fields: &[&str]| -> Vec<String> {
        let tests = results["tests"].as_array().unwrap().iter();
        tests.map(|test| fields.iter().map(|field| test[field].to_string()).collect::<Vec<_>>().join(" ")).collect()
    };
    let expected = [r#"20.0 20.0 "passed""#, r#"40.0 40.0 "passed""#, r#"0.0 40.0 "failed""#];
    assert_eq!(tests(&results, &["score", "max_score", "status"]), expected);
    assert!(!ran.stdout.contains("31313") && !ran.stdout.contains("62626"));

    let revealed = formatted(UNSIGNED, &["gradescope", "--reveal"]).json();
    assert_eq!(tests(&revealed, &["visibility"]), [r#""visible""#, r#""hidden""#, r#""hidden""#]);
    assert!(revealed["tests"][2].to_string().contains("31313") && !revealed["output"].to_string().contains("31313"));
}

#[test]
fn gradescope_gets_results_even_when_nothing_can_be_graded() {
    let ran = formatted("\0\u{1}\u{2}\0\0\0binary", &["gradescope"]);
    assert_eq!((ran.status, ran.json()["score"].as_f64()), (2, Some(0.0)));
}

#[test]
fn junit_is_well_formed_whatever_a_submission_prints() {
    const READER: &str = "import sys, xml.etree.ElementTree as tree
suite = tree.parse(sys.argv[1]).getroot()[0]
print(suite.get('tests'), suite.get('failures'), *[failure.get('type') for failure in suite.iter('failure')])";
    for (source, expected) in
        [(RIGHT, "3 0"), (MARKUP, "3 3 wrong_answer wrong_answer wrong_answer"), ("def (", "1 1 compile_error")]
    {
        let (scratch, xml) = (Scratch::new(), formatted(source, &["junit"]).stdout);
        let read = run(Command::new("python3").args(["-c", READER]).arg(scratch.write("results.xml", &xml)));
        assert_eq!(read.stdout.trim(), expected, "{xml}{}", read.stderr);
        assert!(!xml.contains("40404"));
    }
}
