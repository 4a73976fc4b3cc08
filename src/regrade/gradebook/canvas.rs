//! Canvas's gradebook: a column per assignment, headed `Title (id)`. Its headings are always English.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::schema::{Cells, Person, Schema, Target, number};
use crate::problem::Problem;
use crate::regrade::import::{Layout, is_number, words};

/// The columns by which Canvas finds a student. Its import refuses a file without `Section`.
const STUDENT_HEADINGS: [&str; 9] =
    ["student", "lastname", "firstname", "id", "sisuserid", "sisloginid", "integrationid", "rootaccount", "section"];

pub fn has_headings(row: &Cells) -> bool {
    position(row, "id").is_some() && position(row, "student").or(position(row, "lastname")).is_some()
}

pub fn schema(rows: &[Cells], column: Option<&str>, problems: &[&Problem]) -> Result<Schema> {
    let headings = &rows[0];
    let at = |heading| position(headings, heading);
    let id_column = at("id").unwrap_or_default();
    let first = at("student").or(at("lastname")).unwrap_or_default();
    let name_columns = first..at("firstname").unwrap_or(first).max(first) + 1;
    let login_columns: Vec<_> = ["sisuserid", "sisloginid"].into_iter().filter_map(at).collect();
    let is_points = |cells: &&Cells| words(&cells[first]) == ["points", "possible"];
    let mut people = Vec::new();
    for (row, cells) in rows.iter().enumerate().skip(1).filter(|(_, cells)| !is_points(cells)) {
        let (id, name) = (cells[id_column].trim(), cells[name_columns.clone()].join(", ").trim().to_owned());
        if is_number(id) {
            let logins = login_columns.iter().map(|&column| cells[column].clone()).collect();
            people.push(Person { row, id: id.to_owned(), name, logins, ..Person::default() });
        } else if !id.is_empty() {
            bail!("the ID of {name} is `{id}`, which is not a whole number");
        }
    }
    let Some(points) = rows.iter().find(is_points) else {
        bail!("it has no row `Points Possible`, so the grades' scale is unknown; export it again")
    };
    // Totals can end in a bracketed year too, but they have no points.
    let assignments: Vec<_> = (0..headings.len())
        .filter(|&column| points[column].trim().is_empty() || number(&points[column]).is_some())
        .filter_map(|column| Some((column, assignment(&headings[column])?)))
        .collect();
    let target = |column: usize, problem| Target { column, max_grade: points[column].clone(), problem };
    let only = |is_it: &dyn Fn(usize, &str, &str) -> bool| {
        let mut found = assignments.iter().filter(|(column, (title, id))| is_it(*column, title, id));
        found.next().filter(|_| found.next().is_none()).map(|(column, _)| *column)
    };
    let own_column = |(index, problem): (usize, &&Problem)| {
        let names: Vec<_> = problem.title.0.values().chain([&problem.id]).map(|name| words(name)).collect();
        only(&|_, title, _| names.contains(&words(title))).map(|column| target(column, Some(index)))
    };
    let targets = match column.map(str::trim) {
        Some(name) => {
            only(&|column, title, id| name == id || [title, &headings[column]].map(words).contains(&words(name)))
                .map(|column| vec![target(column, None)])
        }
        None => only(&|_, _, _| true)
            .map(|column| vec![target(column, None)])
            .or_else(|| problems.iter().enumerate().map(own_column).collect()),
    };
    let Some(targets) = targets else {
        let known: Vec<_> = assignments.iter().map(|(column, _)| format!("`{}`", headings[*column].trim())).collect();
        match &known[..] {
            [] => bail!(
                "it has no assignment's column, headed like `Title (123)` with a number under `Points Possible`; make the assignment and export it again"
            ),
            _ => bail!("say with --column which assignment to fill: {}", known.join(", ")),
        }
    };
    // Canvas imports every cell that differs from the present grade, so another column would undo later grading.
    let filled = targets.iter().map(|target| target.column);
    let written: BTreeSet<_> = STUDENT_HEADINGS.into_iter().filter_map(at).chain(filled).collect();
    let written_columns = Some(Vec::from_iter(written));
    Ok(Schema { people, name_columns, targets, comment_column: None, layout: Layout::Canvas, written_columns })
}

fn position(headings: &Cells, wanted: &str) -> Option<usize> {
    headings.iter().position(|heading| words(heading).concat() == wanted)
}

/// The title and the id.
fn assignment(heading: &str) -> Option<(&str, &str)> {
    heading.trim().strip_suffix(')')?.rsplit_once('(').filter(|(_, id)| is_number(id))
}
