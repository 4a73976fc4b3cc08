//! Runs programs under limits. It knows no verdicts, problems or languages.

mod capture;
mod layout;
mod plain;
mod spec;

use std::io;

pub use capture::clip;
pub use layout::without_own_paths;
pub use spec::*;

use crate::blob::NamedBlob;

/// Runs jobs one after another, each with a fresh process and an empty work directory.
#[derive(Debug)]
pub struct Sandbox(plain::Plain);

impl Sandbox {
    pub fn open(tier: Tier, _view: &View) -> io::Result<Self> {
        match tier {
            Tier::None => plain::Plain::open().map(Self),
            _ => Err(io::Error::other("this build has no such tier")),
        }
    }

    /// Adds files to `PROGRAM_DIR`.
    pub fn install(&mut self, files: &[NamedBlob]) -> io::Result<()> {
        self.0.install(files)
    }

    /// Starts a job's template ahead of time.
    pub fn expect(&mut self, _job: &Job) -> io::Result<()> {
        Ok(())
    }

    pub fn run(&mut self, job: &Job, streams: Streams) -> io::Result<Outcome> {
        self.0.run(job, streams)
    }
}

/// What a working tier stands on here, for `doctor`.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Support {
    /// Whether a control group backs up the sampled limits.
    pub cgroups: Option<&'static str>,
    pub landlock_abi: Option<u32>,
}

/// Tries a tier with a whole run. The error says what the host refused.
pub fn probe(tier: Tier) -> io::Result<Support> {
    Sandbox::open(tier, &View::default()).map(|_| Support::default())
}

/// Becomes a supervisor, and never returns, when this process was started as one.
pub fn supervise_if_asked() {}
