//! A gradebook that Moodle or Canvas exported, filled in so that it can be uploaded again.

mod canvas;
mod moodle;
mod roster;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::import::{Layout, Student};
use super::rows::Row;
use super::sheet::{self, BYTE_ORDER_MARK};
use crate::problem::Problem;
use crate::report::points;
use crate::sandbox::ByteSize;

const SIZE_LIMIT: ByteSize = ByteSize::mib(64);
const SEPARATORS: [u8; 5] = *b",;\t:|";
/// How far down the headings may be, under a title that somebody added.
const HEADING_ROWS: usize = 10;
/// Marks a comment as ours, so that a regrade replaces it and leaves an instructor's own alone.
const COMMENT_PREFIX: &str = "grader: ";

type Cells = Vec<String>;

#[derive(Debug)]
pub struct Gradebook {
    /// The headings first.
    rows: Vec<Cells>,
    separator: u8,
    needs_mark: bool,
    form: Form,
    /// For each person, their place among the students.
    links: Vec<Option<usize>>,
}

/// What a system's rows and columns mean.
#[derive(Debug)]
struct Form {
    people: Vec<Person>,
    name_columns: std::ops::Range<usize>,
    targets: Vec<Target>,
    comment_column: Option<usize>,
    /// That of the same system's downloads, whose ids are the people's.
    layout: Layout,
    /// The columns to write back, if not all.
    written_columns: Option<Vec<usize>>,
}

#[derive(Debug, Default)]
struct Person {
    row: usize,
    id: String,
    name: String,
    /// Logins, student numbers and addresses.
    logins: Vec<String>,
    /// The cells that may name their team.
    teams: Vec<String>,
    late: bool,
    is_draft: bool,
    is_locked: bool,
}

/// A column to fill.
#[derive(Debug)]
struct Target {
    column: usize,
    /// Its full marks, as written.
    most: String,
    /// None for the sum of all problems.
    problem: Option<usize>,
}

impl Gradebook {
    /// `column` names the Canvas assignment to fill.
    pub fn read(path: &Path, column: Option<&str>, problems: &[&Problem]) -> Result<Self> {
        let bytes = super::read_file(path, SIZE_LIMIT)?;
        ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a spreadsheet's own file; save it as CSV");
        let text = crate::text::decode(&bytes);
        let needs_mark = bytes.starts_with(BYTE_ORDER_MARK) || str::from_utf8(&bytes).is_err();
        for separator in SEPARATORS {
            let mut rows = parse(&text, separator)?;
            for first in 0..rows.len().min(HEADING_ROWS) {
                let (form, separator) = if canvas::is_headed(&rows[first]) {
                    (canvas::form(&rows[first..], column, problems)?, if separator == b';' { b';' } else { b',' })
                } else if moodle::is_headed(&rows[first..]) {
                    ensure!(column.is_none(), "a Moodle worksheet has one grade, so leave out --column");
                    (moodle::form(&rows[first..])?, separator)
                } else {
                    continue;
                };
                let rows = rows.split_off(first);
                form.check(&rows)?;
                return Ok(Self { rows, separator, needs_mark, form, links: Vec::new() });
            }
        }
        bail!(
            "it is neither a Moodle grading worksheet (its columns as exported, each row beginning like `Participant 12`) \
             nor a Canvas gradebook (headings `Student` and `ID`)"
        )
    }

    /// Finds each person among the students, marks late work, and adds those who handed in nothing.
    pub fn enrol(&mut self, students: &mut Vec<Student>) {
        self.links = roster::link(&self.form, students);
        let labels: HashSet<_> = students.iter().map(Student::label).collect();
        for (person, link) in self.form.people.iter().zip(&mut self.links) {
            let absent = Student { name: person.name.clone(), id: Some(person.id.clone()), ..Student::default() };
            match *link {
                Some(student) => students[student].files.iter_mut().for_each(|file| file.late |= person.late),
                None if labels.contains(&absent.label()) => {}
                None => {
                    *link = Some(students.len());
                    students.push(absent);
                }
            }
        }
    }

    /// The filled file, and a line on each grade that is not in it. `grades` holds each student's rows.
    pub fn fill(mut self, grades: &[&[Row]]) -> Result<(Vec<u8>, Vec<String>)> {
        let mut remarks = Vec::new();
        let mut placed = vec![false; grades.len()];
        for (person, &link) in self.form.people.iter().zip(&self.links) {
            let cells = &mut self.rows[person.row];
            for name in &mut cells[self.form.name_columns.clone()] {
                *name = sheet::inert(name);
            }
            let Some(student) = link else { continue };
            placed[student] = true;
            let who = format!("{} ({})", person.name, person.id);
            if person.is_locked {
                remarks.push(format!("{who} is left as it was: the grade is locked or overridden in Moodle"));
                continue;
            }
            let mut filled = false;
            for target in &self.form.targets {
                let rows = target.problem.map_or(grades[student], |problem| &grades[student][problem..=problem]);
                match target.grade(&cells[target.column], rows) {
                    Ok(grade) => (cells[target.column], filled) = (grade, true),
                    Err(why) => remarks.push(format!("{who} is left as it was: {why}")),
                }
            }
            if filled && person.is_draft {
                remarks.push(format!("{who} is graded on a draft, which they have not submitted"));
            }
            let comment = self.form.comment_column.filter(|_| filled).map(|column| &mut cells[column]);
            if let Some(cell) = comment.filter(|cell| cell.trim().is_empty() || cell.starts_with(COMMENT_PREFIX)) {
                *cell = summary(grades[student]);
            }
        }
        let unplaced = grades.iter().zip(placed).filter(|(_, placed)| !placed);
        remarks.splice(0..0, unplaced.map(|(rows, _)| format!("{} matches no row of the gradebook", rows[0].student)));
        if let Some(columns) = &self.form.written_columns {
            for cells in &mut self.rows {
                *cells = columns.iter().map(|&column| std::mem::take(&mut cells[column])).collect();
            }
            self.rows.retain(|cells| cells.iter().any(|cell| !cell.trim().is_empty()));
        }
        let mark = if self.needs_mark { BYTE_ORDER_MARK } else { b"" };
        Ok((sheet::csv(mark, self.separator, self.rows)?, remarks))
    }
}

impl Form {
    fn check(&self, rows: &[Cells]) -> Result<()> {
        for Target { column, most, .. } in &self.targets {
            ensure!(
                number(most).is_some_and(|most| most > 0.0),
                "`{}` has no points under `Points Possible`, so the grades' scale is unknown; \
                 give the assignment its points and export it again",
                rows[0][*column].trim()
            );
        }
        let mut ids = HashSet::new();
        for Person { row, id, name, .. } in &self.people {
            ensure!(ids.insert(id), "the id {id} is in two rows");
            let is_shifted = rows[*row].iter().skip(rows[0].len()).any(|cell| !cell.trim().is_empty());
            ensure!(!is_shifted, "the row of {name} has more cells than there are headings");
        }
        Ok(())
    }
}

impl Target {
    /// The score as a share of the column's full marks, in the file's way of writing numbers.
    fn grade(&self, cell: &str, rows: &[Row]) -> Result<String, String> {
        if ["EX", "N/A"].iter().any(|mark| cell.trim().eq_ignore_ascii_case(mark)) {
            return Err(format!("it says {}", cell.trim()));
        }
        if let Some(open) = rows.iter().find(|row| row.is_open()) {
            return Err(format!("{} is {}", open.problem, open.standing.name()));
        }
        let score = rows.iter().filter_map(|row| row.score).reduce(|a, b| a + b).ok_or("no submission")?;
        let max_score: f64 = rows.iter().map(|row| row.max_score).sum();
        let scale = number(&self.most).filter(|_| max_score > 0.0).map_or(1.0, |most| most / max_score);
        let grade = format!("{:.2}", score * scale);
        let has_comma = self.most.rfind(',') > self.most.rfind('.');
        Ok(if has_comma { grade.replace('.', ",") } else { grade })
    }
}

/// Moodle shows a comment as HTML.
fn summary(rows: &[Row]) -> String {
    let parts = rows.iter().map(|row| {
        let score = row.score.map_or(String::new(), |score| format!(" {}/{}", points(score), points(row.max_score)));
        format!("{} {}{score}", row.problem.replace('&', "&amp;").replace('<', "&lt;"), row.standing.name())
    });
    format!("{COMMENT_PREFIX}{}", parts.collect::<Vec<_>>().join(", "))
}

/// The rows that hold something, each at least as long as those above it.
fn parse(text: &str, separator: u8) -> Result<Vec<Cells>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut rows: Vec<Cells> = Vec::new();
    let mut padding = 0;
    for record in reader.into_records() {
        let mut cells: Cells = record?.iter().map(str::to_owned).collect();
        let missing = rows.last().map_or(0, Vec::len).saturating_sub(cells.len());
        padding += missing;
        ensure!(padding as u64 <= SIZE_LIMIT.0 / 16, "its rows are of very unequal lengths");
        cells.resize(cells.len() + missing, String::new());
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(cells);
        }
    }
    Ok(rows)
}

/// As Canvas reads a number: the last comma or point is the decimal mark.
fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let (whole, fraction) = cell.rsplit_once([',', '.', '٫']).unwrap_or((cell, ""));
    let digits = format!("{}.{fraction}", whole.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], ""));
    digits.parse().ok().filter(|number: &f64| number.is_finite())
}
