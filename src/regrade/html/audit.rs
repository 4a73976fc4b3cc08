//! An audit as the report's template takes it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::failure::Failure;
use crate::regrade::audit::Audit;
use crate::regrade::rows::Row;

#[derive(Serialize)]
pub struct AuditView<'a> {
    found: &'a Audit,
    headline: String,
    /// Each student's row, to link to.
    rows: BTreeMap<&'a str, usize>,
    disagreement: Option<Failure>,
    /// For each group, its example and a policy's entry that comments on all of it.
    groups: Vec<(Option<Failure>, String)>,
}

impl<'a> AuditView<'a> {
    pub fn new(found: &'a Audit, rows: &'a [Row]) -> Self {
        let rows = rows.iter().enumerate().filter(|(_, row)| row.problem == found.problem);
        let groups = found.groups.iter().map(|group| {
            let (problem, students) = (json!(found.problem), json!(group.students));
            let entry =
                format!("comments:\n  - problem: {problem}\n    students: {students}\n    comment: WRITE IT HERE");
            (group.example.as_ref().map(|example| Failure::of_search(&example.run)), entry)
        });
        Self {
            found,
            headline: found.headline(),
            rows: rows.map(|(index, row)| (row.student.as_str(), index)).collect(),
            disagreement: found.disagreement.as_ref().map(|it| Failure::of_search(&it.example)),
            groups: groups.collect(),
        }
    }
}
