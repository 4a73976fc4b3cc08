//! Grading on many machines. The database holds the jobs, and NATS JetStream only delivers them.
//!
//! `remote` publishes a job and follows it to its outcome, as any number of API nodes may do for the same job. `class`
//! does so for `regrade --queue`. `worker` takes jobs by way of `queue_poller`, as far as `health` allows, and `presence`
//! announces its languages and `package_sets`. `address` connects, `layout` sets up the streams, and `files` and `bundle` carry large data.

mod address;
mod bundle;
mod class;
mod files;
mod health;
mod layout;
mod package_sets;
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

/// A problem store that no other process uses while the lock is held. It starts empty, so it cannot grow for ever.
fn private_problem_store(engine: &Engine) -> Result<(Arc<ProblemStore>, File)> {
    let stores = cache::home().join("problem-stores");
    let cannot_use = || format!("cannot use {}", stores.display());
    cache::make_private(&stores).with_context(cannot_use)?;
    let mut number = 0;
    loop {
        let root = stores.join(number.to_string());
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
