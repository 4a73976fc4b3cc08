//! Moodle's grading worksheet. Its headings are translated, so columns are known by their order and content:
//!
//! identifier, [name, user's fields], status, [team], [marker], grade, maximum grade, [workflow],
//! can be changed, submitted on, [online text], graded on, [feedback comments]

use anyhow::{Context, Result, bail};

use super::schema::{Cells, Person, Schema, Target, number};
use crate::regrade::import::{Layout, words};

/// How a status says "late", without accents.
const LATE_WORDS: [&str; 13] = [
    "late",
    "spater",
    "spat",
    "verspatet",
    "despues",
    "tarde",
    "tard",
    "atrasado",
    "atraso",
    "retard",
    "laat",
    "terlambat",
    "متاخر",
];
/// How the status of a draft begins.
const DRAFT_WORDS: [&str; 10] =
    ["draft", "entwurf", "borrador", "rascunho", "brouillon", "esborrany", "concept", "draf", "konsep", "مسودة"];
/// What stands under "Grade can be changed" in a locked row.
const NO_WORDS: [&str; 7] = ["no", "nein", "nao", "non", "nee", "tidak", "لا"];
const STATUS_HEADINGS: [&str; 6] = ["status", "estado", "statut", "estat", "الحالة", "حالة"];
/// What a heading over feedback comments holds.
const COMMENT_WORDS: [&str; 7] = ["feedback", "comment", "coment", "komment", "koment", "تعليق", "ملاحظ"];
/// The columns that must follow the maximum grade before one can be for comments.
const COLUMNS_AFTER_MAXIMUM: usize = 3;
const MIN_COLUMNS: usize = 4;

pub fn has_headings(rows: &[Cells]) -> bool {
    let [headings, first, ..] = rows else { return false };
    let filled = headings.iter().filter(|heading| !heading.trim().is_empty()).count();
    let column = id_column(headings);
    filled >= MIN_COLUMNS && identifier(&headings[column]).is_none() && identifier(&first[column]).is_some()
}

pub fn schema(rows: &[Cells]) -> Result<Schema> {
    let (headings, body) = (&rows[0], &rows[1..]);
    let id_column = id_column(headings);
    let cells = |column: usize| body.iter().map(move |cells| cells[column].trim());
    if let Some(cell) = cells(id_column).find(|cell| identifier(cell).is_none()) {
        bail!("a row begins with `{cell}`, which is not an identifier like `Participant 12`");
    }
    let is_maximum = |&column: &usize| {
        let max_grade = number(&body[0][column]).filter(|&max_grade| max_grade > 0.0);
        max_grade.is_some()
            && cells(column).all(|cell| number(cell) == max_grade)
            && cells(column - 1).all(|cell| matches!(cell, "" | "-") || number(cell).is_some())
            && (column + 1 == headings.len() || cells(column + 1).all(|cell| number(cell).is_none()))
    };
    let maximum =
        (id_column + 3..headings.len()).rfind(|column| is_maximum(column) && cells(column - 1).all(str::is_empty));
    let maximum = maximum.or_else(|| (id_column + 3..headings.len()).rfind(is_maximum)).context(
        "it has no column of grades with one maximum grade to its right in every row; \
         a worksheet that was edited by hand, or that grades on a scale, cannot be filled",
    )?;
    let grade = maximum - 1;
    // Where marking is anonymous, the status follows the identifier.
    let is_named = grade > id_column + 2 && !is_one_of(&headings[id_column + 1], &STATUS_HEADINGS);
    let name_columns = id_column + 1..id_column + 1 + usize::from(is_named);
    let between = name_columns.end..grade;
    let status = between.clone().find(|&column| is_one_of(&headings[column], &STATUS_HEADINGS));
    // In another language, any of these columns may be of either kind.
    let (login_columns, team_columns) = status
        .map_or((between.clone(), between), |status| (name_columns.end..status, status + 1..grade.min(status + 2)));
    let people = body.iter().enumerate().filter_map(|(index, cells)| {
        let (word, id) = identifier(&cells[id_column])?;
        let rest = &cells[name_columns.end..grade];
        Some(Person {
            row: index + 1,
            id: id.to_owned(),
            name: if is_named { cells[id_column + 1].trim() } else { word }.to_owned(),
            logins: cells[login_columns.clone()].to_vec(),
            teams: cells[team_columns.clone()].to_vec(),
            is_draft: status.map_or(rest, |status| &cells[status..=status]).iter().any(|cell| says_draft(cell)),
            // The state of the marking workflow may come first.
            is_locked: cells.iter().skip(maximum + 1).take(2).any(|cell| is_one_of(cell, &NO_WORDS)),
            late: rest.iter().any(|cell| says_late(cell)),
        })
    });
    let last = headings.iter().rposition(|heading| !heading.trim().is_empty()).unwrap_or_default();
    let is_for_comments =
        |&column: &usize| COMMENT_WORDS.iter().any(|word| headings[column].to_lowercase().contains(word));
    // The date of grading, the last column otherwise, is never empty.
    let last_has_gaps = last > maximum + COLUMNS_AFTER_MAXIMUM && cells(last).any(str::is_empty);
    let comment_column = (maximum + 1..=last).rfind(is_for_comments).or(last_has_gaps.then_some(last));
    Ok(Schema {
        people: people.collect(),
        name_columns,
        targets: vec![Target { column: grade, max_grade: body[0][maximum].clone(), problem: None }],
        comment_column,
        layout: Layout::Moodle,
        written_columns: None,
    })
}

fn id_column(headings: &Cells) -> usize {
    headings.iter().position(|heading| !heading.trim().is_empty()).unwrap_or_default()
}

/// The word and the number of `Participant 12`. Some languages leave out the space.
fn identifier(cell: &str) -> Option<(&str, &str)> {
    let cell = cell.trim();
    let (word, id) = cell.split_at(cell.find(|character: char| character.is_ascii_digit())?);
    let is_word = word.starts_with(char::is_alphabetic) && !word.contains([',', ';', '\t']);
    (is_word && id.bytes().all(|byte| byte.is_ascii_digit())).then_some((word.trim_end(), id))
}

fn is_one_of(cell: &str, known: &[&str]) -> bool {
    known.contains(&words(cell).concat().as_str())
}

/// As in `Draft (not submitted)`.
fn says_draft(status: &str) -> bool {
    words(status).first().is_some_and(|word| DRAFT_WORDS.contains(&word.as_str()))
}

/// As in `Submitted for grading - 2 hours 5 mins late - Graded`.
fn says_late(status: &str) -> bool {
    status.replace(['–', '—'], "-").split(" - ").skip(1).map(words).any(|words| {
        words.iter().any(|word| word.starts_with(char::is_numeric))
            && words.iter().any(|word| LATE_WORDS.contains(&word.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_status_with_a_delay_is_late() {
        for status in
            ["Submitted for grading - 2 hours late - Graded", "Abgegeben - 1 Tag später", "مسلم - متأخر 3 أيام"]
        {
            assert!(says_late(status), "{status}");
        }
        for status in ["Late group 2", "Submitted for grading - Extension granted until: 4 May 2026", "Lab - late"] {
            assert!(!says_late(status), "{status}");
        }
    }
}
