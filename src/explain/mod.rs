//! Why a submission fails: the smallest counterexample, and the hints and lines that evidence points to.
//!
//! `search` takes `inputs`, runs them through `runner` and makes the first that fails smaller with `shrink`.
//! `sequences` does all that for a class. `growth` times a slow submission. `hints` then reads all that was found.
//! `suspects` names lines, from a `fix` and from what a `trace` shows of the line that `printed`.
//! `pooled` is what an audit of a whole class needs of all this.

mod fix;
mod growth;
mod hint;
mod hints;
mod inputs;
pub mod pooled;
mod printed;
mod runner;
mod search;
mod sequences;
mod shrink;
mod size;
mod suspects;
pub mod trace;

use std::time::{Duration, Instant};

pub use fix::Fix;
pub use growth::Timings;
pub use hint::Hint;
pub use inputs::MissingRequirement;
use serde::{Deserialize, Serialize};

use self::hints::{Context, Findings};
use self::runner::Counts;
use self::search::{Plan, Search};
use self::sequences::SequenceSearch;
use crate::grade::{Attempt, AttemptOptions, BuildError, Grading, Judge, Session, Submission, Verdict};
use crate::language::Flavor;
use crate::problem::input::InputFormat;
use crate::problem::{Case, Data, TestInput};

const BUDGET: Duration = Duration::from_secs(2);
/// Replaces `BUDGET`, for machines that are slow or busy.
const BUDGET_VARIABLE: &str = "GRADER_EXPLAIN_SECONDS";
pub const MAX_BUDGET: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Explanation {
    /// Likeliest first. They hold nothing of a hidden test.
    pub hints: Vec<Hint>,
    /// A run on a generated input.
    pub counterexample: Option<Attempt>,
    /// The budget ended before an input failed, so `stress` may yet find one.
    #[serde(default)]
    pub is_cut_short: bool,
    #[serde(default)]
    pub suspects: Vec<Hint>,
    #[serde(default)]
    pub fix: Option<Fix>,
    #[serde(default)]
    pub timings: Option<Timings>,
}

/// What `stress` found.
#[derive(Clone, Debug, Default)]
pub struct StressResult {
    /// Different inputs that were run and judged.
    pub tried: u64,
    /// Inputs on which the submission was stopped early, and so neither passed nor failed.
    pub unfinished: u64,
    pub explanation: Explanation,
}

/// Why `stress` could not search.
#[derive(Clone, Debug)]
pub enum SearchError {
    Missing(MissingRequirement),
    Session(BuildError),
}

/// Reads a time budget in seconds.
pub fn parse_budget(seconds: &str) -> Result<Duration, String> {
    let budget = seconds.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    budget
        .filter(|budget| !budget.is_zero() && *budget <= MAX_BUDGET)
        .ok_or_else(|| format!("expected a number of seconds above 0 and at most {}", MAX_BUDGET.as_secs()))
}

/// Looks into a failed grading for a few seconds, on `threads` cores or else on all. It never changes the grading.
pub fn explain(judge: &Judge, submission: &Submission, grading: &Grading, threads: Option<usize>) -> Explanation {
    let problem = judge.problem();
    if !problem.explain || !grading.verdict.is_submission_failure() || !judge.kind().takes_program() {
        return Explanation::default();
    }
    let budget = budget();
    // The rest is for running the example once more.
    let deadline = Instant::now() + budget * 9 / 10;
    let mut findings = Findings::default();
    let mut is_cut_short = false;
    // Every run would wait out its time, and a smaller game would show no more.
    let is_deadlocked = grading.first_failure().is_some_and(|test| runner::is_deadlock(&test.attempt));
    if grading.verdict != Verdict::CompileError
        && !is_deadlocked
        && inputs::can_generate(problem)
        && let Ok(session) = judge.session(submission, Flavor::Graded)
    {
        let size = failing_size(judge, grading);
        let plan = Plan { seed: 0, deadline, longest_run: budget / 8, size, threads, max_inputs: None };
        let can_judge = inputs::missing_requirement(problem).is_none();
        if let Some(calls) = problem.calls().filter(|calls| calls.interface.is_class()) {
            let search = || SequenceSearch::new(judge, calls, submission, session, plan).find();
            findings.example = can_judge.then(search).flatten();
        } else {
            let format = failing_format(judge, grading);
            let mut search = Search::new(judge, format, session, plan);
            if grading.verdict == Verdict::TimeLimit {
                findings.example = can_judge.then(|| search.among_tiny_inputs(budget / 4)).flatten();
                if findings.example.as_ref().is_none_or(|example| example.attempt.verdict != Verdict::TimeLimit) {
                    findings.slowness = growth::measure(judge, format, &mut search.runner, budget);
                }
            }
            if can_judge && findings.example.is_none() && findings.slowness.is_none() {
                findings.example = search.among_all_inputs();
            }
        }
        let has_nothing = findings.example.is_none() && findings.slowness.is_none();
        is_cut_short = can_judge && has_nothing && Instant::now() >= deadline;
    }
    findings.format = failing_format(judge, grading);
    Explanation { is_cut_short, ..conclude(judge, submission, Some(grading), findings, threads) }
}

/// Searches for the smallest failing input, whether or not the submission passes the tests.
pub fn stress(
    judge: &Judge,
    submission: &Submission,
    budget: Duration,
    seed: u64,
) -> Result<StressResult, SearchError> {
    let (findings, counts) = search_everywhere(judge, submission, budget, seed)?;
    let explanation = conclude(judge, submission, None, findings, None);
    Ok(StressResult { tried: counts.judged, unfinished: counts.timed_out, explanation })
}

/// What to step through: the smallest input that fails, or else a visible test, if possible one that fails.
pub fn case_to_trace(judge: &Judge, submission: &Submission) -> Result<Option<Case>, BuildError> {
    let mut session = judge.session(submission, Flavor::Graded)?;
    if let Some(example) = search_everywhere(judge, submission, budget(), 0).ok().and_then(|(found, _)| found.example) {
        return Ok(Some(example.case));
    }
    let mut first = None;
    for (group, test) in judge.problem().visible_places() {
        let (case, options) =
            (judge.case(group, test)?, AttemptOptions { group: Some(group), ..AttemptOptions::default() });
        if session.attempt(&case, &options).verdict.is_failure() {
            return Ok(Some(case));
        }
        first.get_or_insert(case);
    }
    Ok(first)
}

fn budget() -> Duration {
    std::env::var(BUDGET_VARIABLE).ok().and_then(|text| parse_budget(&text).ok()).unwrap_or(BUDGET)
}

fn search_everywhere<'a>(
    judge: &'a Judge,
    submission: &Submission,
    budget: Duration,
    seed: u64,
) -> Result<(Findings<'a>, Counts), SearchError> {
    if let Some(missing_requirement) = inputs::missing_requirement(judge.problem()) {
        return Err(SearchError::Missing(missing_requirement));
    }
    let session = judge.session(submission, Flavor::Graded).map_err(SearchError::Session)?;
    search_with(judge, submission, &session, budget, |budget| Plan::within(budget, seed))
}

/// `plan` is given each function's share of the budget.
fn search_with<'a>(
    judge: &'a Judge,
    submission: &Submission,
    session: &Session,
    budget: Duration,
    plan: impl Fn(Duration) -> Plan,
) -> Result<(Findings<'a>, Counts), SearchError> {
    let (mut findings, mut counts) = (Findings::default(), Counts::default());
    let formats = match judge.problem().calls() {
        Some(calls) if calls.interface.is_class() => {
            let mut search = SequenceSearch::new(judge, calls, submission, session.fork(), plan(budget));
            (findings.example, counts) = (search.find(), search.runner.counts);
            Vec::new()
        }
        Some(calls) => calls.formats.iter().map(Some).collect(),
        None => vec![judge.problem().input.as_ref()],
    };
    for &format in &formats {
        let mut search = Search::new(judge, format, session.fork(), plan(budget / formats.len() as u32));
        (findings.example, findings.format) = (search.among_all_inputs(), format);
        counts.add(&search.runner.counts);
        if findings.example.as_ref().is_some_and(|it| it.attempt.verdict == Verdict::TimeLimit && !it.hangs)
            && plan(budget).max_inputs.is_none()
        {
            findings.slowness = growth::measure(judge, format, &mut search.runner, BUDGET.max(budget / 8));
        }
        if findings.example.is_some() {
            break;
        }
    }
    if let (0, Some(fault)) = (counts.judged + counts.timed_out, counts.fault.take()) {
        return Err(SearchError::Session(BuildError::Fault(fault)));
    }
    Ok((findings, counts))
}

fn conclude(
    judge: &Judge,
    submission: &Submission,
    grading: Option<&Grading>,
    findings: Findings,
    threads: Option<usize>,
) -> Explanation {
    let Some(context) = Context::new(judge, submission, grading, &findings) else { return Explanation::default() };
    let hints = hints::find(&context);
    let found = fix::find(&context, threads);
    let suspects = suspects::find(&context, &hints, found.as_ref());
    let has_several = !submission.tree.files.is_empty() || !judge.problem().main.is_empty();
    let [hints, suspects] =
        [hints, suspects].map(|all| all.into_iter().map(|it| it.naming_file(&submission.tree, has_several)).collect());
    Explanation {
        hints,
        suspects,
        fix: found.map(|found| found.fix),
        counterexample: findings.example.map(|example| example.attempt),
        timings: findings.slowness.map(|slowness| slowness.timings),
        is_cut_short: false,
    }
}

/// Of several functions, the search tries the one that failed.
fn failing_format<'a>(judge: &'a Judge, grading: &Grading) -> Option<&'a InputFormat> {
    let problem = judge.problem();
    let of_function = || {
        let calls = problem.calls()?;
        let mut results = problem.places().zip(&grading.tests);
        let ((group, test), _) = results.find(|(_, result)| result.attempt.verdict.is_failure())?;
        let steps = calls.interface.script_from_json(&judge.case(group, test).ok()?.input.stdin.text().ok()?).ok()?;
        calls.formats.get(steps[0].function)
    };
    problem.input.as_ref().or_else(of_function)
}

/// The size at which the deciding test was generated. Other inputs of that size are worth an early try.
fn failing_size(judge: &Judge, grading: &Grading) -> Option<u32> {
    let tests = judge.problem().groups.iter().flat_map(|group| &group.tests);
    let (test, _) = tests.zip(&grading.tests).find(|(_, result)| result.attempt.verdict.is_failure())?;
    match test.input {
        TestInput::Generated { size, .. } | TestInput::Given(Data::Generated { size, .. }) => Some(size),
        TestInput::Given(_) => None,
    }
}
