//! A solver, checker or opponent that is compiled into the grader.

use std::io::{self, BufRead, Write};

use super::checker::{Checked, Checker};

/// A reference solver: the answer to an input, or why the input makes no sense.
pub type Solver = fn(input: &str) -> io::Result<String>;

/// Plays a whole game, given the test's input, what the submission says and a way to answer it.
/// Writes never fail, and reads end when the submission has.
pub type Opponent = fn(input: &str, from_submission: &mut dyn BufRead, to_submission: &mut dyn Write) -> Checked;

/// What `{builtin: NAME}` stands for.
#[derive(Clone, Copy)]
pub struct Builtin {
    pub name: &'static str,
    pub solver: Option<Solver>,
    pub checker: Option<&'static dyn Checker>,
    pub opponent: Option<Opponent>,
}

impl Builtin {
    pub(super) const fn named(name: &'static str) -> Self {
        Self { name, solver: None, checker: None, opponent: None }
    }

    pub(super) const fn solved_by(self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self }
    }

    pub(super) const fn judged_by(self, checker: &'static dyn Checker) -> Self {
        Self { checker: Some(checker), ..self }
    }

    pub(super) const fn played_by(self, opponent: Opponent) -> Self {
        Self { opponent: Some(opponent), ..self }
    }
}

impl std::fmt::Debug for Builtin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}
