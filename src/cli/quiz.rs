//! `grader quiz`: a lesson's quick checks, answered on standard input.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::Result;

use super::syllabus::{self, Syllabus};
use super::usage_error::UsageError;
use super::{Context, Status};
use crate::message::Message;
use crate::problem::{Choice, QuickCheck};
use crate::report::line::{BAD, BOLD, CODE, GOOD, Line, PLAIN};
use crate::report::{INDENT, Sheet, markdown};

const MAX_ANSWER_BYTES: u64 = 1024;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A lesson's name or number, as in `grader list`
    lesson: String,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let locale = context.locale;
    let syllabus = Syllabus::load(context)?;
    let lesson = syllabus.lesson(&args.lesson).ok_or_else(|| {
        UsageError::new(Message::new("quiz-no-lesson").with("name", &args.lesson))
            .try_command(&context.command(&["list"]))
    })?;
    let (mut right, mut answered) = (0, 0);
    for (check, number) in lesson.quick_checks.iter().zip(1..) {
        let heading = Message::new("quiz-question").with("number", number).with("total", lesson.quick_checks.len());
        context.print(&question_text(context, &heading, check))?;
        let Some(choice) = ask(context, &check.options)? else { break };
        answered += 1;
        right += usize::from(choice.correct);
        context.print(&reply_text(context, check, choice))?;
    }
    let mut sheet = context.page().sheet();
    let summary = if lesson.quick_checks.is_empty() {
        Message::new("quiz-none")
    } else {
        Message::new("quiz-score").with("right", right).with("total", answered)
    };
    sheet.paragraph(0, Line::new(BOLD, &locale.translate(&summary)));
    if let Some(id) = syllabus.first_unsolved(lesson, &syllabus::progress(context)) {
        sheet.next_step(&context.command(&["show", id]));
    }
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

fn question_text(context: &Context, heading: &Message, check: &QuickCheck) -> String {
    let mut sheet = context.page().sheet();
    sheet.paragraph(0, Line::new(BOLD, &context.locale.translate(heading)));
    markdown::draw(&mut sheet, Line::default(), context.localized(&check.question));
    sheet.gap();
    for (option, letter) in check.options.iter().zip('a'..) {
        let marker = Line::spaces(INDENT).and(CODE, &format!("{letter}) "));
        markdown::draw(&mut sheet, marker, context.localized(&option.text));
    }
    sheet.gap();
    sheet.finish()
}

/// Asks until the answer names an option. None when the input has ended.
fn ask<'a>(context: &Context, options: &'a [Choice]) -> Result<Option<&'a Choice>> {
    let last = ('a'..).take(options.len()).last().unwrap_or('a');
    loop {
        context.print(&(context.locale.translate(&Message::new("quiz-ask").with("last", last)) + " "))?;
        let mut typed = Vec::new();
        let has_ended = io::stdin().lock().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut typed)? == 0;
        if has_ended || !io::stdin().is_terminal() {
            context.print("\n")?;
        }
        if has_ended {
            return Ok(None);
        }
        if let Some(choice) = position(&crate::text::decode(&typed)).and_then(|index| options.get(index)) {
            return Ok(Some(choice));
        }
        context.print(&(context.locale.translate(&Message::new("quiz-no-option").with("last", last)) + "\n"))?;
    }
}

/// Counting from 0, the option that `b`, `B)`, `2` or `٢` stands for.
fn position(typed: &str) -> Option<usize> {
    let typed = typed.trim().trim_end_matches([')', '.']).to_lowercase();
    let among = |marks: std::ops::RangeInclusive<char>| marks.into_iter().position(|mark| typed.chars().eq([mark]));
    among('a'..='z').or_else(|| among('١'..='٩')).or_else(|| typed.parse::<usize>().ok()?.checked_sub(1))
}

fn reply_text(context: &Context, check: &QuickCheck, choice: &Choice) -> String {
    let mut sheet = context.page().sheet();
    let explain = |sheet: &mut Sheet, style, mark: &str, message: Message, choice: &Choice| {
        sheet.paragraph(0, Line::new(style, mark).and(PLAIN, " ").and(style, &context.locale.translate(&message)));
        markdown::draw(sheet, Line::spaces(INDENT), context.localized(&choice.reason));
    };
    if choice.correct {
        explain(&mut sheet, GOOD, "✓", Message::new("quiz-right"), choice);
    } else {
        explain(&mut sheet, BAD, "✗", Message::new("quiz-wrong"), choice);
        for (option, letter) in check.options.iter().zip('a'..).filter(|(option, _)| option.correct) {
            explain(&mut sheet, BOLD, "→", Message::new("quiz-answer").with("letter", letter), option);
        }
    }
    sheet.gap();
    sheet.finish()
}
