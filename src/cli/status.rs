//! The exit status of a command.

use crate::grade::Verdict;

/// The exit status. An `Err` from a command is `BadInput`, or `GraderError` where it is a `Fault`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Accepted, or the job was done.
    Done = 0,
    /// Not accepted, a counterexample was found, or `verify` found a fault.
    Failed = 1,
    BadInput = 2,
    GraderError = 3,
    /// By Ctrl-C.
    Interrupted = 130,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Done,
            Verdict::GraderError => Self::GraderError,
            _ => Self::Failed,
        }
    }
}
