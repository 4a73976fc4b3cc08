//! Usual mistakes in Python that can be mended by machine.

use super::edits::block;
use crate::language::edits::{Code, TokenKind};
use crate::language::hints::Rewrite;

pub static REWRITES: [Rewrite; 3] = [
    Rewrite::new("never-called", never_called),
    Rewrite::new("code-after-return", code_after_return),
    Rewrite::new("quoted-value", quoted_value),
];

fn never_called(code: &Code) -> Option<(u32, String)> {
    let is_unused = |&def: &usize| code.places().filter(|&at| code.at(at) == code.at(def + 1)).count() == 1;
    let def = code.find("def _ ( )").filter(|&def| code.indent(def).is_empty()).filter(is_unused).last()?;
    Some((code.line(def), format!("{}\n{}()\n", code.text, code.at(def + 1))))
}

fn code_after_return(code: &Code) -> Option<(u32, String)> {
    let hides_code = |&index: &usize| {
        let (first, next) = (code.statements[index].start, block(code, index).end);
        code.at(first) == "return"
            && code.tokens[first].starts_line
            && next < code.tokens.len()
            && code.indent(next) == code.indent(first)
    };
    let statement = code.statements[(0..code.statements.len()).find(hides_code)?].clone();
    Some((code.line(statement.start), code.with(code.bytes(statement), "pass")))
}

fn quoted_value(code: &Code) -> Option<(u32, String)> {
    let bare = |place: usize| code.at(place).trim_matches(['"', '\'']);
    let is_value = |text: &str| matches!(text, "True" | "False") || text.parse::<i64>().is_ok();
    let quoted = code.find("return").map(|at| at + 1).filter(|&at| code.is(at, TokenKind::Text) && is_value(bare(at)));
    let quoted = Vec::from_iter(quoted);
    Some((code.line(*quoted.first()?), code.with_each(quoted.iter().map(|&at| (at..at + 1, bare(at))))))
}
