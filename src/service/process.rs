//! What a long-running process needs of the system: the signals that stop it, and a lock on its data folder.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// Makes the data folder, for its owner alone, and keeps a second server out of it.
pub fn lock_data(data: &Path) -> Result<File> {
    let file = crate::cache::make_private(data)
        .and_then(|()| fs::OpenOptions::new().create(true).append(true).open(data.join("lock")));
    let file = file.with_context(|| format!("cannot use {} as the data folder", data.display()))?;
    // A server that was just killed may not quite have gone.
    let start = Instant::now();
    while let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        ensure!(start.elapsed() < LOCK_TIMEOUT, "another server is using {}", data.display());
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(file)
}

#[cfg(unix)]
pub struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    pub fn new() -> Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        // Once it is handled, a write past a file size limit fails as on a full disk, and does not kill.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    pub async fn stop(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
pub struct Signals;

#[cfg(not(unix))]
impl Signals {
    pub fn new() -> Result<Self> {
        Ok(Self)
    }

    pub async fn stop(&mut self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
