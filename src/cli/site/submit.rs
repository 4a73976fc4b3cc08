//! `grader submit`: hands work in, and shows the service's result as `check` shows its own.

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context as _, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Site;
use super::assignments::Assignments;
use super::problem::SiteProblem;
use crate::cache::Key;
use crate::cli::context::read_file;
use crate::cli::usage_error::UsageError;
use crate::cli::work::Work;
use crate::cli::{Context, Status};
use crate::grade::{Refusal, Submission, Verdict};
use crate::message::Message;
use crate::report::line::{DIM, GOOD, Line};
use crate::report::{Document, View};
use crate::{notebook, text};

const EXPLANATION_TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id
    problem: String,
    #[command(flatten)]
    work: Work,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Deserialize)]
struct Receipt {
    id: String,
    explaining: bool,
    #[serde(default)]
    withheld: bool,
    result: Value,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let site = Site::require(context)?;
    let problem = SiteProblem::fetch(&site, &args.problem)?;
    let mut body = code(&site, &problem, &args.work)?;
    (body["problem"], body["locale"]) = (json!(problem.id), json!(context.locale.code()));
    let key = Key::new("submit").with_value(&(SystemTime::now(), std::process::id(), &body)).finish().to_string();
    let mut receipt: Receipt = site.post(&["submissions"], &body, &key)?;
    let id = receipt.id.clone();
    while receipt.result.is_null() {
        receipt = site.wait_for(&["submissions", &id]).with_context(|| context.locale.text("site-handed-in"))?;
        std::thread::sleep(if receipt.result.is_null() { POLL_INTERVAL } else { Duration::ZERO });
    }
    let view = view_of(context, &problem, &receipt)?;
    let is_only_taken = receipt.withheld && view.verdict == Verdict::Skipped;
    if !args.json && !is_only_taken {
        context.print(&view.verdict_text(context.page()))?;
    }
    let began = Instant::now();
    while receipt.explaining && began.elapsed() < EXPLANATION_TIMEOUT {
        std::thread::sleep(POLL_INTERVAL);
        let Ok(later) = site.get(&["submissions", &id]) else { break };
        receipt = later;
    }
    // The result stands without these.
    let assignments = Assignments::fetch(&site).ok();
    if receipt.withheld && assignments.as_ref().is_some_and(|all| !all.has_exam_on(&problem.id)) {
        let elsewhere = UsageError::new(Message::new("site-exam-elsewhere"));
        return Err(elsewhere.try_command("grader login URL --token TOKEN").into());
    }
    if args.json {
        context.print_json(&receipt.result)?;
    } else {
        let mut sheet = context.page().sheet();
        if receipt.withheld {
            sheet.gap();
            sheet.paragraph(0, Line::new(if is_only_taken { GOOD } else { DIM }, &context.locale.text("site-exam")));
        }
        assignments.iter().for_each(|all| all.draw(&mut sheet, Some(&problem.id)));
        let is_for_hint = view.verdict.is_submission_failure() && view.compile.ok && !problem.hints.is_empty();
        if is_for_hint || view.verdict == Verdict::Accepted {
            sheet.next_step(&if is_for_hint {
                context.command(&["hint", &problem.id])
            } else {
                context.command(&["list"])
            });
        }
        context.print(&(view_of(context, &problem, &receipt)?.explanation_text(sheet.page) + &sheet.finish()))?;
    }
    Ok(if is_only_taken { Status::Done } else { view.verdict.into() })
}

/// The request's fields for the work. No toolchain is needed to pick it.
fn code(site: &Site, problem: &SiteProblem, work: &Work) -> Result<Value> {
    if !problem.kind()?.takes_program() {
        return Ok(json!({"source": text::decode(&read_file(&work.paths[0], Submission::MAX_SIZE)?)}));
    }
    let outline = problem.outline(site);
    let Submission { language, tree } = work.submission(&outline)?;
    let offered = || problem.languages.iter().filter_map(|it| crate::language::Language::from_id(&it.id));
    let language = language
        .or_else(|| offered().find(|it| it.has_file(&tree.entry.name)))
        .or_else(|| outline.language_of_file(&tree.entry.name));
    let language = language.or_else(|| outline.submit.keys().next().copied().filter(|_| !tree.files.is_empty()));
    let language = language.ok_or_else(|| Refusal::UnknownLanguage { name: tree.entry.name.clone() })?;
    let files = tree.texts().map(|file| json!({"name": notebook::script_name(&file.name), "content": file.text}));
    Ok(json!({"language": problem.offer(Some(language))?.id, "files": Vec::from_iter(files)}))
}

fn view_of(context: &Context, problem: &SiteProblem, receipt: &Receipt) -> Result<View> {
    let mut result = receipt.result.clone();
    let score =
        result.get_mut("score").map(|score| std::mem::replace(score, json!(0))).and_then(|score| score.as_f64());
    let newer = || UsageError::new(Message::new("site-handed-in")).help(Message::new("site-newer"));
    let document: Document = serde_json::from_value(result).map_err(|_| newer())?;
    let subject = problem.subject(document.language, context.locale)?;
    Ok(View::of_remote(Document { score: score.unwrap_or(f64::NAN), ..document }, subject))
}
