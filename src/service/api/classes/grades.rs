//! The table of learners by problems, and the attempts behind one of its cells.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClassPath, IdPath, LearnerPath, ProblemPath, TAG};
use crate::report::plain_number;
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::api::submissions::Points;
use crate::service::classes::assignment::Extension;
use crate::service::classes::grades::{LearnerGrade, ProblemWork, Work};
use crate::service::course::catalog::Snapshot;
use crate::service::http::error::{ApiResult, Json, Path};
use crate::service::moment::Moment;

/// A field after `attempts` is left out where it would be null, 0 or false.
#[derive(Serialize, ToSchema)]
pub struct GradeRow {
    learner: String,
    pub problem: String,
    /// Of the attempt that counts, or `pending` or `no_submission`.
    verdict: &'static str,
    /// With the late penalty and the mark. Null where there is no grade yet, which is not a zero.
    #[schema(required, value_type = Option<f64>)]
    score: Option<Points>,
    #[serde(serialize_with = "plain_number")]
    max_score: f64,
    attempts: usize,
    /// The attempt that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    submission: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    days_late: Option<u32>,
    /// In percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    penalty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjust: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    set_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    /// After three graded attempts with none accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_stuck: Option<bool>,
}

impl GradeRow {
    pub fn new(grade: &LearnerGrade) -> Self {
        Self {
            learner: grade.member.learner.clone(),
            problem: grade.problem.id.clone(),
            verdict: grade.status().name(),
            score: grade.grade.score.map(Points),
            max_score: grade.problem.max_score,
            attempts: grade.attempts.len(),
            submission: grade.counted().map(|(attempt, _)| attempt.id.clone()),
            days_late: Some(grade.days_late()).filter(|days| *days > 0),
            penalty: Some(grade.grade.penalty).filter(|penalty| *penalty > 0.0),
            adjust: grade.mark.adjust,
            set_score: grade.mark.score,
            comment: grade.mark.comment.clone(),
            is_stuck: grade.is_stuck().then_some(true),
        }
    }

    /// Even which attempt counts would tell of the hidden tests.
    pub fn withheld(self) -> Self {
        let (score, submission, days_late, penalty, adjust, set_score, comment, is_stuck) = Default::default();
        let verdict = if self.attempts == 0 { self.verdict } else { "withheld" };
        Self { verdict, score, submission, days_late, penalty, adjust, set_score, comment, is_stuck, ..self }
    }
}

#[derive(Serialize, ToSchema)]
pub struct GradeTable {
    /// By learner, then by problem.
    grades: Vec<GradeRow>,
    learners: Vec<TableLearner>,
    problems: Vec<TableProblem>,
}

#[derive(Serialize, ToSchema)]
struct TableLearner {
    learner: String,
    name: Option<String>,
    extension: Option<Extension>,
}

#[derive(Serialize, ToSchema)]
struct TableProblem {
    id: String,
    title: String,
    #[serde(serialize_with = "plain_number")]
    max_score: f64,
    /// How many of the class's attempts were graded by an earlier version of it.
    outdated: usize,
}

impl TableProblem {
    fn new(course: &Snapshot, ProblemWork { id, max_score, attempts }: &ProblemWork) -> Self {
        let entry = course.problem(id);
        let marks = attempts.values().flatten().flat_map(|attempt| &attempt.mark);
        Self {
            id: id.clone(),
            title: entry.and_then(|entry| entry.problem.title.get("en")).unwrap_or(id).clone(),
            max_score: *max_score,
            outdated: marks.filter(|mark| entry.is_some_and(|entry| entry.version.hash != mark.version)).count(),
        }
    }
}

/// An assignment's grades
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/grades", tag = TAG, params(ClassPath, IdPath),
    responses((status = 200, description = "A row for each learner and problem", body = GradeTable)))]
pub async fn list_grades(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
) -> ApiResult<Json<GradeTable>> {
    let (work, course) = (Work::of_class(&app, assignment).await?, app.catalog.current());
    let learners = work.learners.iter().map(|member| TableLearner {
        learner: member.learner.clone(),
        name: member.name.clone(),
        extension: work.extensions.get(&member.learner).copied(),
    });
    Ok(Json(GradeTable {
        grades: work.grades().map(|grade| GradeRow::new(&grade)).collect(),
        learners: learners.collect(),
        problems: work.problems.iter().map(|problem| TableProblem::new(&course, problem)).collect(),
    }))
}

#[derive(Serialize, ToSchema)]
pub struct AttemptList {
    grade: GradeRow,
    /// Oldest first.
    attempts: Vec<GradedAttempt>,
}

#[derive(Serialize, ToSchema)]
struct GradedAttempt {
    /// For `/v1/submissions/{id}?reveal=true`.
    id: String,
    created_at: Moment,
    verdict: &'static str,
    /// Before any late penalty.
    #[schema(required, value_type = Option<f64>)]
    score: Option<Points>,
    days_late: u32,
}

/// A learner's attempts at one of an assignment's problems
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/attempts/{learner}/{problem}", tag = TAG,
    params(ClassPath, IdPath, LearnerPath, ProblemPath), responses((status = 200, description = "With the grade", body = AttemptList)))]
pub async fn list_attempts(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Path(ProblemPath { problem }): Path<ProblemPath>,
) -> ApiResult<Json<AttemptList>> {
    let work = Work::of_learner(&app, assignment, &learner).await?;
    let grade = work.grade(&work.learners[0], work.problem(&problem)?);
    let attempts = grade.attempts.iter().map(|(stored, attempt)| GradedAttempt {
        id: stored.id.clone(),
        created_at: stored.created_at,
        verdict: stored.status().name(),
        score: attempt.score.map(Points),
        days_late: attempt.days_late,
    });
    Ok(Json(AttemptList { grade: GradeRow::new(&grade), attempts: attempts.collect() }))
}
