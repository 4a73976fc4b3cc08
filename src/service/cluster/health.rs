//! Checks this worker's disk and toolchains. A broken worker would fail jobs at once, and so take most of them.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::cache;
use crate::grade::{Engine, lock};
use crate::language::Language;
use crate::service::monitoring::disk;

const RECHECK_INTERVAL: Duration = Duration::from_secs(5);

pub struct Health {
    engine: Engine,
    broken: Mutex<BTreeSet<Language>>,
    was_full: AtomicBool,
}

impl Health {
    pub fn new(engine: &Engine) -> Arc<Self> {
        Arc::new(Self { engine: engine.clone(), broken: Mutex::default(), was_full: AtomicBool::new(false) })
    }

    pub fn has_disk(&self) -> bool {
        let is_full = disk::is_full(&cache::home());
        match (self.was_full.swap(is_full, Ordering::Relaxed), is_full) {
            (false, true) => tracing::error!("the disk is full, so no jobs are taken"),
            (true, false) => tracing::info!("the disk has room again"),
            _ => {}
        }
        !is_full
    }

    pub fn can_run(&self, language: Option<Language>) -> bool {
        language.is_none_or(|language| !lock(&self.broken).contains(&language))
    }

    /// Whether this machine caused a job's failure. Its language is then left to others until it works again.
    pub async fn is_broken_for(self: &Arc<Self>, language: Option<Language>) -> bool {
        if !self.has_disk() {
            return true;
        }
        let Some(language) = language else { return false };
        let Err(why) = self.check_toolchain(language).await else { return false };
        if lock(&self.broken).insert(language) {
            tracing::error!(language = language.id(), why, "a toolchain is broken, so its jobs are not taken");
            tokio::spawn(self.clone().await_recovery(language));
        }
        true
    }

    async fn await_recovery(self: Arc<Self>, language: Language) {
        while self.check_toolchain(language).await.is_err() {
            tokio::time::sleep(RECHECK_INTERVAL).await;
        }
        lock(&self.broken).remove(&language);
        tracing::info!(language = language.id(), "a toolchain works again");
    }

    async fn check_toolchain(&self, language: Language) -> Result<(), String> {
        let engine = self.engine.clone();
        let tested = tokio::task::spawn_blocking(move || engine.smoke_test(language, &[])).await;
        tested.map_err(|panic| panic.to_string())?.map_err(|refusal| refusal.to_string())
    }
}
