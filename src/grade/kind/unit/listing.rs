//! A suite's tests are those that the reference passes. One that it fails is the author's fault.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::attempt::Judged;
use super::runs::SuiteRunner;
use crate::blob::Blob;
use crate::cache;
use crate::grade::assemble::assemble;
use crate::grade::runner::Runner;
use crate::grade::{Attempt, BuildError, Cause, Fault, Judge, Verdict};
use crate::language::Source;
use crate::language::suite::records::{NAME_SEPARATOR, Records, Status};
use crate::language::suite::{Runs, Suite};
use crate::locale::Locale;
use crate::problem::{ListedTest, Reference};
use crate::sandbox::Ending;

const MAX_TESTS: usize = 2000;
const MAX_NAME_CHARS: usize = 200;
/// On top of the time limit, since all tests run in one process here.
const EXTRA_TIME: Duration = Duration::from_secs(60);

impl Judge {
    /// Those of a group's suite, in the order in which they run.
    pub fn listed_tests(&self, group: usize) -> Result<&[ListedTest], BuildError> {
        let (problem, suite) = (self.problem(), &self.problem().suites()[group]);
        let reference = match (&problem.reference, &suite.listed) {
            (Some(Reference::Program(reference)), _) => reference,
            (_, listed) => return Ok(listed.as_deref().unwrap_or_default()),
        };
        let list = || {
            let source = Source { tree: assemble(problem, reference.language, &reference.tree)?, ..reference.clone() };
            let suite = &suite.suite;
            let key =
                self.source_key(&source)?.with("tests").with(suite.framework.id).with_files(&suite.files)?.finish();
            let mut tests = match cache::get_json(&key) {
                Some(tests) => tests,
                None => {
                    let tests =
                        list(self, &source, suite).map_err(|error| self.listing_fault(group, &source, error))?;
                    cache::put_json(&key, &tests);
                    tests
                }
            };
            name(&mut tests, suite, problem.groups[group].visible);
            Ok(tests)
        };
        self.listings()[group].get_or_try(Some(self.stop()), list).map(Vec::as_slice)
    }

    fn listing_fault(&self, group: usize, reference: &Source, error: BuildError) -> BuildError {
        let (name, group) = (&reference.tree.entry.name, &self.problem().groups[group].name);
        match error {
            BuildError::Refused(_) => error,
            BuildError::DoesNotCompile(build) => Fault(format!(
                "the suite of `{group}` does not compile with the reference {name}\n{}",
                build.text(Locale::ENGLISH)
            ))
            .into(),
            BuildError::Fault(why) => Fault(format!("the suite of `{group}`, with the reference {name}: {why}")).into(),
        }
    }
}

fn list(judge: &Judge, reference: &Source, suite: &Suite) -> Result<Vec<ListedTest>, BuildError> {
    let mut runner = Runner::recycling(judge.plan_suite(reference, suite)?);
    runner.build(Some(judge.stop()))?;
    let time = Some(judge.problem().limits.time + EXTRA_TIME);
    let mut runner = SuiteRunner { time, ..SuiteRunner::new(judge, suite, runner) };
    let mut found = Vec::new();
    for part in 0..suite.parts() {
        found.extend(list_part(&mut runner, part)?);
    }
    if judge.stop().is_requested() {
        return Err(Fault("it was stopped".into()).into());
    }
    found.retain(|(_, attempt)| attempt.cause != Some(Cause::TestSkipped));
    if let Some((test, attempt)) = found.iter().find(|(_, attempt)| attempt.verdict != Verdict::Accepted) {
        let reasons = attempt.messages(true).map(|message| Locale::ENGLISH.translate(&message));
        let reasons = Vec::from_iter(reasons.chain([attempt.evidence.stderr.clone()])).join("\n");
        return Err(Fault(format!("{} gets {}\n{}", test.name, attempt.verdict.name(), reasons.trim_end())).into());
    }
    let mut ids = HashSet::new();
    found.retain(|(test, _)| ids.insert((test.part, test.id.clone())));
    match found.len() {
        0 => Err(Fault("no test ran".into()).into()),
        1..=MAX_TESTS => Ok(found.into_iter().map(|(test, _)| test).collect()),
        _ => Err(Fault(format!("there are more than {MAX_TESTS} tests")).into()),
    }
}

fn list_part(runner: &mut SuiteRunner, part: usize) -> Result<Vec<(ListedTest, Attempt)>, BuildError> {
    let test =
        |id: &str, name: &str, scope: &str| ListedTest { name: name.into(), id: id.into(), scope: scope.into(), part };
    let loading = test("", "loading it", "");
    let Runs::Singly(single) = runner.suite.framework.runs else {
        let run = runner.start(part, Vec::new(), Blob::default())?;
        let (records, runner) = (Records::read(&run.outcome.stdout.text()?, &run.mark), &*runner);
        let judged = |test: &ListedTest, report: Option<_>| {
            let judged = Judged { runner, run: &run, test };
            (test.clone(), report.map_or_else(|| judged.unfinished(""), |report| judged.reported(report)))
        };
        let mut found = Vec::from_iter(records.broken.into_iter().map(|(_, report)| judged(&loading, Some(report))));
        let has_failure =
            records.tests.iter().any(|it| it.report.as_ref().is_none_or(|it| it.status == Status::Failed));
        found.extend(records.tests.into_iter().map(|it| judged(&test(&it.id, &it.name, &it.scope), it.report)));
        // Unity's status is the number of failures.
        found.extend((run.outcome.ending != Ending::Exited(0) && !has_failure).then(|| judged(&loading, None)));
        return Ok(found);
    };
    let run = runner.start(part, single.list.iter().map(|&arg| arg.to_owned()).collect(), Blob::default())?;
    if run.outcome.ending != Ending::Exited(0) {
        let attempt = Judged { runner, run: &run, test: &loading }.unfinished("");
        return Ok(vec![(loading, attempt)]);
    }
    let stdout = run.outcome.stdout.text()?;
    // The reference may have tests of its own, which are none of the suite's.
    let ids = stdout
        .lines()
        .filter_map(single.listed)
        .filter(|id| runner.suite.mentions(id.rsplit("::").next().unwrap_or(id)));
    let name = |id: &str| id.strip_prefix("suite::").unwrap_or(id).replace("::", NAME_SEPARATOR);
    let tests = Vec::from_iter(ids.take(MAX_TESTS + 1).map(|id| test(id, &name(id), "")));
    let mut attempts = vec![None; tests.len()];
    runner.run(&tests, &mut attempts, false)?;
    Ok(tests.into_iter().zip(attempts).filter_map(|(test, attempt)| Some((test, attempt?))).collect())
}

/// Makes the names short and unique. A hidden test's keeps only what the author wrote out, and so none of its data.
fn name(tests: &mut [ListedTest], suite: &Suite, is_visible: bool) {
    let source = String::from_iter(suite.sources().map(|file| file.text));
    let written = |part: &str| {
        [part, part.split('[').next().unwrap_or_default()].into_iter().find(|it| source.contains(it)).map(String::from)
    };
    for test in tests.iter_mut().filter(|_| !is_visible) {
        let parts = test.name.split(NAME_SEPARATOR).filter_map(written).filter(|part| !part.is_empty());
        test.name = Vec::from_iter(parts).join(NAME_SEPARATOR);
    }
    // A class that holds all the tests tells nothing.
    while let Some(first) =
        tests.first().and_then(|test| test.name.split_inclusive(NAME_SEPARATOR).next().map(String::from))
        && first.ends_with(NAME_SEPARATOR)
        && tests.iter().all(|test| test.name.starts_with(&first))
    {
        tests.iter_mut().for_each(|test| drop(test.name.drain(..first.len())));
    }
    tests.iter_mut().for_each(|test| test.name = test.name.chars().take(MAX_NAME_CHARS).collect());
    let (mut counts, mut seen) = (HashMap::new(), HashMap::new());
    tests.iter().for_each(|test| *counts.entry(test.name.clone()).or_insert(0) += 1);
    for test in tests.iter_mut().filter(|test| counts[&test.name] > 1 || test.name.is_empty()) {
        let number = seen.entry(test.name.clone()).and_modify(|number| *number += 1).or_insert(1);
        test.name = format!("{}[{number}]", test.name);
    }
}
