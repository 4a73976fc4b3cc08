//! Whether this machine can grade. One that cannot would fail each job at once, and so take most of the queue's.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::cache;
use crate::grade::{Engine, lock};
use crate::language::Language;
use crate::service::monitoring::disk;

const PROVE_EVERY: Duration = Duration::from_secs(5);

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

    /// Whether a job's failure lies with this machine. Its language is then left to others until it works again.
    pub async fn is_to_blame(self: &Arc<Self>, language: Option<Language>) -> bool {
        if !self.has_disk() {
            return true;
        }
        let Some(language) = language else { return false };
        let Err(why) = self.check_toolchain(language).await else { return false };
        if lock(&self.broken).insert(language) {
            tracing::error!(language = language.id(), why, "a toolchain is broken, so its jobs are not taken");
            tokio::spawn(self.clone().await_mending(language));
        }
        true
    }

    async fn await_mending(self: Arc<Self>, language: Language) {
        while self.check_toolchain(language).await.is_err() {
            tokio::time::sleep(PROVE_EVERY).await;
        }
        lock(&self.broken).remove(&language);
        tracing::info!(language = language.id(), "a toolchain works again");
    }

    async fn check_toolchain(&self, language: Language) -> Result<(), String> {
        let engine = self.engine.clone();
        let proof = tokio::task::spawn_blocking(move || engine.smoke_test(language, &[])).await;
        proof.map_err(|panic| panic.to_string())?.map_err(|refusal| refusal.to_string())
    }
}
