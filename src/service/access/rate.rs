//! Limits on how often each learner may ask.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::service::http::error::{ApiError, ApiResult};
use crate::service::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// A token bucket for each learner, which holds a minute's worth of requests.
pub struct Limiter {
    per_minute: u32,
    /// When each learner's bucket is full again.
    full_at: Mutex<HashMap<String, Instant>>,
}

impl Limiter {
    /// With 0 there is no limit.
    pub fn per_minute(per_minute: u32) -> Self {
        Self { per_minute, full_at: Mutex::default() }
    }

    pub fn admit(&self, who: &str) -> ApiResult<()> {
        self.admit_at(who, Instant::now())
    }

    fn admit_at(&self, who: &str, now: Instant) -> ApiResult<()> {
        let Some(cost) = MINUTE.checked_div(self.per_minute) else { return Ok(()) };
        let mut full_at = lock(&self.full_at);
        if full_at.len() == full_at.capacity() {
            full_at.retain(|_, full| *full > now);
        }
        let full = full_at.get(who).map_or(now, |full| now.max(*full)) + cost;
        if full > now + MINUTE {
            let detail = format!("the limit is {} a minute", self.per_minute);
            return Err(ApiError::rate_limited(detail, full - (now + MINUTE)));
        }
        full_at.insert(who.to_owned(), full);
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
