//! Which languages the workers have. Each worker announces its own every second.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use async_nats::Client;
use futures_util::StreamExt;

use crate::grade::lock;
use crate::language::Language;

const SUBJECT: &str = "grader.1.workers";
/// Asks every worker to announce itself at once.
const REQUEST_SUBJECT: &str = "grader.1.workers.request";
const ANNOUNCE_INTERVAL: Duration = Duration::from_secs(1);
/// A longer gap between announcements means that no worker, or the queue, is up.
const MAX_GAP: Duration = Duration::from_secs(2);

/// Each language's id, with its toolchain's version. Ids are text, so that a newer worker may name more.
type Announcement = BTreeMap<String, String>;

/// Announces what `languages` gives, unless that is None, until the connection is closed.
pub async fn announce(client: &Client, languages: impl Fn() -> Option<BTreeMap<Language, String>>) -> Result<()> {
    let mut requests = client.subscribe(REQUEST_SUBJECT).await?;
    loop {
        if let Some(languages) = languages() {
            let named = languages.into_iter().map(|(language, version)| (language.id().to_owned(), version));
            client.publish(SUBJECT, serde_json::to_vec(&named.collect::<Announcement>())?.into()).await.ok();
        }
        if let Ok(None) = tokio::time::timeout(ANNOUNCE_INTERVAL, requests.next()).await {
            anyhow::bail!("the queue's connection is closed");
        }
    }
}

pub struct Presence {
    timeout: Duration,
    heard: Mutex<Heard>,
}

#[derive(Default)]
struct Heard {
    last: Option<Instant>,
    /// It stands still while no worker is heard, so that an outage expires no language.
    uptime: Duration,
    /// Each with the `uptime` of its latest announcement, and its version.
    languages: BTreeMap<Language, (Duration, String)>,
}

impl Presence {
    /// A language counts as gone when other workers have been up for `timeout` without it.
    pub async fn watch(client: &Client, timeout: Duration) -> Result<Arc<Self>> {
        let presence = Arc::new(Self { timeout, heard: Mutex::default() });
        let (mut announcements, shared) = (client.subscribe(SUBJECT).await?, presence.clone());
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
        let heard = &mut *lock(&self.heard);
        heard.uptime += heard.last.replace(now).map_or(Duration::ZERO, |last| (now - last).min(MAX_GAP));
        for (id, version) in announcement {
            heard.languages.extend(Language::from_id(&id).map(|language| (language, (heard.uptime, version))));
        }
    }

    pub fn has_workers(&self) -> bool {
        lock(&self.heard).last.is_some_and(|last| last.elapsed() < 2 * MAX_GAP)
    }

    /// All of them until a first worker is heard, so that no work is refused while the workers start.
    pub fn languages(&self) -> BTreeMap<Language, String> {
        let heard = lock(&self.heard);
        if heard.last.is_none() {
            return Language::all().map(|language| (language, "as on the workers".to_owned())).collect();
        }
        let present = heard.languages.iter().filter(|(_, (seen, _))| heard.uptime - *seen <= self.timeout);
        present.map(|(language, (_, version))| (*language, version.clone())).collect()
    }

    pub fn is_gone(&self, language: Language) -> bool {
        let heard = lock(&self.heard);
        heard.uptime - heard.languages.get(&language).map_or(Duration::ZERO, |(seen, _)| *seen) > self.timeout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_expires_no_language_and_other_workers_uptime_does() {
        let (presence, start) = (Presence { timeout: Duration::from_secs(5), heard: Mutex::default() }, Instant::now());
        let hear =
            |id: &str, second| presence.record([(id.into(), "1".into())].into(), start + Duration::from_secs(second));
        let c = Language::from_id("c").unwrap();
        let state = || (presence.languages().contains_key(&c), presence.is_gone(c));
        hear("c", 0);
        hear("python", 3600);
        assert_eq!(state(), (true, false));
        (3601..3605).for_each(|second| hear("python", second));
        assert_eq!(state(), (false, true));
    }
}
