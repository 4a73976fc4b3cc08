//! Why a run or a build failed. Code branches on these, never on message ids.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::language::BuildLimit;
use crate::language::syntax::{self, Violation};
use crate::message::Message;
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
    /// It chose another exit status than the test expects, which is not 0.
    WrongExit,
    MissingFile,
    WrongFile,
    /// The program ended while its function was running.
    NoReturn,
    /// A call raised an exception that the test does not expect, of no name in the list.
    Raised,
    MissingFunction,
    ReturnedNothing,
    WrongType,
    /// The learner's code made a suite's test skip itself.
    TestSkipped,
    /// The process exited with status 0 before a suite's test had ended.
    EndedEarly,
    /// A group's suite does not compile with the learner's code, though another's does.
    SuiteMisfit,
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
    /// The limit that the compiler exceeded, and the values of all its limits.
    Limit(BuildLimit, Limits),
    Forbid(Violation),
    /// The first error is in the author's driver of this name, so the learner's code is not what that expects.
    Driver(String),
    /// It compiles by itself, but with no hidden suite.
    Suite,
}

impl Cause {
    pub fn message(&self) -> Message {
        let seconds = |time: &Duration| time.as_millis() as f64 / 1000.0;
        match self {
            Self::CpuTime(limit) => Message::new("cause-cpu").with("seconds", seconds(limit)),
            Self::WallTime(limit) => Message::new("cause-wall").with("seconds", seconds(limit)),
            Self::Deadlock => Message::new("cause-deadlock"),
            Self::Memory(limit) => Message::new("cause-memory").with("limit", limit),
            Self::Output(limit) => Message::new("cause-output").with("limit", limit),
            Self::Disk(limit) => Message::new("cause-disk").with("limit", limit),
            Self::Tasks(limit) => Message::new("cause-tasks").with("limit", limit),
            Self::Exception(name) => Message::new("cause-exception").with("name", name),
            Self::NotAllowed(name) => Message::new("cause-not-allowed").with("name", name),
            Self::Signal(name) => Message::new("cause-signal").with("name", name),
            Self::ExitStatus => Message::new("cause-exit"),
            Self::WrongExit => Message::new("cause-wrong-exit"),
            Self::MissingFile => Message::new("cause-missing-file"),
            Self::WrongFile => Message::new("cause-wrong-file"),
            Self::Raised => Message::new("cause-raised"),
            Self::MissingFunction => Message::new("cause-missing-function"),
            Self::NoReturn => Message::new("cause-no-return"),
            Self::ReturnedNothing | Self::WrongType => Message::new("cause-wrong-type"),
            Self::TestSkipped => Message::new("cause-test-skipped"),
            Self::EndedEarly => Message::new("cause-ended-early"),
            Self::SuiteMisfit => Message::new("build-suite"),
            Self::Fault => Message::new("cause-fault"),
            Self::InvalidInput => Message::new("breaker-invalid"),
            Self::TargetPassed => Message::new("breaker-survived"),
            Self::TargetFailed(verdict) => Message::new("breaker-broken").with("verdict", verdict.name()),
        }
    }
}

impl BuildCause {
    pub fn message(&self) -> Message {
        match self {
            Self::Limit(BuildLimit::Time, limits) => {
                Message::new("build-too-slow").with("seconds", limits.cpu.as_secs())
            }
            Self::Limit(BuildLimit::Memory, limits) => Message::new("build-memory").with("limit", limits.memory),
            Self::Limit(BuildLimit::Files, limits) => Message::new("build-too-large").with("limit", limits.disk),
            Self::Limit(BuildLimit::Tasks, limits) => Message::new("build-tasks").with("limit", limits.tasks),
            Self::Limit(BuildLimit::Nesting, _) => Message::new("build-nesting"),
            Self::Limit(BuildLimit::StaticData, _) => Message::new("build-static-data"),
            Self::Forbid(Violation::Uses { entry, line, file }) => {
                let in_file = |file| Message::new("syntax-forbidden-in").with("file", file);
                file.as_ref()
                    .map_or_else(|| Message::new("syntax-forbidden"), in_file)
                    .with("name", entry)
                    .with("line", line)
            }
            Self::Suite => Message::new("build-suite"),
            Self::Driver(name) => Message::new("build-driver").with("name", name),
            Self::Forbid(Violation::TooComplex) => Message::new("syntax-too-complex")
                .with("memory", syntax::MAX_MEMORY)
                .with("seconds", syntax::MAX_CPU_SECONDS),
        }
    }
}
