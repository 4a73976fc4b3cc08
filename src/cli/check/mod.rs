//! `grader check`: grades one submission, once or at each save.
//!
//! One loop waits for Ctrl-C, for a save (`watch`) and for updates from the `grading_task`, and draws the `progress_line`.

mod grading_task;
mod progress_line;
mod watch;

use std::future::pending;
use std::io::IsTerminal;
use std::sync::Arc;

use anyhow::Result;
use grading_task::{GradingTask, Update};
use progress_line::ProgressLine;
use watch::Watch;

use super::syllabus::{self, Syllabus, key_of};
use super::usage_error::UsageError;
use super::work::Work;
use super::{Context, Status};
use crate::explain::{Explanation, trace};
use crate::grade::{Grading, Judge, Refusal, Verdict};
use crate::message::Message;
use crate::problem::Problem;
use crate::progress::{Progress, Score};
use crate::report::line::{DIM, GOOD, Line, PLAIN};
use crate::report::{self, Audience, INDENT, Sheet, View};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

#[derive(Debug, clap::Args)]
#[command(mut_arg("paths", |it| it.required(false)))]
pub struct Args {
    /// An exercise's id, or the path of its folder. Leave it out for a file that `start` made
    problem: String,
    #[command(flatten)]
    work: Work,
    /// Grade again each time the file is saved, until Ctrl-C
    #[arg(long, conflicts_with_all = ["json", "format"])]
    watch: bool,
    /// Run every test, even after a failure in its group
    #[arg(long)]
    all: bool,
    /// Show the data of hidden tests too
    #[arg(long)]
    reveal: bool,
    /// Do not look for hints or a small input that fails
    #[arg(long)]
    no_explain: bool,
    /// Also show a small edit that mends the solution, if one is found
    #[arg(long, conflicts_with = "no_explain")]
    show_fix: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the result for another system
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Gradescope,
    Junit,
}

pub fn run(context: &Context, mut args: Args) -> Result<Status> {
    let problem = args.work.take_problem(context, &mut args.problem).and_then(|()| context.problem(&args.problem));
    let has_problem = problem.is_ok();
    let outcome = problem.and_then(|problem| grade(context, &args, problem));
    // These systems show a learner nothing but the document, so there must always be one.
    if let (Err(error), Some(format)) = (&outcome, args.format) {
        let (why, _) = context.describe_error(error);
        let is_about_the_file =
            error.downcast_ref().map_or(error.is::<UsageError>(), |it: &Refusal| !it.is_host_fault());
        context.print_raw(&match format {
            Format::Gradescope => report::gradescope_failure(&why, has_problem && is_about_the_file),
            Format::Junit => report::junit_failure(&args.problem, &why),
        })?;
    }
    outcome
}

fn grade(context: &Context, args: &Args, problem: Arc<Problem>) -> Result<Status> {
    let judge = Judge::new(context.engine(), problem);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let status = runtime.block_on(Check { context, args, judge }.serve());
    // Do not wait for a cancelled task that is still running.
    runtime.shutdown_background();
    status
}

struct Check<'a> {
    context: &'a Context,
    args: &'a Args,
    judge: Judge,
}

impl Check<'_> {
    async fn serve(&self) -> Result<Status> {
        let mut watch = self.args.watch.then(|| Watch::new(&self.args.work, self.judge.problem()));
        let mut interrupt = std::pin::pin!(tokio::signal::ctrl_c());
        let mut progress_line = ProgressLine::new(self.context.locale);
        let mut grading_task = Some(self.begin()?);
        let mut graded = None;
        loop {
            tokio::select! {
                biased;
                Ok(()) = &mut interrupt => {
                    progress_line.clear();
                    GradingTask::cancel(grading_task).await;
                    return Ok(Status::Interrupted);
                }
                () = when_some(watch.as_mut().map(Watch::saved)) => {
                    progress_line.clear();
                    GradingTask::cancel(grading_task.take()).await;
                    grading_task = self.begin().inspect_err(|error| self.context.report_error(error)).ok();
                }
                updates = when_some(grading_task.as_mut().map(GradingTask::updates)) => match updates {
                    Update::Phase(phase) => progress_line.show(phase),
                    Update::Graded(grading) => {
                        progress_line.clear();
                        let grading = grading?;
                        graded = Some((self.show_verdict(&grading)?, grading));
                    }
                    Update::Explained(explanation) => {
                        progress_line.clear();
                        let ((view, progress), grading) = graded.take().expect("a task grades before it explains");
                        let status = self.show_explanation(&grading, view, progress, &explanation)?;
                        if watch.is_none() {
                            return Ok(status);
                        }
                        grading_task = None;
                    }
                },
                () = progress_line.animate() => {}
            }
        }
    }

    fn begin(&self) -> Result<GradingTask> {
        if self.args.watch && std::io::stdout().is_terminal() {
            self.context.print(CLEAR_SCREEN)?;
        }
        let submission = self.args.work.submission(self.judge.problem())?;
        Ok(GradingTask::start(&self.judge, submission, self.args.all, !self.args.no_explain))
    }

    /// Shows the verdict, while the search for an explanation goes on.
    fn show_verdict(&self, grading: &Grading) -> Result<(View, Option<Progress>)> {
        let (context, problem) = (self.context, self.judge.problem());
        context.warn_if_unconfined(grading.isolation);
        let view = View::new(
            problem,
            grading,
            Audience { locale: context.locale, reveal: self.args.reveal, show_fix: self.args.show_fix },
        );
        if !self.args.json && self.args.format.is_none() {
            context.print(&view.verdict_text(context.page()))?;
            if self.args.all {
                context.print(&view.other_failures_text(context.page()))?;
            }
        }
        if grading.verdict == Verdict::GraderError {
            return Ok((view, None));
        }
        let score = Score { score: grading.score, max_score: grading.max_score };
        let solved = grading.verdict == Verdict::Accepted;
        Ok((view, syllabus::record(context, problem, |record| record.graded(solved, score))))
    }

    fn show_explanation(
        &self,
        grading: &Grading,
        view: View,
        progress: Option<Progress>,
        explanation: &Explanation,
    ) -> Result<Status> {
        let view = view.explained(explanation);
        if self.args.json {
            self.context.print_json(&view)?;
        } else if let Some(format) = self.args.format {
            self.context.print_raw(&match format {
                Format::Gradescope => report::gradescope(self.judge.problem(), grading, &view),
                Format::Junit => report::junit(&view),
            })?;
        } else {
            let mut sheet = self.context.page().sheet();
            self.suggest_next_step(&mut sheet, &view, explanation, &progress.unwrap_or_default());
            if self.args.watch {
                let names = Vec::from_iter(self.args.work.paths.iter().map(|path| path.to_string_lossy()));
                let watching = Message::new("check-watching").with("name", names.join(", "));
                sheet.gap();
                sheet.paragraph(0, Line::new(DIM, &self.context.locale.translate(&watching)));
            }
            self.context.print(&(view.explanation_text(sheet.page) + &sheet.finish()))?;
        }
        Ok(view.verdict.into())
    }

    /// The one next step.
    fn suggest_next_step(&self, sheet: &mut Sheet, view: &View, explanation: &Explanation, progress: &Progress) {
        let (context, problem) = (self.context, self.judge.problem());
        let name = self.args.problem.as_str();
        let on_work = |verb, flags: &[&str]| self.args.work.command(context, verb, name, flags);
        let hints = problem.hints.get(context.locale.code()).map_or(0, Vec::len);
        match view.verdict {
            Verdict::Accepted => self.suggest_next_exercise(sheet, problem, progress),
            Verdict::CompileError if !view.compile.ok => {
                sheet.gap();
                sheet.paragraph(INDENT, Line::new(PLAIN, &context.locale.text("check-mend-first-error")));
            }
            Verdict::GraderError if self.args.reveal => sheet.next_step("grader doctor"),
            Verdict::GraderError => sheet.next_step(&on_work("check", &["--reveal"])),
            _ if explanation.is_cut_short => sheet.next_step(&on_work("stress", &[])),
            _ if progress.get(&key_of(problem)).hints_seen < hints => {
                sheet.next_step(&context.command(&["hint", name]))
            }
            _ if !self.judge.kind().takes_program() || self.judge.kind().has_suites() => {
                sheet.next_step(&context.command(&["show", name]))
            }
            _ if explanation.counterexample.is_some() && trace::refusal(problem, view.language).is_none() => {
                sheet.next_step(&on_work("trace", &[]))
            }
            _ => sheet.next_step(&on_work("run", &[])),
        }
    }

    fn suggest_next_exercise(&self, sheet: &mut Sheet, problem: &Problem, progress: &Progress) {
        // A fault elsewhere in the course is for `list` to report: this exercise is solved all the same.
        let Some(syllabus) = Syllabus::load(self.context).ok().filter(|syllabus| syllabus.contains(problem)) else {
            return;
        };
        match syllabus.next(progress, Some(&problem.id)).filter(|&next| next != problem.id) {
            Some(next) => sheet.next_step(&self.context.command(&["show", next])),
            None => {
                sheet.gap();
                sheet.paragraph(INDENT, Line::new(GOOD, &self.context.locale.text("list-all-solved")));
            }
        }
    }
}

/// Never ready where there is nothing to wait for.
async fn when_some<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
