//! Which of the sets of packages that jobs have asked for this worker has.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::layout::Partition;
use crate::grade::{Engine, lock};
use crate::language::Language;

/// A set that is missing is looked for again, so that installing it needs no restart.
const RECHECK_INTERVAL: Duration = Duration::from_secs(10);

pub type PackageSet = (Language, Vec<String>);

pub struct PackageSets {
    engine: Engine,
    /// None where it is here. Otherwise, when it was last looked for.
    missing_since: Mutex<BTreeMap<PackageSet, Option<Instant>>>,
}

impl PackageSets {
    pub fn new(engine: &Engine) -> Arc<Self> {
        Arc::new(Self { engine: engine.clone(), missing_since: Mutex::default() })
    }

    pub fn are_here(&self, partition: &Partition) -> bool {
        set_of(partition).is_none_or(|set| lock(&self.missing_since).get(&set) == Some(&None))
    }

    pub fn found(&self) -> Vec<PackageSet> {
        lock(&self.missing_since).iter().filter(|(_, since)| since.is_none()).map(|(set, _)| set.clone()).collect()
    }

    /// It does not wait for the answer.
    pub fn look_for(self: &Arc<Self>, partition: &Partition) {
        let (Some(set), mut known) = (set_of(partition), lock(&self.missing_since)) else { return };
        if known.get(&set).is_some_and(|since| since.is_none_or(|since| since.elapsed() < RECHECK_INTERVAL)) {
            return;
        }
        let (is_first, sets) = (known.insert(set.clone(), Some(Instant::now())).is_none(), self.clone());
        tokio::task::spawn_blocking(move || match sets.engine.packages(set.0, &set.1) {
            Ok(_) => drop(lock(&sets.missing_since).insert(set, None)),
            Err(refusal) if is_first => tracing::warn!("some jobs are left to other workers: {refusal}"),
            Err(_) => {}
        });
    }
}

pub fn set_of(partition: &Partition) -> Option<PackageSet> {
    Some((partition.language?, partition.packages.clone())).filter(|(_, packages)| !packages.is_empty())
}
