//! Grades a whole class from a downloaded export, and writes grades, changes, feedback and a gradebook.
//!
//! `import` finds each student's files, and `rows` picks the attempts that count under the `policy`. `jobs` holds the
//! distinct sources and `grading` grades them, here or on `remote` workers, with results cached in `store` through `cache`.
//! `outputs` then writes the tables, `feedback`, `html`, `gradebook` and `history` into the output `folder`.
//! `audit` looks over the whole class, and compares it with the `class_programs` of earlier years. `stored_class` makes
//! the same outputs from work that the service has graded.

mod answer_check;
pub mod audit;
mod cache;
mod class_programs;
mod feedback;
mod folder;
mod gradebook;
mod grading;
mod history;
mod html;
mod import;
mod jobs;
mod outputs;
mod policy;
mod remote;
mod request;
mod rows;
pub mod sheet;
mod store;
#[cfg(feature = "service")]
pub mod stored_class;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::grade::Judge;
use crate::read::read_file;
use crate::spool::Spool;
use audit::{Audit, Auditor, Program};
use folder::Folder;
use gradebook::Gradebook;
use grading::ClassGrader;
use history::{History, Record};
use html::{Overview, Templates};
use import::{Student, Tree};
use jobs::{GradingJob, Jobs};
use outputs::{GRADES_FILE, Outputs, POLICY_FILE};
use policy::Policy;
use rows::{Row, RowPlanner, RowStatus};
use store::Store;

pub use class_programs::Download;
pub use import::ProblemIds;
pub use outputs::{PROPOSED_FILE, REPORT_FILE, SIMILAR_FILE};
pub use remote::RemoteGrader;
pub use request::{AuditRequest, Progress, Request};

#[derive(Debug)]
pub struct Summary {
    pub students: usize,
    /// The rows for which a file was graded.
    pub submissions: usize,
    pub tests_run: usize,
    pub tests_reused: usize,
    /// None on a first run.
    pub changed: Option<usize>,
    pub verdicts: BTreeMap<&'static str, usize>,
    /// Whether any row is a `grader_error` for another cause than a missing toolchain.
    pub is_broken: bool,
    pub lacks_toolchain: bool,
    /// A line on each row that has no grade and needs one.
    pub open: Vec<String>,
    pub warnings: Vec<String>,
    pub policy: Option<PathBuf>,
    /// One for each problem, where an audit was asked for.
    pub audits: Vec<Audit>,
}

/// The class and the rules, read and checked before anything is graded.
struct Class<'a> {
    students: Vec<Student<'a>>,
    gradebook: Option<Gradebook>,
    warnings: Vec<String>,
}

pub fn regrade(request: &Request) -> Result<Summary> {
    let Request { judges, submissions, out, locale, progress, .. } = *request;
    let problems: Vec<_> = judges.iter().map(Judge::problem).collect();
    let ours: Vec<_> = [Some(out), request.gradebook, request.policy].into_iter().flatten().collect();
    let is_same =
        submissions.canonicalize().is_ok_and(|submissions| out.canonicalize().is_ok_and(|out| out == submissions));
    ensure!(!is_same, "--out is the folder of the submissions; give the results a folder of their own");
    let tree = Tree::read(submissions, &ours, import::is_junk)
        .with_context(|| format!("cannot read {}", submissions.display()))?;
    let problem_ids = ProblemIds::new(problems.iter().map(|problem| problem.id.as_str()));
    let mut class = Class::read(request, &tree, &problem_ids)?;

    // The output folder keeps the policy, so that forgetting `--policy` loses no override.
    let policy_path = request.policy.map(Path::to_owned).or(Some(out.join(POLICY_FILE)).filter(|kept| kept.exists()));
    let policy = policy_path.as_deref().map(Policy::read).transpose()?.unwrap_or_default();
    let full_marks: Vec<_> = problems.iter().map(|problem| (problem.id.as_str(), rows::max_score(problem))).collect();
    let in_policy = || policy_path.clone().unwrap_or_default().display().to_string();
    class.warnings.extend(policy.mark_late(&mut class.students).with_context(in_policy)?);
    let overrides = policy.overrides(&class.students, &full_marks).with_context(in_policy)?;
    let comments = policy.comments(&class.students, &full_marks).with_context(in_policy)?;
    let earlier = request.audit.iter().flat_map(|audit| audit.earlier).map(|path| Download::read(path, true));
    let earlier = earlier.collect::<Result<Vec<_>>>()?;

    let cannot_use = || format!("cannot use {}", out.display());
    let folder = Folder::lock(out, || progress.wait("waiting for another regrade into the same folder"));
    let folder = folder.with_context(cannot_use)?;
    let (history, store) = (History::read(&folder)?, Store::open(&folder.private).with_context(cannot_use)?);
    if request.policy.is_some() {
        folder.update(POLICY_FILE, policy.text.as_bytes())?;
    }

    let mut planner = RowPlanner { problem_ids: &problem_ids, policy: &policy, jobs: Jobs::default() };
    let mut pending_rows = Vec::new();
    for (student_index, student) in class.students.iter().enumerate() {
        for (problem_index, problem) in problems.iter().enumerate() {
            pending_rows.push(planner.plan(
                student,
                problem_index,
                problem,
                overrides.get(&(student_index, problem_index)).copied(),
            ));
        }
    }
    let (jobs, texts, templates) = (planner.jobs.all(), &Spool::temporary()?, &Templates::new()?);
    let grader = ClassGrader { judges, remote: request.remote, store: &store, texts, templates, locale, progress };
    let mut outcomes = grader.grade_all(jobs, request.jobs)?;
    let mut rows: Vec<_> = pending_rows.into_iter().map(|pending| pending.finish(&outcomes, policy.rules())).collect();
    for (student, problem, comment) in comments {
        rows[student * problems.len() + problem].mark.add_comment(comment);
    }
    if request.explain || request.audit.is_some() {
        // Explaining and auditing take longer than grading, and the grades do not wait for them.
        folder.update(GRADES_FILE, &rows::grades_csv(&rows)?)?;
    }
    if request.explain {
        grader.explain_all(jobs, &mut outcomes, request.jobs)?;
    }
    let outcomes = &outcomes;
    let mut overviews: Vec<_> = problems.iter().map(|problem| Overview::new(problem, &rows, outcomes)).collect();
    html::find_examples(&mut overviews, &grader, jobs, request.explain)?;

    let mut warnings = class.warnings;
    // With `--queue --no-explain`, nothing may run on this machine.
    if request.remote.is_none() || request.explain {
        let judges = judges.iter().enumerate();
        warnings.extend(judges.filter_map(|(problem_index, judge)| {
            answer_check::check_written_answers(judge, problem_index, jobs, outcomes, &store)
        }));
    }
    if policy.rules().penalty(1) > 0.0 && !policy.has_due_time() && rows.iter().all(|row| row.days_late == 0) {
        let needs = "Moodle's marks need --gradebook, and other exports' times need `due:`";
        warnings.push(format!("there is a late penalty, and nothing is marked late ({needs})"));
    }
    if policy.rules().late_percent_per_day > 0.0 && !policy.has_due_time() && rows.iter().any(|row| row.days_late > 0) {
        warnings.push("without `due:`, work that is marked late counts as one day late".to_owned());
    }
    let record = Record::new(&problems, &rows, jobs, outcomes);
    let audits = audit_each(request, &store, (&rows, jobs), &earlier, &problem_ids)?;
    let outputs = Outputs { request, folder: &folder, grader: &grader, outcomes, rows: &rows, audits: &audits };
    warnings.extend(outputs.audit()?);
    warnings.extend(outputs.gradebook(class.gradebook)?);
    let changed = outputs.write(&history, &record, &overviews, &policy, &warnings)?;
    let summary =
        Summary::new(&outputs.by_student(), planner.jobs.count_tests(outcomes), changed, warnings, policy_path);
    Ok(Summary { audits, ..summary })
}

/// Each problem gets an equal share of the time that is left.
fn audit_each(
    request: &Request,
    store: &Store,
    (rows, jobs): (&[Row], &[GradingJob]),
    earlier: &[Download],
    problem_ids: &ProblemIds,
) -> Result<Vec<Audit>> {
    let Some(AuditRequest { budget, .. }) = request.audit else { return Ok(Vec::new()) };
    let (start, mut audits) = (Instant::now(), Vec::new());
    for (index, judge) in request.judges.iter().enumerate() {
        let mut programs = Vec::new();
        for row in rows.iter().filter(|row| row.problem == judge.problem().id) {
            if let (Some(job), RowStatus::Graded(verdict)) = (row.job, row.status) {
                let (student, submission) = (row.student.clone(), jobs[job].pick.submission(None)?);
                programs.push(Program { student, submission, verdict: Some(verdict), origin: row.file.clone() });
            }
        }
        for download in earlier {
            programs.extend(download.programs(Some(judge.problem()), problem_ids)?.0);
        }
        let deadline = Instant::now() + budget.saturating_sub(start.elapsed()) / (request.judges.len() - index) as u32;
        let threads = request.jobs.min(crate::sandbox::cores());
        audits.push(Auditor { judge, store, threads, deadline, progress: request.progress }.audit(&programs)?);
    }
    Ok(audits)
}

impl<'a> Class<'a> {
    fn read(request: &Request, tree: &'a Tree, problem_ids: &ProblemIds) -> Result<Self> {
        let (mut students, warnings) = import::read_students(tree, problem_ids)?;
        ensure!(!students.is_empty(), "there is no student's work in {}", request.submissions.display());
        let problems: Vec<_> = request.judges.iter().map(Judge::problem).collect();
        let read = |path: &Path| {
            let bytes = read_file(path, gradebook::MAX_FILE_SIZE);
            let gradebook = bytes.and_then(|bytes| Gradebook::parse(&bytes, request.column, &problems));
            gradebook.with_context(|| format!("cannot use {}", path.display()))
        };
        let mut gradebook = request.gradebook.map(read).transpose()?;
        if let Some(gradebook) = &mut gradebook {
            gradebook.match_students(&mut students);
        }
        Ok(Self { students, gradebook, warnings })
    }
}

impl Summary {
    fn new(
        grades: &[&[Row]],
        (tests_run, tests_reused): (usize, usize),
        changed: Option<usize>,
        warnings: Vec<String>,
        policy: Option<PathBuf>,
    ) -> Self {
        let rows = || grades.iter().copied().flatten();
        let mut verdicts = BTreeMap::new();
        rows().for_each(|row| *verdicts.entry(row.status.name()).or_insert(0) += 1);
        let open = rows().filter(|row| row.needs_attention()).map(|row| {
            format!("{}, {}: {}: {}", row.student, row.problem, row.status.name(), row.error.as_deref().unwrap_or(""))
        });
        Self {
            students: grades.len(),
            submissions: rows().filter(|row| matches!(row.status, RowStatus::Graded(_))).count(),
            tests_run,
            tests_reused,
            changed,
            verdicts,
            is_broken: rows().any(|row| row.status == RowStatus::GRADER_ERROR && !row.lacks_toolchain),
            lacks_toolchain: rows().any(|row| row.lacks_toolchain),
            open: open.collect(),
            warnings,
            policy,
            audits: Vec::new(),
        }
    }
}
