//! Which languages the workers have. Each worker announces its own every second.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use async_nats::Client;
use futures_util::StreamExt;

use super::layout::PROTOCOL;
use super::package_sets::PackageSet;
use crate::grade::lock;
use crate::language::Language;

/// Asks every worker to announce itself at once.
const REQUEST_SUBJECT: &str = "grader.1.workers.request";
const ANNOUNCE_INTERVAL: Duration = Duration::from_secs(1);
/// A longer gap between announcements means that no worker, or the queue, is up.
const MAX_GAP: Duration = Duration::from_secs(2);

/// Each language's id, with its toolchain's version. Ids are text, so that a newer worker may name more.
type Announcement = BTreeMap<String, String>;

fn subject() -> String {
    format!("grader.1.workers.{PROTOCOL}")
}

/// A set of packages is announced as a language of this id.
fn id_of((language, packages): &PackageSet) -> String {
    format!("{} with {}", language.id(), packages.join(", "))
}

type Abilities = (BTreeMap<Language, String>, Vec<PackageSet>);

/// Announces what `languages` gives, unless that is None, until the connection is closed.
pub async fn announce(client: &Client, languages: impl Fn() -> Option<Abilities>) -> Result<()> {
    let mut requests = client.subscribe(REQUEST_SUBJECT).await?;
    loop {
        if let Some((languages, sets)) = languages() {
            let named = languages.into_iter().map(|(language, version)| (language.id().to_owned(), version));
            let named = named.chain(sets.iter().map(|set| (id_of(set), String::new())));
            client.publish(subject(), serde_json::to_vec(&named.collect::<Announcement>())?.into()).await.ok();
        }
        if let Ok(None) = tokio::time::timeout(ANNOUNCE_INTERVAL, requests.next()).await {
            anyhow::bail!("the queue's connection is closed");
        }
    }
}

pub struct Presence {
    timeout: Duration,
    received: Mutex<Announcements>,
}

#[derive(Default)]
struct Announcements {
    last: Option<Instant>,
    /// How long some worker has been up. It pauses in an outage, so that an outage expires no language.
    uptime: Duration,
    /// Each with the `uptime` of its latest announcement, and its version.
    languages: BTreeMap<Language, (Duration, String)>,
    /// By id, the `uptime` at which each set of packages was last announced, or else first asked for.
    package_sets: BTreeMap<String, Duration>,
}

impl Presence {
    /// A language counts as gone when other workers have been up for `timeout` without it.
    pub async fn watch(client: &Client, timeout: Duration) -> Result<Arc<Self>> {
        let presence = Arc::new(Self { timeout, received: Mutex::default() });
        let (mut announcements, shared) = (client.subscribe(subject()).await?, presence.clone());
        client.publish(REQUEST_SUBJECT, "".into()).await?;
        tokio::spawn(async move {
            while let Some(message) = announcements.next().await {
                if let Ok(announcement) = serde_json::from_slice(&message.payload) {
                    shared.record(announcement, Instant::now());
                }
            }
        });
        Ok(presence)
    }

    fn record(&self, announcement: Announcement, now: Instant) {
        let received = &mut *lock(&self.received);
        received.uptime += received.last.replace(now).map_or(Duration::ZERO, |last| (now - last).min(MAX_GAP));
        for (id, version) in announcement {
            received.package_sets.entry(id.clone()).and_modify(|seen| *seen = received.uptime);
            received.languages.extend(Language::from_id(&id).map(|language| (language, (received.uptime, version))));
        }
    }

    pub fn has_workers(&self) -> bool {
        lock(&self.received).last.is_some_and(|last| last.elapsed() < 2 * MAX_GAP)
    }

    /// All of them until the first announcement, so that no work is refused while the workers start.
    pub fn languages(&self) -> BTreeMap<Language, String> {
        let received = lock(&self.received);
        if received.last.is_none() {
            return Language::all().map(|language| (language, "as on the workers".to_owned())).collect();
        }
        let present = received.languages.iter().filter(|(_, (seen, _))| received.uptime - *seen <= self.timeout);
        present.map(|(language, (_, version))| (*language, version.clone())).collect()
    }

    /// A worker looks for packages only once a job asks for them, so `since` is the `uptime` at which this one did.
    pub fn lacks(&self, set: &PackageSet, since: &mut Option<Duration>) -> bool {
        let received = &mut *lock(&self.received);
        let (uptime, since) = (received.uptime, *since.get_or_insert(received.uptime));
        uptime - since.max(*received.package_sets.entry(id_of(set)).or_insert(uptime)) > self.timeout
    }

    pub fn is_gone(&self, language: Language) -> bool {
        let received = lock(&self.received);
        received.uptime - received.languages.get(&language).map_or(Duration::ZERO, |(seen, _)| *seen) > self.timeout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_expires_no_language_and_other_workers_uptime_does() {
        let (presence, start) =
            (Presence { timeout: Duration::from_secs(5), received: Mutex::default() }, Instant::now());
        let receive =
            |id: &str, second| presence.record([(id.into(), "1".into())].into(), start + Duration::from_secs(second));
        let [leaving, staying] = [0, 1].map(|index| Language::all().nth(index).unwrap());
        let state = || (presence.languages().contains_key(&leaving), presence.is_gone(leaving));
        receive(leaving.id(), 0);
        receive(staying.id(), 3600);
        assert_eq!(state(), (true, false));
        (3601..3605).for_each(|second| receive(staying.id(), second));
        assert_eq!(state(), (false, true));
    }
}
