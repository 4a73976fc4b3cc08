//! Notices when a file of the submission is saved, or a new one joins it.
//!
//! It looks at the paths ten times a second. Unlike the system's change events, that works the same for an editor that
//! saves by renaming, a symbolic link, a network drive and a folder shared with a container.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tokio::time::{Interval, MissedTickBehavior};

use crate::cache::Key;
use crate::cli::work::Work;
use crate::problem::Problem;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// None while the file is missing.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch<'a> {
    work: &'a Work,
    problem: &'a Problem,
    clock: Interval,
    /// The files that are or could become a part of the submission, and their folders.
    paths: Vec<PathBuf>,
    handled: Vec<Stamp>,
    last_seen: Vec<Stamp>,
    reported: State,
}

/// Saving a file that was named always counts. Any other change counts only if it changes the submission.
#[derive(Default, PartialEq)]
struct State {
    named: Vec<Stamp>,
    submission: Option<Result<blake3::Hash, String>>,
}

impl<'a> Watch<'a> {
    pub fn new(work: &'a Work, problem: &'a Problem) -> Self {
        let mut clock = tokio::time::interval(POLL_INTERVAL);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (paths, handled, last_seen, reported) = Default::default();
        let mut watch = Self { work, problem, clock, paths, handled, last_seen, reported };
        watch.reported = watch.look();
        watch
    }

    /// Waits until the work has changed and stopped changing. Dropping the wait loses no save.
    pub async fn saved(&mut self) {
        loop {
            self.clock.tick().await;
            let now = stamps(&self.paths);
            let is_stable = now == self.last_seen;
            self.last_seen = now;
            if is_stable && self.last_seen != self.handled && self.work.paths.iter().all(|path| path.exists()) {
                let state = self.look();
                if state != self.reported {
                    self.reported = state;
                    return;
                }
            }
        }
    }

    fn look(&mut self) -> State {
        self.paths = self.work.watched(self.problem);
        self.handled = stamps(&self.paths);
        let named = self.work.paths.iter().filter(|path| !path.is_dir()).map(|path| stamp(path)).collect();
        let digest = || Ok(self.work.submission(self.problem)?.tree.add_to(Key::new("watch"))?.finish());
        State { named, submission: Some(digest().map_err(|error: anyhow::Error| error.to_string())) }
    }
}

fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    paths.iter().map(|path| stamp(path)).collect()
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
