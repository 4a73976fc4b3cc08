//! Runs programs under limits. It knows no verdicts, problems or languages.

mod capture;
mod disk;
mod layout;
#[cfg_attr(not(confined), path = "unsupported.rs")]
mod linux;
mod plain;
mod spec;

use std::io;

pub use capture::clip;
pub use layout::without_own_paths;
pub use linux::take_delegation;
pub use spec::*;

use crate::blob::NamedBlob;

/// Runs jobs one after another, each with a fresh process and an empty work directory.
#[derive(Debug)]
pub struct Sandbox(Backend, Tier);

#[derive(Debug)]
enum Backend {
    Confined(linux::Confined),
    Plain(plain::Plain),
}

impl Sandbox {
    pub fn open(tier: Tier, view: &View) -> io::Result<Self> {
        let backend = match tier {
            Tier::None => Backend::Plain(plain::Plain::open()?),
            _ => Backend::Confined(linux::Confined::open(tier, view)?),
        };
        Ok(Self(backend, tier))
    }

    /// Adds files to `PROGRAM_DIR`.
    pub fn install(&mut self, files: &[NamedBlob]) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.install(files),
            Backend::Plain(plain) => plain.install(files),
        }
    }

    /// Starts a job's template ahead of time.
    pub fn expect(&mut self, job: &Job) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.expect(job),
            Backend::Plain(_) => Ok(()),
        }
    }

    pub fn run(&mut self, job: &Job, streams: Streams) -> io::Result<Outcome> {
        let run = || match &mut self.0 {
            Backend::Confined(confined) => confined.run(job, streams),
            Backend::Plain(plain) => plain.run(job, streams),
        };
        // Only this tier has a file system of its own.
        if self.1 == Tier::Namespaces { run() } else { disk::unless_full(job, run) }
    }
}

/// What a working tier stands on here, for `doctor`.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Support {
    /// Whether a control group backs up the sampled limits.
    pub cgroups: Option<&'static str>,
    pub landlock_abi: Option<u32>,
}

/// Sets a tier up in full, which includes sealing a trial process. The error says what the host refused.
pub fn probe(tier: Tier) -> io::Result<Support> {
    Ok(match Sandbox::open(tier, &View::default())?.0 {
        Backend::Confined(confined) => confined.support(),
        Backend::Plain(_) => Support::default(),
    })
}

/// Becomes a supervisor, and never returns, when this process was started as one.
pub fn supervise_if_asked() {
    // With SIGCHLD inherited as ignored, children would vanish before their status could be read.
    #[cfg(unix)]
    // SAFETY: no handler is installed, and no other thread exists yet.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
    linux::supervise_if_asked();
}

/// How many cores this process may use.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
