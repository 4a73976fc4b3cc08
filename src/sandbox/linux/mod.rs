//! The `namespaces` and `landlock` tiers.
//!
//! The grader (`client`) starts this binary again as a `keeper`, which stays outside to clean up and
//! forks a `supervisor`. That one confines itself, then starts and watches each job.

mod cgroup;
mod client;
mod filter;
mod fork_server;
mod keeper;
mod mounts;
mod rules;
mod seal;
mod spawn;
mod supervisor;
mod sys;
mod tree;
mod view;
mod watch;
mod wire;
mod workdir;

pub use cgroup::take_delegation;
pub use client::Confined;
pub use keeper::supervise_if_asked;

/// Names the step that failed, since an error number alone explains nothing.
trait Doing<T> {
    fn doing(self, step: impl std::fmt::Display) -> std::io::Result<T>;
}

impl<T, E: std::fmt::Display> Doing<T> for Result<T, E> {
    fn doing(self, step: impl std::fmt::Display) -> std::io::Result<T> {
        self.map_err(|error| std::io::Error::other(format!("{step}: {error}")))
    }
}
