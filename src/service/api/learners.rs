//! A learner's records, shared between their devices: progress and answers to quick checks.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::LocaleQuery;
use crate::problem::Lesson;
use crate::service::App;
use crate::service::access::auth::{Caller, SiteKey, check_learner_id};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};
use crate::service::store::Standing;

#[derive(Serialize, ToSchema)]
pub struct LearnerProgress {
    learner: String,
    /// Those that were tried.
    problems: Vec<Standing>,
    quick_checks: Vec<Answer>,
}

#[derive(Serialize, ToSchema)]
pub struct Answer {
    lesson: String,
    index: u32,
    choice: u32,
    correct: bool,
    /// Why that choice is right or wrong.
    reason: String,
}

fn answer(lesson: &Lesson, index: u32, choice: u32, reader: &LocaleQuery) -> Option<Answer> {
    let option = lesson.quick_checks.get(index as usize)?.options.get(choice as usize)?;
    Some(Answer {
        lesson: lesson.id.clone(),
        index,
        choice,
        correct: option.correct,
        reason: reader.read(&option.reason),
    })
}

/// A learner's progress in the course
#[utoipa::path(get, path = "/v1/learners/{learner}/progress", tag = "Learners", params(("learner" = String, Path), LocaleQuery),
    responses((status = 200, description = "Their progress", body = LearnerProgress)))]
pub async fn show_progress(
    State(app): State<App>,
    caller: Caller,
    Path(learner): Path<String>,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<LearnerProgress>> {
    caller.may_act_for(&learner)?;
    let (problems, answers) = (app.store.standings(&learner).await?, app.store.answers(&learner).await?);
    let course = app.catalog.current();
    let quick_checks = answers.into_iter().filter_map(|(lesson, index, choice)| {
        answer(course.lesson(&lesson).ok()?, index as u32, choice as u32, &reader)
    });
    Ok(Json(LearnerProgress { learner, problems, quick_checks: quick_checks.collect() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswerRequest {
    /// From 0.
    choice: u32,
}

/// Answer a quick check
#[utoipa::path(put, path = "/v1/learners/{learner}/quick-checks/{lesson}/{index}", tag = "Learners",
    params(("learner" = String, Path), ("lesson" = String, Path), ("index" = u32, Path), LocaleQuery),
    request_body = AnswerRequest, responses((status = 200, description = "Whether it is right", body = Answer)))]
pub async fn answer_quick_check(
    State(app): State<App>,
    caller: Caller,
    Path((learner, lesson, index)): Path<(String, String, u32)>,
    Query(reader): Query<LocaleQuery>,
    Json(AnswerRequest { choice }): Json<AnswerRequest>,
) -> ApiResult<Json<Answer>> {
    caller.may_act_for(&learner)?;
    let course = app.catalog.current();
    let lesson = course.lesson(&lesson)?;
    if index as usize >= lesson.quick_checks.len() {
        return Err(ApiError::not_found(format!("the lesson has no quick check {index}")));
    }
    let answer = answer(lesson, index, choice, &reader);
    let answer = answer.ok_or_else(|| ApiError::bad_request(format!("the quick check has no option {choice}")))?;
    app.store.save_answer(&learner, &lesson.id, index, choice).await?;
    Ok(Json(answer))
}

/// Erase a learner's submissions, drafts and answers, and void their tokens
#[utoipa::path(delete, path = "/v1/learners/{learner}", tag = "Learners", params(("learner" = String, Path)),
    responses((status = 204, description = "They are erased")))]
pub async fn erase_learner(State(app): State<App>, _: SiteKey, Path(learner): Path<String>) -> ApiResult<StatusCode> {
    check_learner_id(&learner)?;
    app.store.erase(&learner).await?;
    Ok(StatusCode::NO_CONTENT)
}
