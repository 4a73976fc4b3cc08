//! The sending side: publishes a job to the workers, and follows it to its outcome.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use async_nats::Subscriber;
use async_nats::jetstream::context::PublishErrorKind;
use async_nats::jetstream::message::PublishMessage;
use futures_util::StreamExt;
use futures_util::stream::{BoxStream, poll_fn};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::bundle;
use super::layout::{JOB_NOTIFY_SUBJECT, Layout, Link, Partition, Step, Subjects};
use super::package_sets::set_of;
use super::presence::Presence;
use crate::language::Language;
use crate::service::App;
use crate::service::course::problem_store::{ProblemStore, Version};
use crate::service::jobs::job::{Report, WorkerJob};
use crate::service::jobs::queue::Priority;
use crate::service::worker::Workers;

/// How soon a job that the queue has lost is published again.
const REPUBLISH_INTERVAL: Duration = Duration::from_secs(5);
const ADOPT_INTERVAL: Duration = Duration::from_secs(1);
/// Regrades are read less often, as there can be very many and nobody is waiting for them.
const ROUNDS_PER_REGRADE_SCAN: usize = 30;

/// By a problem's hash and a language.
type NeededPackages = BTreeMap<(String, Language), Vec<String>>;

#[derive(Clone)]
pub struct Remote {
    link: Arc<Link>,
    problem_store: Arc<ProblemStore>,
    presence: Arc<Presence>,
    /// So that many jobs for one problem upload it once.
    uploading: Arc<Mutex<()>>,
    packages: Arc<Mutex<NeededPackages>>,
}

impl Remote {
    pub async fn open(link: Arc<Link>, problem_store: Arc<ProblemStore>, worker_timeout: Duration) -> Result<Self> {
        let presence = Presence::watch(&link.client, worker_timeout).await?;
        Ok(Self { link, problem_store, presence, uploading: Arc::default(), packages: Arc::default() })
    }

    /// A problem that cannot be loaded needs no packages to be reported as broken.
    async fn partition(&self, job: &WorkerJob) -> Partition {
        let mut partition = Partition { priority: job.priority, language: job.language, packages: Vec::new() };
        let Some((version, language)) = job.task.problem().zip(job.language) else { return partition };
        let (key, mut known) = ((version.hash.clone(), language), self.packages.lock().await);
        if !known.contains_key(&key) {
            let (problem_store, version) = (self.problem_store.clone(), version.clone());
            let load = tokio::task::spawn_blocking(move || {
                Ok::<_, anyhow::Error>(problem_store.load(&version)?.needed_packages(language))
            });
            known.extend(load.await.into_iter().flatten().map(|packages| (key.clone(), packages)));
        }
        partition.packages = known.get(&key).cloned().unwrap_or_default();
        partition
    }
}

impl Workers for Remote {
    fn slots(&self) -> usize {
        0
    }

    fn languages(&self) -> BTreeMap<Language, String> {
        self.presence.languages()
    }

    fn has_workers(&self) -> bool {
        self.presence.has_workers()
    }

    fn run(&self, job: WorkerJob, cancel: CancellationToken) -> BoxStream<'static, Report> {
        let (reports, mut receiver) = mpsc::unbounded_channel();
        let (remote, subjects) = (self.clone(), Subjects::of(&job));
        tokio::spawn(async move {
            let partition = remote.partition(&job).await;
            let mut follower = Follower {
                remote,
                job,
                partition,
                first_try: None,
                subjects,
                reports: reports.clone(),
                steps_seen: HashMap::new(),
            };
            tokio::select! {
                () = reports.closed() => {}
                outcome = follower.follow() => drop(reports.send(outcome)),
                () = cancel.cancelled() => drop(reports.send(follower.cancel().await)),
            }
        });
        poll_fn(move |context| receiver.poll_recv(context)).boxed()
    }
}

struct Follower {
    remote: Remote,
    job: WorkerJob,
    partition: Partition,
    /// When it was first published, by the clock of `Presence`.
    first_try: Option<Duration>,
    subjects: Subjects,
    reports: mpsc::UnboundedSender<Report>,
    /// How many steps of each run have been passed on.
    steps_seen: HashMap<String, usize>,
}

impl Follower {
    /// Retries after any error of the queue, since the job did not cause it.
    async fn follow(&mut self) -> Report {
        let mut updates = match self.remote.link.client.subscribe(self.subjects.updates("*")).await {
            Ok(updates) => updates,
            Err(error) => return Report::Failed(error.to_string()),
        };
        loop {
            match self.round(&mut updates).await {
                Ok(Some(outcome)) => return outcome,
                Ok(None) => {}
                Err(error) => self.remote.link.recover(error).await,
            }
        }
    }

    /// Gives the try an outcome, which stops its worker, keeps others from starting it and tells the other nodes.
    async fn cancel(&self) -> Report {
        let publish = async {
            let (layout, outcome) = (self.remote.link.layout().await?, serde_json::to_vec(&Report::Cancelled)?);
            layout.jetstream.publish(self.subjects.updates("outcome"), outcome.into()).await?.await?;
            anyhow::Ok(())
        };
        if let Err(error) = publish.await {
            tracing::warn!(job = self.job.id, "cannot cancel a job, so it may run to its end: {error:#}");
        }
        Report::Cancelled
    }

    async fn round(&mut self, updates: &mut Subscriber) -> Result<Option<Report>> {
        let layout = self.remote.link.layout().await?;
        if let Some(outcome) = layout.outcome(&self.subjects).await? {
            return read_outcome(&layout, &outcome).await.map(Some);
        }
        if self.job.language.is_some_and(|language| self.remote.presence.is_gone(language)) {
            return Ok(Some(Report::NoWorker));
        }
        if let Some(set) = set_of(&self.partition).filter(|set| self.remote.presence.lacks(set, &mut self.first_try)) {
            let (language, packages) = (set.0.name(), set.1.join(", "));
            return Ok(Some(Report::Fatal(format!(
                "no worker has {language} with {packages}; a worker's log has the command that installs what it lacks"
            ))));
        }
        if let Some(version) = self.job.task.problem()
            && let Err(why) = self.upload(&layout, version).await?
        {
            return Ok(Some(Report::Failed(why)));
        }
        self.publish(&layout).await?;
        let deadline = Instant::now() + REPUBLISH_INTERVAL;
        while let Ok(message) = timeout_at(deadline, updates.next()).await {
            let message = message.context("the connection is closed")?;
            if message.subject.ends_with(".outcome") {
                return read_outcome(&layout, &message.payload).await.map(Some);
            }
            let Ok(Step { run, number, progress }) = serde_json::from_slice(&message.payload) else { continue };
            let steps_seen = self.steps_seen.entry(run).or_default();
            if number == *steps_seen {
                *steps_seen += 1;
                drop(self.reports.send(Report::Progress(progress)));
            }
        }
        Ok(None)
    }

    /// The outer error is the queue's. The inner one says why the problem cannot be packed.
    async fn upload(&self, layout: &Layout, version: &Version) -> Result<Result<(), String>> {
        let name = bundle::name(version);
        if layout.has(&name).await? {
            return Ok(Ok(()));
        }
        let _guard = self.remote.uploading.lock().await;
        if !layout.has(&name).await? {
            let (problem_store, version) = (self.remote.problem_store.clone(), version.clone());
            match tokio::task::spawn_blocking(move || bundle::pack(&problem_store, &version)).await? {
                Ok(bundle) => layout.put(&name, &bundle).await?,
                Err(error) => return Ok(Err(format!("{error:#}"))),
            }
        }
        Ok(Ok(()))
    }

    /// JetStream refuses a second message on the job's subject, and drops the first once it is acknowledged.
    async fn publish(&self, layout: &Layout) -> Result<()> {
        let partition = &self.partition;
        let payload = layout.wrap(&serde_json::to_vec(&self.job)?).await?;
        let message = PublishMessage::build().payload(payload.into()).expected_last_subject_sequence(0);
        match layout.jetstream.send_publish(self.subjects.job(partition), message).await?.await {
            Ok(_) => layout.client.publish(JOB_NOTIFY_SUBJECT, partition.name().into()).await?,
            Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => {
                layout.client.publish(self.subjects.replay(), "".into()).await?;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}

async fn read_outcome(layout: &Layout, message: &[u8]) -> Result<Report> {
    let Some(json) = layout.unwrap(message).await? else { return Ok(Report::Failed("its result was lost".into())) };
    let unreadable = |error| Report::Failed(format!("a worker's result cannot be read: {error}"));
    Ok(serde_json::from_slice(&json).unwrap_or_else(unreadable))
}

/// Queues the jobs that other API nodes accepted. Every node follows them all, so none is missed when it dies.
pub async fn adopt(app: App) {
    for round in 1.. {
        if app.draining.run_until_cancelled(tokio::time::sleep(ADOPT_INTERVAL)).await.is_none() {
            return;
        }
        let except = (round % ROUNDS_PER_REGRADE_SCAN != 0).then_some(Priority::Regrade);
        match app.store.unfinished(except).await {
            Ok(queued_jobs) => queued_jobs.into_iter().for_each(|queued| app.dispatcher.push(queued)),
            Err(error) => tracing::warn!(%error, "cannot read the unfinished jobs"),
        }
    }
}
