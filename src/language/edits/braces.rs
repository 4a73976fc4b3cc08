//! Edits for C, C++, Java and JavaScript.

use super::{Code, Edits, TokenKind};
use crate::language::hints::Rewrite;

pub const ASSIGNMENT_IN_CONDITION: Rewrite = Rewrite::new("assignment-in-condition", |code| {
    let is_in_condition = |at: &usize| code.matches(code.statement_of(*at).start, "if|while");
    // With brackets of its own, as in `while ((c = next()) != EOF)`, it is meant.
    let is_meant = |at: usize| code.matches(at.wrapping_sub(3), "( ( _ =");
    let sign = code.find("=").filter(is_in_condition).find(|&at| !is_meant(at))?;
    Some((code.line(sign), code.with(code.bytes(sign..sign + 1), "==")))
});

pub const EMPTY_BODY: Rewrite = Rewrite::new("empty-body", |code| {
    let heads = code.statements.iter().filter(|it| code.matches(it.start, "if|while|for"));
    // A `while` after a brace may be the end of a `do`.
    let is_do = |first: usize| code.partner(first.wrapping_sub(1)).is_some_and(|brace| code.before(brace) == "do");
    let sign = heads.filter(|it| !is_do(it.start)).map(|it| it.end).find(|&at| code.at(at) == ";")?;
    Some((code.line(sign), code.with(code.bytes(sign..sign + 1), "")))
});

const CONVERSIONS: [(&str, u32, &[&str]); 5] = [
    ("%d", 2, &["%02d", "%lld", "%f"]),
    ("%2d", 1, &["%02d", "%d"]),
    ("%f", 1, &["%.2f", "%.1f", "%lf", "%.3f"]),
    ("%lf", 1, &["%.2f", "%.1f", "%f"]),
    ("\\t", 1, &[" "]),
];

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for statement in &code.statements {
        let (first, end) = (statement.start, statement.end);
        if code.matches(first, "if|while") {
            (first..end).filter(|&at| code.at(at) == "=").for_each(|at| edits.replace(1, at..at + 1, "=="));
            (first..end).filter(|&at| code.at(at) == "!").for_each(|at| edits.replace(3, at..at + 1, ""));
            if end > first + 1 {
                edits.wrap(4, first + 1..end, "(!{})");
            }
        }
        if code.matches(first, "if|while|for") && code.at(end) == ";" {
            edits.replace(1, end..end + 1, "");
        }
        match code.before(first) {
            "else" if code.at(first) == "if" => edits.replace(4, first - 1..first + 1, "if"),
            ";" | "}" if code.at(first) == "if" => edits.replace(4, first..first + 1, "else if"),
            _ => {}
        }
        if code.is_type(first) && code.at(end - 1) == ";" {
            declaration(edits, first, end);
        }
    }
    for place in code.places() {
        match code.at(place) {
            "++" => edits.replace(4, place..place + 1, "--"),
            "--" => edits.replace(4, place..place + 1, "++"),
            "/" => edits.replace(3, place..place + 1, "* 1.0 /"),
            text if code.is(place, TokenKind::Text) && text.len() > 2 && text.ends_with('"') => format(edits, place),
            _ => {}
        }
    }
}

fn declaration(edits: &mut Edits, first: usize, end: usize) {
    let code = edits.code;
    if code.at(first) == "int" {
        let wide = code.language.spec().hints.wide_integer;
        wide.into_iter().chain(["double"]).for_each(|other| edits.replace(3, first..first + 1, other));
    }
    for place in (first + 1..end).filter(|&place| is_left_unset(code, place)) {
        let name = code.at(place);
        let next_use = (end..code.tokens.len()).find(|&at| code.at(at) == name);
        let is_set =
            |at: usize| matches!(code.before(at), "&" | ">>") || code.at(at + 1) == "=" && code.at(at + 2) != name;
        if next_use.is_some_and(|at| !is_set(at)) {
            edits.add(1, code.after(place), " = 0");
            edits.add(3, code.after(place), " = 1");
        }
    }
}

/// Whether a declaration names a variable here, and gives it no value.
pub fn is_left_unset(code: &Code, place: usize) -> bool {
    place > 0 && (code.is_type(place - 1) || code.before(place) == ",") && code.matches(place + 1, ",|;")
}

/// The edits of a string that is printed.
fn format(edits: &mut Edits, place: usize) {
    let (text, at) = (edits.code.at(place), place..place + 1);
    let inner = &text[1..text.len() - 1];
    let mut put = |cost, inner: &str| edits.replace(cost, at.clone(), format!("\"{inner}\""));
    for (wrong, cost, others) in CONVERSIONS {
        others.iter().for_each(|other| put(cost, &inner.replace(wrong, other)));
    }
    match inner.strip_suffix("\\n") {
        Some(line) => put(4, line.trim_end()),
        None => put(3, &format!("{}\\n", inner.trim_end())),
    }
    put(4, &inner.to_lowercase());
    // Without the label before the first value.
    inner.find('%').into_iter().for_each(|value| put(2, &inner[value..]));
}
