//! Grading on many machines. The database is the record, and NATS JetStream only delivers.
//!
//! `remote` offers a job and follows it until it has an outcome, offering it again whenever the queue has lost it.
//! `worker` takes jobs and reports on them. Any number of API nodes may offer and follow the same job.

mod address;
mod bundle;
mod class;
mod files;
mod health;
mod layout;
mod presence;
mod queue_poller;
mod remote;
mod worker;

use std::fs::{self, File, TryLockError};
use std::sync::Arc;
use std::time::Duration;

pub use address::Address;
use anyhow::{Context, Result};
pub use class::ClassQueue;
pub use layout::Link;
pub(super) use remote::{Remote, adopt};
pub use worker::Worker;

use crate::cache;
use crate::grade::Engine;
use crate::service::course::problem_store::ProblemStore;

/// How long a language may have no worker, while other workers are up, before its jobs fail.
pub const WORKER_TIMEOUT: Duration = Duration::from_secs(60);

/// A shelf that no other process uses while the lock lives. It starts empty, so none grows for ever.
fn own_shelf(engine: &Engine) -> Result<(Arc<ProblemStore>, File)> {
    let shelves = cache::home().join("shelves");
    let cannot_use = || format!("cannot use {}", shelves.display());
    cache::make_private(&shelves).with_context(cannot_use)?;
    let mut number = 0;
    loop {
        let root = shelves.join(number.to_string());
        let lock = File::create(root.with_extension("lock")).with_context(cannot_use)?;
        match lock.try_lock() {
            Ok(()) => {
                fs::remove_dir_all(&root).ok();
                return Ok((Arc::new(ProblemStore::open(root, engine.clone())?), lock));
            }
            Err(TryLockError::WouldBlock) => number += 1,
            Err(TryLockError::Error(error)) => return Err(error).with_context(cannot_use),
        }
    }
}
