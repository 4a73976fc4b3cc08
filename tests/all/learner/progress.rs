//! The progress file loses nothing, and never stands in a learner's way.

use std::process::Stdio;

use serde_json::Value;

use super::{Desk, RIGHT_LARGEST, RIGHT_TOTAL, SMALL_TOTAL};

const FILE: &str = "home/progress.json";

fn solved(desk: &Desk) -> Vec<String> {
    let list = desk.run("list --json").json();
    let problems = list["problems"].as_array().unwrap().iter().filter(|problem| problem["solved"] == true);
    problems.map(|problem| problem["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_solved_exercise_stays_solved_and_the_next_lesson_follows_the_last() {
    let desk = Desk::new();
    desk.check("course/total", RIGHT_TOTAL);
    desk.check("total", SMALL_TOTAL);
    assert_eq!(solved(&desk), ["total"]);
    assert!(desk.check("largest", RIGHT_LARGEST).stdout.contains("Next: grader show games"));
}

#[test]
fn two_courses_may_use_one_id() {
    let desk = Desk::new();
    super::copy(&desk.path("course/total"), &desk.path("other/total"));
    assert_eq!(desk.check("other/total", RIGHT_TOTAL).status, 0);
    assert!(solved(&desk).is_empty());
}

#[test]
fn graders_at_once_lose_no_update() {
    const GRADERS: usize = 12;
    let desk = Desk::new();
    desk.write("course/total/hints.md", "## Hint\n\nThink.\n\n".repeat(GRADERS + 1));
    let graders = [(); GRADERS].map(|()| desk.command("hint total").stdout(Stdio::null()).spawn().unwrap());
    for mut grader in graders {
        assert!(grader.wait().unwrap().success());
    }
    let file: Value = serde_json::from_str(&desk.read(FILE)).unwrap();
    assert_eq!(file["problems"].as_object().unwrap().values().next().unwrap()["hints_seen"], GRADERS);
}

#[test]
fn a_write_cut_off_by_a_crash_changes_nothing() {
    let desk = Desk::new();
    desk.check("total", RIGHT_TOTAL);
    desk.write("home/progress.new", "{\"format\": 1, \"prob".repeat(100));
    assert_eq!(desk.check("largest", RIGHT_LARGEST).stderr, "");
    assert_eq!(solved(&desk), ["total", "largest"]);
}

#[test]
fn a_file_from_a_newer_release_is_never_overwritten() {
    let desk = Desk::new();
    let newer = r#"{"format": 2, "problems": ["another shape"]}"#;
    let ran = desk.write(FILE, newer).check("total", RIGHT_TOTAL);
    assert!(ran.status == 0 && ran.stderr.contains("newer release"), "{}", ran.stderr);
    assert_eq!(desk.read(FILE), newer);
}

#[test]
fn a_damaged_file_is_kept_beside_a_new_one() {
    let desk = Desk::new();
    let ran = desk.write(FILE, "{\"format\": 1, \"pro").check("total", RIGHT_TOTAL);
    let (_, kept) = ran.stderr.trim_end().split_once("the old one is now ").unwrap();
    assert_eq!(desk.read(kept), "{\"format\": 1, \"pro");
    assert_eq!(solved(&desk), ["total"]);
}

#[test]
fn a_file_saved_again_by_an_editor_still_counts() {
    let desk = Desk::new();
    desk.check("total", RIGHT_TOTAL);
    let text = format!("\u{feff}{}", desk.read(FILE).replace('\n', "\r\n"));
    desk.write(FILE, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(solved(&desk), ["total"]);
}

#[test]
fn a_home_that_cannot_be_written_fails_nothing() {
    let desk = Desk::new();
    let ran = desk.write("home", "a file, not a folder").check("total", RIGHT_TOTAL);
    assert!(ran.status == 0 && ran.stderr.contains("progress was not saved"), "{}", ran.stderr);
    assert!(desk.run("hint total").stdout.contains("Hint 2 of 2"));
}
