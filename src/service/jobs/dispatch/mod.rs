//! Hands jobs to the workers in the queue's order, tries again what fails or is preempted, and records each result once.

mod attempt;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::attempt::{Slot, is_resumed, no_explanation, run_job};
use crate::grade::{Verdict, score};
use crate::message::Message;
use crate::report::{CompileView, FORMAT, Record, Untranslated};
use crate::service::course::problem_store::Version;
use crate::service::jobs::backlog::Backlog;
use crate::service::jobs::job::{Finished, Report};
use crate::service::jobs::queue::{Priority, QueuedJob};
use crate::service::moment::Moment;
use crate::service::monitoring::disk;
use crate::service::store::{Kind, Pending};
use crate::service::{App, lock};

const MAX_FAILURES: u32 = 3;
/// Jobs that were running when this many servers died run one at a time, so that one of them does not use up the others' starts.
const SUSPECT_STARTS: i64 = 2;
/// A job is preempted at the second check in a row that calls for it, since an idle worker may be about to take the other.
const PREEMPTION_INTERVAL: Duration = Duration::from_millis(750);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// How long an edit may take to reach every node of a cluster.
const VERSION_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// A waiting learner gets a verdict from any version after this.
const LIVE_VERSION_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Dispatcher {
    queue: Mutex<Backlog>,
    wake: Notify,
    /// Results that the store has refused so far. No job starts while there is one.
    unrecorded: AtomicUsize,
    created_at: Moment,
    suspect: tokio::sync::Mutex<()>,
    pub tasks: TaskTracker,
}

impl Dispatcher {
    /// `slots` is None in a cluster.
    pub fn new(slots: Option<usize>) -> Self {
        let queue = Mutex::new(Backlog::new(slots));
        Self {
            queue,
            wake: Notify::new(),
            unrecorded: AtomicUsize::new(0),
            created_at: Moment::now(),
            suspect: Default::default(),
            tasks: TaskTracker::new(),
        }
    }

    /// The job must be in the store. One that is held already stays where it is.
    pub fn push(&self, queued: QueuedJob) {
        self.queue().push(queued, Instant::now());
        self.wake.notify_one();
    }

    pub fn queue(&self) -> MutexGuard<'_, Backlog> {
        lock(&self.queue)
    }

    pub fn is_stalled(&self) -> bool {
        self.unrecorded.load(Ordering::Relaxed) > 0
    }

    fn take(&self) -> Option<(QueuedJob, CancellationToken)> {
        if self.is_stalled() { None } else { self.queue().take(Instant::now()) }
    }

    fn push_again(&self, queued: QueuedJob) {
        self.queue().push_again(queued, Instant::now());
        self.wake.notify_one();
    }
}

/// Starts jobs until the server drains.
pub async fn run(app: App) {
    let dispatcher = &app.dispatcher;
    while !app.draining.is_cancelled() {
        while let Some((queued, cancel)) = dispatcher.take() {
            dispatcher.tasks.spawn(handle_job(app.clone(), queued, cancel));
        }
        app.draining.run_until_cancelled(dispatcher.wake.notified()).await;
    }
}

pub async fn preempt_slow_jobs(app: App) {
    let mut was_needed = false;
    loop {
        tokio::time::sleep(PREEMPTION_INTERVAL).await;
        let preemption = app.dispatcher.queue().preemption(Instant::now()).filter(|_| !app.dispatcher.is_stalled());
        was_needed = match preemption {
            Some(job) if was_needed => {
                job.cancel();
                false
            }
            needed => needed.is_some(),
        };
    }
}

async fn handle_job(app: App, queued: QueuedJob, cancel: CancellationToken) {
    let mut slot = Slot::new(&app.dispatcher, &queued, cancel);
    let pending = match app.store.pending(&queued.job).await {
        Ok(Some(pending)) if is_for_another_node(&app, &queued, &pending) => {
            return app.dispatcher.queue().forget(&queued.job);
        }
        Ok(Some(pending)) => pending,
        // It is done already, perhaps by another server, or its learner was erased.
        Ok(None) => {
            app.dispatcher.queue().forget(&queued.job);
            return announce_end(&app, &queued);
        }
        Err(error) => {
            tracing::error!(job = queued.job, %error, "cannot read a job");
            drop(slot);
            return retry(&app, queued).await;
        }
    };
    let is_suspect = is_resumed(&app, &queued, &pending) && pending.starts >= SUSPECT_STARTS;
    let Ok(_only_suspect) = is_suspect.then(|| app.dispatcher.suspect.try_lock()).transpose() else {
        drop(slot);
        return retry(&app, queued).await;
    };
    let mut version = version_for(&app, &pending);
    let Some(report) = run_job(&app, &mut slot, &pending, &version).await else { return };
    let took = slot.taken.elapsed();
    app.metrics.job_seconds.0.observe(took.as_secs_f64());
    if matches!(report, Report::Cancelled) {
        return restart(&app, slot, took).await;
    }
    drop(slot);

    if let Some(fault) = fault_of(&report) {
        tracing::warn!(
            job = queued.job,
            problem = version.id,
            language = pending.entry.language_id(),
            fault,
            "a job failed"
        );
        app.metrics.job_failures.inc();
        // A full disk or a shutdown is not the job's fault.
        let is_transient = disk::is_full(&app.settings.data) || app.draining.is_cancelled();
        let failures = if is_transient { queued.failures.max(1) } else { queued.failures + 1 };
        let is_final = matches!(report, Report::Fatal(_) | Report::NoWorker);
        if !is_final && (is_transient || failures < MAX_FAILURES) {
            announce_end(&app, &queued);
            return retry(&app, QueuedJob { failures, ..queued }).await;
        }
    }
    let finished = match report {
        Report::Finished(finished) => *finished,
        Report::NoWorker => {
            // No version judged it, which is how the store tells it from a try that failed.
            version.hash.clear();
            let language = pending.entry.language.map_or("", |language| language.name());
            failure_result(&app, &queued, &pending, &Message::new("service-no-worker").with("language", language))
        }
        _ => failure_result(&app, &queued, &pending, &Message::new("service-fault-logged")),
    };
    if let Some(limit) = finished.time_limit {
        app.previews.keep_time_limit(&version, limit);
    }
    record(&app, &queued, &pending, &version, &finished).await;
    app.dispatcher.queue().forget(&queued.job);
}

fn fault_of(report: &Report) -> Option<&str> {
    match report {
        Report::Finished(finished) => finished.fault.as_deref(),
        Report::Failed(why) | Report::Fatal(why) => Some(why),
        Report::NoWorker => Some("no worker has its language"),
        Report::Progress(_) | Report::Cancelled => None,
    }
}

/// Queues a cancelled job again, unless it was cancelled because it is deleted.
async fn restart(app: &App, slot: Slot<'_>, took: Duration) {
    let queued = slot.queued.clone();
    let is_deleted = matches!(app.store.record_stop(&queued.job).await, Ok(false));
    drop(slot);
    announce_end(app, &queued);
    if is_deleted {
        return app.dispatcher.queue().forget(&queued.job);
    }
    app.metrics.job_preemptions.inc();
    app.dispatcher.push_again(QueuedJob {
        restarts: queued.restarts + 1,
        longest_try: queued.longest_try.max(took),
        ..queued
    });
}

/// A node that lacks the version that a job was made for may be behind, and would judge by old tests or by none.
/// It adopts the job again later, in case the node that has that version is gone.
fn is_for_another_node(app: &App, queued: &QueuedJob, pending: &Pending) -> bool {
    let wanted = pending.unexplained.as_ref().map_or(&pending.asked_for, |(version, _)| version);
    let has_another = queued.priority == Priority::Live && app.catalog.current().problem(&wanted.id).is_some();
    let timeout = if has_another { LIVE_VERSION_TIMEOUT } else { VERSION_TIMEOUT };
    app.settings.queue.is_given()
        && !pending.entry.problem.is_empty()
        && pending.created_at.elapsed() < timeout
        && !app.problem_store.has_seen(wanted)
}

/// An explanation needs the version that gave the verdict. All else takes the newest, which may hold a fix.
fn version_for(app: &App, pending: &Pending) -> Version {
    let (course, id) = (app.catalog.current(), &pending.entry.problem);
    match (&pending.unexplained, course.problem(id)) {
        (Some((version, _)), _) => version.clone(),
        _ if pending.entry.kind == Kind::Samples => pending.asked_for.clone(),
        (None, Some(entry)) => entry.version.clone(),
        (None, None) => pending.asked_for.clone(),
    }
}

async fn retry(app: &App, queued: QueuedJob) {
    tokio::time::sleep(RETRY_PAUSE * queued.failures.max(1)).await;
    app.dispatcher.push_again(queued);
}

/// The result of a job that no worker could finish.
fn failure_result(app: &App, queued: &QueuedJob, pending: &Pending, cause: &Message) -> Finished {
    if queued.priority == Priority::Explanation {
        return no_explanation();
    }
    let entry = &pending.entry;
    let max_score = app.catalog.current().problem(&entry.problem).map_or(0.0, |it| score::score(&it.problem, &[]).1);
    Finished::graded(Record {
        tests_left_out: None,
        format: FORMAT,
        problem: entry.problem.clone(),
        language: entry.language,
        isolation: app.tier,
        allowance: Default::default(),
        verdict: Verdict::GraderError,
        score: 0.0,
        max_score,
        compile: CompileView { ok: true, message: Untranslated::default(), locations: Vec::new() },
        tests: Vec::new(),
        hints: Vec::new(),
        counterexample: None,
        suspects: Vec::new(),
        fix: None,
        timings: None,
        fault: Some(Untranslated::public(cause.clone())),
    })
}

/// Retries until the store accepts the result.
async fn record(app: &App, queued: &QueuedJob, pending: &Pending, version: &Version, finished: &Finished) {
    let dispatcher = &app.dispatcher;
    let write = || app.store.finish(queued, pending, version, finished);
    let mut written = write().await;
    if let Err(error) = &written {
        tracing::error!(job = queued.job, %error, "cannot store a result; grading waits until it can be");
        dispatcher.unrecorded.fetch_add(1, Ordering::Relaxed);
        while written.is_err() {
            tokio::time::sleep(RETRY_PAUSE).await;
            written = write().await;
        }
        dispatcher.unrecorded.fetch_sub(1, Ordering::Relaxed);
        dispatcher.wake.notify_one();
    }
    announce_end(app, queued);
    let Ok(Some(follow_up_jobs)) = written else { return };
    follow_up_jobs.into_iter().for_each(|follow_up| dispatcher.push(follow_up));
    if queued.priority == Priority::Live {
        let (entry, verdict) = (&pending.entry, finished.verdict.name());
        let (kind, waited) = (entry.kind.name(), entry.created_at.elapsed());
        tracing::info!(id = entry.id, kind, problem = entry.problem, verdict, ms = waited.as_millis() as u64, "graded");
        app.metrics.results.get_or_create(&[("kind", kind), ("verdict", verdict)]).inc();
        app.metrics.verdict_seconds.0.observe(waited.as_secs_f64());
        if entry.callback_url.is_some() || entry.class.is_some() {
            app.outbox.wake();
        }
    }
}

fn announce_end(app: &App, queued: &QueuedJob) {
    if queued.priority != Priority::Regrade {
        app.hub.ended(&queued.submission);
    }
}
