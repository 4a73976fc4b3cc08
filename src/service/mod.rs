//! `grader serve`: the HTTP API, the database of submissions, and the workers that grade them.
//!
//! `http` serves the routes of `api`, `judge0`, `jobe`, `lti` and `tutor` to the callers that `access` accepts. A submission's
//! `code` goes into the `store`, and `jobs` hands it to a `worker`, here or in a `cluster`. `course` holds the problems and
//! `classes` the assignments and grades. The `outbox` sends grades to platforms and `webhooks` to a `callback` host,
//! `monitoring` has the metrics, and `server` starts and stops it all.

pub mod access;
mod api;
mod callback;
mod classes;
pub mod cluster;
mod code;
mod course;
mod http;
mod jobe;
mod jobs;
mod judge0;
mod lti;
mod moment;
mod monitoring;
mod outbox;
mod process;
mod server;
pub mod store;
mod tutor;
mod webhooks;
mod worker;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use callback::CallbackHost;
pub use http::router::openapi;
pub use lti::admin as platforms;
pub use server::Server;
use tokio_util::sync::CancellationToken;

use crate::grade::lock;
use crate::sandbox::{ByteSize, Tier};

/// What the operator chose.
#[derive(Debug)]
pub struct Settings {
    pub data: PathBuf,
    /// In place of the SQLite file under `data`.
    pub database: Option<String>,
    /// In place of the bundled course.
    pub problems: Option<PathBuf>,
    pub workers: usize,
    /// Where given, jobs go through it, also to this server's own workers.
    pub queue: cluster::Address,
    /// Where browsers and platforms reach the service. It ends with a slash.
    pub public_url: Option<String>,
    /// The sites whose pages may call or embed the service.
    pub origins: Vec<String>,
    pub callback_hosts: Vec<CallbackHost>,
    /// Submissions and runs a minute, for each learner.
    pub rate_limit: u32,
    pub max_queue: usize,
    /// Of each learner's submissions and results.
    pub max_storage: Option<ByteSize>,
    /// How long a cluster may lack a language before its jobs fail.
    pub worker_timeout: Duration,
}

/// What every route and background task shares.
pub type App = Arc<Shared>;

pub struct Shared {
    settings: Settings,
    /// The public address, or else the one that it listens on. It ends with a slash.
    root: String,
    tier: Tier,
    store: store::Store,
    keys: access::keys::Keys,
    catalog: course::catalog::Catalog,
    problem_store: Arc<course::problem_store::ProblemStore>,
    workers: Box<dyn worker::Workers>,
    dispatcher: jobs::dispatch::Dispatcher,
    hub: jobs::hub::Hub,
    webhooks: webhooks::Webhooks,
    outbox: outbox::Outbox,
    lti: lti::Lti,
    client: std::sync::OnceLock<reqwest::Result<reqwest::Client>>,
    metrics: monitoring::metrics::Metrics,
    tutor: tutor::Tutor,
    previews: course::preview::Previews,
    /// Held by the one audit that is running.
    audit_turn: tokio::sync::Mutex<()>,
    quotas: access::quota::Quotas,
    request_rate: access::rate::Limiter,
    submission_rate: access::rate::Limiter,
    /// No new work is taken or started.
    draining: CancellationToken,
    /// The running jobs have ended, so there is nothing left to wait for.
    drained: CancellationToken,
}

impl Shared {
    /// Made when it is first needed, since a host with no certificates can have none.
    fn client(&self) -> anyhow::Result<&reqwest::Client> {
        self.client
            .get_or_init(crate::http_client::new)
            .as_ref()
            .map_err(|error| anyhow::anyhow!("no other server can be called: {error:?}"))
    }
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    ring::rand::SecureRandom::fill(&ring::rand::SystemRandom::new(), &mut bytes).expect("the system has randomness");
    bytes
}

/// A version 4 UUID, which Judge0's clients insist on.
fn new_id() -> String {
    uuid::Builder::from_random_bytes(random_bytes()).into_uuid().to_string()
}
