//! The instructor's own unit tests, which run in one process with the learner's code.
//!
//! `listing` learns each suite's tests from the reference's run, so that a test that does not report has failed. Each
//! group is built by itself, so that a hidden suite is never in the sandbox of a visible one. `runs` runs a group's
//! tests, and `attempt` turns what is reported of one into its verdict, with an `excerpt` of the suite.

mod attempt;
mod excerpt;
mod listing;
mod runs;

use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

use runs::SuiteRunner;

use super::{Channel, Graded, Kind};
use crate::blob::Blob;
use crate::cache::Key;
use crate::checkers::{Comparer, Judgement};
use crate::grade::runner::Runner;
use crate::grade::tool::Tool;
use crate::grade::{
    Attempt, AttemptOptions, BuildCause, BuildError, Cause, Compilation, Event, Fault, Judge, Options, Session,
    Submission, TestResult, Verdict,
};
use crate::language::suite::Suite;
use crate::language::{Language, Source};
use crate::parallel;
use crate::problem::{Case, Expected, Input, ListedTest, Problem, Scoring};
use crate::sandbox::{Job, cores};

#[derive(Debug)]
pub struct Unit;

impl Kind for Unit {
    fn id(&self) -> &'static str {
        "unit"
    }

    fn takes_program(&self) -> bool {
        true
    }

    fn channel(&self) -> Channel {
        Channel::Assertion
    }

    fn starter(&self, problem: &Problem, language: Language) -> Result<String, String> {
        let names = problem.submit_names(language);
        let name = names.iter().find(|name| language.has_file(name)).or(names.first());
        let made = problem.suites().first().zip(name).map(|(first, name)| first.suite.empty_file(name));
        made.ok_or_else(|| format!("this problem's tests are not in {}", language.name()))
    }

    fn grade(&self, judge: &Judge, submission: &Submission, options: &Options) -> Result<Graded, BuildError> {
        let (problem, source) = (judge.problem(), submission.source_for(judge.problem())?);
        judge.packages(source.language)?;
        options.emit(Event::Compiling);
        let (mut groups, mut total) = (Vec::new(), 0);
        for index in (0..problem.groups.len()).filter(|&index| problem.groups[index].visible || !options.visible_only) {
            let tests = judge.listed_tests(index)?;
            groups.push(GroupRun { index, first: total, tests });
            total += tests.len();
        }
        let key = options.cache.map(|_| judge.source_key(&source)).transpose()?;
        let (testing, first_failed) = (Once::new(), AtomicUsize::new(usize::MAX));
        SuiteGrading { judge, source, options, key, total, testing, first_failed }.grade(&groups)
    }

    fn attempt(&self, _: &mut Session, _: Job, _: &Case, _: &AttemptOptions) -> Result<Attempt, Fault> {
        Err(takes_no_input())
    }

    fn solve(&self, _: &Judge, _: &Tool, _: &Input) -> Result<Expected, Fault> {
        Err(takes_no_input())
    }

    fn compare(&self, _: &Problem, _: &Comparer, _: &Case, _: &Blob) -> Result<Judgement, Fault> {
        Err(takes_no_input())
    }
}

fn takes_no_input() -> Fault {
    Fault("a suite takes no input".into())
}

struct GroupRun<'a> {
    /// In the problem.
    index: usize,
    /// How many tests come before it.
    first: usize,
    tests: &'a [ListedTest],
}

struct SuiteGrading<'a> {
    judge: &'a Judge,
    source: Source,
    options: &'a Options<'a>,
    /// The submission's part of each cache key.
    key: Option<Key>,
    total: usize,
    testing: Once,
    /// Under `fail_fast`, the first group that is known to have a failure.
    first_failed: AtomicUsize,
}

impl SuiteGrading<'_> {
    fn grade(&self, groups: &[GroupRun]) -> Result<Graded, BuildError> {
        let threads = if self.options.fail_fast { 1 } else { self.options.threads.unwrap_or_else(cores) };
        let graded = parallel::try_map(groups, threads, |group| self.grade_group(group))?;
        let is_visible = |group: &GroupRun| self.judge.problem().groups[group.index].visible;
        // A compiler quotes the suite, so only a visible group's message may be shown.
        let mut shown = groups.iter().zip(&graded).filter(|(group, _)| is_visible(group)).flat_map(|(_, it)| &it.0);
        let shown = shown.next().cloned();
        if let Some(first) = groups.first().filter(|_| graded.iter().flat_map(|it| &it.0).all(|build| !build.ok)) {
            return Err(BuildError::DoesNotCompile(shown.map_or_else(|| self.without_suite(first), Ok)?));
        }
        let mut tests = Vec::new();
        for (group, (compilation, results)) in groups.iter().zip(graded) {
            if compilation.is_none_or(|build| !build.ok) {
                self.emit(group, &results);
            }
            tests.extend(results);
        }
        Ok((shown.filter(|build| build.ok).unwrap_or_else(Compilation::clean), tests))
    }

    /// Why the learner's files fail, in words that hold nothing of a hidden suite.
    fn without_suite(&self, group: &GroupRun) -> Result<Compilation, BuildError> {
        let (compilation, _) = self.build(&self.suite(group).without_files(), true)?;
        let misfit = Compilation { ok: false, message: String::new(), reason: Some(BuildCause::Suite) };
        Ok(if compilation.ok { misfit } else { compilation })
    }

    fn suite(&self, group: &GroupRun) -> &Suite {
        &self.judge.problem().suites()[group.index].suite
    }

    fn suite_key(&self, suite: &Suite) -> Option<Key> {
        self.key.clone()?.with(suite.framework.id).with_files(&suite.files).ok()
    }

    /// The runner is None where it does not compile, and where `is_known_enough` lets a cached result do.
    fn build(&self, suite: &Suite, is_known_enough: bool) -> Result<(Compilation, Option<Runner>), BuildError> {
        let cache = self.options.cache.zip(self.suite_key(suite).as_ref().map(Key::finish));
        let known = cache.and_then(|(cache, key)| cache.get_compilation(&key));
        if let Some(known) = known.filter(|known| is_known_enough || !known.ok) {
            return Ok((known, None));
        }
        let build = || {
            let mut runner = Runner::recycling(self.judge.plan_suite(&self.source, suite)?);
            let message = runner.build(Some(self.judge.stop()))?;
            self.judge.check_forbidden(&self.source)?;
            Ok((Compilation { ok: true, message, reason: None }, Some(runner)))
        };
        let built = match build() {
            Err(BuildError::DoesNotCompile(compilation)) => (compilation, None),
            built => built?,
        };
        if let Some((cache, key)) = cache {
            cache.put_compilation(&key, &built.0);
        }
        Ok(built)
    }

    /// The compilation is None for a group that was skipped whole.
    fn grade_group(&self, run: &GroupRun) -> Result<(Option<Compilation>, Vec<TestResult>), BuildError> {
        let (group, suite) = (&self.judge.problem().groups[run.index], self.suite(run));
        let results = |attempts: Vec<Option<Attempt>>| {
            let result = |(test, attempt): (&ListedTest, Option<Attempt>)| TestResult {
                group: group.name.clone(),
                name: test.name.clone(),
                visible: group.visible,
                attempt: attempt.unwrap_or_else(|| Attempt::bare(Verdict::Skipped)),
            };
            Vec::from_iter(run.tests.iter().zip(attempts).map(result))
        };
        if self.first_failed.load(Ordering::Relaxed) < run.index {
            return Ok((None, results(vec![None; run.tests.len()])));
        }
        let stops_at_failure = self.options.fail_fast || (group.scoring == Scoring::All && !self.options.all);
        let key = self.suite_key(suite);
        let cache_of = |test: &ListedTest| {
            self.options.cache.zip(key.clone().map(|key| key.with_value(&(test.part, &test.id)).finish()))
        };
        let known = Vec::from_iter(
            run.tests.iter().map(|test| cache_of(test).and_then(|(cache, key)| cache.get_attempt(&key))),
        );
        let mut attempts = known.clone();
        let is_known = attempts[..runs::counted(&attempts, stops_at_failure)].iter().all(Option::is_some);

        let (compilation, runner) = self.build(suite, is_known)?;
        if !compilation.ok {
            let mut failed = Attempt { cause: Some(Cause::SuiteMisfit), ..Attempt::bare(Verdict::CompileError) };
            failed.evidence.stderr.clone_from(&compilation.message);
            attempts.fill(Some(failed));
        } else if let Some(runner) = runner {
            self.start_testing();
            SuiteRunner::new(self.judge, suite, runner).run(run.tests, &mut attempts, stops_at_failure)?;
        }
        let counted = runs::counted(&attempts, stops_at_failure);
        attempts[counted..].fill(None);
        for ((test, attempt), known) in run.tests.iter().zip(&attempts).zip(known) {
            let attempt =
                attempt.as_ref().filter(|it| compilation.ok && known.is_none() && it.verdict != Verdict::Skipped);
            if let Some((attempt, (cache, key))) = attempt.zip(cache_of(test)) {
                cache.put_attempt(&key, attempt);
            }
        }
        let results = results(attempts);
        if compilation.ok {
            self.emit(run, &results);
        }
        // After a failed build, a later group's decides whether the whole submission fails to compile.
        if self.options.fail_fast && compilation.ok && results.iter().any(|test| test.attempt.verdict.is_failure()) {
            self.first_failed.fetch_min(run.index, Ordering::Relaxed);
        }
        Ok((Some(compilation), results))
    }

    fn start_testing(&self) {
        self.testing.call_once(|| self.options.emit(Event::Testing { total: self.total }));
    }

    fn emit(&self, run: &GroupRun, results: &[TestResult]) {
        self.start_testing();
        results.iter().zip(run.first..).for_each(|(result, index)| self.options.emit(Event::Tested { index, result }));
    }
}
