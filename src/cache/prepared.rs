//! Directories that are slow to make and speed up builds, such as a precompiled header.
//!
//! Beside each lie two locks: users share one, so that it is not evicted under them, and its maker
//! holds the other, so that two graders do not make it twice.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use blake3::Hash;

use crate::blob::NamedBlob;

const MAX_BYTES: u64 = 1 << 30;

/// A complete directory, which stays in place while this lives.
#[derive(Debug)]
pub struct Prepared {
    path: PathBuf,
    _in_use: File,
}

impl Prepared {
    pub fn find_or_make(key: &Hash, make: impl FnOnce() -> io::Result<Vec<NamedBlob>>) -> io::Result<Self> {
        let folder = super::root().join("prepared");
        super::make_private(&folder)?;
        let path = folder.join(&key.to_hex()[..32]);
        let in_use = lock_file(&path, "use")?;
        in_use.lock_shared()?;
        in_use.set_modified(SystemTime::now()).ok();
        if !path.exists() {
            let making = lock_file(&path, "make")?;
            making.lock()?;
            if !path.exists() {
                let temporary = path.with_extension("draft");
                fs::remove_dir_all(&temporary).ok();
                let written = write(&temporary, &make()?).and_then(|()| fs::rename(&temporary, &path));
                fs::remove_dir_all(&temporary).ok();
                written?;
                evict(&folder, MAX_BYTES).ok();
            }
        }
        Ok(Self { path, _in_use: in_use })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

fn lock_file(path: &Path, purpose: &str) -> io::Result<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(path.with_extension(purpose))
}

fn write(directory: &Path, files: &[NamedBlob]) -> io::Result<()> {
    fs::create_dir(directory)?;
    open_to_all(directory)?;
    for file in files {
        let path = directory.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        let mut written = File::create(&path)?;
        file.content.write_to(&mut written)?;
        written.sync_all()?;
        path.ancestors().take_while(|inner| *inner != directory).try_for_each(open_to_all)?;
    }
    Ok(())
}

/// Root's sandboxes run as `nobody`, whatever root's umask.
fn open_to_all(_path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(_path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

fn evict(folder: &Path, max_bytes: u64) -> io::Result<()> {
    let last_used = |path: &Path| path.with_extension("use").metadata().and_then(|lock| lock.modified()).ok();
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut directories: Vec<_> = paths.filter(|path| path.is_dir()).map(|path| (last_used(&path), path)).collect();
    directories.sort();
    let mut bytes = 0;
    for (_, path) in directories.into_iter().rev() {
        bytes += size(&path);
        let lock = lock_file(&path, "use")?;
        if bytes > max_bytes && lock.try_lock().is_ok() {
            // Renamed first, so that a kill leaves no half of it under its own name.
            let renamed = path.with_extension("draft");
            fs::rename(&path, &renamed).and_then(|()| fs::remove_dir_all(&renamed)).ok();
        }
    }
    Ok(())
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |metadata| metadata.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eviction_spares_what_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let [used, idle] = ["used", "idle"].map(|name| folder.path().join(name));
        for path in [&used, &idle] {
            write(path, &[NamedBlob::new("inner/file", "0123456789")]).unwrap();
        }
        let lock = lock_file(&used, "use").unwrap();
        lock.lock_shared().unwrap();
        evict(folder.path(), 20).unwrap();
        assert!(idle.exists());
        evict(folder.path(), 5).unwrap();
        assert!(used.exists() && !idle.exists());
    }
}
