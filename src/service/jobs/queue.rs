//! The fair order of waiting jobs. It decides only the order: the store holds the jobs.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::language::Language;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    /// Somebody is waiting for its verdict.
    Live,
    Explanation,
    Regrade,
}

impl Priority {
    pub const ALL: [Self; 3] = [Self::Live, Self::Explanation, Self::Regrade];

    pub fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Explanation => "explanation",
            Self::Regrade => "regrade",
        }
    }
}

#[derive(Clone, Debug)]
pub struct QueuedJob {
    pub job: String,
    pub submission: String,
    /// Empty where the site named none.
    pub learner: String,
    pub language: Option<Language>,
    pub priority: Priority,
    pub failures: u32,
    /// How often it was preempted, and for how long it had run at most.
    pub restarts: u32,
    pub longest_try: Duration,
}

impl QueuedJob {
    pub fn new(
        job: String,
        submission: String,
        learner: String,
        language: Option<Language>,
        priority: Priority,
    ) -> Self {
        Self { job, submission, learner, language, priority, failures: 0, restarts: 0, longest_try: Duration::ZERO }
    }

    pub fn earlier_tries(&self) -> u32 {
        self.failures + self.restarts
    }
}

#[derive(Default)]
pub struct Queue {
    by_learner: HashMap<String, WaitingJobs>,
    explanations: VecDeque<QueuedJob>,
    /// The learner whose explanation was taken last.
    last_explained: String,
    regrades: VecDeque<QueuedJob>,
    waiting_live: usize,
    running: usize,
    running_in_background: usize,
}

/// One learner's live jobs.
struct WaitingJobs {
    waiting: VecDeque<QueuedJob>,
    running: usize,
    /// The earliest goes first. It is the arrival time, or after a job its end plus its duration.
    turn: Instant,
}

impl Queue {
    /// A job that was preempted keeps its place before its learner's later ones.
    pub fn push(&mut self, queued: QueuedJob, now: Instant) {
        let waiting = match queued.priority {
            Priority::Live => {
                self.waiting_live += 1;
                let fresh = || WaitingJobs { waiting: VecDeque::new(), running: 0, turn: now };
                &mut self.by_learner.entry(queued.learner.clone()).or_insert_with(fresh).waiting
            }
            Priority::Explanation => &mut self.explanations,
            Priority::Regrade => &mut self.regrades,
        };
        if queued.restarts > 0 { waiting.push_front(queued) } else { waiting.push_back(queued) }
    }

    /// False where the learner has no such live job waiting.
    pub fn remove(&mut self, learner: &str, job: &str) -> bool {
        let Some(jobs) = self.by_learner.get_mut(learner) else { return false };
        let Some(index) = jobs.waiting.iter().position(|queued| queued.job == job) else { return false };
        jobs.waiting.remove(index);
        self.waiting_live -= 1;
        if jobs.running == 0 && jobs.waiting.is_empty() {
            self.by_learner.remove(learner);
        }
        true
    }

    /// The job to start, if one may. Neither one learner nor background work gets every one of several slots.
    pub fn take(&mut self, slots: usize, preempted_last: bool) -> Option<QueuedJob> {
        if self.running >= slots {
            return None;
        }
        let share = (slots - 1).max(1);
        let live = self.take_live(share, preempted_last);
        live.or_else(|| (self.running_in_background < share).then(|| self.take_background())?)
    }

    /// `share` is how many jobs one learner may have running.
    pub fn take_live(&mut self, share: usize, preempted_last: bool) -> Option<QueuedJob> {
        let ready = self.by_learner.iter_mut().filter(|(_, jobs)| !jobs.waiting.is_empty());
        let allowed = ready.filter(|(learner, jobs)| learner.is_empty() || jobs.running < share);
        let (_, jobs) = allowed
            .min_by_key(|(_, jobs)| (preempted_last && jobs.waiting[0].restarts > 0, jobs.running, jobs.turn))?;
        jobs.running += 1;
        self.waiting_live -= 1;
        self.running += 1;
        jobs.waiting.pop_front()
    }

    pub fn take_background(&mut self) -> Option<QueuedJob> {
        let queued = self.take_explanation().or_else(|| self.regrades.pop_front())?;
        self.running_in_background += 1;
        self.running += 1;
        Some(queued)
    }

    /// The oldest, but not one learner's twice in a row while another's waits.
    fn take_explanation(&mut self) -> Option<QueuedJob> {
        let other = self.explanations.iter().position(|queued| queued.learner != self.last_explained);
        let queued = self.explanations.remove(other.unwrap_or(0))?;
        self.last_explained.clone_from(&queued.learner);
        Some(queued)
    }

    /// Each learner's next live job.
    pub fn next_live(&self) -> impl Iterator<Item = &QueuedJob> {
        self.by_learner.values().filter_map(|jobs| jobs.waiting.front())
    }

    /// Frees the slot of a job that was taken.
    pub fn release(&mut self, queued: &QueuedJob, took: Duration, now: Instant) {
        self.running -= 1;
        if queued.priority != Priority::Live {
            self.running_in_background -= 1;
        } else if let Some(jobs) = self.by_learner.get_mut(&queued.learner) {
            jobs.running -= 1;
            jobs.turn = now + took;
            if jobs.running == 0 && jobs.waiting.is_empty() {
                self.by_learner.remove(&queued.learner);
            }
        }
    }

    pub fn waiting(&self, priority: Priority) -> usize {
        match priority {
            Priority::Live => self.waiting_live,
            Priority::Explanation => self.explanations.len(),
            Priority::Regrade => self.regrades.len(),
        }
    }

    pub fn waiting_of(&self, learner: &str) -> usize {
        self.by_learner.get(learner).map_or(0, |jobs| jobs.waiting.len())
    }

    pub fn running(&self) -> usize {
        self.running
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn queue_of(jobs: &[(&str, Priority)], start: Instant) -> Queue {
        let mut queue = Queue::default();
        for (&(learner, priority), arrival) in jobs.iter().zip(0..) {
            let queued = QueuedJob::new(String::new(), String::new(), learner.into(), None, priority);
            queue.push(queued, start + Duration::from_millis(arrival));
        }
        queue
    }

    /// The order on one slot, where `a`'s jobs take ten times as long as the others'.
    fn order(jobs: &[(&str, Priority)]) -> String {
        let mut now = Instant::now();
        let (mut queue, mut order) = (queue_of(jobs, now), String::new());
        while let Some(queued) = queue.take(1, false) {
            let took = if queued.learner == "a" { SECOND * 10 } else { SECOND };
            now += took;
            queue.release(&queued, took, now);
            order += &queued.learner;
        }
        assert!(queue.by_learner.is_empty());
        order
    }

    #[test]
    fn slow_jobs_cost_their_learner_more_turns() {
        assert_eq!(order(&["a", "a", "a", "b", "b", "b", "c"].map(|learner| (learner, Priority::Live))), "abcbbaa");
    }

    #[test]
    fn live_work_goes_before_explanations_and_those_before_regrades() {
        assert_eq!(order(&[("r", Priority::Regrade), ("e", Priority::Explanation), ("l", Priority::Live)]), "ler");
    }

    #[test]
    fn one_learners_explanations_do_not_hold_up_anothers() {
        assert_eq!(order(&["a", "a", "a", "b", "c"].map(|learner| (learner, Priority::Explanation))), "abaca");
    }

    #[test]
    fn only_the_site_itself_may_fill_every_slot() {
        for (job, started) in [(("a", Priority::Live), 3), (("", Priority::Regrade), 3), (("", Priority::Live), 4)] {
            let mut queue = queue_of(&[job; 9], Instant::now());
            assert_eq!(std::iter::from_fn(|| queue.take(4, false)).count(), started, "{job:?}");
        }
    }
}
