//! Instructors' own suites, packages, notebooks and Exercism's folders.

mod authoring;
mod exercism;
mod frameworks;
mod notebooks;
mod packages;
mod styles;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Ran, Scratch, grader, leave_out, repo, run};

type Files<'a> = &'a [(&'a str, &'a str)];

/// Whether a file that `scripts/install-tools` installs is there.
pub fn have_file(path: &str) -> bool {
    let exists = repo("").join(path).exists();
    if !exists {
        leave_out(&format!("tests that need {path}"));
    }
    exists
}

/// With the environment in which `scripts/install-tools` has put pytest, numpy and Jest.
pub fn with_packages(command: &mut Command) -> &mut Command {
    let path = format!("{}:{}", repo("target/test-tools/bin").display(), std::env::var("PATH").unwrap());
    command.env("PATH", path).env("NODE_PATH", repo("target/test-node/node_modules"))
}

/// A scratch folder with the problem `p`, in which commands run.
struct Work {
    scratch: Scratch,
    variables: Vec<(&'static str, std::path::PathBuf)>,
}

impl Work {
    fn new(files: Files) -> Self {
        let work = Self { scratch: Scratch::new(), variables: Vec::new() };
        work.add(files);
        work
    }

    /// One visible suite, with the reference `p/right/NAME`.
    fn of_suite(name: &str, reference: &str, suite: Files) -> Self {
        let work = Self::new(&[("p/statement.md", "Write it."), (&format!("p/right/{name}"), reference)]);
        let names = Vec::from_iter(suite.iter().map(|(name, _)| *name)).join(", ");
        work.scratch.problem(
            "p",
            &format!("title: Tin\nkind: unit\nreference: right/{name}\n"),
            &format!("suite: [{names}]"),
        );
        suite.iter().for_each(|(name, text)| drop(work.scratch.write(&format!("p/{name}"), text)));
        work
    }

    fn add(&self, files: Files) -> &Self {
        files.iter().for_each(|(name, text)| drop(self.scratch.write(name, text)));
        self
    }

    fn path(&self) -> &Path {
        self.scratch.path()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Ran {
        run(with_packages(&mut grader()).envs(self.variables.clone()).current_dir(self.path()).args(line.split(' ')))
    }

    /// What a command that exits with `status` prints, on either stream, with its lines joined.
    #[track_caller]
    fn says(&self, status: i32, line: &str) -> String {
        let ran = self.run(line);
        let text = Vec::from_iter((ran.stdout + &ran.stderr).split_whitespace().map(str::to_owned)).join(" ");
        assert_eq!(ran.status, status, "{line}: {text}");
        text
    }

    fn grade(&self, name: &str, text: &str) -> Value {
        self.add(&[(name, text)]).run(&format!("check ./p {name} --json")).json()
    }
}

/// Each test as `NAME=VERDICT`, in order.
fn rows(result: &Value) -> Vec<String> {
    let row = |test: &Value| format!("{}={}", test["name"].as_str().unwrap(), test["verdict"].as_str().unwrap());
    result["tests"].as_array().unwrap().iter().map(row).collect()
}

#[track_caller]
fn assert_rows(result: &Value, expected: &[&str]) {
    let (mut found, mut expected) = (rows(result), expected.to_vec());
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{result:#}");
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "expected {parts:?} in:\n{text}");
}

#[track_caller]
fn row<'a>(result: &'a Value, name: &str) -> &'a Value {
    let mut tests = result["tests"].as_array().unwrap().iter();
    tests.find(|test| test["name"].as_str().unwrap().ends_with(name)).unwrap_or_else(|| panic!("{name}: {result:#}"))
}
