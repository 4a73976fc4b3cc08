//! Authors' tools: starting a problem, proving it and handing it out.

mod early_stop;
pub mod export;
mod inspect;
pub mod jury;
pub mod new;
pub mod strength;
pub mod verify;

use std::fs::{self, File};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};

use crate::blob::NamedBlob;

/// Refuses a folder that holds anything, so that nothing is overwritten and nothing old is passed off as new.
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

/// Uses every core. The results are in the order of the items.
fn in_parallel<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let lane = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            results[index].get_or_init(|| work(item));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..crate::sandbox::cores() {
            scope.spawn(lane);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
