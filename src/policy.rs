//! The grading policy, which the service and `regrade` share: the attempt that counts, what lateness costs, and the
//! instructor's mark.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grade::score::rounded;

/// Always 24 hours, so that a change of the clocks moves no penalty.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_COMMENT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum AttemptRule {
    Last,
    Best,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub attempt: AttemptRule,
    /// What any late work loses, besides what each day costs.
    pub late_percent: f64,
    pub late_percent_per_day: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// What the tests gave. None while it has no grade, which is not a zero.
    pub score: Option<f64>,
    pub is_accepted: bool,
    pub days_late: u32,
}

/// An instructor's decision on one learner's work for one problem.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InstructorMark {
    /// Points on top of the score, whatever that comes to be.
    pub adjust: Option<f64>,
    /// In place of the tests' score and its penalty.
    pub score: Option<f64>,
    /// The learner sees it.
    pub comment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The index of the attempt that counts.
    pub counted: Option<usize>,
    /// In percent.
    pub penalty: f64,
    pub score: Option<f64>,
}

/// A day that has begun counts.
pub fn days_late(overdue: Duration) -> u32 {
    overdue.as_nanos().div_ceil(DAY.as_nanos()).try_into().unwrap_or(u32::MAX)
}

impl Rules {
    /// In percent.
    pub fn penalty(&self, days_late: u32) -> f64 {
        let percent = self.late_percent + self.late_percent_per_day * f64::from(days_late);
        if days_late == 0 { 0.0 } else { rounded(percent.min(100.0)) }
    }

    /// After its penalty.
    pub fn score(&self, attempt: &Attempt) -> Option<f64> {
        Some(rounded(attempt.score? * (100.0 - self.penalty(attempt.days_late)) / 100.0))
    }

    /// `attempts` are oldest first.
    pub fn grade(&self, attempts: &[Attempt], max_score: f64, mark: &InstructorMark) -> Grade {
        // An attempt without a score could be the best, unless another has full marks.
        let rank = |&index: &usize| {
            let attempt = &attempts[index];
            let score = self.score(attempt).map_or(f64::MAX, |it| if it >= max_score { f64::INFINITY } else { it });
            (score, attempt.is_accepted, attempt.days_late == 0)
        };
        let counted = match self.attempt {
            AttemptRule::Last => attempts.len().checked_sub(1),
            AttemptRule::Best => {
                (0..attempts.len()).reduce(|best, it| if rank(&it) >= rank(&best) { it } else { best })
            }
        };
        let scored = counted.map(|index| &attempts[index]).filter(|it| it.score.is_some() && mark.score.is_none());
        let base = match counted {
            _ if mark.score.is_some() => mark.score,
            Some(index) => self.score(&attempts[index]),
            None => mark.adjust.map(|_| 0.0),
        };
        let adjusted = |base: f64| mark.adjust.map_or(base, |adjust| rounded(base + adjust).max(0.0).min(max_score));
        Grade { counted, penalty: scored.map_or(0.0, |it| self.penalty(it.days_late)), score: base.map(adjusted) }
    }
}

impl InstructorMark {
    /// Below the comment that is there, unless that holds it already.
    pub fn add_comment(&mut self, comment: &str) {
        match &mut self.comment {
            Some(old) if old.contains(comment) => {}
            Some(old) => *old += &format!("\n{comment}"),
            None => self.comment = Some(comment.to_owned()),
        }
    }

    /// The error names the field.
    pub fn check(&self, max_score: f64) -> Result<(), String> {
        if !(0.0..=max_score).contains(&self.score.unwrap_or(0.0)) {
            Err(format!("`score` must be from 0 to {max_score}"))
        } else if !(-max_score..=max_score).contains(&self.adjust.unwrap_or(0.0)) {
            Err(format!("`adjust` must be from -{max_score} to {max_score}"))
        } else if self.comment.as_ref().is_some_and(|comment| comment.chars().count() > MAX_COMMENT) {
            Err(format!("`comment` must have at most {MAX_COMMENT} characters"))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEST: Rules = Rules { attempt: AttemptRule::Best, late_percent: 0.0, late_percent_per_day: 10.0 };

    fn grade(rules: Rules, attempts: &[(Option<f64>, u32)], adjust: Option<f64>, score: Option<f64>) -> Option<f64> {
        let attempt = |&(score, days_late)| Attempt { score, is_accepted: false, days_late };
        let mark = InstructorMark { adjust, score, comment: None };
        rules.grade(&Vec::from_iter(attempts.iter().map(attempt)), 100.0, &mark).score
    }

    #[test]
    fn a_day_that_has_begun_counts() {
        let instant = Duration::from_nanos(1);
        assert_eq!([Duration::ZERO, instant, DAY, DAY + instant].map(days_late), [0, 1, 1, 2]);
        assert_eq!([0, 1, 3, 11].map(|days| BEST.penalty(days)), [0.0, 10.0, 30.0, 100.0]);
    }

    #[test]
    fn the_best_attempt_is_chosen_after_its_penalty() {
        let attempts = [(Some(85.0), 0), (Some(100.0), 2)];
        assert_eq!(grade(BEST, &attempts, None, None), Some(85.0));
        assert_eq!(grade(Rules { attempt: AttemptRule::Last, ..BEST }, &attempts, None, None), Some(80.0));
    }

    #[test]
    fn an_ungraded_attempt_holds_back_all_but_full_marks_and_a_set_score() {
        assert_eq!(grade(BEST, &[(Some(90.0), 0), (None, 0)], Some(5.0), None), None);
        assert_eq!(grade(BEST, &[(Some(100.0), 0), (None, 0)], None, None), Some(100.0));
        assert_eq!(grade(BEST, &[(None, 3)], None, Some(70.0)), Some(70.0));
    }

    #[test]
    fn an_adjustment_comes_last_and_stays_within_the_problems_points() {
        let adjusted = |by| grade(BEST, &[(Some(50.0), 1)], Some(by), None);
        assert_eq!([5.0, -60.0, 60.0].map(adjusted), [Some(50.0), Some(0.0), Some(100.0)]);
        assert_eq!(grade(BEST, &[], Some(-5.0), Some(70.0)), Some(65.0));
        assert_eq!([Some(5.0), None].map(|by| grade(BEST, &[], by, None)), [Some(5.0), None]);
    }
}
