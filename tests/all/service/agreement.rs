//! `check`, Gradescope's format, `regrade` and the service give one verdict and one score.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{Client, Site};
use crate::hosts::on_disk_of_size;
use crate::support::{Scratch, copy, grader, have, repo, run};
use crate::verdicts::entries;

/// A verdict, with its score unless it is no grade.
type Grade = (String, Option<f64>);

fn grade(result: &Value) -> Grade {
    let verdict = result["verdict"].as_str().unwrap_or_else(|| panic!("{result}"));
    (verdict.to_owned(), result["score"].as_f64().filter(|_| verdict != "grader_error"))
}

fn by_service(client: &Client, problem: &Path, file: &Path) -> Grade {
    let language = match file.extension().unwrap().to_str().unwrap() {
        "py" | "PY" => "python",
        other => other,
    };
    let bytes = std::fs::read(file).unwrap();
    let source = encoding_rs::UTF_8.decode(&bytes).0;
    let body = json!({"problem": problem.file_name().unwrap().to_str(), "language": language, "source": source});
    grade(&client.finished(&client.submit(body))["result"])
}

/// One student hands in each file.
fn by_regrade(mut grader: Command, problem: &Path, files: &[impl AsRef<Path>], scratch: &Scratch) -> Vec<Grade> {
    for (student, file) in files.iter().map(AsRef::as_ref).enumerate() {
        let name = format!("class/s{student:03}/main.{}", file.extension().unwrap().display());
        scratch.write(&name, std::fs::read(file).unwrap());
    }
    let [class, out] = ["class", "out"].map(|name| scratch.path().join(name));
    let ran = run(grader.arg("regrade").arg(problem).arg(class).arg("--out").arg(&out).arg("--no-explain"));
    let table = csv::Reader::from_path(out.join("grades.csv")).unwrap_or_else(|_| panic!("{}", ran.stderr));
    table.into_records().map(Result::unwrap).map(|row| (row[2].to_owned(), row[3].parse().ok())).collect()
}

fn check(mut grader: Command, problem: &Path, file: &Path, flags: &[&str]) -> Value {
    run(grader.arg("check").arg(problem).arg(file).arg("--no-explain").args(flags)).json()
}

#[test]
fn the_verdict_table_gives_the_same_grades_in_check_regrade_and_serve() {
    let site = Site::new();
    copy(&repo("tests/data/verdicts"), &site.path("course"));
    let server = site.serve(&[]);
    let has_cpp = have("g++");
    let agree_on = |problem: &Path| {
        let folders = entries(problem).into_iter().filter(|entry| entry.is_dir());
        let files = folders.flat_map(|folder| entries(&folder));
        let files: Vec<_> = files.filter(|file| has_cpp || file.extension().unwrap() != "cpp").collect();
        let regraded = by_regrade(grader(), problem, &files, &Scratch::new());
        assert_eq!(regraded.len(), files.len());
        for (file, regraded) in files.iter().zip(regraded) {
            let checked = grade(&check(grader(), problem, file, &["--json"]));
            assert!(file.parent().unwrap().ends_with(&checked.0), "{}: {checked:?}", file.display());
            assert_eq!(regraded, checked, "regrade: {}", file.display());
            assert_eq!(by_service(&server, problem, file), checked, "serve: {}", file.display());
        }
    };
    // Side by side, since `regrade` waits for each broken problem to recover.
    std::thread::scope(|scope| {
        for problem in entries(&repo("tests/data/verdicts")) {
            scope.spawn(move || agree_on(&problem));
        }
    });
}

#[test]
fn a_full_disk_is_no_grade_anywhere_and_is_not_remembered() {
    let (site, scratch) = (Site::new(), Scratch::new());
    let problem = site.path("course/sum");
    let files = [
        scratch.write("right.py", super::RIGHT),
        scratch.write(
            "right.c",
            "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }",
        ),
    ];
    let full = |mut command: Command| {
        let temp = tempfile::tempdir_in(scratch.path()).unwrap().keep().join("full");
        on_disk_of_size("64k", &temp, command.args(["--isolation", "landlock"]).env("TMPDIR", &temp))
    };
    let Some(serve) = full(site.command(&[])) else { return };
    let server = site.serve_with(serve);

    let fault = ("grader_error".to_owned(), None);
    for file in &files {
        assert_eq!(grade(&check(full(grader()).unwrap(), &problem, file, &["--json"])), fault);
        assert_eq!(check(full(grader()).unwrap(), &problem, file, &["--format", "gradescope"]).get("score"), None);
        assert_eq!(by_service(&server, &problem, file), fault);
    }
    assert_eq!(by_regrade(full(grader()).unwrap(), &problem, &files, &scratch), [fault.clone(), fault]);

    let mut with_room = grader();
    with_room.args(["--isolation", "landlock"]);
    let right = ("accepted".to_owned(), Some(100.0));
    assert_eq!(by_regrade(with_room, &problem, &files, &scratch), [right.clone(), right]);
}
