//! Starting, running and stopping the service.

use std::fs::File;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::grade::Engine;
use crate::service::access::keys::{KEY_VARIABLE, Keys};
use crate::service::access::links;
use crate::service::access::rate::Limiter;
use crate::service::cluster::{self, Link, Remote, Worker};
use crate::service::course::answer_ids;
use crate::service::course::catalog::{self, Catalog};
use crate::service::course::problem_store::ProblemStore;
use crate::service::http::{connections, descriptors, router};
use crate::service::jobs::dispatch::{self, Dispatcher};
use crate::service::moment::Moment;
use crate::service::process::{Signals, lock_data};
use crate::service::store::{DueScore, Store};
use crate::service::tutor::Tutor;
use crate::service::webhooks::{Webhook, Webhooks};
use crate::service::{App, Settings, Shared, outbox, worker};

/// Of any kind, for each learner.
const REQUESTS_PER_MINUTE: u32 = 1200;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(60);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const WATCH_INTERVAL: Duration = Duration::from_millis(500);
const RUN_MAX_AGE: Duration = Duration::from_secs(5 * 60);

pub struct Server {
    app: App,
    listener: TcpListener,
    max_connections: usize,
    signals: Signals,
    /// In a cluster, this server's own.
    worker: Option<Arc<Worker>>,
    _data_lock: File,
}

impl Server {
    /// Does all that can fail, and takes no request yet.
    pub async fn open(settings: Settings, engine: &Engine, listen: &str) -> Result<Self> {
        let data = &settings.data;
        let data_lock = lock_data(data)?;
        let signals = Signals::new()?;
        // The other half is for sandboxes and the database.
        let max_connections = descriptors::raise_limit() / 2;
        let listener = TcpListener::bind(listen).await.with_context(|| format!("cannot listen on {listen}"))?;
        let store = Store::open(settings.database.as_deref(), data).await?;
        let problem_store = Arc::new(ProblemStore::open(data.join("problems"), engine.clone())?);
        let link = if settings.queue.is_given() { Some(Link::open(&settings.queue).await?) } else { None };
        if link.is_none() && settings.workers == 0 {
            tracing::warn!("with --workers 0 and no --queue, submissions are stored and nothing grades them");
        }
        let own = link.clone().filter(|_| settings.workers > 0);
        let worker = own.map(|link| Worker::new(link, engine, settings.workers)).transpose()?;
        // Answers from an earlier release name positions in the lessons that it served, which may have been edited since.
        answer_ids::record(&store, &catalog::saved_lessons(data)).await;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        let app = Arc::new(Shared {
            root: settings.public_url.clone().unwrap_or_else(|| format!("http://{address}/")),
            tier: engine.tier()?,
            keys: Keys::open(data, &store.salt().await?)?,
            catalog: Catalog::open(settings.problems.as_deref(), data, problem_store.clone())?,
            workers: match &link {
                Some(link) => {
                    Box::new(Remote::open(link.clone(), problem_store.clone(), settings.worker_timeout).await?)
                }
                None => Box::new(worker::Local::new(problem_store.clone(), settings.workers)),
            },
            webhooks: Webhooks::open(data)?,
            tutor: Tutor::from_environment()?,
            dispatcher: Dispatcher::new(link.is_none().then_some(settings.workers)),
            hub: Default::default(),
            outbox: Default::default(),
            lti: Default::default(),
            client: Default::default(),
            metrics: Default::default(),
            previews: Default::default(),
            audit_turn: Default::default(),
            quotas: Default::default(),
            request_rate: Limiter::per_minute(if settings.rate_limit == 0 { 0 } else { REQUESTS_PER_MINUTE }),
            submission_rate: Limiter::per_minute(settings.rate_limit),
            draining: CancellationToken::new(),
            drained: CancellationToken::new(),
            store,
            problem_store,
            settings,
        });
        if link.is_none() {
            // Their clients were disconnected when the last server stopped.
            app.store.delete_runs(Moment::now()).await.ok();
        }
        let unfinished = app.store.resume().await?;
        tracing::info!(address = %listener.local_addr()?, isolation = app.tier.name(), unfinished = unfinished.len(), "ready");
        unfinished.into_iter().for_each(|queued| app.dispatcher.push(queued));
        Ok(Self { app, listener, max_connections, signals, worker, _data_lock: data_lock })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Where the operator finds the site's key.
    pub fn key_place(&self) -> String {
        self.app.keys.file().map_or_else(|| KEY_VARIABLE.to_owned(), |file| file.display().to_string())
    }

    /// Links for a local learner and for an instructor. They hold tokens, so a log gets them only at the first start.
    pub fn links(&self, is_for_terminal: bool) -> Result<Option<[String; 2]>> {
        let is_first_start = File::create_new(self.app.settings.data.join("started")).is_ok();
        let (root, keys) = (&self.app.root, &self.app.keys);
        let links = || [links::of_local_learner(keys), links::of_account(keys, links::FIRST_INSTRUCTOR)];
        Ok((is_first_start || is_for_terminal).then(|| links().map(|link| format!("{root}{link}"))))
    }

    /// Serves until SIGTERM or Ctrl-C, then lets the running jobs end. Queued ones wait for the next start.
    pub async fn run(self) -> Result<()> {
        let Self { app, listener, max_connections, mut signals, worker, _data_lock } = self;
        let http =
            tokio::spawn(connections::serve(listener, router::router(&app), max_connections, app.drained.clone()));
        app.dispatcher.tasks.spawn(dispatch::run(app.clone()));
        if app.settings.queue.is_given() {
            tokio::spawn(cluster::adopt(app.clone()));
        }
        if let Some(worker) = worker {
            app.dispatcher.tasks.spawn(worker.work(app.draining.clone()));
        }
        let background_tasks = [
            tokio::spawn(outbox::run::<Webhook>(app.clone())),
            tokio::spawn(outbox::run::<DueScore>(app.clone())),
            tokio::spawn(watch_course(app.clone())),
            tokio::spawn(dispatch::preempt_slow_jobs(app.clone())),
            tokio::spawn(watch_keys(app.clone())),
            tokio::spawn(delete_expired(app.clone())),
        ];

        signals.stop().await;
        tracing::info!(running = app.dispatcher.queue().running(), "draining");
        app.draining.cancel();
        background_tasks.iter().for_each(tokio::task::JoinHandle::abort);
        app.dispatcher.tasks.close();
        tokio::select! {
            _ = timeout(DRAIN_TIMEOUT, app.dispatcher.tasks.wait()) => {}
            () = signals.stop() => {}
        }
        app.drained.cancel();
        let _ = timeout(CLOSE_TIMEOUT, http).await;
        let _ = timeout(CLOSE_TIMEOUT, app.store.close()).await;
        tracing::info!("stopped");
        Ok(())
    }
}

async fn watch_course(app: App) {
    let (mut last_failure, mut recorded) = (None, Arc::default());
    loop {
        let lessons = app.catalog.current().lessons.clone();
        if !Arc::ptr_eq(&lessons, &recorded) {
            answer_ids::record(&app.store, &lessons).await;
            recorded = lessons;
        }
        let (app, start) = (app.clone(), Instant::now());
        let refreshed = tokio::task::spawn_blocking(move || app.catalog.refresh_if_due()).await;
        if let Some(refreshed) = refreshed.unwrap_or_else(|panic| Some(Err(panic.into()))) {
            let failure = refreshed.err().map(|error| format!("{error:#}"));
            if let Some(why) = failure.as_ref().filter(|_| failure != last_failure) {
                tracing::error!(why, "cannot read the problems, so the course stays as it was");
            }
            last_failure = failure;
        }
        // A large course is looked at less often.
        sleep((start.elapsed() * 5).clamp(WATCH_INTERVAL, WATCH_INTERVAL * 4)).await;
    }
}

async fn watch_keys(app: App) {
    loop {
        sleep(WATCH_INTERVAL).await;
        app.keys.reload();
    }
}

async fn delete_expired(app: App) {
    loop {
        if let Err(error) = app.store.delete_runs(Moment::now().before(RUN_MAX_AGE)).await {
            tracing::warn!(%error, "cannot delete old runs");
        }
        if let Err(error) = app.store.delete_expired_tokens().await {
            tracing::warn!(%error, "cannot delete expired tokens");
        }
        sleep(RUN_MAX_AGE).await;
    }
}
