//! `policy.yaml`: the instructor's rules and decisions, which `crate::policy` applies.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::import::{Layout, Student, Time};
use crate::list::listed;
use crate::policy::{AttemptRule, InstructorMark, Rules, days_late};
use crate::problem::yaml::{Document, MAX_BYTES, Place};
use crate::read::read_file;
use crate::sandbox::ByteSize;
use crate::text::decode;

const FORMAT: u32 = 1;
const STUDENTS_NAMED: usize = 5;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Policy {
    format: Option<u32>,
    attempt: Option<AttemptRule>,
    late_penalty: Option<Percent>,
    late_penalty_per_day: Option<Percent>,
    due: Option<Due>,
    extensions: Option<Vec<Extension>>,
    /// The file to grade, by problem.
    files: Option<BTreeMap<String, String>>,
    overrides: Option<Vec<Override>>,
    comments: Option<Vec<GroupComment>>,
    /// The file as it was read.
    #[serde(skip)]
    pub text: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Extension {
    student: String,
    due: Due,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupComment {
    students: Vec<String>,
    problem: Option<String>,
    comment: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Percent(f64);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Due(Time);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Override {
    student: String,
    problem: Option<String>,
    score: Option<f64>,
    adjust: Option<f64>,
    comment: Option<String>,
    pub file: Option<String>,
    pub late: Option<bool>,
    reason: Option<String>,
}

/// Overrides by student index and problem index.
pub type Overrides<'a> = HashMap<(usize, usize), &'a Override>;

impl TryFrom<String> for Percent {
    type Error = String;

    /// The sign is needed, since `10` and `0.1` could each mean two things.
    fn try_from(text: String) -> Result<Self, String> {
        let number = text.trim().strip_suffix('%').and_then(|number| number.trim().replace(',', ".").parse().ok());
        let percent = number.filter(|number| (0.0..=100.0).contains(number)).map(Self);
        percent.ok_or_else(|| format!("the penalty `{text}` is not a percentage from 0% to 100%, such as `10%`"))
    }
}

impl TryFrom<String> for Due {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let why = || {
            format!("due `{text}` is not a date and a time, such as `2026-03-01 23:59` or `2026-03-01 23:59 -05:00`")
        };
        Time::iso(&text).map(Self).ok_or_else(why)
    }
}

impl Policy {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_file(path, ByteSize(MAX_BYTES as u64));
        let text = decode(&bytes.with_context(|| format!("cannot read {}", path.display()))?);
        // A file that failed to save must not take the place of the overrides that are kept.
        ensure!(!text.trim().is_empty(), "{} is empty; for no rules, write `format: 1`", path.display());
        let document = Document::parse(path.display().to_string(), text.clone())?;
        let policy: Self = document.read(Place::ROOT).map_err(|error| document.report(error))?;
        let format = policy.format.unwrap_or(FORMAT);
        ensure!(format == FORMAT, "{}: this grader reads format {FORMAT}, not {format}", path.display());
        Ok(Self { text, ..policy })
    }

    pub fn rules(&self) -> Rules {
        let [late_percent, late_percent_per_day] =
            [self.late_penalty, self.late_penalty_per_day].map(|given| given.map_or(0.0, |percent| percent.0));
        Rules { attempt: self.attempt.unwrap_or(AttemptRule::Last), late_percent, late_percent_per_day }
    }

    pub fn file(&self, problem: &str) -> Option<&str> {
        self.files.as_ref()?.get(problem).map(String::as_str)
    }

    pub fn has_due_time(&self) -> bool {
        self.due.is_some()
    }

    /// Counts the days by which each file is late. Returns a warning about work whose time is unknown.
    pub fn mark_late(&self, students: &mut [Student]) -> Result<Option<String>> {
        let (labels, mut extended) = (Vec::from_iter(students.iter().map(Student::label)), HashMap::new());
        for (number, Extension { student, due }) in (1..).zip(self.extensions.iter().flatten()) {
            let place = || format!("extension {number}, for `{student}`");
            for index in find_students(student, students, &labels).with_context(place)? {
                ensure!(extended.insert(index, *due).is_none(), "{}: an earlier one is for the same student", place());
            }
        }
        let mut untimed = Vec::new();
        for (index, student) in students.iter_mut().enumerate() {
            let Some(Due(due)) = extended.get(&index).copied().or(self.due) else { continue };
            let mut is_timed = true;
            for file in &mut student.files {
                let path = file.entry.path.as_str();
                let Some(time) = student.attempts.get(path).and_then(|attempt| attempt.time) else {
                    is_timed = false;
                    continue;
                };
                let days = days_late(time.overdue(due).context(
                    "the export's times need not be in your time zone, so `due` needs its offset from UTC, \
                     as in `2026-03-01 23:59 -05:00`",
                )?);
                // The export's own mark knows nothing of an extension.
                file.late = days > 0 || (file.late && !extended.contains_key(&index));
                student.days_late.insert(path, days);
            }
            untimed.extend((!is_timed).then_some(labels[index].as_str()));
        }
        let names = listed(&untimed, STUDENTS_NAMED);
        Ok((!untimed.is_empty()).then(|| format!("`due` is not applied where the export gives no clear time: {names}")))
    }

    /// `problems` are ids with their full marks. An override that matches nobody is an error, so that a typo is noticed.
    pub fn overrides(&self, students: &[Student], problems: &[(&str, f64)]) -> Result<Overrides<'_>> {
        let labels: Vec<_> = students.iter().map(Student::label).collect();
        let ids = || problems.iter().map(|(id, _)| *id).collect::<Vec<_>>().join(", ");
        if let Some(id) =
            self.files.iter().flat_map(BTreeMap::keys).find(|id| problems.iter().all(|problem| problem.0 != *id))
        {
            bail!("`files` names the problem `{id}`, and this run has {}", ids());
        }
        let mut placed = Overrides::new();
        for (number, entry) in (1..).zip(self.overrides.iter().flatten()) {
            let mut add = || {
                let students = find_students(&entry.student, students, &labels)?;
                let problem = find_problem(entry.problem.as_deref(), problems)?;
                entry.check(problems[problem].1)?;
                for student in students {
                    ensure!(placed.insert((student, problem), entry).is_none(), "an earlier one is for the same work");
                }
                Ok(())
            };
            add().with_context(|| format!("override {number}, for `{}`", entry.student))?;
        }
        Ok(placed)
    }

    /// Each with its student's index and its problem's.
    pub fn comments(&self, students: &[Student], problems: &[(&str, f64)]) -> Result<Vec<(usize, usize, &str)>> {
        let (labels, mut placed) = (Vec::from_iter(students.iter().map(Student::label)), Vec::new());
        for (number, entry) in (1..).zip(self.comments.iter().flatten()) {
            let problem =
                find_problem(entry.problem.as_deref(), problems).with_context(|| format!("comment {number}"))?;
            for name in &entry.students {
                let found = find_students(name, students, &labels)
                    .with_context(|| format!("comment {number}, for `{name}`"))?;
                placed.extend(found.into_iter().map(|student| (student, problem, entry.comment.as_str())));
            }
        }
        Ok(placed)
    }
}

fn find_problem(id: Option<&str>, problems: &[(&str, f64)]) -> Result<usize> {
    let found = problems.iter().position(|problem| id.map_or(problems.len() == 1, |id| id == problem.0));
    found.with_context(|| {
        format!("its `problem` must be one of {}", Vec::from_iter(problems.iter().map(|it| it.0)).join(", "))
    })
}

impl Override {
    pub fn mark(&self) -> InstructorMark {
        InstructorMark { adjust: self.adjust, score: self.score, comment: self.comment.clone() }
    }

    /// A comment may stand for it.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref().or(self.comment.as_deref()).filter(|reason| !reason.trim().is_empty())
    }

    fn check(&self, max_score: f64) -> Result<()> {
        ensure!(self.reason().is_some(), "it needs a `reason`");
        let does_something = self.mark() != InstructorMark::default() || self.file.is_some() || self.late.is_some();
        ensure!(does_something, "it needs a `score`, a `file`, `late`, `adjust` or a `comment`");
        self.mark().check(max_score).map_err(|why| anyhow!("its {why}"))
    }
}

/// By the name in `grades.csv`, or else by an id or a name that only one student has, or by the export's folder.
fn find_students(name: &str, students: &[Student], labels: &[String]) -> Result<Vec<usize>> {
    let wanted: String = name.trim().nfc().collect();
    if let Some(index) = labels.iter().position(|label| *label == wanted) {
        return Ok(vec![index]);
    }
    let plain = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let lowered = plain(&wanted);
    let fits = |&index: &usize| {
        let Student { name, id, logins, full_name, .. } = &students[index];
        [name, &labels[index]].into_iter().chain(id).chain(logins).chain(full_name).any(|it| plain(it) == lowered)
    };
    // Policies that were written before a layout was known name its folders. A group's is every member's.
    let owns = |&index: &usize| {
        let is_it = |item: &&str| *item == wanted || item.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted);
        !matches!(students[index].layout, Layout::Moodle | Layout::Canvas) && students[index].items.iter().any(is_it)
    };
    let owners = Vec::from_iter((0..students.len()).filter(owns));
    match Vec::from_iter((0..students.len()).filter(fits))[..] {
        [index] => Ok(vec![index]),
        [first, second, ..] => bail!("it could be `{}` or `{}`", labels[first], labels[second]),
        [] if !owners.is_empty() => Ok(owners),
        [] => {
            let nearest = labels.iter().min_by_key(|label| strsim::levenshtein(label, &wanted));
            bail!("there is no such student; the nearest is `{}`", nearest.map_or("", String::as_str))
        }
    }
}
