//! Java's grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, dotted};
use crate::language::syntax::{Grammar, Node};

pub static GRAMMAR: Grammar = Grammar {
    functions: "method_declaration constructor_declaration lambda_expression",
    blocks: "block for_statement enhanced_for_statement catch_clause",
    classes: "class_body interface_body enum_body record_declaration",
    variables: "variable_declarator.name formal_parameter.name enhanced_for_statement.name catch_formal_parameter.name
        lambda_expression.parameters inferred_parameters resource.name enum_constant.name instanceof_expression.name
        type_pattern record_pattern_component",
    definitions: "method_declaration.name constructor_declaration.name class_declaration.name
        interface_declaration.name enum_declaration.name record_declaration.name",
    patterns: "",
    labels: "labeled_statement break_statement continue_statement",
    overloads: true,
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_java::LANGUAGE.into(),
    imports,
    report: Some(super::trace::report),
    never: |_| "(false)".into(),
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    (node.kind() == "import_declaration").then(|| Some(vec![dotted(node, "asterisk")?]))?
}
