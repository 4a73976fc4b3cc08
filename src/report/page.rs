//! The locale and the size that text is laid out for.

use crate::locale::Locale;

/// Wider lines of prose are hard to read.
const MAX_WIDTH: usize = 100;
pub const MIN_WIDTH: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub locale: Locale,
    pub width: usize,
    /// How many lines of an input or an output are shown.
    pub block_lines: usize,
}

impl Page {
    /// For a file or a pipe.
    pub fn file(locale: Locale) -> Self {
        Self { locale, width: MAX_WIDTH, block_lines: 12 }
    }

    /// A failure has about six blocks, and should fit on one screen.
    pub fn screen(locale: Locale, columns: usize, rows: usize) -> Self {
        Self { locale, width: columns.clamp(MIN_WIDTH, MAX_WIDTH), block_lines: (rows / 6).clamp(4, 12) }
    }

    /// For text that the reader asked to see whole.
    pub fn unabridged(self) -> Self {
        Self { block_lines: 1000, ..self }
    }
}
