//! What a release stored opens whole. The files under `tests/data/stored` are frozen: a new format adds a folder.

use serde_json::json;

use crate::support::{Scratch, copy, grader, repo, run};

pub fn format_1() -> Scratch {
    let scratch = Scratch::new();
    copy(&repo("tests/data/stored/format-1"), scratch.path());
    scratch
}

#[test]
fn progress_keeps_what_was_solved_the_best_scores_and_the_hints() {
    let stored = format_1();
    let say = |words: &[&str]| run(grader().env("GRADER_HOME", stored.path().join("home")).args(words));
    let list = say(&["list"]).stdout;
    let row = |id: &str| list.lines().find(|line| line.contains(id)).unwrap();
    assert!(row("take-one-or-two").contains('✓') && row("nim-winner").contains("70/100"), "{list}");
    assert!(say(&["hint", "mex"]).stdout.contains("Hint 2 of"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_regrade_keeps_its_policy_and_compares_with_its_history() {
    let stored = format_1();
    let read = |name: &str| std::fs::read_to_string(stored.path().join(name)).unwrap();
    let words = ["regrade", "course/sum", "class", "--out", "out", "--json"];
    let regrade = || run(grader().current_dir(stored.path()).args(words)).json()["changed"].take();
    assert_eq!(regrade(), json!(0));
    assert_eq!(read("out/grades.csv"), read("out/history/0001/grades.csv"));
    stored.write("class/bo.py", read("class/ana.py"));
    assert_eq!(regrade(), json!(1));
    assert!(read("out/history/0002/changes.csv").contains("bo,sum,wrong_answer,accepted,"));
}
