//! What a release stored opens whole. The files under `tests/data/stored` are frozen: a new format adds a folder.

use serde_json::json;

use crate::support::{Scratch, copy, grader, repo, run};

pub fn format_1() -> Scratch {
    frozen("format-1")
}

pub fn frozen(format: &str) -> Scratch {
    let scratch = Scratch::new();
    copy(&repo("tests/data/stored").join(format), scratch.path());
    scratch
}

/// Fields may be added; none may go or change.
#[track_caller]
#[cfg(all(feature = "service", target_os = "linux"))]
pub fn assert_keeps(old: &serde_json::Value, new: &serde_json::Value, place: &str) {
    use serde_json::Value;
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, value) in old {
                let place = format!("{place}.{name}");
                assert_keeps(value, new.get(name).unwrap_or_else(|| panic!("{place} is gone")), &place);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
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
