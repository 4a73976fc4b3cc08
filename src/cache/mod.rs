//! What the grader keeps between runs. Any of it may be missing, so a cache error never fails a caller.
//!
//! `entries` holds small results, and `prepared` directories that speed up builds. Both are found by a `Key`.

mod entries;
mod prepared;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub use entries::{get, get_json, put, put_json};
pub use prepared::Prepared;

use crate::blob::{Blob, NamedBlob};

/// The directory for progress and caches: `GRADER_HOME`, or the platform's place for local data.
pub fn home() -> PathBuf {
    match std::env::var_os("GRADER_HOME").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(&path).unwrap_or_else(|_| path.into()),
        None => dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("lesson-grader"),
    }
}

/// The version in this name changes with the layout, so that releases can share a home.
fn root() -> PathBuf {
    home().join("cache-1")
}

/// Makes a directory that only its owner can enter, since answers to hidden tests are kept there.
pub fn make_private(directory: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory)
}

/// Builds a key from parts, so that no two lists of parts give the same one.
#[derive(Clone, Debug)]
pub struct Key(blake3::Hasher);

impl Key {
    pub fn new(purpose: &str) -> Self {
        Self(blake3::Hasher::new()).with(purpose).with(env!("CARGO_PKG_VERSION"))
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        let part = part.as_ref();
        self.0.update(&(part.len() as u64).to_le_bytes()).update(part);
        self
    }

    /// For plain data whose `Debug` form shows all of it.
    pub fn with_value(self, value: &impl std::fmt::Debug) -> Self {
        self.with(format!("{value:?}"))
    }

    pub fn with_blob(self, blob: &Blob) -> io::Result<Self> {
        Ok(self.with(blob.digest()?.as_bytes()))
    }

    pub fn with_files(self, files: &[NamedBlob]) -> io::Result<Self> {
        files.iter().try_fold(self.with_value(&files.len()), |key, file| key.with(&file.name).with_blob(&file.content))
    }

    pub fn finish(&self) -> blake3::Hash {
        self.0.finalize()
    }
}
