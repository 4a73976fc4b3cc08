//! Webhooks that are still to be delivered.

use sqlx::{query, query_as};

use super::{Result, Store};
use crate::service::moment::Moment;

impl Store {
    /// Submissions' ids, each with its number of tries so far.
    pub(in crate::service) async fn due_deliveries(&self, limit: usize) -> Result<Vec<(String, i64)>> {
        let select = query_as("SELECT submission, tries FROM deliveries WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        select.bind(Moment::now().0).bind(limit as i64).fetch_all(&self.reader).await
    }

    /// Counts a try and sets the time of the next. False where another server got there first.
    pub(in crate::service) async fn claim_delivery(&self, id: &str, tries: i64, next: Moment) -> Result<bool> {
        let update = query("UPDATE deliveries SET tries = tries + 1, due_at = $3 WHERE submission = $1 AND tries = $2");
        self.write(update.bind(id).bind(tries).bind(next.0)).await
    }

    pub(in crate::service) async fn reschedule_delivery(&self, id: &str, next: Moment) -> Result<bool> {
        self.write(query("UPDATE deliveries SET due_at = $2 WHERE submission = $1").bind(id).bind(next.0)).await
    }

    pub(in crate::service) async fn end_delivery(&self, id: &str) -> Result<bool> {
        self.write(query("DELETE FROM deliveries WHERE submission = $1").bind(id)).await
    }
}
