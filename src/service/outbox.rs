//! Sends what the store holds for other servers: webhooks, and grades for LTI platforms.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore};

use crate::service::App;
use crate::service::moment::Moment;

const MAX_AT_ONCE: usize = 32;
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Of one try.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// One thing to send. It was stored in the transaction that gave rise to it, and stays until it has arrived.
pub trait Delivery: Sized + Send + 'static {
    fn due(app: &App, limit: usize) -> impl Future<Output = sqlx::Result<Vec<Self>>> + Send;

    /// Keeps other servers off it until then. False where one got there first.
    fn claim(&mut self, app: &App, until: Moment) -> impl Future<Output = sqlx::Result<bool>> + Send;

    /// Tries once, and records how it went.
    fn deliver(self, app: &App) -> impl Future<Output = ()> + Send;
}

#[derive(Default)]
pub struct Outbox(Notify);

impl Outbox {
    pub fn wake(&self) {
        self.0.notify_waiters();
    }
}

/// Runs for as long as the server does. Each kind has its own loop, so that an outage of one holds up no other.
pub async fn run<D: Delivery>(app: App) {
    let permits = Arc::new(Semaphore::new(MAX_AT_ONCE));
    loop {
        let (woken, mut started) = (app.outbox.0.notified(), 0);
        for mut delivery in D::due(&app, MAX_AT_ONCE).await.unwrap_or_default() {
            let Ok(permit) = permits.clone().acquire_owned().await else { return };
            // Should this server die meanwhile, the delivery falls due again.
            if let Ok(true) = delivery.claim(&app, Moment::now().after(TIMEOUT * 3 / 2)).await {
                let (tasks, app) = (&app.dispatcher.tasks, app.clone());
                tasks.spawn(async move {
                    delivery.deliver(&app).await;
                    drop(permit);
                });
                started += 1;
            }
        }
        if started < MAX_AT_ONCE {
            let _ = tokio::time::timeout(POLL_INTERVAL, woken).await;
        }
    }
}
