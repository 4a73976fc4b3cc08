//! `grader stress`: searches for the smallest input on which a solution fails.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::run::show_compile_error;
use super::usage_error::UsageError;
use super::work::Work;
use super::{Context, Status};
use crate::explain::{MissingRequirement, SearchError, StressResult, parse_budget, stress};
use crate::grade::{BuildError, Judge};
use crate::message::Message;
use crate::problem::Problem;
use crate::report::line::{BOLD, Line};
use crate::report::{Counterexample, FORMAT, HintView, INDENT, explanation_text, headline};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
    #[command(flatten)]
    work: Work,
    /// How long to search at most
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_budget)]
    seconds: Duration,
    /// Chooses the random inputs: the same seed tries the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Document {
    format: u32,
    tried: u64,
    unfinished: u64,
    counterexample: Option<Counterexample>,
    hints: Vec<HintView>,
    suspects: Vec<HintView>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let judge = Judge::new(context.engine(), context.problem(&args.problem)?);
    let problem = judge.problem();
    let submission = args.work.submission(problem)?;
    context.warn_if_unconfined(context.engine().tier()?);
    let found = match stress(&judge, &submission, args.seconds, args.seed) {
        Ok(found) => found,
        Err(SearchError::Missing(requirement)) => {
            let check = args.work.command(context, "check", &args.problem, &[]);
            return Err(UsageError::new(missing_message(requirement, problem)).try_command(&check).into());
        }
        Err(SearchError::Session(BuildError::Refused(refusal))) => return Err(refusal.into()),
        Err(SearchError::Session(BuildError::Fault(fault))) => return Err(fault.into()),
        Err(SearchError::Session(BuildError::DoesNotCompile(compilation))) if args.json => {
            context.warn(&compilation.text(context.locale));
            context.print_json(&document(context, problem, &StressResult::default()))?;
            return Ok(Status::Failed);
        }
        Err(SearchError::Session(BuildError::DoesNotCompile(compilation))) => {
            return show_compile_error(context, &problem.id, &compilation);
        }
    };
    if args.json {
        context.print_json(&document(context, problem, &found))?;
    } else {
        let language = submission.language_for(problem)?;
        context.print(&summary(context, problem, &found))?;
        context.print(&explanation_text(problem, language, &found.explanation, context.page()))?;
    }
    Ok(if found.explanation.counterexample.is_some() { Status::Failed } else { Status::Done })
}

fn missing_message(requirement: MissingRequirement, problem: &Problem) -> Message {
    match requirement {
        MissingRequirement::Permission => Message::new("stress-not-allowed"),
        MissingRequirement::Program => Message::new("stress-breaker"),
        MissingRequirement::Inputs if !problem.suites().is_empty() => Message::new("run-takes-no-input"),
        MissingRequirement::Inputs if problem.package.is_some() => Message::new("stress-package"),
        MissingRequirement::Inputs => Message::new("stress-no-inputs"),
        MissingRequirement::Setup => Message::new("stress-no-setup"),
        MissingRequirement::WholeAnswers => Message::new("stress-partial-answers"),
        MissingRequirement::Reference => Message::new("stress-no-reference"),
    }
}

fn document(context: &Context, problem: &Problem, found: &StressResult) -> Document {
    let (locale, explanation) = (context.locale, &found.explanation);
    Document {
        format: FORMAT,
        tried: found.tried,
        unfinished: found.unfinished,
        counterexample: explanation
            .counterexample
            .as_ref()
            .map(|it| Counterexample::new(crate::grade::kind_of(problem), it, locale)),
        hints: explanation.hints.iter().map(|it| HintView::new(it, locale)).collect(),
        suspects: explanation.suspects.iter().map(|it| HintView::new(it, locale)).collect(),
    }
}

fn summary(context: &Context, problem: &Problem, found: &StressResult) -> String {
    let (locale, mut sheet) = (context.locale, context.page().sheet());
    let tried = locale.translate(&Message::new("stress-tried").with("count", found.tried));
    if let Some(example) = &found.explanation.counterexample {
        headline(&mut sheet, example.verdict, &[&problem.id, &tried]);
        return sheet.finish();
    }
    let title = Line::new(BOLD, &locale.text("stress-none"));
    sheet.paragraph(0, title.join(Line::plain(&format!(" · {} · {tried}", problem.id))));
    if found.unfinished > 0 {
        let unfinished = Message::new("stress-unfinished").with("count", found.unfinished);
        sheet.paragraph(INDENT, Line::plain(&locale.translate(&unfinished)));
    }
    sheet.finish()
}
