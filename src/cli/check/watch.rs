//! Notices when a file is saved.
//!
//! It looks at the path ten times a second. Unlike the system's change events, that works the same for an editor that
//! saves by renaming, a symbolic link, a network drive and a folder shared with a container.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tokio::time::{Interval, MissedTickBehavior};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// None while the file is missing.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    path: PathBuf,
    clock: Interval,
    reported: Stamp,
    last_seen: Stamp,
}

impl Watch {
    pub fn new(path: &Path) -> Self {
        let mut clock = tokio::time::interval(POLL_INTERVAL);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let now = stamp(path);
        Self { path: path.to_owned(), clock, reported: now, last_seen: now }
    }

    /// Waits until the file has changed and stopped changing. Dropping the wait loses no save.
    pub async fn saved(&mut self) {
        loop {
            self.clock.tick().await;
            let now = stamp(&self.path);
            let is_stable = std::mem::replace(&mut self.last_seen, now) == now;
            if is_stable && now.is_some() && now != self.reported {
                self.reported = now;
                return;
            }
        }
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
