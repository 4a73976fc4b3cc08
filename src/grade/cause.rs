//! Why a run or a build failed. Code branches on these, and never on the messages that word them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::language::BuildLimit;
use crate::language::syntax::{self, Violation};
use crate::note::Note;
use crate::sandbox::{ByteSize, Limits};

/// A hidden test may show it, so it holds nothing that the submission chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    CpuTime(Duration),
    WallTime(Duration),
    /// Both sides of a game were waiting.
    Deadlock,
    Memory(ByteSize),
    Output(ByteSize),
    Disk(ByteSize),
    Tasks(u32),
    /// By a name from its language's own list.
    Exception(String),
    /// It asked for something that the sandbox refuses.
    NotAllowed(String),
    Signal(String),
    ExitStatus,
    /// The program ended while its function was running.
    NoReturn,
    ReturnedNothing,
    WrongType,
    Fault,
    /// A breaker's input breaks the problem's rules.
    InvalidInput,
    TargetPassed,
    TargetFailed(Verdict),
}

/// Our own reason for refusing a source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuildCause {
    /// The one that the compiler passed, and all that it had.
    Limit(BuildLimit, Limits),
    Forbid(Violation),
}

impl Cause {
    pub fn message(&self) -> Note {
        let seconds = |time: &Duration| time.as_millis() as f64 / 1000.0;
        match self {
            Self::CpuTime(limit) => Note::new("cause-cpu").with("seconds", seconds(limit)),
            Self::WallTime(limit) => Note::new("cause-wall").with("seconds", seconds(limit)),
            Self::Deadlock => Note::new("cause-deadlock"),
            Self::Memory(limit) => Note::new("cause-memory").with("limit", limit),
            Self::Output(limit) => Note::new("cause-output").with("limit", limit),
            Self::Disk(limit) => Note::new("cause-disk").with("limit", limit),
            Self::Tasks(limit) => Note::new("cause-tasks").with("limit", limit),
            Self::Exception(name) => Note::new("cause-exception").with("name", name),
            Self::NotAllowed(name) => Note::new("cause-not-allowed").with("name", name),
            Self::Signal(name) => Note::new("cause-signal").with("name", name),
            Self::ExitStatus => Note::new("cause-exit"),
            Self::NoReturn => Note::new("cause-no-return"),
            Self::ReturnedNothing | Self::WrongType => Note::new("cause-wrong-type"),
            Self::Fault => Note::new("cause-fault"),
            Self::InvalidInput => Note::new("breaker-invalid"),
            Self::TargetPassed => Note::new("breaker-survived"),
            Self::TargetFailed(verdict) => Note::new("breaker-broken").with("verdict", verdict.name()),
        }
    }
}

impl BuildCause {
    pub fn message(&self) -> Note {
        match self {
            Self::Limit(BuildLimit::Time, limits) => Note::new("build-too-slow").with("seconds", limits.cpu.as_secs()),
            Self::Limit(BuildLimit::Memory, limits) => Note::new("build-memory").with("limit", limits.memory),
            Self::Limit(BuildLimit::Files, limits) => Note::new("build-too-large").with("limit", limits.disk),
            Self::Limit(BuildLimit::Tasks, limits) => Note::new("build-tasks").with("limit", limits.tasks),
            Self::Limit(BuildLimit::Nesting, _) => Note::new("build-nesting"),
            Self::Limit(BuildLimit::StaticData, _) => Note::new("build-static-data"),
            Self::Forbid(Violation::Uses { entry, line }) => {
                Note::new("syntax-forbidden").with("name", entry).with("line", line)
            }
            Self::Forbid(Violation::TooComplex) => Note::new("syntax-too-complex")
                .with("memory", syntax::MAX_MEMORY)
                .with("seconds", syntax::MAX_CPU_SECONDS),
        }
    }
}
