//! `grader list`: the lessons and their exercises, with the learner's progress.

use anyhow::Result;
use serde::Serialize;

use super::syllabus::{self, Syllabus};
use super::{Context, Status};
use crate::message::Message;
use crate::progress::Score;
use crate::report::line::{BOLD, CODE, DIM, GOOD, Line, PLAIN, WARN};
use crate::report::{FORMAT, INDENT, Sheet, points, score_text};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    pub id: &'a str,
    pub lesson: Option<&'a str>,
    pub title: String,
    pub kind: &'a str,
    pub solved: bool,
    #[serde(skip)]
    pub best: Option<Score>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    #[cfg(feature = "client")]
    if let Some(site) = super::site::Site::for_course(context, None)? {
        return super::site::course::list(context, &site, args.json);
    }
    let syllabus = Syllabus::load(context)?;
    let progress = syllabus::progress(context);
    let mut status = Status::Done;
    let mut entries = Vec::new();
    for (lesson, id) in syllabus.exercises() {
        let record = progress.get(&syllabus.key(id));
        match syllabus.course.problem(id) {
            Ok(problem) => entries.push(Entry {
                id,
                lesson: lesson.map(|lesson| lesson.id.as_str()),
                title: context.localized(&problem.title).to_owned(),
                kind: crate::grade::kind_of(&problem).id(),
                solved: record.solved,
                best: record.best,
            }),
            // One broken folder does not hide the others.
            Err(error) => {
                context.report_error(&error.into());
                status = Status::BadInput;
            }
        }
    }
    if args.json {
        return print_json(context, &entries).map(|()| status);
    }
    let mut sheet = context.page().sheet();
    draw(
        &mut sheet,
        &Vec::from_iter(syllabus.lessons.iter().map(|it| (&*it.id, context.localized(&it.title)))),
        &entries,
    );
    match syllabus.next(&progress, None) {
        Some(next) => sheet.next_step(&context.command(&["show", next])),
        None if entries.iter().any(|it| it.solved) => {
            sheet.paragraph(INDENT, Line::new(GOOD, &context.locale.text("list-all-solved")))
        }
        None => {}
    }
    context.print(&sheet.finish()).map(|()| status)
}

pub fn print_json(context: &Context, entries: &[Entry]) -> Result<()> {
    context.print_json(&serde_json::json!({ "format": FORMAT, "problems": entries }))
}

/// `lessons` are each an id and a title.
pub fn draw(sheet: &mut Sheet, lessons: &[(&str, &str)], entries: &[Entry]) {
    let locale = sheet.page.locale;
    let id_width = entries.iter().map(|entry| Line::plain(entry.id).width()).max().unwrap_or(0);
    for entries in entries.chunk_by(|left, right| left.lesson == right.lesson) {
        match lessons.iter().zip(1..).find(|((id, _), _)| Some(*id) == entries[0].lesson) {
            Some(((id, title), number)) => {
                sheet.paragraph(0, Line::new(BOLD, &format!("{number}. {title}")).and(DIM, " · ").and(CODE, id))
            }
            None if lessons.is_empty() => {}
            None => sheet.paragraph(0, Line::new(BOLD, &locale.text("list-other"))),
        }
        entries.iter().for_each(|entry| draw_entry(sheet, entry, id_width));
        sheet.gap();
    }
    let solved = entries.iter().filter(|entry| entry.solved).count();
    let tally = Message::new("list-solved").with("solved", solved).with("total", entries.len());
    sheet.paragraph(INDENT, Line::plain(&locale.translate(&tally)));
}

fn draw_entry(sheet: &mut Sheet, entry: &Entry, id_width: usize) {
    let mut title = Line::plain(&entry.title);
    let mark = match entry.best {
        _ if entry.solved => Line::new(GOOD, "✓"),
        Some(best) => {
            title.push(WARN, &format!("  {}/{}", score_text(best.score, best.max_score), points(best.max_score)));
            Line::new(WARN, "~")
        }
        None => Line::new(DIM, "·"),
    };
    let name = Line::spaces(INDENT).join(mark).and(PLAIN, " ").and(CODE, entry.id);
    let column = INDENT + 2 + id_width + 2;
    if sheet.room(column) >= column.min(24) {
        sheet.item(name.padded(column), title);
    } else {
        sheet.line(0, name);
        sheet.paragraph(3 * INDENT, title);
    }
}
