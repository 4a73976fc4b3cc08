//! Tests of whole programs: arguments, files, exit statuses, seeds and dialogues.

mod dialogues;
mod files;
mod keys;
mod languages;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Ran, Scratch, check, grader, have, run};

/// The folder that `grader new --kind` makes.
fn template(scratch: &Scratch, kind: &str) -> PathBuf {
    assert_eq!(run(grader().current_dir(scratch.path()).args(["new", kind, "--kind", kind])).status, 0);
    scratch.path().join(kind)
}

fn command(verb: &str, problem: &Path, rest: &[&str]) -> Ran {
    let mut command = grader();
    command.env("GRADER_EXPLAIN_SECONDS", "60").env("COLUMNS", "100");
    run(command.current_dir(problem.parent().unwrap()).arg(verb).arg(problem).args(rest))
}

fn verdicts(result: &Value) -> Vec<&str> {
    result["tests"].as_array().unwrap().iter().map(|test| test["verdict"].as_str().unwrap()).collect()
}

/// Each line of `lines` is in the text, whatever the spacing.
fn assert_shows(text: &str, lines: &[&str]) {
    let spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    for wanted in lines {
        assert!(text.lines().any(|line| spaced(line).contains(wanted)), "no `{wanted}` in:\n{text}");
    }
}
