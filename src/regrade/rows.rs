//! One student's grade for one problem: the attempt that counts, with the policy applied.

use anyhow::Result;

use super::import::{Choice, ProblemIds, Student, advice, by_name, choose};
use super::jobs::{JobOutcome, Jobs};
use super::policy::{AttemptRule, Override, Policy};
use super::sheet;
use crate::grade::{Refusal, Verdict, score};
use crate::message::Message;
use crate::problem::Problem;
use crate::report::points;
use crate::source::split_extension;
use crate::submission::{Remedy, Unclear};

const SHARED_STEM: &str = "submission";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStatus {
    Graded(Verdict),
    NoSubmission,
    NeedsReview,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub student: String,
    pub problem: String,
    pub status: RowStatus,
    /// None where the student has no grade yet, which is not a zero.
    pub score: Option<f64>,
    pub max_score: f64,
    pub file: String,
    /// The job that graded the file.
    pub job: Option<usize>,
    /// Why there is no verdict of the student's own.
    pub error: Option<String>,
    /// The part of `error` that the student is told: which files are missing.
    pub missing: Option<Message>,
    /// Where the result calls the file by a shared name: that, and the student's.
    pub names: Option<(String, String)>,
    pub late: bool,
    /// The late penalty, as a percentage.
    pub penalty: f64,
    /// The instructor's reason for an override.
    pub reason: Option<String>,
    pub is_score_overridden: bool,
    /// Where there were several, how this one came to count.
    pub attempts: Option<String>,
    /// The files over which this one was chosen.
    pub passed_over: Option<String>,
    /// Whether it is a `grader_error` only because its language or a package is not installed.
    pub lacks_toolchain: bool,
}

/// A row whose jobs are not graded yet.
pub struct PendingRow<'a> {
    blank: Row,
    /// The attempts that may count, oldest first.
    candidates: Vec<Result<Candidate<'a>, Unclear>>,
    overriding: Option<&'a Override>,
}

struct Candidate<'a> {
    path: &'a str,
    late: bool,
    job: usize,
    names: Option<(String, String)>,
    passed_over: Option<String>,
}

/// Chooses each row's files, and collects the jobs that grade them.
pub struct RowPlanner<'a> {
    pub problem_ids: &'a ProblemIds,
    pub policy: &'a Policy,
    pub jobs: Jobs<'a>,
}

impl RowStatus {
    pub const GRADER_ERROR: Self = Self::Graded(Verdict::GraderError);

    pub fn name(self) -> &'static str {
        match self {
            Self::Graded(verdict) => verdict.name(),
            Self::NoSubmission => "no_submission",
            Self::NeedsReview => "needs_review",
        }
    }
}

impl Row {
    /// Whether work was handed in and still has no score.
    pub fn needs_attention(&self) -> bool {
        self.score.is_none() && self.status != RowStatus::NoSubmission
    }
}

pub fn max_score(problem: &Problem) -> f64 {
    score::score(problem, &[]).1
}

pub fn grades_csv(rows: &[Row]) -> Result<Vec<u8>> {
    let cells = rows.iter().map(|row| {
        let (score, max_score) = (sheet::score(row.score), row.max_score.to_string());
        [row.student.clone(), row.problem.clone(), row.status.name().to_owned(), score, max_score, row.file.clone()]
    });
    sheet::table(["student", "problem", "verdict", "score", "max_score", "file"], cells)
}

impl<'a> RowPlanner<'a> {
    pub fn plan(
        &mut self,
        student: &'a Student,
        problem_index: usize,
        problem: &Problem,
        overriding: Option<&'a Override>,
    ) -> PendingRow<'a> {
        let mut blank = Row {
            student: student.label(),
            problem: problem.id.clone(),
            status: RowStatus::NoSubmission,
            score: None,
            max_score: max_score(problem),
            file: String::new(),
            job: None,
            error: None,
            missing: None,
            names: None,
            late: false,
            penalty: 0.0,
            reason: overriding.map(|overriding| overriding.reason.clone()),
            is_score_overridden: false,
            attempts: None,
            passed_over: None,
            lacks_toolchain: false,
        };
        let choice = match overriding.and_then(|overriding| overriding.file.as_ref()) {
            Some(name) => Choice::Attempts(vec![by_name(student, problem, name)]),
            None => choose(student, problem, self.problem_ids, self.policy.file(&problem.id)),
        };
        let mut picks = match choice {
            Choice::Unordered(_, why) if self.policy.attempt_rule() == AttemptRule::Last => vec![Err(why)],
            Choice::Attempts(picks) | Choice::Unordered(picks, _) => picks,
            Choice::Nothing(why) => {
                blank.error = Some(advice(&why.into()));
                Vec::new()
            }
        };
        if picks.len() > 1 && self.policy.attempt_rule() == AttemptRule::Last {
            blank.attempts = Some(format!("The last of {} attempts counts.", picks.len()));
            picks.drain(..picks.len() - 1);
        }
        let candidates = picks.into_iter().map(|pick| {
            let mut pick = pick?;
            // Where its name cannot matter, every source gets the same, so that identical ones share a result.
            let names = (pick.parts.is_empty() && problem.main.is_empty()).then(|| {
                let shared = format!("{SHARED_STEM}.{}", split_extension(&pick.name).1.to_lowercase());
                (shared.clone(), std::mem::replace(&mut pick.name, shared))
            });
            let late = overriding.and_then(|overriding| overriding.late).unwrap_or(pick.late);
            let (path, passed_over) = (&pick.file.entry.path, pick.passed_over.clone());
            let job = self.jobs.add(problem_index, pick).map_err(Message::verbatim)?;
            Ok(Candidate { path, late, passed_over, names, job })
        });
        PendingRow { candidates: candidates.collect(), blank, overriding }
    }
}

impl PendingRow<'_> {
    pub fn finish(self, outcomes: &[JobOutcome], policy: &Policy) -> Row {
        let rows: Vec<_> = self.candidates.iter().map(|candidate| self.row(candidate, outcomes, policy)).collect();
        // An attempt without a score could be the best, unless another has full marks.
        let rank = |row: &Row| match row.score {
            Some(score) if score >= row.max_score => f64::INFINITY,
            score => score.unwrap_or(f64::MAX),
        };
        let mut row = rows.iter().max_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap_or(&self.blank).clone();
        if rows.len() > 1 {
            let scores = rows.iter().map(|row| row.score.map_or(row.status.name().to_owned(), points));
            let scores = scores.collect::<Vec<_>>().join(", ");
            row.attempts = Some(format!("The best of {} attempts counts. In order, they scored {scores}.", rows.len()));
        }
        if let Some(score) = self.overriding.and_then(|overriding| overriding.score) {
            row = Row { score: Some(score), is_score_overridden: true, penalty: 0.0, ..row };
        }
        row
    }

    fn row(&self, candidate: &Result<Candidate, Unclear>, outcomes: &[JobOutcome], policy: &Policy) -> Row {
        let row = self.blank.clone();
        let &Candidate { path, late, job, ref names, ref passed_over } = match candidate {
            Ok(candidate) => candidate,
            Err(why) => {
                let missing = matches!(why.remedy, Some(Remedy::AddFiles(_))).then(|| why.what.clone());
                return Row { status: RowStatus::NeedsReview, error: Some(advice(why)), missing, ..row };
            }
        };
        let row = Row { file: path.to_owned(), late, names: names.clone(), passed_over: passed_over.clone(), ..row };
        match &outcomes[job] {
            Err(refusal) => {
                let lacks_toolchain =
                    matches!(refusal, Refusal::MissingToolchain { .. } | Refusal::MissingPackage { .. });
                let status = if refusal.is_host_fault() { RowStatus::GRADER_ERROR } else { RowStatus::NeedsReview };
                Row { status, lacks_toolchain, error: Some(refusal.to_string()), ..row }
            }
            Ok(result) if result.verdict == Verdict::GraderError => {
                Row { status: RowStatus::GRADER_ERROR, job: Some(job), error: result.fault.clone(), ..row }
            }
            Ok(result) => {
                let penalty = if late { policy.late_penalty() } else { 0.0 };
                let score = Some(score::rounded(result.score * (100.0 - penalty) / 100.0));
                Row { status: RowStatus::Graded(result.verdict), job: Some(job), score, penalty, ..row }
            }
        }
    }
}
