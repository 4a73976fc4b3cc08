//! A job's processes on Windows: one job object, which also ends them if the grader is killed.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::*;
use windows_sys::Win32::System::Threading::*;

use super::Usage;
use crate::sandbox::{ByteSize, Ending, Limits};

/// Windows counts memory that was asked for and never touched, so its own limit is only a backstop.
const MEMORY_MARGIN: ByteSize = ByteSize::mib(1024);
/// Their files cannot be removed until they have ended.
const END_TIMEOUT: Duration = Duration::from_secs(2);

/// Dropping it kills them all.
pub struct Processes {
    pub child: Child,
    job: OwnedHandle,
}

/// It starts suspended, so that it is in the job before it can start another. Ctrl-C does not reach it.
pub fn launcher(program: &str, _limits: &Limits) -> Command {
    let mut command = Command::new(program);
    command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
    command
}

fn check(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// SAFETY: `handle` has just been returned by a call that opens one.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

impl Processes {
    pub fn spawn(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: (limits.memory + limits.memory + MEMORY_MARGIN).0 as usize,
            ..Default::default()
        };
        // Without the second, a crash would wait for someone to close a dialog.
        rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        rules.BasicLimitInformation.ActiveProcessLimit = limits.tasks;
        // SAFETY: both arguments may be null.
        let job = unsafe { own(CreateJobObjectW(null(), null()))? };
        let processes = Self { child: command.spawn()?, job };
        let (job, size) = (processes.job.as_raw_handle(), size_of_val(&rules) as u32);
        // SAFETY: the handles are open, and `rules` has the size that is given.
        unsafe {
            check(SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const rules).cast(), size))?;
            check(AssignProcessToJobObject(job, processes.child.as_raw_handle()))?;
        }
        resume(processes.child.id()).map(|()| processes)
    }

    /// The time of them all, and the memory of the first.
    pub fn usage(&self) -> Usage {
        let (mut memory, totals) = (PROCESS_MEMORY_COUNTERS::default(), self.totals());
        // SAFETY: the handle is open, and `memory` has the size that is given. A call that fails leaves zeros.
        unsafe {
            K32GetProcessMemoryInfo(
                self.child.as_raw_handle(),
                &mut memory,
                size_of::<PROCESS_MEMORY_COUNTERS>() as u32,
            )
        };
        let ticks = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        Usage { cpu: Duration::from_nanos(ticks * 100), memory: ByteSize(memory.PeakWorkingSetSize as u64) }
    }

    fn totals(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let size = size_of_val(&totals) as u32;
        // SAFETY: the handle is open, and `totals` has the size that is given.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut totals).cast(),
                size,
                null_mut(),
            )
        };
        totals
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        self.child.kill().ok();
        self.child.wait().ok();
        let began = Instant::now();
        while self.totals().ActiveProcesses > 0 && began.elapsed() < END_TIMEOUT {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The standard library does not give out a new process's thread, so it is looked up.
fn resume(process: u32) -> io::Result<()> {
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: `entry` states its own size, and each handle is owned as soon as it is opened.
    unsafe {
        let threads = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        check(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            check(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        check((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// A crash is an exit status here. It is told as the signal that Linux would have sent.
pub fn ending(status: ExitStatus) -> Ending {
    match status.code().unwrap_or(-1) {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Ending::Signalled(11),
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Ending::Signalled(8),
        STATUS_ILLEGAL_INSTRUCTION => Ending::Signalled(4),
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => Ending::Signalled(6),
        code => Ending::Exited(code),
    }
}
