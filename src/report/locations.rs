//! Finds the lines of a learner's files that a compiler or a crash names, so that an editor can mark them.

use super::view::{CompileView, EvidenceView, ExplanationView, TestView};
use crate::grade::{BuildCause, Compilation, Submission, Verdict};
use crate::language::syntax::Violation;
use crate::notebook;
use crate::source::{Location, SourceTree, file_name};

const MAX_LOCATIONS: usize = 20;
/// What the toolchains put between a file's name and a line's number.
const SEPARATORS: [&str; 6] = [":", "\", line ", ": line ", ":line ", " on line ", "("];
/// Each starts a diagnostic that is no error.
const REMARKS: [&str; 7] = ["warning:", "warning[", "warning cs", "note:", "hint:", "deprecated:", "included from"];

impl<Text> CompileView<Text> {
    pub fn locate(&mut self, compilation: &Compilation, Submission { tree, .. }: &Submission) {
        self.locations = match &compilation.reason {
            _ if compilation.ok => Vec::new(),
            Some(BuildCause::Forbid(Violation::Uses { line, file, .. })) => {
                vec![Location { file: file.as_ref().unwrap_or(&tree.entry.name).clone(), line: *line as u32 }]
            }
            _ => named_in(errors(&notebook::with_lines(&compilation.message, tree.texts())), tree),
        };
    }
}

impl<Text> TestView<Text> {
    /// They are a part of the evidence, so a hidden test's are withheld with it.
    pub fn locate(&mut self, submission: &Submission) {
        self.evidence.iter_mut().for_each(|evidence| evidence.locate(self.verdict, submission));
    }
}

impl<Text> ExplanationView<Text> {
    pub fn locate(&mut self, submission: &Submission) {
        self.counterexample.iter_mut().for_each(|run| run.evidence.locate(run.verdict, submission));
    }
}

impl EvidenceView {
    fn locate(&mut self, verdict: Verdict, Submission { language, tree }: &Submission) {
        let Some(language) = language.filter(|_| matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit))
        else {
            return;
        };
        let stderr = notebook::with_lines(&self.shown.stderr, tree.texts());
        let mut lines = Vec::from_iter(errors(&stderr));
        if language.spec().hints.is_error_last {
            lines.reverse();
        }
        self.locations = named_in(lines.into_iter(), tree);
    }
}

/// The lines of a report, less its warnings and notes. Rust names a diagnostic's place on the line after it.
fn errors(report: &str) -> impl Iterator<Item = &str> {
    let mut follows_remark = false;
    report.lines().filter(move |line| {
        let lower = line.to_lowercase();
        let remark = REMARKS.iter().filter_map(|word| lower.find(word)).min();
        let is_remark = remark.is_some_and(|at| !lower[..at].contains("error"));
        let is_its_place = std::mem::replace(&mut follows_remark, is_remark) && line.trim_start().starts_with("-->");
        !is_remark && !is_its_place
    })
}

fn named_in<'a>(report: impl Iterator<Item = &'a str>, tree: &SourceTree) -> Vec<Location> {
    let names = Vec::from_iter(tree.files.iter().map(|file| &file.name).chain([&tree.entry.name]));
    let mut found = Vec::new();
    for (text, name) in report.flat_map(|text| names.iter().map(move |name| (text, *name))) {
        // A Java stack trace leaves out the folders.
        let Some(line) = line_after(text, name).or_else(|| line_after(text, file_name(name))) else { continue };
        let location = Location { file: name.clone(), line };
        // A wrapper's lines can follow the learner's in the entry.
        let exists = *name != tree.entry.name || line as usize <= tree.entry.text.lines().count() + 1;
        if exists && !found.contains(&location) && found.len() < MAX_LOCATIONS {
            found.push(location);
        }
    }
    found
}

fn line_after(text: &str, name: &str) -> Option<u32> {
    text.match_indices(name).find_map(|(at, _)| {
        // A longer name, or a library's path, may end in this name.
        let before = text[..at].strip_suffix("./").unwrap_or(&text[..at]);
        if before.ends_with(|last: char| last.is_alphanumeric() || "/_-.".contains(last)) {
            return None;
        }
        SEPARATORS.iter().find_map(|separator| {
            let rest = text[at + name.len()..].strip_prefix(separator)?;
            rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_are_those_of_errors_and_not_of_warnings_or_libraries() {
        let tree = SourceTree::single("a.x", "\n".repeat(20));
        for (report, expected) in [
            (
                "a.x:2:5: warning: unused\na.x:7:1: error: no\na.x:3:1: note: here\na.x:9:1: error: note: no",
                &[7, 9][..],
            ),
            ("warning: unused\n --> a.x:1:5\n\nerror[E0308]: types\n --> a.x:6:9\n", &[6]),
            ("Exception\n\tat java.util.Data.next(Data.x:15)\n\tat Main.f(a.x:5)\n\tat Main.main(a.x:5)", &[5]),
            ("File \"/usr/lib/a.x\", line 9\nFile \"./a.x\", line 4", &[4]),
            ("a.x: line 3: syntax error\na.x(4,1): error CS1002\nin a.x on line 5\nin a.x:line 6", &[3, 4, 5, 6]),
            ("a.x:(.text+0x1): undefined\na.x:0: no\na.x:400: error\ndata.x:3", &[]),
        ] {
            let lines = Vec::from_iter(named_in(errors(report), &tree).into_iter().map(|it| it.line));
            assert_eq!(lines, expected, "{report}");
        }
    }
}
