//! An assignment's work in the forms that `regrade` writes and reads.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::grades::{LearnerGrade, Work};
use super::history::RecordedChange;
use super::member::Member;
use crate::policy::InstructorMark;
use crate::regrade::stored_class::{
    MANIFEST_FILE, Manifest, POLICY_FILE, Person, Row, StoredClass, attempts_text, safe_names,
};
use crate::report::{Document, points};
use crate::service::App;
use crate::service::code::{Code, NamedFile};
use crate::service::course::catalog::Snapshot;
use crate::service::store::{ReadOptions, Stored};
use crate::source::SourceTree;

pub fn person(member: &Member) -> Person {
    Person { learner: member.learner.clone(), name: member.name.clone(), logins: member.logins.clone() }
}

pub fn row(work: &Work, grade: &LearnerGrade, student: String) -> Row {
    let rules = work.assignment.terms.rules();
    let scores =
        grade.attempts.iter().map(|(stored, it)| rules.score(it).map_or(stored.status().name().into(), points));
    Row {
        status: grade.status(),
        score: grade.grade.score,
        file: grade.counted().map(|(attempt, _)| attempt.id.clone()).unwrap_or_default(),
        days_late: grade.days_late(),
        penalty: grade.grade.penalty,
        mark: grade.mark.clone(),
        attempts: attempts_text(rules.attempt, &Vec::from_iter(scores)),
        ..Row::blank(student, grade.problem.id.clone(), grade.problem.max_score)
    }
}

pub fn code(stored: &Stored) -> Code {
    Code { source: stored.content.source.clone(), files: stored.content.files.clone() }
}

/// As it was graded, unless the problem has left the course or now asks for other files.
fn source_tree(course: &Snapshot, stored: &Stored) -> SourceTree {
    let (entry, code) = (&stored.summary.entry, code(stored));
    let picked = course.problem(&entry.problem).and_then(|it| code.submission(&it.problem, entry.language).ok());
    picked.unwrap_or_else(|| code.single(None, entry.language)).tree
}

/// Each grade with the evidence of the attempt that counts. It blocks on a thread of the runtime.
pub fn with_evidence(app: &App, work: &Work, reveal: bool) -> Result<StoredClass> {
    let (course, mut class) = (app.catalog.current(), StoredClass::new()?);
    for grade in work.grades() {
        let stored = grade.counted().map(|(attempt, _)| read(app, &attempt.id, reveal)).transpose()?.flatten();
        let evidence = stored.and_then(|stored| {
            let tree = source_tree(&course, &stored);
            Some(serde_json::from_value::<Document>(stored.outcome?).map(|result| (result, tree)))
        });
        class.add(Row { file: String::new(), ..row(work, &grade, grade.member.label()) }, evidence.transpose()?)?;
    }
    Ok(class)
}

/// It blocks on a thread of the runtime.
pub fn read(app: &App, id: &str, reveal: bool) -> Result<Option<Stored>> {
    Ok(tokio::runtime::Handle::current().block_on(app.store.submission_with(id, ReadOptions::in_english(reveal)))?)
}

/// What happened to one learner's work, oldest first: the time, the problem, who did it, and what.
pub fn events(work: &Work, changes: Vec<RecordedChange>) -> Vec<[String; 4]> {
    let (member, mut events) = (&work.learners[0], Vec::new());
    let deadline = work.deadline(&member.learner);
    for (time, what) in
        [(work.assignment.terms.opens_at, "Opens"), (deadline.due_at, "Due"), (deadline.closes_at, "Closes")]
    {
        events.extend(time.map(|time| (time, String::new(), String::new(), what.to_owned())));
    }
    for grade in work.grades() {
        for (number, (stored, attempt)) in (1..).zip(&grade.attempts) {
            let score = attempt.score.map_or(String::new(), |score| format!(", {} points", points(score)));
            let late =
                if attempt.days_late > 0 { format!(", on late day {}", attempt.days_late) } else { String::new() };
            let what = format!("Attempt {number}: {}{score}{late}", stored.status().name().replace('_', " "));
            events.push((stored.created_at, grade.problem.id.clone(), member.label(), what));
        }
    }
    for RecordedChange { at, by, details, .. } in changes.into_iter().rev() {
        let [old, new] = [details.old_score, details.new_score].map(|score| score.map_or("none".to_owned(), points));
        let scores = if old == new { String::new() } else { format!(". The grade went from {old} to {new}") };
        let reason = details.reason.map_or(String::new(), |reason| format!(". Reason: {reason}"));
        let what = format!("{}{scores}{reason}", details.what);
        events.push((at, details.problem.unwrap_or_default(), by.unwrap_or("the site".to_owned()), what));
    }
    events.sort_by_key(|event| event.0);
    events.into_iter().map(|(time, problem, who, what)| [time.to_string(), problem, who, what]).collect()
}

/// Every attempt, with the policy by which `regrade` gives the same grades. It blocks on a thread of the runtime.
pub fn sources(app: &App, work: &Work) -> Result<Vec<u8>> {
    let (course, mut zip) = (app.catalog.current(), ZipWriter::new(Cursor::new(Vec::new())));
    let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
        zip.start_file(name, SimpleFileOptions::default())?;
        Ok(zip.write_all(bytes)?)
    };
    let (mut learners, mut times) = (BTreeMap::new(), BTreeMap::new());
    // The two files at the top take their names first.
    let ids = [MANIFEST_FILE, POLICY_FILE].into_iter().chain(work.learners.iter().map(|it| it.learner.as_str()));
    for (member, folder) in work.learners.iter().zip(safe_names(ids).into_iter().skip(2)) {
        for problem in &work.problems {
            for (number, (attempt, _)) in (1..).zip(work.grade(member, problem).attempts) {
                let Some(stored) = read(app, &attempt.id, false)? else { continue };
                let (place, mut files) = (format!("{folder}/{}/{number:03}", problem.id), stored.content.files.clone());
                if files.is_empty() {
                    files.push(NamedFile {
                        name: source_tree(&course, &stored).entry.name,
                        content: stored.content.source,
                    });
                }
                files.iter().try_for_each(|file| add(&format!("{place}/{}", file.name), file.content.as_bytes()))?;
                times.insert(place, attempt.created_at.to_string());
            }
        }
        learners.insert(folder, person(member));
    }
    add(MANIFEST_FILE, &serde_json::to_vec_pretty(&Manifest::new(learners, times))?)?;
    add(POLICY_FILE, serde_yaml::to_string(&policy(work))?.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

fn policy(work: &Work) -> Value {
    let without_nulls = |mut fields: Value| {
        fields.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
        fields
    };
    let extensions = work.learners.iter().filter_map(|member| {
        let due = work.assignment.deadline(Some(work.extensions.get(&member.learner)?)).due_at?;
        Some(json!({"student": member.learner, "due": due}))
    });
    let overrides = work.grades().filter(|grade| grade.mark != InstructorMark::default()).map(|grade| {
        let InstructorMark { adjust, score, comment } = grade.mark;
        without_nulls(json!({
            "student": grade.member.learner, "problem": grade.problem.id, "score": score, "adjust": adjust,
            "comment": comment, "reason": "marked in the service",
        }))
    });
    let rules = work.assignment.terms.rules();
    without_nulls(json!({
        "format": 1,
        "attempt": rules.attempt,
        "due": work.assignment.terms.due_at,
        "late_penalty_per_day": (rules.late_percent_per_day > 0.0).then(|| format!("{}%", rules.late_percent_per_day)),
        "extensions": Vec::from_iter(extensions),
        "overrides": Vec::from_iter(overrides),
    }))
}
