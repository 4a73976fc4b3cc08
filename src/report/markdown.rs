//! Draws Markdown for a terminal.

use anstyle::Style;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::formula;
use super::line::{BOLD, CODE, DIM, Line, PLAIN};
use super::sheet::{INDENT, Sheet};

/// Between the columns of a table.
const GUTTER: usize = 3;

/// `marker` stands before the first line, and the others are indented to match.
pub fn draw(sheet: &mut Sheet, marker: Line, markdown: &str) {
    let mut renderer = Renderer {
        margins: vec![Line::spaces(marker.width())],
        marker: Some(marker),
        sheet,
        line: Line::default(),
        styles: Vec::new(),
        numbers: Vec::new(),
        links: Vec::new(),
        table: Vec::new(),
        in_code: false,
        in_comment: false,
        gap_due: false,
    };
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH) {
        renderer.handle(event);
    }
    renderer.flush();
}

/// A text under its title, unless it begins with one of its own.
pub fn draw_titled(sheet: &mut Sheet, title: &str, markdown: &str) {
    if !matches!(Parser::new(markdown).next(), Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))) {
        let title = Line::new(BOLD, title);
        let rule = rule(true, title.width().min(sheet.room(0)));
        sheet.paragraph(0, title);
        sheet.line(0, rule);
    }
    draw(sheet, Line::default(), markdown);
}

fn rule(is_double: bool, width: usize) -> Line {
    Line::new(DIM, &(if is_double { "═" } else { "─" }).repeat(width))
}

struct Renderer<'a> {
    sheet: &'a mut Sheet,
    line: Line,
    /// What each open list item or quote adds to the left of a line.
    margins: Vec<Line>,
    /// Replaces the margins on the next line.
    marker: Option<Line>,
    styles: Vec<Style>,
    /// The next number of each open list, or None for bullets.
    numbers: Vec<Option<u64>>,
    links: Vec<String>,
    table: Vec<Vec<Line>>,
    in_code: bool,
    in_comment: bool,
    gap_due: bool,
}

impl Renderer<'_> {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) if self.in_code => {
                for line in text.lines() {
                    self.emit(Line::spaces(INDENT).and(CODE, &line.replace('\t', "    ")));
                }
            }
            Event::Text(text) => self.line.push(self.style(), &text.replace('\t', " ")),
            Event::Code(text) => self.line.push(CODE, &text.replace('\n', " ")),
            Event::InlineMath(latex) | Event::DisplayMath(latex) => self.line.push(CODE, &formula::plain(&latex)),
            // A comment of several lines comes line by line.
            Event::Html(html) if self.in_comment || html.trim_start().starts_with("<!--") => {
                self.in_comment = !html.contains("-->");
                self.line.push(self.style(), html.split_once("-->").map_or("", |(_, rest)| rest.trim()));
            }
            Event::InlineHtml(html) | Event::Html(html) => match html.trim() {
                "<sup>" => self.line.push(PLAIN, "^"),
                "<sub>" => self.line.push(PLAIN, "_"),
                "<br>" | "<br/>" | "<br />" => self.line.push(PLAIN, " "),
                "</sup>" | "</sub>" => {}
                comment if comment.starts_with("<!--") => {}
                // Text such as `list<int>` parses as a tag.
                _ => self.line.push(self.style(), &html.replace(['\n', '\t'], " ")),
            },
            Event::SoftBreak => self.line.push(PLAIN, " "),
            Event::HardBreak => self.flush(),
            Event::Rule => {
                self.emit(rule(false, self.room()));
                self.gap_due = true;
            }
            Event::FootnoteReference(_) | Event::TaskListMarker(_) => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { .. } | Tag::Strong | Tag::TableHead => self.styles.push(self.style().bold()),
            Tag::Emphasis => self.styles.push(self.style().italic()),
            Tag::Link { ref dest_url, .. } | Tag::Image { ref dest_url, .. } => self.links.push(dest_url.to_string()),
            Tag::CodeBlock(_) => {
                self.flush();
                self.in_code = true;
            }
            Tag::BlockQuote(_) => {
                self.flush();
                self.margins.push(Line::new(DIM, "│ "));
            }
            Tag::List(first) => {
                self.flush();
                self.numbers.push(first);
            }
            Tag::Item => {
                let bullet = match self.numbers.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "• ".to_owned(),
                };
                self.marker = Some(self.margin().and(PLAIN, &bullet));
                self.margins.push(Line::spaces(bullet.chars().count()));
            }
            _ => {}
        }
        if matches!(tag, Tag::TableHead | Tag::TableRow) {
            self.table.push(Vec::new());
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            // A rule shows a heading where there is no bold type, and takes the place of an empty line.
            TagEnd::Heading(level) => {
                let rule = rule(level == HeadingLevel::H1, self.line.width().min(self.room()));
                self.styles.pop();
                self.flush();
                self.emit(rule);
            }
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead => drop(self.styles.pop()),
            TagEnd::Link | TagEnd::Image => {
                let address = self.links.pop().unwrap_or_default();
                self.line.push(DIM, &format!(" ({address})"));
            }
            TagEnd::CodeBlock => self.in_code = false,
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.margins.pop();
                self.marker = None;
            }
            TagEnd::List(_) => drop(self.numbers.pop()),
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.line);
                self.table.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::Table => self.draw_table(),
            _ => {}
        }
        let ends_block = match tag {
            TagEnd::List(_) => self.numbers.is_empty(),
            _ => matches!(tag, TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::Table | TagEnd::HtmlBlock),
        };
        if ends_block {
            self.flush();
            self.gap_due = true;
        }
    }

    /// The widest column shrinks until the table fits, and its cells wrap.
    fn draw_table(&mut self) {
        let rows = std::mem::take(&mut self.table);
        let columns = rows.first().map_or(0, Vec::len);
        let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
        let mut widths: Vec<usize> = (0..columns).map(|column| widest(column).min(self.room())).collect();
        let gutter = if widths.iter().sum::<usize>() + GUTTER * columns <= self.room() + GUTTER { GUTTER } else { 1 };
        while widths.iter().sum::<usize>() + gutter * columns > self.room() + gutter {
            match widths.iter_mut().max().filter(|width| **width > 4) {
                Some(width) => *width -= 1,
                None => break,
            }
        }
        for row in rows {
            let cells: Vec<Vec<Line>> = row.iter().zip(&widths).map(|(cell, &width)| cell.wrap(width)).collect();
            for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = cells.iter().map(|cell| cell.get(index).cloned().unwrap_or_default());
                let padded = parts.zip(&widths).map(|(part, width)| part.padded(width + gutter));
                self.emit(padded.fold(Line::default(), Line::join));
            }
        }
    }

    fn flush(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.is_empty() {
            line.wrap(self.room()).into_iter().for_each(|part| self.emit(part));
        }
    }

    fn emit(&mut self, line: Line) {
        if std::mem::take(&mut self.gap_due) {
            self.sheet.gap();
        }
        let margin = self.margin();
        self.sheet.line(0, margin.join(line));
    }

    fn margin(&mut self) -> Line {
        self.marker.take().unwrap_or_else(|| self.margins.iter().cloned().fold(Line::default(), Line::join))
    }

    fn room(&self) -> usize {
        self.sheet.room(self.margins.iter().map(Line::width).sum())
    }

    fn style(&self) -> Style {
        self.styles.last().copied().unwrap_or(PLAIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Locale;
    use crate::report::Page;

    #[test]
    fn markdown_is_wrapped_and_loses_no_text() {
        let markdown = "# Title\n\nA **list<int>** of 10<sup>5</sup> \x1b[2J items, see [this](http://a.b).\n\n\
                        1. one that is long enough to need a second line\n   - inner\n2. two\n\n> quoted\n\n<!-- a\nnote -->\n\n\
                        ```\nif x:\n\treturn\n```\n\n| n | why |\n|---|---|\n| 0 | no stone is left, so no move is left |\n";
        let mut sheet = Page::screen(Locale::ENGLISH, 30, 24).sheet();
        draw(&mut sheet, Line::default(), markdown);
        insta::assert_snapshot!(anstream::adapter::strip_str(&sheet.finish()).to_string(), @r"
        Title
        ═════
        A list<int> of 10^5 \x1b[2J
        items, see this (http://a.b).

        1. one that is long enough to
           need a second line
           • inner
        2. two

        │ quoted

          if x:
              return

        n why
        0 no stone is left, so no move
          is left
        ");
    }
}
