//! A submission of `regrade --queue`. The instructor gets the whole grading, with nothing withheld.

use serde_json::json;

use super::{Bench, fault_of};
use crate::blob::NamedBlob;
use crate::grade::{Copyist, Judge, Options, Submission};
use crate::service::job::{Finished, Marking};

impl Bench<'_> {
    pub(super) fn mark(&self, judge: &Judge, marking: &Marking) -> Result<Finished, String> {
        let submission = Submission {
            language: self.job.language,
            tree: crate::source::SourceTree::new(
                &marking.name,
                &self.job.source,
                marking.companions.iter().map(|(name, text)| NamedBlob::new(name, text.as_str())).collect(),
            ),
        };
        let copyist = Copyist::new(&marking.notebook);
        let options = Options { all: marking.all, lanes: Some(1), memo: Some(&copyist), ..Options::default() };
        let grading = judge.grade(&submission, options).map_err(|refusal| refusal.to_string())?;
        let body = json!((&grading, copyist.finish()));
        Ok(Finished { fault: fault_of(&grading), ..Finished::unscored(grading.verdict, body) })
    }
}
