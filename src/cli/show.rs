//! `grader show`: an exercise with its limits and samples, or a lesson.

use std::sync::Arc;

use anyhow::Result;

use super::syllabus::{self, Syllabus};
use super::{Context, Status};
use crate::grade::{Evidence, Judge};
use crate::language::call::notation;
use crate::language::{Language, Source};
use crate::message::Message;
use crate::problem::{Lesson, Problem};
use crate::report::line::{BOLD, CODE, DIM, Line};
use crate::report::{Block, INDENT, Sheet, Subject, markdown};
use crate::source::SourceFile;

const MAX_SAMPLES: usize = 5;
const MAX_SUITE_LINES: usize = 60;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id or folder, or a lesson's name or number
    problem: String,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    #[cfg(feature = "client")]
    if let Some(site) = super::site::Site::for_course(context, Some(&args.problem))? {
        return super::site::course::show(context, &site, &args.problem);
    }
    let mut sheet = context.page().sheet();
    match context.problem(&args.problem) {
        Ok(problem) => {
            draw_problem(context, &mut sheet, problem);
            sheet.next_step(&context.command(&["start", &args.problem]));
        }
        Err(error) => {
            let syllabus = Syllabus::load(context)?;
            let is_broken_problem = syllabus.exercises().any(|(_, id)| id == args.problem);
            let lesson = syllabus.lesson(&args.problem).filter(|_| !is_broken_problem).ok_or(error)?;
            draw_lesson(context, &mut sheet, &syllabus, lesson);
        }
    }
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

fn draw_lesson(context: &Context, sheet: &mut Sheet, syllabus: &Syllabus, lesson: &Lesson) {
    markdown::draw_titled(sheet, context.localized(&lesson.title), context.localized(&lesson.text));
    if !lesson.quick_checks.is_empty() {
        sheet.next_step(&context.command(&["quiz", &lesson.id]));
    } else if let Some(id) = syllabus.first_unsolved(lesson, &syllabus::progress(context)) {
        sheet.next_step(&context.command(&["show", id]));
    }
}

fn draw_problem(context: &Context, sheet: &mut Sheet, problem: Arc<Problem>) {
    let text = |id| context.locale.text(id);
    markdown::draw_titled(sheet, context.localized(&problem.title), context.localized(&problem.statement));
    if let Some(target) = problem.target() {
        draw_target(sheet, target);
    }
    let judge = Judge::new(context.engine(), Arc::clone(&problem));
    draw_samples(context, sheet, &judge);

    problem.visible_test_files().for_each(|file| draw_suite(sheet, file));

    let mut rows =
        Vec::from_iter(problem.interface().map(|it| interface_row(context, it.is_class(), notation::outline(it))));
    rows.extend(submit_row(context, &problem));
    if !problem.main.is_empty() {
        let mut names = Vec::from_iter(problem.main.values().map(|driver| driver.entry.name.as_str()));
        names.dedup();
        let driver = Message::new("show-driver-is").with("name", names.join(" / "));
        rows.push((text("show-driver"), Block::prose(context.locale.translate(&driver))));
    }
    if judge.problem().package.as_ref().is_none_or(|package| package.derivation.is_none()) {
        rows.push(limits_row(context, judge.problem()));
    }
    if let Some(languages) = &problem.languages {
        let lines = languages.iter().map(|(language, flags)| format!("{} {}", language.name(), flags.join(" ")));
        let names: Vec<String> = lines.map(|line| line.trim_end().to_owned()).collect();
        rows.push((text("show-languages"), Block::prose(names.join(", "))));
    }
    if problem.free_prompts || problem.uses().dialogue {
        rows.push(prompts_row(context, problem.free_prompts));
    }
    if !problem.packages.is_empty() {
        let lists = Vec::from_iter(problem.packages.values().map(|names| names.join(", ")));
        rows.push((text("show-packages"), Block::Prose(CODE, lists.join("\n"))));
    }
    if !problem.forbid.is_empty() {
        rows.push((text("show-forbidden"), Block::Prose(CODE, problem.forbid.join(", "))));
    }
    sheet.gap();
    sheet.table(&rows);
    if problem.tests_left_out > 0 {
        let note = Message::new("copy-hidden-tests").with("count", problem.tests_left_out);
        sheet.gap();
        sheet.paragraph(INDENT, Line::plain(&context.locale.translate(&note)));
    }
}

/// The program that a breaker's input must make fail.
pub fn draw_target(sheet: &mut Sheet, target: &Source) {
    sheet.gap();
    let heading = Message::new("show-target").with("language", target.language.name());
    sheet.paragraph(0, Line::new(BOLD, &sheet.page.locale.translate(&heading)));
    sheet.gap();
    for (line, number) in target.tree.entry.text.lines().zip(1..) {
        sheet.line(INDENT, Line::new(DIM, &format!("{number:>3}  ")).and(CODE, &line.replace('\t', "    ")));
    }
}

fn draw_samples(context: &Context, sheet: &mut Sheet, judge: &Judge) {
    let problem = judge.problem();
    for ((group_index, test_index), number) in problem.visible_places().take(MAX_SAMPLES).zip(1..) {
        let group = &problem.groups[group_index];
        let subject = Subject::new(problem, Some(&group.name), usual_language(problem), context.locale);
        let Some(sample) = judge.sample(group_index, test_index, usual_language(problem)) else { continue };
        draw_sample(sheet, &subject, &sample, number);
    }
}

pub fn draw_sample(sheet: &mut Sheet, subject: &Subject, sample: &Evidence, number: usize) {
    let page = sheet.page;
    sheet.gap();
    sheet.paragraph(0, Line::new(BOLD, &page.locale.translate(&Message::new("show-sample").with("number", number))));
    sheet.page.block_lines = 30;
    sheet.table(&subject.sample(sample));
    sheet.page = page;
}

pub fn draw_suite(sheet: &mut Sheet, file: SourceFile) {
    let page = sheet.page;
    sheet.gap();
    sheet.paragraph(0, Line::new(BOLD, &page.locale.translate(&Message::new("show-suite").with("name", &file.name))));
    sheet.page.block_lines = MAX_SUITE_LINES;
    sheet.block(INDENT, &Block::data(file.text));
    sheet.page = page;
}

pub fn interface_row(context: &Context, is_class: bool, outline: String) -> (String, Block) {
    let label = context.locale.text(if is_class { "show-class" } else { "show-function" });
    (label, if outline.contains('\n') { Block::data(&outline) } else { Block::Prose(CODE, outline) })
}

pub fn submit_row(context: &Context, problem: &Problem) -> Option<(String, Block)> {
    let mut lists = Vec::from_iter(problem.submit.values().map(|names| names.join(", ")));
    lists.dedup();
    (!lists.is_empty()).then(|| (context.locale.text("show-submit"), Block::Prose(CODE, lists.join("\n"))))
}

pub fn limits_row(context: &Context, Problem { limits, .. }: &Problem) -> (String, Block) {
    let stated =
        Message::new("show-limits-are").with("seconds", limits.time.as_secs_f64()).with("memory", limits.memory);
    (context.locale.text("show-limits"), Block::prose(context.locale.translate(&stated)))
}

pub fn prompts_row(context: &Context, are_free: bool) -> (String, Block) {
    let rule = context.locale.text(if are_free { "show-prompts-free" } else { "show-prompts-exact" });
    (context.locale.text("show-prompts"), Block::prose(rule))
}

/// The first language, in the registry's order, that the author wrote a starter for or else allows.
pub fn usual_language(problem: &Problem) -> Option<Language> {
    problem
        .starters
        .keys()
        .chain(problem.submit.keys())
        .copied()
        .chain(Language::all())
        .find(|&language| problem.takes(language))
}
