//! Fills in a gradebook that Moodle or Canvas exported, so that it can be uploaded again.
//!
//! `moodle` and `canvas` each read their columns into a `schema`, and `roster` matches its people with the students.

mod canvas;
mod moodle;
mod roster;
mod schema;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::import::Student;
use super::rows::Row;
use super::sheet::{self, BYTE_ORDER_MARK};
use crate::problem::Problem;
use crate::report::points;
use crate::sandbox::ByteSize;
use schema::{Cells, Schema, Target, number};

pub const MAX_FILE_SIZE: ByteSize = ByteSize::mib(64);
const SEPARATORS: [u8; 5] = *b",;\t:|";
/// How far down the headings may be, under a title that somebody added.
const HEADING_ROWS: usize = 10;
/// Marks a comment as ours, so that a regrade replaces it and leaves an instructor's own alone.
const COMMENT_PREFIX: &str = "grader: ";

#[derive(Debug)]
pub struct Gradebook {
    /// The headings first.
    rows: Vec<Cells>,
    separator: u8,
    needs_bom: bool,
    schema: Schema,
    /// For each person, their index among the students.
    links: Vec<Option<usize>>,
}

impl Gradebook {
    /// `column` names the Canvas assignment to fill.
    pub fn parse(bytes: &[u8], column: Option<&str>, problems: &[&Problem]) -> Result<Self> {
        ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a spreadsheet's own file; save it as CSV");
        let text = crate::text::decode(bytes);
        let needs_bom = bytes.starts_with(BYTE_ORDER_MARK) || str::from_utf8(bytes).is_err();
        for separator in SEPARATORS {
            let mut rows = parse(&text, separator)?;
            for first in 0..rows.len().min(HEADING_ROWS) {
                let (schema, separator) = if canvas::has_headings(&rows[first]) {
                    (canvas::schema(&rows[first..], column, problems)?, if separator == b';' { b';' } else { b',' })
                } else if moodle::has_headings(&rows[first..]) {
                    ensure!(column.is_none(), "a Moodle worksheet has one grade, so leave out --column");
                    (moodle::schema(&rows[first..])?, separator)
                } else {
                    continue;
                };
                let rows = rows.split_off(first);
                schema.check(&rows)?;
                return Ok(Self { rows, separator, needs_bom, schema, links: Vec::new() });
            }
        }
        bail!(
            "it is neither a Moodle grading worksheet (its columns as exported, each row beginning like `Participant 12`) \
             nor a Canvas gradebook (headings `Student` and `ID`)"
        )
    }

    /// The heading of the Canvas column that takes the sum of all problems, if one does.
    #[cfg(feature = "service")]
    pub fn canvas_total_column(&self) -> Option<&str> {
        let target = self.schema.targets.first().filter(|it| it.problem.is_none())?;
        self.schema.written_columns.as_ref().map(|_| self.rows[0][target.column].trim())
    }

    /// Finds each person among the students, marks late work, and adds those who handed in nothing.
    pub fn match_students(&mut self, students: &mut Vec<Student>) {
        self.links = roster::link(&self.schema, students);
        let labels: HashSet<_> = students.iter().map(Student::label).collect();
        for (person, link) in self.schema.people.iter().zip(&mut self.links) {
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
        let mut warnings = Vec::new();
        let mut placed = vec![false; grades.len()];
        for (person, &link) in self.schema.people.iter().zip(&self.links) {
            let cells = &mut self.rows[person.row];
            for name in &mut cells[self.schema.name_columns.clone()] {
                *name = sheet::escape_formulas(name);
            }
            let Some(student) = link else { continue };
            placed[student] = true;
            let who = format!("{} ({})", person.name, person.id);
            if person.is_locked {
                warnings.push(format!("{who} is left as it was: the grade is locked or overridden in Moodle"));
                continue;
            }
            let mut filled = false;
            for target in &self.schema.targets {
                let rows = target.problem.map_or(grades[student], |problem| &grades[student][problem..=problem]);
                match target.grade(&cells[target.column], rows) {
                    Ok(grade) => (cells[target.column], filled) = (grade, true),
                    Err(why) => warnings.push(format!("{who} is left as it was: {why}")),
                }
            }
            if filled && person.is_draft {
                warnings.push(format!("{who} is graded on a draft, which they have not submitted"));
            }
            let comment = self.schema.comment_column.filter(|_| filled).map(|column| &mut cells[column]);
            if let Some(cell) = comment.filter(|cell| cell.trim().is_empty() || cell.starts_with(COMMENT_PREFIX)) {
                *cell = summary(grades[student]);
            }
        }
        let unplaced = grades.iter().zip(placed).filter(|(_, placed)| !placed);
        warnings.splice(0..0, unplaced.map(|(rows, _)| format!("{} matches no row of the gradebook", rows[0].student)));
        if let Some(columns) = &self.schema.written_columns {
            for cells in &mut self.rows {
                *cells = columns.iter().map(|&column| std::mem::take(&mut cells[column])).collect();
            }
            self.rows.retain(|cells| cells.iter().any(|cell| !cell.trim().is_empty()));
        }
        let mark = if self.needs_bom { BYTE_ORDER_MARK } else { b"" };
        Ok((sheet::csv(mark, self.separator, self.rows)?, warnings))
    }
}

impl Target {
    /// The score as a share of the column's full marks, in the file's way of writing numbers.
    fn grade(&self, cell: &str, rows: &[Row]) -> Result<String, String> {
        if ["EX", "N/A"].iter().any(|mark| cell.trim().eq_ignore_ascii_case(mark)) {
            return Err(format!("it says {}", cell.trim()));
        }
        if let Some(open) = rows.iter().find(|row| row.needs_attention()) {
            return Err(format!("{} is {}", open.problem, open.status.name()));
        }
        let score = rows.iter().filter_map(|row| row.score).reduce(|a, b| a + b).ok_or("no submission")?;
        let max_score: f64 = rows.iter().map(|row| row.max_score).sum();
        let scale = number(&self.max_grade).filter(|_| max_score > 0.0).map_or(1.0, |max_grade| max_grade / max_score);
        let grade = format!("{:.2}", score * scale);
        let has_comma = self.max_grade.rfind(',') > self.max_grade.rfind('.');
        Ok(if has_comma { grade.replace('.', ",") } else { grade })
    }
}

/// Moodle shows a comment as HTML.
fn summary(rows: &[Row]) -> String {
    let parts = rows.iter().map(|row| {
        let score = row.score.map_or(String::new(), |score| format!(" {}/{}", points(score), points(row.max_score)));
        let comment = row.mark.comment.as_ref().map_or(String::new(), |text| format!(" ({})", text.replace('\n', " ")));
        format!("{} {}{score}{comment}", row.problem, row.status.name())
    });
    let text = format!("{COMMENT_PREFIX}{}", parts.collect::<Vec<_>>().join(", "));
    sheet::escape_formulas(&text.replace('&', "&amp;").replace('<', "&lt;"))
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
        ensure!(padding as u64 <= MAX_FILE_SIZE.0 / 16, "its rows are of very unequal lengths");
        cells.resize(cells.len() + missing, String::new());
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(cells);
        }
    }
    Ok(rows)
}
