//! All that the grader knows of one language. Only the recipe is required.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::call::Calls;
use super::code::Quoting;
use super::hints::HintRules;
use super::outline::Modules;
use super::packages::PackageFinder;
use super::recipe::Recipe;
use super::suite::Framework;
use super::syntax::Grammar;
use super::trace::Tracer;
use crate::sandbox::ByteSize;

pub struct Spec {
    /// As in `--language`.
    pub id: &'static str,
    pub name: &'static str,
    /// In lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// The programs that `Recipe::detect` looks for on the PATH. When one changes, it looks again.
    pub commands: &'static [&'static str],
    /// How to install the toolchain.
    pub install: &'static str,
    /// A program that prints `ok`, to test the toolchain with.
    pub hello: Option<&'static str>,
    pub allowance: Allowance,
    /// Whether a source runs from its top, with no `main` and no compiler.
    pub is_script: bool,
    pub takes_flags: bool,
    pub line_comment: &'static str,
    pub quoting: Quoting,
    /// A program that shows how to read and write. It compiles, and solves nothing.
    pub program_starter: &'static str,
    /// The same for talking to an opponent. None where the language cannot.
    pub game_starter: Option<&'static str>,
    pub recipe: &'static dyn Recipe,
    /// For problems that call a function.
    pub calls: Option<&'static Calls>,
    /// For `forbid:` and `verify --strength`.
    pub grammar: Option<&'static Grammar>,
    /// For finding the other files that a source uses.
    pub modules: Option<&'static Modules>,
    /// For `kind: unit`, in the order in which they are tried on a suite.
    pub frameworks: &'static [&'static Framework],
    /// For `packages:`.
    pub packages: Option<PackageFinder>,
    pub hints: &'static HintRules,
    /// For stepping through a run.
    pub tracer: Option<Tracer>,
}

/// What a runtime may use on top of a problem's limits, for starting up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    pub time: Duration,
    pub memory: ByteSize,
}

impl Allowance {
    pub const NONE: Self = Self { time: Duration::ZERO, memory: ByteSize(0) };
}

impl std::ops::Add for Allowance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { time: self.time + other.time, memory: self.memory + other.memory }
    }
}
