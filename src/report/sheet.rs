//! Builds styled text: paragraphs, and tables of labelled blocks.

use std::fmt::Write;

use super::block::Block;
use super::line::{BOLD, CODE, DIM, Line};
use super::page::{MIN_WIDTH, Page};

/// With less room than this beside its label, a block goes under the label.
const MIN_BLOCK_WIDTH: usize = 36;
pub const INDENT: usize = 2;

/// A table row: a label and its content.
pub type Row = (String, Block);

/// A buffer of styled text.
#[derive(Debug)]
pub struct Sheet {
    pub page: Page,
    text: String,
}

impl Page {
    pub fn sheet(self) -> Sheet {
        Sheet { page: self, text: String::new() }
    }
}

impl Sheet {
    /// Never wrapped, so that it can be copied.
    pub fn line(&mut self, indent: usize, line: Line) {
        let _ = writeln!(self.text, "{}", Line::spaces(indent).join(line));
    }

    pub fn paragraph(&mut self, indent: usize, line: Line) {
        self.item(Line::spaces(indent), line);
    }

    /// A paragraph with a hanging indent after its marker.
    pub fn item(&mut self, mut marker: Line, line: Line) {
        let indent = marker.width();
        for part in line.wrap(self.room(indent)) {
            self.line(0, std::mem::replace(&mut marker, Line::spaces(indent)).join(part));
        }
    }

    /// One empty line, however often it is asked for.
    pub fn gap(&mut self) {
        if !self.text.ends_with("\n\n") && self.text != "\n" {
            self.text.push('\n');
        }
    }

    pub fn block(&mut self, indent: usize, block: &Block) {
        for line in block.draw(Page { width: self.room(indent), ..self.page }) {
            self.line(indent, line);
        }
    }

    pub fn table(&mut self, rows: &[Row]) {
        let label_width = rows.iter().map(|(label, _)| Line::plain(label).width() + 3).max().unwrap_or(0);
        let width = self.room(INDENT + label_width);
        // On a line with Arabic, a terminal may draw `3 4 5` from right to left.
        let stacked = width < MIN_BLOCK_WIDTH || self.page.locale.is_right_to_left();
        for (label, block) in rows {
            let mut label = Line::new(DIM, label);
            if stacked || block.needs_more_than(width) {
                self.paragraph(INDENT, label);
                self.block(2 * INDENT, block);
                continue;
            }
            for line in block.draw(Page { width, ..self.page }) {
                self.line(INDENT, std::mem::take(&mut label).padded(label_width).join(line));
            }
        }
    }

    /// The one thing to do now: a command to type.
    pub fn next_step(&mut self, command: &str) {
        self.gap();
        self.line(INDENT, Line::new(BOLD, &self.page.locale.text("report-next")).and(CODE, &format!(" {command}")));
    }

    pub fn room(&self, indent: usize) -> usize {
        self.page.width.saturating_sub(indent).max(MIN_WIDTH / 2)
    }

    pub fn finish(self) -> String {
        self.text
    }
}
