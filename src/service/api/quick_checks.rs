//! Answers to quick checks. The routes give positions, and the database holds the ids of `course::answer_ids`.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::LocaleQuery;
use crate::problem::Lesson;
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::course::answer_ids::{self, Ids};
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query};

#[derive(Serialize, ToSchema)]
pub struct Answer {
    lesson: String,
    /// The question's position in the lesson as it is now.
    index: usize,
    choice: usize,
    question_id: u32,
    option_id: u32,
    correct: bool,
    /// Why that choice is right or wrong.
    reason: String,
}

fn answer(lesson: &Lesson, ids: &[Ids], index: usize, choice: usize, reader: &LocaleQuery) -> Answer {
    let option = &lesson.quick_checks[index].options[choice];
    Answer {
        lesson: lesson.id.clone(),
        index,
        choice,
        question_id: ids[index].question,
        option_id: ids[index].options[choice],
        correct: option.correct,
        reason: reader.read(&option.reason),
    }
}

/// Without those whose question or option has been removed.
pub(super) async fn answers(app: &App, learner: &str, reader: &LocaleQuery) -> ApiResult<Vec<Answer>> {
    let (course, stored) = (app.catalog.current(), app.store.answers(learner).await?);
    let mut answers = Vec::new();
    for rows in stored.chunk_by(|one, other| one.0 == other.0) {
        let Ok(lesson) = course.lesson(&rows[0].0) else { continue };
        let ids = answer_ids::of(&app.store, lesson).await?;
        answers.extend(ids.iter().enumerate().filter_map(|(index, check)| {
            let (.., chosen) = rows.iter().find(|(_, question, _)| *question == i64::from(check.question))?;
            let choice = check.options.iter().position(|option| i64::from(*option) == *chosen)?;
            Some(answer(lesson, &ids, index, choice, reader))
        }));
    }
    Ok(answers)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswerRequest {
    /// From 0.
    choice: u32,
    /// The question's `id` as it was shown. It replaces `index`, which an edit of the lesson may have changed.
    question_id: Option<u32>,
    /// One of its `option_ids`. It replaces `choice`.
    option_id: Option<u32>,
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
    Json(AnswerRequest { choice, question_id, option_id }): Json<AnswerRequest>,
) -> ApiResult<Json<Answer>> {
    let learner = caller.owner(&learner)?;
    let course = app.catalog.current();
    let lesson = course.lesson(&lesson)?;
    let ids = answer_ids::of(&app.store, lesson).await?;
    let question = question_id.or_else(|| ids.get(index as usize).map(|check| check.question));
    let index = ids.iter().position(|check| Some(check.question) == question).ok_or_else(|| {
        ApiError::not_found(format!("the lesson has no quick check {}", question_id.unwrap_or(index)))
    })?;
    let options = &ids[index].options;
    let option = option_id.or_else(|| options.get(choice as usize).copied());
    let choice = options.iter().position(|id| Some(*id) == option).ok_or_else(|| {
        ApiError::bad_request(format!("the quick check has no option {}", option_id.unwrap_or(choice)))
    })?;
    let answer = answer(lesson, &ids, index, choice, &reader);
    app.store.save_answer(&learner, &lesson.id, answer.question_id, answer.option_id).await?;
    Ok(Json(answer))
}
