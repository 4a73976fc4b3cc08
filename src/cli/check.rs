//! `grader check`: grades one submission.

use std::path::PathBuf;

use anyhow::Result;

use super::{Context, Status, parse_language};
use crate::explain::explain;
use crate::grade::{Judge, Options};
use crate::language::Language;
use crate::report::{Audience, View};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A problem's id, or the path of its folder
    problem: String,
    /// Your solution
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// python, c, cpp, rust, java, javascript or go [default: by the file's extension]
    #[arg(long, value_parser = parse_language)]
    language: Option<Language>,
    /// Run every test, even after a failure in its group
    #[arg(long)]
    all: bool,
    /// Show the data of hidden tests too
    #[arg(long)]
    reveal: bool,
    /// Do not look for hints or a small input that fails
    #[arg(long)]
    no_explain: bool,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let judge = Judge::new(context.engine(), context.problem(&args.problem)?);
    let submission = context.submission(&args.file, args.language)?;
    let grading = judge.grade(&submission, Options { all: args.all, ..Options::default() })?;
    let mut view = View::new(judge.problem(), &grading, Audience { locale: context.locale, reveal: args.reveal });
    if !args.no_explain && judge.problem().explain && grading.verdict.is_failure() {
        view = view.explained(&explain(&judge, &submission, &grading));
    }
    if args.json { context.print_json(&view) } else { context.print(&view.plain_text()) }?;
    Ok(view.verdict.into())
}
