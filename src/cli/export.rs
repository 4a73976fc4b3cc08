//! `grader export`: writes the course as learners may have it.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail};

use super::{Context, Status};
use crate::author::{self, export};
use crate::grade::Judge;
use crate::problem::attachments::Attachments;
use crate::problem::{Course, LESSONS_FOLDER};
use crate::report::escape;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Write the problems into DIR, without hidden tests or solutions
    #[arg(long, value_name = "DIR")]
    learner: PathBuf,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let course = context.course()?;
    author::require_empty(&args.learner)?;
    let lessons = course.lessons()?;

    // All is made before any is written, so that a fault leaves no half of a course behind.
    let (mut exported, mut folders) = (Vec::new(), Vec::new());
    for id in course.ids() {
        let problem = Arc::new(course.problem(&id)?);
        if let Some(why_not_exportable) = export::why_not_exportable(&problem) {
            context.warn(&format!("{id} is left out: {why_not_exportable}"));
            continue;
        }
        let copy = export::problem(&Judge::new(context.engine(), problem), &course.folder(&id)?);
        let copy = copy.with_context(|| format!("cannot export {id}"))?;
        for program in copy.programs {
            context.warn(&format!("learners can read {id}/{program}: see that it does not give the solution away"));
        }
        folders.push((args.learner.join(&id), copy.files));
        exported.push(id);
    }
    if exported.is_empty() {
        bail!("there is no problem to export");
    }
    for lesson in lessons {
        let folder = course.lesson_folder(&lesson.id)?;
        let mut files = export::lesson(&folder, &exported)?;
        export::add_attachments(&mut files, &folder, Attachments::of_lesson(&folder, &lesson))?;
        folders.push((args.learner.join(LESSONS_FOLDER).join(&lesson.id), files));
    }
    folders.iter().try_for_each(|(folder, files)| author::write_files(folder, files))?;

    let written = Course::at(&args.learner)?;
    exported.iter().try_for_each(|id| written.problem(id).map(drop)).context("the exported copy cannot be read")?;
    let shown = escape(&args.learner.to_string_lossy()).to_string();
    context.print(&format!(
        "Exported {} problem(s) to {shown}. Learners name that folder with --problems.\n",
        exported.len()
    ))?;
    Ok(Status::Done)
}
