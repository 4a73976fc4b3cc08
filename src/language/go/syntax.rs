//! Go's grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, renamed};
use crate::language::syntax::{Grammar, Node};

pub static GRAMMAR: Grammar = Grammar {
    functions: "function_declaration method_declaration func_literal",
    blocks: "block for_statement if_statement",
    classes: "",
    variables: "short_var_declaration.left range_clause.left var_spec.name const_spec.name parameter_declaration.name
        variadic_parameter_declaration.name type_switch_statement.alias receive_statement.left",
    definitions: "function_declaration.name type_spec.name type_alias.name",
    members: "method_declaration.name field_declaration.name method_elem.name",
    patterns: "expression_list",
    labels: "package_clause",
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_go::LANGUAGE.into(),
    imports,
    // The old condition stays, as Go refuses a variable that nothing uses.
    never: |condition| format!("false && ({condition})"),
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    let path = node.child("path").filter(|_| node.kind() == "import_spec")?;
    Some(vec![renamed(node, path, node.child("name"))])
}
