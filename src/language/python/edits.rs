//! Edits for Python: those of its layout, and those of its idioms.

use std::ops::Range;

use crate::language::edits::{Code, Edits, TokenKind, swap};
use crate::value::Type;

const SWAPS: [(&str, u32, &str); 18] = [
    ("True", 2, "False"),
    ("False", 2, "True"),
    ("/", 1, "//"),
    ("//", 3, "/ %"),
    ("%", 4, "//"),
    ("^", 3, "**"),
    ("is", 2, "=="),
    ("any", 2, "all"),
    ("all", 2, "any"),
    ("elif", 4, "if"),
    ("if", 5, "elif"),
    ("while", 5, "if"),
    ("append", 3, "extend"),
    ("extend", 2, "append"),
    ("remove", 3, "pop"),
    ("pop", 3, "remove"),
    ("tuple", 2, "list"),
    // It keeps the order.
    ("set", 3, "dict.fromkeys"),
];
/// They change a list, and return nothing.
const CHANGES: &str = "append|extend|insert|remove|sort|reverse|add";

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for place in code.places().filter(|&place| !code.is_in_import(place)) {
        swap(edits, place, &SWAPS);
        idioms(edits, place);
        conversions(edits, place);
    }
    for (index, statement) in code.statements.iter().enumerate() {
        match code.at(statement.start) {
            "def" => function(edits, index),
            "return" => result(edits, statement.clone()),
            "for" | "while" => before_loop(edits, index),
            _ => plain_statement(edits, statement.clone()),
        }
        if index > 0 && code.tokens[statement.start].starts_line && !code.is(statement.start, TokenKind::Text) {
            layout(edits, index);
        }
    }
}

/// The tokens of a statement and of the block under it.
pub(super) fn block(code: &Code, index: usize) -> Range<usize> {
    let first = code.statements[index].start;
    let is_outside = |at: &usize| code.tokens[*at].starts_line && code.indent(*at).len() <= code.indent(first).len();
    first..code.statements[index + 1..].iter().map(|it| it.start).find(is_outside).unwrap_or(code.tokens.len())
}

fn constants(returns: Option<&Type>) -> &'static [&'static str] {
    match returns {
        Some(Type::Int | Type::Int32 | Type::BigInt | Type::Float) => &["0", "1", "-1"],
        Some(Type::Bool) => &["True", "False"],
        Some(Type::List(_)) => &["[]"],
        Some(Type::String) => &["\"\""],
        _ => &["0", "[]", "True", "False", "-1"],
    }
}

fn parameters<'a>(code: &Code<'a>, place: usize) -> Vec<&'a str> {
    let def = (0..=place).rfind(|&at| code.at(at) == "def");
    let names = def.into_iter().flat_map(|def| code.arguments(def + 2)).map(|it| code.at(it.start));
    names.filter(|name| *name != "self").collect()
}

/// What a function might return at a place.
fn results(edits: &Edits, place: usize) -> Vec<String> {
    let (code, constants) = (edits.code, constants(edits.returns));
    let lengths =
        parameters(code, place).into_iter().filter(|_| constants.contains(&"0")).map(|it| format!("len({it})"));
    let names = code.variables_before(place + 1).into_iter().chain(constants.iter().copied());
    lengths.chain(names.map(str::to_owned)).collect()
}

/// A missing case for an empty argument, or a missing last `return`.
fn function(edits: &mut Edits, index: usize) {
    let code = edits.code;
    let (head, whole) = (code.statements[index].clone(), block(code, index));
    if head.end >= whole.end || !code.tokens[head.end].starts_line {
        return;
    }
    let indent = code.indent(head.end);
    let step = indent.strip_prefix(code.indent(head.start)).unwrap_or(indent);
    for name in parameters(code, head.start) {
        for (rank, value) in constants(edits.returns).iter().enumerate() {
            let guard = format!("{indent}if len({name}) == 0:\n{indent}{step}return {value}");
            edits.add_lines(if rank == 0 { 2 } else { 4 }, head.end - 1, &guard);
        }
    }
    let is_code = |it: &&Range<usize>| it.end <= whole.end && !code.is(it.start, TokenKind::Text);
    let Some(last) = code.statements.iter().rfind(is_code) else { return };
    if code.at(last.start) != "return" || code.indent(last.start) != indent {
        for value in results(edits, last.end - 1) {
            edits.add_lines(2, last.end - 1, &format!("{indent}return {value}"));
        }
    }
}

fn result(edits: &mut Edits, Range { start, end }: Range<usize>) {
    let is_filler = end == start + 1 || edits.code.matches(start + 1, "None");
    for value in results(edits, start) {
        edits.replace(if is_filler { 2 } else { 4 }, start..end, format!("return {value}"));
    }
    if end > start + 1 && constants(edits.returns).contains(&"[]") {
        edits.wrap(3, start + 1..end, "list({})");
        edits.wrap(5, start + 1..end, "{}[::-1]");
        edits.wrap(5, start + 1..end, "sorted({})");
    }
}

/// A total or a list that the loop adds to, and that nothing has made.
fn before_loop(edits: &mut Edits, index: usize) {
    let code = edits.code;
    let whole = block(code, index);
    let is_new = |at: &usize| code.is_variable(*at) && !(0..*at).any(|before| code.at(before) == code.at(*at));
    for place in whole.clone().filter(is_new).filter(|_| whole.start > 0) {
        let value = if code.at(place + 1) == "." { "[]" } else { "0" };
        if !code.matches(place + 1, "in|,|=") {
            edits.add_lines(1, whole.start - 1, &format!("{}{} = {value}", code.indent(whole.start), code.at(place)));
        }
    }
}

fn plain_statement(edits: &mut Edits, Range { start, end }: Range<usize>) {
    let code = edits.code;
    if code.matches(start, "print (") && end > start + 3 {
        edits.replace(3, start..end, format!("return {}", code.source(start + 2..end - 1)));
    } else if code.matches(start, "_ ==") {
        edits.replace(1, start + 1..start + 2, "=");
    } else if code.matches(start, &format!("_ =|+= _ . {CHANGES} (")) {
        edits.replace(1, start..start + 3, code.at(start + 2));
    } else if code.matches(start, "_ +=") && end > start + 2 && !code.is(start + 2, TokenKind::Number) {
        edits.wrap(2, start + 2..end, "[{}]");
    } else if code.operand_from(start) == Some(start..end) && code.is(start, TokenKind::Word) {
        edits.wrap(4, start..end, "return {}");
    }
    if code.matches(start, "if|elif") && end > start + 2 {
        edits.wrap(4, start + 1..end - 1, "not ({})");
    }
    // The last statement of a branch.
    if end == code.tokens.len() || code.indent(end).len() < code.indent(start).len() {
        let is_in_loop = (0..start).any(|at| code.matches(at, "for|while"));
        if is_in_loop && !code.matches(start, "break|continue") && !code.is(start, TokenKind::Text) {
            edits.add_lines(4, end - 1, &format!("{}break", code.indent(start)));
        }
    }
}

/// Moves a statement, with its block, one level in or out.
fn layout(edits: &mut Edits, index: usize) {
    let code = edits.code;
    let (whole, previous) = (block(code, index), code.statements[index - 1].start);
    let indent = code.indent(whole.start);
    let earlier = code.statements[..index].iter().rev().map(|it| code.indent(it.start));
    let ends_its_block = whole.end == code.tokens.len() || code.indent(whole.end).len() < indent.len();
    let outer = earlier.clone().find(|other| other.len() < indent.len()).filter(|_| ends_its_block);
    let inner = earlier.take_while(|other| other.len() > indent.len()).min_by_key(|other| other.len());
    let bytes = code.line_bytes(whole.start).start..code.bytes(whole.clone()).end;
    let cost = if code.matches(whole.start, "return|else|print") { 2 } else { 3 };
    for (cost, other) in [(cost, outer.filter(|_| code.before(whole.start) != ":")), (4, inner)] {
        let Some(other) = other else { continue };
        let moved = |line: &str| line.strip_prefix(indent).map_or(line.to_owned(), |rest| format!("{other}{rest}"));
        edits.add(cost, bytes.clone(), String::from_iter(code.text[bytes.clone()].split_inclusive('\n').map(moved)));
    }
    let own = code.statements[index].clone();
    if code.indent(previous) == indent && whole == own && code.tokens[previous].starts_line {
        let swapped = format!("{}\n{indent}{}", code.source(own.clone()), code.source(previous..own.start));
        edits.replace(5, previous..own.end, swapped);
    }
}

fn idioms(edits: &mut Edits, place: usize) {
    let code = edits.code;
    let is_loop = code.matches(code.statement_of(place).start, "for");
    let follows_operand = place > 0 && code.ends_operand(place - 1);
    match code.at(place) {
        "not" => edits.add(
            2,
            code.tokens[place].start..code.tokens.get(place + 1).map_or(code.text.len(), |it| it.start),
            "",
        ),
        "in" if !is_loop && code.before(place) != "not" => edits.replace(2, place..place + 1, "not in"),
        "==" if place > 0 && code.is_variable(place - 1) => {
            let empty = ["( )", "[ ]", "None|False"].into_iter().find(|it| code.matches(place + 1, it));
            if let Some(empty) = empty {
                let end = place + 1 + empty.split(' ').count();
                edits.replace(1, place - 1..end, format!("len({}) == 0", code.before(place)));
            }
        }
        "(" if !follows_operand => {
            let is_tuple = |&last: &usize| last == place + 1 || code.before(last) == ",";
            if let Some(last) = code.partner(place).filter(is_tuple) {
                let inside = &code.text[code.after(place).end..code.tokens[last].start];
                edits.replace(2, place..last + 1, format!("[{}]", inside.trim_end_matches([',', ' '])));
            }
        }
        "." if code.matches(place + 1, &format!("{CHANGES}|pop|copy|split|strip|lower|upper")) => {
            if code.at(place + 2) != "(" {
                edits.add(1, code.after(place + 1), "()");
            } else if code.matches(place + 1, "sort|reverse ( )") && code.at(place.wrapping_sub(2)) == "=" {
                let copy = if code.at(place + 1) == "sort" { "sorted({})" } else { "{}[::-1]" };
                edits.replace(1, place - 1..place + 4, copy.replace("{}", code.before(place)));
            }
        }
        "len" if code.matches(place, "len ( range") => edits.replace(1, place..place + 3, "range(len"),
        text if code.is(place, TokenKind::Text) && ["True", "False"].contains(&text.trim_matches(['"', '\''])) => {
            edits.replace(1, place..place + 1, text.trim_matches(['"', '\'']));
        }
        _ => {}
    }
}

/// An operand of the wrong sort, such as an index for an item, or a text for a number.
fn conversions(edits: &mut Edits, place: usize) {
    let code = edits.code;
    let Some(operand) = code.operand_from(place).filter(|_| code.is(place, TokenKind::Word)) else { return };
    let start = code.statement_of(place).start;
    let templates: &[(u32, &str)] = match (code.before(place), code.at(place)) {
        (_, "input") if code.at(place.wrapping_sub(2)) != "int" => &[(2, "int({})")],
        ("in", "len") => &[(1, "range({})")],
        ("in", "range" | "enumerate") => &[(5, "reversed({})")],
        ("in", _) if code.at(start) == "for" => {
            &[(3, "range(len({}))"), (3, "enumerate({})"), (4, "{}[:]"), (4, "{}[::-1]"), (4, "range({})")]
        }
        _ if !code.is_variable(place) || code.at(start) == "def" => &[],
        ("(" | ",", _) if code.matches(start, "for") && (start..place).any(|at| code.at(at) == "range") => {
            &[(3, "len({})")]
        }
        ("+" | "return", _) if constants(edits.returns).contains(&"[]") => &[(3, "[{}]")],
        ("+=" | "^=" | "-=" | "*=", _) => &[(3, "int({})")],
        ("=", _) if operand.len() == 1 => &[(5, "{}[:]")],
        _ => &[],
    };
    templates.iter().for_each(|(cost, template)| edits.wrap(*cost, operand.clone(), template));
    let is_counter = code.find("for _ in range").any(|at| code.at(at + 1) == code.at(place) && at + 1 < place);
    if is_counter && operand.len() == 1 && code.before(place) != "[" {
        parameters(code, place).iter().for_each(|list| edits.wrap(4, operand.clone(), &format!("{list}[{{}}]")));
    }
}
