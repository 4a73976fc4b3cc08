//! A failed run, cut down for the report.

use serde::Serialize;

use crate::grade::{Excerpt, Verdict};
use crate::report::{Counterexample, EvidenceView, TestView};

pub const EXCERPT_BYTES: usize = 800;

/// A run that went wrong, on a test or on a counterexample.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    title: String,
    verdict: Verdict,
    facts: String,
    message: String,
    parts: Vec<(String, Excerpt)>,
}

impl Failure {
    pub fn of_search(Counterexample { evidence, verdict, message }: &Counterexample) -> Self {
        Self::new("Counterexample".to_owned(), *verdict, "found by search".to_owned(), message, Some(evidence))
    }

    pub fn of_test(test: &TestView) -> Self {
        Self::new("Counterexample".to_owned(), test.verdict, test.title(), &test.message, test.evidence.as_ref())
    }

    pub fn new(title: String, verdict: Verdict, facts: String, message: &str, evidence: Option<&EvidenceView>) -> Self {
        let parts = evidence.into_iter().flat_map(EvidenceView::parts);
        let parts = parts.map(|(label, part)| (label, cut(&part.text, part.omitted, EXCERPT_BYTES))).collect();
        Self { title, verdict, facts, message: cut(message, 0, EXCERPT_BYTES).text, parts }
    }
}

pub fn cut(text: &str, omitted: u64, limit: usize) -> Excerpt {
    let end = (0..=limit.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    Excerpt { text: text[..end].to_owned(), omitted: omitted + (text.len() - end) as u64 }
}
