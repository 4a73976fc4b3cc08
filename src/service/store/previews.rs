//! A class's regrade, whose results count only once it is applied.

use std::collections::HashMap;

use serde_json::Value;
use sqlx::{Row, query, query_as};

use super::{Mark, Result, Store, grade_changes, results};
use crate::report::Audience;
use crate::service::classes::history::Changes;
use crate::service::course::problem_store::Version;
use crate::service::moment::Moment;

pub struct Preview {
    pub id: String,
    pub version: Version,
    pub applied_at: Option<Moment>,
    pub remaining: i64,
    /// By submission.
    pub marks: HashMap<String, Mark>,
}

impl Store {
    pub(in crate::service) async fn preview(&self, class: &str, id: &str) -> Result<Option<Preview>> {
        let select = query_as(
            "SELECT problem, version, applied_at, (SELECT COUNT(*) FROM jobs WHERE regrade = $1)
            FROM regrades WHERE id = $1 AND class = $2",
        );
        let found: Option<(_, _, Option<i64>, _)> = select.bind(id).bind(class).fetch_optional(&self.reader).await?;
        let Some((problem, hash, applied_at, remaining)) = found else { return Ok(None) };
        let select = query(
            "SELECT submission, verdict, score, max_score, version AS judged_by, created_at AS graded_at
            FROM previews WHERE regrade = $1",
        );
        let mut marks = HashMap::new();
        for row in select.bind(id).fetch_all(&self.reader).await? {
            marks.extend(Some(row.try_get("submission")?).zip(Mark::read(&row)?));
        }
        let (version, applied_at) = (Version { id: problem, hash }, applied_at.map(Moment));
        Ok(Some(Preview { id: id.to_owned(), version, applied_at, remaining, marks }))
    }

    pub(in crate::service) async fn previewed_result(&self, regrade: &str, submission: &str) -> Result<Option<Value>> {
        let select = query("SELECT body, grading FROM previews WHERE regrade = $1 AND submission = $2");
        let row = select.bind(regrade).bind(submission).fetch_optional(&self.reader).await?;
        Ok(row.map(|row| results::read(&row, Audience::default())).transpose()?.flatten())
    }

    /// False where it was applied or replaced meanwhile.
    pub(in crate::service) async fn apply_preview(&self, id: &str, changes: &Changes) -> Result<bool> {
        let claim = query("UPDATE regrades SET applied_at = $2 WHERE id = $1 AND applied_at IS NULL");
        let moves = [
            "INSERT INTO results
                (submission, edition, regrade, version, verdict, score, max_score, created_at, body, grading)
            SELECT p.submission, (SELECT COALESCE(MAX(edition), 0) + 1 FROM results r WHERE r.submission = p.submission),
                p.regrade, p.version, p.verdict, p.score, p.max_score, p.created_at, p.body, p.grading
            FROM previews p WHERE p.regrade = $1",
            "UPDATE submissions SET edition = (
                SELECT MAX(edition) FROM results r
                WHERE r.submission = submissions.id AND (r.edition = 0 OR r.verdict <> 'grader_error')
            ) WHERE id IN (SELECT submission FROM previews WHERE regrade = $1)",
            "DELETE FROM previews WHERE regrade = $1",
        ];
        let mut statements = vec![claim.bind(id).bind(Moment::now().0)];
        statements.extend(moves.map(|sql| query(sql).bind(id)));
        statements.extend(grade_changes::record(changes));
        self.commit(1, statements).await
    }
}
