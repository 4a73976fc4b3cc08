//! The `namespaces` and `landlock` tiers.
//!
//! The grader (`client`) starts this binary again as a `keeper`, which stays outside to clean up and
//! forks a `supervisor`. The supervisor confines itself (`mounts` or `rules`, and `filter`), then starts each
//! job (`spawn` or `fork_server`, with its `restrictions`) and measures it (`monitor`, `tree`, `cgroup`, `workdir`).
//! `wire` carries the messages between the grader and the supervisor.

mod cgroup;
mod client;
mod filter;
mod fork_server;
mod keeper;
mod monitor;
mod mounts;
mod restrictions;
mod rules;
mod spawn;
mod supervisor;
mod sys;
mod tree;
mod view;
mod wire;
mod workdir;

pub use cgroup::take_delegation;
pub use client::Confined;
pub use keeper::supervise_if_asked;

/// Names the step that failed, since an error number alone explains nothing.
trait Context<T> {
    fn context(self, step: impl std::fmt::Display) -> std::io::Result<T>;
}

impl<T, E: std::fmt::Display> Context<T> for Result<T, E> {
    fn context(self, step: impl std::fmt::Display) -> std::io::Result<T> {
        self.map_err(|error| std::io::Error::other(format!("{step}: {error}")))
    }
}
