//! Runs programs under limits. It knows no verdicts, problems or languages.
//!
//! A `Sandbox` takes a `Job` and gives an `Outcome` (`spec`). `linux` implements the `namespaces` and `landlock`
//! tiers, and `unconfined` the `none` tier. They share `layout` (the directories), `capture` (the output) and `disk`.

mod capture;
mod disk;
mod layout;
#[cfg_attr(not(confined), path = "unsupported.rs")]
mod linux;
mod spec;
mod unconfined;

use std::io;
use std::path::Path;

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
    Unconfined(unconfined::Unconfined),
}

impl Sandbox {
    pub fn open(tier: Tier, view: &View) -> io::Result<Self> {
        let backend = match tier {
            Tier::None => Backend::Unconfined(unconfined::Unconfined::open()?),
            _ => Backend::Confined(linux::Confined::open(tier, view)?),
        };
        Ok(Self(backend, tier))
    }

    /// Adds files to `PROGRAM_DIR`.
    pub fn install(&mut self, files: &[NamedBlob]) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.install(files),
            Backend::Unconfined(unconfined) => unconfined.install(files),
        }
    }

    /// Adds a link in `PROGRAM_DIR` to a path of the host's, which must be in the view.
    pub fn link(&mut self, name: &str, target: &Path) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.link(name, target),
            Backend::Unconfined(unconfined) => unconfined.link(name, target),
        }
    }

    /// Empties `PROGRAM_DIR` for another program. A fork server goes on running.
    pub fn uninstall(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.uninstall(),
            Backend::Unconfined(_) => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// Starts a job's fork server ahead of time.
    pub fn start_fork_server(&mut self, job: &Job) -> io::Result<()> {
        match &mut self.0 {
            Backend::Confined(confined) => confined.start_fork_server(job),
            Backend::Unconfined(_) => Ok(()),
        }
    }

    pub fn run(&mut self, job: &Job, streams: Streams) -> io::Result<Outcome> {
        let run = || match &mut self.0 {
            Backend::Confined(confined) => confined.run(job, streams),
            Backend::Unconfined(unconfined) => unconfined.run(job, streams),
        };
        // Only this tier has a file system of its own.
        if self.1 == Tier::Namespaces { run() } else { disk::unless_full(job, run) }
    }
}

/// Sets a tier up in full, and runs an empty job in it. The error says what the host refused.
pub fn probe(tier: Tier) -> io::Result<Support> {
    Ok(match Sandbox::open(tier, &View::default())?.0 {
        Backend::Confined(confined) => confined.support(),
        Backend::Unconfined(_) => Support::default(),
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
