//! Decides whether the text in an output's gaps is prompts.
//!
//! Text that ends with a mark is. Other text, such as `Enter a number ` or `Not `, may be part of a wrong answer. A
//! prompt is printed before the line that it asks for is read, so a run on a shorter input tells the two apart.

use std::collections::{HashMap, HashSet};
use std::io;
use std::ops::Range;

use super::answers::{KnownAnswers, shape};
use super::layout::{extra, wrong_answer};
use super::prompt::{MARKS, ends_with_mark};
use super::script::{Script, Step};
use super::tokens::{filled_lines, line_end};
use crate::message::Message;

/// For one output. After these, the text alone decides.
const MAX_RERUNS: usize = 8;

/// Runs the program again on the first lines of its input.
pub trait Rerun {
    /// With the input ending after them. None where it cannot be run, or did not exit.
    fn ending_after(&mut self, lines: usize) -> io::Result<Option<ShortRun>>;

    /// Whether it exits although more input could still come.
    fn exits_after(&mut self, lines: usize) -> io::Result<bool>;
}

#[derive(Clone)]
pub struct ShortRun {
    pub output: String,
    pub has_failed: bool,
}

/// For an output that is at hand without its program.
impl Rerun for () {
    fn ending_after(&mut self, _lines: usize) -> io::Result<Option<ShortRun>> {
        Ok(None)
    }

    fn exits_after(&mut self, _lines: usize) -> io::Result<bool> {
        Ok(false)
    }
}

/// What a shorter run printed of the whole one's output.
#[derive(Clone, Copy)]
struct Early {
    /// How many bytes the two share.
    shared: usize,
    /// Whether it printed nothing else.
    stopped_there: bool,
    has_failed: bool,
}

/// Where a line stands among an output's gaps.
struct Place<'a> {
    /// Where the answer after its gap starts.
    answer: usize,
    is_first: bool,
    /// Whether other gaps' text has the same shape.
    is_repeated: bool,
    first_gap: &'a [Range<usize>],
}

pub struct Vetter<'a> {
    script: &'a Script<'a>,
    known: KnownAnswers,
    output: &'a str,
    rerun: &'a mut dyn Rerun,
    reruns: HashMap<usize, Option<Early>>,
    typed: HashSet<String>,
    /// The shapes of the author's prompts, and of those that a rerun has confirmed.
    prompts: HashSet<String>,
    pub max_prompts: usize,
}

impl<'a> Vetter<'a> {
    pub fn new(script: &'a Script, known: &KnownAnswers, output: &'a str, rerun: &'a mut dyn Rerun) -> Self {
        let mut known = known.clone();
        known.extend(script.answer_lines());
        // Only a dialogue tells whether the program reads to the end of its input, and so asks once more.
        let at_end = usize::from(!script.is_written && !script.typed.is_empty());
        Self {
            script,
            known,
            output,
            rerun,
            reruns: HashMap::new(),
            typed: script.typed.iter().map(|line| line.trim().to_lowercase()).collect(),
            prompts: script.prompts().map(shape).collect(),
            max_prompts: script.spans.len().max(script.typed.len() + at_end),
        }
    }

    /// Whether a whole line can be one or more prompts, going by its text.
    pub fn may_be_prompt(&self, line: &str) -> bool {
        let tail = tail(line);
        self.prompts.contains(&shape(line))
            || !self.known.fills(line)
                && (tail.is_empty() || has_letters(tail) && !self.typed.contains(&tail.to_lowercase()))
    }

    /// Why the text in these gaps is not just prompts, if it is not.
    pub fn vet(&mut self, steps: &[Step], gaps: &[Range<usize>]) -> io::Result<Option<Message>> {
        let output = self.output;
        let lines: Vec<Vec<_>> = gaps.iter().map(|gap| filled_lines(output, gap.clone()).collect()).collect();
        let texts = || lines.iter().flatten().map(|line| &output[line.clone()]);
        let (mut repeats, mut shapes) = (HashMap::<&str, usize>::new(), HashMap::<String, usize>::new());
        for piece in texts().flat_map(|text| text.split_inclusive(MARKS)).filter(|piece| has_letters(piece)) {
            *repeats.entry(piece.trim()).or_default() += 1;
            *shapes.entry(shape(piece)).or_default() += 1;
        }
        if self.script.is_written && repeats.values().any(|&count| count > self.max_prompts) {
            return Ok(Some(Message::new("dialogue-asks-too-often")));
        }
        if texts().filter(|text| text.contains(char::is_alphanumeric)).count() > self.max_prompts {
            return Ok(Some(Message::new("dialogue-too-much-text")));
        }
        // From the end, where a rerun stops exactly at the prompt even if the gaps are not tied to the typed lines.
        for (index, step) in steps.iter().enumerate().rev() {
            for line in &lines[index] {
                let text = output[line.clone()].trim();
                let is_own_line = output[line.clone()].ends_with('\n') || step.answer.is_empty();
                let is_prompt = if is_own_line {
                    let is_repeated = shapes.get(&shape(tail(text))).is_some_and(|&count| count > 1);
                    let place =
                        Place { answer: gaps[index].end, is_first: index == 0, is_repeated, first_gap: &lines[0] };
                    self.is_prompt_line(step, line.clone(), &place)?
                } else {
                    self.is_prompt_before_answer(step, line.clone())?
                };
                if !is_prompt {
                    let prompts = if tail(text).is_empty() { 0 } else { text.len() - tail(text).len() };
                    let found = &output[line.start..line_end(output, line.start)].trim_start()[prompts..];
                    return Ok(Some(if is_own_line { extra(found) } else { wrong_answer(step.first_line(), found) }));
                }
            }
        }
        let has_every_prompt = repeats.values().sum::<usize>() >= self.script.typed.len();
        Ok((!has_every_prompt && self.skips_last_line()?).then(|| Message::new("dialogue-asks-too-seldom")))
    }

    /// Spaces between a prompt and an indented answer could belong to either. A run that ends at the prompt tells.
    pub fn vet_indentation(&mut self, steps: &[Step], gaps: &[Range<usize>]) -> io::Result<Option<Message>> {
        let output = self.output;
        for (step, gap) in steps.iter().zip(gaps).filter(|(step, _)| step.asks > 0 && step.answer.starts_with(' ')) {
            let prompt_end = gap.start + output[gap.clone()].trim_end_matches(' ').len();
            let Some(early) = self.early(step)?.filter(|early| early.stopped_there && early.has_failed) else {
                continue;
            };
            let wanted = step.answer.lines().next().unwrap_or_default();
            let indentation = wanted.len() - wanted.trim_start_matches(' ').len();
            if (prompt_end..=gap.end).contains(&early.shared) && gap.end - early.shared != indentation {
                return Ok(Some(wrong_answer(wanted, &output[early.shared..line_end(output, gap.end)])));
            }
        }
        Ok(None)
    }

    /// For text on the same line as the answer that follows it.
    fn is_prompt_before_answer(&mut self, step: &Step, span: Range<usize>) -> io::Result<bool> {
        let output = self.output;
        let (text, line) = (&output[span.clone()], output[span.start..line_end(output, span.end)].trim_end());
        let own = shape(&line[text.len()..]);
        let is_longer_answer = self.known.endings(line).any(|start| start < text.len() && shape(&line[start..]) != own);
        if self.prompts.contains(&shape(text)) || ends_with_mark(text) && !is_longer_answer {
            return Ok(true);
        }
        let end = span.start + text.trim_end().len();
        let is_tied = step.typed.is_some() || self.script.typed.len() == 1;
        match self.early(step)? {
            Some(early) if early.shared < end => return Ok(false),
            Some(early) if early.stopped_there && early.shared <= span.end => {
                self.prompts.insert(shape(text));
                return Ok(true);
            }
            // It wanted more input when it had already printed the answer.
            Some(early) if early.has_failed && is_tied && early.shared >= span.start + line.len() => {
                return Ok(false);
            }
            _ => {}
        }
        // The program goes on at the end of its input, as `scanf` lets it, so only the text is left to go by.
        let is_numeric = |letter: char| letter.is_ascii_digit() || "+-.,".contains(letter);
        let joins_number = text.ends_with(is_numeric) && line[text.len()..].starts_with(is_numeric);
        let lists_numbers = text.split_whitespace().rev().take(2).all(|word| !has_letters(word));
        let has_earlier_mark = tail(text).len() < text.trim().len();
        Ok(!is_longer_answer
            && has_letters(text)
            && (tail(text).is_empty()
                || !(has_earlier_mark || joins_number || lists_numbers || self.known.is_in(text))))
    }

    /// For a whole line that `may_be_prompt`.
    fn is_prompt_line(&mut self, step: &Step, line: Range<usize>, place: &Place) -> io::Result<bool> {
        let (output, is_floating) = (self.output, step.typed.is_none());
        let text = output[line.clone()].trim();
        let [before, end] = [line.start, line.end].map(|at| output[..at].trim_end().len());
        if tail(text).is_empty() || self.prompts.contains(&shape(text)) {
            return Ok(true);
        }
        if self.known.ends(text) && is_floating && !place.is_first {
            return Ok(place.first_gap.iter().any(|first| shape(&output[first.clone()]) == shape(text)));
        } else if self.known.ends(text) {
            // It must be printed before the input is read, unlike the answer after it.
            let answer_end = output[..line_end(output, place.answer)].trim_end().len();
            let early = if is_floating { self.without_line(1)? } else { self.early(step)? };
            return Ok(
                early.is_some_and(|early| early.shared >= end && (early.shared < answer_end || answer_end == end))
            );
        }
        let ends_with_number = self.known.endings(text).next().is_some();
        if place.is_repeated && !ends_with_number {
            return Ok(true);
        } else if is_floating
            && !place.is_first
            && !place.is_repeated
            && (place.first_gap.is_empty() || step.answer.is_empty())
        {
            return Ok(false);
        }
        // A program that reads all its input first may fail before any of its prompts.
        let is_late =
            |early: Early| (before..end).contains(&early.shared) && (early.shared > 0 || step.answer.is_empty());
        Ok(!self.early(step)?.is_some_and(is_late))
    }

    /// Whether the program ends without reading all that a dialogue types.
    fn skips_last_line(&mut self) -> io::Result<bool> {
        let typed = self.script.typed.len();
        if !self.script.is_written || typed < 2 {
            return Ok(false);
        }
        // This run is the quicker one, and most programs show in it that they need the line.
        let is_same =
            self.without_line(typed)?.is_some_and(|early| early.stopped_there && early.shared == self.output.len());
        Ok(is_same && self.rerun.exits_after(typed - 1)?)
    }

    /// The run that lacks the last line that is typed in a step's gap.
    fn early(&mut self, step: &Step) -> io::Result<Option<Early>> {
        match step.typed.unwrap_or(self.script.typed.len()) {
            line if (1..=self.script.typed.len()).contains(&line) => self.without_line(line),
            _ => Ok(None),
        }
    }

    /// The run whose input ends before this line, which counts from 1.
    fn without_line(&mut self, line: usize) -> io::Result<Option<Early>> {
        if !self.reruns.contains_key(&line) && self.reruns.len() < MAX_RERUNS {
            let early = self.rerun.ending_after(line - 1)?.map(|ShortRun { output, has_failed }| {
                let shared =
                    output.bytes().zip(self.output.bytes()).take_while(|(early, whole)| early == whole).count();
                Early { shared, stopped_there: shared >= output.trim_end().len(), has_failed }
            });
            self.reruns.insert(line, early);
        }
        Ok(self.reruns.get(&line).copied().flatten())
    }
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// What follows a text's last mark. A remark in brackets, as in `Again? (y/n)`, belongs to the mark before it.
fn tail(text: &str) -> &str {
    let text = text.trim();
    let remark = [('(', ')'), ('[', ']')].iter().find_map(|&(open, close)| text.strip_suffix(close)?.rfind(open));
    let words = &text[..remark.unwrap_or(text.len())];
    match words.rsplit_once(MARKS) {
        Some((_, rest)) if rest.trim().is_empty() => "",
        Some((_, rest)) => text[words.len() - rest.len()..].trim(),
        None => text,
    }
}
