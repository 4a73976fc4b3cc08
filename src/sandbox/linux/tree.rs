//! What `/proc` says of the processes below this one.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::sys;
use crate::sandbox::ByteSize;

/// Past this many, a job is over any limit and the rest need not be listed.
const MAX_PROCESSES: usize = 1024;

#[derive(Debug)]
pub struct Process {
    pub pid: i32,
    pub threads: Vec<i32>,
    pub cpu: Duration,
    /// That of the children that it has waited for.
    pub children_cpu: Duration,
    pub resident_bytes: u64,
}

/// Every live descendant but `fork_server`, which is the sandbox's own.
pub fn descendants(fork_server: Option<Pid>) -> Vec<Process> {
    let mut pending = own_children();
    let mut found: Vec<Process> = Vec::new();
    while let Some(pid) = pending.pop().filter(|_| found.len() < MAX_PROCESSES) {
        let listed = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        let threads: Vec<i32> = listed.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        pending
            .extend(threads.iter().flat_map(|thread| numbers::<i32>(&format!("/proc/{pid}/task/{thread}/children"))));
        if Pid::from_raw(pid) != fork_server && found.iter().all(|known| known.pid != pid) {
            found.extend(Process::read(pid, threads));
        }
    }
    found
}

/// Their memory together, with each shared page counted once.
pub fn total_bytes(processes: &[Process]) -> u64 {
    // A fork or an exit moves shares between the readings. The lesser of two for each process never overcounts.
    let first = Vec::from_iter(processes.iter().map(Process::proportional_bytes));
    processes.iter().zip(first).map(|(process, bytes)| process.proportional_bytes().min(bytes)).sum()
}

/// Whether this kernel lists children, without which nothing could be measured.
pub fn is_listed() -> std::io::Result<()> {
    fs::metadata("/proc/thread-self/children").map(drop)
}

fn labelled_size(path: &str, label: &str) -> Option<ByteSize> {
    let text = fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok()).map(ByteSize::kib)
}

fn own_children() -> Vec<i32> {
    numbers("/proc/thread-self/children")
}

/// For a subreaper, this ends every descendant: each orphan becomes its child in turn.
pub fn kill_all_children() {
    loop {
        for child in own_children().into_iter().filter_map(Pid::from_raw) {
            rustix::process::kill_process_group(child, Signal::KILL).ok();
            rustix::process::kill_process(child, Signal::KILL).ok();
        }
        if sys::reap(-1, true).is_none() {
            return;
        }
    }
}

fn numbers<T: std::str::FromStr>(path: &str) -> Vec<T> {
    fs::read_to_string(path).unwrap_or_default().split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// The fields of a `stat` file from the third on. The second is a name that may hold anything.
fn stat(path: &str) -> Option<Vec<String>> {
    let bytes = fs::read(path).ok()?;
    let fields = str::from_utf8(&bytes[memchr::memrchr(b')', &bytes)? + 1..]).ok()?;
    Some(fields.split_whitespace().map(String::from).collect())
}

impl Process {
    fn read(pid: i32, threads: Vec<i32>) -> Option<Self> {
        let fields = stat(&format!("/proc/{pid}/stat"))?;
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let span = |ticks: u64| Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        // A main thread that has exited before the others shows no memory.
        let through_last_thread = || numbers(&format!("/proc/{pid}/task/{}/statm", threads.last()?)).get(1).copied();
        let pages = field(24).filter(|&pages| pages > 0).or_else(through_last_thread).unwrap_or(0);
        Some(Self {
            pid,
            cpu: span(field(14)? + field(15)?),
            children_cpu: span(field(16)? + field(17)?),
            resident_bytes: pages * rustix::param::page_size() as u64,
            threads,
        })
    }

    /// Its memory with each shared page split among those that share it. Slower to read.
    fn proportional_bytes(&self) -> u64 {
        let through = |thread| labelled_size(&format!("/proc/{}/task/{thread}/smaps_rollup", self.pid), "Pss:");
        // It may forbid that reading, or have ended since it was listed.
        let resident_now = || Self::read(self.pid, self.threads.clone()).map_or(0, |now| now.resident_bytes);
        self.threads.iter().find_map(through).map_or_else(resident_now, |size| size.0)
    }

    pub fn is_waiting(&self) -> bool {
        let state = |thread: &i32| stat(&format!("/proc/{}/task/{thread}/stat", self.pid));
        self.threads.iter().filter_map(state).all(|fields| fields.first().is_none_or(|state| !"RD".contains(state)))
    }

    /// How long each of its threads has been ready to run while others had the cores.
    pub fn queued(&self) -> impl Iterator<Item = (i32, Duration)> {
        self.threads.iter().filter_map(|&thread| {
            let times = numbers(&format!("/proc/{}/task/{thread}/schedstat", self.pid));
            Some((thread, Duration::from_nanos(*times.get(1)?)))
        })
    }

    /// The size of the deleted files that it still holds open.
    pub fn deleted_bytes(&self, device: u64) -> u64 {
        use std::os::unix::fs::MetadataExt;
        let Some(thread) = self.threads.last() else { return 0 };
        let open = fs::read_dir(format!("/proc/{}/task/{thread}/fd", self.pid)).into_iter().flatten().flatten();
        // Standard input is such a file too, and is not the job's doing.
        let files = open.filter(|entry| entry.file_name() != "0").filter_map(|entry| entry.path().metadata().ok());
        files.filter(|file| file.nlink() == 0 && file.dev() == device).map(|file| file.blocks() * 512).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_that_ended_after_it_was_listed_has_no_memory() {
        let mut child = std::process::Command::new("sleep").arg("60").spawn().unwrap();
        let pid = child.id() as i32;
        let listed = [Process { resident_bytes: 40 << 20, ..Process::read(pid, vec![pid]).unwrap() }];
        let alive = total_bytes(&listed);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!((alive > 0, total_bytes(&listed)), (true, 0));
    }
}
