//! The engine: a problem and a submission in, events and a result out.
//!
//! An `Engine` holds what all gradings share, and a `Judge` one problem's tests and its author's programs
//! (`tool`). The problem's `kind` decides how a submission is graded. Most kinds hand it to `schedule`,
//! which builds it (`program`) and runs each test in a `Session`. `score` turns the results into a grade.

mod cause;
mod engine;
mod idle;
mod judge;
mod kind;
mod memory_memo;
mod own_input;
pub mod package_score;
mod program;
mod protocol;
mod result;
mod result_cache;
mod schedule;
pub mod score;
mod session;
mod slots;
mod submission;
pub mod time_limit;
mod tool;
mod try_once;
mod verdict;

pub use cause::{BuildCause, Cause};
pub use engine::Engine;
pub use judge::Judge;
pub use kind::{Channel, Kind, kind_of};
pub use memory_memo::MemoryMemo;
pub use result::*;
#[cfg(feature = "service")]
pub use result_cache::CacheRecorder;
pub use result_cache::CachedResults;
pub use session::{AttemptOptions, BuildError, Session};
pub use submission::{Refusal, Submission, starter};

/// A fault of ours or of a problem's author. It becomes `grader_error`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

impl Fault {
    fn of_checker(error: impl std::fmt::Display) -> Self {
        Self(format!("the checker: {error}"))
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Compiling,
    Testing {
        total: usize,
    },
    /// Tests finish in any order. `index` counts from 0 in file order.
    #[cfg_attr(not(feature = "service"), allow(dead_code))]
    Tested {
        index: usize,
        result: &'a TestResult,
    },
}

/// Results kept by content. A key covers the source, test, checker, limits, toolchain and tier.
/// A `grader_error` is never offered to it.
pub trait Memo: Sync {
    fn recall_attempt(&self, key: &blake3::Hash) -> Option<Attempt>;
    fn keep_attempt(&self, key: &blake3::Hash, attempt: &Attempt);
    fn recall_compilation(&self, key: &blake3::Hash) -> Option<Compilation>;
    fn keep_compilation(&self, key: &blake3::Hash, compilation: &Compilation);
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Run the rest of a `scoring: all` group after a failure.
    pub all: bool,
    /// End at the first failure in file order, skipping all later tests.
    pub fail_fast: bool,
    /// As `fail_fast`, for the failures that this picks by their index and verdict.
    pub is_last: Option<&'a (dyn Fn(usize, Verdict) -> bool + Sync)>,
    /// How many tests run at once. None means one per core.
    pub threads: Option<usize>,
    pub memo: Option<&'a dyn Memo>,
    pub events: Option<&'a (dyn Fn(Event) + Sync)>,
}

impl Options<'_> {
    fn announce(&self, event: Event) {
        if let Some(listener) = self.events {
            listener(event);
        }
    }
}

/// Locks shared state that stays valid even if a thread panicked while holding it.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
