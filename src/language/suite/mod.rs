//! An instructor's own unit tests. Each language lists the `Framework`s that it can run.
//!
//! A framework's adapter runs beside the tests and writes `records` of them. `operands` tells which side of a failed
//! comparison was the expected one.

pub mod operands;
pub mod records;

use std::fmt;
use std::path::Path;

use records::Report;

use super::{Allowance, Language, Plan, Preparation, Request, Toolchain};
use crate::blob::NamedBlob;
use crate::sandbox::Outcome;
use crate::source::SourceFile;

/// Holds the random text that frames an adapter's records, which printed text is then not taken for.
pub const MARK_VARIABLE: &str = "GRADER_MARK";
/// In the arguments of a plan's `run`: the number of the suite's part, from 0.
pub const PART: &str = "{part}";

pub struct Framework {
    /// As under `framework:`.
    pub id: &'static str,
    /// Whether a source is written for it. The first of a language's frameworks that recognizes one is used.
    pub recognizes: fn(&SourceFile) -> bool,
    /// Whether a source has tests, and is no mere helper.
    pub holds_tests: fn(&SourceFile) -> bool,
    /// The paths, from a file's own folder, of the other files that come with it if they exist.
    pub companions: fn(&SourceFile) -> Vec<String>,
    /// Whether a suite names the learner's files by their paths, so that it must lie beside them.
    pub imports_by_path: bool,
    /// Whether a learner's file of this name could change how the tests run.
    pub is_reserved: fn(name: &str) -> bool,
    /// What must be installed. An error says why the suite cannot be run.
    pub packages: fn(&Suite) -> Result<Vec<String>, String>,
    /// On top of the language's own.
    pub allowance: Allowance,
    /// Removes the marks with which Exercism leaves tests out at first. Each line keeps its number.
    pub switch_on: fn(source: &str) -> String,
    /// Whether each file with tests is a part that runs by itself. Otherwise there is one part.
    pub has_part_per_file: bool,
    pub preparation: fn(&Toolchain, &Request, &Suite) -> Option<Preparation>,
    /// For a suite with no files, it only compiles the learner's.
    pub plan: fn(&SuiteBuild) -> Plan,
    pub runs: Runs,
}

pub enum Runs {
    /// One process runs the tests whose ids are on standard input, with NUL between them, or else all.
    /// `complete` adds what the adapter could only print.
    Together {
        complete: fn(&mut Report, &Suite),
    },
    Singly(&'static SingleRuns),
}

/// For a framework that gets a process for each test.
pub struct SingleRuns {
    /// The arguments with which it prints its tests.
    pub list: &'static [&'static str],
    /// The id of the test that a line of that list names.
    pub listed: fn(line: &str) -> Option<&str>,
    /// The arguments that run one test.
    pub select: fn(id: &str) -> Vec<String>,
    /// None where the test did not come to its end.
    pub read: fn(&Outcome, mark: &str, &Suite) -> Option<Report>,
}

#[derive(Clone, Debug)]
pub struct Suite {
    pub language: Language,
    pub framework: &'static Framework,
    /// Tests, helpers and data.
    pub files: Vec<NamedBlob>,
}

/// All that a framework plans from.
pub struct SuiteBuild<'a> {
    pub toolchain: &'a Toolchain,
    pub request: &'a Request<'a>,
    pub suite: &'a Suite,
    /// What the language's own preparation made.
    pub prepared: Option<&'a Path>,
    /// The folder with what the framework's preparation made.
    pub framework_dir: &'a str,
}

impl Framework {
    pub(super) const fn new(
        id: &'static str,
        recognizes: fn(&SourceFile) -> bool,
        plan: fn(&SuiteBuild) -> Plan,
    ) -> Self {
        Self {
            id,
            recognizes,
            holds_tests: recognizes,
            companions: |_| Vec::new(),
            imports_by_path: false,
            is_reserved: |_| false,
            packages: |_| Ok(Vec::new()),
            allowance: Allowance::NONE,
            switch_on: str::to_owned,
            has_part_per_file: false,
            preparation: |_, _, _| None,
            plan,
            runs: Runs::Together { complete: |_, _| {} },
        }
    }
}

impl fmt::Debug for Framework {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Suite {
    /// Its files in its language.
    pub fn sources(&self) -> impl Iterator<Item = SourceFile> {
        let read = |file: &NamedBlob| Some(SourceFile { name: file.name.clone(), text: file.content.text().ok()? });
        self.files.iter().filter(|file| self.language.has_file(&file.name)).filter_map(read)
    }

    pub fn test_files(&self) -> Vec<SourceFile> {
        self.sources().filter(self.framework.holds_tests).collect()
    }

    pub fn parts(&self) -> usize {
        if self.framework.has_part_per_file { self.test_files().len() } else { 1 }
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.sources().any(|file| file.text.contains(text))
    }

    /// The same framework with no tests, whose build can give nothing of them away.
    pub fn without_files(&self) -> Self {
        Self { files: Vec::new(), ..*self }
    }

    /// The least that a learner's file must hold to be compiled with it.
    pub fn empty_file(&self, name: &str) -> String {
        let package = self.test_files().first().and_then(|file| {
            let line = file.text.lines().find(|line| line.starts_with("package "))?;
            Some(line.trim_end().trim_end_matches("_test").to_owned())
        });
        let empty = self.language.empty_file(name);
        match package.filter(|_| self.language.has_file(name)) {
            Some(package) if empty.starts_with("package ") => package + "\n",
            Some(package) => format!("{package}\n\n{empty}"),
            None => empty,
        }
    }
}

impl SuiteBuild<'_> {
    /// Starts with the learner's files, the problem's and the suite's, each under its own name.
    pub(super) fn plan_with_files(&self) -> Plan {
        let source = self.request.source;
        let mut plan = Plan::with_source(source, &source.tree.entry.name, &source.tree.entry.text);
        plan.files.retain(|file| self.suite.files.iter().all(|ours| ours.name != file.name));
        plan.files.extend_from_slice(&self.suite.files);
        plan
    }
}

impl Plan {
    /// Edits the text of each file that `is_meant` picks by its name.
    pub(super) fn edit(&mut self, is_meant: impl Fn(&str) -> bool, edit: impl Fn(&SourceFile) -> String) {
        for file in self.files.iter_mut().filter(|file| is_meant(&file.name)) {
            if let Ok(text) = file.content.text() {
                file.content = edit(&SourceFile { name: file.name.clone(), text }).into();
            }
        }
    }
}

/// Empties the lines that `is_meant` picks. It gets them without their indentation.
pub(super) fn without_lines(source: &str, is_meant: impl Fn(&str) -> bool) -> String {
    source.split_inclusive('\n').map(|line| if is_meant(line.trim()) { "\n" } else { line }).collect()
}
