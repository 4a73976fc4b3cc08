//! JavaScript's grammar: where it declares names, and how it imports them.

use crate::language::syntax::imports::{Import, KnownAs, joined, named, parts};
use crate::language::syntax::{Grammar, Node};

pub static GRAMMAR: Grammar = Grammar {
    functions: "function_declaration function_expression generator_function_declaration generator_function
        arrow_function method_definition",
    // `var` ignores blocks, so a name is taken to belong to its whole function.
    blocks: "",
    classes: "class_body object",
    variables: "variable_declarator.name formal_parameters arrow_function.parameter for_in_statement.left
        catch_clause.parameter assignment_expression.left function_expression.name field_definition.property",
    definitions: "function_declaration.name generator_function_declaration.name class_declaration.name
        method_definition.name",
    members: "pair.key",
    patterns: "array_pattern object_pattern pair_pattern.value rest_pattern assignment_pattern.left
        object_assignment_pattern.left member_expression.property",
    labels: "labeled_statement.label break_statement continue_statement pair_pattern.key",
    #[cfg(feature = "parsers")]
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    imports,
    never: |_| "(false)".into(),
    ..Grammar::USUAL
};

fn imports(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    (node.kind() == "import_statement").then(|| read_import(node))
}

fn read_import(statement: Node<'_>) -> Vec<Import<'_>> {
    let module = statement.child("source").map(|source| parts(source.text())).unwrap_or_default();
    let names = statement.descendants().filter_map(|node| match (node.kind(), node.parent_kind()) {
        ("import_specifier", _) => Some(named(joined(&module, node.child("name")?), node.child("alias"), node)),
        ("identifier", "import_clause" | "namespace_import") => Some(named(module.clone(), Some(node), node)),
        _ => None,
    });
    names.chain([Import { path: module.clone(), known_as: KnownAs::Nothing, place: statement }]).collect()
}
