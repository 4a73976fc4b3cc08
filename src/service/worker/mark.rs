//! A submission of `regrade --queue`. The instructor gets the whole grading, with nothing withheld.

use serde_json::json;

use super::{JobRunner, fault_of};
use crate::blob::NamedBlob;
use crate::grade::{CacheRecorder, Judge, Options, Submission};
use crate::service::jobs::job::{Finished, Marking};

impl JobRunner<'_> {
    pub(super) fn mark(&self, judge: &Judge, marking: &Marking) -> Result<Finished, String> {
        let submission = Submission {
            language: self.job.language,
            tree: crate::source::SourceTree::new(
                &marking.name,
                &self.job.code.source,
                marking.companions.iter().map(|(name, text)| NamedBlob::new(name, text.as_str())).collect(),
            ),
        };
        let recorder = CacheRecorder::new(&marking.result_cache);
        let options = Options { all: marking.all, threads: Some(1), cache: Some(&recorder), ..Options::default() };
        let grading = judge.grade(&submission, options).map_err(|refusal| refusal.to_string())?;
        let body = json!((&grading, recorder.finish()));
        Ok(Finished { fault: fault_of(&grading), ..Finished::unscored(grading.verdict, body) })
    }
}
