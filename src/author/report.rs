//! What `verify` found out about one problem.

use serde::Serialize;

use crate::grade::Verdict;
use crate::problem::LoadError;
use crate::problem::attachments::Attachments;

#[derive(Debug, Default, Serialize)]
pub struct VerifyReport {
    pub id: String,
    pub ok: bool,
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
    pub solutions: Vec<Graded>,
    /// What `--strength` tried, for the terminal.
    #[serde(skip)]
    pub strength: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Graded {
    pub path: String,
    pub expected: String,
    /// `skipped` where it could not be run here.
    pub verdict: Verdict,
}

impl VerifyReport {
    pub fn unreadable(id: &str, error: &LoadError) -> Self {
        Self { id: id.to_owned(), faults: vec![error.to_string()], ..Self::default() }
    }

    pub fn add_links(&mut self, attachments: &Attachments) {
        self.faults.extend(attachments.faults.iter().map(ToString::to_string));
        self.warnings.extend(attachments.warnings.iter().map(ToString::to_string));
        self.ok &= attachments.faults.is_empty();
    }
}
