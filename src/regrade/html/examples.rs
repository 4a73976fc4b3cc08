//! Finds a failing input for each group of students who fail alike.

use anyhow::Result;

use super::failure::Failure;
use super::overview::Overview;
use crate::grade::Verdict;
use crate::locale::Locale;
use crate::regrade::grading::ClassGrader;
use crate::regrade::jobs::GradingJob;
use crate::report::Counterexample;

/// Gives each group an input that it fails: with `search` its first member's counterexample, or else the shortest such test.
pub fn find_examples(
    overviews: &mut [Overview],
    grader: &ClassGrader,
    jobs: &[GradingJob],
    search: bool,
) -> Result<()> {
    let groups = overviews.iter_mut().flat_map(|overview| &mut overview.groups);
    for group in groups.filter(|group| group.verdict != Verdict::CompileError) {
        let job = &jobs[group.job];
        let kind = grader.judges[job.problem].kind();
        if let Some((.., explanation)) = search.then(|| grader.explain(job)).transpose()?.flatten() {
            group.hints = explanation.hints.iter().map(|hint| Locale::ENGLISH.translate(&hint.text)).collect();
            let found = explanation.counterexample.map(|attempt| Counterexample::new(kind, &attempt, Locale::ENGLISH));
            group.example = found.as_ref().map(Failure::of_search);
        }
        if group.example.is_none() {
            group.example = grader.shortest_failure(job)?.as_ref().map(Failure::of_test);
        }
    }
    Ok(())
}
