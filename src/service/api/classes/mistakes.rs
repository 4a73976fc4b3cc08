//! The tests and the mistakes that most learners share, by each one's latest graded attempt.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClassPath, IdPath, ProblemPath, TAG};
use crate::grade::Verdict;
use crate::report::Document;
use crate::service::App;
use crate::service::access::instructor::OfAssignment;
use crate::service::classes::grades::Work;
use crate::service::http::error::{ApiResult, Json, Path};
use crate::service::store::ReadOptions;

#[derive(Serialize, ToSchema)]
pub struct Mistakes {
    /// How many learners have a graded attempt.
    graded: usize,
    /// Those that anyone fails, the most failed first.
    tests: Vec<FailedTest>,
    /// The largest first.
    groups: Vec<MistakeGroup>,
}

#[derive(Serialize, ToSchema)]
struct FailedTest {
    title: String,
    visible: bool,
    failed: usize,
}

/// Learners with the same verdict, first failing test and first hint.
#[derive(Serialize, ToSchema)]
struct MistakeGroup {
    verdict: Verdict,
    test: Option<String>,
    /// As the first of them got it.
    hint: Option<String>,
    learners: Vec<String>,
}

/// What learners get wrong on one problem
#[utoipa::path(get, path = "/v1/classes/{class}/assignments/{id}/mistakes/{problem}", tag = TAG,
    params(ClassPath, IdPath, ProblemPath), responses((status = 200, description = "The most shared first", body = Mistakes)))]
pub async fn list_mistakes(
    State(app): State<App>,
    OfAssignment(_, assignment): OfAssignment,
    Path(ProblemPath { problem }): Path<ProblemPath>,
) -> ApiResult<Json<Mistakes>> {
    let work = Work::of_class(&app, assignment).await?;
    let (problem, mut graded, mut tests, mut groups) = (work.problem(&problem)?, 0, BTreeMap::new(), BTreeMap::new());
    for member in &work.learners {
        let attempts = work.grade(member, problem).attempts;
        let Some((latest, attempt)) = attempts.into_iter().rfind(|(_, it)| it.score.is_some()) else { continue };
        graded += 1;
        if attempt.is_accepted {
            continue;
        }
        let stored = app.store.submission_with(&latest.id, ReadOptions::in_english(false)).await?;
        let Some(outcome) = stored.and_then(|stored| stored.outcome) else { continue };
        let result: Document = serde_json::from_value(outcome).map_err(anyhow::Error::from)?;
        for test in result.tests.iter().filter(|test| test.verdict.is_failure()) {
            *tests.entry((test.title(), test.visible)).or_insert(0) += 1;
        }
        let (verdict, test, hint) = (result.verdict, result.first_failure().map(|it| it.title()), result.hints.first());
        let new =
            || MistakeGroup { verdict, test: test.clone(), hint: hint.map(|it| it.text.clone()), learners: Vec::new() };
        let group = groups.entry((verdict, test.clone(), hint.map(|it| it.id.clone()))).or_insert_with(new);
        group.learners.push(member.learner.clone());
    }
    let tests = tests.into_iter().map(|((title, visible), failed)| FailedTest { title, visible, failed });
    let (mut tests, mut groups) = (Vec::from_iter(tests), Vec::from_iter(groups.into_values()));
    tests.sort_by_key(|test| Reverse(test.failed));
    groups.sort_by_key(|group| Reverse(group.learners.len()));
    Ok(Json(Mistakes { graded, tests, groups }))
}
