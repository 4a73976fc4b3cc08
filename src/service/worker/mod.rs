//! A worker turns a job into a stream of reports. It uses no database.
//!
//! This file grades and explains. `run` runs a program without a score, `trace` steps through one, `mark` grades for `regrade --queue`, and
//! `truncate` keeps results within their size limits.

mod mark;
mod run;
mod trace;
mod truncate;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::{BoxStream, poll_fn};
pub use run::RunOutcome;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use crate::explain::explain;
use crate::grade::{Attempt, Event, Grading, Judge, Options, Submission, TestResult, Verdict};
use crate::language::{Language, Toolchain};
use crate::locale::Locale;
use crate::message::Message;
use crate::report::{Audience, ExplanationView, Record, Subject, TestView, Untranslated};
use crate::sandbox::{Stop, StopWhen, cores};
use crate::service::course::problem_store::{ProblemStore, needs_timing};
use crate::service::course::{catalog, preview};
use crate::service::jobs::job::{Body, Finished, Progress, Report, Task, WorkerJob};
use crate::service::{jobe, judge0};

/// Where jobs are carried out: in this process, or behind a queue.
pub trait Workers: Send + Sync {
    /// How many jobs run at once. Behind a queue that is not known, and this is 0.
    fn slots(&self) -> usize;
    /// Those that can be graded, each with its toolchain's version.
    fn languages(&self) -> BTreeMap<Language, String>;
    /// Whether any is up, busy or not.
    fn has_workers(&self) -> bool;
    /// Starts a job at once. After `cancel` it ends as soon as it can. Dropping the stream abandons it.
    fn run(&self, job: WorkerJob, cancel: CancellationToken) -> BoxStream<'static, Report>;
}

/// Threads of this process.
pub struct Local {
    problem_store: Arc<ProblemStore>,
    slots: usize,
    cores: usize,
    busy: Arc<AtomicUsize>,
    languages: BTreeMap<Language, String>,
}

impl Local {
    /// Blocks while it looks for the toolchains.
    pub fn new(problem_store: Arc<ProblemStore>, slots: usize) -> Self {
        let languages = std::thread::scope(|scope| {
            let searches =
                Vec::from_iter(Language::all().map(|it| (it, scope.spawn(move || Toolchain::find(it, false)))));
            searches
                .into_iter()
                .filter_map(|(language, found)| Some((language, found.join().ok()?.ok()?.version)))
                .collect()
        });
        Self { problem_store, slots, cores: cores(), busy: Arc::default(), languages }
    }
}

impl Workers for Local {
    fn slots(&self) -> usize {
        self.slots
    }

    fn languages(&self) -> BTreeMap<Language, String> {
        self.languages.clone()
    }

    fn has_workers(&self) -> bool {
        self.slots > 0
    }

    fn run(&self, job: WorkerJob, cancel: CancellationToken) -> BoxStream<'static, Report> {
        if job.language.is_some_and(|language| !self.languages.contains_key(&language)) {
            return futures_util::stream::iter([Report::NoWorker]).boxed();
        }
        let (sender, mut reports) = tokio::sync::mpsc::unbounded_channel();
        let (problem_store, busy, stop, cancel) =
            (self.problem_store.clone(), self.busy.clone(), Stop::default(), cancel.child_token());
        let (guard, stopper) = (cancel.clone().drop_guard(), stop.clone());
        tokio::spawn(async move {
            let _stops_even_if_the_runtime_ends = StopOnDrop(stopper);
            cancel.cancelled().await;
        });
        // A job that has the machine to itself runs its tests side by side.
        let threads = (self.cores / (busy.fetch_add(1, Ordering::Relaxed) + 1)).max(1);
        tokio::task::spawn_blocking(move || {
            // An abandoned job has no listener.
            let progress = |progress| drop(sender.send(Report::Progress(progress)));
            let runner =
                JobRunner { problem_store: &problem_store, job: &job, threads, stop: &stop, progress: &progress };
            let outcome =
                catch_unwind(AssertUnwindSafe(|| runner.work())).unwrap_or_else(|_| Err("a panic".to_owned()));
            busy.fetch_sub(1, Ordering::Relaxed);
            drop(sender.send(match outcome {
                // The tests that a stop cut short read as skipped, so the result is no grade.
                _ if stop.requested().is_some() => Report::Cancelled,
                Ok(finished) => Report::Finished(Box::new(finished)),
                Err(why) => Report::Failed(why),
            }));
        });
        poll_fn(move |context| {
            let _lives_as_long_as_the_stream = &guard;
            reports.poll_recv(context)
        })
        .boxed()
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.request(StopWhen::Now);
    }
}

/// One job, with what it needs.
struct JobRunner<'a> {
    problem_store: &'a ProblemStore,
    job: &'a WorkerJob,
    threads: usize,
    stop: &'a Stop,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl JobRunner<'_> {
    fn work(&self) -> Result<Finished, String> {
        (self.progress)(Progress::Started);
        let WorkerJob { code, language, task, .. } = self.job;
        let judge = |problem| self.problem_store.judge(problem).map(|judge| judge.until(self.stop));
        // The files are picked again here, since a regrade's version of the problem may ask for others.
        let open = |problem| -> Result<_, String> {
            let judge = judge(problem)?;
            let submission = code.submission(judge.problem(), *language).map_err(|refusal| refusal.to_string())?;
            Ok((judge, submission))
        };
        match task {
            Task::Grade { problem, explain } => {
                let (judge, submission) = open(problem)?;
                self.grade(&judge, &submission, *explain)
            }
            Task::Samples { problem } => samples(&judge(problem)?),
            Task::Explain { problem, grading } => {
                let (judge, submission) = open(problem)?;
                let explanation = self.explain(&judge, &submission, grading);
                Ok(Finished::new(grading.verdict, Body::Explanation(Box::new(explanation))))
            }
            Task::Run { problem, input, argv, unchecked } => {
                let (judge, submission) = open(problem)?;
                self.run_unscored(&judge, &submission, input.as_deref(), argv.clone(), *unchecked)
            }
            Task::Trace { problem, input, argv } => {
                let (judge, submission) = open(problem)?;
                self.trace(&judge, &submission, input.as_deref(), argv.clone())
            }
            Task::Mark { problem, marking } => self.mark(&judge(problem)?, marking),
            Task::Execute(execution) => judge0::execute(&self.problem_store.engine, &code.source, execution, self.stop),
            Task::Jobe(run) => jobe::execute(&self.problem_store.engine, *language, &code.source, run, self.stop),
        }
    }

    fn audience(&self) -> Audience {
        Audience { locale: Locale::from_tag(&self.job.locale).unwrap_or_default(), ..Audience::default() }
    }

    fn fit_tests(&self, tests: &mut [TestResult]) {
        let audience = self.audience();
        let size = |test: &TestResult| truncate::json_size(&TestView::new(test, audience));
        let (visible, hidden): (Vec<_>, Vec<_>) = tests.iter_mut().partition(|test| test.visible);
        let room = truncate::MAX_TESTS_BYTES.saturating_sub(hidden.iter().map(|test| size(test)).sum());
        truncate::fit_tests(visible, room, size);
        let hidden_size = |test: &TestResult| truncate::json_size(&(&test.attempt.evidence, &test.attempt.detail));
        truncate::fit_tests(hidden, truncate::MAX_HIDDEN_BYTES, hidden_size);
    }

    /// Listeners hold every test's event until the job ends, so each gets an equal share of a result's size.
    fn test_event(&self, judge: &Judge, test: &TestResult) -> Value {
        let (audience, mut test) = (self.audience(), test.clone());
        if test.visible {
            let listed =
                (0..judge.problem().suites().len()).flat_map(|group| judge.listed_tests(group)).flatten().count();
            let share = truncate::MAX_TESTS_BYTES / (judge.problem().visible_places().count() + listed).max(1);
            truncate::fit_attempt(&mut test.attempt, share);
        }
        json!(TestView::record(judge.problem(), &test).shown(audience))
    }

    fn grade(&self, judge: &Judge, submission: &Submission, explain_now: bool) -> Result<Finished, String> {
        let progress = self.progress;
        let events = |event: Event| {
            progress(match event {
                Event::Compiling => Progress::Compiling,
                Event::Testing { total } => Progress::Testing { total },
                Event::Tested { index, result } => Progress::Tested { index, test: self.test_event(judge, result) },
            });
        };
        let options = Options { threads: Some(self.threads), events: Some(&events), ..Options::default() };
        let mut grading = judge.grade(submission, options).map_err(|refusal| refusal.to_string())?;
        truncate::cut_compiler_message(&mut grading.compile.message);
        let (problem, fault) = (judge.problem(), fault_of(&grading));
        let can_explain = problem.explain
            && judge.kind().takes_program()
            && !matches!(grading.verdict, Verdict::Accepted | Verdict::GraderError)
            && self.stop.requested().is_none();
        let explanation = (can_explain && explain_now).then(|| self.explain(judge, submission, &grading));
        let unexplained = (can_explain && !explain_now).then(|| {
            let mut grading = grading.clone();
            truncate::fit_tests(&mut grading.tests, truncate::MAX_UNEXPLAINED_BYTES, truncate::json_size);
            grading
        });

        self.fit_tests(&mut grading.tests);
        let mut record = Record::new(problem, &grading);
        record.compile.locate(&grading.compile, submission);
        record.tests.iter_mut().for_each(|test| test.locate(submission));
        if let Some(fault) = &mut record.fault {
            fault.public = vec![Message::new("service-fault-logged")];
        }
        if let Some(found) = explanation {
            record.explain(found);
        }
        Ok(Finished { fault, unexplained, time_limit: time_limit(judge), ..Finished::graded(record) })
    }

    fn explain(&self, judge: &Judge, submission: &Submission, grading: &Grading) -> ExplanationView<Untranslated> {
        let mut explanation = explain(judge, submission, grading, Some(self.threads));
        if let Some(attempt) = &mut explanation.counterexample {
            truncate::fit_attempt(attempt, truncate::MAX_COUNTEREXAMPLE_BYTES);
        }
        let subject = Subject::of_grading(judge.problem(), grading, Locale::ENGLISH);
        let mut found = ExplanationView::record(&subject, &explanation);
        found.locate(submission);
        found
    }
}

/// A sample that cannot be made fails the job, so that its absence is not cached.
fn samples(judge: &Judge) -> Result<Finished, String> {
    for (group, test) in catalog::sample_places(judge.problem()) {
        judge.case(group, test).map_err(|fault| fault.0)?;
    }
    Ok(Finished::unscored(Verdict::Accepted, json!(preview::samples_of(judge))))
}

/// Only a Kattis package's can differ from what the API's node has loaded.
fn time_limit(judge: &Judge) -> Option<Duration> {
    let problem = judge.problem();
    (problem.package.is_some() && !needs_timing(problem)).then_some(problem.limits.time)
}

fn fault_of(grading: &Grading) -> Option<String> {
    grading.fault.clone().or_else(|| grading.tests.iter().find_map(|test| fault_in(&test.attempt)))
}

fn fault_in(attempt: &Attempt) -> Option<String> {
    attempt.fault().map(str::to_owned)
}
