//! One run's evidence as labelled rows: what went in, what should have come out, and what did.

use super::block::{Block, Keep, Mark};
use super::line::{BAD, DIM, GOOD, Line, PLAIN};
use super::sheet::Row;
use super::subject::Subject;
use super::{EvidenceView, notation};
use crate::checkers::Comparer;
use crate::grade::{Channel, Evidence, Excerpt, Speaker, Turn, Verdict, difference};
use crate::language::hints::HintRules;
use crate::value::Signature;

impl Subject {
    /// What a run was given.
    pub fn given(&self, evidence: &Evidence) -> Row {
        if evidence.calls.is_empty() { self.input(&evidence.input) } else { self.calls(&evidence.calls, false) }
    }

    pub fn input(&self, input: &Excerpt) -> Row {
        let (label, text) = match &self.signature {
            Some(signature) => ("report-call", notation::call(signature, &input.text, self.language)),
            None if self.kind.has_suites() => ("report-test-code", input.text.clone()),
            None if self.kind.takes_program() => ("report-input", input.text.clone()),
            None => ("report-your-input", input.text.trim_end().to_owned()),
        };
        (self.locale.text(label), Block::Data(Excerpt { text, omitted: input.omitted }, None))
    }

    /// None where there is no answer to show.
    pub fn answer(&self, expected: &Excerpt) -> Option<Row> {
        let known = !expected.text.is_empty() && !self.kind.has_opponent();
        known.then(|| (self.answer_label(), Block::Data(self.written(expected), None)))
    }

    /// Every row but the input's.
    pub fn outcome(&self, view: &EvidenceView, verdict: Verdict, message: &str) -> Vec<Row> {
        let evidence = &view.shown;
        let word = |id| self.locale.text(id);
        let mut rows = Vec::new();
        if self.kind.has_opponent() {
            rows.push((word("report-game"), self.dialogue(&evidence.transcript)));
        } else if let Some(sessions) = &evidence.program.dialogue {
            rows.push(self.sessions(sessions));
        } else if evidence.calls.is_empty() {
            rows.extend(self.comparison(evidence, verdict));
        } else {
            rows.extend(self.last_call(&evidence.calls));
        }
        rows.extend(self.written_files(&evidence.program.writes));
        rows.extend(evidence.program.exit.as_ref().and_then(|exit| self.exit(exit)));
        let last_printed = evidence.calls.last().and_then(|call| call.found.as_ref()?.prints.as_ref());
        if !evidence.printed.text.is_empty() && last_printed.is_none() {
            rows.push((word("report-printed"), Block::Data(evidence.printed.clone(), None)));
        }
        let is_short = |result: &Excerpt| {
            result.omitted == 0 && result.text.split_whitespace().count() == 1 && result.text.len() < 30
        };
        let says_nothing_new = view.message_is_comparison
            && (!evidence.calls.is_empty() || is_short(&evidence.expected) && is_short(&evidence.output));
        if !message.is_empty() && !says_nothing_new {
            // A framework lays its message out itself.
            let is_laid_out = self.kind.has_suites() && verdict == Verdict::WrongAnswer && message.contains('\n');
            let block = if is_laid_out { Block::Log(message.to_owned(), Keep::Start) } else { Block::prose(message) };
            rows.push((word("report-why"), block));
        }
        let rules = self.language.map_or(&HintRules::NONE, |language| language.spec().hints);
        let stderr = match rules.crash_opening {
            Some(opening) if self.kind.has_opponent() && verdict == Verdict::WrongAnswer => {
                before_crash(&evidence.stderr, opening)
            }
            _ => &evidence.stderr,
        };
        if !stderr.trim().is_empty() {
            let keep = if rules.is_error_last { Keep::End } else { Keep::BothEnds };
            rows.push((word("report-stderr"), Block::Log(stderr.to_owned(), keep)));
        }
        rows
    }

    fn comparison(&self, evidence: &Evidence, verdict: Verdict) -> Vec<Row> {
        let (expected, output) = (self.written(&evidence.expected), self.written(&evidence.output));
        let is_value = self.kind.channel() == Channel::ReturnValue;
        let is_compared = verdict == Verdict::WrongAnswer && evidence.program.compares_whole_output();
        let (expected_mark, output_mark) =
            is_compared.then(|| self.marks(&expected, &output, is_value)).flatten().unzip();

        let mut rows = Vec::new();
        if !expected.text.is_empty() || expected_mark.is_some() {
            rows.push((self.answer_label(), Block::Data(expected, expected_mark)));
        }
        let (label, shows_empty_output) = match self.kind.channel() {
            Channel::ReturnValue => ("report-returned", false),
            Channel::Assertion => ("report-actual", false),
            Channel::Stdout if !self.kind.takes_program() => ("report-target-output", false),
            Channel::Stdout | Channel::Transcript => {
                let is_about_files = !evidence.program.writes.is_empty() && evidence.expected.text.is_empty();
                let counts = !evidence.program.output_unchecked && !is_about_files;
                ("report-output", counts && matches!(verdict, Verdict::WrongAnswer | Verdict::Accepted))
            }
        };
        if !output.text.is_empty() || shows_empty_output {
            rows.push((self.locale.text(label), Block::Data(output, output_mark)));
        }
        rows
    }

    fn answer_label(&self) -> String {
        self.locale.text(self.answer_label_id())
    }

    pub(super) fn answer_label_id(&self) -> &'static str {
        match self.comparer {
            None | Some(Comparer::Unordered) => "report-a-right-answer",
            Some(Comparer::Contains) => "report-must-contain",
            Some(Comparer::Pattern) => "report-must-match",
            Some(_) => "report-expected",
        }
    }

    /// Where to mark an answer and an output that differ.
    pub(super) fn marks(&self, expected: &Excerpt, output: &Excerpt, is_value: bool) -> Option<(Mark, Mark)> {
        let comparer = self.comparer.as_ref().filter(|_| !output.text.is_empty())?;
        let found = difference::find(comparer, expected, output, is_value)?;
        let white_space = found.only_white_space;
        // Under two single words, carets would add nothing.
        let obvious = found.expected.len() == expected.text.trim().len()
            && found.output.len() == output.text.trim().len()
            && !white_space;
        let mark = |range, style, underline| Mark { range, style, underline, white_space };
        Some((mark(found.expected, GOOD, false), mark(found.output, BAD, !obvious)))
    }

    /// A function's result in the learner's language. Text that is not JSON describes a value of the wrong type, and is kept.
    fn written(&self, result: &Excerpt) -> Excerpt {
        match &self.signature {
            Some(Signature { returns: Some(ty), .. })
                if result.omitted > 0 || serde_json::from_str::<serde::de::IgnoredAny>(&result.text).is_ok() =>
            {
                Excerpt { text: notation::value(&result.text, ty, self.language), ..*result }
            }
            _ => result.clone(),
        }
    }

    fn dialogue(&self, transcript: &[Turn]) -> Block {
        if transcript.is_empty() {
            return Block::data("");
        }
        let name = |speaker| match speaker {
            Speaker::Submission => Line::new(PLAIN, &self.locale.text("report-you")),
            Speaker::Opponent => Line::new(DIM, &self.locale.text("report-opponent")),
        };
        let width = name(Speaker::Submission).width().max(name(Speaker::Opponent).width()) + 2;
        let lines = transcript.iter().flat_map(|turn| {
            let said = turn.text.strip_suffix('\n').unwrap_or(&turn.text).split('\n');
            said.map(move |text| name(turn.speaker).padded(width).and(PLAIN, text))
        });
        Block::Dialogue(lines.collect())
    }
}

/// After losing a game, a program often crashes at the end of its input. That crash would mislead the learner.
fn before_crash<'a>(stderr: &'a str, opening: &str) -> &'a str {
    let lines = stderr.split_inclusive('\n').take_while(|line| !line.starts_with(opening));
    &stderr[..lines.map(str::len).sum()]
}
