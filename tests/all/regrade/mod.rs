//! `regrade`, on a small problem whose tests are quick.

mod audit;
mod choice;
mod exports;
mod gradebooks;
mod outputs;
mod parts;
mod policy;
mod reuse;
mod rosters;
mod similar;
mod systems;
mod warnings;

use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Ran, Scratch, grader, have, run};

const TESTS: &str = "\
groups:
  - {name: samples, visible: true, points: 20, tests: [{input: '1', output: '2'}]}
  - name: secret
    points: 80
    scoring: each
    tests:
      - {name: big, input: '40404', output: '80808'}
      - {name: negative, input: '-31313', output: '-62626'}
";
const RIGHT: &str = "print(2 * int(input()))\n";
/// Scores 60.
const UNSIGNED: &str = "print(2 * abs(int(input())))\n";
/// Scores 20.
const CONSTANT: &str = "print(2)\n";

/// The problem `double`, the submissions in `class` and the results in `out`.
struct Class(Scratch);

impl Class {
    fn of(files: &[(&str, &str)]) -> Self {
        let class = Self(Scratch::new());
        class.set_tests(TESTS);
        for (name, text) in files {
            class.0.write(&format!("class/{name}"), text);
        }
        class
    }

    fn zipped(files: &[(&str, &[u8])]) -> Self {
        let class = Self::of(&[]);
        class.0.write("class", zip(files));
        class
    }

    fn set_tests(&self, tests: &str) {
        self.0.problem("double", "title: Twice", tests);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, problem: &str, flags: &[&str]) -> Command {
        let mut command = grader();
        command.current_dir(self.0.path()).args(["regrade", problem, "class", "--out", "out", "--json"]).args(flags);
        if !cfg!(target_os = "linux") {
            command.args(["--isolation", "none"]);
        }
        command
    }

    fn attempt(&self, flags: &[&str]) -> Ran {
        run(&mut self.command("./double", flags))
    }

    fn regrade(&self, flags: &[&str]) -> Value {
        let ran = self.attempt(flags);
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        ran.json()
    }

    /// What a run that succeeds says on standard error.
    fn warnings(&self, flags: &[&str]) -> String {
        let ran = self.attempt(flags);
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        ran.stderr
    }

    /// The flags that put a policy in force.
    fn policy(&self, text: &str) -> [&'static str; 2] {
        self.0.write("rules.yaml", text);
        ["--policy", "rules.yaml"]
    }

    /// The message of a run that must be turned down.
    fn refusal(&self, flags: &[&str]) -> String {
        let ran = self.attempt(flags);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
        ran.stderr
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path("out").join(name)).unwrap()
    }

    /// Some columns of a CSV file's rows, joined by `|`.
    fn columns(&self, name: &str, columns: &[usize]) -> Vec<String> {
        let rows = csv::Reader::from_path(self.path("out").join(name)).unwrap().into_records().map(Result::unwrap);
        rows.map(|row| columns.iter().map(|&column| &row[column]).collect::<Vec<_>>().join("|")).collect()
    }

    /// Each row's student with the score, or the verdict where there is none.
    fn scores(&self) -> String {
        let rows = self.grades().into_iter().map(|row| {
            let cells: Vec<_> = row.split('|').filter(|cell| !cell.is_empty()).collect();
            format!("{}:{}", cells[0], cells[cells.len() - 1])
        });
        rows.collect::<Vec<_>>().join(" ")
    }

    /// Each row's student, verdict and score.
    fn grades(&self) -> Vec<String> {
        self.columns("grades.csv", &[0, 2, 3])
    }
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
