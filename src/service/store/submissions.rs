//! Submissions and their results.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};
use utoipa::ToSchema;

use super::{Result, Store, from_json, from_name, results, to_json};
use crate::grade::Verdict;
use crate::language::Language;
use crate::locale::Locale;
use crate::report::{Audience, plain_number};
use crate::service::classes::admission::Admission;
use crate::service::code::NamedFile;
use crate::service::jobs::job::{Execution, JobeRun};
use crate::service::jobs::queue::{Priority, QueuedJob};
use crate::service::moment::Moment;

/// What even the smallest submission counts as, so that a storage limit also bounds their number.
const MIN_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Graded,
    /// Deleted once it is answered.
    Run,
    Judge0,
    /// The making of a problem's samples, which is deleted like a run.
    Samples,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::Run => "run",
            Self::Judge0 => "judge0",
            Self::Samples => "samples",
        }
    }
}

/// All of a submission but its content.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: String,
    pub kind: Kind,
    pub learner: Option<String>,
    pub class: Option<String>,
    pub problem: String,
    pub version: String,
    pub language: Option<Language>,
    pub locale: String,
    pub callback_url: Option<String>,
    pub created_at: Moment,
}

impl Entry {
    /// For the site's run of a program that belongs to no problem.
    pub fn without_problem(kind: Kind, language: Option<Language>) -> Self {
        let (learner, class, problem, version, callback_url) = Default::default();
        let (id, locale, created_at) = (crate::service::new_id(), "en".to_owned(), Moment::now());
        Self { id, kind, learner, class, problem, version, language, locale, callback_url, created_at }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Content {
    pub source: String,
    /// As they were handed in. Empty where `source` was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<NamedFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// Of a run with `input`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub argv: Option<Vec<String>>,
    /// Whether the right answer to `input` is withheld.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
    /// Whether a run reports its steps.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_trace: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub execution: Option<Box<Execution>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jobe: Option<Box<JobeRun>>,
}

pub struct NewSubmission {
    pub entry: Entry,
    pub content: Content,
    pub idempotency_key: Option<String>,
    pub admission: Admission,
}

impl NewSubmission {
    pub fn new(entry: Entry, content: Content) -> Self {
        Self { entry, content, idempotency_key: None, admission: Admission::default() }
    }
}

/// A result's verdict and score.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Mark {
    pub verdict: Verdict,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    /// Of the problem that judged it. Empty where no worker had the language.
    pub version: String,
    pub graded_at: Moment,
}

pub struct Summary {
    pub entry: Entry,
    pub is_running: bool,
    pub mark: Option<Mark>,
}

pub struct Stored {
    pub summary: Summary,
    pub content: Content,
    /// The result as its reader may see it, with any explanation.
    pub outcome: Option<Value>,
    pub is_explaining: bool,
    pub was_regraded: bool,
}

/// How to show a result. By default it is as its learner may see it, in the submission's locale.
#[derive(Clone, Copy, Default)]
pub struct ReadOptions {
    pub reveal: bool,
    pub show_fix: bool,
    pub locale: Option<Locale>,
}

impl ReadOptions {
    /// For an instructor.
    pub fn in_english(reveal: bool) -> Self {
        Self { reveal, show_fix: reveal, locale: Some(Locale::ENGLISH) }
    }

    fn audience(self, row: &AnyRow) -> Result<Audience> {
        let own = Locale::from_tag(&row.try_get::<String, _>("locale")?);
        Ok(Audience { locale: self.locale.or(own).unwrap_or_default(), reveal: self.reveal, show_fix: self.show_fix })
    }
}

/// Which submissions to list. An empty text stands for any.
#[derive(Default)]
pub struct Filter<'a> {
    pub learner: &'a str,
    pub problem: &'a str,
    pub class: &'a str,
    /// The id of the last one on the page before.
    pub before: &'a str,
    pub skip: i64,
}

/// A query for what `Summary::read` needs, with more columns and with what follows the joins.
macro_rules! summaries {
    ($columns:literal, $($rest:literal),+) => {
        concat!(
            "SELECT s.*, j.started_at, r.verdict, r.score, r.max_score, r.version AS judged_by,
                r.created_at AS graded_at", $columns, "
            FROM submissions s LEFT JOIN jobs j ON j.id = s.id
            LEFT JOIN results r ON r.submission = s.id AND r.edition = s.edition ", $($rest),+
        )
    };
}

/// A query for a page of them. Each way to narrow it has a query of its own, so that it uses its index.
macro_rules! page {
    ($condition:literal) => {
        summaries!(
            "",
            "WHERE s.kind = $1 AND ",
            $condition,
            " AND ($7 = '' OR s.class = $7)
            AND ($4 = '' OR (s.created_at, s.id) < (SELECT created_at, id FROM submissions WHERE id = $4))
            ORDER BY s.created_at DESC, s.id DESC LIMIT $5 OFFSET $6"
        )
    };
}

impl Entry {
    pub(super) fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            kind: from_name(row.try_get("kind")?)?,
            learner: Some(row.try_get::<String, _>("learner")?).filter(|learner| !learner.is_empty()),
            class: Some(row.try_get::<String, _>("class")?).filter(|class| !class.is_empty()),
            problem: row.try_get("problem")?,
            version: row.try_get("version")?,
            language: super::language(&row.try_get::<String, _>("language")?),
            locale: row.try_get("locale")?,
            callback_url: row.try_get("callback_url")?,
            created_at: Moment(row.try_get("created_at")?),
        })
    }

    pub fn language_id(&self) -> &'static str {
        self.language.map_or("text", |language| language.id())
    }
}

impl Mark {
    pub fn never_started(&self) -> bool {
        self.version.is_empty()
    }

    pub(super) fn read(row: &AnyRow) -> Result<Option<Self>> {
        let Some(verdict) = row.try_get("verdict")? else { return Ok(None) };
        Ok(Some(Self {
            verdict: from_name(verdict)?,
            score: row.try_get("score")?,
            max_score: row.try_get("max_score")?,
            version: row.try_get("judged_by")?,
            graded_at: Moment(row.try_get("graded_at")?),
        }))
    }
}

impl Summary {
    fn read(row: &AnyRow) -> Result<Self> {
        let is_running = row.try_get::<Option<i64>, _>("started_at")?.is_some();
        Ok(Self { entry: Entry::read(row)?, is_running, mark: Mark::read(row)? })
    }
}

impl Store {
    /// Stores each with its job. Stores none, and gives None, where an idempotency key is taken or an
    /// admission is out of date.
    pub(in crate::service) async fn submit(&self, submissions: &[NewSubmission]) -> Result<Option<Vec<QueuedJob>>> {
        let (mut statements, mut dependents, mut queued_jobs) = (Vec::new(), Vec::new(), Vec::new());
        for NewSubmission { entry, content, idempotency_key, admission } in submissions {
            let (id, learner) = (entry.id.clone(), entry.learner.clone().unwrap_or_default());
            let insert = query(
                "INSERT INTO submissions
                    (id, kind, learner, problem, version, language, locale, callback_url, idempotency_key, created_at,
                    bytes, class, admissions)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(&id).bind(entry.kind.name()).bind(&learner).bind(&entry.problem);
            let insert = insert.bind(&entry.version).bind(entry.language_id()).bind(&entry.locale);
            let insert = insert.bind(entry.callback_url.clone()).bind(idempotency_key.clone()).bind(entry.created_at.0);
            let content = to_json(content);
            let (bytes, class) = (content.len().max(MIN_BYTES) as i64, entry.class.as_deref().unwrap_or_default());
            statements.push(insert.bind(bytes).bind(class).bind(to_json(&admission.assignments)));
            statements.extend(admission.submitted.map(|count| {
                query("UPDATE members SET submitted = $3 + 1 WHERE class = $1 AND learner = $2 AND submitted = $3")
                    .bind(class)
                    .bind(&learner)
                    .bind(count)
            }));
            dependents
                .push(query("INSERT INTO contents (submission, content) VALUES ($1, $2)").bind(&id).bind(content));
            let job = query("INSERT INTO jobs (id, submission, priority, created_at) VALUES ($1, $1, 'live', $2)");
            dependents.push(job.bind(&id).bind(entry.created_at.0));
            queued_jobs.push(QueuedJob::new(id.clone(), id, learner, entry.language, Priority::Live));
        }
        let guards = statements.len();
        statements.append(&mut dependents);
        Ok(self.commit(guards, statements).await?.then_some(queued_jobs))
    }

    /// What a learner's submissions and their first results take up.
    pub(in crate::service) async fn bytes_of(&self, learner: &str) -> Result<u64> {
        let select =
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM submissions WHERE learner = $1 AND kind = 'graded'";
        Ok(query_scalar::<_, i64>(select).bind(learner).fetch_one(&self.reader).await? as u64)
    }

    pub(in crate::service) async fn id_under_key(&self, learner: Option<&str>, key: &str) -> Result<Option<String>> {
        let select = query_scalar("SELECT id FROM submissions WHERE learner = $1 AND idempotency_key = $2");
        select.bind(learner.unwrap_or_default()).bind(key).fetch_optional(&self.reader).await
    }

    pub(in crate::service) async fn submission(&self, id: &str) -> Result<Option<Stored>> {
        self.submission_with(id, ReadOptions::default()).await
    }

    pub(in crate::service) async fn submission_with(&self, id: &str, options: ReadOptions) -> Result<Option<Stored>> {
        let select = query(summaries!(
            ", c.content, r.body, r.grading, r.explanation, e.id AS explaining",
            "JOIN contents c ON c.submission = s.id LEFT JOIN jobs e ON e.id = s.id || ':explanation' WHERE s.id = $1"
        ));
        let Some(row) = select.bind(id).fetch_optional(&self.reader).await? else { return Ok(None) };
        let was_regraded = row.try_get::<Option<i64>, _>("edition")?.is_some_and(|edition| edition > 0);
        Ok(Some(Stored {
            summary: Summary::read(&row)?,
            content: from_json(&row.try_get::<String, _>("content")?)?,
            outcome: results::read_explained(&row, options.audience(&row)?)?,
            is_explaining: row.try_get::<Option<String>, _>("explaining")?.is_some() && !was_regraded,
            was_regraded,
        }))
    }

    /// The results that a regrade has replaced, oldest first, each with its body.
    pub(in crate::service) async fn earlier_results(
        &self,
        id: &str,
        options: ReadOptions,
    ) -> Result<Vec<(Mark, Value)>> {
        let select = query(
            "SELECT r.verdict, r.score, r.max_score, r.version AS judged_by, r.created_at AS graded_at,
                r.body, r.grading, s.locale
            FROM results r JOIN submissions s ON s.id = r.submission AND r.edition < s.edition
            WHERE s.id = $1 ORDER BY r.edition",
        );
        let mut earlier = Vec::new();
        for row in select.bind(id).fetch_all(&self.reader).await? {
            earlier.extend(Mark::read(&row)?.zip(results::read(&row, options.audience(&row)?)?));
        }
        Ok(earlier)
    }

    /// Newest first.
    pub(in crate::service) async fn list(&self, kind: Kind, filter: &Filter<'_>, limit: i64) -> Result<Vec<Summary>> {
        let select = query(match filter {
            Filter { learner: "", problem: "", .. } => page!("$2 = $3"),
            Filter { learner: "", .. } => page!("$2 = '' AND s.problem = $3"),
            _ => page!("s.learner = $2 AND ($3 = '' OR s.problem = $3)"),
        });
        let select = select.bind(kind.name()).bind(filter.learner).bind(filter.problem).bind(filter.before);
        select
            .bind(limit)
            .bind(filter.skip)
            .bind(filter.class)
            .fetch_all(&self.reader)
            .await?
            .iter()
            .map(Summary::read)
            .collect()
    }

    pub(in crate::service) async fn count(&self, kind: Kind) -> Result<i64> {
        query_scalar("SELECT COUNT(*) FROM submissions WHERE kind = $1").bind(kind.name()).fetch_one(&self.reader).await
    }

    /// Shows `visit` the submissions of each learner whose id has a prefix, up to a time, oldest first.
    pub(in crate::service) async fn visit_graded(
        &self,
        prefix: &str,
        until: Moment,
        mut visit: impl FnMut(Summary),
    ) -> Result<()> {
        use futures_util::TryStreamExt;
        // No id has one, and PostgreSQL would refuse it.
        if prefix.contains('\0') {
            return Ok(());
        }
        macro_rules! graded {
            ($learners:literal) => {
                query(summaries!("", "WHERE ", $learners, " AND s.created_at <= $1 ORDER BY s.created_at"))
                    .bind(until.0)
            };
        }
        // The first text that sorts after all that have the prefix.
        let past = prefix
            .char_indices()
            .rev()
            .find_map(|(at, last)| Some(format!("{}{}", &prefix[..at], (last..=char::MAX).nth(1)?)));
        let select = match past {
            None => graded!("s.learner <> '' AND s.kind = 'graded'"),
            // The plus keeps SQLite from the index on `kind`.
            Some(past) if self.is_sqlite => {
                graded!("s.learner >= $2 AND s.learner < $3 AND +s.kind = 'graded'").bind(prefix.to_owned()).bind(past)
            }
            Some(past) => {
                graded!(r#"s.learner COLLATE "C" >= $2 AND s.learner COLLATE "C" < $3 AND s.kind = 'graded'"#)
                    .bind(prefix.to_owned())
                    .bind(past)
            }
        };
        let mut rows = select.fetch(&self.reader);
        while let Some(row) = rows.try_next().await? {
            visit(Summary::read(&row)?);
        }
        Ok(())
    }

    pub(in crate::service) async fn delete(&self, id: &str) -> Result<bool> {
        self.write(query("DELETE FROM submissions WHERE id = $1").bind(id)).await
    }

    /// Deletes the runs that their clients abandoned.
    pub(in crate::service) async fn delete_runs(&self, before: Moment) -> Result<bool> {
        self.write(query("DELETE FROM submissions WHERE kind IN ('run', 'samples') AND created_at < $1").bind(before.0))
            .await
    }
}
