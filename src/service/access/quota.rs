//! Limits on how much of something each learner may hold at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::service::http::error::{ApiError, ApiResult};
use crate::service::lock;

pub struct Quotas {
    pub requests: Quota,
    /// Below `requests`, so that a learner with too many streams can still submit and save.
    pub waits: Quota,
    pub upload_mib: Quota,
    pub tutor_replies: Quota,
}

impl Default for Quotas {
    fn default() -> Self {
        Self {
            requests: Quota::new(64, "open requests"),
            waits: Quota::new(32, "event streams and waiting requests"),
            upload_mib: Quota::new(64, "MiB of requests"),
            tutor_replies: Quota::new(4, "replies from the tutor"),
        }
    }
}

type Usage = Arc<Mutex<HashMap<String, usize>>>;

pub struct Quota {
    limit: usize,
    unit: &'static str,
    usage: Usage,
}

/// Dropping it gives the amount back.
pub struct Permit {
    usage: Usage,
    learner: String,
    amount: usize,
}

impl Quota {
    fn new(limit: usize, unit: &'static str) -> Self {
        Self { limit, unit, usage: Usage::default() }
    }

    /// The site's key (None) has no limit.
    pub fn acquire(&self, learner: Option<&str>, amount: usize) -> ApiResult<Option<Permit>> {
        let Some(learner) = learner.filter(|_| amount > 0) else { return Ok(None) };
        let mut usage = lock(&self.usage);
        let total = usage.get(learner).unwrap_or(&0) + amount;
        if total > self.limit {
            let detail = format!("the limit is {} {} at once", self.limit, self.unit);
            return Err(ApiError::rate_limited(detail, Duration::from_secs(5)));
        }
        usage.insert(learner.to_owned(), total);
        Ok(Some(Permit { usage: self.usage.clone(), learner: learner.to_owned(), amount }))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = lock(&self.usage);
        match usage.get_mut(&self.learner) {
            Some(used) if *used > self.amount => *used -= self.amount,
            _ => drop(usage.remove(&self.learner)),
        }
    }
}
