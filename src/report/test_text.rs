//! One test as plain text, for the systems that list tests one by one.

use super::{EvidenceView, TestView, escape};
use crate::grade::{Excerpt, ExitEvidence, FileExcerpt, SessionPart, Speaker};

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
    pub fn parts(&self) -> Vec<(String, Excerpt)> {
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
        let program = &shown.program;
        let mut parts =
            Vec::from_iter(program.command.iter().map(|command| ("command".to_owned(), whole(command.clone()))));
        parts.extend(program.files.iter().map(|file| (format!("file {}", file.name), file_text(Some(&file.content)))));
        parts.extend(program.seed.map(|seed| ("seed".to_owned(), whole(seed.to_string()))));
        let session = |parts: &[SessionPart]| whole(parts.iter().map(|part| part.text.as_str()).collect());
        let streams = match &program.dialogue {
            Some(sessions) => vec![("expected", session(&sessions.expected)), ("output", session(&sessions.output))],
            None => vec![("input", input), ("expected", expected), ("output", output)],
        };
        let rest = [("transcript", whole(turns.collect())), ("printed", shown.printed.clone())];
        // An empty output is shown if output was expected.
        let is_shown = |(label, part): &(&str, Excerpt)| {
            !part.text.is_empty() || *label == "output" && !shown.expected.text.is_empty()
        };
        parts.extend(streams.into_iter().chain(rest).filter(is_shown).map(|(label, part)| (label.to_owned(), part)));
        for file in program.writes.iter().filter(|file| file.matches != Some(true)) {
            parts.push((format!("expected {}", file.name), file_text(file.expected.as_ref())));
            parts.push((format!("output {}", file.name), file_text(file.output.as_ref())));
        }
        if let Some(ExitEvidence { expected, status: Some(status) }) = &program.exit {
            parts.push(("exit".to_owned(), whole(format!("{status} (expected {expected})"))));
        }
        parts.extend((!shown.stderr.is_empty()).then(|| ("stderr".to_owned(), whole(shown.stderr.clone()))));
        parts
    }
}

fn file_text(file: Option<&FileExcerpt>) -> Excerpt {
    let note = file.map_or_else(|| "[no such file]".to_owned(), |file| format!("[{} bytes, not text]", file.bytes));
    file.and_then(FileExcerpt::excerpt).unwrap_or(Excerpt { text: note, omitted: 0 })
}
