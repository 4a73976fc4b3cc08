//! Commands for problem authors.
//!
//! `new` writes a template, and `export` a learner's copy. `verify` checks a problem's solutions and starters, with
//! `test_checks` for its tests; `jury` does the same for a Kattis package. `strength` is mutation testing.

mod early_stop;
pub mod export;
mod export_setup;
mod export_suites;
pub mod jury;
mod misplaced_files;
pub mod new;
mod report;
pub mod strength;
mod suite_strength;
mod test_checks;
pub mod verify;

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::blob::NamedBlob;

pub use report::VerifyReport;

/// Refuses a folder that holds anything, so that no file is overwritten or mixed with the new ones.
pub fn require_empty(folder: &Path) -> Result<()> {
    if folder.exists() && fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_some()) {
        bail!(
            "{} already exists and is not an empty folder\n  help: choose another name, or remove it first",
            folder.display()
        );
    }
    Ok(())
}

pub fn write_files(folder: &Path, files: &[NamedBlob]) -> Result<()> {
    files.iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| file.content.write_to(&mut File::create_new(&path)?));
        written.with_context(|| format!("cannot write {}", path.display()))
    })
}
