//! Rewrites statements into one form: loops as `while`, declarations as assignments, and without dead code.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::blocks::Blocks;
use crate::language::Language;
use crate::language::edits::lexer::{Token, TokenKind};

const IGNORED: [&str; 10] = ["{", "}", ";", "do", "pass", "import", "package", "using", "from", "use"];
const JUMPS: [&str; 5] = ["return", "break", "continue", "throw", "raise"];
const NEVER: [&str; 3] = ["false", "False", "0"];
/// A word after one of these is no declared name.
const OPERATOR_WORDS: [&str; 24] = [
    "return", "throw", "raise", "new", "delete", "del", "else", "case", "goto", "in", "is", "not", "and", "or", "if",
    "elif", "for", "while", "yield", "await", "assert", "global", "print", "echo",
];
const ASSIGNMENTS: [&str; 8] = ["=", "+=", "-=", "*=", "/=", "%=", "//=", "^="];
/// A chain of unused variables that is longer than this stays.
const DEAD_ROUNDS: usize = 4;

pub struct Statement<'a> {
    pub tokens: Vec<Token<'a>>,
    /// In the source.
    pub bytes: Range<usize>,
    pub file: usize,
    /// The function that it begins.
    pub defines: Option<&'a str>,
}

fn sign(text: &'static str) -> Token<'static> {
    let kind = if text.starts_with(|first: char| first.is_ascii_digit()) { TokenKind::Number } else { TokenKind::Sign };
    Token { kind, text, start: 0, starts_line: false }
}

fn is_name(token: &Token) -> bool {
    token.kind == TokenKind::Word && !OPERATOR_WORDS.contains(&token.text)
}

fn is_same(one: &[Token], other: &[Token]) -> bool {
    one.iter().map(|token| token.text).eq(other.iter().map(|token| token.text))
}

/// The positions of the tokens that are in no brackets.
fn outer(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..tokens.len()).filter(move |&at| {
        let before = depth;
        depth += i32::from(matches!(tokens[at].text, "(" | "[" | "{"))
            - i32::from(matches!(tokens[at].text, ")" | "]" | "}"));
        before <= 0 && depth <= 0
    })
}

fn split<'t, 'a>(tokens: &'t [Token<'a>], separator: &str) -> Vec<&'t [Token<'a>]> {
    let (cuts, mut start) = (outer(tokens).filter(|&at| tokens[at].text == separator), 0);
    cuts.chain([tokens.len()]).map(|cut| &tokens[std::mem::replace(&mut start, cut + 1)..cut]).collect()
}

/// Without a final `;` or `:`, and without parentheses around the whole.
fn bare<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let tokens = if tokens.last().is_some_and(|last| matches!(last.text, ";" | ":")) {
        &tokens[..tokens.len() - 1]
    } else {
        tokens
    };
    match tokens {
        [first, inner @ .., last] if (first.text, last.text) == ("(", ")") && outer(tokens).next().is_none() => inner,
        _ => tokens,
    }
}

/// `texts` are a program's files.
pub fn statements<'a>(texts: &[&'a str], language: Language) -> Vec<Statement<'a>> {
    let mut writer = Writer { statements: Vec::new(), file: 0, bytes: 0..0 };
    for (file, text) in texts.iter().enumerate() {
        writer.file = file;
        writer.add_file(&Blocks::read(text, language), language);
    }
    for _ in 0..DEAD_ROUNDS {
        if !remove_unused_variables(&mut writer.statements) {
            break;
        }
    }
    remove_overwritten_values(&mut writer.statements);
    writer.statements
}

struct Writer<'a> {
    statements: Vec<Statement<'a>>,
    file: usize,
    /// Of the statement that is being rewritten.
    bytes: Range<usize>,
}

/// A block that has begun: where it ends, and the step of its loop with that loop's bytes.
type Open<'a> = (usize, Vec<Token<'a>>, Range<usize>);

impl<'a> Writer<'a> {
    fn add_file(&mut self, blocks: &Blocks<'a>, language: Language) {
        let (mut index, mut open) = (0, Vec::<Open>::new());
        loop {
            while let Some((_, step, bytes)) = open.pop_if(|(end, ..)| *end <= index) {
                self.bytes = bytes;
                split(&step, ",").into_iter().for_each(|step| self.add_simple(step));
            }
            if index >= blocks.statements.len() {
                return;
            }
            let (tokens, end) = (blocks.statement(index), blocks.ends[index]);
            let (head, rest, last) = (tokens[0].text, bare(&tokens[1..]), tokens[tokens.len() - 1]);
            self.bytes = tokens[0].start..last.start + last.text.len();
            if matches!(head, "if" | "while") && matches!(rest, [only] if NEVER.contains(&only.text)) {
                index = end;
                continue;
            }
            let step = self.add_statement(tokens, end > index + 1);
            index += 1;
            if end > index {
                open.push((end, step, self.bytes.clone()));
            } else if let Some((end, ..)) = open.last().filter(|_| JUMPS.contains(&head) && language.is_built_in()) {
                let is_label = |&at: &usize| matches!(blocks.statement(at)[0].text, "case" | "default" | "function");
                index = (index..*end).find(is_label).unwrap_or(index.max(*end));
            }
        }
    }

    /// Gives what a loop does after each round.
    fn add_statement(&mut self, tokens: &[Token<'a>], has_body: bool) -> Vec<Token<'a>> {
        let (head, rest) = (tokens[0].text, bare(&tokens[1..]));
        let call = tokens.iter().position(|token| token.text == "(").filter(|&at| at > 0 && is_name(&tokens[at - 1]));
        match head {
            _ if IGNORED.contains(&head) => {}
            "for" => return self.add_for(rest),
            "while" => self.add_condition("while", rest),
            "if" => self.add_condition("if", rest),
            "elif" => {
                self.push(vec![sign("else")]);
                self.add_condition("if", rest);
            }
            "else" => self.push(vec![sign("else")]),
            "return" | "switch" | "catch" => self.push([&[sign(""), tokens[0]], rest].concat()),
            _ if has_body
                && let Some(at) = call.filter(|&at| tokens[..at].iter().all(|it| !matches!(it.text, "=" | "."))) =>
            {
                self.push(vec![sign("def"), tokens[at - 1]]);
                self.statements.last_mut().into_iter().for_each(|last| last.defines = Some(tokens[at - 1].text));
            }
            _ if has_body && tokens.iter().any(|token| token.text == "class") => {}
            _ => self.add_declaration(bare(tokens)),
        }
        Vec::new()
    }

    fn add_for(&mut self, header: &[Token<'a>]) -> Vec<Token<'a>> {
        if let [start, condition, step] = split(header, ";")[..] {
            self.add_declaration(start);
            self.add_condition("while", condition);
            return step.to_vec();
        }
        let bounds = match header {
            [_, word, range, rest @ ..] if (word.text, range.text) == ("in", "range") => split(bare(rest), ","),
            [_, word, rest @ ..] if word.text == "in" => {
                Some(split(rest, "..")).filter(|it| it.len() == 2).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let (zero, one) = ([sign("0")], [sign("1")]);
        let (from, to, by) = match bounds[..] {
            [to] => (&zero[..], to, &one[..]),
            [from, to] => (from, to, &one[..]),
            [from, to, by] => (from, to, by),
            _ => {
                self.push([&[sign("for")], header].concat());
                return Vec::new();
            }
        };
        let (name, is_falling) = (header[0], by.first().is_some_and(|first| first.text == "-"));
        self.push([&[name, sign("=")], from].concat());
        self.add_condition("while", &[&[name, sign(if is_falling { ">" } else { "<" })], to].concat());
        [&[name, sign(if is_falling { "-=" } else { "+=" })], &by[usize::from(is_falling)..]].concat()
    }

    /// `a > b` becomes `b < a`.
    fn add_condition(&mut self, word: &'static str, condition: &[Token<'a>]) {
        let is_operator = |&at: &usize| {
            matches!(condition[at].text, "<" | ">" | "<=" | ">=" | "==" | "!=" | "&&" | "||" | "and" | "or")
        };
        self.push(match Vec::from_iter(outer(condition).filter(is_operator))[..] {
            [at] if condition[at].text.starts_with('>') => {
                let flipped = sign(if condition[at].text == ">" { "<" } else { "<=" });
                [&[sign(word)], &condition[at + 1..], &[flipped], &condition[..at]].concat()
            }
            _ => [&[sign(word)], condition].concat(),
        });
    }

    /// `int a = 1, b;` becomes `a = 1`. Any other statement stays.
    fn add_declaration(&mut self, tokens: &[Token<'a>]) {
        let left = tokens.iter().position(|token| matches!(token.text, "=" | "(" | ":")).unwrap_or(tokens.len());
        let follows_type = |&at: &usize| {
            let before = tokens[..at].iter().rfind(|token| !matches!(token.text, "*" | "&"));
            is_name(&tokens[at]) && before.is_some_and(|before| is_name(before) || matches!(before.text, ">" | "]"))
        };
        let is_plain = tokens.first().is_some_and(is_name)
            && !tokens[..left].iter().any(|it| matches!(it.text, "<<" | ">>") || ASSIGNMENTS.contains(&it.text));
        let Some(name) = outer(&tokens[..left]).filter(follows_type).last().filter(|_| is_plain) else {
            return self.add_simple(tokens);
        };
        for declarator in split(&tokens[name..], ",") {
            if let [target, value] = split(declarator, "=")[..]
                && let Some(name) = target.iter().find(|token| is_name(token))
            {
                self.add_simple(&[&[*name, sign("=")], value].concat());
            }
        }
    }

    /// `i++` and `i = i + 1` become `i += 1`.
    fn add_simple(&mut self, tokens: &[Token<'a>]) {
        let stepped = |target: &[Token<'a>], by: &Token| {
            [target, &[sign(if by.text == "++" { "+=" } else { "-=" }), sign("1")]].concat()
        };
        let assignment = outer(tokens).find(|&at| matches!(tokens[at].text, "=" | ":="));
        self.push(match (tokens, assignment) {
            ([], _) => return,
            ([target @ .., by] | [by, target @ ..], None) if matches!(by.text, "++" | "--") => stepped(target, by),
            (_, None) => tokens.to_vec(),
            (_, Some(at)) => {
                let (target, value) = (&tokens[..at], bare(&tokens[at + 1..]));
                let operator = value.get(at).filter(|_| is_same(&value[..at], target));
                match operator
                    .and_then(|it| ASSIGNMENTS[1..].iter().find(|sign| sign.strip_suffix('=') == Some(it.text)))
                {
                    Some(combined) => [target, &[sign(combined)], bare(&value[at + 1..])].concat(),
                    None => [target, &[sign("=")], value].concat(),
                }
            }
        });
    }

    fn push(&mut self, tokens: Vec<Token<'a>>) {
        self.statements.push(Statement { tokens, bytes: self.bytes.clone(), file: self.file, defines: None });
    }
}

/// The variable that a statement only sets, with no call that could have an effect.
fn only_sets<'a>(statement: &Statement<'a>) -> Option<&'a str> {
    let [name, assignment, value @ ..] = &statement.tokens[..] else { return None };
    let has_call = value.windows(2).any(|pair| pair[0].kind == TokenKind::Word && pair[1].text == "(");
    (is_name(name) && ASSIGNMENTS.contains(&assignment.text) && !has_call).then_some(name.text)
}

/// False where there was none.
fn remove_unused_variables(statements: &mut Vec<Statement>) -> bool {
    let mut is_read: HashMap<&str, bool> = statements.iter().filter_map(only_sets).map(|name| (name, false)).collect();
    for statement in statements.iter() {
        let own = only_sets(statement);
        for token in statement.tokens.iter().filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::Text)) {
            // A format string may name a variable.
            let is_format = token.kind == TokenKind::Word || token.text.contains(['{', '$']);
            let words = token.text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|_| is_format);
            for word in words.filter(|word| Some(*word) != own) {
                is_read.get_mut(word).into_iter().for_each(|is_read| *is_read = true);
            }
        }
    }
    let unused: HashSet<_> = is_read.into_iter().filter(|(_, is_read)| !is_read).map(|(name, _)| name).collect();
    statements.retain(|statement| only_sets(statement).is_none_or(|name| !unused.contains(name)));
    !unused.is_empty()
}

/// Removes `x = 0` where the next mention of `x`, with no branch or loop between, sets it anew.
fn remove_overwritten_values(statements: &mut Vec<Statement>) {
    let (mut unread, mut is_dead) = (HashMap::new(), vec![false; statements.len()]);
    for (index, statement) in statements.iter().enumerate() {
        let [target, assignment, value @ ..] = &statement.tokens[..] else {
            unread.clear();
            continue;
        };
        value.iter().chain([assignment]).for_each(|token| _ = unread.remove(token.text));
        let earlier = unread.remove(target.text);
        if assignment.text == "=" {
            earlier.into_iter().for_each(|earlier: usize| is_dead[earlier] = true);
            unread.extend(only_sets(statement).map(|name| (name, index)));
        } else if target.kind == TokenKind::Sign {
            unread.clear();
        }
    }
    let mut is_dead = is_dead.into_iter();
    statements.retain(|_| is_dead.next() != Some(true));
}
