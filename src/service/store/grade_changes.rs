//! The record of changes to grades. Each is written in the transaction that makes the change.

use sqlx::{query, query_as};

use super::{Result, Statement, Store, from_json, scores, to_json};
use crate::service::classes::assignment::Assignment;
use crate::service::classes::history::{Change, Changes, RecordedChange};
use crate::service::moment::Moment;
use crate::service::new_id;

/// Also has each changed grade sent to its platform.
pub(super) fn record(changes: &Changes) -> Vec<Statement> {
    let now = Moment::now();
    let insert = |Change { assignment, learner, details }: &Change| {
        let insert = query(
            "INSERT INTO grade_changes (id, class, assignment, learner, actor, created_at, details)
            VALUES ($1, $2, $3, $4, $5, $6, $7)",
        );
        let insert = insert.bind(new_id()).bind(&changes.class).bind(assignment).bind(learner);
        insert.bind(&changes.actor).bind(now.0).bind(to_json(details))
    };
    // In one order, so that two transactions cannot wait for each other.
    let changed = std::collections::BTreeSet::from_iter(changes.list.iter().map(|it| (&it.assignment, &it.learner)));
    let queued =
        changed.into_iter().map(|(assignment, learner)| scores::queue(&changes.class, assignment, learner, None));
    changes.list.iter().map(insert).chain(queued).collect()
}

impl Store {
    /// Newest first. With a learner, theirs and the whole class's.
    pub(in crate::service) async fn grade_changes(
        &self,
        assignment: &Assignment,
        learner: Option<&str>,
    ) -> Result<Vec<RecordedChange>> {
        let select = query_as(
            "SELECT learner, actor, created_at, details FROM grade_changes
            WHERE class = $1 AND assignment IN ($2, '') AND ($3 = '' OR learner IN ($3, ''))
            ORDER BY created_at DESC, learner",
        );
        let select = select.bind(&assignment.class).bind(&assignment.id).bind(learner.unwrap_or_default());
        let named = |id: String| Some(id).filter(|id| !id.is_empty());
        let change = |(learner, actor, at, details): (String, String, i64, String)| {
            Ok(RecordedChange {
                at: Moment(at),
                by: named(actor),
                learner: named(learner),
                details: from_json(&details)?,
            })
        };
        let mut changes = select.fetch_all(&self.reader).await?.into_iter().map(change).collect::<Result<Vec<_>>>()?;
        changes.retain(|change| change.details.problem.as_ref().is_none_or(|problem| assignment.has(problem)));
        Ok(changes)
    }
}
