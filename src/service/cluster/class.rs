//! `regrade --queue`: a blocking client that has a cluster's workers grade a class.

use std::fs::File;
use std::sync::Once;
use std::time::Duration;

use anyhow::Result;
use futures_util::StreamExt;
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

use super::{Address, Link, Remote, WORKER_TIMEOUT, private_problem_store};
use crate::grade::{CachedResults, Engine, Fault, Grading, Submission};
use crate::language::Language;
use crate::problem::{Course, Problem};
use crate::service::code::Code;
use crate::service::course::problem_store::{Files, Version};
use crate::service::jobs::job::{Body, Marking, Report, Task, WorkerJob};
use crate::service::jobs::queue::Priority;
use crate::service::new_id;
use crate::service::worker::Workers;

const MAX_FAILURES: u32 = 3;
const LONG_WAIT: Duration = Duration::from_secs(15);

pub struct ClassQueue {
    remote: Remote,
    versions: Vec<Version>,
    _store_lock: File,
    long_wait: Once,
    runtime: Runtime,
}

impl ClassQueue {
    pub fn open(address: &Address, engine: &Engine, problems: &[Problem]) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let link = runtime.block_on(Link::open(address))?;
        let (problem_store, _store_lock) = private_problem_store(engine)?;
        let store_problem = |problem: &Problem| {
            let files = match &problem.folder {
                Some(folder) => Files::under(folder)?,
                None => Files::of(&Course::bundled().folder(&problem.id)?)?,
            };
            problem_store.put(&problem.id, &files)
        };
        let versions = problems.iter().map(store_problem).collect::<Result<_>>()?;
        let remote = runtime.block_on(Remote::open(link, problem_store, WORKER_TIMEOUT))?;
        Ok(Self { remote, versions, _store_lock, long_wait: Once::new(), runtime })
    }

    /// Blocks until a worker has graded it, and gives back the result cache as the worker left it.
    /// `problem` is an index into the list that the queue was opened with.
    pub fn grade(
        &self,
        problem: usize,
        submission: &Submission,
        all: bool,
        result_cache: CachedResults,
        on_long_wait: &dyn Fn(Option<Language>),
    ) -> Result<(Grading, CachedResults), Fault> {
        let companions = submission.tree.files.iter().map(|file| Ok((file.name.clone(), file.content.text()?)));
        let companions = companions.collect::<Result<_, Fault>>()?;
        let marking = Box::new(Marking { name: submission.tree.entry.name.clone(), companions, all, result_cache });
        let mut job = WorkerJob {
            id: new_id(),
            priority: Priority::Regrade,
            failures: 0,
            code: Code { source: submission.tree.entry.text.clone(), files: Vec::new() },
            language: submission.language,
            locale: String::new(),
            task: Task::Mark { problem: self.versions[problem].clone(), marking },
        };
        loop {
            let outcome = self.runtime.block_on(self.outcome(job.clone(), on_long_wait));
            job.failures += 1;
            match outcome {
                Ok(Report::Finished(finished)) if finished.fault.is_none() || job.failures == MAX_FAILURES => {
                    let Body::Json(body) = finished.body else {
                        return Err(Fault("unexpected result from a worker".into()));
                    };
                    return serde_json::from_value(body).map_err(|error| Fault(error.to_string()));
                }
                Ok(Report::Failed(why)) | Err(why) if job.failures == MAX_FAILURES => return Err(Fault(why)),
                Ok(Report::Fatal(why)) => return Err(Fault(why)),
                Ok(Report::NoWorker) => {
                    let language = job.language.map_or("", |language| language.name());
                    return Err(Fault(format!("no worker has {language}")));
                }
                _ => {}
            }
        }
    }

    async fn outcome(&self, job: WorkerJob, on_long_wait: &dyn Fn(Option<Language>)) -> Result<Report, String> {
        let (language, mut is_started) = (job.language, false);
        let mut reports = self.remote.run(job, CancellationToken::new());
        loop {
            match tokio::time::timeout(LONG_WAIT, reports.next()).await {
                Ok(Some(Report::Progress(_))) => is_started = true,
                Ok(outcome) => return outcome.ok_or_else(|| "the job ended without a result".to_owned()),
                Err(_) if is_started => {}
                Err(_) => self.long_wait.call_once(|| on_long_wait(language)),
            }
        }
    }
}
