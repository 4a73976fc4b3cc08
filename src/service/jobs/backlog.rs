//! The jobs that this server holds, and how many of them may be out at once.
//!
//! With workers of its own, that is their number. A cluster's size is not known, so each language has a queue of its
//! own, which lets out only a few jobs more than workers have started. The rest stay here, where the order is fair.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

use crate::language::Language;
use crate::service::jobs::preemption::{self, Running};
use crate::service::jobs::queue::{Priority, Queue, QueuedJob};

/// How many jobs of a kind may wait in a cluster's queue, besides one for every few that run.
const AHEAD: usize = 2;
const RUNNING_PER_ONE_AHEAD: usize = 4;

pub struct Backlog {
    /// None in a cluster.
    slots: Option<usize>,
    parts: BTreeMap<Option<Language>, Part>,
    /// Every job from its first `push` to its `forget`, with its learner.
    held: HashMap<String, String>,
    /// Every job from its `take` to its `release`.
    taken: HashMap<String, Taken>,
}

struct Taken {
    queued: QueuedJob,
    started: Option<Instant>,
    cancel: CancellationToken,
}

#[derive(Default)]
struct Part {
    queue: Queue,
    unstarted_live: usize,
    unstarted_background: usize,
}

impl Backlog {
    pub fn new(slots: Option<usize>) -> Self {
        Self { slots, parts: BTreeMap::new(), held: HashMap::new(), taken: HashMap::new() }
    }

    /// Does nothing where the job is held already.
    pub fn push(&mut self, queued: QueuedJob, now: Instant) {
        if self.held.insert(queued.job.clone(), queued.learner.clone()).is_none() {
            self.push_again(queued, now);
        }
    }

    pub fn push_again(&mut self, queued: QueuedJob, now: Instant) {
        self.part(&queued).queue.push(queued, now);
    }

    pub fn forget(&mut self, job: &str) {
        self.held.remove(job);
    }

    /// Stops a live job that has been deleted from the store, or takes it out of the queue.
    pub fn cancel(&mut self, job: &str) {
        if let Some(taken) = self.taken.get(job) {
            taken.cancel.cancel();
        } else if let Some(learner) = self.held.get(job)
            && self.parts.values_mut().any(|part| part.queue.remove(learner, job))
        {
            self.forget(job);
        }
    }

    /// Call `started` and then `release` for a job that is taken. The token says when it is to stop.
    pub fn take(&mut self, now: Instant) -> Option<(QueuedJob, CancellationToken)> {
        let running = self.running_jobs(now);
        let is_last_slot = self.slots.is_none_or(|slots| running.len() + 1 == slots);
        let preempted_last = is_last_slot && !running.is_empty() && running.iter().all(Running::is_slow);
        let queued = self.parts.values_mut().find_map(|part| {
            let queued = match self.slots {
                Some(slots) => part.queue.take(slots, preempted_last),
                None => part.take_ahead(preempted_last),
            }?;
            *part.unstarted(queued.priority) += 1;
            Some(queued)
        })?;
        let cancel = CancellationToken::new();
        self.taken.insert(queued.job.clone(), Taken { queued: queued.clone(), started: None, cancel: cancel.clone() });
        Some((queued, cancel))
    }

    pub fn started(&mut self, queued: &QueuedJob, now: Instant) {
        *self.part(queued).unstarted(queued.priority) -= 1;
        if let Some(taken) = self.taken.get_mut(&queued.job) {
            taken.started = Some(now);
        }
    }

    pub fn release(&mut self, queued: &QueuedJob, took: Duration, now: Instant) {
        self.taken.remove(&queued.job);
        self.part(queued).queue.release(queued, took, now);
    }

    /// What stops a slow job, where such jobs hold every slot and a learner who has none is waiting.
    pub fn preemption(&self, now: Instant) -> Option<CancellationToken> {
        let running = self.running_jobs(now);
        if self.slots.is_some_and(|slots| running.len() < slots) {
            return None;
        }
        let chosen = preemption::choose(&running)?;
        let has_slot = |learner: &str| {
            running.iter().any(|job| job.queued.priority == Priority::Live && job.queued.learner == learner)
        };
        let offered = self.taken.values().filter(|taken| taken.started.is_none()).map(|taken| &taken.queued);
        let mut waiting = offered.chain(self.parts.values().flat_map(|part| part.queue.next_live()));
        let is_needed = waiting
            .any(|queued| queued.priority == Priority::Live && queued.restarts == 0 && !has_slot(&queued.learner));
        is_needed.then(|| self.taken[&chosen.job].cancel.clone())
    }

    /// Without those that are being stopped, whose slots are about to be free.
    fn running_jobs(&self, now: Instant) -> Vec<Running<'_>> {
        let jobs = self.taken.values().filter(|taken| !taken.cancel.is_cancelled());
        jobs.filter_map(|taken| Some(Running { queued: &taken.queued, elapsed: now - taken.started? })).collect()
    }

    pub fn waiting(&self, priority: Priority) -> usize {
        self.parts.values().map(|part| part.queue.waiting(priority)).sum()
    }

    pub fn waiting_of(&self, learner: &str) -> usize {
        self.parts.values().map(|part| part.queue.waiting_of(learner)).sum()
    }

    pub fn running(&self) -> usize {
        self.parts.values().map(Part::running).sum()
    }

    fn part(&mut self, queued: &QueuedJob) -> &mut Part {
        self.parts.entry(queued.language.filter(|_| self.slots.is_none())).or_default()
    }
}

impl Part {
    /// One job at a time for each learner is the only share that is safe with any number of workers.
    fn take_ahead(&mut self, preempted_last: bool) -> Option<QueuedJob> {
        let ahead = AHEAD + self.running() / RUNNING_PER_ONE_AHEAD;
        let live = (self.unstarted_live < ahead).then(|| self.queue.take_live(1, preempted_last)).flatten();
        live.or_else(|| (self.unstarted_background < ahead).then(|| self.queue.take_background()).flatten())
    }

    fn running(&self) -> usize {
        self.queue.running() - self.unstarted_live - self.unstarted_background
    }

    fn unstarted(&mut self, priority: Priority) -> &mut usize {
        if priority == Priority::Live { &mut self.unstarted_live } else { &mut self.unstarted_background }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cluster_gets_only_a_few_more_jobs_than_it_has_started_and_each_job_once() {
        let mut backlog = Backlog::new(None);
        for number in (0..10).chain(0..10) {
            let queued = QueuedJob::new(number.to_string(), String::new(), String::new(), None, Priority::Live);
            backlog.push(queued, Instant::now());
        }
        assert_eq!(backlog.waiting(Priority::Live), 10);
        let out: Vec<_> = std::iter::from_fn(|| backlog.take(Instant::now())).collect();
        assert_eq!(out.len(), AHEAD);
        backlog.started(&out[0].0, Instant::now());
        assert_eq!((backlog.running(), std::iter::from_fn(|| backlog.take(Instant::now())).count()), (1, 1));
    }
}
