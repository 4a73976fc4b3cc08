//! The verdict that the end of a run shows by itself, before any checker is asked.

use super::{Attempt, Cause, Fault, Verdict};
use crate::language::Crash;
use crate::message::Message;
use crate::sandbox::{Ending, Limit, Limits};

pub(super) const SIGABRT: i32 = 6;
pub(super) const SIGKILL: i32 = 9;
pub(super) const SIGTERM: i32 = 15;

pub(super) fn attempt_for(ending: Ending, limits: &Limits, crash: impl FnOnce() -> Crash) -> Attempt {
    let out_of_memory = || (Verdict::MemoryLimit, Cause::Memory(limits.memory));
    let (verdict, cause) = match ending {
        Ending::Exited(0) => return Attempt::bare(Verdict::Accepted),
        Ending::Stopped => return Attempt::bare(Verdict::Skipped),
        Ending::Exceeded(Limit::Cpu) => (Verdict::TimeLimit, Cause::CpuTime(limits.cpu)),
        Ending::Exceeded(Limit::Wall) => (Verdict::TimeLimit, Cause::WallTime(limits.wall)),
        Ending::Exceeded(Limit::Memory) => out_of_memory(),
        Ending::Exceeded(Limit::Output) => (Verdict::OutputLimit, Cause::Output(limits.output)),
        Ending::Exceeded(Limit::Disk) => (Verdict::OutputLimit, Cause::Disk(limits.disk)),
        Ending::Exceeded(Limit::Tasks) => (Verdict::RuntimeError, Cause::Tasks(limits.tasks)),
        Ending::Exited(_) | Ending::Signalled(_) => match (crash(), ending) {
            (Crash::OutOfMemory, _) => out_of_memory(),
            (Crash::BadInput, _) => return Attempt::faulted(Fault("the test's own input has an error".into())),
            (Crash::Named(name), _) => (Verdict::RuntimeError, Cause::Exception(name.into())),
            (Crash::NotAllowed(name), _) => (Verdict::RuntimeError, Cause::NotAllowed(name.into())),
            (Crash::Unknown, Ending::Signalled(signal)) => {
                (Verdict::RuntimeError, Cause::Signal(signal_name(signal).into()))
            }
            (Crash::Unknown, _) => (Verdict::RuntimeError, Cause::ExitStatus),
        },
    };
    // The submission chooses its status, so it could leak a hidden test.
    let detail = match ending {
        Ending::Exited(status) if cause == Cause::ExitStatus => {
            Some(Message::new("exit-status").with("status", status))
        }
        _ => None,
    };
    Attempt { cause: Some(cause), detail, ..Attempt::bare(verdict) }
}

pub(super) fn signal_name(signal: i32) -> &'static str {
    const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
    match signal {
        4 => "SIGILL",
        5 => "SIGTRAP",
        SIGABRT => "SIGABRT",
        SIGBUS => "SIGBUS",
        8 => "SIGFPE",
        SIGKILL => "SIGKILL",
        11 => "SIGSEGV",
        13 => "SIGPIPE",
        14 => "SIGALRM",
        SIGTERM => "SIGTERM",
        _ => "a signal",
    }
}
