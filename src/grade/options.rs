//! How a caller steers one grading, and the events that it gets back.

use super::{ResultCache, TestResult, Verdict};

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

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Run the rest of a `scoring: all` group after a failure.
    pub all: bool,
    /// End at the first failure in file order, skipping all later tests.
    pub fail_fast: bool,
    /// As `fail_fast`, for the failures that this picks by their index and verdict.
    pub is_last: Option<&'a (dyn Fn(usize, Verdict) -> bool + Sync)>,
    /// Leave out a suite's hidden groups, for a run that earns no score.
    pub visible_only: bool,
    /// How many tests run at once. None means one per core.
    pub threads: Option<usize>,
    pub cache: Option<&'a dyn ResultCache>,
    pub events: Option<&'a (dyn Fn(Event) + Sync)>,
}

impl Options<'_> {
    pub(super) fn emit(&self, event: Event) {
        if let Some(listener) = self.events {
            listener(event);
        }
    }
}
