//! `grader trace`: shows a run line by line, with its variables.

use std::path::PathBuf;

use anyhow::Result;

use super::run::{own_case, show_compile_error};
use super::usage_error::UsageError;
use super::work::Work;
use super::{Context, Status};
use crate::explain::case_to_trace;
use crate::explain::trace::{Trace, refusal};
use crate::grade::{BuildError, Judge};
use crate::message::Message;
use crate::report::{Subject, TraceDocument, trace_text};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
    #[command(flatten)]
    work: Work,
    /// The input, or `-` to type it; for a function, a call [default: the smallest input that fails]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Print the steps as JSON
    #[arg(long)]
    json: bool,
    /// With --input, the program's arguments [default: those of a sample]
    #[arg(last = true, value_name = "ARGUMENTS", requires = "input")]
    argv: Vec<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let judge = Judge::new(context.engine(), context.problem(&args.problem)?);
    let problem = judge.problem();
    let submission = args.work.submission(problem)?;
    let language = submission.language_for(problem)?;
    let refuse =
        |why, verb, flags| UsageError::new(why).try_command(&args.work.command(context, verb, &args.problem, flags));
    if let Some(why) = refusal(problem, language) {
        return Err(refuse(why, "check", &[]).into());
    }
    context.warn_if_unconfined(context.engine().tier()?);
    let case = match &args.input {
        Some(file) => Ok(Some(own_case(context, &judge, &args.problem, Some(file), &args.argv)?.0)),
        None => case_to_trace(&judge, &submission),
    };
    let trace = match case.and_then(|case| case.map(|case| Trace::of(&judge, &submission, &case)).transpose()) {
        Ok(Some(Ok(trace))) => trace,
        Ok(Some(Err(why))) => return Err(refuse(Message::new("trace-failed").with("why", why), "run", &[]).into()),
        Ok(None) => return Err(refuse(Message::new("trace-no-input"), "trace", &["--input", "FILE"]).into()),
        Err(BuildError::Refused(refusal)) => return Err(refusal.into()),
        Err(BuildError::Fault(fault)) => return Err(fault.into()),
        Err(BuildError::DoesNotCompile(compilation)) if args.json => {
            context.warn(&compilation.text(context.locale));
            return Ok(Status::Failed);
        }
        Err(BuildError::DoesNotCompile(compilation)) => return show_compile_error(context, &problem.id, &compilation),
    };
    let subject = Subject::new(problem, None, language, context.locale);
    match args.json {
        true => context.print_json(&TraceDocument::new(&trace, &subject))?,
        false => context.print(&trace_text(&trace, &subject, context.page()))?,
    }
    Ok(Status::Done)
}
