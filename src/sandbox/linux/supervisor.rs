//! The process inside a sandbox that starts each job, watches it and kills what is left of it.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rustix::process::{DumpableBehavior, Pid, PidfdFlags, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::cgroup::CgroupLimits;
use super::fork_server::ForkServer;
use super::monitor::{Monitor, POLL_INTERVAL};
use super::restrictions::Restrictions;
use super::rules::Rules;
use super::spawn::{Launch, Spawner};
use super::wire::{Channel, Reply, Request, RunRequest, Setup, Usage};
use super::workdir::Workdir;
use super::{Context, filter, mounts, sys, tree};
use crate::sandbox::layout::{self, Layout};
use crate::sandbox::{ByteSize, Collect, Command, Ending, Limit, Limits, StopWhen};

/// How long a job that is out of time has to flush what it printed.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(250);
const SELF_TEST_LIMITS: Limits = Limits {
    cpu: Duration::ZERO,
    wall: Duration::ZERO,
    memory: ByteSize(0),
    stack: ByteSize::mib(8),
    output: ByteSize(0),
    disk: ByteSize::mib(512),
    tasks: 1,
    fork_limit: None,
};

struct Supervisor<'a> {
    channel: &'a mut Channel,
    layout: Layout,
    /// The program directory, by a path that can be written through.
    program_dir: PathBuf,
    installed_bytes: u64,
    workdir: Workdir,
    rules: Option<Rules>,
    cgroup_limits: Option<CgroupLimits>,
    memory_kills: u64,
    spawner: Spawner,
    fork_server: Option<ForkServer>,
}

/// Serves until the grader disconnects. `directory` is set in the `landlock` tier alone.
pub fn serve(
    channel: &mut Channel,
    setup: &Setup,
    directory: Option<&Path>,
    cgroup_limits: Option<CgroupLimits>,
) -> io::Result<()> {
    let root = directory.map_or_else(|| Ok(Path::new("/").join(layout::NAME)), Path::canonicalize)?;
    let layout = Layout::under(&root, "/proc/self/fd/3".into());
    let (rules, program_dir) = match directory {
        None => (None, Some(mounts::enter(&setup.view, &layout)?)),
        Some(_) => (Some(enter_directory(setup, &layout)?), None),
    };
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // A huge page would make an array that is barely touched look large, on some hosts only.
    rustix::thread::disable_transparent_huge_pages(true).ok();
    // A program that reads a variable which it never set should get the same verdict each time.
    sys::fix_addresses();
    tree::is_listed().context("listing child processes, which needs CONFIG_PROC_CHILDREN")?;
    filter::install(setup.tier)?;

    let through = |program_dir: &OwnedFd| format!("/proc/self/fd/{}", program_dir.as_raw_fd()).into();
    let mut supervisor = Supervisor {
        channel,
        program_dir: program_dir.as_ref().map_or_else(|| layout.program.clone(), through),
        installed_bytes: 0,
        workdir: Workdir::new(layout.work.clone(), setup.tier),
        layout,
        rules,
        cgroup_limits,
        memory_kills: 0,
        spawner: Spawner::new(setup.tier),
        fork_server: None,
    };
    let served = supervisor.self_test().and_then(|()| supervisor.serve());
    tree::kill_all_children();
    served
}

fn enter_directory(setup: &Setup, layout: &Layout) -> io::Result<Rules> {
    fs::create_dir(&layout.program)?;
    fs::create_dir(&layout.work)?;
    let flags = rustix::fs::statvfs(&layout.program)?.f_flag;
    if flags.contains(rustix::fs::StatVfsMountFlags::NOEXEC) {
        return Err(io::Error::other(format!("programs may not run in {}: set TMPDIR", setup.temp.display())));
    }
    let rules = Rules::new(&setup.view, layout)?;
    std::env::set_current_dir("/")?;
    // With no new privileges, not even root gets these back by starting a program.
    let none = CapabilitySet::empty();
    rustix::thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })
        .context("dropping capabilities")?;
    Ok(rules)
}

impl Supervisor<'_> {
    /// Runs an empty job, since some hosts let a sandbox open and then deny what a job needs.
    fn self_test(&mut self) -> io::Result<()> {
        self.workdir.reset(SELF_TEST_LIMITS.disk, 0, 0)?;
        let child = self.spawn(&Command::default(), &SELF_TEST_LIMITS, &[])?;
        rustix::process::pidfd_open(child, PidfdFlags::empty()).context("watching a process")?;
        sys::reap(child.as_raw_pid(), true);
        let cgroup_version = self.cgroup_limits.as_ref().map(|cgroup_limits| cgroup_limits.version);
        let landlock_abi = self.rules.as_ref().map(|rules| rules.version);
        self.channel.send(&Reply::Ready { cgroup_version, landlock_abi }, &[])
    }

    fn serve(&mut self) -> io::Result<()> {
        while let Some((request, descriptors)) = self.channel.receive()? {
            match request {
                Request::Install(name) => self.installed_bytes += copy(&self.program_dir, &name, descriptors)?,
                Request::Link(name, target) => layout::link(&self.program_dir, &name, &target)?,
                Request::Uninstall => {
                    layout::empty(&self.program_dir)?;
                    self.installed_bytes = 0;
                }
                Request::StartForkServer(command, limits) => self.start_fork_server(&command, &limits)?,
                Request::Run(run) => {
                    let usage = self.run(&run, descriptors)?;
                    self.channel.send(&Reply::Ended(usage), &[])?;
                }
                Request::Place(_) | Request::Stop(_) => {}
            }
        }
        Ok(())
    }

    fn start_fork_server(&mut self, command: &Command, limits: &Limits) -> io::Result<()> {
        let command = self.layout.expand(command);
        if !self.fork_server.as_ref().is_some_and(|fork_server| fork_server.matches(&command, limits)) {
            self.fork_server = None;
            self.fork_server = Some(ForkServer::start(&mut self.spawner, self.rules.as_ref(), command, *limits)?);
        }
        Ok(())
    }

    fn spawn(&mut self, command: &Command, limits: &Limits, streams: &[OwnedFd]) -> io::Result<Pid> {
        self.spawner.spawn(&Launch {
            command,
            limits,
            directory: &self.layout.work,
            descriptors: &streams.iter().map(AsFd::as_fd).collect::<Vec<_>>(),
            confine: &|| Restrictions::new(self.rules.as_ref(), rustix::process::getpid().as_raw_pid(), None)?.apply(),
        })
    }

    fn run(&mut self, request: &RunRequest, streams: Vec<OwnedFd>) -> io::Result<Usage> {
        self.workdir.reset(request.limits.disk, request.files as u64, request.file_bytes)?;
        if let Some(cgroup_limits) = &mut self.cgroup_limits {
            cgroup_limits.set_limits(&request.limits, self.installed_bytes + request.file_bytes);
        }
        let mut given = Vec::new();
        while given.len() < request.files {
            let Some((Request::Place(name), content)) = self.channel.receive()? else { return Err(disconnected()) };
            copy(&self.layout.work, &name, content)?;
            given.push(name);
        }
        match &request.fork_server {
            Some(command) => self.start_fork_server(command, &request.limits)?,
            None => self.fork_server = None,
        }

        let command = self.layout.expand(&request.command).args(&request.argv);
        let fork =
            |fork_server: &mut ForkServer| fork_server.fork(self.rules.as_ref(), &command, &self.layout.work, &streams);
        let (job, pidfd) = match self.fork_server.as_mut().map(fork).transpose()?.flatten() {
            Some(forked) => (forked, None),
            None => {
                let spawned = self.spawn(&command, &request.limits, &streams)?;
                (spawned, Some(rustix::process::pidfd_open(spawned, PidfdFlags::empty())?))
            }
        };
        drop(streams);
        let usage = self.monitor_to_end(request, job, pidfd).inspect_err(|_| kill_group(job))?;
        if matches!(usage.ending, Ending::Exited(_)) {
            self.send_files(&request.collect, &given)?;
        }
        Ok(usage)
    }

    /// Monitors a job until all its processes are gone. One with no `pidfd` is the fork server's child.
    fn monitor_to_end(&mut self, request: &RunRequest, job: Pid, pidfd: Option<OwnedFd>) -> io::Result<Usage> {
        let server = self.fork_server.as_ref().map(|fork_server| fork_server.pid);
        let mut monitor = Monitor::start(request.limits, &self.workdir, self.cgroup_limits.as_ref(), server);
        let mut fork_server = self.fork_server.as_mut().filter(|_| pidfd.is_none());
        let end: Option<BorrowedFd> = pidfd.as_ref().map(AsFd::as_fd).or(fork_server.as_deref().map(AsFd::as_fd));
        let group = -job.as_raw_pid();
        let mut own = None;
        let mut stop_if_idle = false;
        let mut next_sample = Instant::now() + POLL_INTERVAL;
        let imposed = loop {
            let wait = next_sample.saturating_duration_since(Instant::now());
            let [has_ended, is_asked] = sys::readable([end, Some(self.channel.as_fd())], Some(wait))?;
            if has_ended {
                break None;
            }
            if is_asked {
                match self.channel.receive()?.ok_or_else(disconnected)? {
                    (Request::Stop(StopWhen::Idle), _) => stop_if_idle = true,
                    _ => break Some(Ending::Stopped),
                }
                continue;
            }
            while let Some(orphan) = sys::reap(group, false) {
                monitor.add(&orphan);
                own = own.or((orphan.pid == job.as_raw_pid()).then(|| orphan.ending()));
            }
            if let Some(ending) = monitor.sample(stop_if_idle) {
                break Some(ending);
            }
            next_sample = Instant::now() + POLL_INTERVAL;
        };

        if fork_server.is_some()
            && request.may_flush
            && matches!(imposed, Some(Ending::Exceeded(Limit::Cpu | Limit::Wall)))
        {
            rustix::process::kill_process(job, Signal::XCPU).ok();
            sys::readable([end], Some(FLUSH_TIMEOUT))?;
        }
        if fork_server.is_none() || imposed.is_some() {
            kill_group(job);
        }
        let first = fork_server.as_mut().map(|fork_server| fork_server.reap(job)).transpose()?;
        for reaped in first.into_iter().chain(std::iter::from_fn(|| sys::reap(group, true))) {
            monitor.add(&reaped);
            own = own.or((reaped.pid == job.as_raw_pid()).then(|| reaped.ending()));
        }
        let own = own.ok_or_else(|| io::Error::other("the job's status was lost"))?;
        Ok(monitor.finish(imposed, own, || {
            let kills = self.cgroup_limits.as_ref().map_or(0, CgroupLimits::memory_kills);
            std::mem::replace(&mut self.memory_kills, kills) < kills
        }))
    }

    fn send_files(&self, collect: &Collect, given: &[String]) -> io::Result<()> {
        // A link could lead to what only the supervisor may read. No process is left to swap one in.
        for name in layout::collected(&self.layout.work, collect, given)? {
            if let Ok(file) = File::open(self.layout.work.join(&name)) {
                self.channel.send(&Reply::Created(name), &[file.as_fd()])?;
            }
        }
        Ok(())
    }
}

fn kill_group(leader: Pid) {
    rustix::process::kill_process_group(leader, Signal::KILL).ok();
}

fn copy(directory: &Path, name: &str, mut content: Vec<OwnedFd>) -> io::Result<u64> {
    let mut content = File::from(content.pop().ok_or_else(disconnected)?);
    let copied = layout::create(directory, name)
        .and_then(|file| file.map_or(Ok(0), |mut file| io::copy(&mut content, &mut file)));
    copied.context(format_args!("placing {name}"))
}

fn disconnected() -> io::Error {
    io::Error::other("the grader has disconnected")
}
