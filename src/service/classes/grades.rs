//! An assignment's grades. None is stored: each is worked out from the attempts, the extension and the mark.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Deadline, Extension};
use super::member::{Member, Role};
use crate::grade::Verdict;
use crate::grade::score::rounded;
use crate::policy::{Attempt, Grade, InstructorMark};
use crate::regrade::stored_class::{RowStatus, max_score};
use crate::service::App;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;
use crate::service::store::Mark;

/// A learner with this many graded attempts, and none accepted, is stuck.
const STUCK_AFTER: usize = 3;

#[derive(Clone, Debug)]
pub struct ClassAttempt {
    pub id: String,
    pub created_at: Moment,
    /// As `Admission::assignments` was.
    pub admissions: BTreeMap<String, bool>,
    pub mark: Option<Mark>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMark {
    #[serde(flatten)]
    pub mark: InstructorMark,
    /// What the problem was worth when it was given.
    #[serde(default)]
    pub max_score: f64,
}

/// All that the grades depend on, for a whole class or for one learner.
#[derive(Clone)]
pub struct Work {
    pub assignment: Assignment,
    pub learners: Vec<Member>,
    pub extensions: HashMap<String, Extension>,
    /// By learner and problem.
    pub marks: HashMap<(String, String), InstructorMark>,
    pub problems: Vec<ProblemWork>,
}

#[derive(Clone)]
pub struct ProblemWork {
    pub id: String,
    pub max_score: f64,
    /// By learner, with those that this assignment does not count.
    pub attempts: HashMap<String, Vec<ClassAttempt>>,
}

/// One learner's on one problem.
pub struct LearnerGrade<'a> {
    pub member: &'a Member,
    pub problem: &'a ProblemWork,
    /// Those that may count, oldest first.
    pub attempts: Vec<(&'a ClassAttempt, Attempt)>,
    pub mark: InstructorMark,
    pub grade: Grade,
}

impl ClassAttempt {
    fn verdict(&self) -> Option<Verdict> {
        self.mark.as_ref().map(|mark| mark.verdict)
    }

    pub fn status(&self) -> RowStatus {
        self.verdict().map_or(RowStatus::Pending, RowStatus::Graded)
    }

    fn score(&self, max_score: f64) -> Option<f64> {
        let mark = self.mark.as_ref().filter(|mark| mark.verdict != Verdict::GraderError)?;
        Some(rescaled(mark.score, mark.max_score, max_score))
    }

    /// Work that an assignment took stays with it when its times are changed. An exam counts no other, since
    /// practice had help and no limit on attempts.
    pub fn is_for(&self, assignment: &Assignment, deadline: Deadline) -> bool {
        let is_in_time =
            || !assignment.terms.exam && assignment.has_opened(self.created_at) && !deadline.is_closed(self.created_at);
        self.admissions.get(&assignment.id).copied().unwrap_or_else(is_in_time)
    }
}

/// As the same share of what the problem is worth now, which an edit may have changed.
fn rescaled(points: f64, max_then: f64, max_now: f64) -> f64 {
    if max_then != max_now && max_then > 0.0 { rounded(points * max_now / max_then) } else { points }
}

impl StoredMark {
    fn rescaled(self, max_now: f64) -> InstructorMark {
        let scale = |points| rescaled(points, self.max_score, max_now);
        InstructorMark { adjust: self.mark.adjust.map(scale), score: self.mark.score.map(scale), ..self.mark }
    }
}

/// None where there is no limit. A fault of ours costs no attempt.
pub fn attempts_left(assignment: &Assignment, attempts: &[ClassAttempt]) -> Option<u32> {
    let taken = attempts.iter().filter(|attempt| attempt.admissions.get(&assignment.id) == Some(&true));
    let used = taken.filter(|attempt| attempt.verdict() != Some(Verdict::GraderError)).count();
    assignment.terms.max_attempts.map(|max| max.saturating_sub(used as u32))
}

impl Work {
    pub async fn of_class(app: &App, assignment: Assignment) -> ApiResult<Self> {
        let mut learners = app.store.members(&assignment.class).await?;
        learners.retain(|member| member.role == Role::Learner);
        Self::load(app, assignment, learners, None).await
    }

    pub async fn of_learner(app: &App, assignment: Assignment, learner: &str) -> ApiResult<Self> {
        let member = app.store.member(&assignment.class, learner).await?;
        let member = member.ok_or_else(|| ApiError::not_found("the class has no such learner"))?;
        Self::load(app, assignment, vec![member], Some(learner)).await
    }

    async fn load(app: &App, assignment: Assignment, learners: Vec<Member>, only: Option<&str>) -> ApiResult<Self> {
        let (course, store, mut problems) = (app.catalog.current(), &app.store, Vec::new());
        for id in &assignment.terms.problems {
            let attempts = store.class_attempts(&assignment.class, id, only).await?;
            // A problem that has left the course still has its grades.
            let as_graded =
                || attempts.values().flatten().flat_map(|it| &it.mark).fold(0.0, |max, it| it.max_score.max(max));
            let max_score = course.problem(id).map_or_else(as_graded, |entry| max_score(&entry.problem));
            problems.push(ProblemWork { id: id.clone(), max_score, attempts });
        }
        let (extensions, marks) = (store.extensions(&assignment, only).await?, store.marks(&assignment, only).await?);
        let current = |(key, stored): ((String, String), StoredMark)| {
            let problem = problems.iter().find(|problem| problem.id == key.1)?;
            // One that has left the course, with no attempt, has no known worth.
            let max_score = if problem.max_score > 0.0 { problem.max_score } else { stored.max_score };
            Some((key, stored.rescaled(max_score)))
        };
        let marks = marks.into_iter().filter_map(current).collect();
        Ok(Self { assignment, learners, extensions, marks, problems })
    }

    pub fn problem(&self, id: &str) -> ApiResult<&ProblemWork> {
        let found = self.problems.iter().find(|problem| problem.id == id);
        found.ok_or_else(|| ApiError::not_found("the assignment has no such problem"))
    }

    pub fn deadline(&self, learner: &str) -> Deadline {
        self.assignment.deadline(self.extensions.get(learner))
    }

    /// By learner, then by problem.
    pub fn grades(&self) -> impl Iterator<Item = LearnerGrade<'_>> {
        self.learners.iter().flat_map(|member| self.problems.iter().map(|problem| self.grade(member, problem)))
    }

    pub fn grade<'a>(&self, member: &'a Member, problem: &'a ProblemWork) -> LearnerGrade<'a> {
        let deadline = self.deadline(&member.learner);
        let all = problem.attempts.get(&member.learner).into_iter().flatten();
        let mut own = Vec::from_iter(all.filter(|attempt| attempt.is_for(&self.assignment, deadline)));
        // The learner was told that no worker had the language, so such an attempt holds back no other.
        let was_tried = |attempt: &&ClassAttempt| !attempt.mark.as_ref().is_some_and(Mark::never_started);
        if own.iter().any(was_tried) {
            own.retain(was_tried);
        }
        let scored = Vec::from_iter(own.iter().map(|attempt| Attempt {
            score: attempt.score(problem.max_score),
            is_accepted: attempt.verdict() == Some(Verdict::Accepted),
            days_late: deadline.days_late(attempt.created_at),
        }));
        let mark = self.marks.get(&(member.learner.clone(), problem.id.clone())).cloned().unwrap_or_default();
        let grade = self.assignment.terms.rules().grade(&scored, problem.max_score, &mark);
        LearnerGrade { member, problem, attempts: own.into_iter().zip(scored).collect(), mark, grade }
    }
}

impl<'a> LearnerGrade<'a> {
    pub fn counted(&self) -> Option<(&'a ClassAttempt, Attempt)> {
        self.grade.counted.map(|index| self.attempts[index])
    }

    pub fn status(&self) -> RowStatus {
        self.counted().map_or(RowStatus::NoSubmission, |(attempt, _)| attempt.status())
    }

    pub fn days_late(&self) -> u32 {
        self.counted().map_or(0, |(_, attempt)| attempt.days_late)
    }

    pub fn is_stuck(&self) -> bool {
        let graded = || self.attempts.iter().map(|(_, attempt)| attempt).filter(|attempt| attempt.score.is_some());
        graded().count() >= STUCK_AFTER && !graded().any(|attempt| attempt.is_accepted)
    }
}
