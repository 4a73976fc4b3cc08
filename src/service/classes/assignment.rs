//! An assignment, and when it takes a learner's work.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::member::check_name;
use crate::policy::{AttemptRule, Rules, days_late};
use crate::report::plain_number;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;

const MAX_PROBLEMS: usize = 200;

/// What an instructor sets. The store keeps it as JSON, so a field may be added, with a default, but never removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"title": "Week 1", "problems": ["mex"], "due_at": "2027-03-01T23:59:59+01:00"})))]
pub struct Terms {
    pub title: String,
    pub problems: Vec<String>,
    /// Until then its problems are hidden from the class's learners.
    pub opens_at: Option<Moment>,
    pub due_at: Option<Moment>,
    /// After this nothing is taken.
    pub closes_at: Option<Moment>,
    /// For each 24 hours that have begun since `due_at`.
    #[serde(default, deserialize_with = "default_for_null", serialize_with = "plain_number")]
    pub late_percent_per_day: f64,
    /// For each problem.
    pub max_attempts: Option<u32>,
    /// No help and no hidden test's result until it has closed for everyone.
    #[serde(default, deserialize_with = "default_for_null")]
    pub exam: bool,
    /// The one that counts. The default is `best`.
    pub attempt: Option<AttemptRule>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Assignment {
    pub class: String,
    pub id: String,
    pub created_at: Moment,
    #[serde(flatten)]
    pub terms: Terms,
    /// When the last of its extensions ends.
    pub extended_until: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Extension {
    pub due_at: Moment,
    pub closes_at: Option<Moment>,
}

/// One learner's, with any extension.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    pub due_at: Option<Moment>,
    pub closes_at: Option<Moment>,
}

fn default_for_null<'de, D: serde::Deserializer<'de>, T: Default + Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

impl Terms {
    pub fn new(title: String, problems: Vec<String>) -> Self {
        let (opens_at, due_at, closes_at, max_attempts, attempt) = Default::default();
        Self {
            title,
            problems,
            opens_at,
            due_at,
            closes_at,
            late_percent_per_day: 0.0,
            max_attempts,
            exam: false,
            attempt,
        }
    }

    /// As they are stored, if they make sense.
    pub fn checked(mut self) -> ApiResult<Self> {
        check_name("title", &self.title)?;
        for time in [&mut self.opens_at, &mut self.due_at, &mut self.closes_at].into_iter().flatten() {
            *time = time.as_shown();
        }
        let Self { problems, opens_at, due_at, closes_at, .. } = &self;
        let is_after = |one: &Option<Moment>, other: &Option<Moment>| one.zip(*other).is_some_and(|(a, b)| a > b);
        let fault = if !(1..=MAX_PROBLEMS).contains(&problems.len()) {
            format!("`problems` must name 1 to {MAX_PROBLEMS} problems")
        } else if let Some(at) = (0..problems.len()).find(|&at| problems[..at].contains(&problems[at])) {
            format!("`problems` names `{}` twice", problems[at])
        } else if is_after(opens_at, due_at) || is_after(opens_at, closes_at) {
            "`opens_at` must not be after `due_at` or `closes_at`".to_owned()
        } else if is_after(due_at, closes_at) {
            "`closes_at` must not be before `due_at`".to_owned()
        } else if !(0.0..=100.0).contains(&self.late_percent_per_day) {
            "`late_percent_per_day` must be from 0 to 100".to_owned()
        } else if self.max_attempts == Some(0) {
            "`max_attempts` must be at least 1; leave it out for no limit".to_owned()
        } else {
            return Ok(self);
        };
        Err(ApiError::bad_request(fault))
    }

    pub fn rules(&self) -> Rules {
        let attempt = self.attempt.unwrap_or(AttemptRule::Best);
        Rules { attempt, late_percent: 0.0, late_percent_per_day: self.late_percent_per_day }
    }
}

impl Assignment {
    pub fn new(class: &str, id: &str, terms: Terms) -> Self {
        Self { class: class.to_owned(), id: id.to_owned(), created_at: Moment::now(), terms, extended_until: None }
    }

    pub fn has(&self, problem: &str) -> bool {
        self.terms.problems.iter().any(|id| id == problem)
    }

    pub fn has_opened(&self, now: Moment) -> bool {
        self.terms.opens_at.is_none_or(|opens_at| opens_at <= now)
    }

    /// When it has closed for everyone.
    pub fn ends_at(&self) -> Option<Moment> {
        self.terms.closes_at.map(|closes_at| closes_at.max(self.extended_until.unwrap_or_default()))
    }

    pub fn is_open_exam(&self, now: Moment) -> bool {
        self.terms.exam && self.has_opened(now) && self.ends_at().is_none_or(|ends_at| now.as_shown() <= ends_at)
    }

    /// An extension is never worse than the class's deadline, which may have been moved since.
    pub fn deadline(&self, extension: Option<&Extension>) -> Deadline {
        let Terms { due_at, closes_at, .. } = self.terms;
        let Some(own) = extension else { return Deadline { due_at, closes_at } };
        let earliest_close = own.due_at.max(due_at.max(closes_at).unwrap_or_default());
        Deadline {
            due_at: due_at.map(|due_at| due_at.max(own.due_at)),
            closes_at: own.closes_at.or(closes_at).map(|closes_at| closes_at.max(earliest_close)),
        }
    }
}

/// Times are compared as the API shows them, so that anyone can check a penalty.
impl Deadline {
    pub fn is_closed(&self, at: Moment) -> bool {
        self.closes_at.is_some_and(|closes_at| at.as_shown() > closes_at)
    }

    pub fn days_late(&self, at: Moment) -> u32 {
        self.due_at.map_or(0, |due_at| days_late(Duration::from_micros((at.as_shown().0 - due_at.0).max(0) as u64)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Moment {
        serde_json::from_value(text.into()).unwrap()
    }

    #[test]
    fn the_instant_itself_is_on_time_and_the_next_millisecond_is_not() {
        let due = at("2027-03-01T23:59:59+01:00");
        let deadline = Deadline { due_at: Some(due), closes_at: Some(due) };
        let states = [-1000, 0, 999, 1000].map(|micros| Moment(due.0 + micros));
        let states = states.map(|at| (deadline.days_late(at), deadline.is_closed(at)));
        assert_eq!(states, [(0, false), (0, false), (0, false), (1, true)]);
    }

    #[test]
    fn a_late_day_has_24_hours_when_the_clocks_change() {
        let days = |due: &str, given: &str| Deadline { due_at: Some(at(due)), closes_at: None }.days_late(at(given));
        assert_eq!(days("2027-03-27T23:00:00+01:00", "2027-03-29T00:00:00+02:00"), 1);
        assert_eq!(days("2027-03-27T23:00:00+01:00", "2027-03-29T00:00:01+02:00"), 2);
        assert_eq!(days("2027-10-30T23:00:00+02:00", "2027-10-31T22:00:01+01:00"), 2);
        // The hour from 2 to 3 comes twice.
        assert_eq!(days("2027-10-31T02:30:00+01:00", "2027-10-31T02:45:00+02:00"), 0);
        assert_eq!(days("2027-10-31T02:30:00+02:00", "2027-10-31T02:15:00+01:00"), 1);
    }
}
