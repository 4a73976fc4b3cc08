//! The one place that calls tree-sitter.

use super::grammar::Grammar;
use super::tree::Tree;

/// For an author's source. False where it cannot be told.
pub fn has_syntax_error(language: crate::language::Language, text: &str) -> bool {
    let tree = language.spec().grammar.and_then(|grammar| parse(grammar, text).ok());
    tree.is_some_and(|tree| tree.nodes().any(is_error))
}

/// The parser puts in an empty token where one is missing.
pub fn is_error(node: super::Node) -> bool {
    node.kind() == "ERROR" || (node.id > 0 && node.is_leaf() && node.text().is_empty())
}

#[cfg(not(feature = "parsers"))]
pub fn parse<'a>(_grammar: &Grammar, _text: &'a str) -> Result<Tree<'a>, String> {
    Err("`forbid:`, `verify --strength` and `trace` in C, C++ or Java need a grader that was built with the `parsers` feature".to_owned())
}

/// Text with syntax errors still gives a tree.
#[cfg(feature = "parsers")]
pub fn parse<'a>(grammar: &Grammar, text: &'a str) -> Result<Tree<'a>, String> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&(grammar.parser)()).map_err(|error| error.to_string())?;
    let parsed = parser.parse(text, None).ok_or("the parser gave no tree")?;
    Ok(Tree { text, entries: flatten(&parsed) })
}

#[cfg(feature = "parsers")]
fn flatten(parsed: &tree_sitter::Tree) -> Vec<super::tree::Entry> {
    let mut entries: Vec<super::tree::Entry> = Vec::new();
    let mut parents: Vec<usize> = Vec::new();
    let mut cursor = parsed.walk();
    loop {
        let (node, id, parent) = (cursor.node(), entries.len(), parents.last().copied());
        if let Some(parent) = parent {
            entries[parent].children.push(id);
        }
        entries.push(super::tree::Entry {
            kind: node.kind(),
            field: cursor.field_name().unwrap_or_default(),
            parent,
            children: Vec::new(),
            bytes: node.byte_range(),
            line: node.start_position().row + 1,
        });
        if cursor.goto_first_child() {
            parents.push(id);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return entries;
            }
            parents.pop();
        }
    }
}
