//! A job's processes on Unix: one process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process_group};

use super::Usage;
use crate::sandbox::{Ending, Limits, cores};

/// Dropping it kills them all.
pub struct Processes {
    pub child: Child,
}

/// With as much of the wanted stack as the system allows.
pub fn launcher(program: &str, limits: &Limits) -> Command {
    let mut command = Command::new("/bin/sh");
    // More CPU time than fits in the wall limit: it only ends a loop that a killed grader left behind.
    let (stack, seconds) = (limits.stack.as_kib(), (limits.wall.as_secs() + 2) * cores() as u64);
    let limit = format!("ulimit -t {seconds}; ulimit -Sn 1024; ulimit -s {stack} || ulimit -s $(ulimit -Hs)");
    let script = format!("{{ {limit}; }} 2>/dev/null; exec \"$@\"");
    command.args(["-c", &script, "sh", program]).process_group(0);
    command
}

impl Processes {
    pub fn spawn(command: &mut Command, _limits: &Limits) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    /// Linux measures in its own two tiers.
    pub fn usage(&self) -> Usage {
        #[cfg(target_os = "macos")]
        return super::macos::usage(self.child.id()).unwrap_or_default();
        #[cfg(not(target_os = "macos"))]
        Usage::default()
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub fn ending(status: ExitStatus) -> Ending {
    status.signal().map_or(Ending::Exited(status.code().unwrap_or(-1)), Ending::Signalled)
}
