//! How a checker or an opponent is called, and what its exit means.

use super::Credit;
use crate::blob::{Blob, NamedBlob};
use crate::checkers::Judgement;
use crate::message::Message;
use crate::problem::{Case, Protocol};
use crate::sandbox::{Collect, Ending, Job, Outcome, WORK_DIR};

const MAX_MESSAGE: usize = 2000;
/// How testlib's own line starts, for each of its outcomes.
const TESTLIB_OUTCOMES: [&str; 7] =
    ["ok ", "wrong answer ", "wrong output format ", "unexpected eof ", "FAIL ", "points ", "partially correct ("];

/// A checker's answer.
#[derive(Clone, Debug)]
pub(super) struct CheckerResult {
    pub judgement: Judgement,
    pub score: Option<Credit>,
}

impl From<Judgement> for CheckerResult {
    fn from(judgement: Judgement) -> Self {
        Self { judgement, score: None }
    }
}

/// Why a checker's run gives no result.
pub(super) enum CheckerError {
    /// It crashed, or ended with a status that is no verdict.
    Failed,
    /// What it did wrong, to follow its name.
    Invalid(String),
}

/// Gives a checker's job its files and arguments.
pub(super) fn prepare(job: &mut Job, protocol: Protocol, args: &[String], case: &Case, output: &Blob) {
    let names = match protocol {
        Protocol::Kattis => {
            [("input", &case.input.stdin), ("answer", &case.expected.stdout), ("feedback/", &Blob::default())]
        }
        Protocol::Testlib { .. } => {
            [("input", &case.input.stdin), ("output", output), ("answer", &case.expected.stdout)]
        }
    };
    job.files.extend(names.iter().map(|&(name, content)| NamedBlob::new(name, content.clone())));
    job.command.args.extend(names.map(|(name, _)| format!("{WORK_DIR}/{name}")));
    job.command.args.extend_from_slice(args);
    job.collect = Collect::Created;
    job.stdout_is_debug = true;
}

pub(super) fn checker_result(protocol: Protocol, outcome: &Outcome) -> Result<CheckerResult, CheckerError> {
    let Ending::Exited(status) = outcome.ending else { return Err(CheckerError::Failed) };
    let rejection = |score| CheckerResult { judgement: Judgement::Reject(message(outcome)), score };
    match (protocol, status) {
        (Protocol::Kattis, 42) => Ok(CheckerResult { judgement: Judgement::Accept, score: kattis_score(outcome)? }),
        (Protocol::Kattis, 43) => Ok(rejection(None)),
        (Protocol::Kattis, _) => Err(CheckerError::Failed),
        (Protocol::Testlib { max_points }, _) => Ok(match testlib_share(status, &outcome.stderr, max_points)? {
            1.0.. => Judgement::Accept.into(),
            share => rejection((share > 0.0).then_some(Credit::Share(share))),
        }),
    }
}

fn kattis_score(outcome: &Outcome) -> Result<Option<Credit>, CheckerError> {
    let number = |name: &str| {
        let parsed = feedback(outcome, name).map(|text| text.parse().ok().filter(|score: &f64| score.is_finite()));
        let invalid = || CheckerError::Invalid(format!("wrote a {name} that is not a number"));
        parsed.map(|score| score.ok_or_else(invalid)).transpose()
    };
    match (number("score.txt")?, number("score_multiplier.txt")?) {
        (Some(_), Some(_)) => Err(CheckerError::Invalid("wrote both score.txt and score_multiplier.txt".into())),
        (points, share) => Ok(points.map(Credit::Points).or(share.map(Credit::Share))),
    }
}

/// How much of the test the output earns, from 0 to 1.
fn testlib_share(status: i32, stderr: &str, max_points: f64) -> Result<f64, CheckerError> {
    // Debug lines may come before testlib's own, and quoted output of the learner's after it.
    let is_outcome = |line: &&str| TESTLIB_OUTCOMES.iter().any(|start| line.starts_with(start));
    let line = stderr.lines().find(is_outcome).unwrap_or_default();
    let share = |number: &str, max: f64, advice: &str| {
        let valid = number.parse().ok().filter(|number| (0.0..=max).contains(number));
        let invalid = || CheckerError::Invalid(format!("gave `{number}`, which is no number from 0 to {max}{advice}"));
        valid.map(|number: f64| number / max).ok_or_else(invalid)
    };
    // `_pc(N)` exits with N, so its status alone could be any other outcome's.
    if let Some((percent, _)) = line.strip_prefix("partially correct (").and_then(|rest| rest.split_once(')')) {
        return share(percent, 100.0, "");
    }
    match status {
        0 => Ok(1.0),
        // Wrong answer, presentation error, extra output and unexpected end of output.
        1 | 2 | 4 | 8 => Ok(0.0),
        7 => {
            let points = stderr.lines().find_map(|line| line.strip_prefix("points ")?.split_whitespace().next());
            share(points.ok_or(CheckerError::Failed)?, max_points, "; `max_points` in problem.yaml sets the maximum")
        }
        _ => Err(CheckerError::Failed),
    }
}

fn message(outcome: &Outcome) -> Message {
    let written = ["teammessage.txt", "judgemessage.txt"].into_iter().filter_map(|name| feedback(outcome, name));
    let printed = [outcome.stderr.clone(), outcome.stdout.text().unwrap_or_default()];
    let printed = printed.iter().map(|text| text.trim().chars().take(MAX_MESSAGE).collect::<String>());
    written
        .chain(printed)
        .find(|text| !text.is_empty())
        .map_or_else(|| Message::new("checker-rejected"), Message::verbatim)
}

fn feedback(outcome: &Outcome, name: &str) -> Option<String> {
    let file = outcome.files.iter().find(|file| file.name.strip_prefix("feedback/") == Some(name))?;
    let text = String::from_utf8_lossy(&file.content.head(MAX_MESSAGE).ok()?).trim().to_owned();
    Some(text).filter(|text| !text.is_empty())
}
