//! What a learner may not see yet. It goes by all their classes, whichever token they use, so none is a way round another.

use std::collections::HashSet;

use super::assignment::Assignment;
use crate::service::course::catalog::{Entry, Snapshot, no_such_problem};
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;

/// Each set holds problems' ids.
#[derive(Default)]
pub struct Restrictions {
    unopened: HashSet<String>,
    in_exam: HashSet<String>,
}

impl Restrictions {
    pub fn new(assignments: &[Assignment], now: Moment) -> Self {
        let problems = |is_it: &dyn Fn(&Assignment) -> bool| -> HashSet<String> {
            assignments.iter().filter(|it| is_it(it)).flat_map(|it| it.terms.problems.clone()).collect()
        };
        Self {
            unopened: &problems(&|it| !it.has_opened(now)) - &problems(&|it| it.has_opened(now)),
            in_exam: problems(&|it| it.is_open_exam(now)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.unopened.is_empty() && self.in_exam.is_empty()
    }

    pub fn hides(&self, problem: &str) -> bool {
        self.unopened.contains(problem)
    }

    /// Whether help, and all that hidden tests have a bearing on, is withheld.
    pub fn withholds(&self, problem: &str) -> bool {
        self.in_exam.contains(problem) || self.hides(problem)
    }

    /// A hidden problem is as if it did not exist.
    pub fn require<'a>(&self, course: &'a Snapshot, problem: &str) -> ApiResult<&'a Entry> {
        if self.hides(problem) { Err(no_such_problem(problem)) } else { course.require(problem) }
    }

    pub fn allow_help(&self, problem: &str) -> ApiResult<()> {
        if self.withholds(problem) {
            let detail = format!("this is withheld while you have an exam or an unopened assignment on `{problem}`");
            return Err(ApiError::new(axum::http::StatusCode::FORBIDDEN, "exam", detail));
        }
        Ok(())
    }
}
