//! A file's statements, and the block that each one opens.

use std::ops::Range;

use crate::language::Language;
use crate::language::edits::lexer::{self, Token};

const HEADERS: [&str; 6] = ["if", "else", "for", "foreach", "while", "do"];

pub struct Blocks<'a> {
    pub tokens: Vec<Token<'a>>,
    pub partners: Vec<Option<usize>>,
    /// Ranges of `tokens`.
    pub statements: Vec<Range<usize>>,
    /// For each statement, the first one after it and its body.
    pub ends: Vec<usize>,
}

impl<'a> Blocks<'a> {
    pub fn read(source: &'a str, language: Language) -> Self {
        let tokens = lexer::tokens(source, language);
        let partners = lexer::partners(&tokens);
        let mut statements: Vec<Range<usize>> = Vec::new();
        for range in lexer::statements(&tokens, &partners, language) {
            // Go's `for` has its three parts without parentheses.
            match statements.last_mut() {
                Some(last) if tokens[last.start].text == "for" && tokens[last.end - 1].text == ";" => {
                    last.end = range.end
                }
                _ => statements.push(range),
            }
        }
        let mut blocks = Self { tokens, partners, ends: Vec::from_iter(1..=statements.len()), statements };
        if lexer::nests_by_indentation(language) {
            blocks.nest_by_indentation(source)
        } else {
            blocks.nest_by_braces()
        }
        blocks
    }

    pub fn statement(&self, index: usize) -> &[Token<'a>] {
        &self.tokens[self.statements[index].clone()]
    }

    fn nest_by_indentation(&mut self, source: &str) {
        let mut open: Vec<(usize, usize)> = Vec::new();
        for index in 0..self.statements.len() {
            let (first, last) = (self.statement(index)[0], self.tokens[self.statements[index].end - 1]);
            let before = source[..first.start].bytes().rev().take_while(|byte| matches!(byte, b' ' | b'\t'));
            let indent = if first.starts_line { before.count() } else { usize::MAX };
            while let Some((header, _)) = open.pop_if(|(_, own)| *own >= indent) {
                self.ends[header] = index;
            }
            open.extend((last.text == ":").then_some((index, indent)));
        }
        for (header, _) in open {
            self.ends[header] = self.statements.len();
        }
    }

    fn nest_by_braces(&mut self) {
        for index in (0..self.statements.len()).rev() {
            let Range { start, end } = self.statements[index];
            let next = self.statements.get(index + 1).map(|next| self.tokens[next.start].text);
            if self.tokens[start].text == "{" {
                let closing = self.partners[start].unwrap_or(self.tokens.len());
                self.ends[index] = self.statements.partition_point(|statement| statement.start <= closing);
            } else if next.is_some() && !matches!(self.tokens[end - 1].text, ";" | "}") {
                let is_header =
                    HEADERS.contains(&self.tokens[start].text) && matches!(self.tokens[end - 1].text, ")" | "else");
                if is_header || next == Some("{") {
                    self.ends[index] = self.ends[index + 1];
                }
            }
        }
    }
}
