//! The latest audit of each of an assignment's problems.

use sqlx::{query, query_as};

use super::{Result, Store, from_json, to_json};
use crate::service::classes::assignment::Assignment;
use crate::service::classes::audit::AuditState;
use crate::service::moment::Moment;

impl Store {
    /// With the time at which it was last written.
    pub(in crate::service) async fn audit(
        &self,
        of: &Assignment,
        problem: &str,
    ) -> Result<Option<(AuditState, Moment)>> {
        let select =
            query_as("SELECT state, updated_at FROM audits WHERE class = $1 AND assignment = $2 AND problem = $3");
        let found: Option<(String, i64)> =
            select.bind(&of.class).bind(&of.id).bind(problem).fetch_optional(&self.reader).await?;
        found.map(|(state, at)| Ok((from_json(&state)?, Moment(at)))).transpose()
    }

    pub(in crate::service) async fn begin_audit(
        &self,
        of: &Assignment,
        problem: &str,
        id: &str,
        state: &AuditState,
    ) -> Result<bool> {
        let upsert = query(
            "INSERT INTO audits (class, assignment, problem, id, updated_at, state) VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (class, assignment, problem) DO UPDATE SET id = $4, updated_at = $5, state = $6",
        );
        let upsert = upsert.bind(&of.class).bind(&of.id).bind(problem).bind(id);
        self.write(upsert.bind(Moment::now().0).bind(to_json(state))).await
    }

    /// False where it was replaced or erased.
    pub(in crate::service) async fn update_audit(&self, class: &str, id: &str, state: &AuditState) -> Result<bool> {
        let update = query("UPDATE audits SET updated_at = $3, state = $4 WHERE class = $1 AND id = $2");
        self.write(update.bind(class).bind(id).bind(Moment::now().0).bind(to_json(state))).await
    }
}
