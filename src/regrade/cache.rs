//! The engine's result cache for one submission, backed by the store.
//!
//! A time near the limit, taken while other submissions ran, is only provisional. It is kept under a
//! key of its own, and the test's real key is written once the test has run on a quiet machine.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use blake3::Hash;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::grade::{Attempt, BuildCause, Compilation, Credit, Evidence, ResultCache, Verdict};
use crate::language::BuildLimit;
use crate::sandbox::ByteSize;

/// The share of the time limit from which a time is near it.
const NEAR_LIMIT: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    Busy,
    Quiet,
}

pub struct StoreCache<'a> {
    store: &'a Store,
    machine: Machine,
    time_limit: Duration,
    usage: Mutex<StoreUsage>,
}

/// How one grading used the store.
#[derive(Debug, Default)]
pub struct StoreUsage {
    /// The tests that ran.
    pub ran: HashSet<Hash>,
    /// Whether a provisional time went into the result.
    pub provisional: bool,
    /// Hashes every key that was looked up, and so everything that the result depends on.
    pub key_hasher: blake3::Hasher,
}

/// A passed test is stored without its evidence, to save space.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredAttempt {
    /// CPU and wall time in nanoseconds, memory in bytes, and the checker's score.
    Passed(u64, u64, u64, Option<Credit>),
    Failed(Box<Attempt>),
}

impl<'a> StoreCache<'a> {
    pub fn new(store: &'a Store, machine: Machine, time_limit: Duration) -> Self {
        Self { store, machine, time_limit, usage: Mutex::default() }
    }

    /// A cache over the same store, whose lookups are not recorded in this one's usage.
    pub fn detached(&self) -> Self {
        Self::new(self.store, self.machine, self.time_limit)
    }

    pub fn finish(self) -> StoreUsage {
        self.usage.into_inner().unwrap()
    }

    fn get<T: DeserializeOwned>(&self, key: &Hash) -> Option<T> {
        self.store.get(key).or_else(|| {
            let found = self.store.get(&provisional(key)).filter(|_| self.machine == Machine::Busy)?;
            self.usage.lock().unwrap().provisional = true;
            Some(found)
        })
    }

    fn put(&self, key: &Hash, value: &impl Serialize, is_near_limit: bool) {
        if is_near_limit && self.machine == Machine::Busy {
            self.usage.lock().unwrap().provisional = true;
            self.store.put(&provisional(key), value);
        } else {
            self.store.put(key, value);
        }
    }

    fn is_near_limit(&self, attempt: &Attempt) -> bool {
        attempt.verdict == Verdict::TimeLimit || attempt.cpu >= self.time_limit.mul_f64(NEAR_LIMIT)
    }
}

impl ResultCache for StoreCache<'_> {
    fn get_attempt(&self, key: &Hash) -> Option<Attempt> {
        self.usage.lock().unwrap().key_hasher.update(key.as_bytes());
        self.get::<StoredAttempt>(key).map(Attempt::from)
    }

    fn put_attempt(&self, key: &Hash, attempt: &Attempt) {
        self.usage.lock().unwrap().ran.insert(*key);
        // Load only slows a program, so an earlier run within the limit counts.
        let earlier =
            (attempt.verdict == Verdict::TimeLimit).then(|| self.store.get::<StoredAttempt>(&provisional(key)));
        let in_time = earlier.flatten().map(Attempt::from).filter(|earlier| earlier.verdict != Verdict::TimeLimit);
        self.put(key, &StoredAttempt::from(in_time.as_ref().unwrap_or(attempt)), self.is_near_limit(attempt));
    }

    fn get_compilation(&self, key: &Hash) -> Option<Compilation> {
        self.get(key)
    }

    fn put_compilation(&self, key: &Hash, compilation: &Compilation) {
        self.put(key, compilation, matches!(compilation.reason, Some(BuildCause::Limit(BuildLimit::Time, _))));
    }
}

fn provisional(key: &Hash) -> Hash {
    blake3::keyed_hash(key.as_bytes(), b"provisional")
}

impl From<&Attempt> for StoredAttempt {
    fn from(attempt: &Attempt) -> Self {
        match *attempt {
            Attempt { verdict: Verdict::Accepted, cpu, wall, memory, score, .. } => {
                Self::Passed(cpu.as_nanos() as u64, wall.as_nanos() as u64, memory.0, score)
            }
            _ => Self::Failed(Box::new(attempt.clone())),
        }
    }
}

impl From<StoredAttempt> for Attempt {
    fn from(kept: StoredAttempt) -> Self {
        match kept {
            StoredAttempt::Failed(attempt) => *attempt,
            StoredAttempt::Passed(cpu, wall, memory, score) => Self {
                verdict: Verdict::Accepted,
                cpu: Duration::from_nanos(cpu),
                wall: Duration::from_nanos(wall),
                memory: ByteSize(memory),
                cause: None,
                detail: None,
                score,
                evidence: Evidence::default(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(1);

    fn attempt(verdict: Verdict, milliseconds: u64) -> Attempt {
        Attempt { verdict, ..StoredAttempt::Passed(milliseconds * 1_000_000, 0, 0, None).into() }
    }

    /// The verdict that counts after a run on a busy machine and, where that is provisional, a quiet one.
    fn settled(busy: Attempt, quiet: Attempt) -> Verdict {
        let folder = tempfile::tempdir().unwrap();
        let (store, key) = (Store::open(folder.path()).unwrap(), blake3::hash(b"test"));
        StoreCache::new(&store, Machine::Busy, LIMIT).put_attempt(&key, &busy);
        let alone = StoreCache::new(&store, Machine::Quiet, LIMIT);
        if alone.get_attempt(&key).is_none() {
            alone.put_attempt(&key, &quiet);
        }
        let later = StoreCache::new(&store, Machine::Busy, LIMIT);
        let verdict = later.get_attempt(&key).unwrap().verdict;
        assert!(!later.finish().provisional);
        verdict
    }

    #[test]
    fn a_time_limit_counts_only_when_it_is_met_twice() {
        use Verdict::{Accepted, TimeLimit, WrongAnswer};
        assert_eq!(settled(attempt(TimeLimit, 1000), attempt(Accepted, 800)), Accepted);
        assert_eq!(settled(attempt(Accepted, 950), attempt(TimeLimit, 1000)), Accepted);
        assert_eq!(settled(attempt(TimeLimit, 10), attempt(TimeLimit, 1000)), TimeLimit);
        assert_eq!(settled(attempt(WrongAnswer, 10), attempt(Accepted, 10)), WrongAnswer);
    }

    #[test]
    fn a_build_that_ran_out_of_time_is_tried_again_alone() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let size = ByteSize(0);
        let limits = crate::sandbox::Limits {
            cpu: LIMIT,
            wall: LIMIT,
            memory: size,
            stack: size,
            output: size,
            disk: size,
            tasks: 1,
            fork_limit: None,
        };
        for (reason, is_final) in [(BuildLimit::Time, false), (BuildLimit::Files, true)] {
            let (key, busy) = (blake3::hash(&[reason as u8]), StoreCache::new(&store, Machine::Busy, LIMIT));
            busy.put_compilation(
                &key,
                &Compilation { ok: false, message: String::new(), reason: Some(BuildCause::Limit(reason, limits)) },
            );
            assert_eq!(busy.finish().provisional, !is_final);
            assert_eq!(StoreCache::new(&store, Machine::Quiet, LIMIT).get_compilation(&key).is_some(), is_final);
        }
    }
}
