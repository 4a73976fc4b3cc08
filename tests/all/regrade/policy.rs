use super::*;

#[test]
fn the_last_attempt_counts_unless_the_policy_says_the_best() {
    let class = Class::of(&[
        ("ana/attempt-2/main.py", RIGHT),
        ("ana/attempt-10/other.py", CONSTANT),
        ("bo/main.py", UNSIGNED),
        ("bo/main (1).py", CONSTANT),
        ("cy/ex1.py", RIGHT),
        ("cy/ex2.py", CONSTANT),
    ]);
    class.regrade(&[]);
    assert_eq!(class.grades(), ["ana|wrong_answer|20", "bo|wrong_answer|20", "cy|needs_review|"]);
    class.regrade(&class.policy("attempt: best\nfiles: {double: ex1.py}"));
    assert_eq!(class.grades(), ["ana|accepted|100", "bo|wrong_answer|60", "cy|accepted|100"]);
}

#[test]
fn late_work_pays_its_penalty_before_the_best_attempt_is_chosen() {
    let class = Class::of(&[
        ("libo_LATE_2_20_main.py", RIGHT),
        ("ngcy_3_30_main.py", UNSIGNED),
        ("ngcy_LATE_3_31_main-1.py", RIGHT),
        ("silvaana_1_9_main.py", CONSTANT),
        ("silvaana_1_10_main-1.py", RIGHT),
    ]);
    class.regrade(&class.policy("late_penalty: 50%"));
    assert_eq!(class.grades(), ["libo (2)|accepted|50", "ngcy (3)|accepted|50", "silvaana (1)|accepted|100"]);
    assert!(class.read("feedback/libo (2).txt").contains("cost 50%"));
    let policy = "attempt: best\nlate_penalty: 50%\noverrides: [{student: 2, late: false, reason: ill}]";
    class.regrade(&class.policy(policy));
    assert_eq!(class.grades(), ["libo (2)|accepted|100", "ngcy (3)|wrong_answer|60", "silvaana (1)|accepted|100"]);
}

#[test]
fn overrides_survive_a_regrade_without_the_flag_and_show_in_the_report() {
    let class = Class::of(&[("ana.py", CONSTANT), ("bo/a.py", CONSTANT), ("bo/b.py", RIGHT)]);
    let policy = "overrides:
  - {student: ana, score: 75.5, reason: Explained it well in person}
  - {student: bo, problem: double, file: b.py, reason: Said which by mail}";
    class.regrade(&class.policy(policy));
    class.set_tests(&TESTS.replace("'40404', output: '80808'", "'5', output: '10'"));
    assert_eq!(class.regrade(&[])["changed"], 0);
    assert_eq!(class.grades(), ["ana|wrong_answer|75.5", "bo|accepted|100"]);
    assert!(class.read("report.html").contains("Explained it well in person"));
    let feedback = class.read("feedback/ana.txt");
    assert!(feedback.contains("75.5 of 100") && !feedback.contains("in person"), "{feedback}");
}

#[test]
fn a_faulty_policy_is_refused_before_anything_is_graded() {
    let class = Class::of(&[("Ana_1_assignsubmission_file/a.py", RIGHT), ("Ana_2_assignsubmission_file/a.py", RIGHT)]);
    for (policy, cause) in [
        ("atempt: best", "did you mean `attempt`"),
        ("late_penalty: 0.1", "such as `10%`"),
        ("", "is empty"),
        ("format: 2", "format 1, not 2"),
        ("files: {triple: a.py}", "`triple`"),
        ("overrides: [{student: 1, score: 5}]", "reason"),
        ("overrides: [{student: 1, score: 101, reason: r}]", "from 0 to 100"),
        ("overrides: [{student: Ana, score: 5, reason: r}]", "`Ana (1)` or `Ana (2)`"),
        ("overrides: [{student: Anna (2), score: 5, reason: r}]", "nearest is `Ana (2)`"),
        ("overrides: [{student: 1, score: 5, reason: r}, {student: Ana (1), score: 6, reason: r}]", "same work"),
    ] {
        let message = class.refusal(&class.policy(policy));
        assert!(message.contains("rules.yaml") && message.contains(cause), "{message}");
    }
    assert!(!class.path("out").exists());
}

#[test]
fn a_bad_value_in_a_policy_is_reported_at_its_line_and_column() {
    let class = Class::of(&[("ana.py", RIGHT)]);
    for (line, place) in [("due: tomorrow", "rules.yaml:2:6"), ("late_penalty: 10", "rules.yaml:2:15")] {
        let error = class.refusal(&class.policy(&format!("format: 1\n{line}\n")));
        assert!(error.contains(place), "{error}");
    }
}
