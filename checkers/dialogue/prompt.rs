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
