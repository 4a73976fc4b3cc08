//! The commands around `check`.

use insta::assert_snapshot;
use serde_json::json;

use super::{Desk, RIGHT_LARGEST, RIGHT_TOTAL, SMALL_TOTAL, screen};
use crate::support::{grader, run};

#[test]
fn list_shows_lessons_and_progress() {
    let desk = Desk::new();
    desk.check("largest", RIGHT_LARGEST);
    desk.check("total", SMALL_TOTAL);
    assert_snapshot!(screen(&desk.run("list")));
    let list = desk.run("list --json --locale de").json();
    assert_eq!(list["format"], 1);
    let first = json!({"id": "total", "lesson": "sums", "title": "Alles addieren", "kind": "stdio", "solved": false});
    assert_eq!((&list["problems"][0], &list["problems"][4]["lesson"]), (&first, &json!(null)));
}

#[test]
fn one_broken_folder_does_not_hide_the_others() {
    let ran = Desk::new().write("course/words/problem.yaml", "titel: Words\n").run("list");
    assert_eq!(ran.status, 2);
    assert!(ran.stdout.contains("Add them up") && ran.stderr.contains("titel"), "{}", screen(&ran));
}

#[test]
fn show_draws_exercises_and_lessons() {
    let desk = Desk::new();
    let shown = ["total", "largest", "break-total", "sums"].map(|name| screen(&desk.run(&format!("show {name}"))));
    assert_snapshot!(shown.join("\n"));
    assert_eq!(desk.run("show 1").stdout, desk.run("show sums").stdout);
    assert_eq!(desk.run("show nothing").status, 2);
}

#[test]
fn start_writes_a_starter_once_and_never_overwrites() {
    let desk = Desk::new();
    let ran = desk.run("start largest");
    assert!(ran.stdout.contains("Next: grader check largest largest.py --problems course"), "{}", ran.stdout);
    assert!(desk.read("largest.py").contains("def largest(items"));
    assert_eq!(desk.write("largest.py", "my work").run("start largest").status, 2);
    assert_eq!(desk.read("largest.py"), "my work");

    desk.run("start largest --language C++");
    assert!(desk.read("largest.cpp").contains("long long largest("));
    assert_eq!(desk.run("start words --language c").status, 2);
    assert!(!desk.path("words.c").exists());
}

#[test]
fn start_hands_out_the_authors_starter_and_a_breakers_target() {
    let desk = Desk::new();
    desk.write("course/total/starter.c", "// mend me\n").run("start total");
    assert_eq!(desk.read("total.c"), "// mend me\n");
    assert!(desk.run("start break-total").stdout.contains("print(sum(set("));
    assert_eq!(desk.read("break-total-target.py"), desk.read("course/break-total/target.py"));
    assert_eq!(desk.read("break-total.txt"), "");
}

#[test]
fn hint_gives_one_more_each_time() {
    let desk = Desk::new();
    let asked = [(); 3].map(|()| screen(&desk.run("hint total")));
    assert_snapshot!(asked[..2].join("\n"));
    assert_eq!(asked[1], asked[2]);
    assert_eq!(desk.run("hint words").stdout, "This exercise has no hints.\n");
}

#[test]
fn a_quiz_gives_each_answer_its_reason() {
    let desk = Desk::new();
    assert_snapshot!(screen(&desk.type_into("quiz sums", "A)\r\nz\n1\n")));
    assert!(desk.type_into("quiz 1", "١\n").stdout.contains("Right answers: 1 of 1"));
}

#[test]
fn run_shows_the_references_answer_beside_the_learners() {
    let desk = Desk::new();
    desk.write("right.py", RIGHT_TOTAL).write("wrong.py", SMALL_TOTAL).write("in.txt", "\u{feff}2\r\n999 2");
    desk.write("words.py", "print(input())");
    let runs = [
        desk.run("run total right.py --input in.txt"),
        desk.type_into("run total wrong.py", "2\n999 2\n"),
        desk.type_into("run total right.py", "3\n1 2\n"),
        desk.type_into("run words words.py", "no reference"),
    ];
    assert_snapshot!(runs.map(|ran| screen(&ran)).join("\n"));
}

#[test]
fn run_takes_a_functions_arguments_as_json_or_as_a_call() {
    let desk = Desk::new();
    desk.write("my.py", RIGHT_LARGEST);
    for typed in ["[[3, 8]]", "largest([3, 8])", "[3, 8]\n"] {
        let ran = desk.type_into("run largest my.py", typed);
        assert!(ran.status == 0 && ran.stdout.contains("Your function returned   8"), "{}", screen(&ran));
    }
    for typed in ["largest(3)", "[]", "[10]"] {
        let ran = desk.type_into("run largest my.py", typed);
        assert!(ran.status == 2 && ran.stderr.contains("not valid"), "{}", screen(&ran));
    }
    let unfit = desk.type_into("run largest my.py", "3 8").stderr;
    assert!(unfit.contains("such as largest([") && !unfit.contains("column"), "{unfit}");
}

#[test]
fn doctor_proves_what_is_there_and_says_how_to_install_the_rest() {
    let desk = Desk::new();
    // Only Python is on this PATH.
    let python = run(std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
    std::fs::create_dir(desk.path("bin")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(python.trim(), desk.path("bin/python3")).unwrap();
    let doctor = |words| run(desk.command(words).env("PATH", desk.path("bin")).env_remove("JAVA_HOME"));

    let found = doctor("doctor --json").json();
    let working = found["tiers"].as_array().unwrap().iter().find(|tier| tier["ok"] == true).unwrap();
    assert_eq!(found["isolation"], working["id"]);
    let (python, c) = (&found["languages"][0], &found["languages"][1]);
    assert!(python["ok"] == true && python["version"].as_str().unwrap().contains("3."), "{python}");
    assert!(c["ok"] == false && c["mend"].as_str().unwrap().contains("install"), "{c}");
    let ran = doctor("doctor");
    assert!(ran.status == 0 && ran.stdout.contains("✓ Python") && ran.stdout.contains("✗ C "), "{}", ran.stdout);
}

#[cfg(target_os = "linux")]
#[test]
fn doctor_quotes_a_failing_tool_without_asking_it_for_a_backtrace() {
    let desk = Desk::new();
    desk.0.install_gcc("echo \"no toolchain is chosen$RUST_BACKTRACE\" >&2; exit 1");
    let found = run(desk.command("doctor --json").env("PATH", desk.path("tools/bin")).env("RUST_BACKTRACE", "1"));
    let why = found.json()["languages"][1]["why"].to_string();
    assert!(why.ends_with("no toolchain is chosen\""), "{why}");
}

#[test]
fn completions_name_the_commands() {
    assert!(run(grader().args(["completions", "fish"])).stdout.contains("\"quiz\""));
}
