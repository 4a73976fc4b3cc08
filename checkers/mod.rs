//! Pure judging code: the standard comparers, and the course's references, checkers and opponents.

pub mod course;
mod standard;

use std::io::{self, BufRead, Write};

pub use standard::{Comparer, KattisFlags};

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

/// A reference solver: the answer to an input, or why the input makes no sense.
pub type Solver = fn(input: &str) -> io::Result<String>;

/// Plays a whole game, given the test's input, what the submission says and a way to answer it.
/// Writes never fail, and reads end when the submission has.
pub type Opponent = fn(input: &str, heard: &mut dyn BufRead, said: &mut dyn Write) -> Checked;

/// What `{builtin: NAME}` stands for.
#[derive(Clone, Copy)]
pub struct Builtin {
    pub name: &'static str,
    pub solver: Option<Solver>,
    pub checker: Option<&'static dyn Checker>,
    pub opponent: Option<Opponent>,
}

impl Builtin {
    const fn named(name: &'static str) -> Self {
        Self { name, solver: None, checker: None, opponent: None }
    }

    const fn solved_by(self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self }
    }

    const fn judged_by(self, checker: &'static dyn Checker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    const fn played_by(self, opponent: Opponent) -> Self {
        Self { opponent: Some(opponent), ..self }
    }
}

impl std::fmt::Debug for Builtin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    course::LESSONS.iter().copied().flatten()
}

/// Whether a rejection says nothing but the expected value and the one found.
pub fn only_names_both_values(rejection: &Message) -> bool {
    matches!(rejection.id.as_str(), "compare-token" | "compare-value")
}
