//! The questions that each lesson has had, which `course::answer_ids` keeps among the settings.

use sqlx::{query, query_scalar};

use super::{Result, Store};

impl Store {
    pub(in crate::service) async fn quick_check_history(&self, lesson: &str) -> Result<Option<String>> {
        let select = query_scalar("SELECT value FROM settings WHERE name = $1");
        select.bind(setting(lesson)).fetch_optional(&self.reader).await
    }

    /// False where `old` is no longer what is stored.
    pub(in crate::service) async fn set_quick_check_history(
        &self,
        lesson: &str,
        old: Option<String>,
        new: &str,
    ) -> Result<bool> {
        let upsert = query(
            "INSERT INTO settings (name, value) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET value = $2 WHERE settings.value = $3",
        );
        self.write(upsert.bind(setting(lesson)).bind(new).bind(old.unwrap_or_default())).await
    }
}

fn setting(lesson: &str) -> String {
    format!("quick-checks/{lesson}")
}
