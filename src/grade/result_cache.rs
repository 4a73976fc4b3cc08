//! A memo that travels with one submission to another machine, and back.

#![cfg_attr(not(feature = "service"), allow(dead_code))]

use std::collections::BTreeMap;
use std::sync::Mutex;

use blake3::Hash;
use serde::{Deserialize, Serialize};

use super::{Attempt, Compilation, Memo, lock};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CachedResults {
    /// By their keys, in hex.
    pub attempts: BTreeMap<String, Attempt>,
    pub compilations: BTreeMap<String, Compilation>,
}

/// Answers from one notebook, and writes all that the grading rested on into another.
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

impl Memo for CacheRecorder<'_> {
    fn recall_attempt(&self, key: &Hash) -> Option<Attempt> {
        self.known.attempts.get(&key.to_string()).inspect(|attempt| self.keep_attempt(key, attempt)).cloned()
    }

    fn keep_attempt(&self, key: &Hash, attempt: &Attempt) {
        lock(&self.used).attempts.insert(key.to_string(), attempt.clone());
    }

    fn recall_compilation(&self, key: &Hash) -> Option<Compilation> {
        self.known.compilations.get(&key.to_string()).inspect(|known| self.keep_compilation(key, known)).cloned()
    }

    fn keep_compilation(&self, key: &Hash, compilation: &Compilation) {
        lock(&self.used).compilations.insert(key.to_string(), compilation.clone());
    }
}
