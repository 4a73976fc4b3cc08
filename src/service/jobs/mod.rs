//! Jobs, from a request to a stored result.
//!
//! `intake` stores a job and adds it to the `backlog`, which limits how many run and orders them with a `queue`.
//! `dispatch` sends each to a worker, in the messages of `job`. `preemption` frees a slot that slow jobs hold, and
//! `hub` passes progress to waiting clients.

pub mod backlog;
pub mod dispatch;
pub mod hub;
pub mod intake;
pub mod job;
pub mod preemption;
pub mod queue;
