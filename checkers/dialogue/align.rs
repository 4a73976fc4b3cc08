//! Finds a script's answers in an output: in order, each ending its line, with only possible prompts between them.

use std::collections::HashSet;
use std::io;
use std::ops::Range;

use regex::Regex;

use super::prompt::MARKS;
use super::script::{Script, Step};
use super::tokens::{Tokens, is_space, line_end, line_start};
use super::{MAX_ALIGNMENTS, is_accepted};
use crate::checkers::standard::search;
use crate::checkers::{Comparer, Judgement};

/// How much longer than the answer's first token a number may be written, where a prompt runs into it.
const MAX_EXTRA_DIGITS: usize = 32;
/// The search ends after this many comparisons for each token of the answer and the output.
const WORK_PER_TOKEN: usize = 64;

/// For each step, the bytes of the output that stand before its answer.
pub type Gaps = Vec<Range<usize>>;

/// An answer in the output.
#[derive(Clone)]
struct Found {
    gap: Range<usize>,
    /// After its last line.
    end: usize,
}

struct Search<'a> {
    comparer: &'a Comparer,
    output: Tokens<'a>,
    max_lines: usize,
    may_be_prompt: &'a dyn Fn(&str) -> bool,
    work_left: usize,
}

enum Wanted<'a> {
    Tokens(Tokens<'a>),
    Pattern(Regex),
}

pub fn align(
    steps: &[Step],
    comparer: &Comparer,
    output: &str,
    max_lines: usize,
    may_be_prompt: &dyn Fn(&str) -> bool,
) -> io::Result<Vec<Gaps>> {
    let output = Tokens::new(output);
    let size = output.len() + steps.iter().map(|step| step.answer.len() + 1).sum::<usize>();
    let mut search = Search { comparer, output, max_lines, may_be_prompt, work_left: WORK_PER_TOKEN * size + 10_000 };
    let (mut alignments, mut seen) = (Vec::new(), HashSet::new());
    // Depth first: `path` has the gaps so far, and `open` the untried places of each step up to the next.
    let (mut path, mut open) = (Gaps::new(), vec![search.places(&steps[0], 0)?.into_iter()]);
    while alignments.len() < MAX_ALIGNMENTS
        && let Some(places) = open.last_mut()
    {
        let Some(Found { gap, end }) = places.next() else {
            open.pop();
            continue;
        };
        path.truncate(open.len() - 1);
        path.push(gap);
        match steps.get(path.len()) {
            None => alignments.push(path.clone()),
            Some(next) if seen.insert((path.len(), end)) => open.push(search.places(next, end)?.into_iter()),
            Some(_) => {}
        }
    }
    Ok(alignments)
}

impl Search<'_> {
    /// Where a step's answer may stand, if its gap starts at `from`.
    fn places(&mut self, step: &Step, from: usize) -> io::Result<Vec<Found>> {
        let text = self.output.text;
        let wanted = match self.comparer {
            Comparer::Pattern if !step.answer.is_empty() => Wanted::Pattern(
                search::compile(step.answer.trim_start(), r"\A(?m)", r"[^\S\n]*$").map_err(io::Error::other)?,
            ),
            _ => Wanted::Tokens(Tokens::new(step.answer)),
        };
        let first = self.output.spans.partition_point(|span| span.start < from);
        let (mut places, mut lines, mut line_first) = (Vec::new(), 0, first);
        for token in first..self.output.len() {
            if !self.spend() {
                return Ok(places);
            }
            let found = self.answer_at(step, &wanted, token)?;
            let fits = |&(start, _): &(usize, usize)| {
                let has_prompt = start > self.output.spans[first].start;
                if has_prompt { step.takes_prompts() } else { self.has_right_spacing(step, &text[from..start]) }
            };
            places.extend(found.into_iter().filter(fits).map(|(start, end)| Found { gap: from..start, end }));
            if !step.takes_prompts() {
                return Ok(places);
            }
            if self.output.ends_line(token) {
                let line = &text[self.output.spans[line_first].start..self.output.spans[token].end];
                (lines, line_first) = (lines + 1, token + 1);
                if lines > self.max_lines || !(self.may_be_prompt)(line) {
                    return Ok(places);
                }
            }
        }
        let has_extra_space = *self.comparer == Comparer::Exact && !step.takes_prompts() && from < text.len();
        if step.answer.is_empty() && !has_extra_space {
            places.push(Found { gap: from..text.len(), end: text.len() });
        }
        Ok(places)
    }

    fn spend(&mut self) -> bool {
        self.work_left = self.work_left.saturating_sub(1);
        self.work_left > 0
    }

    fn counts_spacing(&self) -> bool {
        matches!(self.comparer, Comparer::Lines | Comparer::Exact)
    }

    /// For a gap with no prompt.
    fn has_right_spacing(&self, step: &Step, gap: &str) -> bool {
        let blank_lines = step.blank_lines.or((!step.takes_prompts()).then_some(0));
        !self.counts_spacing() || step.start == 0 || blank_lines.is_none_or(|count| count == gap.matches('\n').count())
    }

    /// The start and the end of the answer, if it starts in this token.
    fn answer_at(&mut self, step: &Step, wanted: &Wanted, token: usize) -> io::Result<Option<(usize, usize)>> {
        let (text, span) = (self.output.text, self.output.spans[token].clone());
        let starts = |longest: usize| {
            let from = text.ceil_char_boundary(span.end.saturating_sub(longest).max(span.start));
            text[from..span.end].char_indices().map(move |(at, _)| from + at)
        };
        let wanted = match wanted {
            Wanted::Pattern(pattern) => {
                let mut starts =
                    starts(8 * MAX_EXTRA_DIGITS).filter(|&at| at == span.start || text[..at].ends_with(MARKS));
                let found = starts.find_map(|start| Some((start, start + pattern.find(&text[start..])?.end())));
                return Ok(found.map(|(start, end)| (start, line_end(text, end))));
            }
            Wanted::Tokens(wanted) if wanted.len() > 0 && self.output.ends_line(token + wanted.len() - 1) => wanted,
            Wanted::Tokens(_) => return Ok(None),
        };
        let is_first = |&start: &usize| self.comparer.same_token(wanted.get(0), &text[start..span.end]);
        let Some(start) = starts(wanted.get(0).len() + MAX_EXTRA_DIGITS).find(is_first) else { return Ok(None) };
        for index in 1..wanted.len() {
            if !self.spend() || !self.comparer.same_token(wanted.get(index), self.output.get(token + index)) {
                return Ok(None);
            }
        }
        let end = line_end(text, self.output.spans[token + wanted.len() - 1].end);
        if !self.counts_spacing() {
            return Ok(Some((start, end)));
        }
        // A prompt may end with any number of spaces, so after one the answer's own are only a minimum.
        let line = line_start(text, start);
        let indented = match text[line..start].trim_matches(is_space) {
            "" => line,
            _ => text.floor_char_boundary(start.saturating_sub(wanted.spans[0].start)).max(line),
        };
        Ok(is_accepted(self.comparer, step.answer, &text[indented..end])?.then_some((start, end)))
    }
}

/// For `checker: contains`: each answer's tokens, with anything between the answers.
pub fn find_anywhere(script: &Script, output: &str) -> Judgement {
    // An answer may follow a prompt's mark with no space.
    let spaced = |text: &str| {
        let pieces = text.split(is_space).flat_map(|token| token.split_inclusive(MARKS));
        pieces.fold(String::from(" "), |all, piece| all + piece + " ")
    };
    let output = spaced(output);
    let mut rest = output.as_str();
    for step in script.steps() {
        let wanted = spaced(step.answer);
        match rest.find(&wanted) {
            Some(at) => rest = &rest[at + wanted.len() - 1..],
            None => return Judgement::Reject(search::missing(step.answer.trim().as_bytes())),
        }
    }
    Judgement::Accept
}
