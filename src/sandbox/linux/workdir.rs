//! The one directory that a job may write to, emptied for each job.

use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use super::mounts;
use super::tree::Process;
use crate::sandbox::{ByteSize, Tier, layout};

/// Directories count too.
const MAX_FILES: u64 = 4096;
/// Given files take whole pages.
const ROUNDING: u64 = 64 << 10;
/// So that a full file system shows as past the limit.
const OVERRUN: u64 = 64 << 10;

pub struct Workdir {
    pub path: PathBuf,
    /// Whether it is a file system of its own, in memory.
    is_mounted: bool,
    /// Its state and its size when it was mounted.
    initial: Option<(Snapshot, u64)>,
    max_bytes: u64,
    max_files: u64,
}

#[derive(PartialEq)]
struct Snapshot {
    free_inodes: u64,
    mode: u32,
    times: [i64; 4],
}

impl Workdir {
    pub fn new(path: PathBuf, tier: Tier) -> Self {
        Self { path, is_mounted: tier == Tier::Namespaces, initial: None, max_bytes: 0, max_files: 0 }
    }

    /// Leaves it empty, with room for the given files on top of the limit.
    pub fn reset(&mut self, limit: ByteSize, given_files: u64, given_bytes: u64) -> io::Result<()> {
        self.max_bytes = limit.0 + given_bytes + given_files * ROUNDING;
        self.max_files = MAX_FILES + given_files;
        if !self.is_mounted {
            return layout::empty(&self.path);
        }
        if let Some((snapshot, size)) = &self.initial {
            if *size == self.max_bytes && *snapshot == self.snapshot()? {
                return Ok(());
            }
            mounts::unmount_work(&self.path)?;
        }
        mounts::mount_work(&self.path, self.max_bytes + OVERRUN, self.max_files + 2)?;
        self.initial = Some((self.snapshot()?, self.max_bytes));
        Ok(())
    }

    fn snapshot(&self) -> io::Result<Snapshot> {
        let root = self.path.metadata()?;
        let times = [root.mtime(), root.mtime_nsec(), root.atime(), root.atime_nsec()];
        Ok(Snapshot { free_inodes: rustix::fs::statfs(&self.path)?.f_ffree, mode: root.mode(), times })
    }

    pub fn is_over(&self, processes: &[Process]) -> bool {
        let usage = if self.is_mounted { self.counted() } else { self.walked(processes) };
        // A tree too deep to walk is too large.
        usage.map_or(true, |(bytes, files)| bytes > self.max_bytes || files > self.max_files)
    }

    fn counted(&self) -> io::Result<(u64, u64)> {
        let usage = rustix::fs::statfs(&self.path)?;
        Ok(((usage.f_blocks - usage.f_bfree) * usage.f_bsize as u64, usage.f_files - usage.f_ffree - 1))
    }

    fn walked(&self, processes: &[Process]) -> io::Result<(u64, u64)> {
        let device = self.path.metadata()?.dev();
        let (mut bytes, mut files) = (processes.iter().map(|process| process.deleted_bytes(device)).sum(), 0);
        layout::walk(&self.path, |_, metadata| {
            (bytes, files) = (bytes + metadata.len(), files + 1);
            if files > self.max_files { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(()) }
        })?;
        Ok((bytes, files))
    }
}
