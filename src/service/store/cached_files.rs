//! The files that Jobe's clients put here for their runs.

use std::time::Duration;

use sqlx::{query, query_as};

use super::{Result, Store};
use crate::sandbox::ByteSize;
use crate::service::moment::Moment;

/// What even the smallest file counts as, so that the cache's size also bounds their number.
const MIN_BYTES: usize = 16 << 10;
/// A file in steady use is not written to at each run.
const USE_PRECISION: Duration = Duration::from_secs(600);

impl Store {
    /// Then removes those that were used longest ago, until `room` holds the rest.
    pub(in crate::service) async fn cache_file(&self, id: &str, content: &str, room: ByteSize) -> Result<()> {
        let upsert = query(
            "INSERT INTO cached_files (id, bytes, used_at, content) VALUES ($1, $2, $3, $4)
            ON CONFLICT (id) DO UPDATE SET bytes = $2, used_at = $3, content = $4",
        );
        let upsert = upsert.bind(id).bind(content.len().max(MIN_BYTES) as i64).bind(Moment::now().0).bind(content);
        let evict = query(
            "DELETE FROM cached_files WHERE id IN (
                SELECT id FROM (SELECT id, SUM(bytes) OVER (ORDER BY used_at DESC, id) AS total FROM cached_files) AS newest
                WHERE total > $1
            )",
        );
        self.commit(0, vec![upsert, evict.bind(room.0 as i64)]).await.map(drop)
    }

    pub(in crate::service) async fn cached_file(&self, id: &str) -> Result<Option<String>> {
        let select = query_as("SELECT content, used_at FROM cached_files WHERE id = $1").bind(id);
        let Some((content, used_at)) = select.fetch_optional(&self.reader).await? else { return Ok(None) };
        if Moment(used_at).elapsed() > USE_PRECISION {
            self.write(query("UPDATE cached_files SET used_at = $2 WHERE id = $1").bind(id).bind(Moment::now().0))
                .await?;
        }
        Ok(Some(content))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_oldest_files_go_when_the_cache_is_full() {
        let data = tempfile::tempdir().unwrap();
        let store = Store::open(None, data.path()).await.unwrap();
        for id in ["a", "b", "a", "c"] {
            store.cache_file(id, id, ByteSize(2 * MIN_BYTES as u64)).await.unwrap();
        }
        for (id, is_kept) in [("a", true), ("b", false), ("c", true)] {
            assert_eq!(store.cached_file(id).await.unwrap().as_deref(), is_kept.then_some(id));
        }
    }
}
