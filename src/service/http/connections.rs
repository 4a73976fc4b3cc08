//! Accepts HTTP connections, and bounds how many there are and how long one may be idle.
//!
//! A connection is idle unless it is serving a request with a valid key or token. So one that sends nothing, trickles
//! its headers or does not read an anonymous answer is closed in time, and sooner when the server is full.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Request;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::service::lock;

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// Even on a full server, a new connection has this long to send its request.
const MIN_IDLE: Duration = Duration::from_millis(250);
const MAX_HEADER_BYTES: usize = 64 << 10;

/// Serves until `closing`, and then until the open requests have ended.
pub async fn serve(mut listener: TcpListener, router: Router, max_connections: usize, closing: CancellationToken) {
    let (idle, tasks) = (Arc::new(IdleConnections::default()), TaskTracker::new());
    let permits = Arc::new(Semaphore::new(max_connections));
    let accept = async {
        for id in 0.. {
            let (stream, _) = Listener::accept(&mut listener).await;
            let permit = make_room(&permits, &idle).await;
            let serving = serve_connection(stream, Connection::new(id, &idle), router.clone(), closing.clone());
            tasks.spawn(async move {
                serving.await;
                drop(permit);
            });
        }
    };
    let expire = async {
        loop {
            while idle.close_oldest(IDLE_TIMEOUT) {}
            sleep(Duration::from_secs(1)).await;
        }
    };
    closing.run_until_cancelled(async { tokio::join!(accept, expire) }).await;
    drop(listener);
    tasks.close();
    tasks.wait().await;
}

async fn make_room(permits: &Arc<Semaphore>, idle: &IdleConnections) -> OwnedSemaphorePermit {
    loop {
        if permits.available_permits() == 0 {
            idle.close_oldest(MIN_IDLE);
        }
        if let Ok(Ok(permit)) = timeout(MIN_IDLE, permits.clone().acquire_owned()).await {
            return permit;
        }
    }
}

async fn serve_connection(stream: TcpStream, connection: Arc<Connection>, router: Router, closing: CancellationToken) {
    stream.set_nodelay(true).ok();
    let (router, close) = (TowerToHyperService::new(router), connection.close.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        connection.update(|_| {});
        let open = OpenRequest { connection: connection.clone(), guards: Arc::default() };
        request.extensions_mut().insert(open.clone());
        let response = router.call(request);
        async move {
            let attach = move |bytes| Bytes::from_owner(Unsent { bytes, _request: open.clone() });
            let response = response.await?.map(|body| body.map_frame(move |frame| frame.map_data(&attach)));
            Ok::<_, Infallible>(response)
        }
    });
    let mut http =
        pin!(http1::Builder::new().max_header_size(MAX_HEADER_BYTES).serve_connection(TokioIo::new(stream), service));
    let serving = async {
        if closing.run_until_cancelled(http.as_mut()).await.is_none() {
            http.as_mut().graceful_shutdown();
            http.await.ok();
        }
    };
    close.run_until_cancelled(serving).await;
}

/// In each request's extensions. It lives until the last byte of the response is sent, or the client has gone.
#[derive(Clone)]
pub struct OpenRequest {
    connection: Arc<Connection>,
    guards: Arc<Mutex<Vec<Box<dyn Send>>>>,
}

impl OpenRequest {
    /// Keeps the connection open for as long as the request takes.
    pub fn mark_authenticated(&self) {
        self.connection.update(|busy| *busy += 1);
        self.hold(Busy(self.connection.clone()));
    }

    pub fn hold(&self, guard: impl Send + 'static) {
        lock(&self.guards).push(Box::new(guard));
    }
}

/// A response that its client does not read stays in memory, so it still counts as open.
struct Unsent {
    bytes: Bytes,
    _request: OpenRequest,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Each one's close token, by when it became idle and its id.
#[derive(Default)]
struct IdleConnections(Mutex<BTreeMap<(Instant, u64), CancellationToken>>);

impl IdleConnections {
    /// False where none has been idle for that long.
    fn close_oldest(&self, min_idle: Duration) -> bool {
        let mut idle = lock(&self.0);
        let oldest = idle.first_entry().filter(|oldest| oldest.key().0.elapsed() >= min_idle);
        oldest.map(|oldest| oldest.remove().cancel()).is_some()
    }
}

struct Connection {
    id: u64,
    idle: Arc<IdleConnections>,
    close: CancellationToken,
    /// How many authenticated requests are open, and when a request last began or ended.
    activity: Mutex<(usize, Instant)>,
}

impl Connection {
    fn new(id: u64, idle: &Arc<IdleConnections>) -> Arc<Self> {
        let activity = Mutex::new((0, Instant::now()));
        let connection = Self { id, idle: idle.clone(), close: CancellationToken::new(), activity };
        connection.update(|_| {});
        Arc::new(connection)
    }

    /// Changes the number of authenticated requests, and starts the idle time afresh.
    fn update(&self, change: impl FnOnce(&mut usize)) {
        let ((busy, since), mut idle) = (&mut *lock(&self.activity), lock(&self.idle.0));
        idle.remove(&(*since, self.id));
        change(busy);
        *since = Instant::now();
        if *busy == 0 {
            idle.insert((*since, self.id), self.close.clone());
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let since = lock(&self.activity).1;
        lock(&self.idle.0).remove(&(since, self.id));
    }
}

struct Busy(Arc<Connection>);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.update(|busy| *busy -= 1);
    }
}
