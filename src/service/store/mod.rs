//! The database. All SQL is in this module, and each query but the one by prefix suits both SQLite and PostgreSQL.
//!
//! Each file has the queries of the tables that its name says. `results` reads and writes a result's JSON, `postgres`
//! connects to that database, and `transfer` copies SQLite into it. The numbered files are the migrations.

mod assignments;
mod audits;
mod cached_files;
mod classes;
mod deliveries;
mod drafts;
mod grade_changes;
mod jobs;
mod learners;
mod platforms;
mod postgres;
mod previews;
mod quick_checks;
mod regrades;
mod results;
mod scores;
mod submissions;
mod tokens;
mod transfer;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
pub use drafts::{Draft, DraftKey, DraftVersion};
pub use jobs::Pending;
pub use learners::{Standing, within_class};
pub use platforms::ResourceLink;
pub use previews::Preview;
pub use regrades::Regrade;
pub use scores::{DueScore, WaitingScore};
use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AnyPool, Connection, SqlStr, query, query_scalar};
pub use submissions::{Content, Entry, Filter, Kind, Mark, NewSubmission, ReadOptions, Stored, Summary};

const DATABASE_FILE: &str = "grader.db";
const MIGRATIONS: [(&str, &str); 4] = [
    ("record", include_str!("1-record.sql")),
    ("sizes", include_str!("2-sizes.sql")),
    ("gradings", include_str!("3-gradings.sql")),
    ("revisions", include_str!("4-revisions.sql")),
];
/// The migration after those, for SQLite and for PostgreSQL. Only the first sorts text by its bytes unasked.
const PREFIX_INDEX: [&str; 2] =
    ["SELECT 1", r#"CREATE INDEX submissions_by_prefix ON submissions (learner COLLATE "C", kind)"#];
/// Those after `PREFIX_INDEX`.
const LATER_MIGRATIONS: [(&str, &str); 3] = [
    ("classes", include_str!("6-classes.sql")),
    ("audits", include_str!("7-audits.sql")),
    ("platforms", include_str!("8-platforms.sql")),
];
/// `FULL` makes a commit outlast a power cut. `secure_delete` overwrites what is erased.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 8388608";
const TIMEOUT: Duration = Duration::from_secs(15);

type Result<T> = sqlx::Result<T>;
type Statement = Query<'static, Any, AnyArguments>;

#[derive(Clone)]
pub struct Store {
    reader: AnyPool,
    /// For SQLite one connection, so that writers queue here and not on its lock.
    writer: AnyPool,
    is_sqlite: bool,
}

impl Store {
    /// Opens the database at `url`, or else the file under `data`, and brings its tables up to date.
    pub async fn open(url: Option<&str>, data: &Path) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let file = data.join(DATABASE_FILE);
        // The URL may hold a password, so no message quotes it.
        let place = url.map_or_else(|| file.display().to_string(), |_| "the database of --database".to_owned());
        let store = Self::connect(&url.map_or_else(|| sqlite_url(&file), str::to_owned)).await;
        let store = store.with_context(|| format!("cannot open {place}"))?;
        let migration = |((name, sql), version): ((&'static str, &'static str), i64)| {
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        };
        let prefixes = ("prefixes", PREFIX_INDEX[usize::from(!store.is_sqlite)]);
        let migrations =
            MIGRATIONS.into_iter().chain([prefixes]).chain(LATER_MIGRATIONS).zip(1..).map(migration).collect();
        match Migrator::with_migrations(migrations).run(&store.writer).await {
            Err(MigrateError::VersionMissing(_)) => bail!("{place} was written by a newer grader; update this one"),
            migrated => migrated.map(|()| store).with_context(|| format!("cannot set up {place}")),
        }
    }

    async fn connect(url: &str) -> anyhow::Result<Self> {
        if !url.starts_with("sqlite:") {
            let pool = postgres::connect(url).await?;
            return Ok(Self { reader: pool.clone(), writer: pool, is_sqlite: false });
        }
        Self::connect_to_sqlite(url).await.map_err(|error| anyhow::anyhow!("{error}"))
    }

    async fn connect_to_sqlite(url: &str) -> Result<Self> {
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(TIMEOUT);
        let url = &if url.contains('?') { url.to_owned() } else { format!("{url}?mode=rwc") };
        let writer = pool(1).test_before_acquire(false).after_connect(|connection, _| {
            Box::pin(async move { sqlx::Executor::execute(connection, SQLITE_SETTINGS).await.map(drop) })
        });
        let writer = writer.connect(url).await?;
        // One stays open, since a full disk could keep a first one from opening.
        let reader = pool(4).test_before_acquire(false).idle_timeout(None).max_lifetime(None).connect(url).await?;
        Ok(Self { reader, writer, is_sqlite: true })
    }

    /// Runs the statements as one transaction, unless one of the first `guards` changes no row.
    async fn commit(&self, guards: usize, statements: Vec<Statement>) -> Result<bool> {
        let mut connection = self.writer.acquire().await?;
        let outcome = transact(&mut connection, guards, statements).await;
        if outcome.is_err() {
            // On a full disk SQLite rolls back by itself, and the driver then loses count of its transactions.
            connection.close_on_drop();
        }
        outcome
    }

    /// Whether the statement changed a row.
    async fn write(&self, statement: Statement) -> Result<bool> {
        Ok(statement.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// A random value that every server on this database shares.
    pub(in crate::service) async fn salt(&self) -> Result<String> {
        let insert = "INSERT INTO settings (name, value) VALUES ('salt', $1) ON CONFLICT DO NOTHING";
        self.write(query(insert).bind(super::new_id())).await?;
        query_scalar("SELECT value FROM settings WHERE name = 'salt'").fetch_one(&self.reader).await
    }

    pub(super) async fn ping(&self) -> Result<()> {
        query("SELECT name FROM settings LIMIT 1").fetch_optional(&self.reader).await.map(drop)
    }

    /// Copies the SQLite database under `data` as it stands at one moment, while a server may be using it.
    pub async fn back_up(data: &Path, copy: &Path) -> anyhow::Result<()> {
        let file = data.join(DATABASE_FILE);
        ensure!(file.is_file(), "there is no database {}", file.display());
        ensure!(!copy.exists(), "{} exists already", copy.display());
        let cannot_write = || format!("cannot write {}", copy.display());
        let copy = std::path::absolute(copy)?;
        let temporary = tempfile::NamedTempFile::new_in(copy.parent().unwrap_or(&copy)).with_context(cannot_write)?;
        sqlx::any::install_default_drivers();
        let mut connection = AnyConnection::connect(&sqlite_url(&file)).await?;
        let vacuum = query("VACUUM INTO $1").bind(temporary.path().to_string_lossy().into_owned());
        vacuum.execute(&mut connection).await.with_context(cannot_write)?;
        connection.close().await?;
        temporary.as_file().sync_all()?;
        temporary.persist_noclobber(&copy).with_context(cannot_write)?;
        Ok(())
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

async fn transact(connection: &mut AnyConnection, guards: usize, statements: Vec<Statement>) -> Result<bool> {
    let mut transaction = connection.begin().await?;
    for (index, statement) in statements.into_iter().enumerate() {
        if statement.execute(&mut *transaction).await?.rows_affected() == 0 && index < guards {
            return transaction.rollback().await.map(|()| false);
        }
    }
    transaction.commit().await.map(|()| true)
}

fn sqlite_url(file: &Path) -> String {
    let path = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let escape = |byte: u8| match byte {
        b'/' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!("sqlite://{}", path.to_string_lossy().bytes().map(escape).collect::<String>())
}

/// Learners' text is stored as JSON, since PostgreSQL takes no NUL in a text.
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only text for keys")
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Reads back the name of a variant.
fn from_name<T: DeserializeOwned>(name: String) -> Result<T> {
    serde_json::from_value(name.into()).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// None for a submission that is no program.
fn language(id: &str) -> Option<crate::language::Language> {
    (!["", "text"].contains(&id)).then(|| crate::language::Language::from_stored_id(id))
}
