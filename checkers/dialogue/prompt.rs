//! Which of the author's text is a prompt.

use std::ops::Range;

/// What a prompt usually ends with.
pub const MARKS: [char; 6] = [':', '?', '>', '：', '？', '؟'];

pub fn ends_with_mark(text: &str) -> bool {
    text.trim_end().ends_with(MARKS)
}

/// The prompt for each place in `printed` at which a line is typed: the text before it on its line. Where there is
/// none, it is the line above, if that ends with a mark, or is the first prompt or the same as it.
pub fn prompt_spans(printed: &str, typed_at: &[usize]) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for &end in typed_at {
        let from = spans.last().map_or(0, |span| span.end);
        let line_start = |end: usize| printed[from..end].rfind('\n').map_or(from, |at| from + at + 1);
        let start = line_start(from + printed[from..end].trim_end().len());
        let text = printed[start..end].trim();
        let is_prompt = start == line_start(end)
            || ends_with_mark(text)
            || spans.first().is_none_or(|first| printed[first.clone()].trim() == text);
        spans.push(if is_prompt { start..end } else { end..end });
    }
    spans
}

/// Where known prompts stand in a text, whatever numbers they hold: at a line's start, or after another one.
pub fn find_prompts(printed: &str, prompts: &[String], limit: usize) -> Vec<Range<usize>> {
    let length_at = |at: usize| prompts.iter().filter_map(|prompt| matched_length(&printed[at..], prompt)).max();
    let (mut spans, mut at) = (Vec::new(), 0);
    while at < printed.len() && spans.len() < limit && !prompts.is_empty() {
        let line_end = |from: usize| printed[from..].find('\n').map_or(printed.len(), |end| from + end + 1);
        match length_at(at).map(|length| at + length) {
            Some(end) => {
                let rest = printed[end..].trim_start_matches([' ', '\t']);
                let end = if rest.starts_with('\n') {
                    line_end(end)
                } else {
                    end + usize::from(printed[end..].starts_with(' '))
                };
                spans.push(at..end);
                at = end;
            }
            None => at = line_end(at),
        }
    }
    spans
}

fn matched_length(text: &str, prompt: &str) -> Option<usize> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut rest, mut wanted) = (text.trim_start_matches(' '), prompt.trim());
    while let Some(next) = wanted.chars().next() {
        (rest, wanted) = match is_digit(next) {
            true => (rest.strip_prefix(is_digit)?.trim_start_matches(is_digit), wanted.trim_start_matches(is_digit)),
            false => (rest.strip_prefix(next)?, &wanted[next.len_utf8()..]),
        };
    }
    // `To ` is not the start of `Total`.
    let splits_word = prompt.ends_with(char::is_whitespace)
        && prompt.trim_end().ends_with(char::is_alphanumeric)
        && !rest.chars().next().is_none_or(char::is_whitespace);
    (!prompt.trim().is_empty() && !splits_word).then_some(text.len() - rest.len())
}
