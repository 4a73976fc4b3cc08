//! The edits that read the same in every language.

use super::{Code, Edits, TokenKind};

/// A token, a cost, and what may take its place.
const SWAPS: [(&str, u32, &str); 45] = [
    ("<", 1, "<="),
    ("<=", 1, "<"),
    (">", 1, ">="),
    (">=", 1, ">"),
    ("<", 2, ">"),
    (">", 2, "<"),
    ("<=", 2, ">="),
    (">=", 2, "<="),
    ("<", 4, ">= == !="),
    (">", 4, "<= == !="),
    ("<=", 4, "> =="),
    (">=", 4, "< =="),
    ("==", 2, "!="),
    ("!=", 2, "=="),
    ("==", 3, "<= >="),
    ("!=", 3, "< >"),
    ("===", 3, "!== <= >="),
    ("!==", 3, "=== < >"),
    ("&&", 2, "||"),
    ("||", 2, "&&"),
    ("and", 2, "or"),
    ("or", 2, "and"),
    ("+", 3, "-"),
    ("-", 3, "+"),
    ("+", 5, "* ^"),
    ("*", 4, "+ /"),
    ("/", 4, "% *"),
    ("%", 4, "/"),
    ("&", 3, "% | ^ &&"),
    ("|", 3, "& ^"),
    ("^", 3, "| + &"),
    ("+=", 3, "= -= ^= *="),
    ("-=", 3, "+= ="),
    ("*=", 3, "+= ="),
    ("^=", 3, "+= |= ="),
    ("|=", 3, "^= &="),
    ("..", 1, "..="),
    ("..=", 1, ".."),
    ("min", 2, "max"),
    ("max", 2, "min"),
    ("true", 2, "false"),
    ("false", 2, "true"),
    ("break", 3, "continue"),
    ("continue", 3, "break"),
    ("if", 5, "while"),
];
/// After an operand, these show that its expression has ended.
const ENDS: &str = ")|]|,|:|;|and|or|&&|{";

pub fn add(edits: &mut Edits) {
    let code = edits.code;
    for place in code.places().filter(|&place| !code.is_in_import(place)) {
        if !code.is(place, TokenKind::Sign)
            || place > 0 && code.ends_operand(place - 1) && !is_type_bracket(code, place)
        {
            swap(edits, place, &SWAPS);
            operands(edits, place);
        }
        off_by_one(edits, place);
        other_variable(edits, place);
        arguments(edits, place);
    }
    for statement in &code.statements {
        let has_body = code.matches(statement.end - 1, ":|{|}|else") || code.at(statement.end) == "{";
        let is_kept = code.is_type(statement.start)
            || code.is(statement.start, TokenKind::Text)
            || code.matches(statement.start, "if|for|while|pass|import|from|using|use|package|let|const");
        if !has_body && !is_kept {
            let (bytes, filler) = code.removal(statement.clone());
            edits.add(3, bytes, filler);
        }
    }
}

pub fn swap(edits: &mut Edits, place: usize, swaps: &[(&str, u32, &str)]) {
    let token = edits.code.at(place);
    for (_, cost, others) in swaps.iter().filter(|(own, ..)| *own == token) {
        others.split(' ').for_each(|other| edits.replace(*cost, place..place + 1, other));
    }
}

/// As in `vector<int>` or `List<Long>`.
fn is_type_bracket(code: &Code, place: usize) -> bool {
    let is_type = |at: usize| {
        let name = code.at(at);
        code.is_type(at)
            || code.matches(at, "std|string|vector|pair|i32|i64|u64|usize|f64")
            || name.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase)
    };
    match code.at(place) {
        "<" => is_type(place + 1) || code.at(place + 1) == ">",
        ">" => is_type(place - 1),
        _ => false,
    }
}

fn operands(edits: &mut Edits, place: usize) {
    let code = edits.code;
    if code.matches(place, "= +|-") && code.after(place).end == code.tokens[place + 1].start {
        edits.replace(1, place..place + 2, format!("{}=", code.at(place + 1)));
    } else if code.at(place) == "=" && !code.is_type(code.statement_of(place).start) {
        edits.replace(4, place..place + 1, "+=");
    } else if code.matches(place, "-|/|//|%")
        && let (Some(left), Some(right)) = (code.operand_to(place - 1), code.operand_from(place + 1))
    {
        let between = &code.text[code.after(place - 1).end..code.tokens[right.start].start];
        edits.replace(3, left.start..right.end, [code.source(right), between, code.source(left)].concat());
    }
}

fn off_by_one(edits: &mut Edits, place: usize) {
    let code = edits.code;
    let statement = code.statement_of(place);
    if let Ok(number) = code.at(place).parse::<u32>().map(i64::from) {
        let is_term = matches!(code.before(place), "+" | "-") && place > 1 && code.ends_operand(place - 2);
        if is_term {
            edits.add(if number == 1 { 1 } else { 4 }, code.after(place - 2).end..code.after(place).end, "");
        }
        for other in [number + 1, number - 1].into_iter().filter(|&other| other > 0 || !is_term) {
            edits.replace(if other < 0 || is_term { 4 } else { 2 }, place..place + 1, other.to_string());
        }
        for other in [0, number * 10, number / 10].into_iter().filter(|_| number > 1) {
            edits.replace(5, place..place + 1, other.to_string());
        }
        return;
    }
    let ends_expression = place + 1 == statement.end || code.matches(place + 1, ENDS) || code.at(place + 1) == "||";
    let is_operand = ends_expression && code.ends_operand(place) && !code.is(place, TokenKind::Text);
    let Some(operand) = is_operand.then(|| code.operand_to(place)).flatten() else { return };
    let first = operand.start;
    let cost = match code.before(first) {
        _ if first == statement.start || code.matches(statement.start, "def") || code.at(first) == "[" => return,
        "(" | "," if (statement.start..first).any(|at| code.at(at) == "range") && code.at(place + 1) != ":" => 2,
        "return" | "[" | ":" => 3,
        "<" | "<=" | ">" | ">=" | "==" | "=" | "-" | "+" => 4,
        "(" | "," if !code.is_type(statement.start) && !code.matches(first.wrapping_sub(2), "len|if|while") => 5,
        _ => return,
    };
    edits.add(cost, code.after(place), " + 1");
    edits.add(cost, code.after(place), " - 1");
}

fn other_variable(edits: &mut Edits, place: usize) {
    let code = edits.code;
    let start = code.statement_of(place).start;
    if !code.is_variable(place) && !code.matches(place, "list") || code.at(place + 1) == "(" {
        return;
    }
    let is_new = !(0..place).any(|at| code.at(at) == code.at(place));
    let is_declared = code.is_type(start) || code.matches(start, "def|let|const|var|func|fn|function|static|public");
    if code.before(place) == "for" || is_new && (is_declared || code.matches(place + 1, "=|in|:=")) {
        return;
    }
    // A name that is read before anything sets it is likely misspelt.
    let cost = if is_new { 2 } else { 4 };
    for (rank, name) in code.variables_before(place).into_iter().enumerate() {
        edits.replace(cost + u32::from(rank > 3), place..place + 1, name);
    }
}

fn arguments(edits: &mut Edits, place: usize) {
    let code = edits.code;
    let start = code.statement_of(place).start;
    if code.at(place) != "(" || code.matches(start, "def") || code.is_type(place + 1) {
        return;
    }
    for pair in code.arguments(place).windows(2).filter(|pair| !code.is(pair[0].start, TokenKind::Text)) {
        let swapped = format!("{}, {}", code.source(pair[1].clone()), code.source(pair[0].clone()));
        edits.replace(3, pair[0].start..pair[1].end, swapped);
    }
}
