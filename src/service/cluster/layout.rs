//! The streams, consumers and subjects that we keep in NATS, and the connection that sets them up.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context as _, Result};
use async_nats::Client;
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::context::{CreateStreamError, CreateStreamErrorKind};
use async_nats::jetstream::object_store::{self, ObjectStore};
use async_nats::jetstream::stream::{self, LastRawMessageErrorKind, RetentionPolicy, Stream};
use async_nats::jetstream::{self, Context, ErrorCode};
use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::Address;
use crate::language::Language;
use crate::service::jobs::job::{Progress, WorkerJob};
use crate::service::jobs::queue::Priority;

/// The version of our messages. It is in the subjects, so a node and a worker that differ in it never hear each other.
pub const PROTOCOL: &str = "v5";
const JOB_SUBJECTS: &str = "grader.1.jobs.>";
/// A worker that is silent for this long has died, and JetStream gives its job to another.
pub const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(10);
/// A job that is still unfinished after this is published again.
const JOB_MAX_AGE: Duration = Duration::from_secs(60 * 60);
/// Long enough for another API node to pick up the result that a dead one was waiting for.
const OUTCOME_MAX_AGE: Duration = Duration::from_secs(2 * 60);
/// The fewest that survive the loss of one server.
const REPLICAS: usize = 3;
const FILES: &str = "grader-1-files";
/// Carries the name of a partition that has just got a job.
pub const JOB_NOTIFY_SUBJECT: &str = "grader.1.notify";

/// The jobs of one priority that need the same. All workers that have it share its consumer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partition {
    pub priority: Priority,
    pub language: Option<Language>,
    /// Sorted.
    pub packages: Vec<String>,
}

impl Partition {
    /// Those of some languages and of submissions that are no program, with no packages, most urgent first.
    pub fn of(languages: impl Iterator<Item = Language> + Clone) -> impl Iterator<Item = Self> {
        let languages = languages.map(Some).chain([None]);
        let of =
            move |priority| languages.clone().map(move |language| Self { priority, language, packages: Vec::new() });
        Priority::ALL.into_iter().flat_map(of)
    }

    /// The packages can be read back from it, so that a worker can look for them.
    pub fn name(&self) -> String {
        let name =
            format!("{PROTOCOL}-{}-{}", self.priority.name(), self.language.map_or("text", |language| language.id()));
        if self.packages.is_empty() {
            name
        } else {
            format!("{name}={}", URL_SAFE_NO_PAD.encode(self.packages.join(",")))
        }
    }

    /// The partition of this name, if it differs from this one only in its packages.
    pub fn with_packages_of(&self, name: &str) -> Option<Self> {
        let encoded = name.strip_prefix(&self.name())?.strip_prefix('=')?;
        let names = String::from_utf8(URL_SAFE_NO_PAD.decode(encoded).ok()?).ok()?;
        Some(Self { packages: names.split(',').map(String::from).collect(), ..self.clone() })
    }

    fn subject(&self, last: &str) -> String {
        format!("grader.1.jobs.{}.{last}", self.name())
    }
}

/// The subjects of one try of one job.
#[derive(Clone, Debug)]
pub struct Subjects(String);

impl Subjects {
    /// They include the problem's version, so that a result is never recorded under another version.
    pub fn of(job: &WorkerJob) -> Self {
        let version = job.task.problem().map_or("", |version| &version.hash);
        Self(format!("{}_{}_{version}_{PROTOCOL}", job.id, job.failures))
    }

    pub fn of_delivery(subject: &str) -> Self {
        Self(subject.rsplit('.').next().unwrap_or_default().to_owned())
    }

    pub fn job(&self, partition: &Partition) -> String {
        partition.subject(&self.0)
    }

    /// `progress` and `outcome`, or with `*` both in their order. Only the outcome is stored.
    pub fn updates(&self, kind: &str) -> String {
        format!("grader.1.news.{}.{kind}", self.0)
    }

    /// Asks the job's worker to repeat its progress so far.
    pub fn replay(&self) -> String {
        format!("grader.1.replay.{}", self.0)
    }
}

/// A progress message. It is numbered, so that a follower can skip repeats.
#[derive(Serialize, Deserialize)]
pub struct Step {
    /// Differs for each worker that takes the job.
    pub run: String,
    pub number: usize,
    pub progress: Progress,
}

pub struct Layout {
    pub client: Client,
    pub jetstream: Context,
    pub files: ObjectStore,
    outcomes: Stream,
    jobs: Stream,
    /// By partition, those that this process has needed.
    consumers: Mutex<HashMap<String, PullConsumer>>,
}

/// A connection to the queue. It sets the layout up again after any error, since the storage may have been lost.
pub struct Link {
    pub(super) client: Client,
    /// With the number of connections made by then.
    layout: Mutex<Option<(u64, Arc<Layout>)>>,
}

impl Link {
    pub async fn open(address: &Address) -> Result<Arc<Self>> {
        crate::http_client::choose_tls_provider();
        let link = Self { client: address.connect().await?, layout: Mutex::default() };
        link.layout().await.context(match link.client.server_info().jetstream {
            true => "cannot set up the queue; are enough of its servers up, and may this user use JetStream?",
            false => "cannot set up the queue; does nats-server run with --jetstream?",
        })?;
        Ok(Arc::new(link))
    }

    pub(super) async fn layout(&self) -> Result<Arc<Layout>> {
        let mut known = self.layout.lock().await;
        let connections = self.client.statistics().connects.load(Ordering::Relaxed);
        if let Some((_, layout)) = known.as_ref().filter(|(then, _)| *then == connections) {
            return Ok(layout.clone());
        }
        let layout = Arc::new(Layout::make(self.client.clone()).await?);
        *known = Some((connections, layout.clone()));
        Ok(layout)
    }

    /// Logs a failure, and pauses before the caller tries again.
    pub(super) async fn recover(&self, error: anyhow::Error) {
        tracing::warn!("the queue failed, and will be tried again: {error:#}");
        *self.layout.lock().await = None;
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

impl Layout {
    async fn make(client: Client) -> Result<Self> {
        if client.server_info().cluster.is_none() {
            return Self::make_with(client, 1).await;
        }
        match Self::make_with(client.clone(), REPLICAS).await {
            Err(error) if is_short_of_servers(&error) => {
                tracing::warn!("fewer than {REPLICAS} NATS servers are up, so the queue is kept on one");
                Self::make_with(client, 1).await
            }
            made => made,
        }
    }

    /// Leaves what exists as it is, so that an operator's changes stay.
    async fn make_with(client: Client, num_replicas: usize) -> Result<Self> {
        let jetstream = jetstream::new(client.clone());
        let config = |name: &str, subject: &str, max_age| stream::Config {
            name: name.to_owned(),
            subjects: vec![subject.to_owned()],
            max_age,
            num_replicas,
            ..Default::default()
        };
        let jobs = config("GRADER_1_JOBS", JOB_SUBJECTS, JOB_MAX_AGE);
        let jobs = stream::Config { retention: RetentionPolicy::WorkQueue, ..jobs };
        let jobs = jetstream.get_or_create_stream(jobs).await.context("the stream of jobs")?;
        let outcomes = config("GRADER_1_OUTCOMES", "grader.1.news.*.outcome", OUTCOME_MAX_AGE);
        let outcomes = jetstream.get_or_create_stream(outcomes).await.context("the stream of outcomes")?;
        let files = match jetstream.get_object_store(FILES).await {
            Ok(files) => files,
            Err(_) => {
                let files = object_store::Config {
                    bucket: FILES.into(),
                    max_age: JOB_MAX_AGE,
                    num_replicas,
                    ..Default::default()
                };
                jetstream.create_object_store(files).await.context("the store of files")?
            }
        };
        Ok(Self { client, jetstream, files, outcomes, jobs, consumers: Mutex::default() })
    }

    /// Made when a worker first finds a job in the partition.
    pub async fn consumer(&self, partition: &Partition) -> Result<PullConsumer> {
        let (name, mut consumers) = (partition.name(), self.consumers.lock().await);
        if !consumers.contains_key(&name) {
            let config = pull::Config {
                durable_name: Some(name.clone()),
                filter_subject: partition.subject("*"),
                ack_wait: HEARTBEAT_TIMEOUT,
                max_ack_pending: -1,
                ..Default::default()
            };
            consumers.insert(name.clone(), self.jobs.get_or_create_consumer(&name, config).await?);
        }
        Ok(consumers[&name].clone())
    }

    /// The names of the partitions that hold a job, waiting or running.
    pub async fn partitions_with_jobs(&self) -> Result<HashSet<String>> {
        let subjects = self.jobs.info_with_subjects(JOB_SUBJECTS).await?;
        let partition = |(subject, _): (String, _)| subject.rsplit('.').nth(1).unwrap_or_default().to_owned();
        Ok(subjects.map_ok(partition).try_collect().await?)
    }

    /// The message with which a worker ended the job, if one has lately.
    pub async fn outcome(&self, subjects: &Subjects) -> Result<Option<Vec<u8>>> {
        match self.outcomes.get_last_raw_message_by_subject(&subjects.updates("outcome")).await {
            Ok(message) => Ok(Some(message.payload.into())),
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

fn is_short_of_servers(error: &anyhow::Error) -> bool {
    let codes = [ErrorCode::INSUFFICIENT_RESOURCES, ErrorCode::CLUSTER_NO_PEERS];
    let kind = error.downcast_ref::<CreateStreamError>().map(CreateStreamError::kind);
    matches!(kind, Some(CreateStreamErrorKind::JetStream(refusal)) if codes.contains(&refusal.error_code()))
}
