//! Guesses where an output's prompts end, to show it as a session and to say what is wrong with it.

use std::ops::Range;

use super::prompt::{MARKS, ends_with_mark};
use super::script::{Script, Step};
use super::tokens::{Tokens, filled_lines, line_end, line_start};
use super::vet::has_letters;
use crate::checkers::Comparer;
use crate::checkers::standard::quote_difference;
use crate::checkers::standard::search::quoted;
use crate::message::Message;

/// All in bytes of the output, but for `differs`.
#[derive(Debug, Default)]
pub struct Layout {
    /// Where each line is typed. A program that ended early has fewer than were typed.
    pub typed_at: Vec<usize>,
    /// The first tokens that differ in a way that counts: in the expected output, and in the output.
    pub differs: Option<(Range<usize>, Range<usize>)>,
    answers: Vec<Range<usize>>,
}

impl Layout {
    pub fn new(script: &Script, comparer: &Comparer, output: &str, has_free_prompts: bool, is_right: bool) -> Self {
        let (steps, mut layout) = (script.steps(), Self::default());
        let count_lines = |text: &str| filled_lines(text, 0..text.len()).count();
        let mut spare_lines = count_lines(output).saturating_sub(steps.iter().map(|it| count_lines(it.answer)).sum());
        let (mut at, mut authors) = (0, script.spans.iter().map(|span| script.stdout[span.clone()].trim()));
        for step in &steps {
            let (gap_start, authors) = (at, Vec::from_iter(authors.by_ref().take(step.asks)));
            let mut ends = Vec::new();
            while ends.len() < step.asks
                && let Some(line) = filled_lines(output, at..output.len()).next()
            {
                let text = &output[line.clone()];
                let found = prompt_ends(
                    text,
                    step,
                    &authors[ends.len().min(authors.len())..],
                    step.asks - ends.len(),
                    is_right,
                );
                let is_spare =
                    found.is_empty() && spare_lines > 0 && has_letters(text) && text.trim() != step.first_line();
                ends.extend(found.iter().map(|end| line.start + end).chain(is_spare.then_some(line.end)));
                at = ends.last().copied().unwrap_or(at);
                if at < line.end {
                    break;
                }
                spare_lines = spare_lines.saturating_sub(1);
            }
            // A program that has stopped at a prompt never got the later lines.
            let has_ended = at == output.len() && !is_right && (at > gap_start || !layout.typed_at.is_empty());
            ends.resize(if has_ended { ends.len() } else { step.asks }, at);
            layout.typed_at.extend(ends);
            let lines = filled_lines(output, at..output.len()).take(count_lines(step.answer));
            let end = if step.answer.is_empty() { output.len() } else { lines.last().map_or(at, |line| line.end) };
            layout.answers.push(at..end);
            at = end;
        }
        if !is_right && !comparer.is_search() {
            let whole = |text: &str| Vec::from_iter(std::iter::once(0..text.len()));
            let (wanted, found) = match has_free_prompts {
                true => (steps.iter().map(|it| it.start..it.start + it.answer.len()).collect(), layout.answers.clone()),
                false => (whole(script.stdout), whole(output)),
            };
            layout.differs = first_difference(comparer, (script.stdout, &wanted), (output, &found));
        }
        layout
    }
}

/// Where up to `limit` prompts end in a line that may go on with a step's answer.
fn prompt_ends(line: &str, step: &Step, authors: &[&str], limit: usize, is_right: bool) -> Vec<usize> {
    let with_space = |end: usize| match &line[end..] {
        rest if rest.trim().is_empty() => line.len(),
        rest => end + usize::from(rest.starts_with(' ')),
    };
    let mut ends = Vec::new();
    for prompt in authors.iter().filter(|prompt| !prompt.is_empty()) {
        let Some(rest) = line[ends.last().copied().unwrap_or(0)..].trim_start().strip_prefix(prompt) else { break };
        ends.push(with_space(line.len() - rest.len()));
    }
    if !ends.is_empty() {
        return ends;
    }
    let (answer, text) = (step.first_line(), line.trim_end());
    let marks = text.match_indices(MARKS).filter(|&(at, _)| !text[at..].starts_with(">>"));
    ends.extend(marks.map(|(at, mark)| with_space(at + mark.len())));
    let label = answer.split_whitespace().next().filter(|word| has_letters(word));
    let answer_start = text.strip_suffix(answer).filter(|_| !answer.is_empty()).map(str::len);
    match answer_start.or_else(|| text.rfind(label?)) {
        Some(start) if is_right && answer_start.is_some() && !text[..start].trim().is_empty() => {
            ends.retain(|&end| end <= start);
            ends.extend((!ends_with_mark(&text[..start])).then_some(start));
        }
        Some(start) if !ends_with_mark(text) || answer_start.is_some() => ends.retain(|&end| end <= start),
        _ if ends_with_mark(text) || limit > 1 && ends.len() == limit => {}
        _ => ends.truncate(ends.len().saturating_sub(answer.matches(MARKS).count())),
    }
    // One prompt may hold several marks.
    ends.split_off(ends.len().saturating_sub(limit))
}

/// Each side is a text with the spans of it that count.
fn first_difference(
    comparer: &Comparer,
    expected: (&str, &[Range<usize>]),
    output: (&str, &[Range<usize>]),
) -> Option<(Range<usize>, Range<usize>)> {
    let tokens = |(text, spans): (&str, &[Range<usize>])| -> Vec<Range<usize>> {
        let of_span = |span: &Range<usize>| {
            let start = span.start;
            Tokens::new(&text[span.clone()]).spans.into_iter().map(move |token| start + token.start..start + token.end)
        };
        spans.iter().flat_map(of_span).collect()
    };
    let (wanted, found) = (tokens(expected), tokens(output));
    let is_same = |(wanted, found): &(&Range<usize>, &Range<usize>)| {
        comparer.same_token(&expected.0[wanted.start..wanted.end], &output.0[found.start..found.end])
    };
    let index = wanted.iter().zip(&found).take_while(is_same).count();
    let or_end = |tokens: &[Range<usize>], text: &str| tokens.get(index).cloned().unwrap_or(text.len()..text.len());
    (index < wanted.len().max(found.len())).then(|| (or_end(&wanted, expected.0), or_end(&found, output.0)))
}

/// Why the answers cannot be found in an output.
pub fn explain(script: &Script, comparer: &Comparer, output: &str) -> Message {
    if *comparer == Comparer::Pattern {
        return Message::new("dialogue-pattern");
    }
    let layout = Layout::new(script, comparer, output, true, false);
    let steps = script.steps();
    let Some((wanted, found)) = layout.differs else {
        let answers = steps.iter().zip(&layout.answers).map(|(step, found)| (step.answer, &output[found.clone()]));
        let mut lines = answers.flat_map(|(wanted, found)| wanted.lines().zip(found.lines()));
        return match lines.find(|(wanted, found)| super::is_accepted(comparer, wanted, found).is_ok_and(|same| !same)) {
            Some((wanted, found)) => wrong_answer(wanted, found),
            None => Message::new("dialogue-too-much-text"),
        };
    };
    let line = |text: &str, at: usize, starts: &mut dyn Iterator<Item = usize>| {
        let start = starts.filter(|&start| start <= at).fold(line_start(text, at), usize::max);
        text[start..line_end(text, at)].trim().to_owned()
    };
    let wanted = line(script.stdout, wanted.start, &mut steps.iter().map(|step| step.start));
    let found = line(output, found.start, &mut layout.answers.iter().map(|answer| answer.start));
    match (wanted.is_empty(), found.is_empty()) {
        (true, _) if ends_with_mark(&found) => Message::new("dialogue-asks-too-often"),
        (true, _) => extra(&found),
        (_, true) => Message::new("dialogue-missing").with("expected", quoted(wanted.as_bytes())),
        _ => wrong_answer(&wanted, &found),
    }
}

pub fn wrong_answer(expected: &str, found: &str) -> Message {
    let trimmed = [expected, found].map(str::trim_end);
    let [expected, found] = if trimmed[0] == trimmed[1] { [expected, found] } else { trimmed };
    let (expected, found) = quote_difference(expected.as_bytes(), found.as_bytes());
    Message::new("dialogue-answer").with("expected", expected).with("found", found)
}

pub fn extra(found: &str) -> Message {
    Message::new("dialogue-extra").with("found", quoted(found.trim().as_bytes()))
}
