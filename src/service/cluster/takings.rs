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

use super::layout::{BELL, Lane, Link};
use crate::grade::lock;

/// No bell rings for a dead worker's job.
const ASK_ALL_EVERY: Duration = Duration::from_secs(1);
/// A bell can outrun its job on the way to the consumer.
const AFTER_BELL: Duration = Duration::from_millis(10);
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Empty,
    Unknown,
    Rung,
}

pub struct Takings {
    /// The lane that was last asked comes last, so that no language starves another.
    lanes: Mutex<Vec<(Lane, Prospect)>>,
    pub changed: Notify,
}

impl Takings {
    pub fn new(lanes: impl Iterator<Item = Lane>) -> Self {
        Self { lanes: Mutex::new(lanes.map(|lane| (lane, Prospect::Unknown)).collect()), changed: Notify::new() }
    }

    /// Ends only when the connection is closed for good.
    pub async fn listen(&self, link: &Link) -> Result<()> {
        let (mut bell, mut clock) = (link.client.subscribe(BELL).await?, tokio::time::interval(ASK_ALL_EVERY));
        loop {
            tokio::select! {
                _ = clock.tick() => self.raise(Prospect::Unknown, |_| true),
                rung = bell.next() => {
                    let rung = rung.context("the queue's connection is closed")?;
                    self.raise(Prospect::Rung, |lane| lane.name().as_bytes() == rung.payload);
                }
            }
        }
    }

    /// None where no lane has a job.
    pub async fn take(&self, link: &Link, is_wanted: impl Fn(Lane) -> bool) -> Result<Option<(Lane, Message)>> {
        while let Some((lane, prospect)) = self.next_lane(&is_wanted) {
            let layout = link.layout().await?;
            let pull = async {
                let mut batch = match prospect {
                    Prospect::Rung => {
                        layout.consumer(lane).batch().max_messages(1).expires(AFTER_BELL).messages().await?
                    }
                    _ => layout.consumer(lane).fetch().max_messages(1).messages().await?,
                };
                batch.next().await.transpose().map_err(|error| anyhow!(error))
            };
            if let Some(message) = tokio::time::timeout(PATIENCE, pull).await.context("a pull got no answer")?? {
                self.raise(Prospect::Unknown, |other| other == lane);
                return Ok(Some((lane, message)));
            }
        }
        Ok(None)
    }

    fn raise(&self, to: Prospect, is_meant: impl Fn(Lane) -> bool) {
        for (_, prospect) in lock(&self.lanes).iter_mut().filter(|(lane, _)| is_meant(*lane)) {
            *prospect = to.max(*prospect);
        }
        self.changed.notify_one();
    }

    fn next_lane(&self, is_wanted: impl Fn(Lane) -> bool) -> Option<(Lane, Prospect)> {
        let mut lanes = lock(&self.lanes);
        let open =
            lanes.iter().enumerate().filter(|(_, (lane, prospect))| *prospect != Prospect::Empty && is_wanted(*lane));
        let (place, _) = open.min_by_key(|(_, (lane, _))| lane.rank as u8)?;
        let (lane, prospect) = lanes.remove(place);
        lanes.push((lane, Prospect::Empty));
        Some((lane, prospect))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::queue::Rank;

    #[test]
    fn lanes_take_turns_within_a_rank_and_live_work_comes_first() {
        let names = ["live-python", "live-c", "regrade-python"];
        let takings = Takings::new(Lane::all().filter(|lane| names.contains(&lane.name().as_str())));
        let next = |live_only: bool| {
            takings.next_lane(|lane| lane.rank == Rank::Live || !live_only).map(|(lane, _)| lane.name())
        };
        assert_eq!(next(false).unwrap(), "live-python");
        takings.raise(Prospect::Rung, |lane| lane.name() == "live-python");
        assert_eq!([next(false).unwrap(), next(false).unwrap()], ["live-c", "live-python"]);
        assert_eq!(next(true), None);
        assert_eq!(next(false).unwrap(), "regrade-python");
    }
}
