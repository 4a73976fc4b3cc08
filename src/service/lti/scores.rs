//! Sends grades to platforms. The outbox holds only whose grade has changed: what is sent is worked out when it goes,
//! so it is never an old one.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use reqwest::header::CONTENT_TYPE;
use serde::Serialize;
use serde_json::json;

use super::platform::Platform;
use super::services;
use crate::grade::score::rounded;
use crate::regrade::stored_class::RowStatus;
use crate::service::App;
use crate::service::classes::grades::Work;
use crate::service::classes::member::Role;
use crate::service::classes::restrictions::Restrictions;
use crate::service::moment::Moment;
use crate::service::outbox::{self, Delivery};
use crate::service::store::DueScore;

const MIN_PAUSE: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_secs(15 * 60);

/// An assignment's grade for one learner. With no score, it takes an earlier one back.
#[derive(Serialize)]
struct Score {
    given: Option<f64>,
    maximum: f64,
    comment: Option<String>,
    submitted_at: Option<Moment>,
}

enum Outcome {
    /// What the platform now has.
    Settled(Option<String>),
    /// Why it may not go yet, and when to look again.
    Held(&'static str, Moment),
}

impl Delivery for DueScore {
    async fn due(app: &App, limit: usize) -> sqlx::Result<Vec<Self>> {
        app.store.due_scores(limit).await
    }

    async fn claim(&mut self, app: &App, until: Moment) -> sqlx::Result<bool> {
        app.store.claim_score(self, until).await
    }

    async fn deliver(self, app: &App) {
        let outcome = tokio::time::timeout(outbox::TIMEOUT, settle(app, &self)).await;
        let (name, written) = match outcome.unwrap_or_else(|_| Err(anyhow!("the platform did not answer in time"))) {
            Ok(Outcome::Settled(sent)) => ("delivered", app.store.end_score(&self, sent).await),
            Ok(Outcome::Held(why, until)) => ("held", app.store.reschedule_score(&self, why, until).await),
            Err(error) => {
                tracing::warn!(
                    class = self.class,
                    assignment = self.assignment,
                    "a grade was not delivered: {error:#}"
                );
                // However long an outage, the grades follow within a quarter of its length.
                let next = Moment::now().after((self.changed_at.elapsed() / 4).clamp(MIN_PAUSE, MAX_PAUSE));
                ("failed", app.store.reschedule_score(&self, &format!("{error:#}"), next).await)
            }
        };
        if let Err(error) = written {
            tracing::warn!(%error, "cannot record a grade's delivery, so it will be sent again");
        }
        app.metrics.scores.get_or_create(&[("outcome", name)]).inc();
    }
}

async fn settle(app: &App, due: &DueScore) -> Result<Outcome> {
    // Before the grade is read, so that a later timestamp never carries an earlier grade.
    let (now, unchanged) = (Moment::now(), Ok(Outcome::Settled(due.sent.clone())));
    let member = app.store.member(&due.class, &due.learner).await?.filter(|member| member.role == Role::Learner);
    let Some(assignment) = app.store.assignment(&due.class, &due.assignment).await?.filter(|_| member.is_some()) else {
        return unchanged;
    };
    let work = Work::of_learner(app, assignment, &due.learner).await.map_err(|error| anyhow!(error.detail))?;
    let grades = Vec::from_iter(work.grades());
    if due.sent.is_none() && grades.iter().all(|it| it.attempts.is_empty() && it.grade.score.is_none()) {
        return unchanged;
    }
    let all = app.store.assignments_of(&due.learner).await?;
    let (restrictions, later) = (Restrictions::new(&all, now), now.after(MAX_PAUSE));
    if grades.iter().any(|it| restrictions.withholds(&it.problem.id)) {
        let changes =
            all.iter().flat_map(|it| [it.terms.opens_at, it.ends_at()]).flatten().map(|at| at.after(MIN_PAUSE));
        let next = changes.filter(|at| *at > now).fold(later, Moment::min);
        return Ok(Outcome::Held("it is withheld during an exam, and before an assignment opens", next));
    }
    if let Some(open) = grades.iter().find(|it| it.grade.score.is_none() && !it.attempts.is_empty()) {
        let is_pending = matches!(open.status(), RowStatus::Pending);
        let why = if is_pending {
            "an attempt is still being graded"
        } else {
            "the grader failed on an attempt; regrade it, or set a score"
        };
        return Ok(Outcome::Held(why, later));
    }
    let comments = grades.iter().filter_map(|it| it.mark.comment.clone());
    let score = Score {
        given: grades.iter().filter_map(|it| it.grade.score).reduce(|sum, score| sum + score).map(rounded),
        maximum: rounded(grades.iter().map(|it| it.problem.max_score).sum()),
        comment: comments.reduce(|all, comment| format!("{all}\n{comment}")),
        submitted_at: grades.iter().filter_map(|it| it.counted()).map(|(attempt, _)| attempt.created_at).max(),
    };
    let text = json!(score).to_string();
    if due.sent.as_ref() == Some(&text) || score.maximum <= 0.0 {
        return unchanged;
    }
    let platform = app.store.platform(&due.platform).await?.context("the platform is no longer registered")?;
    let line_item = due.line_item.as_ref().context("the course has no gradebook column for this link")?;
    if due.sent.as_deref() != Some(DueScore::UNKNOWN) {
        app.store.note_sent_score(due, DueScore::UNKNOWN).await?;
    }
    post(app, &platform, line_item, &due.subject, &score, now).await?;
    Ok(Outcome::Settled(Some(text)))
}

async fn post(
    app: &App,
    platform: &Platform,
    line_item: &str,
    subject: &str,
    score: &Score,
    now: Moment,
) -> Result<()> {
    let mut url = platform.own_url(line_item)?;
    url.set_path(&format!("{}/scores", url.path().trim_end_matches('/')));
    let mut body =
        json!({"userId": subject, "timestamp": now, "activityProgress": "Initialized", "gradingProgress": "NotReady"});
    if let Some(given) = score.given {
        (body["scoreGiven"], body["scoreMaximum"]) = (json!(given), json!(score.maximum));
        (body["activityProgress"], body["gradingProgress"]) = (json!("Completed"), json!("FullyGraded"));
    }
    if let Some(comment) = &score.comment {
        body["comment"] = json!(comment);
    }
    if let Some(time) = score.submitted_at {
        body["submission"] = json!({"submittedAt": time});
        body["https://canvas.instructure.com/lti/submission"] = json!({"submitted_at": time});
    }
    let request =
        app.client()?.post(url).header(CONTENT_TYPE, "application/vnd.ims.lis.v1.score+json").body(body.to_string());
    services::call(app, platform, services::SCORE_SCOPE, request).await.map(drop)
}
