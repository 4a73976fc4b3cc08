//! Finds a failing input for each group of students who fail alike.

use std::cmp::Reverse;

use anyhow::Result;

use super::failure::Failure;
use super::overview::Overview;
use crate::grade::Verdict;
use crate::locale::Locale;
use crate::regrade::grading::ClassGrader;
use crate::regrade::jobs::GradingJob;
use crate::report::Counterexample;

/// A search takes up to about two seconds. The limit is a count, so that every run chooses the same groups.
const SEARCHES_PER_PROBLEM: usize = 8;
const SEARCHES_PER_RUN: usize = 30;

/// Gives each group an input that it fails: the shortest such test, or with `search` a smallest one for the largest groups.
pub fn find_examples(
    overviews: &mut [Overview],
    grader: &ClassGrader,
    jobs: &[GradingJob],
    search: bool,
) -> Result<()> {
    let ranked = overviews.iter_mut().zip(grader.judges).flat_map(|(overview, judge)| {
        let groups = overview.groups.iter_mut().filter(|group| group.verdict != Verdict::CompileError);
        groups.enumerate().map(move |(rank, group)| (rank, group, crate::grade::kind_of(judge.problem())))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|(rank, group, _)| (*rank, Reverse(group.members.len())));
    let eligible = ranked.iter().filter(|(rank, ..)| search && *rank < SEARCHES_PER_PROBLEM).count();
    let searches = eligible.min(SEARCHES_PER_RUN);
    grader.progress.begin("Finding counterexamples", searches);
    for (index, (_, group, kind)) in ranked.into_iter().enumerate() {
        let job = &jobs[group.job];
        if index < searches {
            let explanation = grader.explain(job)?;
            group.hints = explanation.hints.iter().map(|hint| Locale::ENGLISH.translate(&hint.text)).collect();
            group.example = explanation.counterexample.map(|attempt| {
                let Counterexample { evidence, verdict, message } =
                    Counterexample::new(kind, &attempt, Locale::ENGLISH);
                Failure::new(
                    "Counterexample".to_owned(),
                    verdict,
                    "found by search".to_owned(),
                    &message,
                    Some(&evidence),
                )
            });
            grader.progress.step();
        }
        if group.example.is_none() {
            group.example = grader.shortest_failure(job)?.map(|test| {
                Failure::new(
                    "Counterexample".to_owned(),
                    test.verdict,
                    test.title(),
                    &test.message,
                    test.evidence.as_ref(),
                )
            });
        }
    }
    Ok(())
}
