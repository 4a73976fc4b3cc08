//! Grades a submission on every test, several at once, with the result of running them in order.

use std::sync::{Arc, Mutex};
use std::thread;

use super::kind::Graded;
use super::program::Program;
use super::runner::Runner;
use super::slots::Slots;
use super::{
    Attempt, AttemptOptions, BuildError, Compilation, Event, Judge, Options, Reuse, Session, Submission, TestResult,
    Verdict, lock,
};
use crate::cache::Key;
use crate::language::Flavor;
use crate::problem::{Group, Scoring};
use crate::sandbox::{Stop, cores};

/// More threads would compete for memory.
const MAX_THREADS: usize = 16;
/// A warm runtime starts more slowly than a fresh process.
const MIN_TESTS_FOR_REUSE: usize = 5;

/// Builds a submission, and runs it on each test of the problem.
pub(super) fn run_tests(judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
    let source = &submission.source_for(judge.problem())?;
    judge.packages(source.language)?;
    let key = options.cache.map(|_| judge.source_key(source)).transpose()?;
    let cache = options.cache.zip(key.as_ref().map(Key::finish));
    let known = cache.and_then(|(cache, key)| cache.get_compilation(&key));
    let schedule = Schedule::new(judge, options, key);
    match known {
        Some(compilation) if !compilation.ok => return Err(BuildError::DoesNotCompile(compilation)),
        Some(compilation) if schedule.load_all_cached() => return Ok((compilation, schedule.results())),
        _ => {}
    }
    options.emit(Event::Compiling);
    let store = |compilation: &Compilation| cache.map(|(cache, key)| cache.put_compilation(&key, compilation));
    let built = judge.plan(source, Flavor::Graded).and_then(|program| {
        schedule.run(&program, |message| {
            judge.check_forbidden(source)?;
            let compilation = Compilation { ok: true, message, reason: None };
            store(&compilation);
            Ok(compilation)
        })
    });
    if let Err(BuildError::DoesNotCompile(compilation)) = &built {
        store(compilation);
    }
    Ok((built?, schedule.results()))
}

struct Schedule<'a> {
    judge: &'a Judge,
    options: &'a Options<'a>,
    /// The submission's part of each test's cache key.
    key: Option<Key>,
    /// Each test's group and its place there, in file order.
    places: Vec<(usize, usize)>,
    slots: Mutex<Slots<TestResult>>,
}

impl<'a> Schedule<'a> {
    fn new(judge: &'a Judge, options: &'a Options<'a>, key: Option<Key>) -> Self {
        let places: Vec<_> = judge.problem().places().collect();
        Self { judge, options, key, slots: Mutex::new(Slots::new(places.len())), places }
    }

    /// Takes cached results up to the first miss, and returns whether every test had one.
    fn load_all_cached(&self) -> bool {
        while let Some((index, _)) = self.claim() {
            match self.cached(index) {
                Some(attempt) => self.finish(index, attempt),
                None => {
                    lock(&self.slots).release(index);
                    return false;
                }
            }
        }
        true
    }

    /// Builds on this thread while the others open their sandboxes, then runs tests on all of them.
    fn run<T>(
        &self,
        program: &Arc<Program>,
        on_built: impl FnOnce(String) -> Result<T, BuildError>,
    ) -> Result<T, BuildError> {
        let threads = self.options.threads.unwrap_or_else(cores).min(self.places.len()).min(MAX_THREADS);
        let session = || Session::new(self.judge, Runner::recycling(Arc::clone(program)));
        let is_built = std::sync::OnceLock::new();
        thread::scope(|scope| {
            for number in 1..threads {
                let (mut session, is_built) = (session(), &is_built);
                scope.spawn(move || {
                    // A thread whose sandbox does not open leaves its tests to the others.
                    let is_open = session.runner.warm_up().is_ok();
                    for &(group, test) in self.places.iter().skip(number - 1).step_by(threads - 1) {
                        if program.is_build_finished() || self.judge.case(group, test).is_err() {
                            break;
                        }
                    }
                    if is_open && *is_built.wait() {
                        self.work(&mut session);
                    }
                });
            }
            let mut session = session();
            // The other threads must not wait for ever if this one fails or panics.
            let _release = OnDrop(|| _ = is_built.set(false));
            let built = on_built(session.runner.build(Some(self.judge.stop()))?)?;
            self.options.emit(Event::Testing { total: self.places.len() });
            is_built.set(true).ok();
            self.work(&mut session);
            Ok(built)
        })
    }

    fn work(&self, session: &mut Session) {
        while let Some((index, stop)) = self.claim() {
            let (group, test) = self.places[index];
            let attempt = self.cached(index).unwrap_or_else(|| {
                let judge = self.judge.until(&stop);
                let reuse = if self.places.len() < MIN_TESTS_FOR_REUSE { Reuse::Never } else { Reuse::Passes };
                let options =
                    AttemptOptions { group: Some(group), stop: Some(stop), reuse, ..AttemptOptions::default() };
                let attempt = Attempt::retrying_once(|| {
                    judge.case(group, test).map_or_else(Attempt::faulted, |case| session.attempt(&case, &options))
                });
                if !matches!(attempt.verdict, Verdict::GraderError | Verdict::Skipped)
                    && let Some((cache, key)) = self.options.cache.zip(self.key_of(index))
                {
                    cache.put_attempt(&key, &attempt);
                }
                attempt
            });
            self.finish(index, attempt);
        }
    }

    fn key_of(&self, index: usize) -> Option<blake3::Hash> {
        let (group, test) = self.places[index];
        Some(self.key.clone()?.with(self.judge.case_key(group, test).ok()?.as_bytes()).finish())
    }

    fn cached(&self, index: usize) -> Option<Attempt> {
        self.options.cache?.get_attempt(&self.key_of(index)?)
    }

    fn claim(&self) -> Option<(usize, Stop)> {
        let stop = Some(Stop::within(Some(self.judge.stop()))).filter(|stop| stop.requested().is_none())?;
        let index = lock(&self.slots).claim(&stop)?;
        Some((index, stop))
    }

    fn finish(&self, index: usize, attempt: Attempt) {
        let (group, test) = self.places[index];
        let skipped = match self.options.is_last {
            Some(is_last) if attempt.verdict.is_failure() && is_last(index, attempt.verdict) => usize::MAX,
            _ => skipped_after(&self.judge.problem().groups[group], test, attempt.verdict, self.options),
        };
        lock(&self.slots).finish(index, self.result(index, attempt), skipped, |index, result| match result {
            Some(result) => self.options.emit(Event::Tested { index, result }),
            None => self.options.emit(Event::Tested { index, result: &self.skipped(index) }),
        });
    }

    fn result(&self, index: usize, attempt: Attempt) -> TestResult {
        let (group, test) = self.places[index];
        let group = &self.judge.problem().groups[group];
        TestResult { group: group.name.clone(), name: group.tests[test].name.clone(), visible: group.visible, attempt }
    }

    fn skipped(&self, index: usize) -> TestResult {
        self.result(index, Attempt::bare(Verdict::Skipped))
    }

    fn results(&self) -> Vec<TestResult> {
        let mut slots = lock(&self.slots);
        slots.take_results().enumerate().map(|(index, result)| result.unwrap_or_else(|| self.skipped(index))).collect()
    }
}

/// How many of the tests that follow one with this verdict are not run.
fn skipped_after(group: &Group, test: usize, verdict: Verdict, options: &Options) -> usize {
    match verdict.is_failure() {
        true if options.fail_fast => usize::MAX,
        true if !options.all && group.scoring == Scoring::All => group.tests.len() - test - 1,
        _ => 0,
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[cfg(test)]
mod tests;
