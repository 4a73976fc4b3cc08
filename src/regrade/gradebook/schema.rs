//! What a gradebook's rows and columns mean, whichever system exported it.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use crate::regrade::import::Layout;

pub type Cells = Vec<String>;

/// What a system's rows and columns mean.
#[derive(Debug)]
pub struct Schema {
    pub people: Vec<Person>,
    pub name_columns: std::ops::Range<usize>,
    pub targets: Vec<Target>,
    pub comment_column: Option<usize>,
    /// The layout of this system's submission downloads, which use the same ids.
    pub layout: Layout,
    /// The columns to write back, if not all.
    pub written_columns: Option<Vec<usize>>,
}

#[derive(Debug, Default)]
pub struct Person {
    pub row: usize,
    pub id: String,
    pub name: String,
    /// Logins, student numbers and addresses.
    pub logins: Vec<String>,
    /// The cells that may name their team.
    pub teams: Vec<String>,
    pub late: bool,
    pub is_draft: bool,
    pub is_locked: bool,
}

/// A column to fill.
#[derive(Debug)]
pub struct Target {
    pub column: usize,
    /// Its full marks, as written.
    pub max_grade: String,
    /// None for the sum of all problems.
    pub problem: Option<usize>,
}

impl Schema {
    pub fn check(&self, rows: &[Cells]) -> Result<()> {
        for Target { column, max_grade, .. } in &self.targets {
            ensure!(
                number(max_grade).is_some_and(|max_grade| max_grade > 0.0),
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

/// As Canvas reads a number: the last comma or point is the decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let (whole, fraction) = cell.rsplit_once([',', '.', '٫']).unwrap_or((cell, ""));
    let digits = format!("{}.{fraction}", whole.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], ""));
    digits.parse().ok().filter(|number: &f64| number.is_finite())
}
