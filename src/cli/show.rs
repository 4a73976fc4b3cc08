//! `grader show`: an exercise with its limits and samples, or a lesson.

use std::sync::Arc;

use anyhow::Result;

use super::syllabus::{self, Syllabus};
use super::{Context, Status};
use crate::grade::Judge;
use crate::language::call::notation;
use crate::language::{Language, Source};
use crate::message::Message;
use crate::problem::{Lesson, Problem};
use crate::report::line::{BOLD, CODE, DIM, Line};
use crate::report::{Block, INDENT, Sheet, Subject, markdown};

const MAX_SAMPLES: usize = 5;
const MAX_SUITE_LINES: usize = 60;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id or folder, or a lesson's name or number
    problem: String,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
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

    for file in problem.visible_test_files() {
        sheet.gap();
        let heading = context.locale.translate(&Message::new("show-suite").with("name", &file.name));
        sheet.paragraph(0, Line::new(BOLD, &heading));
        let page = sheet.page;
        sheet.page.block_lines = MAX_SUITE_LINES;
        sheet.block(INDENT, &Block::data(file.text));
        sheet.page = page;
    }

    let mut rows = Vec::new();
    if let Some(interface) = problem.interface() {
        let (label, outline) =
            (if interface.is_class() { "show-class" } else { "show-function" }, notation::outline(interface));
        rows.push((
            text(label),
            if outline.contains('\n') { Block::data(&outline) } else { Block::Prose(CODE, outline) },
        ));
    }
    if !problem.submit.is_empty() {
        let mut lists = Vec::from_iter(problem.submit.values().map(|names| names.join(", ")));
        lists.dedup();
        rows.push((text("show-submit"), Block::Prose(CODE, lists.join("\n"))));
    }
    if !problem.main.is_empty() {
        let mut names = Vec::from_iter(problem.main.values().map(|driver| driver.entry.name.as_str()));
        names.dedup();
        let driver = Message::new("show-driver-is").with("name", names.join(" / "));
        rows.push((text("show-driver"), Block::prose(context.locale.translate(&driver))));
    }
    let limits = Message::new("show-limits-are")
        .with("seconds", judge.problem().limits.time.as_secs_f64())
        .with("memory", problem.limits.memory);
    if judge.problem().package.as_ref().is_none_or(|package| package.derivation.is_none()) {
        rows.push((text("show-limits"), Block::prose(context.locale.translate(&limits))));
    }
    if let Some(languages) = &problem.languages {
        let lines = languages.iter().map(|(language, flags)| format!("{} {}", language.name(), flags.join(" ")));
        let names: Vec<String> = lines.map(|line| line.trim_end().to_owned()).collect();
        rows.push((text("show-languages"), Block::prose(names.join(", "))));
    }
    if problem.free_prompts || problem.uses().dialogue {
        let rule = text(if problem.free_prompts { "show-prompts-free" } else { "show-prompts-exact" });
        rows.push((text("show-prompts"), Block::prose(rule)));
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
        sheet.gap();
        sheet.paragraph(
            0,
            Line::new(BOLD, &context.locale.translate(&Message::new("show-sample").with("number", number))),
        );
        let rows = subject.sample(&sample);
        let page = sheet.page;
        sheet.page.block_lines = 30;
        sheet.table(&rows);
        sheet.page = page;
    }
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
