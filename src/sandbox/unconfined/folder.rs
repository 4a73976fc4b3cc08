//! A sandbox's temporary folder. Those that a killed grader left behind are removed by the next one.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Once;
use std::time::Duration;

use tempfile::TempDir;

use crate::sandbox::layout::NAME;

/// Locked for as long as its folder is in use.
const LOCK: &str = "in-use";
/// A younger one may be about to be locked.
const MIN_AGE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct Folder {
    /// It comes first, since Windows removes no folder in which a file is open.
    _lock: File,
    root: TempDir,
}

impl Folder {
    pub fn new() -> io::Result<Self> {
        static SWEPT: Once = Once::new();
        SWEPT.call_once(remove_abandoned);
        let root = tempfile::Builder::new().prefix(&format!("{NAME}-")).tempdir()?;
        let lock = File::create(root.path().join(LOCK))?;
        // Where the file system has no locks, nobody else can take one either.
        lock.try_lock().ok();
        Ok(Self { _lock: lock, root })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }
}

fn remove_abandoned() {
    for entry in fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        let lock = entry.path().join(LOCK);
        let is_old = |file: fs::Metadata| {
            file.is_file() && file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > MIN_AGE))
        };
        if entry.file_name().to_string_lossy().starts_with(NAME)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && lock.symlink_metadata().is_ok_and(is_old)
            && File::open(&lock).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
