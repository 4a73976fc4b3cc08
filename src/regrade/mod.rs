//! A class's export in; grades, their changes, feedback and a gradebook out.

mod answers;
mod feedback;
mod folder;
mod gradebook;
mod history;
mod import;
mod marking;
mod memo;
mod outputs;
mod page;
mod policy;
mod remote;
mod rows;
pub mod sheet;
mod spool;
mod store;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use import::{Student, Tree, Wanted};

use folder::Folder;
use gradebook::Gradebook;
use history::{History, Record};
use marking::{Jobs, Marker};
pub use outputs::REPORT_FILE;
use outputs::{Outputs, POLICY_FILE};
use page::{Overview, Pages};
use policy::Policy;
pub use remote::RemoteGrader;
use rows::{Drafter, Row, RowStatus};
use spool::Spool;
use store::Store;

use crate::grade::Judge;
use crate::locale::Locale;
use crate::sandbox::{ByteSize, Tier};

pub struct Request<'a> {
    /// What the report is headed with.
    pub title: &'a str,
    /// One for each problem, and at least one.
    pub judges: &'a [Judge],
    pub tier: Tier,
    /// What grades in place of the judges, which then only search for counterexamples.
    pub remote: Option<RemoteGrader<'a>>,
    pub submissions: &'a Path,
    pub out: &'a Path,
    pub jobs: usize,
    pub gradebook: Option<&'a Path>,
    pub column: Option<&'a str>,
    pub policy: Option<&'a Path>,
    /// Whether to search for counterexamples.
    pub explain: bool,
    /// That of the students' feedback.
    pub locale: Locale,
    pub progress: &'a dyn Progress,
}

pub trait Progress: Sync {
    /// Says why nothing is happening yet.
    fn wait(&self, why: &str);
    fn begin(&self, stage: &'static str, steps: usize);
    fn step(&self);
}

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
    let tree = Tree::read(submissions, &ours).with_context(|| format!("cannot read {}", submissions.display()))?;
    let wanted = Wanted::new(problems.iter().map(|problem| problem.id.as_str()));
    let mut class = Class::read(request, &tree, &wanted)?;

    // A policy stays with its folder, so that overrides outlive a forgotten flag.
    let policy_path = request.policy.map(Path::to_owned).or(Some(out.join(POLICY_FILE)).filter(|kept| kept.exists()));
    let policy = policy_path.as_deref().map(Policy::read).transpose()?.unwrap_or_default();
    let full_marks: Vec<_> = problems.iter().map(|problem| (problem.id.as_str(), rows::max_score(problem))).collect();
    let in_policy = || policy_path.clone().unwrap_or_default().display().to_string();
    class.warnings.extend(policy.mark_late(&mut class.students).with_context(in_policy)?);
    let overrides = policy.overrides(&class.students, &full_marks).with_context(in_policy)?;

    let cannot_use = || format!("cannot use {}", out.display());
    let folder = Folder::hold(out, || progress.wait("waiting for another regrade into the same folder"));
    let folder = folder.with_context(cannot_use)?;
    let (history, store) = (History::read(&folder)?, Store::open(&folder.private).with_context(cannot_use)?);
    if request.policy.is_some() {
        folder.update(POLICY_FILE, policy.text.as_bytes())?;
    }

    let mut drafter = Drafter { tree: &tree, wanted: &wanted, policy: &policy, jobs: Jobs::default() };
    let mut drafts = Vec::new();
    for (who, student) in class.students.iter().enumerate() {
        for (place, problem) in problems.iter().enumerate() {
            drafts.push(drafter.draft(student, place, problem, overrides.get(&(who, place)).copied()));
        }
    }
    let (jobs, texts, pages) = (drafter.jobs.all(), &Spool::temporary()?, &Pages::new()?);
    let marker = Marker { judges, remote: request.remote, tree: &tree, store: &store, texts, pages, locale, progress };
    let marks = &marker.mark_all(jobs, request.jobs)?;
    let rows: Vec<_> = drafts.into_iter().map(|draft| draft.settle(marks, &policy)).collect();
    let mut overviews: Vec<_> = problems.iter().map(|problem| Overview::new(problem, &rows, jobs, marks)).collect();
    page::find_examples(&mut overviews, &marker, jobs, request.explain)?;

    let mut warnings = class.warnings;
    // A class that is graded elsewhere with no search has been promised that nothing runs here.
    if request.remote.is_none() || request.explain {
        let judges = judges.iter().enumerate();
        warnings.extend(judges.filter_map(|(place, judge)| answers::contradiction(judge, place, jobs, marks, &store)));
    }
    if policy.late_penalty() > 0.0 && !policy.has_due_time() && !rows.iter().any(|row| row.late) {
        let needs = "Moodle's marks need --gradebook, and other exports' times need `due:`";
        warnings.push(format!("there is a late penalty, and nothing is marked late ({needs})"));
    }
    let record = Record::new(&problems, &rows, jobs, marks);
    let outputs = Outputs { request, folder: &folder, marker: &marker, marks, rows: &rows };
    warnings.extend(outputs.gradebook(class.gradebook)?);
    let changed = outputs.write(&history, &record, &overviews, &policy, &warnings)?;
    Ok(Summary::new(&outputs.by_student(), drafter.jobs.tally(marks), changed, warnings, policy_path))
}

impl<'a> Class<'a> {
    fn read(request: &Request, tree: &'a Tree, wanted: &Wanted) -> Result<Self> {
        let (mut students, warnings) = import::students(tree, wanted);
        ensure!(!students.is_empty(), "there is no student's work in {}", request.submissions.display());
        let problems: Vec<_> = request.judges.iter().map(Judge::problem).collect();
        let read = |path: &Path| {
            Gradebook::read(path, request.column, &problems).with_context(|| format!("cannot use {}", path.display()))
        };
        let mut gradebook = request.gradebook.map(read).transpose()?;
        if let Some(gradebook) = &mut gradebook {
            gradebook.enrol(&mut students);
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
        rows().for_each(|row| *verdicts.entry(row.standing.name()).or_insert(0) += 1);
        let open = rows().filter(|row| row.is_open()).map(|row| {
            format!(
                "{}, {}: {}: {}",
                row.student,
                row.problem,
                row.standing.name(),
                row.trouble.as_deref().unwrap_or("")
            )
        });
        Self {
            students: grades.len(),
            submissions: rows().filter(|row| matches!(row.standing, RowStatus::Graded(_))).count(),
            tests_run,
            tests_reused,
            changed,
            verdicts,
            is_broken: rows().any(|row| row.standing == RowStatus::BROKEN && !row.lacks_toolchain),
            lacks_toolchain: rows().any(|row| row.lacks_toolchain),
            open: open.collect(),
            warnings,
            policy,
        }
    }
}

fn read_file(path: &Path, limit: ByteSize) -> Result<Vec<u8>> {
    read_within(File::open(path)?, limit)
}

/// Counts what is read, since the size that an archive states can lie.
fn read_within(reader: impl Read, limit: ByteSize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1 << 12);
    reader.take(limit.0 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit.0, "it is larger than {limit}");
    Ok(bytes)
}

/// The first few names, and a count of the rest.
fn listed(names: &[&str], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
