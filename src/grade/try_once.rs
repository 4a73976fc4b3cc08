//! A value that is computed once. An error may be transient, so it is retried.

use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use super::lock;
use crate::sandbox::Stop;

/// After two failures in a row, the next try waits this many times as long as the last one took.
/// A reference that hangs would otherwise hold up every submission for its whole time limit.
const BACKOFF_FACTOR: u32 = 4;

#[derive(Debug)]
pub(super) struct TryOnce<T, E> {
    value: OnceLock<T>,
    /// The last error, and when to try again. Locked while the value is being made.
    failure: Mutex<Option<(E, Instant)>>,
}

impl<T, E> Default for TryOnce<T, E> {
    fn default() -> Self {
        Self { value: OnceLock::new(), failure: Mutex::new(None) }
    }
}

impl<T, E: Clone> TryOnce<T, E> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Stores `value`, unless there is one already.
    pub fn get_or(&self, value: T) -> &T {
        self.value.get_or_init(|| value)
    }

    /// Concurrent callers share one try and its error. The error of a try that `stop` cancelled is not shared.
    pub fn get_or_try(&self, stop: Option<&Stop>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
        if let Some(value) = self.get() {
            return Ok(value);
        }
        let called_at = Instant::now();
        let mut failure = lock(&self.failure);
        match (self.get(), &*failure) {
            (Some(value), _) => return Ok(value),
            (None, Some((error, retry_at))) if called_at < *retry_at => return Err(error.clone()),
            (None, _) => {}
        }
        let started = Instant::now();
        make().map(|value| self.get_or(value)).inspect_err(|error| {
            if stop.is_some_and(Stop::is_requested) {
                return;
            }
            let factor = if failure.is_some() { BACKOFF_FACTOR } else { 0 };
            *failure = Some((error.clone(), Instant::now() + started.elapsed() * factor));
        })
    }
}
