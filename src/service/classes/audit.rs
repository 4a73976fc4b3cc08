//! Runs an audit in the background, on this server and one at a time, and keeps its progress in the store.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::assignment::{Assignment, Terms};
use super::export;
use super::grades::Work;
use super::member::Class;
use crate::regrade::Progress;
use crate::regrade::audit::{Audit, Auditor, Program, open_store};
use crate::sandbox::{Stop, StopWhen};
use crate::service::http::error::ApiResult;
use crate::service::moment::Moment;
use crate::service::{App, lock, new_id};

const FOLDER: &str = "audits";
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// An audit whose progress is older than this was on a server that has stopped.
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum AuditState {
    NotRun,
    Running {
        stage: String,
        done: usize,
        total: usize,
    },
    Failed {
        why: String,
    },
    /// Its students are learners' ids, and for an earlier class `TITLE: ID`.
    Done {
        finished_at: Moment,
        headline: String,
        audit: Box<Audit>,
    },
}

/// What an audit is to look over.
pub struct Subject {
    pub assignment: Assignment,
    pub problem: String,
    pub earlier: Vec<Class>,
    pub budget: Duration,
}

/// The stage, and how many of its steps are done of how many.
struct Tally(Mutex<(&'static str, usize, usize)>);

impl Progress for Tally {
    fn wait(&self, _: &str) {}

    fn begin(&self, stage: &'static str, steps: usize) {
        *lock(&self.0) = (stage, 0, steps);
    }

    fn step(&self) {
        lock(&self.0).1 += 1;
    }
}

impl Tally {
    fn state(&self) -> AuditState {
        let (stage, done, total) = *lock(&self.0);
        AuditState::Running { stage: stage.to_owned(), done, total }
    }
}

pub async fn state(app: &App, assignment: &Assignment, problem: &str) -> ApiResult<AuditState> {
    Ok(match app.store.audit(assignment, problem).await? {
        Some((AuditState::Running { .. }, at)) if at.elapsed() > HEARTBEAT_TIMEOUT => {
            AuditState::Failed { why: "the server stopped; a new audit goes on from there".to_owned() }
        }
        found => found.map_or(AuditState::NotRun, |(state, _)| state),
    })
}

pub async fn begin(app: &App, subject: Subject) -> ApiResult<AuditState> {
    let (id, tally) = (new_id(), Arc::new(Tally(Mutex::new(("Waiting", 0, 0)))));
    let state = tally.state();
    app.store.begin_audit(&subject.assignment, &subject.problem, &id, &state).await?;
    tokio::spawn(follow(app.clone(), id, subject, tally));
    Ok(state)
}

async fn follow(app: App, id: String, subject: Subject, tally: Arc<Tally>) {
    let (class, stop) = (subject.assignment.class.clone(), Stop::default());
    let mut running = tokio::spawn({
        let (app, tally, stop) = (app.clone(), tally.clone(), stop.clone());
        async move {
            let (_turn, shared) = (app.audit_turn.lock().await, app.clone());
            tokio::task::spawn_blocking(move || run(&shared, &subject, &tally, &stop)).await?
        }
    });
    let outcome = loop {
        if let Ok(outcome) = tokio::time::timeout(SAVE_INTERVAL, &mut running).await {
            break outcome.unwrap_or_else(|panic| Err(panic.into()));
        }
        if app.draining.is_cancelled() || matches!(app.store.update_audit(&class, &id, &tally.state()).await, Ok(false))
        {
            return stop.request(StopWhen::Now);
        }
    };
    let state = match outcome {
        Ok(audit) => {
            AuditState::Done { finished_at: Moment::now(), headline: audit.headline(), audit: Box::new(audit) }
        }
        Err(error) => AuditState::Failed { why: format!("{error:#}") },
    };
    if let Err(error) = app.store.update_audit(&class, &id, &state).await {
        tracing::warn!(%error, "cannot store an audit");
    }
}

/// It blocks on a thread of the runtime.
fn run(app: &App, subject: &Subject, tally: &Tally, stop: &Stop) -> Result<Audit> {
    let course = app.catalog.current();
    let version = &course.require(&subject.problem).map_err(|error| anyhow!(error.detail))?.version;
    let judge = app.problem_store.judge(version).map_err(anyhow::Error::msg)?.until(stop);
    let terms = |title: &str| Terms::new(title.to_owned(), vec![subject.problem.clone()]);
    let earlier = subject.earlier.iter().map(|class| (Assignment::new(&class.id, "", terms(&class.title)), true));
    let mut programs = Vec::new();
    for (assignment, is_earlier) in [(subject.assignment.clone(), false)].into_iter().chain(earlier) {
        let work = tokio::runtime::Handle::current().block_on(Work::of_class(app, assignment));
        let work = work.map_err(|error| anyhow!(error.detail))?;
        for grade in work.grades().filter(|grade| grade.problem.id == subject.problem) {
            let Some(stored) = grade.counted().map(|(it, _)| export::read(app, &it.id, false)).transpose()?.flatten()
            else {
                continue;
            };
            let (entry, learner) = (&stored.summary.entry, &grade.member.learner);
            if let (Some(mark), Ok(submission)) =
                (&stored.summary.mark, export::code(&stored).submission(judge.problem(), entry.language))
            {
                let student =
                    if is_earlier { format!("{}: {learner}", work.assignment.terms.title) } else { learner.clone() };
                programs.push(Program {
                    student,
                    submission,
                    verdict: (!is_earlier).then_some(mark.verdict),
                    origin: entry.id.clone(),
                });
            }
        }
    }
    // Half of the workers' cores stay free for learners. A server with none runs no program.
    let (threads, budget) =
        (app.settings.workers.div_ceil(2), if app.settings.workers == 0 { Duration::ZERO } else { subject.budget });
    let store = &open_store(&app.settings.data.join(FOLDER))?;
    Auditor { judge: &judge, store, threads: threads.max(1), deadline: Instant::now() + budget, progress: tally }
        .audit(&programs)
}
