//! Results kept for as long as one command needs them.

use std::collections::HashMap;
use std::sync::Mutex;

use blake3::Hash;

use super::{Attempt, Compilation, Memo, lock};

/// Packages repeat a test in each group that it fits. With this, it runs once.
#[derive(Debug, Default)]
pub struct MemoryMemo(Mutex<HashMap<Hash, Attempt>>);

impl Memo for MemoryMemo {
    fn recall_attempt(&self, key: &Hash) -> Option<Attempt> {
        lock(&self.0).get(key).cloned()
    }

    fn keep_attempt(&self, key: &Hash, attempt: &Attempt) {
        lock(&self.0).insert(*key, attempt.clone());
    }

    fn recall_compilation(&self, _: &Hash) -> Option<Compilation> {
        None
    }

    fn keep_compilation(&self, _: &Hash, _: &Compilation) {}
}
