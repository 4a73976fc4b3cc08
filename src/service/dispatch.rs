//! Hands jobs to the workers in the queue's order, tries again what fails, and records each result once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde_json::json;
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;

use super::backlog::Backlog;
use super::job::{Finished, Job, Progress, Report, Task};
use super::queue::{Rank, Ticket};
use super::shelf::Version;
use super::store::{Kind, Pending};
use super::{App, disk, lock};
use crate::grade::{Verdict, score};
use crate::locale::Locale;

const MOST_FAILURES: u32 = 3;
/// A job that was running when this many servers died may be what kills them.
const MOST_STARTS: i64 = 20;
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// By then nobody is looking.
const EXPLAIN_WITHIN: Duration = Duration::from_secs(10 * 60);
/// How long an edit may take to reach every node of a cluster.
const EDITS_SPREAD_WITHIN: Duration = Duration::from_secs(10 * 60);
/// A waiting learner gets a verdict from any version after this.
const RATHER_ANY_VERSION_AFTER: Duration = Duration::from_secs(60);

pub struct Dispatcher {
    queue: Mutex<Backlog>,
    wake: Notify,
    /// Results that the store has refused so far. No job starts while there is one.
    unrecorded: AtomicUsize,
    pub tasks: TaskTracker,
}

impl Dispatcher {
    /// `slots` is None in a cluster.
    pub fn new(slots: Option<usize>) -> Self {
        let queue = Mutex::new(Backlog::new(slots));
        Self { queue, wake: Notify::new(), unrecorded: AtomicUsize::new(0), tasks: TaskTracker::new() }
    }

    /// The job must be in the store. One that is held already stays where it is.
    pub fn push(&self, ticket: Ticket) {
        self.queue().push(ticket, Instant::now());
        self.wake.notify_one();
    }

    pub fn queue(&self) -> MutexGuard<'_, Backlog> {
        lock(&self.queue)
    }

    pub fn is_stalled(&self) -> bool {
        self.unrecorded.load(Ordering::Relaxed) > 0
    }

    fn take(&self) -> Option<Ticket> {
        if self.is_stalled() { None } else { self.queue().take() }
    }
}

/// Starts jobs until the server drains.
pub async fn run(app: App) {
    let dispatcher = &app.dispatcher;
    while !app.draining.is_cancelled() {
        while let Some(ticket) = dispatcher.take() {
            dispatcher.tasks.spawn(attend(app.clone(), ticket));
        }
        app.draining.run_until_cancelled(dispatcher.wake.notified()).await;
    }
}

/// Frees a ticket's slot however its job ends.
struct Slot<'a> {
    dispatcher: &'a Dispatcher,
    ticket: &'a Ticket,
    taken: Instant,
    is_started: bool,
}

impl Slot<'_> {
    /// True the first time. Time spent waiting for a worker is not charged to the learner.
    fn start(&mut self) -> bool {
        let is_news = !std::mem::replace(&mut self.is_started, true);
        if is_news {
            self.taken = Instant::now();
            self.dispatcher.queue().started(self.ticket);
            self.dispatcher.wake.notify_one();
        }
        is_news
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.start();
        self.dispatcher.queue().release(self.ticket, self.taken.elapsed(), Instant::now());
        self.dispatcher.wake.notify_one();
    }
}

async fn attend(app: App, ticket: Ticket) {
    let mut slot = Slot { dispatcher: &app.dispatcher, ticket: &ticket, taken: Instant::now(), is_started: false };
    let pending = match app.store.pending(&ticket.job).await {
        Ok(Some(pending)) if is_for_another_node(&app, &ticket, &pending) => {
            return app.dispatcher.queue().forget(&ticket.job);
        }
        Ok(Some(pending)) => pending,
        // It is done already, perhaps by another server, or its learner was erased.
        Ok(None) => {
            app.dispatcher.queue().forget(&ticket.job);
            return announce_end(&app, &ticket);
        }
        Err(error) => {
            tracing::error!(job = ticket.job, %error, "cannot read a job");
            drop(slot);
            return retry(&app, ticket).await;
        }
    };
    let version = version_for(&app, &pending);
    let Some(outcome) = carry_out(&app, &mut slot, &pending, &version).await else { return };
    app.metrics.job_took(slot.taken.elapsed());
    drop(slot);

    if let Some(fault) = outcome.as_ref().map_or_else(Some, |finished| finished.fault.as_ref()) {
        tracing::warn!(job = ticket.job, problem = version.id, fault, "a job failed");
        app.metrics.count("grader_job_failures_total", String::new());
        // A full disk or a shutdown is not the job's doing.
        let is_excused = disk::is_full(&app.settings.data) || app.draining.is_cancelled();
        let failures = if is_excused { ticket.failures.max(1) } else { ticket.failures + 1 };
        if is_excused || failures < MOST_FAILURES {
            announce_end(&app, &ticket);
            return retry(&app, Ticket { failures, ..ticket }).await;
        }
    }
    let finished = outcome.unwrap_or_else(|_| given_up(&app, &ticket, &pending));
    record(&app, &ticket, &pending, &version, &finished).await;
    app.dispatcher.queue().forget(&ticket.job);
}

/// A node that lacks the version that a job was made for may be behind, and would judge by old tests or by none.
/// It adopts the job again later, in case the node that has that version is gone.
fn is_for_another_node(app: &App, ticket: &Ticket, pending: &Pending) -> bool {
    let wanted = pending.unexplained.as_ref().map_or(&pending.asked_for, |(version, _)| version);
    let has_another = ticket.rank == Rank::Live && app.catalog.current().problem(&wanted.id).is_some();
    let patience = if has_another { RATHER_ANY_VERSION_AFTER } else { EDITS_SPREAD_WITHIN };
    app.settings.queue.is_given()
        && pending.entry.kind != Kind::Judge0
        && pending.created_at.elapsed() < patience
        && !app.shelf.has_seen(wanted)
}

/// An explanation needs the version that gave the verdict. All else takes the newest, which may hold a fix.
fn version_for(app: &App, pending: &Pending) -> Version {
    let (course, id) = (app.catalog.current(), &pending.entry.problem);
    match (&pending.unexplained, course.problem(id)) {
        (Some((version, _)), _) => version.clone(),
        (None, Some(entry)) => entry.version.clone(),
        (None, None) => pending.asked_for.clone(),
    }
}

/// None where the server stops before any worker has taken the job.
async fn carry_out(
    app: &App,
    slot: &mut Slot<'_>,
    pending: &Pending,
    version: &Version,
) -> Option<Result<Finished, String>> {
    let (ticket, is_clustered) = (slot.ticket, app.settings.queue.is_given());
    // In a cluster every server counts the same start, and JetStream counts the deliveries.
    if pending.starts >= MOST_STARTS && !is_clustered {
        return Some(Err(format!("it was started {MOST_STARTS} times and never ended")));
    }
    let is_stale = pending.unexplained.is_none() || pending.created_at.elapsed() > EXPLAIN_WITHIN;
    if ticket.rank == Rank::Explanation && is_stale {
        return Some(Ok(given_up(app, ticket, pending)));
    }
    let mut reports = app.workers.run(job(ticket, pending, version.clone()));
    loop {
        let report = match is_clustered && !slot.is_started {
            true => app.draining.run_until_cancelled(reports.next()).await?,
            false => reports.next().await,
        };
        let progress = match report {
            Some(Report::Progress(progress)) => progress,
            Some(Report::Finished(finished)) => return Some(Ok(*finished)),
            Some(Report::Failed(why)) => return Some(Err(why)),
            None => return Some(Err("the worker ended without a result".to_owned())),
        };
        if matches!(progress, Progress::Started)
            && slot.start()
            && ticket.failures == 0
            && let Err(error) = app.store.note_start(&ticket.job).await
        {
            tracing::warn!(job = ticket.job, %error, "cannot note that a job started");
        }
        if ticket.rank == Rank::Live {
            app.hub.publish(&ticket.submission, progress);
        }
    }
}

fn job(ticket: &Ticket, pending: &Pending, problem: Version) -> Job {
    let (entry, content) = (&pending.entry, pending.content.clone());
    let task = match (&pending.unexplained, content.execution, entry.kind) {
        (Some((_, grading)), ..) => Task::Explain { problem, grading: Box::new(grading.clone()) },
        (_, Some(execution), _) => Task::Execute(execution),
        (.., Kind::Run) => Task::Run { problem, input: content.input },
        _ => Task::Grade { problem },
    };
    Job {
        id: ticket.job.clone(),
        rank: ticket.rank,
        failures: ticket.failures,
        source: content.source,
        language: entry.language,
        locale: entry.locale.clone(),
        task,
    }
}

async fn retry(app: &App, ticket: Ticket) {
    tokio::time::sleep(RETRY_PAUSE * ticket.failures.max(1)).await;
    app.dispatcher.queue().push_again(ticket, Instant::now());
    app.dispatcher.wake.notify_one();
}

/// What stands for the result of a job that no worker could finish.
fn given_up(app: &App, ticket: &Ticket, pending: &Pending) -> Finished {
    if ticket.rank == Rank::Explanation {
        return Finished::unscored(Verdict::GraderError, json!({"hints": [], "counterexample": null}));
    }
    let entry = &pending.entry;
    let max_score = app.catalog.current().problem(&entry.problem).map_or(0.0, |it| score::score(&it.problem, &[]).1);
    let body = json!({
        "format": crate::report::FORMAT, "problem": entry.problem, "language": entry.language, "isolation": app.tier,
        "allowance": {"time_ms": 0, "memory_kib": 0}, "verdict": Verdict::GraderError, "score": 0,
        "max_score": max_score, "compile": {"ok": true, "message": ""}, "tests": [], "hints": [], "counterexample": null,
        "fault": Locale::from_tag(&entry.locale).unwrap_or_default().word("report-fault-withheld"),
    });
    Finished { max_score, ..Finished::unscored(Verdict::GraderError, body) }
}

/// Holds on to a result until the store takes it.
async fn record(app: &App, ticket: &Ticket, pending: &Pending, version: &Version, finished: &Finished) {
    let dispatcher = &app.dispatcher;
    let write = || app.store.finish(ticket, pending, version, finished);
    let mut written = write().await;
    if let Err(error) = &written {
        tracing::error!(job = ticket.job, %error, "cannot store a result; grading waits until it can be");
        dispatcher.unrecorded.fetch_add(1, Ordering::Relaxed);
        while written.is_err() {
            tokio::time::sleep(RETRY_PAUSE).await;
            written = write().await;
        }
        dispatcher.unrecorded.fetch_sub(1, Ordering::Relaxed);
        dispatcher.wake.notify_one();
    }
    announce_end(app, ticket);
    let Ok(Some(sequels)) = written else { return };
    sequels.into_iter().for_each(|sequel| dispatcher.push(sequel));
    if ticket.rank == Rank::Live {
        let (entry, verdict) = (&pending.entry, finished.verdict.name());
        let (kind, waited) = (entry.kind.name(), entry.created_at.elapsed());
        tracing::info!(id = entry.id, kind, problem = entry.problem, verdict, ms = waited.as_millis() as u64, "graded");
        app.metrics.count("grader_results_total", format!("kind=\"{kind}\",verdict=\"{verdict}\""));
        app.metrics.verdict_took(waited);
        if entry.callback_url.is_some() {
            app.webhooks.wake();
        }
    }
}

fn announce_end(app: &App, ticket: &Ticket) {
    if ticket.rank != Rank::Regrade {
        app.hub.ended(&ticket.submission);
    }
}
