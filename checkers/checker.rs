//! What a checker is, and what it returns.

use std::io;

use crate::blob::Blob;
use crate::message::Message;

/// What a checker makes of an output.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Accept,
    Reject(Message),
}

/// An error is the fault of the test or its answer, never of the submission.
pub type Checked = io::Result<Judgement>;

/// Judges one output. For a function, all three are JSON.
pub trait Checker: Sync {
    fn check(&self, input: &Blob, answer: &Blob, output: &Blob) -> Checked;
}
