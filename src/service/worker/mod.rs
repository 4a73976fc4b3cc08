//! A worker turns a job into a stream of reports. It knows no database and no caller.

mod mark;
mod run;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::StreamExt;
use futures_util::stream::{BoxStream, poll_fn};
pub use run::RunOutcome;
use serde_json::json;

use super::job::{Finished, Job, Progress, Report, Task};
use super::judge0;
use super::shelf::Shelf;
use crate::explain::explain;
use crate::grade::{Attempt, Event, Grading, Judge, Options, Submission, Verdict};
use crate::language::{Language, Toolchain};
use crate::locale::Locale;
use crate::problem::Kind;
use crate::report::{Audience, TestView, View};
use crate::sandbox::{Stop, StopWhen, cores};

/// Where jobs are carried out: in this process, or behind a queue.
pub trait Workers: Send + Sync {
    /// How many jobs run at once. Behind a queue that is not known, and this is 0.
    fn slots(&self) -> usize;
    /// Those that can be graded, each with its toolchain's version.
    fn languages(&self) -> BTreeMap<Language, String>;
    /// Starts a job at once. Dropping the stream abandons it.
    fn run(&self, job: Job) -> BoxStream<'static, Report>;
}

/// Threads of this process.
pub struct Local {
    shelf: Arc<Shelf>,
    slots: usize,
    cores: usize,
    busy: Arc<AtomicUsize>,
    languages: BTreeMap<Language, String>,
}

impl Local {
    /// Blocks while it looks for the toolchains.
    pub fn new(shelf: Arc<Shelf>, slots: usize) -> Self {
        let languages = std::thread::scope(|scope| {
            let searches =
                Language::ALL.map(|language| (language, scope.spawn(move || Toolchain::find(language, false))));
            searches
                .into_iter()
                .filter_map(|(language, found)| Some((language, found.join().ok()?.ok()?.version)))
                .collect()
        });
        Self { shelf, slots, cores: cores(), busy: Arc::default(), languages }
    }
}

impl Workers for Local {
    fn slots(&self) -> usize {
        self.slots
    }

    fn languages(&self) -> BTreeMap<Language, String> {
        self.languages.clone()
    }

    fn run(&self, job: Job) -> BoxStream<'static, Report> {
        let (sender, mut reports) = tokio::sync::mpsc::unbounded_channel();
        let (shelf, busy, guard) = (self.shelf.clone(), self.busy.clone(), StopOnDrop(Stop::default()));
        let stop = guard.0.clone();
        // A job that has the machine to itself runs its tests side by side.
        let lanes = (self.cores / (busy.fetch_add(1, Ordering::Relaxed) + 1)).max(1);
        tokio::task::spawn_blocking(move || {
            // An abandoned job has no listener.
            let progress = |progress| drop(sender.send(Report::Progress(progress)));
            let bench = Bench { shelf: &shelf, job: &job, lanes, stop: &stop, progress: &progress };
            let outcome = catch_unwind(AssertUnwindSafe(|| bench.work())).unwrap_or_else(|_| Err("a panic".to_owned()));
            busy.fetch_sub(1, Ordering::Relaxed);
            drop(sender.send(outcome.map_or_else(Report::Failed, |finished| Report::Finished(Box::new(finished)))));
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
struct Bench<'a> {
    shelf: &'a Shelf,
    job: &'a Job,
    lanes: usize,
    stop: &'a Stop,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl Bench<'_> {
    fn work(&self) -> Result<Finished, String> {
        (self.progress)(Progress::Started);
        let Job { source, language, task, .. } = self.job;
        let name = format!("solution.{}", language.map_or("txt", |language| language.facts().extensions[0]));
        let text = crate::text::decode(source.as_bytes());
        let submission = Submission { name, language: *language, text, companions: Vec::new() };
        let (problem, outcome) = match task {
            Task::Grade { problem } => (problem, self.grade(&*self.shelf.judge(problem)?, &submission)),
            Task::Explain { problem, grading } => {
                (problem, Ok(self.explain(&*self.shelf.judge(problem)?, &submission, grading)))
            }
            Task::Run { problem, input } => {
                (problem, self.try_out(&*self.shelf.judge(problem)?, &submission, input.as_deref()))
            }
            Task::Mark { problem, marking } => (problem, self.mark(&*self.shelf.judge(problem)?, marking)),
            Task::Execute(execution) => return judge0::execute(&self.shelf.engine, &submission, execution, self.stop),
        };
        if outcome.as_ref().map_or(true, |finished| finished.fault.is_some()) {
            self.shelf.forget(problem);
        }
        outcome
    }

    fn audience(&self) -> Audience {
        Audience { locale: Locale::from_tag(&self.job.locale).unwrap_or_default(), reveal: false }
    }

    fn grade(&self, judge: &Judge, submission: &Submission) -> Result<Finished, String> {
        let (audience, progress) = (self.audience(), self.progress);
        let events = |event: Event| {
            progress(match event {
                Event::Compiling => Progress::Compiling,
                Event::Testing { total } => Progress::Testing { total },
                Event::Tested { index, result } => {
                    Progress::Tested { index, test: json!(TestView::new(result, audience)) }
                }
            });
        };
        let options =
            Options { lanes: Some(self.lanes), events: Some(&events), stop: Some(self.stop), ..Options::default() };
        let grading = judge.grade(submission, options).map_err(|refusal| refusal.to_string())?;
        let problem = judge.problem();
        let is_explicable = problem.explain
            && !matches!(problem.kind, Kind::Breaker { .. })
            && !matches!(grading.verdict, Verdict::Accepted | Verdict::GraderError);
        Ok(Finished {
            verdict: grading.verdict,
            score: grading.score,
            max_score: grading.max_score,
            body: json!(View::new(problem, &grading, audience)),
            fault: fault_of(&grading),
            unexplained: is_explicable.then_some(grading),
        })
    }

    fn explain(&self, judge: &Judge, submission: &Submission, grading: &Grading) -> Finished {
        let explanation = explain(judge, submission, grading, Some(self.lanes));
        let view = View::new(judge.problem(), grading, self.audience()).explained(&explanation);
        Finished::unscored(grading.verdict, json!({"hints": view.hints, "counterexample": view.counterexample}))
    }
}

fn fault_of(grading: &Grading) -> Option<String> {
    grading.fault.clone().or_else(|| grading.tests.iter().find_map(|test| fault_in(&test.attempt)))
}

fn fault_in(attempt: &Attempt) -> Option<String> {
    let why = || attempt.detail.as_ref().map(|note| Locale::ENGLISH.say(note)).unwrap_or_default();
    (attempt.verdict == Verdict::GraderError).then(why)
}
