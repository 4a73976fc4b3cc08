//! Grades each distinct source once, on several threads, and keeps only a little of each result in memory.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use blake3::Hash;

use super::Progress;
use super::answers::reference_text;
use super::import::{Pick, Tree};
use super::memo::{Machine, Recorder, Seen};
use super::page::Pages;
use super::remote::{RemoteGrader, RemoteGrading};
use super::spool::{Span, Spool};
use super::store::Store;
use crate::blob::NamedBlob;
use crate::explain::{Explanation, explain};
use crate::grade::{Grading, Judge, Options, Refusal, Submission, Verdict};
use crate::locale::Locale;
use crate::report::{Audience, TestView, View};
use crate::sandbox::Tier;
use crate::text::decode;

const INSTRUCTOR: Audience = Audience { locale: Locale::ENGLISH, reveal: true };
/// The pauses, in seconds, before each new try of the submissions that met a fault.
const RETRY_PAUSES: [u64; 5] = [0, 1, 2, 3, 4];

/// The distinct sources of a class.
#[derive(Default)]
pub struct Jobs<'a> {
    jobs: Vec<GradingJob<'a>>,
    places: HashMap<(usize, Hash), usize>,
}

pub struct GradingJob<'a> {
    pub problem: usize,
    pick: Pick<'a>,
    pub digest: Hash,
    pub len: usize,
    /// How many attempts have this source.
    copies: usize,
}

/// What is remembered of a grading.
#[derive(Debug)]
pub struct Mark {
    pub verdict: Verdict,
    pub score: f64,
    pub isolation: Tier,
    /// Empty where nothing ran.
    pub tests: Vec<Verdict>,
    /// Why it is a `grader_error`.
    pub fault: Option<String>,
    /// What the student is told, and the instructor's evidence as HTML.
    pub feedback: Span,
    pub evidence: Span,
    ran: usize,
    /// The tests that ran, while some are to run again: after a fault, or on a quiet machine.
    unsettled: Option<HashSet<Hash>>,
}

pub type Marked = Result<Mark, Refusal>;

pub struct Marker<'a> {
    pub judges: &'a [Judge],
    pub remote: Option<RemoteGrader<'a>>,
    pub tree: &'a Tree,
    pub store: &'a Store,
    pub texts: &'a Spool,
    pub pages: &'a Pages,
    pub locale: Locale,
    pub progress: &'a dyn Progress,
}

impl<'a> Jobs<'a> {
    /// The place of the job that grades this file. An error says why it cannot be read.
    pub fn add(&mut self, tree: &Tree, problem: usize, pick: Pick<'a>) -> Result<usize, String> {
        let submission =
            submission(tree, &pick).map_err(|error| format!("cannot grade {}: {error:#}", pick.file.own))?;
        let digest = digest(&submission);
        let place = *self.places.entry((problem, digest)).or_insert(self.jobs.len());
        if place == self.jobs.len() {
            self.jobs.push(GradingJob { problem, pick, digest, len: submission.tree.entry.text.len(), copies: 0 });
        }
        self.jobs[place].copies += 1;
        Ok(place)
    }

    pub fn all(&self) -> &[GradingJob<'a>] {
        &self.jobs
    }

    /// How many tests ran, and how many results came from an earlier run or an identical source.
    pub fn tally(&self, marks: &[Marked]) -> (usize, usize) {
        let marks = self.jobs.iter().zip(marks).filter_map(|(job, mark)| Some((job, mark.as_ref().ok()?)));
        marks.fold((0, 0), |(ran, reused), (job, mark)| {
            let results = mark.tests.iter().filter(|&&verdict| verdict != Verdict::Skipped).count() * job.copies;
            (ran + mark.ran, reused + results.saturating_sub(mark.ran))
        })
    }
}

/// Every source gets the same name, or a shared result would show one student's name to another.
fn submission(tree: &Tree, pick: &Pick) -> Result<Submission> {
    let name = format!("submission.{}", pick.extension);
    let mut submission = Submission::new(&name, None, &tree.bytes(pick.file.entry)?)?;
    for (name, part) in &pick.parts {
        submission.tree.files.push(NamedBlob::new(name, decode(&tree.bytes(part.entry)?)));
    }
    Ok(submission)
}

fn digest(submission: &Submission) -> Hash {
    let companions =
        submission.tree.files.iter().map(|file| format!("{}\0{:?}", file.name, file.content.digest().ok()));
    hash_all([submission.tree.entry.name.clone(), submission.tree.entry.text.clone()].into_iter().chain(companions))
}

pub fn hash_all(parts: impl IntoIterator<Item = String>) -> Hash {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(&(part.len() as u64).to_le_bytes()).update(part.as_bytes());
    }
    hasher.finalize()
}

impl Marker<'_> {
    pub fn mark_all(&self, jobs: &[GradingJob], threads: usize) -> Result<Vec<Marked>> {
        self.progress.begin("Grading", jobs.len());
        let mut marks = in_parallel(jobs, threads, |job| {
            let mark = self.mark(job, HashSet::new());
            self.progress.step();
            mark
        })?;
        self.retry_faults(jobs, &mut marks, threads)?;
        let unsettled: Vec<_> = (jobs.iter().zip(&mut marks))
            .filter(|(_, mark)| fault_of(mark).is_none())
            .filter_map(|(job, mark)| Some((job, mark.as_mut().ok()?.unsettled.take()?, mark)))
            .collect();
        self.progress.begin("Timing again", unsettled.len());
        for (job, mut ran, mark) in unsettled {
            // Once a group is lost, more time limits in it change no grade and are not worth the wait.
            ran.extend(self.grade(job, Machine::Quiet, false)?.2.ran);
            *mark = self.mark(job, ran)?;
            self.progress.step();
        }
        Ok(marks)
    }

    /// Each distinct fault is tried with one submission, and with the others only once it has passed.
    fn retry_faults(&self, jobs: &[GradingJob], marks: &mut [Marked], threads: usize) -> Result<()> {
        for pause in RETRY_PAUSES {
            let mut faults: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            for (place, mark) in marks.iter().enumerate() {
                if let Some(fault) = fault_of(mark) {
                    faults.entry((jobs[place].problem, fault.to_owned())).or_default().push(place);
                }
            }
            if faults.is_empty() {
                break;
            }
            self.progress.begin("Trying again", faults.len());
            std::thread::sleep(Duration::from_secs(pause));
            // A different one each time, since a single output may crash a checker.
            let probes: Vec<_> = faults.values_mut().map(|all| all.remove(pause as usize % all.len())).collect();
            self.mark_again(jobs, marks, &probes, threads)?;
            let passed =
                probes.iter().zip(faults.into_values()).filter(|&(&probe, _)| fault_of(&marks[probe]).is_none());
            let others: Vec<_> = passed.flat_map(|(_, others)| others).collect();
            self.progress.begin("Trying again", others.len());
            self.mark_again(jobs, marks, &others, threads)?;
        }
        Ok(())
    }

    fn mark_again(&self, jobs: &[GradingJob], marks: &mut [Marked], places: &[usize], threads: usize) -> Result<()> {
        let again = in_parallel(places, threads, |&place| {
            let ran = marks[place].as_ref().ok().and_then(|mark| mark.unsettled.clone());
            self.mark(&jobs[place], ran.unwrap_or_default()).inspect(|_| self.progress.step())
        })?;
        places.iter().zip(again).for_each(|(&place, mark)| marks[place] = mark);
        Ok(())
    }

    /// Kept like a test's result, so that an unchanged run searches for nothing.
    pub fn explain(&self, job: &GradingJob) -> Result<Explanation> {
        let (submission, grading, seen) = self.grade(job, Machine::Busy, true)?;
        let Ok(grading) = grading else { return Ok(Explanation::default()) };
        let judge = &self.judges[job.problem];
        let problem = judge.problem();
        let reference = reference_text(problem);
        let helpers = [&problem.generator, &problem.validator]
            .map(|source| source.as_ref().map(|source| &source.tree.entry.text));
        let rules = format!("{} {:?} {helpers:?} {}", env!("CARGO_PKG_VERSION"), problem.input, problem.explain);
        let key = hash_all([rules, reference.to_owned(), job.digest.to_string(), seen.basis.finalize().to_string()]);
        Ok(self.store.get(&key).unwrap_or_else(|| {
            let explanation = explain(judge, &submission, &grading, None);
            self.store.put(&key, &explanation);
            explanation
        }))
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
    ) -> Result<(Submission, Result<Grading, Refusal>, Seen)> {
        let judge = &self.judges[job.problem];
        let submission = submission(self.tree, &job.pick).ok().filter(|submission| digest(submission) == job.digest);
        let submission = submission.with_context(|| format!("{} changed during the run", job.pick.file.entry.path))?;
        let recorder = Recorder::new(self.store, machine, judge.problem().limits.time);
        let grading = match self.remote {
            None => judge
                .grade(&submission, Options { all, threads: Some(1), cache: Some(&recorder), ..Options::default() }),
            Some(send) => {
                let index = hash_all(["keys".to_owned(), judge.problem().id.clone(), job.digest.to_string()]);
                let remote_grading = RemoteGrading { store: self.store, index, recorder: &recorder };
                remote_grading
                    .grade(judge.problem(), &submission, |submission, known| send(job.problem, submission, all, known))
            }
        };
        self.store.health().context("cannot keep a result")?;
        Ok((submission, grading, recorder.finish()))
    }

    fn mark(&self, job: &GradingJob, mut ran: HashSet<Hash>) -> Result<Marked> {
        let (submission, grading, seen) = self.grade(job, Machine::Busy, true)?;
        let grading = match grading {
            Ok(grading) => grading,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let problem = self.judges[job.problem].problem();
        let feedback = View::new(problem, &grading, Audience { locale: self.locale, reveal: false }).plain_text();
        let revealed = View::new(problem, &grading, INSTRUCTOR);
        let broken: Vec<_> = revealed.tests.iter().filter(|test| test.verdict == Verdict::GraderError).collect();
        let fault = broken.first().map(|test| format!("{}: {}", test.title(), test.message)).or(revealed.fault.clone());
        let fault = fault.filter(|_| grading.verdict == Verdict::GraderError);
        let is_unsettled = seen.provisional || fault.is_some();
        ran.extend(seen.ran);
        Ok(Ok(Mark {
            verdict: grading.verdict,
            score: grading.score,
            isolation: grading.isolation,
            tests: revealed.tests.iter().map(|test| test.verdict).collect(),
            fault,
            feedback: self.texts.push(feedback.as_bytes())?,
            evidence: self.texts.push(self.pages.evidence(&revealed, &submission)?.as_bytes())?,
            ran: ran.len() + broken.len(),
            unsettled: is_unsettled.then_some(ran),
        }))
    }
}

fn fault_of(mark: &Marked) -> Option<&str> {
    mark.as_ref().ok()?.fault.as_deref()
}

/// The results in the items' order. The first error stops the rest.
fn in_parallel<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = places.map_while(|place| Some(work(items.get(place)?).map(|result| (place, result))));
        done.collect::<Result<Vec<_>>>().inspect_err(|_| next.store(items.len(), Ordering::Relaxed))
    };
    let shares = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(items.len())).map(|_| scope.spawn(worker)).collect();
        let joined =
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.collect::<Result<Vec<_>>>()
    })?;
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|(place, _)| *place);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
