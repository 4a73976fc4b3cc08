//! The distinct sources of a class, and what is kept of each one's grading.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use blake3::Hash;

use super::import::Pick;
use super::store::hash_all;
use crate::grade::{Refusal, Submission, Verdict};
use crate::sandbox::Tier;
use crate::spool::Span;

#[derive(Default)]
pub struct Jobs<'a> {
    jobs: Vec<GradingJob<'a>>,
    indexes: HashMap<(usize, Hash), usize>,
}

pub struct GradingJob<'a> {
    pub problem: usize,
    pub pick: Pick<'a>,
    pub digest: Hash,
    /// How many attempts have this source.
    pub copies: usize,
}

/// The part of a grading that stays in memory.
#[derive(Debug)]
pub struct JobResult {
    pub verdict: Verdict,
    pub score: f64,
    pub isolation: Tier,
    /// Of the main source, in bytes.
    pub len: usize,
    /// Empty where nothing ran.
    pub tests: Vec<Verdict>,
    /// For a suite, whose tests the problem does not list: each one's title, and whether it is visible.
    pub listed: Vec<(String, bool)>,
    /// Why it is a `grader_error`.
    pub fault: Option<String>,
    /// The student's feedback, and the instructor's evidence as HTML.
    pub feedback: Span,
    pub evidence: Span,
    pub ran: usize,
    /// The tests that ran, while some are to run again: after a fault, or on a quiet machine.
    pub to_rerun: Option<HashSet<Hash>>,
}

pub type JobOutcome = Result<JobResult, Refusal>;

impl<'a> Jobs<'a> {
    /// The index of the job that grades this file. An error says why it cannot be read.
    pub fn add(&mut self, problem: usize, pick: Pick<'a>) -> Result<usize, String> {
        let submission = pick.submission(None).map_err(|error| format!("cannot grade {}: {error:#}", pick.file.own))?;
        let digest = digest(&submission);
        let index = *self.indexes.entry((problem, digest)).or_insert(self.jobs.len());
        if index == self.jobs.len() {
            self.jobs.push(GradingJob { problem, pick, digest, copies: 0 });
        }
        self.jobs[index].copies += 1;
        Ok(index)
    }

    pub fn all(&self) -> &[GradingJob<'a>] {
        &self.jobs
    }

    /// How many tests ran, and how many results came from an earlier run or an identical source.
    pub fn count_tests(&self, outcomes: &[JobOutcome]) -> (usize, usize) {
        let outcomes = self.jobs.iter().zip(outcomes).filter_map(|(job, result)| Some((job, result.as_ref().ok()?)));
        outcomes.fold((0, 0), |(ran, reused), (job, result)| {
            let results = result.tests.iter().filter(|&&verdict| verdict != Verdict::Skipped).count() * job.copies;
            (ran + result.ran, reused + results.saturating_sub(result.ran))
        })
    }
}

pub fn digest(submission: &Submission) -> Hash {
    let companions =
        submission.tree.files.iter().map(|file| format!("{}\0{:?}", file.name, file.content.digest().ok()));
    hash_all([submission.tree.entry.name.clone(), submission.tree.entry.text.clone()].into_iter().chain(companions))
}
