//! Accepts jobs: refuses them when the server is full, and stores the rest before they are acknowledged.

use std::time::Duration;

use axum::http::StatusCode;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::jobs::hub::Update;
use crate::service::monitoring::disk;
use crate::service::store::{Kind, NewSubmission, Stored};

const MAX_WAITING_PER_LEARNER: usize = 20;
pub const MAX_WAIT: Duration = Duration::from_secs(120);

/// Whether the server can take `count` more jobs.
pub fn check_room(app: &App, count: usize) -> ApiResult<()> {
    let refusal = if app.draining.is_cancelled() {
        "the server is stopping"
    } else if disk::is_full(&app.settings.data) {
        "the server's disk is full"
    } else if app.dispatcher.is_stalled() {
        "the server cannot store results: its disk is full, or its database is down"
    } else if count > 0 && app.dispatcher.queue().waiting(super::queue::Priority::Live) + count > app.settings.max_queue
    {
        "queue is full"
    } else {
        return Ok(());
    };
    Err(ApiError::unavailable(refusal))
}

/// Stores all or none. False where an idempotency key or an attempt was taken meanwhile.
pub async fn accept(app: &App, caller: &Caller, submissions: Vec<NewSubmission>) -> ApiResult<bool> {
    check_room(app, submissions.len())?;
    if let Some(learner) = caller.learner() {
        if app.dispatcher.queue().waiting_of(learner) >= MAX_WAITING_PER_LEARNER {
            let detail = format!("you already have {MAX_WAITING_PER_LEARNER} submissions waiting");
            return Err(ApiError::rate_limited(detail, Duration::from_secs(5)));
        }
        app.submission_rate.admit(learner)?;
        if submissions.iter().any(|new| new.entry.kind == Kind::Graded) {
            check_storage(app, learner).await?;
        }
    }
    let app = app.clone();
    // A task of its own, so that a client's disconnect cannot leave a stored job out of the queue.
    let accepting = tokio::spawn(async move {
        let Some(queued_jobs) = app.store.submit(&submissions).await? else { return Ok(false) };
        queued_jobs.into_iter().for_each(|queued| app.dispatcher.push(queued));
        Ok(true)
    });
    accepting.await?
}

async fn check_storage(app: &App, learner: &str) -> ApiResult<()> {
    match app.settings.max_storage {
        Some(limit) if app.store.bytes_of(learner).await? >= limit.0 => {
            let detail = format!("your submissions have reached the storage limit of {limit}; tell your instructor");
            Err(ApiError::new(StatusCode::FORBIDDEN, "storage_full", detail))
        }
        _ => Ok(()),
    }
}

/// The result of a job that is not kept, or None where it took too long. Dropping the future cancels the job.
pub async fn run_and_delete(app: &App, caller: &Caller, job: NewSubmission) -> ApiResult<Option<Value>> {
    let (app, caller, abandoned) = (app.clone(), caller.clone(), CancellationToken::new());
    let _abandon_on_drop = abandoned.clone().drop_guard();
    let running = tokio::spawn(async move {
        let id = job.entry.id.clone();
        accept(&app, &caller, vec![job]).await?;
        let waited = abandoned.run_until_cancelled(wait(&app, &id)).await;
        // What cannot be deleted now is deleted later.
        let _ = app.store.delete(&id).await;
        app.dispatcher.queue().cancel(&id);
        Ok(waited.transpose()?.and_then(|stored| stored.outcome))
    });
    running.await?
}

pub async fn find(app: &App, id: &str) -> ApiResult<Stored> {
    app.store.submission(id).await?.ok_or_else(no_such_submission)
}

pub fn no_such_submission() -> ApiError {
    ApiError::not_found("there is no such submission")
}

/// The submission once it is done, or as it stands after two minutes or when the server stops.
pub async fn wait(app: &App, id: &str) -> ApiResult<Stored> {
    let mut listener = app.hub.listen(id);
    let deadline = tokio::time::Instant::now() + MAX_WAIT;
    loop {
        let is_last_check = app.drained.is_cancelled() || tokio::time::Instant::now() >= deadline;
        let stored = find(app, id).await?;
        if stored.outcome.is_some() || is_last_check {
            return Ok(stored);
        }
        app.drained.run_until_cancelled(async { while let Update::Progress(_) = listener.next().await {} }).await;
    }
}
