//! `grader`: grades lesson exercises in a sandbox. `docs/architecture.md` maps the modules.

mod author;
mod blob;
mod cache;
#[path = "../checkers/mod.rs"]
mod checkers;
mod cli;
mod explain;
mod grade;
mod language;
mod list;
mod locale;
mod message;
mod notebook;
mod parallel;
mod policy;
mod problem;
mod progress;
mod read;
mod regrade;
mod report;
mod sandbox;
#[cfg(feature = "service")]
mod service;
mod similarity;
mod source;
mod spool;
mod submission;
mod text;
mod value;

use std::process::ExitCode;

fn main() -> ExitCode {
    // A supervisor forks, so it must take over before any thread exists.
    sandbox::supervise_if_asked();
    if let Some(status) = language::syntax::parse_if_asked() {
        return status;
    }
    sandbox::take_delegation();
    let status = cli::main();
    grade::close_idle_sandboxes();
    status
}
