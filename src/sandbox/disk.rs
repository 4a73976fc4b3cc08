//! Telling a full disk, which is the host's fault, from a job that failed by itself.

use std::io;
use std::path::Path;

use super::{ByteSize, Ending, Job, Limit, Outcome};

/// With less room than this, a job's writes may fail silently.
const MIN_FREE: ByteSize = ByteSize::mib(1);
/// How the C library and Go end the message for `ENOSPC`.
const NO_SPACE: &str = "o space left on device";

/// Runs a job whose work directory is in the host's temporary directory.
pub(super) fn unless_full(job: &Job, run: impl FnOnce() -> io::Result<Outcome>) -> io::Result<Outcome> {
    let temp = std::env::temp_dir();
    require(&temp, MIN_FREE)?;
    let outcome = run()?;
    match outcome.ending {
        Ending::Exceeded(Limit::Disk) | Ending::Stopped => {}
        // A compiler removes its files when it fails. A job could print the words, so they count
        // only where the disk cannot hold what the job is allowed to write.
        _ if outcome.stderr.contains(NO_SPACE) => require(&temp, job.limits.disk)?,
        _ => require(&temp, MIN_FREE)?,
    }
    Ok(outcome)
}

fn require(directory: &Path, room: ByteSize) -> io::Result<()> {
    if free_bytes(directory).is_none_or(|free| free >= room.0) {
        return Ok(());
    }
    let why = format!("the disk of {} has less than {room} free; make room, or set TMPDIR", directory.display());
    Err(io::Error::new(io::ErrorKind::StorageFull, why))
}

/// None where the file system does not say.
#[cfg(unix)]
fn free_bytes(directory: &Path) -> Option<u64> {
    const MIN_FREE_FILES: u64 = 8;
    let usage = rustix::fs::statvfs(directory).ok().filter(|usage| usage.f_blocks > 0)?;
    let is_out_of_files = usage.f_files > 0 && usage.f_favail < MIN_FREE_FILES;
    Some(if is_out_of_files { 0 } else { usage.f_bavail.saturating_mul(usage.f_frsize) })
}

#[cfg(not(unix))]
fn free_bytes(_directory: &Path) -> Option<u64> {
    None
}
