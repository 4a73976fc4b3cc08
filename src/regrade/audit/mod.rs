//! Looks over a whole class's work on one problem. It changes no grade.
//!
//! `pool` collects failing inputs and runs every program on them. From that, `weak_tests` proposes tests and `groups`
//! finds shared mistakes. `similar` pairs programs that are alike, and `findings` is what all of them report.

mod findings;
mod groups;
mod pool;
mod similar;
mod weak_tests;

use std::time::Instant;

use anyhow::Result;
pub use findings::*;
pub use similar::{Comparison, similar_csv};
pub use weak_tests::proposed_yaml;

use self::pool::Pool;
use super::request::Progress;
use super::store::Store;
use crate::explain::{MissingRequirement, pooled};
use crate::grade::{Judge, Submission, Verdict};

/// One student's work.
pub struct Program {
    pub student: String,
    pub submission: Submission,
    /// By the problem's tests. None for earlier years' work, which is only compared.
    pub verdict: Option<Verdict>,
    /// The same for the members of a team, who are no copies of one another.
    pub origin: String,
}

pub struct Auditor<'a> {
    pub judge: &'a Judge,
    pub store: &'a Store,
    pub threads: usize,
    /// No program starts after this.
    pub deadline: Instant,
    pub progress: &'a dyn Progress,
}

/// Results by content, in a folder that no other process is using.
#[cfg(feature = "service")]
pub fn open_store(folder: &std::path::Path) -> Result<Store> {
    std::fs::create_dir_all(folder)?;
    Ok(Store::open(folder)?)
}

impl Auditor<'_> {
    pub fn audit(&self, programs: &[Program]) -> Result<Audit> {
        let problem = self.judge.problem();
        let mut audit = Audit { problem: problem.id.clone(), ..Audit::default() };
        audit.programs = programs.iter().filter(|program| program.verdict.is_some()).count();
        let mut rare_mistakes = Vec::new();
        match pooled::missing_requirement(problem) {
            Some(missing) => audit.not_searched = Some(why_not_searched(missing).to_owned()),
            None => {
                let pool = Pool::collect(self, programs);
                (audit.inputs, audit.unfinished) = (pool.inputs.len(), pool.unfinished);
                weak_tests::find(self, &pool, &mut audit);
                (audit.groups, rare_mistakes) = groups::find(self, &pool);
            }
        }
        audit.pairs = Comparison::new(programs, Some(problem)).evidence(&rare_mistakes);
        self.store.take_error()?;
        Ok(audit)
    }

    fn is_before(&self, deadline: Instant) -> bool {
        Instant::now() < deadline && !self.judge.stop().is_requested()
    }
}

fn why_not_searched(missing: MissingRequirement) -> &'static str {
    match missing {
        MissingRequirement::Permission | MissingRequirement::Program => "what is handed in is no program",
        MissingRequirement::Inputs => "the problem has no `input:` and no generator to make inputs with",
        MissingRequirement::Reference => "the problem has no reference to give the right answers",
        MissingRequirement::Setup => "no visible test says which arguments and files go with an input",
        MissingRequirement::WholeAnswers => "the problem's tests check only a part of the output",
    }
}
