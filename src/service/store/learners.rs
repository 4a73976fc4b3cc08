//! What is kept of each learner besides their submissions and drafts.

use serde::Serialize;
use sqlx::{query, query_as};
use utoipa::ToSchema;

use super::tokens::revocation;
use super::{Result, Store};
use crate::report::plain_number;

/// How far a learner has got with one problem.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    pub id: String,
    /// Graded submissions, not counting a `grader_error`.
    attempts: i64,
    solved: bool,
    #[serde(serialize_with = "plain_number")]
    best_score: f64,
    #[serde(serialize_with = "plain_number")]
    max_score: f64,
}

impl Standing {
    pub fn withhold(&mut self) {
        (self.solved, self.best_score) = (false, 0.0);
    }
}

/// What stands for a learner in the drafts and answers that they made through a class's sign-in link. An instructor
/// can get a link for any id, so it must open nothing that was stored outside her class.
pub fn within_class(learner: &str, class: &str) -> String {
    // No id has a control character.
    format!("{learner}\u{1f}{class}")
}

impl Store {
    /// In one class, or else anywhere.
    pub(in crate::service) async fn standings(&self, learner: &str, class: Option<&str>) -> Result<Vec<Standing>> {
        let select = query_as(
            "SELECT s.problem, COUNT(*), COUNT(CASE WHEN r.verdict = 'accepted' THEN 1 END), MAX(r.score), MAX(r.max_score)
            FROM submissions s JOIN results r ON r.submission = s.id AND r.edition = s.edition
            WHERE s.learner = $1 AND s.kind = 'graded' AND r.verdict <> 'grader_error' AND ($2 = '' OR s.class = $2)
            GROUP BY s.problem ORDER BY s.problem",
        );
        let select = select.bind(learner).bind(class.unwrap_or_default());
        let rows: Vec<(String, i64, i64, f64, f64)> = select.fetch_all(&self.reader).await?;
        let standing = |(id, attempts, accepted, best_score, max_score): (String, i64, i64, f64, f64)| Standing {
            id,
            attempts,
            solved: accepted > 0,
            best_score,
            max_score,
        };
        Ok(rows.into_iter().map(standing).collect())
    }

    /// Each as its lesson, question and choice.
    pub(in crate::service) async fn answers(&self, learner: &str) -> Result<Vec<(String, i64, i64)>> {
        let select =
            query_as("SELECT lesson, question, choice FROM answers WHERE learner = $1 ORDER BY lesson, question");
        select.bind(learner).fetch_all(&self.reader).await
    }

    pub(in crate::service) async fn save_answer(
        &self,
        learner: &str,
        lesson: &str,
        question: u32,
        choice: u32,
    ) -> Result<bool> {
        let upsert = query(
            "INSERT INTO answers (learner, lesson, question, choice) VALUES ($1, $2, $3, $4)
            ON CONFLICT (learner, lesson, question) DO UPDATE SET choice = $4",
        );
        self.write(upsert.bind(learner).bind(lesson).bind(i64::from(question)).bind(i64::from(choice))).await
    }

    /// Removes all of a learner's records, and voids their tokens.
    pub(in crate::service) async fn erase(&self, learner: &str) -> Result<()> {
        let deletions = [
            // Another class's audit may have been compared with their work.
            "DELETE FROM audits WHERE problem IN (SELECT problem FROM submissions WHERE learner = $1 AND class <> '')",
            "DELETE FROM submissions WHERE learner = $1",
            "DELETE FROM drafts WHERE learner = $1",
            "DELETE FROM draft_history WHERE learner = $1",
            "DELETE FROM answers WHERE learner = $1",
            "DELETE FROM members WHERE learner = $1",
            "DELETE FROM lti_members WHERE learner = $1",
            "DELETE FROM lti_scores WHERE learner = $1",
            "DELETE FROM extensions WHERE learner = $1",
            "DELETE FROM marks WHERE learner = $1",
            "DELETE FROM grade_changes WHERE learner = $1",
            "UPDATE grade_changes SET actor = '(erased)' WHERE actor = $1",
        ];
        let in_classes = [
            "DELETE FROM drafts WHERE substr(learner, 1, length($1)) = $1",
            "DELETE FROM draft_history WHERE substr(learner, 1, length($1)) = $1",
            "DELETE FROM answers WHERE substr(learner, 1, length($1)) = $1",
        ];
        let mut statements = Vec::from(deletions.map(|sql| query(sql).bind(learner)));
        statements.extend(in_classes.map(|sql| query(sql).bind(within_class(learner, ""))));
        statements.push(revocation(learner));
        self.commit(0, statements).await?;
        if self.is_sqlite {
            // Old pages linger in the log until it is emptied.
            self.write(query("PRAGMA wal_checkpoint(TRUNCATE)")).await?;
        }
        Ok(())
    }
}
