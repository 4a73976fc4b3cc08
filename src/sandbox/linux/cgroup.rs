//! Control groups beneath our own, where the host lets us make them.
//!
//! Verdicts come from sampling, which is the same everywhere. Cgroups are a hard cap above the
//! limits, and they count what no process shows: the CPU time of children that nobody waited for, and
//! shared memory that was filled and then dropped from the page tables.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::sandbox::{ByteSize, Limits};

const ROOT: &str = "/sys/fs/cgroup";
/// Where the grader itself lives in a group that was delegated to it.
const OWN_LEAF: &str = "grader-itself";
/// Room for the supervisor, a fork server, installed files and the kernel's own bookkeeping.
const MEMORY_MARGIN: ByteSize = ByteSize::mib(256);
/// Files round up to pages. This is well below the margin, so that a job is caught before the hard cap.
const SHARED_SLACK: ByteSize = ByteSize::mib(32);

/// The directories, removed on drop.
#[derive(Debug)]
pub struct Cgroups {
    version: u8,
    directories: Vec<PathBuf>,
}

/// The supervisor's handles on the groups that it and its jobs live in.
#[derive(Debug)]
pub struct CgroupLimits {
    pub version: u8,
    memory: Option<File>,
    tasks: Option<File>,
    cpu: Option<File>,
    memory_events: Option<File>,
    memory_used: Option<File>,
    memory_kinds: Option<File>,
    raised_to: (u64, u32),
    max_shared: u64,
}

/// Under v2, a group gives its children limits only once it holds no process. So where systemd has delegated one to
/// this process alone, the grader moves into a leaf, which systemd removes with the unit.
pub fn take_delegation() {
    let memberships = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let Some(path) = memberships.lines().find_map(|line| line.strip_prefix("0::/")) else { return };
    let group = Path::new(ROOT).join(path);
    let mut mark = [0];
    let is_delegated = rustix::fs::getxattr(&group, "user.delegate", &mut mark).is_ok() && mark == *b"1";
    let is_alone = || members(&group) == [std::process::id()];
    let leaf = group.join(OWN_LEAF);
    if is_delegated
        && is_alone()
        && fs::create_dir_all(&leaf).is_ok()
        && fs::write(leaf.join("cgroup.procs"), "0").is_ok()
    {
        // One at a time, since either may have been withheld.
        for controller in ["+memory", "+pids"] {
            fs::write(group.join("cgroup.subtree_control"), controller).ok();
        }
    }
}

impl Cgroups {
    pub fn create(name: &str) -> Option<Self> {
        let memberships = fs::read_to_string("/proc/self/cgroup").ok()?;
        let own = |controller: &str| {
            memberships.lines().find_map(|line| {
                let (controllers, path) = line.split_once(':')?.1.split_once(":/")?;
                let mount = Path::new(ROOT).join(controller);
                // In a container, the mount's root may be our own group already.
                let places = [mount.join(path), mount];
                // Its path may also name a group of the host's that is not the one mounted here.
                let mut places = places.into_iter().filter(|place| members(place).contains(&std::process::id()));
                controllers.split(',').any(|listed| listed == controller).then(|| places.next())?
            })
        };
        let make = |controller: &&str| {
            let own = own(controller)?;
            let parent = if own.ends_with(OWN_LEAF) { own.parent()? } else { &own };
            let directory = parent.join(format!("{name}0"));
            fs::create_dir(&directory).ok().map(|()| directory)
        };
        [(1, ["memory", "pids", "cpuacct"].as_slice()), (2, &[""])].into_iter().find_map(|(version, controllers)| {
            let directories: Vec<_> = controllers.iter().filter_map(make).collect();
            (!directories.is_empty()).then_some(Self { version, directories })
        })
    }

    pub fn parents(&self) -> impl Iterator<Item = &Path> {
        self.directories.iter().filter_map(|directory| directory.parent())
    }

    /// Moves this process in, and leaves the removal to the process that it was forked from.
    pub fn join(mut self) -> Option<CgroupLimits> {
        // Moving one thread skips a lock that costs a grace period.
        let members = if self.version == 1 { "tasks" } else { "cgroup.procs" };
        let mut directories = std::mem::take(&mut self.directories);
        directories.retain(|directory| fs::write(directory.join(members), "0").is_ok());
        let open = |names: [&str; 2], is_written: bool| {
            let paths = directories.iter().flat_map(|directory| names.map(|name| directory.join(name)));
            paths.into_iter().find_map(|path| File::options().read(true).write(is_written).open(path).ok())
        };
        (!directories.is_empty()).then(|| CgroupLimits {
            version: self.version,
            memory: open(["memory.limit_in_bytes", "memory.max"], true),
            tasks: open(["pids.max"; 2], true),
            cpu: open([if self.version == 1 { "cpuacct.usage" } else { "cpu.stat" }; 2], false),
            memory_events: open(["memory.oom_control", "memory.events"], false),
            memory_used: open(["memory.usage_in_bytes", "memory.current"], false),
            memory_kinds: open(["memory.stat"; 2], false),
            raised_to: (0, 0),
            max_shared: u64::MAX,
        })
    }
}

fn members(group: &Path) -> Vec<u32> {
    fs::read_to_string(group.join("cgroup.procs")).unwrap_or_default().lines().flat_map(str::parse).collect()
}

impl Drop for Cgroups {
    fn drop(&mut self) {
        for directory in &self.directories {
            // A process that was just reaped can count as a member for a moment longer.
            for _ in 0..500 {
                match fs::remove_dir(directory) {
                    Err(error) if error.kind() == std::io::ErrorKind::ResourceBusy => {
                        std::thread::sleep(Duration::from_millis(2));
                    }
                    _ => break,
                }
            }
        }
    }
}

impl CgroupLimits {
    /// `held` is how much the sandbox's own files take.
    pub fn set_limits(&mut self, limits: &Limits, held: u64) {
        let memory = (limits.memory + limits.memory + limits.disk + MEMORY_MARGIN).0.saturating_add(held);
        self.max_shared = (limits.memory + limits.disk + SHARED_SLACK).0.saturating_add(held);
        let wanted = (memory, super::spawn::hard_task_limit(limits));
        if std::mem::replace(&mut self.raised_to, wanted) != wanted {
            for (file, value) in [(&self.memory, wanted.0), (&self.tasks, wanted.1.into())] {
                file.iter().for_each(|file| _ = file.write_at(value.to_string().as_bytes(), 0));
            }
        }
    }

    /// Of all members so far.
    pub fn cpu(&self) -> Option<Duration> {
        match self.version {
            1 => read(self.cpu.as_ref()?, "").map(Duration::from_nanos),
            _ => read(self.cpu.as_ref()?, "usage_usec ").map(Duration::from_micros),
        }
    }

    /// At the hard cap the kernel would kill the supervisor, since the job itself looks small.
    pub fn is_over_shared_memory(&self) -> bool {
        let is_over =
            |file: &Option<File>, label| file.as_ref().and_then(|file| read(file, label)) > Some(self.max_shared);
        // The total is far cheaper to read.
        is_over(&self.memory_used, "") && is_over(&self.memory_kinds, "shmem ")
    }

    pub fn memory_kills(&self) -> u64 {
        self.memory_events.as_ref().and_then(|file| read(file, "oom_kill ")).unwrap_or(0)
    }
}

fn read(file: &File, label: &str) -> Option<u64> {
    let mut buffer = [0; 1024];
    let length = file.read_at(&mut buffer, 0).ok()?;
    str::from_utf8(&buffer[..length]).ok()?.lines().find_map(|line| line.strip_prefix(label)?.parse().ok())
}
