//! Limits on how often each learner may ask.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::service::http::error::{ApiError, ApiResult};
use crate::service::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// Allows a minute's worth at once, and then an even pace.
pub struct Limiter {
    per_minute: u32,
    /// When each learner's allowance is whole again.
    rested_at: Mutex<HashMap<String, Instant>>,
}

impl Limiter {
    /// With 0 there is no limit.
    pub fn per_minute(per_minute: u32) -> Self {
        Self { per_minute, rested_at: Mutex::default() }
    }

    pub fn admit(&self, who: &str) -> ApiResult<()> {
        self.admit_at(who, Instant::now())
    }

    fn admit_at(&self, who: &str, now: Instant) -> ApiResult<()> {
        let Some(cost) = MINUTE.checked_div(self.per_minute) else { return Ok(()) };
        let mut rested_at = lock(&self.rested_at);
        if rested_at.len() == rested_at.capacity() {
            rested_at.retain(|_, rested| *rested > now);
        }
        let rested = rested_at.get(who).map_or(now, |rested| now.max(*rested)) + cost;
        if rested > now + MINUTE {
            let detail = format!("the limit is {} a minute", self.per_minute);
            return Err(ApiError::rate_limited(detail, rested - (now + MINUTE)));
        }
        rested_at.insert(who.to_owned(), rested);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_allowance_comes_back_at_an_even_pace_and_is_each_learners_own() {
        let (limiter, start) = (Limiter::per_minute(3), Instant::now());
        let admits = |who, second| limiter.admit_at(who, start + Duration::from_secs(second)).is_ok();
        assert_eq!(
            [0, 0, 0, 0, 19, 20, 20].map(|second| admits("a", second)),
            [true, true, true, false, false, true, false]
        );
        assert!(admits("b", 20));
    }
}
