//! Whether there is room to take on work.

use std::path::Path;

/// Some space is reserved for the results of submissions that were already accepted.
pub fn is_full(data: &Path) -> bool {
    [data, &crate::cache::home(), &std::env::temp_dir()].into_iter().any(is_nearly_full)
}

#[cfg(unix)]
fn is_nearly_full(path: &Path) -> bool {
    const RESERVE: u64 = crate::sandbox::ByteSize::mib(64).0;
    rustix::fs::statvfs(path).is_ok_and(|disk| {
        let bytes = |blocks: u64| blocks.saturating_mul(disk.f_frsize);
        bytes(disk.f_bavail) < RESERVE.min(bytes(disk.f_blocks) / 10)
    })
}

/// A failed write still refuses the work.
#[cfg(not(unix))]
fn is_nearly_full(_: &Path) -> bool {
    false
}
