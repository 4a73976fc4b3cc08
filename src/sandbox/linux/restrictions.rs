//! The seccomp filter and Landlock rules that each job adds to the sandbox's, just before its own code runs.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use libc::*;
use seccompiler::{BpfProgram, SeccompAction};

use super::filter::{self, Calls, is, is_not, masked};
use super::rules::Rules;
use super::{Context, sys};

pub struct Restrictions {
    pub filter: BpfProgram,
    pub ruleset: Option<OwnedFd>,
}

impl Restrictions {
    /// For the job whose first process is `pid`. `parent` is its fork server, if it has one.
    pub fn new(rules: Option<&Rules>, pid: i32, parent: Option<i32>) -> io::Result<Self> {
        let mut denied = Calls::default();
        // Its process group is how it is killed. The sandbox's filter refuses sockets too, but less clearly.
        denied.any(&[SYS_setpgid, SYS_socket]);
        // It could otherwise hide from the supervisor.
        denied.when(SYS_prctl, [is(0, PR_SET_DUMPABLE)]);
        match (rules, parent) {
            // The PID namespace holds only the job and a supervisor that no signal from within can reach.
            (None, None) => {}
            (None, Some(parent)) => {
                [-1, -parent].into_iter().for_each(|target| denied.when(SYS_kill, [is(0, target)]));
                [SYS_kill, SYS_tkill, SYS_tgkill].into_iter().for_each(|call| denied.when(call, [is(0, parent)]));
            }
            (Some(rules), _) => {
                deny_what_landlock_misses(&mut denied);
                if !rules.scopes_signals() {
                    denied.when(SYS_kill, [is_not(0, 0), is_not(0, pid), is_not(0, -pid)]);
                    [SYS_tkill, SYS_tgkill].into_iter().for_each(|call| denied.when(call, [is_not(0, pid)]));
                }
            }
        }
        Ok(Self {
            filter: denied.compile(SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)?,
            ruleset: rules.map(|rules| rules.ruleset(&Path::new("/proc").join(pid.to_string()))).transpose()?,
        })
    }

    pub fn apply(&self) -> io::Result<()> {
        self.ruleset.iter().try_for_each(restrict)?;
        filter::apply(&self.filter)
    }

    /// The filter as the kernel reads it.
    pub fn filter_bytes(&self) -> Vec<u8> {
        let bytes = |step: &seccompiler::sock_filter| {
            step.code.to_ne_bytes().into_iter().chain([step.jt, step.jf]).chain(step.k.to_ne_bytes())
        };
        self.filter.iter().flat_map(bytes).collect()
    }
}

pub fn restrict(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call reads no memory.
    let result = unsafe { syscall(SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) };
    sys::checked(result).map(drop).context("applying Landlock rules")
}

fn deny_what_landlock_misses(denied: &mut Calls) {
    #[cfg(target_arch = "x86_64")]
    let (opens, makes) = ([(SYS_openat, 2), (SYS_open, 1)], [(SYS_mkdirat, 2), (SYS_mkdir, 1)]);
    #[cfg(target_arch = "aarch64")]
    let (opens, makes) = ([(SYS_openat, 2)], [(SYS_mkdirat, 2)]);
    // Before Linux 6.2, these emptied a file without the right to write it.
    for (call, flags) in opens {
        denied.when(call, [masked(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)]);
        denied.when(call, [masked(flags, O_ACCMODE, O_ACCMODE)]);
    }
    // The supervisor could neither measure nor clear a directory that is closed to its owner.
    for bit in [0o400, 0o200, 0o100] {
        makes.into_iter().for_each(|(call, mode)| denied.when(call, [masked(mode, bit, 0)]));
        denied.when(SYS_umask, [masked(0, bit, bit)]);
    }
}
