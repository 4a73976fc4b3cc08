//! System calls that `rustix` lacks, or has in an awkward form.

use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::Pid;

use crate::sandbox::{ByteSize, Ending};

pub fn checked(result: impl Into<i64>) -> io::Result<i64> {
    match result.into() {
        -1 => Err(io::Error::last_os_error()),
        value => Ok(value),
    }
}

/// Which of these can be read, or have ended, once one can or the time is up.
pub fn readable<const N: usize>(sources: [Option<BorrowedFd>; N], wait: Option<Duration>) -> io::Result<[bool; N]> {
    let mut polled: Vec<_> = sources.iter().flatten().map(|source| PollFd::new(source, PollFlags::IN)).collect();
    let wait = wait.map(|wait| Timespec { tv_sec: wait.as_secs() as i64, tv_nsec: wait.subsec_nanos().into() });
    rustix::io::retry_on_intr(|| rustix::event::poll(&mut polled, wait.as_ref()))?;
    let mut events = polled.iter().map(|source| !source.revents().is_empty());
    Ok(sources.map(|source| source.is_some() && events.next() == Some(true)))
}

/// Forks into new namespaces, if any are named. Gives None in the child.
///
/// # Safety
/// The process must have one thread. The child's C library is not told of the fork, so the child must
/// not start threads.
pub unsafe fn fork_into(namespaces: libc::c_int) -> io::Result<Option<Pid>> {
    // SAFETY: with no stack given, `clone` copies the process as `fork` does; see above for the rest.
    let child = checked(unsafe { libc::syscall(libc::SYS_clone, namespaces | libc::SIGCHLD, 0, 0, 0, 0) })?;
    Ok(Pid::from_raw(child as i32))
}

/// Closes whatever the grader's own parent leaked to it.
///
/// # Safety
/// Nothing in the process may own a descriptor from `first` on.
pub unsafe fn close_from(first: RawFd) -> io::Result<()> {
    // SAFETY: see above.
    checked(unsafe { libc::syscall(libc::SYS_close_range, first, u32::MAX, 0) }).map(drop)
}

/// Gives every signal its default action and blocks none, which jobs then inherit.
pub fn reset_signals() {
    // SAFETY: no handler is installed, and the zeroed set is a valid empty one.
    unsafe {
        for signal in 1..=libc::SIGRTMAX() {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut());
    }
}

/// Starts every later program at the same addresses, where the host allows it.
pub fn fix_addresses() {
    // SAFETY: the call reads no memory.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
}

/// Makes a mount and all below it read-only.
pub fn make_read_only(path: &std::ffi::CStr) -> io::Result<()> {
    let attr_set = libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID;
    let change = libc::mount_attr { attr_set, attr_clr: 0, propagation: 0, userns_fd: 0 };
    let (change, size) = (&raw const change, size_of_val(&change));
    // SAFETY: the path ends in NUL, and `change` is valid for `size` bytes.
    checked(unsafe {
        libc::syscall(libc::SYS_mount_setattr, libc::AT_FDCWD, path.as_ptr(), libc::AT_RECURSIVE, change, size)
    })
    .map(drop)
}

pub fn landlock_abi() -> io::Result<u32> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: this form of the call reads no memory.
    checked(unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_VERSION) })
        .map(|abi| abi as u32)
}

/// A process that has been waited for, with what it and the children that it waited for used.
#[derive(Clone, Copy, Debug)]
pub struct Reaped {
    pub pid: i32,
    pub status: i32,
    pub cpu: Duration,
    pub peak_memory: ByteSize,
}

impl Reaped {
    pub fn ending(&self) -> Ending {
        match libc::WIFSIGNALED(self.status) {
            true => Ending::Signalled(libc::WTERMSIG(self.status)),
            false => Ending::Exited(libc::WEXITSTATUS(self.status)),
        }
    }
}

/// Reaps one of the children that `which` selects, as `wait4` reads it. None when there is none.
pub fn reap(which: i32, should_wait: bool) -> Option<Reaped> {
    let mut status = 0;
    let flags = libc::__WALL | if should_wait { 0 } else { libc::WNOHANG };
    // SAFETY: zeroes are a valid `rusage`, and both pointers are valid for the call.
    let (pid, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(which, &mut status, flags, &mut usage), usage)
    };
    let span = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let cpu = span(usage.ru_utime) + span(usage.ru_stime);
    (pid > 0).then(|| Reaped { pid, status, cpu, peak_memory: peak_memory(&usage) })
}

/// A child inherits this process's peak. Where it may not have passed that, the pages that it touched are its measure.
fn peak_memory(child: &libc::rusage) -> ByteSize {
    const MARGIN_KIB: libc::c_long = 1024;
    // SAFETY: zeroes are a valid `rusage`, and the pointer is valid for the call.
    let own = unsafe {
        let mut own: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        own
    };
    let peak = ByteSize::kib(child.ru_maxrss as u64);
    let touched = ByteSize((child.ru_minflt + child.ru_majflt) as u64 * rustix::param::page_size() as u64);
    if child.ru_maxrss > own.ru_maxrss + MARGIN_KIB { peak } else { peak.min(touched) }
}
