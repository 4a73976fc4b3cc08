//! Parses the names that Moodle, Canvas, Blackboard and Brightspace give to files and folders.

use jiff::civil::DateTime;

use super::time::{Attempt, Time};
use crate::submission::names::{self, FileType, file_type, is_number, split_extension, words};

/// The word before the date in a Blackboard name.
const ATTEMPT_WORDS: [&str; 7] = ["attempt", "poging", "intento", "tentativa", "tentative", "versuch", "محاولة"];
const STAMP_LEN: usize = "2026-03-01-14-05-33".len();
/// Between the parts of a Brightspace name.
pub const SEPARATOR: &str = " - ";

/// Whether it has the form that some system's export gives to a student's work.
pub fn is_exported(name: &str) -> bool {
    is_upload(name) || canvas(name).is_some()
}

/// Whether a folder or a zip is one student's upload. Canvas's pattern also fits a folder such as `cs_101_2026_week3`.
pub fn is_upload(folder: &str) -> bool {
    moodle(folder).is_some()
        || blackboard(folder).is_some()
        || brightspace(folder).is_some()
        || (canvas(folder).is_some() && file_type(folder) == FileType::Zip)
}

pub fn is_junk(folder: &str, name: &str) -> bool {
    // Moodle accounts of people with one name often have `.` for the other.
    let is_account = name.starts_with('.') && (moodle(name).is_some() || blackboard(name).is_some());
    names::is_junk(folder, name) && (!is_account || name.starts_with("._"))
}

/// A name that Moodle or Canvas gave to a file or a folder.
#[derive(Debug, PartialEq)]
pub struct Exported<'a> {
    pub name: &'a str,
    pub id: Option<&'a str>,
    pub late: bool,
    /// Canvas's number of the attachment, which grows with time.
    pub upload: Option<u64>,
    /// The student's own name for the file. Empty for a folder.
    pub file: &'a str,
}

/// `Full Name_12_assignsubmission_file`, then nothing, `_` or `_main.py`.
pub fn moodle(name: &str) -> Option<Exported<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (name, id) = numbered.map_or((owner, None), |(name, id)| (name, Some(id)));
    Some(Exported { name, id, late: false, upload: None, file: rest.split_once('_').map_or("", |(_, file)| file) })
}

/// `lastfirst[_LATE]_12_345_main.py` or `[LATE_]anon_aB3x9_345_main.py`, or either with `text.html` after its id.
pub fn canvas(name: &str) -> Option<Exported<'_>> {
    name.match_indices('_').find_map(|(offset, _)| {
        let (owner, (id, rest)) = (&name[..offset], name[offset + 1..].split_once('_')?);
        let on_time = owner.strip_suffix("_LATE").or(owner.strip_prefix("LATE_"));
        let name = on_time.unwrap_or(owner);
        let is_plain = |character: char| !character.is_ascii_uppercase() && !matches!(character, ' ' | '.' | '-');
        if !(is_number(id) || name == "anon") || !name.chars().all(is_plain) {
            return None;
        }
        let (upload, file) = match rest {
            "text.html" | "link.html" => (None, rest),
            _ => rest.split_once('_').and_then(|(upload, file)| Some((Some(upload.parse().ok()?), file)))?,
        };
        Some(Exported { name, id: Some(id), late: on_time.is_some(), upload, file })
    })
}

pub struct BlackboardName<'a> {
    /// `Title_login`. Either may hold `_`.
    pub owner: &'a str,
    pub attempt: Attempt<'a>,
    pub rest: &'a str,
}

pub fn blackboard(name: &str) -> Option<BlackboardName<'_>> {
    name.match_indices("_20").find_map(|(offset, _)| {
        let (stamp, rest) = name[offset + 1..].split_at_checked(STAMP_LEN)?;
        let time = Some(Time::local(DateTime::strptime("%Y-%m-%d-%H-%M-%S", stamp).ok()?));
        let (owner, word) = name[..offset].rsplit_once('_')?;
        let fits = ATTEMPT_WORDS.contains(&word.to_lowercase().as_str())
            && owner.contains('_')
            && (rest.is_empty() || rest.starts_with(['_', '.']));
        fits.then_some(BlackboardName { owner, attempt: Attempt { name: stamp, time }, rest })
    })
}

pub struct BrightspaceName<'a> {
    /// The student's or the group's.
    pub id: &'a str,
    pub assignment: &'a str,
    /// In several parts where a group's name is followed by that of the member who uploaded.
    pub owner: Vec<&'a str>,
    pub attempt: Attempt<'a>,
    pub file: String,
}

pub fn brightspace(name: &str) -> Option<BrightspaceName<'_>> {
    let (ids, rest) = name.split_once(SEPARATOR)?;
    let (id, assignment) = ids.split_once('-').filter(|(id, assignment)| is_number(id) && is_number(assignment))?;
    let parts: Vec<_> = rest.split(SEPARATOR).collect();
    let offset = (1..parts.len()).find(|&offset| is_date(parts[offset]))?;
    let (date, file) = match (split_extension(parts[offset]), file_type(parts[offset])) {
        ((date, extension), FileType::Zip | FileType::Code(_)) => (date, format!("submission.{extension}")),
        _ => (parts[offset], parts[offset + 1..].join(SEPARATOR)),
    };
    let attempt = Attempt { name: date, time: Time::written(date) };
    Some(BrightspaceName { id, assignment, owner: parts[..offset].to_vec(), attempt, file })
}

/// A year, a day and a time, in any language.
fn is_date(text: &str) -> bool {
    let numbers: Vec<_> = words(text).into_iter().filter(|word| is_number(word)).collect();
    numbers.len() >= 3 && numbers.iter().any(|number| number.len() == 4 && number.starts_with("20"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(exported: Option<Exported>) -> String {
        exported.map_or(String::new(), |it| format!("{}|{}|{}|{}", it.name, it.id.unwrap_or(""), it.late, it.file))
    }

    #[test]
    fn moodle_names_are_read_in_each_of_its_styles() {
        for (name, expected) in [
            ("Ana Silva_12_assignsubmission_file", "Ana Silva|12|false|"),
            ("Ana Silva_12_assignsubmission_file_", "Ana Silva|12|false|"),
            ("ليلى حسن_7_assignsubmission_file_my_main.py", "ليلى حسن|7|false|my_main.py"),
            ("Default group_assignsubmission_onlinetext", "Default group||false|"),
            ("ana_12_file.py", ""),
        ] {
            assert_eq!(summary(moodle(name)), expected);
        }
    }

    #[test]
    fn canvas_names_are_read_with_late_marks_and_anonymous_ids() {
        for (name, expected) in [
            ("silvaana_12_345_ex_1_2_a.py", "silvaana|12|false|ex_1_2_a.py"),
            ("de_la_cruzjosé_LATE_12_345_main.py", "de_la_cruzjosé|12|true|main.py"),
            ("LATE_anon_aB3x9_345_main.py", "anon|aB3x9|true|main.py"),
            ("silvaana_12_text.html", "silvaana|12|false|text.html"),
            ("student_12_main.py", ""),
            ("student_12_3.py", ""),
        ] {
            assert_eq!(summary(canvas(name)), expected);
        }
    }
}
