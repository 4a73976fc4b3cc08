//! Which running job gives up its slot when slow jobs hold them all and another learner is waiting.
//!
//! Nobody knows that a job is slow until it has run for a while, so the free slot is won back rather than reserved. A
//! preempted job starts again from the beginning, and its result is the same.

use std::time::Duration;

use crate::service::jobs::queue::{Priority, QueuedJob};

const SLOW_AFTER: Duration = Duration::from_secs(5);
/// Past this, an explanation gives way to a verdict.
const EXPLANATION_TIME_SLICE: Duration = Duration::from_secs(2);
/// A slow job keeps its slot ahead of younger ones for this long, or for twice its longest try if that is longer.
const MIN_TURN: Duration = Duration::from_secs(30);

pub struct Running<'a> {
    pub queued: &'a QueuedJob,
    pub elapsed: Duration,
}

impl Running<'_> {
    /// An explanation ends within its own budget.
    pub fn is_slow(&self) -> bool {
        self.queued.priority != Priority::Explanation && (self.elapsed >= SLOW_AFTER || self.queued.restarts > 0)
    }

    fn has_had_its_turn(&self) -> bool {
        self.elapsed > MIN_TURN.max(2 * self.queued.longest_try)
    }
}

/// The youngest loses the least work. Turns double, so that each job ends and none keeps the others out for long.
pub fn choose<'a>(running: &[Running<'a>]) -> Option<&'a QueuedJob> {
    let explanations = running.iter().filter(|job| job.queued.priority == Priority::Explanation);
    if let Some(explanation) =
        explanations.filter(|job| job.elapsed >= EXPLANATION_TIME_SLICE).min_by_key(|job| job.elapsed)
    {
        return Some(explanation.queued);
    }
    if running.len() < 2 || !running.iter().all(Running::is_slow) {
        return None;
    }
    let regrade = running.iter().filter(|job| job.queued.priority == Priority::Regrade).min_by_key(|job| job.elapsed);
    let overdue = || running.iter().filter(|job| job.has_had_its_turn()).max_by_key(|job| job.elapsed);
    let youngest = || running.iter().min_by_key(|job| job.elapsed);
    regrade.or_else(overdue).or_else(youngest).map(|job| job.queued)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each job is its priority, its seconds so far and those of its longest earlier try.
    fn chosen(jobs: &[(Priority, u64, u64)]) -> Option<usize> {
        let queued = |(index, &(priority, _, longest)): (usize, &(Priority, u64, u64))| QueuedJob {
            restarts: u32::from(longest > 0),
            longest_try: Duration::from_secs(longest),
            ..QueuedJob::new(index.to_string(), String::new(), String::new(), None, priority)
        };
        let queued_jobs: Vec<_> = jobs.iter().enumerate().map(queued).collect();
        let running =
            queued_jobs.iter().zip(jobs).map(|(queued, job)| Running { queued, elapsed: Duration::from_secs(job.1) });
        choose(&running.collect::<Vec<_>>()).map(|queued| queued.job.parse().unwrap())
    }

    #[test]
    fn a_job_is_preempted_only_when_several_run_and_all_are_slow() {
        assert_eq!(chosen(&[(Priority::Live, 900, 0)]), None);
        assert_eq!(chosen(&[(Priority::Live, 900, 0), (Priority::Live, 4, 0)]), None);
        assert_eq!(chosen(&[(Priority::Live, 900, 0), (Priority::Explanation, 1, 0)]), None);
        assert_eq!(chosen(&[(Priority::Live, 9, 0), (Priority::Live, 0, 6)]), Some(1));
    }

    #[test]
    fn a_long_explanation_gives_way() {
        assert_eq!(chosen(&[(Priority::Explanation, 2, 0)]), Some(0));
        assert_eq!(chosen(&[(Priority::Live, 1, 0), (Priority::Explanation, 3, 0)]), Some(1));
    }

    #[test]
    fn regrades_go_first_then_a_job_whose_turn_is_over_then_the_youngest() {
        assert_eq!(chosen(&[(Priority::Live, 40, 0), (Priority::Regrade, 9, 0), (Priority::Live, 6, 0)]), Some(1));
        assert_eq!(chosen(&[(Priority::Live, 40, 0), (Priority::Live, 6, 0)]), Some(0));
        assert_eq!(chosen(&[(Priority::Live, 70, 40), (Priority::Live, 6, 0)]), Some(1));
    }
}
