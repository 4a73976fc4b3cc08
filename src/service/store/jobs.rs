//! Unfinished work, and the one transaction that ends it.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::{Content, Entry, Result, Statement, Store, from_json, grade_changes, results, scores, to_json};
use crate::grade::{Grading, Verdict};
use crate::service::classes::history::Changes;
use crate::service::course::problem_store::Version;
use crate::service::jobs::job::Finished;
use crate::service::jobs::queue::{Priority, QueuedJob};
use crate::service::moment::Moment;

/// A job, with its submission.
pub struct Pending {
    pub entry: Entry,
    pub content: Content,
    /// What to explain, and the version that found it.
    pub unexplained: Option<(Version, Grading)>,
    /// The problem as the server that made the job had it.
    pub asked_for: Version,
    pub starts: i64,
    pub created_at: Moment,
    regrade: String,
    /// Whether its result waits for an instructor to apply it.
    is_preview: bool,
    /// The score that counts so far.
    old_score: Option<f64>,
}

pub(super) fn queued_job(row: &AnyRow) -> Result<QueuedJob> {
    let priority: String = row.try_get("priority")?;
    let language = super::language(&row.try_get::<String, _>("language")?);
    let priority = Priority::ALL.into_iter().find(|known| known.name() == priority).unwrap_or(Priority::Regrade);
    Ok(QueuedJob::new(row.try_get("id")?, row.try_get("submission")?, row.try_get("learner")?, language, priority))
}

impl Store {
    /// What was left when the last server stopped, oldest first.
    pub(in crate::service) async fn resume(&self) -> Result<Vec<QueuedJob>> {
        // It only corrects a status, so a full disk need not stop the start.
        let _ = self.write(query("UPDATE jobs SET started_at = NULL WHERE started_at IS NOT NULL")).await;
        self.unfinished(None).await
    }

    /// Every server's jobs, except those of one priority, oldest first.
    pub(in crate::service) async fn unfinished(&self, except: Option<Priority>) -> Result<Vec<QueuedJob>> {
        let select = query(
            "SELECT j.id, j.submission, j.priority, s.learner, s.language
            FROM jobs j JOIN submissions s ON s.id = j.submission WHERE j.priority <> $1 ORDER BY j.created_at",
        );
        select.bind(except.map_or("", Priority::name)).fetch_all(&self.reader).await?.iter().map(queued_job).collect()
    }

    pub(in crate::service) async fn pending(&self, job: &str) -> Result<Option<Pending>> {
        let select = query(
            "SELECT s.*, c.content, j.regrade, j.starts, j.unexplained, j.created_at AS queued_at,
                COALESCE(r.version, s.version) AS asked_for, COALESCE(r.class, '') AS previewed_for, o.score
            FROM jobs j JOIN submissions s ON s.id = j.submission JOIN contents c ON c.submission = s.id
            LEFT JOIN regrades r ON r.id = j.regrade
            LEFT JOIN results o ON o.submission = s.id AND o.edition = s.edition WHERE j.id = $1",
        );
        let Some(row) = select.bind(job).fetch_optional(&self.reader).await? else { return Ok(None) };
        // A grading in an older release's form cannot be explained, which must not keep the job alive.
        let unexplained = row.try_get::<Option<String>, _>("unexplained")?.and_then(|text| from_json(&text).ok());
        Ok(Some(Pending {
            entry: Entry::read(&row)?,
            content: from_json(&row.try_get::<String, _>("content")?)?,
            unexplained,
            asked_for: Version { id: row.try_get("problem")?, hash: row.try_get("asked_for")? },
            starts: row.try_get("starts")?,
            created_at: Moment(row.try_get("queued_at")?),
            regrade: row.try_get("regrade")?,
            is_preview: !row.try_get::<String, _>("previewed_for")?.is_empty(),
            old_score: row.try_get("score")?,
        }))
    }

    pub(in crate::service) async fn has_job(&self, job: &str) -> Result<bool> {
        Ok(query("SELECT id FROM jobs WHERE id = $1").bind(job).fetch_optional(&self.reader).await?.is_some())
    }

    pub(in crate::service) async fn record_start(&self, job: &str, is_counted: bool) -> Result<bool> {
        let update = query("UPDATE jobs SET starts = starts + $3, started_at = $2 WHERE id = $1");
        self.write(update.bind(job).bind(Moment::now().0).bind(i64::from(is_counted))).await
    }

    /// False where the job is gone.
    pub(in crate::service) async fn record_stop(&self, job: &str) -> Result<bool> {
        self.write(query("UPDATE jobs SET started_at = NULL WHERE id = $1").bind(job)).await
    }

    /// Records a job's result, and gives the jobs that follow from it. None where the job had ended already.
    pub(in crate::service) async fn finish(
        &self,
        queued: &QueuedJob,
        pending: &Pending,
        version: &Version,
        finished: &Finished,
    ) -> Result<Option<Vec<QueuedJob>>> {
        let (id, now) = (&queued.submission, Moment::now().0);
        let mut statements = vec![query("DELETE FROM jobs WHERE id = $1").bind(&queued.job)];
        let (mut follow_up_jobs, (body, grading)) = (Vec::new(), results::columns(&finished.body));
        // A regrade does not count towards the learner's storage limit.
        if queued.priority != Priority::Regrade {
            let charge = query("UPDATE submissions SET bytes = bytes + $2 WHERE id = $1");
            statements.push(charge.bind(id).bind((body.len() + grading.as_ref().map_or(0, String::len)) as i64));
        }
        if queued.priority == Priority::Explanation {
            let update = query("UPDATE results SET explanation = $2 WHERE submission = $1 AND edition = 0");
            statements.push(update.bind(id).bind(body));
        } else {
            statements.extend(add_result(pending, version, finished, body, grading));
            let is_changed = |old: &f64| *old != finished.score && finished.verdict != Verdict::GraderError;
            if let Some(old_score) = pending.old_score.filter(is_changed).filter(|_| !pending.is_preview) {
                let changes = Changes::of_site_regrade(&pending.entry, old_score, finished.score);
                statements.extend(changes.iter().flat_map(grade_changes::record));
            }
            if let Entry { class: Some(class), learner: Some(learner), problem, .. } = &pending.entry {
                statements.push(scores::queue(class, "", learner, Some(problem)));
            }
        }
        if let (Priority::Live, Some(grading)) = (queued.priority, &finished.unexplained) {
            let job = format!("{id}:explanation");
            let insert = query(
                "INSERT INTO jobs (id, submission, priority, created_at, unexplained)
                VALUES ($1, $2, 'explanation', $3, $4)",
            );
            statements.push(insert.bind(&job).bind(id).bind(now).bind(to_json(&(version, grading))));
            follow_up_jobs.push(QueuedJob::new(
                job,
                id.clone(),
                queued.learner.clone(),
                queued.language,
                Priority::Explanation,
            ));
        }
        if queued.priority == Priority::Live && pending.entry.callback_url.is_some() {
            statements.push(
                query("INSERT INTO deliveries (submission, tries, due_at) VALUES ($1, 0, $2)").bind(id).bind(now),
            );
        }
        Ok(self.commit(1, statements).await?.then_some(follow_up_jobs))
    }
}

/// A regrade that ends as `grader_error` is kept, but the result before it still counts.
fn add_result(
    pending: &Pending,
    version: &Version,
    finished: &Finished,
    body: String,
    grading: Option<String>,
) -> Vec<Statement> {
    let insert = query(if pending.is_preview {
        "INSERT INTO previews (submission, regrade, version, verdict, score, max_score, created_at, body, grading)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
    } else {
        "INSERT INTO results (submission, edition, regrade, version, verdict, score, max_score, created_at, body, grading)
        SELECT $1, CASE WHEN $2 = '' THEN 0 ELSE COALESCE(MAX(edition), 0) + 1 END, $2, $3, $4, $5, $6, $7, $8, $9
        FROM results WHERE submission = $1"
    });
    let insert =
        insert.bind(&pending.entry.id).bind(&pending.regrade).bind(&version.hash).bind(finished.verdict.name());
    let insert = insert.bind(finished.score).bind(finished.max_score).bind(Moment::now().0).bind(body).bind(grading);
    let point = query(
        "UPDATE submissions SET edition = (
            SELECT MAX(edition) FROM results WHERE submission = $1 AND (edition = 0 OR verdict <> 'grader_error')
        ) WHERE id = $1",
    );
    vec![insert, point.bind(&pending.entry.id)]
}
