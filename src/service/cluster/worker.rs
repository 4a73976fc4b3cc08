//! The receiving side: runs the queue's jobs on this machine. It uses no database.

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use async_nats::Subscriber;
use async_nats::jetstream::{AckKind, Message};
use futures_util::StreamExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::health::Health;
use super::layout::{HEARTBEAT_TIMEOUT, Layout, Link, Partition, Step, Subjects};
use super::package_sets::PackageSets;
use super::queue_poller::QueuePoller;
use super::{Address, bundle, presence, private_problem_store};
use crate::grade::{Engine, lock};
use crate::service::course::problem_store::{ProblemStore, Version};
use crate::service::http::descriptors;
use crate::service::jobs::job::{Report, WorkerJob};
use crate::service::jobs::queue::Priority;
use crate::service::new_id;
use crate::service::process::Signals;
use crate::service::worker::{Local, Workers};

/// A job that was running when this many workers died may be what kills them.
const MAX_DELIVERIES: i64 = 8;
/// A result is given up after this many tries to publish it, and its job is then graded again.
const MAX_PUBLISH_TRIES: usize = 5;

pub struct Worker {
    link: Arc<Link>,
    local: Local,
    slots: usize,
    health: Arc<Health>,
    packages: Arc<PackageSets>,
    problem_store: Arc<ProblemStore>,
    _store_lock: File,
    /// By hash, whether the problem store has that version. Locked while it is fetched.
    fetched: Mutex<HashMap<String, Arc<tokio::sync::Mutex<bool>>>>,
}

impl Worker {
    /// Blocks while it looks for the toolchains.
    pub fn new(link: Arc<Link>, engine: &Engine, slots: usize) -> Result<Arc<Self>> {
        let (problem_store, _store_lock) = private_problem_store(engine)?;
        let local = Local::new(problem_store.clone(), slots);
        let (health, packages) = (Health::new(engine), PackageSets::new(engine));
        Ok(Arc::new(Self {
            link,
            local,
            slots,
            health,
            packages,
            problem_store,
            _store_lock,
            fetched: Mutex::default(),
        }))
    }

    /// The first SIGTERM or Ctrl-C drains it, and a second stops it at once.
    pub async fn run_until_signalled(address: &Address, engine: &Engine, slots: usize) -> Result<()> {
        descriptors::raise_limit();
        let (mut signals, draining) = (Signals::new()?, CancellationToken::new());
        let worker = Self::new(Link::open(address).await?, engine, slots)?;
        let signalled_twice = async {
            signals.stop().await;
            draining.cancel();
            signals.stop().await;
        };
        tokio::select! {
            worked = worker.work(draining.clone()) => worked,
            () = signalled_twice => Ok(()),
        }
    }

    /// Takes jobs until `draining`, then finishes those that it has.
    pub async fn work(self: Arc<Self>, draining: CancellationToken) -> Result<()> {
        let languages = self.local.languages();
        let queue_poller = QueuePoller::new(Partition::of(languages.keys().copied()), self.packages.clone());
        let names: Vec<_> = languages.keys().map(|language| language.id()).collect();
        let working_languages = || {
            let working = languages.clone().into_iter().filter(|(language, _)| self.health.can_run(Some(*language)));
            self.health.has_disk().then(|| (working.collect(), self.packages.found()))
        };
        tracing::info!(slots = self.slots, languages = names.join(","), "taking jobs");
        tokio::select! {
            closed = presence::announce(&self.link.client, working_languages) => closed,
            closed = queue_poller.listen(&self.link) => closed,
            () = self.take_jobs(&queue_poller, &draining) => Ok(()),
        }
    }

    async fn take_jobs(self: &Arc<Self>, queue_poller: &QueuePoller, draining: &CancellationToken) {
        let (mut live, mut background) = (JoinSet::new(), JoinSet::new());
        while !draining.is_cancelled() {
            while live.try_join_next().or_else(|| background.try_join_next()).is_some() {}
            // One of several slots is kept for live work.
            let live_only = background.len() >= (self.slots - 1).max(1);
            let has_room = live.len() + background.len() < self.slots && self.health.has_disk();
            let is_wanted = |partition: &Partition| {
                (partition.priority == Priority::Live || !live_only) && self.health.can_run(partition.language)
            };
            match if has_room { queue_poller.take(&self.link, is_wanted).await } else { Ok(None) } {
                Ok(Some((partition, message))) => {
                    let jobs = if partition.priority == Priority::Live { &mut live } else { &mut background };
                    jobs.spawn(self.clone().handle_job(message));
                }
                Ok(None) => tokio::select! {
                    () = queue_poller.changed.notified() => {}
                    () = draining.cancelled() => {}
                    Some(_) = live.join_next() => {}
                    Some(_) = background.join_next() => {}
                },
                Err(error) => self.link.recover(error).await,
            }
        }
        tracing::info!(running = live.len() + background.len(), "taking no more jobs");
        live.join_all().await;
        background.join_all().await;
    }

    async fn handle_job(self: Arc<Self>, message: Message) {
        let heartbeat = async {
            loop {
                tokio::time::sleep(HEARTBEAT_TIMEOUT / 5).await;
                message.ack_with(AckKind::Progress).await.ok();
            }
        };
        tokio::select! {
            () = heartbeat => {}
            settled = self.process(&message) => if let Err(error) = settled {
                self.link.recover(error).await;
            },
        }
    }

    /// A job that cannot be done here is acknowledged with no outcome, and its follower then sends it again.
    async fn process(&self, message: &Message) -> Result<()> {
        let (layout, subjects) = (self.link.layout().await?, Subjects::of_delivery(&message.subject));
        // Subscribe before reading the stored outcome, or a cancellation could fall between the two.
        let outcomes = self.link.client.subscribe(subjects.updates("outcome")).await?;
        if layout.outcome(&subjects).await?.is_none()
            && let Some(outcome) = self.run_job(&layout, message, &subjects, outcomes).await?
        {
            self.publish_outcome(&subjects, &serde_json::to_vec(&outcome)?).await?;
        }
        message.double_ack().await.map_err(|error| anyhow::anyhow!(error))
    }

    async fn run_job(
        &self,
        layout: &Layout,
        message: &Message,
        subjects: &Subjects,
        outcomes: Subscriber,
    ) -> Result<Option<Report>> {
        let failed = |why| Ok(Some(Report::Failed(why)));
        if message.info().is_ok_and(|info| info.delivered > MAX_DELIVERIES) {
            return Ok(Some(Report::Fatal(format!("{MAX_DELIVERIES} workers took it, and none finished"))));
        }
        let Some(json) = layout.unwrap(&message.payload).await? else { return Ok(None) };
        let job: WorkerJob = match serde_json::from_slice(&json) {
            Ok(job) => job,
            Err(error) => return failed(format!("a worker cannot read the job, and may need an update: {error}")),
        };
        if let Some(version) = job.task.problem() {
            let fetched = lock(&self.fetched).entry(version.hash.clone()).or_default().clone();
            let mut is_fetched = fetched.lock().await;
            if !*is_fetched {
                let Some(bundle) = layout.get(&bundle::name(version)).await? else { return Ok(None) };
                if let Err(error) = self.store_problem(version.clone(), bundle).await {
                    return failed(format!("a worker cannot unpack the problem: {error:#}"));
                }
                *is_fetched = true;
            }
        }
        let (id, language, started) = (job.id.clone(), job.language, std::time::Instant::now());
        let outcome = self.run(job, subjects, outcomes).await?;
        if matches!(outcome, Report::Cancelled) {
            tracing::info!(job = id, "cancelled");
            return Ok(None);
        }
        let succeeded = matches!(&outcome, Report::Finished(finished) if finished.fault.is_none());
        if !succeeded && self.health.is_broken_for(language).await {
            return Ok(None);
        }
        tracing::info!(job = id, ms = started.elapsed().as_millis() as u64, "finished");
        Ok(Some(outcome))
    }

    async fn store_problem(&self, version: Version, bundle: Vec<u8>) -> Result<()> {
        let problem_store = self.problem_store.clone();
        tokio::task::spawn_blocking(move || bundle::unpack(&problem_store, &version, &bundle)).await?
    }

    /// Progress is not stored, so it is repeated for a follower who comes late. An outcome from elsewhere stops the job.
    async fn run(&self, job: WorkerJob, subjects: &Subjects, mut outcomes: Subscriber) -> Result<Report> {
        let (client, run, mut steps) = (&self.link.client, new_id(), Vec::<Vec<u8>>::new());
        let mut replays = client.subscribe(subjects.replay()).await?;
        let cancel = CancellationToken::new();
        let mut reports = self.local.run(job, cancel.clone());
        loop {
            let from = tokio::select! {
                Some(_) = replays.next() => 0,
                Some(_) = outcomes.next() => {
                    cancel.cancel();
                    continue;
                }
                report = reports.next() => match report {
                    Some(Report::Progress(progress)) => {
                        steps.push(serde_json::to_vec(&Step { run: run.clone(), number: steps.len(), progress })?);
                        steps.len() - 1
                    }
                    Some(outcome) => return Ok(outcome),
                    None => bail!("a job ended without a result"),
                },
            };
            for step in &steps[from..] {
                client.publish(subjects.updates("progress"), step.clone().into()).await.ok();
            }
        }
    }

    async fn publish_outcome(&self, subjects: &Subjects, outcome: &[u8]) -> Result<()> {
        let publish = async || {
            let layout = self.link.layout().await?;
            layout.jetstream.publish(subjects.updates("outcome"), layout.wrap(outcome).await?.into()).await?.await?;
            anyhow::Ok(())
        };
        for _ in 1..MAX_PUBLISH_TRIES {
            match publish().await {
                Ok(()) => return Ok(()),
                Err(error) => self.link.recover(error).await,
            }
        }
        publish().await
    }
}
