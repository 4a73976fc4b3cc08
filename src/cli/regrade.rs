//! `grader regrade`: grades a class.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Context, Status};
use crate::explain::parse_budget;
use crate::grade::Judge;
use crate::problem::{Course, Problem};
use crate::regrade::audit::Audit;
use crate::regrade::{
    AuditRequest, PROPOSED_FILE, Progress, REPORT_FILE, RemoteGrader, Request, SIMILAR_FILE, Summary, regrade,
};
use crate::report::{FORMAT, escape_line};
use crate::sandbox::{Tier, cores};
#[cfg(feature = "service")]
use crate::service::cluster::{Address, ClassQueue};

const BAR: &str = "{msg} {wide_bar} {pos}/{len}, {eta} left";
const MAX_JOBS: i64 = 1024;
const JOBS_ON_A_QUEUE: usize = 64;
/// The report has the rest.
const LINES_SHOWN: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A problem, a lesson or a folder of problems
    problem: String,
    /// A folder or a zip of students' files, folders or repositories, or an export of Moodle, Canvas, Gradescope,
    /// GitHub Classroom, Blackboard or Brightspace
    submissions: PathBuf,
    /// Where the grades go. A later run into the same folder reuses its results and lists what changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many submissions to grade at once [default: one per core, or 64 with --queue]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    jobs: Option<u16>,
    /// A Moodle grading worksheet or a Canvas gradebook, to fill in as DIR/gradebook.csv
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The Canvas assignment to fill, by its title or id
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Rules for attempts, late work and overrides [default: DIR/policy.yaml, where the last one is kept]
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// Do not search for counterexamples
    #[arg(long)]
    no_explain: bool,
    /// Also look for wrong programs that the tests accept, shared mistakes and similar programs. No grade changes
    #[arg(long)]
    audit: bool,
    /// How long the audit may run programs. A later one goes on where it stopped
    #[arg(long, value_name = "N", default_value = "600", value_parser = parse_budget, requires = "audit")]
    audit_seconds: Duration,
    /// An earlier year's submissions, to compare with; may be repeated
    #[arg(long, value_name = "PATH", requires = "audit")]
    earlier: Vec<PathBuf>,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
    #[cfg(feature = "service")]
    #[command(flatten)]
    queue: Address,
}

struct Bar<'a>(ProgressBar, &'a Context);

impl Progress for Bar<'_> {
    fn wait(&self, why: &str) {
        self.1.warn(why);
    }

    fn begin(&self, stage: &'static str, steps: usize) {
        if steps > 0 {
            self.0.set_message(stage);
            self.0.set_length(steps as u64);
            self.0.reset();
        }
    }

    fn step(&self) {
        self.0.inc(1);
    }
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let (title, problems) = problems(context, &args.problem)?;
    #[cfg(feature = "service")]
    if args.queue.is_given() {
        let queue = ClassQueue::open(&args.queue, context.engine(), &problems)?;
        let waiting = |language: Option<crate::language::Language>| {
            let with = language.map_or(String::new(), |language| format!(" with {}", language.name()));
            context.warn(&format!("waiting for a free worker{with}; `grader worker` starts one"));
        };
        let send: RemoteGrader =
            &|problem, submission, all, known| queue.grade(problem, submission, all, known, &waiting);
        return grade_class(context, &args, &title, problems, Some(send));
    }
    grade_class(context, &args, &title, problems, None)
}

fn grade_class(
    context: &Context,
    args: &Args,
    title: &str,
    problems: Vec<Problem>,
    remote: Option<RemoteGrader>,
) -> Result<Status> {
    let tier = context.engine().tier()?;
    let runs_nothing_here = remote.is_some() && args.no_explain && !args.audit;
    ensure!(
        runs_nothing_here || tier != Tier::None || context.isolation == Some(Tier::None),
        "no sandbox works here, so students' programs could do all that you can; \
         `grader doctor` says why, and `--isolation none` runs them anyway"
    );
    if !runs_nothing_here {
        context.warn_if_unconfined(tier);
    }
    let judges: Vec<_> = problems.into_iter().map(|problem| Judge::new(context.engine(), Arc::new(problem))).collect();
    let bar = Bar(ProgressBar::no_length().with_style(ProgressStyle::with_template(BAR)?), context);
    let summary = regrade(&Request {
        title,
        judges: &judges,
        remote,
        tier,
        submissions: &args.submissions,
        out: &args.out,
        jobs: args.jobs.map(usize::from).or(remote.map(|_| JOBS_ON_A_QUEUE)).unwrap_or_else(cores),
        gradebook: args.gradebook.as_deref(),
        column: args.column.as_deref(),
        policy: args.policy.as_deref(),
        explain: !args.no_explain,
        audit: args.audit.then_some(AuditRequest { budget: args.audit_seconds, earlier: &args.earlier }),
        locale: context.locale,
        progress: &bar,
    });
    bar.0.finish_and_clear();
    let summary = summary?;
    for lines in [&summary.open, &summary.warnings] {
        lines.iter().take(LINES_SHOWN).for_each(|line| context.warn(&escape_line(line)));
        if lines.len() > LINES_SHOWN {
            context.warn(&format!("and {} more, in {REPORT_FILE}", lines.len() - LINES_SHOWN));
        }
    }
    if args.json {
        let Summary { submissions, tests_run, tests_reused, changed, .. } = summary;
        let mut document = json!({
            "format": FORMAT,
            "submissions": submissions,
            "tests_run": tests_run,
            "tests_reused": tests_reused,
            "changed": changed.unwrap_or(0),
        });
        if args.audit {
            document["audit"] = audit_json(&summary.audits);
        }
        context.print_json(&document)?;
    } else {
        context.print(&text(&summary, &args.out))?;
    }
    Ok(match summary {
        Summary { is_broken: true, .. } => Status::GraderError,
        Summary { lacks_toolchain: true, .. } => Status::BadInput,
        _ => Status::Done,
    })
}

/// What to call the run, and its problems. A problem's id comes before a lesson's, and both before a path.
fn problems(context: &Context, name: &str) -> Result<(String, Vec<Problem>)> {
    let (course, path) = (context.course()?, Path::new(name));
    let load = |course: &Course, ids: &[String]| {
        ensure!(!ids.is_empty(), "there is no problem in {name}");
        ids.iter().map(|id| Ok(course.problem(id)?)).collect::<Result<Vec<_>>>()
    };
    if !course.ids().iter().any(|id| id == name) && !Course::is_problem(path) {
        if let Some(lesson) = course.lessons()?.into_iter().find(|lesson| lesson.id == name) {
            return Ok((lesson.id, load(&course, &lesson.problems)?));
        }
        if path.is_dir() {
            let course = Course::at(path)?;
            let title = path.file_name().map_or(name.into(), |name| name.to_string_lossy());
            return Ok((title.into_owned(), load(&course, &course.ids())?));
        }
    }
    let problem = course.problem(name)?;
    Ok((problem.id.clone(), vec![problem]))
}

fn audit_json(audits: &[Audit]) -> serde_json::Value {
    let students = std::collections::BTreeSet::from_iter(audits.iter().flat_map(Audit::accepted_but_wrong));
    json!({"accepted_but_wrong": students, "problems": audits})
}

fn audit_lines(audit: &Audit, out: &Path) -> [(&'static str, Option<String>); 3] {
    let see = |name, is_worth: bool| if is_worth { format!(": {}", out.join(name).display()) } else { String::new() };
    let largest = audit.groups.first().map(|group| group.students.len());
    [
        (
            "Audit",
            Some(format!("{}: {}{}", audit.problem, audit.headline(), see(PROPOSED_FILE, !audit.tests.is_empty()))),
        ),
        (
            "Mistakes",
            largest.map(|size| {
                format!("{} different, the most common in {size} of {} programs", audit.groups.len(), audit.programs)
            }),
        ),
        (
            "Similar",
            Some(format!(
                "{} to read{}",
                match audit.pairs.len() {
                    1 => "1 pair".to_owned(),
                    count => format!("{count} pairs"),
                },
                see(SIMILAR_FILE, !audit.pairs.is_empty())
            )),
        ),
    ]
}

fn text(summary: &Summary, out: &Path) -> String {
    let verdicts: Vec<_> = summary.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let lines = [
        ("Students", Some(summary.students.to_string())),
        ("Verdicts", Some(verdicts.join(", "))),
        ("Tests", Some(format!("{} run, {} reused", summary.tests_run, summary.tests_reused))),
        ("Changed", summary.changed.map(|count| format!("{count} since the last run"))),
        ("Policy", summary.policy.as_ref().map(|path| path.display().to_string())),
        ("Report", Some(out.join(REPORT_FILE).display().to_string())),
    ];
    let lines = lines.into_iter().chain(summary.audits.iter().flat_map(|audit| audit_lines(audit, out)));
    lines.filter_map(|(label, value)| Some(format!("{label:<10}{}\n", escape_line(&value?)))).collect()
}
