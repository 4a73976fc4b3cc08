//! One student's grade for one problem: the attempt that counts, with the policy applied.

use anyhow::Result;

use super::import::{Choice, ProblemIds, Student, advice, by_name, choose};
use super::jobs::{JobOutcome, Jobs};
use super::policy::{Override, Policy};
use super::sheet;
use crate::grade::{Refusal, Verdict, score};
use crate::message::Message;
use crate::policy::{Attempt, AttemptRule, InstructorMark, Rules};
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
    /// The service has not graded it yet.
    #[cfg(feature = "service")]
    Pending,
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
    pub days_late: u32,
    /// The late penalty, as a percentage.
    pub penalty: f64,
    /// The instructor's reason for an override.
    pub reason: Option<String>,
    pub mark: InstructorMark,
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
}

struct Candidate<'a> {
    path: &'a str,
    days_late: u32,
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
            #[cfg(feature = "service")]
            Self::Pending => "pending",
        }
    }
}

impl Row {
    /// Of a student who handed in nothing.
    pub fn blank(student: String, problem: String, max_score: f64) -> Self {
        Self {
            student,
            problem,
            status: RowStatus::NoSubmission,
            score: None,
            max_score,
            file: String::new(),
            job: None,
            error: None,
            missing: None,
            names: None,
            days_late: 0,
            penalty: 0.0,
            reason: None,
            mark: InstructorMark::default(),
            attempts: None,
            passed_over: None,
            lacks_toolchain: false,
        }
    }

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
            reason: overriding.and_then(Override::reason).map(str::to_owned),
            mark: overriding.map(Override::mark).unwrap_or_default(),
            ..Row::blank(student.label(), problem.id.clone(), max_score(problem))
        };
        let choice = match overriding.and_then(|overriding| overriding.file.as_ref()) {
            Some(name) => Choice::Attempts(vec![by_name(student, problem, name)]),
            None => choose(student, problem, self.problem_ids, self.policy.file(&problem.id)),
        };
        let mut picks = match choice {
            Choice::Unordered(_, why) if self.policy.rules().attempt == AttemptRule::Last => vec![Err(why)],
            Choice::Attempts(picks) | Choice::Unordered(picks, _) => picks,
            Choice::Nothing(why) => {
                blank.error = Some(advice(&why.into()));
                Vec::new()
            }
        };
        if picks.len() > 1 && self.policy.rules().attempt == AttemptRule::Last {
            blank.attempts = attempts_text(AttemptRule::Last, &vec![String::new(); picks.len()]);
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
            // Work that is only marked late counts as one day.
            let days_late = if late { student.days_late.get(path.as_str()).map_or(1, |days| *days.max(&1)) } else { 0 };
            let job = self.jobs.add(problem_index, pick).map_err(Message::verbatim)?;
            Ok(Candidate { path, days_late, passed_over, names, job })
        });
        PendingRow { candidates: candidates.collect(), blank }
    }
}

/// How one of several attempts came to count. `scores` are theirs, oldest first.
pub fn attempts_text(rule: AttemptRule, scores: &[String]) -> Option<String> {
    let count = scores.len();
    (count > 1).then(|| match rule {
        AttemptRule::Last => format!("The last of {count} attempts counts."),
        AttemptRule::Best => {
            format!("The best of {count} attempts counts. In order, they scored {}.", scores.join(", "))
        }
    })
}

impl PendingRow<'_> {
    pub fn finish(self, outcomes: &[JobOutcome], rules: Rules) -> Row {
        let rows = Vec::from_iter(self.candidates.iter().map(|candidate| self.row(candidate, outcomes)));
        let attempts = Vec::from_iter(rows.iter().map(|row| Attempt {
            score: row.score,
            is_accepted: row.status == RowStatus::Graded(Verdict::Accepted),
            days_late: row.days_late,
        }));
        let scores = rows.iter().zip(&attempts);
        let scores = Vec::from_iter(scores.map(|(row, it)| rules.score(it).map_or(row.status.name().into(), points)));
        let grade = rules.grade(&attempts, self.blank.max_score, &self.blank.mark);
        let row = grade.counted.map_or(&self.blank, |index| &rows[index]).clone();
        let attempts = attempts_text(rules.attempt, &scores).or(self.blank.attempts);
        Row { score: grade.score, penalty: grade.penalty, attempts, ..row }
    }

    /// With the score that the tests gave.
    fn row(&self, candidate: &Result<Candidate, Unclear>, outcomes: &[JobOutcome]) -> Row {
        let row = self.blank.clone();
        let &Candidate { path, days_late, job, ref names, ref passed_over } = match candidate {
            Ok(candidate) => candidate,
            Err(why) => {
                let missing = matches!(why.remedy, Some(Remedy::AddFiles(_))).then(|| why.what.clone());
                return Row { status: RowStatus::NeedsReview, error: Some(advice(why)), missing, ..row };
            }
        };
        let row =
            Row { file: path.to_owned(), days_late, names: names.clone(), passed_over: passed_over.clone(), ..row };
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
                Row { status: RowStatus::Graded(result.verdict), job: Some(job), score: Some(result.score), ..row }
            }
        }
    }
}
