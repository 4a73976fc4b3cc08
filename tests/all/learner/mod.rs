//! What a learner sees, on the small course in `tests/data/classroom`.

mod commands;
mod hidden;
#[cfg(target_os = "linux")]
mod live;
mod progress;
mod report;

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{Ran, Scratch, copy, grader, repo, run};

const RIGHT_TOTAL: &str = "input()\nprint(sum(map(int, input().split())))\n";
const RIGHT_LARGEST: &str = "def largest(items):\n    return max(items)\n";
/// Passes every test of `total` but the large, hidden ones.
const SMALL_TOTAL: &str = "input()\nprint(sum(map(int, input().split())) % 1000)\n";

/// A learner's folder, with a copy of the course in `course` and their progress in `home`.
struct Desk(Scratch);

impl Desk {
    fn new() -> Self {
        let scratch = Scratch::new();
        copy(&repo("tests/data/classroom"), &scratch.path().join("course"));
        Self(scratch)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        self.0.write(name, content);
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = grader();
        command.current_dir(self.0.path()).env("GRADER_HOME", self.path("home")).env("COLUMNS", "80");
        command.env_remove("CLICOLOR_FORCE").env_remove("CLICOLOR").env_remove("NO_COLOR");
        command.args(["--problems", "course"]).args(words.split(' '));
        command
    }

    fn run(&self, words: &str) -> Ran {
        run(&mut self.command(words))
    }

    fn type_into(&self, words: &str, typed: impl AsRef<[u8]>) -> Ran {
        run(self.command(words).stdin(File::open(self.0.write("typed", typed)).unwrap()))
    }

    /// The terminal report on a Python source.
    fn check(&self, problem: &str, source: &str) -> Ran {
        self.write("my.py", source).run(&format!("check {problem} my.py --no-explain"))
    }
}

/// Both streams and the status, with each measured time and memory as `#`.
fn screen(ran: &Ran) -> String {
    let text = format!("{}{}[exit {}]", ran.stdout, ran.stderr, ran.status);
    let steady = text.lines().map(|line| match line.split_once(" ms") {
        Some((before, after)) => {
            let is_digit = |letter: char| letter.is_ascii_digit();
            let unit = if after.contains("MiB") { " and # MiB on a test" } else { after };
            format!("{}# ms{unit}", before.trim_end_matches(is_digit))
        }
        None => line.to_owned(),
    });
    steady.collect::<Vec<_>>().join("\n")
}
