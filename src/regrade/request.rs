//! What a regrade is asked to do, and how it reports progress.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::remote::RemoteGrader;
use crate::grade::Judge;
use crate::locale::Locale;
use crate::sandbox::Tier;

pub struct Request<'a> {
    /// The report's heading.
    pub title: &'a str,
    /// One for each problem, and at least one.
    pub judges: &'a [Judge],
    pub tier: Tier,
    /// Grades on workers. The local judges then only search for counterexamples.
    pub remote: Option<RemoteGrader<'a>>,
    pub submissions: &'a Path,
    pub out: &'a Path,
    pub jobs: usize,
    pub gradebook: Option<&'a Path>,
    pub column: Option<&'a str>,
    pub policy: Option<&'a Path>,
    /// Whether to search for counterexamples.
    pub explain: bool,
    pub audit: Option<AuditRequest<'a>>,
    /// The language of the students' feedback.
    pub locale: Locale,
    pub progress: &'a dyn Progress,
}

#[derive(Clone, Copy)]
pub struct AuditRequest<'a> {
    /// For running programs.
    pub budget: Duration,
    /// Downloads of earlier years' work.
    pub earlier: &'a [PathBuf],
}

pub trait Progress: Sync {
    /// Says why nothing is happening yet.
    fn wait(&self, why: &str);
    fn begin(&self, stage: &'static str, steps: usize);
    fn step(&self);
}
