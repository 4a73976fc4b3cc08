//! The lines of a suite that show a learner what a test does. They are found by its name and by indentation.

use std::ops::Range;

use crate::language::suite::Suite;
use crate::language::suite::records::NAME_SEPARATOR;
use crate::problem::ListedTest;
use crate::source::{SourceFile, file_name};

const MAX_LINES: usize = 16;

/// The line at which a test failed.
pub struct Place {
    file: SourceFile,
    /// Counts from 0.
    line: usize,
}

impl Place {
    /// From `FILE:LINE`.
    pub fn find(suite: &Suite, text: &str) -> Option<Self> {
        let (name, line) = text.rsplit_once(':')?;
        let file = suite.sources().find(|file| file_name(&file.name) == file_name(name))?;
        Some(Self {
            line: line.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < file.text.lines().count())?,
            file,
        })
    }

    pub fn statement(&self) -> String {
        let lines = Vec::from_iter(self.file.text.lines());
        unindented(&lines[block(&lines, self.line)])
    }
}

/// The test up to where it failed. A failure far down, or in a helper, follows after a gap.
pub fn of_test(suite: &Suite, test: &ListedTest, place: Option<&Place>) -> String {
    let mut files = suite.test_files();
    files.sort_by_key(|file| place.is_none_or(|place| place.file.name != file.name));
    let Some((file, start)) = files.iter().find_map(|file| Some((file, heading(&file.text, &test.name)?))) else {
        return place.map_or_else(|| test.name.clone(), Place::statement);
    };
    let lines = Vec::from_iter(file.text.lines());
    let own = block(&lines, start);
    let inside = place.filter(|place| place.file.name == file.name && own.contains(&place.line));
    match (place, inside) {
        (_, Some(place)) => {
            let failing = block(&lines, place.line);
            let is_last = lines[failing.end.min(own.end)..own.end].iter().all(|line| is_closing(line));
            unindented(&lines[start..if is_last { own.end } else { failing.end }])
        }
        (None, _) => unindented(&lines[own]),
        (Some(place), None) => format!("{}\n…\n{}", unindented(&lines[own]), place.statement()),
    }
}

/// The line with the name's last part that is written out. Each part is looked for after the one before it.
fn heading(source: &str, name: &str) -> Option<usize> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut found, mut from) = (None, 0);
    for part in name.split(NAME_SEPARATOR) {
        let find = |part: &str| {
            let mut places = source[from..].match_indices(part).map(|(at, _)| from + at).filter(|_| !part.is_empty());
            places.find(|&at| {
                let (before, after) =
                    (source[..at].rsplit('\n').next().unwrap_or_default(), &source[at + part.len()..]);
                let is_quoted = before.ends_with(['"', '\'', '`']) && after.starts_with(['"', '\'', '`']);
                let is_declared = before.ends_with(' ') || before.is_empty();
                let is_comment = before.trim_start().starts_with(['#', '/', '*']) || before.contains("import ");
                !is_comment
                    && (is_quoted
                        || (is_declared
                            && !after.starts_with(is_word)
                            && after.trim_start().starts_with(['(', ':', '{'])))
            })
        };
        if let Some(at) = find(part).or_else(|| find(part.split('[').next()?)) {
            (found, from) = (Some(at), at + 1);
            from = source.ceil_char_boundary(from);
        } else if !part.starts_with('[') && name.ends_with(part) {
            return None;
        }
    }
    found.map(|at| source[..at].matches('\n').count())
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn is_closing(line: &str) -> bool {
    line.trim().chars().all(|letter| ")]};,".contains(letter))
}

/// A line with those that are indented under it, and its closing bracket.
fn block(lines: &[&str], start: usize) -> Range<usize> {
    let (level, mut end) = (indentation(lines[start]), start + 1);
    while let Some(line) = lines.get(end) {
        let follows_annotation = lines[end - 1].trim_start().starts_with('@');
        let is_bracket = indentation(line) == level && line.trim_start().starts_with(['{', '}', ')', ']']);
        if !(line.trim().is_empty() || indentation(line) > level || follows_annotation || is_bracket) {
            break;
        }
        end += 1;
    }
    start..end
}

/// Of a long text, the first line and the last ones.
fn unindented(lines: &[&str]) -> String {
    let mut lines = Vec::from_iter(lines.iter().copied().filter(|line| !line.trim().is_empty()));
    let level = lines.iter().map(|line| indentation(line)).min().unwrap_or(0);
    lines.iter_mut().for_each(|line| *line = &line[level..]);
    if lines.len() > MAX_LINES {
        lines.splice(1..lines.len() - (MAX_LINES - 2), ["    …"]);
    }
    lines.join("\n")
}
