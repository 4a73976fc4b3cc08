//! Checks a problem: its tests, its checker, its solutions and its starters.

use std::collections::BTreeSet;

use super::report::{Graded, VerifyReport};
use super::test_checks;
use crate::blob::NamedBlob;
use crate::grade::{BuildError, Grading, Judge, Options, Refusal, Submission, Verdict, starter_files};
use crate::language::Language;
use crate::locale::Locale;
use crate::problem::{LoadError, Problem, Reference, Solution};
use crate::source::SourceFile;
use crate::submission::from_files;

/// The share of the time limit past which an accepted solution may fail on a slower machine.
const NEAR_LIMIT: f64 = 0.5;

pub(super) const NO_ACCEPTED_SOLUTION: &str = "no accepted solution shows that this problem can be solved";

const FOLDERS: [Verdict; 7] = [
    Verdict::Accepted,
    Verdict::WrongAnswer,
    Verdict::TimeLimit,
    Verdict::MemoryLimit,
    Verdict::OutputLimit,
    Verdict::RuntimeError,
    Verdict::CompileError,
];

/// For a problem in our own format. Fails only where nothing at all can be run.
pub fn verify(judge: &Judge) -> Result<VerifyReport, Refusal> {
    let problem = judge.problem();
    let mut report = VerifyReport { id: problem.id.clone(), ..VerifyReport::default() };
    test_checks::check_tests(judge, &mut report);
    for group in 0..problem.suites().len() {
        match judge.listed_tests(group) {
            Err(BuildError::Refused(refusal @ Refusal::NoIsolation { .. })) => return Err(refusal),
            Err(error) => return Ok(VerifyReport { faults: vec![error.into_fault().0], ..report }),
            Ok(_) => {}
        }
    }
    for solution in &problem.solutions {
        try_solution(judge, solution, &mut report)?;
    }
    // An interactive problem's reference can be tried only by letting it play. A suite's has not yet run under the limits.
    if let Some(Reference::Program(source)) = &problem.reference
        && (judge.kind().has_opponent() || judge.kind().has_suites())
        && problem.solutions.iter().all(|solution| solution.tree.entry.text != source.tree.entry.text)
    {
        try_solution(
            judge,
            &Solution {
                expected: Verdict::Accepted.name().to_owned(),
                path: source.tree.entry.name.clone(),
                tree: source.tree.clone(),
            },
            &mut report,
        )?;
    }
    try_starters(judge, &mut report)?;
    report.warnings.extend(super::misplaced_files::warnings(problem, !report.faults.is_empty()));

    let reference_counts = problem.reference.is_some() && judge.kind().compares_with_reference();
    if !reference_counts && report.solutions.iter().all(|solution| solution.verdict != Verdict::Accepted) {
        report.warnings.push(NO_ACCEPTED_SOLUTION.to_owned());
    }
    report.ok = report.faults.is_empty();
    Ok(report)
}

/// Whether a solution got what its folder asks for. The error says that the folder asks for nothing we know.
fn meets_folder(solution: &Solution, grading: &Grading) -> Result<bool, LoadError> {
    let names = FOLDERS.map(Verdict::name);
    if !names.contains(&solution.expected.as_str()) {
        return Err(LoadError::unknown("verdict", &solution.expected, names));
    }
    Ok(grading.verdict.name() == solution.expected)
}

fn try_solution(judge: &Judge, solution: &Solution, report: &mut VerifyReport) -> Result<(), Refusal> {
    let (path, expected) = (&solution.path, &solution.expected);
    let submission = Submission { language: None, tree: solution.tree.clone() };
    // The first failure in file order is the verdict, so later tests can add nothing.
    let verdict = match judge.grade(&submission, Options { fail_fast: true, ..Options::default() }) {
        Ok(grading) => {
            match meets_folder(solution, &grading) {
                Ok(true) => report
                    .warnings
                    .extend(near_limit(judge.problem(), &grading).map(|warning| format!("{path} {warning}"))),
                Ok(false) => report.faults.push(format!("{path} should get {expected}, but {}", outcome(&grading))),
                Err(error) => report.faults.push(format!("{path}: {error}")),
            }
            grading.verdict
        }
        Err(refusal @ Refusal::NoIsolation { .. }) => return Err(refusal),
        Err(
            refusal @ (Refusal::MissingToolchain { .. }
            | Refusal::MissingPackage { .. }
            | Refusal::UnknownLanguage { .. }),
        ) => {
            report.warnings.push(format!("{path} was not run: {refusal}"));
            Verdict::Skipped
        }
        Err(refusal) => {
            report.faults.push(format!("{path} cannot be graded: {refusal}"));
            Verdict::Skipped
        }
    };
    report.solutions.push(Graded { path: path.clone(), expected: expected.clone(), verdict });
    Ok(())
}

/// Tries the author's starters, or else one that `start` would make.
fn try_starters(judge: &Judge, report: &mut VerifyReport) -> Result<(), Refusal> {
    let problem = judge.problem();
    let has_own = |language: &Language| {
        let names = problem.submit_names(*language);
        problem.starters.contains_key(language) || problem.starter_files.iter().any(|file| names.contains(&file.name))
    };
    // Each driver is tried, since a language may have no solution to try it with.
    let named =
        problem.starters.keys().chain(problem.submit.keys()).filter(|it| has_own(it)).chain(problem.main.keys());
    let mut languages = BTreeSet::from_iter(named.copied());
    if languages.is_empty() {
        languages.insert(problem.languages.as_ref().and_then(|all| all.keys().next().copied()).unwrap_or_default());
    }
    for language in languages {
        let (is_own, is_driven) = (has_own(&language), problem.main.contains_key(&language));
        let called = match (is_own, problem.starters.contains_key(&language)) {
            (_, true) => format!("starter.{}", language.extension()),
            (true, _) => format!("the {} starter", language.name()),
            _ => format!("the {} starter that `start` makes", language.name()),
        };
        let blobs =
            |files: Vec<SourceFile>| Vec::from_iter(files.into_iter().map(|it| NamedBlob::new(it.name, it.text)));
        let submission =
            starter_files(problem, language).and_then(|files| from_files(problem, &blobs(files), Some(language)));
        match submission.and_then(|it| judge.grade(&it, Options { fail_fast: true, ..Options::default() })) {
            Ok(Grading { fault: Some(fault), .. }) if is_driven && report.faults.is_empty() => {
                report.faults.push(fault)
            }
            Ok(grading) if grading.verdict == Verdict::Accepted => {
                report.faults.push(format!("{called} already passes"))
            }
            // It may leave the names that the suite calls to the learner.
            Ok(Grading { verdict: Verdict::CompileError, .. }) if judge.kind().has_suites() => {}
            Ok(grading) if is_own && matches!(grading.verdict, Verdict::CompileError | Verdict::GraderError) => {
                report.warnings.push(format!("{called} {}", outcome(&grading)));
            }
            Err(refusal @ Refusal::NoIsolation { .. }) => return Err(refusal),
            Err(refusal) if is_own => report.warnings.push(format!("{called} was not run: {refusal}")),
            _ => {}
        }
    }
    Ok(())
}

pub(super) fn near_limit(problem: &Problem, grading: &Grading) -> Option<String> {
    // Where the submission is an input, the times are the target's.
    let timed = grading.verdict == Verdict::Accepted && grading.language.is_some();
    let slowest = grading.tests.iter().max_by_key(|test| test.attempt.cpu).filter(|_| timed)?;
    let (used, limit) = (slowest.attempt.cpu, problem.limits.time + grading.allowance.time);
    (used > limit.mul_f64(NEAR_LIMIT)).then(|| {
        format!(
            "is near the time limit: it takes {} of {} ms on {}/{}",
            used.as_millis(),
            limit.as_millis(),
            slowest.group,
            slowest.name
        )
    })
}

/// Such as "gets wrong_answer on large/3", with the reason on further lines.
pub(super) fn outcome(grading: &Grading) -> String {
    let mut text = format!("gets {}", grading.verdict.name());
    let mut reasons: Vec<String> = grading.fault.iter().cloned().collect();
    if !grading.compile.ok {
        reasons.extend(grading.compile.reason.iter().map(|cause| Locale::ENGLISH.translate(&cause.message())));
        reasons.push(grading.compile.message.clone());
    }
    if let Some(test) = grading.first_failure() {
        text += &format!(" on {}/{}", test.group, test.name);
        reasons.extend(test.attempt.messages(true).map(|message| Locale::ENGLISH.translate(&message)));
        reasons.extend(test.attempt.evidence.stderr.lines().next_back().map(str::to_owned));
    }
    reasons.iter().flat_map(|reason| reason.lines()).take(8).fold(text, |text, line| format!("{text}\n  {line}"))
}
