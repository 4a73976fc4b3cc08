//! The expected output as answers, with a gap for prompts before each.

use std::ops::Range;

use super::tokens::filled_lines;
use crate::checkers::Comparer;

pub struct Script<'a> {
    pub stdout: &'a str,
    /// The author's prompts in `stdout`. Typed lines beyond their number go with the first gap.
    pub spans: &'a [Range<usize>],
    pub typed: Vec<&'a str>,
    /// Whether the author wrote it as a dialogue, and so fixed where the program asks.
    pub is_written: bool,
}

/// A gap and the answer after it. The last step of a script has no answer.
#[derive(Clone, Debug, Default)]
pub struct Step<'a> {
    /// How often the author's program asks in this gap.
    pub asks: usize,
    /// How many lines have been typed at the gap's end. None where any gap may be the one that reads a line.
    pub typed: Option<usize>,
    /// Whole lines, of which the first and the last are not blank.
    pub answer: &'a str,
    /// Where `answer` starts in the script's `stdout`.
    pub start: usize,
    /// How many blank lines the gap must have if it has no prompt. None where any number will do.
    pub blank_lines: Option<usize>,
}

impl<'a> Script<'a> {
    pub fn prompts(&self) -> impl Iterator<Item = &'a str> {
        self.spans.iter().map(|span| self.stdout[span.clone()].trim()).filter(|prompt| !prompt.is_empty())
    }

    pub fn answer_lines(&self) -> impl Iterator<Item = &'a str> {
        self.steps().into_iter().flat_map(|step| step.answer.lines()).filter(|line| !line.trim().is_empty())
    }

    /// How many typed lines have no prompt of their own in `spans`.
    pub fn unplaced(&self) -> usize {
        self.typed.len().saturating_sub(self.spans.len())
    }

    /// With a gap wherever the author's program asks.
    pub(super) fn steps(&self) -> Vec<Step<'a>> {
        let (mut steps, mut asks, mut typed, mut done) = (Vec::new(), self.unplaced(), 0, 0);
        let end = self.stdout.len()..self.stdout.len();
        for (index, span) in self.spans.iter().chain([&end]).enumerate() {
            let mut lines = filled_lines(self.stdout, done..span.start);
            if let Some(first) = lines.next() {
                let answer = &self.stdout[first.start..lines.last().map_or(first.end, |last| last.end)];
                typed += asks;
                steps.push(Step { asks, typed: Some(typed), answer, start: first.start, blank_lines: None });
                asks = 0;
            }
            asks += usize::from(index < self.spans.len());
            done = span.end;
        }
        steps.push(Step { asks, typed: Some(typed + asks), start: self.stdout.len(), ..Step::default() });
        steps
    }

    /// The ways in which a program may spread its prompts. With no dialogue to go by, it may ask before any line.
    pub(super) fn readings(&self, comparer: &Comparer) -> Vec<Vec<Step<'a>>> {
        let fixed = self.steps();
        if self.is_written || self.typed.is_empty() || *comparer == Comparer::Pattern {
            return vec![fixed];
        }
        let mut floating = Vec::new();
        for step in &fixed {
            let mut previous_end = None;
            for line in filled_lines(self.stdout, step.start..step.start + step.answer.len()) {
                let blank_lines =
                    previous_end.replace(line.end).map(|end| self.stdout[end..line.start].matches('\n').count());
                floating.push(Step {
                    answer: &self.stdout[line.clone()],
                    start: line.start,
                    blank_lines,
                    ..Step::default()
                });
            }
        }
        floating.push(Step { start: self.stdout.len(), ..Step::default() });
        floating[0].asks = self.typed.len();
        vec![fixed, floating]
    }
}

impl Step<'_> {
    pub fn takes_prompts(&self) -> bool {
        self.asks > 0 || self.typed.is_none()
    }

    pub fn first_line(&self) -> &str {
        self.answer.lines().next().unwrap_or_default().trim()
    }
}
