//! Regrades, and what they changed.

use serde::Serialize;
use sqlx::{Row, query, query_as};
use utoipa::ToSchema;

use super::{Result, Store, jobs};
use crate::report::plain_number;
use crate::service::course::problem_store::Version;
use crate::service::jobs::queue::QueuedJob;
use crate::service::moment::Moment;

#[derive(Serialize, ToSchema)]
pub struct Regrade {
    id: String,
    problem: String,
    /// The problem's when the regrade began.
    version: String,
    created_at: Moment,
    /// `running` or `done`.
    status: &'static str,
    submissions: i64,
    pub remaining: i64,
    /// How many ended as `grader_error`, and so keep their old result.
    failed: i64,
    changes: Vec<Change>,
}

#[derive(Serialize, ToSchema)]
struct Change {
    submission: String,
    learner: Option<String>,
    old_verdict: String,
    new_verdict: String,
    #[serde(serialize_with = "plain_number")]
    old_score: f64,
    #[serde(serialize_with = "plain_number")]
    new_score: f64,
}

impl Store {
    /// Makes a job for each of a problem's submissions. Unfinished ones count: they may be running on an old version.
    /// With a class, it takes only that class's, and replaces the preview that the class has of the problem.
    pub(in crate::service) async fn begin_regrade(
        &self,
        id: &str,
        version: &Version,
        class: Option<&str>,
    ) -> Result<Vec<QueuedJob>> {
        macro_rules! unapplied {
            ($start:literal) => {
                concat!(
                    $start,
                    " IN (SELECT id FROM regrades WHERE class <> '' AND class = $1 AND problem = $2 AND applied_at IS NULL)"
                )
            };
        }
        let (now, class) = (Moment::now().0, class.unwrap_or_default());
        let replaced = [
            unapplied!("DELETE FROM jobs WHERE regrade"),
            unapplied!("DELETE FROM previews WHERE regrade"),
            unapplied!("DELETE FROM regrades WHERE id"),
        ];
        let mut statements = Vec::from(replaced.map(|sql| query(sql).bind(class).bind(&version.id)));
        let regrade =
            query("INSERT INTO regrades (id, problem, version, created_at, class) VALUES ($1, $2, $3, $4, $5)");
        let jobs = query(
            "INSERT INTO jobs (id, submission, priority, regrade, created_at)
            SELECT id || ':' || $1, id, 'regrade', $1, $3 FROM submissions
            WHERE problem = $2 AND kind = 'graded' AND ($4 = '' OR class = $4)",
        );
        statements.push(regrade.bind(id).bind(&version.id).bind(&version.hash).bind(now).bind(class));
        statements.push(jobs.bind(id).bind(&version.id).bind(now).bind(class));
        self.commit(0, statements).await?;
        let select = query(
            "SELECT j.id, j.submission, j.priority, s.language, '' AS learner
            FROM jobs j JOIN submissions s ON s.id = j.submission WHERE j.regrade = $1",
        );
        select.bind(id).fetch_all(&self.reader).await?.iter().map(jobs::queued_job).collect()
    }

    pub(in crate::service) async fn regrade(&self, id: &str) -> Result<Option<Regrade>> {
        let select = query_as(
            "SELECT problem, version, created_at,
                (SELECT COUNT(*) FROM jobs WHERE regrade = $1),
                (SELECT COUNT(*) FROM results WHERE regrade <> '' AND regrade = $1),
                (SELECT COUNT(*) FROM results WHERE regrade <> '' AND regrade = $1 AND verdict = 'grader_error')
            FROM regrades WHERE id = $1 AND class = ''",
        );
        let found: Option<(String, String, i64, i64, i64, i64)> = select.bind(id).fetch_optional(&self.reader).await?;
        let Some((problem, version, created_at, remaining, done, failed)) = found else { return Ok(None) };
        Ok(Some(Regrade {
            id: id.to_owned(),
            problem,
            version,
            created_at: Moment(created_at),
            status: if remaining == 0 { "done" } else { "running" },
            submissions: done + remaining,
            remaining,
            failed,
            changes: self.changes(id).await?,
        }))
    }

    async fn changes(&self, regrade: &str) -> Result<Vec<Change>> {
        let select = query(
            "SELECT s.id, s.learner, was.verdict, fresh.verdict, was.score, fresh.score
            FROM results fresh JOIN submissions s ON s.id = fresh.submission
            JOIN results was ON was.submission = s.id AND was.edition = (
                SELECT MAX(edition) FROM results
                WHERE submission = s.id AND edition < fresh.edition AND (edition = 0 OR verdict <> 'grader_error')
            )
            WHERE fresh.regrade <> '' AND fresh.regrade = $1 AND fresh.verdict <> 'grader_error'
                AND (was.verdict <> fresh.verdict OR was.score <> fresh.score)
            ORDER BY s.learner, s.created_at",
        );
        let change = |row: &sqlx::any::AnyRow| {
            Ok(Change {
                submission: row.try_get(0)?,
                learner: Some(row.try_get::<String, _>(1)?).filter(|learner| !learner.is_empty()),
                old_verdict: row.try_get(2)?,
                new_verdict: row.try_get(3)?,
                old_score: row.try_get(4)?,
                new_score: row.try_get(5)?,
            })
        };
        select.bind(regrade).fetch_all(&self.reader).await?.iter().map(change).collect()
    }
}
