//! A class's best scores, as a spreadsheet.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::grade::Verdict;
use crate::regrade::sheet;
use crate::service::App;
use crate::service::access::auth::SiteKey;
use crate::service::http::error::{ApiError, ApiResult, Query};
use crate::service::moment::Moment;
use crate::service::store::{Mark, Summary};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct Selection {
    /// Only what was handed in by then counts, whenever it was graded.
    #[param(value_type = Option<String>, format = DateTime)]
    until: Option<Moment>,
    /// Only the learners whose ids begin with this.
    prefix: Option<String>,
    lesson: Option<String>,
    problem: Option<String>,
}

/// One learner's submissions to one problem.
#[derive(Default)]
struct Best {
    /// The earliest with the highest score, and its id.
    graded: Option<(Mark, String)>,
    /// One that has no grade yet, or that we failed to grade, and so might have scored more.
    open: Option<(&'static str, String)>,
    /// One in a language that no worker had. Its learner was told, so it holds back no grade.
    never_started: Option<String>,
}

impl Best {
    fn add(&mut self, id: String, mark: Option<Mark>) {
        let worth = |mark: &Mark| (mark.score, mark.verdict == Verdict::Accepted);
        match mark {
            None => self.open = Some(("pending", id)),
            Some(mark) if mark.never_started() => self.never_started = Some(id),
            Some(mark) if mark.verdict == Verdict::GraderError => drop(self.open.get_or_insert(("needs_review", id))),
            Some(mark) if self.graded.as_ref().is_none_or(|(best, _)| worth(&mark) > worth(best)) => {
                self.graded = Some((mark, id))
            }
            Some(_) => {}
        }
    }

    fn row(self, learner: String, problem: String) -> [String; 6] {
        let max_score = sheet::score(self.graded.as_ref().map(|(mark, _)| mark.max_score));
        match (self.graded, self.open) {
            (Some((mark, id)), open) if open.is_none() || mark.score >= mark.max_score => {
                [learner, problem, mark.verdict.name().into(), sheet::score(Some(mark.score)), max_score, id]
            }
            (_, open) => {
                let (state, id) = open.unwrap_or(("needs_review", self.never_started.unwrap_or_default()));
                [learner, problem, state.into(), String::new(), max_score, id]
            }
        }
    }
}

/// Each learner's best score on each problem
#[utoipa::path(get, path = "/v1/grades.csv", tag = "Grades", params(Selection),
    responses((status = 200, description = "student,problem,verdict,score,max_score,file", body = String, content_type = "text/csv")))]
pub async fn export_grades(
    State(app): State<App>,
    _: SiteKey,
    Query(selection): Query<Selection>,
) -> ApiResult<impl IntoResponse> {
    let course = app.catalog.current();
    let lesson = selection.lesson.as_deref().map(|id| course.lesson(id)).transpose()?;
    let mut bests: BTreeMap<(String, String), Best> = BTreeMap::new();
    let add = |Summary { entry, mark, .. }| {
        let learner = entry.learner.unwrap_or_default();
        if learner.starts_with(selection.prefix.as_deref().unwrap_or_default())
            && lesson.is_none_or(|lesson| lesson.problems.contains(&entry.problem))
            && selection.problem.as_ref().is_none_or(|problem| *problem == entry.problem)
        {
            bests.entry((learner, entry.problem)).or_default().add(entry.id, mark);
        }
    };
    app.store
        .visit_graded(selection.prefix.as_deref().unwrap_or_default(), selection.until.unwrap_or(Moment(i64::MAX)), add)
        .await?;
    // A problem that has left the course still has its grades.
    if let Some(problem) = selection.problem.as_deref().filter(|_| bests.is_empty()) {
        course.require(problem)?;
    }
    let rows = bests.into_iter().map(|((learner, problem), best)| best.row(learner, problem));
    let table = sheet::table(["student", "problem", "verdict", "score", "max_score", "file"], rows);
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=grades.csv"),
    ];
    Ok((headers, table.map_err(|_| ApiError::internal())?))
}
