//! A small pool that keeps sandboxes open between their uses, for all problems together.

use std::collections::VecDeque;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use super::lock;
use crate::sandbox::cores;

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// A grading uses at most a reference, a checker, a generator and a validator on each core.
const MAX_IDLE_PER_CORE: usize = 4;

/// Closing a sandbox waits for it, so that is never done under the lock.
pub(super) struct IdlePool<T>(Mutex<Idle<T>>);

struct Idle<T> {
    /// Each with the time at which it closes, the earliest first.
    items: VecDeque<(Instant, T)>,
    has_timer: bool,
}

impl<T: Send> IdlePool<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Idle { items: VecDeque::new(), has_timer: false }))
    }

    /// The one that was used last, of those that fit.
    pub fn take(&self, fits: impl Fn(&T) -> bool) -> Option<T> {
        let mut idle = lock(&self.0);
        let index = idle.items.iter().rposition(|(_, item)| fits(item))?;
        idle.items.remove(index).map(|(_, item)| item)
    }

    pub fn put(&'static self, item: T) {
        static MAX_IDLE: LazyLock<usize> = LazyLock::new(|| MAX_IDLE_PER_CORE * cores());
        let mut idle = lock(&self.0);
        idle.items.push_back((Instant::now() + IDLE_TIMEOUT, item));
        idle.has_timer = idle.has_timer || std::thread::Builder::new().spawn(|| self.close_expired()).is_ok();
        let oldest = (idle.items.len() > *MAX_IDLE).then(|| idle.items.pop_front());
        drop(idle);
        drop(oldest);
    }

    /// Runs until the pool is empty.
    fn close_expired(&self) {
        loop {
            let mut idle = lock(&self.0);
            let Some(&(expiry, _)) = idle.items.front() else {
                idle.has_timer = false;
                return;
            };
            let wait = expiry.saturating_duration_since(Instant::now());
            let expired = wait.is_zero().then(|| idle.items.pop_front());
            drop(idle);
            drop(expired);
            std::thread::sleep(wait);
        }
    }
}
