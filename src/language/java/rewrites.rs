//! Usual mistakes in Java that can be mended by machine.

use crate::language::edits::{Code, TokenKind, braces};
use crate::language::hints::Rewrite;

pub static REWRITES: [Rewrite; 6] = [
    braces::ASSIGNMENT_IN_CONDITION,
    braces::EMPTY_BODY,
    Rewrite { needs_crash: true, ..Rewrite::new("several-readers", several_readers) },
    Rewrite::new("leftover-line-break", leftover_line_break),
    Rewrite::new("unflushed-writer", unflushed_writer),
    Rewrite::new("string-comparison", string_comparison),
];

const SHARED_SCANNER: &str =
    "\nclass GraderShared { static java.util.Scanner in = new java.util.Scanner(System.in); }\n";

/// One in a loop, or in a method that is called again, is several too.
fn several_readers(code: &Code) -> Option<(u32, String)> {
    let places = Vec::from_iter(code.find("new Scanner ( System . in )"));
    let text = code.with_each(places.iter().map(|&at| (at..at + 7, "GraderShared.in")));
    Some((code.line(*places.get(1).or(places.first())?), text + SHARED_SCANNER))
}

fn leftover_line_break(code: &Code) -> Option<(u32, String)> {
    let number = code.find(". nextInt|nextLong|nextDouble|next (").next()?;
    let dot = code.find(". nextLine (").find(|&at| at > number)?;
    Some((code.line(dot), code.with(code.bytes(dot..dot + 1), r#".skip("[ \\t]*\\R?")."#)))
}

fn unflushed_writer(code: &Code) -> Option<(u32, String)> {
    let name = code.at(code.find("_ = new PrintWriter|BufferedWriter|PrintStream").next()?);
    let last_use = code.places().rfind(|&at| code.at(at) == name && code.at(at + 1) == ".")?;
    let statement = code.statement_of(last_use);
    let flushing = format!("{{ {} {name}.flush(); }}", code.source(statement.clone()));
    Some((code.line(last_use), code.with(code.bytes(statement), &flushing)))
}

fn string_comparison(code: &Code) -> Option<(u32, String)> {
    let is_string = |at: usize| {
        code.is(at, TokenKind::Text) && code.at(at).starts_with('"')
            || code.find("String _").any(|declared| code.at(declared + 1) == code.at(at))
    };
    let (mut text, mut line, mut done) = (code.text.to_owned(), None, code.tokens.len());
    for sign in code.places().rev().filter(|&at| at > 0 && code.matches(at, "==|!=")) {
        let Some((left, right)) = code.operand_to(sign - 1).zip(code.operand_from(sign + 1)) else { continue };
        if right.end <= done && (is_string(sign - 1) || is_string(right.end - 1)) {
            let not = if code.at(sign) == "==" { "" } else { "!" };
            let equals = format!("{not}{}.equals({})", code.source(left.clone()), code.source(right.clone()));
            text.replace_range(code.bytes(left.start..right.end), &equals);
            (line, done) = (Some(code.line(sign)), left.start);
        }
    }
    Some((line?, text))
}
