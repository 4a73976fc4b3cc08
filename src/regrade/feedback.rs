//! A file for each student, in their language and without the hidden tests' data.

use std::collections::HashSet;
use std::fs;

use anyhow::Result;

use super::folder::Folder;
use super::history::Record;
use super::jobs::JobOutcome;
use super::rows::{Row, RowStatus};
use crate::locale::Locale;
use crate::message::Message;
use crate::report::{escape, escape_line, points, score_text};
use crate::spool::Spool;

const FOLDER: &str = "feedback";
const MAX_NAME_BYTES: usize = 120;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct Feedback<'a> {
    pub outcomes: &'a [JobOutcome],
    pub texts: &'a Spool,
    pub locale: Locale,
}

impl Feedback<'_> {
    /// `grades` holds each student's rows. The files of the last run's other students are removed.
    pub fn write(&self, folder: &Folder, grades: &[&[Row]], last: Option<&Record>) -> Result<()> {
        fs::create_dir_all(folder.root.join(FOLDER))?;
        let names = file_names(grades.iter().map(|rows| rows[0].student.as_str()));
        let mut earlier: Vec<_> =
            last.iter().flat_map(|last| &last.grades).map(|grade| grade.student.as_str()).collect();
        earlier.dedup();
        let current: HashSet<_> = names.iter().collect();
        for stale in file_names(earlier.into_iter()).iter().filter(|name| !current.contains(name)) {
            let _ = fs::remove_file(folder.root.join(stale));
        }
        grades.iter().zip(&names).try_for_each(|(rows, name)| folder.update(name, self.student_text(rows)?.as_bytes()))
    }

    fn student_text(&self, rows: &[Row]) -> Result<String> {
        let mut text = escape_line(&rows[0].student) + "\n";
        for row in rows {
            text += &format!("\n== {} ==\n", escape_line(&row.problem));
            text.extend(messages(row).iter().map(|message| escape(&self.locale.translate(message)) + "\n"));
            let result = row
                .job
                .filter(|_| row.status != RowStatus::GRADER_ERROR)
                .and_then(|job| self.outcomes[job].as_ref().ok());
            if let Some(result) = result {
                let result = self.texts.text(result.feedback)?;
                let named = row.names.as_ref().map(|(shared, own)| result.replace(shared, &escape_line(own)));
                text += &format!("\n{}", named.unwrap_or(result));
            }
        }
        Ok(text)
    }
}

/// An override's reason is the instructor's own record, and stays out.
fn messages(row: &Row) -> Vec<Message> {
    let state = match row.status {
        _ if row.mark.score.is_some() => Some(Message::new("regrade-overridden")),
        RowStatus::NoSubmission => Some(Message::new("regrade-no-submission")),
        RowStatus::NeedsReview => Some(Message::new("regrade-needs-review")),
        RowStatus::GRADER_ERROR => Some(Message::new("regrade-grader-error")),
        _ => (row.penalty > 0.0).then(|| Message::new("regrade-late").with("percent", row.penalty)),
    };
    let file = (!row.file.is_empty()).then(|| Message::new("regrade-file").with("file", escape_line(&row.file)));
    let score = row.score.map(|score| {
        Message::new("regrade-score").with("score", score_text(score, row.max_score)).with("max", points(row.max_score))
    });
    let adjusted = row.mark.adjust.map(|by| Message::new("regrade-adjusted").with("points", format!("{by:+}")));
    let comment = row.mark.comment.as_ref().map(|text| Message::new("regrade-comment").with("text", text));
    [file, score, state, adjusted, comment, row.missing.clone()].into_iter().flatten().collect()
}

/// File names that are valid on every system, and unique even if letter case is ignored.
pub fn safe_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let names = students.map(|student| {
        let kept =
            student.char_indices().take_while(|(offset, _)| *offset < MAX_NAME_BYTES).map(|(_, character)| character);
        let mut name =
            escape_line(&kept.collect::<String>()).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let first = name.split('.').next().unwrap_or_default().to_lowercase();
        let is_special =
            first.is_empty() || WINDOWS_DEVICES.contains(&first.trim_end_matches(|last: char| last.is_ascii_digit()));
        if name != student || is_special || !taken.insert(name.to_lowercase()) {
            name = name.replace('.', "_").chars().take(MAX_NAME_BYTES / 2).collect();
            name += &format!("-{}", &blake3::hash(student.as_bytes()).to_hex()[..8]);
        }
        name
    });
    names.collect()
}

fn file_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    safe_names(students).iter().map(|name| format!("{FOLDER}/{name}.txt")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_student_gets_a_file_of_their_own_inside_the_folder() {
        let long = "😀".repeat(300);
        let students = ["Ana", "ana", "a/b", "a:b", "..", "NUL", "com1.x", "", &long, "ليلى (7)"];
        let names = file_names(students.into_iter());
        assert_eq!([&names[0], &names[9]], ["feedback/Ana.txt", "feedback/ليلى (7).txt"]);
        assert_eq!(names.iter().map(|name| name.to_lowercase()).collect::<HashSet<_>>().len(), students.len());
        for name in names.iter().map(|name| &name["feedback/".len()..]) {
            assert!(name.len() < 255 && !name.contains(['/', ':']) && !name.starts_with('.'), "{name}");
            assert!(!name.starts_with("NUL.") && !name.starts_with("com1."), "{name}");
        }
    }
}
