//! C++'s grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, KnownAs, dotted, parts, renamed};
use crate::language::syntax::{Grammar, Node};

pub const GRAMMAR: Grammar = Grammar {
    functions: "function_definition lambda_expression preproc_function_def",
    blocks: "compound_statement for_statement for_range_loop",
    classes: "field_declaration_list namespace_definition",
    variables: "declaration.declarator init_declarator.declarator parameter_declaration.declarator
        optional_parameter_declaration.declarator for_range_loop.declarator field_declaration.declarator
        enumerator.name type_definition.declarator alias_declaration.name preproc_def.name preproc_params
        type_parameter_declaration lambda_capture_initializer.left",
    definitions: "function_definition.declarator struct_specifier.name class_specifier.name enum_specifier.name
        union_specifier.name namespace_definition.name preproc_function_def.name",
    patterns: "pointer_declarator.declarator array_declarator.declarator function_declarator.declarator
        reference_declarator parenthesized_declarator structured_binding_declarator qualified_identifier.name",
    labels: "labeled_statement.label goto_statement field_designator field_initializer",
    overloads: true,
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    imports,
    report: Some(crate::language::native::trace::report),
    never: |_| "(false)".into(),
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    Some(vec![match node.kind() {
        "preproc_include" => {
            Import { path: parts(node.child("path")?.text()), known_as: KnownAs::Nothing, place: node }
        }
        "using_declaration" => dotted(node, "namespace")?,
        "namespace_alias_definition" => {
            renamed(node, node.children().skip_while(|child| child.kind() != "=").nth(1)?, node.child("name"))
        }
        _ => return None,
    }])
}
