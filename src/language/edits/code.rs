//! A source as the makers of edits see it. A place is the index of a token.

use std::ops::Range;

use super::lexer::{self, Token, TokenKind};
use crate::language::{Language, call};

/// Names that look like variables, and are none of the learner's.
const LIBRARY_NAMES: &str = "cin cout cerr endl std stdin stdout stderr EOF NULL System String Math Integer Long fmt \
    console process sys math self list tuple set dict str int float bool len range";
const TYPES: &str = "int long short char float double unsigned signed bool boolean size_t void auto";
/// How many of the variables before a place may stand in for another there.
const NEARBY_VARIABLES: usize = 6;

pub struct Code<'a> {
    pub text: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    pub statements: Vec<Range<usize>>,
    partners: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, language: Language) -> Self {
        let tokens = lexer::tokens(text, language);
        let partners = lexer::partners(&tokens);
        Self { text, language, statements: lexer::statements(&tokens, &partners, language), tokens, partners }
    }

    pub fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn at(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn before(&self, place: usize) -> &'a str {
        self.at(place.wrapping_sub(1))
    }

    pub fn is(&self, place: usize, kind: TokenKind) -> bool {
        self.tokens.get(place).is_some_and(|token| token.kind == kind)
    }

    pub fn partner(&self, place: usize) -> Option<usize> {
        self.partners.get(place).copied().flatten()
    }

    /// The pattern is tokens with spaces between them. `_` is any token, and `a|b` either.
    pub fn matches(&self, place: usize, pattern: &str) -> bool {
        let fits = |wanted: &str, found: &str| wanted == "_" || wanted.split('|').any(|it| it == found);
        let mut tokens = self.tokens.iter().skip(place);
        pattern.split(' ').all(|wanted| tokens.next().is_some_and(|token| fits(wanted, token.text)))
    }

    pub fn find(&self, pattern: &str) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.matches(place, pattern))
    }

    pub fn bytes(&self, places: Range<usize>) -> Range<usize> {
        let last = self.tokens[places.end - 1];
        self.tokens[places.start].start..last.start + last.text.len()
    }

    pub fn source(&self, places: Range<usize>) -> &'a str {
        &self.text[self.bytes(places)]
    }

    /// The empty range of bytes just after a token.
    pub fn after(&self, place: usize) -> Range<usize> {
        let end = self.bytes(place..place + 1).end;
        end..end
    }

    /// Counts from 1.
    pub fn line(&self, place: usize) -> u32 {
        self.text[..self.tokens[place].start].matches('\n').count() as u32 + 1
    }

    /// The bytes of the line on which a token starts, without its line break.
    pub fn line_bytes(&self, place: usize) -> Range<usize> {
        let at = self.tokens[place].start;
        let start = self.text[..at].rfind('\n').map_or(0, |it| it + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |it| at + it)
    }

    pub fn indent(&self, place: usize) -> &'a str {
        let line = &self.text[self.line_bytes(place)];
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn statement_of(&self, place: usize) -> Range<usize> {
        self.statements[self.statements.partition_point(|it| it.end <= place)].clone()
    }

    /// The same text with other text in these bytes.
    pub fn with(&self, bytes: Range<usize>, text: &str) -> String {
        [&self.text[..bytes.start], text, &self.text[bytes.end..]].concat()
    }

    /// The same text with other text for each run of tokens. The runs must be in order, and apart.
    pub fn with_each<'t>(&self, replacements: impl DoubleEndedIterator<Item = (Range<usize>, &'t str)>) -> String {
        let mut text = self.text.to_owned();
        replacements.rev().for_each(|(places, other)| text.replace_range(self.bytes(places), other));
        text
    }

    /// Otherwise blocks go by indentation.
    pub fn has_braces(&self) -> bool {
        self.language != Language::PYTHON
    }

    /// 0 outside every block.
    pub fn depth(&self, place: usize) -> usize {
        let count = |brace| (0..place).filter(|&at| self.at(at) == brace).count();
        if self.has_braces() { count("{").saturating_sub(count("}")) } else { self.indent(place).len() }
    }

    pub fn is_type(&self, place: usize) -> bool {
        TYPES.split(' ').any(|name| name == self.at(place))
    }

    fn is_name(&self, place: usize) -> bool {
        self.is(place, TokenKind::Word) && !call::is_reserved(self.language, self.at(place))
    }

    pub fn is_variable(&self, place: usize) -> bool {
        let is_followed = |kind| self.is(place + 1, kind) && !self.tokens[place + 1].starts_line;
        let is_prefix_or_type = is_followed(TokenKind::Text) || is_followed(TokenKind::Word) && self.is_name(place + 1);
        self.is_name(place)
            && !matches!(self.before(place), "." | "::" | "->" | "class" | "struct")
            && !matches!(self.at(place + 1), "(" | "::" | "!")
            && !is_prefix_or_type
            && !LIBRARY_NAMES.split_whitespace().any(|name| name == self.at(place))
            && !self.is_in_import(place)
    }

    pub fn is_in_import(&self, place: usize) -> bool {
        self.matches(self.statement_of(place).start, "import|from|using|use|package")
    }

    /// The nearest first.
    pub fn variables_before(&self, place: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        for name in (0..place).rev().filter(|&at| self.is_variable(at)).map(|at| self.at(at)) {
            if names.len() == NEARBY_VARIABLES {
                break;
            }
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    pub fn ends_operand(&self, place: usize) -> bool {
        self.is_name(place)
            || self.is(place, TokenKind::Number)
            || self.is(place, TokenKind::Text)
            || self.matches(place, ")|]")
    }

    /// The name or literal that starts here, with the calls, indexes and members after it.
    pub fn operand_from(&self, first: usize) -> Option<Range<usize>> {
        let mut end = match self.at(first) {
            "(" | "[" => self.partner(first)? + 1,
            _ => self.ends_operand(first).then_some(first + 1).filter(|_| !self.is(first, TokenKind::Sign))?,
        };
        while end < self.statement_of(first).end {
            end = match self.at(end) {
                "(" | "[" => self.partner(end)? + 1,
                "." if self.is(end + 1, TokenKind::Word) => end + 2,
                _ => break,
            };
        }
        Some(first..end)
    }

    /// Likewise, the one that ends here.
    pub fn operand_to(&self, last: usize) -> Option<Range<usize>> {
        let starts = self.statement_of(last).start..=last;
        starts.filter_map(|first| self.operand_from(first)).find(|operand| operand.end == last + 1)
    }

    /// The arguments between the bracket at this place and its partner.
    pub fn arguments(&self, opening: usize) -> Vec<Range<usize>> {
        let closing = self.partner(opening).unwrap_or(opening);
        let (mut arguments, mut first, mut at) = (Vec::new(), opening + 1, opening + 1);
        while at <= closing {
            if at == closing || self.at(at) == "," {
                arguments.extend((first < at).then_some(first..at));
                first = at + 1;
            }
            at = self.partner(at).unwrap_or(at).max(at) + 1;
        }
        arguments
    }

    /// The bytes to take out so that a statement is gone, and what must stand in its place.
    pub fn removal(&self, statement: Range<usize>) -> (Range<usize>, &'static str) {
        let Range { start, end } = statement;
        let is_whole_line = self.tokens[start].starts_line && self.tokens.get(end).is_none_or(|it| it.starts_line);
        let filler = match self.before(start) {
            ":" if self.language == Language::PYTHON => {
                let has_sibling = is_whole_line && end < self.tokens.len() && self.indent(end) == self.indent(start);
                if has_sibling { "" } else { "pass" }
            }
            ")" | "else" if self.at(end - 1) == ";" => "{}",
            _ => "",
        };
        match is_whole_line && filler.is_empty() {
            true => (self.line_bytes(start).start..self.text.len().min(self.line_bytes(end - 1).end + 1), ""),
            false => (self.bytes(statement), filler),
        }
    }
}
