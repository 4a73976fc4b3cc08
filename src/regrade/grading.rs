//! Grades each distinct source once, on several threads, and keeps only a little of each result in memory.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use anyhow::{Context, Result};
use blake3::Hash;

use super::cache::{Machine, StoreCache, StoreUsage};
use super::html::Templates;
use super::jobs::{GradingJob, JobOutcome, JobResult, digest};
use super::remote::{RemoteGrader, RemoteGrading};
use super::request::Progress;
use super::store::{Store, hash_all, reference_text};
use crate::explain::{Explanation, explain};
use crate::grade::{Grading, Judge, Options, Refusal, Submission, Verdict};
use crate::locale::Locale;
use crate::parallel;
use crate::report::{Audience, TestView, View};
use crate::spool::{Span, Spool};

const INSTRUCTOR: Audience = Audience { locale: Locale::ENGLISH, reveal: true, show_fix: true };
/// The pauses, in seconds, before each new try of the submissions that met a fault.
const RETRY_PAUSES: [u64; 5] = [0, 1, 2, 3, 4];

type Explained = (Submission, Grading, Explanation);

pub struct ClassGrader<'a> {
    pub judges: &'a [Judge],
    pub remote: Option<RemoteGrader<'a>>,
    pub store: &'a Store,
    pub texts: &'a Spool,
    pub templates: &'a Templates,
    pub locale: Locale,
    pub progress: &'a dyn Progress,
}

impl ClassGrader<'_> {
    pub fn grade_all(&self, jobs: &[GradingJob], threads: usize) -> Result<Vec<JobOutcome>> {
        self.progress.begin("Grading", jobs.len());
        let mut outcomes = parallel::try_map(jobs, threads, |job| {
            let result = self.grade_job(job, HashSet::new());
            self.progress.step();
            result
        })?;
        self.retry_faults(jobs, &mut outcomes, threads)?;
        let to_rerun: Vec<_> = (jobs.iter().zip(&mut outcomes))
            .filter(|(_, result)| fault_of(result).is_none())
            .filter_map(|(job, result)| Some((job, result.as_mut().ok()?.to_rerun.take()?, result)))
            .collect();
        self.progress.begin("Timing again", to_rerun.len());
        for (job, mut ran, result) in to_rerun {
            // Skips the rest of a failed `scoring: all` group, which cannot change the grade.
            ran.extend(self.grade(job, Machine::Quiet, false)?.2.ran);
            *result = self.grade_job(job, ran)?;
            self.progress.step();
        }
        Ok(outcomes)
    }

    /// Retries one submission for each distinct fault, and the others only if that one succeeds.
    fn retry_faults(&self, jobs: &[GradingJob], outcomes: &mut [JobOutcome], threads: usize) -> Result<()> {
        for pause in RETRY_PAUSES {
            let mut faults: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            for (index, result) in outcomes.iter().enumerate() {
                if let Some(fault) = fault_of(result) {
                    faults.entry((jobs[index].problem, fault.to_owned())).or_default().push(index);
                }
            }
            if faults.is_empty() {
                break;
            }
            self.progress.begin("Trying again", faults.len());
            std::thread::sleep(Duration::from_secs(pause));
            // A different one each time, since a single output may crash a checker.
            let probes: Vec<_> = faults.values_mut().map(|all| all.remove(pause as usize % all.len())).collect();
            self.grade_again(jobs, outcomes, &probes, threads)?;
            let passed =
                probes.iter().zip(faults.into_values()).filter(|&(&probe, _)| fault_of(&outcomes[probe]).is_none());
            let others: Vec<_> = passed.flat_map(|(_, others)| others).collect();
            self.progress.begin("Trying again", others.len());
            self.grade_again(jobs, outcomes, &others, threads)?;
        }
        Ok(())
    }

    fn grade_again(
        &self,
        jobs: &[GradingJob],
        outcomes: &mut [JobOutcome],
        indexes: &[usize],
        threads: usize,
    ) -> Result<()> {
        let again = parallel::try_map(indexes, threads, |&index| {
            let ran = outcomes[index].as_ref().ok().and_then(|result| result.to_rerun.clone());
            self.grade_job(&jobs[index], ran.unwrap_or_default()).inspect(|_| self.progress.step())
        })?;
        indexes.iter().zip(again).for_each(|(&index, result)| outcomes[index] = result);
        Ok(())
    }

    /// Adds to each failure's texts what `check` would have explained. No grade changes.
    pub fn explain_all(&self, jobs: &[GradingJob], outcomes: &mut [JobOutcome], threads: usize) -> Result<()> {
        let is_wanted = |job: &GradingJob, verdict: Verdict| {
            verdict.is_submission_failure() && self.judges[job.problem].problem().explain
        };
        let results = jobs.iter().zip(outcomes).filter_map(|(job, outcome)| Some((job, outcome.as_mut().ok()?)));
        let (failed, results): (Vec<_>, Vec<_>) =
            results.filter(|(job, result)| is_wanted(job, result.verdict)).unzip();
        self.progress.begin("Explaining", failed.len());
        let texts = parallel::try_map(&failed, threads, |job| {
            let explained = self.explain(job)?;
            self.progress.step();
            let write =
                |(submission, grading, found): Explained| self.write_texts(job, &submission, &grading, Some(&found));
            explained.map(write).transpose()
        })?;
        for (result, texts) in results.into_iter().zip(texts) {
            (result.feedback, result.evidence) = texts.unwrap_or((result.feedback, result.evidence));
        }
        Ok(())
    }

    /// The student's feedback and the instructor's evidence.
    fn write_texts(
        &self,
        job: &GradingJob,
        submission: &Submission,
        grading: &Grading,
        found: Option<&Explanation>,
    ) -> Result<(Span, Span)> {
        let view = |audience| {
            let view = View::new(self.judges[job.problem].problem(), grading, audience);
            found.into_iter().fold(view, View::explained)
        };
        let feedback = view(Audience { locale: self.locale, ..Audience::default() }).plain_text();
        let evidence = self.templates.evidence(&view(INSTRUCTOR), &submission.tree)?;
        Ok((self.texts.push(feedback.as_bytes())?, self.texts.push(evidence.as_bytes())?))
    }

    /// Cached, so that an unchanged run repeats no search.
    pub fn explain(&self, job: &GradingJob) -> Result<Option<Explained>> {
        let (submission, grading, usage) = self.grade(job, Machine::Busy, true)?;
        let Ok(grading) = grading else { return Ok(None) };
        let judge = &self.judges[job.problem];
        let problem = judge.problem();
        let reference = reference_text(problem);
        let helpers = [&problem.generator, &problem.validator]
            .map(|source| source.as_ref().map(|source| &source.tree.entry.text));
        let rules = format!(
            "{} {:?} {helpers:?} {}",
            env!("CARGO_PKG_VERSION"),
            (&problem.input, problem.calls()),
            problem.explain
        );
        let key = hash_all([rules, reference, job.digest.to_string(), usage.key_hasher.finalize().to_string()]);
        let explanation = self.store.get(&key).unwrap_or_else(|| {
            let explanation = explain(judge, &submission, &grading, Some(1));
            self.store.put(&key, &explanation);
            explanation
        });
        Ok(Some((submission, grading, explanation)))
    }

    /// The failed test with the shortest input, in full.
    pub fn shortest_failure(&self, job: &GradingJob) -> Result<Option<TestView>> {
        let tests = self.grade(job, Machine::Busy, true)?.1.map_or(Vec::new(), |grading| grading.tests);
        let failed = tests.iter().filter(|test| test.attempt.verdict.is_failure());
        let shortest =
            failed.min_by_key(|test| (test.attempt.evidence.input.omitted, test.attempt.evidence.input.text.len()));
        Ok(shortest.map(|test| TestView::new(test, INSTRUCTOR)))
    }

    fn grade(
        &self,
        job: &GradingJob,
        machine: Machine,
        all: bool,
    ) -> Result<(Submission, Result<Grading, Refusal>, StoreUsage)> {
        let judge = &self.judges[job.problem];
        let submission = job.pick.submission(None).ok().filter(|submission| digest(submission) == job.digest);
        let submission = submission.with_context(|| format!("{} changed during the run", job.pick.file.entry.path))?;
        let cache = StoreCache::new(self.store, machine, judge.problem().limits.time);
        let grading = match self.remote {
            None => {
                judge.grade(&submission, Options { all, threads: Some(1), cache: Some(&cache), ..Options::default() })
            }
            Some(send) => {
                let index = hash_all(["keys".to_owned(), judge.problem().id.clone(), job.digest.to_string()]);
                let remote_grading = RemoteGrading { store: self.store, index, cache: &cache };
                remote_grading
                    .grade(judge.problem(), &submission, |submission, known| send(job.problem, submission, all, known))
            }
        };
        self.store.take_error().context("cannot keep a result")?;
        Ok((submission, grading, cache.finish()))
    }

    fn grade_job(&self, job: &GradingJob, mut ran: HashSet<Hash>) -> Result<JobOutcome> {
        let (submission, grading, usage) = self.grade(job, Machine::Busy, true)?;
        let grading = match grading {
            Ok(grading) => grading,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let problem = self.judges[job.problem].problem();
        let revealed = View::new(problem, &grading, INSTRUCTOR);
        let faulty: Vec<_> = revealed.tests.iter().filter(|test| test.verdict == Verdict::GraderError).collect();
        let fault = faulty.first().map(|test| format!("{}: {}", test.title(), test.message)).or(revealed.fault.clone());
        let fault = fault.filter(|_| grading.verdict == Verdict::GraderError);
        let (feedback, evidence) = self.write_texts(job, &submission, &grading, None)?;
        let needs_rerun = usage.provisional || fault.is_some();
        ran.extend(usage.ran);
        Ok(Ok(JobResult {
            verdict: grading.verdict,
            score: grading.score,
            isolation: grading.isolation,
            len: submission.tree.entry.text.len(),
            tests: revealed.tests.iter().map(|test| test.verdict).collect(),
            listed: revealed
                .tests
                .iter()
                .filter(|_| !problem.suites().is_empty())
                .map(|test| (test.title(), test.visible))
                .collect(),
            fault,
            feedback,
            evidence,
            ran: ran.len() + faulty.len(),
            to_rerun: needs_rerun.then_some(ran),
        }))
    }
}

fn fault_of(result: &JobOutcome) -> Option<&str> {
    result.as_ref().ok()?.fault.as_deref()
}
