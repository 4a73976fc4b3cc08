//! Chooses the partition that a worker asks for its next job.
//!
//! A pull left waiting on every partition could bring more jobs than the worker has slots. So it asks one at a time,
//! most urgent first, and only those that a notification or a look at the stream shows to hold a job.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use async_nats::jetstream::Message;
use futures_util::StreamExt;
use tokio::sync::Notify;

use super::layout::{JOB_NOTIFY_SUBJECT, Link, Partition};
use super::package_sets::PackageSets;
use crate::grade::lock;

/// Redelivered jobs send no notification, so poll as well.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// A notification can arrive before its job has reached the consumer.
const AFTER_NOTIFICATION: Duration = Duration::from_millis(10);
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum QueueState {
    Empty,
    Unknown,
    Notified,
}

pub struct QueuePoller {
    /// The partition that was last asked comes last, so that no language starves another.
    partitions: Mutex<Vec<(Partition, QueueState)>>,
    packages: Arc<PackageSets>,
    is_poll_due: AtomicBool,
    pub changed: Notify,
}

impl QueuePoller {
    pub fn new(partitions: impl Iterator<Item = Partition>, packages: Arc<PackageSets>) -> Self {
        Self {
            packages,
            partitions: Mutex::new(partitions.map(|partition| (partition, QueueState::Empty)).collect()),
            is_poll_due: AtomicBool::new(true),
            changed: Notify::new(),
        }
    }

    /// Ends only when the connection is closed for good.
    pub async fn listen(&self, link: &Link) -> Result<()> {
        let (mut notifications, mut clock) =
            (link.client.subscribe(JOB_NOTIFY_SUBJECT).await?, tokio::time::interval(POLL_INTERVAL));
        loop {
            tokio::select! {
                _ = clock.tick() => {
                    self.is_poll_due.store(true, Ordering::Relaxed);
                    self.changed.notify_one();
                }
                notification = notifications.next() => {
                    let notification = notification.context("the queue's connection is closed")?;
                    self.add(&String::from_utf8_lossy(&notification.payload));
                    self.raise(QueueState::Notified, |partition| partition.name().as_bytes() == notification.payload);
                }
            }
        }
    }

    /// None where no partition has a job.
    pub async fn take(
        &self,
        link: &Link,
        is_wanted: impl Fn(&Partition) -> bool,
    ) -> Result<Option<(Partition, Message)>> {
        if self.is_poll_due.swap(false, Ordering::Relaxed) {
            let with_jobs = link.layout().await?.partitions_with_jobs().await?;
            with_jobs.iter().for_each(|name| self.add(name));
            self.raise(QueueState::Unknown, |partition| with_jobs.contains(&partition.name()));
        }
        while let Some((partition, state)) = self.next_partition(&is_wanted) {
            let consumer = link.layout().await?.consumer(&partition).await?;
            let pull = async {
                let mut batch = match state {
                    QueueState::Notified => {
                        consumer.batch().max_messages(1).expires(AFTER_NOTIFICATION).messages().await?
                    }
                    _ => consumer.fetch().max_messages(1).messages().await?,
                };
                batch.next().await.transpose().map_err(|error| anyhow!(error))
            };
            if let Some(message) = tokio::time::timeout(TIMEOUT, pull).await.context("a pull got no answer")?? {
                self.raise(QueueState::Unknown, |other| *other == partition);
                return Ok(Some((partition, message)));
            }
        }
        Ok(None)
    }

    /// A partition with packages is learnt of from its first job.
    fn add(&self, name: &str) {
        let mut partitions = lock(&self.partitions);
        let Some(found) = partitions.iter().find_map(|(partition, _)| partition.with_packages_of(name)) else { return };
        self.packages.look_for(&found);
        if partitions.iter().all(|(partition, _)| *partition != found) {
            partitions.push((found, QueueState::Empty));
        }
    }

    fn raise(&self, to: QueueState, matches: impl Fn(&Partition) -> bool) {
        for (_, state) in lock(&self.partitions).iter_mut().filter(|(partition, _)| matches(partition)) {
            *state = to.max(*state);
        }
        self.changed.notify_one();
    }

    fn next_partition(&self, is_wanted: impl Fn(&Partition) -> bool) -> Option<(Partition, QueueState)> {
        let mut partitions = lock(&self.partitions);
        let open = partitions.iter().enumerate().filter(|(_, (partition, state))| {
            *state != QueueState::Empty && is_wanted(partition) && self.packages.are_here(partition)
        });
        let (place, _) = open.min_by_key(|(_, (partition, _))| partition.priority as u8)?;
        let (partition, state) = partitions.remove(place);
        partitions.push((partition.clone(), QueueState::Empty));
        Some((partition, state))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::jobs::queue::Priority;

    #[test]
    fn partitions_take_turns_within_a_priority_and_live_work_comes_first() {
        let [one, other] = [0, 1].map(|index| crate::language::Language::all().nth(index));
        let partitions = [(Priority::Live, one), (Priority::Live, other), (Priority::Regrade, one)];
        let partitions = partitions.map(|(priority, language)| Partition { priority, language, packages: Vec::new() });
        let poller =
            QueuePoller::new(partitions.clone().into_iter(), PackageSets::new(&crate::grade::Engine::new(None)));
        let [first, second, regrade] = partitions;
        let next = |live_only: bool| Some(poller.next_partition(|it| it.priority == Priority::Live || !live_only)?.0);
        assert_eq!(next(false), None);
        poller.raise(QueueState::Unknown, |_| true);
        assert_eq!(next(false), Some(first.clone()));
        poller.raise(QueueState::Notified, |partition| *partition == first);
        assert_eq!([next(false), next(false)], [Some(second), Some(first)]);
        assert_eq!(next(true), None);
        assert_eq!(next(false), Some(regrade));
    }
}
