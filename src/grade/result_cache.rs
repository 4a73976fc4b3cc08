//! Reusing the results of earlier gradings: the trait, and two caches that are held in memory.

#![cfg_attr(not(feature = "service"), allow(dead_code))]

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use blake3::Hash;
use serde::{Deserialize, Serialize};

use super::{Attempt, Compilation, lock};

/// Results cached by content. A key covers the source, test, checker, limits, toolchain and tier.
/// A `grader_error` or a stopped run is never stored.
pub trait ResultCache: Sync {
    fn get_attempt(&self, key: &Hash) -> Option<Attempt>;
    fn put_attempt(&self, key: &Hash, attempt: &Attempt);
    fn get_compilation(&self, key: &Hash) -> Option<Compilation>;
    fn put_compilation(&self, key: &Hash, compilation: &Compilation);
}

/// Lasts for one command. Packages repeat a test in several groups; with this, it runs once.
#[derive(Debug, Default)]
pub struct MemoryCache(Mutex<HashMap<Hash, Attempt>>);

impl ResultCache for MemoryCache {
    fn get_attempt(&self, key: &Hash) -> Option<Attempt> {
        lock(&self.0).get(key).cloned()
    }

    fn put_attempt(&self, key: &Hash, attempt: &Attempt) {
        lock(&self.0).insert(*key, attempt.clone());
    }

    fn get_compilation(&self, _: &Hash) -> Option<Compilation> {
        None
    }

    fn put_compilation(&self, _: &Hash, _: &Compilation) {}
}

/// The cached results of one submission, which travel with it to another machine and back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CachedResults {
    /// By their keys, in hex.
    pub attempts: BTreeMap<String, Attempt>,
    pub compilations: BTreeMap<String, Compilation>,
}

/// Reads from known results, and records every result that the grading used.
#[derive(Debug)]
pub struct CacheRecorder<'a> {
    known: &'a CachedResults,
    used: Mutex<CachedResults>,
}

impl<'a> CacheRecorder<'a> {
    pub fn new(known: &'a CachedResults) -> Self {
        Self { known, used: Mutex::default() }
    }

    pub fn finish(self) -> CachedResults {
        std::mem::take(&mut lock(&self.used))
    }
}

impl ResultCache for CacheRecorder<'_> {
    fn get_attempt(&self, key: &Hash) -> Option<Attempt> {
        self.known.attempts.get(&key.to_string()).inspect(|attempt| self.put_attempt(key, attempt)).cloned()
    }

    fn put_attempt(&self, key: &Hash, attempt: &Attempt) {
        lock(&self.used).attempts.insert(key.to_string(), attempt.clone());
    }

    fn get_compilation(&self, key: &Hash) -> Option<Compilation> {
        self.known.compilations.get(&key.to_string()).inspect(|known| self.put_compilation(key, known)).cloned()
    }

    fn put_compilation(&self, key: &Hash, compilation: &Compilation) {
        lock(&self.used).compilations.insert(key.to_string(), compilation.clone());
    }
}
