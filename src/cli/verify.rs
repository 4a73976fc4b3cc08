//! `grader verify`: checks one problem, a folder of them or the whole course.

use std::cell::LazyCell;
use std::path::Path;
use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use serde_json::json;

use super::{Context, Status};
use crate::author::{VerifyReport, jury, strength, verify};
use crate::grade::Judge;
use crate::problem::attachments::Attachments;
use crate::problem::folder::Folder;
use crate::problem::{Course, LESSONS_FOLDER, LoadError, Problem};
use crate::report::{FORMAT, escape};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A problem's folder or id, or a folder of problems [default: the whole course]
    path: Option<String>,
    /// Print the findings as one JSON document
    #[arg(long)]
    json: bool,
    /// Also make small mistakes in the reference, and print a test for each that the tests let through
    #[arg(long)]
    strength: bool,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let (mut reports, mut lessons) = (Vec::new(), Vec::new());
    let mut unreadable: Vec<LoadError> = Vec::new();
    let mut record = |report: VerifyReport| {
        let shown = if args.json { Ok(()) } else { context.print(&describe(&report)) };
        reports.push(report);
        shown
    };
    match subject(context, args.path.as_deref())? {
        Subject::One(problem) => record(verify_problem(context, *problem, &args)?)?,
        Subject::Course(course) => {
            let ids = course.ids();
            if ids.is_empty() {
                bail!("there are no problems here: no folder holds a problem.yaml\n  help: `grader new ID` makes one");
            }
            for id in ids {
                match course.problem(&id) {
                    Ok(problem) => record(verify_problem(context, problem, &args)?)?,
                    Err(error) => {
                        record(VerifyReport::unreadable(&id, &error))?;
                        unreadable.push(error);
                    }
                }
            }
            match course.lessons() {
                Ok(all) => {
                    for lesson in all {
                        let id = format!("{LESSONS_FOLDER}/{}", lesson.id);
                        let mut report = VerifyReport { id, ok: true, ..VerifyReport::default() };
                        report.add_links(&Attachments::of_lesson(&course.lesson_folder(&lesson.id)?, &lesson));
                        lessons.push(report);
                    }
                }
                Err(error) => unreadable.push(error),
            }
        }
    }
    let faulty = reports.iter().filter(|report| !report.ok).count();
    if args.json {
        context.print_json(&json!({"format": FORMAT, "problems": reports, "lessons": lessons}))?;
    } else {
        let mut noted = lessons.iter().filter(|lesson| !lesson.ok || !lesson.warnings.is_empty());
        noted.try_for_each(|lesson| context.print(&describe(lesson)))?;
        if reports.len() > 1 {
            context.print(&format!("\n{} of {} problems verified\n", reports.len() - faulty, reports.len()))?;
        }
    }
    match unreadable.pop() {
        Some(error) => Err(error.into()),
        None => Ok(if faulty == 0 && lessons.iter().all(|lesson| lesson.ok) { Status::Done } else { Status::Failed }),
    }
}

enum Subject {
    One(Box<Problem>),
    Course(Course),
}

/// Unlike a learner, an author means the folder where an id and a folder share a name.
fn subject(context: &Context, path: Option<&str>) -> Result<Subject> {
    let Some(name) = path else { return Ok(Subject::Course(context.course()?)) };
    let (path, course) = (Path::new(name), context.course()?);
    Ok(if Course::is_problem(path) {
        Subject::One(Box::new(course.problem(&path.join("").to_string_lossy())?))
    } else if path.is_dir() && !course.ids().iter().any(|id| id == name) {
        Subject::Course(Course::at(path)?)
    } else {
        Subject::One(Box::new(course.problem(name)?))
    })
}

fn verify_problem(context: &Context, problem: Problem, args: &Args) -> Result<VerifyReport> {
    let problem = Arc::new(problem);
    // Making a package's judge times the jury, and `jury::verify` wants those runs for itself.
    let judge = LazyCell::new(|| Judge::new(context.engine(), problem.clone()));
    let mut report = match &problem.package {
        Some(package) => jury::verify(context.engine(), &problem, package)?,
        None => verify::verify(&judge)?,
    };
    let folder = problem.folder.as_deref().map_or_else(|| Course::bundled().folder(&problem.id), Folder::open)?;
    let mut attachments = Attachments::of_problem(&folder, &problem);
    // The package may be right for the system that it was written for.
    if problem.package.is_some() {
        attachments.warnings.append(&mut attachments.faults);
    }
    report.add_links(&attachments);
    if args.strength {
        report.strength = strength::measure_strength(&judge, &mut report);
    }
    Ok(report)
}

fn describe(report: &VerifyReport) -> String {
    let [green, red, yellow] =
        [AnsiColor::Green, AnsiColor::Red, AnsiColor::Yellow].map(|color| Style::new().fg_color(Some(color.into())));
    let (style, mark) = if report.ok { (green, '✓') } else { (red, '✗') };
    let count = report.solutions.len();
    let mut text = format!("{style}{mark}{style:#} {}", escape(&report.id));
    if !report.id.starts_with(&format!("{LESSONS_FOLDER}/")) {
        text += &format!(" · {count} solution{}", if count == 1 { "" } else { "s" });
    }
    text.push('\n');
    text.extend(report.strength.iter().map(|line| format!("  {}\n", escape(line))));
    for (style, label, messages) in [(red, "fault", &report.faults), (yellow, "warning", &report.warnings)] {
        for message in messages {
            text += &format!("  {style}{label}:{style:#} {}\n", escape(message).replace('\n', "\n  "));
        }
    }
    text
}
