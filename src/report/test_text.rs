//! One test as plain text, for the systems that list tests one by one.

use super::{EvidenceView, TestView, escape};
use crate::grade::{Excerpt, Speaker};

impl TestView {
    pub fn title(&self) -> String {
        format!("{} / {}", self.group, self.name)
    }

    /// The verdict and, for a failure, all that the reader may see of it.
    pub(super) fn plain_text(&self) -> String {
        let mut text = format!("{}\n{}", self.verdict.name(), self.message).trim_end().to_owned();
        for (label, part) in self.evidence.iter().filter(|_| self.verdict.is_failure()).flat_map(EvidenceView::parts) {
            text += &format!("\n\n{label}:\n{}", part.text.trim_end_matches('\n'));
            if part.omitted > 0 {
                text += &format!("\n[+{} bytes]", part.omitted);
            }
        }
        escape(&text)
    }
}

impl EvidenceView {
    /// The texts that are not empty, under the names of their JSON fields.
    pub fn parts(&self) -> Vec<(&'static str, Excerpt)> {
        let shown = &self.shown;
        let whole = |text| Excerpt { text, omitted: 0 };
        let turns = shown.transcript.iter().map(|turn| {
            let arrow = if turn.speaker == Speaker::Submission { '>' } else { '<' };
            format!("{arrow} {}\n", turn.text.trim_end_matches('\n'))
        });
        let [input, expected, output] = match &shown.calls[..] {
            [] => [&shown.input, &shown.expected, &shown.output].map(Excerpt::clone),
            calls => super::calls::plain_texts(calls).map(whole),
        };
        let parts = [
            ("input", input),
            ("expected", expected),
            ("output", output),
            ("transcript", whole(turns.collect())),
            ("printed", shown.printed.clone()),
            ("stderr", whole(shown.stderr.clone())),
        ];
        // An empty output is shown if output was expected.
        let is_empty_output = |label: &str| label == "output" && !shown.expected.text.is_empty();
        parts.into_iter().filter(|(label, part)| !part.text.is_empty() || is_empty_output(label)).collect()
    }
}
