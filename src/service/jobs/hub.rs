//! Passes a submission's progress to its listeners. They also poll the store, so a lost update only delays them.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::watch;

use crate::service::jobs::job::Progress;
use crate::service::lock;

/// How often a listener reads the store when no update comes.
const POLL_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Hub(Mutex<HashMap<String, watch::Sender<Feed>>>);

#[derive(Default)]
struct Feed {
    /// Of the try that is running, so that a late listener misses nothing.
    progress: Vec<Progress>,
    /// How many tries and explanations have ended.
    endings: u64,
}

pub struct Listener<'a> {
    hub: &'a Hub,
    submission: String,
    feed: watch::Receiver<Feed>,
    seen: usize,
    endings: u64,
}

pub enum Update {
    Progress(Vec<Progress>),
    /// The store may have something new.
    Recheck,
}

impl Hub {
    pub fn publish(&self, submission: &str, progress: Progress) {
        lock(&self.0).entry(submission.to_owned()).or_default().send_modify(|feed| feed.progress.push(progress));
    }

    /// A job has ended, and any result of it is in the store.
    pub fn ended(&self, submission: &str) {
        let mut feeds = lock(&self.0);
        match feeds.get(submission) {
            Some(feed) if feed.receiver_count() > 0 => {
                feed.send_modify(|feed| *feed = Feed { progress: Vec::new(), endings: feed.endings + 1 });
            }
            _ => drop(feeds.remove(submission)),
        }
    }

    /// Listen first and read the store second, or an ending could fall between the two.
    pub fn listen(&self, submission: &str) -> Listener<'_> {
        let feed = lock(&self.0).entry(submission.to_owned()).or_default().subscribe();
        let endings = feed.borrow().endings;
        Listener { hub: self, submission: submission.to_owned(), feed, seen: 0, endings }
    }
}

impl Listener<'_> {
    pub async fn next(&mut self) -> Update {
        let (seen, endings) = (self.seen, self.endings);
        let changed = self.feed.wait_for(|feed| feed.endings != endings || feed.progress.len() > seen);
        let Ok(Ok(feed)) = tokio::time::timeout(POLL_INTERVAL, changed).await else { return Update::Recheck };
        if feed.endings != endings {
            (self.seen, self.endings) = (0, feed.endings);
            return Update::Recheck;
        }
        self.seen = feed.progress.len();
        Update::Progress(feed.progress[seen..].to_vec())
    }
}

impl Drop for Listener<'_> {
    fn drop(&mut self) {
        let mut feeds = lock(&self.hub.0);
        let is_unused = |feed: &watch::Sender<Feed>| feed.receiver_count() == 1 && feed.borrow().progress.is_empty();
        if feeds.get(&self.submission).is_some_and(is_unused) {
            feeds.remove(&self.submission);
        }
        // Leaves under the lock, so that one of two listeners dropped at once removes the feed.
        self.feed = watch::channel(Feed::default()).1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_late_listener_hears_everything_and_nothing_is_kept_afterwards() {
        let hub = Hub::default();
        hub.publish("a", Progress::Started);
        hub.publish("a", Progress::Compiling);
        let mut listener = hub.listen("a");
        assert!(matches!(listener.next().await, Update::Progress(all) if all.len() == 2));
        hub.ended("a");
        assert!(matches!(listener.next().await, Update::Recheck));
        drop((listener, hub.listen("a"), hub.listen("never submitted")));
        hub.publish("unheard", Progress::Started);
        hub.ended("unheard");
        assert!(lock(&hub.0).is_empty());
    }
}
