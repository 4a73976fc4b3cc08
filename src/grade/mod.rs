//! The engine: a problem and a submission in, events and a result out.
//!
//! An `Engine` holds what all gradings share, and a `Judge` one problem's tests and its author's programs
//! (`tool`). The problem's `kind` decides how a submission is graded. Most kinds hand it to `schedule`,
//! which plans its build (`program`), builds it in a sandbox (`runner`) and runs each test in a `Session`.
//! `ending` and the checker (`protocol`) give a test's verdict, and `score` turns the results into a grade.
//! `plain` and `plain_run` build and run a program that belongs to no problem.

mod assemble;
mod cause;
mod dialogue;
pub mod difference;
mod driver;
mod effects;
mod ending;
mod engine;
mod error;
mod expectation;
mod idle_pool;
mod judge;
mod kind;
mod lock;
mod options;
mod own_input;
pub mod package_score;
mod plain;
#[cfg(feature = "service")]
pub mod plain_run;
mod program;
mod program_evidence;
mod protocol;
mod result;
mod result_cache;
mod runner;
mod schedule;
pub mod score;
mod session;
mod slots;
mod smoke_test;
mod submission;
pub mod time_limit;
mod tool;
mod traced;
mod try_once;
mod verdict;
mod warm;

pub use cause::{BuildCause, Cause};
pub use engine::Engine;
pub use error::{BuildError, Fault, Refusal};
pub use judge::Judge;
pub use kind::calls::{CallOutcome, CallRow, sample_rows};
#[cfg(feature = "client")]
pub use kind::kind_named;
pub use kind::{Channel, Kind, kind_of};
pub use lock::lock;
pub use options::{Event, Options};
#[cfg(feature = "service")]
pub use own_input::refuse_arguments;
pub use program_evidence::*;
pub use result::*;
#[cfg(feature = "service")]
pub use result_cache::CacheRecorder;
pub use result_cache::{CachedResults, MemoryCache, ResultCache};
pub use runner::close_idle_sandboxes;
pub use session::{AttemptOptions, Session};
#[cfg(feature = "service")]
pub use submission::starter;
pub use submission::{Submission, starter_files};
pub use traced::TracedRun;
pub use verdict::Verdict;
pub use warm::Reuse;
