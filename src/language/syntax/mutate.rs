//! Small mistakes, made on purpose, to see whether the tests notice them.

use std::ops::Range;

use super::grammar::{Grammar, has_kind, has_position};
use super::parse::parse;
use super::tree::Node;
use crate::language::Language;

const OPERATIONS: &str = "binary_expression binary_operator boolean_operator comparison_operator range_expression
    augmented_assignment augmented_assignment_expression assignment_expression assignment_statement
    compound_assignment_expr";
const CONDITIONS: &str = "if_statement.condition elif_clause.condition if_expression.condition";
const INTEGERS: &str = "integer number_literal integer_literal decimal_integer_literal number int_literal";

/// One piece of a program, and what takes its place.
#[derive(Clone, Debug)]
pub struct Mutation {
    pub line: usize,
    bytes: Range<usize>,
    replacement: String,
}

impl Mutation {
    pub fn apply(&self, text: &str) -> String {
        [&text[..self.bytes.start], &self.replacement, &text[self.bytes.end..]].concat()
    }
}

/// The kinds of mistake take turns, so that any first few are a varied sample. Some may not compile.
pub fn mutations(language: Language, text: &str) -> Result<Vec<Mutation>, String> {
    let grammar = language.spec().grammar.ok_or_else(|| format!("there is no parser for {}", language.name()))?;
    let tree = parse(grammar, text)?;
    let kinds: [fn(&Grammar, Node) -> Vec<String>; 5] = [operators, dropped_branches, numbers, bounds, words];
    let mut ranked = Vec::new();
    for kind in kinds {
        let nodes = tree.nodes().filter(|node| !is_main_guard(*node) && !node.parent().is_some_and(is_main_guard));
        let made = nodes.flat_map(|node| {
            let mutation = move |replacement| Mutation { line: node.line(), bytes: node.bytes(), replacement };
            kind(grammar, node).into_iter().map(mutation)
        });
        ranked.extend(made.enumerate());
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    Ok(ranked.into_iter().map(|(_, mutation)| mutation).collect())
}

fn is_main_guard(node: Node) -> bool {
    node.kind() == "comparison_operator" && node.text().starts_with("__name__")
}

fn operators(_grammar: &Grammar, node: Node) -> Vec<String> {
    if !has_position(OPERATIONS, node) {
        return Vec::new();
    }
    let others = match node.kind() {
        "<" => "<= >",
        "<=" => "< ==",
        ">" => ">= <",
        ">=" => "> ==",
        "==" | "===" => "<= >=",
        "!=" | "!==" => "< >",
        "+" => "-",
        "-" | "*" => "+",
        "+=" => "-= =",
        "-=" => "+=",
        "^" => "| +",
        "^=" => "|= +=",
        "|" => "^",
        "|=" => "^=",
        "&" => "|",
        "&&" => "||",
        "||" => "&&",
        "and" => "or",
        "or" => "and",
        ".." => "..=",
        "..=" => "..",
        _ => "",
    };
    others.split_whitespace().map(str::to_owned).collect()
}

fn dropped_branches(grammar: &Grammar, node: Node) -> Vec<String> {
    has_position(CONDITIONS, node).then(|| (grammar.never)(node.text())).into_iter().collect()
}

fn numbers(_grammar: &Grammar, node: Node) -> Vec<String> {
    match node.text().parse::<i64>() {
        Ok(number) if has_kind(INTEGERS, node) => {
            let neighbours = [number.checked_add(1), number.checked_sub(1).filter(|&less| less >= 0)];
            neighbours.into_iter().flatten().map(|neighbour| neighbour.to_string()).collect()
        }
        _ => Vec::new(),
    }
}

/// Loops that stop one short.
fn bounds(_grammar: &Grammar, node: Node) -> Vec<String> {
    let Some(parent) = node.parent() else { return Vec::new() };
    let is_bound = match parent.kind() {
        "argument_list" => {
            let function = parent.parent().and_then(|call| call.child("function"));
            function.is_some_and(|function| function.text() == "range")
                && parent.items().take(2).last().is_some_and(|stop| stop.id == node.id)
        }
        "binary_expression" => {
            node.field() == "right"
                && has_position("for_statement.condition for_clause.condition", parent)
                && parent.child("operator").is_some_and(|operator| operator.kind() == "<")
        }
        "range_expression" => parent.children().nth(2).is_some_and(|stop| stop.id == node.id),
        _ => false,
    };
    if is_bound && !has_kind(INTEGERS, node) { vec![format!("{} - 1", node.text())] } else { Vec::new() }
}

fn words(grammar: &Grammar, node: Node) -> Vec<String> {
    let other = match (node.kind(), node.text()) {
        ("true", "True") => "False",
        ("false", "False") => "True",
        ("true", _) => "false",
        ("false", _) => "true",
        ("break", _) if !node.ancestors().take(3).any(|outer| outer.kind().contains("case")) => "continue",
        ("continue", _) => "break",
        (_, name) if node.is_name() => {
            let pairs = grammar.opposites.iter().chain(&[("min", "max")]).flat_map(|&(a, b)| [(a, b), (b, a)]);
            return pairs.filter(|(own, _)| *own == name).map(|(_, other)| other.to_owned()).collect();
        }
        // Too narrow an integer.
        ("sized_type_specifier", "long long") | ("integral_type", "long") => "int",
        _ => return Vec::new(),
    };
    vec![other.to_owned()]
}
