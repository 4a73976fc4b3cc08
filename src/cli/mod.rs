//! The command line: a file per command, each with its `Args` and `run(&Context, Args) -> Result<Status>`.
//!
//! They share `context` (the course, the engine and the output streams), `options`, `status`, `usage_error`
//! and `syllabus` (the learner's place in the course). `site` has the commands that talk to a class's service.

#[cfg(feature = "service")]
mod admin;
mod check;
mod context;
mod doctor;
mod examples;
mod export;
mod hint;
mod list;
mod new;
mod options;
mod quiz;
mod regrade;
mod run;
mod schema;
#[cfg(feature = "service")]
mod serve;
mod show;
mod similar;
#[cfg(feature = "client")]
mod site;
mod start;
mod status;
mod stress;
mod syllabus;
mod trace;
mod usage_error;
mod verify;
mod work;
#[cfg(feature = "service")]
mod worker;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use context::Context;
use options::{Globals, LanguageArg};
pub use status::Status;

use crate::grade::Fault;

/// Grades lesson exercises in a sandbox, and shows why a solution fails.
#[derive(Debug, Parser)]
#[command(name = "grader", version, after_help = "New here? Begin with: grader list")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// List the lessons and exercises, with your progress
    List(list::Args),
    /// Read an exercise or a lesson
    Show(show::Args),
    /// Write a file to begin an exercise in
    Start(start::Args),
    /// Grade a solution
    Check(check::Args),
    /// Run a solution on your own input, beside the right answer
    Run(run::Args),
    /// Search for the smallest input on which a solution fails
    Stress(stress::Args),
    /// Step through a solution, line by line
    Trace(trace::Args),
    /// Get one more hint for an exercise
    Hint(hint::Args),
    /// Answer a lesson's quick questions
    Quiz(quiz::Args),
    /// Sign in to your class, so that `list`, `show`, `start` and `hint` use its course
    #[cfg(feature = "client")]
    Login(site::login::Args),
    /// Hand a solution in to your class
    #[cfg(feature = "client")]
    Submit(site::submit::Args),
    /// Forget your class's sign-in on this machine
    #[cfg(feature = "client")]
    Logout,
    /// Start a problem of your own
    New(new::Args),
    /// Prove that problems' tests, checkers and solutions agree
    Verify(verify::Args),
    /// Write the problems as learners may have them
    Export(export::Args),
    /// Print the JSON Schema of a problem's YAML file or of a result, or the service's OpenAPI text
    Schema(schema::Args),
    /// Grade a whole class, and list who changed since the last time
    Regrade(regrade::Args),
    /// List the pairs of students whose programs are alike
    Similar(similar::Args),
    /// Serve a course site over HTTP
    #[cfg(feature = "service")]
    Serve(serve::Args),
    /// Grade the jobs of a cluster's queue
    #[cfg(feature = "service")]
    Worker(worker::Args),
    /// Make an instructor's link, add an LTI platform, rotate keys, or back up or move the database
    #[cfg(feature = "service")]
    Admin(admin::Args),
    /// See which sandboxes and languages work here, and how to mend the rest
    Doctor(doctor::Args),
    /// Print a script that completes commands in your shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn run(self, context: &Context) -> Result<Status> {
        match self {
            Self::List(args) => list::run(context, args),
            Self::Show(args) => show::run(context, args),
            Self::Start(args) => start::run(context, args),
            Self::Check(args) => check::run(context, args),
            Self::Regrade(args) => regrade::run(context, args),
            Self::Similar(args) => similar::run(context, args),
            Self::Run(args) => run::run(context, args),
            Self::Stress(args) => stress::run(context, args),
            Self::Trace(args) => trace::run(context, args),
            Self::Hint(args) => hint::run(context, args),
            Self::Quiz(args) => quiz::run(context, args),
            #[cfg(feature = "client")]
            Self::Login(args) => site::login::login(context, args),
            #[cfg(feature = "client")]
            Self::Submit(args) => site::submit::run(context, args),
            #[cfg(feature = "client")]
            Self::Logout => site::login::logout(context),
            Self::New(args) => new::run(context, args),
            Self::Verify(args) => verify::run(context, args),
            Self::Export(args) => export::run(context, args),
            Self::Schema(args) => schema::run(context, args),
            #[cfg(feature = "service")]
            Self::Serve(args) => serve::run(context, args),
            #[cfg(feature = "service")]
            Self::Worker(args) => worker::run(context, args),
            #[cfg(feature = "service")]
            Self::Admin(args) => admin::run(context, args),
            Self::Doctor(args) => doctor::run(context, args),
            Self::Completions { shell } => completions(context, shell),
        }
    }
}

pub fn main() -> ExitCode {
    let matches = examples::add(Cli::command()).get_matches();
    let Cli { command, globals } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let context = Context::new(globals);
    let run = || {
        context
            .languages
            .as_deref()
            .map(crate::language::registry::add_folder)
            .transpose()
            .map_err(anyhow::Error::msg)?;
        command.run(&context)
    };
    // A panic is a fault of ours, and has already said where it was.
    let status = match std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) => {
            context.report_error(&error);
            if error.is::<Fault>() { Status::GraderError } else { Status::BadInput }
        }
        Err(_) => Status::GraderError,
    };
    ExitCode::from(status as u8)
}

fn completions(context: &Context, shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "grader", &mut script);
    context.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
