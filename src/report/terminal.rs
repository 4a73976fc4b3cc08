//! A result as a learner reads it: what happened, then the evidence, then what would help.

use anstyle::Style;

use super::block::{Block, Keep};
use super::line::{BAD, BOLD, CODE, DIM, GOOD, Line, PLAIN, WARN};
use super::page::Page;
use super::sheet::{INDENT, Row, Sheet};
use super::subject::Subject;
use super::{Counterexample, HintView, TestView, View};
use crate::explain::{Explanation, Fix};
use crate::grade::{Evidence, Speaker, Verdict, kind_of};
use crate::language::Language;
use crate::locale::Locale;
use crate::message::Message;
use crate::problem::Problem;
use crate::sandbox::ByteSize;

/// A larger group gets a count in place of a mark per test.
const MAX_MARKS: usize = 20;
const TURNS_ALWAYS_SHOWN: usize = 6;

impl View {
    /// All that is known as soon as the tests have run.
    pub fn verdict_text(&self, page: Page) -> String {
        let mut sheet = page.sheet();
        let language = self.language.map(|language| language.name());
        let score = format!("{}/{}", score_text(self.score, self.max_score), points(self.max_score));
        let score = if self.tests_left_out.is_some() { page.locale.text("copy-visible-only") } else { score };
        // A `grader_error` has no score, nor has an open exam.
        let score = (self.verdict != Verdict::GraderError && !self.score.is_nan()).then_some(score.as_str());
        let facts: Vec<&str> = [score, Some(&self.problem), language].into_iter().flatten().collect();
        headline(&mut sheet, self.verdict, &facts);
        if self.compile.ok && self.subject.kind.takes_program() {
            self.draw_groups(&mut sheet);
        }
        if !self.compile.ok && !self.compile.message.is_empty() {
            compiler_message(&mut sheet, &self.compile.message);
        } else if let Some(test) = self.first_failure() {
            sheet.gap();
            sheet.table(&self.failure_rows(test));
        } else if self.verdict == Verdict::Accepted {
            self.draw_success(&mut sheet);
        }
        if let Some(count) = self.tests_left_out {
            sheet.gap();
            let note = page.locale.translate(&Message::new("copy-hidden-tests").with("count", count));
            sheet.block(INDENT, &Block::prose(note));
        }
        if self.verdict == Verdict::GraderError {
            sheet.gap();
            sheet.block(INDENT, &Block::prose(page.locale.text("report-not-your-fault")));
            if let Some(fault) = &self.fault {
                sheet.block(INDENT, &Block::prose(fault));
            }
        }
        sheet.finish()
    }

    /// Every failing test but the first, a line each.
    pub fn other_failures_text(&self, page: Page) -> String {
        let first = self.first_failure().map(std::ptr::from_ref);
        let others = self.tests.iter().filter(|&test| test.verdict.is_failure() && first != Some(test));
        let lines: Vec<String> =
            others.map(|test| format!("{}: {}", self.title(test), verdict_name(test.verdict, page.locale))).collect();
        let mut sheet = page.sheet();
        if !lines.is_empty() {
            sheet.gap();
            sheet.table(&[(page.locale.text("report-also-failed"), Block::prose(lines.join("\n")))]);
        }
        sheet.finish()
    }

    /// The counterexample, the hints, the suspect lines and any fix that was asked for.
    pub fn explanation_text(&self, page: Page) -> String {
        let mut sheet = page.sheet();
        let example = self.counterexample.as_ref().and_then(|example| self.without_repeats(example));
        draw_explanation(&mut sheet, &self.subject, example.as_ref(), &self.hints, &self.suspects);
        if let Some(fix) = self.fix.as_ref().filter(|_| self.verdict.is_failure()) {
            draw_fix(&mut sheet, fix.as_ref());
        }
        sheet.finish()
    }

    /// A counterexample, without what the first failure has already shown.
    fn without_repeats(&self, example: &Counterexample) -> Option<Counterexample> {
        let mut example = example.clone();
        let Some((test, seen)) = self.first_failure().and_then(|test| Some((test, &test.evidence.as_ref()?.shown)))
        else {
            return Some(example);
        };
        if example.message == test.message {
            example.message.clear();
        }
        let shown = &mut example.evidence.shown;
        if shown.stderr == seen.stderr {
            shown.stderr.clear();
        }
        (!same_words(&shown.input.text, &seen.input.text) || shown.program.argv != seen.program.argv).then_some(example)
    }

    /// The whole report without colour, for a feedback file.
    pub fn plain_text(&self) -> String {
        let page = Page::file(self.audience.locale);
        let text =
            self.verdict_text(page) + &self.other_failures_text(page.unabridged()) + &self.explanation_text(page);
        anstream::adapter::strip_str(&text).to_string()
    }

    fn draw_groups(&self, sheet: &mut Sheet) {
        let mut line = Line::default();
        for tests in self.tests.chunk_by(|left, right| left.group == right.group) {
            let group = Line::plain(&tests[0].group).and(PLAIN, " ").join(marks(tests));
            if line.is_empty() {
                line = group;
            } else if line.width() + 3 + group.width() <= sheet.room(INDENT) {
                line = line.join(Line::spaces(3)).join(group);
            } else {
                sheet.paragraph(INDENT, std::mem::replace(&mut line, group));
            }
        }
        if !line.is_empty() {
            sheet.paragraph(INDENT, line);
        }
    }

    fn draw_success(&self, sheet: &mut Sheet) {
        if let Some(test) = self.tests.first().filter(|_| !self.subject.kind.takes_program()) {
            sheet.gap();
            sheet.table(&self.evidence_rows(test));
        } else if let Some(memory_kib) = self.tests.iter().map(|test| test.memory_kib).max().filter(|&kib| kib > 0) {
            let slowest = self.tests.iter().map(|test| test.cpu_ms).fold(0.0, f64::max);
            let usage = Message::new("report-usage").with("ms", slowest.ceil()).with("mib", memory_kib.div_ceil(1024));
            sheet.paragraph(INDENT, Line::new(DIM, &sheet.page.locale.translate(&usage)));
        }
    }

    fn failure_rows(&self, test: &TestView) -> Vec<Row> {
        let locale = self.audience.locale;
        let mut rows = Vec::new();
        if self.subject.kind.takes_program() {
            rows.push((locale.text("report-failed-test"), Block::Prose(BOLD, self.title(test))));
        }
        rows.extend(self.evidence_rows(test));
        let extra = match self.verdict {
            Verdict::TimeLimit if self.allowance.time_ms > 0 => Some(format!("{} ms", self.allowance.time_ms)),
            Verdict::MemoryLimit if self.allowance.memory_kib > 0 => {
                Some(ByteSize::kib(self.allowance.memory_kib).to_string())
            }
            _ => None,
        };
        if let (Some(extra), Some(language)) = (extra, self.language) {
            let message = Message::new("report-allowance-given").with("language", language.name()).with("extra", extra);
            rows.push((locale.text("report-allowance"), Block::prose(locale.translate(&message))));
        }
        if !self.compile.message.trim().is_empty() {
            rows.push((locale.text("report-warnings"), Block::Log(self.compile.message.clone(), Keep::Start)));
        }
        rows
    }

    fn evidence_rows(&self, test: &TestView) -> Vec<Row> {
        let Some(evidence) = &test.evidence else {
            let why = (self.audience.locale.text("report-why"), Block::prose(&test.message));
            return if test.message.is_empty() { Vec::new() } else { vec![why] };
        };
        let mut rows = self.subject.outcome(evidence, test.verdict, &test.message);
        let Evidence { input, transcript, .. } = &evidence.shown;
        let opening = transcript.iter().take_while(|turn| turn.speaker == Speaker::Opponent);
        let opening = opening.map(|turn| turn.text.as_str()).collect::<Vec<_>>().join("\n");
        let transcript_shows_input =
            (1..=TURNS_ALWAYS_SHOWN).contains(&transcript.len()) && same_words(&opening, &input.text);
        if !transcript_shows_input {
            rows.splice(0..0, self.subject.inputs(&evidence.shown));
        }
        rows
    }

    fn title(&self, test: &TestView) -> String {
        let id = if test.evidence.is_some() { "report-test" } else { "report-hidden-test" };
        self.audience.locale.translate(&Message::new(id).with("group", &test.group).with("name", &test.name))
    }
}

/// An explanation with no grading before it, as `stress` finds one.
pub fn explanation_text(problem: &Problem, language: Option<Language>, found: &Explanation, page: Page) -> String {
    let locale = page.locale;
    let example = found.counterexample.as_ref().map(|attempt| Counterexample::new(kind_of(problem), attempt, locale));
    let mut sheet = page.sheet();
    let [hints, suspects] =
        [&found.hints, &found.suspects].map(|all| Vec::from_iter(all.iter().map(|it| HintView::new(it, locale))));
    draw_explanation(&mut sheet, &Subject::new(problem, None, language, locale), example.as_ref(), &hints, &suspects);
    sheet.finish()
}

fn draw_explanation(
    sheet: &mut Sheet,
    subject: &Subject,
    example: Option<&Counterexample>,
    hints: &[HintView],
    suspects: &[HintView],
) {
    let locale = sheet.page.locale;
    if let Some(Counterexample { evidence, verdict, message }) = example {
        let mut rows = subject.outcome(evidence, *verdict, message);
        let label = if evidence.shown.calls.len() > 1 { "report-shortest" } else { "report-smallest" };
        let mut inputs = subject.inputs(&evidence.shown);
        // That is the last of these rows, unless a dialogue shows it or it is empty.
        inputs.pop_if(|(label, _)| *label == subject.given(&evidence.shown).0);
        let smallest = (locale.text(label), subject.given(&evidence.shown).1);
        rows.splice(0..0, [smallest].into_iter().chain(inputs));
        sheet.gap();
        sheet.table(&rows);
    }
    // A hint about the same line has said more.
    let suspects = suspects.iter().filter(|it| hints.iter().all(|hint| hint.location != it.location));
    for (label, hint) in hints.iter().map(|it| ("report-hint", it)).chain(suspects.map(|it| ("report-suspect", it))) {
        sheet.gap();
        let marker = Line::spaces(INDENT).and(WARN, &locale.text(label)).and(PLAIN, " ");
        let rest = Line::spaces(marker.width());
        for (marker, line) in std::iter::once(marker).chain(std::iter::repeat(rest)).zip(hint.text.lines()) {
            let parts = line.split_inclusive('`').zip([PLAIN, CODE].into_iter().cycle());
            let line = parts.fold(Line::default(), |line, (part, style)| match part.strip_suffix('`') {
                Some(text) => line.and(style, text).and(DIM, "`"),
                None => line.and(PLAIN, part),
            });
            sheet.item(marker, line);
        }
    }
}

fn draw_fix(sheet: &mut Sheet, fix: Option<&Fix>) {
    let locale = sheet.page.locale;
    sheet.gap();
    let Some(Fix { file, line, old, new }) = fix else {
        return sheet.paragraph(INDENT, Line::plain(&locale.text("report-no-fix")));
    };
    sheet.paragraph(
        INDENT,
        Line::new(BOLD, &locale.translate(&Message::new("report-fix").with("file", file).with("line", line))),
    );
    let (old, new) = (Vec::from_iter(old.lines()), Vec::from_iter(new.lines()));
    let (mut old, mut new) = (&old[..], &new[..]);
    while !old.is_empty() || !new.is_empty() {
        let (style, sign, text, taken) = match (old.first(), new.first()) {
            (Some(text), other) if Some(text) == other => (DIM, ' ', text, (1, 1)),
            (Some(text), _) if !new.contains(text) => (BAD, '-', text, (1, 0)),
            _ => (GOOD, '+', &new[0], (0, 1)),
        };
        sheet.line(INDENT, Line::new(style, &format!("{sign} {}", text.replace('\t', "    "))));
        (old, new) = (&old[taken.0..], &new[taken.1..]);
    }
}

/// Such as `✗ Wrong answer · 40/100 · mex · Python`.
pub fn headline(sheet: &mut Sheet, verdict: Verdict, facts: &[&str]) {
    let (style, mark) = mark(verdict);
    let name = Line::new(style, &verdict_name(verdict, sheet.page.locale));
    let line = facts.iter().fold(name, |line, fact| line.and(DIM, " · ").and(PLAIN, fact));
    sheet.item(Line::new(style, mark).and(PLAIN, " "), line);
}

pub fn compiler_message(sheet: &mut Sheet, message: &str) {
    sheet.gap();
    let page = sheet.page;
    // Nothing else is on the screen, and the first error matters most.
    sheet.page.block_lines = 2 * page.block_lines;
    sheet.block(INDENT, &Block::Log(message.to_owned(), Keep::Start));
    sheet.page = page;
}

fn verdict_name(verdict: Verdict, locale: Locale) -> String {
    locale.translate(&Message::new("report-verdict").with("verdict", verdict.name()))
}

/// A score with at most two decimals, which reads as full marks only if it is.
pub fn score_text(score: f64, max_score: f64) -> String {
    points(crate::grade::score::rounded_below(score, max_score, 2))
}

/// With at most two decimals.
pub fn points(score: f64) -> String {
    ((score * 100.0).round() / 100.0 + 0.0).to_string()
}

fn same_words(left: &str, right: &str) -> bool {
    left.split_whitespace().eq(right.split_whitespace())
}

fn marks(tests: &[TestView]) -> Line {
    if tests.len() <= MAX_MARKS {
        return tests
            .iter()
            .map(|test| mark(test.verdict))
            .fold(Line::default(), |line, (style, mark)| line.and(style, mark));
    }
    let passed = tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
    let first_failure = tests.iter().find(|test| test.verdict.is_failure());
    let (style, mark) = mark(first_failure.unwrap_or(&tests[tests.len() - 1]).verdict);
    Line::new(style, &format!("{mark} {passed}/{}", tests.len()))
}

fn mark(verdict: Verdict) -> (Style, &'static str) {
    match verdict {
        Verdict::Accepted => (GOOD, "✓"),
        Verdict::Skipped => (DIM, "·"),
        Verdict::GraderError => (WARN, "!"),
        _ => (BAD, "✗"),
    }
}
