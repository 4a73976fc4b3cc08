//! `grader hint`: the author's hints, one more each time.

use anyhow::Result;

use super::syllabus::{self, key_of};
use super::{Context, Status};
use crate::message::Message;
use crate::problem::Problem;
use crate::report::line::{DIM, Line, WARN};
use crate::report::{INDENT, markdown};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    #[cfg(feature = "client")]
    if let Some(site) = super::site::Site::for_course(context, Some(&args.problem))? {
        return super::site::course::hint(context, &site, &args.problem);
    }
    show(context, &*context.problem(&args.problem)?)
}

pub fn show(context: &Context, problem: &Problem) -> Result<Status> {
    let locale = context.locale;
    let hints = problem.hints.get(locale.code()).map_or(&[][..], Vec::as_slice);
    let mut sheet = context.page().sheet();
    if hints.is_empty() {
        sheet.paragraph(0, Line::plain(&locale.text("nudge-none")));
        return context.print(&sheet.finish()).map(|()| Status::Done);
    }
    let progress = syllabus::record(context, problem, |record| {
        record.hints_seen = record.hints_seen.saturating_add(1).min(hints.len());
    });
    // Where the count cannot be kept, the later hints could never be reached one by one.
    let shown = progress.map_or(hints.len(), |progress| progress.get(&key_of(problem)).hints_seen);
    for (hint, number) in hints.iter().zip(1..=shown) {
        let heading = Message::new("nudge-heading").with("number", number).with("total", hints.len());
        sheet.paragraph(0, Line::new(if number == shown { WARN } else { DIM }, &locale.translate(&heading)));
        markdown::draw(&mut sheet, Line::spaces(INDENT), hint);
        sheet.gap();
    }
    let footer = if shown < hints.len() { locale.text("nudge-more") } else { locale.text("nudge-last") };
    sheet.paragraph(0, Line::new(DIM, &footer));
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}
