//! What the parser's users must know of a language: above all, where it declares names.
//!
//! Each list is of positions, parted by white space: `kind` is any child of such a node, and
//! `kind.field` only the child in that field.

use super::imports::Import;
use super::tree::Node;
use crate::language::trace::TracePoint;

pub struct Grammar {
    #[cfg(feature = "parsers")]
    pub parser: fn() -> tree_sitter::Language,
    /// Nodes whose body runs later, and so sees names that are declared after it.
    pub functions: &'static str,
    pub blocks: &'static str,
    /// Nodes whose names are reached with a dot.
    pub classes: &'static str,
    /// Where a name or a pattern declares variables.
    pub variables: &'static str,
    /// Where a function or a type is named.
    pub definitions: &'static str,
    /// Where a field is named outside any class.
    pub members: &'static str,
    /// What may stand between a name and its declaration.
    pub patterns: &'static str,
    /// Where a name neither declares nor uses anything.
    pub labels: &'static str,
    /// Whether members are used without a dot, and functions told apart by their arguments.
    pub overloads: bool,
    /// Whether a prototype may declare a library's function.
    pub has_library_prototypes: bool,
    /// Whether a name that a function assigns to is local in all of it.
    pub assignment_makes_local: bool,
    /// Whether names are compared in Unicode's form NFKC.
    pub normalizes_names: bool,
    /// The first parts of paths that lead into the program's own modules.
    pub own_roots: &'static [&'static str],
    /// None where the node is no import statement.
    pub imports: for<'a> fn(Node<'a>) -> Option<Vec<Import<'a>>>,
    /// A condition that never holds, to replace this one in a mutant.
    pub never: fn(condition: &str) -> String,
    /// Names that a mutant swaps, beside `min` and `max`.
    pub opposites: &'static [(&'static str, &'static str)],
    /// An expression that reports a step of a trace, and is true.
    pub report: Option<fn(&TracePoint) -> String>,
}

impl Grammar {
    /// For the fields that most languages leave alone.
    pub const USUAL: Self = Self {
        #[cfg(feature = "parsers")]
        parser: || unreachable!("each grammar names its parser"),
        functions: "",
        blocks: "",
        classes: "",
        variables: "",
        definitions: "",
        members: "",
        patterns: "",
        labels: "",
        overloads: false,
        has_library_prototypes: false,
        assignment_makes_local: false,
        normalizes_names: false,
        own_roots: &[],
        imports: |_| None,
        never: |_| "false".into(),
        opposites: &[],
        report: None,
    };
}

pub fn has_kind(list: &str, node: Node) -> bool {
    list.split_ascii_whitespace().any(|kind| kind == node.kind())
}

pub fn has_position(list: &str, node: Node) -> bool {
    let (parent, field) = (node.parent_kind(), node.field());
    let mut rests = list.split_ascii_whitespace().filter_map(|position| position.strip_prefix(parent));
    rests.any(|rest| rest.is_empty() || rest.strip_prefix('.') == Some(field))
}
