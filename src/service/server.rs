//! Starting, running and stopping the service.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::grade::Engine;
use crate::service::access::keys::{KEY_VARIABLE, Keys};
use crate::service::access::rate::Limiter;
use crate::service::cluster::{self, Link, Remote, Worker};
use crate::service::course::catalog::Catalog;
use crate::service::course::problem_store::ProblemStore;
use crate::service::http::connections;
use crate::service::http::descriptors;
use crate::service::http::page;
use crate::service::http::router;
use crate::service::jobs::dispatch;
use crate::service::jobs::dispatch::Dispatcher;
use crate::service::moment::Moment;
use crate::service::store::Store;
use crate::service::tutor::Tutor;
use crate::service::webhooks::Webhooks;
use crate::service::{App, Settings, Shared, webhooks, worker};

/// Of any kind, for each learner's token.
const REQUESTS_PER_MINUTE: u32 = 1200;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(60);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);
const WATCH_PAUSE: Duration = Duration::from_millis(500);
const RUNS_ARE_KEPT: Duration = Duration::from_secs(5 * 60);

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
        let app = Arc::new(Shared {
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
            metrics: Default::default(),
            previews: Default::default(),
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
            // Their clients went with the last server.
            app.store.delete_runs(Moment::now()).await.ok();
        }
        let unfinished = app.store.resume().await?;
        tracing::info!(address = %listener.local_addr()?, isolation = app.tier.name(), unfinished = unfinished.len(), "ready");
        unfinished.into_iter().for_each(|ticket| app.dispatcher.push(ticket));
        Ok(Self { app, listener, max_connections, signals, worker, _data_lock: data_lock })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Where the operator finds the site's key.
    pub fn key_place(&self) -> String {
        self.app.keys.file().map_or_else(|| KEY_VARIABLE.to_owned(), |file| file.display().to_string())
    }

    /// A link to the page as a local learner. It holds a token, so a log gets it only at the first start.
    pub fn local_link(&self, is_for_terminal: bool) -> Result<Option<String>> {
        let is_first_start = File::create_new(self.app.settings.data.join("started")).is_ok();
        let address = self.address()?;
        Ok((is_first_start || is_for_terminal).then(|| page::local_link(&self.app, address)))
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
        let chores = [
            tokio::spawn(webhooks::run(app.clone())),
            tokio::spawn(watch_course(app.clone())),
            tokio::spawn(dispatch::preempt_slow_jobs(app.clone())),
            tokio::spawn(watch_keys(app.clone())),
            tokio::spawn(sweep_runs(app.clone())),
        ];

        signals.stop().await;
        tracing::info!(running = app.dispatcher.queue().running(), "draining");
        app.draining.cancel();
        chores.iter().for_each(tokio::task::JoinHandle::abort);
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

/// Makes the data folder, for its owner alone, and keeps a second server out of it.
pub(super) fn lock_data(data: &Path) -> Result<File> {
    let file = crate::cache::make_private(data)
        .and_then(|()| fs::OpenOptions::new().create(true).append(true).open(data.join("lock")));
    let file = file.with_context(|| format!("cannot use {} as the data folder", data.display()))?;
    // A server that was just killed may not quite have gone.
    let start = Instant::now();
    while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        ensure!(start.elapsed() < CLOSE_TIMEOUT, "another server is using {}", data.display());
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(file)
}

async fn watch_course(app: App) {
    let mut last_trouble = None;
    loop {
        let (app, start) = (app.clone(), Instant::now());
        let refreshed = tokio::task::spawn_blocking(move || app.catalog.refresh()).await;
        let trouble = refreshed.unwrap_or_else(|panic| Err(panic.into())).err().map(|error| format!("{error:#}"));
        if let Some(why) = trouble.as_ref().filter(|_| trouble != last_trouble) {
            tracing::error!(why, "cannot read the problems, so the course stays as it was");
        }
        last_trouble = trouble;
        // A large course is looked at less often.
        sleep((start.elapsed() * 5).clamp(WATCH_PAUSE, WATCH_PAUSE * 4)).await;
    }
}

async fn watch_keys(app: App) {
    loop {
        sleep(WATCH_PAUSE).await;
        app.keys.reload();
    }
}

async fn sweep_runs(app: App) {
    loop {
        if let Err(error) = app.store.delete_runs(Moment::now().before(RUNS_ARE_KEPT)).await {
            tracing::warn!(%error, "cannot delete old runs");
        }
        sleep(RUNS_ARE_KEPT).await;
    }
}

#[cfg(unix)]
pub(super) struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    pub fn new() -> Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        // Once it is handled, a write past a file size limit fails as on a full disk, and does not kill.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    pub async fn stop(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
pub(super) struct Signals;

#[cfg(not(unix))]
impl Signals {
    pub fn new() -> Result<Self> {
        Ok(Self)
    }

    pub async fn stop(&mut self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
