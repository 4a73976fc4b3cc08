//! A text of any size, cut down to the part that matters.

use std::ops::Range;

use anstyle::Style;

use super::line::{DIM, Line, PLAIN};
use super::page::Page;
use crate::grade::Excerpt;
use crate::message::Message;

/// A line may wrap to this many rows, or more on a tall page. A longer one is cut.
const MIN_WRAPPED_ROWS: usize = 3;

#[derive(Clone, Debug)]
pub enum Block {
    /// Sentences, wrapped.
    Prose(Style, String),
    /// An input or an output: its start, or the part around its mark.
    Data(Excerpt, Option<Mark>),
    /// A runtime's or a compiler's message.
    Log(String, Keep),
    /// Lines of which the last matter most.
    Dialogue(Vec<Line>),
    /// Side by side where they fit, and else one under the other.
    Columns(Vec<Column>),
}

#[derive(Clone, Debug)]
pub struct Column {
    pub title: Option<String>,
    pub lines: Vec<Line>,
    /// The line that must stay in view.
    pub marked: Option<usize>,
}

/// Where an output differs from the answer.
#[derive(Clone, Debug)]
pub struct Mark {
    /// In bytes. It is empty where something is missing.
    pub range: Range<usize>,
    pub style: Style,
    /// Whether to draw carets under it, for readers without colour.
    pub underline: bool,
    /// Whether to draw spaces, tabs and line ends.
    pub white_space: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Keep {
    Start,
    End,
    BothEnds,
}

impl Block {
    pub fn prose(text: impl Into<String>) -> Self {
        Self::Prose(PLAIN, text.into())
    }

    pub fn data(text: impl Into<String>) -> Self {
        Self::Data(Excerpt { text: text.into(), omitted: 0 }, None)
    }

    /// Whether it holds a caret line or a stack trace that wrapping at `width` would spoil.
    pub fn needs_more_than(&self, width: usize) -> bool {
        matches!(self, Self::Log(text, _) if text.lines().any(|line| unmarked(line).width() > width))
    }

    pub fn draw(&self, page: Page) -> Vec<Line> {
        match self {
            Self::Prose(style, text) => {
                let lines = text.lines().flat_map(|line| Line::new(*style, line).wrap(page.width)).collect();
                abridge(lines, Keep::Start, 2 * page.block_lines, page)
            }
            Self::Data(excerpt, mark) => data(excerpt, mark.as_ref(), page),
            Self::Log(text, keep) => {
                let lines = text.trim_matches('\n').lines().flat_map(|line| fit(unmarked(line), page)).collect();
                abridge(lines, *keep, 2 * page.block_lines, page)
            }
            Self::Dialogue(lines) => {
                let lines = lines.iter().map(|line| line.clone().cut(page.width)).collect();
                abridge(lines, Keep::End, 2 * page.block_lines, page)
            }
            Self::Columns(columns) => side_by_side(columns, page),
        }
    }
}

fn side_by_side(columns: &[Column], page: Page) -> Vec<Line> {
    const GUTTER: &str = " │ ";
    let max_lines = 2 * page.block_lines;
    let marked = columns.iter().filter_map(|column| column.marked).min();
    let first = marked.filter(|&line| line >= max_lines).map_or(0, |line| line - max_lines / 2);
    let shown = |column: &Column| -> Vec<Line> {
        let rest = abridge(column.lines.iter().skip(first).cloned().collect(), Keep::Start, max_lines, page);
        let title = column.title.iter().map(|title| Line::new(DIM, title));
        title.chain((first > 0).then(|| omitted_lines("report-lines-before", first, page))).chain(rest).collect()
    };
    let columns: Vec<_> = columns.iter().map(shown).collect();
    let width = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);
    match &columns[..] {
        [left, right] if width(left) + 3 + width(right) <= page.width && !page.locale.is_right_to_left() => {
            let cell = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
            let rows = 0..left.len().max(right.len());
            rows.map(|row| cell(left, row).padded(width(left)).and(DIM, GUTTER).join(cell(right, row))).collect()
        }
        _ => columns.join(&Line::default()).into_iter().flat_map(|line| fit(line, page)).collect(),
    }
}

fn data(excerpt: &Excerpt, mark: Option<&Mark>, page: Page) -> Vec<Line> {
    let text = excerpt.text.as_str();
    if text.is_empty() && excerpt.omitted == 0 {
        return vec![Line::new(DIM, &page.locale.text("report-nothing"))];
    }
    if mark.is_none() && text.trim().is_empty() && excerpt.omitted == 0 {
        return vec![visible(text, PLAIN, true).cut(page.width)];
    }
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let marked_line = mark.map(|mark| text[..mark.range.start].matches('\n').count());
    let first = marked_line.filter(|&line| line >= page.block_lines).map_or(0, |line| line - 1);
    let white_space = mark.is_some_and(|mark| mark.white_space);

    let mut drawn = Vec::new();
    if first > 0 {
        drawn.push(omitted_lines("report-lines-before", first, page));
    }
    let mut offset: usize = lines[..first].iter().map(|line| line.len()).sum();
    let mut next = first;
    while next < lines.len() && (drawn.len() < page.block_lines || Some(next) <= marked_line || next + 1 == lines.len())
    {
        let line = lines[next];
        match mark.filter(|_| marked_line == Some(next)) {
            Some(mark) => drawn.extend(marked(line, offset, mark, page.width)),
            None if white_space => drawn.push(visible(line, PLAIN, true).cut(page.width)),
            None => drawn.extend(fit(unmarked(line), page)),
        }
        offset += line.len();
        next += 1;
    }
    if excerpt.omitted > 0 {
        let size = format!("{} KiB", (excerpt.omitted + text.len() as u64).div_ceil(1024));
        drawn.push(Line::new(DIM, &page.locale.translate(&Message::new("report-size-in-all").with("size", size))));
    } else if next < lines.len() {
        drawn.push(omitted_lines("report-lines-more", lines.len() - next, page));
    } else if let Some(mark) = mark.filter(|mark| mark.underline && marked_line == Some(lines.len())) {
        drawn.push(Line::new(mark.style, "^"));
    }
    drawn
}

/// The line that starts at `offset`, scrolled sideways so that its mark is visible.
fn marked(line: &str, offset: usize, mark: &Mark, width: usize) -> Vec<Line> {
    let (start, end) = (mark.range.start - offset, (mark.range.end - offset).min(line.len()));
    let part = |range: Range<usize>, style| visible(&line[range], style, mark.white_space);
    let (before, inside) = (part(0..start, PLAIN), part(start..end, mark.style));
    let before = if before.width() + inside.width() < width { before } else { before.cut_front(width / 2) };
    let carets = "^".repeat(inside.width().clamp(1, width - before.width()));
    let underline = mark.underline.then(|| Line::spaces(before.width()).and(mark.style, &carets));
    [before.join(inside).join(part(end..line.len(), PLAIN)).cut(width)].into_iter().chain(underline).collect()
}

fn unmarked(line: &str) -> Line {
    visible(line, PLAIN, false)
}

/// Unusual spaces, such as the no-break space, are always spelt out.
fn visible(text: &str, style: Style, white_space: bool) -> Line {
    let mut line = Line::default();
    let faint = if style == PLAIN { DIM } else { style };
    for character in text.chars() {
        match character {
            ' ' if white_space => line.push(faint, "·"),
            '\t' if white_space => line.push(faint, "→"),
            '\n' if white_space => line.push(faint, "↵"),
            '\t' => line.push(style, "    "),
            '\n' => {}
            '\u{a0}'.. if character.is_whitespace() => line.push(faint, &character.escape_unicode().to_string()),
            _ => line.push(style, character.encode_utf8(&mut [0; 4])),
        }
    }
    line
}

fn fit(line: Line, page: Page) -> Vec<Line> {
    let rows = line.wrap(page.width);
    if rows.len() <= MIN_WRAPPED_ROWS.max(page.block_lines / 4) { rows } else { vec![line.cut(page.width)] }
}

fn abridge(mut lines: Vec<Line>, keep: Keep, max_lines: usize, page: Page) -> Vec<Line> {
    if lines.len() > max_lines + 1 {
        let extra = lines.len() - max_lines;
        let (start, id) = match keep {
            Keep::Start => (max_lines, "report-lines-more"),
            Keep::End => (0, "report-lines-before"),
            Keep::BothEnds => (max_lines / 2, "report-lines-more"),
        };
        lines.splice(start..start + extra, [omitted_lines(id, extra, page)]);
    }
    lines
}

fn omitted_lines(id: &str, count: usize, page: Page) -> Line {
    Line::new(DIM, &page.locale.translate(&Message::new(id).with("count", count)))
}
