//! The outbox of grades for LTI platforms. A row is marked in the transaction that changes its grade.

use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_as, query_scalar};
use utoipa::ToSchema;

use super::{Result, Statement, Store, to_json};
use crate::service::moment::Moment;

pub struct DueScore {
    pub class: String,
    pub assignment: String,
    pub learner: String,
    pub platform: String,
    pub subject: String,
    pub line_item: Option<String>,
    pub changed_at: Moment,
    pub sent: Option<String>,
    revision: i64,
    claimed_until: Moment,
}

impl DueScore {
    /// In `sent`, while nobody knows what the platform has.
    pub const UNKNOWN: &str = "?";
}

#[derive(Serialize, ToSchema)]
pub struct WaitingScore {
    learner: String,
    /// When the grade last changed.
    since: Moment,
    /// In English. Null before its first try.
    reason: Option<String>,
    next_try_at: Moment,
}

/// An empty `assignment` or `learner` is every one. With a problem, only the assignments that have it.
pub(super) fn queue(class: &str, assignment: &str, learner: &str, problem: Option<&str>) -> Statement {
    let upsert = query(
        "INSERT INTO lti_scores (class, assignment, learner, revision, changed_at, due_at)
        SELECT l.class, l.assignment, m.learner, 0, $5, $5 FROM lti_links l
        JOIN assignments a ON a.class = l.class AND a.id = l.assignment
        JOIN lti_members m ON m.class = l.class AND ($3 = '' OR m.learner = $3)
        WHERE l.class = $1 AND ($2 = '' OR l.assignment = $2) AND ($4 = '' OR replace(a.terms, $4, '') <> a.terms)
        ORDER BY l.assignment, m.learner
        ON CONFLICT (class, assignment, learner)
        DO UPDATE SET revision = lti_scores.revision + 1, changed_at = $5, due_at = $5, reason = NULL",
    );
    let quoted = problem.map(|id| to_json(&id)).unwrap_or_default();
    upsert.bind(class).bind(assignment).bind(learner).bind(quoted).bind(Moment::now().0)
}

/// Also those that the platform was given before.
pub(super) fn send_again(class: &str, assignment: &str) -> [Statement; 2] {
    let forget = query("UPDATE lti_scores SET sent = $3 WHERE class = $1 AND assignment = $2 AND sent IS NOT NULL");
    [forget.bind(class).bind(assignment).bind(DueScore::UNKNOWN), queue(class, assignment, "", None)]
}

/// With the row's key, its revision and its claim as the first five values.
fn of_row(sql: &'static str, due: &DueScore) -> Statement {
    query(sql).bind(&due.class).bind(&due.assignment).bind(&due.learner).bind(due.revision).bind(due.claimed_until.0)
}

fn due_score(row: &AnyRow) -> Result<DueScore> {
    Ok(DueScore {
        class: row.try_get("class")?,
        assignment: row.try_get("assignment")?,
        learner: row.try_get("learner")?,
        platform: row.try_get("platform")?,
        subject: row.try_get("subject")?,
        line_item: row.try_get("line_item")?,
        changed_at: Moment(row.try_get("changed_at")?),
        sent: row.try_get("sent")?,
        revision: row.try_get("revision")?,
        claimed_until: Moment(row.try_get("claimed_until")?),
    })
}

impl Store {
    pub(in crate::service) async fn queue_scores(&self, class: &str, assignment: &str, learner: &str) -> Result<bool> {
        self.write(queue(class, assignment, learner, None)).await
    }

    pub(in crate::service) async fn send_scores_again(&self, class: &str, assignment: &str) -> Result<bool> {
        self.commit(0, send_again(class, assignment).into()).await
    }

    pub(in crate::service) async fn due_scores(&self, limit: usize) -> Result<Vec<DueScore>> {
        let select = query(
            "SELECT s.*, c.platform, m.subject, l.line_item FROM lti_scores s
            JOIN lti_classes c ON c.class = s.class
            JOIN lti_members m ON m.class = s.class AND m.learner = s.learner
            JOIN lti_links l ON l.class = s.class AND l.assignment = s.assignment
            WHERE s.due_at <= $1 AND s.claimed_until <= $1 ORDER BY s.due_at LIMIT $2",
        );
        select.bind(Moment::now().0).bind(limit as i64).fetch_all(&self.reader).await?.iter().map(due_score).collect()
    }

    /// False where the row has changed, or another server has it or has had it since it was read.
    pub(in crate::service) async fn claim_score(&self, due: &mut DueScore, until: Moment) -> Result<bool> {
        let update = of_row(
            "UPDATE lti_scores SET claimed_until = $6
            WHERE class = $1 AND assignment = $2 AND learner = $3 AND revision = $4 AND claimed_until = $5",
            due,
        );
        due.claimed_until = until;
        self.write(update.bind(until.0)).await
    }

    pub(in crate::service) async fn note_sent_score(&self, due: &DueScore, sent: &str) -> Result<bool> {
        let update = of_row(
            "UPDATE lti_scores SET sent = $6 WHERE class = $1 AND assignment = $2 AND learner = $3 AND revision >= $4 AND claimed_until = $5",
            due,
        );
        self.write(update.bind(sent)).await
    }

    /// A row that has changed meanwhile stays due.
    pub(in crate::service) async fn end_score(&self, due: &DueScore, sent: Option<String>) -> Result<bool> {
        let update = of_row(
            "UPDATE lti_scores SET claimed_until = $6, sent = $7, reason = NULL, due_at = CASE WHEN revision <> $4 THEN due_at END
            WHERE class = $1 AND assignment = $2 AND learner = $3 AND claimed_until = $5",
            due,
        );
        self.write(update.bind(Moment::now().0).bind(sent)).await
    }

    pub(in crate::service) async fn reschedule_score(
        &self,
        due: &DueScore,
        reason: &str,
        next: Moment,
    ) -> Result<bool> {
        let update = of_row(
            "UPDATE lti_scores SET claimed_until = $6, reason = $7, due_at = CASE WHEN revision <> $4 THEN due_at ELSE $8 END
            WHERE class = $1 AND assignment = $2 AND learner = $3 AND claimed_until = $5",
            due,
        );
        self.write(update.bind(Moment::now().0).bind(reason).bind(next.0)).await
    }

    /// How many have arrived, and those that have not, oldest first.
    pub(in crate::service) async fn score_deliveries(
        &self,
        class: &str,
        assignment: &str,
    ) -> Result<(i64, Vec<WaitingScore>)> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM lti_scores WHERE class = $1 AND assignment = $2 AND due_at IS NULL AND sent IS NOT NULL",
        );
        let select = query_as(
            "SELECT learner, changed_at, reason, due_at FROM lti_scores
            WHERE class = $1 AND assignment = $2 AND due_at IS NOT NULL ORDER BY changed_at",
        );
        let waiting = |(learner, since, reason, next)| WaitingScore {
            learner,
            since: Moment(since),
            reason,
            next_try_at: Moment(next),
        };
        let rows = select.bind(class).bind(assignment).fetch_all(&self.reader).await?;
        Ok((count.bind(class).bind(assignment).fetch_one(&self.reader).await?, rows.into_iter().map(waiting).collect()))
    }
}
