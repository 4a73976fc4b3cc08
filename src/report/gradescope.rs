//! A result as Gradescope's `results.json`.

use serde::Serialize;

use super::{View, escape, escape_line};
use crate::grade::{Grading, Verdict, score};
use crate::problem::Problem;

/// Gradescope's other formats read a text as HTML or Markdown.
const TEXT: &str = "text";

#[derive(Serialize)]
struct Results {
    /// With no score here or on the tests, Gradescope records a failed autograder and not a grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    output: String,
    output_format: &'static str,
    test_output_format: &'static str,
    test_name_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    #[serde(flatten)]
    share: Option<Share>,
    status: &'static str,
    visibility: &'static str,
    output: String,
}

#[derive(Clone, Copy, Serialize)]
struct Share {
    score: f64,
    max_score: f64,
}

pub fn gradescope(problem: &Problem, grading: &Grading, view: &View) -> String {
    let score = (view.verdict != Verdict::GraderError).then_some(view.score);
    let shares = if score.is_some() { shares(problem, grading) } else { Vec::new() };
    let tests = view.tests.iter().enumerate().map(|(index, test)| Test {
        name: escape_line(&test.title()),
        share: shares.get(index).copied(),
        status: if test.verdict == Verdict::Accepted { "passed" } else { "failed" },
        // Revealed hidden tests are for instructors only.
        visibility: if view.audience.reveal && !test.visible { "hidden" } else { "visible" },
        output: test.plain_text(),
    });
    let output = if view.audience.reveal { view.verdict.name().to_owned() } else { view.plain_text() };
    document(score, output, tests.collect())
}

/// For a submission that could not be graded, since Gradescope shows nothing where it finds no results.
pub fn gradescope_failure(why: &str, is_learners_fault: bool) -> String {
    document(is_learners_fault.then_some(0.0), escape(why), Vec::new())
}

fn document(score: Option<f64>, output: String, tests: Vec<Test>) -> String {
    let results =
        Results { score, output, output_format: TEXT, test_output_format: TEXT, test_name_format: TEXT, tests };
    serde_json::to_string_pretty(&results).expect("the results are plain data") + "\n"
}

/// Each test's part of its group's points. Empty where the parts do not add up to the score, as a Kattis package's may not.
fn shares(problem: &Problem, grading: &Grading) -> Vec<Share> {
    let shares = score::shares(problem, &grading.tests).into_iter();
    let shares: Vec<_> = shares.map(|(score, max_score)| Share { score, max_score }).collect();
    let total: f64 = shares.iter().map(|share| share.score).sum();
    if (total - grading.score).abs() < 1e-4 { shares } else { Vec::new() }
}
