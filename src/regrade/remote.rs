//! Grading on other machines. Each submission is sent with its cached results, so that only what changed is run.

use std::collections::BTreeSet;

use blake3::Hash;

use super::cache::StoreCache;
use super::store::Store;
use crate::grade::{CachedResults, Compilation, Fault, Grading, Refusal, ResultCache, Submission, Verdict, score};
use crate::language::Allowance;
use crate::problem::Problem;
use crate::sandbox::Tier;

/// Takes a problem's index among the judges, a submission, `Options::all`, and what is known of the submission.
pub type RemoteGrader<'a> =
    &'a (dyn Fn(usize, &Submission, bool, CachedResults) -> Result<(Grading, CachedResults), Fault> + Sync + 'a);

pub struct RemoteGrading<'a> {
    pub store: &'a Store,
    /// The store's key for the list of this submission's cache keys. Only a worker can compute those: they cover its toolchain.
    pub index: Hash,
    pub cache: &'a StoreCache<'a>,
}

impl RemoteGrading<'_> {
    pub fn grade(
        &self,
        problem: &Problem,
        submission: &Submission,
        send: impl FnOnce(&Submission, CachedResults) -> Result<(Grading, CachedResults), Fault>,
    ) -> Result<Grading, Refusal> {
        let submission = Submission { language: submission.language_for(problem)?, ..submission.clone() };
        let mut keys: BTreeSet<String> = self.store.get(&self.index).unwrap_or_default();
        let (grading, used) = match send(&submission, self.result_cache(&keys)) {
            Ok(graded) => graded,
            Err(fault) => return Ok(ungraded(problem, &submission, fault)),
        };
        for (key, attempt) in parsed(&used.attempts) {
            if self.cache.get_attempt(&key).is_none() {
                self.cache.put_attempt(&key, attempt);
            }
        }
        for (key, compilation) in parsed(&used.compilations) {
            if self.cache.get_compilation(&key).is_none() {
                self.cache.put_compilation(&key, compilation);
            }
        }
        let before = keys.len();
        keys.extend(used.attempts.into_keys().chain(used.compilations.into_keys()));
        if keys.len() > before {
            self.store.put(&self.index, &keys);
        }
        Ok(grading)
    }

    fn result_cache(&self, keys: &BTreeSet<String>) -> CachedResults {
        let (reader, mut result_cache) = (self.cache.detached(), CachedResults::default());
        for (key, name) in parsed(keys.iter().zip(keys)) {
            result_cache.attempts.extend(reader.get_attempt(&key).map(|attempt| (name.clone(), attempt)));
            result_cache.compilations.extend(reader.get_compilation(&key).map(|known| (name.clone(), known)));
        }
        result_cache
    }
}

fn parsed<'a, T>(entries: impl IntoIterator<Item = (&'a String, T)>) -> impl Iterator<Item = (Hash, T)> {
    entries.into_iter().filter_map(|(key, value)| Some((key.parse().ok()?, value)))
}

fn ungraded(problem: &Problem, submission: &Submission, fault: Fault) -> Grading {
    Grading {
        problem: problem.id.clone(),
        language: submission.language,
        isolation: Tier::ALL[0],
        allowance: Allowance::NONE,
        verdict: Verdict::GraderError,
        score: 0.0,
        max_score: score::score(problem, &[]).1,
        compile: Compilation { ok: true, message: String::new(), reason: None },
        tests: Vec::new(),
        fault: Some(fault.0),
    }
}
