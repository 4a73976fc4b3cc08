//! Submissions of several files, `submit:` and `main:`.

mod authoring;
mod drivers;
#[cfg(feature = "parsers")]
mod forbid;
mod picking;

use serde_json::Value;

use crate::support::{Ran, Scratch, grader, have, run};

type Files<'a> = &'a [(&'a str, &'a str)];

const TESTS: &str = "groups:
  - {name: samples, visible: true, points: 20, tests: [{input: 2, output: 4}]}
  - {name: secret, points: 80, tests: [{input: 21, output: 42}]}";
const MAIN: &str = "from calc import twice\nprint(twice(int(input())))\n";
const CALC: &str = "def twice(n):\n    return 2 * n\n";

/// A scratch folder with the problem `p`, in which commands run.
struct Work(Scratch);

impl Work {
    fn new(keys: &str, files: Files) -> Self {
        let work = Self(Scratch::new());
        work.0.problem("p", &format!("title: Twice\n{keys}\n"), TESTS);
        work.add("", files);
        work
    }

    fn add(&self, folder: &str, files: Files) -> &Self {
        files.iter().for_each(|(name, text)| drop(self.0.write(&format!("{folder}{name}"), text)));
        self
    }

    fn run(&self, line: &str) -> Ran {
        run(grader().current_dir(self.0.path()).args(line.split(' ')))
    }

    /// What a command that exits with `status` prints, on either stream, with its lines joined.
    fn says(&self, status: i32, line: &str) -> String {
        let ran = self.run(line);
        let text = Vec::from_iter((ran.stdout + &ran.stderr).split_whitespace().map(str::to_owned)).join(" ");
        assert_eq!(ran.status, status, "{line}: {text}");
        text
    }

    fn result(&self, paths: &str) -> Value {
        self.run(&format!("check ./p {paths} --json")).json()
    }

    #[track_caller]
    fn assert_verdict(&self, paths: &str, verdict: &str) -> Value {
        let result = self.run(&format!("check ./p {paths} --json --no-explain")).json();
        assert_eq!(result["verdict"], verdict, "{paths}: {result:#}");
        result
    }

    fn compile_error(&self, paths: &str) -> String {
        self.assert_verdict(paths, "compile_error")["compile"]["message"].as_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Each student in `class`, with their verdict.
    fn regraded(&self) -> Vec<String> {
        self.says(0, "regrade ./p class --out out --no-explain");
        let row = |line: &str| Vec::from_iter(line.split(',').step_by(2).take(2)).join(":");
        self.read("out/grades.csv").lines().skip(1).map(row).collect()
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "expected {parts:?} in:\n{text}");
}
