//! Measures a running job's whole process tree against its limits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use rustix::time::ClockId;

use super::cgroup::CgroupLimits;
use super::sys::Reaped;
use super::tree::{self, Process};
use super::wire::Usage;
use super::workdir::Workdir;
use crate::sandbox::{ByteSize, Ending, Limit, Limits};

pub const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How many times its wall limit a job may spend waiting for a core, at no cost to it.
const MAX_QUEUED: u32 = 10;
const SAMPLES_PER_QUEUE_READING: u32 = 8;
/// How many samples in a row must find a job waiting before it counts as idle.
const IDLE_SAMPLES: u32 = 10;
/// A cgroup also counts the fork server's work, so only its time past this margin is used.
const CGROUP_MARGIN: Duration = Duration::from_millis(20);

pub struct Monitor<'a> {
    limits: Limits,
    workdir: &'a Workdir,
    cgroup_limits: Option<&'a CgroupLimits>,
    fork_server: Option<Pid>,
    started: Instant,
    cgroup_cpu_before: Option<Duration>,
    /// Each process's own time when it was last seen, for those that vanish without being waited for.
    seen_cpu: HashMap<i32, Duration>,
    /// How long each thread had waited for a core when it was last seen.
    seen_queued: HashMap<i32, Duration>,
    samples: u32,
    reaped_cpu: Duration,
    cpu: Duration,
    peak_memory: u64,
    was_over_memory: bool,
    idle_samples: u32,
}

impl<'a> Monitor<'a> {
    pub fn start(
        limits: Limits,
        workdir: &'a Workdir,
        cgroup_limits: Option<&'a CgroupLimits>,
        fork_server: Option<Pid>,
    ) -> Self {
        Self {
            limits,
            workdir,
            cgroup_limits,
            fork_server,
            started: Instant::now(),
            cgroup_cpu_before: None,
            seen_cpu: HashMap::new(),
            seen_queued: HashMap::new(),
            samples: 0,
            reaped_cpu: Duration::ZERO,
            cpu: Duration::ZERO,
            peak_memory: 0,
            was_over_memory: false,
            idle_samples: 0,
        }
    }

    pub fn add(&mut self, reaped: &Reaped) {
        self.reaped_cpu += reaped.cpu;
        self.peak_memory = self.peak_memory.max(reaped.peak_memory.0);
    }

    /// Takes one sample. Returns why the job must be ended now, if it must.
    pub fn sample(&mut self, stop_if_idle: bool) -> Option<Ending> {
        let processes = tree::descendants(self.fork_server);
        self.count_cpu(&processes);
        let tasks: usize = processes.iter().map(|process| process.threads.len()).sum();
        let limit = if tasks > self.limits.tasks as usize {
            Limit::Tasks
        } else if self.is_over_memory(&processes) {
            Limit::Memory
        } else if self.workdir.is_over(&processes) {
            Limit::Disk
        } else if self.cgroup_limits.is_some_and(CgroupLimits::is_over_shared_memory) {
            Limit::Memory
        } else if self.cpu > self.limits.cpu {
            Limit::Cpu
        } else if self.is_over_wall(&processes) {
            Limit::Wall
        } else {
            let is_idle = stop_if_idle && processes.iter().all(Process::is_waiting);
            self.idle_samples = if is_idle { self.idle_samples + 1 } else { 0 };
            return (self.idle_samples >= IDLE_SAMPLES).then_some(Ending::Stopped);
        };
        Some(Ending::Exceeded(limit))
    }

    /// Each way of counting can miss time and none overcounts, so the largest is used.
    fn count_cpu(&mut self, processes: &[Process]) {
        self.seen_cpu.extend(processes.iter().map(|process| (process.pid, process.cpu)));
        // Parents are read before their children, so a child that is reaped in between counts once.
        let living: Duration = processes.iter().map(|process| process.cpu + process.children_cpu).sum();
        self.cpu = self.cpu.max(living + self.reaped_cpu).max(self.seen_cpu.values().sum());
        let own = rustix::time::clock_gettime(ClockId::ProcessCPUTime);
        let own = Duration::new(own.tv_sec as u64, own.tv_nsec as u32);
        if let Some(total) = self.cgroup_limits.and_then(CgroupLimits::cpu).map(|total| total.saturating_sub(own)) {
            let before = *self.cgroup_cpu_before.get_or_insert(total);
            self.cpu = self.cpu.max(total.saturating_sub(before + CGROUP_MARGIN));
        }
    }

    fn is_over_memory(&mut self, processes: &[Process]) -> bool {
        let resident = processes.iter().map(|process| process.resident_bytes);
        self.peak_memory = self.peak_memory.max(resident.clone().max().unwrap_or(0));
        if self.peak_memory <= self.limits.memory.0 && resident.sum::<u64>() > self.limits.memory.0 {
            let shared_out = tree::total_bytes(processes);
            // Between `vfork` and `exec` the same memory shows twice, so one sample is not enough.
            let is_over = shared_out > self.limits.memory.0;
            if std::mem::replace(&mut self.was_over_memory, is_over) || !is_over {
                self.peak_memory = self.peak_memory.max(shared_out);
            }
        } else {
            self.was_over_memory = false;
        }
        self.peak_memory > self.limits.memory.0
    }

    fn is_over_wall(&mut self, processes: &[Process]) -> bool {
        let overtime = self.started.elapsed().checked_sub(self.limits.wall);
        self.samples += 1;
        if overtime.is_some() || self.samples.is_multiple_of(SAMPLES_PER_QUEUE_READING) {
            self.seen_queued.extend(processes.iter().flat_map(Process::queued));
        }
        let queued = self.seen_queued.values().sum::<Duration>().min(self.limits.wall * MAX_QUEUED);
        overtime.is_some_and(|overtime| overtime > queued)
    }

    /// Once all is reaped. `imposed` is what `sample` or the grader decided, and `own` how the job ended.
    pub fn finish(self, imposed: Option<Ending>, own: Ending, was_out_of_memory: impl FnOnce() -> bool) -> Usage {
        let wall = self.started.elapsed();
        let cpu = self.cpu.max(self.reaped_cpu);
        // A limit exceeded between two samples counts too.
        let ending = match imposed {
            Some(ending) => ending,
            None if self.peak_memory > self.limits.memory.0 => Ending::Exceeded(Limit::Memory),
            None if own == Ending::Signalled(libc::SIGKILL) && was_out_of_memory() => Ending::Exceeded(Limit::Memory),
            None if own == Ending::Signalled(libc::SIGXFSZ) || self.workdir.is_over(&[]) => {
                Ending::Exceeded(Limit::Disk)
            }
            None if cpu > self.limits.cpu => Ending::Exceeded(Limit::Cpu),
            None => own,
        };
        Usage { ending, cpu, wall, peak_memory: ByteSize(self.peak_memory) }
    }
}
