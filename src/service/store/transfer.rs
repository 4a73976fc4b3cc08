//! Copies a SQLite database into PostgreSQL.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_as, query_scalar};

use super::{DATABASE_FILE, Store};
use crate::service::process::lock_data;

const BATCH_ROWS: usize = 100;
/// Others refer to it, so it comes first.
const SUBMISSIONS: &str = "submissions";
/// Holds the salt of tokens, which the new database may already have made for itself.
const SETTINGS: &str = "settings";

impl Store {
    /// Copies all or nothing, and leaves the SQLite file as it is. Gives each table's number of rows.
    pub async fn copy_to_postgres(data: &Path, url: &str) -> Result<Vec<(String, u64)>> {
        ensure!(url.starts_with("postgres://") || url.starts_with("postgresql://"), "--database takes postgres://...");
        ensure!(data.join(DATABASE_FILE).is_file(), "there is no database {}", data.join(DATABASE_FILE).display());
        let _guard = lock_data(data).context("stop the server first, or what it accepts from now on is left behind")?;
        let (source, target) = (Self::open(None, data).await?, Self::open(Some(url), data).await?);
        let (mut from, mut to) = (source.reader.begin().await?, target.writer.begin().await?);
        let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND substr(name, 1, 1) <> '_'
            AND name NOT LIKE 'sqlite%' ORDER BY name <> $1, name";
        let tables: Vec<String> = query_scalar(tables).bind(SUBMISSIONS).fetch_all(&mut *from).await?;
        let mut counts = Vec::new();
        for table in tables {
            let replaced = query(AssertSqlSafe(format!("DELETE FROM \"{table}\""))).execute(&mut *to).await?;
            let is_empty = replaced.rows_affected() == 0 || table == SETTINGS;
            ensure!(is_empty, "the database of --database already holds {table}; nothing was changed");
            let count = copy(&table, &mut from, &mut to).await;
            counts.push((table.clone(), count.with_context(|| format!("cannot copy {table}; nothing was changed"))?));
        }
        to.commit().await?;
        from.rollback().await?;
        source.close().await;
        target.close().await;
        Ok(counts)
    }
}

async fn copy(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<u64> {
    let columns = "SELECT column_name::text, data_type::text FROM information_schema.columns
        WHERE table_schema = current_schema() AND table_name::text = $1";
    let columns: Vec<(String, String)> = query_as(columns).bind(table).fetch_all(&mut *to).await?;
    let names = columns.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
    let select = query(AssertSqlSafe(format!("SELECT {names} FROM \"{table}\"")));
    let (mut batches, mut count) = (select.fetch(from).try_chunks(BATCH_ROWS), 0);
    while let Some(rows) = batches.try_next().await.map_err(|failed| failed.1)? {
        let places = |row| (1..=columns.len()).map(|at| format!("${}", row * columns.len() + at)).collect::<Vec<_>>();
        let values = (0..rows.len()).map(|row| format!("({})", places(row).join(", "))).collect::<Vec<_>>().join(", ");
        let mut insert = query(AssertSqlSafe(format!("INSERT INTO \"{table}\" ({names}) VALUES {values}")));
        for row in &rows {
            for (at, (_, kind)) in columns.iter().enumerate() {
                insert = bind(insert, row, at, kind)?;
            }
        }
        count += insert.execute(&mut *to).await?.rows_affected();
    }
    Ok(count)
}

fn bind(insert: super::Statement, row: &AnyRow, at: usize, kind: &str) -> Result<super::Statement> {
    Ok(match kind {
        "bigint" => insert.bind(row.try_get::<Option<i64>, _>(at)?),
        "double precision" => insert.bind(row.try_get::<f64, _>(at)?),
        _ => insert.bind(row.try_get::<Option<String>, _>(at)?),
    })
}
