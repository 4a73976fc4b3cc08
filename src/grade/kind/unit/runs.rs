//! Runs a group's tests in as few processes as will do, so that one that ends its process fails alone.
//!
//! A test is blamed for the end of a process only if it was the first to run in it. Otherwise it runs again, first.

use std::collections::VecDeque;
use std::time::Duration;

use super::attempt::Judged;
use crate::blob::Blob;
use crate::grade::runner::Runner;
use crate::grade::{Attempt, BuildError, Judge};
use crate::language::suite::records::Records;
use crate::language::suite::{MARK_VARIABLE, PART, Runs, Suite};
use crate::problem::ListedTest;
use crate::sandbox::{Ending, Limit, Limits, Outcome, Streams};

pub struct SuiteRunner<'a> {
    pub judge: &'a Judge,
    pub suite: &'a Suite,
    pub runner: Runner,
    /// In place of the problem's time limit.
    pub time: Option<Duration>,
}

/// One process of a suite.
pub struct Run {
    pub outcome: Outcome,
    pub limits: Limits,
    pub mark: String,
}

/// How many tests count: all, or those up to the first failure.
pub fn counted(attempts: &[Option<Attempt>], stops_at_failure: bool) -> usize {
    let failure = attempts.iter().position(|attempt| attempt.as_ref().is_some_and(|it| it.verdict.is_failure()));
    failure.filter(|_| stops_at_failure).map_or(attempts.len(), |index| index + 1)
}

impl<'a> SuiteRunner<'a> {
    pub fn new(judge: &'a Judge, suite: &'a Suite, runner: Runner) -> Self {
        Self { judge, suite, runner, time: None }
    }

    /// Fills in the attempts that are missing and that count.
    pub fn run(
        &mut self,
        tests: &[ListedTest],
        attempts: &mut [Option<Attempt>],
        stops_at_failure: bool,
    ) -> Result<(), BuildError> {
        let is_together = matches!(self.suite.framework.runs, Runs::Together { .. });
        let all = Vec::from_iter(0..tests.len());
        let mut batches =
            VecDeque::from_iter(all.chunk_by(|&a, &b| is_together && tests[a].part == tests[b].part).map(Vec::from));
        while let Some(mut batch) = batches.pop_front().filter(|_| !self.judge.stop().is_requested()) {
            let counted = counted(attempts, stops_at_failure);
            batch.retain(|&index| index < counted && attempts[index].is_none());
            if !batch.is_empty() {
                self.run_batch(tests, &batch, attempts)?.into_iter().rev().for_each(|rest| batches.push_front(rest));
            }
        }
        Ok(())
    }

    /// Returns the batches that are to run next. They are smaller, or else some attempt has been filled in.
    fn run_batch(
        &mut self,
        tests: &[ListedTest],
        batch: &[usize],
        attempts: &mut [Option<Attempt>],
    ) -> Result<Vec<Vec<usize>>, BuildError> {
        let first = &tests[batch[0]];
        if let Runs::Singly(single) = self.suite.framework.runs {
            let run = self.start(first.part, (single.select)(&first.id), Blob::default())?;
            let judged = Judged { runner: self, run: &run, test: first };
            let report = (single.read)(&run.outcome, &run.mark, self.suite);
            attempts[batch[0]] = Some(report.map_or_else(|| judged.unfinished(""), |report| judged.reported(report)));
            return Ok(Vec::new());
        }
        let ids = Vec::from_iter(batch.iter().map(|&index| tests[index].id.as_str())).join("\0");
        let run = self.start(first.part, Vec::new(), ids.into())?;
        let records = Records::read(&run.outcome.stdout.text()?, &run.mark);
        let judged = |index: usize| Judged { runner: self, run: &run, test: &tests[index] };
        let find = |id: &str| batch.iter().copied().find(|&index| tests[index].id == id);
        let started = Vec::from_iter(records.tests.iter().filter_map(|test| Some((find(&test.id)?, test))));
        let one_by_one = || started.iter().map(|(index, _)| vec![*index]).chain([batch.to_vec()]).collect();

        match run.outcome.ending {
            Ending::Exceeded(_) if batch.len() == 1 => {
                let printed = started.first().map_or(&records.printed, |(_, test)| &test.printed);
                attempts[batch[0]] = Some(judged(batch[0]).unfinished(printed));
                return Ok(Vec::new());
            }
            // These may be noticed only after the test that passed them has ended.
            Ending::Exceeded(Limit::Memory | Limit::Disk | Limit::Tasks) if !started.is_empty() => {
                return Ok(one_by_one());
            }
            _ => {}
        }
        for (index, test) in &started {
            attempts[*index] = attempts[*index].take().or_else(|| Some(judged(*index).reported(test.report.clone()?)));
        }
        for (prefix, report) in &records.broken {
            for &index in batch.iter().filter(|&&index| tests[index].id.starts_with(prefix)) {
                attempts[index].get_or_insert_with(|| judged(index).reported(report.clone()));
            }
        }
        if let [(only, test)] = started[..] {
            attempts[only].get_or_insert_with(|| judged(only).unfinished(&test.printed));
        }
        if batch.iter().any(|&index| attempts[index].is_some()) {
            return Ok(vec![batch.to_vec()]);
        } else if !started.is_empty() {
            return Ok(one_by_one());
        }
        // It ended while it loaded the suite or set a scope up.
        let scopes = Vec::from_iter(batch.chunk_by(|&a, &b| tests[a].scope == tests[b].scope).map(Vec::from));
        if scopes.len() > 1 {
            return Ok(scopes);
        }
        batch.iter().for_each(|&index| attempts[index] = Some(judged(index).unfinished(&records.printed)));
        Ok(Vec::new())
    }

    pub fn start(&mut self, part: usize, arguments: Vec<String>, stdin: Blob) -> Result<Run, BuildError> {
        let (problem, mark) = (self.judge.problem(), new_mark());
        let mut job = self.runner.program().job_for(self.time.unwrap_or(problem.limits.time));
        job.command.args.iter_mut().for_each(|arg| *arg = arg.replace(PART, &part.to_string()));
        job.command = job.command.env(MARK_VARIABLE, &mark);
        let data = self.suite.files.iter().filter(|file| !crate::problem::folder::is_source(&file.name));
        let files = Vec::from_iter(
            problem.files.iter().chain(data).filter(|it| job.files.iter().all(|file| file.name != it.name)).cloned(),
        );
        job.files.extend(files);
        (job.argv, job.stop) = (arguments, Some(self.judge.stop().clone()));
        let outcome = self.runner.run(&job, Streams::Captured(stdin))?;
        Ok(Run { outcome, limits: job.limits, mark })
    }
}

/// Text that a program cannot guess. Each `RandomState` has fresh keys, which start from the system's randomness.
fn new_mark() -> String {
    let random = || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    format!("\u{1e}{:016x}{:016x}", random(), random())
}
