//! The jobs that this server holds, and how many of them may be out at once.
//!
//! With workers of its own, that is their number. A cluster's size is not known, so each language has a queue of its
//! own, which lets out only a few jobs more than workers have started. The rest stay here, where the order is fair.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use super::queue::{Queue, Rank, Ticket};
use crate::language::Language;

/// How many jobs of a kind may wait in a cluster's queue, besides one for every few that run.
const AHEAD: usize = 2;
const RUNNING_PER_ONE_AHEAD: usize = 4;

pub struct Backlog {
    /// None in a cluster.
    slots: Option<usize>,
    parts: BTreeMap<Option<Language>, Part>,
    /// Every job from its first `push` to its `forget`.
    held: HashSet<String>,
}

#[derive(Default)]
struct Part {
    queue: Queue,
    unstarted_live: usize,
    unstarted_background: usize,
}

impl Backlog {
    pub fn new(slots: Option<usize>) -> Self {
        Self { slots, parts: BTreeMap::new(), held: HashSet::new() }
    }

    /// Does nothing where the job is held already.
    pub fn push(&mut self, ticket: Ticket, now: Instant) {
        if self.held.insert(ticket.job.clone()) {
            self.push_again(ticket, now);
        }
    }

    pub fn push_again(&mut self, ticket: Ticket, now: Instant) {
        self.part(&ticket).queue.push(ticket, now);
    }

    pub fn forget(&mut self, job: &str) {
        self.held.remove(job);
    }

    /// A ticket that is taken is later `started`, and then released.
    pub fn take(&mut self) -> Option<Ticket> {
        self.parts.values_mut().find_map(|part| {
            let ticket = match self.slots {
                Some(slots) => part.queue.take(slots),
                None => part.take_ahead(),
            }?;
            *part.unstarted(ticket.rank) += 1;
            Some(ticket)
        })
    }

    pub fn started(&mut self, ticket: &Ticket) {
        *self.part(ticket).unstarted(ticket.rank) -= 1;
    }

    pub fn release(&mut self, ticket: &Ticket, took: Duration, now: Instant) {
        self.part(ticket).queue.release(ticket, took, now);
    }

    pub fn waiting(&self, rank: Rank) -> usize {
        self.parts.values().map(|part| part.queue.waiting(rank)).sum()
    }

    pub fn waiting_of(&self, learner: &str) -> usize {
        self.parts.values().map(|part| part.queue.waiting_of(learner)).sum()
    }

    pub fn running(&self) -> usize {
        self.parts.values().map(Part::running).sum()
    }

    fn part(&mut self, ticket: &Ticket) -> &mut Part {
        self.parts.entry(ticket.language.filter(|_| self.slots.is_none())).or_default()
    }
}

impl Part {
    /// One job at a time for each learner is the only share that is safe with any number of workers.
    fn take_ahead(&mut self) -> Option<Ticket> {
        let ahead = AHEAD + self.running() / RUNNING_PER_ONE_AHEAD;
        let live = (self.unstarted_live < ahead).then(|| self.queue.take_live(1)).flatten();
        live.or_else(|| (self.unstarted_background < ahead).then(|| self.queue.take_background()).flatten())
    }

    fn running(&self) -> usize {
        self.queue.running() - self.unstarted_live - self.unstarted_background
    }

    fn unstarted(&mut self, rank: Rank) -> &mut usize {
        if rank == Rank::Live { &mut self.unstarted_live } else { &mut self.unstarted_background }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cluster_gets_only_a_few_more_jobs_than_it_has_started_and_each_job_once() {
        let mut backlog = Backlog::new(None);
        for number in (0..10).chain(0..10) {
            let (job, submission, learner) = (number.to_string(), String::new(), String::new());
            let ticket = Ticket { job, submission, learner, language: None, rank: Rank::Live, failures: 0 };
            backlog.push(ticket, Instant::now());
        }
        assert_eq!(backlog.waiting(Rank::Live), 10);
        let out: Vec<_> = std::iter::from_fn(|| backlog.take()).collect();
        assert_eq!(out.len(), AHEAD);
        backlog.started(&out[0]);
        assert_eq!((backlog.running(), std::iter::from_fn(|| backlog.take()).count()), (1, 1));
    }
}
