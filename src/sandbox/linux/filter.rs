//! The system calls that anything in a sandbox may make, its supervisor included.
//!
//! One list serves every language. What is not on it fails as if the kernel lacked it, which C
//! libraries and runtimes handle.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::Context;
use crate::sandbox::Tier;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_preadv2,
    SYS_pwritev2, SYS_openat, SYS_close, SYS_close_range, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2, SYS_flock, SYS_copy_file_range, SYS_fallocate, SYS_SENDFILE,
    SYS_RENAMEAT,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Processes and threads.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address, SYS_set_robust_list,
    SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_max, SYS_sched_get_priority_min, SYS_getpriority, SYS_getcpu, SYS_prctl, SYS_getpid,
    SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid,
    SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // Signals. `restrictions` limits their targets.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_kill, SYS_tkill, SYS_tgkill,
    // Time and waiting.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep, SYS_getitimer,
    SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Both ends of a socket pair, the only sockets that there can be.
    SYS_sendmsg, SYS_recvmsg, SYS_sendto, SYS_recvfrom, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
    // For the supervisor to restrict and monitor jobs.
    SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self, SYS_setpgid,
    SYS_pidfd_open,
];
/// These take capabilities, which only the supervisor has, and only in its own namespaces.
const MOUNTING: &[c_long] = &[SYS_mount, SYS_umount2];
/// Landlock does not guard a file's mode, owner or times. Compilers set them and need no effect.
const METADATA: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use libc::*;
    pub const SYS_SENDFILE: c_long = SYS_sendfile;
    pub const SYS_RENAMEAT: c_long = SYS_renameat;
    pub const ALLOWED: &[c_long] = &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir,
        SYS_unlink, SYS_rename, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
        SYS_epoll_wait, SYS_eventfd, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
        SYS_time, SYS_alarm, SYS_pause,
    ];
    pub const METADATA: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes];
}

#[cfg(target_arch = "aarch64")]
mod older {
    use libc::c_long;
    pub const SYS_SENDFILE: c_long = 71;
    pub const SYS_RENAMEAT: c_long = 38;
    /// `getrlimit` and `setrlimit`.
    pub const ALLOWED: &[c_long] = &[163, 164];
    pub const METADATA: &[c_long] = &[];
}

use older::{SYS_RENAMEAT, SYS_SENDFILE};

/// A test on the low 32 bits of an argument, which is all that the kernel reads of those tested.
pub type Test = (u8, SeccompCmpOp, i64);

pub fn is(argument: u8, value: impl Into<i64>) -> Test {
    (argument, SeccompCmpOp::Eq, value.into())
}

pub fn is_not(argument: u8, value: impl Into<i64>) -> Test {
    (argument, SeccompCmpOp::Ne, value.into())
}

pub fn masked(argument: u8, mask: c_int, value: c_int) -> Test {
    (argument, SeccompCmpOp::MaskedEq(mask as u32 as u64), value.into())
}

/// System calls, each matched whatever its arguments or where all the tests of one of its cases hold.
#[derive(Default)]
pub struct Calls(BTreeMap<c_long, Vec<Vec<Test>>>);

impl Calls {
    pub fn any(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    pub fn when(&mut self, call: c_long, tests: impl IntoIterator<Item = Test>) {
        self.0.entry(call).or_default().push(tests.into_iter().collect());
    }

    pub fn compile(self, matched: SeccompAction, otherwise: SeccompAction) -> io::Result<BpfProgram> {
        let condition = |(argument, operator, value): Test| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, operator, value as u32 as u64)
        };
        let rule = |tests: Vec<Test>| SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?);
        let compile = || -> Result<BpfProgram, seccompiler::BackendError> {
            let rules = self
                .0
                .into_iter()
                .map(|(call, cases)| cases.into_iter().map(rule).collect::<Result<_, _>>().map(|rules| (call, rules)));
            let architecture = std::env::consts::ARCH.try_into()?;
            SeccompFilter::new(rules.collect::<Result<_, _>>()?, otherwise, matched, architecture)?.try_into()
        };
        compile().context("compiling a seccomp filter")
    }
}

/// Applies to this process and all that it starts.
pub fn install(tier: Tier) -> io::Result<()> {
    const FORBIDDEN_CLONE_FLAGS: c_int = CLONE_NEWUSER
        | CLONE_NEWNS
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP
        | CLONE_PARENT;
    const SOCKET_TYPE: c_int = 0xf;
    let mut allowed = Calls::default();
    for calls in [ALLOWED, older::ALLOWED, METADATA, older::METADATA] {
        allowed.any(calls);
    }
    allowed.when(SYS_clone, [masked(0, FORBIDDEN_CLONE_FLAGS, 0)]);
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        allowed.when(call, [is(0, 0)]);
    }
    // A datagram socket could be aimed at another.
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        allowed.when(SYS_socketpair, [is(0, AF_UNIX), masked(1, SOCKET_TYPE, kind)]);
    }
    // Not those that aim a signal, take a lease or enlarge a pipe.
    for command in [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW] {
        allowed.when(SYS_fcntl, [is(1, command)]);
    }
    for request in [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        allowed.when(SYS_ioctl, [is(1, request as u32)]);
    }
    // Mono aborts unless it can set a thread's priority, so the call succeeds and does nothing.
    let mut ignored = Calls::default();
    ignored.any(&[SYS_sched_setscheduler]);
    allowed.any(&[SYS_sched_setscheduler]);
    if tier == Tier::Namespaces {
        allowed.any(MOUNTING);
        allowed.any(&[SYS_truncate]);
    } else {
        ignored.any(METADATA);
        ignored.any(older::METADATA);
        // It could fill the host's disk between two samples. Linkers cope with this error.
        let mut unsupported = Calls::default();
        unsupported.any(&[SYS_fallocate]);
        apply(&unsupported.compile(SeccompAction::Errno(EOPNOTSUPP as u32), SeccompAction::Allow)?)?;
    }
    apply(&ignored.compile(SeccompAction::Errno(0), SeccompAction::Allow)?)?;
    apply(&allowed.compile(SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?)
}

pub fn apply(program: &BpfProgram) -> io::Result<()> {
    seccompiler::apply_filter(program).context("installing a seccomp filter")
}
