//! Starts a program from the supervisor, without copying the supervisor.

use std::ffi::{CString, c_char, c_int, c_void};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::Path;

use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::{Context, sys};
use crate::sandbox::{Command, Limits, Tier};

const STACK_BYTES: usize = 256 << 10;
const OPEN_FILES: u64 = 256;

/// Sampling gives the verdict; this only stops what outruns it.
pub fn hard_task_limit(limits: &Limits) -> u32 {
    limits.fork_limit.unwrap_or(2 * limits.tasks + 8)
}

pub struct Spawner {
    stack: Vec<u8>,
    /// How many tasks the kernel may count against a job's user besides the job's own.
    other_tasks: u64,
}

pub struct Launch<'a> {
    /// With no arguments, the child only applies its restrictions and exits.
    pub command: &'a Command,
    pub limits: &'a Limits,
    pub directory: &'a Path,
    /// They become 0, 1, 2 and so on. Each is above 3.
    pub descriptors: &'a [BorrowedFd<'a>],
    /// The child's last step before the program.
    pub confine: &'a dyn Fn() -> io::Result<()>,
}

/// What the child reads, and where it leaves its error, in memory that it shares with us.
struct Shared<'a> {
    launch: &'a Launch<'a>,
    args: &'a [*const c_char],
    env: &'a [*const c_char],
    other_tasks: u64,
    error: Option<io::Error>,
}

impl Spawner {
    pub fn new(tier: Tier) -> Self {
        let release = rustix::system::uname().release().to_string_lossy().into_owned();
        let version: Vec<u32> = release.split('.').take(2).map_while(|part| part.parse().ok()).collect();
        let is_counted_apart = tier == Tier::Namespaces && version.as_slice() >= [5, 14].as_slice();
        // Otherwise the count covers all of the user's tasks, and more may start while the job runs.
        let other_tasks = if is_counted_apart { 0 } else { u64::from(rustix::system::sysinfo().procs) + 2048 };
        Self { stack: vec![0; STACK_BYTES], other_tasks }
    }

    /// The child leads a new process group.
    pub fn spawn(&mut self, launch: &Launch) -> io::Result<Pid> {
        let strings = |words: Vec<String>| words.into_iter().map(CString::new).collect::<Result<Vec<_>, _>>();
        let args = strings(launch.command.args.clone())?;
        let env = strings(launch.command.env.iter().map(|(name, value)| format!("{name}={value}")).collect())?;
        let [args, env]: [Vec<_>; 2] =
            [&args, &env].map(|words| words.iter().map(|word| word.as_ptr()).chain([std::ptr::null()]).collect());
        let mut shared = Shared { launch, args: &args, env: &env, other_tasks: self.other_tasks, error: None };
        let top = self.stack.as_mut_ptr_range().end.map_addr(|address| address & !15);
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: the supervisor has one thread and no signal handlers, and it sleeps until the child has
        // started its program or exited. So the child has `shared`, its stack and the heap to itself.
        let pid = sys::checked(unsafe { libc::clone(child, top.cast(), flags, (&raw mut shared).cast()) });
        let pid = pid.context("starting a process")? as i32;
        if let Some(error) = shared.error {
            sys::reap(pid, true);
            return Err(error);
        }
        Pid::from_raw(pid).ok_or_else(|| io::Error::other("the new process has no pid"))
    }
}

extern "C" fn child(shared: *mut c_void) -> c_int {
    // SAFETY: `spawn` passed this, and does not touch it until we are done.
    let shared = unsafe { &mut *shared.cast::<Shared>() };
    shared.error = become_program(shared).err();
    0
}

fn become_program(shared: &Shared) -> io::Result<()> {
    let Launch { command, limits, directory, descriptors, confine } = *shared.launch;
    rustix::process::setpgid(None, None)?;
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rustix::process::chdir(directory)?;
    confine()?;
    for (number, descriptor) in descriptors.iter().enumerate() {
        // SAFETY: the child has its own table of descriptors, and never uses those that it replaces.
        sys::checked(unsafe { libc::dup2(descriptor.as_raw_fd(), number as c_int) })?;
    }
    // Contest templates raise this one. A stack counts as memory, so its hard limit would guard nothing.
    let maximum = rustix::process::getrlimit(Resource::Stack).maximum;
    let current = Some(limits.stack.0.min(maximum.unwrap_or(u64::MAX)));
    rustix::process::setrlimit(Resource::Stack, Rlimit { current, maximum })?;
    let wanted = [
        // One byte over, so that a full file shows as past the limit.
        (Resource::Fsize, limits.disk.0 + 1),
        (Resource::Nproc, shared.other_tasks + u64::from(hard_task_limit(limits))),
        (Resource::Nofile, OPEN_FILES),
        // A crash handler that is a pipe ignores a limit of 0, but not this one.
        (Resource::Core, 1),
    ];
    for (resource, value) in wanted {
        let set = |value| rustix::process::setrlimit(resource, Rlimit { current: value, maximum: value });
        set(Some(value)).or_else(|_| set(rustix::process::getrlimit(resource).maximum))?;
    }
    let Some(program) = command.args.first() else { return Ok(()) };
    // SAFETY: both lists end in a null pointer, and point to strings that outlive the call.
    sys::checked(unsafe { libc::execve(shared.args[0], shared.args.as_ptr(), shared.env.as_ptr()) })
        .map(drop)
        .context(format_args!("starting {program}"))
}
