//! `grader`: grades lesson exercises in a sandbox. `docs/architecture.md` maps the modules.

mod author;
mod blob;
mod cache;
#[path = "../checkers/mod.rs"]
mod checkers;
mod cli;
mod explain;
mod grade;
#[cfg(feature = "client")]
mod http_client;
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
    // Windows gives the main thread an eighth of the stack that other systems do.
    let on_own_thread = || std::thread::Builder::new().stack_size(8 << 20).spawn(cli::main).ok()?.join().ok();
    let status = if cfg!(windows) {
        on_own_thread().unwrap_or(ExitCode::from(cli::Status::GraderError as u8))
    } else {
        cli::main()
    };
    grade::close_idle_sandboxes();
    status
}
