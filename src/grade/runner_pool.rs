//! A small pool that keeps the sandboxes of authors' programs open between runs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock;
use super::program::Program;
use super::runner::Runner;
use crate::sandbox::cores;

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// A grading uses at most a reference, a checker, a generator and a validator on each core.
const MAX_IDLE_PER_CORE: usize = 4;

/// For all problems together. Closing a sandbox waits for it, so that is never done under the lock.
static POOL: Mutex<Pool> = Mutex::new(Pool { runners: VecDeque::new(), has_timer: false });

struct Pool {
    /// Each with the time at which it closes, the earliest first.
    runners: VecDeque<(Instant, Runner)>,
    has_timer: bool,
}

/// The runner of this program that was used last.
pub(super) fn take(program: &Arc<Program>) -> Option<Runner> {
    let mut pool = lock(&POOL);
    let index = pool.runners.iter().rposition(|(_, runner)| Arc::ptr_eq(runner.program(), program))?;
    pool.runners.remove(index).map(|(_, runner)| runner)
}

pub(super) fn put(runner: Runner) {
    static MAX_IDLE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| MAX_IDLE_PER_CORE * cores());
    let mut pool = lock(&POOL);
    pool.runners.push_back((Instant::now() + IDLE_TIMEOUT, runner));
    pool.has_timer = pool.has_timer || std::thread::Builder::new().spawn(close_expired).is_ok();
    let oldest = (pool.runners.len() > *MAX_IDLE).then(|| pool.runners.pop_front());
    drop(pool);
    drop(oldest);
}

/// Runs until the pool is empty.
fn close_expired() {
    loop {
        let mut pool = lock(&POOL);
        let Some(&(expiry, _)) = pool.runners.front() else {
            pool.has_timer = false;
            return;
        };
        let wait = expiry.saturating_duration_since(Instant::now());
        let expired = wait.is_zero().then(|| pool.runners.pop_front());
        drop(pool);
        drop(expired);
        std::thread::sleep(wait);
    }
}
