//! Which lane a worker asks for its next job.
//!
//! A pull left waiting on every lane could bring more jobs than the worker has slots. So it asks one lane at a time,
//! most urgent first, and only those that may have something.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use async_nats::jetstream::Message;
use futures_util::StreamExt;
use tokio::sync::Notify;

use super::layout::{JOB_NOTIFY_SUBJECT, Link, Partition};
use crate::grade::lock;

/// No bell rings for a dead worker's job.
const ASK_ALL_EVERY: Duration = Duration::from_secs(1);
/// A bell can outrun its job on the way to the consumer.
const AFTER_NOTIFICATION: Duration = Duration::from_millis(10);
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum QueueState {
    Empty,
    Unknown,
    Rung,
}

pub struct QueuePoller {
    /// The lane that was last asked comes last, so that no language starves another.
    partitions: Mutex<Vec<(Partition, QueueState)>>,
    pub changed: Notify,
}

impl QueuePoller {
    pub fn new(partitions: impl Iterator<Item = Partition>) -> Self {
        Self {
            partitions: Mutex::new(partitions.map(|partition| (partition, QueueState::Unknown)).collect()),
            changed: Notify::new(),
        }
    }

    /// Ends only when the connection is closed for good.
    pub async fn listen(&self, link: &Link) -> Result<()> {
        let (mut bell, mut clock) =
            (link.client.subscribe(JOB_NOTIFY_SUBJECT).await?, tokio::time::interval(ASK_ALL_EVERY));
        loop {
            tokio::select! {
                _ = clock.tick() => self.raise(QueueState::Unknown, |_| true),
                rung = bell.next() => {
                    let rung = rung.context("the queue's connection is closed")?;
                    self.raise(QueueState::Rung, |partition| partition.name().as_bytes() == rung.payload);
                }
            }
        }
    }

    /// None where no lane has a job.
    pub async fn take(
        &self,
        link: &Link,
        is_wanted: impl Fn(Partition) -> bool,
    ) -> Result<Option<(Partition, Message)>> {
        while let Some((partition, prospect)) = self.next_lane(&is_wanted) {
            let layout = link.layout().await?;
            let pull = async {
                let mut batch = match prospect {
                    QueueState::Rung => {
                        layout
                            .consumer(partition)
                            .batch()
                            .max_messages(1)
                            .expires(AFTER_NOTIFICATION)
                            .messages()
                            .await?
                    }
                    _ => layout.consumer(partition).fetch().max_messages(1).messages().await?,
                };
                batch.next().await.transpose().map_err(|error| anyhow!(error))
            };
            if let Some(message) = tokio::time::timeout(TIMEOUT, pull).await.context("a pull got no answer")?? {
                self.raise(QueueState::Unknown, |other| other == partition);
                return Ok(Some((partition, message)));
            }
        }
        Ok(None)
    }

    fn raise(&self, to: QueueState, is_meant: impl Fn(Partition) -> bool) {
        for (_, prospect) in lock(&self.partitions).iter_mut().filter(|(partition, _)| is_meant(*partition)) {
            *prospect = to.max(*prospect);
        }
        self.changed.notify_one();
    }

    fn next_lane(&self, is_wanted: impl Fn(Partition) -> bool) -> Option<(Partition, QueueState)> {
        let mut partitions = lock(&self.partitions);
        let open = partitions
            .iter()
            .enumerate()
            .filter(|(_, (partition, prospect))| *prospect != QueueState::Empty && is_wanted(*partition));
        let (place, _) = open.min_by_key(|(_, (partition, _))| partition.priority as u8)?;
        let (partition, prospect) = partitions.remove(place);
        partitions.push((partition, QueueState::Empty));
        Some((partition, prospect))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::jobs::queue::Priority;

    #[test]
    fn lanes_take_turns_within_a_rank_and_live_work_comes_first() {
        let names = ["live-python", "live-c", "regrade-python"];
        let queue_poller =
            QueuePoller::new(Partition::all().filter(|partition| names.contains(&partition.name().as_str())));
        let next = |live_only: bool| {
            queue_poller
                .next_lane(|partition| partition.priority == Priority::Live || !live_only)
                .map(|(partition, _)| partition.name())
        };
        assert_eq!(next(false).unwrap(), "live-python");
        queue_poller.raise(QueueState::Rung, |partition| partition.name() == "live-python");
        assert_eq!([next(false).unwrap(), next(false).unwrap()], ["live-c", "live-python"]);
        assert_eq!(next(true), None);
        assert_eq!(next(false).unwrap(), "regrade-python");
    }
}
