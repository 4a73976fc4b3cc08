//! One try of a job: sends it to the workers, and passes on its progress until it ends.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use tokio_util::sync::CancellationToken;

use super::Dispatcher;
use crate::grade::Verdict;
use crate::service::App;
use crate::service::code::Code;
use crate::service::course::problem_store::Version;
use crate::service::jobs::job::{Body, Finished, Progress, Report, Task, WorkerJob};
use crate::service::jobs::queue::{Priority, QueuedJob};
use crate::service::store::{Kind, Pending};

/// A job that was running when this many servers died may be what kills them.
const MAX_STARTS: i64 = 12;
/// How often a cluster's node checks that another has not deleted a run.
const DELETION_INTERVAL: Duration = Duration::from_secs(2);
/// An older explanation is skipped, since its learner has left.
const EXPLANATION_MAX_AGE: Duration = Duration::from_secs(10 * 60);

/// Frees a job's slot however the job ends.
pub struct Slot<'a> {
    dispatcher: &'a Dispatcher,
    pub queued: &'a QueuedJob,
    pub taken: Instant,
    is_started: bool,
    cancel: CancellationToken,
}

impl<'a> Slot<'a> {
    pub fn new(dispatcher: &'a Dispatcher, queued: &'a QueuedJob, cancel: CancellationToken) -> Self {
        Self { dispatcher, queued, taken: Instant::now(), is_started: false, cancel }
    }

    /// True the first time. Time spent waiting for a worker is not charged to the learner.
    fn start(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.is_started, true);
        if is_first {
            self.taken = Instant::now();
            self.dispatcher.queue().started(self.queued, self.taken);
            self.dispatcher.wake.notify_one();
        }
        is_first
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.start();
        self.dispatcher.queue().release(self.queued, self.taken.elapsed(), Instant::now());
        self.dispatcher.wake.notify_one();
    }
}

/// The report that ended the job. None where the server stops before any worker has taken it.
pub async fn run_job(app: &App, slot: &mut Slot<'_>, pending: &Pending, version: &Version) -> Option<Report> {
    let (queued, is_clustered) = (slot.queued, app.settings.queue.is_given());
    let is_stale = pending.unexplained.is_none() || pending.created_at.elapsed() > EXPLANATION_MAX_AGE;
    if queued.priority == Priority::Explanation && is_stale {
        return Some(Report::Finished(Box::new(no_explanation())));
    }
    let is_resumed = is_resumed(app, queued, pending);
    if is_resumed && pending.starts >= MAX_STARTS {
        return Some(Report::Fatal(format!("it was started {MAX_STARTS} times and never ended")));
    }
    if is_resumed {
        // Count the start first, since the job may kill the server before it could be written.
        record_start(app, queued).await;
    }
    let mut reports = app.workers.run(job(queued, pending, version.clone()), slot.cancel.clone());
    let (cancel, may_be_deleted) = (slot.cancel.clone(), is_clustered && pending.entry.kind == Kind::Run);
    let mut deletion = std::pin::pin!(deletion(app, &queued.job));
    loop {
        let report = tokio::select! {
            report = reports.next() => report,
            () = app.draining.cancelled(), if is_clustered && !slot.is_started => return None,
            () = &mut deletion, if may_be_deleted && !cancel.is_cancelled() => {
                cancel.cancel();
                continue;
            }
        };
        let progress = match report {
            Some(Report::Progress(progress)) => progress,
            Some(end) => return Some(end),
            None => return Some(Report::Failed("the worker ended without a result".to_owned())),
        };
        if matches!(progress, Progress::Started) && slot.start() && !is_resumed {
            record_start(app, queued).await;
        }
        if queued.priority == Priority::Live {
            app.hub.publish(&queued.submission, progress);
        }
    }
}

/// Whether this is the first try of a job that an earlier server left. In a cluster JetStream counts the deliveries instead.
pub fn is_resumed(app: &App, queued: &QueuedJob, pending: &Pending) -> bool {
    !app.settings.queue.is_given() && pending.created_at < app.dispatcher.created_at && queued.earlier_tries() == 0
}

/// Each server counts one start of a job, however often it tries.
async fn record_start(app: &App, queued: &QueuedJob) {
    if let Err(error) = app.store.record_start(&queued.job, queued.earlier_tries() == 0).await {
        tracing::warn!(job = queued.job, %error, "cannot record that a job started");
    }
}

/// Ends when the store no longer has the job.
async fn deletion(app: &App, job: &str) {
    loop {
        tokio::time::sleep(DELETION_INTERVAL).await;
        if let Ok(false) = app.store.has_job(job).await {
            return;
        }
    }
}

fn job(queued: &QueuedJob, pending: &Pending, problem: Version) -> WorkerJob {
    let (entry, content) = (&pending.entry, pending.content.clone());
    let task = match (&pending.unexplained, content.execution, content.jobe, entry.kind) {
        (Some((_, grading)), ..) => Task::Explain { problem, grading: Box::new(grading.clone()) },
        (_, Some(execution), ..) => Task::Execute(execution),
        (.., Some(run), _) => Task::Jobe(run),
        (.., Kind::Run) if content.is_trace => Task::Trace { problem, input: content.input, argv: content.argv },
        (.., Kind::Run) => {
            Task::Run { problem, input: content.input, argv: content.argv, unchecked: content.unchecked }
        }
        (.., Kind::Samples) => Task::Samples { problem },
        _ => Task::Grade { problem, explain: queued.priority == Priority::Regrade },
    };
    WorkerJob {
        id: queued.job.clone(),
        priority: queued.priority,
        failures: queued.earlier_tries(),
        code: Code { source: content.source, files: content.files },
        language: entry.language,
        locale: entry.locale.clone(),
        task,
    }
}

pub fn no_explanation() -> Finished {
    Finished::new(Verdict::GraderError, Body::Explanation(Box::default()))
}
