//! Runs programs under limits. It knows no verdicts, problems or languages.

mod spec;

use std::io;

pub use spec::*;

use crate::blob::NamedBlob;

/// Runs jobs one after another, each with a fresh process and an empty work directory.
#[derive(Debug)]
pub struct Sandbox;

impl Sandbox {
    pub fn open(_tier: Tier, _view: &View) -> io::Result<Self> {
        todo!()
    }

    /// Adds files to `PROGRAM_DIR`.
    pub fn install(&mut self, _files: &[NamedBlob]) -> io::Result<()> {
        todo!()
    }

    pub fn run(&mut self, _job: &Job, _streams: Streams) -> io::Result<Outcome> {
        todo!()
    }
}

/// What a working tier stands on here, for `doctor`.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Support {
    /// Whether a control group backs up the sampled limits.
    pub cgroups: Option<&'static str>,
    pub landlock_abi: Option<u32>,
}

/// Tries a tier with a whole run. The error says what the host refused.
pub fn probe(_tier: Tier) -> io::Result<Support> {
    todo!()
}

/// Becomes a supervisor, and never returns, when this process was started as one.
pub fn supervise_if_asked() {}
