//! A job's way from a request to a recorded result.
//!
//! `intake` stores it, and only then adds it to `queue`; `backlog` refills the queue from the store. `dispatch`
//! hands each `job` to a worker, `preemption` keeps a slot free, and `hub` passes events to those who wait.

pub mod backlog;
pub mod dispatch;
pub mod hub;
pub mod intake;
pub mod job;
pub mod preemption;
pub mod queue;
