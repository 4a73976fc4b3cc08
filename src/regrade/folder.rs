//! The output folder. One run at a time locks it, and files are replaced atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

#[derive(Debug)]
pub struct Folder {
    pub root: PathBuf,
    /// Holds the store, the lock and temporary files.
    pub private: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn lock(root: &Path, on_waiting: impl FnOnce()) -> io::Result<Self> {
        let private = root.join(".regrade");
        fs::create_dir_all(&private)?;
        let lock = File::options().append(true).read(true).create(true).open(private.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) => {
                on_waiting();
                lock.lock()?;
            }
        }
        Ok(Self { root: root.to_owned(), private, _lock: lock })
    }

    pub fn replace(&self, name: &str, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        self.stage(name, |file| {
            let mut writer = BufWriter::with_capacity(1 << 16, file);
            write(&mut writer)?;
            Ok(writer.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?)
        })
    }

    /// Leaves a file that is already right untouched. Since every run compares it, it need not be synced.
    pub fn update(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if fs::read(self.root.join(name)).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        self.stage(name, |mut file| Ok(file.write_all(bytes)?))
    }

    /// Adds a folder with all its files, or none of them.
    pub fn add_folder(&self, name: &str, files: &[(&str, &[u8])]) -> Result<()> {
        let (staged, path) = (self.private.join("staged-folder"), self.root.join(name));
        let add = || {
            if staged.exists() {
                fs::remove_dir_all(&staged)?;
            }
            fs::create_dir(&staged)?;
            for (name, bytes) in files {
                let mut file = File::create(staged.join(name))?;
                file.write_all(bytes)?;
                file.sync_all()?;
            }
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            fs::rename(&staged, &path)
        };
        add().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The lock makes a fixed name safe, and a killed run then leaves at most one temporary file.
    fn stage(&self, name: &str, write: impl FnOnce(File) -> Result<()>) -> Result<()> {
        let (staged, path) = (self.private.join("staged"), self.root.join(name));
        let written = File::create(&staged).map_err(Into::into).and_then(write);
        written
            .and_then(|()| Ok(fs::rename(&staged, &path)?))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
