//! The parts of a problem's page that need programs to be run: generated samples, and a measured time limit.
//!
//! No request runs those programs. Workers do, and report what they found, which is kept for each version.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;
use utoipa::ToSchema;

use crate::cache::{self, Key};
use crate::grade::{CallRow, Evidence, Judge, ProgramEvidence};
use crate::problem::{Problem, Reference, Test, TestInput};
use crate::service::access::auth::Caller;
use crate::service::course::catalog::{self, sample_places};
use crate::service::course::problem_store::{Version, needs_timing, untimed};
use crate::service::http::error::ApiResult;
use crate::service::jobs::intake;
use crate::service::moment::Moment;
use crate::service::store::{self, Content, NewSubmission};
use crate::service::{App, lock, new_id};

/// After this a page is sent with only the samples that are files.
const SAMPLES_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(60);
const SAMPLES: &str = "samples of a version";
const TIME_LIMIT: &str = "time limit of a version";

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Sample {
    name: String,
    input: String,
    expected: Option<String>,
    /// Whether either text is only its start.
    truncated: bool,
    /// Each call with what it should do, for all but a lone function with a plain result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    calls: Vec<CallRow>,
    #[serde(flatten)]
    program: ProgramEvidence,
}

/// By the version's hash.
#[derive(Default)]
pub struct Previews {
    samples: Mutex<HashMap<String, Vec<Sample>>>,
    /// When a job for the samples was last queued, and a token that its end cancels.
    jobs: Mutex<HashMap<String, (Instant, CancellationToken)>>,
    time_limits: Mutex<HashMap<String, Duration>>,
}

impl Previews {
    /// None for a Kattis package that states none, until a worker has timed its jury for a submission or a run.
    pub fn time_limit(&self, entry: &catalog::Entry) -> Option<Duration> {
        if !needs_timing(&entry.problem) {
            return Some(entry.problem.limits.time);
        }
        cached(&self.time_limits, TIME_LIMIT, &entry.version)
    }

    pub fn keep_time_limit(&self, version: &Version, limit: Duration) {
        if lock(&self.time_limits).insert(version.hash.clone(), limit) != Some(limit) {
            cache::put_json(&key(TIME_LIMIT, version), &limit);
        }
    }
}

fn key(purpose: &str, version: &Version) -> blake3::Hash {
    Key::new(purpose).with(&version.hash).finish()
}

fn cached<T: Clone + DeserializeOwned>(
    memory: &Mutex<HashMap<String, T>>,
    purpose: &str,
    version: &Version,
) -> Option<T> {
    let known = lock(memory).get(&version.hash).cloned();
    known.or_else(|| {
        let kept: T = cache::get_json(&key(purpose, version))?;
        lock(memory).insert(version.hash.clone(), kept.clone());
        Some(kept)
    })
}

pub async fn samples(app: &App, entry: &catalog::Entry) -> ApiResult<Vec<Sample>> {
    let known = || cached(&app.previews.samples, SAMPLES, &entry.version);
    if let Some(samples) = known() {
        return Ok(samples);
    }
    let needs_programs = needs_programs(&entry.problem);
    if needs_programs && app.workers.has_workers() {
        let (queued, ended) = queue_job(app, &entry.version);
        tokio::time::timeout(SAMPLES_TIMEOUT.saturating_sub(queued.elapsed()), ended.cancelled()).await.ok();
        if let Some(samples) = known() {
            return Ok(samples);
        }
    }
    let (engine, problem) = (app.problem_store.engine.clone(), entry.problem.clone());
    let read = move || samples_of(&Judge::new(&engine, Arc::new(without_programs(&problem))));
    let samples = tokio::task::spawn_blocking(read).await?;
    if !needs_programs {
        lock(&app.previews.samples).insert(entry.version.hash.clone(), samples.clone());
    }
    Ok(samples)
}

fn needs_programs(problem: &Problem) -> bool {
    sample_places(problem).map(|(group, test)| &problem.groups[group].tests[test]).any(|test| {
        matches!(test.input, TestInput::Generated { .. }) && problem.generator.is_some()
            || asks_reference(problem, test) && matches!(problem.reference, Some(Reference::Program(_)))
    })
}

fn asks_reference(problem: &Problem, test: &Test) -> bool {
    let has_open_prompts = test.setup.prompts.is_none() && (problem.free_prompts || problem.uses().dialogue);
    let is_class = problem.interface().is_some_and(|it| it.is_class());
    test.answer.is_none()
        || is_class
        || has_open_prompts
        || test.setup.writes.iter().flatten().any(|(_, data)| data.is_none())
}

fn without_programs(problem: &Problem) -> Problem {
    let mut problem = untimed(problem.clone());
    problem.reference.take_if(|reference| matches!(reference, Reference::Program(_)));
    if problem.generator.take().is_some() {
        // It would generate other inputs than the tests have.
        problem.input = None;
    }
    problem
}

/// Concurrent requests share one job.
fn queue_job(app: &App, version: &Version) -> (Instant, CancellationToken) {
    let mut jobs = lock(&app.previews.jobs);
    let is_current =
        |(queued, ended): &&(Instant, CancellationToken)| !ended.is_cancelled() || queued.elapsed() < RETRY_AFTER;
    if let Some(job) = jobs.get(&version.hash).filter(is_current) {
        return job.clone();
    }
    let job = (Instant::now(), CancellationToken::new());
    jobs.insert(version.hash.clone(), job.clone());
    let (app, version, end) = (app.clone(), version.clone(), job.1.clone().drop_guard());
    tokio::spawn(async move {
        if let Some(samples) = run_job(&app, &version).await {
            cache::put_json(&key(SAMPLES, &version), &samples);
            lock(&app.previews.samples).insert(version.hash, samples);
        }
        drop(end);
    });
    job
}

async fn run_job(app: &App, version: &Version) -> Option<Vec<Sample>> {
    let entry = store::Entry {
        id: new_id(),
        kind: store::Kind::Samples,
        learner: None,
        class: None,
        problem: version.id.clone(),
        version: version.hash.clone(),
        language: None,
        locale: String::new(),
        callback_url: None,
        created_at: Moment::now(),
    };
    let job = NewSubmission::new(entry, Content::default());
    serde_json::from_value(intake::run_and_delete(app, &Caller::Site, job).await.ok()??).ok()
}

/// It runs whatever programs the judge's problem has.
pub fn samples_of(judge: &Judge) -> Vec<Sample> {
    let problem = judge.problem();
    let sample = |(group, index): (usize, usize)| {
        let test = &problem.groups[group].tests[index];
        let language =
            problem.languages.as_ref().filter(|all| all.len() == 1).and_then(|all| all.keys().next().copied());
        let Evidence { input, expected: answer, program, calls, .. } = judge.sample(group, index, language)?;
        Some(Sample {
            calls,
            name: test.name.clone(),
            truncated: input.omitted + answer.omitted > 0,
            input: input.text,
            expected: Some(answer.text)
                .filter(|text| !text.is_empty() && !crate::grade::kind_of(problem).has_opponent()),
            program,
        })
    };
    sample_places(problem).filter_map(sample).collect()
}
