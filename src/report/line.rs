//! One line of styled text. Whatever goes in is escaped, so a line is always safe to print.

use std::fmt;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthChar;

use super::escape_line;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const CODE: Style = AnsiColor::Cyan.on_default();

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(char, Style)>);

impl Line {
    pub fn new(style: Style, text: &str) -> Self {
        Self::default().and(style, text)
    }

    pub fn plain(text: &str) -> Self {
        Self::new(PLAIN, text)
    }

    pub fn spaces(count: usize) -> Self {
        Self(vec![(' ', PLAIN); count])
    }

    pub fn and(mut self, style: Style, text: &str) -> Self {
        self.push(style, text);
        self
    }

    pub fn push(&mut self, style: Style, text: &str) {
        self.0.extend(escape_line(text).chars().map(|character| (character, style)));
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.0.iter().map(|&(character, _)| columns(character)).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Filled with spaces up to `width`.
    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.join(Self::spaces(missing))
    }

    /// Its start, with an ellipsis where there was more.
    pub fn cut(mut self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        self.0.truncate(fitting(self.0.iter(), width.saturating_sub(1)));
        self.and(DIM, "…")
    }

    /// Its end, with an ellipsis where there was more.
    pub fn cut_front(mut self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let kept = fitting(self.0.iter().rev(), width.saturating_sub(1));
        Self::new(DIM, "…").join(Self(self.0.split_off(self.0.len() - kept)))
    }

    /// Broken at spaces, or within a word that is wider than `width`.
    pub fn wrap(&self, width: usize) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut rest = self.0.as_slice();
        loop {
            let fits = fitting(rest.iter(), width).max(1);
            if fits >= rest.len() {
                lines.push(Self(rest.to_vec()));
                return lines;
            }
            let space = rest[..=fits].iter().rposition(|&(character, _)| character == ' ').filter(|&at| at > 0);
            let (end, next) = space.map_or((fits, fits), |at| (at, at + 1));
            lines.push(Self(rest[..end].to_vec()));
            rest = &rest[next..];
        }
    }
}

/// Without its trailing spaces.
impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.0.iter().rposition(|&(character, _)| character != ' ').map_or(0, |last| last + 1);
        self.0[..end].chunk_by(|left, right| left.1 == right.1).try_for_each(|run| {
            let (text, style): (String, Style) = (run.iter().map(|&(character, _)| character).collect(), run[0].1);
            write!(formatter, "{style}{text}{style:#}")
        })
    }
}

fn columns(character: char) -> usize {
    character.width().unwrap_or(0)
}

/// How many of the characters fit in `width` columns.
fn fitting<'a>(characters: impl Iterator<Item = &'a (char, Style)>, width: usize) -> usize {
    let mut used = 0;
    characters
        .take_while(|&&(character, _)| {
            used += columns(character);
            used <= width
        })
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: usize) -> Vec<String> {
        Line::plain(text).wrap(width).iter().map(Line::to_string).collect()
    }

    #[test]
    fn wrapping_counts_columns_and_loses_nothing() {
        assert_eq!(wrapped("one two three", 7), ["one two", "three"]);
        assert_eq!(wrapped("abcdefgh", 3), ["abc", "def", "gh"]);
        assert_eq!(wrapped("日本語です", 4), ["日本", "語で", "す"]);
        assert_eq!(wrapped("ab", 0), ["a", "b"]);
    }
}
